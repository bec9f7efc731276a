#include "sim/space/geometry.h"

#include <stdlib.h>

enum { ONE = 65536 };

/* Of 0 to 90 degrees, in parts of ONE. A table, since libm's results differ between machines. */
static const int32_t sines[91] = {
    0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
    14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
    28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
    41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
    51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
    59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
    64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536};

/* The point ONE away on a bearing. */
static inline Point direction(int bearing) {
    int degrees = bearing % 360;
    if (degrees > 180) degrees -= 360;
    if (degrees < -180) degrees += 360;
    int past_east = abs(degrees) - 90;
    int32_t east = sines[90 - abs(past_east)];
    int32_t north = sines[abs(past_east)];
    return (Point){degrees < 0 ? -east : east, past_east > 0 ? -north : north};
}

Point point_turn(Point way, int degrees) {
    Point turn = direction(degrees);
    return (Point){(Dist)(((int64_t)way.x * turn.y + (int64_t)way.y * turn.x) / ONE),
                   (Dist)(((int64_t)way.y * turn.y - (int64_t)way.x * turn.x) / ONE)};
}

Point point_step(Point from, int bearing, Dist length) {
    Point way = direction(bearing);
    return (Point){from.x + int_scale(length, way.x, ONE), from.y + int_scale(length, way.y, ONE)};
}

/* The angle whose tangent is small / large, for 0 <= small <= large, by a cubic that is within a
 * tenth of a degree. */
static int octant_angle(Dist small, Dist large) {
    float t = (float)small / (float)large;
    return (int)(t * (45 + (1 - t) * (14.02F + 3.8F * t)) + 0.5F);
}

int point_bearing(Point from, Point to) {
    Dist east = to.x - from.x;
    Dist north = to.y - from.y;
    if (east == 0 && north == 0) return 0;
    int angle = octant_angle(int_min(abs(east), abs(north)), int_max(abs(east), abs(north)));
    if (abs(east) > abs(north)) angle = 90 - angle;
    if (north < 0) angle = 180 - angle;
    return east < 0 && angle > 0 ? 360 - angle : angle;
}

bool point_in_arc(Point from, int facing, int width, Point to) {
    if (width >= 360 || point_equal(from, to)) return true;
    Point way = direction(facing);
    Point out = point_sub(to, from);
    /* The sum of the directions on either side of a half degree points along it exactly. */
    int low = width >> 1;
    int high = width - low;
    Point edge = high <= 90 ? (Point){sines[low] + sines[high], sines[90 - low] + sines[90 - high]}
                            : point_add(direction(low), direction(high));
    return point_dot(way, out) * edge.x >= llabs(point_cross(way, out)) * edge.y;
}

bool disc_meets(Disc disc, Point a, Point b) {
    Point line = point_sub(b, a);
    Point out = point_sub(disc.centre, a);
    int64_t along = point_dot(out, line);
    if (along <= 0) return point_within(a, disc.centre, disc.radius);
    if (along >= point_dot(line, line)) return point_within(b, disc.centre, disc.radius);
    return llabs(point_cross(line, out)) <= (int64_t)disc.radius * point_dist(a, b);
}
