/* Descriptors. A value that a designer can write is declared once, and the loader, the `rules`
 * command, the schema and the reference all read that declaration. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/core/limits.h"

typedef enum Basis { BASIS_SOURCE, BASIS_PUBLIC, BASIS_ASSUMED } Basis;

/* A member is an int32_t unless said otherwise. With no value and no default, numbers are
 * FIELD_UNSET, flags and booleans 0, references NONE and pointers NULL. */
typedef enum FieldKind {
    FIELD_INT,
    FIELD_BOOL,
    FIELD_DISTANCE, /* written in inches, as are min and max; held as a Dist */
    FIELD_DECIMAL,  /* held in hundredths; min and max are whole */
    FIELD_CHOICE,   /* a position in `choices` */
    FIELD_FLAGS,    /* a list of `choices`, held as a bit for each */
    FIELD_ENTRY,    /* a position in the catalog whose key is `choices` */
    FIELD_SIDE,
    FIELD_ZONE,
    FIELD_POINT, /* Point; x is FIELD_UNSET when absent */
    FIELD_TEXT,  /* const char * */
    FIELD_NODE,  /* const Node *, which its owner reads */
    FIELD_UNITS, /* UnitSet, from names, types or tags; not for unit or side fields */
} FieldKind;

enum { FIELD_UNSET = INT32_MIN };

/* The member of a field marked `list`. A lone value is a list of one. */
typedef struct FieldList {
    int32_t count;
    int32_t at[MAX_LIST];
} FieldList;

/* A bool for each unit of the game. NULL means that none were named: every unit. */
typedef const bool *UnitSet;

static inline bool unit_set_has(UnitSet set, int unit) { return !set || set[unit]; }

/* A table of fields ends with a NULL name. */
typedef struct Field {
    const char *name;
    FieldKind kind;
    size_t offset;
    const char *fallback; /* the default, as YAML; NULL for none */
    int32_t min, max;     /* numbers only */
    const char *choices;  /* "a|b|c" */
    bool list;
    int length; /* a list's exact length, or 0 for any */
    bool required;
    int clause;  /* parameters: the clause that it is a number of */
    Basis basis; /* parameters: where the default comes from */
    const char *help;
} Field;

/* FIELD(Profile, crew, INT, .fallback = "3", .min = 1, .max = 9, .help = "...") */
#define FIELD(type, member, kind_, ...)                                                            \
    { .name = #member, .kind = FIELD_##kind_, .offset = offsetof(type, member), __VA_ARGS__ }

/* Named records of one shape: unit types, terrain types, weapons. The entries come from `key` in
 * the system's data, with the scenario's `key` laid over them; `like: OTHER` starts from another.
 */
typedef struct CatalogSpec {
    const char *key;
    const Field *fields;
    size_t size;
    const char *help;
} CatalogSpec;

typedef struct Catalog {
    int count;
    const char **names;
    const struct Node **nodes; /* each entry's map, merged */
    const char *entries;
    size_t size;
} Catalog;

static inline const void *catalog_entry(const Catalog *catalog, int index) {
    return catalog->entries + (size_t)index * catalog->size;
}
