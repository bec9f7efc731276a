#include "analysis/memory.h"

#include <stdarg.h>
#include <stdio.h>

#include "analysis/failure.h"

void *memory_check(void *block) {
    if (block) return block;
    fputs("sandtable: out of memory\n", stderr);
    _Exit(STATUS_MACHINE);
}

void *memory_new(size_t count, size_t size) {
    return memory_check(calloc(count ? count : 1, size ? size : 1));
}

void *memory_grow(void *items, size_t count, size_t *room, size_t size) {
    if (items && count <= *room) return items;
    *room = count + count / 2 + 1;
    return memory_check(realloc(items, *room * size));
}

char *memory_printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = memory_new(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}
