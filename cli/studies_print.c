/* The pieces that the studies print alike. */
#include "analysis/brief.h"
#include "analysis/json.h"
#include "analysis/memory.h"
#include "cli/studies.h"
#include "cli/verdict.h"

void studies_print_heading(const json_t *summary) {
    print("%s (%s): %s games, seed %llu\n", json_text_at(summary, "title"),
          json_text_at(summary, "rules"), figure_count(json_int_at(summary, "games_played")).text,
          (unsigned long long)json_int_at(summary, "seed"));
    print("Scores are for %s, with 95%% intervals; the band is %s.\n",
          json_text_at(summary, "side"), figure_interval(json_object_get(summary, "band")).text);
    verdict_print_incomplete(summary);
    if (json_int_at(summary, "games_aborted")) {
        print("%s games ABORTED, by a fault in the engine, and are left out of the scores.\n",
              figure_count(json_int_at(summary, "games_aborted")).text);
    }
}

void studies_print_text(int indent, const char *text) {
    print("%*s", indent, "");
    print_wrapped(indent, indent, text);
}

void studies_print_result(const json_t *result) {
    enum { SCORE = 6, INTERVAL = 17, GAMES = 8 };
    if (json_object_get(result, "error")) {
        const char *error = json_text_at(result, "error");
        print("%.*s", (int)strcspn(error, "\n"), error);
        return;
    }
    if (!json_is_number(json_object_get(result, "score"))) {
        print("no game was finished");
        return;
    }
    print_cell(figure_percent(json_real_at(result, "score")).text, -SCORE);
    print_cell(figure_interval(json_object_get(result, "score_interval")).text, -INTERVAL);
    print_cell(figure_count(json_int_at(result, "games")).text, -GAMES);
    print(" games  %s", json_text_at(result, "verdict"));
    if (json_int_at(result, "draws") * 4 > json_int_at(result, "games")) {
        print(", %.0f%% drawn",
              100 * json_real_at(result, "draws") / json_real_at(result, "games"));
    }
    if (json_int_at(result, "aborted"))
        print(", %s ABORTED", figure_count(json_int_at(result, "aborted")).text);
}

Figure figure_points(const json_t *value, const json_t *interval) {
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%+.1f (%+.1f to %+.1f)",
             100 * json_number_value(value), 100 * interval_read(interval).low,
             100 * interval_read(interval).high);
    return figure;
}

void studies_print_sets(const json_t *set, const char *prefix) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_check(open_memstream(&text, &size));
    json_t *object = (json_t *)set;
    const char *gap = "";
    for (void *at = json_object_iter(object); at;
         at = json_object_iter_next(object, at), gap = " ") {
        fprintf(out, "%s%s", gap, prefix);
        brief_put_setting(out, json_object_iter_key(at), json_object_iter_value(at));
    }
    fclose(out);
    print("%s", text);
    free(text);
}
