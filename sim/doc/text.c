#include "sim/doc/text.h"

#include <string.h>

enum { FIRST_ROOM = 120 };

void text_add_bytes(Text *text, const void *bytes, size_t size) {
    if (!text->bytes || text->size + size > text->room) {
        text->room = 2 * text->room + size + FIRST_ROOM;
        char *grown = arena_alloc(text->arena, text->room + 1, 1);
        text->bytes = memcpy(grown, text_get(text), text->size);
    }
    if (size > 0) memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
}

void text_add(Text *text, const char *part) { text_add_bytes(text, part, strlen(part)); }

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add(text, arena_vprintf(text->arena, format, arguments));
    va_end(arguments);
}

void text_join(Text *text, const char *separator, const char *part) {
    if (text->size > 0) text_add(text, separator);
    text_add(text, part);
}
