#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "analysis/journal_private.h"
#include "analysis/memory.h"

/* The position of the first slice that ends after game `index` of a variant. */
static size_t slice_from(const Journal *journal, int variant, int64_t index) {
    size_t low = 0;
    size_t high = journal->slice_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const Slice *slice = &journal->slices[middle];
        bool before = slice->variant != variant ? slice->variant < variant
                                                : slice->games.first + slice->games.count <= index;
        if (before) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const Slice *journal_slices(const Journal *journal, int variant, size_t *count) {
    size_t first = slice_from(journal, variant, 0);
    *count = slice_from(journal, variant + 1, 0) - first;
    return *count ? &journal->slices[first] : NULL;
}

Range journal_gap(const Journal *journal, int variant, Range range) {
    int64_t first = range.first;
    int64_t end = range.first + range.count;
    for (size_t i = slice_from(journal, variant, first); i < journal->slice_count; i++) {
        const Slice *slice = &journal->slices[i];
        if (slice->variant != variant || first >= end) break;
        if (slice->games.first > first) {
            if (slice->games.first < end) end = slice->games.first;
            break;
        }
        first = slice->games.first + slice->games.count;
    }
    return (Range){first, first < end ? end - first : 0};
}

static unsigned char *fetch(Journal *journal, Stowage stowage) {
    char *path = parts_path(journal->parts, stowage.part);
    int descriptor = open(path, O_RDONLY);
    free(path);
    unsigned char *bytes = memory_new((size_t)stowage.size, 1);
    bool whole = descriptor >= 0 &&
                 pread(descriptor, bytes, (size_t)stowage.size, stowage.offset) == stowage.size;
    if (descriptor >= 0) close(descriptor);
    if (whole) return bytes;
    free(bytes);
    journal_damaged(journal, stowage.part);
    return NULL;
}

int64_t *journal_read_slice(Journal *journal, const Slice *slice) {
    unsigned char *bytes = fetch(journal, slice->stowage);
    if (!bytes) return NULL;
    size_t count = (size_t)(slice->games.count * slice->width + slice->total_count);
    int64_t *values = memory_check(malloc(count * sizeof *values));
    const unsigned char *in = bytes;
    const unsigned char *end = bytes + slice->stowage.size;
    size_t i = 0;
    for (; i < count && in < end; i++) {
        uint64_t bits = *in & 0x7F;
        for (int shift = 7; *in++ >= 0x80 && in < end; shift += 7) {
            bits |= (uint64_t)(*in & 0x7F) << (shift & 63);
        }
        values[i] = (int64_t)(bits >> 1 ^ (0 - (bits & 1)));
    }
    free(bytes);
    if (i == count) return values;
    free(values);
    journal_damaged(journal, slice->stowage.part);
    return NULL;
}

void sums_note(Sums *sums, const int64_t *row) {
    counts_note(&sums->counts, (int)row[COLUMN_WINNER]);
    sums->steps += row[COLUMN_STEPS];
    for (int side = 0; side < SIDES; side++)
        sums->units_lost[side] += row[COLUMN_UNITS_LOST + side];
}

static void sums_add(Sums *sums, const Sums *more) {
    counts_add(&sums->counts, &more->counts);
    sums->steps += more->steps;
    for (int side = 0; side < SIDES; side++) sums->units_lost[side] += more->units_lost[side];
}

bool journal_count(Journal *journal, int variant, Range range, Sums *sums, int8_t *winners) {
    *sums = (Sums){0};
    int64_t end = range.first + range.count;
    for (size_t i = slice_from(journal, variant, range.first); i < journal->slice_count; i++) {
        const Slice *slice = &journal->slices[i];
        Range games = slice->games;
        if (slice->variant != variant || games.first >= end) break;
        if (!winners && games.first >= range.first && games.first + games.count <= end) {
            sums_add(sums, &slice->sums);
            continue;
        }
        int64_t *rows = journal_read_slice(journal, slice);
        if (!rows) return false;
        for (int64_t index = games.first; index < games.first + games.count; index++) {
            if (index < range.first || index >= end) continue;
            const int64_t *row = &rows[(index - games.first) * slice->width];
            sums_note(sums, row);
            if (winners) winners[index - range.first] = (int8_t)row[COLUMN_WINNER];
        }
        free(rows);
    }
    return true;
}

static int by_name(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

const char **journal_names(Journal *journal) {
    const char **names = MEMORY_NEW(const char *, json_object_size(journal->names) + 1);
    size_t count = 0;
    const char *name;
    json_t *position;
    json_object_foreach(journal->names, name, position) {
        if (json_is_integer(position)) names[count++] = name;
    }
    qsort(names, count, sizeof *names, by_name);
    return names;
}

static const Text *find_text(Journal *journal, const char *name) {
    pthread_mutex_lock(&journal->mutex);
    const json_t *position = json_object_get(journal->names, name);
    const Text *text =
        json_is_integer(position) ? &journal->texts[json_integer_value(position)] : NULL;
    pthread_mutex_unlock(&journal->mutex);
    return text;
}

bool journal_holds(Journal *journal, const char *name) { return find_text(journal, name) != NULL; }

bool journal_read_packed(Journal *journal, const char *name, Packed *packed) {
    const Text *text = find_text(journal, name);
    if (!text) return false;
    *packed = (Packed){fetch(journal, text->stowage), (size_t)text->stowage.size,
                       (size_t)text->plain_size};
    return packed->bytes != NULL;
}

char *journal_text(Journal *journal, const char *name) {
    Packed packed;
    if (!journal_read_packed(journal, name, &packed)) return NULL;
    uLongf size = packed.plain_size;
    char *text = memory_new(size + 1, 1);
    if (uncompress((unsigned char *)text, &size, packed.bytes, packed.size) != Z_OK) {
        free(text);
        text = NULL;
    }
    free(packed.bytes);
    return text;
}

json_t *journal_json(Journal *journal, const char *name) {
    char *text = journal_text(journal, name);
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    free(text);
    return json;
}

json_t *journal_description(Journal *journal, int variant) {
    return journal_json(journal, variant_item(variant, "description").text);
}
