#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_load("include: input.yaml", "input.yaml", data, size);
    return 0;
}
