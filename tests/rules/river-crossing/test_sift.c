/* The sifting of targets in lanes, against the tables read one enemy at a time. */
#include "field.h"
#include "rules/river-crossing/ai.h"

/* Before the preference for the nearer; below 0 for an enemy that is no target. */
static double promise_of(const Play *play, int unit, int enemy, Dist reach, Dist stretch) {
    const Harm *harm = game_harm(play->game, unit, enemy);
    const Lure *lure = &rc_troop(play, enemy)->lure;
    Point from = play->units[unit].at;
    Dist distance = point_dist(from, play->units[enemy].at);
    if (!unit_seen_by(play, enemy, unit_side(play, unit)) ||
        !point_within(from, play->units[enemy].at, reach) || distance - stretch > harm->range[2])
        return -1;
    int share = harm_share(harm, int_clamp(distance, harm->least, harm->range[2]));
    return share > 0 ? (double)int_min(share, lure->left) * lure->worth : -1;
}

static int check_sift(const Play *play, int unit, Dist stretch) {
    const Side *enemy = &play->game->sides[side_other(unit_side(play, unit))];
    Dist reach = play->game->units[unit].reach + stretch;
    int targets = 0;
    for (int e = enemy->first; e < enemy->end; e++)
        targets += promise_of(play, unit, e, reach, stretch) >= 0;
    Likely likely;
    rc_sift(play, unit, reach, stretch, &likely);
    double last = 1e30;
    int taken = 0;
    for (int e; (e = rc_likeliest(&likely)) != NONE; taken++) {
        double promise = promise_of(play, unit, e, reach, stretch);
        double rank =
            (promise + 1) / (point_dist(play->units[unit].at, play->units[e].at) + 240 * INCH);
        CHECK(promise >= 0 && rank <= last * 1.005);
        last = rank;
    }
    CHECK_EQ(taken, targets);
    return taken;
}

TEST(every_target_in_reach_is_sifted_once_and_the_best_first) {
    Play *play = fixture_open("trebbbled-water", NULL);
    play_listen(play, NULL);
    int sifted = 0;
    while (play_step(play)) {
        int unit = play->state->steps * 7 % play->game->unit_count;
        if (unit_on_board(play, unit))
            sifted += check_sift(play, unit, play->state->steps % 2 * 12 * INCH);
    }
    CHECK(sifted > 1000);
}
