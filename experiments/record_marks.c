#include "experiments/record_marks.h"

json_t *record_length(Dist length) {
    if (length % INCH == 0) return json_integer(length / INCH);
    return json_real(round(dist_inches(length) * 100) / 100);
}

json_t *record_point(Point point) {
    return json_pack("[oo]", record_length(point.x), record_length(point.y));
}

json_t *record_points(const Point *points, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) json_array_append_new(list, record_point(points[i]));
    return list;
}

void record_set_index(json_t *object, const char *key, int index) {
    if (index != NONE) json_object_set_new(object, key, json_integer(index));
}

void record_set_text(json_t *object, const char *key, const char *text) {
    if (text && *text) json_object_set_new(object, key, json_text(text));
}

json_t *record_mark(const Game *game, const Mark *mark) {
    static const char *const shapes[] = {"circle", "polygon", "line"};
    json_t *object = json_pack("{ssso}", "shape", shapes[mark->shape], "points",
                               record_points(mark->points, mark->count));
    if (mark->size) json_object_set_new(object, "size", record_length(mark->size));
    const char *look = mark->look;
    if (mark->terrain != NONE) {
        record_set_text(object, "terrain", game->terrain_types.names[mark->terrain]);
        look = game->terrain_looks[mark->terrain];
    }
    record_set_text(object, "look", look);
    record_set_text(object, "label", mark->label);
    record_set_index(object, "side", mark->side);
    if (mark->secret) json_object_set_new(object, "secret", json_true());
    return object;
}
