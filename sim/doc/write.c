/* A tree to YAML, through libyaml's emitter. */
#include <string.h>
#include <yaml.h>

#include "sim/doc/document.h"
#include "sim/doc/text.h"

/* Values up to about this long are written on one line. */
enum { SHORT_LENGTH = 90 };

static int take_output(void *text, unsigned char *bytes, size_t size) {
    text_add_bytes(text, bytes, size);
    return 1;
}

/* Texts in a tree are valid UTF-8, so only memory can fail. */
static void emit(yaml_emitter_t *emitter, yaml_event_t *event, int made) {
    if (!made || !yaml_emitter_emit(emitter, event)) arena_out_of_memory();
}

/* What is left of `room` after writing the node on one line; negative if it does not fit. */
static int room_after(const Node *node, int room) {
    const char *text = node_text(node);
    if (text) return strchr(text, '\n') ? -1 : room - (int)strnlen(text, SHORT_LENGTH) - 2;
    room -= 2;
    for (int i = 0; i < node->count && room >= 0; i++) {
        if (node->kind == NODE_MAP) room = room_after(node->keys[i], room);
        room = room_after(node->items[i], room);
    }
    return room;
}

static void emit_scalar(yaml_emitter_t *emitter, const Node *node, bool one_line) {
    const char *text = node->kind == NODE_NULL ? "~" : node->text;
    yaml_scalar_style_t style = YAML_ANY_SCALAR_STYLE;
    bool misleads = !*text || choices_find("~|null|<<", text) != NONE || strstr(text, "\u00a0");
    if (node->kind == NODE_SCALAR && misleads) {
        style = YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    } else if (strchr(text, '\n')) {
        style = one_line ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_LITERAL_SCALAR_STYLE;
    }
    yaml_event_t event;
    emit(emitter, &event,
         yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text,
                                      (int)strlen(text), 1, 1, style));
}

static void emit_node(yaml_emitter_t *emitter, const Node *node, bool one_line, bool is_root) {
    if (node->kind == NODE_NULL || node->kind == NODE_SCALAR) {
        emit_scalar(emitter, node, one_line);
        return;
    }
    one_line = one_line || (!is_root && room_after(node, SHORT_LENGTH) >= 0);
    bool is_map = node->kind == NODE_MAP;
    yaml_event_t event;
    emit(emitter, &event,
         is_map ? yaml_mapping_start_event_initialize(&event, NULL, NULL, 1,
                                                      one_line ? YAML_FLOW_MAPPING_STYLE
                                                               : YAML_BLOCK_MAPPING_STYLE)
                : yaml_sequence_start_event_initialize(&event, NULL, NULL, 1,
                                                       one_line ? YAML_FLOW_SEQUENCE_STYLE
                                                                : YAML_BLOCK_SEQUENCE_STYLE));
    for (int i = 0; i < node->count; i++) {
        if (is_map) emit_scalar(emitter, node->keys[i], true);
        emit_node(emitter, node->items[i], one_line, false);
    }
    emit(emitter, &event,
         is_map ? yaml_mapping_end_event_initialize(&event)
                : yaml_sequence_end_event_initialize(&event));
}

static char *write_tree(Arena *arena, const Node *root, bool one_line) {
    Text text = {.arena = arena};
    yaml_emitter_t emitter;
    yaml_event_t event;
    if (!yaml_emitter_initialize(&emitter)) arena_out_of_memory();
    yaml_emitter_set_output(&emitter, take_output, &text);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    emit(&emitter, &event, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
    emit(&emitter, &event, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1));
    emit_node(&emitter, root ? root : &(Node){0}, one_line, true);
    emit(&emitter, &event, yaml_document_end_event_initialize(&event, 1));
    emit(&emitter, &event, yaml_stream_end_event_initialize(&event));
    yaml_emitter_delete(&emitter);
    return arena_text(arena, text_get(&text));
}

char *document_write(Arena *arena, const Node *root) { return write_tree(arena, root, false); }

char *document_write_inline(Arena *arena, const Node *node) {
    char *text = write_tree(arena, node, true);
    text[strcspn(text, "\n")] = '\0';
    return text;
}
