/* The order in which a side wants its units to take its cards. */
#include "sim/ai/survey.h"
#include "state.h"

/* First those about to die in a truck, then those with a shot, then those with ground to cover.
 * Ambushers with nothing to shoot at yet, and passengers who are safe, wait. */
static inline int32_t urgency(const Play *play, int unit, int enemy, Dist distance) {
    const Game *game = play->game;
    const Unit *self = &play->units[unit];
    const UnitInfo *info = &game->units[unit];
    if (self->status == UNIT_WAITING) return 1;
    if (self->status == UNIT_CARRIED)
        return enemy != NONE && unit_in_play(play, unit) &&
                       distance <= game->units[enemy].reach + game->units[enemy].ability.pace
                   ? 2 * WORTH + info->ability.worth
                   : -WORTH;
    int share = enemy == NONE ? 0
                              : harm_share(game_harm(game, unit, enemy),
                                           int_max(distance - info->ability.pace, 0));
    if (share > 0)
        return 2 + share * game->units[enemy].ability.worth / 1000 * self->strength /
                       info->ability.strength;
    return -info->reach / INCH;
}

static void list_unused(const Play *play, int side, Nearby *list) {
    const Game *game = play->game;
    bool all_due = cf_params(game)->pick_up;
    int count = 0;
    for (int u = game->sides[side].first, end = game->sides[side].end; u < end; u++) {
        if (!unit_alive(play, u) || cf_troop(play, u)->acted || game->units[u].master != NONE)
            continue;
        list->units[count] = (int16_t)u;
        count += all_due || play->units[u].status != UNIT_WAITING || unit_due(play, u);
    }
    list->count = count;
}

void cf_queue(Play *play, int side) {
    Nearby list;
    Nearest nearest;
    list_unused(play, side, &list);
    units_nearest_enemies(play, side, &list, &nearest);
    /* Below the urgency are 16 bits of chance, to settle ties, and then the unit. */
    int64_t keys[1 + MOST_BLIPS];
    keys[0] = INT64_MAX;
    uint64_t luck = hash_mix(play->state->whim_key, (uint64_t)play->state->turn);
    for (int i = 0; i < list.count; i++) {
        int u = list.units[i];
        int64_t key =
            urgency(play, u, nearest.units[i], nearest.distances[i]) * ((int64_t)1 << 32) +
            (int64_t)(hash_fold(luck ^ play->game->units[u].id) & 0xFFFF0000U) + u;
        int64_t *at = keys + i;
        for (; *at < key; at--) at[1] = *at;
        at[1] = key;
    }
    CfState *state = cf_state(play);
    int first = play->game->sides[side].first;
    for (int i = 0; i < list.count; i++)
        state->troops[first + i].queued = (int16_t)(keys[1 + i] & 0xFFFF);
    state->next[side] = first;
    state->end[side] = first + list.count;
}
