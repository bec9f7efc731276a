/* The values of a parsed command line. */
#include <ctype.h>
#include <stdlib.h>

#include "cli/command.h"
#include "cli/print.h"

enum { DEFAULT_SEED = 1 };

Texts args_all(const Args *args, const char *flag) {
    const Flag *known;
    for (int i = 0; (known = command_flag(args->command, i)); i++) {
        if (strcmp(known->name, flag) == 0) return args->values[i];
    }
    return (Texts){0};
}

bool args_has(const Args *args, const char *flag) { return args_all(args, flag).count > 0; }

const char *args_text(const Args *args, const char *flag) {
    Texts texts = args_all(args, flag);
    return texts.count ? texts.at[texts.count - 1] : NULL;
}

/* Digits, which may be grouped in threes by commas or underscores. */
static bool read_whole(const char *text, int64_t *value) {
    bool negative = *text == '-';
    text += negative;
    int64_t number = 0;
    if (!isdigit((unsigned char)*text)) return false;
    for (; *text; text++) {
        if ((*text == ',' || *text == '_') && strspn(text + 1, "0123456789") == 3) continue;
        if (!isdigit((unsigned char)*text) || __builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, *text - '0', &number)) {
            return false;
        }
    }
    *value = negative ? -number : number;
    return true;
}

bool args_int(const Args *args, const char *flag, int64_t min, int64_t max, int64_t *value) {
    const char *text = args_text(args, flag);
    int64_t number = 0;
    if (!text) return true;
    if (!read_whole(text, &number) || number < min || number > max) {
        print_error("--%s: '%s' will not do; give a whole number from %s to %s", flag, text,
                    figure_count(min).text, figure_count(max).text);
        return false;
    }
    *value = number;
    return true;
}

bool args_real(const Args *args, const char *flag, double min, double max, double *value) {
    const char *text = args_text(args, flag);
    if (!text) return true;
    char *end = NULL;
    double number = strtod(text, &end);
    if (end == text || *end || !(number >= min && number <= max)) {
        print_error("--%s: '%s' will not do; give a number from %g to %g", flag, text, min, max);
        return false;
    }
    *value = number;
    return true;
}

bool args_seed(const Args *args, uint64_t *seed) {
    int64_t value = DEFAULT_SEED;
    if (!args_int(args, "seed", 0, INT64_MAX, &value)) return false;
    *seed = (uint64_t)value;
    return true;
}
