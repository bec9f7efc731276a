/* The points system: what may be bought, and what it costs. The prices are in data.yaml. */
#include "rules/east-ablaze/setup.h"

enum { PAYMENTS = PAID_ONCE + 1, LEAST_BOUGHT_GRADE = 2, DEAREST = 1000 };

/* A unit's shopping. */
typedef struct Buyer {
    Loader *loader;
    const UnitInfo *info;
    const Kit *kit;
    const Node *lists[PAYMENTS];
    Basket *basket;
} Buyer;

static int find_entry(const Catalog *catalog, const char *name) {
    return name_find(catalog->names, catalog->count, name);
}

/* The names on a type's price lists, with `between` between them. */
static const char *offered(const Buyer *buyer, const char *between) {
    const char *names = "";
    for (int list = 0; list < PAYMENTS; list++) {
        for (int i = 0; buyer->lists[list] && i < buyer->lists[list]->count; i++) {
            names = arena_printf(buyer->loader->reader.arena, "%s%s%s", names,
                                 *names ? between : "", buyer->lists[list]->keys[i]->text);
        }
    }
    return names;
}

static void refuse_unlisted(const Buyer *buyer, const Node *name, bool exists) {
    Reader *reader = &buyer->loader->reader;
    const char *names = offered(buyer, ", ");
    if (!*names) {
        diag_error(reader->diag, name->at, "%s has no options; remove `%s`", buyer->info->type,
                   name->text);
    } else if (exists) {
        diag_error(reader->diag, name->at, "%s cannot buy `%s`; its options are %s",
                   buyer->info->type, name->text, names);
    } else {
        node_read_choice(reader, name, "option", offered(buyer, "|"));
    }
}

/* `count` is NONE for an entry of `options`. */
static void buy(const Buyer *buyer, const Node *name, int count) {
    Loader *loader = buyer->loader;
    Diag *diag = loader->reader.diag;
    if (!node_expect(&loader->reader, name, "an option", NODE_SCALAR)) return;
    const Catalog *extras = &loader->game->catalogs[CATALOG_OPTIONS];
    int entry = find_entry(extras, name->text);
    int list = 0;
    while (list < PAYMENTS && !node_get(buyer->lists[list], name->text)) list++;
    if (list == PAYMENTS) {
        refuse_unlisted(buyer, name, entry != NONE);
        return;
    }
    if (entry == NONE) {
        diag_error(diag, name->at, "`%s` has a price but no effect; add it under `options`",
                   name->text);
        return;
    }
    int size = buyer->kit->size;
    if (count == 0) return;
    if (list == PAID_BY_UNIT && count != NONE && count != size) {
        diag_error(diag, name->at,
                   "`%s` is for the whole unit or no one (EA-PTS-1); list it under `options`",
                   name->text);
        return;
    }
    if (list == PAID_BY_FIGURE && count > size) {
        diag_error(diag, name->at, "%d figures cannot have `%s` in a unit of %d; lower the number",
                   count, name->text, size);
        return;
    }
    Purchase purchase = {
        extras->names[entry], catalog_entry(extras, entry), name->at, list, 0, count};
    if (count == NONE) purchase.count = list == PAID_ONCE ? 1 : size;
    if (!node_read_decimal(&loader->reader, node_get(buyer->lists[list], name->text), "a price",
                           -DEAREST, DEAREST, &purchase.price))
        return;

    /* EA-READ-5: only a vehicle's weapons repeat. */
    bool repeats = kit_is_vehicle(buyer->kit) && purchase.extra->weapon != NONE;
    Basket *basket = buyer->basket;
    Purchase *earlier = basket->at;
    while (earlier < basket->at + basket->count && earlier->extra != purchase.extra) earlier++;
    bool again = earlier < basket->at + basket->count;
    if (!repeats && (again || (list == PAID_ONCE && purchase.count > 1))) {
        diag_error(diag, name->at,
                   "`%s` is bought twice, and only a vehicle's weapons may be (EA-READ-5); "
                   "keep one",
                   name->text);
    } else if (again) {
        earlier->count += purchase.count;
    } else {
        basket->at[basket->count++] = purchase;
    }
}

static void refuse_rivals(Diag *diag, const Kit *kit, const Basket *basket) {
    for (int i = 0; i < basket->count; i++) {
        const Extra *a = basket->at[i].extra;
        for (int j = 0; j < i; j++) {
            const Extra *b = basket->at[j].extra;
            bool guns = kit_is_served(kit) && a->weapon != NONE && b->weapon != NONE;
            if (!guns && !(a->group && b->group && name_equal(a->group, b->group))) continue;
            diag_error(diag, basket->at[i].at, "`%s` and `%s` are both a choice of %s; keep one",
                       basket->at[j].name, basket->at[i].name, guns ? "gun (EA-READ-5)" : a->group);
        }
    }
}

bool ea_purchases_read(Loader *loader, int unit, const Kit *kit, Basket *basket) {
    Reader *reader = &loader->reader;
    const UnitInfo *info = &loader->game->units[unit];
    const Profile *profile = info->profile;
    Buyer buyer = {loader,
                   info,
                   kit,
                   {profile->unit_prices, profile->figure_prices, profile->once_prices},
                   basket};
    int errors = reader->diag->errors;
    bool sound = true;
    for (int list = 0; list < PAYMENTS; list++) {
        const Node *prices = buyer.lists[list];
        if (prices && !node_expect(reader, prices, "a price list", NODE_MAP)) sound = false;
    }
    const Node *listed = profile->options;
    const Node *counted = profile->figure_options;
    if (counted && !node_expect(reader, counted, "figure_options", NODE_MAP)) sound = false;
    if (listed && listed->kind != NODE_SCALAR && !node_expect(reader, listed, "options", NODE_LIST))
        sound = false;
    if (!sound) return false;

    *basket = (Basket){
        0, ARENA_NEW(reader->arena, Purchase, loader->game->catalogs[CATALOG_OPTIONS].count)};
    if (listed && listed->kind == NODE_SCALAR) buy(&buyer, listed, NONE);
    for (int i = 0; listed && i < listed->count; i++) buy(&buyer, listed->items[i], NONE);
    for (int i = 0; counted && i < counted->count; i++) {
        int32_t count = 0;
        if (node_read_int(reader, counted->items[i], counted->keys[i]->text, 0, MOST_FIGURES,
                          &count))
            buy(&buyer, counted->keys[i], count);
    }
    refuse_rivals(reader->diag, kit, basket);
    return reader->diag->errors == errors;
}

/* EA-PTS-1, EA-READ-1: the price of a class or a morale, starting from 5. */
static int32_t grade_price(const Params *params, int grade) {
    const int32_t steps[] = {0, params->upgrade_to_4, params->upgrade_to_3, params->upgrade_to_2};
    int last = WORST_GRADE - int_max(grade, LEAST_BOUGHT_GRADE);
    int32_t price = steps[last];
    for (int step = 0; params->cumulative_upgrades && step < last; step++) price += steps[step];
    return price;
}

/* EA-READ-2: the cost of the figure that a gun is priced as. */
static int32_t base_price(Loader *loader, int unit) {
    const Profile *profile = loader->game->units[unit].profile;
    if (!profile->priced_as) return profile->cost;
    const Catalog *types = &loader->game->unit_types;
    int entry = find_entry(types, profile->priced_as);
    if (entry != NONE) return ((const Profile *)catalog_entry(types, entry))->cost;
    diag_error(loader->reader.diag, loader_unit_place(loader, unit, "priced_as"),
               "there is no unit type `%s` to price it as; name one, such as infantry",
               profile->priced_as);
    return 0;
}

static void charge_each(Loader *loader, int unit, int count, int32_t price, const char *what) {
    int side = loader->game->units[unit].side;
    if (count == 1) {
        loader_charge(loader, side, unit, price, "%s", what);
    } else {
        loader_charge(loader, side, unit, count * price, "%s: %d at %g", what, count,
                      (double)price / HUNDREDTHS);
    }
}

void ea_points_charge(Loader *loader, int unit, const Kit *kit, const Basket *basket,
                      const int32_t *extras) {
    const Game *game = loader->game;
    const Params *params = game->params;
    const UnitInfo *info = &game->units[unit];
    const Profile *profile = info->profile;
    Arena *arena = loader->reader.arena;
    int heads = (kit_is_troops(kit) ? kit->size : 1) * profile->price_multiple;
    int32_t each = base_price(loader, unit);
    charge_each(loader, unit, heads, each,
                profile->priced_as
                    ? arena_printf(arena, "%s, priced as %s", info->type, profile->priced_as)
                    : info->type);
    if (kit->rating) {
        loader_charge(loader, info->side, unit, kit->rating * profile->rating_cost, "%s %+d",
                      kit->role == ROLE_OBSERVER ? "ability" : "leadership", kit->rating);
    }
    /* C1 is never bought, and officers and Observers come with their M2. */
    const struct {
        const char *name;
        int value;
        bool paid;
    } grades[] = {{"class", kit->grade, kit->grade > 1},
                  {"morale", kit->morale, kit->role > ROLE_OBSERVER}};
    for (int i = 0; i < COUNT_OF(grades); i++) {
        if (!grades[i].paid || grades[i].value == WORST_GRADE) continue;
        int32_t price = grade_price(params, grades[i].value);
        each += price * profile->upgrade_multiple;
        charge_each(loader, unit, heads * profile->upgrade_multiple, price,
                    arena_printf(arena, "%s %d", grades[i].name, grades[i].value));
    }
    for (const Purchase *item = basket->at; item < basket->at + basket->count; item++) {
        bool everyone = item->payment == PAID_BY_UNIT;
        if (everyone) each += item->price;
        charge_each(loader, unit, everyone ? heads : item->count, item->price, item->name);
    }
    int32_t shortfall = 0;
    for (int i = 0; kit_is_troops(kit) && i < kit->size; i++)
        shortfall += int_max(0, params->least_figure_cost - each - extras[i]);
    if (shortfall) {
        loader_charge(loader, info->side, unit, shortfall,
                      "no figure costs less than %g (EA-READ-3)",
                      (double)params->least_figure_cost / HUNDREDTHS);
    }
}
