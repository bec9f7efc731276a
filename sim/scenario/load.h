/* From a document to a Game. The order of work: parameters, catalogs, board, zones, sides and
 * units, events, victory, plans, balance; goals_derive; the system's prepare (only if all was
 * well so far); worth, harms and routes; victory_check_reach. */
#pragma once

#include "sim/core/game.h"

/* Boards and routes, kept so that variants of one scenario share them. Safe between threads. It
 * must outlive the games loaded through it. */
typedef struct BoardCache BoardCache;

BoardCache *board_cache_new(void);
void board_cache_free(BoardCache *cache);

/* Loads a scenario under one of `systems`, a NULL-terminated list. `cache` may be NULL. Returns
 * NULL after errors; warnings may come either way. Safe to call from several threads. */
Game *game_load(const Node *root, const RuleSystem *const *systems, BoardCache *cache, Diag *diag);
/* Accepts NULL. */
void game_free(Game *game);

/* What a system's prepare works with. reader.arena is the game's. */
struct Loader {
    Reader reader;
    Game *game;
};

/* Reads a map (or NULL, for all defaults) into `record`, reporting unknown keys and bad values.
 * `what` names the map in messages. False after an error. */
bool loader_read(Loader *loader, const Node *map, const char *what, const Field *fields,
                 void *record);
/* Where a unit's field was written, or else the unit itself. `key` may be NULL. */
Place loader_unit_place(const Loader *loader, int unit, const char *key);
/* Adds a line to a side's bill, and its points (hundredths) to the side and to `unit` unless NONE.
 */
void loader_charge(Loader *loader, int side, int unit, int32_t points, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* The units that a name, type or tag (or a list of them) stands for, on one side or on both
 * (NONE); `side.name` also picks the side. Reports a word that stands for none. */
UnitSet loader_read_units(Loader *loader, const Node *node, int side);
