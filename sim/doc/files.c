#include "sim/doc/files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "sim/doc/force.h"
#include "sim/doc/text.h"
#include "sim/doc/tiled.h"

static const Source *add_source(Files *files, Place at, const char *name, const char *bytes,
                                size_t size) {
    files->bytes += size;
    if (files->bytes > MAX_FILE_BYTES) {
        diag_error(files->reader->diag, at,
                   "\"%s\" goes beyond the limit of %d MB for a scenario and the files it names",
                   name, MAX_FILE_MEGABYTES);
        return NULL;
    }
    for (const Source *old = files->first; old; old = old->next) {
        if (strcmp(old->name, name) == 0) return old;
    }
    Source *source = ARENA_NEW(files->reader->arena, Source, 1);
    *source = (Source){.name = name, .bytes = bytes, .size = size};
    *(files->last ? &files->last->next : &files->first) = source;
    files->last = source;
    return source;
}

static const Source *read_disk(Files *files, Place at, const char *path) {
    Text text = {.arena = files->reader->arena};
    FILE *in = fopen(path, "rb");
    int fault = in ? 0 : errno;
    if (in) {
        char chunk[BUFSIZ];
        size_t size;
        do {
            size = fread(chunk, 1, sizeof chunk, in);
            text_add_bytes(&text, chunk, size);
        } while (size == sizeof chunk && text.size <= MAX_FILE_BYTES);
        if (ferror(in)) fault = errno;
        fclose(in);
    }
    if (fault) {
        diag_error(files->reader->diag, at, "cannot read \"%s\": %s", path, strerror(fault));
        return NULL;
    }
    return add_source(files, at, path, text_get(&text), text.size);
}

static const Asset *find_shipped(const Files *files, const char *name) {
    const char *with_extension = arena_printf(files->reader->arena, "%s.yaml", name);
    for (const Asset *asset = files->shipped; asset && asset->name; asset++) {
        if (name_equal(asset->name, name) || name_equal(asset->name, with_extension)) return asset;
    }
    return NULL;
}

static const Source *read_shipped(Files *files, Place at, const Asset *asset, OpenFile *file) {
    file->path = asset->name;
    file->is_shipped = true;
    return add_source(files, at, asset->name, asset->text, asset->size);
}

/* `name` as seen from the folder of `neighbour`, with Windows separators turned round. */
static const char *path_beside(Arena *arena, const char *neighbour, const char *name) {
    const char *slash = name[0] == '/' ? NULL : strrchr(neighbour, '/');
    char *path =
        arena_printf(arena, "%.*s%s", slash ? (int)(slash - neighbour) + 1 : 0, neighbour, name);
    for (char *c = path + strlen(path) - strlen(name); (c = strchr(c, '\\'));) *c = '/';
    return path;
}

const Source *files_read(Files *files, const Node *name, OpenFile *file) {
    Reader *reader = files->reader;
    if (!node_expect(reader, name, "a file's name", NODE_SCALAR)) return NULL;
    if (++files->opened > MAX_DOCUMENT_FILES) {
        diag_error(reader->diag, name->at, "beyond the limit of %d files in one scenario",
                   MAX_DOCUMENT_FILES);
        return NULL;
    }
    const OpenFile *outer = files->current;
    const char *path = path_beside(reader->arena, outer ? outer->path : "", name->text);
    *file = (OpenFile){.path = path, .outer = outer};
    bool from_shipped = outer && outer->is_shipped;
    struct stat status;
    if (!from_shipped && stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        return read_disk(files, name->at, path);
    }
    const Asset *asset = from_shipped ? find_shipped(files, path) : NULL;
    if (!asset) asset = find_shipped(files, name->text);
    if (asset) return read_shipped(files, name->at, asset, file);
    diag_error(reader->diag, name->at,
               "there is no file \"%s\"; check the name, which counts from this file's folder",
               path);
    return NULL;
}

static const Node *read_yaml(Files *files, const Source *source, const OpenFile *file) {
    const Node *root = document_parse(files->reader, source->name, source->bytes, source->size);
    if (!root) return NULL;
    files->current = file;
    root = files_expand(files, "", root);
    files->current = file->outer;
    return root;
}

static const Node *read_include(Files *files, const Node *name) {
    OpenFile file;
    const Source *source = files_read(files, name, &file);
    if (!source) return NULL;
    if (force_is_file(name)) return force_parse(files->reader, source);
    for (const OpenFile *outer = file.outer; outer; outer = outer->outer) {
        if (outer->is_shipped != file.is_shipped || strcmp(outer->path, file.path) != 0) continue;
        diag_error(files->reader->diag, name->at, "\"%s\" includes itself; remove this include",
                   file.path);
        return NULL;
    }
    const Node *root = read_yaml(files, source, &file);
    return root && node_expect(files->reader, root, "an included file", NODE_MAP) ? root : NULL;
}

static const Node *lay_over_includes(Files *files, const Node *names, const Node *map) {
    const Node *base = NULL;
    bool ok = true;
    for (int i = 0; i < node_list_count(names) && files->opened <= MAX_DOCUMENT_FILES; i++) {
        const Node *included = read_include(files, node_list_item(names, i));
        ok = ok && included;
        base = document_merge(files->reader->arena, base, included);
    }
    ok = ok && files->opened <= MAX_DOCUMENT_FILES;
    return ok ? document_merge(files->reader->arena, base, map) : NULL;
}

static const Node *expand_entries(Files *files, const Node *node) {
    Node *copy = node_new(files->reader->arena, node->kind, node->at);
    const Node *includes = NULL;
    bool ok = true;
    for (int i = 0; i < node->count && files->values <= MAX_DOCUMENT_VALUES; i++) {
        const Node *key = node->kind == NODE_MAP ? node->keys[i] : NULL;
        if (key && name_equal(key->text, "include")) {
            includes = node->items[i];
            continue;
        }
        const Node *item = files_expand(files, key ? key->text : "", node->items[i]);
        if (item) node_add(files->reader->arena, copy, key, item);
        ok = ok && item;
    }
    const Node *whole = lay_over_includes(files, includes, copy);
    return ok ? whole : NULL;
}

const Node *files_expand(Files *files, const char *key, const Node *value) {
    if (++files->values > MAX_DOCUMENT_VALUES || files->depth > MAX_DOCUMENT_DEPTH) {
        diag_error(files->reader->diag, value->at,
                   "with its includes, the scenario is beyond the limit of %d values or %d levels",
                   MAX_DOCUMENT_VALUES, MAX_DOCUMENT_DEPTH);
        return NULL;
    }
    if (force_is_file(value) && name_equal(key, "units")) return read_include(files, value);
    if (value->count == 0) return value;
    files->depth++;
    value = expand_entries(files, value);
    files->depth--;
    if (files->values > MAX_DOCUMENT_VALUES) return NULL;
    return name_equal(key, "board") && node_get(value, "tiled") ? tiled_board(files, value) : value;
}

static const char *stem_of(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    char *stem = arena_text(arena, slash ? slash + 1 : path);
    char *dot = strrchr(stem, '.');
    if (dot && dot > stem) *dot = '\0';
    return stem;
}

static void report_missing(const Files *files, const char *name) {
    Arena *arena = files->reader->arena;
    Text names = {.arena = arena};
    for (const Asset *asset = files->shipped; asset && asset->name; asset++) {
        if (!strchr(asset->name, '/')) text_join(&names, "|", stem_of(arena, asset->name));
    }
    const char *nearest = choices_nearest(arena, text_get(&names), name);
    diag_error(files->reader->diag, (Place){.file = name}, "no such file or shipped scenario; %s",
               nearest ? arena_printf(arena, "did you mean \"%s\"?", nearest)
                       : "check the path, or see `sandtable list`");
}

static bool read_document(Files *files, const Source *source, const OpenFile *file,
                          Document *document) {
    const Node *root = source ? read_yaml(files, source, file) : NULL;
    *document = (Document){stem_of(files->reader->arena, file->path), root, files->first};
    return root != NULL;
}

bool document_open_shipped(Reader *reader, const Asset *asset, const Asset *shipped,
                           Document *document) {
    Files files = {.reader = reader, .shipped = shipped, .opened = 1};
    OpenFile file = {0};
    const Source *source = read_shipped(&files, (Place){.file = asset->name}, asset, &file);
    return read_document(&files, source, &file, document);
}

bool document_open(Reader *reader, const char *name, const Asset *shipped, Document *document) {
    Files files = {.reader = reader, .shipped = shipped, .opened = 1};
    OpenFile file = {.path = arena_text(reader->arena, name)};
    const Asset *asset = find_shipped(&files, name);
    struct stat status;
    bool exists = stat(name, &status) == 0;
    bool is_missing = !exists && (errno == ENOENT || errno == ENOTDIR);
    if (asset && (!exists || S_ISDIR(status.st_mode))) {
        return document_open_shipped(reader, asset, shipped, document);
    }
    if (is_missing) report_missing(&files, name);
    const Source *source =
        is_missing ? NULL : read_disk(&files, (Place){.file = file.path}, file.path);
    return read_document(&files, source, &file, document);
}
