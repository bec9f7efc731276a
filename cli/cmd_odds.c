/* sandtable odds: one attack, many times over. */
#include "cli/command.h"
#include "cli/print.h"
#include "sim/core/odds.h"
#include "sim/doc/name.h"

enum { DEFAULT_TRIALS = 200000, MOST_TRIALS = 1000000000 };

/* NONE after printing an error. */
static int find_unit(const Args *args, const Game *game, const char *flag) {
    const char *text = args_text(args, flag);
    const char *dot = strchr(text, '.');
    int side =
        dot ? game_find_side(game, arena_printf(args->arena, "%.*s", (int)(dot - text), text))
            : NONE;
    int unit = side == NONE ? NONE : game_find_unit(game, side, dot + 1);
    if (unit != NONE) return unit;
    const char *names = "";
    for (int u = 0; u < game->unit_count; u++) {
        const UnitInfo *info = &game->units[u];
        if (info->placement != PLACE_AT || info->master != NONE || info->copy > 0) continue;
        names = arena_printf(args->arena, "%s%s%s.%s", names, *names ? "|" : "",
                             game->sides[info->side].name, info->group);
    }
    print_error("--%s: no unit is called %s; %s", flag, text,
                *names ? choices_hint(args->arena, names, text)
                       : "write SIDE.UNIT, for a unit that has `at`");
    return NONE;
}

static void print_odds(const Game *game, int attacker, int target, const Odds *odds) {
    print("%s attacks %s, %s times\n", game->units[attacker].name, game->units[target].name,
          figure_count(odds->trials).text);
    print("  at least one hit  %s\n", figure_percent(odds->hit).text);
    print("  destroyed         %s\n", figure_percent(odds->destroyed).text);
    print("  pinned            %s\n", figure_percent(odds->pinned).text);
    print("  mean losses       %.3f of %d\n", odds->mean_losses,
          game->units[target].ability.strength);
    /* The widest that a 95% interval can be. */
    print("Each rate is good to about %.1f points either way.\n", 98 / sqrt((double)odds->trials));
}

static int report(const Args *args, const Game *game, int64_t trials, uint64_t seed) {
    int attacker = find_unit(args, game, "attacker");
    int target = find_unit(args, game, "target");
    if (attacker == NONE || target == NONE) return STATUS_INPUT;
    Odds odds = odds_measure(game, attacker, target, trials, seed);
    if (odds.refusal) {
        Place at = game->units[attacker].node->at;
        return print_error("%s:%d:%d: %s cannot attack %s: %s", at.file, at.line, at.column,
                           game->units[attacker].name, game->units[target].name, odds.refusal);
    }
    if (args_has(args, "json")) {
        return print_json(json_pack("{sI sf sf sf sf}", "trials", (json_int_t)odds.trials, "hit",
                                    odds.hit, "destroyed", odds.destroyed, "pinned", odds.pinned,
                                    "mean_losses", odds.mean_losses));
    }
    print_odds(game, attacker, target, &odds);
    return STATUS_DONE;
}

static int run(const Args *args) {
    int64_t trials = DEFAULT_TRIALS;
    uint64_t seed;
    if (!args_int(args, "trials", 1, MOST_TRIALS, &trials) || !args_seed(args, &seed))
        return STATUS_INPUT;
    Match *match = args_match(args, args->operands.at[0]);
    int status = match ? report(args, match->game, trials, seed) : STATUS_INPUT;
    match_free(match);
    return status;
}

static const Flag flags[] = {
    {.name = "attacker", .value = "SIDE.UNIT", .help = "the unit that attacks", .required = true},
    {.name = "target", .value = "SIDE.UNIT", .help = "the unit that it attacks", .required = true},
    {.name = "trials", .value = "N", .help = "how many times (default 200000)"},
    {0}};

const Command odds_command = {
    .name = "odds",
    .order = 50,
    .operands = "SCENARIO",
    .least = 1,
    .most = 1,
    .summary = "the chances of one attack between two units where they stand",
    .details = "Repeats one direct attack through the same code as play. Both units need `at`. The "
               "target counts as spotted and does not react; the attacker has not moved.",
    .example = "odds examples/duel.yaml --attacker blue.gun --target red.tank",
    .shared = FLAGS_JSON | FLAGS_SET | FLAGS_SEED,
    .flags = flags,
    .run = run,
};
