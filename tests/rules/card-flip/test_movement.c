#include "range.h"
#include "sim/ai/deploy.h"

#define ALL(type) TERRAIN(type, "rect: [0, 0, 60, 50]")

static double reach(const char *unit, const char *sets) {
    return range_move(range_open(unit, "spotter", 54, sets), A, 30, 55);
}

TEST(CF_MOVE_1_rates_by_drive_and_ground) {
    static const struct {
        const char *unit;
        double open, rough;
    } rows[] = {{"infantry", 6, 3}, {"truck", 18, 6}, {"light-tank", 12, 8}, {"half-track", 12, 8}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        CHECK_NEAR(reach(rows[i].unit, NULL), rows[i].open, 0.01);
        CHECK_NEAR(reach(rows[i].unit, ALL("rough")), rows[i].rough, 0.01);
        CHECK_NEAR(reach(rows[i].unit, ALL("road")), 2 * rows[i].open, 0.01);
        CHECK_NEAR(reach(rows[i].unit, ALL("woods")), 3, 0.01);
        CHECK_NEAR(reach(rows[i].unit, ALL("jungle")), 3, 0.01);
        CHECK_NEAR(reach(rows[i].unit, ALL("stream")), 3, 0.01);
        CHECK_NEAR(reach(rows[i].unit, ALL("obstruction")), 3, 0.01);
    }
}

/* The first of a unit's options that is of a kind, or NULL, for an agent that is offered all. */
static const Option *offered(Play *play, int unit, int kind) {
    static Options options;
    Decision decision = {CF_ACT, unit_side(play, unit), unit, 0};
    play->agents[decision.side].kind = AGENT_RANDOM;
    Rng whim = play_whim(play, &decision);
    play_options(play, &decision, &whim, &options);
    play->agents[decision.side].kind = AGENT_SCRIPTED;
    for (int i = 0; i < options.count; i++) {
        if (options.at[i].kind == kind) return &options.at[i];
    }
    return NULL;
}

static void take(Play *play, int unit, const Option *option) {
    cf_apply(play, &(Decision){CF_ACT, unit_side(play, unit), unit, 0}, option);
}

TEST(CF_MOVE_1_reversing_is_at_half_speed_and_keeps_the_facing) {
    Play *play = range_open("heavy-gun", "light-tank", 30, NULL);
    int b = range_b(play);
    const Option *back = offered(play, b, CF_BACK_UP);
    REQUIRE(back);
    take(play, b, back);
    CHECK(point_equal(play->units[b].at, inches(30, 41)));
    CHECK_EQ(play->units[b].facing, 180);
}

TEST(CF_MOVE_2_infantry_gets_out_and_moves_in_full_but_unlimbering_takes_the_turn) {
    Play *play =
        range_open("truck", "truck", 50, "sides.blue.units.men={type: infantry, aboard: a}");
    int men = fixture_unit(play, "men");
    range_move(play, A, 30, 15);
    take(play, men,
         &(Option){
             .kind = CF_DISMOUNT, .arg = {true}, .course = {inches(30, 50), DIST_NEVER, NONE, 0}});
    CHECK(point_equal(play->units[men].at, inches(30, 21)));

    play = range_open("truck", "truck", 20, "sides.blue.units.gun={type: heavy-gun, aboard: a}");
    int gun = fixture_unit(play, "gun");
    take(play, gun, offered(play, gun, CF_DISMOUNT));
    CHECK(unit_on_board(play, gun));
    CHECK_EQ(play->tally.usage[CF_FIRE_3], 0);
    take(play, gun, offered(play, gun, CF_STAND));
    CHECK_EQ(play->tally.usage[CF_FIRE_3], 1);
    CHECK_CONTAINS(range_messages("truck", "truck", 20,
                                  "sides.blue.units.men={type: infantry, count: 2, aboard: a}"),
                   "CF-MOVE-2");
}

TEST(CF_MOVE_3_the_first_move_from_prone_or_from_a_position_is_halved) {
    Play *play = range_open("infantry", "truck", 50, NULL);
    cf_troop(play, A)->prone = true;
    CHECK_NEAR(range_move(play, A, 30, 50), 3, 0.01);
    CHECK_NEAR(range_move(play, A, 30, 50), 6, 0.01);
    play = range_open("heavy-mg", "infantry", 40, NULL);
    range_fire(play, CF_SPREAD);
    CHECK_NEAR(range_move(play, A, 30, 50), 3, 0.01);
    CHECK_NEAR(range_move(play, A, 30, 50), 6, 0.01);
}

TEST(CF_MOVE_4_a_gun_pivots_but_moves_only_when_towed) {
    Play *play =
        range_open("light-gun", "truck", 20,
                   "sides.blue.units.a.facing=90;sides.blue.units.tow={type: truck, at: [31, 5]}");
    CHECK(!offered(play, A, CF_MOVE));
    take(play, A, offered(play, A, CF_STAND));
    CHECK_EQ(play->units[A].facing, 0);
    const Option *limber = offered(play, A, CF_MOUNT);
    REQUIRE(limber);
    take(play, A, limber);
    range_move(play, fixture_unit(play, "tow"), 45, 5);
    CHECK(point_equal(play->units[A].at, inches(45, 5)));
}

#define DEFILE                                                                                     \
    "board.terrain.left={type: building, rect: [0, 8, 29, 20]};board.terrain.right={type: "        \
    "building, rect: [31, 8, 60, 20]}"

TEST(CF_MOVE_5_each_stretch_is_paid_for_and_vehicles_and_wrecks_block) {
    /* 9" of open ground is half a truck's move; the other half buys 3" of rough. */
    CHECK_NEAR(reach("truck", TERRAIN("rough", "rect: [0, 14, 60, 50]")), 12, 0.01);
    Play *play = range_open("light-tank", "truck", 9, DEFILE);
    CHECK_NEAR(range_move(play, A, 30, 50), 7.5, 0.01);
    cf_wreck(play, range_b(play), A, NONE);
    CHECK_NEAR(range_move(play, A, 30, 50), 0, 0.01);
    CHECK(range_move(range_open("light-tank", "truck", 6, NULL), A, 30, 50) > 11);
}

/* The least distance between blue's units after each has marched on one point. */
static double nearest_after_march(const char *force) {
    Play *play = range_open(force, "truck", 50, NULL);
    int count = play->game->sides[0].end;
    for (int u = 0; u < count; u++) unit_move(play, u, inches(30, 5));
    for (int u = 0; u < count; u++) range_move(play, u, 30, 7);
    Dist least = DIST_NEVER;
    for (int u = 0; u < count; u++) {
        for (int other = 0; other < u && !point_equal(play->units[u].at, inches(30, 5)); other++)
            least = int_min(least, point_dist(play->units[u].at, play->units[other].at));
    }
    return dist_inches(least);
}

TEST(CF_MOVE_5_men_who_start_in_a_crush_do_not_end_their_moves_on_one_spot) {
    double least = nearest_after_march("infantry, count: 6");
    CHECK(least >= 1.5 && least < 3);
}

/* The least distance between six of blue's units that set up in a trench, over twenty games. */
static double nearest_at_set_up(const char *sets) {
    Play *play =
        fixture_open("rules: card-flip\nturns: 6\nboard: {size: [72, 60]}\n"
                     "zones: {trench: {rect: [0, 10, 72, 14]}}\n"
                     "sides:\n  blue: {units: {line: {type: infantry, count: 6, deploy: trench}}}\n"
                     "  red: {units: {van: {type: truck, at: [2, 58]}}}\n",
                     sets);
    Dist least = DIST_NEVER;
    for (uint64_t index = 0; index < 20; index++) {
        play_start(play, 1, index);
        deploy_side(play, 0);
        for (int u = 0; u < play->game->sides[0].end; u++) {
            for (int other = 0; other < u; other++)
                least = int_min(least, point_dist(play->units[u].at, play->units[other].at));
        }
    }
    return dist_inches(least);
}

TEST(CF_MOVE_5_units_set_up_as_far_apart_as_the_house_rules_say) {
    CHECK_NEAR(nearest_at_set_up(NULL), 3.5, 0.5);
    CHECK_NEAR(nearest_at_set_up("house_rules.unit_spacing=6"), 6.5, 0.5);
    CHECK_NEAR(nearest_at_set_up("house_rules.unit_spacing=1.5"), 2, 0.5);
    CHECK_NEAR(nearest_at_set_up("house_rules.vehicle_size=5;sides.blue.units.line.type=truck"),
               5.5, 0.5);
}

TEST(CF_TURN_1_each_card_activates_one_unit_of_its_colour_until_all_have_acted) {
    Play *play = range_open("truck, count: 2", "truck, count: 3", 50, NULL);
    DICE(play, /* black */ 27, /* red */ 26, /* black */ 50, /* red */ 1);
    static const int sides[] = {1, 0, 1, 0, 1};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Decision decision;
        play_advance(play, &decision);
        CHECK_EQ(decision.side, sides[i]);
        CHECK_EQ(play->state->turn, 1);
    }
    CHECK_DICE_USED(play);
    for (int u = 0; u < 5; u++) CHECK_EQ(play->tally.units[u].activations, 1);
}

TEST(CF_TURN_3_the_deck_is_whole_each_turn_and_reshuffled_when_it_runs_out) {
    Play *play = range_open("truck", "truck", 50, NULL);
    Decision decision;
    for (int turn = 1; turn <= 3; turn++) {
        play_advance(play, &decision);
        CHECK_EQ(play->state->turn, turn);
        CHECK_EQ(cf_state(play)->deck.left[0] + cf_state(play)->deck.left[1], 51);
        play_advance(play, &decision);
    }
    ColourDeck deck = {{0, 0}};
    int black = 0;
    for (int card = 0; card < 104; card++) black += deck_turn_colour(&deck, &play->dice);
    CHECK_EQ(black, 52);
}

TEST(CF_TURN_2_a_column_moves_on_one_card_until_it_is_fired_on) {
    Play *play = range_open("light-tank, column: one", "spotter", 54,
                            "zones.z={circle: [30, 50, 3]};victory=[{winner: blue, holds: "
                            "z}];sides.blue.units.men={type: infantry, column: one, at: [30, 2]}");
    int men = fixture_unit(play, "men");
    DICE(play, 1);
    play_step(play);
    /* Both went at the infantry's pace, and both have acted. */
    CHECK_NEAR(dist_inches(play->units[A].at.y), 11, 0.1);
    CHECK_NEAR(dist_inches(play->units[men].at.y), 8, 0.1);
    CHECK(cf_troop(play, A)->acted && cf_troop(play, men)->acted);
    range_shoot(play, range_b(play), (CfShot){CF_SPREAD, men, NONE});
    CHECK(!cf_troop(play, A)->in_column && !cf_troop(play, men)->in_column);
}
