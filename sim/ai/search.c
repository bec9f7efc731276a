/* Looking ahead. The scripted agent's few best options are each played on for a turn or so, or to
 * the end when that is near, from states sampled from the side's own view. Every candidate meets
 * the same samples and dice, so that the difference between two is the move's and not the luck's.
 * That difference is then weighed against the scripted opinion, by how well it is known. */
#include "sim/ai/search.h"

#include "sim/ai/shortlist.h"
#include "sim/core/unit.h"

enum {
    CANDIDATES = 6,
    ENDGAME = 2, /* turns to follow, or fewer, from which rollouts run to the end */
    USUAL_DOUBT = 400,
    /* An option this many doubts behind the favourite is not tried. */
    GAP = 3,
    ENDGAME_GAP = 12,
    SAMPLES_A_ROUND = 4,
};

typedef struct Candidate {
    int pick;
    int64_t opinion;      /* the scripted score, less the favourite's, in worth */
    int64_t lasting;      /* the part of that which lies beyond the horizon */
    int64_t sum, squares; /* of its rollouts' values, less the favourite's */
} Candidate;

typedef struct Search {
    Play *play;
    const Decision *decision;
    const Options *options;
    int stop_turn; /* rollouts end as this turn begins */
    int32_t win;   /* the worth of winning */
    int64_t doubt; /* see RuleSystem */
    int count, samples;
    Candidate candidates[CANDIDATES];
} Search;

static int32_t value_of(const Search *search, const Play *box) {
    int side = search->decision->side;
    int32_t balance = 0;
    for (int u = 0; u < box->game->unit_count; u++) {
        int32_t worth = unit_worth(box, u) * (box->units[u].vigour + 100) / 200;
        balance += unit_side(box, u) == side ? worth : -worth;
    }
    if (!box->state->over) return balance;
    int winner = box->state->winner;
    return balance / 2 + (winner == side ? search->win : winner >= 0 ? -search->win : 0);
}

static int32_t roll_out(const Search *search, int pick, Rng rng) {
    Play *play = search->play;
    Play *box = play->sandbox;
    play_copy(box, play);
    play_sample(box, search->decision->side, &rng);
    box->state->whim_key = rng_next(&rng);
    box->tally.steps = 0;
    play_apply(box, search->decision, search->options, pick);
    while (box->state->turn < search->stop_turn && play_step(box)) continue;
    play->tally.steps += box->tally.steps;
    return value_of(search, box);
}

/* Ground and support. They count half, as a rollout already shows some of what they bring. */
static int64_t lasting_score(const Doctrine *doctrine, Option option) {
    option.feature[FEATURE_DAMAGE] = option.feature[FEATURE_RISK] =
        option.feature[FEATURE_PROSPECT] = 0;
    return agent_score(doctrine, &option) / 100 / 2;
}

static void pick_candidates(Search *search, int favourite) {
    const Doctrine *doctrine = agent_doctrine(search->play, search->decision);
    const Option *options = search->options->at;
    int64_t top = agent_score(doctrine, &options[favourite]);
    bool ending = search->stop_turn > search->play->state->last_turn;
    Shortlist rivals = {.most = CANDIDATES - 1};
    for (int i = 0; i < search->options->count; i++) {
        int64_t gap = (top - agent_score(doctrine, &options[i])) / 100;
        if (i != favourite && gap < search->doubt * (ending ? ENDGAME_GAP : GAP))
            shortlist_add(&rivals, i, (int32_t)-gap);
    }
    search->candidates[0] = (Candidate){.pick = favourite};
    search->count = 1 + rivals.count;
    for (int i = 0; i < rivals.count; i++) {
        int64_t lasting = lasting_score(doctrine, options[rivals.units[i]]) -
                          lasting_score(doctrine, options[favourite]);
        search->candidates[i + 1] = (Candidate){
            .pick = rivals.units[i], .opinion = rivals.weights[i], .lasting = ending ? 0 : lasting};
    }
}

/* A candidate's advantage over the favourite: the opinion and the rollouts, each by its precision.
 */
static int64_t advantage(const Search *search, const Candidate *c, int64_t *error) {
    int64_t n = search->samples;
    int64_t doubt = search->doubt * search->doubt;
    int64_t noise = (c->squares - c->sum / n * c->sum + (int64_t)WORTH * WORTH) / n / n;
    *error = int_sqrt(noise * doubt / (noise + doubt));
    return (c->opinion * noise + (c->sum / n + c->lasting) * doubt) / (noise + doubt);
}

/* Drops the rivals that are now unlikely to be better than the favourite. */
static void prune(Search *search) {
    for (int i = search->count - 1; i > 0; i--) {
        int64_t error;
        if (advantage(search, &search->candidates[i], &error) + error < 0)
            search->candidates[i] = search->candidates[--search->count];
    }
}

int search_choose(Play *play, const Decision *decision, const Options *options, Rng *whim) {
    const State *state = play->state;
    int side = decision->side;
    Play *box = play->sandbox;
    box->agents[side] = (Agent){.kind = AGENT_SCRIPTED, .plan = play->agents[side].plan};
    box->agents[side_other(side)] =
        (Agent){.kind = AGENT_SCRIPTED, .plan = {.doctrine = doctrines[0].doctrine}};
    int doubt = play->game->system->doubt;
    Search search = {.play = play,
                     .decision = decision,
                     .options = options,
                     .win = play->game->unit_count * WORTH / 4,
                     .doubt = doubt ? doubt : USUAL_DOUBT};
    search.stop_turn = state->last_turn - state->turn <= ENDGAME ? INT32_MAX : state->turn + 2;
    pick_candidates(&search, agent_rank(play, decision, options, whim));

    uint64_t limit = play->tally.steps + (uint64_t)play->agents[side].budget;
    while (search.count > 1 && play->tally.steps < limit) {
        Rng rng;
        rng_seed(&rng, rng_next(whim), 0, 0, 0, 0);
        int32_t base = roll_out(&search, search.candidates[0].pick, rng);
        for (Candidate *c = search.candidates + 1; c < search.candidates + search.count; c++) {
            int64_t gain = roll_out(&search, c->pick, rng) - base;
            c->sum += gain;
            c->squares += gain * gain;
        }
        if (++search.samples % SAMPLES_A_ROUND == 0) prune(&search);
    }
    int pick = search.candidates[0].pick;
    int64_t best = 0;
    for (const Candidate *c = search.candidates + 1; c < search.candidates + search.count; c++) {
        int64_t error;
        int64_t gain = advantage(&search, c, &error);
        if (gain <= best) continue;
        best = gain;
        pick = c->pick;
    }
    return pick;
}
