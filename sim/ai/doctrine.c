#include "sim/ai/agent.h"

/* Weights: damage, prospect, risk, cover, progress, objective, cohesion, support. */
const NamedDoctrine doctrines[] = {
    {"balanced",
     "Fights on the way to the objective, with time in hand.",
     {{100, 40, 50, 100, 100, 100, 100, 100}, 150, 0}},
    {"aggressive",
     "Closes and shoots, whatever it costs.",
     {{150, 80, 10, 30, 100, 100, 100, 100}, 100, 0}},
    {"cautious",
     "Keeps to cover and trades fire only on good terms.",
     {{100, 30, 130, 200, 50, 100, 150, 100}, 100, 0}},
    {"flank-left",
     "Swings wide to the left before turning in.",
     {{100, 40, 50, 100, 150, 100, 100, 100}, 100, -18 * INCH}},
    {"flank-right",
     "Swings wide to the right before turning in.",
     {{100, 40, 50, 100, 150, 100, 100, 100}, 100, 18 * INCH}},
    {"rush",
     "Makes straight for the objective at full speed.",
     {{60, 20, 10, 30, 400, 150, 50, 100}, 600, 0}},
    {"last-turn-grab",
     "Hangs back, and goes for the objective at the last moment.",
     {{100, 40, 110, 150, 10, 200, 100, 100}, 30, 0}},
    {"attrition",
     "Trades fire on good terms; the default where there is no ground to take.",
     {{100, 40, 90, 150, 60, 100, 100, 100}, 150, 0}},
};
const int doctrine_count = COUNT_OF(doctrines);

const NamedDoctrine *doctrine_default(bool has_goals) {
    return &doctrines[has_goals ? 0 : doctrine_count - 1];
}

#define WEIGHT(key, feature, text)                                                                 \
    {                                                                                              \
        .name = (key), .kind = FIELD_INT, .offset = offsetof(Doctrine, weight[feature]),           \
        .max = 10000, .help = (text)                                                               \
    }

const Field doctrine_fields[] = {
    WEIGHT("damage", FEATURE_DAMAGE, "Weight, in percent, of harm done to the enemy now."),
    WEIGHT("prospect", FEATURE_PROSPECT, "Weight of harm set up for the next chance."),
    WEIGHT("risk", FEATURE_RISK, "Weight of harm expected from known enemies."),
    WEIGHT("cover", FEATURE_COVER, "Weight of shelter for its own sake."),
    WEIGHT("progress", FEATURE_PROGRESS, "Weight of ground gained toward the goal."),
    WEIGHT("objective", FEATURE_OBJECTIVE, "Weight of reaching the goal in time."),
    WEIGHT("cohesion", FEATURE_COHESION, "Weight of keeping near friends without crowding them."),
    WEIGHT("support", FEATURE_SUPPORT, "Weight of rallying, building, screening and carrying."),
    FIELD(Doctrine, margin, DECIMAL, .max = MAX_TURNS,
          .help = "Spare turns to keep in hand on the way to the goal."),
    FIELD(Doctrine, flank, DISTANCE, .min = -200, .max = 200,
          .help = "How far to swing to the right on the way; negative for the left."),
    {0}};

const char *feature_name(Feature feature) { return doctrine_fields[feature].name; }
