#include "experiments/study/balance.h"

#include "experiments/study/findings.h"
#include "experiments/study/fix.h"
#include "sim/doc/text.h"

static json_t *levers_json(const Search *search) {
    json_t *list = json_array();
    for (int i = 0; i < search->searched; i++) {
        const Lever *lever = &search->all.levers.at[i];
        for (int p = 0; p < lever->paths.count; p++) {
            json_t *values = json_array();
            for (int v = 0; v < lever->count; v++) {
                if (lever->values[v]) json_array_append_new(values, json_scalar(lever->values[v]));
            }
            json_array_append_new(
                list, json_pack("{so so so}", "path", json_text(lever->paths.at[p]), "from",
                                json_scalar(lever->values[lever->origin]), "values", values));
        }
    }
    return list;
}

static json_t *tried_json(const Candidates *all) {
    json_t *list = json_array();
    for (const Candidate *candidate = all->first; candidate; candidate = candidate->next) {
        if (candidate->reading.games == 0 && !candidate->reading.error) continue;
        json_t *entry = candidate_json(all, all->first, candidate, candidate->reading);
        json_object_set_new(entry, "fresh", json_boolean(candidate->checked));
        json_array_append_new(list, entry);
    }
    return list;
}

/* Whether only the dice stand in the way of a verdict. */
static bool too_close(const Study *study, Reading reading) {
    return reading.verdict == VERDICT_UNDECIDED && reading.aborted == 0 &&
           reading.draw_rate <= study->fairness.max_draws;
}

static const char *conclude(const Search *search, const Candidate *pick, bool equilibrium,
                            int max_steps) {
    const Study *study = search->study;
    Arena *arena = study->arena;
    const Candidate *base = search->all.first;
    const char *scores =
        arena_printf(arena, "%s scores%s", study->game->sides[study->fairness.side].name,
                     equilibrium ? ", at the equilibrium of the scripted plans," : "");
    const char *change =
        levers_words(arena, study->game, search->all.levers, base->picks, pick->picks);
    bool found = pick->reading.verdict == VERDICT_BALANCED;
    Text text = {.arena = arena};
    text_printf(&text, "%s %s %s.",
                found && pick == base ? "It is balanced as it stands:" : "As it stands,", scores,
                reading_words(arena, base->reading));
    if (base->reading.draw_rate > study->fairness.max_draws) {
        text_printf(&text, " %.0f%% of games are drawn, which is too many.",
                    100 * base->reading.draw_rate);
    }
    if (too_close(study, base->reading)) {
        text_add(&text,
                 " That is too near the edge of the band to call, so it may need no change.");
    }
    if (!found) {
        text_printf(&text, " No change of up to %d step%s was shown to balance it.", max_steps,
                    max_steps == 1 ? "" : "s");
    }
    if (pick != base) {
        text_printf(&text, " The %s takes %d step%s. %s On fresh dice %s then %s.",
                    !found               ? "nearest"
                    : search->exhaustive ? "smallest fix"
                                         : "smallest fix found",
                    pick->steps, pick->steps == 1 ? "" : "s", change,
                    study->game->sides[study->fairness.side].name,
                    arena_printf(arena, "scores %s", reading_words(arena, pick->reading)));
    }
    if (!found && pick->reading.verdict == VERDICT_UNDECIDED) {
        text_add(&text, pick->reading.aborted > 0
                            ? " Games aborted, so nothing can be called balanced."
                        : pick->reading.draw_rate > study->fairness.max_draws
                            ? " A stalemate is no fix."
                            : " More --games might settle that one.");
    }
    return text_get(&text);
}

/* A scenario that may need no fix gets a longer look before it is given one. */
static void measure_base(Candidates *all, Candidate *base) {
    const int longer = 4;
    Study *study = all->study;
    bool grew = false;
    base->reading = candidate_measure(all, base, 0, study->games, &grew);
    if (too_close(study, base->reading)) {
        base->reading =
            candidate_measure(all, base, study_fresh_stream(study), longer * study->games, &grew);
    }
    base->checked = true;
}

json_t *balance_run(Study *study, const BalanceRequest *request, Texts *fix) {
    Search search = {.study = study, .named = request->factor_count > 0, .exhaustive = true};
    Candidates *all = &search.all;
    *all = (Candidates){
        .study = study,
        .levers = levers_find(study->arena, study->game, request->factors, request->factor_count),
        .roster = request->equilibrium ? roster_full(study) : roster_plain(study),
        .shortlist = ARENA_NEW(study->arena, Roster, 1),
        .stream = study_fresh_stream(study)};
    for (int side = 0; side < SIDES; side++) {
        roster_add(all->shortlist, side, all->roster->tactics[side][0]);
    }
    search.searched = request->factor_count > 0 ? request->factor_count : all->levers.count;
    int max_steps = request->max_steps          ? request->max_steps
                    : request->factor_count > 0 ? INT32_MAX
                                                : USUAL_MAX_STEPS;
    max_steps = int_min(max_steps, fix_reach(&search, 0));

    Candidate *base = candidate_at(all, NULL);
    measure_base(all, base);
    int side = study->fairness.side;
    search.underdog =
        base->reading.draw_rate > study->fairness.max_draws ? NONE
        : base->reading.score < (study->fairness.band.low + study->fairness.band.high) / 2
            ? side
            : side_other(side);
    Candidate *pick =
        base->reading.verdict == VERDICT_BALANCED ? base : fix_find(&search, max_steps);
    if (!pick) {
        pick = fix_nearest(&search);
        search.exhaustive &= pick->reading.verdict != VERDICT_BALANCED;
    }
    bool found = pick->reading.verdict == VERDICT_BALANCED;
    if (found) *fix = levers_sets(study->arena, all->levers, pick->picks);

    json_t *chosen = candidate_json(all, base, pick, pick->reading);
    json_t *parts = json_pack(
        "{ss so so so so so sb si so}", "target", request->equilibrium ? "equilibrium" : "score",
        "conclusion", json_text(conclude(&search, pick, request->equilibrium, max_steps)), "base",
        reading_json(json_object(), base->reading), "best", found ? chosen : json_null(), "nearest",
        found ? json_null() : chosen, "levers", levers_json(&search), "exhaustive",
        search.exhaustive, "max_steps", max_steps, "tried", tried_json(all));
    json_object_set_new(parts, "ladder",
                        request->ladder ? ladder_build(all, found ? pick : base, search.searched)
                                        : json_array());
    json_t *findings = study_json(study);
    json_object_update_new(findings, parts);
    return findings;
}
