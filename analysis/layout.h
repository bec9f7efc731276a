/* What the reader and the writer of results files agree on. Private to them. */
#pragma once

#include <hdf5.h>

#include "analysis/store.h"

enum { CHUNK_ROWS = 8192 };

/* Readies the library, and returns the settings to open a file with, for the caller to close. */
hid_t layout_access(void);
const char *layout_column_name(Column column);
hid_t layout_column_type(int column);
/* A measure's column, for the caller to free. It is its name, unless a fixed column has that. */
char *layout_measure_column(const char *measure);
