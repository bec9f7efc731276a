/* The man page and bash completion. */
#include "cli/help.h"
#include "rules/registry.h"

/* One or more paragraphs of roff. */
static void roff(const char *text) {
    fputs("\\&", stdout);
    for (; *text; text++) {
        switch (*text) {
        case '\n': fputs("\n.PP\n\\&", stdout); break;
        case '\\': fputs("\\e", stdout); break;
        case '-': fputs("\\-", stdout); break;
        case '\'': fputs("\\(aq", stdout); break;
        case '`': fputs("\\(ga", stdout); break;
        default: putchar(*text);
        }
    }
    putchar('\n');
}

static void man_command(Arena *arena, const Command *command) {
    puts(".SS");
    roff(help_usage(arena, command));
    roff(arena_printf(arena, "%s: %s.", command->name, command->summary));
    if (command->details) {
        puts(".PP");
        roff(command->details);
    }
    const Flag *flag;
    for (int i = 0; (flag = command_flag(command, i)); i++) {
        puts(".TP\n.B");
        roff(arena_printf(arena, "--%s %s", flag->name, flag->value ? flag->value : ""));
        roff(arena_printf(arena, "%s%s", flag->help, flag->repeats ? "; may repeat" : ""));
    }
    if (command->example) {
        puts(".PP");
        roff(arena_printf(arena, "Example: sandtable %s", command->example));
    }
}

void help_man_page(Arena *arena) {
    puts(".TH SANDTABLE 1 \"\" \"sandtable " SANDTABLE_VERSION "\" \"User Commands\"\n"
         ".nh\n.ad l\n"
         ".SH NAME\nsandtable \\- Monte Carlo balance analyzer for tabletop wargames\n"
         ".SH SYNOPSIS\n.B sandtable\n.I COMMAND\n[arguments]\n"
         ".SH DESCRIPTION\n"
         "Scripted sides play a scenario many times under its full rules, and a report says\n"
         "whether it is fair. A SCENARIO is a YAML file or the name of a shipped scenario.\n"
         "Results go to standard output; progress and messages go to standard error.\n"
         ".SH COMMANDS");
    const Command *command;
    for (int i = 0; (command = help_command_at(i)); i++) man_command(arena, command);
    puts(".SH EXIT STATUS\n"
         ".TP\n.B 0\nDone.\n"
         ".TP\n.B 1\nThe disk or memory failed.\n"
         ".TP\n.B 2\nBad usage or input.\n"
         ".TP\n.B 3\n\\-\\-require\\-balanced was not met.\n"
         ".TP\n.B 129, 130, 143\nStopped by SIGHUP, SIGINT or SIGTERM; \\-\\-resume goes on.\n"
         "The first signal lets the games in hand end, and a second ends the program at once.\n"
         ".SH SEE ALSO\nThe manual, installed in share/doc/sandtable.");
}

static bool is_path(const char *placeholder) {
    return strstr(placeholder, "FILE") || strstr(placeholder, "OUT");
}

static void complete_names(const char *operands) {
    if (operands && strstr(operands, "SYSTEM")) {
        for (int i = 0; rule_systems[i]; i++) printf(" %s", rule_systems[i]->name);
    } else if (operands && !strstr(operands, ".h5")) {
        for (const Asset *asset = shipped_scenarios; asset->name; asset++) {
            const char *end = strstr(asset->name, ".yaml");
            if (!end || strchr(asset->name, '/')) continue;
            printf(" %.*s", (int)(end - asset->name), asset->name);
        }
    }
}

static void complete_command(const Command *command) {
    const Flag *flag;
    printf("    %s)\n        flags='--help", command->name);
    for (int i = 0; (flag = command_flag(command, i)); i++) printf(" --%s", flag->name);
    printf("'\n        valued='");
    for (int i = 0; (flag = command_flag(command, i)); i++) {
        if (flag->value && !is_path(flag->value)) printf(" --%s", flag->name);
    }
    printf(" '\n        paths='");
    for (int i = 0; (flag = command_flag(command, i)); i++) {
        if (flag->value && is_path(flag->value)) printf(" --%s", flag->name);
    }
    printf(" '\n        names='");
    complete_names(command->operands);
    puts("'\n        ;;");
}

void help_bash_completion(void) {
    puts("# shellcheck shell=bash\n"
         "_sandtable() {\n"
         "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
         "    local flags='--help --version' valued='' paths='' names=''\n"
         "    case ${COMP_WORDS[1]} in");
    for (int i = 0; commands[i]; i++) complete_command(commands[i]);
    printf("    esac\n    if ((COMP_CWORD == 1)); then names='");
    for (int i = 0; commands[i]; i++) printf(" %s", commands[i]->name);
    puts("'; fi\n"
         "    COMPREPLY=()\n"
         "    if [[ $valued == *\" $before \"* ]]; then return; fi\n"
         "    if [[ $paths == *\" $before \"* ]]; then names=''; fi\n"
         "    if [[ $word == -* ]]; then names=$flags; fi\n"
         "    mapfile -t COMPREPLY < <(\n"
         "        compgen -W \"$names\" -- \"$word\"\n"
         "        if ((COMP_CWORD > 1)); then compgen -f -- \"$word\"; fi\n"
         "    )\n"
         "}\n"
         "complete -o filenames -F _sandtable sandtable sandtable-mpi");
}
