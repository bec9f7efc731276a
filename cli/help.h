/* All that is made from the commands' declarations. Each writes to standard output. */
#pragma once

#include "cli/command.h"

/* The commands in the order of lists; NULL past the last. */
const Command *help_command_at(int position);
/* "run SCENARIO... [flags]", with any required flags. */
const char *help_usage(Arena *arena, const Command *command);
void help_overview(void);
void help_command(Arena *arena, const Command *command);
void help_man_page(Arena *arena);
void help_bash_completion(void);
