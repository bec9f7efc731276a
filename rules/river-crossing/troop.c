/* A unit's condition, and the boat that it drags, rows or leaves behind. */
#include "rules/river-crossing/rules.h"
#include "sim/ai/deploy.h"

/* What agents take to be left of a unit's fire, in percent. */
enum { JUMPY_VIGOUR = 75, COWED_VIGOUR = 25, PISTOL_VIGOUR = 15 };
/* How many times as good a target it is afloat or on a bridge. */
enum { EXPOSED_LURE = 3 };
/* An AT team set down this near its HQ goes in the same boat. */
enum { MATE_RANGE = 6 * INCH };

static inline int cover_of(const Play *play, int unit) {
    const Game *game = play->game;
    Point at = play->units[unit].at;
    int cover = play->units[unit].cover;
    const Banks *banks = &rc_charts(play)->banks;
    if (!banks->sheltered[rc_cell(banks, at)]) return cover;
    Point found;
    for (TerrainMask left = rc_charts(play)->sheltering; left; left &= left - 1) {
        const RcTerrain *type = catalog_entry(&game->terrain_types, __builtin_ctz(left));
        if (type->cover > cover &&
            table_nearest(game->board, at, left & -left, 0, type->cover_reach, &found))
            cover = type->cover; /* RC-FIRE-3 */
    }
    return cover;
}

void rc_refresh_vigour(Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    int weapons = rc_profile(play, unit)->weapons.count;
    int vigour = troop->morale == STEADY  ? PERCENT
                 : troop->morale == JUMPY ? JUMPY_VIGOUR
                                          : COWED_VIGOUR;
    if (troop->weapons_lost)
        vigour = vigour * (weapons - __builtin_popcount(troop->weapons_lost)) / weapons;
    if (troop->pistols) vigour = troop->medium == SWIMMING ? 0 : vigour * PISTOL_VIGOUR / PERCENT;
    play->units[unit].vigour = (uint8_t)vigour;
}

Lure rc_lure(const Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    const UnitInfo *info = &play->game->units[unit];
    uint32_t worth = (uint32_t)info->ability.worth * info->ability.exposure[troop->cover] / PERCENT;
    return (Lure){
        (int32_t)((rc_is_exposed(troop) ? EXPOSED_LURE * worth : worth) >> troop->pistols),
        (int16_t)(SURE * play->units[unit].strength / info->ability.strength), (int16_t)info->kind};
}

static void refresh_lure(Play *play, int unit) {
    Lure lure = rc_troop(play, unit)->lure = rc_lure(play, unit);
    rc_pulls(play)[unit] = (float)lure.worth / (float)play->game->units[unit].ability.worth;
    rc_prizes(play)[unit] = (float)lure.worth * (float)lure.left;
}

void rc_refresh_cover(Play *play, int unit) {
    Troop *troop = rc_troop(play, unit);
    int cover = cover_of(play, unit);
    if (cover == troop->cover) return;
    troop->cover = (uint8_t)cover;
    refresh_lure(play, unit);
}

void rc_refresh(Play *play, int unit) {
    Troop *troop = rc_troop(play, unit);
    uint64_t *exposed = &rc_exposed(play)[(unsigned)unit / 64];
    *exposed &= ~((uint64_t)1 << (unit & 63));
    *exposed |= (uint64_t)rc_is_exposed(troop) << (unit & 63);
    troop->cover = (uint8_t)(troop->medium == ON_LAND    ? cover_of(play, unit)
                             : troop->medium == SWIMMING ? COVER_LIGHT /* RC-SWIM-2 */
                                                         : COVER_NONE);
    refresh_lure(play, unit);
    rc_refresh_vigour(play, unit);
}

void rc_settle(Play *play, int unit) {
    Troop *troop = rc_troop(play, unit);
    bool boat = rc_post(play, unit)->boat ||
                (troop->returns && unit_side(play, unit) == rc_charts(play)->attacker);
    *troop = (Troop){.grade = troop->grade,
                     .grade_roll = troop->grade_roll,
                     .bridge = NONE,
                     .job = troop->job,
                     .relief = troop->relief,
                     .boat = boat,
                     .fresh = true};
    if (rc_wet(play->game, play->units[unit].at)) {
        troop->medium = troop->boat ? AFLOAT : SWIMMING;
        troop->pistols = !troop->boat;
    }
    rc_refresh(play, unit);
}

/* The dry point nearest to `at` on the way to the side's own ground. */
static Point dry_footing(const Play *play, int unit, Point at) {
    Point home = play->game->sides[unit_side(play, unit)].home;
    while (rc_wet(play->game, at) && !point_equal(at, home))
        at = point_within(at, home, INCH) ? home : point_toward(at, home, INCH / 2);
    return at;
}

void rc_enter(Play *play, int unit, Point at) {
    at = dry_footing(play, unit, at);
    unit_place(play, unit, at, deploy_facing(play, unit, at));
    rc_settle(play, unit);
}

void rc_join_boats(Play *play, int side) {
    const Game *game = play->game;
    Troop *troops = rc_state(play)->troops;
    for (int u = game->sides[side].first, end = game->sides[side].end; u < end; u++) {
        Troop *troop = &troops[u];
        if (!troop->fresh) continue;
        const Post *post = rc_post(play, u);
        if (troop->shares || post->mate == NONE || post->boat) continue;
        const Troop *hq = rc_troop(play, post->mate);
        if (!unit_on_board(play, u) || !unit_on_board(play, post->mate) || !hq->boat) continue;
        bool together = hq->fresh && game->units[u].zone != NONE &&
                        game->units[u].zone == game->units[post->mate].zone;
        if (!together && !point_within(play->units[u].at, play->units[post->mate].at, MATE_RANGE))
            continue;
        unit_move(play, u, play->units[post->mate].at);
        troop->shares = true;
        troop->pistols = false;
        troop->medium = hq->medium;
        rc_refresh(play, u);
        LOG(play, RC_BOAT_1, u, "joins the boat of %s", unit_name(play, post->mate));
    }
}

int rc_list_exposed(const Play *play, int16_t *units) {
    int count = 0;
    for (int base = 0; base < play->game->unit_count; base += 64) {
        for (uint64_t bits = rc_exposed(play)[base / 64]; bits; bits &= bits - 1) {
            int unit = base + __builtin_ctzll(bits);
            units[count] = (int16_t)unit;
            count += unit_on_board(play, unit);
        }
    }
    return count;
}

int rc_boat_mate(const Play *play, int unit) {
    int mate = rc_post(play, unit)->mate;
    if (mate == NONE || !unit_on_board(play, mate)) return NONE;
    return rc_troop(play, unit)->shares || rc_troop(play, mate)->shares ? mate : NONE;
}

void rc_lose_boat(Play *play, int unit) {
    int mate = rc_boat_mate(play, unit);
    if (mate != NONE) rc_troop(play, mate)->boat = rc_troop(play, mate)->shares = false;
    rc_troop(play, unit)->boat = rc_troop(play, unit)->shares = false;
}

void rc_remove_boat(Play *play, int boat) {
    Point *boats = rc_boats(play);
    int count = --rc_state(play)->boat_count;
    memmove(boats + boat, boats + boat + 1, (size_t)(count - boat) * sizeof *boats);
}

void rc_leave_boat(Play *play, int unit, Point at) {
    RcState *state = rc_state(play);
    if (!rc_troop(play, unit)->boat) return;
    rc_lose_boat(play, unit);
    if (state->boat_count == rc_charts(play)->max_boats) {
        play_abort(play, "more boats were left than were ever issued");
        return;
    }
    rc_boats(play)[state->boat_count++] = at;
}

void rc_swim(Play *play, int unit, int clause) {
    Troop *troop = rc_troop(play, unit);
    troop->medium = SWIMMING;
    troop->bridge = NONE;
    troop->pistols = true;
    rc_refresh(play, unit);
    rc_count(play, SWIMMERS, play->units[unit].strength);
    LOG(play, clause, unit, "has %d swimming, with pistols only", play->units[unit].strength);
}

void rc_hurt(Play *play, int unit, int figures, int by, int clause) {
    if (figures <= 0 || !unit_alive(play, unit)) return;
    Troop *troop = rc_troop(play, unit);
    rc_strike(play, unit);
    if (figures >= play->units[unit].strength) {
        int mate = rc_boat_mate(play, unit);
        if (mate != NONE) {
            rc_lose_boat(play, unit);
            rc_troop(play, mate)->boat = true;
        } else if (troop->medium == ON_LAND) {
            rc_leave_boat(play, unit, play->units[unit].at);
        }
        troop->boat = troop->shares = false;
        rc_exposed(play)[(unsigned)unit / 64] &= ~((uint64_t)1 << (unit & 63));
    }
    unit_hurt(play, unit, figures, by, clause);
    refresh_lure(play, unit);
}

int rc_figures(const Play *play, int unit, int strength) {
    const RcProfile *profile = rc_profile(play, unit);
    if (!rc_is_vehicle(profile)) return strength;
    bool armed = !profile->smoke_only &&
                 __builtin_popcount(rc_troop(play, unit)->weapons_lost) < profile->weapons.count;
    return armed ? strength * rc_params(play)->vehicle_figures : 0;
}

void rc_dismount(Play *play, int unit) {
    int carrier = play->units[unit].carrier;
    const Troop *under = rc_troop(play, carrier);
    Troop *troop = rc_troop(play, unit);
    unit_place(play, unit, play->units[carrier].at, play->units[carrier].facing);
    troop->medium = under->medium;
    troop->bridge = under->bridge;
    troop->along = under->along;
    rc_refresh(play, unit);
}
