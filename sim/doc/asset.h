/* Files built into the program (cmake/embed.cmake), so that it runs from anywhere. */
#pragma once

#include <stddef.h>
#include <string.h>

/* A table of assets is sorted by name and ends with a NULL name. `text` is NUL-terminated. */
typedef struct Asset {
    const char *name; /* path below the embedded folder */
    const char *text;
    size_t size;
} Asset;

/* NULL when the table has no such file. */
static inline const Asset *asset_find(const Asset *table, const char *name) {
    for (; table && table->name; table++) {
        if (strcmp(table->name, name) == 0) return table;
    }
    return NULL;
}
