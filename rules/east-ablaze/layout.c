/* Where things lie in the state, and how it begins. */
#include "rules/east-ablaze/rules.h"
#include "rules/east-ablaze/setup.h"

enum { CLOUDS_A_GUN = 2 /* smoke lasts into the next turn */ };

static bool is_transport(const Kit *kit) { return kit->capacity > 0; }
static bool is_watchman(const Kit *kit) {
    return !kit_can_attach(kit) && !(kit->traits & IRREGULAR);
}
static bool is_off_table(const Kit *kit) { return kit->role == ROLE_OFF_TABLE; }

/* Lists each side's units of a sort, the second side's after the first's. */
static void enrol(const Game *game, bool (*belongs)(const Kit *), Roster rosters[SIDES]) {
    const Charts *charts = game->charts;
    int16_t *end = ARENA_NEW(game->arena, int16_t, game->unit_count);
    for (int side = 0; side < SIDES; side++) {
        rosters[side].first = end;
        for (int unit = game->sides[side].first; unit < game->sides[side].end; unit++) {
            if (belongs(&charts->kits[unit])) *end++ = (int16_t)unit;
        }
        rosters[side].end = end;
    }
}

static int count_bodies(const Charts *charts) {
    return (int)(charts->bodies[1].end - charts->bodies[0].first);
}

static void list_units(const Game *game, Charts *charts) {
    enrol(game, ea_can_host, charts->bodies);
    enrol(game, is_transport, charts->transports);
    enrol(game, is_watchman, charts->watchmen);
    enrol(game, is_off_table, charts->off_table);
    for (int unit = 0; unit < game->unit_count; unit++) charts->kits[unit].body = NONE;
    for (int body = 0; body < count_bodies(charts); body++) {
        int unit = charts->bodies[0].first[body];
        charts->kits[unit].body = body;
        unit_mask_add(&charts->body_mask, game, unit);
        if (kit_is_troops(&charts->kits[unit])) unit_mask_add(&charts->troops_mask, game, unit);
    }
}

/* Takes room at the end of the state. */
static uint32_t reserve(Game *game, int count, size_t size) {
    size_t at = game->state_size;
    game->state_size += ((size_t)count * size + sizeof(Spot) - 1) / sizeof(Spot) * sizeof(Spot);
    return (uint32_t)at;
}

static void lay_out_state(Game *game, Charts *charts) {
    game->state_size = sizeof(Own) + (size_t)game->unit_count * sizeof(Troop);
    charts->footprints_at = reserve(game, lanes_for(count_bodies(charts)), sizeof(Footprints));
    for (int side = 0; side < SIDES; side++) {
        int count = game->sides[side].end - game->sides[side].first;
        charts->quarries_at[side] = reserve(game, lanes_for(count), sizeof(Quarries));
    }
    for (Kit *kit = charts->kits; kit < charts->kits + game->unit_count; kit++) {
        kit->spots_at = reserve(game, lanes_for(kit->size) * LANES, sizeof(Spot));
        kit->figures_at = reserve(game, kit->size, sizeof(Figure));
        if (kit->traits & SMOKE) charts->most_clouds += CLOUDS_A_GUN;
    }
    charts->clouds_at = reserve(game, charts->most_clouds, sizeof(Cloud));
    charts->cards_at = reserve(game, game->unit_count, sizeof(int16_t));
    charts->breaches_at = reserve(game, charts->building_count, sizeof(bool));
}

static const void *opening_state(const Game *game, const Charts *charts) {
    Play play = {.game = game, .own = arena_alloc(game->arena, 1, game->state_size)};
    /* No line meets a footprint that has yet to be made. */
    for (int body = 0; body < lanes_for(count_bodies(charts)) * LANES; body++)
        ea_footprints(&play)[body / LANES].radius[body % LANES] = -(float)DIST_NEVER;
    for (int unit = 0; unit < game->unit_count; unit++) {
        const Kit *kit = &charts->kits[unit];
        const Profile *profile = game->units[unit].profile;
        *ea_troop(&play, unit) = (Troop){.building = NONE,
                                         .leader = NONE,
                                         .companion = NONE,
                                         .next = NONE,
                                         .barred = NONE,
                                         .crew = (uint8_t)kit->crew,
                                         .spare_hulls = (uint8_t)kit->spare_hulls,
                                         .limbered = profile->limbered};
        memcpy(ea_figures(&play, unit), kit->figures, (size_t)kit->size * sizeof(Figure));
    }
    return play.own;
}

void ea_layout_prepare(Game *game, Charts *charts) {
    int most = 0;
    for (int unit = 0; unit < game->unit_count; unit++)
        most = int_max(most, charts->kits[unit].size);
    ea_ranks_chart(game, charts, most);
    list_units(game, charts);
    lay_out_state(game, charts);
    charts->opening = opening_state(game, charts);
    /* Room for ordering cards, or for a forecast of each unit. */
    game->scratch_size = (size_t)game->unit_count * 2 * sizeof(Point);
}
