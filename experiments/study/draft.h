/* A plan in the making: few enough choices to search through, and written out as ordinary YAML. */
#pragma once

#include "experiments/study/matrix.h"

/* Across the side's line of advance, from the west or the south. */
typedef enum Wing { WING_ANY, WING_LOW, WING_MIDDLE, WING_HIGH, WINGS } Wing;

/* What one entry of `units` is told. All 0 leaves it to the plan's own orders. */
typedef struct Task {
    int wing;       /* where to deploy or enter */
    int edge;       /* WING_LOW or WING_HIGH to keep along that edge */
    int zone;       /* one of the scenario's, or 0 */
    int stops;      /* 1 if it remains in `zone`, 0 if it passes through */
    int hold_until; /* the last turn on which it stays where it is */
} Task;

typedef struct Draft {
    Doctrine doctrine;
    int like;        /* the shipped doctrine that it started from, or NONE for the plan's */
    bool own_orders; /* the orders of the side's present plan follow the tasks */
    Task *tasks;
} Draft;

/* What the drafts of one side have in common. */
typedef struct Drafting {
    const Study *study;
    int side;
    const char *name; /* for the plan: one that the side does not use */
    int group_count;
    const UnitInfo **groups; /* the first copy of each entry */
    const Node *orders;      /* of its present plan, or NULL */
    bool northward;          /* it advances along y rather than x */
    bool deploys;            /* some unit has a zone to choose its place in */
    Dist low, high;          /* across the advance, the extent of those zones */
    Dist from, to;           /* along it, where the side starts and where it is going */
} Drafting;

Drafting drafting_begin(const Study *study, int side);
/* The side's present plan. */
Draft draft_present(const Drafting *drafting);
Draft draft_copy(const Drafting *drafting, const Draft *draft);
/* How many things it changes; of two that do as well, the simpler is preferred. */
int draft_changes(const Drafting *drafting, const Draft *draft);
/* As settings that add the plan and its zones to the scenario. */
Tactic draft_tactic(const Drafting *drafting, const Draft *draft);
/* What it does, as an order: "have tanks run along the west edge". */
const char *draft_words(const Drafting *drafting, const Draft *draft);
/* YAML that a scenario can `include` to gain the tactics as plans, each side's default unchanged.
 * A side's tactic may be NULL. */
const char *tactics_write(const Study *study, const Tactic *const tactics[SIDES]);
