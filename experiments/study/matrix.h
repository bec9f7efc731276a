/* Each plan of one side against each of the other's, and the value of choosing among them. */
#pragma once

#include "analysis/equilibrium.h"
#include "experiments/study/study.h"

/* One way for a side to play. */
typedef struct Tactic {
    const char *name;
    const char *agent; /* as for --ai; NULL for the study's own */
    Texts sets;        /* what must be added to the scenario for it */
} Tactic;

typedef struct Roster {
    int count[SIDES];
    Tactic tactics[SIDES][MAX_STRATEGIES];
} Roster;

/* Only the study's own agents: a matrix of one cell, whose value is the plain score. */
Roster *roster_plain(const Study *study);
/* Each side's plans and then the shipped doctrines, its default first. A side may have too many
 * for that: check with roster_fits. */
Roster *roster_full(const Study *study);
/* False after an error. Leaves room for one more tactic a side. */
bool roster_fits(const Game *game, Diag *diag);
/* False if the side already has a tactic of that name. */
bool roster_add(Roster *roster, int side, Tactic tactic);

/* Rows are the balance side's tactics. */
typedef struct Matrix {
    int rows, columns;
    Trials cells; /* row after row */
} Matrix;

Matrix matrix_new(Study *study, const Roster *roster, Texts sets, int stream);
/* Plays every cell a little, then up to `games` in those that the value turns on, within about
 * `budget` games in all. */
void matrix_resolve(Study *study, Matrix *matrix, int64_t games, int64_t budget);
/* The equilibrium value, with `games` summed over the cells. `mix` may be NULL. */
Reading matrix_read(const Study *study, const Matrix *matrix, Equilibrium *mix);
