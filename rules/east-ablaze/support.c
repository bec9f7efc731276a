/* Off-table guns, smoke and aircraft. */
#include "rules/east-ablaze/rules.h"
#include "sim/core/blast.h"

/* EA-OPT-6 */
static void lay_smoke(Play *play, int unit, Disc disc) {
    Own *own = ea_own(play);
    if (own->cloud_count == ea_charts(play)->most_clouds) {
        play_abort(play, "more smoke than the guns could have fired");
        return;
    }
    ea_clouds(play)[own->cloud_count++] = (Cloud){disc, play->state->turn + 1};
    RULE(play, EA_OPT_6, unit, "lays smoke at %s", game_point(play->game, disc.centre).text);
}

bool ea_smoke_between(const Play *play, Point a, Point b) {
    const Cloud *clouds = ea_clouds(play);
    for (int i = 0; i < ea_own(play)->cloud_count; i++) {
        if (disc_meets(clouds[i].disc, a, b)) return true;
    }
    return false;
}

void ea_smoke_clear(Play *play) {
    Own *own = ea_own(play);
    Cloud *clouds = ea_clouds(play);
    int kept = 0;
    for (int i = 0; i < own->cloud_count; i++) {
        if (clouds[i].last_turn > play->state->turn) clouds[kept++] = clouds[i];
    }
    own->cloud_count = kept;
}

void ea_smoke_fire(Play *play, int unit, int target) {
    const Params *params = ea_params(play);
    const Kit *kit = ea_kit(play, unit);
    const Weapon *weapon = &kit->mounts->weapon;
    Point from = play->units[unit].at;
    Point at = play->units[target].at;
    if (!ea_crew_works(play, unit)) return;
    Sighting sighting = {.far = point_dist(from, at) > weapon->near,
                         .ground = COVER_HEAVY, /* it aims at the ground: no one is exposed */
                         .shaken = ea_markers_reach(play, unit, params->markers_to_shake),
                         .indirect = !ea_sees(play, from, at)};
    int need = ea_hit_need(params, kit, weapon, ea_kit(play, target), &sighting, NULL);
    bool lands = false;
    for (int i = 0; i < weapon->dice && !lands; i++)
        lands = ea_hit_scores(play, play_d6(play), need);
    LOG_FIRE(play, EA_OPT_6, unit, at, "fires smoke on %s: needs %d+ and %s",
             unit_name(play, target), need, lands ? "hits" : "misses");
    if (lands) lay_smoke(play, unit, (Disc){at, weapon->radius});
}

int ea_landing_need(const Game *game, int gun, int director) {
    const Charts *charts = game->charts;
    const Params *params = game->params;
    int skill = 0;
    if (director != NONE) {
        const Kit *kit = &charts->kits[director];
        skill = kit->role == ROLE_OBSERVER ? kit->rating : -params->leader_directing_penalty;
    }
    return int_clamp(charts->kits[gun].grade + 1 - skill, 1, 6);
}

static void bombard(Play *play, Disc disc, int by, int clause) {
    const Params *params = ea_params(play);
    ea_blast(play, &(Blast){disc, by, NONE, params->blast_save, params->hard_cover_blast_save, true,
                            clause});
}

/* EA-OFF-2 */
static void fire_gun(Play *play, int gun, int director, Point at, bool smoke) {
    int need = ea_landing_need(play->game, gun, director);
    bool lands = ea_lucky_roll(play, director == NONE ? gun : director, need);
    if (!lands) {
        Dist off = dice_sum(&play->dice, ea_params(play)->scatter_dice, 6) * INCH;
        at = blast_scatter(play, at, off);
    }
    ea_troop(play, gun)->gift_used = true;
    play_deed(play, gun);
    LOG(play, EA_OFF_2, gun, "needs %d+: the shell %s at %s", need,
        lands ? "lands" : "scatters, and falls", game_point(play->game, at).text);
    Disc disc = {at, ea_kit(play, gun)->radius};
    if (smoke)
        lay_smoke(play, gun, disc);
    else
        bombard(play, disc, gun, EA_OFF_2);
}

/* EA-OFF-1 */
void ea_direct_fire(Play *play, int director, Point at, bool smoke) {
    play_use(play, EA_OFF_1);
    LOG_FIRE(play, EA_OFF_1, director, at, "directs off-table %s onto %s", smoke ? "smoke" : "fire",
             game_point(play->game, at).text);
    for (EACH_OF(ea_charts(play)->off_table[unit_side(play, director)], gun)) {
        if (ea_gun_ready(play, *gun, smoke)) fire_gun(play, *gun, director, at, smoke);
    }
    if (!smoke) ea_attack_end(play, director);
}

static void fire_as_planned(Play *play, int gun) {
    const Profile *profile = play->game->units[gun].profile;
    if (profile->planned_point.x == FIELD_UNSET || !ea_gun_ready(play, gun, false)) return;
    bool due = profile->planned_turns.count == 0;
    for (int i = 0; i < profile->planned_turns.count; i++)
        due |= profile->planned_turns.at[i] == play->state->turn;
    if (!due) return;
    play_stream(play, gun, PURPOSE_PLANNED_FIRE);
    RULE(play, EA_OFF_1, gun, "fires as planned on %s",
         game_point(play->game, profile->planned_point).text);
    fire_gun(play, gun, NONE, profile->planned_point, profile->planned_smoke);
    if (!profile->planned_smoke) ea_attack_end(play, gun);
}

void ea_planned_fire(Play *play) {
    for (int side = 0; side < SIDES; side++) {
        for (EACH_OF(ea_charts(play)->off_table[side], gun)) fire_as_planned(play, *gun);
    }
}

typedef struct Raid {
    Dist radius;
    int32_t to_hit;
} Raid;

static const Field raid_fields[] = {
    FIELD(Raid, radius, DISTANCE, .fallback = "2", .max = 12, .help = "Of its bomb's blast"),
    FIELD(Raid, to_hit, INT, .fallback = "4", .min = 1, .max = 6, .help = "Its roll to hit"),
    {0}};

/* EA-OPT-6: each weapon with AA has one shot at the aircraft. */
static bool shot_down(Play *play, const Side *defenders) {
    int need = ea_params(play)->anti_aircraft_roll;
    for (int unit = defenders->first; unit < defenders->end; unit++) {
        if (!(ea_kit(play, unit)->traits & ANTI_AIRCRAFT) || !ea_can_fire(play, unit)) continue;
        bool downed = play_d6(play) >= need;
        RULE(play, EA_OPT_6, unit, "fires on the aircraft: needs %d+ and %s", need,
             downed ? "brings it down" : "misses");
        if (downed) return true;
    }
    return false;
}

static void air_raid(Play *play, const Effect *effect) {
    const Raid *raid = effect->args;
    int side = effect->side == NONE ? play_roll(play, SIDES) - 1 : side_other(effect->side);
    const Side *defenders = &play->game->sides[side];
    int target = NONE;
    int equals = 0;
    for (int unit = defenders->first; unit < defenders->end; unit++) {
        if (!unit_on_board(play, unit) || kit_is_individual(ea_kit(play, unit))) continue;
        int32_t lead = target == NONE ? 1 : unit_worth(play, unit) - unit_worth(play, target);
        equals = lead > 0 ? 1 : equals + (lead == 0);
        if (lead > 0 || (lead == 0 && rng_below(dice_stream(&play->dice), equals) == 0))
            target = unit;
    }
    if (target == NONE || shot_down(play, defenders)) return;
    bool hit = play_d6(play) >= raid->to_hit;
    LOG(play, EA_OPT_6, target, "is bombed from the air: the pilot needs %d+ and %s", raid->to_hit,
        hit ? "hits" : "misses");
    if (!hit) return;
    bombard(play, (Disc){play->units[target].at, raid->radius}, NONE, EA_WPN_3);
    ea_morale_settle(play, NONE);
}

const EffectSpec ea_effects[] = {
    {.name = "air-raid",
     .help = "An aircraft of the event's side (or of either, by a die) bombs the dearest enemy "
             "unit, unless a weapon with AA downs it first",
     .fields = raid_fields,
     .size = sizeof(Raid),
     .apply = air_raid},
};
