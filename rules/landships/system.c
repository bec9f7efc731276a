/* Landships: the table that the kernel reads. */
#include "rules/landships/options.h"
#include "sim/core/declare.h"

extern const Asset landships_assets[];

static const Clause clauses[] = {
#define CLAUSE CLAUSE_ROW
#include "rules/landships/clauses.def"
#undef CLAUSE
};

static const Field params[] = {
#define PARAM(...) PARAM_ROW(Params, __VA_ARGS__)
#define TABLE(name, value, least, most, clause_, basis_, text)                                     \
    FIELD(Params, name, INT, .list = true, .fallback = (value), .min = (least), .max = (most),     \
          .clause = (clause_), .basis = BASIS_##basis_, .help = (text)),
#include "rules/landships/params.def"
#undef PARAM
#undef TABLE
    {0}};

static const Field weapon_fields[] = {
    FIELD(Weapon, range, INT, .required = true, .min = 1, .max = MAX_HEX_SIGHT,
          .help = "Its range in hexes."),
    FIELD(Weapon, kills, INT, .list = true, .max = 30,
          .help = "Its row of the ATCRT: the highest roll that destroys, by `anti_tank_ranges`. 0 "
                  "or no entry is no attack."),
    FIELD(Weapon, fire, INT, .fallback = "0", .max = MAX_STRENGTH,
          .help = "Its fire value on the SACRT, used in place of its bearer's if greater."),
    FIELD(Weapon, shell, INT, .fallback = "0", .max = 400,
          .help = "The strength of its direct fire on the BCRT."),
    FIELD(Weapon, anti_air, INT, .fallback = "0", .max = 100,
          .help = "The highest roll on which it downs an aircraft."),
    FIELD(Weapon, flame, BOOL, .help = "It ignores terrain, and reaches no farther from a train."),
    FIELD(Weapon, fuel_ends_on, INT, .fallback = "0", .max = 20,
          .help = "A flame weapon is spent on a natural roll of this or more; 0 for never."),
    FIELD(Weapon, portable, BOOL, .help = "A platoon or a rail car can carry it."),
    {0}};

static const CatalogSpec catalogs[] = {
    {"weapons", weapon_fields, sizeof(Weapon), "Guns, and weapons that platoons carry."}};

static const Field unit_fields[] = {
    FIELD(Profile, arm, CHOICE, .required = true,
          .choices = "infantry|mg|cavalry|gun|observer|crew|fitting|tank|train|aircraft",
          .help = "What it is. A gun includes its crew; a crew drives an engine; a fitting is a "
                  "rail car's light weapon."),
    FIELD(Profile, fire, INT, .fallback = "0", .max = MAX_STRENGTH, .help = "Fire value."),
    FIELD(Profile, range, INT, .fallback = "0", .max = MAX_HEX_SIGHT,
          .help = "Weapon range in hexes."),
    FIELD(Profile, morale, INT, .fallback = "4", .min = 1, .max = 6, .help = "Morale rating."),
    FIELD(Profile, weapon, ENTRY, .choices = "weapons",
          .help = "A gun's or a tank's weapon, or one that a platoon carries."),
    FIELD(Profile, points, DECIMAL, .fallback = "0", .max = 10000,
          .help = "A cost of your own; the game has none."),
    FIELD(Profile, horses, BOOL, .help = "It can mount."),
    FIELD(Profile, dismounted, BOOL, .help = "It has horses but starts on foot."),
    FIELD(Profile, fright, BOOL, .help = "It suffers tank fright."),
    FIELD(Profile, move, INT, .fallback = "1", .min = 1, .max = MAX_RUN,
          .help = "A tank's or a train's movement allowance."),
    FIELD(Profile, armour, INT, .fallback = "0", .min = -3, .max = 9,
          .help = "Added to anti-tank fire at a tank."),
    FIELD(Profile, breakdown, INT, .fallback = "0", .min = -12, .max = 12,
          .help = "Added to a tank's breakdown roll; more is better."),
    FIELD(Profile, shaky_crew, BOOL,
          .help = "A tank's crew may abandon it (the German crew rule)."),
    FIELD(Profile, group, INT, .fallback = "0", .max = 99,
          .help = "The group that it comes on with, kept apart from others by `group_spacing`."),
    FIELD(Profile, cars, INT, .fallback = "2", .min = 2, .max = 12,
          .help = "A train's length, its engine included."),
    FIELD(Profile, engine, INT, .fallback = "1", .min = 1, .max = 12,
          .help = "Which car, from the front, is the engine."),
    FIELD(Profile, protection, INT, .fallback = "1", .min = 1, .max = 3,
          .help = "A train's protection rating."),
    FIELD(Profile, spurs, ZONE, .list = true,
          .help = "Zones of which the train's owner secretly makes one into track."),
    FIELD(Profile, returns_by, ZONE,
          .help = "Where a train may leave, to come back a turn later by another line."),
    FIELD(Profile, picks_up, BOOL, .help = "Platoons may board the train."),
    FIELD(Profile, car, INT, .list = true, .min = 1, .max = 12,
          .help =
              "The car that it rides in, or one for each copy. By default, the first with room."),
    FIELD(Profile, bombs, INT, .fallback = "0", .max = 99,
          .help = "How often an aircraft can bomb."),
    FIELD(Profile, from_turn, INT, .fallback = "1", .min = 1, .max = MAX_TURNS,
          .help = "An aircraft's first turn."),
    {0}};

static const Field terrain_fields[] = {
    FIELD(Terrain, cover, INT, .fallback = "0", .min = -6, .max = 6,
          .help = "Added to fire at troops in it."),
    FIELD(Terrain, covers_vehicles, BOOL, .help = "Tanks get its cover too."),
    FIELD(Terrain, conceals, BOOL, .help = "Units in it are spotted only at `spot_concealed`."),
    FIELD(Terrain, opaque, BOOL, .help = "It blocks sight."),
    FIELD(Terrain, observed, BOOL, .help = "Any observer can call fire on it."),
    FIELD(Terrain, foot, INT, .fallback = "1", .max = 9,
          .help = "Foot phases that entering takes; 0 bars it."),
    FIELD(Terrain, tracked, DECIMAL, .fallback = "1", .max = 40,
          .help = "A tank's cost to enter; 0 bars it."),
    FIELD(Terrain, mounted, DECIMAL, .fallback = "1", .max = 40,
          .help = "A mounted unit's cost to enter; 0 bars it."),
    FIELD(Terrain, along, BOOL,
          .help = "Its costs apply along it, in place of all others, as for a road."),
    FIELD(Terrain, track, BOOL, .help = "Trains run on it."),
    FIELD(Terrain, wire, BOOL,
          .help = "It is wire, which can be laid and cut. All wire has the numbers of the first "
                  "such type."),
    {0}};

static const Field side_fields[] = {
    FIELD(Army, moves_first, BOOL,
          .help = "It is the first player. With neither, each game tosses for it."),
    FIELD(Army, sets_up_first, BOOL,
          .help = "It sets up first, in the enemy's sight. With neither, both set up blind."),
    FIELD(Army, setup_stacking, INT, .fallback = "16", .min = 1, .max = 16,
          .help = "The most platoons, guns and tanks that it may deploy in a hex."),
    FIELD(Army, group_spacing, INT, .fallback = "0", .max = 99,
          .help = "The least distance between hexes where different groups come on in one turn."),
    FIELD(Army, barrage_modifier, INT, .fallback = "0", .min = -6, .max = 6,
          .help = "Added to its BCRT rolls."),
    FIELD(Army, wire, INT, .fallback = "0", .max = 200,
          .help = "Wire counters that it lays in the set-up."),
    FIELD(Army, wire_zone, ZONE, .help = "Where it may lay them."),
    FIELD(Army, artillery, NODE,
          .help = "Named lots of off-map modules, each with `modules` and optional `from_turn` and "
                  "`until_turn`."),
    FIELD(Army, caps, NODE,
          .help = "A list of limits on its force, each with `at_most` and optional `name`, `of`, "
                  "`min_fire` and `min_morale`."),
    {0}};

static const Measure measures[] = {
    [MEASURE_MODULES] = {"modules_fired", "Artillery modules fired."},
    [MEASURE_ASSAULTS] = {"assaults", "Close assaults made."},
    [MEASURE_ASSAULTS_WON] = {"assaults_won", "Close assaults that the attackers won."},
    [MEASURE_BREAKDOWNS] = {"breakdowns", "Tanks that broke down."},
    [MEASURE_ABANDONED] = {"tanks_abandoned", "Tanks that their crews left."},
    [MEASURE_FRIGHTS] = {"tank_frights", "Platoons that fled from a tank."},
    [MEASURE_TRAIN_HEXES] = {"train_hexes", "Hexes that trains ran."},
    [MEASURE_TRAIN_SHOTS] = {"train_shots", "Attacks made from trains."},
    [MEASURE_TRAIN_ATTACKED] = {"attacks_on_trains", "Attacks of any kind made on trains."},
    [MEASURE_TRAIN_WITHDRAWALS] = {"train_withdrawals", "Times that a train left to change lines."},
    [MEASURE_TRACK_CUTS] = {"track_cuts", "Hexes of track, or of a possible spur, cut."},
    [MEASURE_WIRE_CUTS] = {"wire_cuts", "Hexes of wire cut or crushed."},
};

typedef struct Weather {
    int32_t spotting;
} Weather;

static const Field weather_fields[] = {
    FIELD(Weather, spotting, INT, .required = true, .min = -25, .max = 0,
          .help = "Added to all spotting ranges; 0 is clear weather."),
    {0}};

static void set_weather(Play *play, const Effect *effect) {
    const Weather *weather = effect->args;
    ls_battle(play)->weather = (int16_t)weather->spotting;
    LOG(play, LS_SPOT_2, NONE, "spotting ranges are now at %+d", weather->spotting);
}

static const EffectSpec effects[] = {{"weather",
                                      "Shortens spotting ranges until the weather next changes.",
                                      weather_fields, sizeof(Weather), set_weather, NULL}};

const RuleSystem landships_system = {
    .name = "landships",
    .title = "Landships! with armoured trains",
    .notice =
        "An unofficial reconstruction of Landships! (Clash of Arms, 1994) with the armoured trains "
        "of Art of War 21. The combat tables, movement rates and maps are assumed stand-ins, so "
        "results describe this reconstruction until an owner of the game replaces them.",
    .revision = 2,
    .space = &hex_space,
    .assets = landships_assets,
    .clauses = clauses,
    .clause_count = COUNT_OF(clauses),
    .measures = measures,
    .measure_count = COUNT_OF(measures),
    .effects = effects,
    .effect_count = COUNT_OF(effects),
    .params = params,
    .params_size = sizeof(Params),
    .side_fields = side_fields,
    .side_size = sizeof(Army),
    .unit_types = {"unit_types", unit_fields, sizeof(Profile), "Counters."},
    .terrain_types = {"terrain_types", terrain_fields, sizeof(Terrain),
                      "What a hex can hold; their effects add up."},
    .catalogs = catalogs,
    .catalog_count = COUNT_OF(catalogs),
    .doubt = 200, /* among so many counters, rollouts say little about one move */
    .prepare = ls_prepare,
    .start = ls_start,
    .advance = ls_advance,
    .options = ls_options,
    .apply = ls_apply,
    .sample = ls_sample,
    .holder = ls_holder,
    .attack = ls_attack,
    .enter = ls_enter,
    .verify = ls_verify,
    .describe_option = ls_describe_option,
    .describe_unit = ls_describe_unit,
    .draw = ls_draw,
};
