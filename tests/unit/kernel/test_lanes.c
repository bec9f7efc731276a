/* What works on eight at a time, against the same worked out one by one. */
#include <stdio.h>

#include "sim/ai/survey.h"
#include "tests/support/fixture.h"

/* More pieces of terrain than one block of the index holds, some overlapping, of every shape. */
static Play *open_country(void) {
    static char text[16000];
    int used =
        snprintf(text, sizeof text,
                 "rules: card-flip\nturns: 6\n"
                 "zones: {ring: {circle: [52, 20, 3.3]}}\n"
                 "victory: [{winner: blue, holds: ring}]\n"
                 "sides:\n"
                 "  blue: {units: {men: {type: infantry, count: 11, at: [45, 58], facing: 0},\n"
                 "                 tank: {type: light-tank, at: [2, 58]}}}\n"
                 "  red: {units: {men: {type: infantry, count: 19, at: [45, 2], facing: 0}}}\n"
                 "board:\n  size: [90, 60]\n  terrain:\n");
    for (int i = 0; i < 75; i++) {
        int x = 4 + i * 37 % 80;
        int y = 6 + i * 23 % 44;
        char *end = text + used;
        size_t room = sizeof text - (size_t)used;
        if (i % 15 == 0)
            used += snprintf(end, room,
                             "    t%d: {type: woods, polygon: [[%d, %d], [%d, %d], [%d, %d]]}\n", i,
                             x, y, x + 4, y + 1, x + 1, y + 4);
        else if (i % 4 == 0)
            used += snprintf(end, room, "    t%d: {type: building, rect: [%d, %d, %d.5, %d]}\n", i,
                             x, y, x + 1, y + 1);
        else
            used += snprintf(end, room, "    t%d: {type: woods, circle: [%d, %d, %d.8]}\n", i, x, y,
                             i % 2);
    }
    return fixture_open(text, NULL);
}

static Point anywhere(Rng *rng) {
    Dist x = rng_below(rng, 90 * INCH + 1);
    return (Point){x, rng_below(rng, 60 * INCH + 1)};
}

/* About a third of each side is hidden, and one unit is lost. */
static void strew(Play *play, Rng *rng) {
    unit_destroy(play, 2, NONE, NONE);
    for (int u = 0; u < play->game->unit_count; u++) {
        unit_move(play, u, anywhere(rng));
        if (rng_below(rng, 3))
            unit_reveal(play, u);
        else
            unit_conceal(play, u);
    }
}

TEST(many_lines_of_sight_agree_with_each_alone_and_with_stepping_along_it) {
    const Game *game = open_country()->game;
    Sight woods = {.veil = game->sight.veil, .depth = 2 * INCH};
    Rng rng = {{1, 2, 3, 4}};
    int wrong = 0;
    int seen = 0;
    int lines = 0;
    for (int count = 1; count <= 32; count++) {
        Point from[32], to[32];
        for (int i = 0; i < count; i++) {
            from[i] = anywhere(&rng);
            to[i] = anywhere(&rng);
            if (i % 5 == 4) to[i].x = from[i].x;
            if (i == 9) to[i] = from[i];
        }
        uint64_t fan = table_sees_each(game->board, &game->sight, from[0], to, count);
        CHECK(fan >> count == 0);
        for (int i = 0; i < count; i++, lines++) {
            wrong += (fan >> i & 1) != table_sees(game->board, &game->sight, to[i], from[0]);
            seen += (int)(fan >> i & 1);
            Dist depth = 0;
            for (Dist at = 0; at < point_dist(from[i], to[i]); at += 16)
                depth +=
                    table_terrain_among(game->board, point_toward(from[i], to[i], at), woods.veil)
                        ? 16
                        : 0;
            if (abs(depth - 2 * INCH) > 64)
                wrong += table_sees(game->board, &woods, from[i], to[i]) != (depth < 2 * INCH);
        }
    }
    CHECK_EQ(wrong, 0);
    CHECK(seen > lines / 5 && seen < lines * 4 / 5);
}

TEST(the_maps_of_cover_and_of_routes_agree_with_the_shapes) {
    const Game *game = open_country()->game;
    int ring = fixture_zone(game, "ring");
    Rng rng = {{4, 3, 2, 1}};
    int wrong = 0;
    for (int i = 0; i < 50000; i++) {
        Point at = anywhere(&rng);
        bool inside = point_within(at, inches(52, 20), game->zones[ring].circle.radius);
        wrong += table_cover(game, at) != table_cover_exactly(game, at);
        wrong += game_in_zone(game, ring, at) != inside;
        wrong += (game_route_cost(game, 0, ring, at) == 0) != inside;
        wrong += game_deep_in_zone(game, ring, at, INCH) &&
                 !game_in_zone(game, ring, point_add(at, (Point){INCH, -INCH}));
    }
    CHECK_EQ(wrong, 0);
    CHECK(game_deep_in_zone(game, ring, inches(52, 20), 2 * INCH));
}

TEST(each_list_of_units_holds_just_those_that_it_should) {
    Play *play = open_country();
    const Game *game = play->game;
    UnitMask odd = {0};
    for (int u = 1; u < game->unit_count; u += 2) unit_mask_add(&odd, game, u);
    for (int u = 0; u < game->unit_count; u += 3) unit_lurk(play, u, 20 * INCH - 1);
    Rng rng = {{3, 1, 4, 1}};
    int wrong = 0;
    int listed = 0;
    for (int i = 0; i < 200; i++) {
        strew(play, &rng);
        Disc disc = {.centre = anywhere(&rng)};
        disc.radius = rng_below(&rng, 50 * INCH);
        Nearby all, known, among, noticed, seen;
        units_near(play, NONE, disc, &all);
        units_known_near(play, 1, disc, &known);
        units_near_among(play, NONE, &odd, disc, &among);
        units_noticed(play, 1, disc.centre, &noticed);
        units_near(play, NONE, disc, &seen);
        units_keep_seen(play, disc.centre, &seen);
        int nearest = units_nearest_enemy(play, 0, disc.centre);
        REQUIRE(nearest != NONE && unit_seen_by(play, nearest, 0));
        listed += seen.count;
        for (int u = 0; u < game->unit_count; u++) {
            const Unit *unit = &play->units[u];
            Dist distance = point_dist(unit->at, disc.centre);
            bool near = unit_on_board(play, u) && point_within(unit->at, disc.centre, disc.radius);
            wrong += nearby_has(&all, u) != near;
            wrong += nearby_has(&known, u) != (near && unit->side == 1 && unit->known);
            wrong += nearby_has(&among, u) != (near && u % 2);
            wrong += nearby_has(&noticed, u) !=
                     (unit->side == 1 && !unit->known &&
                      (u % 3 || point_within(unit->at, disc.centre, 20 * INCH)));
            wrong += nearby_has(&seen, u) !=
                     (near && table_sees(game->board, &game->sight, disc.centre, unit->at));
            wrong +=
                unit->side == 1 && unit->known &&
                distance + distance / 4000 + 1 < point_dist(play->units[nearest].at, disc.centre);
        }
    }
    CHECK_EQ(wrong, 0);
    CHECK(listed > 300);
}

TEST(a_mask_lists_every_set_of_eight_in_order_however_it_was_built) {
    Play *play = open_country();
    const Game *game = play->game;
    int first = game->sides[1].first;
    for (unsigned bits = 0; bits < 1U << LANES; bits++) {
        UnitMask mask = {0};
        unit_mask_add(&mask, game, first + 2 * LANES);
        for (int i = LANES - 1; i >= 0; i--) {
            if (bits >> i & 1) unit_mask_add(&mask, game, first + i);
        }
        Nearby nearby;
        units_near_among(play, 1, &mask, (Disc){inches(45, 2), 90 * INCH}, &nearby);
        REQUIRE(nearby.count == __builtin_popcount(bits) + 1);
        int wrong = nearby.units[nearby.count - 1] != first + 2 * LANES;
        for (unsigned left = bits, i = 0; left; left &= left - 1)
            wrong += nearby.units[i++] != first + __builtin_ctz(left);
        CHECK_EQ(wrong, 0);
    }
}

TEST(a_crowd_says_where_there_is_room) {
    Play *play = open_country();
    for (int u = 0; u < 11; u++) unit_move(play, u, inches(30 + 3 * u, 58));
    int self = 5;
    Crowd crowd;
    crowd_gather(play, self, &play->game->principals, (Disc){play->units[self].at, 15 * INCH},
                 &crowd);
    CHECK_EQ(crowd.count, 10);
    CHECK_EQ(crowd_find(&crowd, inches(45, 58), 3 * INCH), NONE);
    int found = crowd_find(&crowd, inches(60, 57), 2 * INCH);
    REQUIRE(found != NONE);
    CHECK(point_equal(crowd_place(&crowd, found), inches(60, 58)));
    /* At 54, 55, 56 and 57 inches north, only the first two are 3" from the man at (48, 58). */
    CHECK_EQ(crowd_gaps(&crowd, inches(48, 54), inches(48, 58), 4, 3 * INCH), 3);
}

/* The best damage and the risk at one place, as sim/ai/survey.h describes them. */
static void rate_by_hand(const Survey *survey, Point at, double *damage, double *risk) {
    const Game *game = survey->play->game;
    int exposure = game->units[survey->unit].ability.exposure[table_cover_exactly(game, at)];
    *damage = *risk = 0;
    for (const Contact *c = survey->contacts; c < survey->contacts + survey->contact_count; c++) {
        if (!table_sees(game->board, &game->sight, at, c->at)) continue;
        Dist distance = point_dist(at, c->at);
        *damage = fmax(*damage, fmin(harm_share(c->dealt, distance) * c->deal / 1e3, c->left));
        *risk += harm_share(c->taken, distance) * c->take / 1e3 * exposure * survey->crowd / 1e4;
    }
    *risk = fmin(*risk, survey->worth);
}

static int32_t cohesion_by_hand(const Survey *survey, Point at) {
    if (survey->friend == NONE) return 0;
    Point friend = survey->play->units[survey->friend].at;
    return point_within(at, friend, SURVEY_CROWDED) || !point_within(at, friend, SURVEY_SUPPORTED)
               ? -COHESION_WORTH
               : 0;
}

TEST(places_rated_together_are_rated_as_each_would_be_by_hand) {
    enum { PLACES = 11 };
    Play *play = open_country();
    Rng rng = {{2, 7, 1, 8}};
    int fights = 0;
    for (int i = 0; i < 100; i++) {
        strew(play, &rng);
        Survey survey;
        survey_open(&survey, play, 0, play->units[0].at);
        CHECK_EQ(survey.contacts[survey.nearest].unit, units_nearest_enemy(play, 0, survey.from));
        for (int k = 0; k < survey.contact_count; k++)
            CHECK(unit_seen_by(play, survey.contacts[k].unit, 0) &&
                  unit_side(play, survey.contacts[k].unit) == 1);
        Options options = {0};
        for (int k = 0; k < PLACES; k++)
            options_add(&options, 0, NONE,
                        table_clamp(play->game->board, point_step(survey.from, k * 33, k * INCH)));
        survey_rate_each(&survey, 50, options.at, PLACES);
        for (const Option *option = options.at; option < options.at + PLACES; option++) {
            double damage, risk;
            Option alone = {0};
            rate_by_hand(&survey, option->to, &damage, &risk);
            intent_rate(play, &survey.intent, option->to, &alone);
            CHECK_NEAR(option->feature[FEATURE_PROSPECT], damage, 1.01);
            CHECK_NEAR(option->feature[FEATURE_DAMAGE], damage / 2, 1.01);
            CHECK_NEAR(option->feature[FEATURE_RISK], risk, 1.01);
            CHECK_EQ(option->feature[FEATURE_COHESION], cohesion_by_hand(&survey, option->to));
            CHECK_EQ(option->feature[FEATURE_PROGRESS], alone.feature[FEATURE_PROGRESS]);
            CHECK_EQ(option->feature[FEATURE_OBJECTIVE], alone.feature[FEATURE_OBJECTIVE]);
            CHECK_EQ(option->target == NONE, option->feature[FEATURE_PROSPECT] == 0);
            fights += option->target != NONE;
        }
    }
    CHECK(fights > 200);
}

TEST(a_walk_stops_at_the_first_of_many_obstacles) {
    const Game *game = open_country()->game;
    for (int count = 1; count <= 20; count++) {
        /* The last is the nearest; every third lies beside the way. */
        Disc discs[20];
        for (int i = 0; i < count; i++)
            discs[count - 1 - i] = (Disc){inches(10 + 3 * i, i % 3 == 1 ? 4 : 1), INCH + i};
        Walk walk;
        table_walk_straight(&(Walker){game->board, &game->mobilities[0], discs, count},
                            inches(1, 1), inches(89, 1), DIST_NEVER, &walk);
        CHECK_EQ(walk.why, WALK_OBSTACLE);
        CHECK(point_equal(walk.end, inches(9, 1)));
    }
}
