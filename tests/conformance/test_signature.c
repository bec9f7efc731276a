/* Play changes only on purpose. When it does, raise the revision of the rule system or the kernel,
 * and run tools/signatures. */
#include <inttypes.h>
#include <stdio.h>

#include "subject.h"

/* The signature plays only `scripted`. A change to another agent shows here, and reaches results
 * files only through the revision. */
static uint64_t other_agents_digest(void) {
    Play *play = subject_play("search", "random");
    play_game(play, 0, 0);
    uint64_t digest = play_digest(play);
    play_free(play);
    return digest;
}

TEST(sound_signature_is_the_recorded_one) {
    static char recorded[1 << 16];
    char line[256];
    snprintf(line, sizeof line, "%s %016" PRIx64 " %016" PRIx64 "\n", subject_name(),
             play_signature(subject_game()), other_agents_digest());
    printf("\nsignature: %s", line);
    FILE *file = fopen(SOURCE_DIR "/tests/conformance/signatures.txt", "r");
    REQUIRE(file);
    CHECK(fread(recorded, 1, sizeof recorded - 1, file) > 0);
    fclose(file);
    CHECK(strstr(recorded, line) != NULL);
}
