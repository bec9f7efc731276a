#include "experiments/study/factor.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sim/doc/text.h"

static const double LARGEST = 1e9;
static const double FINEST = 1e-6;

bool factor_number(const char *text, double *number) {
    size_t length = strspn(text, "+-.0123456789");
    char *end = NULL;
    *number = strtod(text, &end);
    if (length == 0 || end != text + length || fabs(*number) > LARGEST) return false;
    const char *unit = end + strspn(end, " ");
    return !*unit || strcmp(unit, "\"") == 0 || strcmp(unit, "in") == 0;
}

const char *factor_number_text(Arena *arena, double number) {
    char *text = arena_printf(arena, "%.6f", fabs(number) < FINEST / 2 ? 0 : number);
    char *end = text + strlen(text);
    while (end[-1] == '0') end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
    return text;
}

const char *factor_quoted(Arena *arena, const char *name) {
    Text text = {.arena = arena};
    text_add(&text, "'");
    for (; *name; name++) text_add_bytes(&text, *name == '\'' ? "''" : name, *name == '\'' ? 2 : 1);
    text_add(&text, "'");
    return text_get(&text);
}

static char *trimmed(char *text) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') text[--length] = '\0';
    return text;
}

/* Cuts the first entry off a list, and leaves `*rest` NULL after the last. */
static char *take_entry(char **rest) {
    char *start = *rest + strspn(*rest, " ");
    char *at = start;
    if (*at == '"' || *at == '\'') {
        char *close = strchr(at + 1, *at);
        if (close) at = close;
    }
    for (int depth = 0; *at && (*at != ',' || depth > 0); at++) {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    *rest = *at ? at + 1 : NULL;
    *at = '\0';
    return trimmed(start);
}

typedef struct Range {
    const char *single; /* the one value, or NULL for numbers */
    double first, step;
    int count;
} Range;

static bool read_range(Reader *reader, Place at, char *entry, Range *range) {
    *range = (Range){.single = entry, .step = 1, .count = 1};
    char *dots = strchr("[{\"'", *entry) ? NULL : strstr(entry, "..");
    if (!dots) return true;
    const char *whole = arena_text(reader->arena, entry);
    char *colon = strchr(dots, ':');
    *dots = '\0';
    if (colon) *colon = '\0';
    double last = 0;
    if (!factor_number(trimmed(entry), &range->first) || dots[2] == '.' ||
        !factor_number(trimmed(dots + 2), &last) ||
        (colon && !factor_number(trimmed(colon + 1), &range->step))) {
        diag_error(reader->diag, at, "'%s' is not a range of numbers; write 2..6 or 10..30:5",
                   whole);
        return false;
    }
    if (range->step < FINEST) {
        diag_error(reader->diag, at, "the step of '%s' must be at least 0.000001", whole);
        return false;
    }
    if (last < range->first) {
        diag_error(reader->diag, at, "'%s' runs backward; put the smaller number first", whole);
        return false;
    }
    double count = floor((last - range->first) / range->step + FINEST) + 1;
    range->count = (int)fmin(count, MAX_FACTOR_VALUES + 1);
    range->single = NULL;
    return true;
}

static int by_number(const void *a, const void *b) {
    double left = strtod(*(const char *const *)a, NULL);
    double right = strtod(*(const char *const *)b, NULL);
    return (left > right) - (left < right);
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Sorts numbers, and refuses a value that is given twice. */
static bool put_in_order(Reader *reader, Place at, Factor *factor) {
    double number = 0;
    factor->numeric = true;
    for (int i = 0; i < factor->count; i++) {
        factor->numeric &= factor_number(factor->values[i], &number);
    }
    const char **sorted = ARENA_NEW(reader->arena, const char *, factor->count);
    memcpy(sorted, factor->values, (size_t)factor->count * sizeof *sorted);
    int (*order)(const void *, const void *) = factor->numeric ? by_number : by_text;
    qsort(sorted, (size_t)factor->count, sizeof *sorted, order);
    if (factor->numeric) factor->values = sorted;
    for (int i = 1; i < factor->count; i++) {
        if (order(&sorted[i - 1], &sorted[i]) != 0) continue;
        diag_error(reader->diag, at, "%s is given the value %s twice; give it once", factor->path,
                   sorted[i]);
        return false;
    }
    return true;
}

bool factor_parse(Reader *reader, Place at, const char *text, Factor *factor) {
    char *copy = arena_text(reader->arena, text);
    char *rest = strchr(copy, '=');
    if (rest) *rest++ = '\0';
    *factor = (Factor){.path = trimmed(copy)};
    if (!rest || !*factor->path) {
        diag_error(reader->diag, at, "'%s' is not PATH=VALUES; write, say, turns=6..10", text);
        return false;
    }
    Range *ranges = ARENA_NEW(reader->arena, Range, strlen(rest) + 1);
    int range_count = 0;
    int total = 0;
    while (rest) {
        char *entry = take_entry(&rest);
        if (!*entry) {
            diag_error(reader->diag, at, "'%s' has an empty value; write a..b, a..b:step or x,y,z",
                       text);
            return false;
        }
        if (!read_range(reader, at, entry, &ranges[range_count])) return false;
        total += ranges[range_count++].count;
        if (total > MAX_FACTOR_VALUES) {
            diag_error(reader->diag, at,
                       "%s has more than the limit of %d values; use a longer step", factor->path,
                       MAX_FACTOR_VALUES);
            return false;
        }
    }
    factor->values = ARENA_NEW(reader->arena, const char *, total);
    for (const Range *range = ranges; range < ranges + range_count; range++) {
        for (int i = 0; i < range->count; i++) {
            factor->values[factor->count++] =
                range->single ? range->single
                              : factor_number_text(reader->arena, range->first + i * range->step);
        }
    }
    return put_in_order(reader, at, factor);
}
