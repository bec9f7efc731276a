#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "analysis/archive.h"
#include "analysis/json.h"
#include "analysis/layout.h"
#include "analysis/memory.h"
#include "analysis/output.h"

typedef struct Writer {
    Journal *journal;
    Failure *failure;
    const char *path;
    hid_t file;
    hid_t group_settings;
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

/* Takes the result of a call to HDF5. */
static bool check(Writer *writer, int64_t result) {
    if (result < 0) output_fail(writer->failure, writer->path, errno ? errno : EIO);
    return writer->failure->status == STATUS_DONE;
}

static hid_t string_type(size_t size) {
    hid_t type = H5Tcopy(H5T_C_S1);
    H5Tset_size(type, size ? size : 1);
    H5Tset_strpad(type, H5T_STR_NULLPAD);
    H5Tset_cset(type, H5T_CSET_UTF8);
    return type;
}

static void put_attribute(Writer *writer, hid_t owner, const char *name, hid_t type,
                          const void *value) {
    hid_t space = H5Screate(H5S_SCALAR);
    hid_t attribute = H5Acreate2(owner, name, type, space, H5P_DEFAULT, H5P_DEFAULT);
    check(writer, H5Awrite(attribute, type, value));
    check(writer, H5Aclose(attribute));
    H5Sclose(space);
}

static void put_number(Writer *writer, const char *name, int64_t value) {
    put_attribute(writer, writer->file, name, H5T_NATIVE_INT64, &value);
}

static void put_label(Writer *writer, hid_t owner, const char *name, const char *text) {
    hid_t type = string_type(strlen(text));
    put_attribute(writer, owner, name, type, text);
    H5Tclose(type);
}

typedef enum Content { TABLE, COLUMN, TEXT } Content;

enum { SMALL_TABLE = 512 }; /* values */

static int64_t chunk_rows(int64_t rows) { return rows < CHUNK_ROWS ? rows : CHUNK_ROWS; }

/* Groups that the library makes on the way would record the time. */
static void make_groups(Writer *writer, const char *name) {
    char *path = memory_printf("%s", name);
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (H5Lexists(writer->file, path, H5P_DEFAULT) > 0) continue;
        check(writer, H5Gclose(H5Gcreate2(writer->file, path, H5P_DEFAULT, writer->group_settings,
                                          H5P_DEFAULT)));
    }
    free(path);
}

/* Chunks are zlib streams, which have a checksum of their own; only columns have more than one. A
 * small table goes into its dataset's header instead, under the header's checksum: that is quicker
 * for thousands of them. */
static hid_t create(Writer *writer, const char *name, hid_t type, int rank, const int64_t *size,
                    Content content) {
    hsize_t whole[MAX_RANK];
    hsize_t chunk[MAX_RANK];
    int64_t count = 1;
    for (int axis = 0; axis < rank; axis++) {
        whole[axis] = (hsize_t)size[axis];
        chunk[axis] = (hsize_t)(content == COLUMN ? chunk_rows(size[axis]) : size[axis]);
        count *= size[axis];
    }
    hid_t settings = H5Pcreate(H5P_DATASET_CREATE);
    H5Pset_obj_track_times(settings, false);
    if (content == TABLE && count <= SMALL_TABLE) {
        H5Pset_layout(settings, H5D_COMPACT);
    } else if (count) {
        H5Pset_chunk(settings, rank, chunk);
        if (content != TEXT) H5Pset_shuffle(settings);
        H5Pset_deflate(settings, Z_BEST_SPEED);
    }
    make_groups(writer, name);
    hid_t space = H5Screate_simple(rank, whole, NULL);
    hid_t dataset = H5Dcreate2(writer->file, name, type, space, H5P_DEFAULT, settings, H5P_DEFAULT);
    check(writer, dataset);
    H5Sclose(space);
    H5Pclose(settings);
    return dataset;
}

static void put_chunk(Writer *writer, hid_t dataset, int64_t first, const Packed *packed) {
    const hsize_t origin = (hsize_t)first;
    check(writer, H5Dwrite_chunk(dataset, H5P_DEFAULT, 0, &origin, packed->size, packed->bytes));
}

static void put_table(Writer *writer, const char *name, const TableForm *form,
                      const int64_t *values) {
    hid_t dataset = create(writer, name, H5T_STD_I64LE, form->rank, form->size, TABLE);
    check(writer, H5Dwrite(dataset, H5T_NATIVE_INT64, H5S_ALL, H5S_ALL, H5P_DEFAULT, values));
    put_label(writer, dataset, "axes", form->axes);
    check(writer, H5Dclose(dataset));
}

/* A text is one string, and an input file a list of bytes. */
static void put_packed(Writer *writer, const char *name, const Packed *packed) {
    bool bytes = strncmp(name, "inputs/", strlen("inputs/")) == 0;
    hid_t type = bytes ? H5Tcopy(H5T_STD_U8LE) : string_type(packed->plain_size);
    int64_t size = bytes || !packed->plain_size ? (int64_t)packed->plain_size : 1;
    hid_t dataset = create(writer, name, type, 1, &size, TEXT);
    if (size) put_chunk(writer, dataset, 0, packed);
    check(writer, H5Dclose(dataset));
    H5Tclose(type);
}

static void put_json(Writer *writer, const char *name, const json_t *json) {
    char *text = memory_check(json_dumps(json, JSON_COMPACT));
    Packed packed = packed_new(text, strlen(text), true);
    put_packed(writer, name, &packed);
    free(packed.bytes);
    free(text);
}

static void put_texts(Writer *writer) {
    const char **names = journal_names(writer->journal);
    for (const char **name = names; *name && check(writer, 0); name++) {
        Packed packed;
        if (strcmp(*name, "manifest") == 0) continue;
        if (!journal_read_packed(writer->journal, *name, &packed)) break;
        put_packed(writer, *name, &packed);
        free(packed.bytes);
    }
    free(names);
}

static bool inconsistent(Writer *writer, int variant) {
    return fail(writer->failure, STATUS_INPUT,
                "%s: the saved games of variant %d do not fit together; start again with --force",
                writer->path, variant);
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
    int64_t rows = chunk_rows(writer->starts[writer->variant_count]);
    Packed *chunks = MEMORY_NEW(Packed, writer->width);
#pragma omp parallel for schedule(dynamic) num_threads(writer->threads)
    for (int column = 0; column < writer->width; column++) {
        chunks[column] = pack_chunk(&writer->buffer[column * CHUNK_ROWS], writer->buffered, rows,
                                    writer->sizes[column], column != COLUMN_DIGEST);
    }
    for (int column = 0; column < writer->width; column++) {
        if (check(writer, 0))
            put_chunk(writer, writer->datasets[column], writer->written, &chunks[column]);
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
    return check(writer, 0);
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
    for (int table = 0; table < TOTAL_TABLES && check(writer, 0); table++) {
        TableForm form = totals_form(&extents, (TotalTable)table);
        if (form.count)
            put_table(writer, variant_item(variant, form.name).text, &form, totals.table[table]);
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
        writer->datasets[column] = create(writer, path, layout_column_type(column), 1,
                                          &writer->starts[writer->variant_count], COLUMN);
        free(path);
    }
    for (int variant = 0; variant < writer->variant_count && check(writer, 0); variant++) {
        put_variant(writer, variant);
    }
    flush_rows(writer);
    for (int column = 0; column < writer->width; column++) {
        check(writer, H5Dclose(writer->datasets[column]));
    }
    free(writer->datasets);
    free(writer->sizes);
    free(writer->buffer);
    int64_t count = writer->variant_count + 1;
    TableForm form = {NULL, "each variant's first row of /games, then the end", 1, {count}, count};
    put_table(writer, "variant_starts", &form, writer->starts);
}

static void put_root(Writer *writer, const json_t *manifest, const json_t *findings) {
    char signature[SIGNATURE_ROOM];
    snprintf(signature, sizeof signature, "%016" PRIx64, writer->signature);
    put_number(writer, "format_version", STORE_FORMAT);
    put_label(writer, writer->file, "engine", "sandtable");
    put_label(writer, writer->file, "engine_version", json_text_at(manifest, "engine_version"));
    put_label(writer, writer->file, "rules_signature", signature);
    put_label(writer, writer->file, "command", json_text_at(manifest, "command"));
    put_number(writer, "seed", json_int_at(manifest, "seed"));
    put_number(writer, "partial", json_bool_at(manifest, "partial"));
    json_t *whole = json_deep_copy(manifest);
    json_t *names = json_array();
    const char *name;
    json_t *position;
    json_object_foreach(writer->columns, name, position) {
        json_array_append_new(names, json_string(name));
    }
    json_object_set_new(whole, "columns", names);
    put_json(writer, "manifest", whole);
    json_decref(whole);
    if (findings) put_json(writer, "findings", findings);
}

static void write_file(Writer *writer, const char *temporary, const json_t *manifest,
                       const json_t *findings) {
    hid_t access = layout_access();
    hid_t settings = H5Pcreate(H5P_FILE_CREATE);
    H5Pset_obj_track_times(settings, false);
    writer->group_settings = H5Pcreate(H5P_GROUP_CREATE);
    H5Pset_obj_track_times(writer->group_settings, false);
    errno = 0;
    writer->file = H5Fcreate(temporary, H5F_ACC_TRUNC, settings, access);
    if (check(writer, writer->file)) {
        errno = 0;
        put_root(writer, manifest, findings);
        put_games(writer);
        put_texts(writer);
        /* The library cannot safely close a file after a failed write. */
        if (check(writer, 0) && check(writer, H5Fflush(writer->file, H5F_SCOPE_LOCAL))) {
            check(writer, H5Fclose(writer->file));
        }
    }
    H5Pclose(writer->group_settings);
    H5Pclose(settings);
    H5Pclose(access);
}

bool archive_write(Journal *journal, const Parts *parts, const char *path, const json_t *manifest,
                   const json_t *findings, int threads, Failure *failure) {
    Writer writer = {.journal = journal,
                     .failure = failure,
                     .path = path,
                     .threads = threads,
                     .variant_count = (int)json_int_at(manifest, "variants"),
                     .columns = json_object(),
                     .outlines = json_array()};
    writer.starts = MEMORY_NEW(int64_t, writer.variant_count + 1);
    char *temporary = memory_printf("%s/results.tmp", parts->folder);
    if (outline(&writer)) write_file(&writer, temporary, manifest, findings);
    bool done = check(&writer, 0) && output_publish(temporary, path, failure);
    if (!done) unlink(temporary);
    free(temporary);
    free(writer.starts);
    json_decref(writer.columns);
    json_decref(writer.outlines);
    return done;
}
