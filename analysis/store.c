#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "analysis/json.h"
#include "analysis/layout.h"
#include "analysis/memory.h"

enum { LONGEST_TEXT = 1 << 30, LONGEST_NAME = 128 };

struct Store {
    char *path;
    Failure *failure;
    hid_t file;
    json_t *manifest;
    int variant_count, column_count;
    int64_t *starts;
    hid_t *columns;
};

const char *store_path(const Store *store) { return store->path; }
Failure *store_failure(const Store *store) { return store->failure; }
const json_t *store_manifest(const Store *store) { return store->manifest; }
int store_variant_count(const Store *store) { return store->variant_count; }
int store_column_count(const Store *store) { return store->column_count; }
int64_t store_row_count(const Store *store) { return store->starts[store->variant_count]; }

bool store_damaged(Store *store, const char *what) {
    return fail(store->failure, STATUS_INPUT,
                "%s: the file is damaged: cannot read %s; restore it from a copy, or play the "
                "games again",
                store->path, what);
}

/* How many values a dataset has, or less than 0. */
static int64_t point_count(hid_t dataset) {
    hid_t space = H5Dget_space(dataset);
    int64_t count = H5Sget_simple_extent_npoints(space);
    H5Sclose(space);
    return count;
}

static bool read_numbers(Store *store, const char *name, int64_t count, int64_t *values) {
    hid_t dataset = H5Dopen2(store->file, name, H5P_DEFAULT);
    bool done = dataset >= 0 && point_count(dataset) == count &&
                H5Dread(dataset, H5T_NATIVE_INT64, H5S_ALL, H5S_ALL, H5P_DEFAULT, values) >= 0;
    H5Dclose(dataset);
    return done || store_damaged(store, name);
}

char *store_text(Store *store, const char *name, size_t *size) {
    if (H5Lexists(store->file, name, H5P_DEFAULT) == 0) return NULL;
    hid_t dataset = H5Dopen2(store->file, name, H5P_DEFAULT);
    hid_t type = H5Dget_type(dataset);
    int64_t count = point_count(dataset);
    size_t each = H5Tget_size(type);
    char *text = NULL;
    if (count >= 0 && each > 0 && (size_t)count <= LONGEST_TEXT / each &&
        H5Tis_variable_str(type) == 0) {
        text = memory_new((size_t)count * each + 1, 1);
        if (size) *size = (size_t)count * each;
        if (count && H5Dread(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, text) < 0) {
            free(text);
            text = NULL;
        }
    }
    H5Tclose(type);
    H5Dclose(dataset);
    if (!text) store_damaged(store, name);
    return text;
}

json_t *store_json(Store *store, const char *name) {
    char *text = store_text(store, name, NULL);
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    if (text && !json) store_damaged(store, name);
    free(text);
    return json;
}

json_t *store_description(Store *store, int variant) {
    json_t *description = store_json(store, variant_item(variant, "description").text);
    if (!description) store_damaged(store, "a variant's description");
    return description;
}

static void insert_in_order(json_t *names, const char *name) {
    size_t at = 0;
    for (size_t end = json_array_size(names); at < end;) {
        size_t middle = (at + end) / 2;
        if (strcmp(json_text_of(json_array_get(names, middle)), name) > 0)
            end = middle;
        else
            at = middle + 1;
    }
    json_array_insert_new(names, at, json_text(name));
}

static herr_t note_text(hid_t root, const char *name, const H5L_info_t *link, void *names) {
    if (link->type != H5L_TYPE_HARD) return 0;
    hid_t object = H5Oopen(root, name, H5P_DEFAULT);
    if (object < 0) return -1;
    if (H5Iget_type(object) == H5I_DATASET) {
        hid_t type = H5Dget_type(object);
        if (H5Tget_class(type) == H5T_STRING || strncmp(name, "inputs/", strlen("inputs/")) == 0) {
            insert_in_order(names, name);
        }
        H5Tclose(type);
    }
    return H5Oclose(object);
}

json_t *store_text_names(Store *store) {
    json_t *names = json_array();
    /* Asked to sort a damaged group itself, HDF5 1.10 frees memory that it never filled in. */
    if (H5Lvisit(store->file, H5_INDEX_NAME, H5_ITER_NATIVE, note_text, names) >= 0) return names;
    store_damaged(store, "its list of contents");
    json_decref(names);
    return NULL;
}

bool store_table(Store *store, int variant, const Extents *extents, TotalTable table,
                 int64_t *values) {
    TableForm form = totals_form(extents, table);
    return form.count == 0 ||
           read_numbers(store, variant_item(variant, form.name).text, form.count, values);
}

bool store_totals(Store *store, int variant, const json_t *description, Totals *totals) {
    Extents extents;
    *totals = (Totals){0};
    if (!extents_read(json_object_get(description, "extents"), &extents)) {
        return store_damaged(store, "a variant's description");
    }
    *totals = totals_new(&extents);
    for (int table = 0; table < TOTAL_TABLES; table++) {
        if (!store_table(store, variant, &extents, (TotalTable)table, totals->table[table])) {
            return false;
        }
    }
    return true;
}

/* A root attribute that holds one value, converted to `type`. */
static bool read_attribute(const Store *store, const char *name, hid_t type, void *value) {
    hid_t attribute = H5Aopen(store->file, name, H5P_DEFAULT);
    hid_t space = H5Aget_space(attribute);
    bool done = H5Sget_simple_extent_npoints(space) == 1 && H5Aread(attribute, type, value) >= 0;
    H5Sclose(space);
    H5Aclose(attribute);
    return done;
}

uint64_t store_fold_signature(uint64_t signature, const json_t *description) {
    return signature * 0x9E3779B97F4A7C15U +
           strtoull(json_text_at(description, "signature"), NULL, 16);
}

bool store_signature_agrees(Store *store) {
    char text[SIGNATURE_ROOM] = "";
    hid_t type = H5Tcopy(H5T_C_S1);
    H5Tset_size(type, sizeof text);
    H5Tset_cset(type, H5T_CSET_UTF8);
    bool found = read_attribute(store, "rules_signature", type, text);
    H5Tclose(type);
    uint64_t signature = 0;
    for (int variant = 0; found && variant < store->variant_count; variant++) {
        json_t *description = store_description(store, variant);
        signature = store_fold_signature(signature, description);
        json_decref(description);
    }
    return found && strtoull(text, NULL, 16) == signature;
}

static bool foreign(const Store *store) {
    return fail(store->failure, STATUS_INPUT,
                "%s: not a sandtable results file; give the .h5 file that a run wrote",
                store->path);
}

bool store_is_hdf5(const char *path) {
    static const char magic[] = "\x89HDF\r\n\x1A\n";
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file) return false;
    char start[sizeof magic] = "";
    bool fits = fread(start, sizeof magic - 1, 1, file) == 1 && strcmp(start, magic) == 0;
    fclose(file);
    return fits;
}

static bool check_readable(const Store *store) {
    if (access(store->path, R_OK) == 0) return store_is_hdf5(store->path) || foreign(store);
    int cause = errno;
    char *parts = memory_printf("%s.parts", store->path);
    bool unfinished = cause == ENOENT && access(parts, F_OK) == 0;
    free(parts);
    return fail(
        store->failure, STATUS_INPUT, "%s: cannot read: %s; %s", store->path, strerror(cause),
        unfinished ? "its run is still going, or was killed and needs --resume" : "check the path");
}

static bool check_format(Store *store) {
    hid_t access = layout_access();
    H5Pset_libver_bounds(access, H5F_LIBVER_EARLIEST, H5F_LIBVER_LATEST);
    store->file = H5Fopen(store->path, H5F_ACC_RDONLY, access);
    H5Pclose(access);
    if (store->file < 0) return store_damaged(store, "its header, or it was cut short");
    if (H5Aexists(store->file, "format_version") == 0 || H5Aexists(store->file, "engine") == 0) {
        return foreign(store);
    }
    int64_t format = 0;
    if (!read_attribute(store, "format_version", H5T_NATIVE_INT64, &format) || format < 1) {
        return store_damaged(store, "format_version");
    }
    return format <= STORE_FORMAT ||
           fail(store->failure, STATUS_INPUT,
                "%s: written in format %" PRId64
                " by a newer sandtable, and this one reads up to format %d; upgrade sandtable",
                store->path, format, STORE_FORMAT);
}

static bool read_outline(Store *store) {
    enum { MOST_VARIANTS = 1 << 24 };
    store->manifest = store_json(store, "manifest");
    int64_t variants = json_int_at(store->manifest, "variants");
    int columns = (int)json_array_size(json_object_get(store->manifest, "columns"));
    if (variants < 0 || variants > MOST_VARIANTS || columns < FIXED_COLUMNS) {
        return store_damaged(store, "manifest");
    }
    store->variant_count = (int)variants;
    store->starts = MEMORY_NEW(int64_t, variants + 1);
    if (!read_numbers(store, "variant_starts", variants + 1, store->starts)) return false;
    for (int variant = 0; variant < variants; variant++) {
        if (store->starts[0] != 0 || store->starts[variant] > store->starts[variant + 1]) {
            return store_damaged(store, "variant_starts");
        }
    }
    store->column_count = columns;
    store->columns = MEMORY_NEW(hid_t, columns);
    for (int column = 0; column < columns; column++) {
        char name[LONGEST_NAME];
        snprintf(name, sizeof name, "games/%s", store_column_name(store, column));
        store->columns[column] = H5Dopen2(store->file, name, H5P_DEFAULT);
        hid_t space = H5Dget_space(store->columns[column]);
        bool fits = H5Sget_simple_extent_ndims(space) == 1 &&
                    H5Sget_simple_extent_npoints(space) == store_row_count(store);
        H5Sclose(space);
        if (!fits) return store_damaged(store, name);
    }
    return true;
}

Store *store_open(const char *path, Failure *failure) {
    Store *store = MEMORY_NEW(Store, 1);
    *store =
        (Store){.path = memory_printf("%s", path), .failure = failure, .file = H5I_INVALID_HID};
    if (check_readable(store) && check_format(store) && read_outline(store)) return store;
    store_close(store);
    return NULL;
}

void store_close(Store *store) {
    if (!store) return;
    if (store->file >= 0) H5Fclose(store->file); /* and all that is open in it */
    json_decref(store->manifest);
    free(store->columns);
    free(store->starts);
    free(store->path);
    free(store);
}

int64_t store_variant_rows(const Store *store, int variant, int64_t *count) {
    *count = store->starts[variant + 1] - store->starts[variant];
    return store->starts[variant];
}

int64_t store_find_row(Store *store, int variant, int64_t index) {
    if (variant < 0 || variant >= store->variant_count) return NONE;
    int64_t low = store->starts[variant];
    int64_t high = store->starts[variant + 1];
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        int64_t found = 0;
        if (!store_read(store, COLUMN_INDEX, middle, 1, &found)) break;
        if (found == index) return middle;
        if (found < index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NONE;
}

const char *store_column_name(const Store *store, int column) {
    return json_text_of(
        json_array_get(json_object_get(store->manifest, "columns"), (size_t)column));
}

int store_find_measure(const Store *store, const char *measure) {
    char *name = layout_measure_column(measure);
    int column = store->column_count - 1;
    while (column != NONE && strcmp(store_column_name(store, column), name) != 0) column--;
    free(name);
    return column;
}

bool store_read(Store *store, int column, int64_t first, int64_t count, int64_t *values) {
    if (count == 0) return true;
    hsize_t start = (hsize_t)first;
    hsize_t size = (hsize_t)count;
    hid_t in_file = H5Dget_space(store->columns[column]);
    hid_t in_memory = H5Screate_simple(1, &size, NULL);
    hid_t type = column == COLUMN_DIGEST ? H5T_NATIVE_UINT64 : H5T_NATIVE_INT64;
    bool done = H5Sselect_hyperslab(in_file, H5S_SELECT_SET, &start, NULL, &size, NULL) >= 0 &&
                H5Dread(store->columns[column], type, in_memory, in_file, H5P_DEFAULT, values) >= 0;
    H5Sclose(in_memory);
    H5Sclose(in_file);
    if (done) return true;
    char name[LONGEST_NAME];
    snprintf(name, sizeof name, "games/%s", store_column_name(store, column));
    return store_damaged(store, name);
}
