/* Order-dice skirmishes of the Second World War, with armoured platoons. */
#include "rules/tank-war/forces.h"
#include "rules/tank-war/glimpse.h"
#include "rules/tank-war/rules.h"
#include "sim/ai/deploy.h"
#include "sim/core/declare.h"

extern const Asset tank_war_assets[];

static const Clause clauses[] = {
#define CLAUSE CLAUSE_ROW
#include "rules/tank-war/clauses.def"
#undef CLAUSE
};

static const Measure measures[TW_MEASURE_COUNT] = {
    [MEASURE_VEHICLES_DESTROYED] = {"vehicles_destroyed", "Vehicles destroyed, of both sides"},
    [MEASURE_FLANK_HITS] = {"flank_hits", "Heavy weapons' attacks that hit side or rear armour"},
    [MEASURE_PINS_SHRUGGED_OFF] = {"pins_shrugged_off",
                                   "Heavy weapons' attacks that hit a steady crew and left no pin"},
    [MEASURE_ORDERS_FAILED] = {"orders_failed", "Order tests failed"},
    [MEASURE_COMMAND_SAVES] = {"command_saves", "Tests passed only through a Command Vehicle"},
    [MEASURE_AMBUSHES_SPRUNG] = {"ambushes_sprung", "Ambushes sprung"},
    [MEASURE_ASSAULTS] = {"assaults", "Assaults launched, by infantry or by tanks"},
    [MEASURE_UNITS_DELIVERED] = {"units_delivered", "Times that a unit got out of a transport"},
};

static const Field no_fields[] = {{0}};
static const Field marker_fields[] = {
    FIELD(MarkerArgs, zone, ZONE, .required = true, .help = "It lies at this zone's centre"),
    FIELD(MarkerArgs, points, DECIMAL, .fallback = "1", .max = 1000,
          .help = "Victory points for carrying it off"),
    {0}};

static const EffectSpec effects[] = {
    {"preparatory-bombardment", "Shells every deployed enemy of the event's side (TW-SCN-3).",
     no_fields, sizeof(int32_t), tw_bombard, NULL},
    {"place-marker",
     "Puts down the one marker, for infantry to carry off by their side's `home` (TW-SCN-10).",
     marker_fields, sizeof(MarkerArgs), tw_marker_place, NULL},
};

/* Whether the enemy could believe a vehicle to be its platoon's Command Vehicle. */
static bool could_command(const Game *game, int unit) {
    const Kit *kit = tw_kit(game, unit);
    if (!kit->fighting_vehicle) return false;
    return kit->platoon == NONE || tw_charts(game)->platoons[kit->platoon].radio < RADIO_NETWORK ||
           tw_same_entry(game, unit) >= tw_params(game)->armoured_vehicles.at[0];
}

/* TW-CMD-1: the bill shows how many commanders a platoon has, but not which they are. */
static void redraw_commanders(Play *play, int side, int platoon, Rng *rng) {
    const Roster *vehicles = &tw_charts(play->game)->vehicles[side];
    int candidates = 0;
    int commanders = 0;
    for (int i = 0; i < vehicles->count; i++) {
        int unit = vehicles->at[i];
        if (tw_kit(play->game, unit)->platoon != platoon) continue;
        commanders += tw_kit(play->game, unit)->profile->command;
        candidates += could_command(play->game, unit);
    }
    for (int i = 0; i < vehicles->count; i++) {
        int unit = vehicles->at[i];
        if (tw_kit(play->game, unit)->platoon != platoon) continue;
        bool chosen = could_command(play->game, unit) && rng_below(rng, candidates--) < commanders;
        tw_crew(play, unit)->command = chosen;
        commanders -= chosen;
    }
}

static void sample(Play *play, int side, Rng *rng) {
    const Charts *charts = tw_charts(play->game);
    int enemy = side_other(side);
    rng_seed(&tw_battle(play)->draws, rng_next(rng), 0, 0, 0, 0);
    for (int platoon = NONE; platoon < charts->platoon_count; platoon++) {
        if (platoon == NONE || charts->platoons[platoon].side == enemy) {
            redraw_commanders(play, enemy, platoon, rng);
        }
    }
    for (int unit = play->game->sides[enemy].first; unit < play->game->sides[enemy].end; unit++) {
        tw_crew(play, unit)->urge = 0;
        tw_crew(play, unit)->stalled = false;
    }
}

static void enter(Play *play, int unit, Point at) {
    bool command = tw_crew(play, unit)->command;
    tw_unhide(play, unit, "arrives");
    tw_crew_reset(play, unit);
    tw_crew(play, unit)->command = command;
    unit_place(play, unit, at, deploy_facing(play, unit, at));
    unit_reveal(play, unit);
    tw_settle(play, unit);
    if (play->state->phase == PHASE_ORDERS && tw_crew(play, unit)->order == ORDER_NONE) {
        tw_battle(play)->bag[unit_side(play, unit)]++;
    }
}

/* Whether a vehicle is farther into barred ground than rounding could put it. */
static bool is_bogged(const Play *play, int unit) {
    Point at = play->units[unit].at;
    for (int bearing = 0; bearing < FULL_TURN; bearing += HALF_TURN / 2) {
        TerrainMask ground =
            table_terrain_at(play->game->board, point_step(at, bearing, INCH / 16));
        if (mobility_cost(tw_gait(play, unit, at, false), ground) != COST_BARRED) return false;
    }
    return true;
}

static const char *verify_unit(const Play *play, int unit) {
    const Game *game = play->game;
    const Kit *kit = tw_kit(game, unit);
    const Crew *crew = tw_crew(play, unit);
    if (crew->pins >= kit->morale) return "a unit has as many pins as morale";
    if (crew->wreck) return "a wreck is still in the game";
    if (tw_passengers(play, unit) > kit->profile->seats) return "a transport is overloaded";
    for (int i = 0; i < kit->mount_count; i++) {
        if (crew->armed[i] > play->units[unit].strength) return "a unit has more weapons than men";
    }
    Form form = tw_form(play, unit);
    if (memcmp(&form, &crew->form, sizeof form) != 0) return "a unit's form is out of date";
    if (!unit_on_board(play, unit)) return NULL;
    Point at = play->units[unit].at;
    if (crew->square != tw_square(game, unit, at)) {
        return "a unit's square is out of date";
    }
    if (kit->vehicle && !tw_hull_is_placed(play, unit)) return "a vehicle's hull is out of place";
    if (play->units[unit].facing < 0 || play->units[unit].facing >= FULL_TURN) {
        return "a unit faces off the compass";
    }
    if (!tw_octet_is_true(play, unit)) return "a unit's octet is out of date";
    bool placed = game->units[unit].zone == NONE && game->units[unit].placement != PLACE_ABOARD;
    if (kit->vehicle && !placed && is_bogged(play, unit))
        return "a vehicle stands on ground that it cannot enter";
    return NULL;
}

static const char *verify(const Play *play) {
    const Battle *battle = tw_battle(play);
    int hidden = 0;
    if (battle->bag[0] < 0 || battle->bag[1] < 0) return "the bag has fewer than no dice";
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const char *fault = unit_alive(play, unit) ? verify_unit(play, unit) : NULL;
        if (fault) return fault;
        hidden += tw_crew(play, unit)->hidden;
    }
    return hidden == battle->hidden_count ? NULL : "the hidden units are miscounted";
}

const RuleSystem tank_war_system = {
    .name = "tank-war",
    .title = "Order-dice platoon battles of the Second World War, with armoured platoons",
    .notice = "An unofficial rendering of Bolt Action with its Tank War supplement. The selector, "
              "radio and pinning rules follow Tank War; the base game follows public summaries, "
              "and clauses marked assumed are recalled or chosen.",
    .revision = 3,
    .space = &table_space,
    .assets = tank_war_assets,
    .clauses = clauses,
    .clause_count = TW_CLAUSE_COUNT,
    .measures = measures,
    .measure_count = TW_MEASURE_COUNT,
    .effects = effects,
    .effect_count = COUNT_OF(effects),
    .params = tw_param_fields,
    .params_size = sizeof(Params),
    .side_fields = tw_force_fields,
    .side_size = sizeof(Force),
    .unit_types = {"unit_types", tw_profile_fields, sizeof(Profile), "Vehicles, guns and infantry"},
    .terrain_types = {"terrain_types", tw_terrain_fields, sizeof(Terrain), "Terrain"},
    .catalogs = tw_catalogs,
    .catalog_count = TW_CATALOG_COUNT,
    .prepare = tw_prepare,
    .harm = tw_harm,
    .start = tw_start,
    .advance = tw_advance,
    .options = tw_options,
    .apply = tw_apply,
    .sample = sample,
    .holder = tw_holder,
    .attack = tw_attack,
    .enter = enter,
    .verify = verify,
    .describe_option = tw_describe_option,
    .describe_unit = tw_describe_unit,
    .draw = tw_draw,
};
