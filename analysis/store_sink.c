#include "analysis/store_sink.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

#include "analysis/memory.h"
#include "analysis/output.h"

bool sink_check(Sink *sink, int64_t result) {
    if (result < 0) output_fail(sink->failure, sink->path, errno ? errno : EIO);
    return sink->failure->status == STATUS_DONE;
}

static hid_t string_type(size_t size) {
    hid_t type = H5Tcopy(H5T_C_S1);
    H5Tset_size(type, size ? size : 1);
    H5Tset_strpad(type, H5T_STR_NULLPAD);
    H5Tset_cset(type, H5T_CSET_UTF8);
    return type;
}

static void put_attribute(Sink *sink, hid_t owner, const char *name, hid_t type,
                          const void *value) {
    hid_t space = H5Screate(H5S_SCALAR);
    hid_t attribute = H5Acreate2(owner, name, type, space, H5P_DEFAULT, H5P_DEFAULT);
    sink_check(sink, H5Awrite(attribute, type, value));
    sink_check(sink, H5Aclose(attribute));
    H5Sclose(space);
}

void sink_number(Sink *sink, const char *name, int64_t value) {
    put_attribute(sink, sink->file, name, H5T_NATIVE_INT64, &value);
}

static void put_label(Sink *sink, hid_t owner, const char *name, const char *text) {
    hid_t type = string_type(strlen(text));
    put_attribute(sink, owner, name, type, text);
    H5Tclose(type);
}

void sink_label(Sink *sink, const char *name, const char *text) {
    put_label(sink, sink->file, name, text);
}

typedef enum Content { TABLE, COLUMN, TEXT } Content;

enum { SMALL_TABLE = 512 }; /* values */

/* Groups that the library makes on the way would record the time. */
static void make_groups(Sink *sink, const char *name) {
    char *path = memory_printf("%s", name);
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (H5Lexists(sink->file, path, H5P_DEFAULT) > 0) continue;
        sink_check(sink, H5Gclose(H5Gcreate2(sink->file, path, H5P_DEFAULT, sink->group_settings,
                                             H5P_DEFAULT)));
    }
    free(path);
}

/* Chunks are zlib streams, which have a checksum of their own; only columns have more than one. A
 * small table goes into its dataset's header instead, under the header's checksum: that is quicker
 * for thousands of them. */
static hid_t create(Sink *sink, const char *name, hid_t type, int rank, const int64_t *size,
                    Content content) {
    hsize_t whole[MAX_RANK];
    hsize_t chunk[MAX_RANK];
    int64_t count = 1;
    for (int axis = 0; axis < rank; axis++) {
        whole[axis] = (hsize_t)size[axis];
        chunk[axis] = (hsize_t)(content == COLUMN ? sink_chunk_rows(size[axis]) : size[axis]);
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
    make_groups(sink, name);
    hid_t space = H5Screate_simple(rank, whole, NULL);
    hid_t dataset = H5Dcreate2(sink->file, name, type, space, H5P_DEFAULT, settings, H5P_DEFAULT);
    sink_check(sink, dataset);
    H5Sclose(space);
    H5Pclose(settings);
    return dataset;
}

hid_t sink_column(Sink *sink, const char *name, hid_t type, int64_t rows) {
    return create(sink, name, type, 1, &rows, COLUMN);
}

void sink_chunk(Sink *sink, hid_t dataset, int64_t first, const Packed *packed) {
    const hsize_t origin = (hsize_t)first;
    sink_check(sink, H5Dwrite_chunk(dataset, H5P_DEFAULT, 0, &origin, packed->size, packed->bytes));
}

void sink_table(Sink *sink, const char *name, const TableForm *form, const int64_t *values) {
    hid_t dataset = create(sink, name, H5T_STD_I64LE, form->rank, form->size, TABLE);
    sink_check(sink, H5Dwrite(dataset, H5T_NATIVE_INT64, H5S_ALL, H5S_ALL, H5P_DEFAULT, values));
    put_label(sink, dataset, "axes", form->axes);
    sink_check(sink, H5Dclose(dataset));
}

/* A text is one string, and an input file a list of bytes. */
void sink_text(Sink *sink, const char *name, const Packed *packed) {
    bool bytes = strncmp(name, "inputs/", strlen("inputs/")) == 0;
    hid_t type = bytes ? H5Tcopy(H5T_STD_U8LE) : string_type(packed->plain_size);
    int64_t size = bytes || !packed->plain_size ? (int64_t)packed->plain_size : 1;
    hid_t dataset = create(sink, name, type, 1, &size, TEXT);
    if (size) sink_chunk(sink, dataset, 0, packed);
    sink_check(sink, H5Dclose(dataset));
    H5Tclose(type);
}

void sink_json(Sink *sink, const char *name, const json_t *json) {
    char *text = memory_check(json_dumps(json, JSON_COMPACT));
    Packed packed = packed_new(text, strlen(text), true);
    sink_text(sink, name, &packed);
    free(packed.bytes);
    free(text);
}

bool sink_open(Sink *sink, const char *temporary) {
    hid_t access = layout_access();
    hid_t settings = H5Pcreate(H5P_FILE_CREATE);
    H5Pset_obj_track_times(settings, false);
    sink->group_settings = H5Pcreate(H5P_GROUP_CREATE);
    H5Pset_obj_track_times(sink->group_settings, false);
    errno = 0;
    sink->file = H5Fcreate(temporary, H5F_ACC_TRUNC, settings, access);
    bool opened = sink_check(sink, sink->file);
    H5Pclose(settings);
    H5Pclose(access);
    errno = 0;
    return opened;
}

void sink_close(Sink *sink) {
    /* The library cannot safely close a file after a failed write. */
    if (sink_sound(sink) && sink_check(sink, H5Fflush(sink->file, H5F_SCOPE_LOCAL))) {
        sink_check(sink, H5Fclose(sink->file));
    }
    H5Pclose(sink->group_settings);
}
