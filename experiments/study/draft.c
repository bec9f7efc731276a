#include "experiments/study/draft.h"

#include <string.h>

#include "experiments/study/factor.h"
#include "sim/doc/text.h"

/* A lane along an edge is this part of the board's breadth, and a wing this part of the zones'. */
enum { LANE_PARTS = 12, WING_PARTS = 6 };

static Dist along(const Drafting *drafting, Point point) {
    return drafting->northward ? point.y : point.x;
}

static Dist across(const Drafting *drafting, Point point) {
    return drafting->northward ? point.x : point.y;
}

static bool has_plan(const Side *side, const char *name) {
    return node_get(node_get(side->node, "plans"), name) != NULL;
}

Drafting drafting_begin(const Study *study, int side) {
    const Game *game = study->game;
    const Side *own = &game->sides[side];
    Drafting drafting = {.study = study, .side = side, .name = "tuned", .low = DIST_NEVER};
    for (int n = 2; has_plan(own, drafting.name); n++) {
        drafting.name = arena_printf(study->arena, "tuned-%d", n);
    }
    const Node *plan = node_get(node_get(own->node, "plans"), study->base->agents[side].plan.name);
    drafting.orders = node_get(plan, "orders");

    Point aim = game->sides[side_other(side)].home;
    Point way = point_sub(aim, own->home);
    drafting.northward = abs(way.y) >= abs(way.x);
    for (const Goal *goal = own->goals; goal < own->goals + own->goal_count; goal++) {
        if (goal->kind == GOAL_GUARD) continue;
        aim = game->zones[goal->zone].centre;
        break;
    }
    drafting.from = along(&drafting, own->home);
    drafting.to = along(&drafting, aim);

    drafting.groups = ARENA_NEW(study->arena, const UnitInfo *, own->end - own->first);
    for (const UnitInfo *unit = game->units + own->first; unit < game->units + own->end; unit++) {
        if (unit->copy > 0 || unit->master != NONE) continue;
        drafting.groups[drafting.group_count++] = unit;
        if (unit->zone == NONE) continue;
        drafting.deploys = true;
        drafting.low = int_min(drafting.low, across(&drafting, game->zones[unit->zone].low));
        drafting.high = int_max(drafting.high, across(&drafting, game->zones[unit->zone].high));
    }
    return drafting;
}

Draft draft_present(const Drafting *drafting) {
    return (Draft){.doctrine = drafting->study->base->agents[drafting->side].plan.doctrine,
                   .like = NONE,
                   .own_orders = node_list_count(drafting->orders) > 0,
                   .tasks = ARENA_NEW(drafting->study->arena, Task, drafting->group_count)};
}

Draft draft_copy(const Drafting *drafting, const Draft *draft) {
    Draft copy = *draft;
    copy.tasks = ARENA_NEW(drafting->study->arena, Task, drafting->group_count);
    memcpy(copy.tasks, draft->tasks, (size_t)drafting->group_count * sizeof(Task));
    return copy;
}

static bool task_equal(const Task *a, const Task *b) { return memcmp(a, b, sizeof *a) == 0; }

/* Groups with equal tasks share their orders, which go under the first of them. */
static bool leads(const Draft *draft, int group) {
    for (int other = 0; other < group; other++) {
        if (task_equal(&draft->tasks[other], &draft->tasks[group])) return false;
    }
    return !task_equal(&draft->tasks[group], &(Task){0});
}

/* The groups that share a task; NULL when all do. */
static const char *sharers(const Drafting *drafting, const Draft *draft, int group, bool quoted) {
    Arena *arena = drafting->study->arena;
    Text names = {.arena = arena};
    int count = 0;
    for (int other = 0; other < drafting->group_count; other++) {
        if (!task_equal(&draft->tasks[other], &draft->tasks[group])) continue;
        const char *name = drafting->groups[other]->group;
        text_join(&names, ", ", quoted ? factor_quoted(arena, name) : name);
        count++;
    }
    return count == drafting->group_count ? NULL : text_get(&names);
}

static const char *field_text(Arena *arena, const Doctrine *doctrine, const Field *field) {
    int32_t value = 0;
    memcpy(&value, (const char *)doctrine + field->offset, sizeof value);
    double per = field->kind == FIELD_DISTANCE ? INCH : field->kind == FIELD_DECIMAL ? 100 : 1;
    return factor_number_text(arena, value / per);
}

/* "risk: 20, flank: 6" with `joint` between name and value: what differs from `usual`. */
static const char *doctrine_changes(Arena *arena, const Doctrine *doctrine, const Doctrine *usual,
                                    const char *joint, int *count) {
    Text text = {.arena = arena};
    for (const Field *field = doctrine_fields; field->name; field++) {
        const char *value = field_text(arena, doctrine, field);
        if (strcmp(value, field_text(arena, usual, field)) == 0) continue;
        text_join(&text, ", ", arena_printf(arena, "%s%s%s", field->name, joint, value));
        ++*count;
    }
    return text_get(&text);
}

static const Doctrine *starting_doctrine(const Drafting *drafting, const Draft *draft) {
    return draft->like != NONE ? &doctrines[draft->like].doctrine
                               : &drafting->study->base->agents[drafting->side].plan.doctrine;
}

int draft_changes(const Drafting *drafting, const Draft *draft) {
    int changes = (draft->like != NONE) + (!draft->own_orders && node_list_count(drafting->orders));
    doctrine_changes(drafting->study->arena, &draft->doctrine, starting_doctrine(drafting, draft),
                     "", &changes);
    for (int group = 0; group < drafting->group_count; group++) {
        const Task *task = &draft->tasks[group];
        if (leads(draft, group)) {
            changes += !!task->wing + !!task->edge + !!task->zone + !!task->hold_until;
        }
    }
    return changes;
}

static const char *wing_name(const Drafting *drafting, int wing) {
    if (wing == WING_MIDDLE) return "middle";
    if (drafting->northward) return wing == WING_LOW ? "west" : "east";
    return wing == WING_LOW ? "south" : "north";
}

typedef struct Stretch {
    Dist low, high;
} Stretch;

typedef struct Writer {
    const Drafting *drafting;
    Arena *arena;
    Texts sets;
    Text orders;
} Writer;

/* Defines a rectangle, widened to whole inches and kept on the board, and returns its name. */
static const char *add_zone(Writer *writer, const char *label, Stretch wide, Stretch deep) {
    const Drafting *drafting = writer->drafting;
    const Game *game = drafting->study->game;
    Stretch x = drafting->northward ? wide : deep;
    Stretch y = drafting->northward ? deep : wide;
    const char *name = arena_printf(writer->arena, "%s-%s-%s", game->sides[drafting->side].name,
                                    drafting->name, label);
    const char *set = arena_printf(writer->arena, "zones.%s={rect: [%d, %d, %d, %d]}", name,
                                   int_max(x.low, 0) / INCH, int_max(y.low, 0) / INCH,
                                   int_min(x.high + INCH - 1, game->board->width) / INCH,
                                   int_min(y.high + INCH - 1, game->board->height) / INCH);
    if (name_find(writer->sets.at, writer->sets.count, set) == NONE) {
        writer->sets = texts_with(writer->arena, writer->sets, set);
    }
    return factor_quoted(writer->arena, name);
}

static Point board_size(const Drafting *drafting) {
    const Board *board = drafting->study->game->board;
    return (Point){board->width, board->height};
}

static const char *wing_zone(Writer *writer, int wing) {
    const Drafting *drafting = writer->drafting;
    Dist part = (drafting->high - drafting->low) / WING_PARTS;
    Dist middle = (drafting->low + drafting->high) / 2;
    Stretch wide = wing == WING_LOW    ? (Stretch){drafting->low, drafting->low + part}
                   : wing == WING_HIGH ? (Stretch){drafting->high - part, drafting->high}
                                       : (Stretch){middle - part, middle + part};
    return add_zone(writer, wing_name(drafting, wing), wide,
                    (Stretch){0, along(drafting, board_size(drafting))});
}

/* The lane from `quarter` quarters of the way onward, so that a unit cannot step over it. */
static const char *lane_zone(Writer *writer, int edge, int quarter) {
    const Drafting *drafting = writer->drafting;
    Dist breadth = across(drafting, board_size(drafting));
    Dist start = drafting->from + (drafting->to - drafting->from) * quarter / 4;
    Stretch wide = edge == WING_LOW ? (Stretch){0, breadth / LANE_PARTS}
                                    : (Stretch){breadth - breadth / LANE_PARTS, breadth};
    Stretch deep = drafting->to >= drafting->from
                       ? (Stretch){start, along(drafting, board_size(drafting))}
                       : (Stretch){0, start};
    const char *label =
        arena_printf(writer->arena, "%s-lane-%d", wing_name(drafting, edge), quarter);
    return add_zone(writer, label, wide, deep);
}

static void write_task(Writer *writer, const char *units, const Task *task) {
    Arena *arena = writer->arena;
    const Game *game = writer->drafting->study->game;
    Text common = {.arena = arena};
    if (units) text_printf(&common, "units: [%s]", units);
    if (task->wing)
        text_join(&common, ", ", arena_printf(arena, "deploy: %s", wing_zone(writer, task->wing)));
    if (task->hold_until) {
        const char *until = task->hold_until < game->turns
                                ? arena_printf(arena, ", if: {until_turn: %d}", task->hold_until)
                                : "";
        text_join(&writer->orders, ", ",
                  arena_printf(arena, "{%s%sstay: true%s}", text_get(&common),
                               common.size ? ", " : "", until));
        if (!*until || (!task->wing && !task->edge && !task->zone)) return;
    }
    Text via = {.arena = arena};
    for (int quarter = 1; task->edge && quarter <= 3; quarter++) {
        text_join(&via, ", ", lane_zone(writer, task->edge, quarter));
    }
    const char *zone = factor_quoted(arena, game->zones[task->zone].name);
    if (task->zone && !task->stops) text_join(&via, ", ", zone);
    if (via.size) text_join(&common, ", ", arena_printf(arena, "via: [%s]", text_get(&via)));
    if (task->zone && task->stops) text_join(&common, ", ", arena_printf(arena, "go: %s", zone));
    text_join(&writer->orders, ", ", arena_printf(arena, "{%s}", text_get(&common)));
}

Tactic draft_tactic(const Drafting *drafting, const Draft *draft) {
    Arena *arena = drafting->study->arena;
    Writer writer = {.drafting = drafting, .arena = arena, .orders = {.arena = arena}};
    for (int group = 0; group < drafting->group_count; group++) {
        if (leads(draft, group))
            write_task(&writer, sharers(drafting, draft, group, true), &draft->tasks[group]);
    }
    for (int i = 0; draft->own_orders && i < node_list_count(drafting->orders); i++) {
        text_join(&writer.orders, ", ",
                  document_write_inline(arena, node_list_item(drafting->orders, i)));
    }
    const NamedDoctrine *like = &doctrines[draft->like == NONE ? 0 : draft->like];
    int count = 0;
    const char *weights = doctrine_changes(arena, &draft->doctrine, &like->doctrine, ": ", &count);
    const char *plan =
        arena_printf(arena, "sides.%s.plans.%s={doctrine: {like: %s%s%s}, orders: [%s]}",
                     drafting->study->game->sides[drafting->side].name, drafting->name, like->name,
                     count ? ", " : "", weights, text_get(&writer.orders));
    return (Tactic){.name = drafting->name,
                    .agent = arena_printf(arena, "scripted:%s", drafting->name),
                    .sets = texts_with(arena, writer.sets, plan)};
}

static const char *task_words(const Drafting *drafting, const Task *task) {
    Arena *arena = drafting->study->arena;
    const Game *game = drafting->study->game;
    Text text = {.arena = arena};
    if (task->wing) text_printf(&text, "start in the %s", wing_name(drafting, task->wing));
    if (task->hold_until >= game->turns) {
        text_join(&text, " and ", "camp all game");
        return text_get(&text);
    }
    if (task->hold_until) {
        text_join(&text, " and ", arena_printf(arena, "wait until turn %d", task->hold_until + 1));
    }
    if (task->edge) {
        text_join(&text, " and ",
                  arena_printf(arena, "run along the %s edge", wing_name(drafting, task->edge)));
    }
    if (task->zone) {
        text_join(&text, " and ",
                  arena_printf(arena, task->stops ? "camp in %s" : "go by way of %s",
                               game->zones[task->zone].name));
    }
    return text_get(&text);
}

const char *draft_words(const Drafting *drafting, const Draft *draft) {
    Arena *arena = drafting->study->arena;
    Text text = {.arena = arena};
    for (int group = 0; group < drafting->group_count; group++) {
        if (!leads(draft, group)) continue;
        const char *units = sharers(drafting, draft, group, false);
        text_join(&text, "; ",
                  arena_printf(arena, "have %s %s", units ? units : "all units",
                               task_words(drafting, &draft->tasks[group])));
    }
    if (!draft->own_orders && node_list_count(drafting->orders)) {
        text_join(&text, "; ", "drop the usual orders");
    }
    int count = 0;
    const char *weights =
        doctrine_changes(arena, &draft->doctrine, starting_doctrine(drafting, draft), " ", &count);
    if (draft->like != NONE || count) {
        const char *name = draft->like != NONE ? doctrines[draft->like].name : "the usual doctrine";
        text_join(&text, "; ",
                  arena_printf(arena, "play %s%s%s", name, count ? " with " : "", weights));
    }
    return text.size ? text_get(&text) : "keep to the usual plan";
}

const char *tactics_write(const Study *study, const Tactic *const tactics[SIDES]) {
    Diag diag = {0};
    Reader reader = {study->arena, &diag};
    const Node *root = node_new(study->arena, NODE_MAP, (Place){0});
    /* Included keys come first, so the sides, and each one's default plan, are named in order. */
    for (int side = 0; side < SIDES && root; side++) {
        const Side *own = &study->game->sides[side];
        const char *first = own->plan_count ? own->plans[0].name : doctrines[0].name;
        root = document_set(
            &reader, root,
            tactics[side] ? arena_printf(study->arena, "sides.%s.plans.%s={}", own->name, first)
                          : arena_printf(study->arena, "sides.%s={}", own->name));
        for (int i = 0; tactics[side] && root && i < tactics[side]->sets.count; i++) {
            root = document_set(&reader, root, tactics[side]->sets.at[i]);
        }
    }
    diag_free(&diag);
    return root ? document_write(study->arena, root) : "";
}
