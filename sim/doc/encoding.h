/* Text as editors and spreadsheets save it. */
#pragma once

#include "sim/doc/diag.h"

/* Turns UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order mark and with any line
 * ending, into UTF-8 with LF. NULL after an error: the bytes are not text. */
char *encoding_decode(Reader *reader, const char *file, const char *bytes, size_t size);
/* The line and column of a byte in decoded text. */
Place encoding_place(const char *file, const char *text, size_t offset);
