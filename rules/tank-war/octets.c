#include "rules/tank-war/aim.h"

void tw_octet_worth(Play *play, int unit) {
    Octet *octet = tw_octet(play, unit);
    octet->worth[0] = (float)tw_worth(play, unit);
    octet->frailty[0] =
        (float)tw_kit(play->game, unit)->men / (float)int_max(play->units[unit].strength, 1);
}

bool tw_octet_is_true(const Play *play, int unit) {
    const Unit *u = &play->units[unit];
    const Crew *crew = tw_crew(play, unit);
    const Octet *octet = tw_octet(play, unit);
    Point ahead = {(Dist)(octet->ahead_x[0] * DIRECTION_LENGTH),
                   (Dist)(octet->ahead_y[0] * DIRECTION_LENGTH)};
    /* An event that removes its passengers leaves it overrated, until it next fires or is hurt. */
    return octet->order[0] == crew->order && octet->square[0] == crew->square &&
           octet->shelter[0] == u->cover + SHELTER_HIDDEN * crew->hidden &&
           point_equal(ahead, tw_charts(play->game)->directions[u->facing]) &&
           octet->penalty[0] == crew->form.penalty && octet->dry[0] == crew->dry &&
           (int)(octet->menace[0] * PERCENT + 0.5F) == crew->form.menace &&
           (octet->worth[0] == (float)tw_worth(play, unit) ||
            tw_kit(play->game, unit)->profile->seats > 0);
}
