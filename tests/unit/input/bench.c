#include "bench.h"

#include <stdlib.h>
#include <unistd.h>

enum { MOST_FILES = 16 };

static struct {
    Reader reader;
    Diag diag;
    Game *game;
    char *folder;
    const char *files[MOST_FILES];
    int file_count;
} bench;

__attribute__((destructor)) static void clear(void) {
    while (bench.file_count > 0) unlink(bench.files[--bench.file_count]);
    if (bench.folder) rmdir(bench.folder);
    game_free(bench.game);
    diag_free(&bench.diag);
    arena_free(bench.reader.arena);
    memset(&bench, 0, sizeof bench);
}

Reader *bench_reset(void) {
    clear();
    bench.reader = (Reader){arena_new(), &bench.diag};
    return &bench.reader;
}

const char *bench_messages(void) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    diag_print(&bench.diag, out);
    fclose(out);
    const char *copy = arena_text(bench.reader.arena, text);
    free(text);
    return copy;
}

const char *bench_write(const char *name, const char *bytes, size_t size) {
    if (!bench.folder)
        bench.folder = mkdtemp(arena_text(bench.reader.arena, "/tmp/sandtable-XXXXXX"));
    if (!bench.folder || bench.file_count == MOST_FILES) abort();
    const char *path = arena_printf(bench.reader.arena, "%s/%s", bench.folder, name);
    FILE *out = fopen(path, "wb");
    if (!out || fwrite(bytes, 1, size, out) != size || fclose(out) != 0) abort();
    return bench.files[bench.file_count++] = path;
}

const char *bench_file(const char *name, const char *text) {
    return bench_write(name, text, strlen(text));
}

const Node *bench_open(const char *text) {
    Document document;
    return document_open(&bench.reader, bench_file("main.yaml", text), NULL, &document)
               ? document.root
               : NULL;
}

const char *bench_show(const Node *root, const char *path) {
    const Node *node = node_find(root, path);
    return node ? document_write_inline(bench.reader.arena, node) : "(none)";
}

const Game *toy_load(const char *sets) {
    const Node *root = toy_scenario(bench_reset(), sets);
    return bench.game = root ? game_load(root, toy_systems, NULL, &bench.diag) : NULL;
}
