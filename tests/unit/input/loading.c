#include "bench.h"
#include "sim/scenario/words.h"
#include "tests/support/fixture.h"

enum { BLUE, RED };

static const UnitInfo *unit(const Game *game, int side, const char *name) {
    static const ToyProfile nothing = {0};
    static const UnitInfo nobody = {.name = "nobody", .type = "", .profile = &nothing};
    int found = game_find_unit(game, side, name);
    CHECK(found != NONE);
    return found == NONE ? &nobody : &game->units[found];
}

static const ToyProfile *profile(const Game *game, int side, const char *name) {
    return unit(game, side, name)->profile;
}

static const char *refusal(const char *sets) {
    CHECK(!toy_load(sets));
    return bench_messages();
}

TEST(copies_and_attendants_are_named_and_linked) {
    const Game *game = toy_load(NULL);
    REQUIRE(game);
    CHECK_TEXT(bench_messages(), "");
    CHECK_EQ(game->sides[BLUE].end, 5);
    CHECK_EQ(game->sides[RED].end, 10);
    CHECK_EQ(game->sides[RED].points, 850);
    CHECK_TEXT(game->units[8].name, "gun-2-spotter");
    CHECK_EQ(game->units[8].master, 7);
    CHECK_EQ(game->units[7].attendant, 8);
    CHECK(point_equal(game->units[5].at, (Point){24 * INCH, 30 * INCH}));
    CHECK(point_equal(game->units[7].at, (Point){21 * INCH, 30 * INCH}));
    CHECK(point_equal(game->units[8].at, game->units[7].at));
    CHECK_EQ(game->units[5].kind, game->units[7].kind);
    CHECK_EQ(game->units[5].reach, 48 * INCH);
    CHECK_EQ(game->zones[fixture_zone(game, "Centre")].held_by, RED);

    game = toy_load("sides.red.units.gun.attendant=none");
    REQUIRE(game);
    CHECK_EQ(game->unit_count, 8);
}

TEST(worth_follows_points_and_averages_WORTH) {
    const Game *game = toy_load(NULL);
    REQUIRE(game);
    int total = 0;
    for (int u = 0; u < game->unit_count; u++) total += game->units[u].ability.worth;
    CHECK_NEAR((double)total / game->unit_count, WORTH, 1);
    CHECK_NEAR(unit(game, RED, "gun")->ability.worth, 3 * unit(game, BLUE, "rifles")->ability.worth,
               3);
    CHECK(unit(game, RED, "gun-1-spotter")->ability.worth > 1);
}

TEST(a_units_id_outlasts_changes_to_the_rest) {
    const Game *game = toy_load(NULL);
    REQUIRE(game);
    uint64_t first = unit(game, BLUE, "lorry-1")->id;
    CHECK(first != unit(game, BLUE, "lorry-2")->id);
    CHECK(unit(game, BLUE, "rifles")->id != unit(game, RED, "rifles")->id);
    game = toy_load("sides.blue.units.rifles.count=0;sides.blue.units.lorry.count=1");
    REQUIRE(game);
    CHECK_EQ(game->sides[BLUE].end, 1);
    CHECK_EQ(unit(game, BLUE, "lorry")->id, first);
}

TEST(a_profile_is_its_type_with_its_own_fields_on_top) {
    const Game *game =
        toy_load("unit_types.Infantry.range=30 in;sides.red.units.rifles.traits=[fast, lucky];"
                 "sides.red.units.rifles.kit.axe=2;sides.red.units.rifles.quality=null;"
                 "weapons.pike={like: rifle};sides.blue.units.rifles.weapon=pike");
    REQUIRE(game);
    const ToyProfile *guards = profile(game, RED, "rifles");
    CHECK_EQ(guards->range, 30 * INCH);
    CHECK_EQ(guards->cost, 250);
    CHECK_EQ(guards->traits, 5);
    CHECK_EQ(guards->quality, 1);
    CHECK_TEXT(document_write_inline(game->arena, guards->kit), "{spade: 1, axe: 2}");
    CHECK_EQ(profile(game, BLUE, "rifles")->weapon, 2);
    CHECK_TEXT(unit(game, BLUE, "rifles")->type, "infantry");
}

TEST(units_share_a_kind_only_when_their_fields_agree) {
    const Game *game =
        toy_load("sides.blue.units={a: &a {type: truck, deploy: south, motto: x, kit: [1]},"
                 "b: {type: truck, at: [1, 1], motto: x, kit: [1]}, c: {<<: *a, motto: y}, d: {<<: "
                 "*a, kit: [2]},"
                 "lorry: {<<: *a, range: 1}}");
    REQUIRE(game);
    for (int u = 1; u < game->sides[BLUE].end; u++) CHECK_EQ(game->units[u].kind, u - 1);
}

TEST(house_rules_override_defaults) {
    const Game *game = toy_load("house_rules.Fog=yes;house_rules.table.1=7");
    REQUIRE(game);
    const ToyParams *params = game->params;
    CHECK_EQ(params->move, 6 * INCH);
    CHECK_EQ(params->fog, 1);
    CHECK_EQ(params->odds, FIELD_UNSET);
    CHECK_EQ(params->table.at[1], 7);
    CHECK_EQ(params->table.at[2], 3);
}

TEST(riders_fill_their_carriers_in_turn) {
    const char *riding = "sides.blue.units.rifles.deploy=null;sides.blue.units.rifles.aboard=lorry;"
                         "sides.blue.units.mg={type: infantry, aboard: lorry}";
    const Game *game = toy_load(riding);
    REQUIRE(game);
    CHECK_EQ(unit(game, BLUE, "rifles-2")->carrier, 4);
    CHECK_EQ(unit(game, BLUE, "rifles-3")->carrier, 3);
    CHECK_EQ(unit(game, BLUE, "mg")->carrier, 4);

    game = toy_load(
        "sides.blue.units.mg={type: infantry, aboard: lorry};sides.blue.units.lorry.count=0");
    REQUIRE(game);
    CHECK_EQ(unit(game, BLUE, "mg")->placement, PLACE_ARRIVE);
    CHECK_EQ(unit(game, BLUE, "mg")->turn, 2);
    CHECK_CONTAINS(bench_messages(), "starts in its place, on foot");
}

TEST(sets_of_units_go_by_name_type_or_tag) {
    static const char *const cases[][2] = {
        {"rifles", "blue.rifles, red.rifles"},
        {"red.rifles", "red.rifles"},
        {"[truck, gun-2]", "blue.lorry, red.gun-2"},
        {"blue.foot", "blue.rifles"},
        {"spotter", "red.gun-spotter"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char sets[100];
        snprintf(sets, sizeof sets, "victory.0.lost=1;victory.0.of=%s", cases[i][0]);
        const Game *game = toy_load(sets);
        REQUIRE(game);
        CHECK_TEXT(words_for_units(game->arena, game, game->victory[0].condition.of, NONE),
                   cases[i][1]);
    }
}

TEST(events_victory_and_plans_take_their_defaults) {
    const Game *game =
        toy_load("clauses=T-RAID;sides.blue.plans.main={doctrine: {risk: 7}, orders: ["
                 "{call: dawn, if: {from_turn: 2}}, {units: rifles, go: centre, task: dig, "
                 "doctrine: {damage: 9}}]}");
    REQUIRE(game);
    CHECK_TEXT(game->victory[0].name, "blue holds centre");
    CHECK_TEXT(words_for_event(game->arena, game, &game->events[0]),
               "when blue calls it, once, known only to blue: arrive (units: lorry)");
    CHECK_EQ(game->balance.band[1], 6000);
    CHECK(game->applies[0] && game->applies[1] && !game->applies[2]);
    const Order *orders = game->sides[BLUE].plans[0].orders;
    CHECK_TEXT(words_for_order(game->arena, game, BLUE, &orders[0]),
               "call dawn, if it is turn 2 or later");
    CHECK(!orders[1].units[game_find_unit(game, RED, "rifles")]);
    CHECK_EQ(orders[1].doctrine->weight[FEATURE_RISK], 7);
    CHECK_EQ(orders[1].doctrine->weight[FEATURE_DAMAGE], 9);
    CHECK_EQ(orders[1].doctrine->weight[FEATURE_COVER],
             doctrines[0].doctrine.weight[FEATURE_COVER]);
}

TEST(each_fault_has_its_cause_and_fix) {
    static const char *const cases[][2] = {
        {"turns=201", "--set turns=201: turns must be a whole number from 1 to 200"},
        {"turns=null", "the scenario has no `turns`"},
        {"rules=tyo", "did you mean \"toy\"?"},
        {"house_rules.mvoe=3", "unknown key \"mvoe\" in house_rules; did you mean \"move\"?"},
        {"house_rules.move=25", "move must be from 1 to 24 inches"},
        {"house_rules.table=[1, 2]", "a list of 3 values, not 2"},
        {"sides.blue.units.rifels.count=2", "no unit \"rifels\"; did you mean \"rifles\"?"},
        {"sides.bleu.units.rifles.count=2",
         "a third side, and a game has two; did you mean \"blue\"?"},
        {"unit_types.infantyr.cost=2", "changes none; did you mean \"infantry\"?"},
        {"unit_types.infantry.like=guards", "round in a circle"},
        {"weapons.pike={}", "pike has no `damage`"},
        {"sides.blue.units.rifles.count=2001", "from 0 to 2000"},
        {"sides.red.units.gun.count=1001", "2003 units on a side are beyond the limit of 2000"},
        {"sides.red.units.gun.count=18", "only 17 of these 18 units fit abreast"},
        {"sides.blue.units.rifles.at=[1, 1]", "has both `at` and `deploy`"},
        {"sides.blue.units.rifles.deploy=null", "the unit \"rifles\" has no place"},
        {"sides.blue.units.lorry.arrive.zone=null", "give its arrival a `zone`"},
        {"sides.blue.units.mg={type: infantry, aboard: mg}", "round in a circle"},
        {"sides.blue.units.rifles-2={type: truck, deploy: south}",
         "two units would be called \"rifles-2\""},
        {"sides.blue.units={a.b: {type: truck}}", "cannot be a name"},
        {"zones.north-edge={rect: [0, 0, 1, 1]}", "already has a zone"},
        {"victory.0.holds=center", "not among the zones; did you mean \"centre\"?"},
        {"board.terrain.mere={type: lake, rect: [0, 0, 48, 7]}",
         "has no ground that \"rifles\" can stand on"},
        {"victory.0.exited=2", "add the way out"},
        {"victory.0.winner=draw", "add `side`"},
        {"victory_points=[{per: exit}]", "needs a `zone`"},
        {"events.dawn.do.units=lory", "did you mean \"lorry\"?"},
        {"events.dawn.secret=null", "nobody's"},
        {"sides.red.plans.a.orders=[{call: dawn}]", "red cannot call \"dawn\""},
        {"balance.band=[0.4, 0.6]", "the band is in percent"},
        {"clauses=T-RIAD", "did you mean \"T-RAID\"?"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) CHECK_CONTAINS(refusal(cases[i][0]), cases[i][1]);
}

TEST(one_fault_brings_no_others_and_hides_none) {
    const char *messages = refusal("zones.south.rect=[1];sides.blue.units.lorry.type=lory;turns=x");
    int lines = 0;
    for (const char *c = messages; *c; c++) lines += *c == '\n';
    CHECK_EQ(lines, 3);
}

TEST(variants_share_a_board_and_routes_until_it_changes) {
    static const char *const variants[] = {"turns=5", "sides.red.units.gun.count=1",
                                           "board.size.0=50"};
    Reader *reader = bench_reset();
    BoardCache *cache = board_cache_new();
    Game *games[COUNT_OF(variants)];
    for (int i = 0; i < COUNT_OF(variants); i++) {
        games[i] = game_load(toy_scenario(reader, variants[i]), toy_systems, cache, reader->diag);
        REQUIRE(games[i]);
    }
    int centre = fixture_zone(games[0], "centre");
    CHECK(games[0]->routes[0][centre] != NULL);
    CHECK(games[0]->board == games[1]->board &&
          games[0]->routes[0][centre] == games[1]->routes[0][centre]);
    CHECK(games[0]->board != games[2]->board &&
          games[0]->routes[0][centre] != games[2]->routes[0][centre]);

    /* Enough other boards to empty the cache of all but what is in use. */
    Dist cost = game_route_cost(games[0], 0, centre, (Point){0, 0});
    for (int i = 0; i < 50; i++) {
        const char *set = arena_printf(reader->arena, "board.terrain.copse.circle.2=3.%d", i);
        game_free(game_load(toy_scenario(reader, set), toy_systems, cache, reader->diag));
    }
    CHECK_EQ(game_route_cost(games[0], 0, centre, (Point){0, 0}), cost);
    for (int i = 0; i < COUNT_OF(variants); i++) game_free(games[i]);
    board_cache_free(cache);
}
