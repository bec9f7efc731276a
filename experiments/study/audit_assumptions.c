/* Which assumed parameters move the score. Each is nudged both ways; a race on separate dice finds
 * the likeliest, and those are measured against the headline. */
#include <math.h>

#include "experiments/study/audit_parts.h"
#include "experiments/study/factor.h"
#include "experiments/study/path.h"
#include "sim/doc/text.h"
#include "sim/scenario/format.h"

enum { FINALISTS = 6 };
/* How far off a guessed number may well be, as a share of itself. */
static const double NUDGE = 0.25;

typedef struct Nudge {
    const Field *field;
    const char *from, *to;
} Nudge;

typedef struct Nudges {
    Audit *audit;
    int stream;
    Entrant *entrants;
    int count;
} Nudges;

static double nudged(const Field *field, double value, int direction) {
    double grain = field->kind == FIELD_INT ? 1 : field->kind == FIELD_DISTANCE ? 0.25 : 0.01;
    double step = value == 0 ? 1 : fmax(round(fabs(value) * NUDGE / grain), 1) * grain;
    return fmin(fmax(value + direction * step, field->min), field_max(field));
}

/* A number, or every number of a list, moved one way; NULL if none can move. */
static const char *numbers_nudged(Arena *arena, const Field *field, const Node *node,
                                  int direction) {
    Text text = {.arena = arena};
    bool moved = false;
    for (int i = 0; i < node_list_count(node); i++) {
        const char *item = node_text(node_list_item(node, i));
        double value = 0;
        if (!item || !factor_number(item, &value)) return NULL;
        moved |= nudged(field, value, direction) != value;
        text_join(&text, ", ", factor_number_text(arena, nudged(field, value, direction)));
    }
    return !moved        ? NULL
           : field->list ? arena_printf(arena, "[%s]", text_get(&text))
                         : text_get(&text);
}

/* The other values worth trying. */
static Texts alternatives(Arena *arena, const Field *field, const char *now) {
    Diag diag = {0};
    Reader reader = {arena, &diag};
    const Node *root = node_new(arena, NODE_MAP, (Place){0});
    const Node *node =
        now ? node_get(document_set(&reader, root, arena_printf(arena, "v=%s", now)), "v") : NULL;
    Texts values = {0};
    bool on = false;
    if (node && field->kind == FIELD_BOOL && node_read_bool(&reader, node, field->name, &on)) {
        values = texts_with(arena, values, on ? "false" : "true");
    }
    for (int i = 0;
         node && field->kind == FIELD_CHOICE && !field->list && i < choices_count(field->choices);
         i++) {
        const char *choice = choices_name(arena, field->choices, i);
        if (!name_equal(choice, now)) values = texts_with(arena, values, choice);
    }
    bool numeric =
        field->kind == FIELD_INT || field->kind == FIELD_DISTANCE || field->kind == FIELD_DECIMAL;
    for (int direction = -1; node && numeric && direction <= 1; direction += 2) {
        const char *value = numbers_nudged(arena, field, node, direction);
        if (value) values = texts_with(arena, values, value);
    }
    diag_free(&diag);
    return values;
}

static Trial *nudge_trial(Study *study, const Nudge *nudge, int stream) {
    const char *set =
        arena_printf(study->arena, "house_rules.%s=%s", nudge->field->name, nudge->to);
    return study_trial(study, (Texts){&set, 1}, NULL, stream);
}

static void gather(Nudges *nudges, json_t *untested) {
    Study *study = nudges->audit->study;
    const Game *game = study->game;
    int room = 0;
    for (const Field *field = game->system->params; field->name; field++) {
        room += field->kind == FIELD_CHOICE ? choices_count(field->choices) : 2;
    }
    nudges->entrants = ARENA_NEW(study->arena, Entrant, room);
    for (const Field *field = game->system->params; field->name; field++) {
        if (field->basis != BASIS_ASSUMED || !game->applies[field->clause]) continue;
        const char *now = path_value(study->arena, game,
                                     arena_printf(study->arena, "house_rules.%s", field->name));
        Texts values = alternatives(study->arena, field, now);
        if (values.count == 0) json_array_append_new(untested, json_text(field->name));
        for (int i = 0; i < values.count; i++) {
            Nudge *nudge = ARENA_NEW(study->arena, Nudge, 1);
            *nudge = (Nudge){field, now, values.at[i]};
            Entrant *entrant = &nudges->entrants[nudges->count++];
            entrant->subject = nudge;
            trials_add(study->arena, &entrant->trials, nudge_trial(study, nudge, nudges->stream));
        }
    }
}

/* The size of the change. Failing that, one that alters games beats one that alters none. */
static double merit_of(const Race *race, const Entrant *entrant) {
    const double stir_weight = 0.05;
    const Study *study = race->context;
    const Trial *trial = entrant->trials.at[0];
    if (trial->error) return -INFINITY;
    Estimate change = trial_difference(study, race->reference, trial, study->fairness.side, 1);
    double stir = fabs(trial_read(study, trial).lean - trial_read(study, race->reference).lean);
    return fabs(change.value) + stir_weight * stir;
}

/* Keeps each parameter's first entrant. */
static void keep_best_ways(Nudges *nudges) {
    int kept = 0;
    for (int i = 0; i < nudges->count; i++) {
        const Nudge *nudge = nudges->entrants[i].subject;
        int first = 0;
        while (first < kept &&
               ((const Nudge *)nudges->entrants[first].subject)->field != nudge->field)
            first++;
        if (first == kept) nudges->entrants[kept++] = nudges->entrants[i];
    }
    nudges->count = kept;
}

static json_t *nudge_json(const Audit *audit, const Entrant *entrant, Estimate change,
                          bool finalist) {
    const Nudge *nudge = entrant->subject;
    const Field *field = nudge->field;
    json_t *entry = json_pack("{ss ss so so so sb}", "parameter", field->name, "clause",
                              audit->study->game->system->clauses[field->clause].id, "help",
                              json_text(field->help), "from", value_json(nudge->from), "to",
                              value_json(nudge->to), "confirmed", finalist);
    Reading reading = trial_read(audit->study, entrant->trials.at[0]);
    return reading_json(
        reading.error ? entry : estimate_json(entry, "difference", "interval", change), reading);
}

/* Measures the leaders again, on the headline's dice, and puts them in order of that. */
static int confirm_leaders(Nudges *nudges) {
    Study *study = nudges->audit->study;
    Trials stage = {0};
    while (stage.count < int_min(nudges->count, FINALISTS) &&
           !nudges->entrants[stage.count].trials.at[0]->error) {
        Entrant *entrant = &nudges->entrants[stage.count];
        entrant->trials.at[0] = nudge_trial(study, entrant->subject, 0);
        trials_add(study->arena, &stage, entrant->trials.at[0]);
    }
    study_play_each(study, stage.at, stage.count, study->games);
    Race final = {.reference = nudges->audit->headline, .context = study};
    for (int i = 0; i < stage.count; i++)
        nudges->entrants[i].merit = merit_of(&final, &nudges->entrants[i]);
    entrants_sort(nudges->entrants, stage.count);
    return stage.count;
}

void audit_assumptions(Audit *audit, int64_t budget, json_t *findings) {
    Study *study = audit->study;
    Arena *arena = study->arena;
    Nudges nudges = {.audit = audit, .stream = study_fresh_stream(study)};
    json_t *untested = json_array();
    gather(&nudges, untested);
    Race race = {.entrants = nudges.entrants,
                 .count = nudges.count,
                 .keep = FINALISTS,
                 .budget = (int64_t)fmin((double)(budget - FINALISTS * study->games),
                                         (double)(nudges.count * study->games) / 2),
                 .reference = study_trial(study, (Texts){0}, NULL, nudges.stream),
                 .merit = merit_of,
                 .context = study};
    if (nudges.count > 0) study_race(study, &race);
    int family = nudges.count;
    keep_best_ways(&nudges);
    int finalists = confirm_leaders(&nudges);

    json_t *list = json_array();
    const char *summary = arena_printf(
        arena, "None of the %d assumed parameters is shown to move the score.", nudges.count);
    for (int i = 0; i < nudges.count; i++) {
        const Nudge *nudge = nudges.entrants[i].subject;
        const Trial *trial = nudges.entrants[i].trials.at[0];
        Estimate change =
            trial_difference(study, i < finalists ? audit->headline : race.reference, trial,
                             study->fairness.side, i < finalists ? finalists : family);
        json_array_append_new(list, nudge_json(audit, &nudges.entrants[i], change, i < finalists));
        if (i >= finalists || !estimate_resolved(change)) continue;
        audit_weigh(audit, trial_read(study, trial),
                    arena_printf(arena, "the assumed %s", nudge->field->name));
        if (i > 0) continue;
        summary = arena_printf(
            arena,
            "Of %d assumed parameters, look up %s (%s) first: %s instead of %s moves %s by %s.",
            nudges.count, nudge->field->name, study->game->system->clauses[nudge->field->clause].id,
            nudge->to, nudge->from, audit_side(audit), estimate_words(arena, change));
    }
    json_object_set_new(findings, "assumptions", list);
    json_object_set_new(findings, "assumptions_untested", untested);
    findings_text(findings, "assumptions_summary",
                  nudges.count ? summary : "No assumed parameter applies.");
}
