/* The few moves, out of all that the table allows, that a player would think about. */
#include "sim/ai/survey.h"
#include "sim/core/unit.h"

/* Moves that end nearer together than this are the same move. */
enum { DISTINCT = INCH, COVER_INSET = INCH };

void course_walk(const Game *game, const Walker *walker, const Course *course, Point from,
                 Dist allowance, Walk *walk) {
    allowance = int_min(allowance, course->limit);
    if (course->zone == NONE)
        table_walk_to(walker, from, course->aim, allowance, walk);
    else
        table_walk_route(walker, game->routes[course->mobility][course->zone], from, allowance,
                         walk);
}

void move_walk(Move *move, const Game *game, const Walker *walker, Point from, Dist allowance) {
    Walk walk;
    course_walk(game, walker, &move->course, from, allowance, &walk);
    move->end = walk.end;
    move->spent = walk.spent;
    move->touched = walk.touched;
    move->corner = walk.points[int_max(walk.count - 2, 0)];
}

typedef struct List {
    const Survey *survey;
    const Walker *walker;
    Dist allowance;
    Move *moves;
    int count, most;
} List;

/* Keeps the move that stands at the end of the list, if it is a new one. */
static inline void keep_if_new(List *list) {
    const Move *move = &list->moves[list->count];
    if (point_within(move->end, list->survey->from, list->count == 0 ? INCH / 8 : DISTINCT)) return;
    for (const Move *other = list->moves; other < move; other++) {
        if (point_within(move->end, other->end, DISTINCT)) return;
    }
    list->count++;
}

static void try_course(List *list, Course course) {
    Move *move = &list->moves[list->count];
    move->course = course;
    move_walk(move, list->survey->play->game, list->walker, list->survey->from, list->allowance);
    keep_if_new(list);
}

static void try_point(List *list, Point aim) {
    try_course(list, (Course){aim, DIST_NEVER, NONE, 0});
}

static void try_goal(List *list, Rng *whim) {
    const Intent *intent = &list->survey->intent;
    const Game *game = list->survey->play->game;
    if (intent->aim == AIM_STAY) return;
    if (intent->zone == NONE || intent->sweeping || intent->cut_off) {
        Dist length = point_dist(list->survey->from, intent->toward) + int_min(intent->beyond, 0);
        if (length > 0) try_point(list, point_toward(list->survey->from, intent->toward, length));
        return;
    }
    if (intent->cost > 0)
        try_course(list, (Course){intent->toward, DIST_NEVER, (int16_t)intent->zone,
                                  (int16_t)intent->mobility});
    /* A route stops at the zone's rim; there may be a better place within. */
    if (intent->cost < list->allowance && intent->aim == AIM_REACH && list->count < list->most) {
        try_point(list, game->board->space->pick(game->board, &game->zones[intent->zone], whim));
    }
}

static void try_cover(List *list, Point ahead) {
    const Survey *survey = list->survey;
    const Game *game = survey->play->game;
    const uint8_t *exposure = game->units[survey->unit].ability.exposure;
    TerrainMask types = (exposure[COVER_LIGHT] < 100 ? game->cover[COVER_LIGHT] : 0) |
                        (exposure[COVER_HEAVY] < 100 ? game->cover[COVER_HEAVY] : 0);
    Point found;
    if (table_nearest(game->board, ahead, types, COVER_INSET, list->allowance, &found))
        try_point(list, found);
}

/* As far as the best range that it can reach, and no farther. */
static void try_prey(List *list) {
    const Survey *survey = list->survey;
    if (survey->prey == NONE) return;
    const Contact *prey = &survey->contacts[survey->prey];
    const Harm *harm = prey->dealt;
    if (prey->distance >= harm->range[HARM_BANDS - 1] + list->allowance) return;
    Dist range =
        prey->distance - list->allowance < harm->range[0] ? harm->range[0] : harm->range[1];
    range = int_max(range - INCH / 4, int_max(harm->least + INCH, 2 * INCH));
    if (prey->distance > range) try_point(list, point_toward(prey->at, survey->from, range));
}

static void try_escape(List *list) {
    const Survey *survey = list->survey;
    const Contact *nearest = survey->nearest == NONE ? NULL : &survey->contacts[survey->nearest];
    if (!nearest || nearest->distance > nearest->taken->range[HARM_BANDS - 1]) return;
    try_point(list, point_toward(survey->from, nearest->at, -list->allowance));
}

static bool has_room(const List *list) { return list->count < list->most; }

int survey_moves(const Survey *survey, const Walker *walker, Dist allowance, Rng *whim, Move *moves,
                 int most) {
    List list = {survey, walker, allowance, moves, 0, int_min(most, SURVEY_MOVES)};
    Point from = survey->from;
    if (list.allowance <= 0 || !has_room(&list)) return 0;
    try_goal(&list, whim);
    Point ahead = list.count > 0 ? list.moves[0].end : from;
    if (has_room(&list))
        try_cover(&list, (Point){from.x + (ahead.x - from.x) * 2 / 3,
                                 from.y + (ahead.y - from.y) * 2 / 3});
    if (has_room(&list)) try_prey(&list);
    if (!has_room(&list)) return list.count;

    if (point_equal(ahead, from)) ahead = survey->intent.toward;
    Point way = point_equal(ahead, from)
                    ? (Point){0, list.allowance}
                    : point_sub(point_toward(from, ahead, list.allowance), from);
    int veer = rng_between(whim, -41, 40);
    veer += veer < 0 ? -29 : 30;
    try_point(&list, point_add(from, point_turn(way, veer)));
    if (has_room(&list)) try_escape(&list);
    if (has_room(&list)) try_point(&list, point_add(from, point_turn(way, -veer)));
    if (has_room(&list) && list.count > 0 && list.moves[0].spent > list.allowance / 2 + DISTINCT) {
        Course half = list.moves[0].course;
        half.limit = list.allowance / 2;
        try_course(&list, half);
    }
    if (has_room(&list))
        try_point(&list, point_add(from, point_turn(way, rng_between(whim, 90, 270))));
    return list.count;
}
