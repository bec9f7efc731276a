#include "experiments/study/audit.h"

#include <math.h>

#include "experiments/study/audit_parts.h"
#include "experiments/study/draft.h"
#include "experiments/study/tune.h"
#include "sim/doc/text.h"

/* What each part may cost, in multiples of the headline. */
static const int part_cost[AUDIT_PARTS] = {
    [AUDIT_EXPLOITS] = 24, [AUDIT_MATRIX] = 20, [AUDIT_SKILL] = 75, [AUDIT_ASSUMPTIONS] = 30};

const char *audit_side(const Audit *audit) {
    return audit->study->game->sides[audit->study->fairness.side].name;
}

static void note_once(json_t *list, const char *text) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (name_equal(json_text_of(json_array_get(list, i)), text)) return;
    }
    json_array_append_new(list, json_text(text));
}

void audit_weigh(Audit *audit, Reading reading, const char *cause) {
    Reading verdict = audit->verdict;
    const Fairness *fairness = &audit->study->fairness;
    if (reading.error || reading.games == 0) {
        note_once(audit->unresolved, cause);
        return;
    }
    double surely_drawn = reading.draw_rate - 1 / sqrt((double)reading.games);
    bool stalemate = verdict.verdict == VERDICT_BALANCED && surely_drawn > fairness->max_draws;
    bool same = reading.verdict == verdict.verdict &&
                (reading.score > fairness->band.high) == (verdict.score > fairness->band.high);
    if (verdict.verdict == VERDICT_UNDECIDED || same) return;
    note_once(stalemate || reading.verdict != VERDICT_UNDECIDED ? audit->depends_on
                                                                : audit->unresolved,
              cause);
}

/* A game that the plan won and the usual play did not, or else any that it won. */
static json_t *telling_game(const Audit *audit, const Trial *trial, int side) {
    Halves win = side == audit->study->fairness.side ? HALVES_WIN : HALVES_LOSS;
    int64_t chosen = NONE;
    for (int64_t game = counts_games(&trial->counts) - 1; game >= 0; game--) {
        if (trial->results[game] != win) continue;
        if (chosen == NONE || audit->headline->results[game] != win) chosen = game;
    }
    if (chosen == NONE) return json_null();
    return json_pack("{si sI}", "variant", trial->number, "game", (json_int_t)chosen);
}

static json_t *find_exploit(Audit *audit, int side, int64_t budget, Tactic *tactic) {
    Study *study = audit->study;
    const char *name = study->game->sides[side].name;
    Tuned tuned = tune_side(study, side, budget - study->games);
    const char *agents[SIDES] = {0};
    agents[side] = tuned.tactic.agent;
    Trial *trial = study_trial(study, tuned.tactic.sets, agents, 0);
    study_play_each(study, &trial, 1, study->games);
    *tactic = tuned.tactic;

    Reading reading = trial_read(study, trial);
    Estimate gain = trial_difference(study, audit->headline, trial, side, 1);
    bool gains = gain.interval.low > 0;
    if (gains || reading.error)
        audit_weigh(audit, reading, arena_printf(study->arena, "a better plan for %s", name));
    const Tactic *alone[SIDES] = {0};
    alone[side] = tactic;
    const char *text =
        arena_printf(study->arena, "%s: %s.", words_capital(study->arena, name), tuned.words);
    json_t *entry = json_pack("{ss so ss so si so}", "side", name, "text", json_text(text), "agent",
                              tactic->agent, "plan", json_text(tactics_write(study, alone)),
                              "plans_tried", tuned.plans_tried, "replay",
                              gains ? telling_game(audit, trial, side) : json_null());
    findings_text(
        entry, "summary",
        arena_printf(study->arena,
                     gains ? "The best of %d plans tried for %s gains %s on fresh dice."
                           : "No exploit is shown: the best of %d plans tried for %s gains %s.",
                     tuned.plans_tried, name, estimate_words(study->arena, gain)));
    return reading_json(estimate_json(entry, "gain", "gain_interval", gain), reading);
}

static json_t *names_json(const Roster *roster, int side) {
    json_t *names = json_array();
    for (int i = 0; i < roster->count[side]; i++) {
        json_array_append_new(names, json_text(roster->tactics[side][i].name));
    }
    return names;
}

static json_t *matrix_json(const Audit *audit, const Roster *roster, const Matrix *matrix) {
    const Study *study = audit->study;
    Interval range = {1, 0};
    json_t *cells = json_array();
    for (int cell = 0; cell < matrix->cells.count; cell++) {
        if (cell % matrix->columns == 0) json_array_append_new(cells, json_array());
        Reading reading = trial_read(study, matrix->cells.at[cell]);
        json_array_append_new(json_array_get(cells, (size_t)(cell / matrix->columns)),
                              reading_json(json_object(), reading));
        if (!reading.error)
            range = (Interval){fmin(range.low, reading.score), fmax(range.high, reading.score)};
    }
    int side = study->fairness.side;
    bool scored = range.low <= range.high;
    const char *summary =
        !scored
            ? "No pair of plans has a score."
            : arena_printf(
                  study->arena,
                  "Over %d pairs of plans %s scores from %.1f%% to %.1f%%, dice noise included.",
                  matrix->cells.count, audit_side(audit), 100 * range.low, 100 * range.high);
    return json_pack("{so so so so so}", "rows", names_json(roster, side), "columns",
                     names_json(roster, side_other(side)), "cells", cells, "range",
                     scored ? interval_json(range) : json_null(), "summary", json_text(summary));
}

static json_t *equilibrium_json(const Audit *audit, const Roster *roster, Reading value,
                                const Equilibrium *solved) {
    const double unused = 1e-9;
    const Study *study = audit->study;
    if (value.error) return reading_json(json_object(), value);
    json_t *mix = json_object();
    for (int side = 0; side < SIDES; side++) {
        const double *weights = side == study->fairness.side ? solved->row_mix : solved->column_mix;
        json_t *own = json_object();
        for (int i = 0; i < roster->count[side]; i++) {
            if (weights[i] > unused)
                json_object_set_new(own, roster->tactics[side][i].name, json_real(weights[i]));
        }
        json_object_set_new(mix, study->game->sides[side].name, own);
    }
    const char *summary = arena_printf(study->arena,
                                       "When each side chooses well among these scripts, %s scores "
                                       "%s. Plans outside them may do better.",
                                       audit_side(audit), reading_words(study->arena, value));
    return json_pack("{sf so ss sI sf so so}", "value", value.score, "interval",
                     interval_json(value.interval), "verdict", verdict_name(value.verdict), "games",
                     (json_int_t)value.games, "draw_rate", value.draw_rate, "mix", mix, "summary",
                     json_text(summary));
}

static void play_matrix(Audit *audit, const Roster *roster, int64_t budget, json_t *findings) {
    Matrix matrix = matrix_new(audit->study, roster, (Texts){0}, 0);
    matrix_resolve(audit->study, &matrix, audit->study->games, budget);
    Equilibrium solved;
    Reading value = matrix_read(audit->study, &matrix, &solved);
    audit_weigh(audit, value, "the choice of plans");
    json_object_set_new(findings, "matrix", matrix_json(audit, roster, &matrix));
    json_object_set_new(findings, "equilibrium", equilibrium_json(audit, roster, value, &solved));
}

static json_t *compare_playtests(Audit *audit) {
    const Playtests *tests = &audit->study->game->playtests;
    Counts counts = {.wins = {tests->wins, tests->losses}, .draws = tests->draws};
    if (counts_games(&counts) == 0) return json_null();
    double score = counts_score(&counts, 0);
    Interval human = stats_score_interval(&counts, 0);
    Estimate gap = reading_difference(audit->verdict, (Reading){.score = score, .interval = human});
    bool agree = !estimate_resolved(gap);
    if (!agree) note_once(audit->depends_on, "whether bots or people play it");
    const char *summary = arena_printf(
        audit->study->arena, "In %lld playtests %s scored %.0f%% (%.0f%% to %.0f%%): %s.",
        (long long)counts_games(&counts), audit_side(audit), 100 * score, 100 * human.low,
        100 * human.high,
        agree ? "that does not contradict the simulation, though any score in that range would fit "
                "them"
              : "that disagrees with the simulation, beyond what luck explains");
    json_t *entry =
        json_pack("{si si si sf so sb so}", "wins", tests->wins, "losses", tests->losses, "draws",
                  tests->draws, "score", score, "score_interval", interval_json(human), "agree",
                  agree, "summary", json_text(summary));
    return estimate_json(entry, "difference", "interval", gap);
}

static const char *listed(Arena *arena, const json_t *texts) {
    Text text = {.arena = arena};
    size_t count = json_array_size(texts);
    for (size_t i = 0; i < count; i++) {
        text_join(&text, i + 1 < count ? ", " : " and ", json_text_of(json_array_get(texts, i)));
    }
    return text_get(&text);
}

static const char *conclude(const Audit *audit, bool whole) {
    Arena *arena = audit->study->arena;
    const Fairness *fairness = &audit->study->fairness;
    Reading verdict = audit->verdict;
    if (verdict.verdict == VERDICT_UNDECIDED) {
        return arena_printf(arena, "There is no verdict to uphold, since %s.",
                            verdict.aborted > 0 ? "games aborted"
                            : verdict.draw_rate > fairness->max_draws
                                ? "too many games are drawn"
                                : "the score is too near the edge of the band for this many games");
    }
    int favoured =
        verdict.score > fairness->band.high ? fairness->side : side_other(fairness->side);
    const char *subject = verdict.verdict == VERDICT_BALANCED
                              ? "The verdict, balanced,"
                              : arena_printf(arena, "The verdict, unbalanced toward %s,",
                                             audit->study->game->sides[favoured].name);
    if (json_array_size(audit->depends_on) > 0) {
        return arena_printf(arena, "%s depends on %s.", subject, listed(arena, audit->depends_on));
    }
    if (json_array_size(audit->unresolved) > 0) {
        return arena_printf(
            arena, "%s was not overturned, but it is not resolved whether it depends on %s.",
            subject, listed(arena, audit->unresolved));
    }
    return arena_printf(arena, "%s holds under %s.", subject,
                        whole ? "every plan, level of bot and assumed number that was tried"
                              : "the parts of the audit that were run");
}

static void play_parts(Audit *audit, const AuditRequest *request, json_t *findings,
                       const char **plans) {
    Study *study = audit->study;
    Roster *roster = roster_full(study);
    if (!request->skip[AUDIT_EXPLOITS]) {
        Tactic tuned[SIDES];
        json_t *exploits = json_array();
        for (int side = 0; side < SIDES; side++) {
            int64_t budget = part_cost[AUDIT_EXPLOITS] * study->games / SIDES;
            json_array_append_new(exploits, find_exploit(audit, side, budget, &tuned[side]));
            roster_add(roster, side, tuned[side]);
        }
        json_object_set_new(findings, "exploits", exploits);
        *plans = tactics_write(study, (const Tactic *[]){&tuned[0], &tuned[1]});
    }
    if (!request->skip[AUDIT_MATRIX]) {
        play_matrix(audit, roster, part_cost[AUDIT_MATRIX] * study->games, findings);
    }
    if (!request->skip[AUDIT_ASSUMPTIONS]) {
        audit_assumptions(audit, part_cost[AUDIT_ASSUMPTIONS] * study->games, findings);
    }
    if (!request->skip[AUDIT_SKILL]) {
        json_object_set_new(
            findings, "skill",
            audit_skill(audit, request->search_budget, part_cost[AUDIT_SKILL] * study->games));
    }
}

json_t *audit_run(Study *study, const AuditRequest *request, const char **plans) {
    Audit audit = {.study = study, .headline = study_trial(study, (Texts){0}, NULL, 0)};
    study_play_each(study, &audit.headline, 1, study->games);
    if (study->stopped) return NULL;
    audit.verdict = trial_read(study, audit.headline);
    audit.game_steps = fmax((double)audit.headline->steps / (double)study->games, 1);
    audit.depends_on = json_array();
    audit.unresolved = json_array();
    json_t *parts =
        json_pack("{sn sn sn sn sn}", "matrix", "equilibrium", "exploits", "skill", "assumptions");
    play_parts(&audit, request, parts, plans);
    json_object_set_new(parts, "playtests", compare_playtests(&audit));

    int64_t budget = study->games;
    bool whole = true;
    for (int part = 0; part < AUDIT_PARTS; part++) {
        budget += request->skip[part] ? 0 : part_cost[part] * study->games;
        whole &= !request->skip[part];
    }
    bool open = audit.verdict.verdict == VERDICT_UNDECIDED || json_array_size(audit.unresolved) > 0;
    json_t *findings = reading_json(study_json(study), audit.verdict);
    findings_text(findings, "conclusion", conclude(&audit, whole));
    json_object_update_new(findings,
                           json_pack("{so so so s{sI sI}}", "holds",
                                     json_array_size(audit.depends_on) > 0 ? json_false()
                                     : open                                ? json_null()
                                                                           : json_true(),
                                     "depends_on", audit.depends_on, "unresolved", audit.unresolved,
                                     "cost", "budget", (json_int_t)budget, "spent",
                                     (json_int_t)((double)study->steps / audit.game_steps)));
    json_object_update_new(findings, parts);
    return findings;
}
