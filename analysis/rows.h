/* A variant's stored games, one at a time, in memory that does not grow with them. */
#pragma once

#include "analysis/store.h"

enum { ROWS_AT_ONCE = 8192, MOST_ROW_COLUMNS = 10 };

typedef struct Rows {
    Store *store;
    const int *columns;
    int column_count;
    int64_t next, end; /* in the file */
    int at, held;      /* in the buffer */
    int64_t *buffer;
    int64_t value[MOST_ROW_COLUMNS]; /* of the present row, in the order of `columns` */
} Rows;

/* Rows `first` to `first + count - 1`, as store_variant_rows gives them. */
Rows rows_open(Store *store, const int *columns, int column_count, int64_t first, int64_t count);
Rows rows_of_variant(Store *store, const int *columns, int column_count, int variant);
/* False after the last, or at damage, which the store's failure then records. */
bool rows_next(Rows *rows);
void rows_close(Rows *rows);
