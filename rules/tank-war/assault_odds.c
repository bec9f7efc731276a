/* The assaults open to a unit, and what it can expect of them. */
#include "rules/tank-war/look.h"

/* Percent of a vehicle that a result on the damage table is worth. */
enum { DAMAGE_PERCENT = 66, SUPERFICIAL_PERCENT = 23 };

/* An enemy within a lunge. */
typedef struct Foe {
    int unit;
    Point at;
    int32_t worth;
} Foe;

/* Percent of each side that an assault can be expected to cost. */
typedef struct Outcome {
    int dealt, taken;
} Outcome;

/* Hundredths of a man killed by some dice. */
static int kills(const Play *play, int dice, int target) {
    int need = int_max(tw_kit(play->game, target)->damage_value, LEAST_ROLL);
    return int_min(dice * (D6 + 1 - need) / D6, play->units[target].strength * PERCENT);
}

static Outcome against_men(const Look *look, int target, bool defended) {
    const Play *play = look->play;
    int men = play->units[look->unit].strength * PERCENT;
    int theirs = play->units[target].strength * PERCENT;
    int dealt = kills(play, tw_assault_dice(play, look->unit) * PERCENT, target);
    int left = defended ? theirs : theirs - dealt * 4 / 5;
    int taken = kills(play, tw_assault_dice(play, target) * PERCENT * left / theirs, look->unit);
    /* The chance of winning rises with the lead in kills, more slowly the more dice are rolled. */
    int wins = int_clamp(
        PERCENT / 2 + PERCENT * (dealt - taken) / (2 * PERCENT + (dealt + taken) / 2), 2, 98);
    return (Outcome){wins + (PERCENT - wins) * dealt / theirs / 2,
                     PERCENT - wins + wins * taken / men};
}

static Outcome against_vehicle(const Look *look, int target) {
    const Play *play = look->play;
    const Kit *kit = tw_kit(play->game, target);
    int need = tw_params(play->game)
                   ->vehicle_assault_roll.at[tw_crew(play, target)->order == ORDER_ADVANCE];
    int hits = play->units[look->unit].strength * (D6 + 1 - need) * PERCENT / D6;
    int chance =
        int_clamp(((D6 + 1 - kit->damage_value) * PERCENT + hits) / D6, 0, 5 * PERCENT / D6);
    int effect = !kit->enclosed                     ? PERCENT
                 : look->kit->profile->tank_hunters ? DAMAGE_PERCENT
                                                    : SUPERFICIAL_PERCENT;
    return (Outcome){chance * effect / PERCENT, 0};
}

static Outcome by_tank(const Look *look, int target) {
    const Kit *kit = tw_kit(look->play->game, target);
    if (kit->infantry) {
        int morale = kit->morale - tw_crew(look->play, target)->pins;
        return (Outcome){PERCENT - tw_pass_percent(morale), 0};
    }
    if (!kit->armoured) return (Outcome){PERCENT, kit->vehicle ? D6 : 0};
    int lead = look->kit->damage_value - kit->damage_value;
    int wins = int_clamp(PERCENT * (5 + 2 * lead) / 12, 0, PERCENT);
    int theirs = lead < 0 ? SUPERFICIAL_PERCENT : DAMAGE_PERCENT;
    int mine = lead > 0 ? SUPERFICIAL_PERCENT : DAMAGE_PERCENT;
    return (Outcome){wins * theirs / PERCENT + (lead >= 0 ? D6 : 0),
                     (PERCENT - wins) * mine / PERCENT + D6};
}

static void offer(const Look *look, Options *options, const Foe *foe, Deed deed, Point end,
                  Outcome outcome) {
    const Play *play = look->play;
    Option *option = options_add(options, deed, NONE, end);
    option->arg[ARG_HEADING] = option->arg[ARG_FACING] =
        deed == DEED_CHARGE ? look->origin.facing : point_bearing(look->origin.at, foe->at);
    tw_rate_assault(look, option);
    option->target = (int16_t)foe->unit;
    int dread = tw_assault_dread(play, look->unit, foe->unit);
    int dares = dread ? tw_pass_percent(tw_morale(play, look->unit, dread)) : PERCENT;
    int32_t *feature = option->feature;
    feature[FEATURE_DAMAGE] = foe->worth * outcome.dealt / PERCENT * dares / PERCENT;
    feature[FEATURE_PROSPECT] = look->stand.feature[FEATURE_PROSPECT];
    /* These losses are certain and at once, so they count double against those that are feared. */
    feature[FEATURE_RISK] = feature[FEATURE_RISK] * (PERCENT - outcome.dealt / 2) / PERCENT +
                            2 * look->worth * outcome.taken / PERCENT;
    const Intent *intent = &look->intent;
    if (intent->aim == AIM_REACH && intent->zone != NONE && tw_can_hold(play->game, foe->unit) &&
        game_in_zone(play->game, intent->zone, foe->at)) {
        feature[FEATURE_OBJECTIVE] +=
            intent->stake * (outcome.dealt - outcome.taken / 2) / (2 * PERCENT);
    }
}

/* Whether an assault is worth measuring: it gains more than a shot, or may clear the goal. */
static bool is_tempting(const Look *look, const Foe *foe, Outcome outcome) {
    bool clears = look->intent.aim == AIM_REACH && look->intent.zone != NONE &&
                  game_in_zone(look->play->game, look->intent.zone, foe->at);
    return look->thorough || (clears && outcome.dealt > outcome.taken / 2) ||
           foe->worth * outcome.dealt - look->worth * outcome.taken > look->shot * PERCENT;
}

static void offer_assault(const Look *look, const Foe *foe, Options *options) {
    const Play *play = look->play;
    Walk walk;
    bool vehicle = tw_kit(play->game, foe->unit)->vehicle;
    Outcome outcome =
        vehicle ? against_vehicle(look, foe->unit) : against_men(look, foe->unit, false);
    if (!is_tempting(look, foe, outcome) || !tw_assault_walk(play, look->unit, foe->unit, &walk))
        return;
    if (!vehicle && tw_defended(play, look->origin.at, foe->unit)) {
        outcome = against_men(look, foe->unit, true);
    }
    offer(look, options, foe, DEED_ASSAULT, walk.end, outcome);
}

static void offer_charge(const Look *look, const Foe *foe, Options *options) {
    Outcome outcome = by_tank(look, foe->unit);
    if (!is_tempting(look, foe, outcome) || !tw_charge_reaches(look->play, look->unit, foe->unit))
        return;
    offer(
        look, options, foe, DEED_CHARGE,
        point_toward(foe->at, look->origin.at, int_min(INCH, point_dist(foe->at, look->origin.at))),
        outcome);
}

void tw_offer_assaults(const Look *look, Options *options) {
    const Play *play = look->play;
    tw_foes_claim(look, SIFT_CLOSE);
    for (int looks = look->thorough ? THOROUGH_FOES : FOES; looks > 0; looks--) {
        int unit = tw_foes_next(look).target;
        if (unit == NONE) return;
        Foe foe = {unit, play->units[unit].at, look_worth_of(look, unit)};
        if (look->kit->infantry) {
            offer_assault(look, &foe, options);
        } else if (tw_face(play->game, look->origin, foe.at) == FACE_FRONT) {
            offer_charge(look, &foe, options);
        }
    }
}
