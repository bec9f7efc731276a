#include "sim/doc/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer each allocation is a block of its own, so that overruns are caught. */
#if defined(__SANITIZE_ADDRESS__)
#define SEPARATE_BLOCKS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SEPARATE_BLOCKS
#endif
#endif

#ifdef SEPARATE_BLOCKS
enum { BLOCK_BYTES = 0 };
#else
enum { BLOCK_BYTES = 16 * 1024 };
#endif

typedef struct Block {
    struct Block *next;
    max_align_t bytes[];
} Block;

struct Arena {
    Block *blocks;
    char *spare;
    size_t spare_size;
};

_Noreturn void arena_out_of_memory(void) {
    fputs("sandtable: out of memory\n", stderr);
    exit(1);
}

static char *add_block(Arena *arena, size_t size) {
    Block *block = calloc(1, sizeof(Block) + size);
    if (!block) arena_out_of_memory();
    block->next = arena->blocks;
    arena->blocks = block;
    return (char *)block->bytes;
}

Arena *arena_new(void) {
    Arena *arena = calloc(1, sizeof *arena);
    if (!arena) arena_out_of_memory();
    return arena;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size > 0 && count > SIZE_MAX / 4 / size) arena_out_of_memory();
    size_t bytes = count * size;
    if (bytes >= BLOCK_BYTES / 4 + 1 || BLOCK_BYTES == 0) return add_block(arena, bytes);

    size_t step = alignof(max_align_t);
    bytes = bytes == 0 ? step : (bytes + step - 1) / step * step;
    if (bytes > arena->spare_size) {
        arena->spare = add_block(arena, BLOCK_BYTES);
        arena->spare_size = BLOCK_BYTES;
    }
    char *memory = arena->spare;
    arena->spare += bytes;
    arena->spare_size -= bytes;
    return memory;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    /* No size is so large; saying so spares the compiler from supposing that it wraps. */
    if (size >= PTRDIFF_MAX) abort();
    char *copy = arena_alloc(arena, size + 1, 1);
    if (size > 0) memcpy(copy, bytes, size);
    return copy;
}

char *arena_text(Arena *arena, const char *text) { return arena_copy(arena, text, strlen(text)); }

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    char line[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(line, sizeof line, format, arguments);
    if (length < 0) arena_out_of_memory();
    char *text = arena_alloc(arena, (size_t)length + 1, 1);
    if ((size_t)length < sizeof line) {
        memcpy(text, line, (size_t)length);
    } else {
        vsnprintf(text, (size_t)length + 1, format, again);
    }
    va_end(again);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    if (!arena) return;
    while (arena->blocks) {
        Block *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
    free(arena);
}
