/* libyaml's events to a tree. */
#include <string.h>
#include <yaml.h>

#include "sim/doc/document.h"
#include "sim/doc/encoding.h"

/* Long texts count toward MAX_DOCUMENT_VALUES, so that aliases cannot multiply them either. */
enum { BYTES_A_VALUE = 64 };

typedef struct Anchor {
    const Node *node;
    int values, height;
} Anchor;

typedef struct Parser {
    Reader *reader;
    const char *file, *text;
    yaml_parser_t yaml;
    yaml_event_t event;
    NameTable anchor_names;
    Anchor *anchors;
    int anchor_count, anchor_room;
    int values, deepest;
    bool in_key; /* `~` is a key like any other */
    bool faulty;
} Parser;

static Place place_at(const Parser *parser, yaml_mark_t mark) {
    return (Place){parser->file, (int)mark.line + 1, (int)mark.column + 1};
}

static const char *line_at(const char *text, size_t line) {
    for (const char *end; line > 0 && (end = strchr(text, '\n')); line--) text = end + 1;
    return text;
}

static const char *syntax_fix(const yaml_parser_t *yaml, const char *line) {
    const char *problem = yaml->problem ? yaml->problem : "";
    const char *context = yaml->context ? yaml->context : "";
    if (line[strspn(line, " ")] == '\t' || strstr(problem, "tab character")) {
        return "this line is indented with a tab: use spaces";
    }
    if (strstr(context, "quoted scalar")) return "close the quotes, and write any \\ as \\\\";
    if (strstr(context, "flow")) return "look for a missing comma or closing bracket";
    if (strstr(problem, "mapping values")) {
        return "check the indentation and the colon of the line above, and put quotes round text "
               "that holds \": \"";
    }
    if (strstr(context, "simple key")) return "write each line as `key: value`";
    if (strstr(context, "block")) return "indent this line exactly as far as its neighbours";
    return "put quotes round text that starts with a symbol";
}

static void report_syntax(Parser *parser) {
    const yaml_parser_t *yaml = &parser->yaml;
    const char *problem = yaml->problem ? yaml->problem : "cannot be read";
    if (yaml->error == YAML_READER_ERROR) {
        diag_error(parser->reader->diag,
                   encoding_place(parser->file, parser->text, yaml->problem_offset),
                   "%s; remove this character", problem);
        return;
    }
    const char *since = "";
    if (yaml->context && yaml->context_mark.line != yaml->problem_mark.line) {
        since = arena_printf(parser->reader->arena, " (%s begun on line %zu)", yaml->context,
                             yaml->context_mark.line + 1);
    }
    diag_error(parser->reader->diag, place_at(parser, yaml->problem_mark), "%s%s; %s", problem,
               since, syntax_fix(yaml, line_at(parser->text, yaml->problem_mark.line)));
}

static bool advance(Parser *parser) {
    yaml_event_delete(&parser->event);
    if (yaml_parser_parse(&parser->yaml, &parser->event)) return true;
    report_syntax(parser);
    return false;
}

static bool within_limits(Parser *parser, Place at, int values, int depth) {
    parser->values += values;
    if (depth > parser->deepest) parser->deepest = depth;
    if (depth > MAX_DOCUMENT_DEPTH) {
        diag_error(parser->reader->diag, at, "nested beyond the limit of %d levels; flatten it",
                   MAX_DOCUMENT_DEPTH);
        return false;
    }
    if (parser->values > MAX_DOCUMENT_VALUES) {
        diag_error(parser->reader->diag, at,
                   "beyond the limit of %d values, counting each use of an alias; shorten it",
                   MAX_DOCUMENT_VALUES);
        return false;
    }
    return true;
}

/* Anchors tell letter case apart and a NameTable does not, so they go in as hexadecimal. */
static const char *anchor_key(Arena *arena, const yaml_char_t *name) {
    char *key = arena_alloc(arena, 2 * strlen((const char *)name) + 1, 1);
    for (char *c = key; *name; name++, c += 2) snprintf(c, 3, "%02x", *name);
    return key;
}

static void remember(Parser *parser, const char *key, Anchor anchor) {
    if (parser->anchor_count == parser->anchor_room) {
        parser->anchor_room = 2 * parser->anchor_room + 8;
        Anchor *grown = ARENA_NEW(parser->reader->arena, Anchor, parser->anchor_room);
        for (int i = 0; i < parser->anchor_count; i++) grown[i] = parser->anchors[i];
        parser->anchors = grown;
    }
    int old = name_table_add(&parser->anchor_names, key, parser->anchor_count);
    parser->anchors[old == NONE ? parser->anchor_count++ : old] = anchor;
}

static const Node *read_alias(Parser *parser, Place at, int depth) {
    const yaml_char_t *name = parser->event.data.alias.anchor;
    int index = name_table_find(&parser->anchor_names, anchor_key(parser->reader->arena, name));
    if (index == NONE) {
        diag_error(parser->reader->diag, at,
                   "*%s refers to nothing; put &%s before a value that ends above this", name,
                   name);
        return NULL;
    }
    const Anchor *anchor = &parser->anchors[index];
    return within_limits(parser, at, anchor->values, depth + anchor->height) ? anchor->node : NULL;
}

static const Node *read_scalar(Parser *parser, Place at, int depth) {
    const char *text = (const char *)parser->event.data.scalar.value;
    size_t length = parser->event.data.scalar.length;
    Arena *arena = parser->reader->arena;
    if (!within_limits(parser, at, (int)(length / BYTES_A_VALUE), depth)) return NULL;
    if (strlen(text) != length) {
        diag_error(parser->reader->diag, at, "text cannot hold \\0; remove it");
        parser->faulty = true;
    }
    if (parser->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
        (length == 0 || choices_find("~|null", text) != NONE)) {
        if (length == 0 || !parser->in_key) return node_new(arena, NODE_NULL, at);
    }
    return node_scalar(arena, at, arena_text(arena, text));
}

static const Node *read_value(Parser *parser, int depth);

static const Node *read_list(Parser *parser, Place at, int depth) {
    Node *list = node_new(parser->reader->arena, NODE_LIST, at);
    while (advance(parser)) {
        if (parser->event.type == YAML_SEQUENCE_END_EVENT) return list;
        const Node *item = read_value(parser, depth + 1);
        if (!item) break;
        node_add(parser->reader->arena, list, NULL, item);
    }
    return NULL;
}

/* `<<: *anchor` supplies the keys that a map does not give itself. */
static void merge_keys(Parser *parser, Node *map, NameTable *seen, const Node *sources) {
    for (int s = 0; s < node_list_count(sources); s++) {
        const Node *source = node_list_item(sources, s);
        if (!node_expect(parser->reader, source, "what << merges", NODE_MAP)) {
            parser->faulty = true;
            continue;
        }
        for (int i = 0; i < source->count; i++) {
            if (name_table_add(seen, source->keys[i]->text, map->count) != NONE) continue;
            node_add(parser->reader->arena, map, source->keys[i], source->items[i]);
        }
    }
}

static void report_duplicate(Parser *parser, const Node *key, const Node *first) {
    diag_error(parser->reader->diag, key->at,
               "duplicate key %s, first given on line %d; remove or rename one of them",
               node_describe(parser->reader->arena, key), first->at.line);
    parser->faulty = true;
}

static const Node *read_map(Parser *parser, Place at, int depth) {
    Arena *arena = parser->reader->arena;
    Node *map = node_new(arena, NODE_MAP, at);
    NameTable seen = {.arena = arena, .of_keys = true};
    const Node *merged = NULL;
    const Node *merge_key = NULL;
    while (advance(parser)) {
        if (parser->event.type == YAML_MAPPING_END_EVENT) {
            merge_keys(parser, map, &seen, merged);
            return map;
        }
        if (map->count == MAX_MAP_KEYS) {
            diag_error(parser->reader->diag, at,
                       "this map is beyond the limit of %d keys; shorten it", MAX_MAP_KEYS);
            break;
        }
        bool is_plain = parser->event.type == YAML_SCALAR_EVENT &&
                        parser->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        parser->in_key = true;
        const Node *key = read_value(parser, depth + 1);
        parser->in_key = false;
        const Node *value = key && advance(parser) ? read_value(parser, depth + 1) : NULL;
        if (!value) break;
        if (!node_expect(parser->reader, key, "a key", NODE_SCALAR)) {
            parser->faulty = true;
        } else if (is_plain && strcmp(key->text, "<<") == 0) {
            if (merge_key) report_duplicate(parser, key, merge_key);
            merge_key = key;
            merged = value;
        } else {
            int first = name_table_add(&seen, key->text, map->count);
            if (first == NONE) node_add(arena, map, key, value);
            if (first != NONE) report_duplicate(parser, key, map->keys[first]);
        }
    }
    return NULL;
}

/* Reads the value that the current event begins. NULL when parsing cannot go on. */
static const Node *read_value(Parser *parser, int depth) {
    const yaml_event_t *event = &parser->event;
    Place at = place_at(parser, event->start_mark);
    if (event->type == YAML_ALIAS_EVENT) return read_alias(parser, at, depth);

    bool is_scalar = event->type == YAML_SCALAR_EVENT;
    bool is_map = event->type == YAML_MAPPING_START_EVENT;
    const yaml_char_t *name = is_scalar ? event->data.scalar.anchor
                              : is_map  ? event->data.mapping_start.anchor
                                        : event->data.sequence_start.anchor;
    const char *key = name ? anchor_key(parser->reader->arena, name) : NULL;
    int values_before = parser->values;
    int deepest_before = parser->deepest;
    parser->deepest = depth;
    if (!within_limits(parser, at, 1, depth)) return NULL;

    const Node *node = (is_scalar ? read_scalar : is_map ? read_map : read_list)(parser, at, depth);
    if (node && key) {
        remember(parser, key,
                 (Anchor){node, parser->values - values_before, parser->deepest - depth});
    }
    if (deepest_before > parser->deepest) parser->deepest = deepest_before;
    return node;
}

static const Node *read_stream(Parser *parser) {
    const Node *root = node_new(parser->reader->arena, NODE_NULL, (Place){parser->file, 1, 1});
    while (advance(parser)) {
        if (parser->event.type == YAML_STREAM_END_EVENT) return root;
        if (parser->event.type != YAML_DOCUMENT_START_EVENT) continue;
        const Node *document = advance(parser) ? read_value(parser, 0) : NULL;
        if (!document) break;
        if (node_given(root) && node_given(document)) {
            diag_error(parser->reader->diag, document->at,
                       "a second document begins here; remove the --- line above it");
            break;
        }
        if (node_given(document)) root = document;
    }
    return NULL;
}

/* Text pasted from a web page has no-break spaces, which YAML takes for letters, and may have a
 * Markdown fence round it. What follows a quote on its line is left alone. */
static char *undo_pasting(char *text) {
    if (!text) return NULL;
    char *to = text;
    bool quoted = false;
    for (const char *from = text; *from; from++, to++) {
        bool starts_line = to == text || to[-1] == '\n';
        quoted = (quoted && !starts_line) || *from == '"' || *from == '\'';
        if (!quoted && from[0] == '\xc2' && from[1] == '\xa0') {
            from++;
            *to = ' ';
        } else {
            *to = starts_line && strncmp(from, "```", 3) == 0 ? '#' : *from;
        }
    }
    *to = '\0';
    return text;
}

const Node *document_parse(Reader *reader, const char *file, const char *text, size_t size) {
    Parser parser = {.reader = reader, .anchor_names = {.arena = reader->arena}};
    parser.file = arena_text(reader->arena, file);
    parser.text = undo_pasting(encoding_decode(reader, file, text, size));
    if (!parser.text) return NULL;
    if (!yaml_parser_initialize(&parser.yaml)) arena_out_of_memory();
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)parser.text,
                                 strlen(parser.text));
    const Node *root = read_stream(&parser);
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    return parser.faulty ? NULL : root;
}
