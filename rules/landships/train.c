/* Armoured trains: track, cars and fields of fire. */
#include "rules/landships/battle.h"

void ls_train_settle(Play *play, int train, int facing) {
    int track = ls_track(play, train, ls_hex(play, train));
    for (int turn = 0; turn < HEX_SIDES; turn++) {
        /* The nearest facing that lies along the track: 0, +1, -1, +2 and so on. */
        int tried = (facing + HEX_SIDES + (turn % 2 ? (turn + 1) / 2 : -turn / 2)) % HEX_SIDES;
        bool ahead = track >> tried & 1;
        if (ahead || track >> hex_opposite(tried) & 1) {
            ls_face(play, train, tried);
            ls_piece(play, train)->backed = ahead;
            return;
        }
    }
}

bool ls_train_has_steam(const Play *play, int train) {
    if (ls_piece(play, train)->immobile) return false;
    EACH_RIDER(play, rider, train) {
        if (ls_arm(play, rider) == ARM_CREW) return !ls_piece(play, rider)->pinned;
    }
    return false;
}

/* LS-TRAIN-4, LS-TRAIN-15. */
static bool track_is_open(const Play *play, int train, int hex) {
    int side = unit_side(play, train);
    if (ls_site(play, hex)->cut || ls_enemy_seen(play, hex, side)) return false;
    EACH_IN_HEX(play, unit, hex) {
        if (unit != train && unit_side(play, unit) == side && ls_arm(play, unit) == ARM_TRAIN) {
            return false;
        }
    }
    return true;
}

/* The joins by which a train may leave a stop in one sense. It came in by one join: going on, it
 * may take any other; going back, only that one. */
static int ways_on(int track, int facing, bool backed, int sense) {
    int came_by = 1 << (backed ? facing : hex_opposite(facing));
    return backed == (sense < 0) ? track & ~came_by : track & came_by;
}

static int list_sense(const Play *play, int train, int sense, int spare, Stop *stops, int count) {
    int first = count;
    for (int at = 0; at < count; at = at == 0 ? first : at + 1) {
        const Stop *from = &stops[at];
        int left = at == 0 ? spare : from->spare;
        bool backed = at == 0 ? ls_piece(play, train)->backed : sense < 0;
        int ways = ways_on(ls_track(play, train, from->hex), from->facing, backed, sense);
        for (int d = 0; left > 0 && d < HEX_SIDES; d++) {
            int hex = ls_map(play)->cells[from->hex].next[d];
            if (!(ways >> d & 1) || !track_is_open(play, train, hex)) continue;
            bool listed = false;
            for (int i = count - 1; i >= first && !listed; i--) listed = stops[i].hex == hex;
            if (listed) continue;
            stops[count++] =
                (Stop){(int16_t)hex, (int16_t)at, (int8_t)(sense > 0 ? d : hex_opposite(d)),
                       (int8_t)sense, (int8_t)(left - 1)};
        }
    }
    return count;
}

const Stop *ls_train_stops(const Play *play, int train, int spent, int *count) {
    const Piece *piece = ls_piece(play, train);
    int move = ls_counter(play, train)->is.move;
    Stop *stops = play->scratch;
    stops[0] = (Stop){piece->hex, NONE, piece->facing, 0, (int8_t)(move - spent)};
    *count = 1;
    for (int sense = 1; sense >= -1; sense -= 2) {
        int percent =
            piece->sense == -sense ? ls_params(play)->reverse_percent : 100; /* LS-TRAIN-3 */
        *count = list_sense(play, train, sense, move * percent / 100 - spent, stops, *count);
    }
    return stops;
}

void ls_train_show_spur(Play *play, int train) {
    Piece *piece = ls_piece(play, train);
    int join = piece->backed ? piece->facing : hex_opposite(piece->facing);
    if (piece->spur_known || !play->units[train].known ||
        ls_counter(play, train)->track[0][piece->hex] >> join & 1) {
        return;
    }
    piece->spur_known = true;
    RULE(play, ls_clause(play, LS_S24_8, LS_TRAIN_2), train, "shows that %s is track",
         play->game->zones[ls_counter(play, train)->is.spurs.at[piece->spur - 1]].name);
}

bool ls_train_run(Play *play, int train, int spent, int stop) {
    Piece *piece = ls_piece(play, train);
    int count;
    const Stop *stops = ls_train_stops(play, train, spent, &count);
    Stop way[MAX_RUN + 1];
    int length = 0;
    for (int at = stop; at != 0; at = stops[at].before) length++;
    for (int at = stop, i = length; i >= 0; at = stops[at].before, i--) way[i] = stops[at];
    int steps = 0;
    while (steps < length && !ls_runs_into(play, train, way[steps + 1].hex)) steps++;
    while (!ls_has_room(play, train, way[steps].hex)) steps--;
    bool reverses = steps > 0 && piece->sense == -way[steps].sense;
    piece->sense = way[steps].sense;
    if (steps == 0) return length == 0;
    Point points[MAX_RUN + 1] = {ls_centre(play, way[0].hex)};
    for (int i = 1; i <= steps; i++) {
        points[i] = ls_centre(play, way[i].hex);
        ls_put(play, train, way[i].hex);
        ls_face(play, train, way[i].facing);
        piece->backed = way[i].sense < 0;
        ls_train_show_spur(play, train);
    }
    EACH_RIDER(play, rider, train) {
        if (ls_arm(play, rider) == ARM_CREW) play_deed(play, rider);
    }
    play_use(play, LS_TRAIN_2);
    if (piece->backed || reverses) play_use(play, LS_TRAIN_3);
    play->state->measures[MEASURE_TRAIN_HEXES] += steps;
    LOG_PATH(play, reverses ? LS_TRAIN_3 : LS_TRAIN_2, train, points, steps + 1, "%s to %s%s",
             piece->backed ? "backs" : "runs", HEX_NAME(play, piece->hex),
             reverses ? ", slowed by changing direction" : "");
    return steps == length;
}

void ls_train_withdraw(Play *play, int train) {
    Piece *piece = ls_piece(play, train);
    piece->gate = piece->hex;
    piece->gate_at = ls_battle(play)->clock;
    piece->withdrawn = true;
    ls_lift(play, train);
    unit_withdraw(play, train);
    play->state->measures[MEASURE_TRAIN_WITHDRAWALS]++;
    RULE(play, ls_clause(play, LS_S23_6, LS_TRAIN_2), train,
         "leaves at %s, to come back by another line", HEX_NAME(play, piece->gate));
}

/* LS-TRAIN-6, LS-TRAIN-17: a car is blind toward each car that it is coupled to. */
unsigned ls_cars_bearing(const Play *play, int train, int hex, int facing, int target) {
    unsigned last = 1U << ls_counter(play, train)->is.cars;
    unsigned cars = 2 * last - 2;
    if (hex == target) return cars;
    int angle = hex_angle(ls_map(play), hex, facing, target);
    int blind = ls_params(play)->car_blind_arc / 2;
    if (angle < blind) cars &= 1U << 1;
    if (angle > 180 - blind) cars &= last;
    return cars;
}

bool ls_car_bears(const Play *play, int rider, int target) {
    int train = play->units[rider].carrier;
    const Piece *piece = ls_piece(play, train);
    return ls_cars_bearing(play, train, piece->hex, piece->facing, target) >>
               ls_piece(play, rider)->car &
           1;
}

int ls_train_free_car(const Play *play, int train, int unit) {
    const Params *params = ls_params(play);
    const Profile *is = &ls_counter(play, train)->is;
    int boxes = ls_boxes(params, &ls_counter(play, unit)->is);
    if (boxes == NONE || play->units[train].riders >= MAX_RIDERS) return NONE;
    for (int car = 1; car <= is->cars; car++) {
        int filled = boxes;
        EACH_RIDER(play, rider, train) {
            if (ls_piece(play, rider)->car != car) continue;
            filled += ls_boxes(params, &ls_counter(play, rider)->is);
        }
        if (car != is->engine && filled <= params->car_boxes) return car;
    }
    return NONE;
}

void ls_train_board(Play *play, int unit, int train, int car) {
    ls_lift(play, unit);
    unit_board(play, unit, train);
    ls_piece(play, unit)->car = (int8_t)car;
    RULE(play, LS_TRAIN_14, unit, "boards car %d of %s", car, unit_name(play, train));
}

/* LS-TRAIN-10. Rolling a die of as many sides as there are cars is rerolling absent ones. */
void ls_train_strike(Play *play, int train, int by) {
    const Profile *is = &ls_counter(play, train)->is;
    int car = play_roll(play, is->cars);
    play_use(play, LS_TRAIN_18);
    LOG(play, LS_TRAIN_10, train, "is hit in car %d%s", car,
        car == is->engine ? ", the engine" : "");
    EACH_OF_SIDE(play, rider, unit_side(play, train)) {
        if (ls_aboard(play, rider) && play->units[rider].carrier == train &&
            ls_piece(play, rider)->car == car && !arm_is_platoon(ls_arm(play, rider))) {
            ls_destroy(play, rider, by, LS_TRAIN_10);
        }
    }
    if (car == is->engine) ls_piece(play, train)->immobile = true;
}
