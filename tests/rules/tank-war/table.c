#include "table.h"

const char *table_text(const char *blue, const char *red) {
    static char text[8192];
    snprintf(text, sizeof text,
             "rules: tank-war\nturns: 6\nboard: {size: [72, 48]}\n"
             "zones: {south: {rect: [0, 0, 72, 12]}, centre: {circle: [36, 24, 1]}}\n"
             "sides:\n  blue:\n    units: {%s}\n  red:\n    units: {%s}\n",
             blue, red);
    return text;
}

Play *table(const char *blue, const char *red, const char *sets) {
    Play *play = fixture_open(table_text(blue, red), sets);
    play->state->turn = 1;
    play->state->phase = PHASE_ORDERS;
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        if (unit_on_board(play, unit)) unit_reveal(play, unit);
        tw_battle(play)->bag[unit_side(play, unit)]++;
    }
    play->agents[0].kind = play->agents[1].kind = AGENT_IDLE;
    return play;
}

static int last_option(const Play *play, const Decision *decision, const Options *options,
                       Rng *whim) {
    (void)play;
    (void)decision;
    (void)whim;
    return options->count - 1;
}

void table_accept(Play *play, int side) {
    play->agents[side].kind = AGENT_CUSTOM;
    play->agents[side].choose = last_option;
}

void order_move(Play *play, const char *unit, Deed deed, double x, double y, const char *target) {
    Decision decision = {DECIDE_ORDER, unit_side(play, ID(unit)), ID(unit), 0};
    Option option = {.kind = (int16_t)deed,
                     .target = (int16_t)(target ? ID(target) : NONE),
                     .arg = {UNIT(unit)->facing, UNIT(unit)->facing},
                     .to = inches(x, y),
                     .course = {inches(x, y), DIST_NEVER, NONE, 0}};
    if (deed == DEED_FIRE) option.arg[ARG_SIGHTED] = 0;
    tw_apply(play, &decision, &option);
}

void order(Play *play, const char *unit, Deed deed, const char *target) {
    Point at = UNIT(unit)->at;
    order_move(play, unit, deed, dist_inches(at.x), dist_inches(at.y), target);
}

Attack fire(Play *play, const char *unit, const char *target, Motion motion) {
    return tw_shoot(play, ID(unit), ID(target), (Stance){.motion = motion, .sudden = true}, NULL);
}

int need(Play *play, const char *unit, int mount, const char *target, Motion motion) {
    Aspect aspect;
    if (!tw_aspect_now(play, ID(unit), ID(target), &aspect)) return NONE;
    aspect.motion = motion;
    const Mount *weapon = &KIT(unit)->mounts[mount];
    return tw_bears(weapon, &aspect) ? tw_need(tw_params(play->game), weapon, &aspect, NULL) : NONE;
}

void options_for(Play *play, const char *unit, int whim, Options *options) {
    Decision decision = {DECIDE_ORDER, unit_side(play, ID(unit)), ID(unit), 0};
    Rng rng;
    rng_seed(&rng, (uint64_t)whim, 0, 0, 0, 0);
    play_options(play, &decision, &rng, options);
}

bool offered(Play *play, const char *unit, Deed deed) {
    for (int whim = 0; whim < 40; whim++) {
        Options options;
        options_for(play, unit, whim, &options);
        for (int i = 0; i < options.count; i++) {
            if (options.at[i].kind == (int)deed) return true;
        }
    }
    return false;
}

void finish_turn(Play *play) {
    Decision decision;
    tw_battle(play)->bag[0] = tw_battle(play)->bag[1] = 0;
    play_advance(play, &decision);
}

Odds odds(Play *play, const char *attacker, const char *target) {
    return odds_measure(play->game, ID(attacker), ID(target), ODDS_TRIALS, 1);
}
