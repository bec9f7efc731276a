/* Movement, Leaders, morale and Overwatch. */
#include "skirmish.h"

#define FOOT "a: {type: infantry, figures: 6, class: 4, morale: 4, at: [24, 10]}"
#define LED FOOT ", chief: {type: staff-officer, leadership: 1, attached: a}"
#define FAR "b: {type: infantry, figures: 4, class: 4, at: [44, 58]}"
#define WOOD "w: {type: woods, rect: [10, 13, 40, 40]}"
#define NORTH inches(24, 60)

/* How far north `a` gets when every die shows `face`. */
static Dist stride(const char *terrain, const char *blue, const char *sets, int manner, int face) {
    Play *play = skirmish_on(terrain, blue, FAR, sets);
    DICE(play, face, face, face, face, face);
    march(play, "a", NORTH, manner);
    return AT("a").y - 10 * INCH;
}

#define AS(entry) "a: {type: " entry ", at: [24, 10]}"

TEST(EA_MOVE_1_rates_in_good_and_difficult_going) {
    CHECK_INCHES(stride("", FOOT, NULL, 0, 5), 10);
    CHECK_INCHES(stride(WOOD, FOOT, NULL, SLOWLY, 5), 5);
    CHECK_INCHES(stride(WOOD, FOOT, NULL, 0, 5), 3);
    CHECK_INCHES(stride("", AS("cavalry"), NULL, 0, 5), 15);
    CHECK_INCHES(stride(WOOD, AS("cavalry"), NULL, SLOWLY, 5), 5);
    CHECK_INCHES(stride(WOOD, AS("cavalry, options: [irregular]"), NULL, SLOWLY, 5), 10);
    CHECK_INCHES(stride("", AS("hmg"), NULL, 0, 2), 4);
    CHECK_INCHES(stride("", AS("field-gun"), NULL, DASHING, 5), 5);
    CHECK_INCHES(stride(WOOD, AS("field-gun"), NULL, SLOWLY, 5), 0);
}

TEST(EA_MOVE_2_infantry_move_at_least_7_and_officers_ride) {
    CHECK_INCHES(stride("", FOOT, NULL, 0, 1), 7);
    CHECK_INCHES(stride(WOOD, FOOT, NULL, SLOWLY, 1), 1);
    CHECK_INCHES(stride("", AS("infantry, options: [unpredictable]"), NULL, 0, 1), 2);
    CHECK_INCHES(stride("", FOOT, "house_rules.movement=false", 0, 1), 2);
    CHECK_INCHES(stride(WOOD, AS("staff-officer"), NULL, SLOWLY, 4), 8);
    CHECK_INCHES(stride("", AS("medic"), NULL, 0, 4), 12);
    CHECK_INCHES(stride("", AS("staff-officer"), "house_rules.movement=false", 0, 4), 8);
}

TEST(EA_MOVE_3_the_minimum_comes_before_bonuses_and_a_unit_may_stop_short) {
    CHECK_INCHES(stride("", LED, NULL, 0, 1), 10);
    Play *play = skirmish(FOOT, FAR, NULL);
    march(play, "a", inches(24, 12), DASHING);
    CHECK_INCHES(AT("a").y, 12);
    CHECK_EQ(USED(EA_DASH_1), 0);
}

TEST(EA_DASH_1_a_dash_adds_5_inches) {
    CHECK_INCHES(stride("", FOOT, NULL, DASHING, 4), 13);
    CHECK_INCHES(stride("", LED, NULL, DASHING, 4), 16);
    CHECK_INCHES(stride(WOOD, FOOT, NULL, DASHING | SLOWLY, 4), 4);
    CHECK_INCHES(stride("", AS("staff-officer"), NULL, DASHING, 4), 12);
    CHECK_INCHES(stride("", FOOT, "house_rules.dash=false", DASHING, 4), 8);
    Play *play = skirmish(FOOT, "b: {type: infantry, at: [24, 22]}", NULL);
    DICE(play, 4, 4);
    act(play, "a", ACT_CHARGE, "b", DASHING);
    CHECK_LOG("falls short");
}

TEST(EA_CORE_4_EA_DASH_3_only_the_best_move_and_fire_and_no_one_after_a_dash) {
    const char *enemy = "b: {type: infantry, class: 4, at: [24, 34]}";
    for (int i = 0; i < 3; i++) {
        Play *play = skirmish(FOOT, enemy,
                              i == 0 ? "sides.blue.units.a.class=3" : "sides.blue.units.a.class=2");
        DICE(play, 4, 4);
        march(play, "a", NORTH, i == 2 ? DASHING : 0);
        CHECK_EQ(USED(EA_FIRE_6) > 0, i == 1);
        if (i == 1) CHECK_LOG("-1 moved");
    }
}

TEST(EA_TERR_2_buildings_take_twelve_on_foot_and_water_only_boats) {
    const char *house = "h: {type: building, rect: [20, 14, 28, 24]}";
    CHECK_INCHES(stride(house, FOOT, NULL, 0, 4), 8);
    CHECK_INCHES(stride(house, AS("cavalry"), NULL, 0, 4), 4);
    CHECK_INCHES(stride(house, AS("infantry, figures: 13"), NULL, 0, 4), 4);
    CHECK(stride(house, FOOT ", mates: {type: infantry, figures: 7, at: [24, 22]}", NULL, 0, 4) <
          4 * INCH);
    CHECK_INCHES(stride("r: {type: river, rect: [0, 14, 48, 20]}", FOOT, NULL, SLOWLY, 6), 4);
    CHECK_INCHES(
        stride("r: {type: river, rect: [0, 14, 48, 20]}, f: {type: ford, rect: [22, 14, 26, 20]}",
               FOOT, NULL, SLOWLY, 6),
        6);
}

TEST(EA_CORE_3_figures_stay_within_2_inches_of_a_mate) {
    Play *play = skirmish(FOOT, FAR, "sides.blue.units.a.figures=40");
    for (int count = 40; count > 1; count--) {
        march(play, "a", inches(24, count % 2 ? 10 : 14), 0);

        for (int i = 0; i < count; i++) {
            Dist least = DIST_NEVER;
            for (int j = 0; j < count; j++) {
                if (j != i)
                    least = int_min(least, point_dist(ea_figure_at(play, U("a"), i),
                                                      ea_figure_at(play, U("a"), j)));
            }
            CHECK(least >= BASE && least <= 2 * INCH);
        }
        ea_figures_kill(play, U("a"), 1, AT("a"), NONE, NONE);
    }
}

static int always_the_last(const Play *play, const Decision *decision, const Options *options,
                           Rng *whim) {
    (void)play, (void)decision, (void)whim;
    return options->count - 1;
}

TEST(EA_LEAD_1_a_leader_moves_with_a_unit_and_again_on_his_own_card) {
    const char *two = LED ", c: {type: infantry, figures: 2, at: [34, 18]}";
    for (int rule = 0; rule < 2; rule++) {
        Play *play = skirmish(two, FAR, rule ? NULL : "house_rules.attached_leaders=false");
        march(play, "a", inches(24, 17), 0);
        CHECK_INCHES(AT("chief").y, 17);
        DICE(play, 6, 6, 6);
        act(play, "chief", ACT_JOIN, "c", 0);
        CHECK_EQ(ea_host(play, U("chief")), rule ? U("c") : NONE);
    }
    Play *play = skirmish(LED, FAR, NULL);
    play->agents[0].kind = AGENT_CUSTOM;
    play->agents[0].choose = always_the_last;
    march(play, "a", NORTH, 0);
    CHECK(unit_on_board(play, U("chief")) && AT("chief").y == 10 * INCH);
    play = skirmish(LED, "b: {type: infantry, at: [24, 15]}", NULL);
    DICE(play, 2, 2, 2, 2, 2, 2);
    CHECK_EQ(shoot(play, "a", "b").dice, 6);
    CHECK_EQ(shoot(play, "chief", "b").dice, 1);
}

TEST(EA_LEAD_2_what_an_attached_leader_gives) {
    CHECK_INCHES(stride("", LED, "sides.blue.units.a.type=cavalry", 0, 2), 11);
    Play *play = skirmish(LED, FAR, NULL);
    CHECK_EQ(ea_morale_need(play, U("a"), 0), 3);
    CHECK_EQ(ea_melee_bonus(play, U("a"), U("b"), false), 1);
    play = skirmish(LED, FAR, "sides.blue.units.chief.leadership=-1");
    CHECK_EQ(ea_morale_need(play, U("a"), 0), 5);
    CHECK_EQ(ea_melee_bonus(play, U("a"), U("b"), false), 0);
    CHECK_EQ(ea_restart_need(
                 skirmish(LED, FAR, "sides.blue.units.a={type: tank, class: 4, at: [9, 9]}"), 0),
             3);
    CHECK_EQ(ea_morale_need(skirmish(LED, FAR, "house_rules.attached_leaders=false"), 0, 0), 4);
}

TEST(EA_LEAD_3_the_best_leader_counts_and_individuals_die_last) {
    Play *play =
        skirmish(LED ", boss: {type: commanding-officer, leadership: 2, at: [24, 14]}", FAR, NULL);
    CHECK(!ea_within_joining(play, U("boss"), U("a")));
    ea_formation_move(play, U("boss"), inches(24, 13), 0);
    act(play, "boss", ACT_JOIN, "a", 0);
    CHECK_EQ(USED(EA_MOVE_1), 0);
    CHECK_EQ(ea_leadership(play, U("a")), 2);
    ea_figures_kill(play, U("a"), 7, NORTH, NONE, NONE);
    CHECK_EQ(LEFT("a"), 0);
    CHECK_EQ(LEFT("boss") + LEFT("chief"), 1);
    const char *lone = "b: {type: staff-officer, at: [24, 25]}";
    CHECK_EQ(shoot(skirmish(FOOT, lone, NULL), "a", "b").dice, 0);
    CHECK_EQ(shoot(skirmish(FOOT, lone, "sides.red.units.b.at=[24, 20]"), "a", "b").dice, 6);
    CHECK_EQ(shoot(skirmish(AS("sniper"), lone, NULL), "a", "b").dice, 1);
}

TEST(EA_LEAD_4_characters_and_observers_are_not_leaders) {
    const char *hero = FOOT
        ", hero: {type: character, attached: a}, eye: {type: observer, ability: 1, attached: a}";
    CHECK_INCHES(stride("", hero, NULL, 0, 4), 8);
    Play *play = skirmish(hero, FAR, NULL);
    CHECK(!ea_chooses_freely(play, U("a")) && ea_morale_need(play, U("a"), 0) == 4);
    CHECK_EQ(ea_melee_bonus(play, U("hero"), U("b"), false) -
                 ea_melee_bonus(play, U("eye"), U("b"), false),
             2);
}

static void suffer(Play *play, int casualties) {
    ea_figures_kill(play, U("a"), casualties, NORTH, NONE, NONE);
    ea_morale_settle(play, NONE);
}

TEST(EA_MOR_1_a_test_for_each_casualty) {
    Play *play = skirmish(FOOT, FAR, NULL);
    DICE(play, 3, 4, 2);
    suffer(play, 3);
    CHECK_DICE_USED(play);
    CHECK_EQ(TROOP("a")->markers, 2);
    CHECK_EQ(ea_morale_need(play, U("a"), -5), 6);
    CHECK_EQ(ea_morale_need(play, U("a"), 5), 2);
}

TEST(EA_MEDIC_1_a_medic_skips_one_casualty_test_a_turn) {
    const char *tended = FOOT ", doctor: {type: medic, attached: a}";
    Play *play = skirmish(tended, FAR, NULL);
    DICE(play, 1, 1);
    suffer(play, 2);
    CHECK_EQ(TROOP("a")->markers, 1);
    suffer(play, 1);
    CHECK_EQ(TROOP("a")->markers, 2);
    CHECK(!ea_chooses_freely(play, U("a")));
    play = skirmish(tended, FAR, "house_rules.medics=false");
    DICE(play, 1, 1);
    suffer(play, 2);
    CHECK_EQ(TROOP("a")->markers, 2);
}

TEST(EA_MOR_2_markers_add_up_and_rallying_sheds_them) {
    Play *play = skirmish(FOOT, "b: {type: infantry, class: 4, at: [24, 20]}", NULL);
    int a = U("a");
    play->agents[0].kind = AGENT_RANDOM; /* who is offered a charge at any odds */
    CHECK(ea_can_dash(play, a) && ea_can_watch(play, a));
    TROOP("a")->markers = 1;
    CHECK(!ea_can_dash(play, a) && !ea_can_watch(play, a));
    CHECK_EQ(ea_melee_bonus(play, a, U("b"), false), 0);
    TROOP("a")->markers = 2;
    CHECK_EQ(ea_melee_bonus(play, a, U("b"), false), -1);
    CHECK_EQ(offered(play, "a", ACT_CHARGE, 0), 1);
    TROOP("a")->markers = 3;
    CHECK_EQ(offered(play, "a", ACT_CHARGE, 0), 0);
    march(play, "a", NORTH, 0);
    CHECK_INCHES(AT("a").y, 10);
    DICE(play, 4, 3, 6);
    act(play, "a", ACT_RALLY, NULL, 0);
    CHECK_EQ(TROOP("a")->markers, 1);
}

TEST(EA_MOR_3_routers_flee_rally_or_are_lost) {
    Play *play = skirmish(FOOT, FAR, "sides.blue.units.a.at=[24, 26]");
    DICE(play, 1, 1, 1, 1, 4, 4, 4, 4, 3, 4, 4, 4);
    suffer(play, 4);
    CHECK(TROOP("a")->routing);
    CHECK_NEAR(dist_inches(AT("a").y), 18, 0.3);
    ea_morale_run(play, U("a"));
    CHECK(TROOP("a")->routing);
    ea_formation_move(play, U("a"), inches(24, 20), 0);
    ea_morale_run(play, U("a"));
    CHECK(!TROOP("a")->routing && TROOP("a")->markers == 3);
    DICE(play, 1, 6, 6);
    ea_formation_move(play, U("a"), inches(24, 6), 0);
    suffer(play, 1);
    CHECK_EQ(play->units[U("a")].status, UNIT_LOST);
    play = skirmish(AS("field-gun"), FAR, NULL);
    TROOP("a")->markers = 3;
    DICE(play, 1);
    suffer(play, 1);
    CHECK_EQ(play->units[U("a")].status, UNIT_LOST);
}

TEST(EA_OPT_1_luck_commissars_and_rabble_rousers) {
    Play *play = skirmish(LED, FAR, "sides.blue.units.chief.options=[lucky]");
    DICE(play, 1, 6, 1);
    suffer(play, 2);
    CHECK_DICE_USED(play);
    CHECK_EQ(TROOP("a")->markers, 1);
    play = skirmish(LED, FAR,
                    "sides.blue.units.chief.options=[commissar];sides.blue.units.a.figures=12");
    DICE(play, 1, 1, 1, 1, 1);
    suffer(play, 3);
    CHECK(TROOP("a")->markers == 0 && LEFT("a") == 8);
    suffer(play, 2);
    CHECK(TROOP("a")->markers == 2 && LEFT("a") == 6);
    play = skirmish(LED, FAR, "sides.blue.units.chief.options=[rabble-rouser]");
    TROOP("a")->markers = 2;
    ea_cards_order(play, 0);
    Decision decision;
    while (play_advance(play, &decision) && decision.unit != U("a")) continue;
    CHECK_EQ(TROOP("a")->markers, 1);
}

TEST(EA_OPT_2_irregular_unpredictable_stubborn_and_warrior_troops) {
    CHECK(!ea_can_watch(skirmish(AS("infantry, options: [irregular]"), FAR, NULL), 0));
    CHECK_INCHES(stride("", AS("infantry, options: [irregular, warriors]"), NULL, 0, 4), 12);
    Play *play = skirmish(AS("infantry, options: [stubborn]"), FAR, NULL);
    DICE(play, 1, 1, 1, 1, 1);
    suffer(play, 1);
    CHECK(ea_can_dash(play, 0));
    suffer(play, 3);
    CHECK(!TROOP("a")->routing);
    suffer(play, 1);
    CHECK(TROOP("a")->routing);
    for (int face = 1; face <= 2; face++) {
        play = skirmish(AS("infantry, options: [unpredictable]"), FAR, "turns=1");
        ea_cards_order(play, 0);
        DICE(play, face);
        Decision decision;
        CHECK_EQ(play_advance(play, &decision), face == 2);
    }
}

TEST(EA_OPT_3_close_order_and_cossacks) {
    Play *play = skirmish(AS("infantry, morale: 4, options: [close-order]"),
                          "b: {type: infantry, figures: 1, at: [24, 20]}", NULL);
    Dist open = TROOP("a")->spread;
    CHECK_EQ(offered(play, "a", ACT_FIRE, CLOSED_UP), 1);
    act(play, "a", ACT_WAIT, NULL, CLOSED_UP);
    CHECK(TROOP("a")->spread < open);
    CHECK(ea_morale_need(play, 0, 0) == 3 && ea_melee_bonus(play, 0, 1, false) == 1);
    shoot(play, "b", "a");
    CHECK_LOG("needs 3+ (5 at short range, +1 in the open, +1 Close Order)");
    CHECK(ea_kit(skirmish(AS("cavalry"), FAR, NULL), 0)->traits & CLOSE_ORDER);
    CHECK_INCHES(stride(WOOD, AS("cavalry, options: [cossacks]"), NULL, SLOWLY, 4), 8);
    play = skirmish(AS("cavalry, morale: 4, options: [cossacks]"), FAR, NULL);
    TROOP("a")->markers = 2;
    DICE(play, 4, 5);
    act(play, "a", ACT_RALLY, NULL, 0);
    CHECK_EQ(TROOP("a")->markers, 1);
}

TEST(EA_OPT_5_carriages_limbers_and_pack_guns) {
    CHECK_INCHES(stride("", AS("hmg, options: [carriage]"), NULL, 0, 4), 12);
    CHECK_INCHES(stride("", AS("field-gun, options: [limber]"), NULL, 0, 4), 4);
    CHECK_INCHES(stride("", AS("field-gun, options: [limber], limbered: true"), NULL, 0, 4), 8);
    CHECK_INCHES(stride("", AS("field-gun, options: [mountain-artillery]"), NULL, 0, 4), 6);
    CHECK_INCHES(stride(WOOD, AS("field-gun, options: [trench-mortar]"), NULL, SLOWLY, 4), 4);
    CHECK_INCHES(
        stride("", AS("field-gun, options: [horse-artillery, mountain-artillery]"), NULL, 0, 4),
        12);
    Play *play = skirmish(AS("field-gun, options: [limber], limbered: true"), FAR, NULL);
    CHECK(!ea_can_fire(play, 0));
    act(play, "a", ACT_LIMBER, NULL, 0);
    CHECK(ea_can_fire(play, 0));
}

#define WATCHER "b: {type: infantry, figures: 2, class: 4, at: [24, 32]}"

static Play *watched(const char *blue, const char *red, const char *sets) {
    Play *play = skirmish(blue, red, sets);
    ea_watch_place(play, U("b"));
    return play;
}

TEST(EA_WATCH_3_EA_WATCH_4_overwatch_fires_once_at_a_mover_at_minus_1) {
    Play *play = watched(FOOT, WATCHER, NULL);
    DICE(play, 4, 4, 2, 2);
    march(play, "a", NORTH, 0);
    CHECK_DICE_USED(play);
    CHECK_LOG("needs 6+ (6 at long range, +1 in the open, -1 Overwatch)");
    march(play, "a", NORTH, 0);
    CHECK_EQ(play->state->measures[MEASURE_OVERWATCH_VOLLEYS], 1);
    ea_cards_order(play, 1);
    CHECK_EQ(ea_own(play)->cards[1], 0);
}

TEST(EA_WATCH_4_overwatch_answers_fire) {
    Play *play = watched(FOOT, WATCHER, NULL);
    DICE(play, 2, 2, 2, 2, 2, 2, 2, 2);
    act(play, "a", ACT_FIRE, "b", 0);
    CHECK_DICE_USED(play);
    CHECK(TROOP("b")->watch_fired);
}

TEST(EA_DASH_2_dashers_lose_the_penalty_and_take_an_extra_test) {
    Play *play = watched(FOOT, WATCHER, NULL);
    DICE(play, 4, 4, 2, 2, 3);
    march(play, "a", NORTH, DASHING);
    CHECK_DICE_USED(play);
    CHECK_LOG("needs 4+ (5 at short range, +1 in the open)");
    CHECK(TROOP("a")->markers == 1 && LEFT("a") == 6);
}

TEST(EA_WATCH_2_after_partial_fire_the_rest_stay_on_watch_for_the_turn) {
    const char *two = FOOT ", c: {type: infantry, figures: 6, at: [34, 24]}";
    for (int rule = 0; rule < 2; rule++) {
        Play *play = watched(
            two, WATCHER,
            rule ? "sides.red.units.b={type: infantry, figures: 3, class: 2, figure_options: "
                   "{carbine: 2}, at: [24, 32]}"
                 : "sides.red.units.b={type: infantry, figures: 3, class: 2, figure_options: "
                   "{carbine: 2}, at: [24, 32]};house_rules.overwatch=false");
        DICE(play, 2, 2, 2);
        ea_watch_fire(play, U("b"), U("a"), false);
        CHECK_LOG("1 die (rifle) on a");
        CHECK_EQ(TROOP("b")->watching, rule);
        if (!rule) continue;
        ea_watch_answer(play, U("c"));
        CHECK_LOG("2 dice (carbine) on c");
        CHECK_DICE_USED(play);
        ea_watch_expire(play);
        CHECK(!TROOP("b")->watching);
    }
}

TEST(EA_WATCH_3_a_failed_choice_bars_the_target_but_keeps_the_watch) {
    Play *play = watched(FOOT ", c: {type: infantry, figures: 6, at: [34, 26]}", WATCHER, NULL);
    DICE(play, 3);
    ea_watch_answer(play, U("a"));
    CHECK(TROOP("b")->watching && !TROOP("b")->watch_fired);
    ea_watch_answer(play, U("a"));
    CHECK_EQ(USED(EA_FIRE_5), 1);
    ea_watch_answer(play, U("c"));
    CHECK(TROOP("b")->watch_fired);
}

TEST(EA_WATCH_1_overwatch_may_be_kept_and_another_unit_added) {
    const char *three = WATCHER ", c: {type: hmg, count: 2, at: [34, 40]}";
    for (int rule = 0; rule < 2; rule++) {
        Play *play = watched(FOOT, three, rule ? NULL : "house_rules.overwatch=false");
        play->agents[1].kind = AGENT_CUSTOM;
        play->agents[1].choose = always_the_last;
        ea_watch_expire(play);
        ea_watch_choose(play, 1);
        CHECK_EQ(TROOP("b")->watching, rule);
        CHECK_EQ(ea_own(play)->watchers[1], 1 + rule);
    }
}

/* Places are rated before the way to them is walked, so the walk must bear each offer out. */
TEST(EA_MOVE_1_every_move_offered_ends_where_its_course_leads) {
    Play *play = skirmish_on("lake: {type: lake, circle: [24, 24, 5]}, "
                             "wood: {type: woods, rect: [8, 26, 20, 34]}",
                             "a: {type: cavalry, class: 4, at: [24, 10]}",
                             "b: {type: infantry, class: 4, at: [24, 58]}", NULL);
    const Game *game = play->game;
    int unit = U("a");
    const Charts *charts = ea_charts(play);
    Rng rng;
    rng_seed(&rng, 4, 0, 0, 0, 0);
    int moves = 0;
    int wrong = 0;
    for (int tries = 0; tries < 600; tries++) {
        Point from = point_step(inches(24, 24), tries, rng_between(&rng, 6 * INCH, 20 * INCH));
        ea_formation_move(play, unit, from, 0);
        play->agents[0].kind = tries % 2 ? AGENT_RANDOM : AGENT_SCRIPTED;
        Options options;
        play_options(play, &(Decision){ASK_ACTION, 0, unit, 0}, &rng, &options);
        for (const Option *move = options.at; move < options.at + options.count; move++) {
            if (move->kind != ACT_MOVE) continue;
            const Mobility *going = move->arg[0] & SLOWLY ? charts->slow : charts->brisk;
            Walker walker = {game->board, &going[ea_mover(play, unit)], NULL, 0};
            Dist mean = stride_mean(ea_stride(play, unit, move->arg[0] & SLOWLY)) +
                        (move->arg[0] & DASHING ? ea_params(play)->dash_bonus : 0);
            Walk walk;
            course_walk(game, &walker, &move->course, from, mean, &walk);
            wrong += !point_within(walk.end, move->to, INCH / 8);
            moves++;
        }
    }
    CHECK_EQ(wrong, 0);
    CHECK(moves > 1000);
}

/* How many of the moves offered to a unit would, on a mean roll, leave it where it is. */
static int futile_moves(Play *play, int unit, Rng *rng, int *moves) {
    Point from = play->units[unit].at;
    Options options;
    play_options(play, &(Decision){ASK_ACTION, 0, unit, 0}, rng, &options);
    int futile = 0;
    for (const Option *move = options.at; move < options.at + options.count; move++) {
        if (move->kind != ACT_MOVE) continue;
        DICE(play, 3, 4);
        ea_move(play, unit, &move->course, move->arg[0]);
        futile += point_equal(play->units[unit].at, from);
        ++*moves;
        ea_formation_move(play, unit, from, 0);
    }
    return futile;
}

TEST(EA_MOVE_1_no_move_is_offered_that_a_friend_or_a_near_enemy_would_stop_dead) {
    const char *const others[] = {"friend", "b"};
    for (int other = 0; other < COUNT_OF(others); other++) {
        Play *play = skirmish("a: {type: infantry, class: 4, at: [24, 10]}, "
                              "friend: {type: infantry, at: [4, 4]}",
                              "b: {type: infantry, class: 4, at: [44, 58]}", NULL);
        play->agents[0].kind = AGENT_RANDOM;
        Rng rng;
        rng_seed(&rng, 5, 0, 0, 0, 0);
        int moves = 0;
        int futile = 0;
        for (int bearing = 0; bearing < 360; bearing += 3) {
            Point edge = point_step(inches(24, 30), bearing, 3 * INCH);
            ea_formation_move(play, U(others[other]), edge, 0);
            ea_formation_move(play, U("a"), point_step(edge, bearing, 7 * INCH / 2), 0);
            futile += futile_moves(play, U("a"), &rng, &moves);
        }
        CHECK_EQ(futile, 0);
        CHECK(moves > 200);
    }
}
