/* The members of hex_space, shared between its files. */
#pragma once

#include "sim/space/hex.h"

#define HEX_AREA_KEYS "hexes|columns|rows|around|radius|path|rect|plus|with"

/* The value under `key`, or NULL when it is absent or null. */
const Node *hex_value(const Node *map, const char *key);
/* Reads a printed number or [column, row], on the map or not. False after an error. */
bool hex_read_number(Reader *reader, const Node *node, int digits, int *column, int *row);
/* Reads a hex of the map; NONE after an error. */
int hex_read(Reader *reader, const HexMap *map, const Node *node);
/* Reads a terrain type, `clear`, or a list of them. */
bool hex_read_types(Reader *reader, const HexMap *map, const Node *node, TerrainMask *types);
/* Marks the hexes of an area in `has`. Where `types` is not 0 they are linked along its `path`,
 * and its other hexes are marked as filled with them. The caller checks the keys. */
bool hex_read_area(Reader *reader, HexMap *map, const Node *node, TerrainMask types, bool *has);

bool hex_read_board(Reader *reader, const Node *node, const char *terrain_types, Board *board);
bool hex_read_zone(Reader *reader, const Board *board, const Node *node, Zone *zone);
void hex_make_edge(Arena *arena, const Board *board, Edge edge, Zone *zone);
const Route *hex_plan_route(Arena *arena, const Board *board, const Mobility *mobility,
                            const Zone *goal);
Dist hex_route_cost(const Route *route, Point from);
Dist hex_route_least(const Route *route, const Board *board, const Zone *from);
void hex_draw(const Board *board, const Zone *zone, Canvas *canvas);
