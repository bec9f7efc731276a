/* Listens to one game and writes down its account. */
#include <inttypes.h>

#include "experiments/record.h"
#include "experiments/record_marks.h"
#include "experiments/record_watch.h"
#include "sim/scenario/words.h"

enum { OPTIONS_KEPT = 4, OPTIONS_KEPT_SPARING = 2, OPTION_TEXT_SIZE = 256, NUMBER_SIZE = 24 };

typedef struct Recorder {
    LogSink sink;
    Watch *watch;
    json_t *entries;
    json_t *clauses; /* those that the entries cite */
    bool setup_only;
    bool finished;
} Recorder;

static const char *agent_kind(const Agent *agent) {
    static const char *const kinds[] = {"scripted", "idle", "random", "search", "custom"};
    return kinds[agent->kind];
}

static void cite(Recorder *recorder, const Clause *clause, json_t *entry) {
    record_set_text(entry, "clause", clause->id);
    if (json_object_get(recorder->clauses, clause->id)) return;
    json_object_set_new(recorder->clauses, clause->id,
                        json_pack("{ssso}", "basis", words_for_basis(clause->basis), "text",
                                  json_text(clause->text)));
}

static void on_entry(LogSink *sink, const Play *play, const LogEntry *line) {
    static const char *const kinds[] = {"turn", "phase", "activation", "note", "move",
                                        "shot", "loss",  "event",      "end"};
    Recorder *recorder = (Recorder *)sink;
    if (recorder->finished) return;
    json_t *entry = json_pack("{sssi}", "kind", kinds[line->kind], "turn", play->state->turn);
    record_set_index(entry, "unit", line->unit);
    record_set_index(entry, "secret", line->secret);
    json_object_set_new(entry, "text", json_text(line->text ? line->text : ""));
    if (line->clause != NONE) cite(recorder, &play->game->system->clauses[line->clause], entry);
    if (line->point_count > 0) {
        json_object_set_new(entry, "points", record_points(line->points, line->point_count));
    }
    if (line->dice_count > 0) {
        json_t *dice = json_array();
        for (int i = 0; i < line->dice_count; i++) {
            json_array_append_new(dice, json_pack("[ii]", line->dice[i].sides, line->dice[i].face));
        }
        json_object_set_new(entry, "dice", dice);
    }
    bool heading = line->kind == LOG_TURN || line->kind == LOG_PHASE || line->kind == LOG_END;
    watch_note(recorder->watch, play, line->unit, heading, entry);
    json_array_append_new(recorder->entries, entry);
    recorder->finished = recorder->setup_only && play->state->turn > 0;
}

/* Scores come in hundredths of worth. */
static json_int_t whole_worth(int64_t score) { return (score + (score < 0 ? -50 : 50)) / 100; }

static json_t *option_json(const Play *play, const Decision *decision, const Doctrine *doctrine,
                           const Option *option) {
    char text[OPTION_TEXT_SIZE] = "";
    play_describe(play, decision, option, text, sizeof text);
    json_t *features = json_object();
    for (int f = 0; f < FEATURE_COUNT; f++) {
        Option alone = {0};
        alone.feature[f] = option->feature[f];
        json_int_t part = whole_worth(agent_score(doctrine, &alone));
        if (part) json_object_set_new(features, feature_name((Feature)f), json_integer(part));
    }
    return json_pack("{sosIso}", "text", json_text(text), "score",
                     whole_worth(agent_score(doctrine, option)), "features", features);
}

/* The option taken, then the best of the others. */
static json_t *options_json(const Play *play, const Decision *decision, const Options *options,
                            int pick) {
    const Doctrine *doctrine = agent_doctrine(play, decision);
    bool listed[MAX_OPTIONS] = {false};
    json_t *list = json_array();
    size_t kept = watch_is_sparing(play->game) ? OPTIONS_KEPT_SPARING : OPTIONS_KEPT;
    while (pick != NONE && json_array_size(list) < kept) {
        json_array_append_new(list, option_json(play, decision, doctrine, &options->at[pick]));
        listed[pick] = true;
        pick = NONE;
        int64_t best = INT64_MIN;
        for (int i = 0; i < options->count; i++) {
            int64_t score = agent_score(doctrine, &options->at[i]);
            if (listed[i] || score <= best) continue;
            best = score;
            pick = i;
        }
    }
    return list;
}

static void on_choice(LogSink *sink, const Play *play, const Decision *decision,
                      const Options *options, int pick) {
    Recorder *recorder = (Recorder *)sink;
    if (recorder->finished) return;
    json_t *list = options_json(play, decision, options, pick);
    json_t *entry = json_pack("{sssi}", "kind", "choice", "turn", play->state->turn);
    record_set_index(entry, "unit", decision->unit);
    record_set_index(entry, "secret", decision->side);
    json_object_set(entry, "text", json_object_get(json_array_get(list, 0), "text"));
    json_object_set_new(entry, "offered", json_integer(options->count));
    json_object_set_new(entry, "options", list);
    watch_note(recorder->watch, play, decision->unit, false, entry);
    json_array_append_new(recorder->entries, entry);
}

static json_t *agents_json(const Play *play) {
    json_t *agents = json_array();
    for (int side = 0; side < SIDES; side++) {
        json_t *agent = json_pack("{ss}", "kind", agent_kind(&play->agents[side]));
        record_set_text(agent, "plan", play->agents[side].plan.name);
        json_array_append_new(agents, agent);
    }
    return agents;
}

static void add_outcome(json_t *account, const Play *play) {
    const State *state = play->state;
    char digest[NUMBER_SIZE];
    snprintf(digest, sizeof digest, "%016" PRIx64, play_digest(play));
    json_object_set_new(account, "winner", json_integer(state->winner));
    record_set_text(account, "end_reason", victory_reason(play->game, state->end_reason));
    record_set_text(account, "fault", play->tally.fault);
    json_object_set_new(account, "turns", json_integer(state->turn));
    record_set_text(account, "digest", digest);
    const RuleSystem *system = play->game->system;
    json_t *measures = json_object();
    for (int i = 0; i < system->measure_count; i++) {
        json_object_set_new(measures, system->measures[i].name, json_integer(state->measures[i]));
    }
    json_object_set_new(account, "measures", measures);
}

static json_t *record(Play *play, uint64_t seed, uint64_t index, bool setup_only) {
    Arena *arena = arena_new();
    Recorder recorder = {.sink = {on_entry, on_choice},
                         .watch = watch_open(arena, play->game),
                         .entries = json_array(),
                         .clauses = json_object(),
                         .setup_only = setup_only};
    play_listen(play, &recorder.sink);
    play_start(play, seed, index);
    while (!recorder.finished && play_step(play)) continue;
    play_listen(play, NULL);

    json_t *account = json_pack("{sIsIso}", "seed", (json_int_t)seed, "index", (json_int_t)index,
                                "agents", agents_json(play));
    if (!setup_only) add_outcome(account, play);
    json_object_set_new(account, "clauses", recorder.clauses);
    json_object_set_new(account, "entries", recorder.entries);
    watch_close(recorder.watch);
    arena_free(arena);
    return account;
}

json_t *record_game(const Game *game, const Agent agents[SIDES], uint64_t seed, uint64_t index,
                    uint64_t *digest) {
    Play *play = play_new(game, agents);
    json_t *account = record(play, seed, index, false);
    if (digest) *digest = play_digest(play);
    play_free(play);
    return account;
}

json_t *record_setup(const Game *game, uint64_t seed) {
    Play *play = play_new(game, NULL);
    json_t *account = record(play, seed, 0, true);
    play_free(play);
    return account;
}
