#include "subject.h"

#include <stdio.h>
#include <stdlib.h>

TEST_SETUP(test_expect_subject)

const char *subject_name(void) { return test_subject(); }

bool subject_is_mirror(void) {
    char file[256];
    snprintf(file, sizeof file, "%s.yaml", subject_name());
    return !asset_find(test_scenarios, file);
}

const Game *subject_game(void) {
    static const Game *game;
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/conformance/mirrors/%s.yaml", SOURCE_DIR, subject_name());
    if (!game) game = fixture_open(subject_is_mirror() ? path : subject_name(), NULL)->game;
    return game;
}

int erratic_choose(const Play *play, const Decision *decision, const Options *options, Rng *whim) {
    return rng_below(whim, 3) == 0 ? rng_below(whim, options->count)
                                   : agent_rank(play, decision, options, whim);
}

Play *subject_play(const char *first, const char *second) {
    const Game *game = subject_game();
    Agent agents[SIDES];
    Diag diag = {0};
    for (int side = 0; side < SIDES; side++) {
        const char *name = side ? second : first;
        bool erratic = strcmp(name, "erratic") == 0;
        if (!agent_parse(game, side, erratic ? "scripted" : name, &agents[side], &diag)) abort();
        if (!erratic) continue;
        agents[side].kind = AGENT_CUSTOM;
        agents[side].choose = erratic_choose;
    }
    return play_new(game, agents);
}
