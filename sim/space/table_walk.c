/* Moves across the table: each stretch paid for at its rate, and obstacles gone round. */
#include "sim/space/table_discs.h"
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
        p->at += int_scale(p->left, COST_OPEN, rate.cost);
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

/* At a glancing angle the margin is too little to keep rounding out of barred ground. */
LANES_APART void walk_halt(const Walker *walker, Point end, Walk *walk) {
    if (mobility_cost(walker->mobility, table_terrain_at(walker->board, end)) != COST_BARRED)
        walk_reach(walk, end);
}

LANES_INLINE void walk_settle(const Walker *walker, const Leg *leg, Progress p, Dist allowance,
                              Walk *walk) {
    walk->why = p.why;
    walk->spent = allowance - p.left;
    walk->touched |= p.touched;
    if (p.why == WALK_BARRED)
        walk_halt(walker, leg_point(leg, p.at), walk);
    else
        walk_reach(walk, p.why == WALK_ARRIVED ? leg->to : leg_point(leg, p.at));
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

/* `go`, for a leg that leaves the table or what its district knows. */
LANES_APART void go_far(const Walker *walker, Point to, Dist allowance, Walk *walk) {
    const Table *table = walker->board->table;
    Leg leg = leg_between(walk->end, at_edge(walker->board, walk->end, to));
    Stretches stretches = stretches_near(table, &leg);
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

/* Carries a walk on toward `to`, heeding only the ground. */
LANES_APART void go(const Walker *walker, Point to, Dist allowance, Walk *walk) {
    if (table_contains(walker->board, to)) {
        Leg leg = leg_between(walk->end, to);
        Stretches stretches = stretches_near(walker->board->table, &leg);
        Progress p = progress_begin(walk, allowance);
        /* The first stretch, which most often is all, is simpler than the rest. */
        bool going = stretches.until == 0 ||
                     pay(walker->mobility, stretch_at(&stretches, 0), leg.length, &p);
        while (going && p.at < stretches.until)
            going = pay(walker->mobility, stretch_at(&stretches, p.at), leg.length, &p);
        if (!going || p.at == leg.length) {
            walk_settle(walker, &leg, p, allowance, walk);
            return;
        }
    }
    go_far(walker, to, allowance, walk);
}

Dist table_line_cost(const Board *board, const Mobility *mobility, Point a, Point b) {
    Walk walk;
    walk_begin(&walk, a);
    go(&(Walker){board, mobility, NULL, 0}, b, DIST_NEVER, &walk);
    return walk.why == WALK_ARRIVED ? walk.spent : DIST_NEVER;
}

/* An obstacle, or NONE, and how far along a leg the mover meets it. */
typedef struct Meeting {
    int obstacle;
    Dist at;
} Meeting;

/* The first obstacle on the way but `passed`. */
LANES_INLINE Meeting first_obstacle(const Walker *walker, const Leg *leg, int passed) {
    Meeting first = {NONE, leg->length};
    for (int done = 0; done < walker->obstacle_count; done += LANES) {
        Discs discs = discs_load(walker->obstacles + done, walker->obstacle_count - done);
        Chords chords = rays_in_circle(&leg->rays, discs.centre, discs.radius * discs.radius);
        Ints enter = ints_from(floats_max(chords.enter, floats_of(0)));
        /* It may leave one whose centre is behind it. */
        Ints met = floats_below(floats_abs(chords.enter), chords.leave) &
                   ints_below(enter, ints_of(first.at)) &
                   ~ints_equal(lanes_index(), ints_of(passed - done));
        if (!lanes_bits(met)) continue;
        int32_t least = ints_least((enter * LANES + lanes_index()) | (~met & INT32_MAX))[0];
        first = (Meeting){done + (least & (LANES - 1)), least >> __builtin_ctz(LANES)};
    }
    return first;
}

/* A clear point beside an obstacle, on the side nearer to the way. */
LANES_INLINE bool find_detour(const Walker *walker, Point from, Point to, int obstacle,
                              Point *via) {
    const Disc *disc = &walker->obstacles[obstacle];
    if (point_within(to, disc->centre, disc->radius)) return false;
    Dist wide = disc->radius * 9 / 8;
    if (point_cross(point_sub(to, from), point_sub(disc->centre, from)) < 0) wide = -wide;
    Point side = point_sub(point_beside(from, disc->centre, wide), disc->centre);
    for (int tries = 0; tries < 2; tries++) {
        *via = tries == 0 ? point_add(disc->centre, side) : point_sub(disc->centre, side);
        Leg leg = leg_between(from, *via);
        if (table_contains(walker->board, *via) &&
            first_obstacle(walker, &leg, obstacle).obstacle == NONE &&
            mobility_cost(walker->mobility, table_terrain_at(walker->board, *via)) != COST_BARRED) {
            return true;
        }
    }
    return false;
}

LANES_APART int go_round(const Walker *walker, Point to, Dist allowance, int obstacle, Walk *walk,
                         Point contact) {
    Point via;
    if (obstacle != NONE && find_detour(walker, walk->end, to, obstacle, &via)) {
        go(walker, via, allowance, walk);
        return walk->why == WALK_ARRIVED ? obstacle : NONE;
    }
    go(walker, contact, allowance, walk);
    if (walk->why == WALK_ARRIVED) walk->why = WALK_OBSTACLE;
    return NONE;
}

LANES_APART int go_among(const Walker *walker, Point to, Dist allowance, Walk *walk, int passed,
                         bool may_turn) {
    Leg leg = leg_between(walk->end, to);
    Meeting meeting = first_obstacle(walker, &leg, passed);
    if (meeting.obstacle != NONE)
        return go_round(walker, to, allowance, may_turn ? meeting.obstacle : NONE, walk,
                        leg_point(&leg, meeting.at));
    go(walker, to, allowance, walk);
    return NONE;
}

int table_walk_leg(const Walker *walker, Point to, Dist allowance, Walk *walk, int passed,
                   bool may_turn) {
    if (walker->obstacle_count > 0) return go_among(walker, to, allowance, walk, passed, may_turn);
    go(walker, to, allowance, walk);
    return NONE;
}

void table_walk_straight(const Walker *walker, Point from, Point to, Dist allowance, Walk *walk) {
    walk_begin(walk, table_clamp(walker->board, from));
    table_walk_leg(walker, to, allowance, walk, NONE, false);
}

void table_walk_to(const Walker *walker, Point from, Point to, Dist allowance, Walk *walk) {
    int passed = NONE;
    int detours = 0;
    walk_begin(walk, table_clamp(walker->board, from));
    do {
        passed = table_walk_leg(walker, to, allowance, walk, passed, detours++ < MOST_DETOURS);
    } while (passed != NONE);
}
