/* From files to one self-contained tree, and back to text. */
#pragma once

#include "sim/doc/asset.h"
#include "sim/doc/node.h"

/* Stated limits on a document, its aliases and includes counted at each use. */
enum {
    MAX_FILE_MEGABYTES = 16,
    MAX_FILE_BYTES = MAX_FILE_MEGABYTES << 20,
    MAX_DOCUMENT_FILES = 100,
    MAX_DOCUMENT_DEPTH = 64,
    MAX_DOCUMENT_VALUES = 500000,
    MAX_MAP_KEYS = 10000,
};

/* One file that a document was read from, as it was read. */
typedef struct Source {
    const char *name;
    const char *bytes;
    size_t size;
    struct Source *next;
} Source;

typedef struct Document {
    const char *name; /* the file's name without folder or extension */
    const Node *root; /* with includes, force lists and maps read in: it names no other file */
    const Source *sources;
} Document;

/* Parses YAML text. NULL after an error. */
const Node *document_parse(Reader *reader, const char *file, const char *text, size_t size);
/* The same for a value from a flag or a cell: all of it, and any error, is placed `at`. */
const Node *document_parse_value(Reader *reader, Place at, const char *text);
/* Reads the file at `name`, or else the shipped `name`.yaml. A map's `include: FILE` (or a list of
 * files) lays its own keys over those files', found beside the including file or among `shipped`.
 * False after an error. */
bool document_open(Reader *reader, const char *name, const Asset *shipped, Document *document);
/* The same for one of `shipped`, whatever files there may be of its name. */
bool document_open_shipped(Reader *reader, const Asset *asset, const Asset *shipped,
                           Document *document);
/* A tree like `root` with `PATH=VALUE` applied, sharing the rest. NULL after an error. */
const Node *document_set(Reader *reader, const Node *root, const char *assignment);
/* `over` laid on `base`: maps merge key by key, a map of positions changes those entries of a
 * list, and anything else replaces. Either may be NULL. */
const Node *document_merge(Arena *arena, const Node *base, const Node *over);
/* Readable YAML that parses to an equal tree. */
char *document_write(Arena *arena, const Node *root);
/* The same for one value, on one line where it is a list or a map. */
char *document_write_inline(Arena *arena, const Node *node);
