/* Joins the pages' JavaScript modules into one script, since a single file can import nothing. */
#pragma once

#include <stdio.h>

#include "sim/doc/asset.h"

/* Writes the module `name`, after all that it imports, each in a scope of its own. Modules keep to
 * two forms, at the start of a line: `import { a, b } from './file.js';` and `export` before a
 * `function`, `class` or `const`. */
void bundle_write(FILE *out, const Asset *assets, const char *name);
/* Writes one script or style sheet without its comments and indentation. */
void bundle_write_text(FILE *out, const char *line);
