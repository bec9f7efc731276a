/* Settings are tried in order of their steps, so nothing assumes that more of a lever does more.
 * Among settings of equal steps, games go to those that might yet be in the band. A setting is
 * accepted only on dice that played no part in choosing it. */
#include "experiments/study/fix.h"

#include <math.h>

enum {
    MOST_LISTED = 120, /* settings of equal steps that are all tried */
    MOST_GUESSED = 20, /* and how many are picked when there are more */
    PARENTS = 3,       /* the best settings of one step fewer, from which they are picked */
    MOST_ALONE = 8,    /* usual levers that are also tried on their own */
    PROBE_STEPS = 4,
    LEAST_FIRST_GAMES = 16,
    MOST_FIRST_GAMES = 48,
    LEAST_CONTENDERS = 3,
    LEVEL_COST = 5,  /* what the settings of equal steps may cost, in confirmations */
    MOST_CHECKS = 4, /* confirmations among them */
    MOST_RESTARTS = 3,
    NEAREST_FEW = 16,
};

/* Sums for the slope of the tilt along one lever, one way. */
typedef struct Pull {
    double moment, weight;
} Pull;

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

/* The steps to a position, or 0 if the search has no use for it. It tries all that the user named.
 */
static int cost_of(const Search *search, const Lever *lever, int pick) {
    bool useless = !search->named && lever_weakens(lever, lever->origin, pick, search->underdog);
    return useless ? 0 : lever_steps(lever, pick);
}

/* How many settings have exactly `steps`. */
static double settings_count(const Search *search, int steps) {
    double *ways = ARENA_NEW(search->study->arena, double, steps + 1);
    ways[0] = 1;
    for (const Lever *lever = search->all.levers.at;
         lever < search->all.levers.at + search->searched; lever++) {
        for (int total = steps; total > 0; total--) {
            for (int pick = 0; pick < lever->count; pick++) {
                int cost = cost_of(search, lever, pick);
                if (cost > 0 && cost <= total) ways[total] += ways[total - cost];
            }
        }
    }
    return ways[steps];
}

static int lever_reach(const Lever *lever) {
    return int_max(lever_steps(lever, 0), lever_steps(lever, lever->count - 1));
}

int fix_reach(const Search *search, int first) {
    int reach = 0;
    for (int i = first; i < search->searched; i++) reach += lever_reach(&search->all.levers.at[i]);
    return reach;
}

static void list_all(Search *search, Rank *rank, int *picks, int first, int steps) {
    if (steps == 0) rank_add(rank, candidate_at(&search->all, picks), 0);
    for (int i = first; steps > 0 && steps <= fix_reach(search, i); i++) {
        const Lever *lever = &search->all.levers.at[i];
        for (picks[i] = 0; picks[i] < lever->count; picks[i]++) {
            int cost = cost_of(search, lever, picks[i]);
            if (cost > 0 && cost <= steps) list_all(search, rank, picks, i + 1, steps - cost);
        }
        picks[i] = lever->origin;
    }
}

static Pull *pull_of(const Search *search, int lever, int pick) {
    return &search->pulls[2 * lever + (pick > search->all.levers.at[lever].origin)];
}

/* Notes what each lever did for each step, wherever a setting differs from one in `before` by that
 * lever alone: a least-squares slope, weighted by games. */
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
            Pull *pull = pull_of(search, lever, child->picks[lever]);
            double steps = child->steps - parent->steps;
            double games = fmin((double)child->reading.games, (double)parent->reading.games);
            pull->moment +=
                games * steps * (reading_tilt(child->reading) - reading_tilt(parent->reading));
            pull->weight += games * steps * steps;
        }
    }
}

/* The merit to be hoped for from moving one lever of a setting. */
static double promise(const Search *search, const Candidate *parent, int l, int pick) {
    const double prior_games = 50; /* of a lever that did nothing */
    const Lever *lever = &search->all.levers.at[l];
    const Pull *pull = pull_of(search, l, pick);
    double steps = lever_steps(lever, pick) - lever_steps(lever, parent->picks[l]);
    double weight = pull->weight + prior_games;
    double tilt = reading_tilt(parent->reading) + steps * pull->moment / weight;
    return steps / sqrt(weight) - fabs(tilt - aim(search->study));
}

/* Where there are too many to try: one more step from the best so far, and levers on their own, as
 * far as their record promises. A lever that the user named is always tried on its own. */
static void list_likely(Search *search, Rank *rank, const Rank *before, int steps) {
    Rank alone = {.entrants = ARENA_NEW(search->study->arena, Entrant, rank->room)};
    for (int l = 0; l < search->searched; l++) {
        const Lever *lever = &search->all.levers.at[l];
        for (int pick = 0; pick < lever->count; pick++) {
            if (cost_of(search, lever, pick) == 0) continue;
            if (lever_steps(lever, pick) == steps) {
                rank_add(&alone, candidate_moved(&search->all, search->all.first, l, pick),
                         promise(search, search->all.first, l, pick));
            }
            for (int p = 0; p < before->count && p < PARENTS; p++) {
                const Candidate *parent = candidate_of(before, p);
                int now = parent->picks[l];
                bool onward =
                    now == lever->origin || (pick > lever->origin) == (now > lever->origin);
                if (parent->reading.error || !onward ||
                    lever_steps(lever, pick) != lever_steps(lever, now) + 1)
                    continue;
                rank_add(rank, candidate_moved(&search->all, parent, l, pick),
                         promise(search, parent, l, pick));
            }
        }
    }
    entrants_sort(rank->entrants, rank->count);
    entrants_sort(alone.entrants, alone.count);
    rank->count = int_min(rank->count, MOST_GUESSED);
    for (int i = 0; i < alone.count && (search->named || i < MOST_ALONE); i++)
        rank_add(rank, candidate_of(&alone, i), 0);
}

static int64_t first_games(const Study *study) {
    return (int64_t)fmin((double)study_share(study, 1.0 / 64, LEAST_FIRST_GAMES), MOST_FIRST_GAMES);
}

/* One step of one unit among many is lost in the noise, and several are not: so each lever is
 * pushed well out both ways, and those that go furthest toward the band are measured better. */
static void probe(Search *search) {
    Candidate *base = search->all.first;
    Rank rank = {.entrants = ARENA_NEW(search->study->arena, Entrant, 2 * search->searched)};
    for (int l = 0; l < search->searched; l++) {
        const Lever *lever = &search->all.levers.at[l];
        for (int way = -1; lever->ordered && way <= 1; way += 2) {
            int pick = int_clamp(lever->origin + way * PROBE_STEPS, 0, lever->count - 1);
            if (cost_of(search, lever, pick) > 0)
                rank_add(&rank, candidate_moved(&search->all, base, l, pick), 0);
        }
    }
    double start = reading_tilt(base->reading);
    int64_t games = first_games(search->study);
    for (int alive = rank.count; alive >= PARENTS && games <= search->study->games;
         alive /= 3, games *= 2) {
        candidates_play(&search->all, rank.entrants, alive, games);
        for (int i = 0; i < alive; i++) {
            const Candidate *pushed = candidate_of(&rank, i);
            double gain = (reading_tilt(pushed->reading) - start) / sqrt(pushed->steps);
            rank.entrants[i].merit = pushed->reading.error        ? -INFINITY
                                     : start < aim(search->study) ? gain
                                                                  : -gain;
        }
        entrants_sort(rank.entrants, alive);
    }
    learn(search, &(Rank){.entrants = &(Entrant){.subject = base}, .count = 1}, &rank);
}

/* Makes surer of the best settings of a rank before building on them. */
static void refine(Search *search, Rank *rank) {
    int64_t games = first_games(search->study);
    for (int alive = 4 * PARENTS; alive >= PARENTS; alive /= 2) {
        rank_sort(search->study, rank);
        games *= 2;
        candidates_play(&search->all, rank->entrants, int_min(alive, rank->count), games);
    }
    rank_sort(search->study, rank);
}

static Rank rank_list(Search *search, Rank *before, int steps) {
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
        if (!search->guessing) probe(search);
        search->guessing = true;
        search->exhaustive = false;
        refine(search, before);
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

    const int64_t enough_games = study_share(study, 1.0 / 16, 2 * first_games(study));
    const int64_t most_games = study_share(study, 0.5, enough_games);
    const Roster *shortlist = search->all.shortlist;
    candidates_play(&search->all, rank->entrants, rank->count, first_games(study));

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

/* A setting that was built on guesses may carry steps that do nothing. */
static Candidate *pruned(Search *search, Candidate *pick) {
    Rank rank = {.entrants = ARENA_NEW(search->study->arena, Entrant, search->searched)};
    for (int l = 0; l < search->searched; l++) {
        const Lever *lever = &search->all.levers.at[l];
        int now = pick->picks[l];
        if (now == lever->origin) continue;
        int back = !lever->ordered ? lever->origin : now > lever->origin ? now - 1 : now + 1;
        rank_add(&rank, candidate_moved(&search->all, pick, l, back), 0);
    }
    Candidate *smaller = rank_settle(search, &rank);
    return smaller ? pruned(search, smaller) : pick;
}

static Candidate *search_ranks(Search *search, int max_steps) {
    Arena *arena = search->study->arena;
    search->pulls = ARENA_NEW(arena, Pull, 2 * search->searched);
    search->guessing = false;
    search->exhaustive = true;
    search->restart = false;
    Rank before = {.entrants = &(Entrant){.subject = search->all.first}, .count = 1};
    for (int steps = 1; steps <= max_steps && !search->study->stopped && !search->restart;
         steps++) {
        Rank rank = rank_list(search, &before, steps);
        Candidate *pick = rank_settle(search, &rank);
        if (pick) return search->guessing ? pruned(search, pick) : pick;
        learn(search, &before, &rank);
        before = rank;
    }
    return NULL;
}

Candidate *fix_find(Search *search, int max_steps) {
    for (int restarts = 0;; restarts++) {
        search->may_restart = restarts < MOST_RESTARTS;
        Candidate *pick = search_ranks(search, max_steps);
        if (pick || !search->restart) return pick;
        for (Candidate *stale = search->all.first; stale; stale = stale->next) {
            stale->matrix = (Matrix){0};
        }
    }
}

Candidate *fix_nearest(Search *search) {
    Study *study = search->study;
    Rank rank = {.entrants = ARENA_NEW(study->arena, Entrant, search->all.count)};
    for (Candidate *tried = search->all.first; tried; tried = tried->next) {
        if (tried->reading.games > 0) rank.entrants[rank.count++].subject = tried;
    }
    if (rank.count == 0) return search->all.first;
    rank_sort(study, &rank);
    for (int alive = NEAREST_FEW; alive > 1; alive /= 2) {
        rank.count = int_min(rank.count, alive);
        candidates_play(&search->all, rank.entrants, rank.count,
                        study_share(study, 1.0 / alive, 1));
        rank_sort(study, &rank);
    }
    Candidate *nearest = candidate_of(&rank, 0);
    if (!nearest->checked) confirm(search, nearest);
    return nearest;
}
