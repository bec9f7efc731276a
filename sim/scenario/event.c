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

static void run_events(Play *play, uint32_t events) {
    for (; events; events &= events - 1) {
        int e = __builtin_ctz(events);
        if (armed(play, e) && condition_holds(play, &play->game->events[e].condition))
            happen(play, e);
    }
}

void events_trigger(Play *play, Trigger trigger, int side) {
    const uint32_t *events = play->game->events_on[trigger];
    if (side == NONE) {
        run_events(play, events[0] | events[1]);
    } else if (events[side]) {
        /* In the middle of an attack, an effect could take a unit from under the rule at work. */
        play->state->pending[side] |= (uint8_t)(1 << trigger);
        if (trigger == ON_UNIT_LOST) play->state->losses[side]++;
    }
}

void events_settle(Play *play) {
    uint8_t *pending = play->state->pending;
    while (pending[0] | pending[1]) {
        int side = pending[0] ? 0 : 1;
        int trigger = __builtin_ctz(pending[side]);
        if (trigger != ON_UNIT_LOST || --play->state->losses[side] == 0)
            pending[side] &= (uint8_t)(pending[side] - 1);
        run_events(play, play->game->events_on[trigger][side]);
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

__attribute__((noinline)) static void offer(Play *play, int e, int side) {
    if (!condition_holds(play, &play->game->events[e].condition)) return;
    int32_t worth = appeal(play, e, side);
    AgentKind kind = play->agents[side].kind;
    if (worth <= 0 && (kind == AGENT_SCRIPTED || kind == AGENT_SEARCH)) return;
    Decision decision = {DECISION_EVENT, side, NONE, e};
    Options options;
    options.count = 0;
    options_add(&options, false, NONE, (Point){0, 0});
    options_add(&options, true, NONE, (Point){0, 0})->feature[FEATURE_SUPPORT] = worth;
    Rng whim = play_whim(play, &decision);
    if (play_ask(play, &decision, &options, &whim)->kind) happen(play, e);
}

void events_offer(Play *play, int side) {
    for (uint32_t events = play->game->events_on[ON_CHOICE][side]; events; events &= events - 1) {
        if (armed(play, __builtin_ctz(events))) offer(play, __builtin_ctz(events), side);
    }
}
