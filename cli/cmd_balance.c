#include "analysis/json.h"
#include "cli/studies.h"
#include "experiments/study/balance.h"
#include "experiments/study/path.h"

enum { DEFAULT_GAMES = 5000, MOST_STEPS = 10000, MOST_PRINTED = 40, TEXT_INDENT = 7 };

static void print_setting(const char *label, const json_t *setting) {
    print("  %-5s", label);
    print_wrapped(TEXT_INDENT, TEXT_INDENT, json_text_at(setting, "text"));
    print("%*s", TEXT_INDENT, "");
    studies_print_result(setting);
    print("\n");
}

static void print_tried(const json_t *tried) {
    size_t count = json_array_size(tried);
    print("\nTried\n");
    for (size_t i = 0; i < count && i < MOST_PRINTED; i++) {
        const json_t *setting = json_array_get(tried, i);
        print("  ");
        studies_print_result(setting);
        print("  %s", json_object_size(json_object_get(setting, "set")) ? "" : "as it stands");
        studies_print_sets(json_object_get(setting, "set"), "");
        print("\n");
    }
    if (count > MOST_PRINTED)
        print("  and %zu more: see --json or the report\n", count - MOST_PRINTED);
}

static void print_ladder(const json_t *ladder, bool fixed) {
    if (json_array_size(ladder) == 0) return;
    print("\nHandicaps: use one, on top of the scenario %s\n",
          fixed ? "as balanced" : "as it stands");
    for (size_t s = 0; s < json_array_size(ladder); s++) {
        const json_t *rungs = json_object_get(json_array_get(ladder, s), "rungs");
        print(" To favour %s\n", json_text_at(json_array_get(ladder, s), "side"));
        if (json_array_size(rungs) == 0)
            print("  None: it is far ahead already, or no change was shown to help at this many "
                  "--games.\n");
        for (size_t r = 0; r < json_array_size(rungs); r++) {
            print_setting(figure_count((int64_t)r + 1).text, json_array_get(rungs, r));
        }
    }
}

static bool found_fix(const json_t *summary) {
    return json_is_object(json_object_get(summary, "best"));
}

static void print_balance(const json_t *summary) {
    const json_t *set = json_object_get(json_object_get(summary, "best"), "set");
    studies_print_heading(summary);
    if (!found_fix(summary)) print_tried(json_object_get(summary, "tried"));
    print("\n");
    studies_print_text(0, json_text_at(summary, "conclusion"));
    if (json_object_size(set) > 0) {
        print("  ");
        studies_print_sets(set, "--set ");
        print("\n");
    }
    print_ladder(json_object_get(summary, "ladder"), found_fix(summary));
}

/* Catches a slip in a path, which no value could put right, before any game is played. */
static bool may_vary(const Args *args, const Match *base, const Factor *factor) {
    const char *fixed = path_fixed_by(args->arena, base->game, factor->path);
    if (fixed) {
        print_error("--vary: the scenario's balance.fixed holds %s; vary something else, or take "
                    "it off that list",
                    fixed);
        return false;
    }
    Texts *changes = ARENA_NEW(args->arena, Texts, factor->count);
    for (int i = 0; i < factor->count; i++) {
        changes[i] =
            texts_with(args->arena, (Texts){0},
                       arena_printf(args->arena, "%s=%s", factor->path, factor->values[i]));
    }
    return studies_any_legal(args, base, changes, factor->count);
}

static bool read_request(const Args *args, const Match *base, BalanceRequest *request) {
    int64_t max_steps = 0;
    int target = 0;
    request->factors = studies_factors(args, base, &request->factor_count);
    if (!request->factors || !args_int(args, "max-steps", 1, MOST_STEPS, &max_steps) ||
        !studies_choice(args, "target", "score|equilibrium", &target) ||
        !studies_may_write(args, "write", base)) {
        return false;
    }
    request->max_steps = (int)max_steps;
    request->equilibrium = target == 1;
    request->ladder = !args_has(args, "no-ladder");
    if (request->equilibrium && args_has(args, "ai")) {
        print_error(
            "--ai: --target equilibrium seats every scripted plan itself; drop one of the two");
        return false;
    }
    for (int i = 0; i < request->factor_count; i++) {
        if (!may_vary(args, base, &request->factors[i])) return false;
    }
    return !request->equilibrium || studies_roster_fits(base);
}

static int write_scenario(const Args *args, const Match *base, Texts fix, const json_t *findings) {
    if (!args_has(args, "write")) return STATUS_DONE;
    if (!found_fix(findings)) {
        print_note("--write: there is no balanced scenario to write");
        return STATUS_DONE;
    }
    Diag diag = {0};
    const Node *root = base->game->root;
    for (int i = 0; i < fix.count && root; i++)
        root = document_set(&(Reader){args->arena, &diag}, root, fix.at[i]);
    diag_report(&diag);
    if (!root) return STATUS_INPUT;
    const char *comment =
        arena_printf(args->arena, "%s, as balanced by sandtable.\n%s", base->document.name,
                     json_text_at(json_object_get(findings, "best"), "text"));
    return studies_write(args, "write", comment, document_write(args->arena, root));
}

static int balance(const Args *args, const Match *base) {
    BalanceRequest request = {0};
    if (!read_request(args, base, &request)) return STATUS_INPUT;
    Playing playing = {.games = DEFAULT_GAMES};
    Study study;
    int status = studies_begin(&playing, args, base, &study);
    if (status != STATUS_DONE) return status;
    Texts fix = {0};
    json_t *findings = balance_run(&study, &request, &fix);
    int written = study.stopped ? STATUS_DONE : write_scenario(args, base, fix, findings);
    status = playing_finish(&playing, findings);
    return status != STATUS_DONE ? status : written;
}

static int run(const Args *args) { return studies_with_base(args, balance); }

const Command balance_command = {
    .name = "balance",
    .order = 120,
    .operands = "SCENARIO",
    .least = 1,
    .most = 1,
    .summary = "find the smallest change that makes it fair, and a handicap ladder",
    .details = "Without --vary it tries unit counts, turns, arrivals and victory thresholds, "
               "except those under balance.fixed. A step is a move to a lever's next value.\n"
               "--games (default 5000) is the number of fresh games that confirm the pick; the "
               "search scales with it. --require-balanced asks for a confirmed pick.",
    .example = "balance bridge-too-glub --write glub-balanced.yaml",
    .shared = FLAGS_ADAPTIVE,
    .flags = (const Flag[]){{"vary", "PATH=VALUES", "a lever, and the values that it may take",
                             .repeats = true},
                            {.name = "max-steps",
                             .value = "N",
                             .help = "give up beyond this many (default: 16, or all of --vary)"},
                            {.name = "target",
                             .value = "WHAT",
                             .help = "score (the default), or equilibrium: of plan against plan"},
                            {.name = "write",
                             .value = "FILE.yaml",
                             .help = "write the balanced scenario as a new file"},
                            {.name = "no-ladder", .help = "leave out the handicap ladder"},
                            FLAG_SAVE_STUDY,
                            {0}},
    .run = run,
    .print = print_balance,
    .balanced = found_fix,
};
