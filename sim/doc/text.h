/* Text that grows in an arena. */
#pragma once

#include "sim/doc/arena.h"

/* Start from `Text text = {.arena = arena}`. */
typedef struct Text {
    Arena *arena;
    char *bytes;
    size_t size, room;
} Text;

void text_add_bytes(Text *text, const void *bytes, size_t size);
void text_add(Text *text, const char *part);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds `part`, after `separator` unless the text is empty. */
void text_join(Text *text, const char *separator, const char *part);

static inline const char *text_get(const Text *text) { return text->bytes ? text->bytes : ""; }
