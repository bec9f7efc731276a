/* Which assumed parameters move the score. Each is nudged both ways; a race on separate dice finds
 * the largest changes and those that threaten the verdict, and these are measured against the
 * headline. */
#include <math.h>

#include "experiments/study/audit_parts.h"
#include "experiments/study/factor.h"
#include "experiments/study/path.h"
#include "sim/doc/text.h"
#include "sim/scenario/format.h"

enum { FINALISTS = 6, SUSPECTS = 3 };
/* How far off a guessed number may well be, as a share of itself. */
static const double NUDGE = 0.25;

typedef struct Nudge {
    const Field *field;
    const char *from, *to;
    Estimate change; /* in the race, or once confirmed, against the headline */
    bool confirmed;
} Nudge;

typedef struct Nudges {
    Audit *audit;
    int stream;
    Entrant *entrants;
    int count;
    int parameters; /* that they nudge */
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
        nudges->parameters += values.count > 0;
        for (int i = 0; i < values.count; i++) {
            Nudge *nudge = ARENA_NEW(study->arena, Nudge, 1);
            *nudge = (Nudge){.field = field, .from = now, .to = values.at[i]};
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

static Nudge *nudge_at(const Nudges *nudges, int i) { return nudges->entrants[i].subject; }

static const char *cause_of(const Study *study, const Nudge *nudge) {
    return arena_printf(study->arena, "the assumed %s", nudge->field->name);
}

/* Whether one of the first `count` entrants nudges this parameter. */
static bool is_among(const Entrant *entrants, int count, const Field *field) {
    for (int i = 0; i < count; i++) {
        if (((const Nudge *)entrants[i].subject)->field == field) return true;
    }
    return false;
}

/* How far the headline's interval, moved by `change`, stays on its verdict's side of the band's
 * edges. */
static double safety(const Audit *audit, double change) {
    Interval band = audit->study->fairness.band;
    Interval moved = {audit->verdict.interval.low + change, audit->verdict.interval.high + change};
    switch (audit->verdict.verdict) {
    case VERDICT_BALANCED: return fmin(moved.low - band.low, band.high - moved.high);
    case VERDICT_UNBALANCED:
        return audit->verdict.score > band.high ? moved.low - band.high : band.low - moved.high;
    default: return INFINITY;
    }
}

/* The race's leaders, one for each parameter. */
static void choose_finalists(const Nudges *nudges) {
    for (int i = 0, chosen = 0; i < nudges->count && chosen < FINALISTS; i++) {
        Nudge *nudge = nudge_at(nudges, i);
        nudge->confirmed = !nudges->entrants[i].trials.at[0]->error &&
                           !is_among(nudges->entrants, i, nudge->field);
        chosen += nudge->confirmed;
    }
}

/* A smaller change overturns the verdict if it is toward the band's edge. The surest few of those
 * are confirmed too, and any other that the race has shown is left unresolved. */
static void choose_suspects(const Nudges *nudges) {
    Audit *audit = nudges->audit;
    Entrant *suspects = ARENA_NEW(audit->study->arena, Entrant, nudges->count);
    int count = 0;
    for (int i = 0; i < nudges->count; i++) {
        Nudge *nudge = nudge_at(nudges, i);
        Estimate change = nudge->change;
        if (nudge->confirmed || safety(audit, change.value) >= 0) continue;
        double least = change.value > 0 ? change.interval.low : -change.interval.high;
        suspects[count++] = (Entrant){.subject = nudge, .merit = least};
    }
    entrants_sort(suspects, count);
    for (int i = 0; i < count; i++) {
        Nudge *nudge = suspects[i].subject;
        nudge->confirmed = i < SUSPECTS;
        if (!nudge->confirmed && estimate_resolved(nudge->change)) {
            audit_weigh(audit, (Reading){0}, cause_of(audit->study, nudge));
        }
    }
}

/* Measures the chosen again, on the headline's dice, and puts them first, in order of that. Of the
 * rest, keeps one for each other parameter. */
static void confirm(Nudges *nudges) {
    Study *study = nudges->audit->study;
    Entrant *kept = ARENA_NEW(study->arena, Entrant, nudges->count);
    Trials stage = {0};
    for (int i = 0; i < nudges->count; i++) {
        if (!nudge_at(nudges, i)->confirmed) continue;
        nudges->entrants[i].trials.at[0] = nudge_trial(study, nudge_at(nudges, i), 0);
        kept[stage.count] = nudges->entrants[i];
        trials_add(study->arena, &stage, nudges->entrants[i].trials.at[0]);
    }
    study_play_each(study, stage.at, stage.count, study->games);
    Race final = {.reference = nudges->audit->headline, .context = study};
    for (int i = 0; i < stage.count; i++) {
        kept[i].merit = merit_of(&final, &kept[i]);
        ((Nudge *)kept[i].subject)->change = trial_difference(study, final.reference, stage.at[i],
                                                              study->fairness.side, stage.count);
    }
    entrants_sort(kept, stage.count);
    int count = stage.count;
    for (int i = 0; i < nudges->count; i++) {
        if (!is_among(kept, count, nudge_at(nudges, i)->field)) kept[count++] = nudges->entrants[i];
    }
    nudges->entrants = kept;
    nudges->count = count;
}

static void screen(Nudges *nudges, int64_t budget) {
    Study *study = nudges->audit->study;
    Race race = {.entrants = nudges->entrants,
                 .count = nudges->count,
                 .keep = FINALISTS,
                 .budget =
                     (int64_t)fmin((double)budget, (double)(nudges->count * study->games) / 2),
                 .reference = study_trial(study, (Texts){0}, NULL, nudges->stream),
                 .merit = merit_of,
                 .context = study};
    if (nudges->count > 0) study_race(study, &race);
    for (int i = 0; i < nudges->count; i++) {
        nudge_at(nudges, i)->change =
            trial_difference(study, race.reference, nudges->entrants[i].trials.at[0],
                             study->fairness.side, nudges->count);
    }
}

static json_t *nudge_json(const Study *study, const Nudge *nudge, Reading reading) {
    const Field *field = nudge->field;
    json_t *entry = json_pack("{ss ss so so so sb}", "parameter", field->name, "clause",
                              parameter_clause(study->game->system, field), "help",
                              json_text(field->help), "from", json_scalar(nudge->from), "to",
                              json_scalar(nudge->to), "confirmed", nudge->confirmed);
    if (!reading.error) estimate_json(entry, "difference", "interval", nudge->change);
    return reading_json(entry, reading);
}

/* `foremost` is NULL if no change is resolved. */
static const char *conclude(const Nudges *nudges, const Nudge *foremost) {
    const Study *study = nudges->audit->study;
    if (nudges->parameters == 0) return "No assumed parameter applies.";
    if (!foremost) {
        return arena_printf(study->arena,
                            "None of the %d assumed parameters is shown to move the score.",
                            nudges->parameters);
    }
    return arena_printf(
        study->arena,
        "Of %d assumed parameters, look up %s (%s) first: %s instead of %s moves %s by %s.",
        nudges->parameters, foremost->field->name,
        parameter_clause(study->game->system, foremost->field), foremost->to, foremost->from,
        audit_side(nudges->audit), estimate_words(study->arena, foremost->change));
}

void audit_assumptions(Audit *audit, int64_t budget, json_t *findings) {
    Study *study = audit->study;
    Nudges nudges = {.audit = audit, .stream = study_fresh_stream(study)};
    json_t *untested = json_array();
    gather(&nudges, untested);
    screen(&nudges, budget - (FINALISTS + SUSPECTS) * study->games);
    choose_finalists(&nudges);
    choose_suspects(&nudges);
    confirm(&nudges);

    json_t *list = json_array();
    const Nudge *foremost = NULL;
    for (int i = 0; i < nudges.count; i++) {
        const Nudge *nudge = nudge_at(&nudges, i);
        Reading reading = trial_read(study, nudges.entrants[i].trials.at[0]);
        json_array_append_new(list, nudge_json(study, nudge, reading));
        if (!nudge->confirmed || !estimate_resolved(nudge->change)) continue;
        audit_weigh(audit, reading, cause_of(study, nudge));
        if (!foremost) foremost = nudge;
    }
    json_object_set_new(findings, "assumptions", list);
    json_object_set_new(findings, "assumptions_untested", untested);
    findings_text(findings, "assumptions_summary", conclude(&nudges, foremost));
}
