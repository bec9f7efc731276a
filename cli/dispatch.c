/* From a command line to a command. */
#include <errno.h>
#include <gsl/gsl_errno.h>
#include <signal.h>

#include "analysis/memory.h"
#include "cli/help.h"
#include "cli/print.h"
#include "sim/doc/text.h"

static int unknown_command(Arena *arena, const char *name) {
    Text names = {.arena = arena};
    for (int i = 0; commands[i]; i++) text_join(&names, "|", commands[i]->name);
    const char *near = choices_nearest(arena, text_get(&names), name);
    if (near) return print_error("sandtable: no command '%s'; did you mean '%s'?", name, near);
    return print_error("sandtable: no command '%s'; see sandtable --help", name);
}

static int unknown_flag(Arena *arena, const Command *command, const char *given) {
    if (strcmp(given, "--shard") == 0 && (command->shared & FLAGS_BATCH)) {
        return print_error("--shard: %s chooses its games as it goes, so they cannot be shared out "
                           "beforehand; leave it out, and use --resume to go on later",
                           command->name);
    }
    Text names = {.arena = arena};
    const Flag *flag;
    for (int i = 0; (flag = command_flag(command, i)); i++) text_join(&names, "|", flag->name);
    const char *near = choices_nearest(arena, text_get(&names), given + strspn(given, "-"));
    if (near) {
        return print_error("%s: %s has no such flag; did you mean --%s?", given, command->name,
                           near);
    }
    return print_error("%s: %s has no such flag; see sandtable %s --help", given, command->name,
                       command->name);
}

static void append(Args *args, Texts *texts, const char *text) {
    if (!texts->at) texts->at = ARENA_NEW(args->arena, const char *, args->line.count);
    ((const char **)texts->at)[texts->count++] = text;
}

/* Takes the flag at `*next` of the line, and its value. */
static int take_flag(Args *args, int *next) {
    char *given = arena_text(args->arena, args->line.at[*next]);
    char *equals = strchr(given, '=');
    if (equals) *equals = '\0';
    int position = 0;
    const Flag *flag;
    while ((flag = command_flag(args->command, position))) {
        if (given[1] == '-' && strcmp(flag->name, given + 2) == 0) break;
        position++;
    }
    if (!flag) return unknown_flag(args->arena, args->command, given);
    if (!flag->value && equals) return print_error("%s: takes no value", given);
    const char *value = equals ? equals + 1 : "";
    if (flag->value && !equals && *next + 1 < args->line.count &&
        strncmp(args->line.at[*next + 1], "--", 2) != 0) {
        value = args->line.at[++*next];
    }
    if (flag->value && !*value) {
        return print_error("%s: needs a value; write %s %s", given, given, flag->value);
    }
    if (flag->value && !flag->repeats && args->values[position].count) {
        return print_error("%s: given twice; keep one", given);
    }
    append(args, &args->values[position], value);
    return STATUS_DONE;
}

static int check_complete(const Args *args) {
    const Command *command = args->command;
    const char *usage = help_usage(args->arena, command);
    if (args->operands.count < command->least) {
        return print_error("%s: too few arguments; usage: sandtable %s", command->name, usage);
    }
    if (args->operands.at && args->operands.count > command->most) {
        return print_error("%s: unexpected '%s'; usage: sandtable %s", command->name,
                           args->operands.at[command->most], usage);
    }
    const Flag *flag;
    for (int i = 0; (flag = command_flag(command, i)); i++) {
        if (flag->required && !args->values[i].count) {
            return print_error("%s: needs --%s; usage: sandtable %s", command->name, flag->name,
                               usage);
        }
    }
    return STATUS_DONE;
}

static bool asks_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static int run_command(Args *args) {
    int flag_count = 0;
    while (command_flag(args->command, flag_count)) flag_count++;
    args->values = ARENA_NEW(args->arena, Texts, flag_count + 1);
    bool flags_over = false;
    for (int i = 2; i < args->line.count; i++) {
        const char *word = args->line.at[i];
        if (flags_over || word[0] != '-' || !word[1]) {
            append(args, &args->operands, word);
        } else if (strcmp(word, "--") == 0) {
            flags_over = true;
        } else if (asks_help(word)) {
            help_command(args->arena, args->command);
            return STATUS_DONE;
        } else if (take_flag(args, &i) != STATUS_DONE) {
            return STATUS_INPUT;
        }
    }
    int status = check_complete(args);
    return status != STATUS_DONE ? status : args->command->run(args);
}

static int dispatch(Args *args) {
    if (args->line.count < 2) {
        help_overview();
        return STATUS_INPUT;
    }
    const char *word = args->line.at[1];
    if (asks_help(word) || strcmp(word, "help") == 0) {
        if (args->line.count == 2) {
            help_overview();
            return STATUS_DONE;
        }
        const Command *command = command_find(args->line.at[2]);
        if (!command) return unknown_command(args->arena, args->line.at[2]);
        help_command(args->arena, command);
    } else if (strcmp(word, "--version") == 0) {
        print("sandtable %s\n", SANDTABLE_VERSION);
    } else if (strcmp(word, "--man-page") == 0) {
        help_man_page(args->arena);
    } else if (strcmp(word, "--bash-completion") == 0) {
        help_bash_completion();
    } else {
        args->command = command_find(word);
        return args->command ? run_command(args) : unknown_command(args->arena, word);
    }
    return STATUS_DONE;
}

static void *json_memory(size_t size) { return memory_check(malloc(size ? size : 1)); }

int cli_main(int argc, char **argv, const Cluster *cluster) {
    signal(SIGXFSZ, SIG_IGN); /* a file that outgrows its limit is a failed write like any other */
    if (!cluster) setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    gsl_set_error_handler_off();
    json_set_alloc_funcs(json_memory, free);
    json_object_seed(0);
    Args args = {.cluster = cluster,
                 .line = {(const char *const *)argv, argc},
                 .arena = arena_new(),
                 .cache = board_cache_new()};
    int status = dispatch(&args);
    board_cache_free(args.cache);
    arena_free(args.arena);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_DONE) {
        print_note("sandtable: cannot write to standard output: %s", strerror(errno));
        status = STATUS_MACHINE;
    }
    return status;
}
