/* Shooting: which weapons fire on whom, and the rolls to hit. */
#include <limits.h>

#include "rules/tank-war/rules.h"
#include "sim/scenario/event.h"

/* One unit's shooting in one activation. */
typedef struct Shooting {
    Play *play;
    int unit;
    Stance stance;
    unsigned unspent; /* mounts */
    int busy;         /* men who have fired one-shot weapons */
} Shooting;

static inline bool take_aim(const Play *play, int unit, int target, Stance stance, Aspect *aspect) {
    if (stance.sighted) {
        Point at = play->units[target].at;
        tw_aspect_along(play, unit, target, at, tw_cover(play, play->units[unit].at, at), aspect);
    } else if (!tw_aspect_now(play, unit, target, aspect)) {
        return false;
    }
    aspect->motion = stance.motion;
    aspect->ambush = stance.ambush;
    return true;
}

/* The mounts that fire: those that can do harm; failing that, any heavy weapons that bear; failing
 * that, whatever bears. */
static unsigned choose_mounts(const Shooting *shooting, int target, const Aspect *aspect) {
    const Play *play = shooting->play;
    const Kit *kit = tw_kit(play->game, shooting->unit);
    const Threat *threat = tw_threat(play->game, shooting->unit, target);
    const uint8_t *armed = tw_crew(play, shooting->unit)->armed;
    unsigned chosen = 0;
    bool rivals = false;
    for (unsigned left = threat->useful & shooting->unspent; left; left &= left - 1) {
        int i = __builtin_ctz(left);
        const Mount *mount = &kit->mounts[i];
        if (!armed[i] || !tw_bears(mount, aspect) ||
            threat->volleys[i].value[tw_is_far(mount, aspect->distance)][aspect->face] == 0) {
            continue;
        }
        rivals |= chosen & mount->group;
        chosen |= 1U << i;
    }
    if (rivals) {
        unsigned best = 0;
        tw_expect(play, shooting->unit, target, aspect, chosen, &best);
        return best;
    }
    for (int least_pen = 1; !chosen && least_pen >= 0; least_pen--) {
        for (int i = 0; i < kit->mount_count; i++) {
            const Mount *mount = &kit->mounts[i];
            if ((shooting->unspent >> i & 1) && armed[i] && !(chosen & mount->group) &&
                tw_bears(mount, aspect) && mount->pen + (mount->shell != NULL) >= least_pen) {
                chosen |= 1U << i;
            }
        }
    }
    return chosen;
}

/* TW-HIT-3 */
static bool roll_to_hit(Play *play, int need) {
    if (need <= D6) return play_d6(play) >= int_max(need, LEAST_ROLL);
    for (int sixes = 0; sixes < 2; sixes++) {
        if (play_d6(play) < D6) return false;
    }
    return true;
}

/* TW-HE-4 */
static void range_in(Play *play, int unit, int target, int need, bool hit) {
    Crew *crew = tw_crew(play, unit);
    int best = tw_params(play->game)->ranged_in_roll;
    crew->ranged_target = (int16_t)target;
    crew->ranged_at = play->units[target].at;
    crew->ranged_need = (uint8_t)(hit ? best : int_max(need - 1, best));
    play_use(play, TW_HE_4);
}

/* TW-WPN-9, TW-ED2-5 */
static void burn_fuel(Play *play, int unit, int mount) {
    const Params *params = tw_params(play->game);
    bool vehicle = tw_kit(play->game, unit)->vehicle;
    bool second = tw_second_edition(play->game);
    bool lasts = play_d6(play) >= (second ? params->fuel_roll_2e : params->fuel_roll.at[vehicle]);
    RULE(play, second ? TW_ED2_5 : TW_WPN_9, unit, lasts ? "has fuel left" : "is out of fuel");
    if (lasts) return;
    tw_crew(play, unit)->dry |= (uint8_t)(1U << mount);
    tw_rearm(play, unit);
    if (!vehicle) tw_destroy(play, unit, NONE, TW_WPN_9);
}

static void count_weapon_rules(Play *play, int unit, const Mount *mount, const Aspect *aspect) {
    bool moved = aspect->motion != MOTION_STILL;
    play_use(play, TW_HIT_2);
    if ((mount->traits & (WEAPON_SHAPED | WEAPON_FIXED)) ||
        (moved && (mount->traits & WEAPON_ASSAULT))) {
        play_use(play, TW_WPN_7);
    }
    if (mount->traits & WEAPON_SNIPER) play_use(play, TW_WPN_10);
    if (mount->national && (moved || !mount->steady)) play_use(play, TW_UNT_11);
    if (!tw_kit(play->game, unit)->vehicle) return;
    if (moved && mount->steady) play_use(play, TW_VEH_7);
    if (mount->instead && !mount->indirect) play_use(play, TW_VEH_4);
}

static void log_volley(Play *play, int unit, int target, const Mount *mount, const Aspect *aspect,
                       const Hits *hits, int shots) {
    Reasons reasons = {""};
    char needs[32] = "hits without a roll";
    int need = tw_need(tw_params(play->game), mount, aspect, &reasons);
    if (need > D6) {
        snprintf(needs, sizeof needs, "needs 6 and then 6");
    } else if (need != ALWAYS_HITS) {
        snprintf(needs, sizeof needs, "needs %d+", int_max(need, LEAST_ROLL));
    }
    LOG_FIRE(play, mount->indirect ? TW_HE_4 : TW_HIT_2, unit, play->units[target].at,
             "fires %s%s%s on %s at %.1f\", %d shot%s: %s%s; %d hit%s", mount->name,
             hits->shell ? " HE" : "", mount->indirect ? " indirectly" : "",
             unit_name(play, target), dist_inches(aspect->distance), shots, shots == 1 ? "" : "s",
             needs, reasons.text, hits->count, hits->count == 1 ? "" : "s");
}

/* How many weapons of a mount fire; a man with a one-shot weapon fires nothing else. */
static int weapons_firing(Shooting *shooting, int index) {
    Slot slot = tw_kit(shooting->play->game, shooting->unit)->mounts[index].slot;
    uint8_t *armed = &tw_crew(shooting->play, shooting->unit)->armed[index];
    int weapons = *armed;
    if (slot == SLOT_ONE_SHOT) {
        shooting->busy += weapons;
        *armed = 0;
    } else if (slot != SLOT_MOUNTED && slot != SLOT_LMG) {
        int busy = int_min(shooting->busy, weapons);
        shooting->busy -= busy;
        weapons -= busy;
    }
    return weapons;
}

static Hits fire_mount(Shooting *shooting, int index, int target, const Aspect *aspect) {
    Play *play = shooting->play;
    int unit = shooting->unit;
    const Mount *mount = &tw_kit(play->game, unit)->mounts[index];
    bool he = tw_threat(play->game, unit, target)->volleys[index].he; /* TW-HE-1 */
    Hits hits = tw_hits_of(mount, he, tw_is_far(mount, aspect->distance));
    int need = tw_need(tw_params(play->game), mount, aspect, NULL);
    int shots = weapons_firing(shooting, index) * mount->shots;
    if (shots == 0) return hits;
    for (int i = 0; i < shots; i++) hits.count += need == ALWAYS_HITS || roll_to_hit(play, need);
    if (hits.flame && hits.count > 0) {
        hits.count = dice_sum(&play->dice, mount->flame_dice, D6) + mount->flame_extra;
        play_use(play, TW_WPN_8);
    }
    if (mount->indirect) range_in(play, unit, target, need, hits.count > 0);
    if (mount->traits & WEAPON_ONE_SHOT && index < CHAR_BIT)
        tw_crew(play, unit)->dry |= (uint8_t)(1U << index);
    count_weapon_rules(play, unit, mount, aspect);
    if (play->log) log_volley(play, unit, target, mount, aspect, &hits, shots);
    return hits;
}

/* TW-HIT-1: declare, react, measure, hit, damage. Returns the mounts that were declared. */
static unsigned fire_on(Shooting *shooting, int target, Attack *attack) {
    Play *play = shooting->play;
    int unit = shooting->unit;
    const Kit *kit = tw_kit(play->game, unit);
    Aspect aspect;
    if (!take_aim(play, unit, target, shooting->stance, &aspect)) return 0;
    shooting->stance.sighted = false;
    unsigned declared = choose_mounts(shooting, target, &aspect);
    if (!declared) return 0;
    play_use(play, TW_HIT_1);
    tw_unhide(play, unit, "fires");
    unsigned firing = declared;
    for (unsigned left = declared; left; left &= left - 1) {
        shooting->unspent &= ~kit->mounts[__builtin_ctz(left)].group;
    }
    if (!shooting->stance.sudden && tw_react(play, unit, target, &aspect)) {
        bool seen = take_aim(play, unit, target, shooting->stance, &aspect);
        for (int i = 0; i < kit->mount_count; i++) {
            if (!seen || !tw_bears(&kit->mounts[i], &aspect)) firing &= ~(1U << i);
        }
        if (!firing) LOG(play, TW_VEH_6, unit, "has lost its target");
    }
    if (firing && aspect.cover) play_use(play, tw_crew(play, target)->hidden ? TW_SCN_4 : TW_MOV_5);
    Blow blow;
    blow.by = unit;
    blow.target = target;
    blow.face = aspect.face;
    blow.count = 0;
    /* One-shot weapons are the last mounts, and settle who is left to fire a rifle. */
    for (int i = kit->mount_count - 1; i >= 0; i--) {
        if (!(firing >> i & 1)) continue;
        blow.hits[blow.count] = fire_mount(shooting, i, target, &aspect);
        blow.count += blow.hits[blow.count].count > 0;
    }
    attack->hit = blow.count > 0;
    attack->pinned = attack->hit && tw_strike(play, &blow);
    if (tw_crew(play, unit)->dry) tw_rearm(play, unit);
    for (int i = 0; kit->flame && i < kit->mount_count; i++) {
        if ((firing >> i & 1) && kit->mounts[i].flame_dice > 0 && unit_alive(play, unit)) {
            burn_fuel(play, unit, i);
        }
    }
    if (play->game->event_count > 0) events_trigger(play, ON_FIRED_ON, unit_side(play, target));
    return declared;
}

/* TW-VEH-5, TW-HIT-1: a vehicle's weapons pick their own targets; a squad's rifles may have one
 * other than its one-shot weapons'. */
static bool may_split(const Kit *kit, unsigned declared) {
    return kit->vehicle || !declared ||
           (declared == 1U << (kit->mount_count - 1) &&
            kit->mounts[kit->mount_count - 1].slot == SLOT_ONE_SHOT);
}

Attack tw_shoot(Play *play, int unit, int target, Stance stance, bool *fired) {
    const Kit *kit = tw_kit(play->game, unit);
    Shooting shooting = {play, unit, stance, (1U << kit->mount_count) - 1, 0};
    Attack attack = {0};
    /* TW-TRN-2: an event may have taken its gunners. */
    if (kit->role == ROLE_TRANSPORT) tw_rearm(play, unit);
    unsigned declared = fire_on(&shooting, target, &attack);
    if (fired) *fired = declared != 0;
    if (stance.sudden || !declared || !shooting.unspent) return attack;
    for (int i = 0; i < kit->mount_count; i++) {
        if (!tw_crew(play, unit)->armed[i]) shooting.unspent &= ~(1U << i);
    }
    int targets[MAX_MOUNTS] = {target};
    for (int count = 1; count < MAX_MOUNTS && shooting.unspent && may_split(kit, declared) &&
                        unit_on_board(play, unit) && !play->state->over;
         count++) {
        Attack other;
        targets[count] = tw_best_target(play, unit, stance, shooting.unspent, targets, count);
        if (targets[count] == NONE) break;
        if (kit->vehicle) play_use(play, TW_VEH_5);
        shooting.stance.sighted = tw_spots_for_itself(play->game, unit);
        declared |= fire_on(&shooting, targets[count], &other);
    }
    return attack;
}

const char *tw_attack(Play *play, int attacker, int target, Attack *attack) {
    Aspect aspect;
    bool fired;
    if (tw_kit(play->game, attacker)->mount_count == 0) return "the attacker has no weapons";
    tw_unhide(play, target, "is spotted");
    if (!tw_aspect_now(play, attacker, target, &aspect)) {
        return "terrain or a vehicle blocks the line of sight";
    }
    *attack = tw_shoot(play, attacker, target, (Stance){.sudden = true}, &fired);
    if (fired) return NULL;
    return tw_kit(play->game, attacker)->role == ROLE_TRANSPORT && !play->units[attacker].riders
               ? "an empty transport has no one to fire its weapons"
               : "the target is outside the range or the arc of every weapon; check `at` and "
                 "`facing`";
}
