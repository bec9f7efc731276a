/* What a designer can write. */
#include "rules/east-ablaze/setup.h"
#include "sim/core/declare.h"

enum { MOST_POINTS = 10000, MOST_RANGE = 200 };

const Field ea_param_fields[] = {
#define PARAM(...) PARAM_ROW(Params, __VA_ARGS__)
#include "rules/east-ablaze/params.def"
#undef PARAM
    {0}};

/* For a key that cannot be a member's name. */
#define NAMED(key, type, member, kind_, ...)                                                       \
    { .name = (key), .kind = FIELD_##kind_, .offset = offsetof(type, member), __VA_ARGS__ }

static const Field weapon_fields[] = {
    NAMED("short", Weapon, near, DISTANCE, .max = MOST_RANGE, .required = true,
          .help = "The limit of short range"),
    NAMED("long", Weapon, far, DISTANCE, .max = MOST_RANGE, .required = true,
          .help = "The limit of long range"),
    FIELD(Weapon, least, DISTANCE, .fallback = "0", .max = MOST_RANGE, .help = "Minimum range"),
    FIELD(Weapon, dice, INT, .fallback = "1", .max = 12, .help = "Dice to hit"),
    FIELD(Weapon, to_hit, INT, .fallback = "0", .min = -3, .max = 3, .help = "Added to each die"),
    FIELD(Weapon, radius, DISTANCE, .fallback = "0", .max = 12, .help = "Of its blast, if any"),
    FIELD(Weapon, shot, CHOICE, .fallback = "bullet",
          .choices = "bullet|piercing|flame|shell|lobbed",
          .help = "Bullets cannot harm armour; flame allows no save; lobbed shells strike the top "
                  "and may be fired at what friends see"),
    FIELD(Weapon, sniping, CHOICE, .fallback = "none", .choices = "none|full|jingal",
          .help = "Whether it shoots as a sniper rifle or a jingal"),
    {0}};

static const Field gait_fields[] = {
    FIELD(Gait, dice, INT, .min = 1, .max = 6, .required = true,
          .help = "D6 of inches in good going"),
    FIELD(Gait, bonus, DISTANCE, .fallback = "0", .max = 24, .help = "Added in good going"),
    FIELD(Gait, difficult_dice, INT, .fallback = "0", .max = 6,
          .help = "D6 of inches in difficult going; 0 bars it"),
    {0}};

static const Field extra_fields[] = {
    FIELD(Extra, adds, FLAGS, .choices = TRAIT_NAMES, .help = "Traits that it gives"),
    FIELD(Extra, removes, FLAGS, .choices = TRAIT_NAMES, .help = "Traits that it takes away"),
    FIELD(Extra, needs, FLAGS, .choices = TRAIT_NAMES, .help = "Traits that the buyer must have"),
    FIELD(Extra, group, TEXT, .help = "A unit takes at most one option of a group"),
    FIELD(Extra, weapon, ENTRY, .choices = "weapons",
          .help = "Replaces a figure's or a gun's weapon, or adds one to a vehicle"),
    FIELD(Extra, turret, BOOL, .help = "On a vehicle, the weapon fires all round"),
    FIELD(Extra, for_weapons, ENTRY, .choices = "weapons", .list = true,
          .help = "The only guns that may take it"),
    FIELD(Extra, gait, ENTRY, .choices = "gaits", .help = "The buyer's new rate of movement"),
    FIELD(Extra, cavalry_gait, ENTRY, .choices = "gaits", .help = "The same, for cavalry only"),
    FIELD(Extra, gun_gait, ENTRY, .choices = "gaits", .help = "The same, for a manhandled gun"),
    FIELD(Extra, limbered_gait, ENTRY, .choices = "gaits",
          .help = "Gives a gun a limber, with this rate"),
    FIELD(Extra, radius, DISTANCE, .max = 12, .help = "A gun's new blast radius"),
    FIELD(Extra, crew, INT, .min = 1, .max = MOST_CREW, .help = "A vehicle's new crew"),
    FIELD(Extra, capacity, INT, .max = 200, .help = "Figures that a vehicle can carry"),
    FIELD(Extra, spare_hulls, INT, .max = 9, .help = "Destroyed results that a boat ignores"),
    {0}};

const CatalogSpec ea_catalogs[] = {
    [CATALOG_WEAPONS] = {"weapons", weapon_fields, sizeof(Weapon), "Ranges and dice of weapons"},
    [CATALOG_GAITS] = {"gaits", gait_fields, sizeof(Gait), "Rates of movement"},
    [CATALOG_OPTIONS] = {"options", extra_fields, sizeof(Extra),
                         "What each option does; unit types say what it costs"},
};

const Field ea_unit_fields[] = {
    FIELD(Profile, figures, INT, .min = 1, .max = MOST_FIGURES, .help = "Of infantry or cavalry"),
    NAMED("class", Profile, grade, INT, .fallback = "5", .min = 1, .max = WORST_GRADE,
          .help = "C1 to C5; lower is better, and C1 cannot be bought"),
    FIELD(Profile, morale, INT, .fallback = "5", .min = 2, .max = WORST_GRADE,
          .help = "M2 to M5; lower is better"),
    FIELD(Profile, leadership, INT, .min = -5, .max = 5, .help = "An officer's; 0 if not given"),
    FIELD(Profile, ability, INT, .min = -5, .max = 5, .help = "An Observer's; 0 if not given"),
    FIELD(Profile, options, NODE,
          .help = "A list of options; vehicle weapons may repeat, and a figure option here goes "
                  "to every figure"),
    FIELD(Profile, figure_options, NODE, .help = "A map from option to how many figures have it"),
    FIELD(Profile, ill_equipped, BOOL,
          .help = "Ill-equipped by a rule of the scenario: any type, and no discount"),
    FIELD(Profile, limbered, BOOL, .help = "A gun with a limber starts limbered"),
    FIELD(Profile, attached, TEXT,
          .help = "The unit that this individual starts with; he then needs no place of his own"),
    FIELD(Profile, planned_point, POINT, .help = "Where an off-table gun's pre-planned fire falls"),
    FIELD(Profile, planned_turns, INT, .list = true, .min = 1, .max = MAX_TURNS,
          .help = "The turns of that fire; every turn if not given"),
    FIELD(Profile, planned_smoke, BOOL, .help = "That fire is smoke"),

    FIELD(Profile, role, CHOICE, .required = true,
          .choices = "commander|staff|observer|character|medic|sniper|infantry|cavalry|hmg|gun|"
                     "vehicle|boat|off-table|unpriced",
          .help = "Which rules the type follows"),
    FIELD(Profile, cost, DECIMAL, .fallback = "0", .max = MOST_POINTS,
          .help = "Points for one figure or vehicle, before upgrades"),
    FIELD(Profile, rating_cost, DECIMAL, .fallback = "0", .max = MOST_POINTS,
          .help = "Points for each step of Leadership or Ability"),
    FIELD(Profile, ratings, INT, .list = true, .length = 2, .min = -5, .max = 5,
          .help = "The least and the most Leadership or Ability"),
    FIELD(Profile, priced_as, TEXT, .help = "The type whose `cost` stands in for its own"),
    FIELD(Profile, price_multiple, INT, .fallback = "1", .min = 1, .max = 40,
          .help = "It costs as this many figures of its profile"),
    FIELD(Profile, upgrade_multiple, INT, .fallback = "1", .max = 40,
          .help = "Multiplies the price of class and morale"),
    FIELD(Profile, unit_prices, NODE, .help = "Options for the whole unit, paid for every figure"),
    FIELD(Profile, figure_prices, NODE, .help = "Options bought figure by figure"),
    FIELD(Profile, once_prices, NODE, .help = "Options paid for once"),
    FIELD(Profile, weapon, ENTRY, .choices = "weapons", .help = "The weapon that it comes with"),
    FIELD(Profile, sidearm, ENTRY, .choices = "weapons", .help = "What its crew carry"),
    FIELD(Profile, grenade, ENTRY, .choices = "weapons", .help = "What rifle grenades fire as"),
    FIELD(Profile, gait, ENTRY, .choices = "gaits", .help = "Its rate of movement"),
    FIELD(Profile, traits, FLAGS, .choices = TRAIT_NAMES, .help = "Traits that it has for nothing"),
    FIELD(Profile, crew, INT, .fallback = "1", .min = 1, .max = MOST_CREW,
          .help = "Of a gun or a vehicle"),
    FIELD(Profile, capacity, INT, .fallback = "0", .max = 200, .help = "Figures that it can carry"),
    FIELD(Profile, bulk, INT, .fallback = "0", .max = 200,
          .help = "The figures whose room a gun takes in a vehicle"),
    FIELD(Profile, radius, DISTANCE, .fallback = "0", .max = 12,
          .help = "Of an off-table gun's blast"),
    {0}};

const Field ea_terrain_fields[] = {
    FIELD(Terrain, going, CHOICE, .fallback = "good",
          .choices = "good|difficult|road|building|water|ford|bridge",
          .help = "A road is good going through difficult ground. Buildings take only men on foot "
                  "and water only boats; boats pass fords and "
                  "bridges"),
    FIELD(Terrain, cover, CHOICE, .fallback = "none", .choices = "none|light|hard",
          .help = "For figures standing in it"),
    FIELD(Terrain, sight, CHOICE, .fallback = "clear", .choices = "clear|veiled|blocked",
          .help = "Veiled ground hides what lies beyond `woods_visibility` of it"),
    FIELD(Terrain, rough, BOOL, .help = "C4 troops in it do not count as in the open"),
    {0}};

const Field ea_side_fields[] = {
    FIELD(Army, home, CHOICE, .fallback = "nearest", .choices = "north|east|south|west|nearest",
          .help = "The edge that its routers flee to; by default the nearest to its set-up"),
    {0}};
