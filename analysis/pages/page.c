#include "analysis/pages/page.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <zlib.h>

#include "analysis/memory.h"
#include "analysis/output.h"
#include "analysis/pages/bundle.h"

extern const Asset page_assets[];

/* A part of the data longer than this is compressed. */
enum { PLAIN_BYTES = 64 * 1024 };
#define DUMP_FLAGS (JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15))

static void write_html_text(FILE *out, const char *text) {
    for (; *text; text++) {
        if (strchr("<>&\"", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc(*text, out);
    }
}

/* With no "<", JSON can neither end its script element nor open a comment in it. */
static void write_json_text(FILE *out, const char *text) {
    for (; *text; text++) {
        if (*text == '<')
            fputs("\\u003c", out);
        else
            fputc(*text, out);
    }
}

static void write_base64(FILE *out, const unsigned char *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) group = group << 8 | (at + i < size ? bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++) {
            fputc(at + i <= size ? digits[group >> (18 - 6 * i) & 63] : '=', out);
        }
    }
}

static bool write_deflated(FILE *out, const char *text) {
    uLong length = strlen(text);
    uLongf size = compressBound(length);
    Bytef *bytes = malloc(size);
    bool done = bytes && compress(bytes, &size, (const Bytef *)text, length) == Z_OK;
    if (done) {
        fputs("{\"deflated\":\"", out);
        write_base64(out, bytes, size);
        fputs("\"}", out);
    }
    free(bytes);
    return done;
}

static bool write_data(FILE *out, const json_t *data) {
    const char *separator = "";
    const char *key;
    json_t *value;
    bool done = true;
    fputc('{', out);
    json_object_foreach((json_t *)data, key, value) {
        char *text = json_dumps(value, DUMP_FLAGS);
        if (!text) return false;
        fprintf(out, "%s\"%s\":", separator, key);
        separator = ",\n";
        if (strlen(text) > PLAIN_BYTES)
            done = done && write_deflated(out, text);
        else
            write_json_text(out, text);
        free(text);
    }
    fputc('}', out);
    return done;
}

static void write_style(FILE *out) {
    for (const Asset *asset = page_assets; asset->name; asset++) {
        if (strstr(asset->name, ".css")) bundle_write_text(out, asset->text);
    }
}

/* Fills one {{slot}} of page.html. */
static bool write_slot(FILE *out, const char *slot, PageKind kind, const json_t *data) {
    static const char *const scripts[] = {
        "report.js",  "pack.js",    "check.js", "replay.js", "sweep.js",
        "compare.js", "balance.js", "price.js", "audit.js",
    };
    if (strcmp(slot, "data") == 0) return write_data(out, data);
    if (strcmp(slot, "style") == 0) {
        write_style(out);
    } else if (strcmp(slot, "script") == 0) {
        bundle_write(out, page_assets, scripts[kind]);
    } else {
        const char *text = json_string_value(json_object_get(data, slot));
        write_html_text(out, text ? text : "sandtable");
    }
    return true;
}

/* For the caller to free; NULL when memory runs out. */
static char *page_render(PageKind kind, const json_t *data) {
    char *page = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&page, &size);
    if (!out) return NULL;
    bool done = true;
    const char *rest = asset_find(page_assets, "page.html")->text;
    for (const char *open; done && (open = strstr(rest, "{{"));) {
        fwrite(rest, 1, (size_t)(open - rest), out);
        const char *close = strstr(open, "}}");
        char slot[16];
        snprintf(slot, sizeof slot, "%.*s", (int)(close - open - 2), open + 2);
        done = write_slot(out, slot, kind, data);
        rest = close + 2;
    }
    fputs(rest, out);
    done = !ferror(out) && done;
    if (fclose(out) == 0 && done) return page;
    free(page);
    return NULL;
}

bool page_save(PageKind kind, const json_t *data, const char *path, Failure *failure) {
    char *page = memory_check(page_render(kind, data));
    Output output;
    bool opened = output_open(&output, path, failure);
    if (opened) fputs(page, output.file);
    free(page);
    return opened && output_commit(&output, failure);
}
