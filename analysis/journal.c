#include <stdio.h>
#include <string.h>
#include <time.h>
#include <zlib.h>

#include "analysis/journal_private.h"
#include "analysis/memory.h"

enum { PART_BYTES = 1 << 20, LONGEST_NUMBER = 10, JSON_DIGITS = 15 };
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

uint32_t record_checksum(const Record *record, const unsigned char *body) {
    size_t start = offsetof(Record, name);
    uLong sum = crc32_z(0, (const unsigned char *)record + start, sizeof *record - start);
    return (uint32_t)crc32_z(sum, body, (size_t)record->slice.stowage.size);
}

static void put(Journal *journal, Record *record, const unsigned char *body, size_t size) {
    record->magic = RECORD_MAGIC;
    record->slice.stowage = (Stowage){.size = (int64_t)size};
    record->checksum = record_checksum(record, body);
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

void journal_put_json(Journal *journal, const char *name, json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(JSON_DIGITS));
    if (text) journal_put_text(journal, name, text, strlen(text));
    free(text);
    json_decref(json);
}

void journal_put_description(Journal *journal, int variant, json_t *description) {
    journal_put_json(journal, variant_item(variant, "description").text, description);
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

bool journal_flush(Journal *journal) { return save(journal, true); }

int journal_sequence(const Journal *journal) { return journal->next.sequence; }

bool journal_write_as(Journal *journal, int writer) {
    bool saved = journal_flush(journal);
    journal->next.writer = writer;
    return saved;
}
