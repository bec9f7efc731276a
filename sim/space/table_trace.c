/* Lines across awkward ground, piece by piece: polygons, throngs, and veils that overlap. */
#include "sim/space/table_index.h"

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

bool table_sees_slowly(const Table *table, const Sight *sight, Point a, Point b) {
    enum { TRACE_SPANS = 64, TRACE_ROOM = TRACE_SPANS + MAX_SHAPE_POINTS / 2 };
    /* Always traced from the same end, so that rounding favours neither. */
    bool back = a.x != b.x ? a.x > b.x : a.y > b.y;
    Ray ray = ray_between(back ? b : a, back ? a : b);
    Window window = window_of(a, b);
    Span spans[TRACE_ROOM];
    int veils = 0;
    for (const Block *block = table->blocks; block < table->blocks_end && ray.length > 0; block++) {
        for (uint64_t near = block_near(block, window, sight->opaque | sight->veil); near;
             near &= near - 1) {
            const Piece *piece = block_piece(block, near);
            Span *span = spans + veils;
            int found = piece_clip(piece, &ray, span);
            if (found == 0) continue;
            if (piece->type & sight->opaque) {
                if (span->from > SLIVER && span[found - 1].to < ray.length - SLIVER) return false;
                if (!(piece->type & sight->veil)) continue;
            }
            veils += found;
            if (span->to - span->from > sight->depth + SLIVER || veils > TRACE_SPANS) return false;
        }
    }
    return veils < 2 || covered(spans, veils) <= sight->depth + SLIVER;
}

TerrainMask table_crossed_slowly(const Table *table, Point a, Point b, TerrainMask types) {
    Ray ray = ray_between(a, b);
    Window window = window_of(a, b);
    Span spans[MAX_SHAPE_POINTS / 2];
    TerrainMask found = 0;
    for (const Block *block = table->blocks; block < table->blocks_end; block++) {
        for (uint64_t near = block_near(block, window, types); near; near &= near - 1) {
            if (piece_clip(block_piece(block, near), &ray, spans) > 0) found |= spans->type;
        }
    }
    return found;
}

/* Lane 0 takes all that the trace begins in, once the others are full. */
static void trace_add(Trace *trace, int *count, Dist at, Span span) {
    if (span.to <= at || span.from >= trace->until) return;
    if (*count < LANES) {
        trace->from[*count] = span.from;
        trace->to[*count] = span.to;
        trace->types[(*count)++] = (int32_t)span.type;
    } else if (span.from <= at) {
        trace->types[0] |= (int32_t)span.type;
        trace->to[0] = trace->until = int_min(trace->until, span.to);
    } else {
        trace->until = span.from;
    }
}

void table_trace(const Table *table, Point a, Point b, Dist at, Dist length, Trace *trace) {
    enum { FARTHEST = 16 * INCH };
    Ray ray = ray_between(a, b);
    *trace = (Trace){.until = int_min(at + int_clamp(length, 1, FARTHEST), ray.length)};
    Window window = window_of(ray_point(&ray, at), ray_point(&ray, trace->until));
    Span spans[MAX_SHAPE_POINTS / 2];
    int count = 1;
    for (const Block *block = table->blocks; block < table->blocks_end; block++) {
        for (uint64_t near = block_in_window(block, window); near; near &= near - 1) {
            int found = piece_clip(block_piece(block, near), &ray, spans);
            for (int i = 0; i < found; i++) trace_add(trace, &count, at, spans[i]);
        }
    }
    for (int i = 0; i < LANES; i++) trace->to[i] = int_min(trace->to[i], trace->until);
}
