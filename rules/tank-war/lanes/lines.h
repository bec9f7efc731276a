/* The lines from a point to eight units: how long they are, and what can be glimpsed along them. */
#pragma once

#include "rules/tank-war/glimpse.h"
#include "sim/lanes/lanes.h"

/* Longer than any table's diagonal: the distance to a unit that is not on the table. */
enum { OFF_TABLE = 1 << 20 };
_Static_assert(2 * MAX_BOARD_INCHES * INCH < OFF_TABLE, "no two units are so far apart");

typedef struct Rays {
    Floats x, y, length;
} Rays;

LANES_INLINE Rays rays_to(const Blips *blips, Point from) {
    Rays rays = {.x = floats_load(blips->x) - floats_from(ints_of(from.x)),
                 .y = floats_load(blips->y) - floats_from(ints_of(from.y))};
    rays.length = floats_min(floats_sqrt(rays.x * rays.x + rays.y * rays.y), floats_of(OFF_TABLE));
    return rays;
}

/* Masks of the lines that leave a unit by other than its front, and by its rear. */
typedef struct Faces {
    Ints turned, rear;
} Faces;

/* For lines that run `along` this far in the way that it faces. */
LANES_INLINE Faces faces_of(const Charts *charts, Floats along, Floats length) {
    Floats edge = length * charts->arc_cosine;
    return (Faces){floats_below(along, edge), floats_below(along, -edge)};
}

/* Of the unit that the rays start from. */
LANES_INLINE Faces faces_near(const Charts *charts, const Rays *rays, int facing) {
    Floats along = rays->x * floats_from(ints_of(charts->directions[facing].x)) +
                   rays->y * floats_from(ints_of(charts->directions[facing].y));
    return faces_of(charts, along / DIRECTION_LENGTH, rays->length);
}

/* Of those that they end at. */
LANES_INLINE Faces faces_far(const Charts *charts, const Rays *rays, const Octet *octet) {
    Floats along = rays->x * floats_load(octet->ahead_x) + rays->y * floats_load(octet->ahead_y);
    return faces_of(charts, -along, rays->length);
}

/* Each lane's entry of a table by face. */
LANES_INLINE Ints faces_pick(Faces faces, const int32_t values[FACE_TOP]) {
    return ints_pick(
        faces.rear, ints_of(values[FACE_REAR]),
        ints_pick(faces.turned, ints_of(values[FACE_SIDE]), ints_of(values[FACE_FRONT])));
}

/* An outlook's glimpses of an octet. */
LANES_INLINE Ints glimpses_of(const uint8_t *outlook, const Octet *octet) {
    return bytes_gather(outlook, ints_load(octet->square));
}

LANES_INLINE Ints glimpses_clear(Ints glimpses) {
    return ints_below(glimpses, ints_of(GLIMPSE_DOUBTFUL));
}
