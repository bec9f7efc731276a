#include "sim/doc/node.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_ROOM = 4, LONGEST_STEP = 256, LONGEST_POSITION = 7 };

Node *node_new(Arena *arena, NodeKind kind, Place at) {
    Node *node = ARENA_NEW(arena, Node, 1);
    node->kind = kind;
    node->at = at;
    return node;
}

Node *node_scalar(Arena *arena, Place at, const char *text) {
    Node *node = node_new(arena, NODE_SCALAR, at);
    node->text = text;
    return node;
}

/* Room doubles at each power of two, so the count says when it is full. */
static void append(Arena *arena, const Node ***nodes, int count, const Node *node) {
    if (count == 0 || (count >= FIRST_ROOM && (count & (count - 1)) == 0)) {
        const Node **grown = ARENA_NEW(arena, const Node *, count > 0 ? 2 * count : FIRST_ROOM);
        for (int i = 0; i < count; i++) grown[i] = (*nodes)[i];
        *nodes = grown;
    }
    (*nodes)[count] = node;
}

void node_add(Arena *arena, Node *parent, const Node *key, const Node *value) {
    if (key) append(arena, &parent->keys, parent->count, key);
    append(arena, &parent->items, parent->count, value);
    parent->count++;
}

int node_index(const Node *parent, const char *step) {
    if (!parent) return NONE;
    for (int i = 0; i < parent->count; i++) {
        const char *name = parent->kind == NODE_MAP ? parent->keys[i]->text
                                                    : node_text(node_get(parent->items[i], "name"));
        if (name && name_equal_as_keys(name, step)) return i;
    }
    if (parent->kind != NODE_LIST) return NONE;
    size_t digits = strspn(step, "0123456789");
    if (digits == 0 || digits > LONGEST_POSITION || step[digits] != '\0') return NONE;
    long position = strtol(step, NULL, 10);
    return position < parent->count ? (int)position : NONE;
}

const Node *node_get(const Node *map, const char *key) {
    int index = map && map->kind == NODE_MAP ? node_index(map, key) : NONE;
    return index == NONE ? NULL : map->items[index];
}

const Node *node_find(const Node *root, const char *path) {
    for (;;) {
        char step[LONGEST_STEP] = "";
        size_t length = strcspn(path, ".");
        if (length >= sizeof step) return NULL;
        memcpy(step, path, length);
        int index = node_index(root, step);
        if (index == NONE) return NULL;
        root = root->items[index];
        if (path[length] == '\0') return root;
        path += length + 1;
    }
}

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

uint64_t node_hash(const Node *node) {
    uint64_t hash = mix(0x243f6a8885a308d3U, node ? node->kind + 1 : 0);
    if (!node) return hash;
    for (const char *c = node_text(node); c && *c; c++) hash = mix(hash, (unsigned char)*c);
    for (int i = 0; i < node->count; i++) {
        if (node->kind == NODE_MAP) hash = mix(hash, node_hash(node->keys[i]));
        hash = mix(hash, node_hash(node->items[i]));
    }
    return mix(hash, (uint64_t)node->count);
}
