#include <string.h>

#include "analysis/json.h"
#include "analysis/layout.h"
#include "analysis/memory.h"

static bool verify_rows(Store *store, int variant, int64_t *buffer, Counts *counts) {
    int64_t left = 0;
    int64_t first = store_variant_rows(store, variant, &left);
    for (int64_t count; left > 0; first += count, left -= count) {
        count = left < CHUNK_ROWS ? left : CHUNK_ROWS;
        if (!store_read(store, COLUMN_WINNER, first, count, buffer)) return false;
        for (int64_t i = 0; i < count; i++) counts_note(counts, (int)buffer[i]);
    }
    return true;
}

static bool verify_variant(Store *store, int variant, int64_t *buffer) {
    json_t *description = store_description(store, variant);
    if (!description) return false;
    Totals totals = {0};
    Counts counted = {0};
    Counts summed = {0};
    bool sound = verify_rows(store, variant, buffer, &counted);
    if (sound && !json_object_get(description, "error")) {
        sound = store_totals(store, variant, description, &totals);
        if (sound) summed = totals_counts(totals.table[TOTAL_COUNTS]);
    }
    totals_free(&totals);
    json_decref(description);
    return sound && (memcmp(&counted, &summed, sizeof counted) == 0 ||
                     store_damaged(store, "games/winner, which disagrees with the stored totals"));
}

static bool verify_texts(Store *store) {
    json_t *names = store_text_names(store);
    bool sound = names != NULL;
    for (size_t i = 0; sound && i < json_array_size(names); i++) {
        char *text = store_text(store, json_text_of(json_array_get(names, i)), NULL);
        sound = text != NULL;
        free(text);
    }
    json_decref(names);
    return sound;
}

bool store_verify(Store *store) {
    int64_t *buffer = MEMORY_NEW(int64_t, CHUNK_ROWS);
    int64_t rows = store_row_count(store);
    bool sound = verify_texts(store);
    for (int column = 0; column < store_column_count(store); column++) {
        for (int64_t first = 0; sound && first < rows; first += CHUNK_ROWS) {
            int64_t count = rows - first < CHUNK_ROWS ? rows - first : CHUNK_ROWS;
            sound = store_read(store, column, first, count, buffer);
        }
    }
    for (int variant = 0; sound && variant < store_variant_count(store); variant++) {
        sound = verify_variant(store, variant, buffer);
    }
    free(buffer);
    return sound;
}
