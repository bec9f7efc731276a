/* All that changes in a game, or is secret: one block without pointers, copied with memcpy. */
#pragma once

#include "sim/core/limits.h"
#include "sim/lanes/width.h"
#include "sim/space/geometry.h"

typedef enum Status {
    UNIT_WAITING, /* yet to deploy or arrive, or acting from off the board */
    UNIT_ON_BOARD,
    UNIT_CARRIED, /* wherever its carrier is, on the board or not */
    UNIT_LOST,
    UNIT_EXITED,
    UNIT_ABSENT, /* takes no part in this game */
} Status;

/* Its place, strength, status and `known` change only through sim/core/unit.h. */
typedef struct Unit {
    Point at;
    int32_t worth; /* what is left of it */
    int16_t facing;
    int16_t strength; /* figures left */
    int16_t carrier;  /* or NONE */
    int16_t riders;   /* how many units it carries */
    uint16_t lurks; /* while unknown, it is noticed only within this many inches; 0 for any range */
    uint8_t side;
    uint8_t status;
    uint8_t cover; /* that the ground gives where it stands, on a table */
    bool known;    /* the enemy knows where it is */
    uint8_t
        vigour; /* percent of its fire that its condition leaves it; systems lower it from 100 */
    uint8_t stance;  /* see unit_take_stance */
    uint8_t streams; /* dice streams begun this turn */
    uint8_t asked;   /* decisions this turn */
    /* Its side's own notes, from sim/ai/intent.h. */
    int8_t order, goal;
    uint8_t leg;
} Unit;

/* A carrier's riders are linked in the order of their numbers. */
typedef struct Seat {
    int16_t first; /* of the units that this one carries, or NONE */
    int16_t next;  /* in this unit's own carrier, or NONE */
} Seat;

/* The places of eight units of a side; see sim/core/near.h. */
typedef struct Blips {
    float x[LANES], y[LANES];
    float known_x[LANES]; /* as the enemy knows it */
    float notice2[LANES]; /* the squared range within which it may be noticed; below 0 once known */
    float load[LANES]; /* its riders' worth when one last got in or out, as a multiple of its own */
} Blips;

enum { PURPOSES = 16 };

typedef struct State {
    uint64_t dice_key, whim_key; /* both from the seed and the index */
    uint64_t index;
    uint64_t goals_manned[SIDES]; /* each side's own note, from when it last shared them out */
    int32_t turn;                 /* 0 during the set-up */
    int32_t last_turn;            /* a system may raise it, up to Game.max_turns */
    int32_t phase;                /* the system's own; it also names dice streams */
    int32_t steps;                /* decisions so far */
    int16_t on_board[SIDES];      /* how many units */
    uint16_t losses[SIDES];       /* units whose loss has yet to trigger events */
    uint8_t pending[SIDES];       /* a bit for each Trigger that waits for the end of the action */
    bool control_fresh;           /* `holder` and `points` are up to the minute */
    bool over;
    int8_t winner;
    uint8_t end_reason;
    int8_t holder[MAX_ZONES]; /* of contested zones, at the last turn's end */
    uint8_t event_count[MAX_EVENTS];
    uint32_t events_unknown;     /* a sampled state plays without these */
    uint16_t streams[PURPOSES];  /* the table's own dice streams begun this turn */
    uint16_t asked[SIDES];       /* decisions about no one unit this turn */
    int32_t bonus_points[SIDES]; /* victory points from events or rules, in hundredths */
    int32_t points[SIDES];       /* all victory points, while a turn's end is judged */
    int32_t measures[MAX_MEASURES];
    Unit units[]; /* then a Seat for each, each side's Blips, and the system's part */
} State;
