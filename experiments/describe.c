#include "experiments/describe.h"

#include <inttypes.h>

#include "analysis/json.h"
#include "analysis/memory.h"
#include "experiments/measure.h"
#include "experiments/record.h"
#include "sim/doc/text.h"
#include "sim/scenario/format.h"
#include "sim/scenario/words.h"

static const double HUNDREDTHS = 100;

static json_t *hex(uint64_t value) { return json_sprintf("%016" PRIx64, value); }

static json_t *warnings(Arena *arena, const Diag *diag) {
    json_t *list = json_array();
    for (const Message *message = diag->first; message; message = message->next) {
        json_array_append_new(list, json_text(diag_text(arena, message)));
    }
    return list;
}

json_t *describe_sets(Texts sets) {
    json_t *set = json_object();
    for (int i = 0; i < sets.count; i++) {
        json_t *whole = json_text(sets.at[i]);
        char *path = memory_printf("%s", json_text_of(whole));
        char *value = path + strcspn(path, "=");
        if (*value) *value++ = '\0';
        json_object_del(set, path); /* a later change may undo those between */
        json_object_set_new(set, path, json_scalar(value));
        json_decref(whole);
        free(path);
    }
    return set;
}

static json_t *heading(const Variant *variant, const char *name) {
    const Setup *setup = &variant->setup;
    if (variant->name) name = variant->name;
    if (!name) name = setup->document ? setup->document->name : setup->scenario;
    return json_pack("{so so so}", "name", json_text(name), "scenario", json_text(setup->scenario),
                     "set", describe_sets(setup->sets));
}

json_t *describe_unplayed(const Variant *variant, const Diag *diag) {
    json_t *description = heading(variant, NULL);
    Text errors = {.arena = arena_new()};
    if (!diag) text_add(&errors, "the run was stopped before it was played");
    for (const Message *message = diag ? diag->first : NULL; message; message = message->next) {
        if (message->is_error) text_join(&errors, "\n", diag_text(errors.arena, message));
    }
    json_object_set_new(description, "error", json_text(text_get(&errors)));
    if (!diag) json_object_set_new(description, "unplayed", json_true());
    arena_free(errors.arena);
    return description;
}

static json_t *sides(const Game *game) {
    json_t *list = json_array();
    for (const Side *side = game->sides; side < game->sides + SIDES; side++) {
        json_array_append_new(list, json_pack("{so sf si}", "name", json_text(side->name), "points",
                                              side->points / HUNDREDTHS, "units",
                                              side_unit_count(game, side)));
    }
    return list;
}

json_t *describe_match(const Variant *variant, const Match *match, uint64_t seed) {
    const Game *game = match->game;
    Extents extents = measure_extents(game, variant->detailed);
    Fairness fairness = match_fairness(match);
    json_t *measures = json_array();
    for (int m = 0; m < extents.measures; m++) {
        json_array_append_new(measures, json_string(game->system->measures[m].name));
    }
    json_t *description = heading(variant, match->document.name);
    json_object_update_new(
        description,
        json_pack("{so ss sI s[oo] so so so s{si so sf} so so}", "title",
                  json_text(game->title ? game->title : match->document.name), "rules",
                  game->system->name, "seed", (json_int_t)seed, "agents",
                  json_text(match->agent_names[0]), json_text(match->agent_names[1]), "fingerprint",
                  hex(node_hash(game->root)), "signature", hex(play_signature(game)), "sides",
                  sides(game), "balance", "side", fairness.side, "band",
                  interval_json(fairness.band), "max_draws", fairness.max_draws, "measures",
                  measures, "extents", extents_json(&extents)));
    return description;
}

static json_t *system_json(const RuleSystem *system) {
    json_t *clauses = json_array();
    json_t *parameters = json_array();
    json_t *measures = json_array();
    for (const Clause *c = system->clauses; c < system->clauses + system->clause_count; c++) {
        json_array_append_new(clauses, json_pack("{ss ss so sb}", "id", c->id, "basis",
                                                 words_for_basis(c->basis), "text",
                                                 json_text(c->text), "in_play", c->in_play));
    }
    for (const Field *field = system->params; field && field->name; field++) {
        json_array_append_new(parameters, json_pack("{ss so ss ss? so}", "name", field->name,
                                                    "default", json_text(field->fallback), "basis",
                                                    words_for_basis(field->basis), "clause",
                                                    parameter_clause(system, field), "help",
                                                    json_text(field->help)));
    }
    for (int m = 0; m < system->measure_count; m++) {
        json_array_append_new(measures, json_pack("{ss so}", "name", system->measures[m].name,
                                                  "help", json_text(system->measures[m].help)));
    }
    return json_pack("{ss so so si so so so}", "name", system->name, "title",
                     json_text(system->title), "notice", json_text(system->notice), "revision",
                     system->revision, "clauses", clauses, "parameters", parameters, "measures",
                     measures);
}

static void put_system(Journal *journal, const RuleSystem *system) {
    ItemName name = system_item(system->name, "rules");
    if (!journal_claim(journal, name.text)) return;
    const Asset *data = asset_find(system->assets, "data.yaml");
    if (data) {
        journal_put_text(journal, system_item(system->name, "data").text, data->text, data->size);
    }
    journal_put_json(journal, name.text, system_json(system));
}

/* Each file is kept once, under a hash of its bytes. */
static json_t *put_sources(Journal *journal, Arena *arena, const Source *source) {
    json_t *list = json_array();
    for (; source; source = source->next) {
        uint64_t hash = source->size;
        for (size_t at = 0; at < source->size; at++) {
            hash = hash_mix(hash, (unsigned char)source->bytes[at]);
        }
        const char *name = arena_printf(arena, "inputs/%016" PRIx64, hash);
        if (journal_claim(journal, name))
            journal_put_text(journal, name, source->bytes, source->size);
        json_array_append_new(
            list, json_pack("{so ss}", "name", json_text(source->name), "dataset", name));
    }
    return list;
}

static json_t *parameter_values(Arena *arena, const Game *game) {
    const Node *house_rules = node_get(game->root, "house_rules");
    json_t *values = json_object();
    for (const Field *field = game->system->params; field && field->name; field++) {
        const Node *given = node_get(house_rules, field->name);
        const char *text = field->fallback;
        if (given && given->kind != NODE_NULL) {
            text = given->kind == NODE_SCALAR ? given->text : document_write_inline(arena, given);
        }
        json_object_set_new_nocheck(values, field->name, json_text(text));
    }
    return values;
}

/* The names of the rows of the totals. */
static json_t *legend(const Game *game) {
    json_t *units = json_array();
    json_t *events = json_array();
    json_t *endings = json_array();
    json_t *zones = json_array();
    json_t *elsewhere = json_array();
    for (const UnitInfo *unit = game->units; unit < game->units + game->unit_count; unit++) {
        json_array_append_new(units, json_pack("{so si so sf si}", "name", json_text(unit->name),
                                               "side", unit->side, "type", json_text(unit->type),
                                               "points", unit->points / HUNDREDTHS, "strength",
                                               unit->ability.strength));
    }
    for (int event = 0; event < game->event_count; event++) {
        json_array_append_new(events, json_text(game->events[event].name));
    }
    for (int reason = 0; reason < END_RULE + game->victory_count; reason++) {
        json_array_append_new(endings, json_text(victory_reason(game, reason)));
    }
    for (int zone = 0; zone < game->zone_count; zone++) {
        if (game->contested >> zone & 1)
            json_array_append_new(zones, json_text(game->zones[zone].name));
    }
    for (int clause = 0; clause < game->system->clause_count; clause++) {
        if (!game->applies[clause]) json_array_append_new(elsewhere, json_integer(clause));
    }
    return json_pack("{so so so so so so sf}", "description", json_text(game->description), "units",
                     units, "events", events, "end_reasons", endings, "zones", zones,
                     "other_scenarios_clauses", elsewhere, "heat_cell",
                     dist_inches(measure_heat_cell(game)));
}

void describe_inputs(Journal *journal, int number, const Variant *variant, const Match *match,
                     const Diag *diag) {
    const Game *game = match->game;
    Arena *arena = arena_new();
    put_system(journal, game->system);
    json_t *names = legend(game);
    json_object_set_new(names, "parameters", parameter_values(arena, game));
    json_object_set_new(names, "inputs", put_sources(journal, arena, match->document.sources));
    json_object_set_new(names, "warnings", warnings(arena, diag));
    journal_put_json(journal, variant_item(number, "legend").text, names);
    const char *scenario = document_write(arena, game->root);
    journal_put_text(journal, variant_item(number, "scenario").text, scenario, strlen(scenario));
    if (variant->detailed) {
        journal_put_json(journal, variant_item(number, "scene").text, record_scenario(game));
    }
    arena_free(arena);
}
