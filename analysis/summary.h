/* What a results file says, as JSON. Each function returns a new reference, or NULL when the file
 * is damaged (see store_open). Rates are fractions, and a mean is over finished games. An outcome
 * list is [first side won, second side won, draw]. */
#pragma once

#include "analysis/store.h"

/* A pack of more scenarios than this keeps no heat maps, showcase games or page for each, and its
 * summaries leave out units, turns, control, events and measures. */
enum { MOST_DETAILED = 50 };

/* {variant, name, set: {PATH: value}} and then either {error} for an illegal variant, or
 *   title, rules, games, seed, draws, aborted, activations, mean_turns,
 *   sides: {NAME: {wins, win_rate, interval, agent, points, units}}, in file order,
 *   balance: {side, band, max_draws}, score, score_interval, verdict, too_many_draws,
 *   interval_method: "wilson" or "sequential", partial, shard.
 * A variant that a stopped run never reached has an `error` and `unplayed`. */
json_t *summary_brief(Store *store, int variant);

/* The brief, and
 *   description, notice, signature, warnings: [text], faults: [{game, cause}],
 *   usage: {CLAUSE: count}, unused_clauses: [CLAUSE], idle_units: ["side.unit"],
 *   clauses: {total, source, public, assumed, assumed_share},
 *   end_reasons: [{name, games, outcomes}],
 *   turns: [{turn, ended: outcomes, standing: outcomes had the games stopped there, settled}],
 *   control: [{zone, turns: [[first side, second side, neither]]}], counting games,
 *   units: [{name, side, type, points, strength, present, survival, exited, activations, deeds,
 *            kills, inflicted, suffered}], the last seven as means over games with it present,
 *   events: [{name, games, outcomes, mean_turn, score, score_interval}],
 *   measures: [{name, help, mean, games, outcomes, score, score_interval}], where `games` counts
 *            those in which it happened or was not 0, and the score is over them (null for none),
 *            `without` has the games, score and score_interval of the others,
 *   command: the command line that repeats a variant of `run`,
 *   comebacks: wins by the side that stood to lose half way,
 *   showcases: {SIDE: the index of a typical win}, for a detailed variant. */
json_t *summary_variant(Store *store, int variant);

/* The bulky rest, for pages:
 *   clauses: [{id, basis, text, in_play}], those that apply,
 *   parameters: [{name, value, default, basis, clause, help}],
 *   scenario: its YAML with every change applied,
 * and for a detailed variant (else null)
 *   scene: as the recorder drew it,
 *   heat: {cell, columns, rows, losses: [grid, grid], presence: [grid, grid]}, where `cell` is in
 *         inches, and each side's grid is a flat list, row by row from the south-west corner, of
 *         units lost there, or of units standing there at a turn's end,
 *   showcases: [{side, game, log}], where `log` is the recorder's JSON as a string. */
json_t *summary_details(Store *store, int variant);

/* What `run` prints: summary_variant, or for a pack {scenarios: [summary_variant...]}. */
json_t *summary_run(Store *store);
