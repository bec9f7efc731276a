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

typedef struct List {
    const Survey *survey;
    const Walker *walker;
    Dist allowance;
    Move *moves;
    int count, most;
} List;

static bool is_new(const List *list, Point end) {
    if (point_within(end, list->survey->from, list->count == 0 ? INCH / 8 : DISTINCT)) return false;
    for (int i = 0; i < list->count; i++) {
        if (point_within(end, list->moves[i].end, DISTINCT)) return false;
    }
    return true;
}

static void try_course(List *list, Course course) {
    Walk walk;
    if (list->count == list->most) return;
    course_walk(list->survey->play->game, list->walker, &course, list->survey->from,
                list->allowance, &walk);
    if (is_new(list, walk.end))
        list->moves[list->count++] = (Move){course, walk.end, walk.spent, walk.touched};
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
    if (allowance <= 0) return 0;
    try_goal(&list, whim);
    Point ahead = list.count > 0 ? moves[0].end : from;
    if (has_room(&list))
        try_cover(&list, (Point){from.x + (ahead.x - from.x) * 2 / 3,
                                 from.y + (ahead.y - from.y) * 2 / 3});
    if (has_room(&list)) try_prey(&list);
    if (!has_room(&list)) return list.count;

    int heading = point_bearing(from, point_equal(ahead, from) ? survey->intent.toward : ahead);
    int veer = rng_between(whim, 30, 70);
    if (rng_below(whim, 2) == 0) veer = -veer;
    try_point(&list, point_step(from, heading + veer, allowance));
    if (has_room(&list)) try_escape(&list);
    if (has_room(&list)) try_point(&list, point_step(from, heading - veer, allowance));
    if (list.count > 0 && moves[0].spent > allowance / 2 + DISTINCT) {
        Course half = moves[0].course;
        half.limit = allowance / 2;
        try_course(&list, half);
    }
    if (has_room(&list))
        try_point(&list, point_step(from, heading + rng_between(whim, 90, 270), allowance));
    return list.count;
}
