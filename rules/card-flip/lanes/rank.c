/* What each of a unit's weapons can be expected to destroy, for eight enemies at a time. */
#include "rules/card-flip/aim.h"
#include "sim/core/near_lanes.h"

_Static_assert((int)CF_RANK_SLOTS == RANK_SLOTS, "ranks are the kernel's");

/* The worth of a figure that can hold ground, in the last turn. */
#define GRIP 214.0F

enum { BIG_END = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ };

typedef uint32_t Words __attribute__((vector_size(4 * LANES)));

typedef struct Quarries {
    const int16_t *units;
    Ints present;
    Ints tags; /* the last bits of their ranks */
    Ints distance;
    Ints build, row;
    Floats stands;
    Floats worth;
} Quarries;

LANES_INLINE Ints unit_field(const int32_t *first, Ints units, Ints present) {
    return ints_gather(first, units * (int32_t)(sizeof(Unit) / sizeof *first), present, ints_of(0));
}

/* One byte out of words that were gathered from the start of a struct. */
LANES_INLINE Ints byte_at(Ints words, size_t offset) {
    return words >> (int)(8 * (BIG_END ? 3 - offset : offset)) & UINT8_MAX;
}

/* As point_dist, exactly: the squares may wrap round, but their difference is small. */
LANES_INLINE Ints distances(Ints dx, Ints dy) {
    Floats x = floats_from(dx);
    Floats y = floats_from(dy);
    Words root = (Words)ints_from(floats_sqrt(x * x + y * y) + 0.5F);
    return (Ints)root + ((Ints)((Words)dx * (Words)dx + (Words)dy * (Words)dy - root * root) >> 31);
}

/* Toward the end, an enemy that can still reach a contested zone is worth more dead, by the figures
 * that it counts as. */
LANES_INLINE Floats grip_of(const Play *play, const Quarries *q, Ints units, Places at, Ints acted,
                            int turns_left) {
    const Game *game = play->game;
    const CfParams *p = cf_params(game);
    Floats gap = floats_of(BLIP_AWAY);
    for (uint64_t zones = game->contested; zones; zones &= zones - 1) {
        const Zone *zone = &game->zones[__builtin_ctzll(zones)];
        Places low = places_of(zone->low);
        Places high = places_of(zone->high);
        Places nearest = {floats_min(floats_max(at.x, low.x), high.x),
                          floats_min(floats_max(at.y, low.y), high.y)};
        gap = floats_min(gap, places_dist2(at, nearest));
    }
    Ints vehicle = ints_below(ints_of(CF_GUN_CREW), q->build);
    Ints pace = ints_pick(vehicle, ints_of(p->tracked_move),
                          ints_equal(q->build, ints_of(CF_MEN)) & p->foot_move);
    Floats reach = floats_from(pace * (turns_left + 1 - acted));
    const uint8_t *low_byte = (const uint8_t *)&play->units->strength + BIG_END;
    Ints figures = ints_pick(vehicle, ints_of(p->vehicle_holds_as),
                             bytes_gather(low_byte, units * (int32_t)sizeof(Unit)));
    return floats_where(floats_at_most(gap, reach * reach),
                        floats_from(figures) * (GRIP / (float)(1 + turns_left)));
}

LANES_INLINE Quarries size_up(const CfAiming *aiming, const Nearby *list, int done) {
    const Play *play = aiming->play;
    const Unit *self = &play->units[aiming->unit];
    Quarries q = {.units = list->units + done, .present = lanes_first(list->count - done)};
    Shorts listed;
    memcpy(&listed, q.units, sizeof listed);
    Ints units = ints_of_shorts(listed) & q.present;
    Ints slots = units - aiming->first;
    Ints x = unit_field(&play->units->at.x, units, q.present);
    Ints y = unit_field(&play->units->at.y, units, q.present);
    Ints cover = bytes_gather(&play->units->cover, units * (int32_t)sizeof(Unit));
    Ints troops = units * (int32_t)(sizeof(CfTroop) / sizeof(int32_t));
    Ints troop = ints_gather(&cf_state(play)->troops->looks, troops, q.present, ints_of(0));
    Ints prize = ints_gather(&cf_state(play)->troops->prize, troops, q.present, ints_of(0));
    Floats load = (Floats)ints_gather(play->blips[side_other(self->side)]->load,
                                      slots + (slots & -LANES) *
                                                  (int32_t)(sizeof(Blips) / sizeof(Floats) - 1),
                                      q.present, ints_of(0));
    Ints acted = byte_at(troop, offsetof(CfTroop, acted));
    q.tags = slots ^ aiming->luck;
    q.distance = distances(x - self->at.x, y - self->at.y);
    q.build = byte_at(troop, offsetof(CfTroop, build));
    q.row = (q.build * COVER_LEVELS + cover) * 2 + byte_at(troop, offsetof(CfTroop, prone));
    q.stands = floats_from(ints_max(byte_at(troop, offsetof(CfTroop, standing)), ints_of(1)));
    q.worth = floats_from(prize) * (load + 1);
    q.worth *= floats_pick(-acted, floats_of(1), floats_of(CF_YET_TO_ACT));
    int turns_left = play->state->last_turn - play->state->turn;
    if (turns_left <= CF_ENDGAME && play->game->contested)
        q.worth += floats_where(
            q.present,
            grip_of(play, &q, units, (Places){floats_from(x), floats_from(y)}, acted, turns_left));
    return q;
}

LANES_INLINE Floats diminish(Floats blows) {
    return floats_min(blows, 1 - 0.25F / floats_max(blows, floats_of(0.5F)));
}

/* The fatal blows of one die, shared among a quarry's stands. */
LANES_INLINE Floats blows_of(const CfCharts *charts, CfWeapon weapon, const Quarries *q, Ints row) {
    const CfFireTable *table = &charts->fire[weapon];
    Ints index = row * CF_BANDS + (CF_BANDS - 1);
#pragma GCC unroll 3
    for (int band = 0; band < CF_BANDS - 1; band++)
        index += ints_below(q->distance, ints_of(table->bands[band]));
    return (Floats)ints_gather(table->blows, index, q->present, ints_of(0)) / q->stands;
}

/* Returns the ranks of the mode so far. */
LANES_INLINE Ints keep(CfAiming *aiming, int mode, const Quarries *q, Floats blows) {
    Floats worth = q->worth * diminish(blows);
    Ints ranks = ranks_of(worth, q->tags) & floats_below(floats_of(0), worth);
    if (aiming->best[mode]) ranks = ints_max(ranks, ints_load(aiming->ranks[mode]));
    ints_store(aiming->ranks[mode], ranks);
    aiming->best[mode] = ints_most(ranks)[0];
    return ranks;
}

/* CF-FIRE-8: which of the units, a bit each, are in its arc. */
LANES_APART unsigned in_arc(const CfAiming *aiming, const int16_t *units, unsigned among) {
    unsigned inside = 0;
    for (; among; among &= among - 1) {
        int i = __builtin_ctz(among);
        inside |= (unsigned)cf_bears(aiming->play, aiming->unit, units[i]) << i;
    }
    return inside;
}

LANES_INLINE Floats if_it_bears(const CfAiming *aiming, const Quarries *q, Floats blows) {
    if (aiming->may_turn) return blows;
    unsigned among = lanes_bits(floats_below(floats_of(0), blows));
    return floats_where(lanes_among(in_arc(aiming, q->units, among)), blows);
}

LANES_INLINE void rank_small_arms(CfAiming *aiming, const Quarries *q) {
    const CfCharts *charts = cf_charts(aiming->play->game);
    const CfArms *arms = &aiming->arms;
    Floats blows =
        blows_of(charts, CF_RIFLE, q, q->row) * (float)arms->rifles +
        if_it_bears(aiming, q, blows_of(charts, arms->mg, q, q->row) * (float)arms->mg_dice);
    keep(aiming, CF_SPREAD, q, blows);
    Ints halves = keep(aiming, CF_HALF, q, blows * 0.5F);
    aiming->second_half = ints_most(halves & ints_below(halves, ints_of(aiming->best[CF_HALF])))[0];
}

/* The arc binds a field gun, but not a turret. */
LANES_INLINE void rank_gunfire(CfAiming *aiming, const Quarries *q) {
    const Play *play = aiming->play;
    Ints row = q->row;
    for (unsigned set = lanes_bits(ints_below(ints_of(CF_SOFT_VEHICLE), q->build)); set;
         set &= set - 1) {
        int i = __builtin_ctz(set);
        CfFace face = cf_face(play, play->units[aiming->unit].at, q->units[i]);
        row += ints_equal(lanes_index(), ints_of(i)) & cf_row(face, COVER_NONE, false);
    }
    Floats blows = blows_of(cf_charts(play->game), aiming->arms.gun, q, row);
    keep(aiming, CF_GUNFIRE, q,
         cf_unit(play->game, aiming->unit)->vehicle ? blows : if_it_bears(aiming, q, blows));
}

LANES_INLINE void rank_special(CfAiming *aiming, const Quarries *q) {
    const Play *play = aiming->play;
    Floats blows = blows_of(cf_charts(play->game), aiming->arms.special, q, q->row);
    /* A sniper does better for keeping to its mark. */
    const CfTroop *troop = cf_troop(play, aiming->unit);
    Ints marked =
        ints_equal(q->tags, ints_of((troop->sniped_target - aiming->first) ^ aiming->luck));
    blows += floats_where(marked, blows * ((float)int_min(troop->sniped, 4) * 0.2F));
    keep(aiming, CF_SPECIAL, q, blows);
}

/* As cf_shell_share. Guns shell only infantry (CF-IND-3). */
LANES_INLINE void rank_shells(CfAiming *aiming, const Quarries *q) {
    const Play *play = aiming->play;
    const CfParams *p = cf_params(play->game);
    const CfTroop *troop = cf_troop(play, aiming->unit);
    CfWeapon weapon = cf_unit(play->game, aiming->unit)->weapon;
    const CfShellTable *table = &cf_charts(play->game)->shells[weapon];
    Floats error = floats_from(q->distance) * ((float)p->guess_error_percent * 0.01F);
    Ints ranged =
        ints_equal(q->tags, ints_of((troop->ranged_target - aiming->first) ^ aiming->luck)) &
        q->present;
    if (lanes_bits(ranged))
        error = floats_pick(
            ranged, floats_of((float)cf_guess_error(play, aiming->unit, troop->ranged_target)),
            error);
    Ints vehicle = ints_below(ints_of(CF_GUN_CREW), q->build);
    Floats depth = floats_pick(vehicle, floats_of((float)p->vehicle_size / 4),
                               floats_where(floats_below(floats_of(3), q->stands),
                                            floats_of((float)p->stand_spacing))) +
                   (float)(table->radius + 1);
    Floats lands = diminish(0.8F * depth / floats_max(error, floats_of((float)INCH / 8)));
    Floats caught = floats_pick(
        vehicle, floats_of(0.8F),
        floats_pick(floats_below(floats_of(1), q->stands),
                    floats_min(floats_of(table->caught) / q->stands, floats_of(1)), floats_of(1)));
    Ints legal = ints_below(ints_of(table->least - 1), q->distance) &
                 ints_below(q->distance, ints_of(cf_charts(play->game)->range[weapon] + 1));
    Floats blows = floats_where(legal, lands * caught * (float)int_max(aiming->arms.mortars, 1));
    if (cf_is_gun(weapon))
        blows = if_it_bears(
            aiming, q, floats_where(ints_equal(q->build, ints_of(CF_MEN)) & q->present, blows));
    keep(aiming, CF_SHELLS, q, blows);
}

void cf_rank_direct(CfAiming *aiming, const Nearby *seen) {
    const CfArms *arms = &aiming->arms;
    for (int done = 0; done < seen->count; done += LANES) {
        Quarries q = size_up(aiming, seen, done);
        if (arms->rifles + arms->mg_dice > 0) rank_small_arms(aiming, &q);
        if (arms->gun != CF_UNARMED) rank_gunfire(aiming, &q);
        if (arms->special != CF_UNARMED) rank_special(aiming, &q);
        /* Light mortars spot for themselves (CF-ORG-8). */
        if (arms->mortars > 0 &&
            cf_unit(aiming->play->game, aiming->unit)->weapon == CF_LIGHT_MORTAR)
            rank_shells(aiming, &q);
    }
}

void cf_rank_shells(CfAiming *aiming, const Nearby *seen) {
    for (int done = 0; done < seen->count; done += LANES) {
        Quarries q = size_up(aiming, seen, done);
        rank_shells(aiming, &q);
    }
}
