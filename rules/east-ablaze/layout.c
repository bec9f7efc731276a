/* Where things lie in the state, and how it begins. */
#include "rules/east-ablaze/rules.h"
#include "rules/east-ablaze/setup.h"

enum { CLOUDS_A_GUN = 2 /* smoke lasts into the next turn */ };

static bool is_transport(const Kit *kit) { return kit->capacity > 0; }
static bool is_off_table(const Kit *kit) { return kit->role == ROLE_OFF_TABLE; }

static Roster roster_of(const Game *game, const Side *side, bool (*belongs)(const Kit *)) {
    const Charts *charts = game->charts;
    int16_t *first = ARENA_NEW(game->arena, int16_t, side->end - side->first);
    int16_t *end = first;
    for (int unit = side->first; unit < side->end; unit++) {
        if (belongs(&charts->kits[unit])) *end++ = (int16_t)unit;
    }
    return (Roster){first, end};
}

static bool is_lone(const Kit *kit) { return !ea_can_host(kit); }

static void give_slots(Charts *charts, Roster roster, int *slot) {
    for (EACH_OF(roster, unit)) {
        charts->kits[*unit].slot = *slot;
        charts->slot_units[(*slot)++] = *unit;
    }
}

static void list_units(const Game *game, Charts *charts) {
    charts->slot_units = ARENA_NEW(game->arena, int16_t, game->unit_count);
    int slot = 0;
    for (int side = 0; side < SIDES; side++) {
        Roster others = roster_of(game, &game->sides[side], is_lone);
        charts->bodies[side] = roster_of(game, &game->sides[side], ea_can_host);
        charts->transports[side] = roster_of(game, &game->sides[side], is_transport);
        charts->off_table[side] = roster_of(game, &game->sides[side], is_off_table);
        if (side == 0) give_slots(charts, others, &slot);
        charts->body_slots[side].first = slot;
        give_slots(charts, charts->bodies[side], &slot);
        charts->body_slots[side].end = slot;
        for (EACH_OF(charts->bodies[side], body)) unit_mask_add(&charts->body_mask, game, *body);
        if (side == 1) give_slots(charts, others, &slot);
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
    charts->places_at = reserve(game, game->unit_count + QUAD, sizeof(Spot));
    charts->sizes_at = reserve(game, game->unit_count + QUAD, sizeof(Spot));
    for (Kit *kit = charts->kits; kit < charts->kits + game->unit_count; kit++) {
        kit->spots_at = reserve(game, quad_room(kit->size), sizeof(Spot));
        kit->figures_at = reserve(game, kit->size, sizeof(Figure));
        if (kit->traits & SMOKE) charts->most_clouds += CLOUDS_A_GUN;
    }
    charts->clouds_at = reserve(game, charts->most_clouds, sizeof(Cloud));
    charts->cards_at = reserve(game, game->unit_count, sizeof(int16_t));
    charts->breaches_at = reserve(game, charts->building_count, sizeof(bool));
}

static const void *opening_state(const Game *game, const Charts *charts) {
    Play play = {.game = game, .own = arena_alloc(game->arena, 1, game->state_size)};
    Spot *places = ea_part(&play, charts->places_at);
    for (int slot = 0; slot < game->unit_count + QUAD; slot++)
        places[slot] = spot_of((Point){FAR_AWAY, FAR_AWAY});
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
    /* Room for an Aiming, for ordering cards, or for a forecast of each unit. */
    game->scratch_size =
        ea_aiming_size(game->unit_count) + (size_t)game->unit_count * sizeof(Point);
}
