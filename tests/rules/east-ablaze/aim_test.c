/* A volley aimed all together, against one aimed a figure at a time. */
#include <stdio.h>

#include "skirmish.h"

#define GROUND                                                                                     \
    "wood: {type: woods, circle: [14, 20, 4]}, house: {type: building, rect: [24, 14, 29, 19]}"
#define FIRERS                                                                                     \
    "a: {type: infantry, figures: 19, class: 4, figure_options: {lmg: 2, carbine: 3, "             \
    "marksman: 1}, at: [24, 4]}, friend: {type: cavalry, figures: 9, at: [8, 4]}"
#define FOES                                                                                       \
    "b: {type: infantry, figures: 17, at: [24, 40]}, c: {type: infantry, count: 2, figures: 7, "   \
    "at: [10, 40]}, tank: {type: tank, at: [40, 40]}, lone: {type: sniper, at: [40, 30]}"

/* The range of a figure's shot at a unit, if it has one at `far` or less; else NONE. */
static Dist plain_shot(const Play *play, int unit, Point from, int target, Dist far) {
    const Kit *kit = ea_kit(play, target);
    if (kit_is_vehicle(kit)) return NONE;
    if (kit_is_individual(kit)) far = int_min(far, ea_params(play)->lone_figure_range);
    Point marks[2] = {ea_nearest_place(play, target, from), ea_figure_at(play, target, 0)};
    for (int i = 0; i < 2; i++) {
        Dist range = point_dist(from, marks[i]);
        if (range <= far && ea_sees_past_units(play, unit, target, from, marks[i])) return range;
    }
    return NONE;
}

typedef struct Aimed {
    int target;
    Dist range;
    bool bound;
} Aimed;

static Aimed plain_aim(const Play *play, int unit, int figure, int ordered) {
    Point from = ea_figure_at(play, unit, figure);
    Dist far = ea_charts(play)->weapons[ea_figures(play, unit)[figure].weapon].far;
    Aimed nearest = {NONE, far + 1, false};
    for (int foe = play->game->sides[1].first; foe < play->game->sides[1].end; foe++) {
        Dist range = plain_shot(play, unit, from, foe, nearest.range - 1);
        if (range != NONE) nearest = (Aimed){foe, range, false};
    }
    Dist range = ordered == NONE ? NONE : plain_shot(play, unit, from, ordered, far);
    return range == NONE ? nearest : (Aimed){ordered, range, nearest.range < range};
}

static const Round *round_of(const Rounds *rounds, int figure) {
    for (int i = 0; i < rounds->count; i++) {
        if (rounds->at[i].slots >> figure & 1) return &rounds->at[i];
    }
    return NULL;
}

TEST(EA_FIRE_1_each_figure_of_a_volley_aims_as_it_would_alone) {
    Play *play = skirmish_on(GROUND, FIRERS, FOES, NULL);
    Rng rng;
    rng_seed(&rng, 3, 0, 0, 0, 0);
    int unit = U("a");
    int shots = 0;
    int bound = 0;
    int wrong = 0;
    for (int tries = 0; tries < 1500; tries++) {
        for (int other = 0; other < play->game->unit_count; other++) {
            Point at;
            at.x = rng_below(&rng, 40 * INCH);
            at.y = rng_below(&rng, 40 * INCH);
            ea_formation_move(play, other, at, rng_below(&rng, 360));
        }
        int ordered = tries % 2 ? U("b") : NONE;
        Rounds rounds;
        ea_rounds_aim(play, unit, &(FireOrder){.target = ordered}, false, &rounds);
        for (int i = 0; i < LEFT("a"); i++) {
            Aimed plain = plain_aim(play, unit, i, ordered);
            const Round *round = round_of(&rounds, i);
            const Figure *figure = &ea_figures(play, unit)[i];
            shots += round != NULL;
            bound += plain.bound;
            if (!round) {
                wrong += plain.target != NONE;
                continue;
            }
            Dist near = round->shooter.weapon->near;
            /* Of two that are equally near, either will do. */
            Point from = ea_figure_at(play, unit, i);
            wrong += plain_shot(play, unit, from, round->line.target, plain.range) != plain.range ||
                     round->bound != plain.bound || round->shooter.entry != figure->weapon ||
                     round->shooter.marksman != ((figure->traits & MARKSMAN) != 0) ||
                     (round->line.range > near) != (plain.range > near) ||
                     round->count != __builtin_popcountll(round->slots);
        }
    }
    CHECK_EQ(wrong, 0);
    CHECK(shots > 10000 && shots < 27000 && bound > 1000);
}

/* Along the sides of right triangles whose lengths are whole, so that the range is exact. */
TEST(EA_WPN_1_a_shot_at_exactly_a_limit_is_within_it_on_any_bearing_and_table) {
    const int triangles[][3] = {{0, 1, 1}, {3, 4, 5}, {-12, 5, 13}, {-20, -21, 29}, {15, -8, 17}};
    for (int i = 0; i < COUNT_OF(triangles); i++) {
        const int *sides = triangles[i];
        char sets[160];
        snprintf(sets, sizeof sets,
                 "board.size=[1200, 1200];weapons.hmg.least=%d;weapons.hmg.short=%d;"
                 "weapons.hmg.long=%d",
                 sides[2], 2 * sides[2], 3 * sides[2]);
        Play *play = skirmish("a: {type: hmg, at: [1100, 1100]}",
                              "b: {type: infantry, figures: 1, at: [4, 4]}", sets);
        for (int limit = 1; limit <= 3; limit++) {
            for (int off = -2; off <= 2; off += 2) {
                Dist scale = limit * INCH + off;
                ea_formation_move(play, U("b"),
                                  point_add(AT("a"), (Point){sides[0] * scale, sides[1] * scale}),
                                  0);
                Rounds rounds;
                ea_rounds_aim(play, U("a"), &(FireOrder){.target = NONE}, false, &rounds);
                bool fires =
                    rounds.count && rounds.at->slots & 1 && rounds.at->shooter.weapon->dice > 1;
                CHECK_EQ(fires, scale >= INCH && scale <= 3 * INCH);
                if (fires) CHECK_EQ(rounds.at->line.range, sides[2] * scale);
            }
        }
    }
}
