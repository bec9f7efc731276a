/* What each unit's weapons are worth against each other unit: worked out once, from the same
 * functions that the dice use, for choosing ammunition and for the agents. */
#include "rules/tank-war/forces.h"
#include "rules/tank-war/rules.h"

/* In thousandths of the unit. */
enum {
    PIN_VALUE = 60,
    STUN_VALUE = 150,
    IMMOBILE_VALUE = 300,
    FIRE_VALUE = 480,
    FLAME_VALUE = 300
};

static int result_value(const Params *params, int modifier) {
    static const int values[] = {STUN_VALUE, IMMOBILE_VALUE, FIRE_VALUE, MILLE};
    int sum = 0;
    for (int roll = 1; roll <= D6; roll++) {
        int result = 0;
        while (result < 3 && roll + modifier >= params->damage_results.at[result]) result++;
        sum += values[result];
    }
    return sum / D6;
}

static int armour_value(const Game *game, int target, const Hits *hits, Face face) {
    const Params *params = tw_params(game);
    int over = tw_armour_pen(game, target, hits, face) - tw_damage_value(game, target, hits, face);
    int full = result_value(params, 0);
    int sum = 0;
    for (int roll = LEAST_ROLL; hits->pen > 0 && roll <= D6; roll++) {
        int margin = roll + over;
        if (margin == 0) sum += result_value(params, -params->superficial_penalty);
        if (margin > 0) sum += full;
        if (margin >= params->massive_margin) sum += full * (MILLE - full) / MILLE;
    }
    return sum / D6;
}

/* The percentage of hits that pin. */
static int pin_percent(const Game *game, int target, const Hits *hits, Face face) {
    const Kit *kit = tw_kit(game, target);
    if (!kit->enclosed || hits->flame) return PERCENT;
    if (hits->pen == 0) return 0;
    if (kit->quality == INEXPERIENCED ||
        D6 + tw_armour_pen(game, target, hits, face) >= tw_damage_value(game, target, hits, face)) {
        return PERCENT;
    }
    return kit->quality == VETERAN ? 0 : (tw_params(game)->regular_steady_roll - 1) * PERCENT / D6;
}

/* Of one weapon whose every shot hits. */
static int16_t weapon_value(const Game *game, const Mount *mount, int target, const Hits *hits,
                            Face face) {
    const Kit *kit = tw_kit(game, target);
    const Shell *shell = hits->shell;
    int halves = 2; /* of a hit, for each shot */
    if (hits->flame) halves = mount->flame_dice * (D6 + 1) + 2 * mount->flame_extra;
    if (shell && !kit->armoured) {
        halves = shell->covers > 0 ? 2 * int_min(shell->covers, kit->men)
                                   : shell->dice * (shell->die + 1);
    }
    int each;
    if (kit->armoured) {
        each = armour_value(game, target, hits, face);
    } else {
        int need = int_max(tw_damage_value(game, target, hits, face) - hits->pen, LEAST_ROLL);
        bool whole = (hits->traits & WEAPON_SNIPER) && kit->team && kit->infantry;
        each = int_max(D6 + 1 - need, 0) * MILLE / D6 / (whole ? 1 : kit->men);
    }
    /* One shot cannot destroy more than the whole, and several hits are partly wasted. */
    int shot = each * halves / 2;
    if (halves > 2 && kit->men == 1) shot = shot * MILLE / (MILLE + shot - each);
    int value = int_min(shot, MILLE) * mount->shots;
    /* However many hit, an attack pins once. */
    int pins =
        PIN_VALUE * (shell ? shell->pin_die + 1 : 2) / 2 * pin_percent(game, target, hits, face);
    value += pins * mount->shots * 2 / (mount->shots * mount->count + 1) / PERCENT;
    return (int16_t)int_min(value + (hits->flame ? FLAME_VALUE : 0), INT16_MAX);
}

/* Fills in a volley with one kind of ammunition, and returns the sum of its values. */
static int weigh(const Game *game, const Mount *mount, int target, bool he, Volley *volley) {
    int sum = 0;
    volley->he = he;
    for (int far = 0; far < 2; far++) {
        Hits hits = tw_hits_of(mount, he, far);
        for (int face = FACE_FRONT; face < FACE_TOP; face++) {
            sum += volley->value[far][face] = weapon_value(game, mount, target, &hits, (Face)face);
        }
    }
    return sum;
}

static Threat threat_of(Arena *arena, const Game *game, int attacker, int target) {
    const Kit *kit = tw_kit(game, attacker);
    Volley *volleys = ARENA_NEW(arena, Volley, kit->mount_count);
    Threat threat = {.volleys = volleys};
    for (int i = 0; i < kit->mount_count; i++) {
        const Mount *mount = &kit->mounts[i];
        bool only_he = mount->shell && mount->pen == 0;
        int value = weigh(game, mount, target, only_he, &volleys[i]);
        Volley shell;
        if (mount->shell && !only_he && !tw_kit(game, target)->armoured &&
            weigh(game, mount, target, true, &shell) > value) {
            volleys[i] = shell;
        }
        /* No one spends a Panzerfaust on men. */
        if (value == 0 || (mount->slot == SLOT_ONE_SHOT && !tw_kit(game, target)->vehicle))
            continue;
        threat.useful |= 1U << i;
        threat.reach = int_max(threat.reach, mount->range);
    }
    return threat;
}

void tw_threats_build(Loader *loader, Charts *charts) {
    const Game *game = loader->game;
    int *example = ARENA_NEW(game->arena, int, game->unit_count);
    int count = 0;
    for (int unit = 0; unit < game->unit_count; unit++) {
        int pattern = 0;
        while (pattern < count && game->units[example[pattern]].kind != game->units[unit].kind) {
            pattern++;
        }
        if (pattern == count) example[count++] = unit;
        charts->kits[unit].pattern = pattern;
    }
    Threat *threats = ARENA_NEW(game->arena, Threat, count * count);
    for (int unit = 0; unit < game->unit_count; unit++) {
        charts->kits[unit].threats = &threats[charts->kits[unit].pattern * count];
    }
    for (int a = 0; a < count; a++) {
        for (int t = 0; t < count; t++) {
            threats[a * count + t] = threat_of(game->arena, game, example[a], example[t]);
        }
    }
    tw_gauges_build(game, charts, threats, (Roster){count, example});
}
