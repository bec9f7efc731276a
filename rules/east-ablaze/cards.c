/* Action cards: each side's secret order, and the draw. */
#include "rules/east-ablaze/tactics.h"

enum {
    URGENCY_LONE = 2 * WORTH, /* an individual joins a unit before it moves off */
    URGENCY_CARRIER = WORTH,  /* a transport moves before its passengers get out */
    URGENCY_ADVANCE = 20,     /* troops clear the way, and guns wait for targets */
    FIRST_STRIKE_PERCENT = 25,
    CHOICES = 4, /* units offered for a card, without house rule 1 */
};

/* What acting early is worth: the blow that it can strike now, and the one that it may not live
 * to strike later. */
static int32_t urgency(const Play *play, int unit) {
    const Game *game = play->game;
    const Kit *kit = ea_kit(play, unit);
    const Unit *self = &play->units[unit];
    if (self->status == UNIT_CARRIED || ea_troop(play, unit)->routing) return -1;
    if (kit_can_attach(kit) && kit->role != ROLE_OBSERVER) return URGENCY_LONE;
    if (kit_is_vehicle(kit) && self->riders) return URGENCY_CARRIER;
    int enemies = side_other(unit_side(play, unit));
    int32_t blow = 0;
    int threat = 0;
    for (EACH_OF(ea_charts(play)->bodies[enemies], body)) {
        int enemy = *body;
        if (!unit_on_board(play, enemy)) continue;
        Dist range = point_dist(self->at, play->units[enemy].at);
        blow = int_max(blow, game->units[enemy].ability.worth *
                                 harm_share(game_harm(game, unit, enemy), range));
        threat = int_max(threat, harm_share(game_harm(game, enemy, unit), range));
    }
    blow = blow / CERTAIN * self->strength / kit->size;
    return blow / 2 + by_chance(blow, threat) + (kit_is_troops(kit) ? URGENCY_ADVANCE : 0);
}

static void shuffle(int16_t *cards, int count, Rng *rng) {
    for (int i = count - 1; i > 0; i--) {
        int j = rng_below(rng, i + 1);
        int16_t card = cards[i];
        cards[i] = cards[j];
        cards[j] = card;
    }
}

/* Most urgent first, equals at random. Leaves each unit's urgency in `urgencies`. */
static void sort_by_urgency(const Play *play, int16_t *cards, int count, Rng *whim,
                            int32_t *urgencies) {
    shuffle(cards, count, whim);
    for (int i = 0; i < count; i++) {
        int16_t card = cards[i];
        urgencies[card] = urgency(play, card);
        int at = i;
        for (; at > 0 && urgencies[cards[at - 1]] < urgencies[card]; at--)
            cards[at] = cards[at - 1];
        cards[at] = card;
    }
}

/* The side's units that hold a card, as listed. */
static int list_holders(const Play *play, int side, int16_t *cards) {
    int count = 0;
    for (int unit = play->game->sides[side].first; unit < play->game->sides[side].end; unit++) {
        if (ea_troop(play, unit)->holds_card) cards[count++] = (int16_t)unit;
    }
    return count;
}

static int32_t order_worth(const int16_t *cards, int count, const int32_t *urgencies) {
    int64_t sum = 0;
    for (int i = 0; i < count; i++) sum += (int64_t)urgencies[cards[i]] * (count - 1 - 2 * i);
    return percent_of((int32_t)(sum / count), FIRST_STRIKE_PERCENT);
}

static void log_order(Play *play, int side) {
    const int16_t *cards = ea_cards(play, side);
    for (int i = 0; i < ea_own(play)->cards[side]; i++)
        LOG_SECRET(play, side, EA_CARD_2, cards[i], "has card %d of its side", i + 1);
}

/* EA-CARD-1, EA-CARD-2: individuals have cards of their own. */
void ea_cards_order(Play *play, int side) {
    const Side *own = &play->game->sides[side];
    for (int unit = own->first; unit < own->end; unit++)
        ea_troop(play, unit)->holds_card =
            unit_in_play(play, unit) && !ea_troop(play, unit)->watching;
    int16_t *cards = ea_cards(play, side);
    int count = ea_own(play)->cards[side] = list_holders(play, side, cards);
    ea_own(play)->played[side] = 0;
    if (count < 2 || !ea_params(play)->action_cards) return;

    Decision decision = {ASK_CARDS, side, NONE, 0};
    Rng whim = play_whim(play, &decision);
    int32_t *urgencies = play->scratch;
    int16_t *orders = (int16_t *)(urgencies + play->game->unit_count);
    for (int order = 0; order < CARD_ORDERS; order++)
        memcpy(orders + order * count, cards, count * sizeof *cards);
    int16_t *urgent = orders + CARDS_URGENT_FIRST * count;
    sort_by_urgency(play, urgent, count, &whim, urgencies);
    for (int i = 0; i < count; i++) orders[CARDS_URGENT_LAST * count + i] = urgent[count - 1 - i];
    shuffle(orders + CARDS_SHUFFLED * count, count, &whim);
    Options options;
    options.count = 0;
    for (int order = 0; order < CARD_ORDERS; order++) {
        options_add(&options, order, NONE, own->home)->feature[FEATURE_DAMAGE] =
            order_worth(orders + order * count, count, urgencies) + (order == CARDS_URGENT_FIRST);
    }
    memcpy(cards, orders + play_ask(play, &decision, &options, &whim)->kind * count,
           count * sizeof *cards);
    play_use(play, EA_CARD_1);
    if (play->log) log_order(play, side);
}

/* EA-CARD-2: skips the dead. False when the side has no one left to act. */
static bool has_card(Play *play, int side) {
    Own *own = ea_own(play);
    const int16_t *cards = ea_cards(play, side);
    for (; own->played[side] < own->cards[side]; own->played[side]++) {
        int unit = cards[own->played[side]];
        if (unit_in_play(play, unit)) return true;
        ea_troop(play, unit)->holds_card = false;
        play_use(play, EA_CARD_2);
    }
    return false;
}

/* Without house rule 1: the side brings the unit of its choice to the top. */
static void choose_next(Play *play, int side) {
    const Own *own = ea_own(play);
    int16_t *cards = ea_cards(play, side) + own->played[side];
    int count = own->cards[side] - own->played[side];
    Decision decision = {ASK_NEXT_UNIT, side, NONE, 0};
    Rng whim = play_whim(play, &decision);
    int32_t *urgencies = play->scratch;
    sort_by_urgency(play, cards, count, &whim, urgencies);
    Options options;
    options.count = 0;
    /* The least urgent, then the most, then others at random. */
    for (int n = 0; n < int_min(count, CHOICES); n++) {
        int i = n == 0 ? count - 1 : n == 1 ? 0 : rng_below(&whim, count);
        Option *option = options_add(&options, ACT_AGREE, cards[i], play->units[cards[i]].at);
        option->arg[1] = i;
        option->feature[FEATURE_DAMAGE] =
            unit_in_play(play, cards[i]) ? urgencies[cards[i]] : -WORTH;
    }
    const Option *pick = play_ask(play, &decision, &options, &whim);
    cards[pick->arg[1]] = cards[0];
    cards[0] = pick->target;
    has_card(play, side);
}

/* EA-CARD-1: the first side is red. */
int ea_cards_draw(Play *play) {
    Own *own = ea_own(play);
    bool red = has_card(play, 0);
    bool black = has_card(play, 1);
    if (!red && !black) return NONE;
    int side = black;
    if (red && black) {
        play_stream(play, NONE, PURPOSE_CARDS);
        side = deck_turn_colour(&own->deck, &play->dice);
        LOG(play, EA_CARD_1, NONE, "A %s card: %s", side ? "black" : "red",
            play->game->sides[side].name);
    }
    if (!ea_params(play)->action_cards) choose_next(play, side);
    int unit = ea_cards(play, side)[own->played[side]++];
    ea_troop(play, unit)->holds_card = false;
    return unit;
}

/* Who has yet to act is plain to see; in what order is not. */
void ea_sample(Play *play, int side, Rng *rng) {
    int enemy = side_other(side);
    const Side *enemies = &play->game->sides[enemy];
    Own *own = ea_own(play);
    int16_t *cards = ea_cards(play, enemy);
    memset(cards, 0, (size_t)(enemies->end - enemies->first) * sizeof *cards);
    for (int unit = enemies->first; unit < enemies->end; unit++) {
        ea_troop(play, unit)->holds_card &= unit_in_play(play, unit);
        ea_troop(play, unit)->hope = 0;
    }
    own->cards[enemy] = list_holders(play, enemy, cards);
    own->played[enemy] = 0;
    shuffle(cards, own->cards[enemy], rng);
}
