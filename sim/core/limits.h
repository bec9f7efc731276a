/* Stated limits. Input beyond one is refused with a message that names it. */
#pragma once

enum {
    NONE = -1, /* no unit, zone, side, event or clause */
    SIDES = 2,
    MAX_SIDE_UNITS = 2000,
    MAX_TURNS = 200,
    MAX_BOARD_INCHES = 1200,
    MAX_TERRAIN_TYPES = 32,
    MAX_FEATURES = 4096,
    MAX_ZONES = 64, /* the four edges included */
    MAX_EVENTS = 32,
    MAX_VICTORY_RULES = 32,
    MAX_MEASURES = 32,
    MAX_MOBILITIES = 12,
    MAX_ORDERS = 100,
    MAX_LIST = 16, /* entries in a list-valued field */
};

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
