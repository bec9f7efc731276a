/* The order in which a side wants its units to take its cards. */
#include "rules/card-flip/state.h"
#include "sim/ai/survey.h"
#include "sim/lanes/packing.h"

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

LANES_INLINE void list_unused(const Play *play, int side, Nearby *list) {
    const Game *game = play->game;
    const Side *own = &game->sides[side];
    int16_t *end = list->units;
    for (int first = own->first; first < own->end; first += LANES) {
        Ints some = lanes_first(own->end - first);
        Ints units = (lanes_index() + first) & some;
        Ints status = bytes_gather(&play->units->status, units * (int32_t)sizeof(Unit));
        Ints acted = bytes_gather((const uint8_t *)&cf_state(play)->troops->acted,
                                  units * (int32_t)sizeof(CfTroop));
        Ints master =
            ints_gather(&game->units->master, units * (int32_t)(sizeof(UnitInfo) / sizeof(int)),
                        some, ints_of(0));
        unsigned unused =
            lanes_bits(ints_below(status, ints_of(UNIT_CARRIED + 1)) &
                       ints_equal(acted, ints_of(0)) & ints_equal(master, ints_of(NONE)));
        unsigned waiting = unused & lanes_bits(ints_equal(status, ints_of(UNIT_WAITING)));
        for (; waiting && !cf_params(game)->pick_up; waiting &= waiting - 1) {
            if (!unit_due(play, first + __builtin_ctz(waiting))) unused ^= waiting & -waiting;
        }
        end = shorts_append_run(end, shorts_of((int16_t)first), unused);
    }
    list->count = (int)(end - list->units);
}

/* For the eight keys from `first` on, how many come before each: the greater, and those equal that
 * are listed earlier. */
LANES_INLINE Ints places_of_keys(const int32_t *keys, int count, int first) {
    Ints own = ints_load_some(keys + first, count - first);
    Ints ahead = lanes_index() + first;
    Ints places = ints_of(0);
    for (int i = 0; i < count; i++, ahead -= 1)
        places -= ints_below(own + ints_below(ints_of(0), ahead), ints_of(keys[i]));
    return places;
}

void cf_queue(Play *play, int side) {
    Nearby list;
    Nearest nearest;
    list_unused(play, side, &list);
    units_nearest_enemies(play, side, &list, &nearest);
    /* Below the urgency are 12 bits of chance, to settle ties. */
    enum { CHANCES = 1 << 12, MOST_URGENT = INT32_MAX / CHANCES - 1 };
    int32_t keys[MOST_BLIPS];
    uint64_t luck = hash_mix(play->state->whim_key, (uint64_t)play->state->turn);
    for (int i = 0; i < list.count; i++) {
        int u = list.units[i];
        keys[i] = int_min(urgency(play, u, nearest.units[i], nearest.distances[i]), MOST_URGENT) *
                      CHANCES +
                  (int32_t)(hash_fold(luck ^ play->game->units[u].id) >> 16 & (CHANCES - 1));
    }
    CfState *state = cf_state(play);
    int first = play->game->sides[side].first;
    int32_t places[MOST_BLIPS + LANES];
    for (int done = 0; done < list.count; done += LANES)
        ints_store(places + done, places_of_keys(keys, list.count, done) + first);
    for (int i = 0; i < list.count; i++) state->troops[places[i]].queued = list.units[i];
    state->next[side] = first;
    state->end[side] = first + list.count;
}
