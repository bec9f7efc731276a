/* Every option that can be bought, and every house rule, changes how games go. */
#include <stdio.h>

#include "skirmish.h"

enum { MOST_GAMES = 400, TEXT = 1024 };

/* What happened on the table in one game, and nothing of the kits. */
static uint64_t course_of(Play *play, uint64_t index) {
    for (int side = 0; side < SIDES; side++)
        play->agents[side].kind = index >> side & 1 ? AGENT_RANDOM : AGENT_SCRIPTED;
    play_listen(play, NULL);
    play_game(play, 1, index);
    CHECK(play->tally.fault == NULL && ea_verify(play) == NULL);
    uint64_t hash = 0;
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const Unit *self = &play->units[unit];
        const int facts[] = {self->at.x, self->at.y, self->strength, ea_troop(play, unit)->markers};
        for (int i = 0; i < COUNT_OF(facts); i++) hash = hash_mix(hash, (uint64_t)facts[i]);
    }
    return hash;
}

/* Plays both in ever longer runs, until a game differs. */
static bool differ(const char *scenario, const char *sets, const char *other_sets, int most) {
    uint64_t courses[MOST_GAMES];
    for (int first = 0, end = 2; first < most; first = end, end = int_min(end * 4, most)) {
        Play *play = fixture_open(scenario, sets);
        for (int i = first; i < end; i++) courses[i] = course_of(play, (uint64_t)i);
        play = fixture_open(scenario, other_sets);
        for (int i = first; i < end; i++) {
            if (courses[i] != course_of(play, (uint64_t)i)) return true;
        }
    }
    return false;
}

static const char *const proving_ground =
    "rules: east-ablaze\ntitle: Proving ground\nturns: 5\n"
    "board:\n  size: [36, 30]\n"
    "  terrain: {river: {type: river, rect: [0, 0, 6, 30]}, wood: {type: woods, rect: [22, 9, 36, "
    "13]},\n"
    "            copse: {type: woods, circle: [9, 10, 2]},\n"
    "            house: {type: building, rect: [11, 14, 17, 20]}}\n"
    "zones: {yard: {circle: [14, 17, 5]}}\n"
    "sides:\n"
    "  blue:\n    units:\n"
    "      u: {at: [14, 6]}\n"
    "      few: {type: infantry, figures: 5, class: 4, at: [11, 5]}\n"
    "      many: {type: infantry, figures: 10, class: 4, at: [17, 4]}\n"
    "      eye: {type: observer, at: [30, 3]}\n"
    "  red:\n    units:\n"
    "      garrison: {type: infantry, figures: 6, class: 4, at: [14, 17]}\n"
    "      horse: {type: cavalry, figures: 6, class: 4, at: [24, 20]}\n"
    "      car: {type: armed-wheeled-vehicle, options: [turreted-mg], at: [30, 24]}\n"
    "      gun: {type: field-gun, at: [20, 27]}\n"
    "      mortar: {type: field-gun, options: [light-mortar], at: [10, 26]}\n"
    "victory: [{winner: blue, holds: yard}, {winner: red, holds: yard}]\n";

/* An option that is already standard is tried against its rival; one with a need, with that. */
static const struct {
    const char *type, *option, *without, *with;
} special[] = {
    {"infantry", "rifle", "carbine", ""},
    {"cavalry", "rifle", "carbine", ""},
    {"infantry", "warriors", "irregular", "irregular, "},
    {"commanding-officer", "pistol", "rifle", ""},
    {"staff-officer", "pistol", "rifle", ""},
    {"observer", "pistol", "rifle", ""},
    {"character", "pistol", "rifle", ""},
    {"field-gun", "field-artillery", "mountain-artillery", ""},
    {"field-gun", "105mm", "150mm", ""},
    {"tank", "move-2d6", "move-2d6+2", ""},
    {"armed-wheeled-vehicle", "move-3d6", "move-2d6", ""},
    {"unarmoured-wheeled-vehicle", "carry-5", "carry-10", ""},
    {"boat", "small", "medium", ""},
};

/* The options are made free, since a price alone would change what the players think of a unit. */
static bool changes_play(const char *type, const char *list, const char *option, int most) {
    const char *without = "";
    const char *with = "";
    for (int i = 0; i < COUNT_OF(special); i++) {
        if (strcmp(special[i].type, type) != 0 || strcmp(special[i].option, option) != 0) continue;
        without = special[i].without;
        with = special[i].with;
    }
    /* A half-track starts with a wood across its way. */
    const char *place = strcmp(type, "boat") == 0            ? ", at: [4, 6]"
                        : strcmp(option, "half-track") == 0  ? ", at: [28, 8]"
                        : strcmp(type, "off-table-gun") == 0 ? ""
                                                             : ", at: [14, 6]";
    /* All cavalry have Close Order as standard, so it is tried on cavalry stripped of it. */
    const char *traits = strcmp(option, "close-order") == 0 ? ", traits: []" : "";
    char sets[2][TEXT];
    for (int i = 0; i < 2; i++) {
        snprintf(sets[i], TEXT,
                 "sides.blue.units.u={type: %s%s%s, options: "
                 "[%s%s]};unit_types.%s.%s.%s=0;unit_types.%s.%s.%s=0",
                 type, place, traits, i ? with : without, i ? option : "", type, list, option, type,
                 list, *without ? without : option);
    }
    return differ(proving_ground, sets[0], sets[1], most);
}

TEST(every_option_changes_play_but_aa_without_aircraft) {
    const char *const lists[] = {"unit_prices", "figure_prices", "once_prices"};
    struct {
        char type[32], option[32];
        const char *list;
    } offers[256];
    int count = 0;
    const Catalog *types = &fixture_open("three-wells", NULL)->game->unit_types;
    for (int type = 0; type < types->count; type++) {
        for (int list = 0; list < COUNT_OF(lists); list++) {
            const Node *prices = node_get(types->nodes[type], lists[list]);
            for (int i = 0; prices && i < prices->count; i++, count++) {
                REQUIRE(count < COUNT_OF(offers));
                snprintf(offers[count].type, sizeof offers->type, "%s", types->names[type]);
                snprintf(offers[count].option, sizeof offers->option, "%s", prices->keys[i]->text);
                offers[count].list = lists[list];
            }
        }
    }
    CHECK_EQ(count, 146);
    for (int i = 0; i < count; i++) {
        bool inert = strcmp(offers[i].option, "aa") == 0;
        if (!CHECK_EQ(changes_play(offers[i].type, offers[i].list, offers[i].option,
                                   inert ? 30 : MOST_GAMES),
                      !inert))
            fprintf(stderr, "\n%s for %s\n", offers[i].option, offers[i].type);
    }
}

TEST(EA_CORE_1_each_house_rule_amends_the_game_and_can_be_switched_off) {
    const char *const rules[] = {
        "action_cards", "attached_leaders", "ncos",    "overwatch", "movement",
        "dash",         "rough_terrain",    "firing",  "melee",     "ill_equipped",
        "gun_shield",   "crew_casualties",  "jingals", "medics",    "bombs"};
    char all[TEXT] = "";
    for (int i = 0; i < COUNT_OF(rules); i++) {
        char off[64];
        snprintf(off, sizeof off, "house_rules.%s=false;", rules[i]);
        if (!CHECK_EQ(differ("three-wells", NULL, off, MOST_GAMES), true))
            fprintf(stderr, "\n%s\n", rules[i]);
        size_t used = strlen(all);
        snprintf(all + used, sizeof all - used, "%s", off);
    }
    CHECK(differ("three-wells", NULL, "house_rules.bombs_only_against_vehicles=true", MOST_GAMES));
    CHECK(!differ("river-bridge", all, all, 8));
}
