#include "cli/studies.h"

#include <string.h>
#include <sys/stat.h>

#include "analysis/json.h"
#include "analysis/memory.h"
#include "analysis/output.h"
#include "cli/study_file.h"
#include "experiments/study/matrix.h"
#include "experiments/study/path.h"

Factor *studies_factors(const Args *args, const Match *base, int *count) {
    const Place at = {.file = "--vary"};
    Texts given = args_all(args, "vary");
    Factor *factors = ARENA_NEW(args->arena, Factor, given.count + 1);
    Diag diag = {0};
    *count = 0;
    for (int i = 0; i < given.count; i++) {
        if (!factor_parse(&(Reader){args->arena, &diag}, at, given.at[i], &factors[*count]))
            continue;
        const char *path = factors[*count].path;
        for (int other = 0; other < *count; other++) {
            if (!paths_overlap(args->arena, base->game->root, factors[other].path, path)) continue;
            diag_error(&diag, at, "%s and %s set the same value; vary it once", factors[other].path,
                       path);
        }
        if (paths_overlap(args->arena, base->game->root, "balance", path)) {
            diag_error(&diag, at, "%s is the yardstick, not part of the game; change it with --set",
                       path);
        }
        ++*count;
    }
    return diag_report(&diag) ? factors : NULL;
}

bool studies_choice(const Args *args, const char *flag, const char *choices, int *choice) {
    const char *text = args_text(args, flag);
    if (!text) return true;
    *choice = choices_find(choices, text);
    if (*choice == NONE)
        print_error("--%s: '%s' is unknown; %s", flag, text,
                    choices_hint(args->arena, choices, text));
    return *choice != NONE;
}

bool studies_may_write(const Args *args, const char *flag, const Match *base) {
    const char *path = args_text(args, flag);
    struct stat file;
    if (!args_may_write(args, flag, base)) return false;
    if (!path || stat(path, &file) != 0) return true;
    if (args_has(args, "force") || args_has(args, "resume") || !S_ISREG(file.st_mode)) return true;
    print_error("--%s: %s exists; name a new file, or add --force", flag, path);
    return false;
}

bool studies_any_legal(const Args *args, const Match *base, const Texts *changes, int count) {
    Setup setup = args_setup(args, NULL);
    Texts common = setup.sets;
    setup.document = &base->document;
    Diag first = {0};
    bool legal = false;
    for (int i = 0; i < count && !legal; i++) {
        Diag later = {0};
        setup.sets = texts_join(args->arena, common, changes[i]);
        Match *match = match_open(&setup, args->cache, i == 0 ? &first : &later);
        legal = match != NULL;
        match_free(match);
        diag_free(&later);
    }
    if (!legal) {
        diag_print(&first, stderr);
        print_error("--vary: none of these values makes a legal scenario; the first one's faults "
                    "are above");
    }
    diag_free(&first);
    return legal;
}

bool studies_roster_fits(const Match *base) {
    Diag diag = {0};
    roster_fits(base->game, &diag);
    return diag_report(&diag);
}

int studies_with_base(const Args *args, int (*work)(const Args *args, const Match *base)) {
    Match *base = args_match(args, args->operands.at[0]);
    int status = base ? work(args, base) : STATUS_INPUT;
    match_free(base);
    return status;
}

int studies_write(const Args *args, const char *flag, const char *comment, const char *yaml) {
    const char *path = args_text(args, flag);
    if (!path || (args->cluster && args->cluster->rank > 0)) return STATUS_DONE;
    Failure failure = {0};
    Output output;
    if (!output_open(&output, path, &failure)) return print_failure(&failure);
    for (const char *line = comment; *line;) {
        size_t length = strcspn(line, "\r\n");
        fprintf(output.file, "# %.*s\n", (int)length, line);
        line += length + (line[length] != '\0');
    }
    fputs(yaml, output.file);
    if (!output_commit(&output, &failure)) return print_failure(&failure);
    print_note("Wrote %s", path);
    return STATUS_DONE;
}

bool studies_flag_matters(const Flag *flag) {
    return choices_find("json|threads|out|force|resume|shard|require-balanced", flag->name) ==
               NONE &&
           !(flag->value && strncmp(flag->value, "FILE", strlen("FILE")) == 0);
}

/* It is among the settings that a resumed run or a shard must share, so it names no folder, nor a
 * number of games that may grow. */
static json_t *repeat_json(const Args *args) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_check(open_memstream(&text, &size));
    fprintf(out, "sandtable %s", args->command->name);
    for (int i = 0; i < args->operands.count; i++) {
        const char *slash = strrchr(args->operands.at[i], '/');
        fputc(' ', out);
        output_shell_word(out, slash ? slash + 1 : args->operands.at[i]);
    }
    const Flag *flag;
    for (int i = 0; (flag = command_flag(args->command, i)); i++) {
        bool may_grow = (args->command->shared & FLAGS_SHARD) &&
                        choices_find("games|precision", flag->name) != NONE;
        Texts given = args_all(args, flag->name);
        for (int v = 0; v < given.count && studies_flag_matters(flag) && !may_grow; v++) {
            fprintf(out, " --%s%s", flag->name, flag->value ? " " : "");
            if (flag->value) output_shell_word(out, given.at[v]);
        }
    }
    fclose(out);
    json_t *repeat = json_text(text);
    free(text);
    return repeat;
}

static double assumed_share(const Game *game) {
    int applying = 0;
    int assumed = 0;
    for (int clause = 0; clause < game->system->clause_count; clause++) {
        applying += game->applies[clause];
        assumed += game->applies[clause] && game->system->clauses[clause].basis == BASIS_ASSUMED;
    }
    return (double)assumed / int_max(applying, 1);
}

int studies_open(Playing *playing, const Args *args, const Match *base) {
    if (!studies_may_write(args, "save-study", base)) {
        json_decref(playing->settings);
        return STATUS_INPUT;
    }
    playing->match = base;
    if (!playing->settings) playing->settings = json_object();
    json_object_set_new(playing->settings, "repeat", repeat_json(args));
    json_object_set_new(playing->settings, "assumed_share", json_real(assumed_share(base->game)));
    int status = playing_open(playing, args);
    const char *path = args_text(args, "save-study");
    if (status != STATUS_DONE || !path) return status;
    status = studies_write(args, "save-study", "Run it again with: sandtable study THIS-FILE",
                           study_file_write(args, path));
    if (status != STATUS_DONE) batch_close(playing->batch);
    return status;
}

int studies_begin(Playing *playing, const Args *args, const Match *base, Study *study) {
    int status = studies_open(playing, args, base);
    if (status == STATUS_DONE)
        *study = study_begin(args->arena, playing->batch, base, args_setup(args, NULL));
    return status;
}
