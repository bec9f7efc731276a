/* A rule system: one constant table of descriptors and functions. The kernel knows no other. */
#pragma once

#include "sim/core/field.h"
#include "sim/core/option.h"
#include "sim/doc/asset.h"
#include "sim/space/board.h"

typedef struct Game Game;
typedef struct Play Play;
typedef struct Loader Loader;
typedef struct Effect Effect;

typedef struct Clause {
    const char *id; /* "CF-FIRE-3" */
    Basis basis;
    bool in_play;  /* it happens during play and is counted in `usage` */
    bool scenario; /* it applies only to a scenario that names it under `clauses` */
    const char *text;
} Clause;

/* A number that every game yields: a column of the results, and usable in conditions. Both sides
 * know it. */
typedef struct Measure {
    const char *name; /* snake_case */
    const char *help;
} Measure;

/* Something that an event can do. */
typedef struct EffectSpec {
    const char *name;
    const char *help;
    const Field *fields; /* read into a block of `size` bytes: the effect's `args` */
    size_t size;
    void (*apply)(Play *play, const Effect *effect);
    /* For events that a side calls: above 0 when now is better than later, in worth. Optional. */
    int32_t (*appeal)(const Play *play, const Effect *effect);
} EffectSpec;

enum { HARM_BANDS = 3 };

/* What agents expect of one activation's fire by a whole unit on a whole unit in the open. */
typedef struct Harm {
    Dist least;                /* nothing closer than this */
    Dist range[HARM_BANDS];    /* ascending; the last is the reach, 0 when it can do nothing */
    int32_t share[HARM_BANDS]; /* thousandths of the target destroyed, up to each range */
    bool ignores_cover;
    bool needs_no_sight;
} Harm;

/* One trial of `odds`; the kernel works out the losses. */
typedef struct Attack {
    bool hit, pinned;
} Attack;

typedef struct RuleSystem {
    const char *name, *title;
    const char *notice; /* what it is an unofficial rendering of, and what is assumed */
    int revision;       /* raised whenever the same inputs would play differently */
    const Space *space;
    /* data.yaml holds the catalogs' entries; starter.yaml is what `new` prints. */
    const Asset *assets;

    const Clause *clauses;
    int clause_count;
    const Measure *measures;
    int measure_count;
    const EffectSpec *effects;
    int effect_count;
    const Field *params; /* `house_rules`, read into Game.params */
    size_t params_size;
    const Field *side_fields; /* read into Side.profile; optional */
    size_t side_size;
    /* A unit's profile is its type's entry with its own fields laid over it. */
    CatalogSpec unit_types;
    /* Every entry also takes `look`: woods, water, ford, road, rail, bridge, building, rough,
     * works, hedge, wall, hill or slope. */
    CatalogSpec terrain_types;
    const CatalogSpec *catalogs; /* any others; read first, in this order */
    int catalog_count;
    const char *tasks; /* what a plan's `task` may ask of a unit, as "a|b"; optional */
    /* How far wrong, in worth, `search` takes an option's score to be: the more, the sooner it
     * follows its rollouts instead. Optional: 400. Tune it with bench-ladder. */
    int doubt;

    /* Checks and prices the forces, and fills in what Game marks "from prepare". */
    void (*prepare)(Loader *loader);
    /* Asked at load for each pair of kinds of unit. Optional where sim/ai/survey.h is not used. */
    Harm (*harm)(const Game *game, int attacker, int target);

    /* Fills in the system's zeroed part of a new state. Units with `at` or `aboard` are already in
     * place; nothing is decided or logged here. */
    void (*start)(Play *play);
    /* Plays on, from the set-up, to the next decision. Calls turn_begin and turn_end. False once
     * the game is over. All that it must remember lives in the state. */
    bool (*advance)(Play *play, Decision *decision);
    /* Adds the legal options, doing nothing first. Reads only what decision->side knows, and
     * takes any randomness from `whim`. */
    void (*options)(const Play *play, const Decision *decision, Rng *whim, Options *options);
    /* Carries one out. Lesser choices on the way, and reactions, go through play_ask. */
    void (*apply)(Play *play, const Decision *decision, const Option *option);
    /* Redraws whatever the system keeps secret from `side`, without reading its true value. The
     * kernel has already moved the unknown units. Optional. */
    void (*sample)(Play *play, int side, Rng *rng);

    /* The side that controls a zone now, or NONE. */
    int (*holder)(const Play *play, int zone);
    /* One direct attack for `odds`, by the code of play. Returns why it cannot be made, or NULL. */
    const char *(*attack)(Play *play, int attacker, int target, Attack *attack);
    /* Puts a unit that an event brings on at a point. Optional: the default is unit_place. */
    void (*enter)(Play *play, int unit, Point at);
    /* The percentage of a unit's cost that `per: cost` awards. Optional: 100 if lost, else 0. */
    int (*forfeit)(const Play *play, int unit);
    /* Returns the invariant that the state breaks, or NULL. For tests. */
    const char *(*verify)(const Play *play);

    /* Words for an option of any decision, such as "advance to (30, 12) and fire on tank". */
    void (*describe_option)(const Play *play, const Decision *decision, const Option *option,
                            char *text, size_t size);
    /* A unit's condition, such as "prone, MG lost"; may be empty. */
    void (*describe_unit)(const Play *play, int unit, char *text, size_t size);
    /* Draws what the state holds beside the units' centres: figures, smoke, wrecks. Optional. */
    void (*draw)(const Play *play, Canvas *canvas);
} RuleSystem;
