/* Most changes to bytes only break the YAML, so most mutations here change one value instead. */
#include "fuzz.h"

#include "rules/registry.h"
#include "sim/doc/document.h"
#include "sim/scenario/format.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_load("include: input.yaml", "input.yaml", data, size);
    return 0;
}

static const char *any_choice(Arena *arena, Rng *rng, const char *choices) {
    return choices_name(arena, choices, rng_between(rng, 0, choices_count(choices) - 1));
}

/* The path of some value below `*node`, which becomes that value. */
static const char *any_path(Arena *arena, Rng *rng, const Node **node) {
    int index = rng_between(rng, 0, (*node)->count - 1);
    const char *step =
        (*node)->kind == NODE_MAP ? (*node)->keys[index]->text : arena_printf(arena, "%d", index);
    *node = (*node)->items[index];
    if ((*node)->count == 0 || rng_between(rng, 0, 7) == 0) return step;
    return arena_printf(arena, "%s.%s", step, any_path(arena, rng, node));
}

/* One of the fields, at an end of its range or with one of its choices. */
static const char *any_setting(Arena *arena, Rng *rng, const char *parent, const Field *fields) {
    int count = 0;
    while (fields && fields[count].name) count++;
    if (count == 0) return parent;
    const Field *field = &fields[rng_between(rng, 0, count - 1)];
    const char *value =
        arena_printf(arena, "%d", rng_between(rng, 0, 1) ? field->min : field_max(field));
    if (field->kind == FIELD_BOOL) value = any_choice(arena, rng, "true|false");
    if (field->choices) value = any_choice(arena, rng, field->choices);
    return arena_printf(arena, "%s.%s%s=%s", parent, field->name, field->list ? ".0" : "", value);
}

static const char *any_change(Reader *reader, Rng *rng, const Node *root) {
    Arena *arena = reader->arena;
    const RuleSystem *system = system_choose(reader, node_get(root, "rules"), rule_systems);
    const Node *other = root;
    int way = system ? rng_between(rng, 0, 5) : 0;
    if (way == 2) return any_setting(arena, rng, "house_rules", system->params);
    const Node *target = root;
    const char *path = any_path(arena, rng, &target);
    for (int tries = 0; way > 2 && tries < 200; tries++) {
        if (node_get(target, "type") && strncmp(path, "sides.", strlen("sides.")) == 0) {
            return any_setting(arena, rng, path,
                               way == 3 ? unit_fields : system->unit_types.fields);
        }
        target = root;
        path = any_path(arena, rng, &target);
    }
    any_path(arena, rng, &other);
    const char *value =
        way == 0 ? document_write_inline(arena, other)
                 : any_choice(arena, rng, "0|1|-1|2|7|0.01|40|199|1200|null|[]|{}|north-edge");
    return arena_printf(arena, "%s=%s", path, value);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Rng rng;
    rng_seed(&rng, seed, 0, 0, 0, 0);
    Diag diag = {0};
    Reader reader = {arena_new(), &diag};
    const Node *root = seed % 4 == 0 ? NULL : document_parse(&reader, "", (const char *)data, size);
    root = root && root->count > 0 ? document_set(&reader, root, any_change(&reader, &rng, root))
                                   : NULL;
    const char *text = root ? document_write(reader.arena, root) : NULL;
    if (text && strlen(text) <= room) {
        size = strlen(text);
        memcpy(data, text, size);
    } else {
        size = LLVMFuzzerMutate(data, size, room);
    }
    diag_free(&diag);
    arena_free(reader.arena);
    return size;
}
