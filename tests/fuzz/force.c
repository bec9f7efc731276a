#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_load("{rules: card-flip, turns: 4, board: {size: [24, 24]},"
              " sides: {blue: {units: force.csv}, red: {}}}",
              "force.csv", data, size);
    return 0;
}
