/* Exact tests of points and segments against one piece of a shape. */
#include "sim/space/shape.h"

#include <stdlib.h>

bool polygon_contains(const Piece *piece, Point point) {
    bool inside = false;
    Point a = point_sub(piece->points[piece->count - 1], point);
    for (int i = 0; i < piece->count; i++) {
        Point b = point_sub(piece->points[i], point);
        int64_t turn = point_cross(a, b);
        if (turn == 0 && point_dot(a, b) <= 0) return true;
        if ((a.y > 0) != (b.y > 0) && (turn > 0) == (b.y > 0)) inside = !inside;
        a = b;
    }
    return inside;
}

bool piece_edge_meets(const Piece *piece, Disc disc) {
    if (piece->kind == PIECE_CIRCLE)
        return abs(point_dist(disc.centre, piece->bound.centre) - piece->bound.radius) <=
               disc.radius;
    for (int i = 0; i < piece->count; i++) {
        if (disc_meets(disc, piece->points[i], piece->points[(i + 1) % piece->count])) return true;
    }
    return false;
}

Point polygon_nearest(const Piece *piece, Point from, Dist inset) {
    if (polygon_contains(piece, from)) return from;
    Point best = piece->points[0];
    for (int i = 0; i < piece->count; i++) {
        Point a = piece->points[i];
        Point b = piece->points[(i + 1) % piece->count];
        Dist length = int_max(point_dist(a, b), 1);
        Dist along = (Dist)(point_dot(point_sub(from, a), point_sub(b, a)) / length);
        Point foot = point_toward(a, b, clamp_inside(along, 0, length, inset));
        if (point_dist2(from, foot) < point_dist2(from, best)) best = foot;
    }
    for (; inset > 0; inset /= 2) {
        Point deeper = point_toward(best, from, -inset);
        if (polygon_contains(piece, deeper)) return deeper;
    }
    return best;
}

static int keep(const Piece *piece, Dist from, Dist to, Dist length, Span *span) {
    *span = (Span){int_max(from, 0), int_min(to, length), piece->type};
    return span->from < span->to;
}

/* Where a line crosses an outline, were it a hair to the left (bit 0), or to the right (bit 1). */
typedef struct Cut {
    Dist at;
    int sides;
} Cut;

/* The line is inside wherever either of those two is, so an edge counts whichever side it is on. */
int piece_clip_polygon(const Piece *piece, Point a, Point b, Dist length, Span *spans) {
    Point line = point_sub(b, a);
    if (llabs(point_cross(line, point_sub(piece->bound.centre, a))) >=
        (int64_t)piece->bound.radius * (length + 1))
        return 0;
    Cut cuts[MAX_SHAPE_POINTS];
    int count = 0;
    Point p = point_sub(piece->points[piece->count - 1], a);
    int64_t p_side = point_cross(line, p);
    for (int i = 0; i < piece->count; i++) {
        Point q = point_sub(piece->points[i], a);
        int64_t q_side = point_cross(line, q);
        int sides = ((p_side > 0) != (q_side > 0)) | ((p_side < 0) != (q_side < 0)) << 1;
        if (sides) {
            Cut cut = {(Dist)(point_cross(p, q) * length / (q_side - p_side)), sides};
            int at = count++;
            for (; at > 0 && cuts[at - 1].at > cut.at; at--) cuts[at] = cuts[at - 1];
            cuts[at] = cut;
        }
        p = q;
        p_side = q_side;
    }
    int found = 0;
    Dist from = 0;
    for (int i = 0, inside = 0; i < count; i++) {
        if (!inside) from = cuts[i].at;
        inside ^= cuts[i].sides;
        if (!inside) found += keep(piece, from, cuts[i].at, length, &spans[found]);
    }
    return found;
}
