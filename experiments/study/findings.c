#include "experiments/study/findings.h"

#include <ctype.h>

#include "analysis/brief.h"

void findings_text(json_t *object, const char *key, const char *text) {
    json_object_set_new(object, key, json_text(text));
}

const char *words_capital(Arena *arena, const char *text) {
    char *copy = arena_text(arena, text);
    copy[0] = (char)toupper((unsigned char)copy[0]);
    return copy;
}

json_t *reading_json(json_t *object, Reading reading) {
    json_object_update_new(
        object, json_pack("{sI so so}", "games", (json_int_t)reading.games, "score",
                          reading.error ? json_null() : json_real(reading.score), "score_interval",
                          reading.error ? json_null() : interval_json(reading.interval)));
    if (reading.error) findings_text(object, "error", reading.error);
    if (reading.error && reading.games == 0) return object;
    json_object_update_new(object, json_pack("{sI sI ss}", "draws", (json_int_t)reading.draws,
                                             "aborted", (json_int_t)reading.aborted, "verdict",
                                             verdict_name(reading.verdict)));
    return object;
}

const char *reading_words(Arena *arena, Reading reading) {
    if (reading.error) return arena_printf(arena, "nothing that is known (%s)", reading.error);
    return arena_printf(arena, "%.1f%% (%.1f%% to %.1f%%, %lld games)", 100 * reading.score,
                        100 * reading.interval.low, 100 * reading.interval.high,
                        (long long)reading.games);
}

json_t *estimate_json(json_t *object, const char *value, const char *interval, Estimate estimate) {
    json_object_update_new(object, json_pack("{sf so sb}", value, estimate.value, interval,
                                             interval_json(estimate.interval), "resolved",
                                             estimate_resolved(estimate)));
    return object;
}

const char *estimate_words(Arena *arena, Estimate estimate) {
    return arena_printf(arena, "%+.1f points (%+.1f to %+.1f)", 100 * estimate.value,
                        100 * estimate.interval.low, 100 * estimate.interval.high);
}

json_t *study_json(const Study *study) {
    const Game *game = study->game;
    const BatchOptions *options = batch_options(study->batch);
    json_t *agents = json_object();
    for (int side = 0; side < SIDES; side++) {
        findings_text(agents, game->sides[side].name, study->base->agent_names[side]);
    }
    json_t *heading = json_pack(
        "{ss so ss ss s[ss] so so sf sI sI sI}", "command", options->command, "title",
        json_text(game->title), "rules", game->system->name, "side",
        game->sides[study->fairness.side].name, "sides", game->sides[0].name, game->sides[1].name,
        "agents", agents, "band", interval_json(study->fairness.band), "max_draws",
        study->fairness.max_draws, "seed", (json_int_t)options->seed, "games_played",
        (json_int_t)study->played, "games_aborted", (json_int_t)study->aborted);
    return brief_copy(heading, options->settings, "repeat|assumed_share");
}
