#include "cli/command.h"

typedef struct SharedFlag {
    unsigned group;
    Flag flag;
} SharedFlag;

static const SharedFlag shared_flags[] = {
    {FLAGS_BATCH, {.name = "games", .value = "N", .help = "how many games to play"}},
    {FLAGS_PRECISION,
     {.name = "precision",
      .value = "POINTS",
      .help = "instead of --games: play until the score's interval is within this many percentage "
              "points either way"}},
    {FLAGS_SEED, {.name = "seed", .value = "S", .help = "which dice to roll (default 1)"}},
    {FLAGS_SET,
     {.name = "set",
      .value = "PATH=VALUE",
      .help = "change a value of the scenario, such as turns=8",
      .repeats = true}},
    {FLAGS_AI,
     {.name = "ai",
      .value = "SIDE=AGENT",
      .help = "who plays a side: scripted (default), scripted:PLAN, search, search:STEPS, random "
              "or idle",
      .repeats = true}},
    {FLAGS_THREADS,
     {.name = "threads",
      .value = "T",
      .help = "how many threads (default: every core that the process may use)"}},
    {FLAGS_BATCH,
     {.name = "out",
      .value = "FILE.h5",
      .help = "the results file (default: an unused name under results/)"}},
    {FLAGS_BATCH, {.name = "force", .help = "replace an existing --out"}},
    {FLAGS_BATCH,
     {.name = "resume", .help = "go on with --out, playing only the games that it lacks"}},
    {FLAGS_SHARD,
     {.name = "shard",
      .value = "I/N",
      .help = "play only share I of N, from 0, for merge to join"}},
    {FLAGS_REQUIRE,
     {.name = "require-balanced", .help = "exit with status 3 unless the verdict is balanced"}},
    {FLAGS_JSON, {.name = "json", .help = "print the results as JSON"}},
};

const Command *command_find(const char *name) {
    for (const Command *const *command = commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0) return *command;
    }
    return NULL;
}

const Flag *command_flag(const Command *command, int position) {
    for (const Flag *flag = command->flags; flag && flag->name; flag++) {
        if (position-- == 0) return flag;
    }
    for (int i = 0; i < COUNT_OF(shared_flags); i++) {
        if ((command->shared & shared_flags[i].group) && position-- == 0) {
            return &shared_flags[i].flag;
        }
    }
    return NULL;
}
