/* Hex boards. A hex is a number from 0, and to the rest of the kernel the Point at its centre.
 * Neighbouring centres are an INCH apart, and a clear hex costs an INCH to enter. */
#pragma once

#include <stdlib.h>

#include "sim/space/board.h"

extern const Space hex_space;

enum { HEX_SIDES = 6, MAX_HEXES = 10000, MAX_HEX_NUMBER = 999, MAX_ELEVATION = 9 };

/* Centres are HEX_PITCH apart across the stagger; corners are HEX_RADIUS from their centre. */
enum { HEX_PITCH = 222, HEX_RADIUS = 148 };

/* Which printed columns sit half a hex south, or which printed rows half a hex east. */
typedef enum HexLayout { HEX_EVEN_COLUMNS, HEX_ODD_COLUMNS, HEX_EVEN_ROWS, HEX_ODD_ROWS } HexLayout;

/* Directions run clockwise from 0: north where columns are staggered, north-east where rows are. */
typedef struct HexCell {
    int16_t q, r;            /* axial: direction 0 is (0, -1) and direction 1 is (1, -1) */
    int16_t next[HEX_SIDES]; /* the neighbours, or NONE */
    int8_t elevation;
    bool off; /* a hole in the map: no hex's neighbour, and in no zone */
    Point centre;
    TerrainMask terrain;
    TerrainMask filled;          /* the types that were laid as an area, not as a path */
    TerrainMask link[HEX_SIDES]; /* the types that run on into each neighbour */
} HexCell;

typedef struct HexMap {
    HexLayout layout;
    int columns, rows, count;
    int first_column, first_row; /* as printed */
    int digits;                  /* of each half of a printed number */
    const char *terrain_types;
    Dist width, height;
    HexCell *cells; /* row by row from the north-west */
} HexMap;

/* A zone's extent. */
typedef struct HexSet {
    int count;
    int16_t *hexes; /* ascending */
    bool *has;      /* by hex */
} HexSet;

static inline const HexSet *hex_zone(const Zone *zone) { return zone->extent; }
static inline int hex_opposite(int direction) {
    return direction < 3 ? direction + 3 : direction - 3;
}
static inline bool hex_in_columns(const HexMap *map) { return map->layout <= HEX_ODD_COLUMNS; }

/* In steps. */
static inline int hex_distance(const HexMap *map, int a, int b) {
    int dq = map->cells[a].q - map->cells[b].q;
    int dr = map->cells[a].r - map->cells[b].r;
    return (abs(dq) + abs(dr) + abs(dq + dr)) >> 1;
}

/* ---- The grid ---- */

/* Gives a map whose layout, size and first numbers are set its clear cells and its extent. */
void hex_lay_out(Arena *arena, HexMap *map);
/* The hex with a printed column and row, or NONE. */
int hex_numbered(const HexMap *map, int column, int row);
/* The hex at axial coordinates, or NONE. */
int hex_axial(const HexMap *map, int q, int r);
/* The hex whose centre is nearest. */
int hex_nearest(const HexMap *map, Point point);
/* The same, and quick for a point that is a centre, as nearly all in play are. */
static inline int hex_at(const HexMap *map, Point point) {
    uint32_t east = (uint32_t)point.x - 1;
    uint32_t south = (uint32_t)(map->height - point.y) - 1;
    uint32_t columns = (uint32_t)map->columns;
    uint32_t hex = hex_in_columns(map) ? south / INCH * columns + east / HEX_PITCH
                                       : south / HEX_PITCH * columns + east / INCH;
    return hex < (uint32_t)map->count && point_equal(map->cells[hex].centre, point)
               ? (int)hex
               : hex_nearest(map, point);
}
/* Its printed number, as "0309". */
PointName hex_name(const HexMap *map, int hex);
/* The compass bearing of a direction, and the direction nearest to a bearing. */
int hex_bearing(const HexMap *map, int direction);
int hex_direction(const HexMap *map, int bearing);
/* The hex `steps` away in a direction, or NONE. */
int hex_ahead(const HexMap *map, int hex, int direction, int steps);
/* The direction of the step from `from` that keeps closest to the straight line to `to`, or NONE
 * where no step gets nearer. */
int hex_toward(const HexMap *map, int from, int to);
/* How far `to` lies off a facing, to either side, from 0 to 180 degrees: exact where that is a
 * multiple of 30, and otherwise the odd multiple of 15 between the two nearest. */
int hex_angle(const HexMap *map, int from, int facing, int to);

/* ---- Sight ---- */

enum { MAX_HEX_SIGHT = 40, HEX_VIEW_BITS = 16 };

/* A line between centres is blocked by a hex that it passes through, or by both hexes of a side
 * that it runs along. Ground blocks when it is above the lower end and not below the higher. */
typedef struct HexSightRule {
    TerrainMask opaque;
    bool overlook; /* the higher end sees over lower obstacles that do not adjoin the lower end */
    int range;     /* nothing is seen beyond it; at most MAX_HEX_SIGHT */
} HexSightRule;

typedef struct HexSight {
    size_t words; /* for each hex */
    uint16_t *bits;
} HexSight;

/* Works out every line of sight. */
HexSight hex_sight_new(Arena *arena, const HexMap *map, const HexSightRule *rule);

/* What one hex sees, a bit for each hex. */
static inline const uint16_t *hex_view(const HexSight *sight, int hex) {
    return sight->bits + (size_t)hex * sight->words;
}

static inline unsigned hex_view_word(int hex) { return (unsigned)hex / HEX_VIEW_BITS; }
static inline unsigned hex_view_bit(int hex) { return 1U << (unsigned)hex % HEX_VIEW_BITS; }

static inline bool hex_in_view(const uint16_t *view, int hex) {
    return (unsigned)view[hex_view_word(hex)] >> (unsigned)hex % HEX_VIEW_BITS & 1;
}

/* The same from either end. */
static inline bool hex_sees(const HexSight *sight, int a, int b) {
    return hex_in_view(hex_view(sight, a), b);
}

/* ---- Paths ---- */

/* What a step costs, in INCH a clear hex, or COST_BARRED. Types of a rank above 0, such as roads,
 * count only for a step along them. */
int hex_step_cost(const HexMap *map, const Mobility *mobility, int from, int direction);
/* The same for coming on from off the map. */
int hex_entry_cost(const HexMap *map, const Mobility *mobility, int hex);
/* hex_step_cost for every step, at [hex * HEX_SIDES + direction]. */
const uint16_t *hex_step_costs(Arena *arena, const HexMap *map, const Mobility *mobility);

/* A Route of hex_space. */
typedef struct HexRoute {
    const HexMap *map;
    Dist *costs;   /* of reaching the goal from each hex, or DIST_NEVER */
    int16_t *next; /* the step toward it from each hex, or NONE */
} HexRoute;

static inline const HexRoute *hex_route(const Route *route) { return (const HexRoute *)route; }
static inline const Dist *hex_route_costs(const Route *route) { return hex_route(route)->costs; }
