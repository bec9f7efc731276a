#include "sim/core/rng.h"

#include <Random123/philox.h>

void rng_seed(Rng *rng, uint64_t key, uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
    philox4x64_ctr_t counter = {{a, b, c, d}};
    philox4x64_key_t keys = {{key, 0}};
    /* Seven rounds pass BigCrush by themselves (Salmon et al., 2011), and here they only seed. */
    philox4x64_ctr_t block = philox4x64_R(7, counter, keys);
    for (int i = 0; i < 4; i++) rng->s[i] = block.v[i];
}

void rng_seed_narrow(Rng *rng, uint64_t key, uint64_t a, uint64_t b) {
    /* At this width six rounds have no known flaw. */
    philox2x64_ctr_t block = philox2x64_R(6, (philox2x64_ctr_t){{a, b}}, (philox2x64_key_t){{key}});
    *rng = rng_from_pair(block.v[0], block.v[1]);
}
