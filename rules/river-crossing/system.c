/* The river crossing's descriptors and its table of functions. */
#include "rules/river-crossing/ai.h"
#include "sim/core/declare.h"

extern const Asset river_crossing_assets[];
extern const RuleSystem river_crossing_system;

static const Clause clauses[] = {
#define CLAUSE CLAUSE_ROW
#include "rules/river-crossing/clauses.def"
#undef CLAUSE
};

static const Measure measures[] = {
#define MEASURE(symbol, name, help) {name, help},
#include "rules/river-crossing/measures.def"
#undef MEASURE
};

static const Field params[] = {
#define PARAM(...) PARAM_ROW(RcParams, __VA_ARGS__)
#include "rules/river-crossing/params.def"
#undef PARAM
    FIELD(RcParams, chance_cards, CHOICE, .list = true,
          .choices = "mud|wind|skip|breakdown|rally|nerve|nothing",
          .fallback = "[mud, wind, skip, breakdown, rally, nerve]", .clause = RC_CHANCE_3,
          .basis = BASIS_ASSUMED, .help = "the chance cards, each as likely as another"),
    FIELD(RcParams, swimmer_weapon, ENTRY, .choices = "weapons", .fallback = "pistol",
          .clause = RC_SWIM_1, .basis = BASIS_SOURCE, .help = "all that a swimmer keeps"),
    {0}};

#define INCHES(type, member, ...) FIELD(type, member, DISTANCE, .max = 240, __VA_ARGS__)

static const Field weapon_fields[] = {
    INCHES(RcWeapon, range, .required = true, .min = 1, .help = "Beyond half of it is long range."),
    INCHES(RcWeapon, least_range, .fallback = "0", .help = "It cannot fire nearer than this."),
    INCHES(RcWeapon, observed_range, .fallback = "0",
           .help = "Its range when its spotter sees the target."),
    FIELD(RcWeapon, dice, INT, .fallback = "1", .min = 1, .max = 20,
          .help = "D10s, or shells, a turn."),
    FIELD(RcWeapon, penetration, INT, .fallback = "0", .max = 20,
          .help = "Small arms have none, and fire no shell."),
    FIELD(RcWeapon, shell, BOOL, .help = "It bursts, and scatters when it misses."),
    FIELD(RcWeapon, smoke, BOOL, .help = "Its shells can be smoke."),
    FIELD(RcWeapon, spotter, CHOICE, .choices = "none|observer|hq", .fallback = "none",
          .help = "Who else may see the target for it."),
    FIELD(RcWeapon, special_shells, BOOL, .help = "It can fire the special shells."),
    {0}};

static const Field unit_fields[] = {
    FIELD(RcProfile, class, CHOICE, .required = true,
          .choices = "hq|section|support|anti-tank|observer|gun|cavalry|tank|armoured-car|truck",
          .help = "Its place in a platoon. Sections build; the first four take boats; the last "
                  "three are vehicles."),
    FIELD(RcProfile, grade, CHOICE, .choices = "irregular|regular|veteran|random",
          .fallback = "random", .help = "A random grade is rolled for each game."),
    FIELD(RcProfile, platoon, TEXT,
          .help = "The platoon whose HQ, boats and arrival dice it uses."),
    FIELD(RcProfile, figures, INT, .fallback = "1", .min = 1, .max = 100,
          .help = "1 for a vehicle."),
    FIELD(RcProfile, weapons, ENTRY, .choices = "weapons", .list = true,
          .help = "Up to four. On foot each needs one figure, and they are lost last."),
    FIELD(RcProfile, small_arms, ENTRY, .choices = "weapons",
          .help = "What every other figure fires."),
    INCHES(RcProfile, move, .fallback = "0",
           .help = "How far it moves and still fires; 0 for move or fire."),
    INCHES(RcProfile, run, .fallback = "0", .help = "Its full move."),
    FIELD(RcProfile, move_die, INT, .fallback = "0", .max = 20,
          .help = "Sides of a die added to its move."),
    FIELD(RcProfile, armour, INT, .fallback = "0", .max = 20,
          .help = "With any, small arms cannot harm it."),
    FIELD(RcProfile, capacity, INT, .fallback = "0", .max = 100,
          .help = "Figures that can start `aboard`."),
    FIELD(RcProfile, smoke_only, BOOL, .help = "It has no shells but smoke."),
    FIELD(RcProfile, one_card, BOOL, .help = "All copies of the entry act on one card."),
    FIELD(RcProfile, worth, INT, .fallback = "100", .min = 1, .max = 1000,
          .help = "How much the agents value it. The rules have no points."),
    {0}};

static const Field terrain_fields[] = {
    FIELD(RcTerrain, surface, CHOICE, .choices = "ground|road|water", .fallback = "ground",
          .help = "Roads are free of mud and bogging; water needs a boat or a bridge."),
    FIELD(RcTerrain, crosses_water, BOOL, .help = "It is a way over any water beneath it."),
    FIELD(RcTerrain, cost, DECIMAL, .fallback = "1", .min = 1, .max = 20, .help = "Of each inch."),
    INCHES(RcTerrain, toll, .fallback = "0", .help = "Paid on entering."),
    FIELD(RcTerrain, admits, CHOICE, .choices = "all|foot|none", .fallback = "all",
          .help = "Who can enter."),
    FIELD(RcTerrain, cover, CHOICE, .choices = "none|soft|hard", .fallback = "none",
          .help = "For a unit in it."),
    INCHES(RcTerrain, cover_reach, .fallback = "0", .help = "Or this near to it."),
    FIELD(RcTerrain, sight, CHOICE, .choices = "clear|veils|blocks", .fallback = "clear",
          .help = "What veils is seen through as far as woods_sight."),
    {0}};

static const Field side_fields[] = {
    FIELD(RcSide, role, CHOICE, .choices = "neither|attacker|defender", .fallback = "neither",
          .help =
              "Attackers have the boats, pontoons and special shells; defenders deploy first and "
              "win ties. Naming one side's role settles the other's."),
    FIELD(RcSide, edge, CHOICE, .choices = "north|east|south|west",
          .help = "Its own edge; by default the one behind it."),
    FIELD(RcSide, platoons, NODE,
          .help = "Named platoons, each with an optional `player` and `boats`."),
    {0}};

static const CatalogSpec catalogs[] = {{"weapons", weapon_fields, sizeof(RcWeapon), "Weapons."}};

/* All that is secret on the table is what the attackers mean to do about their bridges. */
static void sample(Play *play, int side, Rng *rng) {
    (void)rng;
    if (side != rc_charts(play)->defender) return;
    RcState *state = rc_state(play);
    for (int u = 0; u < play->game->unit_count; u++) {
        state->troops[u].job = NONE;
        state->troops[u].relief = false;
    }
    for (int b = 0; b < MAX_BRIDGES; b++) {
        if (state->bridges[b].parts == 0) state->bridges[b].site = NONE;
    }
    intents_refresh(play, side_other(side));
    rc_assign_jobs(play);
}

static const char *verify_unit(const Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    Point at = play->units[unit].at;
    bool wet = rc_wet(play->game, at);
    if (troop->struck) return "a nerve test was never taken";
    if ((troop->medium == ON_BRIDGE) != (troop->bridge != NONE)) return "a unit is on no bridge";
    if ((rc_exposed(play)[unit / 64] >> unit % 64 & 1) != rc_is_exposed(troop))
        return "the exposed are mislisted";
    Lure lure = rc_lure(play, unit);
    if (memcmp(&troop->lure, &lure, sizeof lure) != 0 ||
        rc_prizes(play)[unit] != (float)lure.worth * (float)lure.left)
        return "a target is misjudged";
    if (troop->medium == ON_LAND && wet) return "a unit walks on the water";
    if (troop->medium == AFLOAT && !troop->boat && !troop->shares)
        return "a unit floats without a boat";
    if (troop->medium == SWIMMING && (troop->boat || !troop->pistols))
        return "a swimmer kept its kit";
    if (rc_is_heavy(rc_profile(play, unit)) && (troop->boat || troop->medium == AFLOAT))
        return "a boat holds what it cannot";
    if (troop->shares && !point_equal(at, play->units[rc_post(play, unit)->mate].at))
        return "two units share a boat apart";
    if (troop->medium != ON_BRIDGE) return NULL;
    if (!rc_part_stands(play, troop->bridge,
                        rc_part_at(play, rc_site(play, troop->bridge), troop->along)))
        return "a unit stands on a missing part";
    return NULL;
}

static const char *verify(const Play *play) {
    int intact = 0;
    for (int b = 0; b < rc_params(play)->bridges; b++) intact += rc_bridge_intact(play, b);
    if (intact != play->state->measures[BRIDGES_INTACT]) return "the bridges are miscounted";
    if (!rc_smoke_sound(play)) return "the smoke is mischarted";
    for (int side = 0; side < SIDES; side++) {
        if (rc_state(play)->shells[side] < 0) return "a special shell was fired twice";
    }
    for (int u = 0; u < play->game->unit_count; u++) {
        const char *fault = unit_on_board(play, u) ? verify_unit(play, u) : NULL;
        if (fault) return fault;
    }
    return NULL;
}

const RuleSystem river_crossing_system = {
    .name = "river-crossing",
    .title = "River crossing: assault boats, pontoon bridges and smoke",
    .notice = "An unofficial rendering of the Hereford 1938 club's scenario sheet \"Bridge over "
              "Trebbbled Water\", written for Went The Day Well? That rulebook is not public: all "
              "numbers for fire, morale and melee are assumed stand-ins, as are the map and the "
              "victory conditions.",
    .revision = 3,
    .space = &table_space,
    .assets = river_crossing_assets,
    .clauses = clauses,
    .clause_count = RC_CLAUSES,
    .measures = measures,
    .measure_count = RC_MEASURES,
    .effects = rc_effects,
    .effect_count = RC_EFFECTS,
    .params = params,
    .params_size = sizeof(RcParams),
    .side_fields = side_fields,
    .side_size = sizeof(RcSide),
    .unit_types = {"unit_types", unit_fields, sizeof(RcProfile), "Kinds of unit."},
    .terrain_types = {"terrain_types", terrain_fields, sizeof(RcTerrain), "Kinds of ground."},
    .catalogs = catalogs,
    .catalog_count = COUNT_OF(catalogs),
    .tasks = "build|assault|screen|demolish",
    .prepare = rc_prepare,
    .harm = rc_harm,
    .start = rc_start,
    .advance = rc_advance,
    .options = rc_options,
    .apply = rc_apply,
    .sample = sample,
    .holder = rc_holder,
    .attack = rc_attack,
    .enter = rc_enter,
    .verify = verify,
    .describe_option = rc_describe_option,
    .describe_unit = rc_describe_unit,
    .draw = rc_draw,
};
