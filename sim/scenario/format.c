#include "sim/scenario/format.h"

#include "sim/doc/text.h"

/* For a key that is not named as its member. */
#define KEY(key, type, member, kind_, ...)                                                         \
    { .name = (key), .kind = FIELD_##kind_, .offset = offsetof(type, member), __VA_ARGS__ }

enum { MOST_UNITS = SIDES * MAX_SIDE_UNITS, MOST_POINTS = 100000, OPEN_LIMIT = 100000 };

const Field scenario_fields[] = {
    FIELD(ScenarioKeys, format, INT, .fallback = "1", .min = 1, .max = SCENARIO_FORMAT,
          .help = "The version of the file format."),
    FIELD(ScenarioKeys, title, TEXT, .fallback = "Untitled scenario", .help = "Heads its reports."),
    FIELD(ScenarioKeys, description, TEXT, .help = "The briefing, or any notes."),
    FIELD(ScenarioKeys, rules, TEXT, .required = true, .help = "The rule system."),
    FIELD(ScenarioKeys, turns, INT, .min = 1, .max = MAX_TURNS, .required = true,
          .help = "How long the game lasts."),
    FIELD(ScenarioKeys, house_rules, NODE, .help = "New values for the system's parameters."),
    FIELD(ScenarioKeys, unit_types, NODE, .help = "New unit types, or changes to shipped ones."),
    FIELD(ScenarioKeys, terrain_types, NODE,
          .help = "New terrain types, or changes to shipped ones."),
    FIELD(ScenarioKeys, board, NODE, .required = true, .help = "The table or the hex map."),
    FIELD(ScenarioKeys, zones, NODE,
          .help = "Named areas for deployment, entry, exit and objectives. Every board also has "
                  "north-edge, east-edge, south-edge and west-edge."),
    FIELD(ScenarioKeys, sides, NODE, .required = true, .help = "Two named sides."),
    FIELD(ScenarioKeys, events, NODE, .help = "Special rules."),
    FIELD(ScenarioKeys, victory, NODE,
          .help = "Victory rules in order: the first that holds decides, and none is a draw."),
    FIELD(ScenarioKeys, victory_points, NODE, .help = "What earns points, for `lead`."),
    FIELD(ScenarioKeys, balance, NODE, .help = "What counts as fair."),
    FIELD(ScenarioKeys, playtests, NODE, .help = "Results of real games, to compare with."),
    FIELD(ScenarioKeys, clauses, NODE,
          .help = "The system's scenario clauses that apply here, by id or the start of one."),
    {0},
};

const Field like_fields[] = {
    FIELD(EntryKeys, like, TEXT, .help = "Another entry to start from."),
    {0},
};

const Field look_fields[] = {
    FIELD(EntryKeys, look, CHOICE, .fallback = "rough",
          .choices = "woods|water|ford|road|rail|bridge|building|rough|works|hedge|wall|hill|slope",
          .help = "How it is drawn."),
    {0},
};

const Field zone_fields[] = {
    FIELD(Zone, held_by, SIDE,
          .help = "The zone starts as this side's, and then stays its last holder's."),
    {0},
};

const Field side_fields[] = {
    FIELD(SideKeys, units, NODE, .help = "Named units, or the name of a CSV file of them."),
    FIELD(SideKeys, plans, NODE,
          .help = "Named plans; the first is the default. With none, the side pursues the victory "
                  "rules on its own."),
    {0},
};

const Field unit_fields[] = {
    FIELD(UnitKeys, type, ENTRY, .choices = "unit_types", .required = true,
          .help = "Its unit type."),
    FIELD(UnitKeys, count, INT, .fallback = "1", .max = MAX_SIDE_UNITS,
          .help = "How many copies, named NAME-1, NAME-2 and so on; 0 leaves it out."),
    FIELD(UnitKeys, at, POINT,
          .help = "Where it starts. On a table, further copies stand abreast, 3 inches apart."),
    FIELD(UnitKeys, facing, INT, .min = -360, .max = 360,
          .help = "Compass degrees: 0 north, 90 east. By default, toward the enemy."),
    FIELD(UnitKeys, deploy, ZONE, .help = "The zone in which its side sets it up."),
    FIELD(UnitKeys, arrive, NODE, .help = "When and where it comes on."),
    FIELD(UnitKeys, aboard, NODE,
          .help = "The unit that carries it. Copies fill that unit's copies in turn."),
    FIELD(UnitKeys, hidden, BOOL, .help = "The enemy does not know where it is until it is seen."),
    {0},
};

const Field unit_type_fields[] = {
    FIELD(UnitKeys, tags, NODE, .help = "Words by which conditions and orders can pick it."),
    FIELD(UnitKeys, attendant, NODE,
          .help = "A free unit that comes with it, such as a spotter: a type, a whole unit entry, "
                  "or `none`."),
    {0},
};

const Field arrival_fields[] = {
    FIELD(ArrivalKeys, turn, INT, .min = 1, .max = MAX_TURNS,
          .help = "The turn it is due. With none, it waits for an event or the system's dice."),
    FIELD(ArrivalKeys, zone, ZONE, .help = "The zone it enters by."),
    FIELD(ArrivalKeys, at, POINT, .help = "Or the point it enters at."),
    {0},
};

const Field condition_fields[] = {
    FIELD(Condition, side, SIDE,
          .help = "Whom it is about: by default the winner, the event's side or the plan's."),
    FIELD(Condition, from_turn, INT, .max = MAX_TURNS, .help = "It is this turn or later."),
    FIELD(Condition, until_turn, INT, .max = MAX_TURNS, .help = "It is this turn or earlier."),
    FIELD(Condition, holds, ZONE, .list = true,
          .help = "The side controls all these zones, by the rule system's own test."),
    FIELD(Condition, holds_at_least, INT, .max = MAX_LIST,
          .help = "Instead of all: at least this many of `holds`."),
    FIELD(Condition, holds_at_most, INT, .max = MAX_LIST,
          .help = "Instead of all: at most this many of `holds`."),
    FIELD(Condition, of, UNITS, .help = "Which units the counts below count; by default all."),
    FIELD(Condition, in, ZONE, .help = "Confines `units`, `units_at_most` and `unit_lead`."),
    FIELD(Condition, units, INT, .max = MOST_UNITS, .help = "It has at least this many in play."),
    FIELD(Condition, units_at_most, INT, .max = MOST_UNITS,
          .help = "It has at most this many in play."),
    FIELD(Condition, ignore_passengers, BOOL, .help = "Carried units do not count as in play."),
    FIELD(Condition, unit_lead, INT, .min = -MOST_UNITS, .max = MOST_UNITS,
          .help = "It has at least this many more in play than the enemy."),
    FIELD(Condition, alone_in, ZONE, .help = "It has units in this zone and the enemy has none."),
    FIELD(Condition, exited, INT, .max = MOST_UNITS,
          .help = "At least this many of its units have left the board through `by`."),
    FIELD(Condition, by, ZONE, .help = "The way out, for `exited`."),
    FIELD(Condition, lost, INT, .max = MOST_UNITS, .help = "It has lost at least this many."),
    FIELD(Condition, destroyed, INT, .max = MOST_UNITS,
          .help = "The enemy has lost at least this many."),
    FIELD(Condition, lead, DECIMAL, .min = -MOST_POINTS, .max = MOST_POINTS,
          .help = "It leads by at least this many victory points."),
    FIELD(Condition, measure, ENTRY, .choices = "measures",
          .help = "One of the system's measures, which lies within `at_least` and `at_most`; with "
                  "neither, it is at least 1."),
    FIELD(Condition, at_least, INT, .min = -OPEN_LIMIT, .max = OPEN_LIMIT,
          .help = "The least that `measure` may be."),
    FIELD(Condition, at_most, INT, .min = -OPEN_LIMIT, .max = OPEN_LIMIT,
          .help = "The most that `measure` may be."),
    FIELD(Condition, after, ENTRY, .choices = "events", .help = "This event has happened."),
    FIELD(Condition, before, ENTRY, .choices = "events", .help = "This event has not happened."),
    {0},
};

const Field event_fields[] = {
    KEY("name", EventKeys, event.name, TEXT, .help = "For reports, paths, `after` and `call`."),
    KEY("on", EventKeys, event.on, CHOICE, .required = true,
        .choices = "turn-start|turn-end|choice|fired-on|unit-lost",
        .help = "When it is tried. The last three concern `side`, which calls a `choice` itself."),
    KEY("side", EventKeys, event.side, SIDE, .help = "Whose event it is; by default `secret`."),
    KEY("secret", EventKeys, event.secret, SIDE,
        .help = "The only side that knows of it until it happens."),
    KEY("times", EventKeys, event.times, INT, .fallback = "1", .max = UINT8_MAX,
        .help = "How often it can happen; 0 switches it off."),
    KEY("chance", EventKeys, event.chance, INT, .fallback = "100", .max = 100,
        .help = "Percent, each time that it could happen."),
    KEY("clause", EventKeys, event.clause, ENTRY, .choices = "clauses",
        .help = "A clause to count in rule usage when it happens."),
    KEY("if", EventKeys, condition, NODE, .help = "A condition that must hold."),
    KEY("do", EventKeys, effects, NODE, .help = "Its effects, in order."),
    {0},
};

const Field effect_fields[] = {
    {.name = "effect", .kind = FIELD_TEXT, .required = true, .help = "Which effect."},
    {0},
};

const Field victory_fields[] = {
    FIELD(VictoryKeys, winner, NODE, .required = true, .help = "A side, or `draw`."),
    KEY("name", VictoryKeys, rule.name, TEXT,
        .help = "For reports and paths; by default, the condition in words."),
    KEY("when", VictoryKeys, rule.when, CHOICE, .fallback = "game-end",
        .choices = "game-end|turn-end|at-once",
        .help = "When it is judged. Every rule is also judged after the last turn."),
    KEY("clause", VictoryKeys, rule.clause, ENTRY, .choices = "clauses",
        .help = "A clause to count in rule usage when it decides a game."),
    {0},
};

const Field point_rule_fields[] = {
    FIELD(PointRule, per, CHOICE, .required = true, .choices = "kill|cost|exit|unit-in|zone-held",
          .help = "What earns it: an enemy unit lost, a point of the enemy's cost lost, a unit off "
                  "through `zone`, a unit in `zone`, or a `zone` held."),
    FIELD(PointRule, side, SIDE, .help = "Who can earn it; by default both."),
    FIELD(PointRule, value, DECIMAL, .fallback = "1", .min = -1000, .max = 1000,
          .help = "Points for each."),
    FIELD(PointRule, zone, ZONE, .list = true, .help = "For exit, unit-in and zone-held."),
    FIELD(PointRule, of, UNITS, .help = "Which units count; by default all."),
    {0},
};

const Field plan_fields[] = {
    FIELD(PlanKeys, doctrine, NODE, .help = "A doctrine's name, or a map of changes to one."),
    FIELD(PlanKeys, orders, NODE,
          .help = "Each turn a unit follows the first order that names it and whose `if` holds."),
    {0},
};

const Field order_fields[] = {
    KEY("units", OrderKeys, order.units, UNITS, .help = "Whom it is for; by default all."),
    KEY("if", OrderKeys, condition, NODE, .help = "A condition, judged on what the side knows."),
    KEY("go", OrderKeys, order.go, ZONE, .help = "A zone to make for."),
    KEY("via", OrderKeys, order.via, ZONE, .list = true, .help = "Zones to pass through first."),
    KEY("stay", OrderKeys, order.stay, BOOL, .help = "Stand and fight."),
    KEY("deploy", OrderKeys, order.deploy, ZONE,
        .help = "The part of their deployment or entry zone to use."),
    KEY("task", OrderKeys, order.task, ENTRY, .choices = "tasks",
        .help = "One of the system's tasks."),
    KEY("call", OrderKeys, order.call, ENTRY, .choices = "events",
        .help = "A `choice` event to call when `if` holds. Such an order moves no unit."),
    FIELD(OrderKeys, doctrine, NODE, .help = "Laid over the plan's doctrine, for these units."),
    {0},
};

const Field balance_fields[] = {
    FIELD(BalanceKeys, side, SIDE, .help = "Whose score is quoted; by default the first side's."),
    FIELD(BalanceKeys, band, DECIMAL, .list = true, .length = 2, .fallback = "[40, 60]", .max = 100,
          .help = "The scores, in percent, that count as fair."),
    FIELD(BalanceKeys, max_draws, DECIMAL, .fallback = "50", .max = 100,
          .help = "With a greater percentage of draws it is a stalemate, and never balanced."),
    FIELD(BalanceKeys, fixed, NODE,
          .help = "Paths that `balance` must leave alone. A step of `*` stands for any."),
    {0},
};

const Field playtest_fields[] = {
    FIELD(Playtests, wins, INT, .fallback = "0", .help = "Games that the balance side won."),
    FIELD(Playtests, losses, INT, .fallback = "0", .help = "Games that it lost."),
    FIELD(Playtests, draws, INT, .fallback = "0", .help = "Games drawn."),
    {0},
};

const Field *field_find(const Field *fields, const char *name) {
    for (; fields && fields->name; fields++) {
        if (name_equal(fields->name, name)) return fields;
    }
    return NULL;
}

int32_t field_max(const Field *field) {
    return field->max == 0 && field->min >= 0 ? OPEN_LIMIT : field->max;
}

const char *parameter_clause(const RuleSystem *system, const Field *parameter) {
    bool known = parameter->clause >= 0 && parameter->clause < system->clause_count;
    return known ? system->clauses[parameter->clause].id : NULL;
}

CatalogSpec system_catalog(const RuleSystem *system, int index) {
    if (index < system->catalog_count) return system->catalogs[index];
    bool is_units = index == system->catalog_count;
    CatalogSpec spec = is_units ? system->unit_types : system->terrain_types;
    spec.key = is_units ? "unit_types" : "terrain_types";
    return spec;
}

const EffectSpec *system_effect(const RuleSystem *system, int index) {
    if (index < kernel_effect_count) return &kernel_effects[index];
    index -= kernel_effect_count;
    return index < system->effect_count ? &system->effects[index] : NULL;
}

const RuleSystem *system_choose(Reader *reader, const Node *name,
                                const RuleSystem *const *systems) {
    Text names = {.arena = reader->arena};
    for (int i = 0; systems[i]; i++) text_join(&names, "|", systems[i]->name);
    int index = node_read_choice(reader, name, "the rule system", text_get(&names));
    return index == NONE ? NULL : systems[index];
}
