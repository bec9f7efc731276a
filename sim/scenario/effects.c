/* The effects that events have in every rule system. */
#include "sim/ai/deploy.h"
#include "sim/ai/intent.h"
#include "sim/core/unit.h"

typedef struct Units {
    UnitSet units;
} Units;

typedef struct Arrive {
    UnitSet units;
    int32_t zone;
} Arrive;

typedef struct Points {
    int32_t side, points;
} Points;

static void arrive(Play *play, const Effect *effect) {
    const Arrive *args = effect->args;
    const Game *game = play->game;
    for (int u = 0; u < game->unit_count; u++) {
        const UnitInfo *info = &game->units[u];
        if (!args->units[info->master == NONE ? u : info->master] ||
            play->units[u].status != UNIT_WAITING || info->ability.off_board)
            continue;
        int zone = args->zone != NONE ? args->zone : info->zone;
        Point at = info->at;
        if (zone != NONE && game->board->table)
            at = deploy_choose(play, u, &game->zones[zone]);
        else if (zone != NONE)
            at =
                game->board->space->pick(game->board, &game->zones[zone], dice_stream(&play->dice));
        if (game->system->enter)
            game->system->enter(play, u, at);
        else
            unit_place(play, u, at, deploy_facing(play, u, at));
        if (zone != info->zone) intent_forget_goal(play, u);
        LOG(play, NONE, u, "arrives at %s", game_point(game, play->units[u].at).text);
    }
}

static void remove_units(Play *play, const Effect *effect) {
    const Units *args = effect->args;
    for (int u = 0; u < play->game->unit_count; u++) {
        if (args->units[u]) unit_destroy(play, u, NONE, NONE);
    }
}

static void reveal(Play *play, const Effect *effect) {
    const Units *args = effect->args;
    for (int u = 0; u < play->game->unit_count; u++) {
        if (!args->units[u] || !unit_on_board(play, u) || play->units[u].known) continue;
        unit_reveal(play, u);
        LOG(play, NONE, u, "is revealed");
    }
}

static void award(Play *play, const Effect *effect) {
    const Points *args = effect->args;
    play->state->bonus_points[args->side] += args->points;
    LOG(play, NONE, NONE, "%s scores %g victory points", play->game->sides[args->side].name,
        args->points / 100.0);
}

static const Field arrive_fields[] = {
    FIELD(Arrive, units, UNITS, .required = true,
          .help = "Those that come on, if they are still waiting."),
    FIELD(Arrive, zone, ZONE, .help = "Where, in place of their own `arrive`."),
    {0}};
static const Field units_fields[] = {
    FIELD(Units, units, UNITS, .required = true, .help = "Names, types or tags."), {0}};
static const Field points_fields[] = {
    FIELD(Points, side, SIDE, .required = true, .help = "Who scores."),
    FIELD(Points, points, DECIMAL, .required = true, .min = -1000, .max = 1000,
          .help = "How many."),
    {0}};

const EffectSpec kernel_effects[] = {
    {"arrive", "Brings waiting units on at once.", arrive_fields, sizeof(Arrive), arrive, NULL},
    {"remove", "Takes units out of the game; they count as lost.", units_fields, sizeof(Units),
     remove_units, NULL},
    {"reveal", "Shows hidden units to the enemy.", units_fields, sizeof(Units), reveal, NULL},
    {"score", "Awards victory points.", points_fields, sizeof(Points), award, NULL},
};
const int kernel_effect_count = COUNT_OF(kernel_effects);

bool events_bring(const Game *game, int unit) {
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        for (int i = 0; event->times > 0 && i < event->effect_count; i++) {
            const Effect *effect = &event->effects[i];
            if (effect->spec->apply == arrive && ((const Arrive *)effect->args)->units[unit])
                return true;
        }
    }
    return false;
}
