/* What a side cannot know: which enemy vehicle commands, and whose die comes next. */
#include "table.h"

#define PLATOON                                                                                    \
    "a: {type: t-34-76, at: [26, 10]}, b: {type: t-34-76, at: [36, 10]}, "                         \
    "c: {type: t-34-76, at: [46, 10]}, odd: {type: kv-1, at: [56, 10]}"
#define ENEMY "foe: {type: panzer-iv, at: [36, 36]}"
#define NETWORK "sides.blue.platoons.first={selector: armoured, radio: network}"

TEST(TW_CMD_1_the_enemys_options_are_the_same_whichever_vehicle_commands) {
    static const char *const sets[] = {NETWORK ";sides.blue.units.a.command=true",
                                       NETWORK ";sides.blue.units.b.command=true"};
    Options options[2];
    for (int whim = 0; whim < 10; whim++) {
        for (int i = 0; i < 2; i++) {
            Play *play = table(PLATOON, ENEMY, sets[i]);
            CREW("a")->pins = CREW("b")->pins = 2;
            options_for(play, "foe", whim, &options[i]);
            CHECK_EQ(POINTS("a"), POINTS("b"));
            CHECK_EQ(play->game->units[ID("a")].ability.worth,
                     play->game->units[ID("b")].ability.worth);
        }
        REQUIRE(options[0].count == options[1].count && options[0].count > 1);
        for (int i = 0; i < options[0].count; i++) {
            const Option *one = &options[0].at[i];
            const Option *other = &options[1].at[i];
            CHECK(one->kind == other->kind && one->target == other->target &&
                  point_equal(one->to, other->to));
            CHECK(memcmp(one->feature, other->feature, sizeof one->feature) == 0);
        }
    }
}

TEST(TW_CMD_1_a_sampled_state_redraws_the_commander_among_those_who_could_be) {
    enum { SAMPLES = 900 };
    Play *play = table(PLATOON, ENEMY, NETWORK ";sides.blue.units.a.command=true");
    int drawn[4] = {0};
    Rng rng;
    rng_seed(&rng, 1, 0, 0, 0, 0);
    play_sample(play, 0, &rng);
    CHECK(CREW("a")->command); /* its own side knows */
    for (int i = 0; i < SAMPLES; i++) {
        play_sample(play, 1, &rng);
        for (int unit = 0; unit < 4; unit++) drawn[unit] += tw_crew(play, unit)->command;
    }
    CHECK_EQ(drawn[0] + drawn[1] + drawn[2], SAMPLES);
    CHECK_EQ(drawn[3], 0); /* a network's commander is one of its three alike */
    for (int unit = 0; unit < 3; unit++) CHECK_NEAR(drawn[unit], SAMPLES / 3.0, 60);
}

TEST(TW_ORD_1_a_sampled_state_draws_from_the_bag_afresh) {
    enum { SAMPLES = 500 };
    Play *play = table(PLATOON, ENEMY, NULL);
    Play *box = play_new(play->game, NULL);
    int red = 0;
    Rng rng;
    rng_seed(&rng, 1, 0, 0, 0, 0);
    for (int i = 0; i < SAMPLES; i++) {
        Decision decision;
        play_copy(box, play);
        play_sample(box, 0, &rng);
        play_advance(box, &decision);
        red += decision.side;
    }
    CHECK_NEAR(red, SAMPLES / 5.0, 40);
    play_free(box);
}
