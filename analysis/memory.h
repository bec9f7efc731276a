/* Heap memory, released with free. When it runs out the program says so and exits with status 1. */
#pragma once

#include <stdlib.h>

#include "sim/core/limits.h"

/* `count` zeroed items; never NULL. */
void *memory_new(size_t count, size_t size);
/* Makes room for `count` items in an array with room for `*room`. New items are not zeroed. */
void *memory_grow(void *items, size_t count, size_t *room, size_t size);
char *memory_printf(const char *format, ...) PRINTF_LIKE(1, 2);
/* Passes on what another allocator returned, unless it is NULL. */
void *memory_check(void *block);

#define MEMORY_NEW(type, count) ((type *)memory_new((size_t)(count), sizeof(type)))
