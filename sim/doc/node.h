/* A YAML document as a tree that remembers where each value stood. Trees are never changed in
 * place, so variants and threads share them. */
#pragma once

#include <stdint.h>

#include "sim/doc/diag.h"

typedef enum NodeKind { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node {
    NodeKind kind;
    Place at;
    const char *text; /* scalars: UTF-8 */
    int count;        /* lists and maps */
    const struct Node **items;
    const struct Node **keys; /* maps: scalars, in file order */
} Node;

/* Whether two names are the same but for letter case and space, hyphen or underscore. */
bool name_equal(const char *a, const char *b);
/* The value under `key` (by name_equal), or NULL; `map` may be NULL or no map. */
const Node *node_get(const Node *map, const char *key);
/* The value at a dotted path, or NULL. A list entry goes by its `name` or position. */
const Node *node_find(const Node *root, const char *path);
/* A hash of the content, whatever its places. NULL hashes too. */
uint64_t node_hash(const Node *node);

/* Each reports a value of the wrong form, naming it `what`, and then returns false. */
bool node_read_int(Reader *reader, const Node *node, const char *what, int32_t min, int32_t max,
                   int32_t *value);
/* Inches, also as `24"` or `24 in`, to fixed point (INCH). */
bool node_read_distance(Reader *reader, const Node *node, const char *what, int32_t *value);
bool node_expect(Reader *reader, const Node *node, const char *what, NodeKind kind);
/* Reports every key of `map` outside `known` ("a|b|c"), with "did you mean". */
bool node_check_keys(Reader *reader, const Node *map, const char *what, const char *known);
/* The position of a scalar in `choices` ("a|b|c"), or NONE after an error with "did you mean". */
int node_read_choice(Reader *reader, const Node *node, const char *what, const char *choices);
