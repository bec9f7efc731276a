#include "bench.h"
#include "sim/doc/text.h"

static const char *messages_for(const char *text) {
    bench_reset();
    CHECK(bench_open(text) == NULL);
    return bench_messages();
}

TEST(names_ignore_case_and_separators) {
    CHECK(name_equal("Heavy Gun", "heavy_gun"));
    CHECK(name_equal("ÉLITE", "élite"));
    CHECK(name_equal("Гвардия", "гвардия"));
    CHECK(!name_equal("élite", "elite"));
    CHECK(!name_equal("gun", "guns"));
    CHECK_EQ(name_hash(1, "T 34"), name_hash(1, "t-34"));
    CHECK_EQ(choices_find("light-gun|light|heavy", "LIGHT"), 1);
    CHECK_EQ(choices_find("light-gun|heavy", "light"), NONE);
}

TEST(a_slip_gets_the_nearest_choice_and_anything_else_the_list) {
    Arena *arena = bench_reset()->arena;
    CHECK_TEXT(choices_hint(arena, "title|turns|rules", "truns"), "did you mean \"turns\"?");
    CHECK_TEXT(choices_hint(arena, "ford|lake", "road"), "use one of: ford, lake");
    CHECK_TEXT(choices_hint(arena, "title|turns", "weather"), "use one of: title, turns");
}

TEST(values_remember_their_places) {
    bench_reset();
    const Node *root = bench_open("a:\n  b: [1, {name: x, c: 2}]\n");
    const Node *value = node_find(root, "a.b.x.c");
    REQUIRE(value && value == node_find(root, "a.b.1.c"));
    CHECK_EQ(value->at.line, 2);
    CHECK_EQ(value->at.column, 23);
    CHECK(!node_find(root, "a.b.2"));
}

TEST(every_duplicate_key_is_reported) {
    const char *messages = messages_for("a_b: 1\nA-B: 2\nc: {xy: 1, xy: 2}\n");
    CHECK_CONTAINS(messages, "main.yaml:2:1: duplicate key \"A-B\", first given on line 1");
    CHECK_CONTAINS(messages, "main.yaml:3:12: duplicate key \"xy\"");
}

TEST(a_legend_tells_its_symbols_apart) {
    bench_reset();
    const Node *root = bench_open("legend: {w: a, W: b, -: c, _: d, ~: e}");
    CHECK_TEXT(bench_show(root, "legend.W"), "b");
    CHECK_TEXT(bench_show(root, "legend._"), "d");
    CHECK_TEXT(bench_show(root, "legend.~"), "e");
}

TEST(merge_keys_yield_to_a_maps_own) {
    bench_reset();
    const Node *root =
        bench_open("a: &a {x: 1, y: 2}\nb: &A {x: 5, z: 6}\nc: {<<: [*a, *A], y: 3}\n");
    CHECK_TEXT(bench_show(root, "c"), "{y: 3, x: 1, z: 6}");
}

TEST(syntax_errors_name_their_cause) {
    CHECK_CONTAINS(messages_for("a:\n\tb: 1\n"), "indented with a tab");
    CHECK_CONTAINS(messages_for("a: [1, 2\nb: 3\n"), "begun on line 1");
    CHECK_CONTAINS(messages_for("title: Hill 112: dawn\n"), "put quotes round");
    CHECK_CONTAINS(messages_for("a: 1\n---\nb: 2\n"), "a second document");
    CHECK_CONTAINS(messages_for("a: &a [*a]\n"), "*a refers to nothing");
    CHECK_CONTAINS(messages_for("a: é\nb: \xe9\n"), "main.yaml:2:4: this letter is not UTF-8");
}

TEST(nesting_and_aliases_are_limited) {
    char deep[100000] = "";
    CHECK_CONTAINS(messages_for(memset(deep, '[', sizeof deep - 1)), "limit of 64 levels");

    Text bomb = {.arena = arena_new()};
    text_add(&bomb, "a0: &a0 [x, x]\n");
    for (int i = 1; i < 40; i++) text_printf(&bomb, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    CHECK_CONTAINS(messages_for(text_get(&bomb)), "limit of 500000 values");

    Text chain = {.arena = bomb.arena};
    text_add(&chain, "a0: &a0 [x]\n");
    for (int i = 1; i < 100; i++) text_printf(&chain, "a%d: &a%d [*a%d]\n", i, i, i - 1);
    CHECK_CONTAINS(messages_for(text_get(&chain)), "limit of 64 levels");
    arena_free(bomb.arena);
}

TEST(encodings_and_line_ends_give_one_tree) {
#define SAMPLE(bytes)                                                                              \
    { bytes, sizeof(bytes) - 1 }
    static const struct {
        const char *bytes;
        size_t size;
    } samples[] = {
        SAMPLE("\xef\xbb\xbfx: \xc3\xa9\r\ny: 2\r\n"),
        SAMPLE("x:\u00a0é\ny: 2\n```\n"),
        SAMPLE("x: \xe9\ry: 2\r\x1a"),
        SAMPLE("\xff\xfex\0:\0 \0\xe9\0\n\0y\0:\0 \0002\0"),
        SAMPLE("\0x\0:\0 \0\xe9\0\n\0y\0:\0 \0002"),
    };
    Reader *reader = bench_reset();
    uint64_t clean = node_hash(bench_open("x: é\ny: 2\n"));
    for (int i = 0; i < COUNT_OF(samples); i++) {
        const Node *root = document_parse(reader, "f", samples[i].bytes, samples[i].size);
        REQUIRE(root);
        CHECK_EQ(node_hash(root), clean);
        CHECK_EQ(node_get(root, "y")->at.line, 2);
    }
}

TEST(distances_are_read_as_people_write_them) {
    Reader *reader = bench_reset();
    const Node *good =
        bench_open("[2.5, 2.5\", 2.5 in, 2.50 Inches, \"2,5\", 2.5\u201d, +2.5, 0.25E+01]");
    const Node *bad = bench_open("[2.5 cm, \"2,500\", 1e, 1e99, ., in, 99999999999999999999]");
    REQUIRE(good && bad);
    for (int i = 0; i < good->count; i++) {
        Dist distance = 0;
        CHECK(node_read_distance(reader, good->items[i], "it", &distance));
        CHECK_EQ(distance, 5 * INCH / 2);
    }
    for (int i = 0; i < bad->count; i++)
        CHECK(!node_read_distance(reader, bad->items[i], "it", &(Dist){0}));
}

TEST(a_map_lies_over_the_files_that_it_includes) {
    bench_reset();
    bench_file("base.yaml", "a: {x: 1, y: 2}\nlist: [{name: first, n: 1}, {n: 2}]\n");
    bench_file("part.yaml", "z: 3\n");
    const Node *root =
        bench_open("include: base.yaml\na: {include: [part.yaml], y: 5}\nlist: {first: {n: 9}}\n");
    CHECK_TEXT(bench_show(root, "a"), "{x: 1, y: 5, z: 3}");
    CHECK_TEXT(bench_show(root, "list"), "[{name: first, n: 9}, {n: 2}]");
    CHECK_TEXT(bench_show(root, "include"), "(none)");
}

TEST(a_missing_or_circular_include_is_refused) {
    CHECK_CONTAINS(messages_for("include: nowhere.yaml"), "main.yaml:1:10: there is no file");
    CHECK_CONTAINS(messages_for("include: main.yaml"), "includes itself");
    CHECK_CONTAINS(messages_for("include: ./main.yaml"), "beyond the limit");
}

TEST(set_changes_a_copy) {
    Reader *reader = bench_reset();
    const Node *root = bench_open("a: {b: 1}\nlist: [{name: x, n: 1}, 7]\n");
    CHECK_TEXT(bench_show(document_set(reader, root, "a.c.d=[1, 2]"), "a"),
               "{b: 1, c: {d: [1, 2]}}");
    CHECK_TEXT(bench_show(document_set(reader, root, "list.x.n=3"), "list.0.n"), "3");
    CHECK_TEXT(bench_show(document_set(reader, root, "list.1=Hill: dawn"), "list.1"),
               "'Hill: dawn'");
    CHECK_TEXT(bench_show(root, "a"), "{b: 1}");

    const char *bad[] = {"a.b.c=1", "list.2=1", "a..b=1", "a", "a=", "a=[1"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        CHECK(!document_set(reader, root, bad[i]));
        CHECK_CONTAINS(bench_messages(), arena_printf(reader->arena, "--set %s: ", bad[i]));
    }
}

static const Node *random_tree(Arena *arena, Rng *rng, int depth) {
    static const char *const texts[] = {"",       "null",   "~",    "0309",     "a: b",    " lead",
                                        "x\ny\n", "x \n y", "24\"", "é \u2028", "\u00a0x", "[a, b]",
                                        "# no",   "-",      "*a",   "<<",       "\t\x1b",  "on"};
    NodeKind kind = (NodeKind)rng_between(rng, NODE_NULL, depth > 0 ? NODE_MAP : NODE_SCALAR);
    int text = rng_between(rng, 0, COUNT_OF(texts) - 1);
    if (kind == NODE_SCALAR) return node_scalar(arena, (Place){0}, texts[text]);
    Node *node = node_new(arena, kind, (Place){0});
    for (int i = kind == NODE_NULL ? 0 : rng_between(rng, 0, COUNT_OF(texts)); i > 0; i--) {
        const Node *key = node_scalar(arena, node->at, texts[(text + i) % COUNT_OF(texts)]);
        node_add(arena, node, kind == NODE_MAP ? key : NULL, random_tree(arena, rng, depth - 1));
    }
    return node;
}

TEST(written_trees_parse_to_themselves) {
    Rng rng;
    rng_seed(&rng, 1, 0, 0, 0, 0);
    for (int i = 0; i < 300; i++) {
        Reader *reader = bench_reset();
        const Node *tree = random_tree(reader->arena, &rng, 2);
        const char *text = document_write(reader->arena, tree);
        CHECK_EQ(node_hash(document_parse(reader, "f", text, strlen(text))), node_hash(tree));
    }
}

TEST(messages_cannot_drive_the_terminal) {
    diag_error(bench_reset()->diag, (Place){"f", 1, 2}, "%s", "a\x1b[2J\xc2\x9b");
    CHECK_TEXT(bench_messages(), "f:1:2: a\\x1b[2J\\x9b\n");
}
