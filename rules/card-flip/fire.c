/* Direct fire, once its targets have been named. */
#include "fire.h"

#include <stdio.h>

int cf_sniper_bonus(const Play *play, int unit, int target) {
    const CfTroop *troop = cf_troop(play, unit);
    return (1 + (troop->sniped_target == target ? troop->sniped : 0)) *
           cf_params(play->game)->sniper_bonus;
}

/* A target as it was when the fire was called (CF-FIRE-10). */
typedef struct Called {
    int unit;
    CfTarget target;
    uint8_t stands[CF_STAND_ROOM]; /* that the dice go along */
    unsigned count;                /* of those */
    unsigned next;                 /* dice called on it so far */
} Called;

static inline void call(const Play *play, int firer, int target, bool massed, Called *called) {
    CfFigures present = cf_figures_present(play, target);
    called->unit = target;
    called->target = cf_target(play, play->units[firer].at, target);
    size_t count = 0;
    for (int s = 0, end = called->target.unit->stand_count; s < end; s++) {
        called->stands[count] = (uint8_t)s;
        count += present.on[s] > 0;
    }
    if (count == 0) called->stands[0] = 0;
    called->count = massed || count == 0 ? 1 : (unsigned)count;
    called->next = 0;
}

__attribute__((cold)) static void log_dice(Play *play, int unit, CfWeapon weapon,
                                           const Called *called, int dice, int bonus, int hits) {
    const Game *game = play->game;
    const CfTarget *target = &called->target;
    static const char *const faces[] = {"the front of ", "the side of ", "the rear of "};
    CfModifiers m = cf_modifiers(game, weapon, target);
    const struct {
        const char *name;
        int value;
    } parts[] = {{target->cover == COVER_HEAVY ? "heavy cover" : "light cover", m.cover},
                 {"prone", m.prone},
                 {m.weight < 0 ? "heavier" : "lighter", m.weight},
                 {"close range", m.close},
                 {"sniper", -bonus}};
    int needs = cf_needs(game, weapon, target, bonus);
    char why[200];
    int used =
        snprintf(why, sizeof why, "below %d", cf_hits_below(cf_params(game), weapon, target));
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].value)
            used +=
                snprintf(why + used, sizeof why - used, ", %s %+d", parts[i].name, parts[i].value);
    }
    snprintf(why + used, sizeof why - used, ", so %s%d", needs > 1 ? "1-" : "only a ", needs);
    LOG_FIRE(play, cf_is_gun(weapon) ? CF_FIRE_3 : CF_FIRE_4, unit, play->units[called->unit].at,
             "fires %s at %s%s, %.1f\" away (%s): %d of %d hit", cf_weapon_name(weapon),
             target->unit->armour != CF_SOFT ? faces[target->face] : "",
             unit_name(play, called->unit), dist_inches(target->distance),
             needs == CF_AUTOMATIC ? "point blank, no roll" : why, hits, dice);
}

/* Each returns how many of the hits were wasted on the dead. */
static int strike_vehicle(Play *play, int unit, CfWeapon weapon, const Called *called, int hits) {
    int cards = cf_cards(cf_params(play->game), weapon, &called->target);
    for (; hits > 0 && unit_alive(play, called->unit); hits--)
        cf_hit_vehicle(play, called->unit, cards, unit);
    return hits;
}

static int strike_stands(Play *play, const Called *called, const uint8_t *struck, int hits) {
    const CfTroop *troop = cf_troop(play, called->unit);
    int wasted = 0;
    for (int i = 0; i < hits; i++) {
        wasted += troop->figures[struck[i]] == 0;
        cf_hit_stand(play, called->unit, struck[i]);
    }
    if (wasted < hits)
        LOG(play, CF_FIRE_7, called->unit,
            "rolls for each figure on a stand that is hit: 1-%d kills",
            cf_params(play->game)->kills_on);
    return wasted;
}

/* Rolls one weapon's dice, then works through their hits. Returns whether any hit; the figures
 * lost are then still to be settled. */
static bool roll(Play *play, int unit, CfWeapon weapon, int dice, Called *called, int bonus) {
    enum { HANDFUL = 32, MOST_DICE = CF_MOST_STANDS * CF_MOST_MG_DICE };
    const CfTarget *target = &called->target;
    CfChance chance = cf_chance(play->game, weapon, target);
    int needs = bonus ? cf_needs(play->game, weapon, target, bonus) : chance.needs;
    if (needs == 0) return false;
    uint8_t struck[MOST_DICE];
    int hits = 0;
    for (int left = dice; left > 0; left -= HANDFUL) {
        int count = int_min(left, HANDFUL);
        uint32_t set = needs == CF_AUTOMATIC ? UINT32_MAX >> (HANDFUL - count)
                                             : dice_at_most(&play->dice, count, 10, needs);
        for (; set; set &= set - 1)
            struck[hits++] = called->stands[(called->next + __builtin_ctz(set)) % called->count];
        called->next += count;
    }
    uint32_t *usage = play->tally.usage;
    usage[cf_is_gun(weapon) ? CF_FIRE_3 : CF_FIRE_4]++;
    usage[CF_FIRE_5] += chance.modified;
    usage[CF_SPOT_3] += chance.covered;
    usage[CF_FIRE_6] += cf_is_gun(weapon) && target->unit->armour != CF_SOFT;
    if (play->log) log_dice(play, unit, weapon, called, dice, bonus, hits);
    if (hits == 0) return false;
    play_use(play, CF_FIRE_7);
    int wasted = target->unit->vehicle ? strike_vehicle(play, unit, weapon, called, hits)
                                       : strike_stands(play, called, struck, hits);
    if (wasted > 0)
        RULE(play, CF_FIRE_10, unit, "wastes %d hit%s on what is dead already", wasted,
             wasted == 1 ? "" : "s");
    return true;
}

static inline bool settle(Play *play, int unit, const Called *called, bool hit) {
    if (hit && !called->target.unit->vehicle) cf_settle_losses(play, called->unit, unit, CF_FIRE_7);
    return hit;
}

static inline bool volley(Play *play, int unit, CfWeapon mg, int mg_dice, int rifles,
                          Called *called) {
    bool hit = mg_dice > 0 && roll(play, unit, mg, mg_dice, called, 0);
    if (rifles > 0) hit |= roll(play, unit, CF_RIFLE, rifles, called, 0);
    return settle(play, unit, called, hit);
}

/* Rifles split evenly between two targets; the MGs stay on the first, unless both are in arc. */
static bool small_arms(Play *play, int unit, const CfArms *arms, Called *first, Called *second) {
    bool mgs = arms->mg_dice > 0;
    int rifles = second ? arms->rifles / 2 : 0;
    int mg_dice = second && mgs && cf_bears(play, unit, second->unit) ? arms->mg_dice / 2 : 0;
    bool hit = volley(play, unit, arms->mg,
                      mgs && cf_bears(play, unit, first->unit) ? arms->mg_dice - mg_dice : 0,
                      arms->rifles - rifles, first);
    if (!second) return hit;
    play_use(play, CF_FIRE_10);
    volley(play, unit, arms->mg, mg_dice, rifles, second);
    return hit;
}

/* CF-FIRE-11: it shows itself as near to the target as it may. */
static void show_special(Play *play, int unit, int target) {
    const Game *game = play->game;
    CfTroop *troop = cf_troop(play, unit);
    int stands[CF_MOST_STANDS];
    if (troop->special_out || cf_stands_present(play, unit, stands) == 0) return;
    Point by = cf_stand_at(play, unit, stands[0]);
    Walker walker = {game->board, &cf_charts(game)->dry_shod, NULL, 0};
    Walk walk;
    table_walk_straight(&walker, by,
                        point_toward(by, play->units[target].at,
                                     int_min(cf_params(game)->special_appears,
                                             point_dist(by, play->units[target].at) / 2)),
                        DIST_NEVER, &walk);
    cf_scatter(play, unit);
    troop->special_out = true;
    cf_places(play, unit)[cf_unit(game, unit)->stand_count - 1] = walk.end;
    RULE(play, CF_FIRE_11, unit, "shows its %s at %s", cf_weapon_name(cf_unit(game, unit)->special),
         game_point(game, walk.end).text);
}

static bool special(Play *play, int unit, CfWeapon weapon, Called *called) {
    CfTroop *troop = cf_troop(play, unit);
    int bonus = 0;
    show_special(play, unit, called->unit);
    if (weapon == CF_SNIPER) {
        bonus = cf_sniper_bonus(play, unit, called->unit);
        troop->sniped =
            (uint8_t)(troop->sniped_target == called->unit ? int_min(troop->sniped + 1, MAX_TURNS)
                                                           : 1);
        troop->sniped_target = (int16_t)called->unit;
        play_use(play, CF_FIRE_12);
    }
    return settle(play, unit, called, roll(play, unit, weapon, 1, called, bonus));
}

/* CF-FIRE-9, and all else that follows from coming under fire. */
static void fired_on(Play *play, int unit) {
    const CfUnit *info = cf_unit(play->game, unit);
    CfTroop *troop = cf_troop(play, unit);
    int side = unit_side(play, unit);
    cf_column_break(play, unit);
    events_trigger(play, ON_FIRED_ON, side);
    if (cf_state(play)->unaware[side]) {
        cf_state(play)->unaware[side] = false;
        cf_queue(play, side);
    }
    if (!unit_on_board(play, unit) || info->role >= CF_GUN || troop->prone ||
        (info->massed && !cf_state(play)->defends[side]))
        return;
    cf_set_prone(play, unit, true);
    RULE(play, CF_FIRE_9, unit, "goes prone");
}

bool cf_fire(Play *play, int unit, const CfArms *arms, const CfShot *shots, int count) {
    enum { MOST_SHOTS = 3 };
    Called called[MOST_SHOTS];
    Called second;
    bool hit = false;
    bool sniped = false;
    for (int i = 0; i < count; i++) {
        if (shots[i].mode != CF_SHELLS)
            call(play, unit, shots[i].target, shots[i].mode == CF_MASS, &called[i]);
        if (shots[i].second != NONE) call(play, unit, shots[i].second, false, &second);
        sniped |= shots[i].mode == CF_SPECIAL;
    }
    if (!sniped) cf_troop(play, unit)->sniped = 0;
    if (play->state->measures[CF_FIRST_FIRE] == 0)
        play->state->measures[CF_FIRST_FIRE] = play->state->turn;
    cf_stir(play, unit);
    cf_column_break(play, unit);
    cf_troop(play, unit)->emplaced = cf_unit(play->game, unit)->role == CF_WEAPONS;
    for (int i = 0; i < count; i++) {
        switch (shots[i].mode) {
        case CF_GUNFIRE:
            hit |= settle(play, unit, &called[i], roll(play, unit, arms->gun, 1, &called[i], 0));
            break;
        case CF_SHELLS:
            hit |= cf_shell(play, unit, shots[i].target, int_max(arms->mortars, 1));
            break;
        case CF_SPECIAL: hit |= special(play, unit, arms->special, &called[i]); break;
        default:
            hit |=
                small_arms(play, unit, arms, &called[i], shots[i].second != NONE ? &second : NULL);
        }
    }
    for (int i = 0; i < count; i++) {
        fired_on(play, shots[i].target);
        if (shots[i].second != NONE) fired_on(play, shots[i].second);
    }
    return hit;
}
