#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <zlib.h>

#include "analysis/journal_private.h"
#include "analysis/memory.h"

enum { MAGIC = 0x53540001, PART_BYTES = 1 << 20, LONGEST_NUMBER = 10, JSON_DIGITS = 15 };
static const double SAVE_SECONDS = 1;

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Journal *journal_new(const Parts *parts, int writer, Failure *failure) {
    Journal *journal = MEMORY_NEW(Journal, 1);
    *journal = (Journal){.parts = parts,
                         .failure = failure,
                         .next = {0, writer},
                         .saved_at = clock_seconds(),
                         .seen = json_object(),
                         .names = json_object()};
    pthread_mutex_init(&journal->mutex, NULL);
    return journal;
}

void journal_free(Journal *journal) {
    if (!journal) return;
    pthread_mutex_destroy(&journal->mutex);
    json_decref(journal->seen);
    json_decref(journal->names);
    free(journal->waiting.at);
    free(journal->texts);
    free(journal->slices);
    free(journal);
}

bool journal_fail(Journal *journal, const Failure *failure) {
    pthread_mutex_lock(&journal->mutex);
    journal->failed = true;
    fail(journal->failure, failure->status, "%s", failure->text);
    pthread_mutex_unlock(&journal->mutex);
    return false;
}

bool journal_damaged(Journal *journal, PartName part) {
    Failure failure = {0};
    char *path = parts_path(journal->parts, part);
    fail(&failure, STATUS_INPUT,
         "%s: this saved part is damaged or cannot be read; delete it and use --resume, or start "
         "again with --force",
         path);
    free(path);
    return journal_fail(journal, &failure);
}

static uint32_t checksum(const Record *record, const unsigned char *body) {
    size_t start = offsetof(Record, name);
    uLong sum = crc32_z(0, (const unsigned char *)record + start, sizeof *record - start);
    return (uint32_t)crc32_z(sum, body, (size_t)record->slice.stowage.size);
}

static void put(Journal *journal, Record *record, const unsigned char *body, size_t size) {
    record->magic = MAGIC;
    record->slice.stowage = (Stowage){.size = (int64_t)size};
    record->checksum = checksum(record, body);
    pthread_mutex_lock(&journal->mutex);
    Bytes *waiting = &journal->waiting;
    waiting->at =
        memory_grow(waiting->at, waiting->size + sizeof *record + size, &waiting->room, 1);
    memcpy(waiting->at + waiting->size, record, sizeof *record);
    memcpy(waiting->at + waiting->size + sizeof *record, body, size);
    waiting->size += sizeof *record + size;
    pthread_mutex_unlock(&journal->mutex);
}

Packed packed_new(const void *bytes, size_t size, bool squeeze) {
    uLongf room = compressBound(size);
    unsigned char *stream = memory_check(malloc(room));
    int level = squeeze ? Z_BEST_SPEED : Z_NO_COMPRESSION;
    if (compress2(stream, &room, bytes, size, level) != Z_OK) memory_check(NULL);
    return (Packed){stream, room, size};
}

void journal_put_text(Journal *journal, const char *name, const void *bytes, size_t size) {
    Record record = {.plain_size = (int64_t)size};
    snprintf(record.name, sizeof record.name, "%s", name);
    Packed packed = packed_new(bytes, size, true);
    put(journal, &record, packed.bytes, packed.size);
    free(packed.bytes);
}

void journal_put_json(Journal *journal, json_t *json, const char *format, ...) {
    char name[NAME_ROOM];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    char *text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(JSON_DIGITS));
    if (text) journal_put_text(journal, name, text, strlen(text));
    free(text);
    json_decref(json);
}

bool journal_claim(Journal *journal, const char *name) {
    pthread_mutex_lock(&journal->mutex);
    bool fresh = !json_object_get(journal->names, name);
    if (fresh) json_object_set_new(journal->names, name, json_null());
    pthread_mutex_unlock(&journal->mutex);
    return fresh;
}

/* Seven bits a byte, low bits first, with the sign in the lowest. */
static unsigned char *encode(unsigned char *out, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = (uint64_t)values[i] << 1 ^ (values[i] < 0 ? UINT64_MAX : 0);
        for (; bits >= 0x80; bits >>= 7) *out++ = (unsigned char)(bits | 0x80);
        *out++ = (unsigned char)bits;
    }
    return out;
}

void journal_put_slice(Journal *journal, Slice slice, const int64_t *rows, const int64_t *totals) {
    slice.sums = (Sums){0};
    for (int64_t game = 0; game < slice.games.count; game++) {
        sums_note(&slice.sums, &rows[game * slice.width]);
    }
    size_t cells = (size_t)(slice.games.count * slice.width);
    unsigned char *body =
        memory_check(malloc((cells + (size_t)slice.total_count) * LONGEST_NUMBER));
    unsigned char *end = encode(encode(body, rows, cells), totals, (size_t)slice.total_count);
    Record record = {.slice = slice};
    put(journal, &record, body, (size_t)(end - body));
    free(body);
}

/* One part at a time, so that no game is ever saved before the texts that describe it. */
static bool save(Journal *journal, bool now) {
    pthread_mutex_lock(&journal->mutex);
    Bytes bytes = journal->waiting;
    PartName name = journal->next;
    bool sound = !journal->failed;
    bool due =
        sound && bytes.size && !journal->saving &&
        (now || bytes.size >= PART_BYTES || clock_seconds() - journal->saved_at >= SAVE_SECONDS);
    if (due) {
        journal->saving = true;
        journal->waiting = (Bytes){0};
        journal->next.sequence++;
        journal->saved_at = clock_seconds();
    }
    pthread_mutex_unlock(&journal->mutex);
    if (!due) return sound;

    Failure failure = {0};
    sound = parts_write(journal->parts, name, bytes.at, bytes.size, &failure) ||
            journal_fail(journal, &failure);
    free(bytes.at);
    pthread_mutex_lock(&journal->mutex);
    journal->saving = false;
    pthread_mutex_unlock(&journal->mutex);
    return sound;
}

bool journal_save(Journal *journal) { return save(journal, false); }

int journal_sequence(const Journal *journal) { return journal->next.sequence; }

bool journal_write_as(Journal *journal, int writer) {
    bool saved = save(journal, true);
    journal->next.writer = writer;
    return saved;
}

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
        sound = fread(&record, sizeof record, 1, file) == 1 && record.magic == MAGIC &&
                record.slice.stowage.size > 0 && record.slice.stowage.size <= length - offset;
        if (!sound) break;
        size_t size = (size_t)record.slice.stowage.size;
        unsigned char *body = memory_new(size, 1);
        sound = fread(body, size, 1, file) == 1 && checksum(&record, body) == record.checksum;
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
    bool sound = save(journal, true);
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
