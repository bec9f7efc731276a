/* The two published scenarios, and tables of one's own. */
#include <string.h>

#include "drill.h"

#define DEAD_MAN "seizing-the-dead-man"
#define RED_TRAIN "red-train"

static int count_of(const Game *game, int side, const char *type, Placement placement, int turn) {
    int count = 0;
    for (int unit = game->sides[side].first; unit < game->sides[side].end; unit++) {
        const UnitInfo *info = &game->units[unit];
        count += strncmp(info->type, type, strlen(type)) == 0 && info->placement == placement &&
                 (placement != PLACE_ARRIVE || info->turn == turn);
    }
    return count;
}

static bool in_zone(const Play *play, const char *zone, int number) {
    return game_in_zone(play->game, fixture_zone(play->game, zone),
                        ls_centre(play, hex(play, number)));
}

static bool has(const Play *play, int number, const char *type) {
    for (int i = 0; i < play->game->terrain_types.count; i++) {
        if (strcmp(play->game->terrain_types.names[i], type) == 0) {
            return ls_map(play)->cells[hex(play, number)].terrain >> i & 1;
        }
    }
    return false;
}

static int modules_in(Play *play, int side, int turn) {
    play->state->turn = turn;
    return ls_modules(play, side);
}

/* Plays scripted through the set-up, to the first decision of the game. */
static Play *set_up(const char *scenario, uint64_t index) {
    Play *play = fixture_open(scenario, NULL);
    play_start(play, 1, index);
    while (play->state->turn == 0) play_step(play);
    return play;
}

static void check_order(const char *scenario, int sets_up_first) {
    Play *play = fixture_open(scenario, NULL);
    Decision decision;
    CHECK_EQ(play->game->turns, 12);
    play_advance(play, &decision);
    CHECK_EQ(decision.side, sets_up_first);
    CHECK_EQ(ls_battle(set_up(scenario, 0))->phasing, side_other(sets_up_first));
}

TEST(LS_S23_1_LS_S24_1_the_defender_sets_up_first_and_the_attacker_moves_first) {
    check_order(DEAD_MAN, 1);
    check_order(RED_TRAIN, 1);
}

TEST(LS_S23_2_LS_S23_3_LS_S23_4_LS_S23_5_LS_S23_11_the_forces_at_verdun) {
    Play *play = fixture_open(DEAD_MAN, NULL);
    const Game *game = play->game;
    CHECK(count_of(game, 0, "infantry", PLACE_DEPLOY, 0) == 25 &&
          count_of(game, 0, "mg", PLACE_DEPLOY, 0) == 6);
    CHECK(count_of(game, 0, "observer", PLACE_DEPLOY, 0) == 2 && modules_in(play, 0, 1) == 15);
    CHECK_EQ(count_of(game, 0, "armoured-train", PLACE_ARRIVE, 2), 1);
    CHECK(count_of(game, 0, "gun-77mm", PLACE_ABOARD, 0) == 2 &&
          count_of(game, 0, "mg-4-9-5", PLACE_ABOARD, 0) == 3);
    CHECK_EQ(ls_protection(play, fixture_unit(play, "train"), false), 2);
    CHECK(piece(play, "train-guns-1")->car == 1 && piece(play, "engine-crew")->car == 2);
    CHECK(piece(play, "train-mgs-2")->car == 3 && piece(play, "train-guns-2")->car == 4);
    CHECK(count_of(game, 1, "infantry", PLACE_DEPLOY, 0) == 16 &&
          count_of(game, 1, "mg", PLACE_DEPLOY, 0) == 3);
    CHECK(count_of(game, 1, "infantry", PLACE_ARRIVE, 5) == 8 &&
          count_of(game, 1, "mg", PLACE_ARRIVE, 5) == 2);
    CHECK_EQ(count_of(game, 1, "observer", PLACE_ARRIVE, 5), 2);
    CHECK(modules_in(play, 1, 4) == 0 && modules_in(play, 1, 5) == 10);
    CHECK(in_zone(play, "east-bank", 1501) && !in_zone(play, "east-bank", 1401));
    CHECK(in_zone(play, "west-bank", 1001) && !in_zone(play, "west-bank", 901));
    CHECK(in_zone(play, "french-rear", 1335) && !in_zone(play, "french-rear", 1535));
}

TEST(LS_S23_2_LS_S23_4_LS_S23_10_LS_S24_2_LS_S24_4_caps_are_enforced) {
    static const char *const breaches[][2] = {
        {DEAD_MAN, "sides.german.units.storm-troops.count=13"},
        {DEAD_MAN, "sides.german.units.rifles.type=infantry-4-6-5"},
        {DEAD_MAN, "sides.german.units.heavy-mgs.count=4"},
        {DEAD_MAN, "sides.french.units.line-mgs.fire=4"},
        {DEAD_MAN, "sides.french.units.line.morale=5"},
        {RED_TRAIN, "sides.allies.units.left-gun-tank.count=2"},
        {RED_TRAIN, "sides.bolsheviks.units.guards.count=6"}};
    for (int i = 0; i < COUNT_OF(breaches); i++) {
        CHECK_CONTAINS(fixture_messages(breaches[i][0], breaches[i][1]), "under its cap");
    }
    CHECK_CONTAINS(fixture_messages(RED_TRAIN, "sides.bolsheviks.units.militia.count=24"),
                   "no room");
    CHECK_EQ(*fixture_messages(DEAD_MAN, NULL), '\0');
    CHECK_EQ(*fixture_messages(RED_TRAIN, NULL), '\0');
}

TEST(LS_S23_6_the_train_leaves_eastward_and_returns_next_turn_by_another_line) {
    Play *play = fixture_open(DEAD_MAN, NULL);
    Asked asked;
    CHECK_EQ(next_for(&asked, play, "train"), WHEN(2, PHASE_VEHICLES));
    take(&asked, ACT_PLACE, 3418);
    next_for(&asked, play, "train");
    CHECK(offered(&asked, ACT_RUN, 2318) != NONE && offered(&asked, ACT_RUN, 2218) == NONE);
    take(&asked, ACT_WAIT, 0);
    next_for(&asked, play, "train");
    take(&asked, ACT_WITHDRAW, 3418);
    CHECK_EQ(where(play, "train-guns-1"), 0);
    CHECK_EQ(next_for(&asked, play, "train"), WHEN(4, PHASE_VEHICLES));
    CHECK(offered(&asked, ACT_PLACE, 3418) == NONE && offered(&asked, ACT_PLACE, 3406) != NONE);
    /* The bridges are down. */
    CHECK_EQ(ls_track(play, fixture_unit(play, "train"), hex(play, 1418)), 0);
    CHECK_EQ(ls_step_cost(play, GAIT_FOOT, hex(play, 1518), 4), 2 * INCH);
}

TEST(LS_S23_7_LS_S23_10_snow_lasts_ten_turns_and_french_fuses_fail) {
    Play *play = fixture_open(DEAD_MAN, NULL);
    Asked asked;
    for (int turn = 1; turn <= 12; turn++) {
        CHECK_EQ(next_in(&asked, play, "rifles-1", PHASE_FIRST_FOOT), WHEN(turn, PHASE_FIRST_FOOT));
        CHECK_EQ(ls_spot_range_in(play, fixture_unit(play, "line-1"), false), turn <= 10 ? 8 : 10);
        take(&asked, ACT_WAIT, 0);
    }
    DICE(play, 2, 2);
    ls_blast(play, fixture_unit(play, "french.observers-1"), hex(play, 3418), 10, 0, BLAST_BARRAGE);
    CHECK(!ls_site(play, hex(play, 3418))->cut);
    ls_blast(play, fixture_unit(play, "german.observers-1"), hex(play, 3418), 10, 0, BLAST_BARRAGE);
    CHECK(ls_site(play, hex(play, 3418))->cut);
}

TEST(LS_S23_8_LS_S23_12_the_map_of_the_meuse) {
    Play *play = fixture_open(DEAD_MAN, NULL);
    const HexMap *map = ls_map(play);
    CHECK(map->columns == 34 && map->rows == 35 && ls_params(play)->elevation);
    CHECK(map->cells[hex(play, 320)].elevation == 1 && map->cells[hex(play, 420)].elevation == 0);
    CHECK(has(play, 420, "slope") && has(play, 309, "strongpoint") &&
          has(play, 1124, "strongpoint"));
    CHECK(has(play, 1420, "river") && has(play, 1117, "town") && has(play, 911, "woods"));
    const Route *west = play->game->routes[GAIT_FOOT][EDGE_WEST];
    CHECK_EQ(hex_route_costs(west)[hex(play, 1520)] / INCH + 1, 16); /* and one to leave */
}

TEST(LS_S23_9_LS_S23_10_ten_platoons_win_mgs_among_them_but_not_observers) {
    Play *play = fixture_open(DEAD_MAN, NULL);
    const char *leavers[] = {"german.observers-1", "heavy-mgs-1", "rifles-1", "rifles-2",
                             "rifles-3",           "rifles-4",    "rifles-5", "rifles-6",
                             "rifles-7",           "rifles-8",    "rifles-9"};
    for (int i = 0; i < COUNT_OF(leavers); i++) {
        CHECK_EQ(play->game->victory[victory_judge(play, AT_GAME_END)].winner, 1);
        ls_put(play, fixture_unit(play, leavers[i]), hex(play, 110));
        ls_exit(play, fixture_unit(play, leavers[i]));
    }
    CHECK_EQ(play->game->victory[victory_judge(play, AT_GAME_END)].winner, 0);
}

TEST(LS_S24_2_LS_S24_3_LS_S24_6_LS_S24_9_LS_S24_12_LS_S24_13_the_forces_at_al_rami) {
    Play *play = fixture_open(RED_TRAIN, NULL);
    const Game *game = play->game;
    CHECK(count_of(game, 0, "infantry", PLACE_ARRIVE, 1) == 18 &&
          count_of(game, 0, "cavalry", PLACE_ARRIVE, 1) == 6);
    CHECK(count_of(game, 0, "ft-17", PLACE_ARRIVE, 1) == 15 &&
          count_of(game, 0, "ft-17-37mm", PLACE_ARRIVE, 1) == 3);
    CHECK(count_of(game, 0, "observer", PLACE_ARRIVE, 1) == 1 &&
          count_of(game, 0, "salamander", PLACE_NONE, 0) == 1);
    CHECK(modules_in(play, 0, 4) == 3 && modules_in(play, 0, 5) == 6 &&
          modules_in(play, 0, 6) == 3);
    CHECK(count_of(game, 1, "infantry", PLACE_DEPLOY, 0) == 15 &&
          count_of(game, 1, "mg", PLACE_DEPLOY, 0) == 3);
    CHECK(count_of(game, 1, "cavalry", PLACE_ARRIVE, 3) == 6 && modules_in(play, 1, 1) == 3);
    CHECK(in_zone(play, "east-of-map-6", 7024) && !in_zone(play, "east-of-map-6", 7025));
    CHECK(piece(play, "field-gun")->car == 1 && piece(play, "train-guards-1")->car == 2);
    CHECK(piece(play, "engine-crew")->car == 3 && piece(play, "at-gun")->car == 5);
    CHECK_EQ(ls_protection(play, fixture_unit(play, "train"), false), 3);
    for (int unit = 0; unit < game->unit_count; unit++) {
        const Profile *is = &ls_counter(play, unit)->is;
        CHECK_EQ(is->fright, unit_side(play, unit) == 1 && is->arm <= ARM_MG && !is->horses);
        if (is->arm == ARM_TANK) CHECK(is->shaky_crew && is->breakdown == 0);
    }
}

TEST(LS_S24_2_LS_S24_4_set_up_and_entry_keep_their_spacing_whoever_plays) {
    const Game *game = fixture_open(RED_TRAIN, NULL)->game;
    Agent agents[SIDES] = {agent_default(game, 0), agent_default(game, 1)};
    for (int index = 0; index < 20; index++) {
        agents[0].kind = agents[1].kind = index % 2 ? AGENT_RANDOM : AGENT_SCRIPTED;
        Play *play = play_new(game, agents);
        play_start(play, 1, (uint64_t)index);
        while (ls_battle(play)->phase <= PHASE_VEHICLES) play_step(play);
        int wire = 0;
        for (int at = 0; at < ls_map(play)->count; at++) wire += ls_site(play, at)->wire;
        if (index % 2 == 0) CHECK_EQ(wire + play->state->measures[MEASURE_WIRE_CUTS], 10);
        for (int pair = 0; pair < game->unit_count * game->unit_count; pair++) {
            int a = pair / game->unit_count;
            int b = pair % game->unit_count;
            const Counter *first = ls_counter(play, a);
            const Counter *second = ls_counter(play, b);
            if (index % 2 == 0 && first->is.group && a == b) CHECK(ls_piece(play, a)->gate != NONE);
            if (a == b || ls_piece(play, a)->gate == NONE || ls_piece(play, b)->gate == NONE)
                continue;
            int apart =
                hex_distance(ls_map(play), ls_piece(play, a)->gate, ls_piece(play, b)->gate);
            if (first->is.group && second->is.group && first->is.group != second->is.group)
                CHECK(apart >= 5);
            if (first->is.fright && second->is.fright) CHECK(apart >= 1);
        }
        play_free(play);
    }
}

TEST(LS_S24_5_LS_S24_12_the_train_hides_on_track_in_the_town_until_it_fires_or_is_spotted) {
    for (int fires = 0; fires < 2; fires++) {
        Play *play = set_up(RED_TRAIN, (uint64_t)fires);
        int train = fixture_unit(play, "train");
        CHECK(in_zone(play, "al-rami", where(play, "train")) &&
              ls_track(play, train, ls_hex(play, train)));
        CHECK(!play->units[train].known);
        int beside = ls_map(play)->cells[ls_hex(play, train)].next[4];
        if (fires) {
            ls_shell(play, fixture_unit(play, "field-gun"), beside);
        } else {
            ls_put(play, fixture_unit(play, "allies.rifles-1"), beside);
            ls_find_hidden(play);
        }
        CHECK(play->units[train].known);
    }
}

TEST(LS_S24_7_LS_S24_14_LS_S24_15_the_map_of_al_rami) {
    Play *play = fixture_open(RED_TRAIN, NULL);
    CHECK(hex(play, 3601) == 0 && hex(play, 7028) == ls_map(play)->count - 1);
    CHECK(has(play, 4025, "trench") && has(play, 7025, "trench") && !has(play, 3925, "trench"));
    CHECK(ls_cover(play, hex(play, 5025), false) == 2 &&
          ls_cover(play, hex(play, 5510), false) == 3);
    CHECK_EQ(hex_zone(&play->game->zones[fixture_zone(play->game, "al-rami")])->count, 26);
    const Route *town = play->game->routes[GAIT_FOOT][fixture_zone(play->game, "al-rami")];
    int phases = hex_route_costs(town)[hex(play, 5728)] / INCH + 1;
    CHECK_EQ((phases + 1) / 2, 8);
}

TEST(LS_S24_8_LS_S24_12_the_secret_spur_is_track_and_either_branch_can_be_taken) {
    Play *play = fixture_open(RED_TRAIN, NULL);
    int train = fixture_unit(play, "train");
    CHECK(ls_track(play, train, hex(play, 4617)) && ls_track(play, train, hex(play, 7008)));
    piece(play, "train")->spur = 1;
    CHECK(ls_track(play, train, hex(play, 5510)) && !ls_track(play, train, hex(play, 5910)));
    piece(play, "train")->spur = 2;
    /* In 5910 the joins lead to directions 2 and 4, so it faces 1 or 4, or 2 or 5. */
    CHECK_EQ(ls_track(play, train, hex(play, 5910)), 1 << 1 | 1 << 3);
    ls_put(play, train, hex(play, 5713));
    ls_train_settle(play, train, 2);
    unit_reveal(play, train);
    int count;
    const Stop *stops = ls_train_stops(play, train, 0, &count);
    int spur_stop = NONE;
    int main_stop = NONE;
    for (int i = 0; i < count; i++) {
        if (stops[i].hex == hex(play, 6009)) spur_stop = i;
        if (stops[i].hex == hex(play, 6212)) main_stop = i;
    }
    REQUIRE(spur_stop != NONE && main_stop != NONE);
    CHECK(!piece(play, "train")->spur_known);
    ls_train_run(play, train, 0, spur_stop);
    CHECK(piece(play, "train")->spur_known);
}

TEST(LS_S24_5_LS_S24_8_a_guess_at_the_hidden_train_is_on_track_and_ignores_the_truth) {
    Play *play = set_up(RED_TRAIN, 0);
    int spurs = 0;
    int first = where(play, "train");
    bool moved = false;
    for (uint64_t i = 0; i < 20; i++) {
        Rng rng;
        rng_seed(&rng, i, 0, 0, 0, 0);
        play_sample(play, 0, &rng);
        CHECK(!ls_verify(play) && in_zone(play, "al-rami", where(play, "train")));
        spurs |= piece(play, "train")->spur;
        moved |= where(play, "train") != first;
    }
    CHECK(spurs == 3 && moved);
}

static int winner(const Play *play) {
    int rule = victory_judge(play, AT_GAME_END);
    return rule == NONE ? WINNER_DRAW : play->game->victory[rule].winner;
}

TEST(LS_S24_10_LS_S24_11_sole_occupation_or_a_lead_of_two_with_the_train_as_one) {
    Play *play = fixture_open(RED_TRAIN, NULL);
    ls_put(play, fixture_unit(play, "allies.observer"), hex(play, 5510));
    ls_put(play, fixture_unit(play, "militia-1"), hex(play, 5720));
    CHECK_EQ(winner(play), WINNER_DRAW);
    ls_put(play, fixture_unit(play, "train"), hex(play, 5713));
    CHECK_EQ(winner(play), 1);
    const char *tanks[] = {"left-tanks-1", "left-tanks-2", "left-tanks-3"};
    for (int i = 0; i < COUNT_OF(tanks); i++) {
        ls_put(play, fixture_unit(play, tanks[i]), hex(play, 5610 + i));
        piece(play, tanks[i])->immobile = true;
        CHECK_EQ(winner(play), i < 2 ? WINNER_DRAW : 0);
    }
    ls_step(play, fixture_unit(play, "train-guards-1"), hex(play, 5713), LS_TRAIN_14);
    CHECK_EQ(winner(play), WINNER_DRAW);
}

TEST(scripted_attackers_beat_idle_and_use_the_whole_game) {
    uint64_t usage[LS_CLAUSES] = {0};
    const char *scenarios[] = {DEAD_MAN, RED_TRAIN};
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        const Game *game = fixture_open(scenarios[i], NULL)->game;
        CHECK(fixture_score(game, "scripted", "idle", 30, NULL) >= 0.9);
        fixture_score(game, "scripted", "scripted", 40, usage);
    }
    /* Each of these comes up at least once in every few games. */
    static const int used[] = {LS_TRAIN_2, LS_TRAIN_3, LS_TRAIN_8, LS_TRAIN_9, LS_TRAIN_14,
                               LS_ART_2,   LS_ART_5,   LS_CA_1,    LS_TANK_3,  LS_TANK_4,
                               LS_TANK_5,  LS_AIR_1,   LS_AIR_3,   LS_MOVE_3,  LS_S24_8};
    for (int i = 0; i < COUNT_OF(used); i++) CHECK_EQ(usage[used[i]] > 0 ? used[i] : NONE, used[i]);
}

TEST(the_documented_example_replaces_the_tables_and_the_map) {
    Play *play = fixture_open(SOURCE_DIR "/examples/landships-own-tables.yaml", NULL);
    CHECK(ls_map(play)->columns == 12 && ls_map(play)->rows == 10);
    CHECK(ls_charts(play)->hits_on[4] == 3 && ls_charts(play)->hits_on[24] == 8);
    CHECK_EQ(ls_shot(play, fixture_unit(play, "train-guns-1"), 5).kills, 6);
    CHECK_EQ(ls_cover(play, hex(play, 504), false), 2);
    CHECK(fixture_score(play->game, "scripted", "idle", 10, NULL) >= 0.9);
}

TEST(malformed_tables_and_forces_are_refused) {
    const char *text = drill_text("", "a: {" MG ", at: 0101}", "b: {" MG ", at: 0909}");
    static const char *const cases[][2] = {
        {"house_rules.small_arms_hits=[1, 2]", "one for each column"},
        {"house_rules.barrage_strengths=[10, 30, 20]", "rising order"},
        {"house_rules.scatter=[]", "never stray"},
        {"sides.red.moves_first=true", "both sides"},
        {"sides.red.wire=2", "wire_zone"},
        {"sides.red.artillery={a: {modules: 2}}", "no one to direct"},
        {"sides.red.artillery={a: {modules: 2, from_turn: 3, until_turn: 2}}", "lapse"},
        {"sides.red.units.b.at=0101", "hex of the enemy"},
        {"sides.red.units.b.weapon=77mm", "portable"},
        {"sides.red.units.b.type=crew", "belongs on a train"},
        {"sides.red.units.b.type=salamander", "off the map"},
        {"sides.red.units.b.type=ft-17;board.terrain.r={type: river, hexes: 0909}", "barred"},
        {"sides.red.units.b.type=ft-17;sides.red.units.b.move=21", "20 hexes"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_CONTAINS(fixture_messages(text, cases[i][0]), cases[i][1]);
}

TEST(a_variant_that_shares_its_charts_plays_as_it_does_alone) {
    static const char *const variants[] = {
        "house_rules={spot_open: 25, train_range: 25}", "terrain_types.woods.opaque=false",
        "terrain_types.woods.foot=3", "terrain_types.woods.mounted=0"};
    for (int i = 0; i < COUNT_OF(variants); i++) fixture_check_sharing(RED_TRAIN, variants[i]);
}
