/* Tiled's two file formats, and its ways of packing a layer. */
#define ZLIB_CONST
#include <expat.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "sim/doc/encoding.h"
#include "sim/doc/text.h"
#include "sim/doc/tiled.h"

/* The top four bits of a tile's number say how it is flipped and turned. */
enum { TILE_NUMBER_MASK = 0x0fffffff, TILE_BYTES = 4 };

typedef struct Xml {
    XML_Parser parser;
    json_t *root;
    json_t *open[MAX_DOCUMENT_DEPTH]; /* the elements that have not ended */
    int depth, elements;
    int data_depth; /* of the open <data>, or 0 */
    Text data;
    const char *refusal;
} Xml;

static void refuse(Xml *xml, const char *why) {
    xml->refusal = why;
    XML_StopParser(xml->parser, XML_FALSE);
}

static void append_to(json_t *object, const char *key, json_t *item) {
    if (!json_is_array(json_object_get(object, key)))
        json_object_set_new(object, key, json_array());
    json_array_append_new(json_object_get(object, key), item);
}

/* Files an element where Tiled's JSON would have it. */
static void attach(json_t *parent, const char *name, json_t *element) {
    if (choices_find("layer|group|objectgroup", name) != NONE) {
        json_object_set_new(element, "type",
                            json_string(name_equal(name, "layer") ? "tilelayer" : name));
        append_to(parent, "layers", element);
    } else {
        int plural = choices_find("tileset|tile|object", name);
        static const char *const keys[] = {"tilesets", "tiles", "objects"};
        append_to(parent, plural == NONE ? "others" : keys[plural], element);
    }
}

static void XMLCALL start_element(void *data, const char *name, const char **attributes) {
    Xml *xml = data;
    if (xml->refusal) return;
    if (xml->depth == MAX_DOCUMENT_DEPTH || ++xml->elements > MAX_DOCUMENT_VALUES) {
        refuse(xml, "beyond the limit on nesting or on elements; use the layer format CSV");
        return;
    }
    json_t *element = json_object();
    for (; *attributes; attributes += 2) {
        json_object_set_new(element, attributes[0], json_string(attributes[1]));
    }
    json_t *parent = xml->depth > 0 ? xml->open[xml->depth - 1] : NULL;
    if (xml->data_depth > 0) {
        /* The oldest format has an element for each tile. */
        const char *number = tiled_text(element, "gid");
        if (strcmp(name, "tile") == 0) text_join(&xml->data, ",", *number ? number : "0");
        json_decref(element);
        element = parent;
    } else if (parent && strcmp(name, "data") == 0) {
        json_object_set_new(parent, "encoding", json_string(tiled_text(element, "encoding")));
        json_object_set_new(parent, "compression", json_string(tiled_text(element, "compression")));
        json_decref(element);
        element = parent;
        xml->data_depth = xml->depth + 1;
        xml->data = (Text){.arena = xml->data.arena};
    } else {
        json_object_set_new(element, "line",
                            json_integer((json_int_t)XML_GetCurrentLineNumber(xml->parser)));
        json_object_set_new(element, "column",
                            json_integer((json_int_t)XML_GetCurrentColumnNumber(xml->parser) + 1));
        if (parent) attach(parent, name, element);
        if (!parent) xml->root = element;
    }
    xml->open[xml->depth++] = element;
}

static void XMLCALL end_element(void *data, const char *name) {
    Xml *xml = data;
    (void)name;
    if (xml->refusal) return;
    if (xml->depth == xml->data_depth) {
        json_object_set_new(xml->open[xml->depth - 1], "data", json_string(text_get(&xml->data)));
        xml->data_depth = 0;
    }
    xml->depth--;
}

static void XMLCALL take_text(void *data, const char *text, int size) {
    Xml *xml = data;
    bool has_elements = xml->data_depth > 0 && !*tiled_text(xml->open[xml->depth - 1], "encoding");
    if (xml->data_depth > 0 && !has_elements) text_add_bytes(&xml->data, text, (size_t)size);
}

static void XMLCALL start_doctype(void *data, const char *name, const char *system,
                                  const char *public_id, int has_subset) {
    (void)name, (void)system, (void)public_id;
    if (has_subset) refuse(data, "a map may not declare entities; save it again from Tiled");
}

static json_t *parse_xml(Reader *reader, const char *file, const char *text) {
    Xml xml = {.parser = XML_ParserCreate("UTF-8"), .data = {.arena = reader->arena}};
    if (!xml.parser) arena_out_of_memory();
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, start_element, end_element);
    XML_SetCharacterDataHandler(xml.parser, take_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, start_doctype);
    if (XML_Parse(xml.parser, text, (int)strlen(text), XML_TRUE) != XML_STATUS_OK) {
        Place at = {file, (int)XML_GetCurrentLineNumber(xml.parser),
                    (int)XML_GetCurrentColumnNumber(xml.parser) + 1};
        if (xml.refusal) {
            diag_error(reader->diag, at, "%s", xml.refusal);
        } else {
            diag_error(reader->diag, at, "broken XML: %s; save the map again from Tiled",
                       XML_ErrorString(XML_GetErrorCode(xml.parser)));
        }
        json_decref(xml.root);
        xml.root = NULL;
    }
    XML_ParserFree(xml.parser);
    return xml.root;
}

json_t *tiled_parse(Reader *reader, const Source *source) {
    const char *text = encoding_decode(reader, source->name, source->bytes, source->size);
    if (!text) return NULL;
    const char *start = text + strspn(text, " \t\n");
    if (*start == '<') return parse_xml(reader, source->name, start[1] == '?' ? start : text);
    json_error_t error;
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    if (!json) {
        diag_error(reader->diag,
                   (Place){source->name, error.line, error.column > 0 ? error.column : 1},
                   "broken JSON: %s; save the map again from Tiled, as .tmx or .tmj", error.text);
    }
    return json;
}

const char *tiled_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* Reads digits and moves past them; -1 if there are none, or too many. */
static int64_t take_number(const char **text) {
    if (**text < '0' || **text > '9') return -1;
    char *end;
    long long number = strtoll(*text, &end, 10);
    *text = end;
    return number <= UINT32_MAX ? number : -1;
}

static int64_t number_of(const json_t *value) {
    const char *text = json_string_value(value);
    if (text) {
        int64_t number = take_number(&text);
        return *text ? -1 : number;
    }
    if (json_is_boolean(value)) return json_is_true(value);
    double number = json_is_number(value) ? json_number_value(value) : -1;
    return number >= 0 && number <= UINT32_MAX && number == (double)(int64_t)number
               ? (int64_t)number
               : -1;
}

int64_t tiled_number(const json_t *object, const char *key, int64_t absent) {
    const json_t *value = json_object_get(object, key);
    return value && !json_is_null(value) ? number_of(value) : absent;
}

Place tiled_place(const char *file, const json_t *object) {
    return (Place){file, (int)(tiled_number(object, "line", 0) & INT32_MAX),
                   (int)(tiled_number(object, "column", 0) & INT32_MAX)};
}

/* Each decoder is false unless it finds exactly `count` tiles. */

static bool decode_array(const json_t *array, int count, uint32_t *tiles) {
    for (int i = 0; i < count; i++) {
        int64_t tile = number_of(json_array_get(array, (size_t)i));
        if (tile < 0) return false;
        tiles[i] = (uint32_t)tile;
    }
    return json_array_size(array) == (size_t)count;
}

static bool decode_csv(const char *text, int count, uint32_t *tiles) {
    for (int i = 0; i < count; i++) {
        text += strspn(text, ", \t\n");
        int64_t tile = take_number(&text);
        if (tile < 0) return false;
        tiles[i] = (uint32_t)tile;
    }
    return text[strspn(text, ", \t\n")] == '\0';
}

/* Returns how many bytes it wrote, which is 0 for text that is not base64. */
static size_t decode_base64(const char *text, unsigned char *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    uint32_t bits = 0;
    int held = 0;
    for (; *text; text++) {
        if (strchr("= \t\n", *text)) continue;
        const char *digit = strchr(digits, *text);
        if (!digit) return 0;
        bits = (bits << 6 | (uint32_t)(digit - digits)) & 0xffff;
        held += 6;
        if (held >= 8) bytes[size++] = (unsigned char)(bits >> (held -= 8));
    }
    return size;
}

static bool inflate_exactly(const unsigned char *in, size_t size, unsigned char *out,
                            size_t wanted) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {
        .next_in = in, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)wanted};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) arena_out_of_memory();
    bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool decode_packed(const char *text, bool compressed, int count, uint32_t *tiles) {
    Arena *arena = arena_new();
    size_t wanted = (size_t)count * TILE_BYTES;
    unsigned char *packed = arena_alloc(arena, strlen(text), 1);
    size_t size = decode_base64(text, packed);
    unsigned char *bytes = compressed ? arena_alloc(arena, wanted, 1) : packed;
    bool ok = compressed ? inflate_exactly(packed, size, bytes, wanted) : size == wanted;
    for (int i = 0; ok && i < count; i++, bytes += TILE_BYTES) {
        tiles[i] = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    arena_free(arena);
    return ok;
}

bool tiled_read_layer(Reader *reader, Place at, const json_t *layer, int count, uint32_t *tiles) {
    const char *name = tiled_text(layer, "name");
    const char *compression = tiled_text(layer, "compression");
    if (*compression && choices_find("zlib|gzip", compression) == NONE) {
        diag_error(
            reader->diag, at,
            "the layer \"%s\" is compressed with %s; in Tiled's map properties, set the tile "
            "layer format to CSV, zlib or gzip",
            name, compression);
        return false;
    }
    const json_t *data = json_object_get(layer, "data");
    const char *text = tiled_text(layer, "data");
    bool ok = json_is_array(data) ? decode_array(data, count, tiles)
              : name_equal(tiled_text(layer, "encoding"), "base64")
                  ? decode_packed(text, *compression, count, tiles)
                  : decode_csv(text, count, tiles);
    if (!ok) {
        diag_error(reader->diag, at,
                   "the layer \"%s\" is damaged: it does not hold the map's %d tiles; save the map "
                   "again from Tiled",
                   name, count);
    }
    for (int i = 0; i < count; i++) tiles[i] &= TILE_NUMBER_MASK;
    return ok;
}
