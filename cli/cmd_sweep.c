#include "analysis/json.h"
#include "analysis/sweep.h"
#include "cli/studies.h"
#include "experiments/study/design.h"

enum { DEFAULT_GAMES = 2000, DEFAULT_SAMPLES = 256, MOST_PRINTED = 60, LABEL_WIDTH = 14 };

static void print_factor(const json_t *factor) {
    print(
        "  %s: %s points%s\n", json_text_at(factor, "path"),
        figure_points(json_object_get(factor, "effect"), json_object_get(factor, "effect_interval"))
            .text,
        json_bool_at(factor, "resolved") ? "" : ", not resolved");
    const json_t *levels = json_object_get(factor, "levels");
    for (size_t i = 0; i < json_array_size(levels); i++) {
        const json_t *level = json_array_get(levels, i);
        print_cell(json_text_at(level, "label"), -LABEL_WIDTH);
        if (json_int_at(level, "variants") == 0) {
            print("  no games\n");
            continue;
        }
        print(" %7s  %s\n", figure_percent(json_real_at(level, "score")).text,
              figure_interval(json_object_get(level, "score_interval")).text);
    }
}

/* All of a few variants; of many, the illegal or the balanced. */
static void print_variants(const json_t *variants, const char *heading, const char *verdict) {
    size_t matching = 0;
    for (size_t i = 0; i < json_array_size(variants); i++) {
        const json_t *variant = json_array_get(variants, i);
        if (verdict && !name_equal(json_text_at(variant, "verdict"), verdict)) continue;
        if (matching++ == 0) print("\n%s\n", heading);
        if (matching > MOST_PRINTED) continue;
        print("%5lld  ", (long long)json_int_at(variant, "variant"));
        studies_print_sets(json_object_get(variant, "set"), "");
        print(json_object_get(variant, "error") ? "\n         not played: " : "  ");
        studies_print_result(variant);
        print("\n");
    }
    if (matching > MOST_PRINTED)
        print("  and %zu more: see --json or the report\n", matching - MOST_PRINTED);
}

static void print_sweep(const json_t *summary) {
    const json_t *variants = json_object_get(summary, "variants");
    const json_t *factors = json_object_get(summary, "factors");
    studies_print_heading(summary);
    if (json_array_size(variants) <= MOST_PRINTED) {
        print_variants(variants, "Variants", NULL);
    } else {
        print_variants(variants, "Balanced variants", "balanced");
        print_variants(variants, "Illegal or unplayed variants", "");
    }
    print("\nFactors by effect (best value less worst), and the mean score at each value\n");
    for (size_t i = 0; i < json_array_size(factors); i++) print_factor(json_array_get(factors, i));
    print("\n");
    studies_print_text(0, json_text_at(summary, "conclusion"));
}

static bool any_balanced(const json_t *summary) { return json_int_at(summary, "balanced") > 0; }

static bool read_design(const Args *args, const Factor *factors, int count, int *kind,
                        Design *design) {
    int64_t samples = DEFAULT_SAMPLES;
    uint64_t seed = 0;
    *kind = args_has(args, "samples") ? DESIGN_SOBOL : DESIGN_GRID;
    if (!studies_choice(args, "design", DESIGN_NAMES, kind) || !args_seed(args, &seed) ||
        !args_int(args, "samples", 1, MAX_DESIGN_POINTS, &samples)) {
        return false;
    }
    if (*kind == DESIGN_GRID && args_has(args, "samples")) {
        print_error("--samples: a grid plays every combination; drop it, or use --design sobol");
        return false;
    }
    Diag diag = {0};
    bool made = design_make(&(Reader){args->arena, &diag}, (Place){.file = "--vary"},
                            (DesignKind)*kind, factors, count, (int)samples, seed, design);
    diag_report(&diag);
    return made;
}

static Texts *changes_of(Arena *arena, const Factor *factors, int count, const Design *design) {
    const char **sets = ARENA_NEW(arena, const char *, design->count *count);
    for (int f = 0; f < count; f++) {
        const char **made = ARENA_NEW(arena, const char *, factors[f].count);
        for (int at = f; at < design->count * count; at += count) {
            int pick = design->picks[at];
            if (!made[pick])
                made[pick] = arena_printf(arena, "%s=%s", factors[f].path, factors[f].values[pick]);
            sets[at] = made[pick];
        }
    }
    Texts *changes = ARENA_NEW(arena, Texts, design->count);
    for (int point = 0; point < design->count; point++)
        changes[point] = (Texts){sets + point * count, count};
    return changes;
}

static int sweep(const Args *args, const Match *base) {
    int count = 0;
    int kind = DESIGN_GRID;
    Design design;
    const Factor *factors = studies_factors(args, base, &count);
    if (!factors || !read_design(args, factors, count, &kind, &design)) return STATUS_INPUT;
    const Texts *changes = changes_of(args->arena, factors, count, &design);
    if (!studies_any_legal(args, base, changes, design.count)) return STATUS_INPUT;

    json_t *paths = json_array();
    for (int f = 0; f < count; f++) json_array_append_new(paths, json_text(factors[f].path));
    Playing playing = {.games = DEFAULT_GAMES,
                       .settings = json_pack("{ss sb so}", "design",
                                             choices_name(args->arena, DESIGN_NAMES, kind),
                                             "complete", design.complete, "paths", paths)};
    int status = studies_open(&playing, args, base);
    if (status != STATUS_DONE) return status;
    for (int point = 0; point < design.count; point++) {
        Variant variant = {.setup = args_setup(args, NULL)};
        variant.setup.document = &base->document;
        variant.setup.sets = texts_join(args->arena, variant.setup.sets, changes[point]);
        batch_add(playing.batch, &variant);
    }
    batch_play_all(playing.batch);
    return playing_finish(&playing, NULL);
}

static int run(const Args *args) { return studies_with_base(args, sweep); }

const Command sweep_command = {
    .name = "sweep",
    .order = 100,
    .operands = "SCENARIO",
    .least = 1,
    .most = 1,
    .summary = "play a grid or a sample of variants, and rank what matters",
    .details = "VALUES is a..b, a..b:step or x,y,z. Every variant plays the same dice. --games "
               "(default 2000) and --precision apply to each variant. An illegal variant is listed "
               "with its fault. --require-balanced asks for at least one balanced variant.",
    .example = "sweep bridge-too-glub --vary turns=8..12 --games 1000",
    .shared = FLAGS_PLAYING,
    .flags =
        (const Flag[]){
            {"vary", "PATH=VALUES", "a factor and its values", .repeats = true, .required = true},
            {.name = "design", .value = "KIND", .help = "grid (the default), sobol or latin"},
            {.name = "samples",
             .value = "N",
             .help = "points of a sobol or latin design (default 256)"},
            FLAG_SAVE_STUDY,
            {0}},
    .run = run,
    .summarise = sweep_summary,
    .print = print_sweep,
    .balanced = any_balanced,
};
