/* Spotting. Counters on the map are known to both players, but only spotted ones can be fired on.
 */
#include "rules/landships/battle.h"

int ls_spotter(const Play *play, int side, int target, int hex) {
    const Charts *charts = ls_charts(play);
    int range = ls_spot_range(play, target, hex);
    int lift = ls_params(play)->elevation ? ls_params(play)->spot_height : 0; /* LS-SPOT-3 */
    const uint16_t *view = hex_view(&charts->sight, hex);                     /* LS-SPOT-1 */
    HexScan near = ls_units_near(play, side, hex, int_max(range + lift, 1));
    for (int unit; (unit = hex_scan_next(&near)) != NONE;) {
        int from = ls_piece(play, unit)->hex;
        if (!hex_in_view(view, from) || !unit_on_board(play, unit)) continue;
        if (lift == 0 || charts->map->cells[from].elevation > 0 ||
            hex_distance(charts->map, from, hex) <= int_max(range, 1)) {
            return unit;
        }
    }
    return NONE;
}

/* LS-TRAIN-1. */
static void show_display(Play *play, int train, int spotter) {
    if (ls_piece(play, train)->display_known) return;
    ls_piece(play, train)->display_known = true;
    RULE(play, LS_TRAIN_1, train, "is spotted by %s and shows its %d cars",
         unit_name(play, spotter), ls_counter(play, train)->is.cars);
}

void ls_spot(Play *play, int side) {
    bool vehicles_only = ls_battle(play)->phase == PHASE_ANTI_TANK;
    EACH_OF_SIDE(play, enemy, side_other(side)) {
        Piece *piece = ls_piece(play, enemy);
        if (piece->sought == piece->hex || !unit_seen_by(play, enemy, side)) continue;
        piece->sought = piece->hex;
        piece->spotted = false;
        if (vehicles_only && ls_counter(play, enemy)->bulk != BULK_VEHICLE) continue;
        int spotter = ls_spotter(play, side, enemy, piece->hex);
        if (spotter == NONE) continue;
        piece->spotted = true;
        play_use(play, LS_SPOT_1);
        play_use(play, LS_SPOT_2);
        if (ls_params(play)->elevation &&
            ls_map(play)->cells[ls_hex(play, spotter)].elevation > 0) {
            play_use(play, LS_SPOT_3);
        }
        if (ls_arm(play, enemy) == ARM_TRAIN) show_display(play, enemy, spotter);
    }
}

void ls_reveal(Play *play, int unit) {
    if (ls_aboard(play, unit)) unit = play->units[unit].carrier;
    if (play->units[unit].known || !unit_on_board(play, unit)) return;
    unit_reveal(play, unit);
    ls_battle(play)->surveyed = false;
    RULE(play, ls_clause(play, LS_S24_5, LS_SPOT_2), unit, "is found in %s",
         HEX_NAME(play, ls_hex(play, unit)));
    if (ls_arm(play, unit) == ARM_TRAIN) ls_train_show_spur(play, unit);
}

void ls_find_hidden(Play *play) {
    const Charts *charts = ls_charts(play);
    for (int i = 0; i < charts->hidden_count; i++) {
        int unit = charts->hidden[i];
        if (play->units[unit].known || !unit_on_board(play, unit)) continue;
        int enemy = side_other(unit_side(play, unit));
        if (ls_spotter(play, enemy, unit, ls_hex(play, unit)) != NONE) ls_reveal(play, unit);
    }
}
