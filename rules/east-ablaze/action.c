/* Carrying out the action that a unit has chosen (EA-CORE-4). */
#include "rules/east-ablaze/tactics.h"

bool ea_ask(Play *play, Question question, int unit, int target, Feature feature, int32_t gain) {
    Decision decision = {(int)question, unit_side(play, unit), unit, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    options_add(&options, ACT_WAIT, target, play->units[unit].at);
    options_add(&options, ACT_AGREE, target, play->units[unit].at)->feature[feature] = gain;
    return play_ask(play, &decision, &options, &whim)->kind == ACT_AGREE;
}

static void shoot(Play *play, int unit, const Option *option, bool moved) {
    int manner = option->arg[0];
    if (option->kind == ACT_DIRECT) {
        ea_direct_fire(play, unit, option->to, manner & WITH_SMOKE);
        return;
    }
    if (option->kind == ACT_SMOKE) {
        ea_smoke_fire(play, unit, option->target);
    } else {
        FireOrder order = {.target = manner & AT_NEAREST ? NONE : option->target,
                           .second = option->arg[1],
                           .split = manner & SPLITTING,
                           .moved = moved};
        Volley volley = ea_fire(play, unit, &order);
        ea_troop(play, unit)->thwarted = volley.dice == 0 && !volley.refused;
        if (volley.dice == 0) return;
        ea_troop(play, unit)->engaged = true;
        ea_attack_end(play, unit);
    }
    ea_watch_answer(play, unit);
}

/* EA-CORE-4: the target is chosen once the move is made. */
static void fire_after(Play *play, int unit, bool moved) {
    if (!unit_alive(play, unit) || !ea_can_combine(play, unit)) return;
    Decision decision = {ASK_TARGET, unit_side(play, unit), unit, 0};
    Options options;
    options.count = 0;
    options_add(&options, ACT_WAIT, NONE, play->units[unit].at);
    ea_offer_fire(play, unit, moved, &options);
    if (options.count == 1) return;
    Rng whim = play_whim(play, &decision);
    const Option *pick = play_ask(play, &decision, &options, &whim);
    if (pick->kind == ACT_WAIT) return;
    if (moved) play_use(play, EA_CORE_4);
    shoot(play, unit, pick, moved);
}

/* EA-LEAD-1, EA-LEAD-3 */
static void join(Play *play, int unit, int host) {
    if (ea_host(play, unit) != NONE) ea_company_leave(play, unit);
    Point from = play->units[unit].at;
    bool moves = !ea_within_joining(play, unit, host);
    if (moves) {
        if (!ea_can_move(play, unit)) return;
        Point aim = ea_nearest_place(play, host, from);
        aim = point_toward(aim, from, ea_params(play)->attach_distance);
        bool slow = table_crossed(play->game->board, from, aim, ea_charts(play)->difficult);
        if (!ea_move(play, unit, &(Course){aim, DIST_NEVER, NONE, 0}, slow ? SLOWLY : 0)) return;
    }
    if (unit_on_board(play, host) && ea_within_joining(play, unit, host))
        ea_company_join(play, unit, host);
    fire_after(play, unit, moves);
}

/* EA-AMMO-2 */
static void resupply(Play *play, int unit) {
    int need = ea_params(play)->resupply_roll;
    bool found = play_d6(play) >= need;
    ea_troop(play, unit)->ammo -= found;
    ea_vigour_review(play, unit);
    RULE(play, EA_AMMO_2, unit, "needs %d+ to Resupply, and %s", need, found ? "does" : "fails");
}

int ea_restart_need(const Play *play, int unit) {
    return ea_kit(play, unit)->grade - ea_leadership(play, unit);
}

static void restart(Play *play, int unit) {
    int need = ea_restart_need(play, unit);
    bool starts = play_d6(play) >= need;
    ea_troop(play, unit)->stalled = !starts;
    if (ea_leadership(play, unit)) play_use(play, EA_LEAD_2);
    RULE(play, EA_VEH_2, unit, "needs %d+ to Restart, and %s", need, starts ? "does" : "fails");
}

/* EA-OPT-3: the order is chosen afresh on each activation. */
static void take_order(Play *play, int unit, bool close) {
    Troop *troop = ea_troop(play, unit);
    if (troop->close_order == close || !unit_on_board(play, unit)) return;
    troop->close_order = close;
    ea_formation_lay(play, unit);
    if (close) play_use(play, EA_OPT_3);
    LOG(play, EA_OPT_3, unit, "takes %s order", close ? "close" : "open");
}

void ea_apply(Play *play, const Decision *decision, const Option *option) {
    int unit = decision->unit;
    Troop *troop = ea_troop(play, unit);
    take_order(play, unit, option->arg[0] & CLOSED_UP);
    troop->engaged = false;
    switch ((Act)option->kind) {
    case ACT_FIRE:
    case ACT_SMOKE:
    case ACT_DIRECT: shoot(play, unit, option, false); break;
    case ACT_MOVE:
        if (ea_host(play, unit) != NONE) ea_company_leave(play, unit);
        if (ea_move(play, unit, &option->course, option->arg[0])) fire_after(play, unit, true);
        break;
    case ACT_CHARGE: ea_charge(play, unit, option->target); break;
    case ACT_BOMB: ea_bomb_attack(play, unit, option->target); break;
    case ACT_JOIN: join(play, unit, option->target); break;
    case ACT_RALLY: ea_morale_rally(play, unit); break;
    case ACT_RESUPPLY: resupply(play, unit); break;
    case ACT_RESTART: restart(play, unit); break;
    case ACT_BREACH: ea_breach(play, unit, option->target); break;
    case ACT_LOAD: ea_load(play, unit, option->target); break;
    case ACT_UNLOAD: ea_unload(play, unit, option->to); break;
    case ACT_LIMBER:
        troop->limbered = !troop->limbered;
        RULE(play, EA_OPT_5, unit, "%s", troop->limbered ? "limbers up" : "unlimbers");
        break;
    case ACT_WAIT:
    case ACT_AGREE: break;
    }
}

const char *ea_attack(Play *play, int attacker, int target, Attack *attack) {
    if (ea_kit(play, attacker)->role == ROLE_OFF_TABLE ||
        ea_kit(play, target)->role == ROLE_OFF_TABLE)
        return "an off-table gun neither makes nor suffers a direct attack; pick a unit on the "
               "table";
    if (!unit_on_board(play, target)) return "the target is attached to a unit; pick that unit";
    if (!ea_can_fire(play, attacker))
        return "the attacker is limbered or has nothing to shoot with";
    Volley volley = ea_fire(play, attacker, &(FireOrder){.target = target, .only = true});
    if (volley.dice == 0 && !volley.refused && !volley.jammed)
        return "no weapon can harm the target: it is out of range, sight or arc, too hard to hit, "
               "or proof against bullets";
    ea_morale_settle(play, attacker);
    attack->hit = volley.hits > 0;
    attack->pinned = ea_troop(play, target)->markers > 0;
    return NULL;
}
