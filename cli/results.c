#include "cli/results.h"

#include <errno.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "analysis/json.h"
#include "analysis/output.h"
#include "analysis/pages/page.h"
#include "analysis/summary.h"
#include "cli/print.h"
#include "cli/verdict.h"

typedef struct View {
    Arena *arena;
    Store *store;
    const Command *command; /* that wrote it */
    json_t *summary;
    int variant; /* that the summary is of, or NONE */
} View;

size_t results_stem(const char *path) {
    const char *dot = strrchr(path, '.');
    bool known = dot && (strcasecmp(dot, ".h5") == 0 || strcasecmp(dot, ".hdf5") == 0);
    return known ? (size_t)(dot - path) : strlen(path);
}

const char *results_beside(Arena *arena, const char *path, const char *ending) {
    return arena_printf(arena, "%.*s%s", (int)results_stem(path), path, ending);
}

static bool save_page(const View *view, PageKind kind, json_t *summary, int variant,
                      const char *path) {
    const char *title = json_text_at(summary, "title");
    const char *headline = json_text_at(summary, "conclusion");
    if (kind == PAGE_REPORT) headline = verdict_sentence(view->arena, summary);
    json_t *details = variant == NONE ? json_null() : summary_details(view->store, variant);
    if (!details) return false;
    json_t *data = json_pack("{ss ss sO sO so}", "title", *title ? title : "sandtable results",
                             "headline", headline, "manifest", store_manifest(view->store),
                             "summary", summary, "details", details);
    bool saved = page_save(kind, data, path, store_failure(view->store));
    json_decref(data);
    return saved;
}

/* The index, and a page for each scenario in a folder beside it. */
static bool save_pack(const View *view, const char *path) {
    json_t *summary = json_deep_copy(view->summary);
    json_t *scenarios = json_object_get(summary, "scenarios");
    const char *folder = arena_printf(view->arena, "%s.pages", path);
    const char *slash = strrchr(folder, '/');
    bool linked = json_array_size(scenarios) <= MOST_DETAILED && strcmp(path, "-") != 0;
    bool saved = !linked || mkdir(folder, 0777) == 0 || errno == EEXIST ||
                 output_fail(store_failure(view->store), folder, errno);
    for (int i = 0; saved && linked && i < (int)json_array_size(scenarios); i++) {
        json_t *member = json_array_get(scenarios, (size_t)i);
        if (json_object_get(member, "error")) continue;
        saved = save_page(view, PAGE_REPORT, member, i,
                          arena_printf(view->arena, "%s/%d.html", folder, i));
        json_object_set_new(
            member, "report",
            json_text(arena_printf(view->arena, "%s/%d.html", slash ? slash + 1 : folder, i)));
    }
    saved = saved && save_page(view, PAGE_PACK, summary, NONE, path);
    json_decref(summary);
    return saved;
}

static bool save_report(const View *view, const char *path) {
    static const struct {
        const char *command;
        PageKind kind;
    } studies[] = {{"sweep", PAGE_SWEEP},
                   {"compare", PAGE_COMPARE},
                   {"balance", PAGE_BALANCE},
                   {"price", PAGE_PRICE},
                   {"audit", PAGE_AUDIT}};
    if (view->variant != NONE)
        return save_page(view, PAGE_REPORT, view->summary, view->variant, path);
    for (int i = 0; i < COUNT_OF(studies); i++) {
        if (strcmp(view->command->name, studies[i].command) != 0) continue;
        return save_page(view, studies[i].kind, view->summary, NONE, path);
    }
    return save_pack(view, path);
}

/* Leaves the summary NULL for a study that was stopped before it had findings. */
static bool summarise(View *view) {
    Store *store = view->store;
    Failure *failure = store_failure(store);
    const json_t *manifest = store_manifest(store);
    view->command = command_find(json_text_at(manifest, "command"));
    if (view->variant >= store_variant_count(store)) {
        return fail(failure, STATUS_INPUT, "--variant: %s has variants 0 to %d", store_path(store),
                    store_variant_count(store) - 1);
    }
    if (view->variant != NONE ||
        (view->command == command_find("run") && !json_bool_at(manifest, "pack"))) {
        view->command = command_find("run");
        view->variant = int_max(view->variant, 0);
        view->summary = summary_variant(store, view->variant);
    } else if (!view->command || !view->command->print) {
        return fail(failure, STATUS_INPUT, "%s: written by `%s`, which this version cannot show",
                    store_path(store), json_text_at(manifest, "command"));
    } else if (!view->command->summarise) {
        view->summary = store_json(store, "findings");
    } else if (!json_bool_at(manifest, "partial") || (view->command->shared & FLAGS_SHARD)) {
        view->summary = view->command->summarise(store);
    }
    if (!view->summary && !json_bool_at(manifest, "partial")) store_damaged(store, "its findings");
    return failure->status == STATUS_DONE;
}

static void print_summary(const Args *args, const View *view) {
    if (args_has(args, "json")) {
        print_json(view->summary ? json_incref(view->summary) : json_pack("{sb}", "partial", true));
    } else if (view->summary) {
        view->command->print(view->summary);
    } else {
        print("This %s was stopped after %s games, before it had findings; --resume goes on.\n",
              view->command->name, figure_count(store_row_count(view->store)).text);
    }
}

static int judge(const Args *args, const View *view) {
    if (!args_has(args, "require-balanced")) return STATUS_DONE;
    const Command *command = view->command;
    bool met =
        view->summary && (command->balanced ? command->balanced : verdict_balanced)(view->summary);
    if (!met) print_note("--require-balanced: not met");
    return met ? STATUS_DONE : STATUS_UNBALANCED;
}

int results_show(const Args *args, const Showing *showing) {
    Failure failure = {0};
    View view = {args->arena, store_open(showing->path, &failure), NULL, NULL, showing->variant};
    const char *html = showing->html;
    if (!html) {
        const char *ending = view.variant == NONE
                                 ? ".html"
                                 : arena_printf(args->arena, ".variant-%d.html", view.variant);
        html = results_beside(args->arena, showing->path, ending);
    }
    if (output_same_file(html, showing->path)) {
        fail(&failure, STATUS_INPUT, "%s: that is the results file; choose another for the report",
             html);
    }
    int status = STATUS_DONE;
    if (view.store && !failure.status && (!showing->verify || store_verify(view.store)) &&
        summarise(&view)) {
        bool unplayed = view.variant != NONE && json_object_get(view.summary, "error");
        bool reportable = view.summary && !unplayed;
        bool paged = reportable && save_report(&view, html);
        if (!reportable && !showing->html) unlink(html); /* it tells of a file that was replaced */
        if (strcmp(html, "-") != 0) {
            print_summary(args, &view);
            void (*say)(const char *, ...) = args_has(args, "json") ? print_note : print;
            const char *end = args_has(args, "json") ? "" : "\n";
            say("%sResults: %s%s", end, showing->path, end);
            if (paged) say("Report:  %s%s", html, end);
        }
        status = judge(args, &view);
    }
    json_decref(view.summary);
    store_close(view.store);
    return failure.status ? print_failure(&failure) : status;
}
