#include "fuzz.h"

#define SCENARIO(rules, keys)                                                                      \
    "{rules: " rules ", turns: 4, sides: {blue: {}, red: {}},"                                     \
    " board: {tiled: map.tmx, tiles: {1: clear, 2-9: woods, other: road}" keys "}}"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_load(SCENARIO("card-flip", ", tile_size: 2"), "map.tmx", data, size);
    fuzz_load(SCENARIO("landships", ""), "map.tmx", data, size);
    return 0;
}
