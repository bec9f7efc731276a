/* A command of the program. cli/cmd_NAME.c defines `const Command NAME_command`; the build finds
 * it, and parsing, --help, the man page and completion all follow from what it declares. */
#pragma once

#include "experiments/batch.h"

/* A table of flags ends with a NULL name. */
typedef struct Flag {
    const char *name; /* without the dashes */
    const char
        *value; /* its placeholder, or NULL for a switch. FILE... and OUT complete as paths */
    const char *help;
    bool repeats;
    bool required;
} Flag;

/* Flags that commands share. */
enum {
    FLAGS_JSON = 1 << 0,      /* --json */
    FLAGS_SET = 1 << 1,       /* --set */
    FLAGS_AI = 1 << 2,        /* --ai */
    FLAGS_SEED = 1 << 3,      /* --seed */
    FLAGS_BATCH = 1 << 4,     /* --games, --out, --force, --resume */
    FLAGS_PRECISION = 1 << 5, /* --precision */
    FLAGS_SHARD = 1 << 6,     /* --shard */
    FLAGS_THREADS = 1 << 7,   /* --threads */
    FLAGS_REQUIRE = 1 << 8,   /* --require-balanced */
    FLAGS_PLAYING = (1 << 9) - 1,
};

enum { MANY = INT32_MAX };

typedef struct Args Args;

typedef struct Command {
    const char *name;
    int order;            /* its place in lists */
    const char *operands; /* "SCENARIO...", or NULL. SCENARIO and SYSTEM complete by name */
    int least, most;      /* how many operands; `most` may be MANY */
    const char *summary;  /* one line, lower case, without a full stop */
    const char *details;  /* paragraphs, split by "\n"; optional */
    const char *example;  /* a command line after "sandtable "; optional */
    unsigned shared;      /* FLAGS_... */
    const Flag *flags;    /* optional */
    /* Returns the exit status. */
    int (*run)(const Args *args);

    /* For a command that writes a results file; `report` and `merge` call these too.
     * Its --json, worked out from the file alone. Optional: the default is the stored findings. */
    json_t *(*summarise)(Store *store);
    /* The same in words, on standard output. */
    void (*print)(const json_t *summary);
    /* Whether the summary meets --require-balanced. Optional: the default reads `verdict`. */
    bool (*balanced)(const json_t *summary);
} Command;

/* In order of name, ending with NULL. */
extern const Command *const commands[];

/* NULL when there is none. */
const Command *command_find(const char *name);
/* Its own flags and then the shared ones; NULL past the last. */
const Flag *command_flag(const Command *command, int position);

struct Args {
    const Command *command;
    Texts operands;
    const Cluster *cluster; /* NULL without MPI */
    Texts line;             /* the whole command line */
    Texts *values;          /* by command_flag's position */
    Arena *arena;           /* lasts until the command returns */
    BoardCache *cache;      /* likewise */
};

/* Runs a command line, and returns the exit status. */
int cli_main(int argc, char **argv, const Cluster *cluster);

/* Flags go by name, without dashes. One that the command does not take counts as not given. */
bool args_has(const Args *args, const char *flag);
/* NULL when not given. */
const char *args_text(const Args *args, const char *flag);
Texts args_all(const Args *args, const char *flag);
/* These leave `value` alone when the flag was not given. False after printing an error. */
bool args_int(const Args *args, const char *flag, int64_t min, int64_t max, int64_t *value);
bool args_real(const Args *args, const char *flag, double min, double max, double *value);
/* --seed, or the fixed default. */
bool args_seed(const Args *args, uint64_t *seed);

/* A scenario with the command line's --set and --ai. */
Setup args_setup(const Args *args, const char *scenario);
/* Loads that, and prints its errors and warnings. NULL after errors: return STATUS_INPUT. */
Match *args_match(const Args *args, const char *scenario);
/* Whether the file that a flag names, if it was given, is none of the command's inputs: no operand,
 * and no part of `match`, which may be NULL. Only --out may name a results file. False after
 * printing an error. */
bool args_may_write(const Args *args, const char *flag, const Match *match);
