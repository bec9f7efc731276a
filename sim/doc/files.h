/* Reading the other files that a document names. Private to this folder. */
#pragma once

#include "sim/doc/document.h"

/* A file being read, within those that name it. */
typedef struct OpenFile {
    const char *path;
    bool is_shipped;
    const struct OpenFile *outer;
} OpenFile;

typedef struct Files {
    Reader *reader;
    const Asset *shipped;
    const OpenFile *current; /* NULL where names are relative to the working folder */
    Source *first, *last;
    int opened, values, depth;
    size_t bytes;
} Files;

/* Reads the file that a scalar names, beside the current one or among the shipped, and fills in
 * `file` to describe it. NULL after an error. */
const Source *files_read(Files *files, const Node *name, OpenFile *file);
/* `value`, which stands under `key`, with all the files that it names read in. NULL after an
 * error. */
const Node *files_expand(Files *files, const char *key, const Node *value);
