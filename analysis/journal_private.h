/* What the files of the journal share. */
#pragma once

#include <pthread.h>

#include "analysis/journal.h"

enum { RECORD_MAGIC = 0x53540001 };

/* A part is a run of records, each this header and then `slice.stowage.size` bytes: a zlib stream
 * for a text, or variable-length integers for a slice. */
typedef struct Record {
    uint32_t magic;
    uint32_t checksum;           /* of all that follows it */
    char name[sizeof(ItemName)]; /* empty for a slice */
    int64_t plain_size;
    Slice slice;
} Record;

typedef struct Text {
    Stowage stowage;
    int64_t plain_size;
} Text;

typedef struct Bytes {
    unsigned char *at;
    size_t size, room;
} Bytes;

struct Journal {
    const Parts *parts;
    Failure *failure;
    pthread_mutex_t mutex; /* over all below but the slices, which only journal_sync changes */
    PartName next;
    Bytes waiting;
    double saved_at;
    bool saving, failed;
    json_t *seen;  /* the paths of the parts that are indexed */
    json_t *names; /* a text's position, or null when it is only claimed */
    Text *texts;
    size_t text_count, text_room;
    Slice *slices;
    size_t slice_count, slice_room;
};

/* Adds one game. */
void sums_note(Sums *sums, const int64_t *row);
/* Records that a part is damaged. Returns false. */
bool journal_damaged(Journal *journal, PartName part);
uint32_t record_checksum(const Record *record, const unsigned char *body);
/* Writes what is waiting now. */
bool journal_flush(Journal *journal);
