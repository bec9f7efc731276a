#include "sim/doc/encoding.h"

#include <iconv.h>
#include <stdint.h>
#include <string.h>

enum { END_OF_FILE_MARK = 0x1a, MOST_GROWTH = 3 };

static bool starts_with(const char *bytes, size_t size, const char *mark, size_t length) {
    return size >= length && memcmp(bytes, mark, length) == 0;
}

/* Wide encodings show in their mark, or in the zero bytes of a first letter. NULL for others. */
static const char *wide_encoding(const char *bytes, size_t size) {
    if (starts_with(bytes, size, "\xff\xfe\0\0", 4)) return "UTF-32LE";
    if (starts_with(bytes, size, "\0\0\xfe\xff", 4)) return "UTF-32BE";
    if (starts_with(bytes, size, "\xff\xfe", 2)) return "UTF-16LE";
    if (starts_with(bytes, size, "\xfe\xff", 2)) return "UTF-16BE";
    if (size >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3]) return "UTF-16LE";
    if (size >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3]) return "UTF-16BE";
    return NULL;
}

/* The length of the well-formed UTF-8 letter here, or 0. */
static size_t letter_length(const unsigned char *c, size_t left) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (c[0] < 0x80) return 1;
    size_t length = c[0] >= 0xf8 ? 0 : c[0] >= 0xf0 ? 4 : c[0] >= 0xe0 ? 3 : c[0] >= 0xc0 ? 2 : 0;
    if (length == 0 || length > left) return 0;
    uint32_t code = c[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((c[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (c[i] & 0x3fU);
    }
    bool is_surrogate = code >= 0xd800 && code < 0xe000;
    return code < smallest[length] || code > 0x10ffff || is_surrogate ? 0 : length;
}

/* Where the first byte outside UTF-8 is, or `size`; and whether any letter is beyond ASCII. */
static size_t scan_utf8(const char *bytes, size_t size, bool *has_wide) {
    size_t first_bad = size;
    for (size_t at = 0; at < size;) {
        size_t length = letter_length((const unsigned char *)bytes + at, size - at);
        if (length == 0 && first_bad == size) first_bad = at;
        if (length > 1) *has_wide = true;
        at += length > 0 ? length : 1;
    }
    return first_bad;
}

static char *convert(Arena *arena, const char *encoding, const char *bytes, size_t *size) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return NULL;
    size_t in_left = *size;
    size_t out_left = MOST_GROWTH * *size;
    char *text = arena_alloc(arena, out_left + 1, 1);
    char *in = (char *)bytes;
    char *out = text;
    size_t result = iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    *size = (size_t)(out - text);
    return result == (size_t)-1 ? NULL : text;
}

Place encoding_place(const char *file, const char *text, size_t offset) {
    Place at = {file, 1, 1};
    for (size_t i = 0; i < offset && text[i]; i++) {
        if (text[i] == '\n') {
            at.line++;
            at.column = 1;
        } else if ((text[i] & 0xc0) != 0x80) {
            at.column++;
        }
    }
    return at;
}

/* Drops the marks at either end and evens out the line endings, in place. */
static char *tidy(Reader *reader, const char *file, char *text, size_t size) {
    size_t from = 0;
    size_t to = 0;
    while (starts_with(text + from, size - from, "\xef\xbb\xbf", 3)) from += 3;
    while (size > from && (text[size - 1] == END_OF_FILE_MARK || text[size - 1] == '\0')) size--;
    while (from < size) {
        char c = text[from++];
        if (c == '\r') {
            size_t after = from + strspn(text + from, "\r");
            if (after < size && text[after] == '\n') from = after + 1;
            for (; from < after; from++) text[to++] = '\n';
            c = '\n';
        } else if ((unsigned char)c < ' ' && c != '\n' && c != '\t') {
            diag_error(reader->diag, encoding_place(file, text, to),
                       "control character 0x%02x; remove it, or save the file as plain text", c);
            return NULL;
        }
        text[to++] = c;
    }
    text[to] = '\0';
    return text;
}

static const char *other_format(const char *bytes, size_t size) {
    if (starts_with(bytes, size, "PK\3\4", 4) || starts_with(bytes, size, "\xd0\xcf\x11\xe0", 4)) {
        return "an office document or an archive";
    }
    if (starts_with(bytes, size, "{\\rtf", 5)) return "rich text";
    if (starts_with(bytes, size, "\x1f\x8b", 2)) return "a compressed file";
    if (starts_with(bytes, size, "\x89HDF", 4)) return "an HDF5 results file";
    return NULL;
}

char *encoding_decode(Reader *reader, const char *file, const char *bytes, size_t size) {
    Place whole = {.file = file};
    const char *format = other_format(bytes, size);
    if (format) {
        diag_error(reader->diag, whole,
                   "this is %s; give a plain text file (YAML, or CSV for a force)", format);
        return NULL;
    }
    const char *encoding = wide_encoding(bytes, size);
    bool has_wide = false;
    size_t first_bad = encoding ? size : scan_utf8(bytes, size, &has_wide);
    if (first_bad < size && has_wide && !memchr(bytes, 0, size)) {
        diag_error(reader->diag, encoding_place(file, bytes, first_bad),
                   "this letter is not UTF-8, though others are; retype it and save as UTF-8");
        return NULL;
    }
    if (first_bad < size) encoding = "WINDOWS-1252";

    char *text = encoding ? convert(reader->arena, encoding, bytes, &size)
                          : arena_copy(reader->arena, bytes, size);
    if (!text) {
        diag_error(reader->diag, whole, "this is not text in UTF-8 or %s; save it as UTF-8",
                   encoding);
        return NULL;
    }
    return tidy(reader, file, text, size);
}
