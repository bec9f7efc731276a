/* Reading and pricing East Ablaze forces. */
#pragma once

#include "rules/east-ablaze/model.h"
#include "sim/scenario/load.h"

extern const Field ea_param_fields[], ea_unit_fields[], ea_terrain_fields[], ea_side_fields[];
extern const CatalogSpec ea_catalogs[CATALOG_OPTIONS + 1];

/* Which of a type's price lists an option is on. */
typedef enum Payment { PAID_BY_UNIT, PAID_BY_FIGURE, PAID_ONCE } Payment;

typedef struct Purchase {
    const char *name;
    const Extra *extra;
    Place at;
    Payment payment;
    int32_t price; /* hundredths */
    int count;     /* figures that have it, or times bought */
} Purchase;

typedef struct Basket {
    int count;
    Purchase *at;
} Basket;

/* Reads a unit's `options` and `figure_options`. False after refusing any of them. */
bool ea_purchases_read(Loader *loader, int unit, const Kit *kit, Basket *basket);
/* Checks a unit, fills in what its profile and options give it, and charges for it. */
void ea_kit_build(Loader *loader, int unit, Kit *kit);
/* Adds a unit's lines to the bill. `extras` is what each figure's own options cost. */
void ea_points_charge(Loader *loader, int unit, const Kit *kit, const Basket *basket,
                      const int32_t *extras);
/* Works out mobility, cover, sight, buildings and the home edges. */
void ea_ground_prepare(Loader *loader, Charts *charts);
/* Lists each side's units by their jobs, and lays out the state. */
void ea_layout_prepare(Game *game, Charts *charts);
void ea_prepare(Loader *loader);
