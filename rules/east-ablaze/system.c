/* Setting the East Ablaze, with its house rules, as the kernel sees it. */
#include "rules/east-ablaze/setup.h"
#include "rules/east-ablaze/tactics.h"
#include "sim/core/declare.h"

extern const Asset east_ablaze_assets[];

static const Clause clauses[] = {
#define CLAUSE CLAUSE_ROW
#include "rules/east-ablaze/clauses.def"
#undef CLAUSE
};

static const Measure measures[EA_MEASURES] = {
    [MEASURE_MELEES] = {"melees", "Charges that made contact"},
    [MEASURE_ROUTS] = {"routs", "Times that a unit routed"},
    [MEASURE_BOMB_ATTACKS] = {"bomb_attacks", "Bomb attacks that came within range"},
    [MEASURE_OVERWATCH_VOLLEYS] = {"overwatch_volleys", "Volleys fired from Overwatch"},
    [MEASURE_AMMUNITION_LOSSES] = {"ammunition_losses", "Times that a unit's ammunition worsened"},
    [MEASURE_VEHICLES_LOST] = {"vehicles_lost", "Vehicles and boats destroyed or abandoned"},
    [MEASURE_LEADERS_LOST] = {"leaders_lost", "Commanding and Staff Officers killed"},
};

const RuleSystem east_ablaze_system = {
    .name = "east-ablaze",
    .title = "Setting the East Ablaze, with house rules",
    .notice =
        "An unofficial rendering of fourteen house rules and a points system for Setting the "
        "East Ablaze (2nd edition). The rulebook was not available: every clause marked "
        "assumed, which includes ranges, dice and morale, is a stand-in and not the published "
        "game's. Correct them under house_rules, weapons and gaits.",
    .revision = 4,
    .space = &table_space,
    .assets = east_ablaze_assets,
    .clauses = clauses,
    .clause_count = EA_CLAUSES,
    .measures = measures,
    .measure_count = EA_MEASURES,
    .effects = ea_effects,
    .effect_count = COUNT_OF(ea_effects),
    .params = ea_param_fields,
    .params_size = sizeof(Params),
    .side_fields = ea_side_fields,
    .side_size = sizeof(Army),
    .unit_types = {"unit_types", ea_unit_fields, sizeof(Profile),
                   "Troop types, with their prices and the options that each may buy"},
    .terrain_types = {"terrain_types", ea_terrain_fields, sizeof(Terrain),
                      "Kinds of ground: their going, cover and effect on sight"},
    .catalogs = ea_catalogs,
    .catalog_count = COUNT_OF(ea_catalogs),
    .prepare = ea_prepare,
    .harm = ea_harm,
    .start = ea_start,
    .advance = ea_advance,
    .options = ea_options,
    .apply = ea_apply,
    .sample = ea_sample,
    .holder = ea_holder,
    .attack = ea_attack,
    .enter = ea_enter,
    .forfeit = ea_forfeit,
    .verify = ea_verify,
    .describe_option = ea_describe_option,
    .describe_unit = ea_describe_unit,
    .draw = ea_draw,
};
