/* Moves across the table: each stretch paid for at its rate, and obstacles gone round. */
#include "sim/space/table_discs.h"

/* A mover halts this far short of barred ground, and can leave any that rounding put it in. */
enum { MARGIN = INCH / 16 };

typedef struct Rate {
    int cost;
    TerrainMask paid;
} Rate;

static inline Rate rate_of(const Mobility *mobility, TerrainMask ground) {
    if (!ground) return (Rate){mobility->afloat ? COST_BARRED : COST_OPEN, 0};
    int type = __builtin_ctz(ground);
    int rank = mobility->rank[type];
    Rate rate = {mobility->cost[type], ground & -ground};
    while (ground &= ground - 1) {
        type = __builtin_ctz(ground);
        int cost = mobility->cost[type];
        if (mobility->rank[type] > rank) {
            rank = mobility->rank[type];
            rate = (Rate){cost, ground & -ground};
        } else if (mobility->rank[type] == rank) {
            rate.paid |= ground & -ground;
            if (rate.cost != COST_BARRED && (cost == COST_BARRED || cost > rate.cost))
                rate.cost = cost;
        }
    }
    return rate;
}

int mobility_cost(const Mobility *mobility, TerrainMask ground) {
    return rate_of(mobility, ground).cost;
}

static Dist tolls(const Mobility *mobility, TerrainMask entered) {
    Dist sum = 0;
    for (; entered; entered &= entered - 1) sum += mobility->toll[__builtin_ctz(entered)];
    return sum;
}

/* Adds the stretches of a ray that lie in a set of a block's pieces, in no order, to `count` spans
 * out of TRACE_ROOM. NONE if they do not fit: trace its halves. */
LANES_INLINE int trace_set(const Block *block, uint64_t set, const Ray *ray, Span *spans,
                           int count) {
    for (; set; set &= set - 1) {
        if (count > TRACE_SPANS) return ray->length > 2 ? NONE : count;
        count += piece_clip(block_piece(block, set), ray, spans + count);
    }
    return count;
}

/* The same for the pieces of `types` that reach into a window, but not into `done`, if given. */
static int trace(const Table *table, const Ray *ray, Window window, const Window *done,
                 TerrainMask types, Span *spans, int count) {
    for (const Block *block = table->blocks; block < table->blocks_end && count != NONE; block++) {
        uint64_t set =
            block_near(block, window, types) & ~(done ? block_in_window(block, *done) : 0);
        count = trace_set(block, set, ray, spans, count);
    }
    return count;
}

TerrainMask table_crossed(const Board *board, Point a, Point b, TerrainMask types) {
    Span spans[TRACE_ROOM];
    a = table_clamp(board, a);
    b = table_clamp(board, b);
    Ray ray = ray_between(a, b);
    if (ray.length == 0) return table_terrain_among(board, a, types);
    int count = trace(board->table, &ray, window_of(a, b), NULL, types, spans, 0);
    if (count == NONE) {
        Point middle = ray_point(&ray, ray.length / 2);
        return table_crossed(board, a, middle, types) | table_crossed(board, middle, b, types);
    }
    TerrainMask found = 0;
    for (int i = 0; i < count; i++) found |= spans[i].type;
    return found;
}

/* Pays along traced spans, and returns how far the walk gets. */
static Dist pay(const Mobility *mobility, const Span *spans, int count, Dist length, Dist allowance,
                Walk *walk) {
    TerrainMask before = ~(TerrainMask)0;
    for (Dist at = 0, next; at < length; at = next) {
        TerrainMask ground = 0;
        next = length;
        for (int i = 0; i < count; i++) {
            if (spans[i].from > at) {
                next = int_min(next, spans[i].from);
            } else if (spans[i].to > at) {
                next = int_min(next, spans[i].to);
                ground |= spans[i].type;
            }
        }
        /* Shapes that meet edge to edge may be clipped a sliver apart. */
        if (next - at <= SLIVER && at > 0 && next < length) continue;
        Rate rate = rate_of(mobility, ground);
        if (rate.cost == COST_BARRED && next <= MARGIN && next < length) continue;
        Dist toll = tolls(mobility, rate.paid & ~before);
        if (rate.cost == COST_BARRED || (toll > 0 && walk->spent + toll >= allowance)) {
            walk->why = rate.cost == COST_BARRED ? WALK_BARRED : WALK_SPENT;
            return int_max(at - MARGIN, 0);
        }
        before = rate.paid;
        Dist left = allowance - walk->spent - toll;
        Dist price = int_scale(next - at, rate.cost, COST_OPEN);
        if (left > 0) walk->touched |= rate.paid;
        if (price > left) {
            walk->spent = allowance;
            walk->why = WALK_SPENT;
            return at + int_scale(left, COST_OPEN, rate.cost);
        }
        walk->spent += toll + price;
    }
    return length;
}

static void cross_halves(const Board *board, const Mobility *mobility, Point to, Dist allowance,
                         Walk *walk);

/* Moves walk->end toward `to`, a point of the table, heeding only the ground. */
LANES_INLINE void cross(const Board *board, const Mobility *mobility, Point to, Dist allowance,
                        Walk *walk) {
    Span spans[TRACE_ROOM];
    Point from = walk->end;
    Ray ray = ray_between(from, to);
    Dist length = ray.length;
    walk->why = WALK_ARRIVED;
    if (length == 0) return;
    /* Most moves are cut short by their allowance, and stay on bare ground. */
    Dist left = allowance - walk->spent;
    Point end = length <= left ? to : ray_point(&ray, left);
    Dist near = int_min(length, left);
    const Table *table = board->table;
    Window window = window_of(from, end);
    int count =
        table->blocks + 1 == table->blocks_end
            ? trace_set(table->blocks, block_in_window(table->blocks, window), &ray, spans, 0)
            : trace(table, &ray, window, NULL, board->present, spans, 0);
    if (count == 0 && !mobility->afloat) {
        walk->end = end;
        walk->spent += near;
        walk->why = length <= left ? WALK_ARRIVED : WALK_SPENT;
        return;
    }
    /* Ground that is quicker than the open carries it farther. */
    for (int i = 0; near < length && i < count; i++) {
        int cost = mobility->cost[__builtin_ctz(spans[i].type)];
        if (cost >= COST_OPEN || cost == COST_BARRED || spans[i].from >= near) continue;
        near = length;
        count = trace(table, &ray, window_of(from, to), &window, board->present, spans, count);
    }
    if (count == NONE) {
        cross_halves(board, mobility, to, allowance, walk);
        return;
    }
    Dist reached = pay(mobility, spans, count, near, allowance, walk);
    if (reached < length && walk->why == WALK_ARRIVED) walk->why = WALK_SPENT;
    walk->end = reached == length ? to : ray_point(&ray, reached);
    /* At a glancing angle the margin is too little to keep rounding out of barred ground. */
    if (walk->why == WALK_BARRED &&
        mobility_cost(mobility, table_terrain_at(board, walk->end)) == COST_BARRED) {
        walk->end = from;
    }
}

/* Where the line from a point of the table toward `to` leaves it. */
static Point at_edge(const Board *board, Point from, Point to) {
    Point inside = table_clamp(board, to);
    if (inside.x != to.x)
        to = (Point){inside.x, from.y + int_scale(to.y - from.y, inside.x - from.x, to.x - from.x)};
    inside = table_clamp(board, to);
    if (inside.y != to.y)
        to = (Point){from.x + int_scale(to.x - from.x, inside.y - from.y, to.y - from.y), inside.y};
    return table_clamp(board, to);
}

__attribute__((noinline)) static void leg(const Walker *walker, Point to, Dist allowance,
                                          Walk *walk) {
    Point from = walk->end;
    bool inside = table_contains(walker->board, to);
    cross(walker->board, walker->mobility, inside ? to : at_edge(walker->board, from, to),
          allowance, walk);
    if (!inside && walk->why == WALK_ARRIVED) walk->why = WALK_EDGE;
    if (point_equal(from, walk->end)) return;
    walk->count += walk->count < WALK_POINTS;
    walk->points[walk->count - 1] = walk->end;
}

static void cross_halves(const Board *board, const Mobility *mobility, Point to, Dist allowance,
                         Walk *walk) {
    Walker walker = {board, mobility, NULL, 0};
    int count = walk->count;
    Point last = walk->points[count - 1];
    leg(&walker, point_toward(walk->end, to, point_dist(walk->end, to) / 2), allowance, walk);
    if (walk->why == WALK_ARRIVED) leg(&walker, to, allowance, walk);
    walk->count = count;
    walk->points[count - 1] = last;
}

Dist table_line_cost(const Board *board, const Mobility *mobility, Point a, Point b) {
    Walk walk;
    walk_begin(&walk, a);
    leg(&(Walker){board, mobility, NULL, 0}, b, DIST_NEVER, &walk);
    return walk.why == WALK_ARRIVED ? walk.spent : DIST_NEVER;
}

/* The first obstacle on the way but `passed`, or NULL; `*contact` is where the mover meets it. */
static const Disc *first_obstacle(const Walker *walker, Point from, Point to, const Disc *passed,
                                  Point *contact) {
    Ray ray = ray_between(from, to);
    Dist nearest = ray.length;
    const Disc *first = NULL;
    for (int done = 0; done < walker->obstacle_count; done += LANES) {
        const Disc *discs = walker->obstacles + done;
        Discs lanes = discs_load(discs, walker->obstacle_count - done);
        Floats out_x = lanes.centre.x - ray.x;
        Floats out_y = lanes.centre.y - ray.y;
        Floats along = out_x * ray.way_x + out_y * ray.way_y;
        Floats aside = out_x * ray.way_y - out_y * ray.way_x;
        Floats chord2 = lanes.radius * lanes.radius - aside * aside;
        unsigned met = lanes_bits(floats_below(floats_of(0), floats_min(along, chord2)));
        if (!met) continue;
        int32_t enter[LANES];
        ints_store(enter, ints_from(along - floats_sqrt(floats_max(chord2, floats_of(0)))));
        for (; met; met &= met - 1) {
            int i = __builtin_ctz(met);
            if (int_max(enter[i], 0) >= nearest || discs + i == passed) continue;
            nearest = int_max(enter[i], 0);
            first = discs + i;
        }
    }
    if (first) *contact = ray_point(&ray, nearest);
    return first;
}

static void stop_at(const Walker *walker, Point contact, Dist allowance, Walk *walk) {
    leg(walker, contact, allowance, walk);
    if (walk->why == WALK_ARRIVED) walk->why = WALK_OBSTACLE;
}

/* A clear point beside an obstacle, on the side nearer to the way. */
static bool find_detour(const Walker *walker, Point from, Point to, const Disc *disc, Point *via) {
    Dist wide = disc->radius * 9 / 8;
    if (point_cross(point_sub(to, from), point_sub(disc->centre, from)) < 0) wide = -wide;
    for (int tries = 0; tries < 2; tries++, wide = -wide) {
        Point contact;
        *via = point_beside(from, disc->centre, wide);
        if (table_contains(walker->board, *via) &&
            !first_obstacle(walker, from, *via, disc, &contact) &&
            mobility_cost(walker->mobility, table_terrain_at(walker->board, *via)) != COST_BARRED) {
            return true;
        }
    }
    return false;
}

const Disc *table_walk_leg(const Walker *walker, Point to, Dist allowance, const Disc *passed,
                           bool may_turn, Walk *walk) {
    Point contact;
    Point via;
    const Disc *disc =
        walker->obstacle_count > 0 ? first_obstacle(walker, walk->end, to, passed, &contact) : NULL;
    if (!disc) {
        leg(walker, to, allowance, walk);
        return NULL;
    }
    if (!may_turn || point_within(to, disc->centre, disc->radius) ||
        !find_detour(walker, walk->end, to, disc, &via)) {
        stop_at(walker, contact, allowance, walk);
        return NULL;
    }
    leg(walker, via, allowance, walk);
    return walk->why == WALK_ARRIVED ? disc : NULL;
}

void table_walk_straight(const Walker *walker, Point from, Point to, Dist allowance, Walk *walk) {
    walk_begin(walk, table_clamp(walker->board, from));
    table_walk_leg(walker, to, allowance, NULL, false, walk);
}

void table_walk_to(const Walker *walker, Point from, Point to, Dist allowance, Walk *walk) {
    const Disc *passed = NULL;
    int detours = 0;
    walk_begin(walk, table_clamp(walker->board, from));
    do {
        passed = table_walk_leg(walker, to, allowance, passed, detours++ < MOST_DETOURS, walk);
    } while (passed);
}
