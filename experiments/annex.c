#include <stdlib.h>

#include "analysis/json.h"
#include "analysis/memory.h"
#include "experiments/describe.h"
#include "experiments/record.h"

enum {
    FAULTS_KEPT = 5,
    WINS_WEIGHED = 1000, /* a side's typical win is chosen among its first so many */
    REASONS = END_RULE + MAX_VICTORY_RULES,
};

/* What makes one win like another. */
static const Column traits[] = {COLUMN_TURNS, COLUMN_UNITS_LOST, COLUMN_UNITS_LOST + 1};

typedef struct Win {
    int64_t index;
    int reason;
    int64_t traits[COUNT_OF(traits)];
} Win;

typedef struct Sample {
    Win wins[SIDES][WINS_WEIGHED];
    int win_count[SIDES];
    int64_t aborted[FAULTS_KEPT];
    int aborted_count;
} Sample;

static void note_row(Sample *sample, const int64_t *row) {
    int64_t winner = row[COLUMN_WINNER];
    if (winner == OUTCOME_ABORTED && sample->aborted_count < FAULTS_KEPT) {
        sample->aborted[sample->aborted_count++] = row[COLUMN_INDEX];
    }
    if (winner < 0 || winner >= SIDES || sample->win_count[winner] == WINS_WEIGHED) return;
    Win *win = &sample->wins[winner][sample->win_count[winner]++];
    win->index = row[COLUMN_INDEX];
    win->reason = int_clamp((int)row[COLUMN_END_REASON], 0, REASONS - 1);
    for (int t = 0; t < COUNT_OF(traits); t++) win->traits[t] = row[traits[t]];
}

static void gather(Journal *journal, int variant, bool detailed, Sample *sample) {
    size_t count = 0;
    const Slice *slices = journal_slices(journal, variant, &count);
    for (size_t i = 0; i < count; i++) {
        const Counts *counts = &slices[i].sums.counts;
        bool wanted = counts->aborted && sample->aborted_count < FAULTS_KEPT;
        for (int side = 0; detailed && side < SIDES; side++) {
            wanted |= counts->wins[side] && sample->win_count[side] < WINS_WEIGHED;
        }
        int64_t *rows = wanted ? journal_read_slice(journal, &slices[i]) : NULL;
        for (int64_t game = 0; rows && game < slices[i].games.count; game++) {
            note_row(sample, &rows[game * slices[i].width]);
        }
        free(rows);
    }
}

/* Among the wins of the commonest kind, the one nearest to their mean. */
static int64_t typical(const Win *wins, int count) {
    int64_t of_reason[REASONS] = {0};
    int64_t sums[REASONS][COUNT_OF(traits)] = {{0}};
    int reason = 0;
    for (const Win *win = wins; win < wins + count; win++) {
        if (++of_reason[win->reason] > of_reason[reason]) reason = win->reason;
        for (int t = 0; t < COUNT_OF(traits); t++) sums[win->reason][t] += win->traits[t];
    }
    int64_t best = NONE;
    int64_t least = INT64_MAX;
    for (const Win *win = wins; win < wins + count; win++) {
        int64_t distance = 0;
        for (int t = 0; t < COUNT_OF(traits); t++) {
            distance += llabs(win->traits[t] * of_reason[reason] - sums[reason][t]);
        }
        if (win->reason != reason || distance >= least) continue;
        least = distance;
        best = win->index;
    }
    return best;
}

static json_t *faults(const Match *match, uint64_t seed, const Sample *sample) {
    json_t *list = json_array();
    Play *play = play_new(match->game, match->agents);
    for (int i = 0; i < sample->aborted_count; i++) {
        play_game(play, seed, (uint64_t)sample->aborted[i]);
        json_array_append_new(list, json_pack("{sI so}", "game", (json_int_t)sample->aborted[i],
                                              "cause", json_text(play->tally.fault)));
    }
    play_free(play);
    return list;
}

/* Recording a game costs as much as playing a hundred, so an idle thread may take one. */
static json_t *put_showcases(Journal *journal, int variant, const Match *match, uint64_t seed,
                             const Sample *sample) {
    json_t *games = json_array();
    for (int side = 0; side < SIDES; side++) {
        int64_t index = typical(sample->wins[side], sample->win_count[side]);
        json_array_append_new(games, index == NONE ? json_null() : json_integer(index));
        if (index == NONE) continue;
#pragma omp task
        journal_put_json(journal, variant_showcase(variant, side).text,
                         record_game(match->game, match->agents, seed, (uint64_t)index, NULL));
    }
#pragma omp taskwait
    return games;
}

static void put_annex(Journal *journal, int variant, BoardCache *cache, bool detailed,
                      const Sample *sample) {
    json_t *description = journal_description(journal, variant);
    char *scenario = journal_text(journal, variant_item(variant, "scenario").text);
    Failure changed = {0};
    Match *match = scenario ? match_revive(description, scenario, cache, "", &changed) : NULL;
    if (match) {
        uint64_t seed = (uint64_t)json_int_at(description, "seed");
        json_t *showcases = detailed ? put_showcases(journal, variant, match, seed, sample) : NULL;
        journal_put_json(
            journal, variant_item(variant, "notes").text,
            json_pack("{so? so}", "showcases", showcases, "faults", faults(match, seed, sample)));
    }
    match_free(match);
    free(scenario);
    json_decref(description);
}

void annex_variant(Journal *journal, int variant, BoardCache *cache) {
    bool detailed = journal_holds(journal, variant_item(variant, "scene").text);
    Sample *sample = MEMORY_NEW(Sample, 1);
    gather(journal, variant, detailed, sample);
    if (sample->aborted_count || sample->win_count[0] || sample->win_count[1]) {
        put_annex(journal, variant, cache, detailed, sample);
    }
    free(sample);
}
