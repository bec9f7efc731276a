#include "experiments/study/study.h"

#include <math.h>
#include <string.h>

#include "analysis/memory.h"

enum { LEAST_RACE_GAMES = 8 };

Study study_begin(Arena *arena, Batch *batch, const Match *base, Setup setup) {
    const BatchOptions *options = batch_options(batch);
    setup.document = &base->document;
    Study study = {.arena = arena,
                   .batch = batch,
                   .base = base,
                   .game = base->game,
                   .setup = setup,
                   .fairness = match_fairness(base),
                   .games = options->games};
    if (options->precision > 0) {
        double root = stats_z() / 2 / options->precision;
        study.games = (int64_t)ceil(root * root);
    }
    return study;
}

int study_fresh_stream(Study *study) { return ++study->streams; }

int64_t study_share(const Study *study, double share, int64_t least) {
    int64_t games = (int64_t)((double)study->games * share);
    return games > least ? games : least;
}

Texts texts_join(Arena *arena, Texts a, Texts b) {
    const char **all = ARENA_NEW(arena, const char *, a.count + b.count);
    for (int i = 0; i < a.count; i++) all[i] = a.at[i];
    for (int i = 0; i < b.count; i++) all[a.count + i] = b.at[i];
    return (Texts){all, a.count + b.count};
}

Texts texts_with(Arena *arena, Texts texts, const char *more) {
    return texts_join(arena, texts, (Texts){&more, 1});
}

void trials_add(Arena *arena, Trials *trials, Trial *trial) {
    if (trials->count == trials->room) {
        trials->room = 2 * trials->room + 1;
        Trial **wider = ARENA_NEW(arena, Trial *, trials->room);
        for (int i = 0; i < trials->count; i++) wider[i] = trials->at[i];
        trials->at = wider;
    }
    trials->at[trials->count++] = trial;
}

Trial *study_trial(Study *study, Texts sets, const char *const agents[SIDES], int stream) {
    Trial *trial = ARENA_NEW(study->arena, Trial, 1);
    Setup setup = study->setup;
    setup.sets = texts_join(study->arena, setup.sets, sets);
    for (int side = 0; agents && side < SIDES; side++) {
        if (!agents[side]) continue;
        setup.agents = texts_with(
            study->arena, setup.agents,
            arena_printf(study->arena, "%s=%s", study->game->sides[side].name, agents[side]));
    }
    trial->variant = (Variant){.setup = setup, .stream = stream};
    trial->own_sets = (Texts){setup.sets.at + study->setup.sets.count, sets.count};
    trial->number = NONE;
    return trial;
}

static Job trial_job(Study *study, Trial *trial) {
    if (trial->number == NONE) trial->number = batch_add(study->batch, &trial->variant);
    int64_t played = counts_games(&trial->counts);
    Halves *results = ARENA_NEW(study->arena, Halves, trial->wanted);
    if (played > 0) memcpy(results, trial->results, (size_t)played);
    trial->results = results;
    return (Job){.variant = trial->number,
                 .first = played,
                 .count = trial->wanted - played,
                 .winners = results + played};
}

static void trial_take(Study *study, Trial *trial, const Job *job) {
    const char *error = batch_error(study->batch, trial->number);
    if (error) {
        trial->error = arena_text(study->arena, error);
        return;
    }
    for (int64_t i = 0; i < job->count; i++) {
        job->winners[i] = halves_of(job->winners[i], study->fairness.side);
    }
    counts_add(&trial->counts, &job->counts);
    for (int side = 0; side < SIDES; side++) trial->lost[side] += (double)job->lost[side];
    trial->steps += job->steps;
    study->steps += job->steps;
    study->played += job->count;
    study->aborted += job->counts.aborted;
}

void study_play(Study *study, Trial *const *trials, int count) {
    if (study->stopped) return;
    Job *jobs = MEMORY_NEW(Job, count);
    Trial **owners = MEMORY_NEW(Trial *, count);
    int due = 0;
    for (int i = 0; i < count; i++) {
        if (trials[i]->error || trials[i]->wanted <= counts_games(&trials[i]->counts)) continue;
        owners[due] = trials[i];
        jobs[due++] = trial_job(study, trials[i]);
    }
    study->stopped = due > 0 && !batch_play(study->batch, jobs, due);
    for (int i = 0; i < due && !study->stopped; i++) trial_take(study, owners[i], &jobs[i]);
    free(jobs);
    free(owners);
}

void study_play_each(Study *study, Trial *const *trials, int count, int64_t games) {
    for (int i = 0; i < count; i++) {
        if (trials[i]->wanted < games) trials[i]->wanted = games;
    }
    study_play(study, trials, count);
}

Estimate trial_difference(const Study *study, const Trial *a, const Trial *b, int side,
                          int family) {
    int64_t in_a = counts_games(&a->counts);
    int64_t in_b = counts_games(&b->counts);
    bool own = side == study->fairness.side;
    Pairs pairs =
        pairs_count((own ? a : b)->results, (own ? b : a)->results, in_a < in_b ? in_a : in_b);
    return pairs_estimate(&pairs, family);
}

static double lost_share(const Study *study, const Trial *trial, int side) {
    int units = side_unit_count(study->game, &study->game->sides[side]);
    double fielded = (double)counts_games(&trial->counts) * units;
    return fielded > 0 ? fmin(trial->lost[side] / fielded, 1) : 0;
}

Reading trial_read(const Study *study, const Trial *trial) {
    const Counts *counts = &trial->counts;
    int side = study->fairness.side;
    Interval interval = stats_score_interval(counts, side);
    bool scoreless = counts->aborted > 0 && counts_finished(counts) == 0;
    return (Reading){
        .error = scoreless ? "every game aborted" : trial->error,
        .games = counts_games(counts),
        .draws = counts->draws,
        .aborted = counts->aborted,
        .score = counts_score(counts, side),
        .interval = interval,
        .verdict = stats_verdict(counts, interval, &study->fairness),
        .draw_rate = (double)counts->draws / fmax((double)counts_finished(counts), 1),
        .lean = lost_share(study, trial, side_other(side)) - lost_share(study, trial, side),
    };
}

Estimate reading_difference(Reading a, Reading b) {
    double gap = b.score - a.score;
    return (Estimate){
        .value = gap,
        .interval = {gap - hypot(b.score - b.interval.low, a.interval.high - a.score),
                     gap + hypot(b.interval.high - b.score, a.score - a.interval.low)}};
}

static int by_merit(const void *a, const void *b) {
    const Entrant *left = a;
    const Entrant *right = b;
    if (left->merit != right->merit) return left->merit > right->merit ? -1 : 1;
    return left->position - right->position;
}

void entrants_sort(Entrant *entrants, int count) {
    for (int i = 0; i < count; i++) entrants[i].position = i;
    if (count > 1) qsort(entrants, (size_t)count, sizeof *entrants, by_merit);
}

void study_race(Study *study, Race *race) {
    int rounds = 1;
    for (int alive = race->count; alive > 2 * race->keep; alive = (alive + 1) / 2) rounds++;
    int64_t games = 0;
    for (int round = 0, alive = race->count; round < rounds; round++, alive = (alive + 1) / 2) {
        Trials stage = {0};
        if (race->reference) trials_add(study->arena, &stage, race->reference);
        for (int i = 0; i < alive; i++) {
            const Trials *own = &race->entrants[i].trials;
            for (int t = 0; t < own->count; t++) trials_add(study->arena, &stage, own->at[t]);
        }
        games += race->budget / rounds / int_max(stage.count, 1);
        if (games < LEAST_RACE_GAMES) games = LEAST_RACE_GAMES;
        study_play_each(study, stage.at, stage.count, games);
        for (int i = 0; i < alive; i++) {
            race->entrants[i].merit = race->merit(race, &race->entrants[i]);
        }
        entrants_sort(race->entrants, alive);
    }
}
