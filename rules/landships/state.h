/* The state of a game of Landships, and the ways into it. */
#pragma once

#include "rules/landships/charts.h"
#include "sim/core/unit.h"

typedef enum Question {
    ASK_SPUR,
    ASK_PLACE,
    ASK_WIRE,
    ASK_ENTER,
    ASK_FOOT,
    ASK_DRIVE, /* a tank or a unit with horses; `arg` is the allowance already spent */
    ASK_TRAIN, /* likewise */
    ASK_FIRE,
    ASK_BARRAGE,
    ASK_FLY,
    ASK_ASSAULT,
    ASK_LOSS,
    ASK_ADVANCE,
    ASK_RESOLVE, /* no choice: the declared fire or assaults are rolled */
} Question;

/* An option's hex is its `to`. */
typedef enum Act {
    ACT_WAIT,
    ACT_SPUR,  /* arg[0]: which, from 1 */
    ACT_PLACE, /* arg[0]: the facing */
    ACT_WIRE,
    ACT_STEP,
    ACT_BOARD, /* target: the train; arg[0]: the car */
    ACT_DRIVE, /* the arguments hold the path: see ls_path_pack */
    ACT_RUN,   /* arg[0]: the stop */
    ACT_MOUNT,
    ACT_DISMOUNT,
    ACT_EXIT,     /* after a drive or a run, as those */
    ACT_WITHDRAW, /* a train leaves, to come back */
    ACT_VOLLEY,
    ACT_SHELL,
    ACT_ANTI_TANK, /* target: the vehicle */
    ACT_BARRAGE,   /* arg[0]: modules */
    ACT_OBSERVE,
    ACT_STRAFE,
    ACT_BOMB,
    ACT_ASSAULT,
    ACT_LOSE, /* target: the unit */
} Act;

/* Dice go by whom they fall on, so that games which differ in who attacks still share their luck.
 */
enum { STREAM_VOLLEY = 1, STREAM_ASSAULT, STREAM_FRIGHT, STREAM_FIRST_PLAYER, STREAM_MORALE };

enum {
    MEASURE_MODULES,
    MEASURE_ASSAULTS,
    MEASURE_ASSAULTS_WON,
    MEASURE_BREAKDOWNS,
    MEASURE_ABANDONED,
    MEASURE_FRIGHTS,
    MEASURE_TRAIN_HEXES,
    MEASURE_TRAIN_SHOTS,
    MEASURE_TRAIN_ATTACKED,
    MEASURE_TRAIN_WITHDRAWALS,
    MEASURE_TRACK_CUTS,
    MEASURE_WIRE_CUTS,
};

/* Only a searching agent reads Unit.vigour here, and takes 0 to halve a unit's worth. These make it
 * agree with the options: a pin soon wears off, and a breakdown never does. */
enum { PINNED_VIGOUR = 60, STRANDED_VIGOUR = 0 };

/* Times are counted in player turns (Battle.clock), with 0 for never. */
typedef struct Piece {
    int16_t hex;    /* NONE off the map or aboard; an aircraft's is where it observes */
    int16_t next;   /* in the same hex, or NONE */
    int16_t target; /* the hex that it has declared fire or an assault on, or NONE */
    int16_t fired;
    int16_t impact, impact_at; /* of the last barrage that it directed */
    int16_t gate, gate_at;     /* where it last came on or went off the map */
    int8_t volley, arc;        /* the small arms that it has declared: their value and modifier, */
    bool flaming;              /* and whether they are a flame weapon */
    int8_t facing;
    int8_t car;
    int8_t delay; /* foot phases still to forfeit */
    int8_t bombs;
    bool pinned, mounted, immobile, fright_tested, out_of_fuel;
    bool spotted;   /* by the side that is firing, */
    int16_t sought; /* which has looked for it in this hex in this phase; or NONE */
    /* Trains. */
    int8_t spur;  /* secret: which, from 1; 0 for none */
    int8_t sense; /* of last turn's move: 1 forward, -1 back, 0 none */
    bool backed;  /* the join that it is known to stand on is ahead of it, not behind */
    bool spur_known, display_known, withdrawn;
} Piece;

/* What changes in a hex. All the units in it are of one side. */
typedef struct Site {
    int16_t first;    /* or NONE */
    int16_t declared; /* fire strength, or attackers, in this phase */
    bool wire, cut;
} Site;

/* A hex of known enemies, as the acting side last surveyed it; in a phase of fire, of spotted ones.
 */
typedef struct Foe {
    int16_t hex;
    int16_t fire, range; /* of its small arms together */
    int16_t share;       /* percent of its fire that one of our hexes can expect */
    int16_t gunner;      /* its best anti-tank unit, or NONE */
    int16_t modifier;    /* to fire at it */
    int16_t spot_range;
    int16_t attackers; /* its units that could assault */
    int16_t urgency;   /* percent: of the worth of harming it, in a phase of fire */
    bool soft, vehicles, fast, observer;
    int32_t hit_worth, worth; /* of a hit on it, and of all of it */
} Foe;

/* The arrays of int16_t that end the state, so that distances are measured eight at a time. */
enum { LANE_UNIT_Q, LANE_UNIT_R, LANE_FOE_Q, LANE_FOE_R, LANE_FOE_RANGE, STATE_LANES };

typedef struct Battle {
    int8_t phasing, phase;
    bool begun, surveyed, declared, second; /* `second`: of the two set-ups or player turns */
    int16_t clock;
    int16_t cursor;   /* the next unit to consider */
    int16_t stage;    /* of the set-up: decisions taken on this unit, or on wire */
    int16_t entering; /* a unit that has come on and has yet to move, or NONE */
    int16_t weather;  /* added to spotting ranges */
    int16_t foe_count;
    int16_t spent[SIDES][MAX_LIST]; /* modules, by battery */
    Piece pieces[];                 /* and then the sites, the foes and the lanes */
} Battle;

static inline Battle *ls_battle(const Play *play) { return play->own; }
static inline const Charts *ls_charts(const Play *play) { return play->game->charts; }
static inline const Params *ls_params(const Play *play) { return play->game->params; }
static inline const HexMap *ls_map(const Play *play) { return ls_charts(play)->map; }
static inline Piece *ls_piece(const Play *play, int unit) { return &ls_battle(play)->pieces[unit]; }
static inline const Army *ls_army(const Play *play, int side) {
    return play->game->sides[side].profile;
}
static inline const Counter *ls_counter(const Play *play, int unit) {
    return &ls_charts(play)->counters[unit];
}
static inline int ls_arm(const Play *play, int unit) { return ls_counter(play, unit)->is.arm; }
static inline Site *ls_site(const Play *play, int hex) {
    return (Site *)(void *)((char *)play->own + ls_charts(play)->sites_at) + hex;
}
static inline Foe *ls_foes(const Play *play) {
    return (Foe *)(void *)((char *)play->own + ls_charts(play)->foes_at);
}
static inline int16_t *ls_lane(const Play *play, size_t lane) {
    const Charts *charts = ls_charts(play);
    return (int16_t *)(void *)((char *)play->own + charts->lanes_at) + lane * charts->lane_length;
}
/* By unit: the hex that it stands in. Riders and aircraft are nowhere. */
static inline HexList ls_stands(const Play *play) {
    return (HexList){ls_lane(play, LANE_UNIT_Q), ls_lane(play, LANE_UNIT_R)};
}
/* A side's units that stand within a range of a hex, the hidden ones included. */
static inline HexScan ls_units_near(const Play *play, int side, int hex, int range) {
    const Side *own = &play->game->sides[side];
    return hex_scan(ls_stands(play), own->first, own->end, &ls_map(play)->cells[hex], range);
}
static inline Point ls_centre(const Play *play, int hex) { return ls_map(play)->cells[hex].centre; }
static inline bool ls_aboard(const Play *play, int unit) {
    return play->units[unit].status == UNIT_CARRIED;
}
/* Its own hex or its train's; NONE off the map. */
static inline int ls_hex(const Play *play, int unit) {
    if (ls_aboard(play, unit)) unit = play->units[unit].carrier;
    return unit_on_board(play, unit) ? ls_piece(play, unit)->hex : NONE;
}
static inline Gait ls_gait(const Play *play, int unit) {
    if (ls_piece(play, unit)->mounted) return GAIT_MOUNTED;
    return ls_counter(play, unit)->bulk == BULK_VEHICLE ? GAIT_TRACKED : GAIT_FOOT;
}
/* A scenario's own clause where the scenario names it, and otherwise a general one. */
static inline int ls_clause(const Play *play, int special, int general) {
    return play->game->applies[special] ? special : general;
}

#define HEX_NAME(play, hex) (hex_name(ls_map(play), (hex)).text)
#define EACH_IN_HEX(play, unit, hex)                                                               \
    for (int(unit) = ls_site(play, hex)->first; (unit) != NONE; (unit) = ls_piece(play, unit)->next)
#define EACH_OF_SIDE(play, unit, side)                                                             \
    for (int(unit) = (play)->game->sides[side].first, unit##_end = (play)->game->sides[side].end;  \
         (unit) < unit##_end; (unit)++)
#define EACH_ACTOR(play, unit, side, phase)                                                        \
    for (int(unit) = ls_charts(play)->actors[phase][(play)->game->sides[side].first];              \
         (unit) < (play)->game->sides[side].end;                                                   \
         (unit) = ls_charts(play)->actors[phase][(unit) + 1])
#define EACH_RIDER(play, unit, train)                                                              \
    for (int(unit) = unit_next_rider(play, train, NONE); (unit) != NONE;                           \
         (unit) = unit_next_rider(play, train, unit))
