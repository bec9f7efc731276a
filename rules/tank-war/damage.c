/* What hits do: pins, then damage to men, soft-skins and armour. */
#include "rules/tank-war/rules.h"

static const char *const face_names[] = {"front", "side", "rear", "top"};

static Face struck(const Hits *hits, Face face) { return hits->top ? FACE_TOP : face; }

static bool skirts_help(const Kit *kit, const Hits *hits, Face face) {
    return face == FACE_SIDE && kit->profile->skirts &&
           (hits->traits & (WEAPON_SHAPED | WEAPON_AT_RIFLE));
}

int tw_armour_pen(const Game *game, int target, const Hits *hits, Face face) {
    const Params *params = tw_params(game);
    const Kit *kit = tw_kit(game, target);
    const int bonus[] = {0, params->side_bonus, params->rear_bonus, params->top_bonus};
    int pen = hits->pen;
    face = struck(hits, face);
    /* TW-VEH-7 */
    if (!(kit->traits & TRAIT_ALL_ROUND) && !skirts_help(kit, hits, face)) pen += bonus[face];
    /* TW-WPN-7, TW-HE-3 */
    if (hits->far && !hits->shell && !(hits->traits & WEAPON_SHAPED)) {
        pen -= params->long_range_pen_loss;
    }
    return pen;
}

static bool seeks_men_out(const Hits *hits) {
    return hits->shell || hits->flame || (hits->traits & WEAPON_SNIPER);
}

int tw_damage_value(const Game *game, int target, const Hits *hits, Face face) {
    const Kit *kit = tw_kit(game, target);
    const Params *params = tw_params(game);
    if (struck(hits, face) != FACE_FRONT) return kit->damage_value;
    if (kit->vehicle) return kit->front_damage_value;
    /* TW-DMG-3, TW-DMG-4, TW-ED2-3 */
    if (!(kit->traits & TRAIT_SHIELD) || seeks_men_out(hits)) return kit->damage_value;
    return tw_second_edition(game) ? kit->damage_value + params->shield_bonus_2e
                                   : int_max(kit->damage_value, params->shield_damage_value);
}

/* ---- Pins ---- */

/* TW-PIN-1 to TW-PIN-3: the clause under which an attack pins enclosed armour, or NONE. */
static int armour_pin_clause(Play *play, const Blow *blow) {
    const Game *game = play->game;
    int target = blow->target;
    bool heavy = false;
    bool blunted = false;
    int margin = INT32_MIN; /* of the best hit's best roll over the damage value: TW-AMB-2 */
    for (const Hits *hits = blow->hits; hits < blow->hits + blow->count; hits++) {
        if (hits->pen == 0) continue; /* TW-AMB-3 */
        int pen = tw_armour_pen(game, target, hits, blow->face);
        heavy = true;
        blunted |= pen <= 0;
        margin = int_max(margin, D6 + pen - tw_damage_value(game, target, hits, blow->face));
    }
    if (!heavy) {
        RULE(play, TW_PIN_1, target, "is not pinned by small arms");
        return NONE;
    }
    play_use(play, TW_AMB_2);
    if (blunted) play_use(play, TW_AMB_3);
    int quality = tw_kit(game, target)->quality;
    if (quality == INEXPERIENCED) return TW_PIN_1;
    int clause = TW_PIN_2;
    if (quality == REGULAR) {
        bool steady = play_d6(play) >= tw_params(game)->regular_steady_roll;
        LOG(play, TW_PIN_3, target, "takes the hit as %s crew would",
            steady ? "a veteran" : "an inexperienced");
        clause = TW_PIN_3;
        if (!steady) {
            play_use(play, TW_AMB_1);
            return clause;
        }
    }
    if (margin >= 0) return clause;
    RULE(play, clause, target, "is not pinned by a hit that cannot damage it");
    tw_count(play, MEASURE_PINS_SHRUGGED_OFF);
    return NONE;
}

static bool pin(Play *play, const Blow *blow) {
    const Kit *kit = tw_kit(play->game, blow->target);
    int die = 1;
    int pins = 0;
    bool flame = false;
    for (const Hits *hits = blow->hits; hits < blow->hits + blow->count; hits++) {
        if (hits->shell) die = int_max(die, hits->shell->pin_die); /* TW-HE-2, TW-HE-3 */
        pins = int_max(pins, hits->pins);
        flame |= hits->flame;
    }
    int clause = TW_HIT_3;
    if (flame) {
        clause = kit->enclosed ? TW_PIN_4 : TW_WPN_8;
        pins = 1 + play_roll(play, tw_params(play->game)->flame_pin_die);
    } else if (kit->enclosed) {
        clause = armour_pin_clause(play, blow);
        if (clause == NONE) return false;
    } else if (kit->armoured) {
        play_use(play, TW_VEH_4);
    }
    if (pins == 0) pins = die > 1 ? play_roll(play, die) : 1;
    tw_pin(play, blow->target, pins, blow->by, clause);
    return true;
}

/* ---- Armour ---- */

/* TW-ED2-6: the turret sticks pointing at whoever hit it. */
static void risk_jam(Play *play, int vehicle, int by) {
    Crew *crew = tw_crew(play, vehicle);
    if (!tw_second_edition(play->game) || !tw_kit(play->game, vehicle)->turreted || crew->jammed) {
        return;
    }
    crew->jammed = play_d6(play) >= tw_params(play->game)->turret_jam_roll_2e;
    RULE(play, TW_ED2_6, vehicle, crew->jammed ? "has its turret jammed" : "keeps its turret free");
    if (!crew->jammed || by == NONE) return;
    Pose pose = tw_pose(play, vehicle);
    int turn = tw_turn_between(pose.facing, point_bearing(pose.at, play->units[by].at));
    Face face = tw_face(play->game, pose, play->units[by].at);
    crew->jam = (int16_t)(face == FACE_FRONT  ? 0
                          : face == FACE_REAR ? HALF_TURN
                          : turn > 0          ? HALF_TURN / 2
                                              : -HALF_TURN / 2);
}

void tw_damage_result(Play *play, int vehicle, int by, int modifier) {
    enum { STUNNED, IMMOBILISED, ON_FIRE, KNOCKED_OUT };
    static const char *const names[] = {"stunned", "immobilised", "on fire", "knocked out"};
    const Params *params = tw_params(play->game);
    const Kit *kit = tw_kit(play->game, vehicle);
    Crew *crew = tw_crew(play, vehicle);
    if (kit->flame) {
        modifier += params->vulnerable_bonus;
        play_use(play, TW_VEH_4);
    }
    int total = play_d6(play) + modifier;
    int result = STUNNED;
    while (result < KNOCKED_OUT && total >= params->damage_results.at[result]) result++;
    RULE(play, TW_VEH_3, vehicle, "rolls D6%+d for damage: %s%s", modifier, names[result],
         result == IMMOBILISED && crew->immobilised ? " again, and abandoned" : "");
    if (result == KNOCKED_OUT || (result == IMMOBILISED && crew->immobilised)) {
        tw_destroy(play, vehicle, by, TW_VEH_3);
        return;
    }
    crew->immobilised |= result == IMMOBILISED;
    int pins = 1;
    if (result == ON_FIRE && (kit->traits & TRAIT_CATCHES_FIRE)) {
        pins = play_roll(play, params->catches_fire_die);
        play_use(play, TW_VEH_7);
    }
    tw_order_set(play, vehicle, ORDER_DOWN);
    tw_pin_plainly(play, vehicle, pins, by, TW_VEH_3);
    if (result == ON_FIRE && unit_alive(play, vehicle)) {
        tw_morale_check(play, vehicle, by, TW_VEH_3);
    }
    if (unit_alive(play, vehicle)) risk_jam(play, vehicle, by);
}

/* TW-VEH-2 */
static void damage_armour(Play *play, const Blow *blow, const Hits *hits) {
    const Params *params = tw_params(play->game);
    int target = blow->target;
    const Kit *kit = tw_kit(play->game, target);
    if (hits->pen == 0) return; /* TW-DMG-1 */
    Face face = struck(hits, blow->face);
    int pen = tw_armour_pen(play->game, target, hits, face);
    int armour = tw_damage_value(play->game, target, hits, face);
    int modifier = 0;
    if (pen != hits->pen) play_use(play, TW_VEH_1);
    if (face == FACE_SIDE || face == FACE_REAR) tw_count(play, MEASURE_FLANK_HITS);
    if ((face != FACE_FRONT && (kit->traits & TRAIT_ALL_ROUND)) || skirts_help(kit, hits, face)) {
        play_use(play, TW_VEH_7);
    }
    if (hits->indirect && !kit->enclosed) {
        modifier = params->vulnerable_bonus;
        play_use(play, TW_VEH_4);
    }
    /* TW-HE-1: a shell's hit stays single. */
    for (int i = 0; i < hits->count && unit_alive(play, target); i++) {
        int roll = play_d6(play);
        int margin = roll < LEAST_ROLL ? -1 : roll + pen - armour;
        bool massive = margin >= params->massive_margin;
        RULE(play, margin < 0 ? TW_DMG_1 : TW_VEH_2, target,
             "is hit on the %s: D6%+d (Pen %+d) against %d; %s", face_names[face], pen, hits->pen,
             armour,
             margin < 0    ? "no damage"
             : margin == 0 ? "superficial damage"
             : massive     ? "massive damage"
                           : "damage");
        if (margin < 0) continue;
        tw_damage_result(play, target, blow->by,
                         modifier - (margin == 0 ? params->superficial_penalty : 0));
        if (massive && unit_alive(play, target)) tw_damage_result(play, target, blow->by, modifier);
    }
}

/* ---- Men and soft-skins ---- */

/* TW-DMG-4 */
static void collapse(Play *play, int target, int by) {
    Disc fallen = {play->units[target].at, tw_params(play->game)->collapse_radius};
    RULE(play, TW_DMG_4, target, "has the building come down on it");
    Nearby nearby;
    units_near(play, NONE, fallen, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        int unit = nearby.units[i];
        if (!unit_on_board(play, unit)) continue;
        if (tw_indoors(play, play->units[unit].at)) tw_destroy(play, unit, by, TW_DMG_4);
    }
    tw_crew(play, target)->rubble = true;
    tw_battle(play)->rubble_count++;
}

/* TW-HE-1, TW-HE-2, TW-ED2-4: the hits that shells become. */
static int burst(Play *play, const Blow *blow, const Hits *hits, bool indoors) {
    const Shell *shell = hits->shell;
    int target = blow->target;
    bool by_template = shell->covers > 0 && !indoors;
    int count = 0;
    for (int i = 0; i < hits->count; i++) {
        int each = by_template ? int_min(shell->covers, play->units[target].strength)
                               : dice_sum(&play->dice, shell->dice, shell->die);
        if (indoors && each >= tw_params(play->game)->collapse_hits) {
            collapse(play, target, blow->by);
            return 0;
        }
        count += each;
    }
    bool down = !tw_kit(play->game, target)->vehicle && tw_crew(play, target)->order == ORDER_DOWN;
    if (down) count /= 2;
    play_use(play, shell->covers > 0 ? TW_ED2_4 : shell->die == 2 ? TW_HE_3 : TW_HE_2);
    RULE(play, TW_HE_1, target, "takes %d hit%s from HE%s", count, count == 1 ? "" : "s",
         down ? ", halved for being Down" : "");
    return count;
}

/* TW-SUP-1 */
static bool medic_near(const Play *play, int target) {
    const Roster *medics = &tw_charts(play->game)->medics[unit_side(play, target)];
    for (int i = 0; i < medics->count; i++) {
        int medic = medics->at[i];
        if (unit_on_board(play, medic) && !tw_crew(play, medic)->leader_lost &&
            point_within(play->units[medic].at, play->units[target].at,
                         tw_params(play->game)->medic_range)) {
            return true;
        }
    }
    return false;
}

typedef struct Toll {
    int men;             /* of the owner's choosing */
    int picked;          /* of the firer's */
    bool heavily_picked; /* by a heavy weapon */
} Toll;

static void damage_unarmoured(Play *play, const Blow *blow, const Hits *hits, Toll *toll) {
    const Params *params = tw_params(play->game);
    int target = blow->target;
    const Kit *kit = tw_kit(play->game, target);
    bool indoors = !kit->vehicle && tw_indoors(play, play->units[target].at);
    int count = hits->shell ? burst(play, blow, hits, indoors) : hits->count;
    int value = tw_damage_value(play->game, target, hits, blow->face);
    if (count == 0) return;
    if (!kit->vehicle && value != kit->damage_value) play_use(play, TW_DMG_3);
    if (indoors && !seeks_men_out(hits)) {
        value = int_max(value, params->building_damage_value);
        play_use(play, TW_DMG_4);
    }
    bool medic = !kit->vehicle && hits->pen == 0 && medic_near(play, target);
    int need = int_max(value - hits->pen, LEAST_ROLL); /* TW-DMG-1, TW-HIT-3 */
    int damaging = 0;
    int saved = 0;
    for (int i = 0; i < count; i++) {
        int roll = play_d6(play);
        if (roll < need) continue;
        damaging++;
        /* TW-DMG-2, TW-WPN-10 */
        bool picked = !kit->vehicle && ((hits->traits & WEAPON_SNIPER) ||
                                        (roll == D6 && play_d6(play) >= params->exceptional_roll));
        if (medic && play_d6(play) >= params->medic_roll) {
            saved++;
            continue;
        }
        toll->picked += picked;
        toll->men += !picked;
        toll->heavily_picked |= picked && hits->pen > 0;
    }
    RULE(play, TW_DMG_1, target, "suffers %d hit%s at Pen %+d, damaged on %d+: %d damage", count,
         count == 1 ? "" : "s", hits->pen, need, damaging);
    if (saved > 0) RULE(play, TW_SUP_1, target, "has %d saved by the medic", saved);
}

void tw_wound(Play *play, const Blow *blow) {
    int target = blow->target;
    const Kit *kit = tw_kit(play->game, target);
    int before = play->units[target].strength;
    Toll toll = {0};
    bool flamed = false;
    for (int i = 0; i < blow->count && unit_alive(play, target); i++) {
        flamed |= blow->hits[i].flame;
        if (kit->armoured) {
            damage_armour(play, blow, &blow->hits[i]);
        } else {
            damage_unarmoured(play, blow, &blow->hits[i], &toll);
        }
    }
    if (kit->vehicle && toll.men > 0) play_use(play, TW_VEH_5);
    for (; toll.picked > 0 && unit_alive(play, target); toll.picked--) {
        tw_pick_casualty(play, target, blow->by, toll.heavily_picked);
    }
    if (toll.men > 0 && unit_alive(play, target)) {
        tw_lose_men(play, target, toll.men, blow->by, kit->vehicle ? TW_VEH_5 : TW_DMG_1);
    }
    if (!unit_alive(play, target)) return;
    int lost = before - play->units[target].strength;
    if (flamed) {
        tw_morale_check(play, target, blow->by, TW_WPN_9);
    } else if (lost * PERCENT >= before * tw_params(play->game)->heavy_loss_percent) {
        tw_morale_check(play, target, blow->by, TW_MOR_2);
    }
}

bool tw_strike(Play *play, const Blow *blow) {
    tw_unhide(play, blow->target, "is hit");
    bool pinned = pin(play, blow); /* TW-PIN-2: before any damage is rolled */
    tw_wound(play, blow);
    return pinned;
}
