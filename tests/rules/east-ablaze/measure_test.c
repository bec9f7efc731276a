/* The packed measures, against plain geometry, on a small table and on the largest. */
#include "skirmish.h"

#define CROWD                                                                                      \
    "a: {type: infantry, figures: 13, count: 5, at: [24, 20]}, tank: {type: tank, at: [24, 8]}"
#define HORDE                                                                                      \
    "b: {type: cavalry, figures: 40, at: [24, 50]}, gun: {type: hmg, count: 3, at: [24, 40]}"

enum { ROUNDING = INCH / 32 };

static const char *const tables[] = {NULL, "board.size=[1200, 1200]"};

static Point anywhere(const Play *play, Rng *rng) {
    Dist x = rng_below(rng, play->game->board->width);
    return (Point){x, rng_below(rng, play->game->board->height)};
}

static void scatter(Play *play, Rng *rng) {
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        Point at = anywhere(play, rng);
        ea_formation_move(play, unit, at, rng_below(rng, 360));
    }
}

TEST(EA_FIRE_1_the_nearest_figure_is_the_nearest) {
    for (int table = 0; table < COUNT_OF(tables); table++) {
        Play *play = skirmish(CROWD, HORDE, tables[table]);
        Rng rng;
        rng_seed(&rng, 1, 0, 0, 0, 0);
        Dist worst = 0;
        while (LEFT("b") > 1) {
            scatter(play, &rng);
            ea_figures_kill(play, U("b"), 1, anywhere(play, &rng), NONE, NONE);
            for (int tries = 0; tries < 50; tries++) {
                Point from = anywhere(play, &rng);
                int found = ea_figure_nearest(play, U("b"), from);
                if (found >= LEFT("b")) worst = DIST_NEVER;
                for (int i = 0; i < LEFT("b"); i++)
                    worst = int_max(worst, point_dist(from, ea_figure_at(play, U("b"), found)) -
                                               point_dist(from, ea_figure_at(play, U("b"), i)));
            }
        }
        CHECK(worst <= 1);
    }
}

/* How far inside the base of any third unit's figure a line passes, between the two ends. */
static double deepest_cut(const Play *play, int unit, int target, Point a, Point b) {
    double length = sqrt((double)point_dist2(a, b));
    double deepest = -DIST_NEVER;
    for (int other = 0; other < play->game->unit_count; other++) {
        for (int i = 0; other != unit && other != target && i < play->units[other].strength; i++) {
            Point out = point_sub(ea_figure_at(play, other, i), a);
            double along = (double)point_dot(out, point_sub(b, a)) / length;
            double across = fabs((double)point_cross(out, point_sub(b, a))) / length;
            double within = fmin(along, length - along) - BASE / 2.0;
            deepest = fmax(deepest, fmin(within, ea_kit(play, other)->girth - across));
        }
    }
    return deepest;
}

TEST(EA_FIRE_5_a_line_is_blocked_by_just_the_bases_that_it_cuts) {
    for (int table = 0; table < COUNT_OF(tables); table++) {
        Play *play = skirmish(CROWD, HORDE, tables[table]);
        Rng rng;
        rng_seed(&rng, 2, 0, 0, 0, 0);
        int wrong = 0;
        int blocked = 0;
        for (int tries = 0; tries < 3000; tries++) {
            scatter(play, &rng);
            Point a = AT("tank");
            Point b =
                table_clamp(play->game->board, point_toward(a, anywhere(play, &rng), 200 * INCH));
            if (point_within(a, b, INCH)) continue;
            Point near = point_toward(a, b, rng_below(&rng, point_dist(a, b)));
            ea_formation_move(play, U("b"),
                              table_clamp(play->game->board, point_step(near, tries, 6 * INCH)),
                              7 * tries % 360);
            double cut = deepest_cut(play, U("tank"), U("gun"), a, b);
            bool sees = ea_sees_past_units(play, U("tank"), U("gun"), a, b);
            wrong += sees ? cut > ROUNDING : cut < -ROUNDING;
            blocked += !sees;
        }
        CHECK_EQ(wrong, 0);
        CHECK(blocked > 300 && blocked < 2900);
    }
}
