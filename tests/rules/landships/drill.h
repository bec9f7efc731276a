/* A small map on which to try one rule at a time. */
#pragma once

#include "rules/landships/options.h"
#include "tests/support/fixture.h"

#define INFANTRY "type: infantry-3-6-4"
#define GUARDS "type: infantry-4-6-5"
#define MG "type: mg-4-9-5"
/* A line down column 5, and a train on it in 0510 facing north with its engine second of four. */
#define LINE "line: {type: rail, path: [0501, 0530]}"
#define TRAIN                                                                                      \
    "train: {type: armoured-train, cars: 4, engine: 2, protection: 2, at: 0510, facing: 0}, "      \
    "crew: {type: crew, aboard: train}"

/* The text of a scenario of 20 columns by 30 rows in which blue moves first. The arguments are the
 * entries of `terrain` and of each side's `units`. It lasts until the next call. */
const char *drill_text(const char *terrain, const char *blue, const char *red);
/* Opens it with `sets` (or NULL), every unit that is not hidden known, in the first player turn. */
Play *drill(const char *terrain, const char *blue, const char *red, const char *sets);

/* By its printed number, without a leading zero. */
static inline int hex(const Play *play, int number) {
    return hex_numbered(ls_map(play), number / 100, number % 100);
}
/* The printed number of a unit's hex, or 0. */
int where(const Play *play, const char *unit);
static inline Piece *piece(const Play *play, const char *unit) {
    return ls_piece(play, fixture_unit(play, unit));
}
static inline bool lost(const Play *play, const char *unit) {
    return play->units[fixture_unit(play, unit)].status == UNIT_LOST;
}

typedef struct Asked {
    Play *play;
    Decision decision;
    Options options;
} Asked;

/* Plays on, everyone else doing nothing, to the unit's next decision. It returns when that came, as
 * WHEN(turn, phase), or 0 if the game ends first. */
int next_for(Asked *asked, Play *play, const char *unit);
/* The same, letting its decisions pass until one comes in a phase. */
int next_in(Asked *asked, Play *play, const char *unit, Phase phase);
#define WHEN(turn, phase) ((turn)*100 + (phase))
/* The position of an option, at a printed hex or at any (0); NONE if it is not offered. */
int offered(const Asked *asked, Act act, int number);
/* Takes that option, failing the test if it is not offered. */
void take(Asked *asked, Act act, int number);
/* Rolls the fire or assaults declared so far. */
void resolve(Asked *asked);
