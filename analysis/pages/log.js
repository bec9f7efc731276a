/* A game's entries as lines to read: dice, clauses, and the reasons for choices. */
import { html } from './dom.js';
import { sideName } from './shell.js';
import { capital, listed, number } from './words.js';

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const REASONS_GIVEN = 2;

/** @param {[number, number]} die */
function drawDie([sides, face]) {
  const name = `d${sides}: ${face}`;
  if (sides !== 6)
    return html('span', { class: 'die', title: name }, html('small', {}, `d${sides}`), face);
  return html(
    'span',
    { class: 'die six', role: 'img', title: name, 'aria-label': name },
    PIPS[face - 1].map((pip) =>
      html('i', { style: `grid-area:${Math.floor(pip / 3) + 1}/${(pip % 3) + 1}` }),
    ),
  );
}

/** @param {number} value */
const plus = (value) => (value > 0 ? '+' : '') + number(value);

/**
 * What set the option taken above the next best.
 * @param {RankedOption[]} options
 * @param {string} agent
 */
function reason([taken, next], agent) {
  if (agent === 'random') return 'picked at random';
  if (agent === 'idle') return 'this player never acts';
  if (next.score > taken.score) {
    return agent === 'search' ? 'found better by playing ahead' : 'not the best score';
  }
  const names = Object.keys({ ...taken.features, ...next.features });
  const edge = (/** @type {string} */ name) =>
    (taken.features[name] ?? 0) - (next.features[name] ?? 0);
  const better = names.filter((name) => edge(name) > 0).sort((a, b) => edge(b) - edge(a));
  if (next.score === taken.score || !better.length) return 'tied for best';
  return `better on ${listed(better.slice(0, REASONS_GIVEN))}`;
}

/**
 * @param {Entry} entry
 * @param {RankedOption[]} options
 * @param {string} agent
 */
function drawChoice(entry, options, agent) {
  return html(
    'details',
    { class: 'why' },
    html(
      'summary',
      {},
      `chooses: ${entry.text} `,
      html('small', {}, `why: ${reason(options, agent)}`),
    ),
    html(
      'p',
      {},
      `${options.length} of ${entry.offered} options, the one taken first. ` +
        'Destroying an average unit is worth about 1,000.',
    ),
    html(
      'ol',
      {},
      options.map(({ text, score, features }) =>
        html(
          'li',
          {},
          html('b', {}, plus(score)),
          ` ${text} `,
          html(
            'small',
            {},
            Object.entries(features)
              .map(([name, part]) => `${name} ${plus(part)}`)
              .join(', '),
          ),
        ),
      ),
    ),
  );
}

/**
 * @param {string} id
 * @param {GameRecord} game
 */
function drawClause(id, game) {
  const { basis, text } = game.clauses[id];
  return html(
    'details',
    { class: `clause ${basis}` },
    html('summary', { title: text }, id, basis === 'assumed' && ' (assumed)'),
    text,
  );
}

/**
 * One entry of the log.
 * @param {Scenario} scenario
 * @param {GameRecord} game
 * @param {Entry} entry
 * @param {number | undefined} acting the unit that the lines before are about, which goes unnamed
 */
export function drawEntry(scenario, game, entry, acting) {
  const unit = entry.unit === undefined ? undefined : scenario.units[entry.unit];
  const opening = entry.kind === 'activation';
  const side = unit?.side ?? entry.secret;
  const who = unit
    ? (opening || entry.unit !== acting) && unit.name
    : entry.options && side !== undefined && capital(scenario.sides[side].name);
  const name = who && side !== undefined && sideName('', side);
  if (name) name.append(who);
  const text = unit || entry.options ? entry.text : capital(entry.text);
  return html(
    'li',
    { class: `entry ${entry.kind === 'note' ? '' : entry.kind}` },
    name,
    name && ' ',
    entry.options
      ? drawChoice(entry, entry.options, game.agents[entry.secret ?? 0].kind)
      : !opening && text,
    opening && html('small', {}, ` ${unit?.type}`),
    ' ',
    entry.dice && html('span', { class: 'dice' }, entry.dice.map(drawDie)),
    ' ',
    entry.secret !== undefined && !entry.options && html('small', { class: 'secret' }, 'unseen '),
    entry.clause && drawClause(entry.clause, game),
  );
}

/**
 * How a game ended, as a sentence.
 * @param {Scenario} scenario
 * @param {GameRecord} game
 */
export function outcomeOf(scenario, { winner, turns, end_reason: why, fault }) {
  if (winner < -1) return `Aborted in turn ${turns} by a fault in the program: ${fault}.`;
  const result = winner < 0 ? 'A draw' : `Won by ${capital(scenario.sides[winner].name)}`;
  return `${result} in turn ${turns}: ${why}.`;
}
