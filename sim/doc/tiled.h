/* Maps from the Tiled editor. They become the text of an ordinary board, so that nothing later
 * knows of Tiled. Private to this folder. */
#pragma once

#include <jansson.h>

#include "sim/doc/files.h"

enum { MAX_MAP_TILES = 250000, MAX_MAP_LAYERS = 32, MAX_TILE_RULES = 1000 };

/* A `board` with the key `tiled`, as one without. NULL after an error. */
const Node *tiled_board(Files *files, const Node *board);

/* ---- tiled_file.c ---- */

/* A map or a tileset, XML or JSON, in the shape of Tiled's JSON. From XML every number is a string,
 * and objects have a `line` and a `column`. NULL after an error. */
json_t *tiled_parse(Reader *reader, const Source *source);
/* "" when absent. */
const char *tiled_text(const json_t *object, const char *key);
/* `absent` when it is, and -1 for anything but a whole number from 0 to UINT32_MAX. */
int64_t tiled_number(const json_t *object, const char *key, int64_t absent);
Place tiled_place(const char *file, const json_t *object);
/* Decodes a layer of exactly `count` tiles, and clears their flip flags. False after an error. */
bool tiled_read_layer(Reader *reader, Place at, const json_t *layer, int count, uint32_t *tiles);

/* ---- tiled_shapes.c ---- */

/* What the tiles of one square or hex add up to. */
typedef struct Ground {
    uint32_t terrain; /* a bit for each of Grid.types */
    int32_t elevation;
    bool off;
} Ground;

typedef struct Grid {
    int columns, rows;
    Ground *cells; /* by rows, from the north-west */
    int type_count;
    const Node *types[MAX_TERRAIN_TYPES];
} Grid;

/* Adds `size` and `terrain` to a board. `tile` is a square's side, as a Dist. */
bool tiled_make_table(Reader *reader, const Grid *grid, int32_t tile, Node *board);
/* Adds `legend` and `map`. */
bool tiled_make_hexes(Reader *reader, const Grid *grid, Node *board);
