/* Movement on foot, on tracks and on horseback. */
#include "rules/landships/battle.h"

/* A packed path holds each direction plus one, the first step lowest, in two arguments. */
enum { STEP_BITS = 3, STEP_MASK = 7, ARGUMENT_BITS = STEP_BITS * MAX_MOVE_HEXES / 2 };

Dist ls_allowance(const Play *play, int unit) {
    const Profile *is = &ls_counter(play, unit)->is;
    return (is->horses ? ls_params(play)->mounted_move : is->move) * INCH;
}

static int direction_to(const HexMap *map, int from, int to) {
    for (int d = 0; d < HEX_SIDES; d++) {
        if (map->cells[from].next[d] == to) return d;
    }
    return NONE;
}

static void crush_wire(Play *play, int unit, int hex) {
    if (ls_arm(play, unit) != ARM_TANK || !ls_site(play, hex)->wire) return;
    ls_site(play, hex)->wire = false;
    play->state->measures[MEASURE_WIRE_CUTS]++;
    RULE(play, LS_MOVE_2, unit, "crushes the wire in %s", HEX_NAME(play, hex));
}

void ls_step(Play *play, int unit, int hex, int clause) {
    Piece *piece = ls_piece(play, unit);
    int from = piece->hex;
    int direction = from == NONE ? NONE : direction_to(ls_map(play), from, hex);
    if (ls_gait(play, unit) == GAIT_FOOT) { /* LS-MOVE-1 */
        int cost = direction == NONE ? ls_entry_cost(play, GAIT_FOOT, hex)
                                     : ls_step_cost(play, GAIT_FOOT, from, direction);
        piece->delay = (int8_t)int_max(cost / INCH - 1, 0);
    }
    if (direction != NONE) ls_face(play, unit, direction);
    ls_put(play, unit, hex);
    play_use(play, clause);
    if (play->log) {
        Point path[] = {ls_centre(play, from == NONE ? hex : from), ls_centre(play, hex)};
        const char *verb = clause == LS_FIRE_5     ? "retreats to"
                           : clause == LS_CA_2     ? "advances into"
                           : clause == LS_TRAIN_14 ? "gets off into"
                           : from == NONE          ? "enters at"
                                                   : "moves to";
        LOG_PATH(play, clause, unit, path, 2, "%s %s%s", verb, HEX_NAME(play, hex),
                 piece->delay ? ", and forfeits its next foot phase" : "");
    }
    crush_wire(play, unit, hex);
}

void ls_path_pack(const HexMap *map, const HexReach *reach, int hex, Option *option) {
    uint64_t path = 0;
    for (int way; (way = reach->way[hex]) != NONE; hex = map->cells[hex].next[hex_opposite(way)]) {
        path = path << STEP_BITS | (uint64_t)(way + 1);
    }
    option->arg[0] = (int32_t)(path & ((1U << ARGUMENT_BITS) - 1));
    option->arg[1] = (int32_t)(path >> ARGUMENT_BITS);
}

/* LS-TANK-3; a higher modifier is a more reliable tank (LS-TANK-2). */
static bool breaks_down(Play *play, int tank) {
    int modifier = ls_counter(play, tank)->is.breakdown;
    int roll = dice_sum(&play->dice, 2, 6);
    if (roll + modifier > ls_params(play)->breakdown_on) return false;
    ls_piece(play, tank)->immobile = true;
    play->units[tank].vigour = STRANDED_VIGOUR;
    play->state->measures[MEASURE_BREAKDOWNS]++;
    RULE(play, LS_TANK_3, tank, "breaks down: %d%+d is %d or less", roll, modifier,
         ls_params(play)->breakdown_on);
    ls_check_crew(play, tank, NONE);
    return true;
}

bool ls_drive(Play *play, int unit, const Option *option) {
    if (ls_arm(play, unit) == ARM_TANK && breaks_down(play, unit)) return false;
    uint64_t path = (uint64_t)option->arg[1] << ARGUMENT_BITS | (uint64_t)option->arg[0];
    int hexes[MAX_MOVE_HEXES + 1] = {ls_hex(play, unit)};
    int steps = 0;
    for (; path != 0; path >>= STEP_BITS) {
        int next = ls_map(play)->cells[hexes[steps]].next[(path & STEP_MASK) - 1];
        if (ls_runs_into(play, unit, next)) break;
        hexes[++steps] = next;
    }
    while (!ls_has_room(play, unit, hexes[steps]) && (path != 0 || option->kind != ACT_EXIT))
        steps--;
    if (steps == 0) return path == 0;
    ls_face(play, unit, direction_to(ls_map(play), hexes[steps - 1], hexes[steps]));
    ls_put(play, unit, hexes[steps]);
    play_use(play, LS_MOVE_2);
    if (play->log) {
        Point points[MAX_MOVE_HEXES + 1];
        for (int i = 0; i <= steps; i++) points[i] = ls_centre(play, hexes[i]);
        LOG_PATH(play, LS_MOVE_2, unit, points, steps + 1, "%s to %s",
                 ls_piece(play, unit)->mounted ? "rides" : "drives", HEX_NAME(play, hexes[steps]));
    }
    for (int i = 1; i <= steps; i++) crush_wire(play, unit, hexes[i]);
    return path == 0;
}

void ls_set_mounted(Play *play, int unit, bool mounted) {
    ls_reveal(play, unit);
    ls_piece(play, unit)->mounted = mounted;
    ls_piece(play, unit)->delay = 0;
    play_use(play, LS_MOVE_4);
    RULE(play, LS_MOVE_3, unit, mounted ? "mounts" : "dismounts");
}

void ls_exit(Play *play, int unit) {
    play_use(play, ls_gait(play, unit) == GAIT_FOOT ? LS_MOVE_1 : LS_MOVE_2);
    ls_lift(play, unit);
    unit_exit(play, unit);
}
