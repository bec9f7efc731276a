/* The first generation holds the tricks that players try on any scenario. Each later one holds the
 * leaders, small changes to them and crosses between them, and races on fresh dice so that luck is
 * not inherited. */
#include "experiments/study/tune.h"

#include <math.h>
#include <string.h>

#include "experiments/study/draft.h"

enum {
    MOST_PLANS = 64, /* in a generation */
    MOST_ZONES_TRIED = 6,
    LEADERS = 3,
    MOST_GENERATIONS = 5,
    GAMES_A_GENERATION = 1000, /* with less, one good look beats two poor ones */
    GAMES_A_PLAN = 60,
};

typedef struct Tuning {
    Study *study;
    Drafting drafting;
    Rng rng;
    int stream;
    Entrant entrants[MOST_PLANS];
    int count, tried;
} Tuning;

static const char *plan_text(const Entrant *entrant) {
    Texts sets = entrant->trials.at[0]->own_sets;
    return sets.at[sets.count - 1];
}

static void enter(Tuning *tuning, Draft draft) {
    if (tuning->count == MOST_PLANS) return;
    Arena *arena = tuning->study->arena;
    Tactic tactic = draft_tactic(&tuning->drafting, &draft);
    const char *agents[SIDES] = {0};
    agents[tuning->drafting.side] = tactic.agent;
    Entrant entrant = {.subject = memcpy(ARENA_NEW(arena, Draft, 1), &draft, sizeof draft)};
    trials_add(arena, &entrant.trials,
               study_trial(tuning->study, tactic.sets, agents, tuning->stream));
    for (int i = 0; i < tuning->count; i++) {
        if (strcmp(plan_text(&tuning->entrants[i]), plan_text(&entrant)) == 0) return;
    }
    tuning->entrants[tuning->count++] = entrant;
}

static Draft with_doctrine(Draft draft, int like) {
    draft.like = like;
    draft.doctrine = doctrines[like].doctrine;
    return draft;
}

static Draft with_task(const Drafting *drafting, Task task) {
    Draft draft = draft_present(drafting);
    if (!drafting->deploys) task.wing = WING_ANY;
    for (int group = 0; group < drafting->group_count; group++) draft.tasks[group] = task;
    return draft;
}

/* The doctrine that cares most for gaining ground. */
static int hastiest(void) {
    int best = 0;
    for (int d = 1; d < doctrine_count; d++) {
        const int32_t *weights = doctrines[d].doctrine.weight;
        if (weights[FEATURE_PROGRESS] > doctrines[best].doctrine.weight[FEATURE_PROGRESS]) best = d;
    }
    return best;
}

static void enter_tricks(Tuning *tuning) {
    const Drafting *drafting = &tuning->drafting;
    const Game *game = tuning->study->game;
    enter(tuning, draft_present(drafting));
    for (int d = 0; d < doctrine_count; d++) {
        Draft draft = with_doctrine(draft_present(drafting), d);
        enter(tuning, draft);
        draft.own_orders = false;
        enter(tuning, draft);
    }
    for (int wing = WING_LOW; wing < WINGS; wing++) {
        enter(tuning, with_task(drafting, (Task){.wing = wing}));
        if (wing == WING_MIDDLE) continue;
        Draft runner = with_task(drafting, (Task){.wing = wing, .edge = wing});
        enter(tuning, runner);
        enter(tuning, with_doctrine(runner, hastiest()));
    }
    const int holds[] = {game->turns, game->turns - 2, game->turns / 2, game->turns / 4};
    for (int i = 0; i < COUNT_OF(holds); i++) {
        enter(tuning, with_task(drafting, (Task){.hold_until = int_max(holds[i], 0)}));
    }
    for (int i = 0; i < MOST_ZONES_TRIED && EDGE_COUNT + i < game->zone_count; i++) {
        enter(tuning, with_task(drafting, (Task){.zone = game->zone_count - 1 - i, .stops = 1}));
    }
}

static void vary_doctrine(Tuning *tuning, Doctrine *doctrine) {
    enum {
        PLAIN_WEIGHT = 20,
        MOST_WEIGHT = 2000,
        TURN = 100,
        SWING = 9 * INCH,
        MOST_SWING = 5 * SWING
    };
    Rng *rng = &tuning->rng;
    bool up = rng_below(rng, 2);
    int which = rng_below(rng, FEATURE_COUNT + 2);
    if (which < FEATURE_COUNT) {
        int32_t *weight = &doctrine->weight[which];
        *weight = up ? int_clamp(*weight * 5 / 2, PLAIN_WEIGHT, MOST_WEIGHT) : *weight * 2 / 5;
    } else if (which == FEATURE_COUNT) {
        doctrine->margin = int_clamp(doctrine->margin + (up ? TURN : -TURN), 0, MAX_TURNS * TURN);
    } else {
        doctrine->flank =
            int_clamp(doctrine->flank + (up ? SWING : -SWING), -MOST_SWING, MOST_SWING);
    }
}

/* Changes one thing in the task of one group, of the groups of one type, or of all. */
static void vary_tasks(Tuning *tuning, Draft *draft) {
    const Drafting *drafting = &tuning->drafting;
    const Game *game = tuning->study->game;
    Rng *rng = &tuning->rng;
    int chosen = rng_below(rng, drafting->group_count);
    Task task = draft->tasks[chosen];
    switch (rng_below(rng, 5)) {
    case 0: task.wing = drafting->deploys ? rng_below(rng, WINGS) : WING_ANY; break;
    case 1: task.edge = task.edge ? WING_ANY : rng_below(rng, 2) ? WING_LOW : WING_HIGH; break;
    case 2: task.hold_until = rng_between(rng, 0, game->turns); break;
    case 3:
        task.zone =
            game->zone_count > EDGE_COUNT ? rng_between(rng, EDGE_COUNT, game->zone_count - 1) : 0;
        task.stops = task.zone ? rng_below(rng, 2) : 0;
        break;
    default: task = (Task){0};
    }
    int scope = rng_below(rng, 4);
    for (int group = 0; group < drafting->group_count; group++) {
        bool alike = drafting->groups[group]->type_index == drafting->groups[chosen]->type_index;
        if (group == chosen || scope == 0 || (scope > 1 && alike)) draft->tasks[group] = task;
    }
}

static void breed(Tuning *tuning, int size) {
    const Draft *leaders[LEADERS];
    int leader_count = int_min(LEADERS, tuning->count);
    if (leader_count < 1) return;
    for (int i = 0; i < leader_count; i++) leaders[i] = tuning->entrants[i].subject;
    tuning->count = 0;
    for (int i = 0; i < leader_count * leader_count; i++) {
        Draft cross = *leaders[i % leader_count];
        const Draft *other = leaders[(i + i / leader_count) % leader_count];
        cross.doctrine = other->doctrine;
        cross.like = other->like;
        enter(tuning, cross);
    }
    for (int tries = 0; leader_count > 0 && tuning->count < size && tries < 4 * size; tries++) {
        int parent =
            int_min(rng_below(&tuning->rng, leader_count), rng_below(&tuning->rng, leader_count));
        Draft child = draft_copy(&tuning->drafting, leaders[parent]);
        if (rng_below(&tuning->rng, 2) && tuning->drafting.group_count > 0) {
            vary_tasks(tuning, &child);
        } else {
            vary_doctrine(tuning, &child.doctrine);
        }
        enter(tuning, child);
    }
    tuning->tried -= leader_count;
}

static double merit_of(const Race *race, const Entrant *entrant) {
    const double lean_weight = 0.1;
    const double price_of_a_change = 0.003;
    const Tuning *tuning = race->context;
    Reading reading = trial_read(tuning->study, entrant->trials.at[0]);
    if (reading.error || reading.aborted > 0) return -INFINITY;
    double merit = reading.score + lean_weight * reading.lean;
    return (tuning->drafting.side == tuning->study->fairness.side ? merit : -merit) -
           price_of_a_change * draft_changes(&tuning->drafting, entrant->subject);
}

Tuned tune_side(Study *study, int side, int64_t budget) {
    Tuning tuning = {.study = study, .drafting = drafting_begin(study, side)};
    rng_seed(&tuning.rng, batch_options(study->batch)->seed, hash_text(0, "tune"), (uint64_t)side,
             0, 0);
    int generations = (int)fmin(fmax((double)budget / GAMES_A_GENERATION, 1), MOST_GENERATIONS);
    int64_t share = budget / generations;
    for (int generation = 0; generation < generations; generation++) {
        tuning.stream = study_fresh_stream(study);
        if (generation == 0) {
            enter_tricks(&tuning);
        } else {
            breed(&tuning, (int)fmin((double)share / GAMES_A_PLAN, MOST_PLANS));
        }
        tuning.tried += tuning.count;
        study_race(study, &(Race){.entrants = tuning.entrants,
                                  .count = tuning.count,
                                  .keep = 2,
                                  .budget = share,
                                  .merit = merit_of,
                                  .context = &tuning});
    }
    const Draft *best = tuning.entrants[0].subject;
    return (Tuned){draft_tactic(&tuning.drafting, best), draft_words(&tuning.drafting, best),
                   tuning.tried};
}
