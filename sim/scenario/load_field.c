/* Reads maps into records as their descriptors say. */
#include <stdlib.h>
#include <string.h>

#include "sim/doc/document.h"
#include "sim/doc/text.h"
#include "sim/scenario/loading.h"

static bool read_distance(Reader *reader, const Node *node, const Field *field, int32_t *value) {
    Dist distance;
    if (!node_read_distance(reader, node, field->name, &distance)) return false;
    if (distance < (int64_t)field->min * INCH || distance > (int64_t)field_max(field) * INCH) {
        diag_error(reader->diag, node->at, "%s must be from %d to %d inches, not %s", field->name,
                   field->min, field_max(field), node_describe(reader->arena, node));
        return false;
    }
    *value = distance;
    return true;
}

static bool read_flags(Reader *reader, const Node *node, const Field *field, int32_t *value) {
    uint32_t bits = 0;
    bool ok = true;
    for (int i = 0; i < node_list_count(node); i++) {
        int bit = node_read_choice(reader, node_list_item(node, i), field->name, field->choices);
        if (bit != NONE) bits |= 1U << bit;
        ok = ok && bit != NONE;
    }
    *value = (int32_t)bits;
    return ok;
}

/* Any kind that is held in an int32_t. */
static bool read_number(Load *load, const Node *node, const Field *field, int32_t *value) {
    Reader *reader = &load->loader.reader;
    bool truth = false;
    switch (field->kind) {
    case FIELD_INT:
        return node_read_int(reader, node, field->name, field->min, field_max(field), value);
    case FIELD_DECIMAL:
        return node_read_decimal(reader, node, field->name, field->min, field_max(field), value);
    case FIELD_DISTANCE: return read_distance(reader, node, field, value);
    case FIELD_FLAGS: return read_flags(reader, node, field, value);
    case FIELD_BOOL:
        if (!node_read_bool(reader, node, field->name, &truth)) return false;
        *value = truth;
        return true;
    case FIELD_CHOICE: *value = node_read_choice(reader, node, field->name, field->choices); break;
    default: *value = load_reference(load, node, field->name, field); break;
    }
    return *value != NONE;
}

/* A map of positions, as `--set house_rules.table.2=5` makes, changes those entries. */
static bool patch_list(Load *load, const Node *patch, const Field *field, FieldList *list) {
    bool ok = true;
    for (int i = 0; i < patch->count; i++) {
        const char *what = arena_printf(load->loader.reader.arena, "a position in %s", field->name);
        int32_t position;
        ok &= node_read_int(&load->loader.reader, patch->keys[i], what, 0, list->count - 1,
                            &position) &&
              read_number(load, patch->items[i], field, &list->at[position]);
    }
    return ok;
}

static bool read_list(Load *load, const Node *node, const Field *field, FieldList *list) {
    if (node->kind == NODE_MAP && list->count > 0) return patch_list(load, node, field, list);
    int count = node_list_count(node);
    if (count > MAX_LIST || (field->length > 0 && count != field->length)) {
        diag_error(load->loader.reader.diag, node->at, "%s must be a list of %s%d values, not %d",
                   field->name, field->length > 0 ? "" : "at most ",
                   field->length > 0 ? field->length : MAX_LIST, count);
        return false;
    }
    *list = (FieldList){.count = count};
    bool ok = true;
    for (int i = 0; i < count; i++) {
        ok &= read_number(load, node_list_item(node, i), field, &list->at[i]);
    }
    return ok;
}

static bool read_member(Load *load, const Node *node, const Field *field, void *member) {
    Reader *reader = &load->loader.reader;
    const Board *board = load->loader.game->board;
    if (field->list) return read_list(load, node, field, member);
    switch (field->kind) {
    case FIELD_POINT: return board && board->space->read_point(reader, board, node, member);
    case FIELD_NODE: *(const Node **)member = node; return true;
    case FIELD_TEXT:
        if (!node_expect(reader, node, field->name, NODE_SCALAR)) return false;
        *(const char **)member = node->text;
        return true;
    case FIELD_UNITS:
        *(UnitSet *)member = loader_read_units(&load->loader, node, load->units_side);
        return true;
    default: return read_number(load, node, field, member);
    }
}

static void clear_member(const Field *field, void *member) {
    if (field->list) {
        *(FieldList *)member = (FieldList){0};
        return;
    }
    switch (field->kind) {
    case FIELD_INT:
    case FIELD_DISTANCE:
    case FIELD_DECIMAL: *(int32_t *)member = FIELD_UNSET; break;
    case FIELD_BOOL:
    case FIELD_FLAGS: *(int32_t *)member = 0; break;
    case FIELD_POINT: *(Point *)member = (Point){FIELD_UNSET, FIELD_UNSET}; break;
    case FIELD_TEXT: *(const char **)member = NULL; break;
    case FIELD_NODE: *(const Node **)member = NULL; break;
    case FIELD_UNITS: *(UnitSet *)member = NULL; break;
    default: *(int32_t *)member = NONE; break;
    }
}

static const void *parse_default(Reader *reader, const void *yaml) {
    return document_parse(reader, "a default", yaml, strlen(yaml));
}

static void reset_member(Load *load, const Field *field, void *member) {
    clear_member(field, member);
    const char *yaml = field->fallback;
    if (!yaml) return;
    Node plain = {.kind = NODE_SCALAR, .at = {.file = "a default"}, .text = yaml};
    const Node *node = &plain;
    if (field->kind == FIELD_NODE || yaml[0] == '[' || yaml[0] == '"' || yaml[0] == '\'') {
        uint64_t key = cache_key(node_hash(&plain), 'd');
        node = cache_get(load->lease, &load->loader.reader, key, parse_default, yaml).value;
    }
    if (node_given(node)) read_member(load, node, field, member);
}

void fields_reset(Load *load, const Field *fields, void *record) {
    for (; fields && fields->name; fields++) {
        reset_member(load, fields, (char *)record + fields->offset);
    }
}

static void refuse_key(Load *load, const Node *key, const char *what, const Part *parts,
                       int count) {
    Text known = {.arena = load->loader.reader.arena};
    for (int p = 0; p < count && load->loader.reader.diag->errors < MAX_MESSAGES; p++) {
        for (const Field *field = parts[p].fields; field && field->name; field++) {
            text_join(&known, "|", field->name);
        }
    }
    node_refuse_key(&load->loader.reader, key, what, text_get(&known));
}

bool fields_overlay(Load *load, const Node *map, const Node *base, const char *what,
                    const Part *parts, int count) {
    if (!node_given(map)) return true;
    if (!node_expect(&load->loader.reader, map, what, NODE_MAP)) return false;
    bool ok = true;
    for (int i = 0; i < map->count; i++) {
        const Node *value = map->items[i];
        const char *key = map->keys[i]->text;
        if (value->kind == NODE_MAP) {
            value = document_merge(load->loader.reader.arena, node_get(base, key), value);
        }
        bool known = false;
        for (int p = 0; p < count; p++) {
            const Field *field = field_find(parts[p].fields, key);
            known = known || field;
            if (!field || !parts[p].record) continue;
            void *member = (char *)parts[p].record + field->offset;
            if (node_given(value)) {
                ok &= read_member(load, value, field, member);
            } else {
                reset_member(load, field, member);
            }
        }
        if (!known) refuse_key(load, map->keys[i], what, parts, count);
        ok &= known;
    }
    return ok;
}

bool fields_require(Load *load, const Node *map, const Node *base, const char *what,
                    const Field *fields) {
    if (node_given(map) && map->kind != NODE_MAP) return false;
    bool ok = true;
    for (; fields && fields->name; fields++) {
        if (!fields->required || fields->fallback) continue;
        const Node *own = node_get(map, fields->name);
        if (node_given(own ? own : node_get(base, fields->name))) continue;
        Place at = (map ? map : load->loader.game->root)->at;
        bool has_choices = fields->kind == FIELD_CHOICE;
        diag_error(load->loader.reader.diag, at, "%s has no `%s`; add it%s%s", what, fields->name,
                   has_choices ? ", and " : "",
                   has_choices ? choices_hint(load->loader.reader.arena, fields->choices, "") : "");
        ok = false;
    }
    return ok;
}

bool fields_read(Load *load, const Node *map, const char *what, const Part *parts, int count) {
    for (int p = 0; p < count; p++) {
        if (parts[p].record) fields_reset(load, parts[p].fields, parts[p].record);
    }
    bool ok = fields_overlay(load, map, NULL, what, parts, count);
    for (int p = 0; p < count; p++) {
        if (parts[p].record) ok &= fields_require(load, map, NULL, what, parts[p].fields);
    }
    return ok;
}

static uint64_t member_hash(const Field *field, const void *member) {
    if (field->list) {
        const FieldList *list = member;
        uint64_t hash = cache_key('l', (uint64_t)list->count);
        for (int i = 0; i < list->count; i++) hash = cache_key(hash, (uint32_t)list->at[i]);
        return hash;
    }
    switch (field->kind) {
    case FIELD_NODE: return node_hash(*(const Node *const *)member);
    case FIELD_TEXT:
        return node_hash(&(Node){.kind = NODE_SCALAR, .text = *(const char *const *)member});
    case FIELD_POINT: return cache_key_point('p', *(const Point *)member);
    default: return *(const uint32_t *)member;
    }
}

uint64_t fields_hash(const Field *fields, const void *record) {
    uint64_t hash = 'f';
    for (; fields && fields->name; fields++)
        hash = cache_key(hash, member_hash(fields, (const char *)record + fields->offset));
    return hash;
}

bool loader_read(Loader *loader, const Node *map, const char *what, const Field *fields,
                 void *record) {
    return fields_read(load_of(loader), map, what, PARTS({fields, record}));
}
