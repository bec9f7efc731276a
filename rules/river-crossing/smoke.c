/* The wind, and the smoke that it carries. */
#include <stdlib.h>

#include "rules/river-crossing/rules.h"

enum { SCALE_BITS = 24 };

void rc_chart_smoke(const Game *game, RcCharts *charts) {
    charts->strip_scale = (Point){(PALL_STRIPS << SCALE_BITS) / (game->board->width + 1),
                                  (PALL_STRIPS << SCALE_BITS) / (game->board->height + 1)};
}

/* The outermost strips take in whatever is off the table. */
static int strip_of(Dist place, int32_t scale) {
    return int_min((int)((int64_t)int_max(place, 0) * scale >> SCALE_BITS), PALL_STRIPS - 1);
}

/* Works out the pall that holds the bursts from `first` on. */
static void chart_pall(const Play *play, int first, Pall *pall) {
    Point scale = rc_charts(play)->strip_scale;
    const Burst *bursts = rc_bursts(play) + first;
    int count = int_min(rc_state(play)->burst_count - first, PALL_BURSTS);
    *pall = (Pall){0};
    for (int i = 0; i < count; i++) {
        pall->before[0][strip_of(bursts[i].at.x, scale.x) + 1] |= (uint64_t)1 << i;
        pall->before[1][strip_of(bursts[i].at.y, scale.y) + 1] |= (uint64_t)1 << i;
    }
    for (int n = 1; n <= PALL_STRIPS; n++) {
        pall->before[0][n] |= pall->before[0][n - 1];
        pall->before[1][n] |= pall->before[1][n - 1];
    }
}

static void add_to_pall(const Play *play, int burst) {
    Point scale = rc_charts(play)->strip_scale;
    Point at = rc_bursts(play)[burst].at;
    Pall *pall = &rc_palls(play)[burst / PALL_BURSTS];
    uint64_t bit = (uint64_t)1 << burst % PALL_BURSTS;
    for (int n = strip_of(at.x, scale.x) + 1; n <= PALL_STRIPS; n++) pall->before[0][n] |= bit;
    for (int n = strip_of(at.y, scale.y) + 1; n <= PALL_STRIPS; n++) pall->before[1][n] |= bit;
}

bool rc_smoke_sound(const Play *play) {
    for (int first = 0; first < rc_charts(play)->max_bursts; first += PALL_BURSTS) {
        Pall pall;
        chart_pall(play, first, &pall);
        if (memcmp(&pall, &rc_palls(play)[first / PALL_BURSTS], sizeof pall) != 0) return false;
    }
    return true;
}

void rc_set_wind(Play *play, int bearing, int clause) {
    rc_state(play)->wind = bearing % COMPASS;
    RULE(play, clause, NONE, "The wind blows toward bearing %d", rc_state(play)->wind);
}

/* RC-SMOKE-5: any direction is as likely as another. */
void rc_roll_wind(Play *play, int clause) { rc_set_wind(play, play_roll(play, COMPASS), clause); }

/* RC-SMOKE-3 */
void rc_drift_smoke(Play *play) {
    RcState *state = rc_state(play);
    Burst *bursts = rc_bursts(play);
    if (state->burst_count == 0) return;
    Point drift = point_step((Point){0, 0}, state->wind, rc_params(play)->smoke_drift);
    int count = state->burst_count;
    state->burst_count = 0;
    for (int i = 0; i < count; i++) {
        Burst burst = {point_add(bursts[i].at, drift), bursts[i].turns - 1};
        bursts[i] = (Burst){0};
        if (burst.turns > 0) bursts[state->burst_count++] = burst;
    }
    for (int first = 0; first < count; first += PALL_BURSTS)
        chart_pall(play, first, &rc_palls(play)[first / PALL_BURSTS]);
    RULE(play, RC_SMOKE_3, NONE, "Smoke drifts %g\" downwind: %d of %d bursts remain",
         dist_inches(rc_params(play)->smoke_drift), state->burst_count, count);
}

void rc_add_smoke(Play *play, Point at, int by) {
    RcState *state = rc_state(play);
    if (state->burst_count == rc_charts(play)->max_bursts) {
        play_abort(play, "more smoke than every gun could have fired");
        return;
    }
    rc_bursts(play)[state->burst_count] = (Burst){at, rc_params(play)->smoke_turns};
    add_to_pall(play, state->burst_count++);
    rc_count(play, SMOKE_FIRED, 1);
    if (rc_profile(play, by)->smoke_only) play_use(play, RC_SMOKE_2);
    RULE(play, RC_SMOKE_1, by, "puts smoke at %s", game_point(play->game, at).text);
}

/* The bursts of a pall that may lie within `radius` of the stretch from `a` to `b` of one axis. */
static inline uint64_t between(const uint64_t *before, int32_t scale, Dist a, Dist b, Dist radius) {
    return before[strip_of(int_max(a, b) + radius, scale) + 1] ^
           before[strip_of(int_min(a, b) - radius, scale)];
}

/* RC-SMOKE-4, RC-SMOKE-5: one burst is soft cover, and two or more hard. */
int rc_smoke_cover(const Play *play, Point from, Point to) {
    Point scale = rc_charts(play)->strip_scale;
    Dist radius = rc_params(play)->smoke_width / 2;
    const Pall *pall = rc_palls(play);
    int cover = COVER_NONE;
    for (int first = 0; first < rc_state(play)->burst_count; first += PALL_BURSTS, pall++) {
        uint64_t near = between(pall->before[0], scale.x, from.x, to.x, radius) &
                        between(pall->before[1], scale.y, from.y, to.y, radius);
        if (!near) continue;
        const Burst *bursts = rc_bursts(play) + first;
        Point line = point_sub(to, from);
        int64_t squared = point_dot(line, line);
        int64_t width = (int64_t)radius * int_sqrt(squared);
        for (; near; near &= near - 1) {
            Point at = bursts[__builtin_ctzll(near)].at;
            Point out = point_sub(at, from);
            if (llabs(point_cross(line, out)) > width) continue;
            int64_t along = point_dot(out, line);
            if (along <= 0 ? !point_within(from, at, radius)
                           : along >= squared && !point_within(to, at, radius))
                continue;
            if (++cover == COVER_HEAVY) return cover;
        }
    }
    return cover;
}
