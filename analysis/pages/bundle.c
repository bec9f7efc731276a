#include "analysis/pages/bundle.h"

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_ASSETS = 64, NAME_SIZE = 64 };

typedef struct Bundle {
    FILE *out;
    const Asset *assets;
    bool written[MAX_ASSETS];
} Bundle;

typedef struct Import {
    const char *names; /* "{ a, b }" */
    int names_length;
    char file[NAME_SIZE];
} Import;

/* What follows `prefix`, or NULL when `text` starts otherwise. */
static const char *after(const char *text, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

static const char *next_line(const char *text) {
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

/* Returns the line after an import statement, or NULL when `line` begins none. */
static const char *read_import(const char *line, Import *import) {
    static const char from[] = " from './";
    import->names = after(line, "import ");
    const char *end = import->names ? strstr(line, from) : NULL;
    if (!end) return NULL;
    import->names_length = (int)(end - import->names);
    const char *file = end + strlen(from);
    snprintf(import->file, sizeof import->file, "%.*s", (int)strcspn(file, "'"), file);
    return next_line(file);
}

void bundle_write_text(FILE *out, const char *line) {
    while (*line) {
        Import import;
        const char *next = read_import(line, &import);
        const char *code = line + strspn(line, " ");
        if (next) {
            fprintf(out, "const %.*s = modules['%s'];\n", import.names_length, import.names,
                    import.file);
        } else if (after(code, "/*") && strstr(code, "*/")) {
            next = strstr(code, "*/") + 2;
            next += *next == '\n';
        } else {
            next = next_line(code);
            const char *exported = after(line, "export ");
            if (exported) code = exported;
            if (!after(code, "//") && *code != '\n') fwrite(code, 1, (size_t)(next - code), out);
        }
        line = next;
    }
}

static void write_exports(FILE *out, const char *line) {
    static const char *const forms[] = {"export function ", "export async function ",
                                        "export const ", "export class "};
    fputs("return {", out);
    for (; *line; line = next_line(line)) {
        for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
            const char *name = after(line, forms[i]);
            if (name) fprintf(out, "%.*s,", (int)strcspn(name, "( "), name);
        }
    }
    fputs("};\n", out);
}

static void write_module(Bundle *bundle, const char *name) {
    const Asset *module = asset_find(bundle->assets, name);
    assert(module && module - bundle->assets < MAX_ASSETS);
    if (!module || bundle->written[module - bundle->assets]) return;
    bundle->written[module - bundle->assets] = true;
    for (const char *line = module->text; *line; line = next_line(line)) {
        Import import;
        if (read_import(line, &import)) write_module(bundle, import.file);
    }
    fprintf(bundle->out, "modules['%s'] = (() => {\n", name);
    bundle_write_text(bundle->out, module->text);
    write_exports(bundle->out, module->text);
    fputs("})();\n", bundle->out);
}

void bundle_write(FILE *out, const Asset *assets, const char *name) {
    Bundle bundle = {.out = out, .assets = assets};
    fputs("const modules = {};\n", out);
    write_module(&bundle, name);
}
