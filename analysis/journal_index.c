/* Finding the records in the parts of a folder. */
#include <stdio.h>
#include <string.h>

#include "analysis/journal_private.h"
#include "analysis/memory.h"

static void index_record(Journal *journal, const Record *record) {
    if (!record->name[0]) {
        journal->slices = memory_grow(journal->slices, journal->slice_count + 1,
                                      &journal->slice_room, sizeof(Slice));
        journal->slices[journal->slice_count++] = record->slice;
        return;
    }
    journal->texts =
        memory_grow(journal->texts, journal->text_count + 1, &journal->text_room, sizeof(Text));
    journal->texts[journal->text_count] = (Text){record->slice.stowage, record->plain_size};
    json_object_set_new(journal->names, record->name,
                        json_integer((json_int_t)journal->text_count++));
}

static bool index_part(Journal *journal, PartName name, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return journal_damaged(journal, name);
    int64_t length = fseeko(file, 0, SEEK_END) == 0 ? ftello(file) : 0;
    bool sound = length > 0 && fseeko(file, 0, SEEK_SET) == 0;
    for (int64_t offset = 0; sound && offset < length;) {
        Record record;
        offset += (int64_t)sizeof record;
        sound = fread(&record, sizeof record, 1, file) == 1 && record.magic == RECORD_MAGIC &&
                record.slice.stowage.size > 0 && record.slice.stowage.size <= length - offset;
        if (!sound) break;
        size_t size = (size_t)record.slice.stowage.size;
        unsigned char *body = memory_new(size, 1);
        sound =
            fread(body, size, 1, file) == 1 && record_checksum(&record, body) == record.checksum;
        free(body);
        record.slice.stowage = (Stowage){name, offset, (int64_t)size};
        if (sound) index_record(journal, &record);
        offset += (int64_t)size;
    }
    fclose(file);
    return sound || journal_damaged(journal, name);
}

static bool copied(const Slice *slice) { return slice->stowage.part.writer == WRITER_COPY; }

static int by_game(const void *left, const void *right) {
    const Slice *a = left;
    const Slice *b = right;
    if (a->variant != b->variant) return a->variant - b->variant;
    if (a->games.first != b->games.first) return a->games.first < b->games.first ? -1 : 1;
    return copied(b) - copied(a);
}

/* A run killed as it cleared its parts leaves some whose games the results file already holds. */
static void drop_leftovers(Journal *journal) {
    if (!journal->slices) return;
    size_t kept = 0;
    Slice copy = {.variant = NONE};
    for (size_t i = 0; i < journal->slice_count; i++) {
        Slice slice = journal->slices[i];
        if (copied(&slice)) {
            copy = slice;
        } else if (slice.variant == copy.variant &&
                   slice.games.first < copy.games.first + copy.games.count) {
            continue;
        }
        journal->slices[kept++] = slice;
    }
    journal->slice_count = kept;
}

bool journal_sync(Journal *journal) {
    bool sound = journal_flush(journal);
    size_t count = 0;
    PartName *names = parts_list(journal->parts, &count);
    for (size_t i = 0; sound && i < count; i++) {
        char *path = parts_path(journal->parts, names[i]);
        const char *key = strrchr(path, '/');
        if (!json_object_get(journal->seen, key)) {
            json_object_set_new(journal->seen, key, json_null());
            sound = index_part(journal, names[i], path);
        }
        if (names[i].sequence >= journal->next.sequence) {
            journal->next.sequence = names[i].sequence + 1;
        }
        free(path);
    }
    free(names);
    if (journal->slices) qsort(journal->slices, journal->slice_count, sizeof(Slice), by_game);
    drop_leftovers(journal);
    return sound;
}
