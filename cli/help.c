#include "cli/help.h"

#include "cli/print.h"

enum { NAME_COLUMN = 13, FLAG_COLUMN = 26 };

const Command *help_command_at(int position) {
    for (int i = 0; commands[i]; i++) {
        int before = 0;
        for (int j = 0; commands[j]; j++) {
            int lead = commands[i]->order - commands[j]->order;
            before += lead > 0 || (lead == 0 && j < i);
        }
        if (before == position) return commands[i];
    }
    return NULL;
}

static const char *flag_form(Arena *arena, const Flag *flag) {
    return arena_printf(arena, "--%s%s%s", flag->name, flag->value ? " " : "",
                        flag->value ? flag->value : "");
}

const char *help_usage(Arena *arena, const Command *command) {
    const char *usage = command->name;
    if (command->operands) usage = arena_printf(arena, "%s %s", usage, command->operands);
    bool optional = false;
    const Flag *flag;
    for (int i = 0; (flag = command_flag(command, i)); i++) {
        if (flag->required) usage = arena_printf(arena, "%s %s", usage, flag_form(arena, flag));
        optional |= !flag->required;
    }
    return optional ? arena_printf(arena, "%s [flags]", usage) : usage;
}

void help_overview(void) {
    print("sandtable plays a tabletop wargame scenario many times and says whether it is fair.\n\n"
          "Usage: sandtable COMMAND [arguments]\n\n");
    const Command *command;
    for (int i = 0; (command = help_command_at(i)); i++) {
        print("  %-*s", NAME_COLUMN - 2, command->name);
        print_wrapped(NAME_COLUMN, NAME_COLUMN, command->summary);
    }
    print("\nA SCENARIO is a YAML file, or a name from `sandtable list`.\n"
          "`sandtable COMMAND --help` explains a command; `sandtable --version` gives the "
          "version.\n");
}

void help_command(Arena *arena, const Command *command) {
    print("Usage: sandtable %s\n\n", help_usage(arena, command));
    print_wrapped(0, 0, arena_printf(arena, "%s: %s.", command->name, command->summary));
    if (command->details) {
        print("\n");
        print_wrapped(0, 0, command->details);
    }
    const Flag *flag;
    for (int i = 0; (flag = command_flag(command, i)); i++) {
        const char *form = flag_form(arena, flag);
        print("%s  %-*s", i ? "" : "\n", FLAG_COLUMN - 2, form);
        if (print_width(form) > FLAG_COLUMN - 4) print("\n%*s", FLAG_COLUMN, "");
        print_wrapped(FLAG_COLUMN, FLAG_COLUMN,
                      arena_printf(arena, "%s%s", flag->help, flag->repeats ? "; may repeat" : ""));
    }
    if (command->example) print("\nExample: sandtable %s\n", command->example);
}
