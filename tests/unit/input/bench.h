/* A reader, a scratch folder and a small rule system, for tests of input. */
#pragma once

#include "sim/doc/document.h"
#include "sim/scenario/load.h"
#include "tests/support/test.h"

/* Each of these lasts until the next bench_reset. */
Reader *bench_reset(void);
/* All the messages so far, as they would be printed. */
const char *bench_messages(void);
/* Writes a file in the scratch folder, and returns its path. */
const char *bench_write(const char *name, const char *bytes, size_t size);
const char *bench_file(const char *name, const char *text);
/* The tree of a scenario file with this text, beside those written so far; NULL after errors. */
const Node *bench_open(const char *text);
/* The value at a path, on one line; "(none)" when there is none. */
const char *bench_show(const Node *root, const char *path);

/* A system that only loads, with a field of each kind. */
typedef struct ToyParams {
    int32_t move, fog, odds;
    FieldList table;
} ToyParams;

typedef struct ToyProfile {
    int32_t cost, range, quality, traits, weapon;
    const char *motto;
    const Node *kit;
} ToyProfile;

extern const RuleSystem *const toy_systems[];

/* The tree of a small scenario of that system, after `sets` ("a=1;b.c=2", or NULL). */
const Node *toy_scenario(Reader *reader, const char *sets);
/* Resets the bench and loads that. NULL after errors. */
const Game *toy_load(const char *sets);

#define CHECK_TEXT(actual, expected)                                                               \
    (CHECK_CONTAINS((actual), (expected)), CHECK_EQ(strlen(actual), strlen(expected)))
