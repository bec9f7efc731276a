/* A spotter that cannot see its gun's nearest enemy looks for a place that does. */
#include "choosing.h"

void cf_observe(Play *play, int spotter) {
    const Game *game = play->game;
    int master = game->units[spotter].master;
    Point at = play->units[spotter].at;
    if (intent_stays(play, spotter)) return;
    int enemy = units_nearest_enemy(play, unit_side(play, spotter), play->units[master].at);
    if (enemy == NONE) return;
    Point target = play->units[enemy].at;
    if (!point_within(play->units[master].at, target, game->units[master].reach) ||
        table_sees(game->board, &game->sight, at, target))
        return;

    Decision decision = {CF_OBSERVE, unit_side(play, spotter), spotter, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    CfChoosing c;
    options.count = 0;
    cf_choosing_open(&c, play, spotter, &options);
    if (c.survey.intent.aim == AIM_STAY) return;
    c.survey.intent = (Intent){.aim = AIM_FIGHT,
                               .zone = NONE,
                               .toward = target,
                               .doctrine = c.survey.intent.doctrine,
                               .pace = 4 * c.info->move};
    intent_measure(play, &c.survey.intent, at);
    cf_lay_out(&c, &whim);
    cf_weigh(&c);
    Point places[LANES];
    for (int lane = 0; lane < LANES; lane++) places[lane] = spots_at(&c.spots, lane);
    for (unsigned set = table_sees_each(game->board, &game->sight, target, places, LANES); set;
         set &= set - 1)
        c.spots.feature[FEATURE_SUPPORT][__builtin_ctz(set)] = unit_worth(play, master) / 4;
    for (unsigned set = c.spots.open & ~c.charging; set; set &= set - 1) {
        int lane = __builtin_ctz(set);
        options_add_spot(&options, lane == FAN_HERE ? CF_STAND : CF_MOVE, &c.spots, lane);
    }
    const Option *option = play_ask(play, &decision, &options, &whim);
    if (option->kind == CF_MOVE)
        cf_move(play, spotter, &(Course){option->to, DIST_NEVER, NONE, 0}, c.ground.allowance,
                false);
}
