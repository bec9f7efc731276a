/* What lies at a point of the table, or near it. */
#include "sim/space/table_clip.h"

LANES_APART TerrainMask probe_by_index(const Table *table, Point point, TerrainMask types) {
    TerrainMask found = 0;
    Window window = window_of(point, point);
    for (const Block *block = table->blocks; block < table->blocks_end; block++) {
        for (uint64_t near = block_near(block, window, types); near; near &= near - 1) {
            const Piece *piece = block_piece(block, near);
            if (piece_contains(piece, point)) found |= piece->type;
        }
    }
    return found;
}

TerrainMask table_probe(const Board *board, Point point, TerrainMask types) {
    const District *district = table_district(board->table, point);
    if (district->reach == 0) return probe_by_index(board->table, point, types);
    const Octet *octet = district->pieces;
    Places at = places_of(point);
    Places centre = {floats_load(octet->x), floats_load(octet->y)};
    Ints inside = floats_at_most(floats_abs(at.x - centre.x), floats_load(octet->half_x)) &
                  floats_at_most(floats_abs(at.y - centre.y), floats_load(octet->half_y)) &
                  floats_at_most(places_dist2(at, centre), floats_load(octet->radius2));
    return (TerrainMask)ints_union(inside & ints_load(octet->type)) & types;
}

/* The box within `reach` of a point, drawn onto the table. */
LANES_INLINE Window window_about(const Board *board, Point point, Dist reach) {
    Ints corners = ints_of_point(point) + ints_of(reach) * (Ints){-1, -1, 1, 1};
    return window_of_corners(pairs_on_table(board, corners));
}

/* What table_nearest looks for. */
typedef struct Search {
    Point from;
    Dist inset;
    int64_t limit; /* the squared distance to beat */
} Search;

LANES_INLINE bool search_set(const Board *board, const Block *block, uint64_t set, Search *search,
                             Point *found) {
    bool any = false;
    for (; set; set &= set - 1) {
        Point point = piece_nearest(block_piece(block, set), search->from, search->inset);
        if (point_dist2(search->from, point) >= search->limit || !table_contains(board, point))
            continue;
        search->limit = point_dist2(search->from, point);
        *found = point;
        any = true;
    }
    return any;
}

LANES_APART bool nearest_in_set(const Board *board, Point from, uint64_t set, Dist inset,
                                Dist reach, Point *found) {
    return search_set(board, board->table->blocks, set,
                      &(Search){from, inset, (int64_t)reach * reach + 1}, found);
}

LANES_APART bool nearest_anywhere(const Board *board, Point from, TerrainMask types, Dist inset,
                                  Dist reach, Point *found) {
    Window window = window_about(board, from, reach);
    Search search = {from, inset, (int64_t)reach * reach + 1};
    bool any = false;
    for (const Block *block = board->table->blocks; block < board->table->blocks_end; block++)
        any |= search_set(board, block, block_near(block, window, types), &search, found);
    return any;
}

bool table_nearest(const Board *board, Point from, TerrainMask types, Dist inset, Dist reach,
                   Point *found) {
    if (board->table->piece_count > BLOCK_PIECES)
        return nearest_anywhere(board, from, types, inset, reach, found);
    uint64_t set = block_near(board->table->blocks, window_about(board, from, reach), types);
    return set && nearest_in_set(board, from, set, inset, reach, found);
}
