#include "sim/ai/intent.h"
#include "sim/core/unit.h"

static bool armed(const Play *play, int e) {
    return play->state->event_count[e] < play->game->events[e].times &&
           !(play->state->events_unknown >> e & 1);
}

static void happen(Play *play, int e) {
    const Event *event = &play->game->events[e];
    play_stream(play, NONE, PURPOSE_KERNEL + 1);
    if (event->chance < 100 && play_roll(play, 100) > event->chance) {
        LOG_SECRET(play, event->secret, event->clause, NONE, "%s does not happen (%d%% chance)",
                   event->name, event->chance);
        return;
    }
    if (play->state->event_count[e]++ == 0)
        play->tally.event_turn[e] = (uint8_t)int_max(play->state->turn, 1);
    if (event->clause != NONE) play_use(play, event->clause);
    LOG_AS(play, LOG_EVENT, event->clause, NONE, 0, NULL, 0, "%s", event->name);
    for (int i = 0; i < event->effect_count; i++)
        event->effects[i].spec->apply(play, &event->effects[i]);
    for (int side = 0; side < SIDES; side++) intents_refresh(play, side);
}

static void run_events(Play *play, Trigger trigger, int side) {
    for (int e = 0; e < play->game->event_count; e++) {
        const Event *event = &play->game->events[e];
        if (event->on != (int)trigger ||
            (side != NONE && event->side != NONE && event->side != side))
            continue;
        if (armed(play, e) && condition_holds(play, &event->condition)) happen(play, e);
    }
}

void events_trigger(Play *play, Trigger trigger, int side) {
    if (play->game->event_count == 0) return;
    if (trigger == ON_UNIT_LOST) play->state->losses[side]++;
    /* An effect in the middle of an attack could take a unit from under the rule at work on it. */
    if (side != NONE)
        play->state->pending[side] |= (uint8_t)(1 << trigger);
    else
        run_events(play, trigger, side);
}

void events_settle(Play *play) {
    uint8_t *pending = play->state->pending;
    while (pending[0] | pending[1]) {
        int side = pending[0] ? 0 : 1;
        int trigger = __builtin_ctz(pending[side]);
        if (trigger != ON_UNIT_LOST || --play->state->losses[side] == 0)
            pending[side] &= (uint8_t)(pending[side] - 1);
        run_events(play, (Trigger)trigger, side);
    }
}

/* A plan's word on the timing stands; without one, the effects say how ripe the moment is. */
static int32_t appeal(const Play *play, int e, int side) {
    const Plan *plan = &play->agents[side].plan;
    bool planned = false;
    for (const Order *order = plan->orders; order < plan->orders + plan->order_count; order++) {
        if (order->call != e) continue;
        if (condition_seems(play, &order->condition, side)) return WORTH;
        planned = true;
    }
    if (planned) return -WORTH;
    const Event *event = &play->game->events[e];
    int32_t sum = 0;
    bool judged = false;
    for (const Effect *effect = event->effects; effect < event->effects + event->effect_count;
         effect++) {
        if (effect->spec->appeal) sum += effect->spec->appeal(play, effect);
        judged |= effect->spec->appeal != NULL;
    }
    return judged ? sum : WORTH;
}

void events_offer(Play *play, int side) {
    for (int e = 0; e < play->game->event_count; e++) {
        const Event *event = &play->game->events[e];
        if (event->on != ON_CHOICE || event->side != side || !armed(play, e) ||
            !condition_holds(play, &event->condition))
            continue;
        int32_t worth = appeal(play, e, side);
        AgentKind kind = play->agents[side].kind;
        if (worth <= 0 && (kind == AGENT_SCRIPTED || kind == AGENT_SEARCH)) continue;
        Decision decision = {DECISION_EVENT, side, NONE, e};
        Options options;
        options.count = 0;
        options_add(&options, false, NONE, (Point){0, 0});
        options_add(&options, true, NONE, (Point){0, 0})->feature[FEATURE_SUPPORT] = worth;
        Rng whim = play_whim(play, &decision);
        if (play_ask(play, &decision, &options, &whim)->kind) happen(play, e);
    }
}
