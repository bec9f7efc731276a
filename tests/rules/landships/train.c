/* Armoured trains. */
#include "drill.h"

#define FAR "far: {" INFANTRY ", at: 2030}"
#define LOADED                                                                                     \
    TRAIN ", gun: {type: gun-77mm, aboard: train, car: 1}, mg: {type: mg-3-6-3, aboard: train, "   \
          "car: 1}, "                                                                              \
          "guards: {" GUARDS ", aboard: train, car: 3}, tail: {" MG ", aboard: train, car: 4}"

/* The position of a hex among the train's stops, or NONE. */
static int stop_at(const Play *play, int number) {
    int count;
    const Stop *stops = ls_train_stops(play, fixture_unit(play, "train"), 0, &count);
    while (count-- > 0 && stops[count].hex != hex(play, number)) continue;
    return count;
}

static void run_to(Play *play, int number) {
    int stop = stop_at(play, number);
    REQUIRE(stop != NONE);
    CHECK(ls_train_run(play, fixture_unit(play, "train"), 0, stop));
    CHECK_EQ(where(play, "train"), number);
}

static const char *refusal(const char *blue, const char *sets) {
    return fixture_messages(drill_text(LINE, blue, FAR), sets);
}

TEST(LS_TRAIN_1_a_train_is_an_engine_and_one_to_five_cars_shown_when_spotted) {
    CHECK_CONTAINS(refusal(TRAIN, "sides.blue.units.train.cars=7"), "at most 5 more");
    CHECK_CONTAINS(refusal(TRAIN, "sides.blue.units.train.cars=1"), "cars");
    CHECK_CONTAINS(refusal(TRAIN, "sides.blue.units.train.engine=5"), "no car 5");
    Play *play = drill(LINE, LOADED, "b: {" MG ", at: 0523}", NULL);
    Asked asked;
    next_in(&asked, play, "b", PHASE_SECOND_FOOT);
    CHECK(!piece(play, "train")->display_known);
    take(&asked, ACT_STEP, 522);
    next_in(&asked, play, "b", PHASE_SECOND_FOOT);
    CHECK(piece(play, "train")->display_known);
}

TEST(LS_TRAIN_2_LS_TRAIN_15_it_runs_twelve_hexes_along_the_track_and_turns_with_it) {
    Play *play = drill(
        "line: {type: rail, path: [0530, 0508, 1105]}, other: {type: rail, path: [0609, 0612]}",
        TRAIN, FAR, NULL);
    CHECK(stop_at(play, 522) != NONE && stop_at(play, 523) == NONE);
    CHECK(stop_at(play, 609) == NONE && stop_at(play, 507) == NONE);
    Asked asked;
    CHECK_EQ(next_for(&asked, play, "train"), WHEN(1, PHASE_VEHICLES));
    DICE(play, 1, 1);
    take(&asked, ACT_RUN, 1105);
    CHECK_EQ(play->dice.script_left, 2); /* no roll for a breakdown */
    CHECK_EQ(play->units[0].facing, 60);
    run_to(play, 508);
    CHECK_EQ(play->units[0].facing, 60);
    run_to(play, 509);
    CHECK_EQ(play->units[0].facing, 0);
    CHECK_CONTAINS(refusal(TRAIN, "sides.blue.units.train.at=0610"), "no track");
}

TEST(LS_TRAIN_3_LS_TRAIN_15_reversing_halves_the_move_unless_it_stood_for_a_turn) {
    Play *play = drill(LINE, TRAIN, FAR, NULL);
    run_to(play, 505);
    CHECK(stop_at(play, 511) != NONE && stop_at(play, 512) == NONE);
    run_to(play, 511);
    CHECK_EQ(play->units[0].facing, 0);
    CHECK(stop_at(play, 523) != NONE && stop_at(play, 505) != NONE && stop_at(play, 504) == NONE);
    Asked asked;
    next_for(&asked, play, "train");
    take(&asked, ACT_WAIT, 0);
    CHECK(stop_at(play, 501) != NONE);
}

TEST(LS_TRAIN_4_LS_TRAIN_15_cuts_enemies_and_a_pinned_or_lost_crew_stop_it) {
    Play *play = drill(LINE, TRAIN, "b: {" INFANTRY ", at: 0514}", NULL);
    ls_site(play, hex(play, 507))->cut = true;
    CHECK(stop_at(play, 508) != NONE && stop_at(play, 507) == NONE && stop_at(play, 506) == NONE);
    CHECK(stop_at(play, 513) != NONE && stop_at(play, 514) == NONE && stop_at(play, 515) == NONE);
    ls_pin(play, fixture_unit(play, "crew"));
    Asked asked;
    CHECK_EQ(next_for(&asked, play, "train"), WHEN(2, PHASE_VEHICLES));
    take(&asked, ACT_WAIT, 0);
    ls_destroy(play, fixture_unit(play, "crew"), NONE, NONE);
    CHECK_EQ(next_for(&asked, play, "train"), 0);
}

TEST(LS_TRAIN_5_LS_TRAIN_16_cars_refuse_what_does_not_fit) {
    CHECK_EQ(
        *refusal(
            TRAIN
            ", a: {" MG
            ", count: 3, aboard: train, car: 1}, r: {type: car-at-rifle, aboard: train, car: 1}",
            NULL),
        '\0');
    CHECK_CONTAINS(refusal(TRAIN ", a: {" MG ", count: 4, aboard: train, car: 1}", NULL),
                   "4 boxes");
    CHECK_CONTAINS(refusal(TRAIN ", a: {type: gun-77mm, count: 2, aboard: train, car: 1}", NULL),
                   "4 boxes");
    CHECK_CONTAINS(refusal(TRAIN ", a: {" GUARDS ", count: 4, aboard: train}", NULL), "no car has");
    CHECK_CONTAINS(refusal(TRAIN ", a: {" MG ", aboard: train, car: 2}", NULL), "is the engine");
    CHECK_CONTAINS(refusal(TRAIN ", a: {type: crew, aboard: train}", NULL), "only one crew");
    CHECK_CONTAINS(refusal(TRAIN ", a: {type: ft-17, aboard: train}", NULL), "cannot ride");
    CHECK_CONTAINS(refusal(TRAIN, "sides.blue.units.crew.count=0"), "no one to drive");
}

TEST(LS_TRAIN_16_both_published_loads_need_just_the_published_lengths) {
    CHECK_CONTAINS(fixture_messages("seizing-the-dead-man",
                                    "sides.german.units.train.cars=3;sides.german.units.train-guns."
                                    "car=[];sides.german.units.train-mgs.car=[]"),
                   "no car has");
    CHECK_CONTAINS(fixture_messages("red-train",
                                    "sides.bolsheviks.units.train.cars=4;sides.bolsheviks.units."
                                    "at-gun.car=[];sides.bolsheviks.units.train-mgs.car=[]"),
                   "no car has");
}

TEST(LS_TRAIN_6_LS_TRAIN_17_cars_fire_to_the_flanks_and_end_cars_outward) {
    Play *play = drill(LINE, LOADED ", aa: {type: aa-gun, aboard: train, car: 4}", FAR, NULL);
    static const struct {
        int hex;
        bool front, centre, rear;
    } arcs[] = {{505, true, false, false}, {607, true, false, false}, {608, true, true, true},
                {910, true, true, true},   {110, true, true, true},   {611, true, true, true},
                {612, false, false, true}, {515, false, false, true}};
    for (int i = 0; i < COUNT_OF(arcs); i++) {
        int at = hex(play, arcs[i].hex);
        CHECK_EQ(ls_bears(play, fixture_unit(play, "gun"), at), arcs[i].front);
        CHECK_EQ(ls_bears(play, fixture_unit(play, "guards"), at), arcs[i].centre);
        CHECK_EQ(ls_bears(play, fixture_unit(play, "tail"), at), arcs[i].rear);
        CHECK_EQ(ls_arc_modifier(play, fixture_unit(play, "gun"), at), 0);
    }
    CHECK_EQ(ls_anti_air(play, fixture_unit(play, "aa"), hex(play, 508)), 2);
    CHECK_EQ(ls_anti_air(play, fixture_unit(play, "tail"), hex(play, 508)), 0);
    CHECK_EQ(ls_anti_air(play, fixture_unit(play, "mg"), hex(play, 508)), 1);
}

TEST(LS_TRAIN_8_riders_fire_to_ten_hexes_in_both_fire_phases) {
    Play *play = drill(LINE, LOADED, "b: {" INFANTRY ", at: 1510}", NULL);
    CHECK_EQ(ls_reach(play, fixture_unit(play, "mg")), 10);
    CHECK_EQ(ls_reach(play, fixture_unit(play, "gun")), 10);
    Asked asked;
    CHECK_EQ(next_for(&asked, play, "gun"), WHEN(1, PHASE_OFFENSIVE_FIRE));
    DICE(play, 6);
    take(&asked, ACT_SHELL, 1510);
    CHECK_EQ(next_for(&asked, play, "gun"), WHEN(1, PHASE_SMALL_ARMS));
    take(&asked, ACT_WAIT, 0);
    CHECK_EQ(next_in(&asked, play, "gun", PHASE_BARRAGE), 0);
    play = drill(LINE, LOADED, FAR, "house_rules.train_long_guns=true");
    CHECK_EQ(ls_reach(play, fixture_unit(play, "mg")), 10);
    CHECK_EQ(ls_reach(play, fixture_unit(play, "gun")), 12);
}

TEST(LS_TRAIN_7_LS_TRAIN_9_each_occupant_is_rolled_for_with_protection_in_place_of_terrain) {
    Play *play = drill(LINE ", t: {type: strongpoint, hexes: 0510}", LOADED, FAR, NULL);
    int far = fixture_unit(play, "far");
    ls_pin(play, fixture_unit(play, "tail"));
    /* Strength 9 hits on 4, so on 2 here. The crew and the guards are missed. */
    DICE(play, 3, 2, 4, 1, 4, 3, 2, 1);
    ls_small_arms(play, far, hex(play, 510), 9, 0, false);
    CHECK_DICE_USED(play);
    CHECK(piece(play, "gun")->pinned && lost(play, "mg") && lost(play, "tail"));
    CHECK(!piece(play, "crew")->pinned && !piece(play, "guards")->pinned);
}

TEST(LS_TRAIN_10_LS_TRAIN_18_LS_TRAIN_19_an_anti_tank_hit_takes_one_cars_weapons_and_crews) {
    Play *play = drill(LINE, LOADED, "at: {type: gun-77mm, at: 0710, facing: 270}", NULL);
    int gun = fixture_unit(play, "at");
    DICE(play, 5, 4, 1, 4, 3); /* 5 at two hexes, less 2 for protection, plus 1 for size */
    CHECK(!ls_anti_tank(play, gun, 0));
    CHECK(ls_anti_tank(play, gun, 0));
    CHECK(lost(play, "gun") && !lost(play, "mg"));
    ls_anti_tank(play, gun, 0);
    CHECK(!lost(play, "guards") && ls_train_has_steam(play, 0));
    DICE(play, 1, 2);
    ls_anti_tank(play, gun, 0);
    CHECK_DICE_USED(play);
    CHECK(lost(play, "crew") && !lost(play, "train") && !ls_train_has_steam(play, 0));
}

TEST(LS_TRAIN_12_LS_TRAIN_18_it_defends_with_its_infantry_and_falls_with_all_aboard) {
    Play *play =
        drill(LINE ", t: {type: town, hexes: 0510}", LOADED, "b: {" INFANTRY ", at: 0610}", NULL);
    CHECK(!ls_can_assault(play, 0) && !ls_can_assault(play, fixture_unit(play, "guards")));
    CHECK_EQ(ls_defence(play, hex(play, 510)), 2);
    Asked asked;
    next_in(&asked, play, "b", PHASE_ASSAULT);
    take(&asked, ACT_ASSAULT, 510);
    DICE(play, 3, 1);
    resolve(&asked);
    CHECK(lost(play, "train") && lost(play, "guards") && lost(play, "crew"));
}

TEST(LS_TRAIN_13_LS_TRAIN_18_only_a_bombs_e_destroys_it_and_a_barrage_rakes_it) {
    Play *play = drill(LINE, TRAIN, FAR, NULL);
    int far = fixture_unit(play, "far");
    DICE(play, 1, 3, 2);
    ls_blast(play, far, hex(play, 510), 10, 0, BLAST_BARRAGE);
    ls_blast(play, far, hex(play, 510), 10, 0, BLAST_BOMB);
    CHECK(!lost(play, "train") && !piece(play, "crew")->pinned);
    DICE(play, 6, 2, 1, 1);
    ls_blast(play, far, hex(play, 510), 10, 0, BLAST_BARRAGE);
    CHECK(piece(play, "crew")->pinned);
    ls_blast(play, far, hex(play, 510), 10, 0, BLAST_BOMB);
    CHECK_DICE_USED(play);
    CHECK(lost(play, "train") && lost(play, "crew"));
}

TEST(LS_TRAIN_14_platoons_get_off_but_guns_never_and_none_board_unless_allowed) {
    for (int allowed = 0; allowed < 2; allowed++) {
        Play *play =
            drill(LINE, LOADED, FAR, allowed ? "sides.blue.units.train.picks_up=true" : NULL);
        Asked asked;
        CHECK_EQ(next_for(&asked, play, "guards"), WHEN(1, PHASE_FIRST_FOOT));
        CHECK_EQ(asked.options.count, 8);
        take(&asked, ACT_STEP, 610);
        CHECK(unit_on_board(play, fixture_unit(play, "guards")));
        CHECK_EQ(next_for(&asked, play, "guards"), WHEN(1, PHASE_SECOND_FOOT));
        CHECK_EQ(offered(&asked, ACT_BOARD, 510) != NONE, allowed);
        take(&asked, allowed ? ACT_BOARD : ACT_WAIT, 0);
        CHECK_EQ(ls_aboard(play, fixture_unit(play, "guards")), allowed);
        CHECK_EQ(next_in(&asked, play, "gun", PHASE_FIRST_FOOT), 0);
    }
}

TEST(a_scripted_train_changes_to_the_line_that_leads_to_the_fighting) {
    Play *play = drill(
        "a: {type: rail, path: [0102, 0802]}, b: {type: rail, path: [0128, 0828]}",
        LOADED ", friend: {" GUARDS ", at: 1228}", "b: {" GUARDS ", at: 2028}",
        "turns=10;sides.blue.units.train.at=0102;sides.blue.units.train.returns_by=west-edge");
    while (play->state->turn < 4 && play_step(play)) continue;
    CHECK_EQ(play->state->measures[MEASURE_TRAIN_WITHDRAWALS], 1);
    CHECK_EQ(where(play, "train") % 100, 28);
}
