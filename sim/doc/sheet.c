#include "sim/doc/sheet.h"

#include <csv.h>
#include <string.h>

#include "sim/doc/document.h"

typedef struct Sheet {
    Arena *arena;
    Node *rows, *row;
    Place at; /* of the cell being read */
    int line, cells;
} Sheet;

/* The length of a space at either end of the text, or 0. */
static size_t space_length(const char *text, size_t size, bool at_end) {
    if (size >= 1 && strchr(" \t\n", text[at_end ? size - 1 : 0])) return 1;
    return size >= 2 && memcmp(text + (at_end ? size - 2 : 0), "\u00a0", 2) == 0 ? 2 : 0;
}

char *sheet_trim(Arena *arena, const char *text, size_t size) {
    for (size_t skip; (skip = space_length(text, size, false)) > 0; size -= skip) text += skip;
    for (size_t skip; (skip = space_length(text, size, true)) > 0;) size -= skip;
    return arena_copy(arena, text, size);
}

static void end_cell(void *bytes, size_t size, void *data) {
    Sheet *sheet = data;
    const char *text = size > 0 ? sheet_trim(sheet->arena, bytes, size) : "";
    if (*text && ++sheet->cells <= MAX_DOCUMENT_VALUES) {
        if (!sheet->row) sheet->row = node_new(sheet->arena, NODE_LIST, sheet->at);
        node_add(sheet->arena, sheet->row, NULL, node_scalar(sheet->arena, sheet->at, text));
    }
    sheet->at.line = sheet->line;
    sheet->at.column++;
}

static void end_row(int terminator, void *data) {
    Sheet *sheet = data;
    if (sheet->row) node_add(sheet->arena, sheet->rows, NULL, sheet->row);
    sheet->row = NULL;
    if (terminator == '\n') sheet->at = (Place){sheet->at.file, sheet->line + 1, 1};
}

static int is_space(unsigned char c) { return c == ' '; }

static void feed(struct csv_parser *parser, Sheet *sheet, const char *text, size_t size) {
    if (csv_parse(parser, text, size, end_cell, end_row, sheet) != size) arena_out_of_memory();
}

const Node *sheet_parse(Reader *reader, const char *file, const char *text, char separator) {
    enum { CELL_STEP = 1 << 16 };
    Sheet sheet = {.arena = reader->arena, .at = {file, 1, 1}};
    sheet.rows = node_new(reader->arena, NODE_LIST, sheet.at);
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_space);
    csv_set_blk_size(&parser, CELL_STEP);
    while (*text && sheet.cells <= MAX_DOCUMENT_VALUES) {
        size_t length = strcspn(text, "\n");
        sheet.line++;
        feed(&parser, &sheet, text, length);
        feed(&parser, &sheet, "\n", 1);
        text += length + (text[length] == '\n');
    }
    csv_free(&parser);

    if (sheet.cells > MAX_DOCUMENT_VALUES) {
        diag_error(reader->diag, sheet.at, "beyond the limit of %d cells; shorten it",
                   MAX_DOCUMENT_VALUES);
        return NULL;
    }
    if (sheet.at.line <= sheet.line) {
        diag_error(reader->diag, sheet.at,
                   "this cell opens a quote that is never closed; close it");
        return NULL;
    }
    return sheet.rows;
}
