/* Makes a move, with all that follows from it. */
#include "rules/river-crossing/move.h"

/* Whether any of a journey lies off the road; a pontoon bridge is road. */
static bool leaves_road(const Play *play, const Journey *journey) {
    for (int i = 0; i + 1 < journey->count; i++) {
        if (i >= journey->on_deck[0] && i < journey->on_deck[1]) continue;
        Point from = journey->points[i];
        Point to = journey->points[i + 1];
        for (Dist at = 0, length = point_dist(from, to); at < length + INCH; at += INCH) {
            Point on = at < length ? point_toward(from, to, at) : to;
            if (!(table_terrain_at(play->game->board, on) & rc_charts(play)->roads)) return true;
        }
    }
    return false;
}

static void note_crossing(Play *play, int unit, const Journey *journey) {
    const RcCharts *charts = rc_charts(play);
    Medium was = rc_troop(play, unit)->medium;
    if (journey->launched) {
        rc_count(play, BOATS_LAUNCHED, 1);
        RULE(play, RC_BOAT_5, unit, "launches its boat");
    }
    if (journey->landed && was == SWIMMING) {
        LOG(play, RC_SWIM_2, unit, "wades ashore");
    } else if (journey->landed) {
        rc_count(play, BOATS_LANDED, rc_bank(charts, journey->at) != charts->home_bank);
        RULE(play, RC_BOAT_4, unit, "lands and leaves its boat at %s",
             game_point(play->game, journey->shore).text);
    }
    if (journey->crossed != NONE) {
        rc_count(play, VEHICLES_OVER, journey->crossed && rc_is_vehicle(rc_profile(play, unit)));
        LOG(play, RC_PONT_3, unit, "comes off the bridge");
    }
}

/* Stands a unit at the end of its move, with the mate that shares its boat unless that is NONE. */
static void shift(Play *play, int unit, int mate, Point to, int clause, bool rough) {
    int16_t facing = (int16_t)point_bearing(play->units[unit].at, to);
    unit_move(play, unit, to);
    play->units[unit].facing = facing;
    play_use(play, clause);
    if (rough) play_use(play, RC_MOVE_3);
    if (mate == NONE) return;
    unit_move(play, mate, to);
    play->units[mate].facing = facing;
    play_use(play, RC_BOAT_2);
    play_deed(play, mate);
}

static int mate_of(const Play *play, int unit) {
    return rc_troop(play, unit)->boat ? rc_boat_mate(play, unit) : NONE;
}

void rc_arrive(Play *play, int unit, const Journey *journey, int clause, const char *verb) {
    int party[] = {unit, mate_of(play, unit)};
    if (journey->count < 2) return;
    shift(play, unit, party[1], journey->at, clause, rc_is_rough(play, journey->touched));
    LOG_PATH(play, clause, unit, journey->points, journey->count, "%s to %s", verb,
             game_point(play->game, journey->at).text);
    note_crossing(play, unit, journey);
    if (journey->landed || journey->mounted) rc_leave_boat(play, unit, journey->shore);
    for (int i = 0; i < 2 && party[i] != NONE; i++) {
        Troop *each = rc_troop(play, party[i]);
        bool same = each->medium == journey->medium;
        each->medium = (uint8_t)journey->medium;
        each->bridge = (int8_t)journey->bridge;
        each->along = journey->along;
        if (!same)
            rc_refresh(play, party[i]);
        else if (each->medium == ON_LAND)
            rc_refresh_cover(play, party[i]);
    }
}

/* The clause of a unit's ordinary move. */
static int clause_of(const Troop *troop) {
    return troop->medium == SWIMMING ? RC_SWIM_1 : troop->boat ? RC_BOAT_3 : RC_MOVE_2;
}

static const char *verb_of(const Play *play, int unit, bool hurry) {
    const Troop *troop = rc_troop(play, unit);
    if (troop->morale >= SUPPRESSED) return troop->morale == RUNNING ? "flees" : "withdraws";
    if (troop->medium == SWIMMING) return "swims";
    if (troop->boat) return troop->medium == AFLOAT ? "rows" : "takes its boat";
    if (rc_is_vehicle(rc_profile(play, unit))) return "drives";
    return hurry && rc_profile(play, unit)->move > 0 ? "hurries" : "moves";
}

/* Notes what slowed a move. More than a half move on land forfeits its fire, afloat or not. */
static void set_out(Play *play, int unit, int mate, bool far) {
    Troop *troop = rc_troop(play, unit);
    if (rc_state(play)->mud && troop->medium == ON_LAND) play_use(play, RC_CHANCE_2);
    if (troop->morale != STEADY && troop->medium != SWIMMING) play_use(play, RC_MOR_3);
    troop->haste = far ? HURRIED : MOVED;
    if (mate != NONE) rc_troop(play, mate)->haste = troop->haste;
}

bool rc_move(Play *play, int unit, const Trip *trip, bool hurry) {
    const RcParams *params = rc_params(play);
    const RcProfile *profile = rc_profile(play, unit);
    Troop *troop = rc_troop(play, unit);
    int face = INT32_MAX;
    Dist allowance = rc_allowance(play, unit, hurry, &play->dice, &face);
    Journey journey;
    rc_travel(play, unit, trip, allowance, &play->dice, &journey);
    if (face <= params->bog_face && leaves_road(play, &journey)) {
        RULE(play, RC_MOVE_1, unit, "bogs down off the road and goes nowhere");
        return false;
    }
    if (journey.took_boat) {
        rc_remove_boat(play, trip->boat);
        troop->boat = true;
        LOG(play, RC_BOAT_5, unit, "takes a boat that was left on the bank");
    }
    if (journey.count < 2) return journey.barred;
    bool one_speed = profile->move_die > 0 && profile->move >= profile->run;
    set_out(play, unit, mate_of(play, unit),
            hurry && !one_speed && journey.spent > rc_allowance(play, unit, false, NULL, NULL));
    rc_arrive(play, unit, &journey, clause_of(troop), play->log ? verb_of(play, unit, hurry) : "");
    return journey.barred;
}

void rc_march(Play *play, int unit, const Trip *trip, bool hurry, March march) {
    int clause = clause_of(rc_troop(play, unit));
    int mate = mate_of(play, unit);
    Journey journey; /* only a log shows the way there */
    journey.count = 0;
    if (play->log)
        rc_travel(play, unit, trip, rc_allowance(play, unit, hurry, NULL, NULL), NULL, &journey);
    set_out(play, unit, mate, march.far);
    shift(play, unit, mate, march.to, clause, march.rough);
    LOG_PATH(play, clause, unit, journey.points, journey.count, "%s to %s",
             verb_of(play, unit, hurry), game_point(play->game, march.to).text);
    rc_refresh_cover(play, unit);
    if (mate != NONE) rc_refresh_cover(play, mate);
}
