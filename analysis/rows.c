#include "analysis/rows.h"

#include "analysis/memory.h"

Rows rows_open(Store *store, const int *columns, int column_count, int64_t first, int64_t count) {
    return (Rows){.store = store,
                  .columns = columns,
                  .column_count = column_count,
                  .next = first,
                  .end = first + count,
                  .buffer = MEMORY_NEW(int64_t, column_count * ROWS_AT_ONCE)};
}

Rows rows_of_variant(Store *store, const int *columns, int column_count, int variant) {
    int64_t count = 0;
    int64_t first = store_variant_rows(store, variant, &count);
    return rows_open(store, columns, column_count, first, count);
}

bool rows_next(Rows *rows) {
    if (rows->at == rows->held) {
        int64_t count =
            rows->end - rows->next < ROWS_AT_ONCE ? rows->end - rows->next : ROWS_AT_ONCE;
        if (count <= 0) return false;
        for (int c = 0; c < rows->column_count; c++) {
            int64_t *values = rows->buffer + c * ROWS_AT_ONCE;
            if (!store_read(rows->store, rows->columns[c], rows->next, count, values)) return false;
        }
        rows->next += count;
        rows->held = (int)count;
        rows->at = 0;
    }
    for (int c = 0; c < rows->column_count; c++)
        rows->value[c] = rows->buffer[c * ROWS_AT_ONCE + rows->at];
    rows->at++;
    return true;
}

void rows_close(Rows *rows) { free(rows->buffer); }
