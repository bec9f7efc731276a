/* One straight leg of a walk, each stretch paid for at its rate. */
#include "sim/space/table_stretches.h"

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

/* How far along a leg a walk has paid. */
typedef struct Progress {
    Dist at, left;
    TerrainMask before; /* what it last paid for */
    TerrainMask touched;
    WalkEnd why;
} Progress;

LANES_INLINE Progress progress_begin(const Walk *walk, Dist allowance) {
    return (Progress){0, allowance - walk->spent, ~(TerrainMask)0, 0, WALK_ARRIVED};
}

/* Pays for the next stretch of a leg of this length. Returns whether the walk gets to its end. */
LANES_INLINE bool pay(const Mobility *mobility, Stretch stretch, Dist whole, Progress *p) {
    Rate rate = rate_of(mobility, stretch.ground);
    Dist length = stretch.end - p->at;
    /* Shapes that meet edge to edge may be clipped a sliver apart. */
    bool slight =
        (p->at > 0 && length <= SLIVER) || (rate.cost == COST_BARRED && stretch.end <= MARGIN);
    if (__builtin_expect(slight, 0) && stretch.end < whole && length < p->left) {
        p->left -= length;
        p->at = stretch.end;
        return true;
    }
    Dist toll = tolls(mobility, rate.paid & ~p->before);
    if (rate.cost == COST_BARRED || (toll > 0 && toll >= p->left)) {
        p->why = rate.cost == COST_BARRED ? WALK_BARRED : WALK_SPENT;
        p->at = int_max(p->at - MARGIN, 0);
        return false;
    }
    p->before = rate.paid;
    p->left -= toll;
    if (p->left > 0) p->touched |= rate.paid;
    Dist price = (Dist)((uint64_t)(uint32_t)length * (uint32_t)rate.cost / COST_OPEN);
    if (price > p->left) {
        p->why = WALK_SPENT;
        p->at += int_scale(int_max(p->left, 0), COST_OPEN, rate.cost);
        p->left = 0;
        return false;
    }
    p->left -= price;
    p->at = stretch.end;
    return true;
}

LANES_INLINE void walk_reach(Walk *walk, Point end) {
    if (point_equal(end, walk->end)) return;
    walk->count += walk->count < WALK_POINTS;
    walk->end = walk->points[walk->count - 1] = end;
}

static bool is_barred(const Walker *walker, Point at) {
    return mobility_cost(walker->mobility, table_terrain_at(walker->board, at)) == COST_BARRED;
}

/* Ends a leg toward `to` short of barred ground that lies `at` along it. At a glancing angle that
 * takes more than the margin. */
LANES_APART void walk_back(const Walker *walker, Point to, Dist at, Walk *walk) {
    Leg leg = leg_between(walk->end, to);
    if (walk->why == WALK_ARRIVED && leg.length > 0) walk->why = WALK_BARRED;
    for (Dist back = MARGIN; back < at; back *= 2) {
        Point end = leg_point(&leg, at - back);
        if (is_barred(walker, end)) continue;
        walk_reach(walk, end);
        return;
    }
}

/* Whether anything in a point's square inch could bar the mover. */
LANES_INLINE bool may_be_barred(const Walker *walker, Point at) {
    Square square = walker->board->squares[table_square(walker->board, at)];
    for (TerrainMask types = square.whole | square.part; types; types &= types - 1) {
        if (walker->mobility->cost[__builtin_ctz(types)] == COST_BARRED) return true;
    }
    return walker->mobility->afloat;
}

/* Clipping misses ground that the end only touches, or is rounded into, so the end is tested. */
LANES_INLINE void walk_settle(const Walker *walker, const Leg *leg, Progress p, Dist allowance,
                              Walk *walk) {
    walk->why = p.why;
    walk->spent = allowance - p.left;
    walk->touched |= p.touched;
    Point end = p.why == WALK_ARRIVED ? leg->to : leg_point(leg, p.at);
    if (may_be_barred(walker, end) && is_barred(walker, end))
        walk_back(walker, leg->to, p.at, walk);
    else
        walk_reach(walk, end);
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

/* table_walk_leg, for a leg that leaves the table or what its district knows. */
LANES_APART void leg_far(const Walker *walker, Point to, Dist allowance, Walk *walk) {
    const Table *table = walker->board->table;
    Leg leg = leg_between(walk->end, at_edge(walker->board, walk->end, to));
    Stretches stretches = {0};
    Progress p = progress_begin(walk, allowance);
    while (p.at < leg.length) {
        /* Quick ground may carry it farther than it has left. */
        Dist ahead = int_min(p.left, leg.length) * (p.at == 0 ? 1 : 2) + MARGIN;
        if (p.at == stretches.until) stretches = stretches_ahead(table, &leg, p.at, ahead);
        if (!pay(walker->mobility, stretch_at(&stretches, p.at), leg.length, &p)) break;
    }
    walk_settle(walker, &leg, p, allowance, walk);
    if (walk->why == WALK_ARRIVED && !point_equal(leg.to, to)) walk->why = WALK_EDGE;
}

void table_walk_leg(const Walker *walker, Point to, Dist allowance, Walk *walk) {
    if (table_contains(walker->board, to)) {
        Leg leg = leg_between(walk->end, to);
        Stretches stretches = stretches_near(walker->board->table, &leg);
        Progress p = progress_begin(walk, allowance);
        /* The first stretch, which most often is all, is simpler than the rest. */
        Dist known = stretches.until;
        bool going = known == 0 || pay(walker->mobility, stretch_at(&stretches, 0), leg.length, &p);
        while (going && p.at < known)
            going = pay(walker->mobility, stretch_at(&stretches, p.at), leg.length, &p);
        if (!going || p.at >= leg.length) {
            walk_settle(walker, &leg, p, allowance, walk);
            return;
        }
    }
    leg_far(walker, to, allowance, walk);
}

Dist table_line_cost(const Board *board, const Mobility *mobility, Point a, Point b) {
    Walk walk;
    walk_begin(&walk, a);
    table_walk_leg(&(Walker){board, mobility, NULL, 0}, b, DIST_NEVER, &walk);
    return walk.why == WALK_ARRIVED ? walk.spent : DIST_NEVER;
}
