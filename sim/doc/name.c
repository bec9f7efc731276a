#include "sim/doc/name.h"

#include <string.h>

#include "sim/doc/text.h"

enum { LONGEST_COMPARED = 48, MOST_LISTED = 40 };

/* Lower case for Latin-1, Latin Extended-A, Greek and Cyrillic capitals. */
static unsigned fold_wide(unsigned c) {
    if (c == 0xa0) return '-';
    if ((c >= 0xc0 && c <= 0xde) || (c >= 0x391 && c <= 0x3a9)) return c + 0x20;
    if ((c >= 0x100 && c <= 0x137) || (c >= 0x14a && c <= 0x177)) return c | 1;
    if ((c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17e)) return c + (c & 1);
    if (c >= 0x400 && c <= 0x40f) return c + 0x50;
    if (c >= 0x410 && c <= 0x42f) return c + 0x20;
    return c;
}

/* Takes the next letter, in the form in which it is compared. */
static inline unsigned next_letter(const char **text) {
    unsigned c = (unsigned char)*(*text)++;
    if (c >= 'a' && c < 0x80) return c;
    if (c >= 'A' && c <= 'Z') return c - 'A' + 'a';
    if (c == ' ' || c == '_') return '-';
    if ((c & 0xe0) == 0xc0 && (**text & 0xc0) == 0x80) {
        return fold_wide((c & 0x1f) << 6 | (*(*text)++ & 0x3f));
    }
    return c;
}

bool name_equal(const char *a, const char *b) {
    for (;;) {
        unsigned letter = next_letter(&a);
        if (letter != next_letter(&b)) return false;
        if (letter == 0) return true;
    }
}

static bool is_symbol(const char *name) {
    if (*name == '\0') return false;
    while ((name[1] & 0xc0) == 0x80) name++;
    return name[1] == '\0';
}

uint64_t name_hash(uint64_t seed, const char *name) {
    uint64_t hash = seed ^ 0xcbf29ce484222325U;
    unsigned letter;
    do {
        letter = next_letter(&name);
        hash = (hash ^ letter) * 0x100000001b3U;
    } while (letter != 0);
    return hash ^ hash >> 29;
}

int name_find(const char *const *names, int count, const char *name) {
    for (int i = 0; i < count; i++) {
        if (name_equal(names[i], name)) return i;
    }
    return NONE;
}

const char *choices_join(Arena *arena, const char *const *names, int count) {
    Text text = {.arena = arena};
    for (int i = 0; i < count; i++) text_join(&text, "|", names[i]);
    return text_get(&text);
}

static const char *first_choice(const char *choices) {
    return choices && *choices ? choices : NULL;
}

static const char *next_choice(const char *choice) {
    const char *bar = strchr(choice, '|');
    return bar ? bar + 1 : NULL;
}

static bool is_choice(const char *choice, const char *name) {
    while (*choice && *choice != '|') {
        if (next_letter(&choice) != next_letter(&name)) return false;
    }
    return *name == '\0';
}

int choices_find(const char *choices, const char *name) {
    int index = 0;
    for (const char *c = first_choice(choices); c; c = next_choice(c), index++) {
        if (is_choice(c, name)) return index;
    }
    return NONE;
}

int choices_count(const char *choices) {
    int count = 0;
    for (const char *c = first_choice(choices); c; c = next_choice(c)) count++;
    return count;
}

const char *choices_name(Arena *arena, const char *choices, int index) {
    const char *c = first_choice(choices);
    for (; c && index > 0; index--) c = next_choice(c);
    return c ? arena_copy(arena, c, strcspn(c, "|")) : "";
}

typedef struct Word {
    int length;
    unsigned letters[LONGEST_COMPARED];
} Word;

static Word word_of(const char *text) {
    Word word = {0};
    while (*text && *text != '|' && word.length < LONGEST_COMPARED) {
        word.letters[word.length++] = next_letter(&text);
    }
    return word;
}

static int least(int a, int b) { return a < b ? a : b; }

/* Letters added, dropped, changed or swapped. */
static int slips_between(const Word *a, const Word *b) {
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (int i = 0; i <= a->length; i++) {
        for (int j = 0; j <= b->length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]));
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1]) {
                best = least(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[a->length][b->length];
}

const char *choices_nearest(Arena *arena, const char *choices, const char *word) {
    Word typed = word_of(word);
    int fewest = least((typed.length + 3) / 4, 3) + 1;
    const char *nearest = NULL;
    for (const char *c = first_choice(choices); c; c = next_choice(c)) {
        Word choice = word_of(c);
        int slips = slips_between(&typed, &choice);
        if (slips < fewest && slips < least(typed.length, choice.length)) {
            fewest = slips;
            nearest = c;
        }
    }
    return nearest ? choices_name(arena, nearest, 0) : NULL;
}

const char *choices_hint(Arena *arena, const char *choices, const char *word) {
    const char *nearest = choices_nearest(arena, choices, word);
    if (nearest) return arena_printf(arena, "did you mean \"%s\"?", nearest);
    int count = choices_count(choices);
    if (count == 0) return "there are none to choose from";

    Text list = {.arena = arena};
    for (int i = 0; i < least(count, MOST_LISTED); i++) {
        text_join(&list, ", ", choices_name(arena, choices, i));
    }
    if (count > MOST_LISTED) text_printf(&list, " and %d more", count - MOST_LISTED);
    return arena_printf(arena, "use one of: %s", text_get(&list));
}

typedef struct NameSlot {
    const char *name;
    int number;
} NameSlot;

bool name_equal_as_keys(const char *a, const char *b) {
    return name_equal(a, b) && (!is_symbol(a) || strcmp(a, b) == 0);
}

static NameSlot *slot_for(const NameTable *table, const char *name) {
    uint64_t mask = (uint64_t)table->room - 1;
    uint64_t at = name_hash(0, name) & mask;
    bool (*equal)(const char *, const char *) = table->of_keys ? name_equal_as_keys : name_equal;
    while (table->slots[at].name && !equal(table->slots[at].name, name)) at = (at + 1) & mask;
    return &table->slots[at];
}

int name_table_add(NameTable *table, const char *name, int number) {
    if (2 * table->count >= table->room) {
        NameTable old = *table;
        table->room = old.room > 0 ? 4 * old.room : 16;
        table->slots = ARENA_NEW(table->arena, NameSlot, table->room);
        for (int i = 0; i < old.room; i++) {
            if (old.slots[i].name) *slot_for(table, old.slots[i].name) = old.slots[i];
        }
    }
    NameSlot *slot = slot_for(table, name);
    if (slot->name) return slot->number;
    *slot = (NameSlot){name, number};
    table->count++;
    return NONE;
}

int name_table_find(const NameTable *table, const char *name) {
    const NameSlot *slot = table->room > 0 ? slot_for(table, name) : NULL;
    return slot && slot->name ? slot->number : NONE;
}
