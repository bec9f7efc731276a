#include "sim/space/geometry.h"

/* A table, since libm's results differ between machines. */
#define S(d, sine)                                                                                 \
    [d] = (sine), [180 - (d)] = (sine), [180 + (d)] = -(sine), [360 - (d)] = -(sine),              \
    [360 + (d)] = (sine)
const int32_t whole_sines[360 + 90] = {
    [90] = SINE_ONE, [270] = -SINE_ONE, S(1, 1144),   S(2, 2287),   S(3, 3430),   S(4, 4572),
    S(5, 5712),      S(6, 6850),        S(7, 7987),   S(8, 9121),   S(9, 10252),  S(10, 11380),
    S(11, 12505),    S(12, 13626),      S(13, 14742), S(14, 15855), S(15, 16962), S(16, 18064),
    S(17, 19161),    S(18, 20252),      S(19, 21336), S(20, 22415), S(21, 23486), S(22, 24550),
    S(23, 25607),    S(24, 26656),      S(25, 27697), S(26, 28729), S(27, 29753), S(28, 30767),
    S(29, 31772),    S(30, 32768),      S(31, 33754), S(32, 34729), S(33, 35693), S(34, 36647),
    S(35, 37590),    S(36, 38521),      S(37, 39441), S(38, 40348), S(39, 41243), S(40, 42126),
    S(41, 42995),    S(42, 43852),      S(43, 44695), S(44, 45525), S(45, 46341), S(46, 47143),
    S(47, 47930),    S(48, 48703),      S(49, 49461), S(50, 50203), S(51, 50931), S(52, 51643),
    S(53, 52339),    S(54, 53020),      S(55, 53684), S(56, 54332), S(57, 54963), S(58, 55578),
    S(59, 56175),    S(60, 56756),      S(61, 57319), S(62, 57865), S(63, 58393), S(64, 58903),
    S(65, 59396),    S(66, 59870),      S(67, 60326), S(68, 60764), S(69, 61183), S(70, 61584),
    S(71, 61966),    S(72, 62328),      S(73, 62672), S(74, 62997), S(75, 63303), S(76, 63589),
    S(77, 63856),    S(78, 64104),      S(79, 64332), S(80, 64540), S(81, 64729), S(82, 64898),
    S(83, 65048),    S(84, 65177),      S(85, 65287), S(86, 65376), S(87, 65446), S(88, 65496),
    S(89, 65526),
};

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

bool disc_meets(Disc disc, Point a, Point b) {
    Point line = point_sub(b, a);
    Point out = point_sub(disc.centre, a);
    int64_t along = point_dot(out, line);
    if (along <= 0) return point_within(a, disc.centre, disc.radius);
    if (along >= point_dot(line, line)) return point_within(b, disc.centre, disc.radius);
    return llabs(point_cross(line, out)) <= (int64_t)disc.radius * point_dist(a, b);
}
