/* Fingerprints of a game, and of the rules and agents that play it. */
#include "sim/core/play.h"

/* Raised whenever the kernel or an agent would play the same inputs differently. */
enum { KERNEL_REVISION = 4, SIGNATURE_GAMES = 3 };

uint64_t play_digest(const Play *play) {
    const State *state = play->state;
    uint64_t hash = hash_mix(hash_mix((uint64_t)state->turn, (uint64_t)state->steps),
                             (uint64_t)(state->winner + 2) << 8 | state->end_reason);
    for (int u = 0; u < play->game->unit_count; u++) {
        const Unit *unit = &play->units[u];
        hash = hash_mix(hash, (uint64_t)(uint32_t)unit->at.x << 32 | (uint32_t)unit->at.y);
        hash =
            hash_mix(hash, (uint64_t)unit->status << 32 | (uint64_t)(uint16_t)unit->strength << 16 |
                               (uint16_t)unit->facing);
    }
    for (int m = 0; m < play->game->system->measure_count; m++)
        hash = hash_mix(hash, (uint32_t)state->measures[m]);
    return hash;
}

uint64_t play_signature(const Game *game) {
    uint64_t hash =
        hash_mix(hash_text(KERNEL_REVISION, game->system->name), (uint64_t)game->system->revision);
    Play *play = play_new(game, NULL);
    for (int index = 0; index < SIGNATURE_GAMES; index++) {
        play_game(play, 0, (uint64_t)index);
        hash = hash_mix(hash, play_digest(play));
    }
    play_free(play);
    return hash;
}
