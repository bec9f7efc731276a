/* The set-up, the turn, and who has won what. */
#include "rules/east-ablaze/tactics.h"
#include "sim/ai/deploy.h"

enum { DEPLOY_TRIES = 8, HALF_COST = 50 };

/* Makes a unit as good as new. */
static void muster(Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    *ea_troop(play, unit) = ((const Troop *)((const Own *)ea_charts(play)->opening + 1))[unit];
    memcpy(ea_figures(play, unit), kit->figures, (size_t)kit->size * sizeof(Figure));
}

void ea_start(Play *play) {
    int count = play->game->unit_count;
    memcpy(play->own, ea_charts(play)->opening, play->game->state_size);
    for (int unit = 0; unit < count; unit++) {
        if (ea_kit(play, unit)->host != NONE) unit_board(play, unit, ea_kit(play, unit)->host);
    }
    for (int unit = 0; unit < count; unit++) {
        if (play->units[unit].riders) ea_company_review(play, unit);
        if (unit_on_board(play, unit)) ea_formation_lay(play, unit);
    }
}

void ea_enter(Play *play, int unit, Point at) {
    if (play->state->turn > 0) muster(play, unit);
    unit_place(play, unit, at, deploy_facing(play, unit, at));
    ea_company_review(play, unit);
    ea_vigour_review(play, unit);
    ea_formation_lay(play, unit);
}

static void bring_on(Play *play, int unit) {
    const UnitInfo *info = &play->game->units[unit];
    Point at = info->at;
    for (int tries = 0; info->zone != NONE && tries < DEPLOY_TRIES; tries++) {
        at = deploy_choose(play, unit, &play->game->zones[info->zone]);
        if (ea_building_at(play->game, at) == NONE || ea_room_at(play, unit, at)) break;
    }
    ea_enter(play, unit, at);
    LOG(play, NONE, unit, "%s at %s", play->state->turn ? "arrives" : "deploys",
        game_point(play->game, at).text);
}

/* EA-LEAD-1: he may start with any unit in his zone, or beside his fixed place. */
static bool attach_at_setup(Play *play, int unit) {
    const UnitInfo *info = &play->game->units[unit];
    const Side *side = &play->game->sides[info->side];
    Decision decision = {ASK_HOST, info->side, unit, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    options_add(&options, ACT_WAIT, NONE, side->home);
    for (int host = side->first; host < side->end; host++) {
        if (!unit_on_board(play, host) || !ea_can_host(ea_kit(play, host)) ||
            ea_kit(play, host)->role == ROLE_BOAT)
            continue;
        if (info->zone == NONE ? !ea_within_joining(play, unit, host)
                               : !game_in_zone(play->game, info->zone, play->units[host].at))
            continue;
        options_add(&options, ACT_JOIN, host, play->units[host].at)->feature[FEATURE_SUPPORT] =
            ea_escort_worth(play, unit, host) - 1;
    }
    const Option *pick = play_ask(play, &decision, &options, &whim);
    if (pick->kind == ACT_JOIN) ea_company_join(play, unit, pick->target);
    return pick->kind == ACT_JOIN;
}

/* Sets up the side's next unit from `*next` on, or its next individual. False if there is none. */
static bool deploy_next(Play *play, int side, bool individuals, int *next) {
    for (; *next < play->game->sides[side].end; ++*next) {
        int unit = *next;
        const UnitInfo *info = &play->game->units[unit];
        if (kit_can_attach(ea_kit(play, unit)) != individuals || info->ability.off_board) continue;
        bool waits = info->placement == PLACE_DEPLOY && play->units[unit].status == UNIT_WAITING;
        if (waits && ea_params(play)->alternate_deployment) unit_reveal(play, unit); /* EA-SCEN-1 */
        bool attached =
            individuals && (waits || unit_on_board(play, unit)) && attach_at_setup(play, unit);
        if (!waits) continue;
        if (!attached) bring_on(play, unit);
        ++*next;
        return true;
    }
    return false;
}

static void set_up(Play *play) {
    const Side *sides = play->game->sides;
    for (int individuals = 0; individuals < 2; individuals++) {
        int next[SIDES] = {sides[0].first, sides[1].first};
        for (bool more = true; more;) {
            more = deploy_next(play, 0, individuals, &next[0]);
            more |= deploy_next(play, 1, individuals, &next[1]);
        }
    }
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        if (unit_in_play(play, unit) || play->game->units[unit].ability.off_board)
            unit_reveal(play, unit);
    }
}

static void open_turn(Play *play) {
    const Game *game = play->game;
    turn_begin(play);
    if (play->state->over) return;
    for (int unit = 0; unit < game->unit_count; unit++) {
        Troop *troop = ea_troop(play, unit);
        troop->gift_used = troop->luck_used = troop->carried_along = false;
        troop->marching = troop->moved || play->state->turn == 1;
        troop->moved = false;
        if (unit_due(play, unit)) bring_on(play, unit);
    }
    if (game->event_count) {
        for (int side = 0; side < SIDES; side++) events_offer(play, side);
        ea_formations_check(play);
    }
    ea_planned_fire(play);
    for (int side = 0; side < SIDES; side++) ea_watch_choose(play, side);
    for (int side = 0; side < SIDES; side++) ea_cards_order(play, side);
    ea_own(play)->deck = (ColourDeck){{0, 0}}; /* EA-CARD-2 */
}

/* What happens on a unit's card before it acts. False if it is left with no choice. */
static bool stir(Play *play, int unit) {
    Troop *troop = ea_troop(play, unit);
    int carrier = play->units[unit].carrier;
    /* One who is with passengers gets out when they do. */
    if (carrier != NONE && !unit_on_board(play, carrier)) return false;
    if (troop->routing && carrier == NONE) {
        play_stream(play, unit, PURPOSE_ACTIVATION);
        ea_morale_run(play, unit);
        return false;
    }
    int rouser =
        troop->markers && !troop->routing ? ea_company_with(play, unit, RABBLE_ROUSER) : NONE;
    if (rouser != NONE) {
        troop->markers--;
        ea_vigour_review(play, unit);
        RULE(play, EA_OPT_1, unit, "is roused by %s and sheds a marker", unit_name(play, rouser));
    }
    if (!(ea_kit(play, unit)->traits & UNPREDICTABLE)) return true;
    play_stream(play, unit, PURPOSE_ACTIVATION);
    bool acts = play_d6(play) > ea_params(play)->unpredictable_roll;
    if (!acts) play_use(play, EA_OPT_2);
    LOG(play, EA_OPT_2, unit, "is Unpredictable and %s", acts ? "acts" : "loses its activation");
    return acts;
}

/* Whether a unit that cannot move has nothing else that it could do. */
__attribute__((noinline)) static bool helpless(const Play *play, int unit) {
    const Troop *troop = ea_troop(play, unit);
    if (ea_is_passenger(play, unit) || troop->markers || troop->ammo) return false;
    Decision decision = {ASK_ACTION, unit_side(play, unit), unit, 0};
    Rng unused = {{1}};
    Options options;

    options.count = 0;
    options_add(&options, ACT_WAIT, NONE, play->units[unit].at);
    ea_offer_fire(play, unit, false, &options);
    if (options.count > 1) return false;
    options.count = 0;
    ea_options(play, &decision, &unused, &options);
    return options.count == 1;
}

bool ea_advance(Play *play, Decision *decision) {
    Own *own = ea_own(play);
    if (own->stage == STAGE_SETUP) {
        set_up(play);
        own->stage = STAGE_TURN;
    }
    while (!play->state->over) {
        if (play->game->event_count) ea_formations_check(play);
        if (own->stage == STAGE_TURN) {
            open_turn(play);
            own->stage = STAGE_CARDS;
            continue;
        }
        int unit = ea_cards_draw(play);
        if (unit == NONE) {
            ea_watch_expire(play);
            ea_smoke_clear(play);
            own->stage = STAGE_TURN;
            turn_end(play);
        } else if (stir(play, unit) && (ea_can_move(play, unit) || !helpless(play, unit))) {
            play_activate(play, unit);
            *decision = (Decision){ASK_ACTION, unit_side(play, unit), unit, 0};
            return true;
        }
    }
    return false;
}

bool ea_has_figure_in(const Play *play, int unit, int zone) {
    const Spot *spots = ea_spots(play, unit);
    Point centre = ea_troop(play, unit)->formed_at;
    for (int i = 0, count = play->units[unit].strength; i < count; i++) {
        if (game_in_zone(play->game, zone, point_add(centre, spot_point(spots[i])))) return true;
    }
    return false;
}

/* EA-SCEN-2: the only side with a figure of unrouted infantry or cavalry there. */
int ea_holder(const Play *play, int zone) {
    bool present[SIDES] = {false, false};
    const Zone *area = &play->game->zones[zone];
    Point middle = {(area->low.x + area->high.x) / 2, (area->low.y + area->high.y) / 2};
    Dist reach = area->circle.radius ? area->circle.radius : point_dist(middle, area->high);
    Nearby troops;
    units_near_among(play, NONE, &ea_charts(play)->troops_mask,
                     (Disc){area->circle.radius ? area->circle.centre : middle,
                            reach + ea_charts(play)->widest + 2},
                     &troops);
    for (const int16_t *unit = troops.units; unit < troops.units + troops.count; unit++) {
        bool *there = &present[unit_side(play, *unit)];
        *there = *there || (!ea_troop(play, *unit)->routing && ea_has_figure_in(play, *unit, zone));
    }
    return present[0] == present[1] ? NONE : present[1];
}

/* EA-SCEN-2. An officer of negative cost is worth nothing to kill, not less than nothing. */
int ea_forfeit(const Play *play, int unit) {
    const Unit *self = &play->units[unit];
    const Kit *kit = ea_kit(play, unit);
    const Troop *troop = ea_troop(play, unit);

    bool gone = self->status == UNIT_LOST || troop->routing;
    bool halved =
        kit_is_vehicle(kit) ? troop->crew * 2 <= kit->crew : self->strength * 2 <= kit->size;
    if (!(gone || halved) || play->game->units[unit].points <= 0 || self->status == UNIT_ABSENT)
        return 0;
    return gone ? HUNDREDTHS : HALF_COST;
}
