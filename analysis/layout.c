#include "analysis/layout.h"

#include <stdio.h>
#include <string.h>

#include "analysis/memory.h"

hid_t layout_access(void) {
    enum { CACHE_BYTES = 1 << 18 };
    /* After a failed write the library crashes in its own exit handler. */
    H5dont_atexit();
    H5Eset_auto2(H5E_DEFAULT, NULL, NULL);
    hid_t access = H5Pcreate(H5P_FILE_ACCESS);
    /* The 1.10 format has a checksum on all of its own bookkeeping. */
    H5Pset_libver_bounds(access, H5F_LIBVER_V110, H5F_LIBVER_V110);
    H5Pset_fclose_degree(access, H5F_CLOSE_STRONG);
#if H5_VERSION_GE(1, 10, 7)
    H5Pset_file_locking(access, false, true); /* a results file never changes once it has a name */
#endif
    H5AC_cache_config_t cache = {.version = H5AC__CURR_CACHE_CONFIG_VERSION};
    H5Pget_mdc_config(access, &cache);
    cache.set_initial_size = true;
    cache.initial_size = cache.min_size = cache.max_size = CACHE_BYTES;
    H5Pset_mdc_config(access, &cache);
    H5Pset_cache(access, 0, 1, CHUNK_ROWS * sizeof(int64_t), 1);
    return access;
}

const char *layout_column_name(Column column) {
    static const char *const names[FIXED_COLUMNS] = {"variant",
                                                     "index",
                                                     "winner",
                                                     "end_reason",
                                                     "turns",
                                                     "activations",
                                                     "steps",
                                                     "halfway_standing",
                                                     "settled_turn",
                                                     "events",
                                                     "figures_lost_0",
                                                     "figures_lost_1",
                                                     "units_lost_0",
                                                     "units_lost_1",
                                                     "halfway_units_lost_0",
                                                     "halfway_units_lost_1",
                                                     "victory_points_0",
                                                     "victory_points_1",
                                                     "digest"};
    return names[column];
}

hid_t layout_column_type(int column) {
    switch (column) {
    case COLUMN_WINNER:
    case COLUMN_HALFWAY_STANDING:
    case COLUMN_END_REASON: return H5T_STD_I8LE;
    case COLUMN_TURNS:
    case COLUMN_SETTLED_TURN: return H5T_STD_I16LE;
    case COLUMN_EVENTS: return H5T_STD_U32LE;
    case COLUMN_STEPS:
    case COLUMN_INDEX: return H5T_STD_I64LE;
    case COLUMN_DIGEST: return H5T_STD_U64LE;
    default: return H5T_STD_I32LE;
    }
}

char *layout_measure_column(const char *measure) {
    for (int column = 0; column < FIXED_COLUMNS; column++) {
        if (strcmp(measure, layout_column_name((Column)column)) == 0) {
            return memory_printf("measure_%s", measure);
        }
    }
    return memory_printf("%s", measure);
}

ItemName variant_item(int variant, const char *item) {
    ItemName name;
    snprintf(name.text, sizeof name.text, "variants/%d/%s", variant, item);
    return name;
}

ItemName variant_showcase(int variant, int side) {
    return variant_item(variant, side == 0 ? "showcase_0" : "showcase_1");
}

ItemName system_item(const char *system, const char *item) {
    ItemName name;
    snprintf(name.text, sizeof name.text, "systems/%s/%s", system, item);
    return name;
}
