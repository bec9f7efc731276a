/* A YAML document as a tree that remembers where each value stood. Trees are never changed in
 * place, so variants and threads share them. */
#pragma once

#include <stdint.h>

#include "sim/doc/diag.h"
#include "sim/doc/name.h"

typedef enum NodeKind { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node {
    NodeKind kind;
    Place at;
    const char *text; /* scalars: UTF-8 */
    int count;        /* lists and maps */
    const struct Node **items;
    const struct Node **keys; /* maps: scalars, in file order */
} Node;

/* For building a tree. Texts are not copied. Only nodes made here, and not yet shared, may grow. */
Node *node_new(Arena *arena, NodeKind kind, Place at);
Node *node_scalar(Arena *arena, Place at, const char *text);
/* Adds a value to a map, which must not have the key yet, or to a list when `key` is NULL. */
void node_add(Arena *arena, Node *parent, const Node *key, const Node *value);

/* Whether there is a value, and not just a key with nothing after it. */
static inline bool node_given(const Node *node) { return node && node->kind != NODE_NULL; }
/* A scalar's text, or NULL for anything else. */
static inline const char *node_text(const Node *node) {
    return node && node->kind == NODE_SCALAR ? node->text : NULL;
}
/* A lone value is a list of one, and nothing is a list of none. */
static inline int node_list_count(const Node *node) {
    return !node_given(node) ? 0 : node->kind == NODE_LIST ? node->count : 1;
}
static inline const Node *node_list_item(const Node *node, int index) {
    return node->kind == NODE_LIST ? node->items[index] : node;
}

/* The position of a map's key, or of a list's entry by its `name` or number; or NONE. */
int node_index(const Node *parent, const char *step);
/* The value under `key` (by name_equal), or NULL; `map` may be NULL or no map. */
const Node *node_get(const Node *map, const char *key);
/* The value at a dotted path, or NULL. A list entry goes by its `name` or position. */
const Node *node_find(const Node *root, const char *path);
/* A hash of the content, whatever its places. NULL hashes too. */
uint64_t node_hash(const Node *node);

/* Each reports a value of the wrong form, naming it `what`, and then returns false. Where the
 * value is missing, so is its place: check for NULL first. */
bool node_read_int(Reader *reader, const Node *node, const char *what, int32_t min, int32_t max,
                   int32_t *value);
/* Inches, also as `24"` or `24 in`, to fixed point (INCH). */
bool node_read_distance(Reader *reader, const Node *node, const char *what, int32_t *value);
/* A number with a fraction, to hundredths; `%` may follow. `min` and `max` are whole. */
bool node_read_decimal(Reader *reader, const Node *node, const char *what, int32_t min, int32_t max,
                       int32_t *value);
/* true, false, yes, no, on or off. */
bool node_read_bool(Reader *reader, const Node *node, const char *what, bool *value);
bool node_expect(Reader *reader, const Node *node, const char *what, NodeKind kind);
/* Reports every key of `map` outside `known` ("a|b|c"), with "did you mean". */
bool node_check_keys(Reader *reader, const Node *map, const char *what, const char *known);
/* The position of a scalar in `choices` ("a|b|c"), or NONE after an error with "did you mean". */
int node_read_choice(Reader *reader, const Node *node, const char *what, const char *choices);
/* Reports one key of a map as unknown. */
void node_refuse_key(Reader *reader, const Node *key, const char *what, const char *known);
/* For a message: the text in quotes, cut short if long, or "a list", "a map" or "nothing". */
const char *node_describe(Arena *arena, const Node *node);
