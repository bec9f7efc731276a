/* Rollouts by successive halving. Every candidate meets the same sampled states and dice, so that
 * the difference between two is the move's and not the luck's. */
#include "sim/ai/search.h"

#include "sim/core/unit.h"

enum { CANDIDATES = 4, WIN = 10000 };

/* The result, and then the balance of what is left, from `side`'s point of view. */
static int32_t outcome(const Play *play, int side) {
    int64_t left[SIDES] = {0, 0};
    int64_t whole = 1;
    for (int u = 0; u < play->game->unit_count; u++) {
        if (play->units[u].status != UNIT_ABSENT) whole += play->game->units[u].ability.worth;
        left[unit_side(play, u)] += unit_worth(play, u);
    }
    int winner = play->state->winner;
    return (winner == side ? WIN
            : winner >= 0  ? -WIN
                           : 0) +
           (int32_t)((left[side] - left[side_other(side)]) * 4 * WIN / whole);
}

static int32_t roll_out(Play *play, const Decision *decision, const Options *options, int pick,
                        Rng rng) {
    Play *box = play->sandbox;
    play_copy(box, play);
    play_sample(box, decision->side, &rng);
    box->state->whim_key = rng_next(&rng);
    box->tally.steps = 0;
    play_apply(box, decision, options, pick);
    while (play_step(box)) continue;
    play->tally.steps += box->tally.steps;
    return outcome(box, decision->side);
}

int search_choose(Play *play, const Decision *decision, const Options *options, Rng *whim) {
    int side = decision->side;
    Play *box = play->sandbox;
    box->agents[side] = (Agent){.kind = AGENT_SCRIPTED, .plan = play->agents[side].plan};
    box->agents[side_other(side)] =
        (Agent){.kind = AGENT_SCRIPTED, .plan = {.doctrine = doctrines[0].doctrine}};
    const Doctrine *doctrine = agent_doctrine(play, decision);
    int picks[CANDIDATES] = {agent_rank(play, decision, options, whim)};
    int64_t totals[CANDIDATES] = {0};
    int count = 1;
    for (uint64_t taken = (uint64_t)1 << picks[0]; count < int_min(CANDIDATES, options->count);
         count++) {
        int64_t best = INT64_MIN;
        for (int i = 0; i < options->count; i++) {
            if (taken >> i & 1 || agent_score(doctrine, &options->at[i]) <= best) continue;
            best = agent_score(doctrine, &options->at[i]);
            picks[count] = i;
        }
        taken |= (uint64_t)1 << picks[count];
    }
    uint64_t limit = play->tally.steps + (uint64_t)play->agents[side].budget;
    while (play->tally.steps < limit) {
        Rng rng;
        rng_seed(&rng, rng_next(whim), 0, 0, 0, 0);
        for (int c = 0; c < count; c++)
            totals[c] += roll_out(play, decision, options, picks[c], rng);
    }
    int best = 0;
    for (int c = 1; c < count; c++) best = totals[c] > totals[best] ? c : best;
    return picks[best];
}
