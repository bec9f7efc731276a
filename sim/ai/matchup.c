#include "sim/ai/matchup.h"

#include "sim/core/game.h"

static void set_stakes(Stakes *stakes, int lane, const Harm *harm, Dist stride, float worth) {
    for (int band = 0; band < HARM_BANDS; band++) {
        /* One who is too close can fall back to its least range. */
        bool usable = harm->range[band] >= harm->least;
        stakes->within[band][lane] = usable ? (float)(harm->range[band] + stride + 1) : 0;
        stakes->worth[band][lane] = (float)harm->share[band] * worth;
    }
}

static const Matchup *match_up(const Game *game, int unit) {
    const UnitInfo *me = &game->units[unit];
    const Side *enemy = &game->sides[side_other(me->side)];
    Matchup *matchups = ARENA_NEW(game->arena, Matchup, lanes_for(enemy->end - enemy->first) + 1);
    for (int e = enemy->first; e < enemy->end; e++) {
        Matchup *matchup = &matchups[(e - enemy->first) / LANES];
        int lane = (e - enemy->first) % LANES;
        float reach = (float)(int_max(me->reach, game->units[e].reach) + me->ability.pace);
        matchup->reach2[lane] = reach * reach;
        set_stakes(&matchup->dealt, lane, game_harm(game, unit, e), me->ability.pace / 2,
                   (float)game->units[e].ability.worth);
        set_stakes(&matchup->taken, lane, game_harm(game, e, unit), me->ability.pace / 2,
                   (float)me->ability.worth / 2);
    }
    return matchups;
}

void matchups_derive(Game *game) {
    const Matchup **by_kind = ARENA_NEW(game->arena, const Matchup *, SIDES * game->kind_count);
    for (int u = 0; u < game->unit_count; u++) {
        UnitInfo *info = &game->units[u];
        const Matchup **shared = &by_kind[info->kind * SIDES + info->side];
        if (!*shared) *shared = match_up(game, u);
        info->matchups = *shared;
    }
}
