#include "sim/core/reaction.h"

#include "sim/ai/survey.h"

/* A walk is looked at this often, and at each of its corners. */
enum { STRIDE = 2 * INCH };

bool reaction_point(const Game *game, const Walk *walk, Point watcher, Dist range, Point *found) {
    int best_cover = COVER_LEVELS;
    int64_t best_distance = 0;
    for (int i = walk->count > 1; i < walk->count; i++) {
        Point a = walk->points[int_max(i - 1, 0)];
        Point b = walk->points[i];
        if (!disc_meets((Disc){watcher, range}, a, b)) continue;
        int steps = point_dist(a, b) / STRIDE + 1;
        for (int step = steps; step >= (i > 1); step--) {
            Point at = {a.x + (b.x - a.x) * step / steps, a.y + (b.y - a.y) * step / steps};
            int64_t distance = point_dist2(at, watcher);
            if (distance > (int64_t)range * range ||
                (best_cover == COVER_NONE && distance >= best_distance))
                continue;
            int cover = table_cover(game, at);
            if (cover > best_cover || (cover == best_cover && distance >= best_distance)) continue;
            if (!table_sees(game->board, &game->sight, watcher, at)) continue;
            best_cover = cover;
            best_distance = distance;
            *found = at;
        }
    }
    return best_cover < COVER_LEVELS;
}
