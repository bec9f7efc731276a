#include "analysis/pages/page.h"
#include "cli/briefing.h"
#include "cli/command.h"
#include "cli/print.h"
#include "experiments/record.h"

static int draw(const Args *args, const Match *match, json_t *briefing, const char *path) {
    uint64_t seed;
    if (!args_seed(args, &seed) || !args_may_write(args, "html", match)) return STATUS_INPUT;
    const Game *game = match->game;
    json_t *data = json_pack("{ss sO so so}", "title", game->title, "summary", briefing, "scenario",
                             record_scenario(game), "setup", record_setup(game, seed));
    Failure failure = {0};
    bool saved = page_save(PAGE_CHECK, data, path, &failure);
    json_decref(data);
    if (!saved) return print_failure(&failure);
    print_note("The set-up is drawn in %s", path);
    return STATUS_DONE;
}

static int run(const Args *args) {
    Setup setup = args_setup(args, args->operands.at[0]);
    Diag diag = {0};
    Match *match = match_open(&setup, NULL, &diag);
    if (!match) {
        diag_report(&diag);
        return STATUS_INPUT;
    }
    json_t *briefing = briefing_json(args->arena, match->game, &diag);
    const char *page = args_text(args, "html");
    int status = page ? draw(args, match, briefing, page) : STATUS_DONE;
    if (status == STATUS_DONE && args_has(args, "json")) {
        print_json(json_incref(briefing));
    } else if (status == STATUS_DONE) {
        briefing_print(args->arena, briefing);
    }
    json_decref(briefing);
    diag_free(&diag);
    match_free(match);
    return status;
}

static const Flag flags[] = {
    {.name = "html",
     .value = "FILE",
     .help = "also draw the board, its zones and one deployment, as a web page"},
    {0},
};

const Command check_command = {
    .name = "check",
    .order = 40,
    .operands = "SCENARIO",
    .least = 1,
    .most = 1,
    .summary = "say what was understood: forces, points, arrivals, victory, warnings",
    .details = "Nothing is played. All the errors in a file are reported at once, an illegal force "
               "among them, and the exit status is then 2. Warnings leave it 0.",
    .example = "check mine.yaml --html mine.html",
    .shared = FLAGS_JSON | FLAGS_SET | FLAGS_SEED,
    .flags = flags,
    .run = run,
};
