#include "sim/doc/diag.h"

#include <string.h>

static bool is_repeat(const Diag *diag, Place at, const char *text) {
    for (const Message *old = diag->first; old; old = old->next) {
        if (old->at.line == at.line && old->at.column == at.column &&
            strcmp(old->at.file, at.file) == 0 && strcmp(old->text, text) == 0) {
            return true;
        }
    }
    return false;
}

PRINTF_LIKE(4, 0)
static void add(Diag *diag, bool is_error, Place at, const char *format, va_list arguments) {
    int *count = is_error ? &diag->errors : &diag->warnings;
    if (*count >= MAX_MESSAGES) {
        ++*count;
        diag->unlisted++;
        return;
    }
    if (!diag->arena) diag->arena = arena_new();
    if (!at.file) at.file = "sandtable";
    const char *text = arena_vprintf(diag->arena, format, arguments);
    if (is_repeat(diag, at, text)) return;

    Message *message = ARENA_NEW(diag->arena, Message, 1);
    *message = (Message){.is_error = is_error, .at = at, .text = text};
    message->at.file = arena_text(diag->arena, at.file);
    *(diag->last ? &diag->last->next : &diag->first) = message;
    diag->last = message;
    ++*count;
}

void diag_error(Diag *diag, Place at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diag, true, at, format, arguments);
    va_end(arguments);
}

void diag_warning(Diag *diag, Place at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diag, false, at, format, arguments);
    va_end(arguments);
}

/* Control characters become \xNN, so that input cannot drive a terminal. */
static void put_visible(const char *text, FILE *out) {
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        bool is_c1_control = c[0] == 0xc2 && c[1] >= 0x80 && c[1] < 0xa0;
        if (is_c1_control) c++;
        if (is_c1_control || *c < ' ' || *c == 0x7f) {
            fprintf(out, "\\x%02x", *c);
        } else {
            fputc(*c, out);
        }
    }
}

void diag_print(const Diag *diag, FILE *out) {
    for (const Message *message = diag->first; message; message = message->next) {
        put_visible(message->at.file, out);
        if (message->at.line > 0) fprintf(out, ":%d:%d", message->at.line, message->at.column);
        fputs(message->is_error ? ": " : ": warning: ", out);
        put_visible(message->text, out);
        fputc('\n', out);
    }
    if (diag->unlisted > 0) fprintf(out, "and %d more; fix these first\n", diag->unlisted);
}

bool diag_report(Diag *diag) {
    bool sound = diag->errors == 0;
    diag_print(diag, stderr);
    diag_free(diag);
    return sound;
}

char *diag_text(Arena *arena, const Message *message) {
    Place at = message->at;
    if (at.line == 0) return arena_printf(arena, "%s: %s", at.file, message->text);
    return arena_printf(arena, "%s:%d:%d: %s", at.file, at.line, at.column, message->text);
}

static bool comes_before(const Message *a, const Message *b) {
    if (strcmp(a->at.file, b->at.file) != 0) return false;
    return a->at.line != b->at.line ? a->at.line < b->at.line : a->at.column < b->at.column;
}

void diag_take(Diag *diag, Diag *from) {
    Message *sorted = NULL;
    while (from->first) {
        Message *message = from->first;
        from->first = message->next;
        Message **link = &sorted;
        while (*link && !comes_before(message, *link)) link = &(*link)->next;
        message->next = *link;
        *link = message;
    }
    for (; sorted; sorted = sorted->next) {
        (sorted->is_error ? diag_error : diag_warning)(diag, sorted->at, "%s", sorted->text);
    }
    diag->errors += from->errors > MAX_MESSAGES ? from->errors - MAX_MESSAGES : 0;
    diag->warnings += from->warnings > MAX_MESSAGES ? from->warnings - MAX_MESSAGES : 0;
    diag->unlisted += from->unlisted;
    diag_free(from);
}

void diag_free(Diag *diag) {
    arena_free(diag->arena);
    *diag = (Diag){0};
}
