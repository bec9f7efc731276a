#include "analysis/brief.h"

#include <string.h>

#include "analysis/json.h"
#include "analysis/memory.h"
#include "analysis/output.h"

json_t *brief_copy(json_t *to, const json_t *from, const char *keys) {
    while (*keys) {
        size_t length = strcspn(keys, "|");
        json_t *value = json_object_getn(from, keys, length);
        if (value) json_object_setn(to, keys, length, value);
        keys += length + (keys[length] != '\0');
    }
    return to;
}

char *brief_value_text(const json_t *value) {
    enum { DIGITS = 15 };
    if (!value || json_is_string(value)) return memory_printf("%s", json_text_of(value));
    return memory_check(json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(DIGITS)));
}

void brief_put_setting(FILE *out, const char *key, const json_t *value) {
    char *text = brief_value_text(value);
    char *word = memory_printf("%s=%s", key, text);
    output_shell_word(out, word);
    free(word);
    free(text);
}

int brief_side(const json_t *brief, const char *name) {
    json_t *sides = json_object_get(brief, "sides");
    int position = 0;
    for (void *at = json_object_iter(sides); at;
         at = json_object_iter_next(sides, at), position++) {
        if (strcmp(json_object_iter_key(at), name) == 0) return position;
    }
    return NONE;
}

const char *brief_other_side(const json_t *brief, const char *side) {
    const char *name;
    json_t *entry;
    json_object_foreach(json_object_get(brief, "sides"), name, entry) {
        if (strcmp(name, side) != 0) return name;
    }
    return side;
}

json_t *brief_heading(const json_t *brief, const json_t *manifest) {
    json_t *heading = brief_copy(json_object(), manifest, "command|seed|partial|shard");
    brief_copy(heading, brief, "title|rules|interval_method");
    brief_copy(heading, json_object_get(brief, "balance"), "side|band|max_draws");
    const json_t *settings = json_object_get(manifest, "settings");
    double precision = json_real_at(manifest, "precision");
    const char *repeat = json_text_at(settings, "repeat");
    json_object_set_new(brief_copy(heading, settings, "assumed_share"), "repeat",
                        precision > 0
                            ? json_sprintf("%s --precision %g", repeat, 100 * precision)
                            : json_sprintf("%s --games %lld", repeat,
                                           (long long)json_int_at(manifest, "games_asked")));
    json_t *names = json_array();
    json_t *agents = json_object();
    json_t *sides = json_object_get(brief, "sides");
    for (void *at = json_object_iter(sides); at; at = json_object_iter_next(sides, at)) {
        json_array_append_new(names, json_text(json_object_iter_key(at)));
        json_object_set(agents, json_object_iter_key(at),
                        json_object_get(json_object_iter_value(at), "agent"));
    }
    json_object_set_new(heading, "sides", names);
    json_object_set_new(heading, "agents", agents);
    return heading;
}
