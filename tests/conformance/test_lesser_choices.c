/* Secrets must not show in the lesser choices that a rule puts to a side in the middle of an
 * action, such as a target after a move. */
#include <stdio.h>

#include "subject.h"

enum { MOST_CHOICES = 16 };

/* The choices made in carrying out one option, up to the first that is the enemy's. */
typedef struct Record {
    LogSink sink;
    int side, count;
    bool closed;
    struct {
        uint64_t view, options;
        Decision decision;
    } choices[MOST_CHOICES];
} Record;

static uint64_t hash_point(uint64_t hash, Point at) {
    return hash_mix(hash_mix(hash, (uint32_t)at.x), (uint32_t)at.y);
}

/* All that the side can see of the units, and how far its dice have got. */
static uint64_t view_of(const Play *play, int side) {
    uint64_t hash = play->dice.seeded ? hash_mix(play->dice.rng.s[0], play->dice.fraction) : 0;
    for (int u = 0; u < play->game->unit_count; u++) {
        const Unit *unit = &play->units[u];
        if (unit->side != side && !unit->known) continue;
        hash = hash_point(hash_mix(hash, (uint64_t)u << 32 | (uint64_t)unit->strength << 16 |
                                             unit->status << 1 | unit->known),
                          unit->at);
        hash = hash_mix(hash, (uint64_t)unit->facing << 8 | unit->vigour);
    }
    return hash;
}

static uint64_t hash_options(const Options *options) {
    uint64_t hash = 0;
    for (const Option *option = options->at; option < options->at + options->count; option++) {
        hash = hash_point(
            hash_mix(hash_mix(hash, (uint64_t)option->kind), (uint64_t)option->target), option->to);
        for (int f = 0; f < FEATURE_COUNT; f++) hash = hash_mix(hash, (uint32_t)option->feature[f]);
    }
    return hash;
}

static void note_choice(LogSink *sink, const Play *play, const Decision *decision,
                        const Options *options, int pick) {
    Record *record = (Record *)sink;
    (void)pick;
    record->closed |= decision->side != record->side || record->count == MOST_CHOICES;
    if (record->closed) return;
    record->choices[record->count].view = view_of(play, record->side);
    record->choices[record->count].options = hash_options(options);
    record->choices[record->count++].decision = *decision;
}

static Record apply_recording(Play *play, const Decision *decision, const Options *options,
                              int pick) {
    Record record = {.sink = {fixture_ignore_entry, note_choice}, .side = decision->side};
    play_listen(play, &record.sink);
    play_apply(play, decision, options, pick);
    play_listen(play, NULL);
    return record;
}

/* A copy of the play with the same dice to come, but other secrets. */
static void scramble(Play *other, const Play *play, int side, Rng rng) {
    play_copy(other, play);
    play_sample(other, side, &rng);
    other->state->dice_key = play->state->dice_key;
    other->dice = play->dice;
}

TEST(sound_secrets_change_no_lesser_choice_until_they_are_seen) {
    Play *play = subject_play("scripted", "scripted");
    Play *other = subject_play("scripted", "scripted");
    int compared = 0;
    int leaks = 0;
    for (int index = 0; index < int_max(200 / play->game->unit_count, 2); index++) {
        Decision decision;
        Options options;
        for (play_start(play, 6, (uint64_t)index); play_advance(play, &decision);) {
            Rng whim = play_whim(play, &decision);
            play_options(play, &decision, &whim, &options);
            int pick = agent_rank(play, &decision, &options, &whim);
            scramble(other, play, decision.side, whim);
            Record a = apply_recording(play, &decision, &options, pick);
            Record b = apply_recording(other, &decision, &options, pick);
            for (int i = 0;
                 i < a.count && i < b.count && a.choices[i].view == b.choices[i].view &&
                 memcmp(&a.choices[i].decision, &b.choices[i].decision, sizeof(Decision)) == 0;
                 i++) {
                compared++;
                if (a.choices[i].options == b.choices[i].options) continue;
                if (leaks++ == 0)
                    printf("\ngame %d, turn %d: the options of a decision of kind %d differ\n",
                           index, play->state->turn, a.choices[i].decision.kind);
                break;
            }
        }
    }
    CHECK_EQ(leaks, 0);
    CHECK(compared > 0);
    play_free(play);
    play_free(other);
}
