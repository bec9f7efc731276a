/* Everything that a designer can write for this system. */
#include "rules/tank-war/forces.h"
#include "sim/core/declare.h"

#define PARAM(...) PARAM_ROW(Params, __VA_ARGS__)
#define PARAM_LIST(name, length_, fallback_, min_, max_, clause_, basis_, help_)                   \
    FIELD(Params, name, INT, .list = true, .length = (length_), .fallback = (fallback_),           \
          .min = (min_), .max = (max_), .clause = (clause_), .basis = BASIS_##basis_,              \
          .help = (help_)),
#define PARAM_WORDS(name, kind, fallback_, choices_, clause_, basis_, help_)                       \
    FIELD(Params, name, kind, .fallback = (fallback_), .choices = (choices_), .clause = (clause_), \
          .basis = BASIS_##basis_, .help = (help_)),
const Field tw_param_fields[] = {
#include "rules/tank-war/params.def"
    {0}};

enum { FARTHEST = MAX_BOARD_INCHES, MOST_PEN = 20, MOST_SHOTS = 20, MOST_POINTS = 10000 };

static const Field shell_fields[] = {
    FIELD(Shell, dice, INT, .fallback = "1", .min = 1, .max = 6, .help = "Dice of hits"),
    FIELD(Shell, die, INT, .required = true, .min = 1, .max = 12, .help = "Sides of each die"),
    FIELD(Shell, covers, INT, .fallback = "0", .max = MAX_MEN,
          .help = "Men under its template outside buildings; 0 rolls the dice everywhere"),
    FIELD(Shell, pen, INT, .required = true, .min = 1, .max = MOST_PEN, .help = "Penetration"),
    FIELD(Shell, pin_die, INT, .fallback = "1", .min = 1, .max = 12,
          .help = "Sides of the die of pins"),
    {0}};

#define IN_SECOND "The same in the second edition, where it differs"
static const Field weapon_fields[] = {
    FIELD(Weapon, range, DISTANCE, .fallback = "0", .max = FARTHEST,
          .help = "Range of direct fire; 0 for a mortar"),
    FIELD(Weapon, range_2e, DISTANCE, .max = FARTHEST, .help = IN_SECOND),
    FIELD(Weapon, min_range_2e, DISTANCE, .fallback = "0", .max = FARTHEST,
          .help = "Least range of direct fire in the second edition"),
    FIELD(Weapon, shots, INT, .fallback = "1", .min = 1, .max = MOST_SHOTS, .help = "Dice to hit"),
    FIELD(Weapon, shots_2e, INT, .min = 1, .max = MOST_SHOTS, .help = IN_SECOND),
    FIELD(Weapon, pen, INT, .fallback = "0", .max = MOST_PEN,
          .help = "Penetration; 0 for small arms, or for a weapon that fires only HE"),
    FIELD(Weapon, pen_2e, INT, .max = MOST_PEN, .help = IN_SECOND),
    FIELD(Weapon, he, ENTRY, .choices = "shells", .help = "Its high-explosive shell"),
    FIELD(Weapon, he_2e, ENTRY, .choices = "shells", .help = IN_SECOND),
    FIELD(Weapon, indirect_min, DISTANCE, .fallback = "0", .max = FARTHEST,
          .help = "Least range of indirect fire"),
    FIELD(Weapon, indirect_min_2e, DISTANCE, .max = FARTHEST, .help = IN_SECOND),
    FIELD(Weapon, indirect_range, DISTANCE, .fallback = "0", .max = FARTHEST,
          .help = "Range of indirect fire; 0 if it has none"),
    FIELD(Weapon, indirect_range_2e, DISTANCE, .max = FARTHEST, .help = IN_SECOND),
    FIELD(Weapon, flame_dice, INT, .fallback = "0", .max = 6,
          .help = "D6s of hits, which make it a flamethrower"),
    FIELD(Weapon, flame_dice_2e, INT, .min = 1, .max = 6, .help = IN_SECOND),
    FIELD(Weapon, flame_extra_2e, INT, .fallback = "0", .max = 6,
          .help = "Hits added to those dice in the second edition"),
    FIELD(Weapon, traits, FLAGS, .choices = WEAPON_TRAITS, .help = "Its special rules"),
    {0}};

static const Field nation_fields[] = {
    FIELD(Nation, squad_men, INT, .list = true, .length = 2, .min = 1, .max = MAX_MEN,
          .help = "Fewest and most men in a squad; without it, the unit type's"),
    FIELD(Nation, lmgs, INT, .max = MAX_MEN, .help = "Most light machine guns in a squad"),
    FIELD(Nation, bars, INT, .max = MAX_MEN, .help = "Most automatic rifles in a squad"),
    FIELD(Nation, panzerfausts, INT, .max = MAX_MEN, .help = "Most Panzerfausts in a squad"),
    FIELD(Nation, platoon_size, INT, .min = 1, .max = 99, .help = "Tanks in its usual platoon"),
    FIELD(Nation, air_strikes, INT, .fallback = "1", .max = 9,
          .help = "Strikes that an air observer can call"),
    FIELD(Nation, rules, FLAGS, .choices = NATION_RULES, .help = "Its national rules"),
    {0}};

const CatalogSpec tw_catalogs[TW_CATALOG_COUNT] = {
    {"shells", shell_fields, sizeof(Shell), "What a high-explosive hit does"},
    {"weapons", weapon_fields, sizeof(Weapon), "Weapons"},
    {"nations", nation_fields, sizeof(Nation), "National rules and squad limits"},
};

const Field tw_terrain_fields[] = {
    FIELD(Terrain, going, CHOICE, .fallback = "open", .choices = GOINGS,
          .help = "How it affects movement"),
    FIELD(Terrain, cover, CHOICE, .fallback = "none", .choices = "none|soft|hard",
          .help = "The cover of a unit in or behind it"),
    FIELD(Terrain, blocks_sight, BOOL, .help = "Sight enters and leaves it but never crosses it"),
    {0}};

const Field tw_force_fields[] = {
    FIELD(Force, nation, ENTRY, .choices = "nations", .help = "Whose national rules it uses"),
    FIELD(Force, platoons, NODE,
          .help = "Named platoons, each with `selector` (armoured, reinforced) and `radio` (none, "
                  "standard, network, company, battalion); without them no selector applies"),
    FIELD(Force, home, ZONE, .help = "Its own table edge, for outflanking and carrying a marker"),
    FIELD(Force, deploys_first, BOOL, .help = "The enemy sees its set-up before deploying"),
    {0}};

const Field tw_platoon_fields[] = {FIELD(Platoon, selector, CHOICE, .required = true,
                                         .choices = "armoured|reinforced",
                                         .help = "The selector that it is chosen from"),
                                   FIELD(Platoon, radio, CHOICE, .fallback = "standard",
                                         .choices = "none|standard|network|company|battalion",
                                         .help = "Its Command Vehicle's radio"),
                                   {0}};

#define WEAPON_FIELD(name, ...) FIELD(Profile, name, ENTRY, .choices = "weapons", __VA_ARGS__)
#define COUNT_FIELD(name, help_)                                                                   \
    FIELD(Profile, name, INT, .fallback = "0", .max = MAX_MEN, .help = (help_))
#define WEIGHTS "none|light|medium|heavy"

const Field tw_profile_fields[] = {
    FIELD(Profile, quality, CHOICE, .fallback = "regular",
          .choices = "inexperienced|regular|veteran", .help = "Quality of its men or crew"),
    FIELD(Profile, platoon, TEXT, .help = "Its platoon; a side's only platoon need not be named"),
    FIELD(Profile, command, BOOL, .help = "It is a Command Vehicle, which the enemy is not told"),
    FIELD(Profile, men, INT, .min = 1, .max = MAX_MEN, .help = "Men; by default `min_men`"),
    COUNT_FIELD(smgs, "Men of a squad with submachine guns"),
    COUNT_FIELD(lmgs, "Light machine guns in a squad; each occupies two men"),
    COUNT_FIELD(bars, "Men of a squad with automatic rifles"),
    COUNT_FIELD(panzerfausts, "Panzerfausts in a squad"),
    FIELD(Profile, tank_hunters, BOOL, .help = "Its men have anti-tank grenades"),
    FIELD(Profile, tough_fighters, BOOL, .help = "Its men excel at close quarters"),
    FIELD(Profile, skirts, BOOL, .help = "It has side skirts"),
    FIELD(Profile, free, BOOL, .help = "It is its nation's free squad, outside every platoon"),
    FIELD(Profile, reserve, BOOL, .help = "It must pass an order test to `arrive`"),
    FIELD(Profile, outflank, BOOL, .help = "It is a reserve that will `arrive` by a side edge"),
    FIELD(Profile, role, CHOICE, .required = true, .choices = ROLES,
          .help = "What it is, and its place in the selectors"),
    FIELD(Profile, army, ENTRY, .choices = "nations", .help = "The army list that it is from"),
    FIELD(Profile, cost, DECIMAL, .list = true, .length = QUALITIES, .max = MOST_POINTS,
          .help = "Points with `min_men`, by quality; 0 for a quality that it cannot have"),
    FIELD(Profile, man_cost, DECIMAL, .list = true, .length = QUALITIES, .max = MOST_POINTS,
          .help = "Points for each further man, by quality"),
    FIELD(Profile, min_men, INT, .fallback = "1", .min = 1, .max = MAX_MEN, .help = "Fewest men"),
    FIELD(Profile, max_men, INT, .min = 1, .max = MAX_MEN,
          .help = "Most men; by default `min_men`"),
    FIELD(Profile, traits, FLAGS, .choices = UNIT_TRAITS, .help = "Its special rules"),
    WEAPON_FIELD(arms, .help = "What each man carries; in a team, what it fires failing `weapon`"),
    WEAPON_FIELD(weapon, .help = "What a team or a gun's crew serves"),
    FIELD(Profile, bonus, INT, .fallback = "0", .max = 10, .help = "An officer's morale bonus"),
    FIELD(Profile, calls, CHOICE, .fallback = "nothing", .choices = "nothing|artillery|aircraft",
          .help = "The strike that an observer calls"),
    FIELD(Profile, weight, CHOICE, .fallback = "light", .choices = WEIGHTS,
          .help = "The tow that a gun needs; a heavy gun cannot be pushed"),
    FIELD(Profile, damage_value, INT, .min = 2, .max = 20, .help = "A vehicle's damage value"),
    FIELD(Profile, front_damage_value, INT, .min = 2, .max = 20,
          .help = "The same from the front, where it differs"),
    FIELD(Profile, drive, CHOICE, .fallback = "tracked", .choices = "tracked|half-track|wheeled",
          .help = "How a vehicle moves"),
    WEAPON_FIELD(turret, .help = "A vehicle's turret weapon"),
    WEAPON_FIELD(coaxial, .help = "The weapon that can fire in its place"),
    WEAPON_FIELD(hull, .list = true, .help = "Weapons that fire into the front arc"),
    WEAPON_FIELD(rear, .list = true, .help = "Weapons that fire into the rear arc"),
    WEAPON_FIELD(pintle, .list = true, .help = "Other weapons that fire all round"),
    FIELD(Profile, seats, INT, .fallback = "0", .max = 200, .help = "Men that it can carry"),
    FIELD(Profile, tows, CHOICE, .fallback = "none", .choices = WEIGHTS,
          .help = "The heaviest gun that it can tow"),
    FIELD(Profile, skirts_cost, DECIMAL, .max = MOST_POINTS,
          .help = "Points for skirts, if its entry offers them"),
    FIELD(Profile, command_cost, DECIMAL, .max = MOST_POINTS,
          .help = "Points to be a Command Vehicle, if its entry has that rule (0) or option"),
    FIELD(Profile, platoon_size, INT, .min = 1, .max = 99,
          .help = "Vehicles in its usual platoon, where not the nation's"),
    {0}};
