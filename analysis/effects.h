/* What each factor of a sweep does to the score, averaged over the others.
 *
 * Variants share their dice, so their errors do not average out as separate samples would. Each
 * variant's games are therefore dealt into blocks by their index: blocks are independent of one
 * another, and the intervals come from the spread between them. */
#pragma once

#include "analysis/paired.h"

enum { BLOCKS = 20 };

/* One variant's finished games; game i belongs to block i % BLOCKS. */
typedef struct Blocks {
    uint32_t games[BLOCKS], halves[BLOCKS];
} Blocks;

void blocks_add(Blocks *blocks, uint64_t index, Halves result);

/* The variants that have one value of a factor, or one range of its values. */
typedef struct Level {
    int variants; /* with a finished game; the rest means nothing if there are none */
    Estimate score;
    double by_block[BLOCKS]; /* NAN where a variant lacks the block */
    double scatter;          /* the variance of `score` that comes of sampling the other factors */
} Level;

typedef struct FactorEffect {
    Estimate range; /* the best level's score less the worst's, allowing for that choice */
    double share;   /* of the variance between the variants' scores */
} FactorEffect;

/* Fills in `levels`, given the level of each variant. `sampled` says that the design does not hold
 * every combination, so that levels differ in the other factors too. */
FactorEffect effect_measure(const Blocks *variants, const int *level_of, int variant_count,
                            bool sampled, Level *levels, int level_count);
