/* Plans, their doctrines and their orders. */
#include "sim/doc/text.h"
#include "sim/scenario/loading.h"

/* Lays a doctrine's name, or a map of `like` and changes, over `doctrine`. */
static void read_doctrine(Load *load, const Node *node, Doctrine *doctrine) {
    if (!node) return;
    const Node *name = node->kind == NODE_MAP ? node_get(node, "like") : node;
    if (node_given(name)) {
        Text names = {.arena = load->loader.reader.arena};
        for (int i = 0; i < doctrine_count; i++) text_join(&names, "|", doctrines[i].name);
        int index = node_read_choice(&load->loader.reader, name, "a doctrine", text_get(&names));
        if (index != NONE) *doctrine = doctrines[index].doctrine;
    }
    if (node->kind != NODE_MAP) return;

    Doctrine changes;
    fields_read(load, node, "a doctrine", PARTS({like_fields, NULL}, {doctrine_fields, &changes}));
    for (const Field *field = doctrine_fields; field->name; field++) {
        int32_t value = *(const int32_t *)((const char *)&changes + field->offset);
        if (value != FIELD_UNSET) *(int32_t *)((char *)doctrine + field->offset) = value;
    }
}

static void check_call(Load *load, const Node *node, int side, int call) {
    const Game *game = load->loader.game;
    const Event *event = &game->events[call];
    if (event->on == ON_CHOICE && event->side == side) return;
    diag_error(load->loader.reader.diag, node_get(node, "call")->at,
               "%s cannot call \"%s\"; give that event `on: choice` and `side: %s`",
               game->sides[side].name, event->name, game->sides[side].name);
}

static Order read_order(Load *load, const Node *node, int side, const Doctrine *standing) {
    OrderKeys keys = {0};
    load->units_side = side;
    fields_read(load, node, "an order", PARTS({order_fields, &keys}));
    load->units_side = NONE;
    Order order = keys.order;
    load_condition(load, keys.condition, side, &order.condition);
    if (order.call != NONE) check_call(load, node, side, order.call);
    if (keys.doctrine) {
        Doctrine *doctrine = arena_copy(load->loader.reader.arena, standing, sizeof *standing);
        read_doctrine(load, keys.doctrine, doctrine);
        order.doctrine = doctrine;
    }
    return order;
}

static Plan read_plan(Load *load, const Node *name, const Node *node, int side) {
    Arena *arena = load->loader.reader.arena;
    Plan plan = {.name = name->text, .doctrine = doctrines[0].doctrine};
    PlanKeys keys;
    load_check_name(load, name);
    fields_read(load, node, arena_printf(arena, "the plan \"%s\"", plan.name),
                PARTS({plan_fields, &keys}));
    read_doctrine(load, keys.doctrine, &plan.doctrine);
    int count = node_list_count(keys.orders);
    if (!load_within(load, keys.orders, count, MAX_ORDERS, "orders")) return plan;
    Order *orders = ARENA_NEW(arena, Order, count);
    for (int i = 0; i < count; i++) {
        orders[i] = read_order(load, node_list_item(keys.orders, i), side, &plan.doctrine);
    }
    plan.order_count = count;
    plan.orders = orders;
    return plan;
}

void load_plans(Load *load) {
    Game *game = load->loader.game;
    for (int s = 0; s < SIDES; s++) {
        Side *side = &game->sides[s];
        const Node *map = node_get(side->node, "plans");
        int count = load_has_entries(load, map, "plans") ? map->count : 0;
        if (!load_within(load, map, count, MAX_PLANS, "plans")) continue;
        Plan *plans = ARENA_NEW(game->arena, Plan, count);
        for (int i = 0; i < count; i++) plans[i] = read_plan(load, map->keys[i], map->items[i], s);
        side->plan_count = count;
        side->plans = plans;
    }
}
