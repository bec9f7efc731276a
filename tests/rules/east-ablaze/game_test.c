/* Cards, scoring, the shipped scenarios and the scripted player. */
#include "skirmish.h"

#define THREE                                                                                      \
    "a: {type: infantry, count: 3, at: [24, 5]}, chief: {type: staff-officer, attached: a}"
#define TWO "b: {type: infantry, count: 2, at: [24, 55]}"

enum { RED_CARD = 1, BLACK_CARD = 40 };

TEST(EA_CARD_1_colours_activate_each_side_in_its_fixed_order) {
    Play *play = skirmish(THREE, TWO, NULL);
    ea_cards_order(play, 0);
    ea_cards_order(play, 1);
    int16_t blue[4], red[2];
    memcpy(blue, ea_cards(play, 0), sizeof blue);
    memcpy(red, ea_cards(play, 1), sizeof red);
    DICE(play, BLACK_CARD, RED_CARD, BLACK_CARD);
    const int order[] = {red[0], blue[0], red[1], blue[1], blue[2], blue[3], NONE};
    for (int i = 0; i < COUNT_OF(order); i++) CHECK_EQ(ea_cards_draw(play), order[i]);
    CHECK_EQ(ea_own(play)->deck.left[0] + ea_own(play)->deck.left[1], 49);
}

TEST(EA_CARD_1_without_the_house_rule_a_side_picks_as_each_card_falls) {
    for (int rule = 0; rule < 2; rule++) {
        Play *play = skirmish("a: {type: infantry, at: [4, 5]}, c: {type: hmg, at: [44, 5]}",
                              "b: {type: infantry, at: [4, 58]}",
                              rule ? NULL : "house_rules.action_cards=false");
        ea_cards_order(play, 0);
        ea_formation_move(play, U("b"), inches(4, 15), 180);
        CHECK_EQ(ea_cards_draw(play), rule ? U("c") : U("a"));
    }
}

TEST(EA_CARD_1_scripted_plays_shots_first_and_runs_for_objectives_last) {
    Play *play = skirmish("idle: {type: hmg, at: [44, 2]}, far: {type: infantry, at: [34, 2]}, "
                          "near: {type: infantry, class: 4, at: [4, 28]}",
                          "b: {type: infantry, class: 4, at: [4, 50]}",
                          "zones.yard={circle: [34, 2, 4]};victory=[{winner: blue, holds: yard}]");
    const int16_t *cards = ea_cards(play, 0);
    ea_cards_order(play, 0);
    CHECK(cards[0] == U("near") && cards[1] == U("idle") && cards[2] == U("far"));
    play->state->turn = play->state->last_turn;
    ea_cards_order(play, 0);
    CHECK(cards[0] == U("far") && cards[2] == U("near"));
}

TEST(EA_CARD_2_the_dead_are_skipped_and_the_enemy_order_is_secret) {
    Play *play = skirmish(THREE, TWO, NULL);
    ea_cards_order(play, 0);
    ea_cards_order(play, 1);
    int16_t *cards = ea_cards(play, 0);
    int16_t own = ea_cards(play, 1)[0];
    int16_t guesses[2][4];
    for (int i = 0; i < 2; i++) {
        Rng rng;
        rng_seed(&rng, 1, 2, 3, 4, 5);
        ea_sample(play, 1, &rng);
        memcpy(guesses[i], cards, sizeof guesses[i]);
        int16_t first = cards[0];
        cards[0] = cards[3];
        cards[3] = first;
    }
    CHECK(memcmp(guesses[0], guesses[1], sizeof guesses[0]) == 0);
    CHECK_EQ(ea_cards(play, 1)[0], own);
    int leads = 0;
    Rng rng;
    rng_seed(&rng, 1, 0, 0, 0, 0);
    for (int i = 0; i < 400; i++) {
        ea_sample(play, 1, &rng);
        leads += cards[0] == U("chief");
    }
    CHECK_NEAR(leads, 100, 30);
    ea_unit_lose(play, U("a-2"), NONE, NONE);
    int drawn = 0;
    while (ea_cards_draw(play) != NONE) drawn++;
    CHECK_EQ(drawn, 5);
}

TEST(EA_SCEN_2_objectives_and_losses_score) {
    Play *play = fixture_open("three-wells", NULL);
    int line = U("line"), horse = U("horsemen"), well = fixture_zone(play->game, "west-well");
    ea_enter(play, U("tachanka"), inches(14, 24));
    CHECK_EQ(ea_holder(play, well), NONE);
    ea_enter(play, line, inches(14, 19.8));
    CHECK_EQ(ea_holder(play, well), 0);
    CHECK_EQ(victory_points(play, 0), 10000);
    ea_enter(play, horse, inches(14, 27));
    CHECK_EQ(ea_holder(play, well), NONE);
    ea_troop(play, horse)->routing = true;
    CHECK_EQ(victory_points(play, 0), 16000);
    ea_figures_kill(play, line, 4, AT("horsemen"), NONE, NONE);
    CHECK_EQ(victory_points(play, 1), 0);
    ea_figures_kill(play, line, 1, AT("horsemen"), NONE, NONE);
    CHECK_EQ(victory_points(play, 1), 3650);
    ea_unit_lose(play, U("tachanka"), NONE, NONE);
    ea_troop(play, horse)->routing = false;
    ea_formation_move(play, horse, inches(14, 44), 0);
    ea_formation_move(play, line, inches(14, 24), 0);
    CHECK_EQ(victory_judge(play, AT_GAME_END), NONE);
    ea_formation_move(play, line, inches(14, 4), 0);
    CHECK_EQ(victory_judge(play, AT_GAME_END), 1);
}

TEST(EA_SCEN_1_sides_deploy_in_turn_within_8_inches) {
    Play *play = fixture_open("three-wells", NULL);
    Decision decision;
    REQUIRE(play_advance(play, &decision));
    const char *order[] = {"line-1: deploys", "horsemen-1: deploys", "line-2: deploys",
                           "horsemen-2: deploys"};
    const char *at = fixture_log();
    for (int i = 0; i < COUNT_OF(order); i++) REQUIRE((at = strstr(at, order[i])) != NULL);
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        Dist y = play->units[unit].at.y;
        CHECK(unit_in_play(play, unit) && (unit_side(play, unit) ? y >= 40 * INCH : y <= 8 * INCH));
    }
}

static const char *look_at(const Game *game, double x, double y) {
    TerrainMask terrain = table_terrain_at(game->board, inches(x, y));
    return terrain ? game->terrain_looks[31 - __builtin_clz(terrain)] : "open";
}

static void check_costs(const Game *game, const int *points, int count, int total) {
    REQUIRE(game->unit_count == count);
    for (int unit = 0; unit < count; unit++) CHECK_EQ(game->units[unit].points, points[unit] * 100);
    CHECK(game->sides[0].points == total * 100 && game->sides[1].points == total * 100);
}

TEST(EA_CORE_2_EA_WELLS_1_EA_WELLS_2_EA_WELLS_3_three_wells) {
    CHECK_EQ(strlen(fixture_messages("three-wells", NULL)), 0);
    const Game *game = fixture_open("three-wells", NULL)->game;
    const int points[] = {20, 73, 73, 95, 58, 41, 20, 20, 45, 55, 60, 60, 50, 50, 48, 20, 12};
    check_costs(game, points, COUNT_OF(points), 400);
    CHECK_EQ(game->turns, 6);
    CHECK_CONTAINS(look_at(game, 30, 27), "building");
    CHECK_CONTAINS(look_at(game, 58, 16), "woods");
    CHECK_CONTAINS(look_at(game, 22, 15), "rough");
}

TEST(EA_RIVER_1_EA_RIVER_2_EA_RIVER_3_river_bridge) {
    CHECK_EQ(strlen(fixture_messages("river-bridge", NULL)), 0);
    Play *play = fixture_open("river-bridge", NULL);
    const int points[] = {20, 50, 51, 86, 95, 73, 73, 80, 72, 20, 84, 91, 95, 73, 73, 73, 66, 25};
    check_costs(play->game, points, COUNT_OF(points), 600);
    CHECK_EQ(play->game->turns, 8);
    CHECK_CONTAINS(look_at(play->game, 36, 24), "bridge");
    CHECK_CONTAINS(look_at(play->game, 36, 38), "ford");
    CHECK_EQ(play->units[U("sailors")].carrier, U("gunboat"));
    CHECK(game_route_cost(play->game, MOVER_BOAT, EDGE_SOUTH, inches(36, 46)) < 48 * INCH);
}

TEST(scripted_games_use_the_house_rules_and_every_unit) {
    const int wanted[] = {EA_CARD_1, EA_WATCH_1, EA_WATCH_3, EA_DASH_1, EA_DASH_2, EA_MELEE_5,
                          EA_AMMO_1, EA_BOMB_5,  EA_MEDIC_1, EA_LEAD_2, EA_FIRE_1, EA_TERR_1};
    for (int i = 0; i < 2; i++) {
        Play *play = fixture_open(i ? "river-bridge" : "three-wells", NULL);
        play_listen(play, NULL);
        uint64_t usage[EA_CLAUSES] = {0};
        int harmed[32] = {0};
        for (uint64_t index = 0; index < 60; index++) {
            play_game(play, 1, index);
            CHECK(play->tally.fault == NULL && ea_verify(play) == NULL);
            for (int clause = 0; clause < EA_CLAUSES; clause++) usage[clause] += USED(clause);
            for (int unit = 0; unit < play->game->unit_count; unit++) {
                const UnitTally *tally = &play->tally.units[unit];
                harmed[unit] +=
                    kit_can_attach(ea_kit(play, unit)) ? tally->deeds : tally->inflicted;
            }
        }
        for (int n = 0; n < COUNT_OF(wanted); n++) CHECK(usage[wanted[n]] > 0);
        for (int unit = 0; unit < play->game->unit_count; unit++) CHECK(harmed[unit] >= 5);
    }
}

TEST(scripted_dashes_in_the_open_and_charges_only_on_good_terms) {
    Option choice = preferred(skirmish("a: {type: infantry, class: 4, at: [24, 4]}",
                                       "b: {type: sniper, at: [2, 58]}", NULL),
                              "a");
    CHECK(choice.kind == ACT_MOVE && choice.arg[0] & DASHING);
    const char *lancers = "a: {type: cavalry, class: 3, options: [lance, ferocious], at: [24, 22]}";
    const char *foot = "b: {type: infantry, class: 4, at: [24, 30]}";
    CHECK_EQ(preferred(skirmish(lancers, foot, NULL), "a").kind, ACT_CHARGE);
    CHECK(
        preferred(skirmish(lancers, foot, "sides.blue.units.a.figures=3;sides.red.units.b.class=2"),
                  "a")
            .kind != ACT_CHARGE);
    CHECK_EQ(
        preferred(
            skirmish("a: {type: infantry, at: [24, 4]}, chief: {type: staff-officer, at: [30, 4]}",
                     foot, NULL),
            "chief")
            .kind,
        ACT_JOIN);
}

TEST(EA_FIRE_1_a_gun_is_offered_only_the_shots_that_it_can_take) {
    Play *play = skirmish_on(
        "wood: {type: woods, circle: [20, 20, 5]}, house: {type: building, rect: [28, 24, 32, 28]}",
        "a: {type: hmg, class: 2, at: [24, 10]}, c: {type: infantry, at: [34, 14]}",
        "b: {type: infantry, at: [24, 40]}", NULL);
    int seen = 0;
    int hidden = 0;
    for (Dist x = 6 * INCH; x < 42 * INCH; x += INCH / 4) {
        ea_enter(play, U("a"), inches(24, 10));
        ea_formation_move(play, U("b"), (Point){x, 34 * INCH}, x % 360);
        bool offer = offered(play, "a", ACT_FIRE, 0);
        DICE(play, 2, 2, 2, 2, 2, 2);
        if (offer) CHECK_EQ(ea_fire(play, U("a"), &(FireOrder){.target = U("b")}).dice, 6);
        seen += offer;
        hidden += !offer;
    }
    CHECK(seen > 20 && hidden > 20);
}

TEST(EA_SCEN_2_scripted_stays_on_an_objective_that_it_holds_from_cover) {
    Play *play =
        skirmish_on("wood: {type: woods, circle: [24, 30, 5]}", "a: {type: infantry, at: [24, 30]}",
                    "b: {type: medic, at: [2, 58]}", NULL);
    for (int i = 0; i < 20; i++) CHECK_EQ(preferred(play, "a").kind, ACT_WAIT);
}

TEST(EA_SCEN_2_scripted_moves_up_when_its_figures_on_the_objective_have_fallen) {
    Play *play = skirmish("a: {type: infantry, at: [24, 26.2], facing: 0}",
                          "b: {type: infantry, at: [24, 42]}", NULL);
    int well = fixture_zone(play->game, "well");
    play->state->turn = play->state->last_turn;
    CHECK_EQ(ea_holder(play, well), 0);
    ea_figures_kill(play, U("a"), 6, AT("b"), NONE, NONE);
    REQUIRE(game_in_zone(play->game, well, AT("a")) && ea_holder(play, well) == NONE);
    Option option = preferred(play, "a");
    CHECK_EQ(option.kind, ACT_MOVE);
    ea_apply(play, &(Decision){ASK_ACTION, 0, U("a"), 0}, &option);
    CHECK_EQ(ea_holder(play, well), 0);
}

TEST(EA_SCEN_2_scripted_goes_round_a_friend_to_reach_an_objective) {
    Play *play = skirmish("a: {type: infantry, at: [24, 23]}, van: {type: tank, at: [24, 26.5]}",
                          "b: {type: infantry, at: [24, 42]}", NULL);
    play->state->turn = play->state->last_turn;
    for (int quarters = 0; quarters <= 16; quarters++) {
        ea_formation_move(play, U("a"), inches(24, 24.5 - quarters / 4.0), 0);
        Option option = preferred(play, "a");
        CHECK_EQ(option.kind, ACT_MOVE);
        CHECK(game_in_zone(play->game, fixture_zone(play->game, "well"), option.to));
    }
}

TEST(scripted_tows_a_gun_that_has_far_to_go) {
    Play *play =
        fixture_open(skirmish_text("",
                                   "lorry: {type: unarmoured-wheeled-vehicle, options: [carry-10], "
                                   "at: [24, 4]}, gun: {type: field-gun, at: [26, 4]}",
                                   "b: {type: medic, at: [2, 58]}"),
                     "victory=[{winner: blue, in: well, of: gun, units: "
                     "1}];sides.red.plans={still: {orders: [{stay: true}]}}");
    CHECK(fixture_score(play->game, "scripted", "idle", 40, NULL) > 0.85);
}

TEST(every_step_of_a_crowded_game_is_sound_whoever_plays) {
    Play *play = fixture_open(SOURCE_DIR "/tests/rules/east-ablaze/convoy.yaml", NULL);
    play_listen(play, NULL);
    int exits = 0;
    int idlers = 0;
    for (uint64_t index = 0; index < 200; index++) {
        for (int side = 0; side < SIDES; side++)
            play->agents[side].kind = index >> side & 1 ? AGENT_RANDOM : AGENT_SCRIPTED;
        const char *fault = NULL;
        for (play_start(play, 1, index); !fault && play_step(play);) fault = ea_verify(play);
        if (!fault) fault = play->tally.fault;
        CHECK_CONTAINS("", fault ? fault : "");
        exits += play->state->winner == 0;
        idlers += index % 4 == 0 && play->units[U("pirates")].status == UNIT_CARRIED;
    }
    CHECK(exits >= 20);
    CHECK(idlers <= 5);
}

/* Without events, ea_verify also checks footprints and company. */
TEST(what_is_derived_stays_true_through_loading_joining_and_leaving) {
    Play *play = fixture_open(SOURCE_DIR "/tests/rules/east-ablaze/convoy.yaml",
                              "events=[];sides.ambush.units.reserve.arrive.turn=3");
    play_listen(play, NULL);
    const char *fault = NULL;
    for (uint64_t index = 0; index < 100 && !fault; index++) {
        for (int side = 0; side < SIDES; side++)
            play->agents[side].kind = index >> side & 1 ? AGENT_RANDOM : AGENT_SCRIPTED;
        for (play_start(play, 2, index); !fault && play_step(play);) fault = ea_verify(play);
    }
    CHECK_CONTAINS("", fault ? fault : "");
}
