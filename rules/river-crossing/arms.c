/* Tabulates what each unit can fire, in every state that losses can leave it in. */
#include "rules/river-crossing/fire.h"

static void add_arm(const Game *game, Arms *arms, int index, int count) {
    if (index == NONE || count <= 0) return;
    const RcParams *params = game->params;
    const RcWeapon *weapon = rc_weapon(game, index);
    Dist reach = int_max(weapon->range, weapon->observed_range);
    arms->at[arms->count++] = (Arm){weapon, index, count * weapon->dice};
    arms->reach[0] = int_max(arms->reach[0], reach);
    arms->reach[1] =
        int_max(arms->reach[1], reach + weapon->special_shells * params->special_range);
    arms->spotted |= weapon->spotter != SPOTTER_NONE;
    arms->observed = (arms->observed || arms->count == 1) && weapon->spotter != SPOTTER_NONE &&
                     weapon->observed_range > 0;
    arms->heavy |= rc_is_heavy_weapon(weapon);
    if (weapon->smoke && !arms->smoker) arms->smoker = weapon;
}

/* RC-ORG-5: special weapons are lost last. */
static void arm_unit(const Game *game, const RcProfile *profile, int strength, unsigned lost,
                     Arms *arms) {
    int served = profile->weapons.count;
    if (!rc_is_vehicle(profile)) served = int_min(served, strength);
    for (int w = 0; w < served; w++) add_arm(game, arms, profile->weapons.at[w], !(lost >> w & 1));
    add_arm(game, arms, profile->small_arms, strength - served);
}

void rc_chart_arms(Game *game, const RcProfile *profile, Post *post) {
    const RcParams *params = game->params;
    int rows = 1 + (rc_is_vehicle(profile) ? 1 << profile->weapons.count : profile->figures);
    Arms *own = ARENA_NEW(game->arena, Arms, rows);
    Arms *swimmer = ARENA_NEW(game->arena, Arms, rows);
    for (int row = 1; row < rows; row++) {
        int strength = int_min(row, profile->figures);
        arm_unit(game, profile, strength, (unsigned)(row - strength), &own[row]);
        add_arm(game, &swimmer[row], params->swimmer_weapon, strength); /* RC-SWIM-1 */
    }
    post->arms[0] = own;
    post->arms[1] = swimmer;
    const Arms *whole = &own[profile->figures];
    post->reach = whole->reach[0];
    for (int i = 0; i < whole->count; i++)
        post->special_shells |= whole->at[i].weapon->special_shells;
}
