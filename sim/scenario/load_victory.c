/* Victory rules, victory points, and what counts as fair. */
#include <string.h>

#include "sim/scenario/loading.h"
#include "sim/scenario/words.h"

static int list_length(Load *load, const Node *list, const char *key, const char *entries) {
    if (!list || !node_expect(&load->loader.reader, list, key, NODE_LIST)) return 0;
    return load_within(load, list, list->count, MAX_VICTORY_RULES, entries) ? list->count : 0;
}

static VictoryRule read_rule(Load *load, const Node *node) {
    Reader *reader = &load->loader.reader;
    const Game *game = load->loader.game;
    VictoryKeys keys = {0};
    VictoryRule *rule = &keys.rule;
    fields_read(load, node, "this victory rule",
                PARTS({victory_fields, &keys}, {condition_fields, &rule->condition}));
    rule->at = node->at;
    if (keys.winner) {
        const char *names[] = {game->sides[0].name, game->sides[1].name, "draw"};
        int winner = node_read_choice(reader, keys.winner, "winner",
                                      choices_join(reader->arena, names, COUNT_OF(names)));
        rule->winner = winner == SIDES ? WINNER_DRAW : int_clamp(winner, 0, SIDES - 1);
    }
    load_apply_clause(load, rule->clause);
    load_check_condition(load, node, rule->winner == WINNER_DRAW ? NONE : rule->winner,
                         &rule->condition);
    if (!rule->name && reader->diag->errors == 0) {
        rule->name = words_for_condition(reader->arena, game, &rule->condition);
        if (!*rule->name) {
            rule->name = rule->winner == WINNER_DRAW
                             ? "drawn by default"
                             : arena_printf(reader->arena, "%s wins by default",
                                            game->sides[rule->winner].name);
        }
    }
    return *rule;
}

static PointRule read_point_rule(Load *load, const Node *node) {
    Diag *diag = load->loader.reader.diag;
    PointRule rule = {0};
    if (!fields_read(load, node, "this entry of victory_points", PARTS({point_rule_fields, &rule})))
        return rule;
    bool needs_zone = rule.per != PER_KILL && rule.per != PER_COST;
    if (needs_zone != (rule.zone.count > 0)) {
        diag_error(diag, node->at, "`per: %s` %s", node_get(node, "per")->text,
                   needs_zone ? "needs a `zone`; add one" : "takes no `zone`; remove it");
    }
    if (rule.per == PER_ZONE_HELD && rule.of) {
        diag_error(diag, node->at, "`per: zone-held` counts zones, not units; remove `of`");
    }
    return rule;
}

void load_victory(Load *load) {
    Game *game = load->loader.game;
    const ScenarioKeys *keys = &load->keys;
    game->victory_count = list_length(load, keys->victory, "victory", "victory rules");
    VictoryRule *rules = ARENA_NEW(game->arena, VictoryRule, game->victory_count);
    for (int i = 0; i < game->victory_count; i++)
        rules[i] = read_rule(load, keys->victory->items[i]);
    game->victory = rules;

    game->point_rule_count =
        list_length(load, keys->victory_points, "victory_points", "entries of victory_points");
    PointRule *points = ARENA_NEW(game->arena, PointRule, game->point_rule_count);
    for (int i = 0; i < game->point_rule_count; i++) {
        points[i] = read_point_rule(load, keys->victory_points->items[i]);
    }
    game->point_rules = points;
}

static bool leads_somewhere(const Game *game, const char *path);

/* Whether some entry, put in place of the `*` that `rest` follows, makes the path lead somewhere.
 */
static bool star_leads_somewhere(const Game *game, const char *path, const char *rest) {
    const char *head = arena_copy(game->arena, path, (size_t)(rest - path) - strlen(".*"));
    if (!*rest) return leads_somewhere(game, head);
    const Node *parent = node_find(game->root, head);
    for (int i = 0; parent && i < parent->count; i++) {
        const char *step =
            parent->kind == NODE_MAP ? parent->keys[i]->text : arena_printf(game->arena, "%d", i);
        if (strchr(step, '*')) return true;
        if (leads_somewhere(game, arena_printf(game->arena, "%s.%s%s", head, step, rest)))
            return true;
    }
    return false;
}

/* A path may end in a key that the file leaves to its default. */
static bool leads_somewhere(const Game *game, const char *path) {
    if (node_find(game->root, path)) return true;
    const char *star = strstr(path, ".*");
    if (star && (star[2] == '.' || !star[2])) return star_leads_somewhere(game, path, star + 2);
    const char *dot = strrchr(path, '.');
    if (!dot) return field_find(scenario_fields, path);
    const char *parent = arena_copy(game->arena, path, (size_t)(dot - path));
    if (name_equal(parent, "house_rules")) return field_find(game->system->params, dot + 1);
    if (strncmp(path, "sides.", strlen("sides.")) != 0) return leads_somewhere(game, parent);
    return node_find(game->root, parent) &&
           (field_find(unit_fields, dot + 1) || field_find(game->system->side_fields, dot + 1) ||
            field_find(game->system->unit_types.fields, dot + 1));
}

static void read_fixed(Load *load, const Node *list, Balance *balance) {
    enum { LONGEST_PATH = 1000 };
    Reader *reader = &load->loader.reader;
    if (!load_within(load, list, node_list_count(list), MAX_SIDE_UNITS, "fixed paths")) return;
    balance->fixed = ARENA_NEW(reader->arena, const char *, node_list_count(list));
    for (int i = 0; i < node_list_count(list); i++) {
        const Node *path = node_list_item(list, i);
        if (!node_expect(reader, path, "a fixed path", NODE_SCALAR)) continue;
        balance->fixed[balance->fixed_count++] = path->text;
        if (strlen(path->text) < LONGEST_PATH && leads_somewhere(load->loader.game, path->text))
            continue;
        diag_warning(reader->diag, path->at,
                     "the path %s leads to nothing, so it fixes nothing; check its spelling",
                     node_describe(reader->arena, path));
    }
}

void load_balance(Load *load) {
    Game *game = load->loader.game;
    BalanceKeys keys = {0};
    bool ok = fields_read(load, load->keys.balance, "balance", PARTS({balance_fields, &keys}));
    game->balance = (Balance){.side = keys.side == NONE ? 0 : keys.side,
                              .band = {keys.band.at[0], keys.band.at[1]},
                              .max_draws = keys.max_draws};
    const Node *band = node_get(load->keys.balance, "band");
    if (ok && band && keys.band.at[0] >= keys.band.at[1]) {
        diag_error(load->loader.reader.diag, band->at,
                   "the band must run from low to high, as in [40, 60]");
    } else if (ok && band && keys.band.at[1] <= 100) {
        diag_error(load->loader.reader.diag, band->at,
                   "the band is in percent; write [40, 60], not [0.4, 0.6]");
    }
    read_fixed(load, keys.fixed, &game->balance);
    fields_read(load, load->keys.playtests, "playtests",
                PARTS({playtest_fields, &game->playtests}));
}
