/* The board, its zones and the routes to them, each shared through the cache by its content. */
#include <string.h>

#include "sim/scenario/loader_route.h"
#include "sim/scenario/loading.h"
#include "sim/space/hex.h"

typedef struct Recipe {
    const Game *game;
    const Node *node;
    const char *terrain_types;
    Edge edge;
    const Mobility *mobility;
    const Zone *goal;
} Recipe;

/* What is cached may point into its node, and outlives the document. */
static const Node *copy_node(Arena *arena, const Node *node) {
    Node *copy = node_new(arena, node->kind, node->at);
    if (node->text) copy->text = arena_text(arena, node->text);
    for (int i = 0; i < node->count; i++) {
        const Node *key = node->kind == NODE_MAP ? copy_node(arena, node->keys[i]) : NULL;
        node_add(arena, copy, key, copy_node(arena, node->items[i]));
    }
    return copy;
}

static const void *build_board(Reader *reader, const void *argument) {
    const Recipe *recipe = argument;
    const Space *space = recipe->game->system->space;
    Board *board = ARENA_NEW(reader->arena, Board, 1);
    board->space = space;
    const char *types = arena_text(reader->arena, recipe->terrain_types);
    return space->read_board(reader, copy_node(reader->arena, recipe->node), types, board) ? board
                                                                                           : NULL;
}

static const void *build_zone(Reader *reader, const void *argument) {
    const Recipe *recipe = argument;
    const Board *board = recipe->game->board;
    Zone *zone = ARENA_NEW(reader->arena, Zone, 1);
    *zone = (Zone){.name = "zone", .held_by = NONE};
    if (!recipe->node) {
        board->space->make_edge(reader->arena, board, recipe->edge, zone);
        return zone;
    }
    const Node *node = copy_node(reader->arena, recipe->node);
    return board->space->read_zone(reader, board, node, zone) ? zone : NULL;
}

static const void *build_route(Reader *reader, const void *argument) {
    const Recipe *recipe = argument;
    const Board *board = recipe->game->board;
    const Mobility *mobility = arena_copy(reader->arena, recipe->mobility, sizeof(Mobility));
    return board->space->plan_route(reader->arena, board, mobility, recipe->goal);
}

/* `node` is NULL for an edge. A zone that cannot be read keeps its name, so that its users do not
 * fail as well. */
static void read_zone(Load *load, Zone *zones, const char *name, const Node *node) {
    Game *game = load->loader.game;
    int index = game->zone_count++;
    Zone *zone = &zones[index];
    if (game->board) {
        Recipe recipe = {.game = game, .node = node, .edge = node ? EDGE_NORTH : (Edge)index};
        uint64_t key =
            cache_key(cache_key('z', load->board.serial), node ? node_hash(node) : (uint64_t)index);
        load->zones[index] = cache_get(load->lease, &load->loader.reader, key, build_zone, &recipe);
        if (load->zones[index].value) *zone = *(const Zone *)load->zones[index].value;
    }
    zone->name = name;
    const Node *holder = node_get(node, zone_fields->name);
    zone->held_by =
        node_given(holder) ? load_reference(load, holder, zone_fields->name, zone_fields) : NONE;
}

/* A flag with a slip in a zone's name adds a zone, and changes none. */
static void warn_of_slip(Load *load, const Node *name) {
    Reader *reader = &load->loader.reader;
    const Node *map = load->keys.zones;
    for (int i = 0; i < map->count && i < MAX_ZONES; i++) {
        const Node *other = map->keys[i];
        if (other->at.line == 0 || !choices_nearest(reader->arena, other->text, name->text))
            continue;
        diag_warning(reader->diag, name->at, "this adds a zone \"%s\"; did you mean \"%s\"?",
                     name->text, other->text);
        return;
    }
}

static void read_zones(Load *load) {
    static const char *const edges[] = {"north-edge", "east-edge", "south-edge", "west-edge"};
    Game *game = load->loader.game;
    const Node *map = load->keys.zones;
    int count = load_has_entries(load, map, "zones") ? map->count : 0;
    if (!load_within(load, map, count, MAX_ZONES - EDGE_COUNT, "zones")) {
        count = MAX_ZONES - EDGE_COUNT;
    }
    Zone *zones = ARENA_NEW(game->arena, Zone, EDGE_COUNT + count);
    game->zones = zones;
    for (int edge = 0; edge < EDGE_COUNT; edge++) read_zone(load, zones, edges[edge], NULL);
    for (int i = 0; i < count; i++) {
        const Node *name = map->keys[i];
        load_check_name(load, name);
        if (name_find(edges, EDGE_COUNT, name->text) != NONE) {
            diag_error(load->loader.reader.diag, name->at,
                       "every board already has a zone \"%s\"; use it, or rename this one",
                       name->text);
        }
        if (name->at.line == 0) warn_of_slip(load, name);
        read_zone(load, zones, name->text, map->items[i]);
    }
}

void load_board(Load *load) {
    Game *game = load->loader.game;
    const Node *hexes = node_get(load->keys.board, "map");
    if (hexes && game->system->space == &table_space) {
        diag_error(load->loader.reader.diag, hexes->at,
                   "this is a hex map, and %s is played on a measured table; give `size` and "
                   "`terrain`, or an orthogonal Tiled map with `tile_size`",
                   game->system->name);
    } else if (load->keys.board) {
        const Catalog *types = &game->terrain_types;
        Recipe recipe = {.game = game, .node = load->keys.board};
        recipe.terrain_types = choices_join(game->arena, types->names, types->count);
        uint64_t key = cache_key((uintptr_t)game->system->space, node_hash(recipe.node));
        key = name_hash(key, recipe.terrain_types);
        load->board = cache_get(load->lease, &load->loader.reader, key, build_board, &recipe);
        game->board = load->board.value;
    }
    read_zones(load);
}

static uint64_t mobility_key(const Mobility *mobility) {
    uint64_t key = cache_key('r', mobility->afloat);
    for (int type = 0; type < MAX_TERRAIN_TYPES; type++) {
        key = cache_key(key, (uint64_t)mobility->cost[type] << 32 |
                                 (uint64_t)mobility->toll[type] << 16 |
                                 (uint8_t)mobility->rank[type]);
    }
    return key;
}

const Route *loader_route(Loader *loader, const Mobility *mobility, const Zone *goal,
                          uint64_t key) {
    Load *load = load_of(loader);
    Recipe recipe = {.game = loader->game, .mobility = mobility, .goal = goal};
    key = cache_key_point(
        cache_key_point(cache_key_point(cache_key(key, load->board.serial), goal->low), goal->high),
        goal->centre);
    for (int zone = 0; zone < loader->game->zone_count; zone++) {
        if (goal != &loader->game->zones[zone]) continue;
        recipe.goal = load->zones[zone].value;
        key = load->zones[zone].serial;
    }
    key = cache_key(mobility_key(mobility), key);
    return cache_get(load->lease, &loader->reader, key, build_route, &recipe).value;
}

const void *loader_share(Loader *loader, const void *inputs, size_t size, CacheBuilder *build,
                         const void *recipe) {
    Load *load = load_of(loader);
    uint64_t key = cache_key(cache_key('b', (uintptr_t)build), load->board.serial);
    for (size_t i = 0; i < size; i++) key = cache_key(key, ((const unsigned char *)inputs)[i]);
    return cache_get(load->lease, &loader->reader, key, build, recipe).value;
}

void load_routes(Load *load) {
    Game *game = load->loader.game;
    for (int zone = 0; zone < game->zone_count; zone++) {
        for (int m = 0; m < game->mobility_count && game->routed >> zone & 1; m++) {
            const Route *route =
                loader_route(&load->loader, &game->mobilities[m], &game->zones[zone], 0);
            game->routes[m][zone] = route;
            game->route_costs[m][zone] =
                game->board->table ? table_route_prices(route)->at : hex_route_costs(route);
        }
    }
}
