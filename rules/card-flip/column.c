/* CF-TURN-2: a road column, or infantry behind a tank, moves on one card. Its members keep the
 * order of the file and the pace of the slowest. */
#include "sim/ai/survey.h"
#include "state.h"

static Dist interval(const Game *game) { return cf_params(game)->vehicle_size + INCH; }

/* The next member after `unit` (NONE to begin and at the end) of the column that `head` began. */
static int next_member(const Play *play, int head, int unit) {
    for (int u = unit == NONE ? head : unit + 1; u < play->game->sides[unit_side(play, head)].end;
         u++) {
        if (cf_unit(play->game, u)->column == head && cf_troop(play, u)->in_column &&
            unit_alive(play, u))
            return u;
    }
    return NONE;
}

static Point place_of(const Play *play, int unit) {
    const UnitInfo *info = &play->game->units[unit];
    if (play->units[unit].status != UNIT_WAITING) return play->units[unit].at;
    return info->zone == NONE ? info->at : play->game->zones[info->zone].centre;
}

/* What one interval of the column costs on the ground at a point. */
static Dist interval_cost(const Play *play, int unit, Point at) {
    const Game *game = play->game;
    const Mobility *mobility = &cf_charts(game)->walking[cf_unit(game, unit)->drive];
    return int_scale(interval(game), mobility_cost(mobility, table_terrain_at(game->board, at)),
                     COST_OPEN);
}

void cf_column_form(Play *play) {
    for (int u = 0; u < play->game->unit_count; u++)
        cf_troop(play, u)->in_column = cf_unit(play->game, u)->column != NONE;
    for (int head = 0; head < play->game->unit_count; head++) {
        if (cf_unit(play->game, head)->column != head) continue;
        Dist behind = 0;
        for (int u = NONE; (u = next_member(play, head, u)) != NONE;) {
            if (play->game->units[u].placement != PLACE_ARRIVE) continue;
            cf_troop(play, u)->behind = behind;
            behind += interval_cost(play, u, place_of(play, u));
        }
    }
}

void cf_column_dissolve(Play *play, int head, const char *why) {
    int first = next_member(play, head, NONE);
    for (int u = first; u != NONE; u = next_member(play, head, u))
        cf_troop(play, u)->in_column = false;
    if (first != NONE)
        RULE(play, CF_TURN_2, first, "and the rest of its column now need a card each: %s", why);
}

static Dist column_pace(const Play *play, int head) {
    Dist pace = DIST_NEVER;
    for (int u = NONE; (u = next_member(play, head, u)) != NONE;)
        pace = int_min(pace, cf_allowance(play, u));
    return pace;
}

void cf_column_options(const Play *play, int unit, Options *options) {
    const Game *game = play->game;
    int side = unit_side(play, unit);
    int head = cf_unit(game, unit)->column;
    int lead = next_member(play, head, NONE);
    Point from = place_of(play, lead);
    Intent intent = intent_of(play, lead, from);
    /* CF-GLUB-2: those who think that they are alone just drive on. */
    bool aware = !cf_state(play)->unaware[side];
    if (aware) intent_rate(play, &intent, from, options_add(options, CF_STAND, NONE, from));

    Course course = {intent.toward, DIST_NEVER,
                     (int16_t)(intent.sweeping || intent.cut_off ? NONE : intent.zone),
                     (int16_t)intent.mobility};
    Walker walker = {game->board, &cf_charts(game)->walking[cf_unit(game, lead)->drive], NULL, 0};
    Walk walk;
    course_walk(game, &walker, &course, from, column_pace(play, head), &walk);
    Option *drive = options_add(options, CF_DRIVE_ON, NONE, walk.end);
    drive->course = course;
    intent_rate(play, &intent, walk.end, drive);
    if (!aware) return;

    /* Breaking up is worth as much as driving on, and a little more once there is an enemy to
     * fight. */
    int enemy = units_nearest_enemy(play, side, walk.end);
    bool contact =
        enemy != NONE && point_within(play->units[enemy].at, walk.end,
                                      int_max(game->units[enemy].reach, game->units[lead].reach));
    Option *apart = options_add(options, CF_BREAK_COLUMN, NONE, from);
    intent_rate(play, &intent, walk.end, apart);
    apart->feature[FEATURE_SUPPORT] = contact || walk.why != WALK_SPENT ? WORTH / 5 : -WORTH / 5;
}

static void mark_acted(Play *play, int unit) {
    cf_troop(play, unit)->acted = true;
    for (EACH_RIDER(play, unit, r)) cf_troop(play, r)->acted = true;
}

/* Returns whether the member used its whole move. */
static bool follow(Play *play, int unit, const Course *course, Dist pace, int halted) {
    CfTroop *troop = cf_troop(play, unit);
    if (play->units[unit].status == UNIT_WAITING) {
        if (!unit_due(play, unit)) return true;
        Dist queueing = int_min(troop->behind, pace);
        troop->behind -= queueing;
        pace -= queueing;
        if (pace == 0) return true;
        cf_enter(play, unit, place_of(play, unit));
    }
    Point from = play->units[unit].at;
    Course own = *course;
    if (halted != NONE && course->zone != NONE) {
        Dist ahead =
            game_route_cost(play->game, course->mobility, course->zone, play->units[halted].at);
        Dist gap = game_route_cost(play->game, course->mobility, course->zone, from) - ahead;
        own.limit = int_max(gap - interval_cost(play, unit, play->units[halted].at), 0);
    }
    play_deed(play, unit);
    return cf_move(play, unit, &own, pace, false) == pace;
}

void cf_column_apply(Play *play, int unit, const Option *option) {
    int side = unit_side(play, unit);
    int head = cf_unit(play->game, unit)->column;
    if (option->kind == CF_BREAK_COLUMN) {
        cf_column_dissolve(play, head, "it deploys");
        cf_troop(play, unit)->acted = false;
        cf_queue(play, side);
        return;
    }
    Dist pace = column_pace(play, head);
    int lead = next_member(play, head, NONE);
    int halted = NONE;
    bool stuck = false;
    if (option->kind == CF_DRIVE_ON) {
        bool unaware = cf_state(play)->unaware[side];
        play_use(play, CF_TURN_2);
        if (unaware) play_use(play, CF_GLUB_2);
        LOG(play, unaware ? CF_GLUB_2 : CF_TURN_2, lead, "leads its column on%s",
            unaware ? ", unaware of the enemy" : "");
    }
    for (int u = lead; u != NONE; u = next_member(play, head, u)) {
        mark_acted(play, u);
        if (option->kind != CF_DRIVE_ON) continue;
        halted =
            follow(play, u, &option->course, pace, halted) || !unit_on_board(play, u) ? NONE : u;
        stuck |= halted == lead;
    }
    if (!stuck) return;
    cf_state(play)->unaware[side] = false;
    cf_column_dissolve(play, head, "it can drive no farther");
}
