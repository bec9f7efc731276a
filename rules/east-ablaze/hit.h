/* EA-FIRE-6: the roll to hit. It is the sum of three parts, so that estimates can chart the first
 * two at load. In each, `notes`, unless NULL, takes the reasons. */
#pragma once

#include <stdio.h>

#include "rules/east-ablaze/model.h"

enum { NOTES_SIZE = 200, EXPOSED_CLASS = 4 };

/* All that bears on a roll to hit, beside the two kits and the weapon. */
typedef struct Sighting {
    bool far; /* at long range */
    uint8_t ground;
    bool moved, overwatch, shaken, indirect, marksman;
    bool routing, close_order; /* the target */
} Sighting;

/* EA-GUN-1: the cover that a figure on `ground` has from a shot, a gun's shield included. */
static inline int ea_cover_from(const Params *params, const Kit *target, int ground, bool far) {
    if (ground == COVER_LIGHT || ground == COVER_HEAVY) return ground;
    return target->traits & SHIELD && far && params->gun_shield ? COVER_LIGHT : COVER_NONE;
}

static inline int hit_modifier(char *notes, bool applies, int amount, const char *why) {
    if (!applies) return 0;
    if (notes && amount) {
        size_t used = strlen(notes);
        snprintf(notes + used, NOTES_SIZE - used, ", %+d %s", amount, why);
    }
    return amount;
}

/* What the firer and his weapon need, other things being equal. */
static inline int hit_plain_need(const Params *params, const Kit *firer, const Weapon *weapon,
                                 bool far, char *notes) {
    int need = weapon->sniping ? params->sniper_to_hit
               : far           ? params->long_to_hit
                               : params->short_to_hit;
    if (notes) snprintf(notes, NOTES_SIZE, "%d at %s range", need, far ? "long" : "short");
    need -= hit_modifier(notes, true, weapon->to_hit, "weapon");
    need -= hit_modifier(notes, firer->grade == 1, params->elite_bonus, "C1 firer");
    return need - hit_modifier(notes, far && firer->traits & IRREGULAR, -params->irregular_penalty,
                               "Irregular");
}

/* EA-TERR-1: the bonus against a target that runs or stands in the open. */
static inline int hit_exposure(const Params *params, const Kit *target, int ground, bool far,
                               bool routing, char *notes) {
    bool open = target->grade >= EXPOSED_CLASS + (ground == GROUND_ROUGH) &&
                !kit_is_vehicle(target) && ea_cover_from(params, target, ground, far) == COVER_NONE;
    return hit_modifier(notes, routing || open, params->exposed_bonus,
                        routing ? "routing" : "in the open");
}

/* The bonus from all else. */
__attribute__((always_inline)) static inline int
hit_circumstances(const Params *params, const Sighting *seen, char *notes) {
    int bonus = hit_modifier(notes, seen->marksman, params->marksman_bonus, "Marksman");
    bonus += hit_modifier(notes, seen->close_order, params->close_order_bonus, "Close Order");
    bonus += hit_modifier(notes, seen->moved, -params->moved_penalty, "moved");
    bonus += hit_modifier(notes, seen->overwatch, -params->overwatch_penalty, "Overwatch");
    bonus += hit_modifier(notes, seen->shaken, -params->shaken_penalty, "markers");
    return bonus + hit_modifier(notes, seen->indirect, -params->indirect_penalty, "unseen");
}

/* The whole roll, from 2 to NEED_HOPELESS. Always inlined, so that play pays nothing for notes. */
__attribute__((always_inline)) static inline int ea_hit_need(const Params *params, const Kit *firer,
                                                             const Weapon *weapon,
                                                             const Kit *target,
                                                             const Sighting *seen, char *notes) {
    int need = hit_plain_need(params, firer, weapon, seen->far, notes);
    need -= hit_exposure(params, target, seen->ground, seen->far, seen->routing, notes);
    return int_clamp(need - hit_circumstances(params, seen, notes), 2, NEED_HOPELESS);
}

/* Whether a die that shows `face` hits: a 7 takes a 6 and a second die. */
static inline bool ea_hit_scores(Play *play, int face, int need) {
    if (need <= 6) return face >= need;
    return need < NEED_HOPELESS && face == 6 && play_d6(play) >= ea_params(play)->follow_up_to_hit;
}
