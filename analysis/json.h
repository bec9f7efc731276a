/* Short forms for Jansson. A missing key, or one of another type, reads as 0, false or "". */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

static inline int64_t json_int_at(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static inline double json_real_at(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static inline bool json_bool_at(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static inline const char *json_text_of(const json_t *value) {
    const char *text = json_string_value(value);
    return text ? text : "";
}

static inline const char *json_text_at(const json_t *object, const char *key) {
    return json_text_of(json_object_get(object, key));
}

/* The length of the UTF-8 character that `text` begins with, or 0 if it is none. */
int utf8_length(const char *text);
/* A JSON string from any bytes, with U+FFFD for those that are not UTF-8; null for NULL. */
json_t *json_text(const char *text);
/* A number or a truth value where the text is one, and otherwise json_text. */
json_t *json_scalar(const char *text);
