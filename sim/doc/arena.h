/* Memory that is freed all at once: documents, boards and games live in arenas. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#include "sim/core/limits.h"

typedef struct Arena Arena;

/* These never return NULL: when memory runs out the program says so and exits with status 1. */
Arena *arena_new(void);
/* `count` zeroed items of `size` bytes, aligned for any type. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
/* A copy of `size` bytes, with a NUL after them. */
void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_text(Arena *arena, const char *text);
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Says so and exits with status 1. */
_Noreturn void arena_out_of_memory(void);

/* Accepts NULL. */
void arena_free(Arena *arena);

#define ARENA_NEW(arena, type, count) ((type *)arena_alloc((arena), (size_t)(count), sizeof(type)))
