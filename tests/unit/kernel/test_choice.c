/* The scripted choice, and the whims that break its ties. */
#include "tests/support/fixture.h"

static const char *const vans = "rules: card-flip\nturns: 6\nboard: {size: [60, 60]}\nsides:\n"
                                "  blue: {units: {car: {type: truck, at: [30, 2]}}}\n"
                                "  red: {units: {van: {type: truck, at: [2, 58]}}}\n";
static const Decision decision = {.side = 0, .unit = 0};

TEST(the_choice_is_an_option_with_the_highest_exact_score) {
    Play *play = fixture_open(vans, NULL);
    const Doctrine *doctrine = agent_doctrine(play, &decision);
    Rng rng;
    rng_seed(&rng, 1, 0, 0, 0, 0);
    Options options;
    for (int trial = 0; trial < 2000; trial++) {
        int count = 1 + trial % MAX_OPTIONS;
        int spread = 1 << trial % 15;
        int64_t best = INT64_MIN;
        /* What lies beyond the count must not matter. */
        for (int i = 0; i < MAX_OPTIONS; i++) {
            for (int f = 0; f < FEATURE_COUNT; f++)
                options.at[i].feature[f] = rng_between(&rng, -spread, spread);
            int64_t score = agent_score(doctrine, &options.at[i]);
            if (i < count && score > best) best = score;
        }
        options.count = count;
        int pick = agent_rank(play, &decision, &options, &rng);
        CHECK(pick < count && agent_score(doctrine, &options.at[pick]) == best);
    }
}

TEST(ties_fall_evenly_and_one_whim_says_nothing_of_the_next) {
    enum { GAMES = 600, ASKED = 31, TIED = 3, APART = 5 };
    Play *play = fixture_open(vans, NULL);
    Options options = {0};
    for (int i = 0; i < TIED * APART; i++)
        options_add(&options, 0, NONE, (Point){0, 0})->feature[FEATURE_RISK] = 1 + i % APART;
    int pairs[TIED * TIED] = {0};
    for (uint64_t index = 0; index < GAMES; index++) {
        play_start(play, 1, index);
        for (int asked = 0, last = 0; asked < ASKED; asked++) {
            Rng whim = play_whim(play, &decision);
            int pick = agent_rank(play, &decision, &options, &whim);
            CHECK_EQ(pick % APART, 0);
            pairs[last * TIED + pick / APART] += asked > 0;
            last = pick / APART;
        }
    }
    /* 2,000 each, with a standard deviation of about 45. */
    for (int i = 0; i < TIED * TIED; i++) CHECK_NEAR(pairs[i], 2000, 160);
}
