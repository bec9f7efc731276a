/* The grid: numbers, centres, neighbours and angles. */
#include "sim/space/hex_parts.h"

static const int8_t step_q[HEX_SIDES] = {0, 1, 1, 0, -1, -1};
static const int8_t step_r[HEX_SIDES] = {-1, -1, 0, 1, 1, 0};

/* A line is a staggered column or row, counted from 0. This is 1 where line 0 is shifted. */
static int first_shift(const HexMap *map) {
    int first = hex_in_columns(map) ? map->first_column : map->first_row;
    bool even = map->layout == HEX_EVEN_COLUMNS || map->layout == HEX_EVEN_ROWS;
    return (first % 2 == 0) == even;
}

static int line_shift(const HexMap *map, int line) { return (line + first_shift(map)) & 1; }

/* How far a line's places have slipped from the axial coordinate that runs along it. */
static int line_slip(const HexMap *map, int line) { return (line + first_shift(map)) / 2; }

static int hex_indexed(const HexMap *map, int column, int row) {
    if (column < 0 || row < 0 || column >= map->columns || row >= map->rows) return NONE;
    int hex = row * map->columns + column;
    return map->cells[hex].off ? NONE : hex;
}

int hex_numbered(const HexMap *map, int column, int row) {
    return hex_indexed(map, column - map->first_column, row - map->first_row);
}

/* With staggered rows, direction 1 is east and directions 2 and 3 lead to the next row. */
int hex_axial(const HexMap *map, int q, int r) {
    if (hex_in_columns(map)) return q < 0 ? NONE : hex_indexed(map, q, r + line_slip(map, q));
    int row = q + r;
    return row < 0 ? NONE : hex_indexed(map, line_slip(map, row) - r, row);
}

static void place_cell(const HexMap *map, HexCell *cell, int column, int row) {
    bool columns = hex_in_columns(map);
    int line = columns ? column : row;
    int place = columns ? row : column;
    Dist across = HEX_RADIUS + line * HEX_PITCH;
    Dist along = place * INCH + (1 + line_shift(map, line)) * INCH / 2;
    int axial = place - line_slip(map, line);
    cell->q = (int16_t)(columns ? line : line + axial);
    cell->r = (int16_t)(columns ? axial : -axial);
    cell->centre =
        columns ? (Point){across, map->height - along} : (Point){along, map->height - across};
}

void hex_lay_out(Arena *arena, HexMap *map) {
    bool columns = hex_in_columns(map);
    Dist across = 2 * HEX_RADIUS + ((columns ? map->columns : map->rows) - 1) * HEX_PITCH;
    Dist along = (columns ? map->rows : map->columns) * INCH + INCH / 2;
    map->width = columns ? across : along;
    map->height = columns ? along : across;
    map->count = map->columns * map->rows;
    int last = int_max(map->first_column + map->columns, map->first_row + map->rows) - 1;
    map->digits = last > 99 ? 3 : 2;
    map->cells = ARENA_NEW(arena, HexCell, map->count);
    for (int hex = 0; hex < map->count; hex++) {
        place_cell(map, &map->cells[hex], hex % map->columns, hex / map->columns);
        for (int d = 0; d < HEX_SIDES; d++) {
            map->cells[hex].next[d] = (int16_t)hex_ahead(map, hex, d, 1);
        }
    }
}

static int nearest_in_line(const HexMap *map, int line, Dist along) {
    bool columns = hex_in_columns(map);
    int place = (along - line_shift(map, line) * INCH / 2) / INCH;
    place = int_clamp(place, 0, (columns ? map->rows : map->columns) - 1);
    return columns ? place * map->columns + line : line * map->columns + place;
}

int hex_nearest(const HexMap *map, Point point) {
    bool columns = hex_in_columns(map);
    Dist across = columns ? point.x : map->height - point.y;
    Dist along = columns ? map->height - point.y : point.x;
    int last = (columns ? map->columns : map->rows) - 1;
    int line = int_clamp((across - HEX_RADIUS) / HEX_PITCH, 0, last);
    int hex = nearest_in_line(map, line, along);
    if (line == last) return hex;
    int other = nearest_in_line(map, line + 1, along);
    return point_dist2(map->cells[other].centre, point) < point_dist2(map->cells[hex].centre, point)
               ? other
               : hex;
}

PointName hex_name(const HexMap *map, int hex) {
    PointName name;
    snprintf(name.text, sizeof name.text, map->digits == 2 ? "%02d%02d" : "%03d%03d",
             map->first_column + hex % map->columns, map->first_row + hex / map->columns);
    return name;
}

int hex_bearing(const HexMap *map, int direction) {
    return direction * 60 + (hex_in_columns(map) ? 0 : 30);
}

int hex_direction(const HexMap *map, int bearing) {
    return (bearing % 360 + 360 + 30 - hex_bearing(map, 0)) / 60 % HEX_SIDES;
}

int hex_ahead(const HexMap *map, int hex, int direction, int steps) {
    const HexCell *cell = &map->cells[hex];
    return hex_axial(map, cell->q + steps * step_q[direction], cell->r + steps * step_r[direction]);
}

/* The dot product of two axial vectors; a step with itself gives 2. */
static int axial_dot(int aq, int ar, int bq, int br) {
    return aq * bq + ar * br + (aq + ar) * (bq + br);
}

int hex_toward(const HexMap *map, int from, int to) {
    int dq = map->cells[to].q - map->cells[from].q;
    int dr = map->cells[to].r - map->cells[from].r;
    int best = NONE;
    int best_dot = 0;
    for (int d = 0; d < HEX_SIDES; d++) {
        int next = map->cells[from].next[d];
        if (next == NONE || hex_distance(map, next, to) >= hex_distance(map, from, to)) continue;
        /* Of two equal steps, the one that stays in the same printed row or column. */
        bool in_line = hex_in_columns(map) ? next / map->columns == to / map->columns
                                           : next % map->columns == to % map->columns;
        int dot = axial_dot(dq, dr, step_q[d], step_r[d]) + (in_line ? MAX_HEXES : 0);
        if (dot > best_dot) {
            best = d;
            best_dot = dot;
        }
    }
    return best;
}

int hex_angle(const HexMap *map, int from, int facing, int to) {
    int dq = map->cells[to].q - map->cells[from].q;
    int dr = map->cells[to].r - map->cells[from].r;
    int dot = axial_dot(dq, dr, step_q[facing], step_r[facing]);
    int square = axial_dot(dq, dr, dq, dr);
    /* Four times the squared cosine is 4, 3, 1 and 0 at 0, 30, 60 and 90 degrees. */
    int cosine = 2 * dot * dot;
    int angle = cosine == 4 * square   ? 0
                : cosine > 3 * square  ? 15
                : cosine == 3 * square ? 30
                : cosine > square      ? 45
                : cosine == square     ? 60
                : cosine > 0           ? 75
                                       : 90;
    return dot < 0 ? 180 - angle : angle;
}

static bool read_point(Reader *reader, const Board *board, const Node *node, Point *point) {
    int hex = hex_read(reader, board->hex, node);
    if (hex != NONE) *point = board->hex->cells[hex].centre;
    return hex != NONE;
}

static bool contains(const Board *board, const Zone *zone, Point point) {
    return hex_zone(zone)->has[hex_at(board->hex, point)];
}

static Point pick(const Board *board, const Zone *zone, Rng *rng) {
    const HexSet *set = hex_zone(zone);
    return board->hex->cells[set->hexes[rng_below(rng, set->count)]].centre;
}

static TerrainMask terrain_at(const Board *board, Point point) {
    return board->hex->cells[hex_at(board->hex, point)].terrain;
}

static PointName name_point(const Board *board, Point point) {
    return hex_name(board->hex, hex_at(board->hex, point));
}

const Space hex_space = {
    .name = "hex",
    .read_board = hex_read_board,
    .read_zone = hex_read_zone,
    .read_point = read_point,
    .make_edge = hex_make_edge,
    .contains = contains,
    .pick = pick,
    .terrain_at = terrain_at,
    .plan_route = hex_plan_route,
    .route_cost = hex_route_cost,
    .route_least = hex_route_least,
    .name_point = name_point,
    .draw = hex_draw,
};
