/* Whole games: the scripted agent on rivers that no one wrote a plan for. */
#include <stdio.h>

#include "field.h"

enum { ROOM = 4096, SIZE = 84 };

typedef struct Story {
    double score;
    double mean[RC_MEASURES];
    uint64_t usage[RC_CLAUSES];
} Story;

/* Plays seeded games, checking the rules' own invariants at every step. */
static Story tell(Play *play, AgentKind attacker, AgentKind defender, int games) {
    Story story = {0};
    play_listen(play, NULL);
    play->agents[0].kind = attacker;
    play->agents[1].kind = defender;
    for (int game = 0; game < games; game++) {
        const char *fault = NULL;
        play_start(play, 1, (uint64_t)game);
        while (!fault && play_step(play)) fault = play->game->system->verify(play);
        CHECK_CONTAINS(fault ? fault : "sound", "sound");
        CHECK(play->state->winner != WINNER_ABORTED);
        story.score += (play->state->winner == 0 ? 1 : play->state->winner == 1 ? 0 : 0.5) / games;
        for (int m = 0; m < RC_MEASURES; m++)
            story.mean[m] += play->state->measures[m] / (double)games;
        for (int c = 0; c < RC_CLAUSES; c++) story.usage[c] += play->tally.usage[c];
    }
    return story;
}

/* A place given as so far to the right of the table's middle and so far toward the defenders, for
 * an attack on a bearing. */
static PointName place(int bearing, int right, int ahead) {
    Point at = point_step(point_step(inches(SIZE / 2.0, SIZE / 2.0), bearing, ahead * INCH),
                          bearing + 90, right * INCH);
    PointName name;
    snprintf(name.text, sizeof name.text, "%.2f, %.2f", dist_inches(at.x), dist_inches(at.y));
    return name;
}

/* A river with a bend in it, a mill in the way, and no plans. */
static Play *open_bend(int bearing, const char *sets) {
    char text[ROOM];
    snprintf(
        text, sizeof text,
        "rules: river-crossing\nturns: 11\nhouse_rules: {bridges: 1, special_shells: 0}\n"
        "board:\n  size: [%d, %d]\n  terrain:\n"
        "    river: {type: river, width: 16, line: [[%s], [%s], [%s], [%s]]}\n"
        "    mill: {type: building, circle: [%s, 3]}\n"
        "    copse: {type: woods, circle: [%s, 5]}\n"
        "zones: {start: {circle: [%s, 7]}, posts: {circle: [%s, 7]}, goal: {circle: [%s, 6]}}\n"
        "sides:\n"
        "  red:\n    role: attacker\n    units:\n"
        "      hq: {type: hq, deploy: start}\n      at: {type: at-rifle, deploy: start}\n"
        "      foot: {type: section, count: 4, deploy: start}\n"
        "      tank: {type: tank, deploy: start}\n      smoke: {type: smoke-tank, deploy: start}\n"
        "  blue:\n    units:\n"
        "      hq: {type: hq, deploy: posts}\n      gun: {type: big-gun, deploy: posts}\n"
        "      foot: {type: section, count: 2, deploy: posts}\n"
        "victory:\n  - {winner: red, holds: goal, measure: bridges_intact, at_least: 1}\n"
        "  - {winner: blue, holds: goal}\n",
        SIZE, SIZE, place(bearing, -70, 8).text, place(bearing, -12, -2).text,
        place(bearing, 14, 3).text, place(bearing, 70, -6).text, place(bearing, 0, -17).text,
        place(bearing, 15, 27).text, place(bearing, 0, -32).text, place(bearing, 4, 33).text,
        place(bearing, 0, 26).text);
    return fixture_open(text, sets);
}

TEST(the_scripted_sides_fight_over_a_designers_river_whichever_way_it_runs) {
    static const int bearings[] = {0, 90, 135, 200, 270};
    double least = 1;
    double most = 0;
    for (int i = 0; i < COUNT_OF(bearings); i++) {
        Play *play = open_bend(bearings[i], NULL);
        Story unopposed = tell(play, AGENT_SCRIPTED, AGENT_IDLE, 20);
        Story opposed = tell(play, AGENT_SCRIPTED, AGENT_SCRIPTED, 150);
        CHECK(unopposed.score > 0.9);
        CHECK(unopposed.mean[VEHICLES_OVER] > 1 && unopposed.mean[BOATS_LANDED] >= 2);
        CHECK(opposed.mean[SHOTS_THROUGH_SMOKE] > 1);
        CHECK(opposed.mean[BOATS_SUNK] > 0 && opposed.mean[PARTS_DESTROYED] > 0.2);
        CHECK(opposed.score < unopposed.score - 0.1);
        least = opposed.score < least ? opposed.score : least;
        most = opposed.score > most ? opposed.score : most;
    }
    CHECK(most - least < 0.2);
}

TEST(random_play_keeps_the_invariants_with_trucks_cavalry_and_a_ford) {
    Play *play = open_bend(60, "sides.red.units.van={type: truck, deploy: start};"
                               "sides.red.units.riders={type: section, aboard: van};"
                               "sides.red.units.horse={type: cavalry, deploy: start};"
                               "sides.red.units.gun={type: big-gun, deploy: start};"
                               "sides.blue.units.car={type: armoured-car, deploy: posts};"
                               "house_rules.bridges=2;house_rules.bridge_parts=3;turns=20;"
                               "board.terrain.shallows={type: ford, circle: [52, 22, 11]}");
    for (int kind = 0; kind < 4; kind++) {
        Story story = tell(play, kind & 1 ? AGENT_RANDOM : AGENT_SCRIPTED,
                           kind & 2 ? AGENT_RANDOM : AGENT_SCRIPTED, 40);
        CHECK(story.usage[RC_FIRE_2] > 0);
    }
}

TEST(a_side_that_must_leave_by_the_far_edge_bridges_the_river_for_its_trucks) {
    Play *play = field_open(
        "foot: {type: section, count: 2, deploy: rear}, vans: {type: truck, count: 2, deploy: "
        "rear}",
        NULL,
        "turns=14;victory=[{winner: south, exited: 2, of: vans, by: north-edge}, {winner: north}]");
    CHECK(tell(play, AGENT_SCRIPTED, AGENT_IDLE, 20).score > 0.9);
}

TEST(a_side_that_must_destroy_the_enemy_crosses_to_find_him) {
    Play *play = field_open("foot: {type: section, count: 3, deploy: rear}", NULL,
                            "victory=[{winner: south, destroyed: 1}, {winner: north}]");
    CHECK(tell(play, AGENT_SCRIPTED, AGENT_IDLE, 20).score > 0.9);
}

TEST(a_plan_can_site_a_bridge_and_name_its_builders) {
    Play *play = field_open(
        "sappers: {type: section, deploy: rear}, foot: {type: section, count: 2, deploy: rear}",
        NULL,
        "house_rules.bridges=1;zones.reach={circle: [42, 64, 2]};sides.south.plans={east: {orders: "
        "["
        "{units: sappers, task: build, go: reach}, {units: foot, task: assault}]}}");
    play->agents[0].kind = AGENT_SCRIPTED;
    field_reach_turn(play, 8);
    CHECK_CONTAINS(fixture_log(), "sappers: has finished bridge 1");
    CHECK_NEAR(dist_inches(rc_site(play, 0)->ends[1].x), 42, 2.5);
    CHECK_EQ(play->state->measures[BOATS_LANDED], 2);
}

TEST(the_big_game_uses_every_rule_and_can_go_as_it_did_on_the_day) {
    enum { GAMES = 40, COSTLY = 33 };
    Play *play = fixture_open("trebbbled-water", NULL);
    Story story = tell(play, AGENT_SCRIPTED, AGENT_SCRIPTED, 10);
    for (int c = 0; c < RC_CLAUSES; c++) {
        const Clause *clause = &play->game->system->clauses[c];
        if (clause->in_play && c != RC_UMP_1 && c != RC_UMP_2)
            CHECK_CONTAINS(story.usage[c] > 0 ? clause->id : "unused", clause->id);
    }
    CHECK(story.mean[VEHICLES_OVER] > 1 && story.mean[BRIDGES_BROKEN] > 0);
    bool found = false;
    for (int game = 0; game < GAMES && !found; game++) {
        const int32_t *measures = play->state->measures;
        play_game(play, 1, (uint64_t)game);
        found = play->state->winner == 0 && measures[WIND_TOWARD_DEFENDERS] >= 6 &&
                measures[ATTACKER_LOSS_PERCENT] >= COSTLY && measures[RESERVES_ABSENT] > 0;
    }
    CHECK(found);
}

TEST(an_idle_defender_loses_nine_games_in_ten_at_least) {
    CHECK(tell(fixture_open("trebbbled-water-small", NULL), AGENT_SCRIPTED, AGENT_IDLE, 40).score >=
          0.95);
    CHECK(tell(fixture_open("trebbbled-water", NULL), AGENT_SCRIPTED, AGENT_IDLE, 10).score >=
          0.95);
}

/* Walks a march again, as rc_move would have. */
static bool march_is_true(const Play *play, int unit, const Option *option) {
    Trip trip = rc_option_trip(option);
    Journey journey;
    bool hurry = option->arg[0] & MOVE_HURRIES;
    rc_travel(play, unit, &trip, rc_allowance(play, unit, hurry, NULL, NULL), NULL, &journey);
    bool far = hurry && journey.spent > rc_allowance(play, unit, false, NULL, NULL);
    return point_equal(journey.at, option->to) && journey.medium == ON_LAND &&
           far == !!(option->arg[0] & MOVE_FAR) &&
           rc_is_rough(play, journey.touched) == !!(option->arg[0] & MOVE_ROUGH);
}

static bool shot_is_true(const Play *play, int unit, const Option *option) {
    Shot kept = rc_option_shot(play, unit, option);
    Shot fresh = kept;
    fresh.smoke = COVER_NONE;
    return rc_sight(play, rc_arms(play, unit), &fresh) && fresh.seen == kept.seen &&
           fresh.spotted == kept.spotted && fresh.smoke == kept.smoke;
}

static void check_foresight(Play *play) {
    int marches = 0;
    int shots = 0;
    int wrong = 0;
    for (int game = 0; game < 30; game++) {
        Decision decision;
        play_listen(play, NULL);
        play_start(play, 1, (uint64_t)game);
        while (play_advance(play, &decision)) {
            Options options;
            Rng whim = play_whim(play, &decision);
            play_options(play, &decision, &whim, &options);
            for (const Option *o = options.at; o < options.at + options.count; o++) {
                bool march = o->kind == DO_MOVE && (o->arg[0] & MOVE_MARCHES);
                bool shot = o->kind == DO_FIRE || o->kind == DO_FIRE_PART || o->kind == DO_SMOKE;
                marches += march;
                shots += shot;
                wrong += march && !march_is_true(play, decision.unit, o);
                wrong += shot && !shot_is_true(play, decision.unit, o);
            }
            play_apply(play, &decision, &options, agent_rank(play, &decision, &options, &whim));
        }
    }
    CHECK(marches > 500 && shots > 500);
    CHECK_EQ(wrong, 0);
}

TEST(what_an_option_foresees_of_a_march_or_a_shot_is_what_the_rules_give) {
    check_foresight(fixture_open("trebbbled-water-small", "house_rules.jokers=4"));
    check_foresight(open_bend(135, NULL));
}

TEST(a_variant_that_shares_its_charts_plays_as_it_does_alone) {
    static const char *const variants[] = {
        "house_rules.part_length=5", "house_rules.bridge_parts=3",
        "terrain_types.hedge.cover_reach=9", "terrain_types.road.admits=foot"};
    for (int i = 0; i < COUNT_OF(variants); i++)
        fixture_check_sharing("trebbbled-water-small", variants[i]);
}
