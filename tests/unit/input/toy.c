#include "bench.h"

static const char data[] =
    "weapons:\n"
    "  rifle: {damage: 1}\n"
    "  cannon: {damage: 5}\n"
    "unit_types:\n"
    "  infantry: {cost: 1, range: 24, weapon: rifle, tags: foot, kit: {spade: 1}}\n"
    "  guards: {like: infantry, cost: 2.5, quality: good}\n"
    "  spotter: {cost: 0, weapon: rifle}\n"
    "  heavy-gun: {cost: 3, range: 48, weapon: cannon, attendant: spotter}\n"
    "  truck: {cost: 1, weapon: rifle}\n"
    "terrain_types:\n"
    "  woods: {look: woods}\n"
    "  lake: {look: water}\n";

static const char scenario[] =
    "title: Toy\n"
    "rules: toy\n"
    "turns: 6\n"
    "board: {size: [48, 36], terrain: {copse: {type: woods, circle: [9, 9, 3]}}}\n"
    "zones:\n"
    "  south: {rect: [0, 0, 48, 6]}\n"
    "  centre: {circle: [24, 18, 4], held_by: red}\n"
    "sides:\n"
    "  blue:\n"
    "    units:\n"
    "      rifles: {type: infantry, count: 3, deploy: south}\n"
    "      lorry: {type: truck, count: 2, arrive: {turn: 2, zone: south-edge}}\n"
    "  red:\n"
    "    units:\n"
    "      gun: {type: heavy-gun, count: 2, at: [24, 30], facing: 180}\n"
    "      rifles: {type: guards, at: [10, 30]}\n"
    "events:\n"
    "  - {name: dawn, on: choice, secret: blue, do: {effect: arrive, units: lorry}}\n"
    "victory:\n"
    "  - {winner: blue, holds: centre}\n";

static const Field params[] = {
    FIELD(ToyParams, move, DISTANCE, .fallback = "6", .min = 1, .max = 24),
    FIELD(ToyParams, fog, BOOL, .fallback = "false"),
    FIELD(ToyParams, odds, INT, .min = 1, .max = 6),
    FIELD(ToyParams, table, INT, .list = true, .length = 3, .fallback = "[1, 2, 3]", .max = 9),
    {0},
};

static const Field profile[] = {
    FIELD(ToyProfile, cost, DECIMAL, .required = true),
    FIELD(ToyProfile, range, DISTANCE, .fallback = "0"),
    FIELD(ToyProfile, quality, CHOICE, .choices = "poor|fair|good", .fallback = "fair"),
    FIELD(ToyProfile, traits, FLAGS, .choices = "fast|brave|lucky"),
    FIELD(ToyProfile, weapon, ENTRY, .choices = "weapons"),
    FIELD(ToyProfile, motto, TEXT, .help = "Any text."),
    FIELD(ToyProfile, kit, NODE, .help = "Any tree."),
    {0},
};

static const Field weapon[] = {{.name = "damage", .kind = FIELD_INT, .required = true}, {0}};
static const CatalogSpec catalogs[] = {
    {.key = "weapons", .fields = weapon, .size = sizeof(int32_t)}};
static const Clause clauses[] = {{.id = "T-MOVE-1"},
                                 {.id = "T-RAID-1", .scenario = true},
                                 {.id = "T-RAIDERS-1", .scenario = true}};

static void prepare(Loader *loader) {
    Game *game = loader->game;
    game->mobility_count = 1;
    game->mobilities[0].cost[0] = 2 * COST_OPEN;
    for (int unit = 0; unit < game->unit_count; unit++) {
        UnitInfo *info = &game->units[unit];
        loader_charge(loader, info->side, unit, ((const ToyProfile *)info->profile)->cost, "%s",
                      info->type);
        info->ability.grip = 100;
        info->ability.pace = info->ability.top_pace = 12 * INCH;
    }
}

static Harm harm(const Game *game, int attacker, int target) {
    (void)target;
    return (Harm){.range[HARM_BANDS - 1] =
                      ((const ToyProfile *)game->units[attacker].profile)->range};
}

static const Asset assets[] = {{"data.yaml", data, sizeof data - 1}, {0}};

static const RuleSystem toy = {
    .name = "toy",
    .space = &table_space,
    .assets = assets,
    .clauses = clauses,
    .clause_count = COUNT_OF(clauses),
    .params = params,
    .params_size = sizeof(ToyParams),
    .unit_types = {.key = "unit_types", .fields = profile, .size = sizeof(ToyProfile)},
    .catalogs = catalogs,
    .catalog_count = COUNT_OF(catalogs),
    .tasks = "dig|scout",
    .prepare = prepare,
    .harm = harm,
};

const RuleSystem *const toy_systems[] = {&toy, NULL};

const Node *toy_scenario(Reader *reader, const char *sets) {
    const Node *root = document_parse(reader, "toy.yaml", scenario, sizeof scenario - 1);
    while (root && sets && *sets) {
        size_t length = strcspn(sets, ";");
        root = document_set(reader, root, arena_copy(reader->arena, sets, length));
        sets += length + (sets[length] == ';');
    }
    return root;
}
