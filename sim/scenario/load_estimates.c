/* What agents expect of each unit: its worth, the harm that it does, and its reach. */
#include "sim/ai/matchup.h"
#include "sim/core/near.h"
#include "sim/scenario/loading.h"

/* A unit that is free and has no stated worth is taken as this fraction of the others' mean. */
enum { FREE_UNIT_FRACTION = 4 };

static void scale_worth(Game *game) {
    int64_t total = 0;
    int valued = 0;
    for (int unit = 0; unit < game->unit_count; unit++) {
        UnitInfo *info = &game->units[unit];
        if (info->ability.worth <= 0) info->ability.worth = int_max(info->points, 0);
        total += info->ability.worth;
        valued += info->ability.worth > 0;
    }
    /* Counted in parts so small that the free units' share is whole. */
    int64_t parts = (int64_t)valued * FREE_UNIT_FRACTION;
    int64_t all = valued > 0 ? parts + game->unit_count - valued : game->unit_count;
    for (int unit = 0; unit < game->unit_count; unit++) {
        Ability *ability = &game->units[unit].ability;
        int64_t whole = (int64_t)WORTH * game->unit_count;
        int64_t worth =
            ability->worth > 0 ? whole * parts / all * ability->worth / total : whole / all;
        ability->worth = int_max((int32_t)worth, 1);
    }
}

static void find_harms(Game *game) {
    int kinds = game->kind_count;
    int *example = ARENA_NEW(game->arena, int, kinds);
    for (int unit = game->unit_count - 1; unit >= 0; unit--) example[game->units[unit].kind] = unit;
    Harm *harms = ARENA_NEW(game->arena, Harm, kinds * kinds);
    Dist *reach = ARENA_NEW(game->arena, Dist, kinds);
    for (int a = 0; a < kinds; a++) {
        for (int t = 0; t < kinds; t++) {
            Harm *harm = &harms[a * kinds + t];
            *harm = game->system->harm(game, example[a], example[t]);
            if (game->units[example[a]].side == game->units[example[t]].side) continue;
            reach[a] = int_max(reach[a], harm->range[HARM_BANDS - 1]);
        }
    }
    game->harms = harms;
    for (int unit = 0; unit < game->unit_count; unit++) {
        game->units[unit].reach = reach[game->units[unit].kind];
    }
}

static void map_cover(Game *game) {
    const Board *board = game->board;
    uint32_t count = table_square(board, (Point){board->width, board->height}) + 1;
    /* A survey reads it four bytes at a time. */
    uint8_t *map = ARENA_NEW(game->arena, uint8_t, count + 3);
    TerrainMask heavy = game->cover[COVER_HEAVY];
    TerrainMask any = game->cover[COVER_LIGHT] | heavy;
    for (uint32_t i = 0; i < count; i++) {
        Square square = board->squares[i];
        if (!((square.whole | square.part) & any)) continue;
        map[i] = square.whole & heavy ? COVER_HEAVY
                 : square.part & any  ? COVER_LEVELS
                                      : COVER_LIGHT;
    }
    game->cover_map = map;
}

void load_estimates(Load *load) {
    Game *game = load->loader.game;
    scale_worth(game);
    if (game->board->table) map_cover(game);
    for (int unit = 0; unit < game->unit_count; unit++) {
        if (game->units[unit].master == NONE) unit_mask_add(&game->principals, game, unit);
    }
    if (!game->system->harm) return;
    find_harms(game);
    matchups_derive(game);
}
