#include "analysis/export.h"

#include <string.h>

#include "analysis/json.h"
#include "analysis/memory.h"

enum { BLOCK_ROWS = 2048, NUMBER_ROOM = 22 };

static void put_text(FILE *out, const char *text) {
    char first = text[strspn(text, " ")];
    fputs(first && strchr("=+-@\t\r\n", first) ? "\"'" : "\"", out);
    for (; *text; text++) {
        bool control = (unsigned char)*text < ' ' || *text == '\x7F';
        if (*text == '"') fputc('"', out);
        fputc(control ? ' ' : *text, out);
    }
    fputc('"', out);
}

/* A digest is hexadecimal after an x, which no spreadsheet will round. */
static char *put_number(char *out, int column, int64_t value) {
    char digits[NUMBER_ROOM];
    int count = 0;
    if (column == COLUMN_DIGEST) {
        *out++ = 'x';
        for (uint64_t bits = (uint64_t)value; count < 16; bits >>= 4) {
            digits[count++] = "0123456789abcdef"[bits & 15];
        }
    } else if (column < FIXED_COLUMNS || value != STORE_NO_VALUE) {
        uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
        if (value < 0) *out++ = '-';
        do digits[count++] = (char)('0' + size % 10);
        while (size /= 10);
    }
    while (count > 0) *out++ = digits[--count];
    *out++ = ',';
    return out;
}

static void put_names(FILE *out, const json_t *description, const json_t *legend, int64_t winner,
                      int64_t reason) {
    const json_t *side = json_array_get(json_object_get(description, "sides"), (size_t)winner);
    put_text(out, json_text_at(description, "name"));
    fputc(',', out);
    put_text(out, side ? json_text_at(side, "name") : winner == OUTCOME_DRAW ? "draw" : "aborted");
    fputc(',', out);
    put_text(out,
             json_text_of(json_array_get(json_object_get(legend, "end_reasons"), (size_t)reason)));
    fputc('\n', out);
}

static bool put_variant(Store *store, int variant, FILE *out, int64_t *block, char *line) {
    int columns = store_column_count(store);
    int64_t left = 0;
    int64_t first = store_variant_rows(store, variant, &left);
    if (left == 0) return true;
    json_t *description = store_description(store, variant);
    json_t *legend = store_json(store, variant_item(variant, "legend").text);
    bool sound = (description && legend) || store_damaged(store, "a variant's description");
    for (int64_t count = 0; sound && left > 0 && !ferror(out); first += count, left -= count) {
        count = left < BLOCK_ROWS ? left : BLOCK_ROWS;
        for (int column = 0; sound && column < columns; column++) {
            sound = store_read(store, column, first, count, &block[column * BLOCK_ROWS]);
        }
        for (const int64_t *row = block; sound && row < block + count; row++) {
            char *end = line;
            for (int column = 0; column < columns; column++) {
                end = put_number(end, column, row[column * BLOCK_ROWS]);
            }
            fwrite(line, 1, (size_t)(end - line), out);
            put_names(out, description, legend, row[COLUMN_WINNER * BLOCK_ROWS],
                      row[COLUMN_END_REASON * BLOCK_ROWS]);
        }
    }
    json_decref(description);
    json_decref(legend);
    return sound;
}

bool export_csv(Store *store, FILE *out) {
    int columns = store_column_count(store);
    for (int column = 0; column < columns; column++) {
        const char *name = store_column_name(store, column);
        if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")]) {
            put_text(out, name);
        } else {
            fputs(name, out);
        }
        fputc(',', out);
    }
    fputs("scenario,winner_name,end_reason_name\n", out);
    int64_t *block = MEMORY_NEW(int64_t, columns * BLOCK_ROWS);
    char *line = memory_new((size_t)columns, NUMBER_ROOM);
    bool sound = true;
    for (int variant = 0; sound && variant < store_variant_count(store); variant++) {
        sound = put_variant(store, variant, out, block, line);
    }
    free(block);
    free(line);
    return sound;
}
