/* The score at each level of skill, and what the better player gains. */
#include <math.h>

#include "experiments/study/audit_parts.h"

enum { LEVEL_RANDOM, LEVEL_SCRIPTED, LEVEL_SEARCH, LEVELS };
/* Of the three pairings with a searching side, one has two. */
enum { SEARCHING_SIDES = 4, LEAST_SEARCH_GAMES = 4 };
/* Over both seatings, the score of a player who wins two games in three. */
static const double CLEAR_EDGE = 0.65;
static const double FOREGONE = 0.85;

typedef struct Ladder {
    Audit *audit;
    const char *agents[LEVELS];
    Trial *trials[LEVELS][LEVELS]; /* [the balance side's level][the other's] */
} Ladder;

static Trial *seat(Ladder *ladder, int own, int other) {
    Study *study = ladder->audit->study;
    const char *agents[SIDES];
    agents[study->fairness.side] = ladder->agents[own];
    agents[side_other(study->fairness.side)] = ladder->agents[other];
    return ladder->trials[own][other] = study_trial(study, (Texts){0}, agents, 0);
}

/* Looking ahead costs its budget and part of a game for each decision, and a side takes half of
 * them; that guess only decides whether to begin. After that the games so far tell how many more
 * can be afforded. */
static void play_search(Ladder *ladder, int search_budget, int64_t budget) {
    Study *study = ladder->audit->study;
    Trial *trials[] = {seat(ladder, LEVEL_SEARCH, LEVEL_SCRIPTED),
                       seat(ladder, LEVEL_SCRIPTED, LEVEL_SEARCH),
                       seat(ladder, LEVEL_SEARCH, LEVEL_SEARCH)};
    double guess = (search_budget + ladder->audit->game_steps) / 2;
    if (LEAST_SEARCH_GAMES * SEARCHING_SIDES * guess > (double)budget) return;
    int64_t before = study->steps;
    for (int64_t games = 1, played = 0; games > played && !study->stopped;) {
        study_play_each(study, trials, COUNT_OF(trials), games);
        played = games;
        double each = (double)(study->steps - before) / ladder->audit->game_steps / (double)played;
        games =
            (int64_t)fmin(fmin((double)budget / each, (double)study->games), 8.0 * (double)played);
    }
}

static Estimate edge_of(const Ladder *ladder, int stronger) {
    const Trial *first = ladder->trials[stronger][stronger - 1];
    const Trial *second = ladder->trials[stronger - 1][stronger];
    Estimate edge = contrast_estimate((const Halves *[]){first->results, second->results},
                                      (const double[]){0.5, -0.5}, 2,
                                      (uint64_t)counts_games(&second->counts), 1);
    return (Estimate){
        edge.value + 0.5, {edge.interval.low + 0.5, edge.interval.high + 0.5}, 2 * edge.games};
}

static Reading reading_of(const Ladder *ladder, int own, int other) {
    Reading reading = trial_read(ladder->audit->study, ladder->trials[own][other]);
    if (reading.games == 0)
        reading.error = "not resolved: it needs more --games, or a smaller --search";
    return reading;
}

static json_t *edge_json(const Ladder *ladder, int stronger) {
    Estimate edge = edge_of(ladder, stronger);
    json_t *entry = json_pack("{ss ss sI}", "stronger", ladder->agents[stronger], "weaker",
                              ladder->agents[stronger - 1], "games", (json_int_t)edge.games);
    if (edge.games == 0) return reading_json(entry, reading_of(ladder, stronger, stronger - 1));
    json_object_update_new(
        entry, json_pack("{sf so so so}", "score", edge.value, "score_interval",
                         interval_json(edge.interval), "as_side",
                         reading_json(json_object(), reading_of(ladder, stronger, stronger - 1)),
                         "as_other",
                         reading_json(json_object(), reading_of(ladder, stronger - 1, stronger))));
    return entry;
}

static void judge(const Ladder *ladder, json_t *skill) {
    Interval basic = edge_of(ladder, LEVEL_SCRIPTED).interval;
    Interval fine = edge_of(ladder, LEVEL_SEARCH).interval;
    const char *decider = "unresolved";
    const char *summary = basic.low >= CLEAR_EDGE
                              ? "Sound play beats careless play; whether skill or luck decides "
                                "between sound players is not resolved."
                              : "Whether skill or luck decides is not resolved.";
    if (reading_of(ladder, LEVEL_SCRIPTED, LEVEL_SEARCH).interval.low > FOREGONE ||
        reading_of(ladder, LEVEL_SEARCH, LEVEL_SCRIPTED).interval.high < 1 - FOREGONE) {
        decider = "set-up";
        summary = "The set-up decides: the weaker side loses even with the stronger bot.";
    } else if (fine.low >= CLEAR_EDGE) {
        decider = "skill";
        summary = "Skill decides: the stronger of two sound bots wins two games in three, or more.";
    } else if (basic.high < CLEAR_EDGE && fine.high < CLEAR_EDGE) {
        decider = "luck";
        summary = "Skill counts for little: even against random play, a sound bot wins under two "
                  "games in three.";
    } else if (basic.low >= CLEAR_EDGE && fine.high < CLEAR_EDGE) {
        decider = "both";
        summary = "Sound play beats careless play, but between sound bots luck and the set-up "
                  "count for more than skill.";
    }
    findings_text(skill, "decided_by", decider);
    findings_text(skill, "summary", summary);
}

json_t *audit_skill(Audit *audit, int search_budget, int64_t budget) {
    Study *study = audit->study;
    Ladder ladder = {audit,
                     {"random", "scripted", arena_printf(study->arena, "search:%d", search_budget)},
                     {{0}}};
    Trial *cheap[] = {seat(&ladder, LEVEL_RANDOM, LEVEL_RANDOM),
                      seat(&ladder, LEVEL_SCRIPTED, LEVEL_RANDOM),
                      seat(&ladder, LEVEL_RANDOM, LEVEL_SCRIPTED), audit->headline};
    if (study->setup.agents.count > 0) cheap[3] = seat(&ladder, LEVEL_SCRIPTED, LEVEL_SCRIPTED);
    ladder.trials[LEVEL_SCRIPTED][LEVEL_SCRIPTED] = cheap[3];
    int64_t before = study->steps;
    study_play_each(study, cheap, COUNT_OF(cheap), study_share(study, 0.5, 1));
    play_search(&ladder, search_budget,
                budget - (int64_t)((double)(study->steps - before) / audit->game_steps));

    json_t *levels = json_array();
    json_t *edges = json_array();
    for (int level = 0; level < LEVELS; level++) {
        json_array_append_new(levels, reading_json(json_pack("{ss}", "agent", ladder.agents[level]),
                                                   reading_of(&ladder, level, level)));
        if (level > 0) json_array_append_new(edges, edge_json(&ladder, level));
    }
    audit_weigh(audit, reading_of(&ladder, LEVEL_SEARCH, LEVEL_SEARCH), "the level of play");
    json_t *skill = json_pack("{so so}", "levels", levels, "edges", edges);
    judge(&ladder, skill);
    return skill;
}
