/* From files to one self-contained tree, and back to text. */
#pragma once

#include "sim/doc/asset.h"
#include "sim/doc/node.h"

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
/* Reads the file at `name`, or else the shipped `name`.yaml. A map's `include: FILE` (or a list of
 * files) lays its own keys over those files', found beside the including file or among `shipped`.
 * False after an error. */
bool document_open(Reader *reader, const char *name, const Asset *shipped, Document *document);
/* A tree like `root` with `PATH=VALUE` applied, sharing the rest. NULL after an error. */
const Node *document_set(Reader *reader, const Node *root, const char *assignment);
/* `over` laid on `base`: maps merge key by key, anything else replaces. Either may be NULL. */
const Node *document_merge(Arena *arena, const Node *base, const Node *over);
/* Readable YAML that parses to an equal tree. */
char *document_write(Arena *arena, const Node *root);
