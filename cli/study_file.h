/* A saved study: a command line as YAML, with `command`, `scenarios` and a key for each flag. */
#pragma once

#include "cli/command.h"

/* The command line as YAML that is to be saved at `path`. */
const char *study_file_write(const Args *args, const char *path);
/* The command line that a file stands for, with the flags of `args` laid over it. False after
 * printing an error. */
bool study_file_read(const Args *args, const char *path, Texts *words);
