/* Delimited text as rows of cells, through libcsv. */
#pragma once

#include "sim/doc/node.h"

/* A list of the rows that are not empty, each a list of its cells that are not: trimmed scalars,
 * with their column in their place. `text` is decoded. NULL after an error. */
const Node *sheet_parse(Reader *reader, const char *file, const char *text, char separator);
/* A copy without the spaces at either end. */
char *sheet_trim(Arena *arena, const char *text, size_t size);
