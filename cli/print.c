#include "cli/print.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "analysis/json.h"
#include "analysis/memory.h"
#include "analysis/stats.h"

enum { LINE_WIDTH = 96, ESCAPE_WIDTH = 4, JSON_DIGITS = 15 };

/* The length of the character at `text` if it is safe to show, or else 0. */
static int safe_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if ((bytes[0] < ' ' && bytes[0] != '\n') || bytes[0] == 0x7F) return 0;
    if (bytes[0] == 0xC2 && bytes[1] < 0xA0) return 0;
    return utf8_length(text);
}

/* Writes up to `end` unless `out` is NULL, and returns the width. */
static int put_span(FILE *out, const char *text, const char *end) {
    int width = 0;
    while (text < end) {
        int length = safe_length(text);
        if (out && length) fwrite(text, 1, (size_t)length, out);
        if (out && !length) fprintf(out, "\\x%02X", (unsigned char)*text);
        width += length ? 1 : ESCAPE_WIDTH;
        text += length ? length : 1;
    }
    return width;
}

PRINTF_LIKE(2, 0) static void put_format(FILE *out, const char *format, va_list arguments) {
    char *text = NULL;
    size_t size = 0;
    FILE *buffer = memory_check(open_memstream(&text, &size));
    vfprintf(buffer, format, arguments);
    fclose(buffer);
    if (out == stderr) fflush(stdout);
    put_span(out, memory_check(text), text + size);
    if (out == stderr) fputc('\n', out);
    free(text);
}

void print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_format(stdout, format, arguments);
    va_end(arguments);
}

void print_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_format(stderr, format, arguments);
    va_end(arguments);
}

int print_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_format(stderr, format, arguments);
    va_end(arguments);
    return STATUS_INPUT;
}

int print_failure(const Failure *failure) {
    if (failure->text[0]) print_note("%s", failure->text);
    return failure->status;
}

int print_width(const char *text) { return put_span(NULL, text, text + strlen(text)); }

void print_wrapped(int at, int indent, const char *text) {
    bool fresh = true;
    while (*text) {
        const char *end = text + strcspn(text, " \n");
        if (!fresh && at + 1 + put_span(NULL, text, end) > LINE_WIDTH) {
            printf("\n%*s", indent, "");
            at = indent;
        } else if (!fresh) {
            at += printf(" ");
        }
        at += put_span(stdout, text, end);
        fresh = *end == '\n' && end[1];
        if (fresh) {
            printf("\n\n%*s", indent, "");
            at = indent;
        }
        text = *end ? end + 1 : end;
    }
    putchar('\n');
}

void print_cell(const char *text, int width) {
    int gap = abs(width) - print_width(text);
    if (gap < 0) gap = 0;
    print("%*s%s%*s", width < 0 ? gap : 0, "", text, width < 0 ? 0 : gap, "");
}

int print_json(json_t *json) {
    json_dumpf(json, stdout,
               JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_ENCODE_ANY |
                   JSON_REAL_PRECISION(JSON_DIGITS));
    putchar('\n');
    json_decref(json);
    return STATUS_DONE;
}

Figure figure_count(int64_t count) {
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRId64, count);
    Figure figure = {{0}};
    for (int i = 0, end = 0; i < length; i++) {
        if (i > (count < 0) && (length - i) % 3 == 0) figure.text[end++] = ',';
        figure.text[end++] = digits[i];
    }
    return figure;
}

Figure figure_percent(double fraction) {
    enum { MOST_PLACES = 7 };
    double margin = fraction < 0.5 ? fraction : 1 - fraction;
    int places = 1;
    for (; margin > 0 && margin < 0.0005 && places < MOST_PLACES; places++) margin *= 10;
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%.*f%%", places, 100 * fraction);
    return figure;
}

Figure figure_interval(const json_t *interval) {
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%s to %s",
             figure_percent(interval_read(interval).low).text,
             figure_percent(interval_read(interval).high).text);
    return figure;
}
