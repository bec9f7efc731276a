/* Settings are tried in order of their steps, so nothing assumes that more of a lever does more.
 * Among settings of equal steps, games go to those that might yet be in the band. A setting is
 * accepted only on dice that played no part in choosing it. */
#include "experiments/study/balance.h"

#include <math.h>

#include "experiments/study/candidate.h"
#include "experiments/study/findings.h"
#include "sim/doc/text.h"

enum {
    MOST_LISTED = 120, /* settings of equal steps that are all tried */
    MOST_GUESSED = 40, /* and how many are picked when there are more */
    PARENTS = 3,       /* the best settings of one step fewer, from which they are picked */
    LEAST_CONTENDERS = 3,
    LEVEL_COST = 5,  /* what the settings of equal steps may cost, in confirmations */
    MOST_CHECKS = 4, /* confirmations among them */
    MOST_RESTARTS = 3,
};

typedef struct Search {
    Study *study;
    Candidates all;
    int searched; /* the levers that it may move: the first so many */
    double *pull; /* [2 * lever + (upward)]: summed changes of tilt from a step outward */
    int *pulls;
    bool exhaustive;
    bool may_restart, restart; /* tactics that the screening left out turned out to matter */
} Search;

/* Settings of equal steps. */
typedef struct Rank {
    Entrant *entrants;
    int count, room;
} Rank;

static Candidate *candidate_of(const Rank *rank, int i) { return rank->entrants[i].subject; }

static void rank_add(Rank *rank, Candidate *candidate, double merit) {
    for (int i = 0; i < rank->count; i++) {
        if (candidate_of(rank, i) == candidate) return;
    }
    rank->entrants[rank->count++] = (Entrant){.subject = candidate, .merit = merit};
}

static double aim(const Study *study) {
    return reading_tilt(
        (Reading){.score = (study->fairness.band.low + study->fairness.band.high) / 2});
}

/* Highest in the middle of the band. A stalemate is no fix, however even. */
static double merit_of(const Study *study, Reading reading) {
    const double stalemate_weight = 8;
    if (reading.error || reading.aborted > 0) return -INFINITY;
    return -fabs(reading_tilt(reading) - aim(study)) -
           stalemate_weight * fmax(reading.draw_rate - study->fairness.max_draws, 0);
}

static void rank_sort(const Study *study, Rank *rank) {
    for (int i = 0; i < rank->count; i++) {
        rank->entrants[i].merit = merit_of(study, candidate_of(rank, i)->reading);
    }
    entrants_sort(rank->entrants, rank->count);
}

/* How many settings have exactly `steps`. */
static double settings_count(const Search *search, int steps) {
    double *ways = ARENA_NEW(search->study->arena, double, steps + 1);
    ways[0] = 1;
    for (const Lever *lever = search->all.levers.at;
         lever < search->all.levers.at + search->searched; lever++) {
        for (int total = steps; total > 0; total--) {
            for (int pick = 0; pick < lever->count; pick++) {
                int cost = lever_steps(lever, pick);
                if (cost > 0 && cost <= total) ways[total] += ways[total - cost];
            }
        }
    }
    return ways[steps];
}

static int lever_reach(const Lever *lever) {
    return int_max(lever_steps(lever, 0), lever_steps(lever, lever->count - 1));
}

static int reach_from(const Search *search, int first) {
    int reach = 0;
    for (int i = first; i < search->searched; i++) reach += lever_reach(&search->all.levers.at[i]);
    return reach;
}

static void list_all(Search *search, Rank *rank, int *picks, int first, int steps) {
    if (steps == 0) rank_add(rank, candidate_at(&search->all, picks), 0);
    for (int i = first; steps > 0 && steps <= reach_from(search, i); i++) {
        const Lever *lever = &search->all.levers.at[i];
        for (picks[i] = 0; picks[i] < lever->count; picks[i]++) {
            int cost = lever_steps(lever, picks[i]);
            if (cost > 0 && cost <= steps) list_all(search, rank, picks, i + 1, steps - cost);
        }
        picks[i] = lever->origin;
    }
}

static int pull_slot(const Search *search, int lever, int pick) {
    return 2 * lever + (pick > search->all.levers.at[lever].origin);
}

/* Notes what one more step of each lever did, wherever a setting has a parent in `before`. */
static void learn(Search *search, const Rank *before, const Rank *rank) {
    for (int i = 0; i < rank->count; i++) {
        const Candidate *child = candidate_of(rank, i);
        for (int p = 0; p < before->count && !child->reading.error; p++) {
            const Candidate *parent = candidate_of(before, p);
            int changed = 0;
            int lever = 0;
            for (int l = 0; l < search->searched; l++) {
                if (child->picks[l] == parent->picks[l]) continue;
                changed++;
                lever = l;
            }
            if (changed != 1 || parent->reading.error) continue;
            int slot = pull_slot(search, lever, child->picks[lever]);
            search->pull[slot] += reading_tilt(child->reading) - reading_tilt(parent->reading);
            search->pulls[slot]++;
        }
    }
}

/* Where there are too many to try: one more step from the best so far, as far as the levers' record
 * promises, and every lever on its own. */
static void list_likely(Search *search, Rank *rank, const Rank *before, int steps) {
    const double benefit_of_doubt = 0.5;
    for (int p = 0; p < before->count && p < PARENTS; p++) {
        const Candidate *parent = candidate_of(before, p);
        for (int l = 0; l < search->searched && !parent->reading.error; l++) {
            const Lever *lever = &search->all.levers.at[l];
            for (int pick = 0; pick < lever->count; pick++) {
                bool onward = (pick > lever->origin) == (parent->picks[l] > lever->origin) ||
                              parent->picks[l] == lever->origin;
                if (!onward ||
                    lever_steps(lever, pick) != lever_steps(lever, parent->picks[l]) + 1) {
                    continue;
                }
                int slot = pull_slot(search, l, pick);
                double tilt = reading_tilt(parent->reading) +
                              search->pull[slot] / int_max(search->pulls[slot], 1);
                rank_add(rank, candidate_moved(&search->all, parent, l, pick),
                         benefit_of_doubt / sqrt(search->pulls[slot] + 1) -
                             fabs(tilt - aim(search->study)));
            }
        }
    }
    entrants_sort(rank->entrants, rank->count);
    rank->count = int_min(rank->count, MOST_GUESSED);
    for (int l = 0; l < search->searched; l++) {
        const Lever *lever = &search->all.levers.at[l];
        for (int pick = 0; pick < lever->count; pick++) {
            if (lever_steps(lever, pick) != steps) continue;
            rank_add(rank, candidate_moved(&search->all, search->all.first, l, pick), 0);
        }
    }
}

static Rank rank_list(Search *search, const Rank *before, int steps) {
    Arena *arena = search->study->arena;
    Levers levers = search->all.levers;
    Rank rank = {.room = MOST_LISTED};
    for (int i = 0; i < search->searched; i++) {
        rank.room += (PARENTS + 1) * (levers.at[i].ordered ? 2 : levers.at[i].count);
    }
    rank.entrants = ARENA_NEW(arena, Entrant, rank.room);
    if (steps == 1 || settings_count(search, steps) <= MOST_LISTED) {
        int *picks = ARENA_NEW(arena, int, levers.count);
        for (int i = 0; i < levers.count; i++) picks[i] = levers.at[i].origin;
        list_all(search, &rank, picks, 0, steps);
    } else {
        search->exhaustive = false;
        list_likely(search, &rank, before, steps);
    }
    return rank;
}

/* The scores that a confirmation has a fair chance of showing to be in the band. */
static Interval provable(const Study *study) {
    Interval band = study->fairness.band;
    double margin = fmin(1 / sqrt((double)study->games), (band.high - band.low) / 4);
    return (Interval){band.low + margin, band.high - margin};
}

/* Looked at again and again, so a setting is given more than its interval's benefit of doubt. */
static bool might_do(const Study *study, const Candidate *candidate) {
    const double leeway = 1.3;
    Reading reading = candidate->reading;
    if (candidate->checked || reading.error || reading.aborted > 0) return false;
    double low = reading.score - leeway * (reading.score - reading.interval.low);
    double high = reading.score + leeway * (reading.interval.high - reading.score);
    double fewest_draws = reading.draw_rate - leeway / sqrt((double)candidate_games(candidate));
    return high >= provable(study).low && low <= provable(study).high &&
           fewest_draws <= study->fairness.max_draws;
}

static bool looks_right(const Study *study, Reading reading) {
    return reading.score >= provable(study).low && reading.score <= provable(study).high &&
           reading.draw_rate <= study->fairness.max_draws;
}

static bool confirm(Search *search, Candidate *candidate) {
    bool grew = false;
    candidate->reading = candidate_measure(
        &search->all, candidate, study_fresh_stream(search->study), search->study->games, &grew);
    candidate->checked = true;
    bool balanced = candidate->reading.verdict == VERDICT_BALANCED;
    search->restart = !balanced && grew && search->may_restart;
    return balanced;
}

/* The settings that are still in the running, the nearest to the middle first. */
static Rank contenders(const Search *search, Rank *rank) {
    rank_sort(search->study, rank);
    Rank left = {.entrants = ARENA_NEW(search->study->arena, Entrant, rank->count)};
    for (int i = 0; i < rank->count; i++) {
        if (might_do(search->study, candidate_of(rank, i))) {
            left.entrants[left.count++] = rank->entrants[i];
        }
    }
    return left;
}

/* The confirmed setting of a rank, or NULL. */
static Candidate *rank_settle(Search *search, Rank *rank) {
    Study *study = search->study;
    const int64_t first_games = (int64_t)fmin((double)study_share(study, 1.0 / 32, 16), 48);
    const int64_t enough_games = study_share(study, 1.0 / 16, 2 * first_games);
    const int64_t most_games = study_share(study, 0.5, enough_games);
    const Roster *shortlist = search->all.shortlist;
    candidates_play(&search->all, rank->entrants, rank->count, first_games);

    int64_t left = LEVEL_COST * study->games * shortlist->count[0] * shortlist->count[1];
    for (int width = rank->count, checks = 0; !study->stopped && !search->restart;) {
        Rank open = contenders(search, rank);
        Rank stage = {.entrants = open.entrants};
        Candidate *pick = NULL;
        width = int_max(width / 2, LEAST_CONTENDERS);
        for (int i = 0; i < open.count && !pick; i++) {
            Candidate *candidate = candidate_of(&open, i);
            int64_t games = candidate_games(candidate);
            bool known = left <= 0 || games >= most_games ||
                         (games >= enough_games && candidate->reading.verdict == VERDICT_BALANCED);
            if (known && stage.count == 0 && looks_right(study, candidate->reading))
                pick = candidate;
            if (left > 0 && games < most_games && stage.count < width) {
                stage.entrants[stage.count++] = open.entrants[i];
            }
        }
        if (pick && checks++ < MOST_CHECKS) {
            if (confirm(search, pick)) return pick;
        } else if (!pick && stage.count > 0) {
            int64_t before = study->played;
            candidates_play(&search->all, stage.entrants, stage.count, 0);
            left -= study->played - before;
        } else {
            search->exhaustive &= open.count == 0;
            break;
        }
    }
    return NULL;
}

static Candidate *search_ranks(Search *search, int max_steps) {
    Arena *arena = search->study->arena;
    search->pull = ARENA_NEW(arena, double, 2 * search->searched);
    search->pulls = ARENA_NEW(arena, int, 2 * search->searched);
    search->exhaustive = true;
    search->restart = false;
    Rank before = {.entrants = &(Entrant){.subject = search->all.first}, .count = 1};
    for (int steps = 1; steps <= max_steps && !search->study->stopped && !search->restart;
         steps++) {
        Rank rank = rank_list(search, &before, steps);
        Candidate *pick = rank_settle(search, &rank);
        if (pick) return pick;
        learn(search, &before, &rank);
        rank_sort(search->study, &rank);
        before = rank;
    }
    return NULL;
}

static Candidate *search_run(Search *search, int max_steps) {
    for (int restarts = 0;; restarts++) {
        search->may_restart = restarts < MOST_RESTARTS;
        Candidate *pick = search_ranks(search, max_steps);
        if (pick || !search->restart) return pick;
        for (Candidate *stale = search->all.first; stale; stale = stale->next) {
            stale->matrix = (Matrix){0};
        }
    }
}

/* The best of many is flattered by its luck, so it is measured again. */
static Candidate *find_nearest(Search *search) {
    Candidate *nearest = search->all.first;
    double best = -INFINITY;
    for (Candidate *candidate = nearest; candidate; candidate = candidate->next) {
        if (candidate->reading.games == 0) continue;
        Interval interval = candidate->reading.interval;
        double merit = merit_of(search->study, candidate->reading) - (interval.high - interval.low);
        if (merit > best) nearest = candidate;
        best = fmax(best, merit);
    }
    if (!nearest->checked) confirm(search, nearest);
    return nearest;
}

static json_t *levers_json(const Search *search) {
    json_t *list = json_array();
    for (int i = 0; i < search->searched; i++) {
        const Lever *lever = &search->all.levers.at[i];
        for (int p = 0; p < lever->paths.count; p++) {
            json_t *values = json_array();
            for (int v = 0; v < lever->count; v++) {
                if (lever->values[v]) json_array_append_new(values, value_json(lever->values[v]));
            }
            json_array_append_new(
                list, json_pack("{so so so}", "path", json_text(lever->paths.at[p]), "from",
                                value_json(lever->values[lever->origin]), "values", values));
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

json_t *balance_run(Study *study, const BalanceRequest *request, Texts *fix) {
    Search search = {.study = study, .exhaustive = true};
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
    max_steps = int_min(max_steps, reach_from(&search, 0));

    Candidate *base = candidate_at(all, NULL);
    bool grew = false;
    base->reading = candidate_measure(all, base, 0, study->games, &grew);
    base->checked = true;
    Candidate *pick =
        base->reading.verdict == VERDICT_BALANCED ? base : search_run(&search, max_steps);
    if (!pick) {
        pick = find_nearest(&search);
        search.exhaustive = false;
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
