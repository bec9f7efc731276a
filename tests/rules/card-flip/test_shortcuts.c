/* What is looked up, or worked out eight at a time, against the same done plainly. */
#include "range.h"
#include "rules/card-flip/aim.h"

#define RULES(set) "house_rules." set ";"

static const char *const house_rules[] = {
    NULL, RULES("point_blank_percent=0") RULES("close_percent=100") "house_rules.rifle_range=17.3",
    RULES("point_blank_percent=61") RULES("close_percent=33") "house_rules.heavy_range=239.9",
    RULES("point_blank_percent=100") RULES("prone=10") "house_rules.infantry_hits_soft=1",
    RULES("close_percent=0") RULES("light_cover=0") "house_rules.gun_hits_front=11"};

static void check_row(const Game *game, CfWeapon weapon, CfTarget target) {
    const CfParams *p = cf_params(game);
    Dist range = cf_charts(game)->range[weapon];
    const Dist edges[] = {0, range * p->point_blank_percent / 100, range * p->close_percent / 100,
                          range};
    for (int i = 0; i < 4 * COUNT_OF(edges); i++) {
        target.distance = int_max(edges[i / 4] + i % 4 - 1, 0);
        CfChance chance = cf_chance(game, weapon, &target);
        CfModifiers m = cf_modifiers(game, weapon, &target);
        int needs = cf_needs(game, weapon, &target, 0);
        CHECK_EQ(chance.needs, needs);
        if (needs == 0) continue;
        CHECK_EQ(chance.covered, m.cover != 0);
        CHECK_EQ(chance.modified,
                 needs == CF_AUTOMATIC || m.cover || m.prone || m.weight || m.close);
    }
}

TEST(CF_FIRE_5_the_fire_tables_agree_with_the_rules_in_every_row_and_at_every_edge) {
    static const char *const types[] = {"infantry", "light-gun", "truck", "light-tank",
                                        "medium-tank"};
    for (int i = 0; i < COUNT_OF(house_rules) * COUNT_OF(types); i++) {
        Play *play =
            range_open("truck", types[i % COUNT_OF(types)], 10, house_rules[i / COUNT_OF(types)]);
        const CfUnit *unit = cf_unit(play->game, range_b(play));
        for (int row = 0; row < (unit->armour == CF_SOFT ? 1 : CF_FACES) * COVER_LEVELS * 2;
             row++) {
            CfTarget target = {unit,    0, row / 2 % COVER_LEVELS, (CfFace)(row / 2 / COVER_LEVELS),
                               row % 2, 0};
            target.row = cf_row((int)unit->build + (int)target.face, target.cover, target.prone);
            for (CfWeapon weapon = CF_LIGHT_MG; weapon < CF_WEAPON_COUNT; weapon++)
                check_row(play->game, weapon, target);
        }
    }
}

/* Calls `check` at every `stride`th step of a few games of each shipped scenario. */
static void in_games(int stride, void (*check)(const Play *play)) {
    static const char *const scenarios[] = {"pick-up", "bridge-too-glub"};
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        Play *play = fixture_open(scenarios[i], NULL);
        play_listen(play, NULL);
        for (int game = 0; game < 4; game++) {
            play_start(play, 5, (uint64_t)game);
            for (int step = 1; play_step(play); step++) {
                if (step % stride == 0) check(play);
            }
        }
    }
}

static void check_scans(const Play *play) {
    const Unit *units = play->units;
    for (int u = 0; u < play->game->unit_count; u++) {
        if (!unit_on_board(play, u)) continue;
        CfScan scan;
        Nearby noticed;
        cf_scan(play, u, &scan);
        units_noticed(play, side_other(units[u].side), units[u].at, &noticed);
        CHECK_EQ(scan.may_notice, noticed.count > 0);
        CHECK(scan.may_touch || cf_contact(play, u) == NONE);
        for (int e = 0; e < play->game->unit_count; e++) {
            bool target =
                units[e].side != units[u].side && unit_on_board(play, e) && units[e].known;
            Dist beyond = point_dist(units[u].at, units[e].at) - cf_unit(play->game, u)->reach;
            if (!target || beyond <= 0 || beyond > 2)
                CHECK_EQ(nearby_has(&scan.in_reach, e), target && beyond <= 0);
        }
    }
}

TEST(a_scan_finds_every_known_enemy_in_reach_and_no_other) { in_games(13, check_scans); }

static int direct_hits(const Play *play, CfWeapon weapon, int dice, const CfTarget *target) {
    return dice * 100 * int_min(cf_needs(play->game, weapon, target, 0), 10);
}

/* The share of a target that a mode of fire is expected to destroy, or NONE if it has no shot. */
static int plain_share(const CfAiming *aiming, CfMode mode, int enemy) {
    const Play *play = aiming->play;
    const CfArms *arms = &aiming->arms;
    const CfUnit *info = cf_unit(play->game, aiming->unit);
    CfTarget target = cf_target(play, play->units[aiming->unit].at, enemy);
    int stands = int_max(cf_troop(play, enemy)->standing, 1);
    bool bears = aiming->may_turn || cf_bears(play, aiming->unit, enemy);
    if (mode == CF_SHELLS) {
        bool legal = info->role == CF_GUN ? bears && target.unit->role < CF_GUN : arms->mortars > 0;
        return legal && cf_shell_reaches(play->game, info->weapon, target.distance)
                   ? cf_shell_share(play->game, info->weapon, &target, stands,
                                    int_max(arms->mortars, 1),
                                    cf_guess_error(play, aiming->unit, enemy))
                   : NONE;
    }
    CfWeapon weapon = mode == CF_GUNFIRE   ? arms->gun
                      : mode == CF_SPECIAL ? arms->special
                                           : CF_RIFLE;
    if (weapon == CF_UNARMED) return NONE;
    int hits = mode == CF_SPREAD
                   ? direct_hits(play, CF_RIFLE, arms->rifles, &target) +
                         direct_hits(play, arms->mg, bears * arms->mg_dice, &target)
                   : direct_hits(play, weapon, bears || info->role != CF_GUN, &target);
    return hits > 0 ? cf_share(play->game, weapon, &target, stands, hits) : NONE;
}

static CfAiming ranked(const Play *play, int unit, bool may_turn, const Nearby *enemies) {
    CfAiming aiming;
    cf_aiming_open(&aiming, play, unit, may_turn, 1234 + unit);
    cf_rank_direct(&aiming, enemies);
    if (cf_unit(play->game, unit)->role == CF_GUN || aiming.arms.mortars > 0)
        cf_rank_shells(&aiming, enemies);
    return aiming;
}

static void check_mode(const CfAiming *all, CfMode mode, const Nearby *enemies) {
    const Play *play = all->play;
    int32_t best = 0;
    for (int i = 0; i < enemies->count; i++) {
        int e = enemies->units[i];
        int32_t rank =
            ranked(play, all->unit, all->may_turn, &(Nearby){1, {(int16_t)e}}).best[mode];
        int share = plain_share(all, mode, e);
        best = int_max(best, rank);
        CHECK_EQ(rank != 0, share != NONE);
        if (!rank) continue;
        CHECK_EQ(cf_rank_target(all, rank), e);
        /* What else makes an enemy worth more dead comes later in the game, or to a sniper. */
        if (play->state->last_turn - play->state->turn <= CF_ENDGAME || mode == CF_SPECIAL)
            continue;
        double worth = cf_troop(play, e)->prize;
        for (EACH_RIDER(play, e, r)) worth += unit_worth(play, r);
        if (!cf_troop(play, e)->acted) worth *= CF_YET_TO_ACT;
        CHECK_NEAR(cf_rank_worth(rank), worth * share / 1000.0, worth * 0.01);
    }
    CHECK_EQ(all->best[mode], best);
}

static void check_ranks(const Play *play) {
    static const CfMode modes[] = {CF_SPREAD, CF_GUNFIRE, CF_SHELLS, CF_SPECIAL};
    for (int u = 0; u < play->game->unit_count; u++) {
        if (!unit_on_board(play, u)) continue;
        Nearby enemies;
        units_near(play, side_other(unit_side(play, u)), (Disc){play->units[u].at, 50 * INCH},
                   &enemies);
        CfAiming aiming = ranked(play, u, (u + play->state->turn) % 2, &enemies);
        for (int m = 0; m < COUNT_OF(modes); m++) check_mode(&aiming, modes[m], &enemies);
    }
}

TEST(every_legal_shot_is_ranked_at_its_worth_and_the_best_comes_first) {
    in_games(61, check_ranks);
}

TEST(equal_targets_are_chosen_by_chance) {
    Play *play =
        range_open("heavy-gun", "truck", 30, "sides.red.units.c={type: truck, at: [31, 35]}");
    Nearby both = {2, {(int16_t)range_b(play), (int16_t)(range_b(play) + 1)}};
    int firsts = 0;
    for (int luck = 0; luck < 16; luck++) {
        CfAiming aiming;
        cf_aiming_open(&aiming, play, A, true, luck);
        cf_rank_direct(&aiming, &both);
        firsts += cf_rank_target(&aiming, aiming.best[CF_GUNFIRE]) == both.units[0];
    }
    CHECK_EQ(firsts, 8);
}

static void check_holders(const Play *play) {
    const Game *game = play->game;
    for (int zone = 0; zone < game->zone_count; zone++) {
        int figures[SIDES] = {0, 0};
        for (int u = 0; u < game->unit_count; u++) {
            if (!unit_on_board(play, u)) continue;
            const CfTroop *troop = cf_troop(play, u);
            int *sum = &figures[unit_side(play, u)];
            if (cf_unit(game, u)->vehicle && game_in_zone(game, zone, play->units[u].at))
                *sum += cf_params(game)->vehicle_holds_as;
            for (int s = 0; s < cf_unit(game, u)->stand_count; s++) {
                if (cf_stand_on_table(play, u, s) && !(troop->wet >> s & 1) &&
                    game_in_zone(game, zone, cf_stand_at(play, u, s)))
                    *sum += troop->figures[s];
            }
        }
        CHECK_EQ(cf_holder(play, zone), figures[0] == figures[1] ? NONE : figures[1] > figures[0]);
    }
}

TEST(CF_SET_4_the_holder_is_the_one_that_a_count_of_every_stand_gives) {
    in_games(3, check_holders);
}

static void check_queues(const Play *play) {
    const CfState *state = cf_state(play);
    for (int u = 0; u < play->game->unit_count; u++) {
        if (!unit_on_board(play, u) || cf_troop(play, u)->acted) continue;
        int side = unit_side(play, u);
        int places = 0;
        for (int i = state->next[side]; i < state->end[side]; i++)
            places += state->troops[i].queued == u;
        CHECK_EQ(places, play->game->units[u].master == NONE);
    }
}

TEST(CF_TURN_1_each_unit_that_has_yet_to_act_is_queued_once) { in_games(5, check_queues); }

static void check_nearest(const Play *play) {
    for (int side = 0; side < SIDES; side++) {
        Nearby own;
        Nearest nearest;
        units_near(play, side, (Disc){{0, 0}, DIST_NEVER}, &own);
        units_nearest_enemies(play, side, &own, &nearest);
        for (int i = 0; i < own.count; i++) {
            Point at = play->units[own.units[i]].at;
            Dist least = DIST_NEVER;
            for (int e = 0; e < play->game->unit_count; e++) {
                if (unit_side(play, e) != side && unit_on_board(play, e) && play->units[e].known)
                    least = int_min(least, point_dist(at, play->units[e].at));
            }
            CHECK_EQ(nearest.units[i] == NONE, least == DIST_NEVER);
            if (nearest.units[i] == NONE) continue;
            CHECK(play->units[nearest.units[i]].known && unit_side(play, nearest.units[i]) != side);
            CHECK_NEAR(point_dist(at, play->units[nearest.units[i]].at), least, 1 + least / 4000.0);
            CHECK_NEAR(nearest.distances[i], least, 1 + least / 4000.0);
        }
    }
}

TEST(the_nearest_enemies_of_a_list_are_those_of_a_plain_search) { in_games(7, check_nearest); }

TEST(points_are_within_a_disc_as_they_are_one_by_one) {
    Rng rng;
    rng_seed_narrow(&rng, 3, 0, 0);
    for (int trial = 0; trial < 2000; trial++) {
        Disc disc = {{trial * 31, 70000 - trial * 17}, 5 * rng_below(&rng, 2 * INCH)};
        Point points[POINTS_AT_ONCE];
        unsigned within = 0;
        for (int i = 0; i < POINTS_AT_ONCE; i++) {
            /* Half are on the rim or next to it. */
            Point out = {disc.radius / 5 * 3, disc.radius / 5 * -4};
            Dist stray = i % 2 ? 1 : disc.radius;
            out.x += rng_between(&rng, -stray, stray);
            out.y += rng_between(&rng, -stray, stray);
            points[i] = point_add(disc.centre, out);
            within |= (unsigned)point_within(points[i], disc.centre, disc.radius) << i;
        }
        CHECK_EQ(points_within(points, disc), within);
    }
}

TEST(a_machine_gun_unit_draws_fire_before_riflemen_and_a_fresh_enemy_before_a_spent_one) {
    Play *play = range_open("heavy-gun", "infantry", 10,
                            "sides.red.units.mgs={type: heavy-mg, at: [34, 14]}");
    range_open_fire(play);
    CHECK_CONTAINS(fixture_log(), "shells mgs");
    for (int spent = 0; spent < 2; spent++) {
        play =
            range_open("heavy-gun", "truck", 30, "sides.red.units.c={type: truck, at: [33, 35]}");
        cf_troop(play, range_b(play) + spent)->acted = true;
        range_open_fire(play);
        CHECK_CONTAINS(fixture_log(), spent ? "at b," : "at c,");
    }
}

TEST(CF_SPOT_1_another_watcher_spots_what_the_last_one_cannot_see) {
    Play *play = range_open("infantry", "infantry", 30,
                            "sides.red.units.c={type: infantry, at: [55, 5]};" TERRAIN(
                                "building", "rect: [28, 18, 32, 22]"));
    for (int lookout = 0; lookout < 2; lookout++) {
        cf_state(play)->lookout[1] = (int16_t)(range_b(play) + lookout);
        unit_conceal(play, A);
        cf_look_round(play, A);
        CHECK(play->units[A].known);
        CHECK_EQ(cf_state(play)->lookout[1], range_b(play) + 1);
    }
    unit_destroy(play, range_b(play) + 1, NONE, NONE);
    unit_conceal(play, A);
    cf_look_round(play, A);
    CHECK(!play->units[A].known);
}
