/* The fire tables, and what fire can be expected to do. */
#include "fire.h"
#include "sim/ai/survey.h"

CfFace cf_face(const Play *play, Point from, int target) {
    const Unit *unit = &play->units[target];
    int arc = cf_params(play->game)->armour_arc;
    if (point_in_arc(unit->at, unit->facing, arc, from)) return CF_FRONT;
    return point_in_arc(unit->at, unit->facing + 180, arc, from) ? CF_REAR : CF_SIDE;
}

int cf_hits_below(const CfParams *p, CfWeapon weapon, const CfTarget *target) {
    const CfUnit *unit = target->unit;
    if (cf_is_gun(weapon)) { /* CF-FIRE-3 */
        if (unit->armour != CF_SOFT)
            return target->face == CF_FRONT  ? p->gun_hits_front
                   : target->face == CF_SIDE ? p->gun_hits_side
                                             : p->gun_hits_rear;
        return unit->vehicle          ? p->gun_hits_soft
               : unit->role == CF_GUN ? p->gun_hits_gun
                                      : p->gun_hits_infantry;
    }
    /* CF-FIRE-4 */
    if (unit->armour != CF_SOFT) return cf_is_anti_tank(weapon) ? p->infantry_hits_armour : 0;
    return unit->vehicle          ? p->infantry_hits_soft
           : unit->role == CF_GUN ? p->infantry_hits_gun
                                  : p->infantry_hits_infantry;
}

static bool under(const Game *game, CfWeapon weapon, Dist distance, int percent) {
    return distance * 100 < cf_charts(game)->range[weapon] * percent;
}

CfModifiers cf_modifiers(const Game *game, CfWeapon weapon, const CfTarget *target) {
    const CfParams *p = cf_params(game);
    CfModifiers m = {
        .cover = target->cover == COVER_HEAVY   ? p->heavy_cover
                 : target->cover == COVER_LIGHT ? p->light_cover
                                                : 0,
        .prone = target->prone ? p->prone : 0,
        .close = under(game, weapon, target->distance, p->close_percent) ? -p->close_modifier : 0};
    if (cf_is_gun(weapon) && target->unit->armour != CF_SOFT) {
        m.weight = ((int)target->unit->armour - (weapon == CF_HEAVY_GUN ? CF_HEAVY : CF_LIGHT)) *
                   p->weight_modifier;
    }
    return m;
}

int cf_needs(const Game *game, CfWeapon weapon, const CfTarget *target, int bonus) {
    if (target->distance > cf_charts(game)->range[weapon]) return 0;
    int below = cf_hits_below(cf_params(game), weapon, target);
    if (below == 0) return 0;
    if (under(game, weapon, target->distance, cf_params(game)->point_blank_percent))
        return CF_AUTOMATIC;
    CfModifiers m = cf_modifiers(game, weapon, target);
    return int_clamp(below - 1 - (m.cover + m.prone + m.weight + m.close - bonus), 1, 10);
}

static void chart_row(const Game *game, CfWeapon weapon, CfTarget target, CfFireTable *table) {
    for (int band = 0; band < CF_BANDS; band++) {
        target.distance = band == 0 ? 0 : table->bands[band - 1];
        int needs = cf_needs(game, weapon, &target, 0);
        CfModifiers m = cf_modifiers(game, weapon, &target);
        table->chances[target.row][band] =
            (CfChance){(uint8_t)needs,
                       needs == CF_AUTOMATIC || m.cover || m.prone || m.weight || m.close, m.cover};
        const CfParams *p = cf_params(game);
        table->blows[target.row][band] =
            (float)int_min(needs, 10) / 10 *
            (target.unit->vehicle
                 ? (float)(cf_cards(p, weapon, &target) * cf_charts(game)->card_harm) / 1000
                 : (float)p->kills_on / 6);
    }
}

static CfShellTable chart_shells(const CfParams *p, CfWeapon weapon, Dist range) {
    Dist radius =
        (weapon == CF_HEAVY_MORTAR || weapon == CF_HEAVY_GUN ? p->heavy_burst : p->light_burst) / 2;
    int caught = int_scale(3000 * radius / p->stand_spacing, radius, p->stand_spacing);
    return (CfShellTable){cf_is_mortar(weapon) ? (range * p->mortar_least_percent + 99) / 100 : 0,
                          radius, (float)int_max(caught, 800) / 1000};
}

void cf_chart_fire(const Game *game, CfCharts *charts) {
    static const CfUnit samples[] = {
        {.build = CF_MEN},
        {.build = CF_GUN_CREW, .role = CF_GUN},
        {.build = CF_SOFT_VEHICLE, .vehicle = true},
        {.build = CF_LIGHT_ARMOUR, .vehicle = true, .armour = CF_LIGHT},
        {.build = CF_HEAVY_ARMOUR, .vehicle = true, .armour = CF_HEAVY}};
    const CfParams *p = cf_params(game);
    for (CfWeapon weapon = CF_LIGHT_MG; weapon < CF_WEAPON_COUNT; weapon++) {
        CfFireTable *table = &charts->fire[weapon];
        Dist range = charts->range[weapon];
        table->bands[0] = (range * p->point_blank_percent + 99) / 100;
        table->bands[1] = int_max((range * p->close_percent + 99) / 100, table->bands[0]);
        table->bands[2] = range + 1;
        charts->shells[weapon] = chart_shells(p, weapon, range);
        const CfUnit *unit = samples;
        for (int row = 0; row < CF_ROWS; row++) {
            int build = row / 2 / COVER_LEVELS;
            if (unit + 1 < samples + COUNT_OF(samples) && build == (int)unit[1].build) unit++;
            chart_row(game, weapon,
                      (CfTarget){unit, 0, row / 2 % COVER_LEVELS, (CfFace)(build - unit->build),
                                 row % 2, row},
                      table);
        }
    }
}

bool cf_shell_reaches(const Game *game, CfWeapon weapon, Dist distance) {
    return distance >= cf_charts(game)->shells[weapon].least &&
           distance <= cf_charts(game)->range[weapon];
}

int cf_shell_share(const Game *game, CfWeapon weapon, const CfTarget *target, int stands,
                   int shells, Dist error) {
    const CfParams *p = cf_params(game);
    Dist radius = cf_charts(game)->shells[weapon].radius;
    /* A shell lands within d of the mark about 0.8 d / error of the time, while that is small. */
    Dist depth = target->unit->vehicle ? radius + p->vehicle_size / 4
                                       : radius + (stands > 3 ? p->stand_spacing : 0);
    int lands = cf_diminish(800 * depth / int_max(error, INCH / 8));
    if (target->unit->vehicle) return cf_diminish(shells * lands * 4 / 5);
    int caught = stands == 1
                     ? 1000
                     : int_min((int)(cf_charts(game)->shells[weapon].caught * 1000), 1000 * stands);
    return cf_diminish(shells * lands * caught / 1000 / stands);
}

static int direct_share(const Game *game, CfWeapon weapon, int dice, const CfTarget *target) {
    return cf_share(game, weapon, target, int_max(target->unit->stand_count, 1),
                    dice * 100 * int_min(cf_needs(game, weapon, target, 0), 10));
}

static int fresh_share(const Game *game, const CfUnit *unit, const CfTarget *target) {
    const CfParams *p = cf_params(game);
    int stands = int_max(target->unit->stand_count, 1);
    int rifles = 0;
    for (int s = unit->weapon_stands; s <= unit->leader; s++) rifles += unit->figures[s];
    int share = direct_share(game, CF_RIFLE, rifles, target);
    if (cf_is_mg(unit->weapon))
        share +=
            direct_share(game, unit->weapon,
                         unit->weapon_stands *
                             (unit->weapon == CF_HEAVY_MG ? p->heavy_mg_dice : p->light_mg_dice),
                         target);
    if (cf_is_mortar(unit->weapon) && cf_shell_reaches(game, unit->weapon, target->distance)) {
        share += cf_shell_share(game, unit->weapon, target, stands, unit->weapon_stands,
                                target->distance * p->guess_error_percent / 100);
    }
    if (cf_is_gun(unit->weapon)) share += direct_share(game, unit->weapon, 1, target);
    if (unit->has_mg)
        share = int_max(share, direct_share(game, CF_LIGHT_MG, p->light_mg_dice, target));
    return int_min(share, 1000);
}

/* Specials are left out, since the enemy does not know who has one. */
Harm cf_harm(const Game *game, int attacker, int target) {
    const CfParams *p = cf_params(game);
    const CfUnit *unit = cf_unit(game, attacker);
    const Dist *range = cf_charts(game)->range;
    CfTarget mark = {.unit = cf_unit(game, target)};
    bool mortars = unit->role == CF_WEAPONS && cf_is_mortar(unit->weapon);
    bool rifles = unit->role == CF_INFANTRY && mark.unit->armour == CF_SOFT;
    Dist reach = range[unit->weapon == CF_UNARMED && unit->has_mg ? CF_LIGHT_MG : unit->weapon];
    Dist main = rifles                                ? range[CF_RIFLE]
                : unit->has_mg && !mark.unit->vehicle ? range[CF_LIGHT_MG]
                                                      : reach;
    Dist longest = int_max(main, reach);
    main = int_min(main, reach);
    reach = longest;
    Harm harm = {
        .range = {main * p->point_blank_percent / 100, main * p->close_percent / 100, reach},
        .ignores_cover = mortars,
        .needs_no_sight = unit->weapon == CF_HEAVY_MORTAR};
    if (main < reach)
        memcpy(harm.range, (Dist[]){main * p->close_percent / 100, main}, 2 * sizeof(Dist));
    if (mortars)
        harm = (Harm){reach * p->mortar_least_percent / 100,
                      {reach / 2, reach * 3 / 4, reach},
                      {0},
                      true,
                      harm.needs_no_sight};
    for (int band = 0; band < HARM_BANDS; band++) {
        mark.distance = int_max(harm.range[band] - 1, harm.least);
        harm.share[band] = (int16_t)fresh_share(game, unit, &mark);
    }
    return harm.share[0] + harm.share[1] + harm.share[2] > 0 ? harm : (Harm){0};
}
