/* Reading numbers, choices and keys out of nodes, with a clear word for each wrong form. */
#include <stdlib.h>
#include <string.h>

#include "sim/doc/node.h"
#include "sim/space/geometry.h"

enum { LONGEST_QUOTED = 60, MILLION = 1000000, MAX_INCHES = 100000 };

const char *node_describe(Arena *arena, const Node *node) {
    if (!node_given(node)) return "nothing";
    if (!node_text(node)) return node->kind == NODE_LIST ? "a list" : "a map";
    size_t length = strcspn(node->text, "\n");
    if (length > LONGEST_QUOTED) length = LONGEST_QUOTED;
    while (length > 0 && (node->text[length] & 0xc0) == 0x80) length--;
    return arena_printf(arena, "\"%.*s%s\"", (int)length, node->text,
                        node->text[length] ? "..." : "");
}

static Place place_of(const Node *node) { return node ? node->at : (Place){0}; }

static bool refuse(Reader *reader, const Node *node, const char *what, const char *wanted) {
    diag_error(reader->diag, place_of(node), "%s must be %s, not %s", what, wanted,
               node_describe(reader->arena, node));
    return false;
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

/* A comma is a decimal mark only before one or two digits: 1,000 could be either. */
static bool is_decimal_mark(const char *c) {
    if (*c == '.') return true;
    return *c == ',' && is_digit(c[1]) && !(is_digit(c[2]) && is_digit(c[3]));
}

/* Applies an exponent such as a spreadsheet's E+01, and moves past it. */
static int64_t take_exponent(const char **text, int64_t value) {
    const char *c = *text;
    if ((*c != 'e' && *c != 'E') || !is_digit(c[1 + (c[1] == '+' || c[1] == '-')])) return value;
    char *end;
    long exponent = strtol(c + 1, &end, 10);
    *text = end;
    for (; exponent < 0 && value > 0; exponent++) value /= 10;
    for (; exponent > 0 && value > 0 && value <= (int64_t)UINT32_MAX * MILLION; exponent--)
        value *= 10;
    return value;
}

/* Reads a number, in millionths, that has nothing after it but perhaps one of `units`. */
static bool parse_number(const Node *node, const char *units, int64_t *millionths) {
    const char *c = node_text(node);
    if (!c) return false;
    c += strspn(c, " ");
    bool negative = *c == '-';
    if (negative || *c == '+') c++;

    int64_t value = 0;
    int digits = 0;
    for (; is_digit(*c); c++, digits++) {
        if (value <= UINT32_MAX) value = value * 10 + (*c - '0');
    }
    value *= MILLION;
    if (is_decimal_mark(c)) {
        int place = MILLION / 10;
        for (c++; is_digit(*c); c++, digits++, place /= 10) value += (*c - '0') * place;
    }
    value = take_exponent(&c, value);
    c += strspn(c, " ");
    if (strncmp(c, "\u00a0", 2) == 0) c += 2;
    *millionths = negative ? -value : value;
    return digits > 0 && (*c == '\0' || choices_find(units, c) != NONE);
}

/* To the nearest 1/`unit`, alike on both sides of zero. */
static int32_t to_fixed(int64_t millionths, int unit) {
    return (int32_t)((millionths * unit + (millionths < 0 ? -MILLION : MILLION) / 2) / MILLION);
}

static bool in_range(int64_t millionths, int32_t min, int32_t max) {
    return millionths >= (int64_t)min * MILLION && millionths <= (int64_t)max * MILLION;
}

bool node_read_int(Reader *reader, const Node *node, const char *what, int32_t min, int32_t max,
                   int32_t *value) {
    int64_t number;
    if (!parse_number(node, "%|\u00b0", &number) || number % MILLION != 0 ||
        !in_range(number, min, max)) {
        return refuse(reader, node, what,
                      arena_printf(reader->arena, "a whole number from %d to %d", min, max));
    }
    *value = (int32_t)(number / MILLION);
    return true;
}

bool node_read_decimal(Reader *reader, const Node *node, const char *what, int32_t min, int32_t max,
                       int32_t *value) {
    min = int_max(min, -INT32_MAX / 100);
    max = int_min(max, INT32_MAX / 100);
    int64_t number;
    if (!parse_number(node, "%", &number) || !in_range(number, min, max)) {
        return refuse(reader, node, what,
                      arena_printf(reader->arena, "a number from %d to %d", min, max));
    }
    *value = to_fixed(number, 100);
    if (number % (MILLION / 100) != 0) {
        diag_warning(reader->diag, node->at, "%s is kept to two decimal places: %.2f", what,
                     *value / 100.0);
    }
    return true;
}

bool node_read_distance(Reader *reader, const Node *node, const char *what, int32_t *value) {
    int64_t number;
    if (!parse_number(node, "\"|in|in.|inch|inches|''|\u201d|\u201c|\u2033", &number)) {
        return refuse(reader, node, what, "a distance in inches, such as 24 or 2.5");
    }
    if (!in_range(number, -MAX_INCHES, MAX_INCHES)) {
        return refuse(reader, node, what,
                      arena_printf(reader->arena, "within the limit of %d inches", MAX_INCHES));
    }
    *value = to_fixed(number, INCH);
    return true;
}

bool node_read_bool(Reader *reader, const Node *node, const char *what, bool *value) {
    const char *text = node_text(node);
    int index = text ? choices_find("false|true|no|yes|n|y|off|on|0|1", text) : NONE;
    if (index == NONE) return refuse(reader, node, what, "true or false");
    *value = index % 2 == 1;
    return true;
}

bool node_expect(Reader *reader, const Node *node, const char *what, NodeKind kind) {
    static const char *const wanted[] = {
        [NODE_NULL] = "empty",
        [NODE_SCALAR] = "a single word or number",
        [NODE_LIST] = "a list, as in [a, b]",
        [NODE_MAP] = "a map, as in {key: value}",
    };
    return (node ? node->kind : NODE_NULL) == kind || refuse(reader, node, what, wanted[kind]);
}

void node_refuse_key(Reader *reader, const Node *key, const char *what, const char *known) {
    const char *fix;
    if (strchr(key->text, ':')) {
        fix = "put a space after the colon";
    } else if (name_equal(key->text, "true") && choices_find(known, "on") != NONE) {
        fix = "some YAML tools turn the key `on` into this: write it as \"on\", in quotes";
    } else if (is_digit(key->text[0])) {
        fix = "a comma ends a value here: write decimals with a point, and lists in [brackets]";
    } else {
        fix = choices_hint(reader->arena, known, key->text);
    }
    diag_error(reader->diag, key->at, "unknown key %s in %s; %s", node_describe(reader->arena, key),
               what, fix);
}

bool node_check_keys(Reader *reader, const Node *map, const char *what, const char *known) {
    if (!node_given(map)) return true;
    if (!node_expect(reader, map, what, NODE_MAP)) return false;
    bool ok = true;
    for (int i = 0; i < map->count; i++) {
        if (choices_find(known, map->keys[i]->text) != NONE) continue;
        node_refuse_key(reader, map->keys[i], what, known);
        ok = false;
    }
    return ok;
}

int node_read_choice(Reader *reader, const Node *node, const char *what, const char *choices) {
    const char *text = node_text(node);
    int index = text ? choices_find(choices, text) : NONE;
    if (index == NONE) {
        diag_error(reader->diag, place_of(node), "%s cannot be %s; %s", what,
                   node_describe(reader->arena, node),
                   choices_hint(reader->arena, choices, text ? text : ""));
    }
    return index;
}
