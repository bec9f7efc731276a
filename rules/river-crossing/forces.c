/* Checks the two armies and works out each unit's place in them. */
#include "rules/river-crossing/fire.h"
#include "sim/doc/name.h"
#include "sim/scenario/load.h"

/* What a fully manned section is taken to weigh at an objective, and the least that cover spares.
 */
enum { FULL_GRIP = 10, LEAST_EXPOSURE = 20 };
/* RC-ORG-1 */
enum { USUAL_SECTIONS = 3, MOST_HEAVIES = 2 };

typedef struct Muster {
    Loader *loader;
    Game *game;
    RcCharts *charts;
    Post *posts;
    Platoon *platoons;
    Player *players;
} Muster;

typedef struct PlatoonEntry {
    const char *player;
    int32_t boats;
} PlatoonEntry;

static const Field platoon_fields[] = {
    FIELD(PlatoonEntry, player, TEXT, .help = "Who commands it. A player's units share his cards."),
    FIELD(PlatoonEntry, boats, INT, .max = MAX_SIDE_UNITS,
          .help = "In place of boats_per_platoon."),
    {0}};

#define REFUSE(m, unit, key, ...)                                                                  \
    diag_error((m)->loader->reader.diag, loader_unit_place((m)->loader, unit, key), __VA_ARGS__)

static Place side_place(const Side *side, const char *key) {
    const Node *node = node_get(side->node, key);
    return (node ? node : side->node)->at;
}

static void read_roles(Muster *m) {
    Game *game = m->game;
    RcCharts *charts = m->charts;
    charts->attacker = charts->defender = NONE;
    for (int s = 0; s < SIDES; s++) {
        const RcSide *own = game->sides[s].profile;
        const RcSide *other = game->sides[side_other(s)].profile;
        if (own->role != ROLE_NEITHER && own->role == other->role && s > 0) {
            diag_error(
                m->loader->reader.diag, side_place(&game->sides[s], "role"),
                "both sides have this role; make one the attacker and the other the defender");
        } else if (own->role != ROLE_NEITHER) {
            charts->attacker = own->role == ROLE_ATTACKER ? s : side_other(s);
            charts->defender = side_other(charts->attacker);
        }
        /* Unless it is named, a side's edge is the one behind it as it faces the enemy. */
        Point back = point_sub(game->sides[s].home, game->sides[side_other(s)].home);
        bool upright = (int64_t)back.y * back.y >= (int64_t)back.x * back.x;
        charts->edge[s] = own->edge != NONE ? own->edge
                          : upright ? (back.y > 0 || (back.y == 0 && s) ? EDGE_NORTH : EDGE_SOUTH)
                                    : (back.x > 0 ? EDGE_EAST : EDGE_WEST);
        game->routed |= (uint64_t)1 << charts->edge[s];
    }
}

static int find_player(Muster *m, int side, const char *name) {
    if (!name) name = m->game->sides[side].name;
    for (int p = 0; p < m->charts->player_count; p++) {
        if (m->players[p].side == side && name_equal(m->players[p].name, name)) return p;
    }
    m->players[m->charts->player_count] = (Player){name, side, 0, 0};
    return m->charts->player_count++;
}

static int add_platoon(Muster *m, int side, const char *name, const PlatoonEntry *entry) {
    const RcParams *params = m->game->params;
    int boats = entry->boats != FIELD_UNSET ? entry->boats : params->boats_per_platoon;
    m->platoons[m->charts->platoon_count] = (Platoon){
        name, side, find_player(m, side, entry->player), side == m->charts->attacker ? boats : 0,
        NONE, NONE}; /* RC-BOAT-1 */
    return m->charts->platoon_count++;
}

static void read_platoons(Muster *m, int side) {
    const Node *map = ((const RcSide *)m->game->sides[side].profile)->platoons;
    if (!map || !node_expect(&m->loader->reader, map, "platoons", NODE_MAP)) return;
    for (int i = 0; i < map->count; i++) {
        PlatoonEntry entry = {NULL, FIELD_UNSET};
        const Node *node = map->items[i]->kind == NODE_NULL ? NULL : map->items[i];
        loader_read(m->loader, node, "a platoon", platoon_fields, &entry);
        if (entry.boats > 0 && side != m->charts->attacker) {
            diag_error(m->loader->reader.diag, map->items[i]->at,
                       "only attackers have boats (RC-BOAT-1); give this side `role: attacker`");
        }
        add_platoon(m, side, map->keys[i]->text, &entry);
    }
}

/* Units that name no platoon make up one that goes by the side's name. */
static int platoon_of(Muster *m, int unit) {
    const UnitInfo *info = &m->game->units[unit];
    const Side *side = &m->game->sides[info->side];
    const char *given = ((const RcProfile *)info->profile)->platoon;
    const char *name = given ? given : side->name;
    if (info->master != NONE) return m->posts[info->master].platoon;
    for (int p = 0; p < m->charts->platoon_count; p++) {
        if (m->platoons[p].side == info->side && name_equal(m->platoons[p].name, name)) return p;
    }
    if (given && ((const RcSide *)side->profile)->platoons) {
        REFUSE(m, unit, "platoon",
               "%s has no platoon `%s`; add it under `platoons`, or name one of those", side->name,
               given);
    }
    return add_platoon(m, info->side, name, &(PlatoonEntry){NULL, FIELD_UNSET});
}

static void check_profile(Muster *m, int unit) {
    const Game *game = m->game;
    const UnitInfo *info = &game->units[unit];
    const RcProfile *profile = info->profile;
    if (profile->weapons.count > MAX_WEAPONS)
        REFUSE(m, unit, "weapons", "a unit has %d weapons at most; drop some", MAX_WEAPONS);
    if (rc_is_vehicle(profile) && profile->figures != 1)
        REFUSE(m, unit, "figures", "a vehicle is one figure; use `count` for several");
    if (!rc_is_vehicle(profile) && (profile->armour > 0 || profile->capacity > 0))
        REFUSE(m, unit, NULL, "only a vehicle has `armour` or `capacity`; change its `class`");
    if (info->hidden) {
        REFUSE(m, unit, "hidden",
               "these rules hide nothing on the table; bring a surprise on with a `secret` event");
    }
    if (info->placement == PLACE_AT && rc_is_heavy(profile) && rc_wet(game, info->at))
        REFUSE(m, unit, "at", "%s stands in the water and fits no boat; put it ashore",
               info->group);
    if (info->placement != PLACE_ABOARD) return;
    const UnitInfo *truck = &game->units[info->carrier];
    int load = 0;
    for (int u = 0; u <= unit; u++) {
        if (game->units[u].placement == PLACE_ABOARD && game->units[u].carrier == info->carrier)
            load += ((const RcProfile *)game->units[u].profile)->figures;
    }
    int capacity = ((const RcProfile *)truck->profile)->capacity;
    if (rc_is_heavy(profile) || info->master != NONE)
        REFUSE(m, unit, "aboard", "only infantry ride; deploy %s on its own", info->group);
    else if (load > capacity)
        REFUSE(m, unit, "aboard",
               "%s has room for %d figures, not %d; add a truck, or raise its `capacity`",
               truck->name, capacity, load);
}

static void set_ability(Muster *m, int unit) {
    const RcParams *params = m->game->params;
    const RcCharts *charts = m->charts;
    static const Glyph glyphs[CLASS_COUNT] = {
        GLYPH_LEADER, GLYPH_INFANTRY, GLYPH_WEAPON, GLYPH_WEAPON, GLYPH_LEADER,
        GLYPH_GUN,    GLYPH_CAVALRY,  GLYPH_TANK,   GLYPH_TANK,   GLYPH_TRUCK};
    UnitInfo *info = &m->game->units[unit];
    const RcProfile *profile = info->profile;
    Post *post = &m->posts[unit];
    bool boat = post->boat || post->mate != NONE;
    bool armed = profile->weapons.count > 0 && !profile->smoke_only;
    int figures = !rc_is_vehicle(profile) ? profile->figures : armed * params->vehicle_figures;
    Dist pace = boat ? params->drag_run : profile->run;
    Dist top_pace = int_max(pace + profile->move_die * INCH,
                            boat * (params->boat_move + params->boat_die * INCH));
    if (profile->move_die > 0 && pace > 0) {
        pace += (profile->move_die + 1) * INCH / 2;
        pace -= pace * int_min(params->bog_face, profile->move_die - 1) / profile->move_die;
    }
    bool bridged = info->side == charts->attacker && charts->site_count > 0;
    info->ability = (Ability){.strength = profile->figures,
                              .worth = profile->worth,
                              .grip = int_min(figures * PERCENT / FULL_GRIP, 2 * PERCENT),
                              .mobility = boat                   ? PLAN_BOAT
                                          : bridged              ? PLAN_BRIDGED
                                          : rc_is_heavy(profile) ? PLAN_HEAVY
                                                                 : PLAN_FOOT,
                              .pace = pace,
                              .top_pace = top_pace,
                              .rides = info->placement == PLACE_ABOARD,
                              .glyph = glyphs[profile->class]};
    /* Fire is mostly at long range. */
    int need = charts->hit[REGULAR] + params->long_range_penalty;
    for (int cover = 0; cover < COVER_LEVELS; cover++) {
        int through = PERCENT * rc_odds(int_min(need + charts->cover_penalty[cover], D10), D10) /
                      int_max(rc_odds(int_min(need, D10), D10), 1);
        info->ability.exposure[cover] = (uint8_t)int_max(through, LEAST_EXPOSURE);
    }
    rc_chart_arms(m->game, profile, post);
    post->lurks = info->side == charts->defender && profile->weapons.count > 0 &&
                  rc_weapon(m->game, profile->weapons.at[0])->spotter != SPOTTER_NONE;
    m->charts->longest[info->side] = int_max(charts->longest[info->side], post->reach);
    m->charts->fastest[info->side] = int_max(charts->fastest[info->side], pace);
    post->weight = rc_is_vehicle(profile) ? params->vehicle_figures : 1;
    m->charts->figures[info->side] += post->weight * profile->figures;
}

static void post_unit(Muster *m, int unit) {
    UnitInfo *info = &m->game->units[unit];
    const RcProfile *profile = info->profile;
    Post *post = &m->posts[unit];
    *post = (Post){.platoon = platoon_of(m, unit), .hq = NONE, .card = unit, .mate = NONE};
    Platoon *platoon = &m->platoons[post->platoon];
    post->player = platoon->player;
    Player *player = &m->players[post->player];
    if (player->end == 0) player->first = unit;
    player->end = unit + 1;
    if (info->master != NONE) post->card = NONE;
    for (int u = unit - 1; post->card == unit && profile->one_card && info->copy > 0; u--) {
        if (m->posts[u].card != NONE) post->card = m->posts[u].card; /* RC-SMOKE-2 */
    }
    /* RC-DEP-2 */
    int master = info->master != NONE ? info->master : unit;
    info->waits =
        info->placement == PLACE_ARRIVE && info->turn == NONE && !events_bring(m->game, master);
    post->diced = info->waits && info->master == NONE;
    if (post->diced && platoon->first_reserve == NONE) platoon->first_reserve = unit;
    if (post->diced) platoon->reserves_end = unit + 1;
}

static bool is_member(const Muster *m, int unit, int platoon, Class class) {
    return m->posts[unit].platoon == platoon && m->game->units[unit].master == NONE &&
           ((const RcProfile *)m->game->units[unit].profile)->class == (int32_t) class;
}

/* RC-BOAT-1, RC-BOAT-2: to the sections first, then the HQ with its AT team, then the rest. */
static void issue_boats(Muster *m, int p) {
    static const Class order[] = {CLASS_SECTION, CLASS_HQ, CLASS_SUPPORT, CLASS_ANTI_TANK};
    const Side *side = &m->game->sides[m->platoons[p].side];
    int left = m->platoons[p].boats;
    for (int i = 0; i < COUNT_OF(order); i++) {
        for (int u = side->first; u < side->end; u++) {
            Post *post = &m->posts[u];
            if (!is_member(m, u, p, order[i]) || m->game->units[u].placement == PLACE_ABOARD)
                continue;
            Post *hq = post->hq != NONE ? &m->posts[post->hq] : NULL;
            if (order[i] == CLASS_ANTI_TANK && hq && hq->boat && hq->mate == NONE) {
                hq->mate = u;
                post->mate = post->hq;
            } else if (left > 0) {
                post->boat = true;
                left--;
            } else if (m->platoons[p].boats > 0) {
                diag_warning(
                    m->loader->reader.diag, loader_unit_place(m->loader, u, NULL),
                    "%s has only %d boats, so some of %s must wait for a bridge; for more, "
                    "set `house_rules.boats_per_platoon`",
                    m->platoons[p].name, m->platoons[p].boats, m->game->units[u].group);
            }
        }
    }
}

/* RC-ORG-1, RC-ORG-2. The club does not hold to it strictly, so a breach is only a warning. */
static void check_roster(const Muster *m, int p, Place at) {
    const Side *side = &m->game->sides[m->platoons[p].side];
    int count[CLASS_COUNT] = {0};
    for (int u = side->first; u < side->end; u++) {
        const RcProfile *profile = m->game->units[u].profile;
        count[profile->class] += is_member(m, u, p, profile->class) && !profile->smoke_only;
    }
    int heavies = count[CLASS_GUN] + count[CLASS_TANK];
    int wild = int_max(count[CLASS_SECTION] - USUAL_SECTIONS, 0) + int_max(heavies - 1, 0) +
               count[CLASS_CAVALRY] + (count[CLASS_ARMOURED_CAR] + count[CLASS_TRUCK] > 0);
    const char *excess = count[CLASS_HQ] > 1          ? "more than one HQ (RC-ORG-1)"
                         : count[CLASS_SUPPORT] > 1   ? "more than one MMG or mortar (RC-ORG-1)"
                         : count[CLASS_ANTI_TANK] > 1 ? "more than one AT weapon (RC-ORG-1)"
                         : heavies > MOST_HEAVIES     ? "more than two tanks or big guns (RC-ORG-1)"
                         : wild > 1
                             ? "more than one of: a second heavy, a fourth section, cavalry, "
                               "other vehicles (RC-ORG-2)"
                             : NULL;
    if (excess) {
        diag_warning(m->loader->reader.diag, at, "platoon %s has %s; it is played as written",
                     m->platoons[p].name, excess);
    }
}

static void muster_side(Muster *m, int s) {
    const Side *side = &m->game->sides[s];
    const Node *declared = ((const RcSide *)side->profile)->platoons;
    int first = m->charts->platoon_count;
    read_platoons(m, s);
    int listed = m->charts->platoon_count;
    for (int u = side->first; u < side->end; u++) {
        check_profile(m, u);
        post_unit(m, u);
    }
    for (int p = first; p < m->charts->platoon_count; p++) {
        int hq = side->first;
        while (hq < side->end && !is_member(m, hq, p, CLASS_HQ)) hq++;
        for (int u = side->first; u < side->end && hq < side->end; u++) {
            if (m->posts[u].platoon == p) m->posts[u].hq = hq;
        }
        issue_boats(m, p);
        if (p < listed) check_roster(m, p, declared->keys[p - first]->at);
    }
}

/* Whether the attackers need a bridge, and can have one. */
static void weigh_bridges(Muster *m) {
    const Game *game = m->game;
    const RcParams *params = game->params;
    RcCharts *charts = m->charts;
    bool parted = charts->bank[0] != charts->bank[1];
    if (charts->attacker == NONE) {
        if (parted && !(game->board->present & charts->crossings)) {
            diag_warning(m->loader->reader.diag, game->sides[0].node->at,
                         "water parts the sides and neither has boats or pontoons; give one `role: "
                         "attacker`");
        }
        return;
    }
    for (int r = 0; r < game->victory_count; r++) {
        int measure = game->victory[r].condition.measure;
        charts->bridge_wins |= measure == BRIDGES_INTACT || measure == BRIDGES_FINISHED ||
                               measure == FIRST_BRIDGE_TURN || measure == PARTS_LAID;
    }
    const Side *side = &game->sides[charts->attacker];
    charts->bridge_needed = charts->bridge_wins;
    for (int u = side->first; u < side->end && charts->site_count > 0; u++) {
        charts->bridge_needed |=
            !m->posts[u].boat && m->posts[u].mate == NONE && game->units[u].master == NONE;
    }
    if (params->bridges > 0 && charts->site_count == 0 && (parted || charts->bridge_wins)) {
        diag_warning(
            m->loader->reader.diag, side_place(side, "role"),
            "no bridge can be built: nowhere is there a far bank within %g\" of firm ground on "
            "%s's own; narrow the river, or raise `house_rules.bridge_parts`",
            dist_inches(params->bridge_parts * params->part_length), side->name);
    }
}

static void list_sections(Game *game, RcCharts *charts) {
    int16_t *sections = ARENA_NEW(game->arena, int16_t, game->unit_count);
    int count = 0;
    for (int s = 0; s < SIDES; s++) {
        for (int u = game->sides[s].first; u < game->sides[s].end; u++) {
            if (((const RcProfile *)game->units[u].profile)->class == CLASS_SECTION)
                sections[count++] = (int16_t)u;
        }
        charts->first_section[s + 1] = count;
    }
    charts->sections = sections;
}

static void size_state(Game *game, RcCharts *charts) {
    const RcParams *params = game->params;
    size_t units = (size_t)game->unit_count;
    for (int u = 0; u < game->unit_count; u++) {
        const Arms *arms = rc_whole_arms(game, u);
        int most = 0;
        for (int i = 0; i < arms->count; i++)
            most = int_max(most, arms->at[i].weapon->smoke * arms->at[i].dice);
        charts->max_bursts += most * params->smoke_turns;
        charts->max_boats += charts->posts[u].boat;
    }
    /* RC-UMP-2: each comes back with a new boat. */
    if (charts->attacker != NONE) charts->max_boats += rc_most_returns(game, charts->attacker);
    size_t palls = (size_t)(charts->max_bursts + PALL_BURSTS - 1) / PALL_BURSTS;
    charts->pulls_at = (sizeof(RcState) + units * sizeof(Troop) + 7) / 8 * 8;
    charts->prizes_at = charts->pulls_at + (units + LANES) * sizeof(float);
    charts->exposed_at = charts->prizes_at + (units + LANES) * sizeof(float);
    charts->palls_at = charts->exposed_at + (units + 63) / 64 * sizeof(uint64_t);
    charts->bursts_at = charts->palls_at + palls * sizeof(Pall);
    charts->boats_at = charts->bursts_at + (size_t)charts->max_bursts * sizeof(Burst);
    charts->order_at = charts->boats_at + (size_t)charts->max_boats * sizeof(Point);
    game->state_size = charts->order_at + units * sizeof(int16_t);
    game->scratch_size = rc_scratch_size(game);
}

void rc_prepare(Loader *loader) {
    Game *game = loader->game;
    const RcParams *params = game->params;
    RcCharts *charts = ARENA_NEW(game->arena, RcCharts, 1);
    *charts =
        (RcCharts){.hit = {params->hit_irregular, params->hit_regular, params->hit_veteran},
                   .nerve = {params->nerve_irregular, params->nerve_regular, params->nerve_veteran},
                   .melee = {params->melee_irregular, params->melee_regular, params->melee_veteran},
                   .cover_penalty = {0, params->soft_cover_penalty, params->hard_cover_penalty}};
    game->charts = charts;
    int most = game->unit_count + 1;
    for (int s = 0; s < SIDES; s++) {
        const Node *declared = ((const RcSide *)game->sides[s].profile)->platoons;
        most += declared ? declared->count : 0;
    }
    Muster m = {loader,
                game,
                charts,
                ARENA_NEW(game->arena, Post, most),
                ARENA_NEW(game->arena, Platoon, most),
                ARENA_NEW(game->arena, Player, most)};
    charts->posts = m.posts;
    charts->platoons = m.platoons;
    charts->players = m.players;
    int errors = loader->reader.diag->errors;
    read_roles(&m);
    rc_chart_ground(game, charts);
    for (int s = 0; s < SIDES; s++) muster_side(&m, s);
    if (game->unit_count + charts->player_count * params->spare_cards > DECK_MOST_CARDS) {
        diag_error(loader->reader.diag, game->root->at,
                   "a deal would take more than %d cards; give the platoons fewer players",
                   DECK_MOST_CARDS);
    }
    if (loader->reader.diag->errors > errors) return;
    rc_chart_banks(loader, charts);
    rc_chart_sites(loader, charts);
    weigh_bridges(&m);
    for (int u = 0; u < game->unit_count; u++) set_ability(&m, u);
    list_sections(game, charts);
    rc_chart_smoke(game, charts);
    size_state(game, charts);
}
