#include "analysis/json.h"

#include <string.h>

#include "analysis/memory.h"

int utf8_length(const char *text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) return 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) return 0;
    int length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

json_t *json_text(const char *text) {
    static const char replacement[] = "\xEF\xBF\xBD";
    if (!text) return json_null();
    json_t *string = json_string(text);
    if (string) return string;
    char *clean = memory_new(strlen(text) + 1, sizeof replacement);
    for (char *end = clean; *text;) {
        int length = utf8_length(text);
        size_t size = length ? (size_t)length : sizeof replacement - 1;
        memcpy(end, length ? text : replacement, size);
        end += size;
        text += length ? length : 1;
    }
    string = json_string(clean);
    free(clean);
    return string;
}

json_t *json_scalar(const char *text) {
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    if (json_is_number(value) || json_is_boolean(value)) return value;
    json_decref(value);
    return json_text(text);
}
