#include "analysis/equilibrium.h"

#include <glpk.h>
#include <math.h>

/* Maximise v such that the row mix scores at least v against every column. The column player's mix
 * is the dual solution. GLPK counts from 1. */
static void pose(glp_prob *problem, const double *scores, int rows, int columns) {
    int value = rows + 1;
    int total = columns + 1;
    glp_set_obj_dir(problem, GLP_MAX);
    glp_add_cols(problem, value);
    glp_add_rows(problem, total);
    glp_set_col_bnds(problem, value, GLP_FR, 0, 0);
    glp_set_obj_coef(problem, value, 1);

    int unknowns[MAX_STRATEGIES + 2];
    double factors[MAX_STRATEGIES + 2];
    for (int r = 1; r <= rows; r++) {
        glp_set_col_bnds(problem, r, GLP_LO, 0, 0);
        unknowns[r] = r;
        factors[r] = 1;
    }
    glp_set_row_bnds(problem, total, GLP_FX, 1, 1);
    glp_set_mat_row(problem, total, rows, unknowns, factors);

    unknowns[value] = value;
    factors[value] = -1;
    for (int c = 0; c < columns; c++) {
        for (int r = 0; r < rows; r++) factors[r + 1] = scores[r * columns + c];
        glp_set_row_bnds(problem, c + 1, GLP_LO, 0, 0);
        glp_set_mat_row(problem, c + 1, value, unknowns, factors);
    }
}

bool equilibrium_solve(const double *scores, int rows, int columns, Equilibrium *equilibrium) {
    if (rows < 1 || columns < 1 || rows > MAX_STRATEGIES || columns > MAX_STRATEGIES) return false;
    for (int i = 0; i < rows * columns; i++) {
        if (!isfinite(scores[i])) return false;
    }
    glp_prob *problem = glp_create_prob();
    pose(problem, scores, rows, columns);
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    bool solved = glp_simplex(problem, &settings) == 0 && glp_get_status(problem) == GLP_OPT;
    if (solved) {
        *equilibrium = (Equilibrium){.value = glp_get_obj_val(problem)};
        for (int r = 0; r < rows; r++) {
            equilibrium->row_mix[r] = fmax(glp_get_col_prim(problem, r + 1), 0);
        }
        for (int c = 0; c < columns; c++) {
            equilibrium->column_mix[c] = fabs(glp_get_row_dual(problem, c + 1));
        }
    }
    glp_delete_prob(problem);
    glp_free_env();
    return solved;
}
