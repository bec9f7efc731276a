/* The turn, the cards, chance and the umpires. */
#include <string.h>

#include "field.h"

#define THREE                                                                                      \
    "a: {type: section, at: [10, 10]}, b: {type: section, at: [20, 10]}, c: {type: hq, at: [30, "  \
    "10]}"

static int face_of(int rank, Suit suit) { return 4 * (rank - 2) + (int)suit + 1; }

static bool in_order(const char *const *parts, int count) {
    const char *at = fixture_log();
    for (int i = 0; i < count && at; i++) at = strstr(at, parts[i]);
    return at != NULL;
}

TEST(RC_TURN_1_each_unit_acts_once_a_turn) {
    Play *play = field_open(THREE, NULL, NULL);
    field_reach_turn(play, MAX_TURNS);
    for (int u = 0; u < play->game->unit_count; u++) CHECK_EQ(play->tally.units[u].activations, 12);
}

TEST(RC_TURN_2_and_RC_TURN_3_smoke_cards_chance_recovery_move_fire_and_arrivals_come_in_order) {
    /* 53 cards are drawn, so one is the joker. */
    Play *play = field_open(
        "tank: {type: tank, at: [24, 62]}",
        "hq: {type: hq, at: [24, 90]}, more: {type: hq, count: 50, arrive: {zone: north-edge}}",
        "house_rules.jokers=1;house_rules.chance_cards=[nothing];house_rules.bog_face=0;"
        "house_rules.nerve_regular=1;sides.south.plans={go: {doctrine: rush}}");
    play->agents[0].kind = AGENT_SCRIPTED;
    TROOP("tank")->morale = JUMPY;
    rc_add_smoke(play, inches(5, 5), UNIT("tank"));
    field_reach_turn(play, 2);
    static const char *const steps[] = {
        "Turn 1",         "Smoke drifts", "draws 2 cards", "draws a chance card",
        "tank: recovers", "tank: drives", "tank: fires",   "rolls for reserves",
        "Turn 2"};
    CHECK(in_order(steps, COUNT_OF(steps)));
}

TEST(RC_CARD_1_and_RC_CARD_3_a_card_each_and_a_spare_then_rank_and_suit_decide) {
    Play *play = field_open(THREE, NULL, NULL);
    play->agents[0].kind = AGENT_SCRIPTED;
    /* Drawn from the top down, so that no draw shifts the next. The spare is the 2. */
    DICE(play, face_of(CARD_ACE, CLUBS), face_of(9, SPADES), face_of(9, DIAMONDS), 1,
         face_of(9, HEARTS) - 2);
    rc_deal(play);
    CHECK_DICE_USED(play);
    CHECK_CONTAINS(fixture_log(), "south draws 4 cards and plays 3");
    CHECK_CONTAINS(fixture_log(), "north draws 1 cards and plays 1");
    REQUIRE(rc_state(play)->order_count == 4);
    const int16_t *order = rc_order(play);
    CHECK_EQ(rc_troop(play, order[0])->card.rank, CARD_ACE);
    CHECK_EQ(rc_troop(play, order[1])->card.suit, SPADES);
    CHECK_EQ(order[2], UNIT("post"));
    CHECK_EQ(order[3], UNIT("c"));
    CHECK_EQ(TROOP("c")->card.rank, 9);
}

TEST(RC_CARD_2_defenders_draw_for_reserves_and_keep_the_best) {
    Play *play = field_open(
        NULL,
        "hq: {type: hq, at: [24, 90]}, foot: {type: section, count: 3, arrive: {zone: north-edge}}",
        NULL);
    play->agents[1].kind = AGENT_SCRIPTED;
    DICE(play, 1, 1, 1, 1, 48, 1);
    rc_deal(play);
    CHECK_DICE_USED(play);
    CHECK_CONTAINS(fixture_log(), "north draws 4 cards and plays 1");
    CHECK_EQ(TROOP("hq")->card.rank, CARD_ACE);
}

TEST(RC_CARD_3_a_big_game_takes_two_packs_and_one_joker_which_goes_first) {
    enum { DEALS = 200 };
    Play *play = fixture_open("trebbbled-water", NULL);
    field_reach_turn(play, 1);
    play_listen(play, NULL);
    uint32_t before = play->tally.usage[RC_CHANCE_1];
    for (int deal = 0; deal < DEALS; deal++) {
        rc_deal(play);
        for (int i = 1; i < rc_state(play)->order_count; i++) {
            CHECK(rc_card_value(rc_troop(play, rc_order(play)[i - 1])->card) >=
                  rc_card_value(rc_troop(play, rc_order(play)[i])->card));
        }
    }
    /* 49 + 3 cards for the attackers and 32 for the defenders, out of 105. */
    CHECK_NEAR((play->tally.usage[RC_CHANCE_1] - before) / (double)DEALS, 84.0 / 105, 0.08);
}

TEST(RC_SMOKE_2_three_smoke_tanks_share_one_card_and_fire_only_smoke) {
    Play *play = field_open("smoke: {type: smoke-tank, grade: regular, count: 3, at: [24, 30]}, "
                            "boat: {type: section, at: [24, 45]}",
                            "post: {type: hq, at: [24, 62]}", NULL);
    rc_deal(play);
    CHECK_CONTAINS(fixture_log(), "south draws 3 cards and plays 2");
    CHECK_EQ(rc_card_value(TROOP("smoke-1")->card), rc_card_value(TROOP("smoke-3")->card));
    CHECK_EQ(field_need(play, "smoke-2", "post"), 0);
    CHECK_EQ(field_offers(play, "smoke-2", DO_FIRE), 0);
    CHECK(field_offers(play, "smoke-2", DO_SMOKE) > 0);
}

TEST(RC_CHANCE_1_a_scenario_can_write_its_own_cards) {
    Play *play = field_open(THREE, NULL, "house_rules.chance_cards=[nothing, mud]");
    DICE(play, 1, 2);
    rc_chance(play, 0);
    CHECK(!rc_state(play)->mud);
    rc_chance(play, 0);
    CHECK(rc_state(play)->mud);
    CHECK_DICE_USED(play);
}

TEST(RC_CHANCE_2_mud_halves_movement_off_the_road_for_a_turn) {
    Play *play = field_open(THREE, NULL, "board.terrain.lane={type: road, rect: [18, 0, 22, 36]}");
    rc_state(play)->mud = true;
    field_move(play, "a", 10, 30, true);
    field_move(play, "b", 20, 30, true);
    CHECK_AT("a", 10, 16);
    CHECK_AT("b", 20, 22);
    field_reach_turn(play, 1);
    CHECK(!rc_state(play)->mud);
}

TEST(RC_CHANCE_3_the_six_cards) {
    Play *play = field_open(THREE, "tank: {type: tank, at: [24, 90]}", NULL);
    play->agents[0].kind = AGENT_SCRIPTED;
    TROOP("c")->morale = SUPPRESSED;
    DICE(play, 1, 2, 77, 3, 2, 4, 5, 6, 4);
    for (int card = 0; card < 6; card++) rc_chance(play, 0);
    CHECK_DICE_USED(play);
    CHECK(rc_state(play)->mud);
    CHECK_EQ(rc_state(play)->wind, 77);
    CHECK(TROOP("b")->skips && !TROOP("a")->skips);
    CHECK(!rc_can_move(play, UNIT("tank")));
    CHECK_EQ(TROOP("c")->morale, STEADY);
    CHECK_EQ(TROOP("tank")->morale, JUMPY);
}

TEST(RC_CHANCE_3_a_section_that_skips_does_not_act) {
    Play *play = field_open(
        "a: {type: section, at: [10, 10]}", NULL,
        "house_rules.chance_cards=[skip];events=[{name: dawdle, on: turn-start, times: 2, "
        "do: [{effect: chance-card, side: south}]}]");
    field_reach_turn(play, MAX_TURNS);
    CHECK_EQ(play->tally.units[UNIT("a")].activations, 10);
}

TEST(RC_UMP_1_a_platoon_can_have_a_secret_surprise) {
    Play *play =
        field_open(THREE, NULL,
                   "house_rules.nerve_regular=10;house_rules.hq_bonus=0;events=[{name: gift, on: "
                   "turn-start, secret: north, do: ["
                   "{effect: special-shells, side: north, count: 3}, {effect: wind, toward: 90}, "
                   "{effect: mud}, {effect: nerve-test, units: a}]}]");
    field_reach_turn(play, 1);
    CHECK_EQ(rc_state(play)->shells[1], 3);
    CHECK_EQ(rc_state(play)->wind, 90);
    CHECK(rc_state(play)->mud);
    CHECK_CONTAINS(fixture_log(), "a: tests its nerve at an alarm");
    CHECK_EQ(play->tally.usage[RC_UMP_1], 4);
}

/* The small scenario at lunch, with idle players and every section lost. */
static Play *after_a_bad_morning(const char *sets) {
    Play *play = fixture_open("trebbbled-water-small", sets);
    play->agents[0].kind = play->agents[1].kind = AGENT_IDLE;
    field_reach_turn(play, 5);
    for (int u = 0; u < play->game->sides[0].end; u++) {
        if (rc_profile(play, u)->class == CLASS_SECTION) rc_hurt(play, u, 10, NONE, NONE);
    }
    field_reach_turn(play, 7);
    return play;
}

TEST(RC_UMP_2_lost_sections_return_with_boats_only_if_switched_on) {
    CHECK_EQ(after_a_bad_morning(NULL)->tally.usage[RC_UMP_2], 0);
    Play *play = after_a_bad_morning("events.second-wave.times=1");
    uint32_t back = 0;
    for (int u = 0; u < play->game->sides[0].end; u++) {
        if (rc_profile(play, u)->class != CLASS_SECTION || !unit_on_board(play, u)) continue;
        back++;
        CHECK(play->units[u].strength == 10 && play->units[u].at.y <= INCH &&
              rc_troop(play, u)->boat);
    }
    CHECK(back >= 1 && back <= 3);
    CHECK_EQ(play->tally.usage[RC_UMP_2], back);
}

TEST(RC_UMP_2_six_units_across_bring_two_free_arrivals) {
    for (int across = 5; across <= 6; across++) {
        Play *play = fixture_open(
            "trebbbled-water-small",
            "events.alarm.times=1;house_rules.arrive_support_on=7;house_rules.arrive_one_on=7;"
            "house_rules.arrive_two_on=7;house_rules.jokers=0");
        play->agents[0].kind = play->agents[1].kind = AGENT_IDLE;
        field_reach_turn(play, 1);
        for (int i = 0; i < across; i++)
            unit_move(play, (i < 3 ? UNIT("a-section") : UNIT("b-section")) + i % 3,
                      inches(4 + 4 * i, 62));
        field_reach_turn(play, 7);
        CHECK_EQ(play->state->measures[RESERVES_ARRIVED], across == 6 ? 2 : 0);
    }
}
