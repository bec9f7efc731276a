/* FILE.h5.parts: the folder of numbered, unchanging files in which a batch saves its work. */
#pragma once

#include <stddef.h>

#include "analysis/failure.h"

/* A part's writer is an MPI rank, or else this: a passing copy of what a results file holds. */
enum { WRITER_COPY = -1 };

typedef struct PartName {
    int sequence, writer;
} PartName;

typedef struct Parts {
    char *folder;
    int lock; /* a descriptor, or NONE where another process holds the lock for this one */
} Parts;

/* Names the folder of a results file, and touches nothing. */
Parts parts_of(const char *results);
/* Makes the folder, keeps other runs out, and clears what a killed run left half written. */
bool parts_lock(Parts *parts, const char *results, Failure *failure);
/* Gives up the lock, and removes the folder if no work is saved there. */
void parts_close(Parts *parts);

/* For the caller to free. */
char *parts_path(const Parts *parts, PartName name);
/* In order of sequence, for the caller to free. */
PartName *parts_list(const Parts *parts, size_t *count);
bool parts_write(const Parts *parts, PartName name, const void *bytes, size_t size,
                 Failure *failure);
/* Removes every part, and the mark below. */
void parts_clear(const Parts *parts);

/* Marks the parts as replacing the results file that is there now, rather than adding to it. */
bool parts_mark_replacing(const Parts *parts, Failure *failure);
bool parts_replacing(const Parts *parts);
void parts_unmark(const Parts *parts);
