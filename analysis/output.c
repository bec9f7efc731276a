#include "analysis/output.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "analysis/memory.h"

bool output_fail(Failure *failure, const char *path, int cause) {
    const char *fix = "choose another place";
    if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG) fix = "make room on the disk";
    if (cause == ENOENT) fix = "create the folder first";
    return fail(failure, STATUS_MACHINE, "%s: cannot write: %s; %s", path, strerror(cause), fix);
}

bool output_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* An errno, or 0. Some file systems cannot sync a folder, which is no fault of the write. */
static int sync_path(const char *path) {
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) return errno;
    int cause = fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    close(descriptor);
    return cause;
}

bool output_publish(const char *temporary, const char *path, Failure *failure) {
    int cause = sync_path(temporary);
    if (!cause && rename(temporary, path) != 0) cause = errno;
    if (cause) {
        unlink(temporary);
        return output_fail(failure, path, cause);
    }
    char *copy = memory_printf("%s", path);
    sync_path(dirname(copy));
    free(copy);
    return true;
}

static void release(Output *output) {
    free(output->path);
    free(output->temporary);
    *output = (Output){0};
}

bool output_open(Output *output, const char *path, Failure *failure) {
    *output = (Output){.path = memory_printf("%s", path)};
    struct stat status;
    if (strcmp(path, "-") == 0) {
        output->file = stdout;
    } else if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        output->file = fopen(path, "w");
    } else {
        output->temporary = memory_printf("%s.%ld.tmp", path, (long)getpid());
        output->file = fopen(output->temporary, "w");
    }
    if (output->file) return true;
    output_fail(failure, path, errno);
    release(output);
    return false;
}

bool output_commit(Output *output, Failure *failure) {
    int cause = 0;
    if (fflush(output->file) != 0 || ferror(output->file)) cause = errno ? errno : EIO;
    if (output->file != stdout && fclose(output->file) != 0 && !cause) cause = errno;
    if (cause && output->temporary) unlink(output->temporary);
    bool done = !cause || output_fail(failure, output->path, cause);
    if (done && output->temporary) done = output_publish(output->temporary, output->path, failure);
    release(output);
    return done;
}

void output_discard(Output *output) {
    if (output->file && output->file != stdout) fclose(output->file);
    if (output->temporary) unlink(output->temporary);
    release(output);
}

void output_shell_word(FILE *out, const char *word) {
    bool plain = *word != '\0';
    for (const char *c = word; *c; c++)
        plain &= isalnum((unsigned char)*c) || strchr("-_./=:,+", *c);
    if (!plain) fputc('\'', out);
    for (; *word; word++) {
        if (*word == '\'') fputs("'\\'", out);
        fputc(*word, out);
    }
    if (!plain) fputc('\'', out);
}
