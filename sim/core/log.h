/* The account of a game, for replays. With no sink attached it costs one test of a pointer. */
#pragma once

#include "sim/core/dice.h"
#include "sim/core/system.h"

typedef enum LogKind {
    LOG_TURN,       /* a turn begins; turn 0 is the set-up */
    LOG_PHASE,      /* a heading within a turn */
    LOG_ACTIVATION, /* `unit` begins to act */
    LOG_NOTE,
    LOG_MOVE, /* `points` is the path */
    LOG_SHOT, /* `points` is the firer and where the fire went */
    LOG_LOSS,
    LOG_EVENT,
    LOG_END,
} LogKind;

/* It lasts only for the call. The state is already as the entry leaves it. */
typedef struct LogEntry {
    LogKind kind;
    int clause; /* or NONE */
    int unit;   /* whom it is about, or NONE */
    int secret; /* the only side that knows of it, or NONE. Entries on unknown units are secret */
    const char *text; /* without the unit's name: "fires on tank at 30\": needs 4 or less" */
    const Point *points;
    int point_count;
    const Die *dice; /* rolled since the last entry */
    int dice_count;
} LogEntry;

typedef struct LogSink {
    void (*entry)(struct LogSink *sink, const Play *play, const LogEntry *entry);
    /* An agent took options->at[pick], among more than one. See agent_score and play_describe. */
    void (*choice)(struct LogSink *sink, const Play *play, const Decision *decision,
                   const Options *options, int pick);
} LogSink;

/* Use the macros, which skip their arguments when no one is listening. `secret` counts from 1. */
void log_write(Play *play, LogKind kind, int clause, int unit, int secret, const Point *points,
               int point_count, const char *format, ...) PRINTF_LIKE(8, 9);

#define LOG_AS(play, ...)                                                                          \
    (__builtin_expect((play)->log != NULL, 0) ? log_write((play), __VA_ARGS__) : (void)0)

/* A line about a unit (or NONE), under a clause (or NONE). */
#define LOG(play, clause, unit, ...) LOG_AS(play, LOG_NOTE, clause, unit, 0, NULL, 0, __VA_ARGS__)
/* The same, known only to `side`. */
#define LOG_SECRET(play, side, clause, unit, ...)                                                  \
    LOG_AS(play, LOG_NOTE, clause, unit, (side) + 1, NULL, 0, __VA_ARGS__)
#define LOG_HEADING(play, ...) LOG_AS(play, LOG_PHASE, NONE, NONE, 0, NULL, 0, __VA_ARGS__)
#define LOG_PATH(play, clause, unit, points, count, ...)                                           \
    LOG_AS(play, LOG_MOVE, clause, unit, 0, points, count, __VA_ARGS__)
#define LOG_FIRE(play, clause, unit, to, ...)                                                      \
    LOG_AS(play, LOG_SHOT, clause, unit, 0, (Point[]){(play)->units[unit].at, (to)}, 2, __VA_ARGS__)
/* A rule takes effect: counts it in `usage` and logs it. */
#define RULE(play, clause, unit, ...)                                                              \
    (play_use((play), (clause)), LOG(play, clause, unit, __VA_ARGS__))
