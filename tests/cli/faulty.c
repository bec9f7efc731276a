/* sandtable with a broken engine, since no scenario can make a game abort or hang. ABORT_EVERY=N
 * aborts each game whose index is a multiple of N, and HANG_AT=K never ends game K. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/command.h"

/* The linker's --wrap puts the second in the place of the first. */
void sound_game(Play *play, uint64_t seed, uint64_t index) __asm__("__real_play_game");
void faulty_game(Play *play, uint64_t seed, uint64_t index) __asm__("__wrap_play_game");

static uint64_t setting(const char *name) {
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : 0;
}

void faulty_game(Play *play, uint64_t seed, uint64_t index) {
    if (index > 0 && index == setting("HANG_AT")) {
        fputs("hung\n", stderr);
        for (;;) pause();
    }
    sound_game(play, seed, index);
    uint64_t every = setting("ABORT_EVERY");
    if (every && index % every == 0) play_abort(play, "a planted fault");
}

int main(int argc, char **argv) { return cli_main(argc, argv, NULL); }
