#include "analysis/brief.h"
#include "analysis/drama.h"
#include "analysis/json.h"
#include "cli/studies.h"
#include "cli/verdict.h"
#include "experiments/study/audit.h"

enum { DEFAULT_GAMES = 10000, LABEL_WIDTH = 34, CELL_WIDTH = 6, INDENT = 2 };

static void print_row(const char *label, const json_t *result) {
    print("  ");
    print_cell(label, LABEL_WIDTH);
    studies_print_result(result);
    print("\n");
}

static void print_matrix(const json_t *matrix, const json_t *equilibrium) {
    const json_t *rows = json_object_get(matrix, "rows");
    const json_t *columns = json_object_get(matrix, "columns");
    print("\nPlan against plan (the report has each cell's games and interval)\n");
    for (size_t c = 0; c < json_array_size(columns); c++) {
        print("%s%zu %s", c ? ", " : "  Columns: ", c + 1,
              json_text_of(json_array_get(columns, c)));
    }
    print("\n%*s", LABEL_WIDTH / 2 + INDENT, "");
    for (size_t c = 0; c < json_array_size(columns); c++) print("%*zu", CELL_WIDTH, c + 1);
    for (size_t r = 0; r < json_array_size(rows); r++) {
        const json_t *cells = json_array_get(json_object_get(matrix, "cells"), r);
        print("\n  ");
        print_cell(json_text_of(json_array_get(rows, r)), LABEL_WIDTH / 2);
        for (size_t c = 0; c < json_array_size(cells); c++) {
            const json_t *score = json_object_get(json_array_get(cells, c), "score");
            if (json_is_number(score)) print("%*.0f", CELL_WIDTH, 100 * json_number_value(score));
            if (!json_is_number(score)) print("%*s", CELL_WIDTH, "-");
        }
    }
    print("\n");
    studies_print_text(INDENT, json_text_at(matrix, "summary"));
    studies_print_text(
        INDENT,
        json_text_at(equilibrium, json_object_get(equilibrium, "error") ? "error" : "summary"));
    json_t *mixes = json_object_get(equilibrium, "mix");
    for (void *side = json_object_iter(mixes); side; side = json_object_iter_next(mixes, side)) {
        json_t *mix = json_object_iter_value(side);
        print("  Mix for %s:", json_object_iter_key(side));
        for (void *plan = json_object_iter(mix); plan; plan = json_object_iter_next(mix, plan)) {
            print(" %s %.0f%%", json_object_iter_key(plan),
                  100 * json_number_value(json_object_iter_value(plan)));
        }
        print("\n");
    }
}

static void print_exploit(const json_t *exploit) {
    const json_t *replay = json_object_get(exploit, "replay");
    print("\nExploits for %s\n", json_text_at(exploit, "side"));
    studies_print_text(INDENT, json_text_at(exploit, "summary"));
    studies_print_text(INDENT, json_text_at(exploit, "text"));
    print_row("with that plan", exploit);
    if (json_is_object(replay)) {
        print("  Watch it: sandtable replay FILE.h5 --variant %lld --game %lld\n",
              (long long)json_int_at(replay, "variant"), (long long)json_int_at(replay, "game"));
    }
}

static void print_skill(const json_t *skill) {
    const json_t *levels = json_object_get(skill, "levels");
    const json_t *edges = json_object_get(skill, "edges");
    char label[2 * LABEL_WIDTH];
    print("\nSkill\n");
    for (size_t i = 0; i < json_array_size(levels); i++) {
        snprintf(label, sizeof label, "both sides %s",
                 json_text_at(json_array_get(levels, i), "agent"));
        print_row(label, json_array_get(levels, i));
    }
    print("  The stronger bot's score, over both seatings:\n");
    for (size_t i = 0; i < json_array_size(edges); i++) {
        const json_t *edge = json_array_get(edges, i);
        snprintf(label, sizeof label, "%s against %s", json_text_at(edge, "stronger"),
                 json_text_at(edge, "weaker"));
        print_row(label, edge);
    }
    studies_print_text(INDENT, json_text_at(skill, "summary"));
}

static void print_assumptions(const json_t *summary) {
    const json_t *list = json_object_get(summary, "assumptions");
    const json_t *untested = json_object_get(summary, "assumptions_untested");
    print("\nAssumed parameters that move the score most, in points\n");
    for (size_t i = 0; json_bool_at(json_array_get(list, i), "confirmed"); i++) {
        const json_t *entry = json_array_get(list, i);
        char *from = brief_value_text(json_object_get(entry, "from"));
        char *to = brief_value_text(json_object_get(entry, "to"));
        print(
            "  %-23s %s games  %s %s to %s (%s)%s\n",
            figure_points(json_object_get(entry, "difference"), json_object_get(entry, "interval"))
                .text,
            figure_count(json_int_at(entry, "games")).text, json_text_at(entry, "parameter"), from,
            to, json_text_at(entry, "clause"),
            json_bool_at(entry, "resolved") ? "" : ", not resolved");
        free(from);
        free(to);
    }
    studies_print_text(INDENT, json_text_at(summary, "assumptions_summary"));
    for (size_t i = 0; i < json_array_size(untested); i++) {
        print("%s%s%s", i ? ", " : "  Not varied: ", json_text_of(json_array_get(untested, i)),
              i + 1 == json_array_size(untested) ? "\n" : "");
    }
}

static void print_section(const char *heading, const json_t *part) {
    if (!json_is_object(part)) return;
    print("\n%s\n", heading);
    studies_print_text(INDENT, json_text_at(part, "summary"));
}

static void print_audit(const json_t *summary) {
    const json_t *exploits = json_object_get(summary, "exploits");
    const json_t *cost = json_object_get(summary, "cost");
    studies_print_heading(summary);
    print("\n");
    print_row("as it stands", summary);
    if (json_is_object(json_object_get(summary, "matrix"))) {
        print_matrix(json_object_get(summary, "matrix"), json_object_get(summary, "equilibrium"));
    }
    for (size_t i = 0; i < json_array_size(exploits); i++)
        print_exploit(json_array_get(exploits, i));
    if (json_is_object(json_object_get(summary, "skill")))
        print_skill(json_object_get(summary, "skill"));
    if (json_is_array(json_object_get(summary, "assumptions"))) print_assumptions(summary);
    print_section("Worth an evening?", json_object_get(summary, "drama"));
    print_section("Playtests", json_object_get(summary, "playtests"));
    print("\nThe cost was %s scripted games' worth. These are bots' results, not a forecast of "
          "people's.\n",
          figure_count(json_int_at(cost, "spent")).text);
    studies_print_text(0, json_text_at(summary, "conclusion"));
}

static json_t *summarise(Store *store) {
    json_t *findings = store_json(store, "findings");
    json_t *drama = findings ? drama_summary(store, 0) : NULL;
    if (drama) {
        json_object_set_new(findings, "drama", drama);
        return findings;
    }
    json_decref(findings);
    return NULL;
}

static bool stays_balanced(const json_t *summary) {
    return verdict_balanced(summary) && !json_is_false(json_object_get(summary, "holds"));
}

static bool read_request(const Args *args, const Match *base, AuditRequest *request) {
    int64_t budget = SEARCH_DEFAULT_BUDGET;
    Texts skipped = args_all(args, "skip");
    for (int i = 0; i < skipped.count; i++) {
        int part = choices_find(AUDIT_PART_NAMES, skipped.at[i]);
        if (part == NONE) {
            print_error("--skip: '%s' is no part; %s", skipped.at[i],
                        choices_hint(args->arena, AUDIT_PART_NAMES, skipped.at[i]));
            return false;
        }
        request->skip[part] = true;
    }
    if (request->skip[AUDIT_EXPLOITS] && args_has(args, "save-plans")) {
        print_error("--save-plans: the plans come from the search for exploits; do not skip it");
        return false;
    }
    for (int side = 0; side < SIDES; side++) {
        if (base->agents[side].kind == AGENT_SCRIPTED) continue;
        print_error("--ai: audit starts from scripted play and seats the other agents itself; "
                    "write %s=scripted:PLAN",
                    base->game->sides[side].name);
        return false;
    }
    bool good = args_int(args, "search", 1, SEARCH_MOST_BUDGET, &budget);
    request->search_budget = (int)budget;
    return good && studies_may_write(args, "save-plans", base) && studies_roster_fits(base);
}

static int audit(const Args *args, const Match *base) {
    AuditRequest request = {0};
    if (!read_request(args, base, &request)) return STATUS_INPUT;
    Playing playing = {.games = DEFAULT_GAMES};
    Study study;
    int status = studies_begin(&playing, args, base, &study);
    if (status != STATUS_DONE) return status;
    const char *plans = "";
    json_t *findings = audit_run(&study, &request, &plans);
    int written =
        study.stopped
            ? STATUS_DONE
            : studies_write(
                  args, "save-plans",
                  "Tuned plans. Put `include: THIS-FILE` at the top of the scenario, and play\n"
                  "one with --ai SIDE=scripted:NAME. The empty plans keep the defaults first.",
                  plans);
    status = playing_finish(&playing, findings);
    return status != STATUS_DONE ? status : written;
}

static int run(const Args *args) { return studies_with_base(args, audit); }

const Command audit_command = {
    .name = "audit",
    .order = 140,
    .operands = "SCENARIO",
    .least = 1,
    .most = 1,
    .summary =
        "test whether the verdict survives other plans, stronger play and other assumed rules",
    .details =
        "--games (default 10000) is the size of the headline figures; the whole audit costs up to "
        "150 times as much. --require-balanced asks for a balanced verdict that nothing overturns.",
    .example = "audit bridge-too-glub --games 500",
    .shared = FLAGS_ADAPTIVE,
    .flags = (const Flag[]){{"skip", "PART", "leave out exploits, matrix, skill or assumptions",
                             .repeats = true},
                            {.name = "search",
                             .value = "STEPS",
                             .help = "the look-ahead of the strongest bot, as in search:STEPS"},
                            {.name = "save-plans",
                             .value = "FILE.yaml",
                             .help = "write the tuned plans, for a scenario to include"},
                            FLAG_SAVE_STUDY,
                            {0}},
    .run = run,
    .summarise = summarise,
    .print = print_audit,
    .balanced = stays_balanced,
};
