/* card-flip: a WWII game for a measured table, d6, d10 and a pack of cards. */
#include "fire.h"
#include "sim/core/declare.h"

extern const Asset card_flip_assets[];

static const Clause clauses[] = {
#define CLAUSE CLAUSE_ROW
#include "clauses.def"
};

static const Field params[] = {
#define PARAM(...) PARAM_ROW(CfParams, __VA_ARGS__)
#include "params.def"
    FIELD(CfParams, result_cards, CHOICE, .list = true, .length = 13,
          .choices = "destroyed|explodes|immobile|mg-lost|halt|dazed|reverse|right|left",
          .fallback = "[dazed, reverse, explodes, left, immobile, right, mg-lost, halt, destroyed, "
                      "destroyed, destroyed, destroyed, destroyed]",
          .clause = CF_CARD_1, .basis = BASIS_SOURCE,
          .help = "What each result card does, from the 2 up to the ace."),
    {0}};

static const Field unit_fields[] = {
    FIELD(CfProfile, role, CHOICE, .choices = "infantry|weapons|spotter|gun|tank|transport",
          .fallback = "infantry", .help = "What sort of unit it is."),
    FIELD(CfProfile, cost, DECIMAL, .fallback = "1", .max = 1000, .help = "Points."),
    FIELD(CfProfile, weapon, CHOICE,
          .choices = "none|light-mg|heavy-mg|light-mortar|heavy-mortar|light-gun|heavy-gun",
          .fallback = "none", .help = "The weapon of a gun, a tank or a weapon unit."),
    FIELD(CfProfile, armour, CHOICE, .choices = "none|light|heavy", .fallback = "none",
          .help = "A vehicle's armour."),
    FIELD(CfProfile, tracked, BOOL, .help = "Whether a vehicle has tracks."),
    FIELD(CfProfile, mg, BOOL, .help = "Whether a vehicle has a light MG."),
    FIELD(CfProfile, nation, ENTRY, .choices = "nations",
          .help = "Decides how infantry is organised; by default the side's."),
    FIELD(CfProfile, support, CHOICE, .choices = "light-mg|light-mortar",
          .help = "Infantry's support stand; by default the light MG."),
    FIELD(CfProfile, special, CHOICE, .choices = "none|bazooka|panzerfaust|at-rifle|sniper",
          .fallback = "none", .help = "An extra one-figure stand for infantry."),
    FIELD(CfProfile, column, TEXT,
          .help = "Units that give the same name move on one card, in the order written."),
    {0}};

static const Field side_fields[] = {
    FIELD(CfSide, nation, ENTRY, .choices = "nations",
          .help = "The nation of units that name none."),
    FIELD(CfSide, posture, CHOICE, .choices = "attack|defend", .fallback = "attack",
          .help = "Russians and Japanese go prone only when they defend."),
    FIELD(CfSide, unaware, BOOL,
          .help = "Until fired on, its columns drive on and it does not shoot."),
    {0}};

static const Field terrain_fields[] = {
    FIELD(CfTerrain, going, CHOICE,
          .choices = "open|rough|difficult|building|river|road|ford|bridge", .fallback = "open",
          .help = "How it is moved through. Buildings and rivers admit only men on foot; fords and "
                  "bridges cross rivers."),
    FIELD(CfTerrain, cover, CHOICE, .choices = "none|light|heavy", .fallback = "none",
          .help = "The cover that it gives."),
    FIELD(CfTerrain, sight, CHOICE, .choices = "clear|screens|blocks", .fallback = "clear",
          .help = "Sight reaches a little way into what screens, and not past what blocks."),
    {0}};

static const Field nation_fields[] = {
    FIELD(CfNation, massed, BOOL,
          .help = "Its infantry has the larger units, and stays on its feet in the attack."),
    {0}};

static const CatalogSpec catalogs[] = {
    {"nations", nation_fields, sizeof(CfNation), "Nations, and how their infantry is organised."}};

static const Measure measures[CF_MEASURE_COUNT] = {
    [CF_WASHED_AWAY] = {"stands_washed_away", "Stands carried off the table by a river"},
    [CF_DRIVEN_INTO_RIVER] = {"vehicles_in_river", "Vehicles forced into a river by result cards"},
    [CF_BRIDGE_WRECKS] = {"bridge_wrecks", "Wrecks on a bridge"},
    [CF_FIRST_FIRE] = {"first_fire_turn", "The turn of the first shot"},
    [CF_MELEES] = {"melees", "Melees between units"},
    [CF_RETURNED] = {"figures_returned", "Dead figures brought back by an event"},
};

static const char *verify(const Play *play) {
    const Game *game = play->game;
    for (int u = 0; u < game->unit_count; u++) {
        const CfUnit *info = cf_unit(game, u);
        const CfTroop *troop = cf_troop(play, u);
        if (troop->wreck && play->units[u].status != UNIT_LOST) return "a wreck is still in play";
        if (!unit_alive(play, u)) continue;
        int figures = 0;
        for (int s = 0; s < info->stand_count; s++) {
            if (troop->figures[s] > info->figures[s])
                return "a stand has more figures than it began with";
            figures += troop->figures[s];
        }
        if (!info->vehicle && figures != play->units[u].strength)
            return "a unit's stands do not add up to its strength";
        if (troop->standing !=
            cf_figures_stands(cf_figures_among(cf_figures_present(play, u), info->shown[0])))
            return "a unit has lost count of its stands";
        if (troop->wet && !troop->scattered) return "a unit is in formation in a river";
        if (play->units[u].riders > (info->role == CF_TRANSPORT ? 2 : 0))
            return "a unit carries too much";
        bool barred =
            mobility_cost(&cf_charts(game)->walking[info->drive],
                          table_terrain_at(game->board, play->units[u].at)) == COST_BARRED;
        if (barred && unit_on_board(play, u) && play->units[u].known)
            return "a vehicle stands where it cannot go";
    }
    return NULL;
}

const RuleSystem card_flip_system = {
    .name = "card-flip",
    .title = "Card-flip WWII rules",
    .notice = "An unofficial rendering of the WWII rules printed in MWAN 96 (1997). The article is "
              "a whole game; "
              "clauses marked assumed fill its gaps, and the map of its playtest is a stand-in.",
    .revision = 4,
    .space = &table_space,
    .assets = card_flip_assets,
    .clauses = clauses,
    .clause_count = CF_CLAUSE_COUNT,
    .measures = measures,
    .measure_count = CF_MEASURE_COUNT,
    .effects = cf_effects,
    .effect_count = COUNT_OF(cf_effects),
    .params = params,
    .params_size = sizeof(CfParams),
    .side_fields = side_fields,
    .side_size = sizeof(CfSide),
    .unit_types = {"unit_types", unit_fields, sizeof(CfProfile), "Kinds of unit."},
    .terrain_types = {"terrain_types", terrain_fields, sizeof(CfTerrain), "Kinds of terrain."},
    .catalogs = catalogs,
    .catalog_count = COUNT_OF(catalogs),
    .tasks = "ford|hold-fire",
    .prepare = cf_prepare,
    .harm = cf_harm,
    .start = cf_start,
    .advance = cf_advance,
    .options = cf_options,
    .apply = cf_apply,
    .sample = cf_sample,
    .holder = cf_holder,
    .attack = cf_attack,
    .enter = cf_enter,
    .verify = verify,
    .describe_option = cf_describe_option,
    .describe_unit = cf_describe_unit,
    .draw = cf_draw,
};
