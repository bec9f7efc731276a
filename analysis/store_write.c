/* From a journal to a results file. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "analysis/archive.h"
#include "analysis/json.h"
#include "analysis/memory.h"
#include "analysis/output.h"
#include "analysis/store_sink.h"

typedef struct Writer {
    Journal *journal;
    Sink sink;
    int threads, variant_count;
    int64_t *starts;  /* each variant's first row, and the end */
    json_t *columns;  /* each name's position */
    json_t *outlines; /* by variant: [extents, its measures' columns], shared where equal */
    uint64_t signature;
    int width;
    hid_t *datasets;
    size_t *sizes;   /* of a value of each */
    int64_t *buffer; /* a chunk of each column */
    int64_t written, buffered;
} Writer;

static void put_texts(Writer *writer) {
    const char **names = journal_names(writer->journal);
    for (const char **name = names; *name && sink_sound(&writer->sink); name++) {
        Packed packed;
        if (strcmp(*name, "manifest") == 0) continue;
        if (!journal_read_packed(writer->journal, *name, &packed)) break;
        sink_text(&writer->sink, *name, &packed);
        free(packed.bytes);
    }
    free(names);
}

static bool inconsistent(Writer *writer, int variant) {
    return fail(writer->sink.failure, STATUS_INPUT,
                "%s: the saved games of variant %d do not fit together; start again with --force",
                writer->sink.path, variant);
}

static json_t *column_of(Writer *writer, const char *name) {
    if (!json_object_get(writer->columns, name)) {
        json_object_set_new(writer->columns, name, json_integer(writer->width++));
    }
    return json_object_get(writer->columns, name);
}

static void outline_variant(Writer *writer, int variant, const json_t *description) {
    json_t *positions = json_array();
    size_t i;
    json_t *measure;
    json_array_foreach(json_object_get(description, "measures"), i, measure) {
        char *name = layout_measure_column(json_text_of(measure));
        json_array_append(positions, column_of(writer, name));
        free(name);
    }
    json_t *outline = json_pack("[O? o]", json_object_get(description, "extents"), positions);
    json_t *last = json_array_get(writer->outlines, (size_t)variant - 1);
    json_array_append(writer->outlines, json_equal(outline, last) ? last : outline);
    json_decref(outline);
    writer->signature = store_fold_signature(writer->signature, description);
}

/* Finds the columns, and how many rows each variant has. */
static bool outline(Writer *writer) {
    for (int column = 0; column < FIXED_COLUMNS; column++) {
        column_of(writer, layout_column_name((Column)column));
    }
    for (int variant = 0; variant < writer->variant_count; variant++) {
        json_t *description = journal_description(writer->journal, variant);
        if (!description) return inconsistent(writer, variant);
        outline_variant(writer, variant, description);
        json_decref(description);
        size_t count = 0;
        const Slice *slices = journal_slices(writer->journal, variant, &count);
        int64_t end = writer->starts[variant];
        for (size_t i = 0; i < count; i++) {
            end += slices[i].games.count;
            if (i &&
                slices[i].games.first < slices[i - 1].games.first + slices[i - 1].games.count) {
                return inconsistent(writer, variant);
            }
        }
        writer->starts[variant + 1] = end;
    }
    return true;
}

/* What HDF5's shuffle and deflate filters would make of little-endian values. */
static Packed pack_chunk(const int64_t *values, int64_t count, int64_t rows, size_t width,
                         bool squeeze) {
    unsigned char *bytes = memory_new((size_t)rows, width);
    for (size_t byte = 0; byte < width; byte++) {
        unsigned char *plane = bytes + byte * (size_t)rows;
        for (int64_t i = 0; i < count; i++)
            plane[i] = (unsigned char)((uint64_t)values[i] >> 8 * byte);
    }
    Packed packed = packed_new(bytes, (size_t)rows * width, squeeze);
    free(bytes);
    return packed;
}

/* The library compresses on one thread, so the chunks are made here, on all. */
static void flush_rows(Writer *writer) {
    if (writer->buffered == 0) return;
    int64_t rows = sink_chunk_rows(writer->starts[writer->variant_count]);
    Packed *chunks = MEMORY_NEW(Packed, writer->width);
#pragma omp parallel for schedule(dynamic) num_threads(writer->threads)
    for (int column = 0; column < writer->width; column++) {
        chunks[column] = pack_chunk(&writer->buffer[column * CHUNK_ROWS], writer->buffered, rows,
                                    writer->sizes[column], column != COLUMN_DIGEST);
    }
    for (int column = 0; column < writer->width; column++) {
        if (sink_sound(&writer->sink))
            sink_chunk(&writer->sink, writer->datasets[column], writer->written, &chunks[column]);
        free(chunks[column].bytes);
    }
    free(chunks);
    writer->written += writer->buffered;
    writer->buffered = 0;
}

static void put_rows(Writer *writer, const Slice *slice, const int64_t *rows,
                     const json_t *positions) {
    for (int64_t done = 0; done < slice->games.count;) {
        int64_t count = slice->games.count - done;
        if (count > CHUNK_ROWS - writer->buffered) count = CHUNK_ROWS - writer->buffered;
        int64_t *to = writer->buffer + writer->buffered;
        for (int column = FIXED_COLUMNS; column < writer->width; column++) {
            for (int64_t i = 0; i < count; i++) to[column * CHUNK_ROWS + i] = STORE_NO_VALUE;
        }
        for (int from = 0; from < slice->width; from++) {
            int64_t column =
                from < FIXED_COLUMNS
                    ? from
                    : json_integer_value(json_array_get(positions, (size_t)from - FIXED_COLUMNS));
            const int64_t *cell = &rows[done * slice->width + from];
            for (int64_t i = 0; i < count; i++)
                to[column * CHUNK_ROWS + i] = cell[i * slice->width];
        }
        done += count;
        writer->buffered += count;
        if (writer->buffered == CHUNK_ROWS) flush_rows(writer);
    }
}

static bool put_slice(Writer *writer, const Slice *slice, Totals *totals, const json_t *positions) {
    if ((size_t)slice->width != FIXED_COLUMNS + json_array_size(positions) ||
        (slice->total_count && (size_t)slice->total_count != totals->count)) {
        return inconsistent(writer, slice->variant);
    }
    int64_t *values = journal_read_slice(writer->journal, slice);
    if (!values) return false;
    put_rows(writer, slice, values, positions);
    if (slice->total_count) totals_add(totals, values + slice->games.count * slice->width);
    free(values);
    return sink_sound(&writer->sink);
}

static void put_variant(Writer *writer, int variant) {
    const json_t *outline = json_array_get(writer->outlines, (size_t)variant);
    size_t count = 0;
    const Slice *slices = journal_slices(writer->journal, variant, &count);
    Extents extents;
    if (!extents_read(json_array_get(outline, 0), &extents)) {
        if (count) inconsistent(writer, variant);
        return;
    }
    Totals totals = totals_new(&extents);
    Counts counts = {0};
    for (size_t i = 0; i < count; i++) {
        if (!put_slice(writer, &slices[i], &totals, json_array_get(outline, 1))) break;
        counts_add(&counts, &slices[i].sums.counts);
    }
    Counts summed = totals_counts(totals.table[TOTAL_COUNTS]);
    if (memcmp(&counts, &summed, sizeof counts) != 0) inconsistent(writer, variant);
    for (int table = 0; table < TOTAL_TABLES && sink_sound(&writer->sink); table++) {
        TableForm form = totals_form(&extents, (TotalTable)table);
        if (form.count)
            sink_table(&writer->sink, variant_item(variant, form.name).text, &form,
                       totals.table[table]);
    }
    totals_free(&totals);
}

static void put_games(Writer *writer) {
    writer->datasets = MEMORY_NEW(hid_t, writer->width);
    writer->sizes = MEMORY_NEW(size_t, writer->width);
    writer->buffer = MEMORY_NEW(int64_t, writer->width * CHUNK_ROWS);
    const char *name;
    json_t *position;
    json_object_foreach(writer->columns, name, position) {
        int column = (int)json_integer_value(position);
        writer->sizes[column] = H5Tget_size(layout_column_type(column));
        char *path = memory_printf("games/%s", name);
        writer->datasets[column] = sink_column(&writer->sink, path, layout_column_type(column),
                                               writer->starts[writer->variant_count]);
        free(path);
    }
    for (int variant = 0; variant < writer->variant_count && sink_sound(&writer->sink); variant++) {
        put_variant(writer, variant);
    }
    flush_rows(writer);
    for (int column = 0; column < writer->width; column++) {
        sink_check(&writer->sink, H5Dclose(writer->datasets[column]));
    }
    free(writer->datasets);
    free(writer->sizes);
    free(writer->buffer);
    int64_t count = writer->variant_count + 1;
    TableForm form = {NULL, "each variant's first row of /games, then the end", 1, {count}, count};
    sink_table(&writer->sink, "variant_starts", &form, writer->starts);
}

static void put_root(Writer *writer, const json_t *manifest, const json_t *findings) {
    char signature[SIGNATURE_ROOM];
    snprintf(signature, sizeof signature, "%016" PRIx64, writer->signature);
    sink_number(&writer->sink, "format_version", STORE_FORMAT);
    sink_label(&writer->sink, "engine", "sandtable");
    sink_label(&writer->sink, "engine_version", json_text_at(manifest, "engine_version"));
    sink_label(&writer->sink, "rules_signature", signature);
    sink_label(&writer->sink, "command", json_text_at(manifest, "command"));
    sink_number(&writer->sink, "seed", json_int_at(manifest, "seed"));
    sink_number(&writer->sink, "partial", json_bool_at(manifest, "partial"));
    json_t *whole = json_deep_copy(manifest);
    json_t *names = json_array();
    const char *name;
    json_t *position;
    json_object_foreach(writer->columns, name, position) {
        json_array_append_new(names, json_string(name));
    }
    json_object_set_new(whole, "columns", names);
    sink_json(&writer->sink, "manifest", whole);
    json_decref(whole);
    if (findings) sink_json(&writer->sink, "findings", findings);
}

static void write_file(Writer *writer, const char *temporary, const json_t *manifest,
                       const json_t *findings) {
    if (sink_open(&writer->sink, temporary)) {
        put_root(writer, manifest, findings);
        put_games(writer);
        put_texts(writer);
    }
    sink_close(&writer->sink);
}

bool archive_write(Journal *journal, const Parts *parts, const char *path, const json_t *manifest,
                   const json_t *findings, int threads, Failure *failure) {
    Writer writer = {.journal = journal,
                     .sink = {.failure = failure, .path = path},
                     .threads = threads,
                     .variant_count = (int)json_int_at(manifest, "variants"),
                     .columns = json_object(),
                     .outlines = json_array()};
    writer.starts = MEMORY_NEW(int64_t, writer.variant_count + 1);
    char *temporary = memory_printf("%s/results.tmp", parts->folder);
    if (outline(&writer)) write_file(&writer, temporary, manifest, findings);
    bool done = sink_sound(&writer.sink) && output_publish(temporary, path, failure);
    if (!done) unlink(temporary);
    free(temporary);
    free(writer.starts);
    json_decref(writer.columns);
    json_decref(writer.outlines);
    return done;
}
