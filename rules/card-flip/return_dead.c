/* The effect `return-dead`: a side's dead infantry comes back behind its leading stand (CF-GLUB-5).
 */
#include "sim/ai/intent.h"
#include "state.h"

typedef struct ReturnDead {
    UnitSet units;
    int32_t behind;
} ReturnDead;

static bool returns(const CfUnit *info, const Unit *unit) {
    return info->role <= CF_WEAPONS && unit->status != UNIT_ABSENT && unit->status != UNIT_EXITED;
}

/* What a side is making for. */
static Point objective(const Game *game, int side) {
    const Side *own = &game->sides[side];
    return own->goal_count ? game->zones[own->goals[0].zone].centre
                           : intent_enemy_ground(game, side);
}

/* The leading stand is the one farthest along from the side's own ground toward its objective.
 * With no infantry left on the table, the dead return where the side came on. */
static Point rally_point(const Play *play, int side, Dist behind) {
    const Game *game = play->game;
    const Side *own = &game->sides[side];
    Point forward = point_sub(objective(game, side), own->home);
    int lead = NONE;
    for (int u = own->first; u < own->end; u++) {
        if (!unit_on_board(play, u) || cf_unit(game, u)->role > CF_WEAPONS) continue;
        if (lead == NONE ||
            point_dot(point_sub(play->units[u].at, play->units[lead].at), forward) > 0)
            lead = u;
    }
    if (lead == NONE) return own->home;
    Point front = play->units[lead].at;
    for (int s = 0; s < cf_unit(game, lead)->stand_count; s++) {
        Point at = cf_stand_on_table(play, lead, s) ? cf_stand_at(play, lead, s) : front;
        if (point_dot(point_sub(at, front), forward) > 0) front = at;
    }
    return table_clamp(game->board, point_toward(front, point_sub(front, forward), behind));
}

/* The n-th place along a line abreast through the rally point, drawn back out of any river. */
static Point place_in_line(const Game *game, int side, Point rally, int n) {
    Point home = game->sides[side].home;
    Dist offset = (n + 1) / 2 * (n % 2 ? 1 : -1) * int_max(cf_params(game)->unit_spacing, INCH);
    Point at = table_clamp(game->board, point_beside(home, rally, offset));
    while (mobility_cost(&cf_charts(game)->dry_shod, table_terrain_at(game->board, at)) ==
               COST_BARRED &&
           !point_within(at, home, INCH)) {
        at = point_toward(at, home, INCH);
    }
    return at;
}

/* The riflemen still standing close up on as few stands as will hold them, so that whole stands are
 * free to return. */
static void close_ranks(const CfUnit *info, CfTroop *troop) {
    for (int s = info->weapon_stands; s < info->leader; s++) {
        for (int from = info->leader - 1; from > s && troop->figures[s] > 0; from--) {
            int moved = int_min(info->figures[s] - troop->figures[s], troop->figures[from]);
            troop->figures[s] = (uint8_t)(troop->figures[s] + moved);
            troop->figures[from] = (uint8_t)(troop->figures[from] - moved);
        }
    }
}

static void bring_back(Play *play, int unit, Point at) {
    const CfUnit *info = cf_unit(play->game, unit);
    CfTroop *troop = cf_troop(play, unit);
    int dead = play->game->units[unit].ability.strength - play->units[unit].strength;
    bool wiped_out = play->units[unit].status == UNIT_LOST;
    if (wiped_out) {
        cf_set_concealed(play, unit, false);
        cf_set_prone(play, unit, false);
        *troop = (CfTroop){.acted = true,
                           .build = troop->build,
                           .special_out = troop->special_out,
                           .ranged_target = NONE,
                           .sniped_target = NONE,
                           .earlier_scattered = troop->earlier_scattered,
                           .listed = troop->listed,
                           .queued = troop->queued};
    } else if (unit_on_board(play, unit)) {
        close_ranks(info, troop);
        cf_scatter(play, unit);
        for (int s = 0; s < info->stand_count; s++) {
            if (troop->figures[s] > 0) continue;
            cf_places(play, unit)[s] =
                table_clamp(play->game->board, point_add(at, info->slots[s]));
            troop->wet &= (uint16_t) ~(1U << s);
        }
    }
    unit_restore(play, unit, dead);
    cf_fill_stands(troop, info, unit_worth(play, unit));
    if (troop->scattered) cf_reappraise(play, unit);
    if (wiped_out) cf_enter(play, unit, at);
    play->state->measures[CF_RETURNED] += dead;
    LOG(play, CF_GLUB_5, unit, "has %d figure%s return at %s", dead, dead == 1 ? "" : "s",
        game_point(play->game, at).text);
}

static void apply(Play *play, const Effect *effect) {
    const Game *game = play->game;
    const ReturnDead *args = effect->args;
    for (int side = 0; side < SIDES; side++) {
        if (effect->side != NONE && effect->side != side) continue;
        Point rally = rally_point(play, side, args->behind);
        int placed = 0;
        for (int u = game->sides[side].first; u < game->sides[side].end; u++) {
            if (returns(cf_unit(game, u), &play->units[u]) && unit_set_has(args->units, u) &&
                play->units[u].strength < game->units[u].ability.strength)
                bring_back(play, u, place_in_line(game, side, rally, placed++));
        }
    }
}

/* The later the more come back: so wait until they have just time to catch up, or until
 * the last of the living are about to fall. */
static int32_t appeal(const Play *play, const Effect *effect) {
    const Game *game = play->game;
    const Side *own = &game->sides[effect->side];
    int32_t whole = 0;
    int32_t left = 0;
    UnitSet units = ((const ReturnDead *)effect->args)->units;
    const CfUnit *infos = cf_charts(game)->units;
    for (int u = own->first; u < own->end; u++) {
        if (!returns(&infos[u], &play->units[u]) || !unit_set_has(units, u)) continue;
        whole += game->units[u].ability.strength;
        left += play->units[u].strength;
    }
    Dist behind = ((const ReturnDead *)effect->args)->behind;
    Dist pace = cf_params(game)->foot_move;
    int turns_left = play->state->last_turn - play->state->turn;
    if (left * 8 <= whole) return left < whole ? WORTH : -WORTH;
    return left < whole && turns_left * pace <= int_max(behind, pace) ? WORTH : -WORTH;
}

static const Field fields[] = {
    FIELD(ReturnDead, units, UNITS,
          .help = "Whose dead return; by default all the side's infantry and weapon units."),
    FIELD(ReturnDead, behind, DISTANCE, .fallback = "12", .max = 240,
          .help = "How far behind the leading stand."),
    {0}};

const EffectSpec cf_effects[1] = {
    {"return-dead", "The side's dead infantry returns behind its leading infantry stand.", fields,
     sizeof(ReturnDead), apply, appeal}};
