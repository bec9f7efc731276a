#include "skirmish.h"

#include <stdio.h>

const char *skirmish_text(const char *terrain, const char *blue, const char *red) {
    static char text[4096];
    snprintf(text, sizeof text,
             "title: Skirmish\nrules: east-ablaze\nturns: 6\n"
             "board: {size: [48, 60], terrain: {%s}}\n"
             "zones: {well: {circle: [24, 30, 4]}}\n"
             "sides:\n  blue: {home: south, units: {%s}}\n  red: {home: north, units: {%s}}\n"
             "victory: [{winner: blue, holds: well}, {winner: red, holds: well}]\n",
             terrain, blue, red);
    return text;
}

Play *skirmish_on(const char *terrain, const char *blue, const char *red, const char *sets) {
    Play *play = fixture_open(skirmish_text(terrain, blue, red), sets);
    for (int unit = 0; unit < play->game->unit_count; unit++) unit_reveal(play, unit);
    ea_own(play)->stage = STAGE_CARDS;
    turn_begin(play);
    return play;
}

Play *skirmish(const char *blue, const char *red, const char *sets) {
    return skirmish_on("", blue, red, sets);
}

Volley shoot(Play *play, const char *firer, const char *target) {
    Volley volley = ea_fire(play, U(firer), &(FireOrder){.target = target ? U(target) : NONE});
    ea_attack_end(play, U(firer));
    return volley;
}

static Decision card_of(const Play *play, const char *unit) {
    return (Decision){ASK_ACTION, unit_side(play, U(unit)), U(unit), 0};
}

void act(Play *play, const char *unit, Act kind, const char *target, int manner) {
    Decision decision = card_of(play, unit);
    Option option = {
        .kind = (int16_t)kind, .target = (int16_t)(target ? U(target) : NONE), .arg = {manner}};
    if (target) option.to = AT(target);
    ea_apply(play, &decision, &option);
}

void march(Play *play, const char *unit, Point to, int manner) {
    Decision decision = card_of(play, unit);
    ea_apply(play, &decision,
             &(Option){.kind = ACT_MOVE,
                       .target = NONE,
                       .arg = {manner},
                       .course = {to, DIST_NEVER, NONE, 0}});
}

int offered(Play *play, const char *unit, Act kind, int manner) {
    Decision decision = card_of(play, unit);
    Rng whim = play_whim(play, &decision);
    Options options;
    play_options(play, &decision, &whim, &options);
    int count = 0;
    for (int i = 0; i < options.count; i++)
        count += options.at[i].kind == (int)kind && (options.at[i].arg[0] & manner) == manner;
    return count;
}

Option preferred(Play *play, const char *unit) {
    Decision decision = card_of(play, unit);
    Rng whim = play_whim(play, &decision);
    Options options;
    play_options(play, &decision, &whim, &options);
    return options.at[agent_rank(play, &decision, &options, &whim)];
}
