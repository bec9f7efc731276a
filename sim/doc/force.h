/* A force as a spreadsheet saves it: a `name` column, and a column for each unit field. */
#pragma once

#include "sim/doc/document.h"

enum { MAX_FORCE_COLUMNS = 200, MAX_FORCE_ROWS = 10000 };

/* Whether a value names such a file. */
bool force_is_file(const Node *name);
/* The map of `units` that the table stands for. A place's column is the cell's, counting from 1.
 * NULL after an error. */
const Node *force_parse(Reader *reader, const Source *source);
