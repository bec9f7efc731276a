/* Builds the tables that find a measured table's pieces of terrain. */
#include "sim/space/table_index.h"

#include <string.h>

static void index_block(Block *block, const Board *board, const Piece *pieces, int count) {
    block->pieces = pieces;
    for (int p = 0; p < count; p++) {
        uint64_t bit = (uint64_t)1 << p;
        if (pieces[p].kind == PIECE_CIRCLE) block->circles |= bit;
        for (int i = 0; i <= board->width / INCH; i++) {
            if (pieces[p].low.x < (i + 1) * INCH) block->x.start[i] |= bit;
            if (pieces[p].high.x >= i * INCH) block->x.end[i] |= bit;
        }
        for (int i = 0; i <= board->height / INCH; i++) {
            if (pieces[p].low.y < (i + 1) * INCH) block->y.start[i] |= bit;
            if (pieces[p].high.y >= i * INCH) block->y.end[i] |= bit;
        }
        for (unsigned i = 0; i < 4 * 256; i++) {
            if ((pieces[p].type >> (i / 256 * 8)) & i & 255)
                block->of_types[i / 256][i % 256] |= bit;
        }
    }
}

static void mark_squares(Square *squares, const Board *board, const Piece *piece) {
    enum { HALF_DIAGONAL = INCH * 3 / 4 };
    Point low = table_clamp(board, piece->low);
    Point high = table_clamp(board, piece->high);
    for (int y = low.y / INCH; y <= high.y / INCH; y++) {
        for (int x = low.x / INCH; x <= high.x / INCH; x++) {
            Square *square = &squares[y * board->columns + x];
            Point middle = {x * INCH + INCH / 2, y * INCH + INCH / 2};
            bool edged =
                piece->kind == PIECE_BOX
                    ? !piece_contains(piece, (Point){x * INCH, y * INCH}) ||
                          !piece_contains(piece, (Point){x * INCH + INCH - 1, y * INCH + INCH - 1})
                    : piece_edge_meets(piece, (Disc){middle, HALF_DIAGONAL});
            if (edged)
                square->part |= piece->type;
            else if (piece_contains(piece, middle))
                square->whole |= piece->type;
        }
    }
}

static void octet_put(Octet *octet, int lane, const Piece *piece) {
    octet->x[lane] = piece->outline.x;
    octet->y[lane] = piece->outline.y;
    octet->half_x[lane] = piece->outline.half_x;
    octet->half_y[lane] = piece->outline.half_y;
    octet->radius2[lane] = piece->outline.radius2;
    octet->type[lane] = (int32_t)piece->type;
}

/* Packs all the pieces of some types, and returns in how many octets: 0 if it cannot. */
static int pack(const Table *table, TerrainMask types, Octet octets[FEW_OCTETS]) {
    int count = 0;
    for (const Piece *piece = table->pieces; piece < table->pieces + table->piece_count; piece++) {
        if (!(piece->type & types)) continue;
        if (piece->kind == PIECE_POLYGON || count == FEW_OCTETS * LANES) return 0;
        octet_put(&octets[count / LANES], count % LANES, piece);
        count++;
    }
    return lanes_for(int_max(count, 1));
}

void table_prepare_sight(Arena *arena, const Board *board, Sight *sight) {
    Octet octets[FEW_OCTETS] = {0};
    Screens *screens = ARENA_NEW(arena, Screens, FEW_OCTETS);
    sight->screen_count = pack(board->table, sight->opaque | sight->veil, octets);
    sight->screens = screens;
    sight->block = board->table->piece_count <= BLOCK_PIECES ? board->table->blocks : NULL;
    sight->pieces = block_of_types(board->table->blocks, sight->opaque | sight->veil);
    for (int i = 0; i < sight->screen_count; i++) {
        screens[i].pieces = octets[i];
        for (int lane = 0; lane < LANES; lane++) {
            TerrainMask type = (TerrainMask)octets[i].type[lane];
            screens[i].opaque[lane] = type & sight->opaque ? -1 : 0;
            screens[i].veil[lane] = type & sight->veil ? -1 : 0;
        }
    }
}

/* No more than the distance from a box to a piece. */
static Dist gap_to(const Piece *piece, Point low, Point high) {
    bool round = piece->kind == PIECE_CIRCLE;
    Point first = round ? piece->bound.centre : piece->low;
    Point last = round ? piece->bound.centre : piece->high;
    Point gap = {int_max(int_max(first.x - high.x, low.x - last.x), 0),
                 int_max(int_max(first.y - high.y, low.y - last.y), 0)};
    return int_max(point_dist(gap, (Point){0, 0}) - (round ? piece->bound.radius : 0) - SLIVER, 0);
}

/* Packs the eight pieces nearest to a box, and returns how far off any other is. */
static Dist pack_nearest(const Table *table, Point low, Point high, Octet *octet) {
    struct {
        Dist gap;
        int piece;
    } nearest[LANES + 1];
    int count = 0;
    Dist reach = DIST_NEVER;
    for (int p = 0; p < table->piece_count; p++) {
        Dist gap = gap_to(&table->pieces[p], low, high);
        if (gap >= reach) continue;
        if (table->pieces[p].kind == PIECE_POLYGON) {
            reach = gap;
            continue;
        }
        int at = count++;
        for (; at > 0 && nearest[at - 1].gap > gap; at--) nearest[at] = nearest[at - 1];
        nearest[at].gap = gap;
        nearest[at].piece = p;
        if (count > LANES) reach = int_min(reach, nearest[--count].gap);
    }
    /* In the table's order, so that neighbours with the same pieces can share them. */
    for (int i = 0; i < count; i++) {
        int lane = 0;
        for (int k = 0; k < count; k++) lane += nearest[k].piece < nearest[i].piece;
        octet_put(octet, lane, &table->pieces[nearest[i].piece]);
    }
    return reach;
}

static bool octets_equal(const Octet *a, const Octet *b) {
    return memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

static void lay_districts(Arena *arena, const Board *board, Table *table) {
    enum { LEAST_SIDE = 4 * INCH, MOST_DISTRICTS = 2048 };
    int shift = __builtin_ctz(LEAST_SIDE);
    while (((board->width >> shift) + 1) * ((board->height >> shift) + 1) > MOST_DISTRICTS) shift++;
    int columns = (board->width >> shift) + 1;
    int count = columns * ((board->height >> shift) + 1);
    District *districts = ARENA_NEW(arena, District, count);
    for (int d = 0; d < count; d++) {
        Point low = {d % columns << shift, d / columns << shift};
        Point high = {low.x + (1 << shift), low.y + (1 << shift)};
        Octet octet = {0};
        districts[d].reach = pack_nearest(table, low, high, &octet);
        for (int old = int_max(d - columns - 1, 0); old < d && !districts[d].pieces; old++) {
            if (octets_equal(districts[old].pieces, &octet))
                districts[d].pieces = districts[old].pieces;
        }
        if (!districts[d].pieces) districts[d].pieces = arena_copy(arena, &octet, sizeof octet);
    }
    table->districts = districts;
    table->district_shift = shift;
    table->district_columns = columns;
}

void table_index(Arena *arena, Board *board, const Shape *features, int feature_count) {
    int count = 0;
    for (int f = 0; f < feature_count; f++) count += features[f].count;
    Piece *pieces = ARENA_NEW(arena, Piece, count + 1);
    for (int f = 0, at = 0; f < feature_count; f++) {
        for (int i = 0; i < features[f].count; i++, at++) {
            pieces[at] = features[f].pieces[i];
            pieces[at].type = (TerrainMask)1 << features[f].mark.terrain;
        }
    }
    board->columns = (uint32_t)board->width / INCH + 1;
    Square *squares = ARENA_NEW(arena, Square, board->columns * (board->height / INCH + 1));
    for (int p = 0; p < count; p++) mark_squares(squares, board, &pieces[p]);
    board->squares = squares;
    int block_count = int_max((count + BLOCK_PIECES - 1) / BLOCK_PIECES, 1);
    Block *blocks = ARENA_NEW(arena, Block, block_count);
    for (int b = 0; b < block_count; b++)
        index_block(&blocks[b], board, pieces + b * BLOCK_PIECES,
                    int_min(BLOCK_PIECES, count - b * BLOCK_PIECES));
    Table *table = ARENA_NEW(arena, Table, 1);
    *table = (Table){.feature_count = feature_count,
                     .features = features,
                     .piece_count = count,
                     .pieces = pieces,
                     .blocks = blocks,
                     .blocks_end = blocks + block_count};
    table->octet_count = pack(table, board->present, table->octets);
    lay_districts(arena, board, table);
    board->table = table;
}
