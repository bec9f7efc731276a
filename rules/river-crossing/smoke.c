/* The wind, and the smoke that it carries. */
#include "rules/river-crossing/rules.h"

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
    RULE(play, RC_SMOKE_3, NONE, "Smoke drifts %g\" downwind: %d of %d bursts remain",
         dist_inches(rc_params(play)->smoke_drift), state->burst_count, count);
}

void rc_add_smoke(Play *play, Point at, int by) {
    RcState *state = rc_state(play);
    if (state->burst_count == rc_charts(play)->max_bursts) {
        play_abort(play, "more smoke than every gun could have fired");
        return;
    }
    rc_bursts(play)[state->burst_count++] = (Burst){at, rc_params(play)->smoke_turns};
    rc_count(play, SMOKE_FIRED, 1);
    if (rc_profile(play, by)->smoke_only) play_use(play, RC_SMOKE_2);
    RULE(play, RC_SMOKE_1, by, "puts smoke at %s", game_point(play->game, at).text);
}

/* RC-SMOKE-4, RC-SMOKE-5: one burst is soft cover, and two or more hard. */
int rc_smoke_cover(const Play *play, Point from, Point to) {
    const Burst *bursts = rc_bursts(play);
    Dist radius = rc_params(play)->smoke_width / 2;
    Point low = {int_min(from.x, to.x) - radius, int_min(from.y, to.y) - radius};
    Point high = {int_max(from.x, to.x) + radius, int_max(from.y, to.y) + radius};
    int cover = COVER_NONE;
    for (int i = rc_state(play)->burst_count - 1; i >= 0 && cover < COVER_HEAVY; i--) {
        Point at = bursts[i].at;
        if (at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y)
            cover += disc_meets((Disc){at, radius}, from, to);
    }
    return cover;
}
