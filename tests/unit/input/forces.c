#include "bench.h"

static const char *units_of(const char *csv) {
    bench_reset();
    bench_file("force.csv", csv);
    return bench_show(bench_open("units: force.csv"), "units");
}

static const char *messages_for(const char *csv) {
    CHECK_TEXT(units_of(csv), "(none)");
    return bench_messages();
}

TEST(spreadsheet_habits_change_nothing) {
    const char *forms[] = {
        "name,type,count\nrifles,infantry,3\ngun,hmg,\n",
        "\xef\xbb\xbfname;type;count\r\nrifles;infantry;3\r\n;;\r\ngun;hmg;-\r\n",
        "sep=\t\nname\ttype\tcount\nrifles\tinfantry\t3\ngun\thmg",
        ("\"Blue force, 1944\",,\n\n, name , type,count,Notes\n,\"rifles\",infantry,3,\"a,\nb\"\n"
         "# support\n,gun,hmg\n,Total,,3\n"),
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const char *units = units_of(forms[i]);
        CHECK_TEXT(units, "{rifles: {type: infantry, count: 3}, gun: {type: hmg}}");
        CHECK_TEXT(bench_messages(), "");
    }
}

TEST(cells_hold_points_lists_and_maps) {
    CHECK_CONTAINS(units_of("name;type;at\na;t;36,8\n"), "at: [36, 8]");
    CHECK_CONTAINS(units_of("name;type;at\na;t;36,5 8\n"), "at: ['36,5', 8]");
    CHECK_CONTAINS(units_of("name;type;at\na;t;(36 in, 8 in)\n"), "at: [36 in, 8 in]");
    CHECK_CONTAINS(units_of("name;type;at\na;t;0309\n"), "at: 0309");
    CHECK_CONTAINS(units_of("name;type;cost\na;t;2,5\n"), "cost: '2,5'");
    CHECK_CONTAINS(units_of("name,type,options\na,t,fixed mg; lucky\n"),
                   "options: [fixed mg, lucky]");
    CHECK_CONTAINS(units_of("name,type,kit\na,t,lmg: 1; nco: 2\n"), "kit: {lmg: 1, nco: 2}");
    CHECK_CONTAINS(units_of("name,type,arrive.turn,arrive.zone\na,t,2,west\n"),
                   "arrive: {turn: 2, zone: west}");
}

TEST(faults_in_a_force_name_their_line_and_cell) {
    const char *messages = messages_for("Title\n\nname,type\na,t\nA,t\n,t,\nb,t,7\n,t,1\n");
    CHECK_CONTAINS(messages, "force.csv:5:1: duplicate name \"A\", first given on line 4");
    CHECK_CONTAINS(messages, "force.csv:7:3: \"7\" is in a column with no heading");
    CHECK_CONTAINS(messages, "force.csv:8:2: this row has no name");
    CHECK_CONTAINS(messages_for("unit,kind\na,t\n"), "the headings `name` and `type`");
    CHECK_CONTAINS(messages_for("name,type,Type\n"),
                   "force.csv:1:3: the heading \"Type\" is also in column 2");
    CHECK_CONTAINS(messages_for("name,type,notes\na,t,\"oops\nb,t,\n"),
                   "force.csv:2:3: this cell opens a quote");
    CHECK_CONTAINS(messages_for("PK\3\4"), "an office document");
}

TEST(a_row_of_one_cell_is_not_dropped_in_silence) {
    CHECK_CONTAINS(units_of("name,type\nrifles\ngun,hmg\n"), "{gun: {type: hmg}}");
    CHECK_CONTAINS(bench_messages(), "force.csv:2:1: warning: \"rifles\" is alone in its row");
}
