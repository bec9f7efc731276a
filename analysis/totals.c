#include "analysis/totals.h"

#include "analysis/memory.h"

static TableForm form(const Extents *e, TotalTable table) {
    switch (table) {
    case TOTAL_COUNTS:
        return (TableForm){"counts",
                           "wins_0 wins_1 draws aborted activations turns comebacks",
                           1,
                           {SUM_FIELDS},
                           0};
    case TOTAL_USAGE: return (TableForm){"usage", "clause", 1, {e->clauses}, 0};
    case TOTAL_ENDINGS:
        return (TableForm){
            "endings", "end reason; wins_0 wins_1 draws", 2, {e->endings, OUTCOMES}, 0};
    case TOTAL_TURNS:
        return (TableForm){
            "turns",
            "turn; ended_0 ended_1 ended_drawn standing_0 standing_1 standing_drawn settled",
            2,
            {e->turns, TURN_FIELDS},
            0};
    case TOTAL_CONTROL:
        return (TableForm){
            "control", "zone; turn; held_0 held_1 neither", 3, {e->zones, e->turns, OUTCOMES}, 0};
    case TOTAL_UNITS:
        return (TableForm){
            "units",
            "unit; present survived exited activations deeds kills inflicted suffered",
            2,
            {e->units, UNIT_SUM_FIELDS},
            0};
    case TOTAL_EVENTS:
        return (TableForm){
            "events", "event; wins_0 wins_1 draws sum_of_turns", 2, {e->events, GIVEN_FIELDS}, 0};
    case TOTAL_MEASURES:
        return (TableForm){
            "measures", "measure; wins_0 wins_1 draws sum", 2, {e->measures, GIVEN_FIELDS}, 0};
    default:
        return (TableForm){table == TOTAL_LOSSES ? "losses" : "presence",
                           "side; row from the south; column from the west",
                           3,
                           {SIDES, e->rows, e->columns},
                           0};
    }
}

TableForm totals_form(const Extents *extents, TotalTable table) {
    TableForm result = form(extents, table);
    result.count = 1;
    for (int axis = 0; axis < result.rank; axis++) result.count *= result.size[axis];
    return result;
}

Totals totals_new(const Extents *extents) {
    Totals totals = {.extents = *extents};
    size_t starts[TOTAL_TABLES];
    for (int table = 0; table < TOTAL_TABLES; table++) {
        starts[table] = totals.count;
        totals.count += (size_t)totals_form(extents, (TotalTable)table).count;
    }
    totals.values = MEMORY_NEW(int64_t, totals.count);
    for (int table = 0; table < TOTAL_TABLES; table++) {
        totals.table[table] = totals.values + starts[table];
    }
    return totals;
}

void totals_free(Totals *totals) {
    free(totals->values);
    *totals = (Totals){0};
}

void totals_add(Totals *totals, const int64_t *values) {
    for (size_t i = 0; i < totals->count; i++) totals->values[i] += values[i];
}

Counts totals_outcomes(const int64_t *outcomes) {
    return (Counts){{outcomes[0], outcomes[1]}, outcomes[PLACE_NEITHER], 0};
}

Counts totals_counts(const int64_t *sums) {
    Counts counts = totals_outcomes(sums);
    counts.aborted = sums[SUM_ABORTED];
    return counts;
}

#define EXTENTS_FORMAT "{si si si si si si si si si}"
#define EXTENTS_FIELDS(of)                                                                         \
    "clauses", of(clauses), "endings", of(endings), "turns", of(turns), "zones", of(zones),        \
        "units", of(units), "events", of(events), "measures", of(measures), "rows", of(rows),      \
        "columns", of(columns)
#define VALUE(field) extents->field
#define ADDRESS(field) &extents->field

json_t *extents_json(const Extents *extents) {
    return json_pack(EXTENTS_FORMAT, EXTENTS_FIELDS(VALUE));
}

static bool within(int value, int most) { return value >= 0 && value <= most; }

bool extents_read(const json_t *json, Extents *extents) {
    enum { FEW = 1024, MANY = 1 << 16 };
    const Extents *e = extents;
    return json_unpack((json_t *)json, EXTENTS_FORMAT, EXTENTS_FIELDS(ADDRESS)) == 0 &&
           within(e->clauses, MANY) && within(e->endings, FEW) && within(e->turns, FEW) &&
           within(e->zones, FEW) && within(e->units, MANY) && within(e->events, FEW) &&
           within(e->measures, FEW) && within(e->rows, FEW) && within(e->columns, FEW);
}
