#include "cli/study_file.h"

#include <string.h>
#include <unistd.h>

#include "cli/studies.h"
#include "sim/doc/text.h"

/* With its closing slash; empty for the working folder. */
static const char *folder_of(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? arena_printf(arena, "%.*s", (int)(slash + 1 - path), path) : "";
}

/* The way to a scenario from the study's folder, so that the two can be moved together. */
static const char *seen_from(Arena *arena, const char *study, const char *scenario) {
    char *to = realpath(scenario, NULL);
    char *home = realpath(arena_printf(arena, "%s.", folder_of(arena, study)), NULL);
    Text way = {.arena = arena};
    if (to && home) {
        const char *from = arena_printf(arena, "%s/", strcmp(home, "/") == 0 ? "" : home);
        size_t shared = 0;
        for (size_t i = 0; from[i] && from[i] == to[i]; i++)
            shared = from[i] == '/' ? i + 1 : shared;
        for (const char *at = from + shared; *at; at++) text_add(&way, *at == '/' ? "../" : "");
        text_add(&way, to + shared);
    }
    free(to);
    free(home);
    return way.size ? text_get(&way) : scenario;
}

static void add_key(Arena *arena, Node *map, const char *key, Texts values, bool as_list) {
    Node *list = node_new(arena, NODE_LIST, map->at);
    for (int i = 0; i < values.count; i++) {
        node_add(arena, list, NULL,
                 node_scalar(arena, map->at, *values.at[i] ? values.at[i] : "true"));
    }
    if (list->count)
        node_add(arena, map, node_scalar(arena, map->at, key), as_list ? list : list->items[0]);
}

const char *study_file_write(const Args *args, const char *path) {
    Arena *arena = args->arena;
    Node *root = node_new(arena, NODE_MAP, (Place){0});
    Texts scenarios = {0};
    for (int i = 0; i < args->operands.count; i++) {
        scenarios = texts_with(arena, scenarios, seen_from(arena, path, args->operands.at[i]));
    }
    add_key(arena, root, "command", (Texts){&args->command->name, 1}, false);
    add_key(arena, root, "scenarios", scenarios, true);
    const Flag *flag;
    for (int i = 0; (flag = command_flag(args->command, i)); i++) {
        if (!studies_flag_matters(flag)) continue;
        add_key(arena, root, flag->name, args_all(args, flag->name), flag->repeats);
    }
    return document_write(arena, root);
}

typedef struct Line {
    Reader reader;
    const Args *args;
    Texts line;
} Line;

/* A switch has "" for its value. */
static void add_flag(Line *line, const Flag *flag, const char *value) {
    Arena *arena = line->reader.arena;
    const char *word = arena_printf(arena, "--%s%s%s", flag->name, flag->value ? "=" : "", value);
    line->line = texts_with(arena, line->line, word);
}

/* `vary: {turns: [6, 8]}` is --vary turns=6,8; anywhere else a list is one value. */
static const char *entry_text(Arena *arena, const Flag *flag, const Node *key, const Node *value) {
    bool several = value->kind == NODE_LIST && strcmp(flag->name, "vary") == 0;
    Text text = {.arena = arena};
    for (int i = 0; i < (several ? value->count : 1); i++) {
        const Node *item = several ? value->items[i] : value;
        text_join(&text, ",", node_text(item) ? item->text : document_write_inline(arena, item));
    }
    return arena_printf(arena, "%s=%s", key->text, text_get(&text));
}

static void read_flag(Line *line, const Flag *flag, const Node *node) {
    bool on = false;
    if (!flag->value) {
        if (node_read_bool(&line->reader, node, flag->name, &on) && on) add_flag(line, flag, "");
        return;
    }
    bool several = flag->repeats && (node->kind == NODE_LIST || node->kind == NODE_MAP);
    for (int i = 0; i < (several ? node->count : 1); i++) {
        const Node *item = several ? node->items[i] : node;
        if (several && node->kind == NODE_MAP) {
            add_flag(line, flag, entry_text(line->reader.arena, flag, node->keys[i], item));
        } else if (node_expect(&line->reader, item, flag->name, NODE_SCALAR)) {
            add_flag(line, flag, item->text);
        }
    }
}

/* The command line adds to a flag that repeats, and replaces any other. */
static bool overridden(const Args *args, const Flag *flag) {
    if (choices_find("games|precision", flag->name) != NONE)
        return args_has(args, "games") || args_has(args, "precision");
    return !flag->repeats && args_has(args, flag->name);
}

static void read_flags(Line *line, const Command *command, const Node *root) {
    Text known = {.arena = line->reader.arena};
    text_add(&known, "command|scenarios");
    const Flag *flag;
    for (int i = 0; (flag = command_flag(command, i)); i++) {
        if (!studies_flag_matters(flag)) continue;
        text_join(&known, "|", flag->name);
        const Node *node = node_get(root, flag->name);
        if (node && !overridden(line->args, flag)) read_flag(line, flag, node);
    }
    node_check_keys(&line->reader, root, "a study", text_get(&known));
    for (int i = 0; (flag = command_flag(line->args->command, i)); i++) {
        Texts given = args_all(line->args, flag->name);
        for (int v = 0; v < given.count; v++) add_flag(line, flag, given.at[v]);
    }
}

static void read_study(Line *line, const char *path) {
    static const char *const studies = "run|sweep|compare|balance|price|audit";
    Reader *reader = &line->reader;
    Document document;
    if (!document_open(reader, path, NULL, &document) ||
        !node_expect(reader, document.root, "a study", NODE_MAP))
        return;
    const Node *name = node_get(document.root, "command");
    const Node *scenarios = node_get(document.root, "scenarios");
    if (!name || node_list_count(scenarios) == 0) {
        diag_error(reader->diag, document.root->at,
                   "a study needs `command` and `scenarios`; write one with --save-study, or play "
                   "a scenario with `sandtable run`");
        return;
    }
    int which = node_read_choice(reader, name, "command", studies);
    if (which == NONE) return;
    const Command *command = command_find(choices_name(reader->arena, studies, which));
    line->line = texts_with(reader->arena, (Texts){line->args->line.at, 1}, command->name);
    for (int i = 0; i < node_list_count(scenarios); i++) {
        const Node *item = node_list_item(scenarios, i);
        if (!node_expect(reader, item, "scenarios", NODE_SCALAR)) continue;
        const char *folder = item->text[0] == '/' ? "" : folder_of(reader->arena, path);
        const char *beside = arena_printf(reader->arena, "%s%s", folder, item->text);
        bool shipped =
            asset_find(shipped_scenarios, arena_printf(reader->arena, "%s.yaml", item->text));
        const char *operand = shipped && access(beside, F_OK) != 0 ? item->text : beside;
        line->line =
            texts_with(reader->arena, line->line,
                       operand[0] == '-' ? arena_printf(reader->arena, "./%s", operand) : operand);
    }
    read_flags(line, command, document.root);
}

bool study_file_read(const Args *args, const char *path, Texts *words) {
    Diag diag = {0};
    Line line = {.reader = {args->arena, &diag}, .args = args};
    read_study(&line, path);
    *words = line.line;
    return diag_report(&diag);
}
