/* Where each unit starts: at a point, in a zone, off the board, or aboard another. */
#include "sim/doc/text.h"
#include "sim/scenario/loading.h"

enum { ABREAST = 3 * INCH, DEEPEST_CARRYING = 8 };

static const char *const placement_keys[] = {[PLACE_AT] = "at",
                                             [PLACE_DEPLOY] = "deploy",
                                             [PLACE_ARRIVE] = "arrive",
                                             [PLACE_ABOARD] = "aboard"};

static void read_arrival(Load *load, Group *group) {
    const Node *node = group->keys.arrive;
    ArrivalKeys keys;
    fields_read(load, node, "arrive", PARTS({arrival_fields, &keys}));
    bool has_point = keys.at.x != FIELD_UNSET;
    if (has_point && keys.zone != NONE) {
        diag_error(load->loader.reader.diag, node->at,
                   "an arrival has both `zone` and `at`; keep one");
    }
    group->model.turn = keys.turn == FIELD_UNSET ? NONE : keys.turn;
    group->model.zone = keys.zone;
    if (has_point) group->model.at = keys.at;
    group->located = has_point || keys.zone != NONE;
}

void load_placement(Load *load, Group *group, const char *what) {
    const UnitKeys *keys = &group->keys;
    UnitInfo *model = &group->model;
    for (int way = PLACE_AT; way <= PLACE_ABOARD; way++) {
        const Node *value = node_get(group->node, placement_keys[way]);
        if (!node_given(value)) continue;
        if (model->placement == PLACE_NONE) {
            model->placement = (Placement)way;
            continue;
        }
        diag_error(load->loader.reader.diag, value->at,
                   "%s has both `%s` and `%s`; keep one, and remove the other or set it to null",
                   what, placement_keys[model->placement], placement_keys[way]);
    }
    group->located = model->placement != PLACE_NONE;
    model->facing = keys->facing == FIELD_UNSET ? NONE : (keys->facing + 360) % 360;
    model->zone = keys->deploy;
    model->turn = model->carrier = NONE;
    model->hidden = keys->hidden;
    if (keys->at.x != FIELD_UNSET) model->at = keys->at;
    if (keys->arrive) read_arrival(load, group);
}

static UnitInfo *copy_of(const Load *load, const Group *group, int copy) {
    return &load->loader.game->units[group->first + copy * group->stride];
}

/* The first stands on the point and the rest to its right and left in turn, so that a change of
 * count moves none of the others. */
static void stand_abreast(Load *load, const Group *group) {
    const Board *board = load->loader.game->board;
    if (!board || !board->table) return;
    Point at = group->model.at;
    int facing = group->model.facing;
    if (facing == NONE) facing = point_bearing(at, (Point){board->width / 2, board->height / 2});
    int copy = 1;
    for (int slot = 1; copy < group->keys.count; slot++) {
        Dist offset = (slot + 1) / 2 * ABREAST;
        if (offset > board->width + board->height) {
            diag_error(load->loader.reader.diag, node_get(group->node, "at")->at,
                       "only %d of these %d units fit abreast on the board; use `deploy: ZONE`",
                       copy, group->keys.count);
            return;
        }
        Point point = point_step(at, facing + 90, slot % 2 == 1 ? offset : -offset);
        if (table_contains(board, point)) copy_of(load, group, copy++)->at = point;
    }
}

static void place_like(UnitInfo *unit, const UnitInfo *other) {
    unit->placement = other->placement;
    unit->at = other->at;
    unit->zone = other->zone;
    unit->turn = other->turn;
    unit->carrier = other->carrier;
    unit->hidden = unit->hidden || other->hidden;
    if (unit->facing == NONE) unit->facing = other->facing;
}

/* The group that `aboard` names, or NULL after an error. */
static Group *find_carrier(Load *load, const Group *rider, int *copy) {
    Reader *reader = &load->loader.reader;
    const Node *name = rider->keys.aboard;
    if (!node_expect(reader, name, "aboard", NODE_SCALAR)) return NULL;
    int found = load_find_group(load, rider->side, name->text, copy);
    if (found != NONE) return &load->groups[found];
    Text names = {.arena = reader->arena};
    for (int g = 0; g < load->group_count && reader->diag->errors < MAX_MESSAGES; g++) {
        const Group *group = &load->groups[g];
        if (group->side == rider->side && group != rider) text_join(&names, "|", group->name);
    }
    diag_error(reader->diag, name->at, "this side has no unit %s to carry \"%s\"; %s",
               node_describe(reader->arena, name), rider->name,
               choices_hint(reader->arena, text_get(&names), name->text));
    return NULL;
}

/* With its carrier left out, a rider starts as the carrier would have. */
static void put_aboard(Load *load, Group *rider) {
    Group *placed = rider;
    for (int depth = 0; placed->model.placement == PLACE_ABOARD && depth < DEEPEST_CARRYING;
         depth++) {
        int named;
        Group *carrier = find_carrier(load, placed, &named);
        if (!carrier) return;
        if (carrier->keys.count > 0 && named < carrier->keys.count) {
            for (int copy = 0; copy < rider->keys.count; copy++) {
                int seat = named != NONE ? named : carrier->boarded++ % carrier->keys.count;
                copy_of(load, rider, copy)->carrier = carrier->first + seat * carrier->stride;
            }
            return;
        }
        if (rider->keys.count > 0 && carrier->keys.type != NONE) {
            diag_warning(load->loader.reader.diag, placed->keys.aboard->at,
                         "\"%s\" is left out by its count, so \"%s\" starts in its place, on foot",
                         placed->keys.aboard->text, rider->name);
        }
        placed = carrier;
    }
    rider->located = placed->located && placed->model.placement != PLACE_ABOARD;
    for (int copy = 0; copy < rider->keys.count; copy++) {
        place_like(copy_of(load, rider, copy), &placed->model);
        if (!rider->located) copy_of(load, rider, copy)->placement = PLACE_NONE;
    }
}

static void check_carrying(Load *load) {
    const Game *game = load->loader.game;
    for (int unit = 0; unit < game->unit_count; unit++) {
        int carrier = game->units[unit].carrier;
        for (int depth = 0; carrier != NONE && depth < DEEPEST_CARRYING; depth++) {
            carrier = game->units[carrier].carrier;
        }
        if (carrier == NONE) continue;
        diag_error(load->loader.reader.diag, loader_unit_place(&load->loader, unit, "aboard"),
                   "`aboard` leads round in a circle, or more than %d deep; place one of these "
                   "units on the board",
                   DEEPEST_CARRYING);
    }
}

void load_places(Load *load) {
    for (Group *group = load->groups; group < &load->groups[load->group_count]; group++) {
        Placement placement = group->model.placement;
        if (placement == PLACE_AT) stand_abreast(load, group);
        if (placement == PLACE_ABOARD) put_aboard(load, group);
        if (placement != PLACE_NONE || group->master == NONE) continue;
        const Group *master = &load->groups[group->master];
        group->located = true;
        for (int copy = 0; copy < group->keys.count; copy++) {
            place_like(copy_of(load, group, copy), copy_of(load, master, copy));
        }
    }
    check_carrying(load);
}

static bool can_stand(const Game *game, const UnitInfo *unit, Point at) {
    const Mobility *mobility = &game->mobilities[unit->ability.mobility];
    return mobility_cost(mobility, table_terrain_at(game->board, at)) != COST_BARRED;
}

static bool has_room(const Game *game, const UnitInfo *unit, const Zone *zone) {
    enum { SAMPLES = 1000 };
    if (can_stand(game, unit, zone->centre)) return true;
    Rng rng;
    rng_seed(&rng, 0, 0, 0, 0, 0);
    for (int i = 0; i < SAMPLES; i++) {
        if (can_stand(game, unit, game->board->space->pick(game->board, zone, &rng))) return true;
    }
    return false;
}

/* On a table. A unit may be meant to stand where it could never move to, so that only warns. */
static void check_ground(Load *load, const Group *group) {
    const Game *game = load->loader.game;
    const UnitInfo *unit = copy_of(load, group, 0);
    Diag *diag = load->loader.reader.diag;
    if (!game->board->table || game->mobility_count == 0 || unit->ability.off_board) return;
    if (unit->zone != NONE && !has_room(game, unit, &game->zones[unit->zone])) {
        diag_error(diag, group->node->at,
                   "the zone \"%s\" has no ground that \"%s\" can stand on; widen the zone, or "
                   "move the terrain",
                   game->zones[unit->zone].name, group->name);
    }
    if (unit->placement != PLACE_AT || unit->ability.top_pace == 0) return;
    for (int copy = 0; copy < group->keys.count; copy++) {
        unit = copy_of(load, group, copy);
        if (can_stand(game, unit, unit->at)) continue;
        diag_warning(diag, group->node->at,
                     "\"%s\" starts at %s, on ground that it cannot move over; move it, unless "
                     "that is meant",
                     unit->name, game_point(game, unit->at).text);
    }
}

void load_check_places(Load *load) {
    for (const Group *group = load->groups; group < &load->groups[load->group_count]; group++) {
        if (group->keys.count == 0) continue;
        if (group->located) check_ground(load, group);
        const UnitInfo *unit = copy_of(load, group, 0);
        if (group->located || !unit->needs_place || unit->ability.off_board) continue;
        diag_error(load->loader.reader.diag, group->node->at, "the unit \"%s\" has no place; %s",
                   group->name,
                   unit->placement == PLACE_ARRIVE
                       ? "give its arrival a `zone` or an `at`"
                       : "give it one of `at`, `deploy`, `arrive` and `aboard`");
    }
}
