/* Making up a train: its cars, their loads and its track. */
#include "rules/landships/charts.h"
#include "sim/scenario/load.h"

enum { MOST_CARS = 12 };

#define REFUSE(loader, unit, key, ...)                                                             \
    diag_error((loader)->reader.diag, loader_unit_place(loader, unit, key), __VA_ARGS__)

/* LS-TRAIN-5, LS-TRAIN-16. */
int ls_boxes(const Params *params, const Profile *profile) {
    if (profile->horses) return NONE;
    switch (profile->arm) {
    case ARM_INFANTRY: return params->boxes_infantry;
    case ARM_MG: return params->boxes_mg;
    case ARM_GUN: return params->boxes_gun;
    case ARM_FITTING: return 0;
    default: return NONE;
    }
}

typedef struct Consist {
    Loader *loader;
    Counter *counters;
    int train;
    int filled[MOST_CARS + 1]; /* boxes, by car */
    int crews;
} Consist;

static void seat_crew(Consist *consist, int rider, int car) {
    const Profile *train = &consist->counters[consist->train].is;
    const char *name = consist->loader->game->units[rider].name;
    if (car != 0 && car != train->engine) {
        REFUSE(
            consist->loader, rider, "car",
            "%s is in car %d, but the engine is car %d; a gun needs no separate crew (LS-TRAIN-5)",
            name, car, train->engine);
    } else if (++consist->crews > 1) {
        REFUSE(consist->loader, rider, NULL,
               "the engine holds only one crew (LS-TRAIN-5); remove %s", name);
    }
    consist->counters[rider].car = train->engine;
}

/* Puts a rider in its own car, or with `car` 0 in the first that has room. */
static void seat(Consist *consist, int rider, int car) {
    Loader *loader = consist->loader;
    const Params *params = loader->game->params;
    const Profile *train = &consist->counters[consist->train].is;
    const char *name = loader->game->units[rider].name;
    int boxes = ls_boxes(params, &consist->counters[rider].is);
    if (consist->counters[rider].is.arm == ARM_CREW) {
        seat_crew(consist, rider, car);
        return;
    }
    if (boxes == NONE) {
        REFUSE(loader, rider, "aboard",
               "%s cannot ride in a train, which takes infantry, MGs, guns, light weapons and one "
               "crew (LS-TRAIN-5); give it another place",
               name);
        return;
    }
    for (int tried = 1; car == 0 && tried <= train->cars; tried++) {
        if (tried != train->engine && consist->filled[tried] + boxes <= params->car_boxes)
            car = tried;
    }
    if (car == 0) {
        REFUSE(loader, rider, "aboard",
               "no car has the %d free boxes that %s needs (LS-TRAIN-5); raise the train's `cars`",
               boxes, name);
    } else if (car > train->cars || car == train->engine) {
        REFUSE(loader, rider, "car",
               "%s cannot ride in car %d; the train has cars 1 to %d, and car %d is the engine "
               "(LS-TRAIN-5)",
               name, car, train->cars, train->engine);
    } else if ((consist->filled[car] += boxes) > params->car_boxes) {
        REFUSE(loader, rider, "car",
               "with %s, car %d fills %d boxes of its %d (LS-TRAIN-5); move it to another car",
               name, car, consist->filled[car], params->car_boxes);
    }
    consist->counters[rider].car = car;
}

/* Those with a `car` first, and then the others from the bulkiest down. */
static void seat_all(Consist *consist) {
    const Game *game = consist->loader->game;
    const Params *params = game->params;
    int riders = 0;
    for (int round = params->car_boxes + 5; round >= NONE; round--) {
        for (int rider = 0; rider < game->unit_count; rider++) {
            if (game->units[rider].carrier != consist->train) continue;
            const Profile *is = &consist->counters[rider].is;
            int copy = game->units[rider].copy;
            int car = copy < is->car.count ? is->car.at[copy]
                      : is->car.count == 1 ? is->car.at[0]
                                           : 0;
            if (round != (car != 0 ? params->car_boxes + 5 : ls_boxes(params, is))) continue;
            seat(consist, rider, car);
            riders++;
        }
    }
    const char *name = game->units[consist->train].name;
    if (riders > MAX_RIDERS) {
        REFUSE(consist->loader, consist->train, NULL,
               "%s carries more than %d units; take some off", name, MAX_RIDERS);
    }
    if (consist->crews == 0) {
        REFUSE(consist->loader, consist->train, NULL,
               "%s has no one to drive it (LS-TRAIN-15); add a unit `{type: crew, aboard: %s}`",
               name, name);
    }
}

/* LS-TRAIN-2: the joins of the track, and of a spur, whose hexes join wherever they adjoin. */
static const uint8_t *lay_track(const Game *game, const Charts *charts, int spur) {
    const HexMap *map = charts->map;
    const bool *has = spur == NONE ? NULL : hex_zone(&game->zones[spur])->has;
    TerrainMask rails = 0;
    for (int type = 0; type < game->terrain_types.count; type++) {
        const Terrain *terrain = catalog_entry(&game->terrain_types, type);
        if (terrain->track) rails |= 1U << type;
    }
    uint8_t *track = ARENA_NEW(game->arena, uint8_t, map->count);
    for (int hex = 0; hex < map->count; hex++) {
        const HexCell *cell = &map->cells[hex];
        for (int d = 0; d < HEX_SIDES; d++) {
            bool joined = has && has[hex] && cell->next[d] != NONE && has[cell->next[d]];
            if (joined || cell->link[d] & rails) track[hex] |= (uint8_t)(1 << d);
        }
        charts->ground[hex].has_track |= track[hex] != 0;
    }
    return track;
}

/* How many hexes of the main line a zone has, or where there is no zone, a hex. */
static int track_hexes(const Game *game, const uint8_t *track, int zone, Point at) {
    if (zone == NONE) return track[hex_at(game->board->hex, at)] != 0;
    const HexSet *set = hex_zone(&game->zones[zone]);
    int count = 0;
    for (int i = 0; i < set->count; i++) count += track[set->hexes[i]] != 0;
    return count;
}

static void check_track(Loader *loader, const Counter *counter, int train) {
    const Game *game = loader->game;
    const UnitInfo *info = &game->units[train];
    if (info->placement != PLACE_NONE &&
        track_hexes(game, counter->track[0], info->zone, info->at) == 0) {
        REFUSE(loader, train, NULL,
               "%s has no track where it starts (LS-TRAIN-2); lay `rail` through there, or move it",
               info->name);
    }
    int back = counter->is.returns_by;
    if (back != NONE && track_hexes(game, counter->track[0], back, info->at) < 2) {
        REFUSE(loader, train, "returns_by",
               "a train comes back by another line, but %s has fewer than two hexes of track; "
               "widen the zone",
               game->zones[back].name);
    }
    for (int i = 0; i < counter->is.spurs.count; i++) {
        int spur = counter->is.spurs.at[i];
        if (track_hexes(game, counter->track[0], spur, info->at) > 0) continue;
        REFUSE(loader, train, "spurs",
               "the spur %s does not meet the track; add the hex of the junction to it",
               game->zones[spur].name);
    }
}

void ls_load_train(Loader *loader, const Charts *charts, Counter *counters, int train) {
    const Game *game = loader->game;
    const Params *params = game->params;
    Counter *counter = &counters[train];
    const char *name = game->units[train].name;
    counter->track = ARENA_NEW(game->arena, const uint8_t *, counter->is.spurs.count + 1);
    counter->track[0] = lay_track(game, charts, NONE);
    for (int i = 0; i < counter->is.spurs.count; i++) {
        counter->track[i + 1] = lay_track(game, charts, counter->is.spurs.at[i]);
    }
    check_track(loader, counter, train);
    if (counter->is.cars > params->train_cars + 1) {
        REFUSE(
            loader, train, "cars",
            "%s has %d cars, but a train is an engine and at most %d more (LS-TRAIN-1); shorten it",
            name, counter->is.cars, params->train_cars);
    } else if (counter->is.engine > counter->is.cars) {
        REFUSE(loader, train, "engine", "%s has no car %d to be its engine; choose from 1 to %d",
               name, counter->is.engine, counter->is.cars);
    } else {
        seat_all(&(Consist){.loader = loader, .counters = counters, .train = train});
    }
}
