#include "analysis/parts.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "analysis/memory.h"
#include "analysis/output.h"

static const char LOCK[] = "lock";
static const char MARK[] = "replacing";
static const char PLAYED[] = ".part";
static const char COPIED[] = ".copy";
static const char UNFINISHED[] = ".tmp";

static char *inside(const Parts *parts, const char *name) {
    return memory_printf("%s/%s", parts->folder, name);
}

static void remove_file(const Parts *parts, const char *name) {
    char *path = inside(parts, name);
    unlink(path);
    free(path);
}

static void remove_all(const Parts *parts, const char *ending) {
    DIR *folder = opendir(parts->folder);
    if (!folder) return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *dot = strrchr(entry->d_name, '.');
        if (dot && strcmp(dot, ending) == 0) remove_file(parts, entry->d_name);
    }
    closedir(folder);
}

Parts parts_of(const char *results) { return (Parts){memory_printf("%s.parts", results), NONE}; }

/* An errno, or 0. ESTALE means that the last holder removed the file as it left. */
static int try_lock(Parts *parts, const char *path) {
    if (mkdir(parts->folder, 0777) != 0 && errno != EEXIST) return errno;
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) return errno == ENOENT ? ESTALE : errno;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    struct stat held;
    struct stat named;
    int cause = 0;
    if (fcntl(descriptor, F_SETLK, &whole) != 0) {
        cause = errno == EACCES ? EAGAIN : errno;
    } else if (fstat(descriptor, &held) != 0 || stat(path, &named) != 0 ||
               held.st_ino != named.st_ino) {
        cause = ESTALE;
    }
    if (cause) {
        close(descriptor);
    } else {
        parts->lock = descriptor;
    }
    return cause;
}

bool parts_lock(Parts *parts, const char *results, Failure *failure) {
    enum { ATTEMPTS = 20 };
    char *path = inside(parts, LOCK);
    int cause = ESTALE;
    for (int i = 0; i < ATTEMPTS && cause == ESTALE; i++) cause = try_lock(parts, path);
    free(path);
    if (cause == EAGAIN) {
        return fail(failure, STATUS_INPUT,
                    "%s: another run is writing it; wait for that one, or choose another --out",
                    results);
    }
    if (cause) {
        rmdir(parts->folder);
        return output_fail(failure, results, cause);
    }
    remove_all(parts, UNFINISHED);
    remove_all(parts, COPIED);
    return true;
}

void parts_close(Parts *parts) {
    if (parts->lock != NONE) {
        remove_all(parts, UNFINISHED);
        remove_all(parts, COPIED);
        remove_file(parts, LOCK);
        close(parts->lock);
        rmdir(parts->folder);
    }
    free(parts->folder);
    *parts = (Parts){NULL, NONE};
}

char *parts_path(const Parts *parts, PartName name) {
    bool copy = name.writer == WRITER_COPY;
    return memory_printf("%s/%08d-%d%s", parts->folder, name.sequence, copy ? 0 : name.writer,
                         copy ? COPIED : PLAYED);
}

static bool read_name(const char *text, PartName *name) {
    char *end = NULL;
    name->sequence = (int)strtol(text, &end, 10);
    if (end == text || *end != '-') return false;
    name->writer = (int)strtol(end + 1, &end, 10);
    if (strcmp(end, COPIED) == 0) name->writer = WRITER_COPY;
    return strcmp(end, COPIED) == 0 || strcmp(end, PLAYED) == 0;
}

static int by_sequence(const void *left, const void *right) {
    const PartName *a = left;
    const PartName *b = right;
    return a->sequence != b->sequence ? a->sequence - b->sequence : a->writer - b->writer;
}

PartName *parts_list(const Parts *parts, size_t *count) {
    size_t room = 0;
    PartName *names = memory_grow(NULL, 1, &room, sizeof *names);
    *count = 0;
    DIR *folder = opendir(parts->folder);
    if (!folder) return names;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        names = memory_grow(names, *count + 1, &room, sizeof *names);
        *count += read_name(entry->d_name, &names[*count]);
    }
    closedir(folder);
    qsort(names, *count, sizeof *names, by_sequence);
    return names;
}

/* Frees `path`. */
static bool write_file(char *path, const void *bytes, size_t size, Failure *failure) {
    Output output;
    bool written = output_open(&output, path, failure);
    free(path);
    if (!written) return false;
    fwrite(bytes, 1, size, output.file);
    return output_commit(&output, failure);
}

bool parts_write(const Parts *parts, PartName name, const void *bytes, size_t size,
                 Failure *failure) {
    return write_file(parts_path(parts, name), bytes, size, failure);
}

/* Newest first, so that a kill on the way leaves the parts of an earlier moment. */
void parts_clear(const Parts *parts) {
    size_t count = 0;
    PartName *names = parts_list(parts, &count);
    while (count-- > 0) {
        char *path = parts_path(parts, names[count]);
        unlink(path);
        free(path);
    }
    free(names);
    remove_file(parts, MARK);
}

bool parts_mark_replacing(const Parts *parts, Failure *failure) {
    return write_file(inside(parts, MARK), "", 0, failure);
}

bool parts_replacing(const Parts *parts) {
    char *path = inside(parts, MARK);
    bool marked = access(path, F_OK) == 0;
    free(path);
    return marked;
}

void parts_unmark(const Parts *parts) { remove_file(parts, MARK); }
