/* The published scenario, and how the agents play. */
#include "range.h"

static int count_type(const Game *game, int side, const char *type) {
    int count = 0;
    for (int u = game->sides[side].first; u < game->sides[side].end; u++)
        count += strcmp(game->units[u].type, type) == 0;
    return count;
}

static void play_until(Play *play, int turn) {
    while (play->state->turn < turn && play_step(play)) continue;
}

TEST(CF_GLUB_1_and_CF_GLUB_7_the_british_are_dug_in_beyond_the_river) {
    Play *play = fixture_open("bridge-too-glub", NULL);
    const Game *game = play->game;
    CHECK_EQ(game->sides[1].points, 2200);
    CHECK_EQ(count_type(game, 1, "infantry"), 7);
    CHECK_EQ(count_type(game, 1, "heavy-gun"), 2);
    CHECK(game->board->width == 96 * INCH && game->board->height == 60 * INCH);
    CHECK(table_sees(game->board, &game->sight, play->units[fixture_unit(play, "british.tank")].at,
                     inches(57, 12)));
    int mortars = fixture_unit(play, "british.mortars");
    for (int index = 0; index < 20; index++) {
        Decision decision;
        play_start(play, 1, (uint64_t)index);
        play_advance(play, &decision);
        for (int u = game->sides[1].first; u < game->sides[1].end; u++) {
            CHECK(play->units[u].at.x >= 67 * INCH && !play->units[u].known);
            CHECK(u == mortars || cf_troop(play, u)->concealed);
        }
        CHECK(!table_sees(game->board, &game->sight, play->units[mortars].at, inches(38, 30)));
    }
}

TEST(CF_GLUB_2_the_column_drives_on_in_order_even_for_an_idle_player) {
    Play *play = fixture_open("bridge-too-glub", NULL);
    const Game *game = play->game;
    CHECK_EQ(count_type(game, 0, "infantry"), 8);
    CHECK_EQ(count_type(game, 0, "truck"), 10);
    play->agents[0].kind = play->agents[1].kind = AGENT_IDLE;
    while (play->tally.usage[CF_GLUB_2] < 2) play_step(play);
    int bridge = fixture_zone(game, "bridge");
    for (int u = 0; u < 16; u++) {
        CHECK(unit_on_board(play, u) && cf_troop(play, u)->in_column);
        CHECK(table_terrain_at(game->board, play->units[u].at) & cf_charts(game)->road);
        if (u > 0)
            CHECK(game_route_cost(game, CF_TRACKS, bridge, play->units[u].at) >
                  game_route_cost(game, CF_TRACKS, bridge, play->units[u - 1].at));
    }
    CHECK_CONTAINS(game->units[0].type, "light-tank");
}

#define RIVER                                                                                      \
    "house_rules.current=3;house_rules.current_bearing=90;" TERRAIN("river", "rect: [0, 6, 60, "   \
                                                                             "15]")

TEST(CF_GLUB_3_only_infantry_fords_and_odd_rolls_go_downstream) {
    CHECK(range_move(range_open("light-tank", "truck", 50, RIVER), A, 30, 50) < 1);
    Play *play = range_open("spotter", "truck", 50, RIVER ";sides.blue.units.a.at=[55, 6]");
    range_move(play, A, 55, 50);
    CHECK(point_equal(play->units[A].at, inches(55, 9)));
    DICE(play, 4, 5, 3);
    range_move(play, A, 55, 50);
    CHECK(point_equal(play->units[A].at, inches(55, 12)));
    range_move(play, A, 55, 50);
    CHECK(point_equal(play->units[A].at, inches(58, 12)));
    range_move(play, A, 58, 50);
    CHECK_DICE_USED(play);
    CHECK(!unit_alive(play, A));
    CHECK_EQ(play->state->measures[CF_WASHED_AWAY], 1);
}

#define BRIDGE                                                                                     \
    TERRAIN("river", "rect: [0, 10, 60, 19]") ";" TERRAIN("bridge", "rect: [28.5, 10, 31.5, 19]")

TEST(CF_GLUB_4_a_wreck_blocks_the_bridge_and_the_infantry_wades_instead) {
    Play *play = range_open("light-tank", "truck", 10, BRIDGE);
    cf_wreck(play, range_b(play), A, NONE);
    CHECK_NEAR(range_move(play, A, 30, 50), 7, 0.01);

    play = range_open("infantry", "truck", 10,
                      BRIDGE
                      ";turns=10;zones.z={circle: [30, 30, 4]};victory=[{winner: blue, holds: z}]");
    cf_wreck(play, range_b(play), A, NONE);
    bool waded = false;
    while (play_step(play)) waded |= cf_troop(play, A)->wet != 0;
    CHECK(waded);
    CHECK_EQ(play->state->winner, 0);
}

TEST(CF_GLUB_5_and_CF_GLUB_7_the_dead_return_once_12_inches_behind_the_lead) {
    Play *play = range_open("infantry", "truck", 50,
                            "sides.blue.units.lead={type: spotter, at: [30, "
                            "1]};sides.blue.units.front={type: infantry, at: [30, 30]};"
                            "sides.blue.plans.now={orders: [{call: banzai}]};events=[{name: "
                            "banzai, on: choice, secret: blue, do: [{effect: return-dead}]}]");
    int front = fixture_unit(play, "front");
    memset(cf_troop(play, A)->figures, 0, CF_MOST_STANDS);
    cf_settle_losses(play, A, NONE, NONE);
    cf_kill(play, front, 1, 2);
    cf_settle_losses(play, front, NONE, NONE);
    events_offer(play, 0);
    CHECK(play->units[A].strength == 14 && play->units[front].strength == 14);
    CHECK(point_equal(play->units[A].at, inches(30, 31.5 - 12)));
    CHECK_NEAR(dist_inches(cf_stand_at(play, front, 1).y), 19.5, 0.01);
    CHECK_EQ(cf_arms(play, front).rifles, 10);
    cf_kill(play, front, 2, 2);
    cf_settle_losses(play, front, NONE, NONE);
    events_offer(play, 0);
    CHECK_EQ(play->units[front].strength, 12);
}

TEST(CF_GLUB_5_the_british_do_not_know_of_banzai) {
    Play *play = fixture_open("bridge-too-glub", NULL);
    Rng rng = {{1, 2, 3, 4}};
    play_until(play, 4);
    play_sample(play, 1, &rng);
    while (play_step(play)) continue;
    CHECK_EQ(play->state->measures[CF_RETURNED], 0);
}

TEST(CF_GLUB_6_whoever_holds_the_bridge_after_turn_10_wins) {
    Play *play = fixture_open("bridge-too-glub", NULL);
    play_listen(play, NULL);
    int wins[SIDES] = {0, 0};
    for (int index = 0; index < 40; index++) {
        play_game(play, 1, (uint64_t)index);
        CHECK_EQ(play->state->turn, 10);
        CHECK_EQ(play->state->winner, cf_holder(play, fixture_zone(play->game, "bridge")) != 0);
        wins[play->state->winner == 1]++;
    }
    CHECK(wins[0] > 0 && wins[1] > 0);
}
