/* Play changes only on purpose. When it does, raise the revision of the rule system or the kernel,
 * and run tools/signatures. */
#include <inttypes.h>
#include <stdio.h>

#include "subject.h"

TEST(sound_signature_is_the_recorded_one) {
    static char recorded[1 << 16];
    char line[256];
    snprintf(line, sizeof line, "%s %016" PRIx64 "\n", subject_name(),
             play_signature(subject_game()));
    printf("\nsignature: %s", line);
    FILE *file = fopen(SOURCE_DIR "/tests/conformance/signatures.txt", "r");
    REQUIRE(file);
    CHECK(fread(recorded, 1, sizeof recorded - 1, file) > 0);
    fclose(file);
    CHECK(strstr(recorded, line) != NULL);
}
