#include "analysis/json.h"
#include "cli/studies.h"
#include "cli/verdict.h"
#include "experiments/study/price.h"

enum { DEFAULT_GAMES = 10000 };

static void print_unit(const json_t *unit, int width) {
    print("  ");
    print_cell(json_text_at(unit, "unit"), width);
    if (json_object_get(unit, "error")) {
        print("  neither one fewer nor one more is legal: %s\n", json_text_at(unit, "error"));
        return;
    }
    print(" %7.6g  %-24s", json_real_at(unit, "points"),
          figure_points(json_object_get(unit, "value"), json_object_get(unit, "interval")).text);
    if (json_is_number(json_object_get(unit, "fair_value"))) {
        print(" %+10.1f", 100 * json_real_at(unit, "fair_value"));
    } else {
        print(" %10s", "");
    }
    print("  %s%s\n", json_text_at(unit, "flag"),
          name_equal(json_text_at(unit, "change"), "one more") ? " (by adding one)" : "");
}

static void print_price(const json_t *summary) {
    const json_t *units = json_object_get(summary, "units");
    int width = 0;
    for (size_t i = 0; i < json_array_size(units); i++) {
        width = int_max(width, print_width(json_text_at(json_array_get(units, i), "unit")));
        width = int_max(width, print_width(json_text_at(json_array_get(units, i), "side")));
    }
    studies_print_heading(summary);
    print(
        "A unit's worth is the score, in percentage points, that its side loses with one fewer.\n");
    const char *side = "";
    for (size_t i = 0; i < json_array_size(units); i++) {
        const json_t *unit = json_array_get(units, i);
        if (!name_equal(side, json_text_at(unit, "side"))) {
            side = json_text_at(unit, "side");
            print("\n");
            print_cell(side, width + 2);
            print(" %7s  %-24s %10s\n", "cost", "worth", "going rate");
        }
        print_unit(unit, width);
    }
    print("\n");
    studies_print_text(0, json_text_at(summary, "conclusion"));
}

static bool base_is_balanced(const json_t *summary) {
    return verdict_balanced(json_object_get(summary, "base"));
}

static int price(const Args *args, const Match *base) {
    const Side *sides = base->game->sides;
    const char *name = args_text(args, "side");
    int only = name ? game_find_side(base->game, name) : NONE;
    if (name && only == NONE)
        return print_error("--side: '%s' is no side; write %s or %s", name, sides[0].name,
                           sides[1].name);
    Playing playing = {.games = DEFAULT_GAMES};
    Study study;
    int status = studies_begin(&playing, args, base, &study);
    return status != STATUS_DONE ? status : playing_finish(&playing, price_run(&study, only));
}

static int run(const Args *args) { return studies_with_base(args, price); }

const Command price_command = {
    .name = "price",
    .order = 130,
    .operands = "SCENARIO",
    .least = 1,
    .most = 1,
    .summary = "measure what each unit is worth in win chance, against its points",
    .details = "Each entry of `units` plays --games games (default 10000) with one unit fewer, on "
               "the same dice as the whole force. The going rate is what a unit's points buy on "
               "average in its own side.",
    .example = "price bridge-too-glub --games 2000",
    .shared = FLAGS_ADAPTIVE,
    .flags =
        (const Flag[]){{.name = "side", .value = "SIDE", .help = "price only this side's units"},
                       FLAG_SAVE_STUDY,
                       {0}},
    .run = run,
    .print = print_price,
    .balanced = base_is_balanced,
};
