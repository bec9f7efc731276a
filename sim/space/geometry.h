/* Geometry on whole numbers, the same on every compiler and CPU. x runs east and y north; bearings
 * are compass degrees. Rounding is toward zero, so that mirrored positions give mirrored answers.
 */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef int32_t Dist;
enum { INCH = 256, DIST_NEVER = INT32_MAX / 4 };

typedef struct Point {
    Dist x, y;
} Point;

typedef struct Disc {
    Point centre;
    Dist radius;
} Disc;

static inline int32_t int_min(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t int_max(int32_t a, int32_t b) { return a > b ? a : b; }
static inline int32_t int_clamp(int32_t v, int32_t low, int32_t high) {
    return int_min(int_max(v, low), high);
}
/* v * times / per without overflow. */
static inline int32_t int_scale(int32_t v, int32_t times, int32_t per) {
    return (int32_t)((int64_t)v * times / per);
}

/* For printing only. */
static inline double dist_inches(Dist d) { return (double)d / INCH; }

static inline bool point_equal(Point a, Point b) { return memcmp(&a, &b, sizeof a) == 0; }
static inline Point point_add(Point a, Point b) { return (Point){a.x + b.x, a.y + b.y}; }
static inline Point point_sub(Point a, Point b) { return (Point){a.x - b.x, a.y - b.y}; }

static inline int64_t point_dot(Point a, Point b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}
/* Positive when `b` points to the left of `a`. */
static inline int64_t point_cross(Point a, Point b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static inline int64_t point_dist2(Point a, Point b) {
    int64_t dx = a.x - b.x;
    int64_t dy = a.y - b.y;
    return dx * dx + dy * dy;
}

/* Rounded down. IEEE square roots are exact for integers this small. */
static inline int32_t int_sqrt(int64_t square) { return (int32_t)sqrt((double)square); }
static inline Dist point_dist(Point a, Point b) { return int_sqrt(point_dist2(a, b)); }

/* At most `range` apart. */
static inline bool point_within(Point a, Point b, Dist range) {
    return point_dist2(a, b) <= (int64_t)range * range;
}

/* The point `length` from `from` on the line through `to`; negative lengths lead away. */
static inline Point point_toward(Point from, Point to, Dist length) {
    Dist whole = point_dist(from, to);
    if (whole == 0) return from;
    return (Point){from.x + int_scale(to.x - from.x, length, whole),
                   from.y + int_scale(to.y - from.y, length, whole)};
}

/* The point `length` to the right of `to`, for one who looks at it from `from`. */
static inline Point point_beside(Point from, Point to, Dist length) {
    return point_toward(to, (Point){to.x + (to.y - from.y), to.y - (to.x - from.x)}, length);
}

enum { SINE_ONE = 65536 };
/* Of each degree, in parts of SINE_ONE. It runs on far enough to give cosines. */
extern const int32_t whole_sines[360 + 90];

/* The point SINE_ONE away on a bearing, which may be any integer. */
static inline Point point_direction(int bearing) {
    int degrees = bearing % 360;
    const int32_t *sine = &whole_sines[degrees < 0 ? degrees + 360 : degrees];
    return (Point){sine[0], sine[90]};
}

/* The point `length` from `from` on a bearing. */
static inline Point point_step(Point from, int bearing, Dist length) {
    Point way = point_direction(bearing);
    return (Point){from.x + int_scale(length, way.x, SINE_ONE),
                   from.y + int_scale(length, way.y, SINE_ONE)};
}

/* An offset turned clockwise. */
static inline Point point_turn(Point way, int degrees) {
    Point turn = point_direction(degrees);
    return (Point){(Dist)(((int64_t)way.x * turn.y + (int64_t)way.y * turn.x) / SINE_ONE),
                   (Dist)(((int64_t)way.y * turn.y - (int64_t)way.x * turn.x) / SINE_ONE)};
}

/* Whether `to` lies in the arc of whole width `width` degrees (0 or more) about `facing`, edges
 * included. */
static inline bool point_in_arc(Point from, int facing, int width, Point to) {
    if (width >= 360) return true;
    Point way = point_direction(facing);
    Point out = point_sub(to, from);
    /* The sum of the directions on either side of a half degree points along it exactly. */
    const int32_t *low = &whole_sines[width >> 1];
    const int32_t *high = low + (width & 1);
    return point_dot(way, out) * (low[0] + high[0]) >=
           llabs(point_cross(way, out)) * (low[90] + high[90]);
}

/* 0 to 359, to the nearest degree; 0 when the points are equal. */
int point_bearing(Point from, Point to);
/* Whether the segment from `a` to `b` touches the disc. */
bool disc_meets(Disc disc, Point a, Point b);
