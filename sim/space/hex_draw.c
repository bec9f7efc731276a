/* Drawing a hex board and its zones. */
#include "sim/space/hex_parts.h"

enum { PATH_WIDTH = INCH / 5 };

/* Corners d and d + 1 bound side d. */
static Point hex_corner(const HexMap *map, int hex, int corner) {
    static const Point flat[HEX_SIDES] = {
        {-HEX_RADIUS / 2, INCH / 2}, {HEX_RADIUS / 2, INCH / 2},   {HEX_RADIUS, 0},
        {HEX_RADIUS / 2, -INCH / 2}, {-HEX_RADIUS / 2, -INCH / 2}, {-HEX_RADIUS, 0}};
    Point centre = map->cells[hex].centre;
    if (hex_in_columns(map)) return point_add(centre, flat[corner]);
    Point turned = flat[(corner + HEX_SIDES - 1) % HEX_SIDES]; /* by a quarter, clockwise */
    return point_add(centre, (Point){turned.y, -turned.x});
}

static Mark plain_mark(MarkShape shape, const Point *points, int count, int terrain,
                       const char *look) {
    return (Mark){.shape = shape,
                  .points = points,
                  .count = count,
                  .terrain = terrain,
                  .look = look,
                  .side = NONE,
                  .unit = NONE};
}

static void draw_hex(const HexMap *map, int hex, int terrain, const char *look, const char *label,
                     Canvas *canvas) {
    Point corners[HEX_SIDES];
    for (int c = 0; c < HEX_SIDES; c++) corners[c] = hex_corner(map, hex, c);
    Mark mark = plain_mark(MARK_POLYGON, corners, HEX_SIDES, terrain, look);
    mark.label = label;
    canvas->draw(canvas, &mark);
}

static void draw_links(const HexMap *map, int hex, Canvas *canvas) {
    const HexCell *cell = &map->cells[hex];
    for (int d = 0; d < HEX_SIDES / 2; d++) {
        if (cell->next[d] == NONE) continue;
        const HexCell *next = &map->cells[cell->next[d]];
        Point ends[] = {cell->centre, next->centre};
        for (TerrainMask rest = cell->link[d] & ~(cell->filled & next->filled); rest;
             rest &= rest - 1) {
            Mark mark = plain_mark(MARK_LINE, ends, 2, __builtin_ctz(rest), NULL);
            mark.size = PATH_WIDTH;
            canvas->draw(canvas, &mark);
        }
    }
}

static void draw_terrain(const HexMap *map, Canvas *canvas) {
    for (int hex = 0; hex < map->count; hex++) {
        const HexCell *cell = &map->cells[hex];
        for (int level = 0; level < cell->elevation; level++) {
            draw_hex(map, hex, NONE, "hill", NULL, canvas);
        }
        for (TerrainMask rest = cell->filled; rest; rest &= rest - 1) {
            draw_hex(map, hex, __builtin_ctz(rest), NULL, NULL, canvas);
        }
    }
    for (int hex = 0; hex < map->count; hex++) draw_links(map, hex, canvas);
    for (int hex = 0; hex < map->count; hex++) {
        if (!map->cells[hex].off) draw_hex(map, hex, NONE, "grid", hex_name(map, hex).text, canvas);
    }
}

static bool side_is_border(const HexMap *map, const HexSet *set, int hex, int side) {
    int next = map->cells[hex].next[side];
    return next == NONE || !set->has[next];
}

/* One polygon for each closed border, followed with the zone on the right. */
static void draw_zone(const HexMap *map, const Zone *zone, Canvas *canvas) {
    const HexSet *set = hex_zone(zone);
    Arena *arena = arena_new();
    bool *drawn = ARENA_NEW(arena, bool, map->count *HEX_SIDES);
    Point *points = ARENA_NEW(arena, Point, set->count * HEX_SIDES);
    const char *label = zone->name;
    for (int i = 0; i < set->count * HEX_SIDES; i++) {
        int hex = set->hexes[i / HEX_SIDES];
        int side = i % HEX_SIDES;
        int count = 0;
        while (side_is_border(map, set, hex, side) && !drawn[hex * HEX_SIDES + side]) {
            drawn[hex * HEX_SIDES + side] = true;
            points[count++] = hex_corner(map, hex, side);
            side = (side + 1) % HEX_SIDES;
            if (!side_is_border(map, set, hex, side)) {
                hex = map->cells[hex].next[side];
                side = (side + HEX_SIDES - 2) % HEX_SIDES;
            }
        }
        if (count == 0) continue;
        Mark mark = plain_mark(MARK_POLYGON, points, count, NONE, "zone");
        mark.label = label;
        label = NULL;
        canvas->draw(canvas, &mark);
    }
    arena_free(arena);
}

void hex_draw(const Board *board, const Zone *zone, Canvas *canvas) {
    if (zone) {
        draw_zone(board->hex, zone, canvas);
    } else {
        draw_terrain(board->hex, canvas);
    }
}
