/* The head of a run's report: is it fair, and what would make the reader doubt that. */
import { Board } from './board.js';
import { gauge } from './charts.js';
import { html } from './dom.js';
import { badge, figure, note, sideName, tiles, warning } from './shell.js';
import { bandText, capital, counted, listed, number, percent, range } from './words.js';

const FAULTS_SHOWN = 5;

/**
 * The sides' names in file order, and the position of the one whose score is given.
 * @param {Summary} summary
 */
export function sidesOf(summary) {
  // The units come first because JavaScript reorders keys that look like numbers.
  const sides = [
    ...new Set([...(summary.units ?? []).map(({ side }) => side), ...Object.keys(summary.sides)]),
  ];
  return { sides, side: Math.max(0, sides.indexOf(summary.balance.side)) };
}

/**
 * Says so when a file holds fewer games than were asked for.
 * @param {Manifest | undefined} manifest
 */
export function incompleteness(manifest) {
  return [
    manifest?.partial &&
      warning(
        html('b', {}, 'This run was stopped early. '),
        'The figures cover only the games that it finished. Run the same command with ',
        html('code', {}, '--resume'),
        ' to complete it.',
      ),
    manifest?.shard &&
      warning(
        html('b', {}, `This is shard ${manifest.shard.join('/')}, `),
        'one part of a larger run. Join the parts with ',
        html('code', {}, 'sandtable merge'),
        '.',
      ),
  ];
}

/**
 * @param {number} aborted
 * @param {string} [more]
 */
export function abortedWarning(aborted, more = '') {
  return (
    aborted > 0 &&
    warning(
      html('b', {}, `${counted(aborted, 'game')} aborted. `),
      'That is a fault in the program, not in the scenario. Aborted games are left out of scores, ',
      `and no result with one is called balanced. ${more}`,
    )
  );
}

/** @param {Summary} summary */
function sentence(summary) {
  const {
    score,
    score_interval: interval,
    balance: { band },
    verdict,
  } = summary;
  if (score == null || !interval) return ['No game was finished, so there is no verdict.'];
  const { sides, side } = sidesOf(summary);
  const inside = interval[0] >= band[0] && interval[1] <= band[1];
  const outside = interval[0] > band[1] || interval[1] < band[0];
  const favoured = capital(sides[score > band[1] ? side : 1 - side]);
  const opening =
    verdict === 'balanced'
      ? 'A fair fight'
      : outside
        ? `It favours ${favoured}`
        : summary.too_many_draws
          ? 'Too often a stalemate'
          : summary.aborted
            ? 'No verdict while games abort'
            : 'Too close to call yet';
  const place = inside ? 'inside' : outside ? 'outside' : 'across the edge of';
  return [
    html('b', {}, `${opening}: `),
    `the score for ${capital(sides[side])} is `,
    figure('score', percent(score)),
    ' (',
    figure('score_interval', range(interval)),
    `), ${place} the fair band of ${bandText(band)}.`,
  ];
}

/** @param {Summary} summary */
function outcomeTiles(summary) {
  const finished = summary.games - summary.aborted;
  const { clauses } = summary;
  return tiles([
    ...sidesOf(summary).sides.map((name, i) => {
      const { wins, win_rate: rate, interval } = summary.sides[name];
      /** @type {Parameters<typeof tiles>[0][0]} */
      const tile = [
        [sideName(name, i), ' won'],
        figure(`sides.${name}.win_rate`, percent(rate)),
        [
          figure(`sides.${name}.interval`, range(interval)),
          html('br'),
          figure(`sides.${name}.wins`, number(wins)),
          ' games',
        ],
      ];
      return tile;
    }),
    [
      'Draws',
      percent(finished ? summary.draws / finished : null),
      [figure('draws', number(summary.draws)), ' games'],
    ],
    [
      'Assumed rules',
      figure('clauses.assumed_share', percent(clauses.assumed_share, 0)),
      `${clauses.assumed} of ${clauses.total} clauses are guesses, not from the published text`,
    ],
  ]);
}

/** @param {Report} report */
export function verdictCard({ manifest, summary, details: { scene } }) {
  const { score, score_interval: interval, balance } = summary;
  const faults = summary.faults
    .slice(0, FAULTS_SHOWN)
    .map(({ game, cause }) => `Game ${game}: ${cause}.`)
    .join(' ');
  const weak = Object.entries(summary.sides).filter(([, { agent }]) =>
    /^(idle|random)$/.test(agent),
  );
  const method =
    summary.interval_method === 'wilson'
      ? '95% intervals (Wilson)'
      : '95% intervals that allow for stopping once they were narrow enough';
  return html(
    'div',
    { class: 'verdict' },
    html(
      'div',
      { class: 'opening' },
      html(
        'div',
        {},
        figure('verdict', badge(summary.verdict)),
        html('p', { class: 'lede' }, sentence(summary)),
        score != null &&
          interval &&
          gauge({ score, interval, band: balance.band, ...sidesOf(summary) }),
      ),
      scene && new Board(scene).framed(),
    ),
    incompleteness(manifest),
    abortedWarning(summary.aborted, faults),
    summary.too_many_draws &&
      warning(
        `More than ${percent(balance.max_draws, 0)} of games are ` +
          'drawn. A stalemate is not a fair fight, whatever the score.',
      ),
    weak.length > 0 &&
      warning(
        `${listed(
          weak.map(([name, { agent }]) => `${capital(name)} was played by the ${agent} agent`),
        )}, which does not try to win. ` + 'This says little about the scenario’s balance.',
      ),
    outcomeTiles(summary),
    note(
      `A score is wins plus half the draws. Ranges are ${method}: they cover the luck of the `,
      'dice only, not the skill of the computer players or the assumed rules.',
    ),
  );
}
