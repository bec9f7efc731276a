#include "experiments/record_watch.h"

#include <inttypes.h>

#include "experiments/record_marks.h"

enum { CONDITION_SIZE = 160, KEY_SIZE = 17 };

typedef struct Seen {
    Unit unit;
    char condition[CONDITION_SIZE];
    uint64_t marks; /* a hash of its marks as last recorded, */
    uint64_t drawn; /* and as just drawn */
    json_t *fresh;  /* while they are being recorded again */
} Seen;

struct Watch {
    Canvas canvas;
    const Game *game;
    bool begun;
    Seen *seen;
    /* Loose marks belong to no unit. Each is known by its hash, and given a number. */
    uint64_t loose, loose_drawn;
    json_t *numbers; /* by hash */
    json_t *kept, *added;
    json_int_t next_number;
    int8_t holder[MAX_ZONES];
    int32_t points[SIDES];
};

Watch *watch_open(Arena *arena, const Game *game) {
    Watch *watch = ARENA_NEW(arena, Watch, 1);
    watch->game = game;
    watch->seen = ARENA_NEW(arena, Seen, game->unit_count);
    watch->numbers = json_object();
    memset(watch->holder, NONE, sizeof watch->holder);
    return watch;
}

void watch_close(Watch *watch) { json_decref(watch->numbers); }

static uint64_t mark_hash(const Mark *mark) {
    const int32_t numbers[] = {(int32_t)mark->shape, mark->size, mark->terrain, mark->side,
                               mark->secret};
    uint64_t hash =
        hash_text(hash_text(0, mark->look ? mark->look : ""), mark->label ? mark->label : "");
    for (int i = 0; i < COUNT_OF(numbers); i++) hash = hash_mix(hash, (uint32_t)numbers[i]);
    for (int i = 0; i < mark->count; i++) {
        hash = hash_mix(hash_mix(hash, (uint32_t)mark->points[i].x), (uint32_t)mark->points[i].y);
    }
    return hash;
}

static void draw_to_hash(Canvas *canvas, const Mark *mark) {
    Watch *watch = (Watch *)canvas;
    if (mark->unit != NONE && watch_is_sparing(watch->game)) return;
    uint64_t *hash = mark->unit == NONE ? &watch->loose_drawn : &watch->seen[mark->unit].drawn;
    *hash = hash_mix(*hash, mark_hash(mark));
}

static void draw_to_json(Canvas *canvas, const Mark *mark) {
    Watch *watch = (Watch *)canvas;
    if (mark->unit != NONE) {
        json_t *fresh = watch->seen[mark->unit].fresh;
        if (fresh) json_array_append_new(fresh, record_mark(watch->game, mark));
        return;
    }
    if (!watch->kept) return;
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "%016" PRIx64, mark_hash(mark));
    if (json_object_get(watch->kept, key)) return;
    json_t *number = json_object_get(watch->numbers, key);
    if (number) {
        json_object_set(watch->kept, key, number);
        json_object_del(watch->numbers, key);
        return;
    }
    json_t *object = record_mark(watch->game, mark);
    json_object_set_new(object, "id", json_integer(watch->next_number));
    json_object_set_new(watch->kept, key, json_integer(watch->next_number++));
    json_array_append_new(watch->added, object);
}

/* Sets `key` to a list, which it takes over, unless the list is empty. */
static void set_list(json_t *entry, const char *key, json_t *list) {
    if (json_array_size(list) > 0) json_object_set(entry, key, list);
    json_decref(list);
}

/* Draws twice: once to learn what changed, and once to record only that. */
static void note_marks(Watch *watch, const Play *play, json_t *entry) {
    const Game *game = watch->game;
    watch->loose_drawn = 0;
    for (int i = 0; i < game->unit_count; i++) watch->seen[i].drawn = 0;
    watch->canvas.draw = draw_to_hash;
    game->system->draw(play, &watch->canvas);

    bool changed = watch->loose_drawn != watch->loose;
    watch->loose = watch->loose_drawn;
    watch->kept = changed ? json_object() : NULL;
    watch->added = changed ? json_array() : NULL;
    for (Seen *seen = watch->seen; seen < watch->seen + game->unit_count; seen++) {
        if (seen->drawn == seen->marks) continue;
        seen->marks = seen->drawn;
        seen->fresh = json_array();
        changed = true;
    }
    if (!changed) return;
    watch->canvas.draw = draw_to_json;
    game->system->draw(play, &watch->canvas);
    if (!watch->kept) return;

    json_t *removed = json_array();
    const char *key;
    json_t *number;
    json_object_foreach(watch->numbers, key, number) json_array_append(removed, number);
    json_decref(watch->numbers);
    watch->numbers = watch->kept;
    set_list(entry, "marks_added", watch->added);
    set_list(entry, "marks_removed", removed);
}

static bool placed(const Unit *unit) {
    return unit->status == UNIT_ON_BOARD || unit->at.x > 0 || unit->at.y > 0;
}

static bool unit_differs(const Unit *was, const Unit *now) {
    return now->status != was->status || !point_equal(now->at, was->at) ||
           now->facing != was->facing || now->strength != was->strength ||
           now->known != was->known || now->carrier != was->carrier;
}

/* The fields of a unit that changed, or NULL. */
static json_t *unit_change(Watch *watch, const Play *play, int index) {
    static const char *const statuses[] = {"waiting", "on-board", "carried",
                                           "lost",    "exited",   "absent"};
    Seen *seen = &watch->seen[index];
    const Unit *was = &seen->unit;
    const Unit *now = &play->units[index];
    bool all = !watch->begun;
    bool status = all || now->status != was->status;
    bool at = placed(now) && (status || !point_equal(now->at, was->at));
    bool facing = all || now->facing != was->facing;
    bool strength = all || now->strength != was->strength;
    bool known = all || now->known != was->known;
    bool carrier = status ? now->status == UNIT_CARRIED : now->carrier != was->carrier;
    bool moved = status || at || facing || strength || known || carrier || seen->fresh;

    char condition[CONDITION_SIZE] = "";
    bool described = watch->game->system->describe_unit != NULL;
    if (described) watch->game->system->describe_unit(play, index, condition, sizeof condition);
    bool reworded = described && strcmp(condition, seen->condition) != 0;
    if (!moved && !reworded) return NULL;

    json_t *change = json_pack("{si}", "unit", index);
    if (status) json_object_set_new(change, "status", json_string(statuses[now->status]));
    if (at) json_object_set_new(change, "at", record_point(now->at));
    if (facing) json_object_set_new(change, "facing", json_integer(now->facing));
    if (strength) json_object_set_new(change, "strength", json_integer(now->strength));
    if (known) json_object_set_new(change, "known", json_boolean(now->known));
    if (carrier) record_set_index(change, "carrier", now->carrier);
    if (reworded) {
        json_object_set_new(change, "condition", json_text(condition));
        memcpy(seen->condition, condition, sizeof condition);
    }
    if (seen->fresh) json_object_set_new(change, "marks", seen->fresh);
    seen->fresh = NULL;
    seen->unit = *now;
    return change;
}

static void note_standing(Watch *watch, const Play *play, json_t *entry) {
    const Game *game = watch->game;
    json_t *holders = json_array();
    for (int zone = 0; zone < game->zone_count; zone++) {
        int8_t holder = play->state->holder[zone];
        if (!(game->contested >> zone & 1) || holder == watch->holder[zone]) continue;
        watch->holder[zone] = holder;
        json_array_append_new(holders, json_pack("[ii]", zone, holder));
    }
    set_list(entry, "holders", holders);

    if (play->state->turn == 0) return; /* the system may not have started, to say who holds what */
    int32_t points[SIDES] = {victory_points(play, 0), victory_points(play, 1)};
    if (memcmp(points, watch->points, sizeof points) == 0) return;
    memcpy(watch->points, points, sizeof points);
    json_object_set_new(entry, "score", json_pack("[ff]", points[0] / 100.0, points[1] / 100.0));
}

void watch_note(Watch *watch, const Play *play, int about, bool heading, json_t *entry) {
    const Game *game = watch->game;
    bool thorough = heading || !watch_is_sparing(game);
    if (thorough && game->system->draw) note_marks(watch, play, entry);
    json_t *changes = json_array();
    for (int i = 0; i < game->unit_count; i++) {
        if (!thorough && i != about && !unit_differs(&watch->seen[i].unit, &play->units[i]))
            continue;
        json_t *change = unit_change(watch, play, i);
        if (change) json_array_append_new(changes, change);
    }
    set_list(entry, "changes", changes);
    if (heading) note_standing(watch, play, entry);
    watch->begun = true;
}
