#include "rules/tank-war/gauge.h"

int tw_gauge_chance(const Play *play, int unit, int target, const Band *band, int penalty,
                    int cover) {
    const Mount *mount = &tw_kit(play->game, unit)->mounts[band->mount];
    if (tw_crew(play, unit)->dry >> band->mount & 1) return 0;
    if (mount->indirect) return tw_hit_chance(tw_ranging(play, unit, target));
    if (band->need == ALWAYS_HITS) return tw_hit_chance(ALWAYS_HITS);
    bool feels_cover = !(mount->traits & WEAPON_SNIPER) && !mount->flame_dice;
    return tw_hit_chance(band->need + penalty + (feels_cover ? cover : 0));
}
