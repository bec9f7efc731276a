#include "drill.h"

const char *drill_text(const char *terrain, const char *blue, const char *red) {
    static char text[4096];
    snprintf(text, sizeof text,
             "rules: landships\nturns: 6\nboard: {size: [20, 30], terrain: {%s}}\nsides:\n"
             "  blue: {moves_first: true, units: {%s}}\n  red: {units: {%s}}\n"
             "victory: [{winner: draw}]\n",
             terrain, blue, red);
    return text;
}

Play *drill(const char *terrain, const char *blue, const char *red, const char *sets) {
    Play *play = fixture_open(drill_text(terrain, blue, red), sets);
    units_reveal_deployed(play);
    return play;
}

int where(const Play *play, const char *unit) {
    int at = ls_hex(play, fixture_unit(play, unit));
    return at == NONE ? 0 : (int)strtol(HEX_NAME(play, at), NULL, 10);
}

static bool next_decision(Asked *asked) {
    Play *play = asked->play;
    if (!play_advance(play, &asked->decision)) return false;
    Rng whim = play_whim(play, &asked->decision);
    play_options(play, &asked->decision, &whim, &asked->options);
    return true;
}

int next_for(Asked *asked, Play *play, const char *unit) {
    asked->play = play;
    while (next_decision(asked)) {
        if (asked->decision.unit == fixture_unit(play, unit) && play->state->turn > 0) {
            return WHEN(play->state->turn, ls_battle(play)->phase);
        }
        play_apply(play, &asked->decision, &asked->options, 0);
    }
    asked->options.count = 0;
    return 0;
}

int next_in(Asked *asked, Play *play, const char *unit, Phase phase) {
    int when;
    while ((when = next_for(asked, play, unit)) != 0 && when % 100 != (int)phase) {
        play_apply(play, &asked->decision, &asked->options, 0);
    }
    return when;
}

int offered(const Asked *asked, Act act, int number) {
    for (int i = 0; i < asked->options.count; i++) {
        const Option *option = &asked->options.at[i];
        if (option->kind == (int)act &&
            (number == 0 ||
             point_equal(option->to, ls_centre(asked->play, hex(asked->play, number))))) {
            return i;
        }
    }
    return NONE;
}

void take(Asked *asked, Act act, int number) {
    int pick = offered(asked, act, number);
    REQUIRE(pick != NONE);
    play_apply(asked->play, &asked->decision, &asked->options, pick);
}

void resolve(Asked *asked) {
    do {
        REQUIRE(next_decision(asked));
        play_apply(asked->play, &asked->decision, &asked->options, 0);
    } while (asked->decision.kind != ASK_RESOLVE);
}
