#include "sim/doc/force.h"

#include <string.h>

#include "sim/doc/encoding.h"
#include "sim/doc/sheet.h"

#define NOTE_COLUMNS "note|notes|comment|comments|remarks"
#define EMPTY_CELLS "-|\u2013|\u2014|n/a"

typedef struct Table {
    Reader *reader;
    const Node *heads[MAX_FORCE_COLUMNS + 1]; /* by column; NULL where there is no heading */
    int name_column, type_column;
    bool faulty;
} Table;

bool force_is_file(const Node *name) {
    const char *extension = node_text(name) ? strrchr(name->text, '.') : NULL;
    return extension && choices_find(".csv|.tsv|.txt", extension) != NONE;
}

/* The column of the row's cell that says `text`, or NONE. */
static int column_of(const Node *row, const char *text) {
    for (int i = 0; i < row->count; i++) {
        if (name_equal(row->items[i]->text, text)) return row->items[i]->at.column;
    }
    return NONE;
}

static bool is_header(const Node *row) {
    return column_of(row, "name") != NONE && column_of(row, "type") != NONE;
}

/* The separator is the one under which some line is the header; whatever is above that is a title.
 * Returns the header's line in `text`, or NULL. */
static const char *find_header(const char *text, char *separator, int *line) {
    enum { MOST_TITLE_LINES = 100, LONGEST_HEADER = 100000 };
    for (*line = 1; *text && *line <= MOST_TITLE_LINES; ++*line) {
        size_t length = strcspn(text, "\n");
        bool found = false;
        for (const char *s = ",;\t|"; *s && !found && length <= LONGEST_HEADER; s++) {
            Diag ignored = {0};
            Reader trial = {arena_new(), &ignored};
            const Node *rows = sheet_parse(&trial, "", arena_copy(trial.arena, text, length), *s);
            found = rows && rows->count > 0 && is_header(rows->items[0]);
            *separator = *s;
            arena_free(trial.arena);
            diag_free(&ignored);
        }
        if (found) return text;
        text += length + (text[length] == '\n');
    }
    return NULL;
}

static bool is_note(const Node *head) {
    return head->text[0] == '#' || choices_find(NOTE_COLUMNS, head->text) != NONE;
}

static void read_header(Table *table, const Node *row) {
    Reader *reader = table->reader;
    NameTable seen = {.arena = reader->arena};
    for (int i = 0; i < row->count; i++) {
        const Node *head = row->items[i];
        if (head->at.column > MAX_FORCE_COLUMNS) {
            diag_error(reader->diag, head->at, "beyond the limit of %d columns; remove some",
                       MAX_FORCE_COLUMNS);
            table->faulty = true;
            return;
        }
        int first = is_note(head) ? NONE : name_table_add(&seen, head->text, head->at.column);
        if (first != NONE) {
            diag_error(reader->diag, head->at, "the heading %s is also in column %d; remove one",
                       node_describe(reader->arena, head), first);
            table->faulty = true;
        }
        table->heads[head->at.column] = head;
    }
    table->name_column = column_of(row, "name");
    table->type_column = column_of(row, "type");
}

/* What divides a cell into several values, or NULL. A comma between digits is a decimal mark,
 * except in a point. */
static const char *list_separator(const char *text, bool is_point) {
    if (strchr(text, ';')) return ";";
    if (strchr(text, '\n')) return "\n";
    if (is_point && strstr(text, ", ")) return ", ";
    if (is_point && strchr(text, ' ') && text[strspn(text, "0123456789.,\" ")] == '\0') return " ";
    size_t digits = strspn(text, "+-0123456789");
    bool is_decimal = text[digits] == ',' && text[digits + 1] >= '0' && text[digits + 1] <= '9' &&
                      !strchr(text + digits + 1, ',');
    return strchr(text, ',') && (is_point || !is_decimal) ? "," : NULL;
}

static const Node *split_cell(Arena *arena, const Node *cell, const char *separator) {
    Node *list = node_new(arena, NODE_LIST, cell->at);
    for (const char *text = cell->text; text;) {
        const char *end = strstr(text, separator);
        const char *item = sheet_trim(arena, text, end ? (size_t)(end - text) : strlen(text));
        if (*item) node_add(arena, list, NULL, node_scalar(arena, cell->at, item));
        text = end ? end + strlen(separator) : NULL;
    }
    return list;
}

/* A value, a list of them, or YAML; `lmg: 1, nco: 1` is a map without its braces. NULL after an
 * error. */
static const Node *read_cell(Reader *reader, const Node *cell, const char *key) {
    enum { LONGEST_CELL = 10000 };
    const char *text = cell->text;
    if (strlen(text) > LONGEST_CELL) {
        diag_error(reader->diag, cell->at, "beyond the limit of %d letters in a cell; shorten it",
                   LONGEST_CELL);
        return NULL;
    }
    if (text[0] == '[' || text[0] == '{') return document_parse_value(reader, cell->at, text);
    if (strstr(text, ": ")) {
        char *map = arena_printf(reader->arena, "{%s}", text);
        for (char *c = map; (c = strpbrk(c, ";\n"));) *c = ',';
        return document_parse_value(reader, cell->at, map);
    }
    bool is_point = name_equal(key, "at");
    size_t length = strlen(text);
    if (is_point && text[0] == '(' && text[length - 1] == ')') {
        cell =
            node_scalar(reader->arena, cell->at, sheet_trim(reader->arena, text + 1, length - 2));
    }
    const char *separator = list_separator(cell->text, is_point);
    return separator ? split_cell(reader->arena, cell, separator) : cell;
}

/* A heading such as `arrive.turn` gives one key of a map. */
static const Node *add_cell(Table *table, const Node *unit, const Node *head, const Node *cell) {
    Arena *arena = table->reader->arena;
    const char *dot = strchr(head->text, '.');
    const Node *value = read_cell(table->reader, cell, dot ? dot + 1 : head->text);
    if (!value) {
        table->faulty = true;
        return unit;
    }
    if (dot) {
        Node *inner = node_new(arena, NODE_MAP, cell->at);
        node_add(arena, inner, node_scalar(arena, head->at, dot + 1), value);
        value = inner;
        head =
            node_scalar(arena, head->at, arena_copy(arena, head->text, (size_t)(dot - head->text)));
    }
    const Node *earlier = node_get(unit, head->text);
    if (earlier && (earlier->kind != NODE_MAP || value->kind != NODE_MAP)) {
        diag_error(table->reader->diag, cell->at, "this row gives %s twice; empty one cell",
                   node_describe(arena, head));
        table->faulty = true;
    }
    Node *field = node_new(arena, NODE_MAP, unit->at);
    node_add(arena, field, head, value);
    return document_merge(arena, unit, field);
}

static const Node *read_unit(Table *table, const Node *row) {
    const Node *unit = node_new(table->reader->arena, NODE_MAP, row->at);
    for (int i = 0; i < row->count; i++) {
        const Node *cell = row->items[i];
        const Node *head =
            cell->at.column <= MAX_FORCE_COLUMNS ? table->heads[cell->at.column] : NULL;
        if (!head) {
            diag_error(table->reader->diag, cell->at,
                       "%s is in a column with no heading; add one, or put quotes round a cell "
                       "that holds the separator",
                       node_describe(table->reader->arena, cell));
            table->faulty = true;
            break;
        }
        if (cell->at.column == table->name_column || is_note(head)) continue;
        if (choices_find(EMPTY_CELLS, cell->text) == NONE) unit = add_cell(table, unit, head, cell);
    }
    return unit;
}

static const Node *cell_in(const Node *row, int column) {
    for (int i = 0; i < row->count; i++) {
        if (row->items[i]->at.column == column) return row->items[i];
    }
    return NULL;
}

/* Comments, repeated headers, subheadings and totals are no units. */
static bool is_skipped(const Table *table, const Node *row) {
    const Node *first = row->items[0];
    if (is_header(row)) return true;
    if (cell_in(row, table->type_column) && row->count > 1) {
        return strncmp(first->text, "# ", 2) == 0;
    }
    if (first->text[0] == '#' ||
        choices_find("total|totals|total:|subtotal|sum", first->text) != NONE) {
        return true;
    }
    if (row->count > 1) return false;
    diag_warning(table->reader->diag, first->at,
                 "%s is alone in its row, and taken for a heading; start it with # if it is one",
                 node_describe(table->reader->arena, first));
    return true;
}

static const Node *read_units(Table *table, const Node *rows) {
    Reader *reader = table->reader;
    Node *units = node_new(reader->arena, NODE_MAP, rows->items[0]->at);
    NameTable seen = {.arena = reader->arena};
    for (int i = 1; i < rows->count; i++) {
        const Node *row = rows->items[i];
        if (is_skipped(table, row)) continue;
        const Node *name = cell_in(row, table->name_column);
        int first = name ? name_table_add(&seen, name->text, name->at.line) : NONE;
        if (!name) {
            diag_error(reader->diag, row->at, "this row has no name; give the unit one");
        } else if (first != NONE) {
            diag_error(reader->diag, name->at,
                       "duplicate name %s, first given on line %d; rename one, or use `count`",
                       node_describe(reader->arena, name), first);
        } else {
            node_add(reader->arena, units, name, read_unit(table, row));
            continue;
        }
        table->faulty = true;
    }
    if (units->count == 0 && !table->faulty)
        diag_warning(reader->diag, units->at, "there are no units below this header");
    return table->faulty ? NULL : units;
}

const Node *force_parse(Reader *reader, const Source *source) {
    char *text = encoding_decode(reader, source->name, source->bytes, source->size);
    if (!text) return NULL;
    char separator;
    int line;
    const char *header = find_header(text, &separator, &line);
    if (!header) {
        diag_error(reader->diag, (Place){source->name, 1, 1},
                   "no header; a force needs a row with the headings `name` and `type`, split by "
                   "commas, semicolons or tabs");
        return NULL;
    }
    /* The title becomes empty lines, so that those below keep their numbers. */
    char *body = memset(text + (header - text) - (line - 1), '\n', (size_t)(line - 1));
    const Node *rows = sheet_parse(reader, source->name, body, separator);
    if (!rows) return NULL;
    if (rows->count > MAX_FORCE_ROWS) {
        diag_error(reader->diag, rows->items[MAX_FORCE_ROWS]->at,
                   "beyond the limit of %d rows; use `count` for units that are alike",
                   MAX_FORCE_ROWS);
        return NULL;
    }
    Table table = {.reader = reader};
    read_header(&table, rows->items[0]);
    return table.faulty ? NULL : read_units(&table, rows);
}
