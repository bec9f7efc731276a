/* What lies at a point of the table, near it, or along a line. */
#include "sim/space/table_index.h"

TerrainMask table_probe(const Board *board, Point point, TerrainMask types) {
    const Table *table = board->table;
    TerrainMask found = 0;

    for (int b = 0; b < table->block_count; b++) {
        for (uint64_t near = table_near(&table->blocks[b], point, point, types); near;
             near &= near - 1) {
            const Piece *piece = table_piece(table, b, near);
            if (piece_contains(piece, point)) found |= piece->type;
        }
    }
    return found;
}

bool table_nearest(const Board *board, Point from, TerrainMask types, Dist inset, Dist reach,
                   Point *found) {
    const Table *table = board->table;
    Point low = table_clamp(board, point_sub(from, (Point){reach, reach}));
    Point high = table_clamp(board, point_add(from, (Point){reach, reach}));
    int64_t limit = (int64_t)reach * reach + 1;
    int64_t best = limit;
    for (int b = 0; b < table->block_count; b++) {
        for (uint64_t near = table_near(&table->blocks[b], low, high, types); near;
             near &= near - 1) {
            Point point = piece_nearest(table_piece(table, b, near), from, inset);
            if (point_dist2(from, point) >= best || !table_contains(board, point)) continue;
            best = point_dist2(from, point);
            *found = point;
        }
    }
    return best < limit;
}

int table_trace(const Board *board, Point a, Point b, Dist length, TerrainMask types, Span *spans) {
    const Table *table = board->table;
    int count = 0;
    for (int k = 0; k < table->block_count; k++) {
        for (uint64_t near = table_near(&table->blocks[k], a, b, types); near; near &= near - 1) {
            if (count > TRACE_SPANS) {
                if (length > 2) return NONE;
                break;
            }
            count +=
                piece_clip(table_piece(table, k, near), a, point_sub(b, a), length, spans + count);
        }
    }
    return count;
}

TerrainMask table_crossed(const Board *board, Point a, Point b, TerrainMask types) {
    Span spans[TRACE_ROOM];
    a = table_clamp(board, a);
    b = table_clamp(board, b);
    Dist length = point_dist(a, b);
    if (length == 0) return table_terrain_at(board, a) & types;
    int count = table_trace(board, a, b, length, types, spans);
    if (count == NONE) {
        Point middle = point_toward(a, b, length / 2);
        return table_crossed(board, a, middle, types) | table_crossed(board, middle, b, types);
    }
    TerrainMask found = 0;
    for (int i = 0; i < count; i++) found |= spans[i].type;
    return found;
}

/* The length that the spans cover between them, overlaps counted once. */
static Dist covered(Span *spans, int count) {
    for (int i = 1; i < count; i++) {
        Span span = spans[i];
        int at = i;
        for (; at > 0 && spans[at - 1].from > span.from; at--) spans[at] = spans[at - 1];
        spans[at] = span;
    }
    Dist total = 0;
    Dist reached = 0;
    for (int i = 0; i < count; i++) {
        total += int_max(spans[i].to - int_max(spans[i].from, reached), 0);
        reached = int_max(reached, spans[i].to);
    }
    return total;
}

/* Rounding may leave a sliver between a piece and a point on its edge. */
enum { SLIVER = 2 };

/* The general case: any shapes, any number of them, and veils that may overlap. */
__attribute__((noinline)) static bool sees_past(const Table *table, const Sight *sight, Point a,
                                                Point b) {
    Span spans[TRACE_ROOM];
    Point line = point_sub(b, a);
    Dist length = point_dist(a, b);
    int veils = 0;
    for (int k = 0; k < table->block_count && length > 0; k++) {
        for (uint64_t near = table_near(&table->blocks[k], a, b, sight->opaque | sight->veil); near;
             near &= near - 1) {
            const Piece *piece = table_piece(table, k, near);
            Span *span = spans + veils;
            int found = piece_clip(piece, a, line, length, span);
            if (found == 0) continue;
            if (piece->type & sight->opaque) {
                if (span->from > SLIVER && span[found - 1].to < length - SLIVER) return false;
                if (!(piece->type & sight->veil)) continue;
            }
            veils += found;
            if (span->to - span->from > sight->depth + SLIVER || veils > TRACE_SPANS) return false;
        }
    }
    return veils < 2 || covered(spans, veils) <= sight->depth + SLIVER;
}

bool table_sees(const Board *board, const Sight *sight, Point a, Point b) {
    const Table *table = board->table;
    if (table->block_count == 0) return true;
    /* Always traced from the same end, so that rounding favours neither. */
    if (a.x != b.x ? a.x > b.x : a.y > b.y) {
        Point first = b;
        b = a;
        a = first;
    }
    if (table->block_count > 1 || !table_contains(board, a) || !table_contains(board, b)) {
        return sees_past(table, sight, table_clamp(board, a), table_clamp(board, b));
    }
    uint64_t near = table_near(table->blocks, a, b, sight->opaque | sight->veil);
    if (!near) return true;
    Point line = point_sub(b, a);
    Dist length = point_dist(a, b);
    Dist veiled = 0;
    for (; near && length > 0; near &= near - 1) {
        const Piece *piece = table_piece(table, 0, near);
        Span span;
        if (piece->kind == PIECE_POLYGON) return sees_past(table, sight, a, b);
        if (!piece_clip_simple(piece, a, line, length, &span)) continue;
        if (piece->type & sight->opaque && span.from > SLIVER && span.to < length - SLIVER)
            return false;
        if (!(piece->type & sight->veil)) continue;
        if (span.to - span.from > sight->depth + SLIVER) return false;
        veiled += span.to - span.from;
    }
    return veiled <= sight->depth + SLIVER || sees_past(table, sight, a, b);
}
