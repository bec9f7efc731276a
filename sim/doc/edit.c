/* New trees from old: merging, and PATH=VALUE. */
#include <string.h>

#include "sim/doc/document.h"
#include "sim/doc/encoding.h"
#include "sim/doc/files.h"
#include "sim/doc/text.h"

/* Above this many keys a merge finds them through a table. */
enum { FEW_KEYS = 32 };

/* A copy with room for `more` entries. */
static Node *widen(Arena *arena, const Node *node, int more) {
    Node *copy = node_new(arena, node->kind, node->at);
    copy->count = node->count;
    copy->items = ARENA_NEW(arena, const Node *, node->count + more);
    if (node->kind == NODE_MAP) copy->keys = ARENA_NEW(arena, const Node *, node->count + more);
    for (int i = 0; i < node->count; i++) {
        copy->items[i] = node->items[i];
        if (node->kind == NODE_MAP) copy->keys[i] = node->keys[i];
    }
    return copy;
}

static const Node *patch_list(Arena *arena, const Node *list, const Node *patch) {
    if (patch->count == 0 || patch->count > FEW_KEYS) return patch;
    Node *patched = widen(arena, list, 0);
    for (int i = 0; i < patch->count; i++) {
        int index = node_index(list, patch->keys[i]->text);
        if (index == NONE) return patch;
        patched->items[index] = document_merge(arena, list->items[index], patch->items[i]);
    }
    return patched;
}

const Node *document_merge(Arena *arena, const Node *base, const Node *over) {
    if (!base || !over) return over ? over : base;
    if (over->kind != NODE_MAP) return over;
    if (base->kind == NODE_LIST) return patch_list(arena, base, over);
    if (base->kind != NODE_MAP) return over;

    NameTable keys = {.arena = arena, .of_keys = true};
    bool many = over->count > FEW_KEYS;
    for (int i = 0; many && i < base->count; i++) name_table_add(&keys, base->keys[i]->text, i);
    Node *merged = widen(arena, base, over->count);
    merged->at = over->at;
    for (int i = 0; i < over->count; i++) {
        const char *key = over->keys[i]->text;
        int index = many ? name_table_find(&keys, key) : node_index(base, key);
        if (index == NONE) index = merged->count++;
        merged->keys[index] = over->keys[i];
        merged->items[index] = document_merge(arena, merged->items[index], over->items[i]);
    }
    return merged;
}

typedef struct Setting {
    Reader *reader;
    Place at; /* the flag */
    const char *path;
    const Node *value;
} Setting;

static const Node *moved_to(Arena *arena, const Node *node, Place at) {
    Node *copy = widen(arena, node, 0);
    copy->at = at;
    copy->text = node->text;
    for (int i = 0; i < node->count; i++) {
        copy->items[i] = moved_to(arena, node->items[i], at);
        if (node->kind == NODE_MAP) copy->keys[i] = moved_to(arena, node->keys[i], at);
    }
    return copy;
}

const Node *document_parse_value(Reader *reader, Place at, const char *text) {
    Diag faults = {0};
    const Node *value =
        document_parse(&(Reader){reader->arena, &faults}, at.file, text, strlen(text));
    if (faults.first) diag_error(reader->diag, at, "%s", faults.first->text);
    diag_free(&faults);
    return value ? moved_to(reader->arena, value, at) : NULL;
}

static void report_no_entry(const Setting *setting, const Node *list, const char *rest,
                            const char *step) {
    Arena *arena = setting->reader->arena;
    Text names = {.arena = arena};
    for (int i = 0; i < list->count; i++) {
        const char *name = node_text(node_get(list->items[i], "name"));
        text_join(&names, "|", name ? name : arena_printf(arena, "%d", i));
    }
    diag_error(setting->reader->diag, setting->at, "the list %.*s has no entry \"%s\"; %s",
               (int)(rest - setting->path) - 1, setting->path, step,
               choices_hint(arena, text_get(&names), step));
}

/* `node`, which may be NULL, with the value put at `rest` of the path. */
static const Node *put(const Setting *setting, const Node *node, const char *rest) {
    Arena *arena = setting->reader->arena;
    size_t length = strcspn(rest, ".");
    const char *step = arena_copy(arena, rest, length);
    if (!node_given(node)) node = node_new(arena, NODE_MAP, setting->at);
    if (node->kind == NODE_SCALAR) {
        diag_error(setting->reader->diag, setting->at,
                   "the path reaches the single value %s, which has no \"%s\" in it; end the path "
                   "there and give the whole value",
                   node_describe(arena, node), step);
        return NULL;
    }
    int index = node_index(node, step);
    if (index == NONE && node->kind == NODE_LIST) {
        report_no_entry(setting, node, rest, step);
        return NULL;
    }
    Node *copy = widen(arena, node, 1);
    if (index == NONE) {
        index = copy->count++;
        copy->keys[index] = node_scalar(arena, setting->at, step);
    }
    const Node *item =
        rest[length] ? put(setting, copy->items[index], rest + length + 1) : setting->value;
    copy->items[index] = item;
    return item ? copy : NULL;
}

static bool is_path(const char *path) {
    for (int steps = 1; steps <= MAX_DOCUMENT_DEPTH; steps++) {
        size_t length = strcspn(path, ".");
        if (length == 0 || path[length] == '\0') return length > 0;
        path += length + 1;
    }
    return false;
}

/* Only brackets and quotes start YAML, so that `title=Hill 112: dawn` is plain text. */
static const Node *read_setting(Reader *reader, Place at, const char *text) {
    text += strspn(text, " ");
    if (choices_find("~|null", text) != NONE) return node_new(reader->arena, NODE_NULL, at);
    if (!strchr("[{\"'", text[0])) return node_scalar(reader->arena, at, text);

    return document_parse_value(reader, at, text);
}

const Node *document_set(Reader *reader, const Node *root, const char *assignment) {
    static const char flag[] = "--set";
    char *path = encoding_decode(reader, flag, assignment, strlen(assignment));
    if (!path) return NULL;
    Place at = {.file = arena_printf(reader->arena, "%s %s", flag, path)};
    char *equals = strchr(path, '=');
    if (equals) *equals = '\0';
    if (!equals || !is_path(path) || equals[1 + strspn(equals + 1, " ")] == '\0') {
        diag_error(reader->diag, at, "write PATH=VALUE, as in sides.blue.units.rifles.count=5");
        return NULL;
    }
    Setting setting = {reader, at, path, read_setting(reader, at, equals + 1)};
    if (!setting.value) return NULL;
    const char *dot = strrchr(path, '.');
    setting.value = files_expand(&(Files){.reader = reader}, dot ? dot + 1 : path, setting.value);
    return setting.value ? put(&setting, root, path) : NULL;
}
