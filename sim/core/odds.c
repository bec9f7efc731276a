#include "sim/core/odds.h"

#include "sim/core/unit.h"

Odds odds_measure(const Game *game, int attacker, int target, int64_t trials, uint64_t seed) {
    Odds odds = {.trials = trials};
    if (game->units[attacker].side == game->units[target].side) {
        odds.refusal = "both units are on one side; pick a target of the other";
    } else if (game->units[attacker].placement != PLACE_AT) {
        odds.refusal = "the attacker has no fixed place; give it `at`";
    } else if (game->units[target].placement != PLACE_AT) {
        odds.refusal = "the target has no fixed place; give it `at`";
    }
    Play *play = play_new(game, NULL);
    for (int64_t trial = 0; trial < trials && !odds.refusal; trial++) {
        Attack attack = {false, false};
        play_start(play, seed, (uint64_t)trial);
        units_reveal_deployed(play);
        unit_reveal(play, target);
        int before = play->units[target].strength;
        play_stream(play, attacker, 0);
        odds.refusal = game->system->attack(play, attacker, target, &attack);
        odds.hit += attack.hit;
        odds.pinned += attack.pinned;
        odds.destroyed += play->units[target].status == UNIT_LOST;
        odds.mean_losses += before - play->units[target].strength;
    }
    play_free(play);
    odds.hit /= (double)trials;
    odds.pinned /= (double)trials;
    odds.destroyed /= (double)trials;
    odds.mean_losses /= (double)trials;
    return odds;
}
