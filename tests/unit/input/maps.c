#include "bench.h"
#include "sim/doc/text.h"

#define TILES "tiles: {1: clear, 2: woods, 3-4: road}"
#define SQUARE "orientation='orthogonal'"
#define CSV "<data encoding='csv'>1,2147483650,1342177282,\n3,0,2</data>"

/* A map of 3 by 2 tiles. */
static const Node *import(const char *attributes, const char *content, const char *keys) {
    Arena *arena = bench_reset()->arena;
    bench_file("map.tmx",
               arena_printf(arena, "<map width='3' height='2' %s>\n%s</map>", attributes, content));
    return bench_open(arena_printf(arena, "board: {tiled: map.tmx, %s}", keys));
}

static const char wanted[] = "{size: [6 in, 4 in], terrain: {woods-tiles-1: {type: woods, polygon: "
                             "[[6 in, 4 in], [6 in, 0 in], "
                             "[4 in, 0 in], [4 in, 2 in], [2 in, 2 in], [2 in, 4 in]]}, "
                             "road-tiles-1: {type: road, rect: [0 in, 0 in, 2 in, 2 in]}}}";

TEST(every_layer_format_gives_the_same_table) {
    const char *layers[] = {
        "<layer>" CSV "</layer>",
        "<layer><data encoding='base64'>\n AQAAAAIAAIACAABQAwAAAAAAAAACAAAA\n</data></layer>",
        "<layer><data encoding='base64' "
        "compression='zlib'>eJxjZGBgYGJgaADiAGYGCACyGQANNADb</data></layer>",
        "<layer><data encoding='base64' "
        "compression='gzip'>H4sIAAAAAAACA2NkYGBgYmBoAOIAZgYIALIZAAoaGwEYAAAA</data></layer>",
        "<group><layer><data><tile gid='1'/> <tile gid='2'/><tile gid='2'/><tile gid='3'/><tile/>"
        "<tile gid='2'/></data></layer></group>",
    };
    for (int i = 0; i < COUNT_OF(layers); i++) {
        const Node *root = import(SQUARE, layers[i], "tile_size: 2, " TILES);
        CHECK_TEXT(bench_show(root, "board"), wanted);
    }
    const char *data[] = {"[1, 2147483650, 2, 3, 0, 2]",
                          "\"eJxjZGBgYGJgaADiAGYGCACyGQANNADb\", \"encoding\": \"base64\", "
                          "\"compression\": \"zlib\""};
    for (int i = 0; i < COUNT_OF(data); i++) {
        Arena *arena = bench_reset()->arena;
        bench_file(
            "map.tmj",
            arena_printf(
                arena,
                "{\"orientation\": \"orthogonal\", \"width\": 3, \"height\": 2, "
                "\"infinite\": false, \"layers\": [{\"type\": \"tilelayer\", \"data\": %s}]}",
                data[i]));
        const Node *root = bench_open("board: {tiled: map.tmj, tile_size: 2, " TILES "}");
        CHECK_TEXT(bench_show(root, "board"), wanted);
    }
}

TEST(layers_add_up_and_hidden_ones_do_not_count) {
    const char *layers =
        "<layer name='ground'>" CSV "</layer>"
        "<layer name='roads'><data encoding='csv'>0,3,0,0,0,0</data></layer>"
        "<layer name='sketch' visible='0'><data encoding='csv'>2,2,2,2,2,2</data></layer>";
    const Node *root = import(SQUARE, layers, "layout: even-columns, " TILES);
    CHECK_TEXT(bench_show(root, "board.map"), "\".ab\\nc.b\\n\"");
    CHECK_TEXT(bench_show(root, "board.legend"), "{a: [woods, road], b: [woods], c: [road]}");
    root = import(SQUARE, layers, "layout: even-columns, layers: sketch, " TILES);
    CHECK_TEXT(bench_show(root, "board.map"), "\"aaa\\naaa\\n\"");
}

TEST(the_stagger_follows_the_printed_numbers) {
    static const char *const cases[][3] = {
        {"staggeraxis='x' staggerindex='odd'", "0101", "even-columns"},
        {"staggeraxis='x' staggerindex='even'", "0101", "odd-columns"},
        {"staggeraxis='x' staggerindex='odd'", "0001", "odd-columns"},
        {"staggeraxis='y' staggerindex='odd'", "0001", "even-rows"},
        {"staggeraxis='y' staggerindex='even'", "[1, 0]", "even-rows"},
    };
    Arena *arena = arena_new();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Node *root =
            import(arena_printf(arena, "orientation='hexagonal' %s", cases[i][0]),
                   "<layer>" CSV "</layer>", arena_printf(arena, "first: %s, " TILES, cases[i][1]));
        CHECK_TEXT(bench_show(root, "board.layout"), cases[i][2]);
    }
    arena_free(arena);
}

TEST(tiles_may_go_by_their_class) {
    const Node *root = import("orientation='hexagonal'",
                              "<tileset firstgid='2'><tile id='0' type='woods'/><tile id='1' "
                              "class='Knoll'/></tileset><layer>" CSV "</layer>",
                              "tiles: {1: clear, knoll: {elevation: 2}, empty: off}");
    CHECK_TEXT(bench_show(root, "board.map"), "\".aa\\nbca\\n\"");
    CHECK_TEXT(bench_show(root, "board.legend"),
               "{a: [woods], b: {terrain: [], elevation: 2}, c: off}");
}

static const char *refusal(const char *attributes, const char *content, const char *keys) {
    CHECK(!import(attributes, content, keys));
    return bench_messages();
}

TEST(what_cannot_be_read_is_named) {
    const char *layer = "<layer name='ground'>" CSV "</layer>";
    const char *keys = "tile_size: 2, " TILES;
    CHECK_CONTAINS(refusal(SQUARE, layer, "tile_size: 2, tiles: {1-2: clear}"),
                   "tile 3, as at (0, 1)");
    CHECK_CONTAINS(refusal(SQUARE, layer, TILES), "either `tile_size`");
    CHECK_CONTAINS(refusal(SQUARE, layer, "tile_size: 2, layers: gruond, " TILES),
                   "did you mean \"ground\"");
    CHECK_CONTAINS(refusal(SQUARE " infinite='1'", layer, keys), "untick Infinite");
    CHECK_CONTAINS(refusal("orientation='isometric'", layer, keys), "the map is isometric");
    CHECK_CONTAINS(refusal(SQUARE, "<layer><data encoding='csv'>1,2</data></layer>", keys),
                   "map.tmx:2:1: the layer \"\" is damaged");
    CHECK_CONTAINS(refusal(SQUARE,
                           "<layer><data encoding='base64' compression='zstd'>AA</data></layer>",
                           keys),
                   "compressed with zstd");
    CHECK_CONTAINS(refusal(SQUARE, "<layer>", keys), "broken XML");
}

/* Whatever the outlines and rectangles, each tile's middle must have that tile's terrain. */
TEST(random_maps_keep_every_tile) {
    enum { SIDE = 9 };
    Rng rng;
    rng_seed(&rng, 2, 0, 0, 0, 0);
    for (int round = 0; round < 60; round++) {
        Reader *reader = bench_reset();
        bool wooded[SIDE * SIDE];
        Text map = {.arena = reader->arena};
        text_printf(&map, "<map " SQUARE " width='%d' height='%d'><layer><data encoding='csv'>",
                    SIDE, SIDE);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            wooded[cell] = rng_between(&rng, 0, 99) < 30 + round;
            text_add(&map, wooded[cell] ? "2," : "1,");
        }
        text_add(&map, "</data></layer></map>");
        bench_file("map.tmx", text_get(&map));
        const Node *root = bench_open("board: {tiled: map.tmx, tile_size: 2, " TILES "}");
        Board board;
        REQUIRE(root && table_space.read_board(reader, node_get(root, "board"), "woods", &board));
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            Point middle = {(2 * (cell % SIDE) + 1) * INCH, (2 * (SIDE - cell / SIDE) - 1) * INCH};
            CHECK_EQ(table_terrain_at(&board, middle), wooded[cell]);
        }
    }
}
