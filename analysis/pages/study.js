/* What the pages of the studies share. */
import { differenceStrip, gauge, reachOf, scoreStrip, stripScale } from './charts.js';
import { html } from './dom.js';
import {
  BOTS_CAVEAT,
  badge,
  colourSides,
  facts,
  footer,
  masthead,
  note,
  section,
} from './shell.js';
import { twoLines } from './table.js';
import { abortedWarning, incompleteness } from './verdict.js';
import {
  bandText,
  capital,
  counted,
  number,
  percent,
  range,
  settings,
  signed,
  signedRange,
} from './words.js';

/** @typedef {import('./dom.js').Content} Content */

const LONG_CONCLUSION = 150;

/**
 * A study's heading and conclusion, its own sections, and how it was made.
 * @param {string} kind
 * @param {StudyPage<object>} page
 * @param {object} parts
 * @param {string} [parts.word] sums up the conclusion
 * @param {Content[]} parts.lead beneath the conclusion
 * @param {Content[]} parts.sections
 * @returns {Content[]}
 */
export function studyPage(kind, { manifest, summary }, { word, lead, sections }) {
  colourSides(summary.sides);
  const assumed = summary.assumed_share;
  return [
    masthead(kind, summary.title, [
      summary.rules,
      `${counted(summary.games_played, 'game')} between computer players`,
    ]),
    html(
      'div',
      { class: 'verdict' },
      word && badge(word),
      html(
        'p',
        {
          class: summary.conclusion.length > LONG_CONCLUSION ? 'lede long' : 'lede',
          id: 'conclusion',
        },
        summary.conclusion,
      ),
      incompleteness(manifest),
      abortedWarning(summary.games_aborted),
      ...lead,
      note(
        `A score is wins plus half the draws for ${capital(summary.side)}; `,
        `${bandText(summary.band)} counts as fair. Ranges are 95% intervals, and cover the luck `,
        'of the dice only. ',
        `${percent(assumed, 0)} of the rules’ clauses are assumed.`,
      ),
    ),
    ...sections,
    section(
      'method',
      'How this was made',
      facts([
        ['Games', number(summary.games_played)],
        [
          'Players',
          summary.sides.map((name) => `${capital(name)}: ${summary.agents[name]}`).join('; '),
        ],
        ['Seed', summary.seed],
        ['Program', manifest && `sandtable ${manifest.engine_version}`],
        ['To repeat it', html('code', {}, summary.repeat)],
      ]),
    ),
    footer(BOTS_CAVEAT),
  ];
}

/**
 * @param {Study} study
 * @param {Scored | null | undefined} result
 */
export function studyGauge({ band, sides, side }, result) {
  return (
    result?.score != null &&
    result.score_interval &&
    gauge({
      score: result.score,
      interval: result.score_interval,
      band,
      sides,
      side: sides.indexOf(side),
    })
  );
}

/** @param {Scored} result */
export function scoreRemark({ score_interval: interval, games }) {
  return [range(interval), html('br'), counted(games, 'game')];
}

/**
 * A change in a scenario card's words, above what to give `--set`.
 * @param {Variant} variant
 */
export function changeText({ text, set, error }) {
  const code = settings(set ?? {}).map((setting) => html('code', { class: 'setting' }, setting));
  return twoLines(text ? capital(text) : code, [text && code, error].flat());
}

/**
 * Columns for a score: against the band, in figures, and as a verdict.
 * @param {(row: Row) => Interval | undefined} bandOf
 * @param {boolean} [judged]
 * @template {Scored & Partial<Result>} Row
 * @returns {(import('./table.js').Column<Row> | false)[]}
 */
export function scoreColumns(bandOf, judged = true) {
  return [
    {
      title: stripScale(),
      kind: 'chart',
      cell: (row) => !row.error && scoreStrip(row.score, row.score_interval, bandOf(row)),
    },
    {
      title: 'Score',
      kind: 'number',
      sort: (row) => row.score,
      cell: (row) =>
        twoLines(
          html('b', { 'data-figure': 'score' }, percent(row.score)),
          row.score != null && range(row.score_interval),
        ),
    },
    {
      title: 'Games',
      kind: 'number extra',
      sort: (row) => row.games,
      cell: (row) =>
        twoLines(
          number(row.games),
          row.aborted
            ? `${number(row.aborted)} aborted`
            : Boolean(row.draws) && `${percent((row.draws ?? 0) / row.games, 0)} drawn`,
        ),
    },
    judged && {
      title: 'Verdict',
      kind: 'extra',
      sort: (row) => row.verdict,
      cell: (row) => badge(row.verdict ?? (row.error ? 'illegal' : 'not played')),
    },
  ];
}

/**
 * Columns for a difference of scores: about zero, and in figures.
 * @template Row
 * @param {string} title
 * @param {Row[]} rows
 * @param {(row: Row) => [number | null, Interval | null, (number | null)?]} read the difference, its
 *   interval, and what was expected of it
 * @returns {import('./table.js').Column<Row>[]}
 */
export function differenceColumns(title, rows, read) {
  const reach = reachOf(rows.map(read).flatMap(([, ends, expected]) => [ends, [0, expected ?? 0]]));
  return [
    {
      title: stripScale(reach),
      kind: 'chart',
      cell: (row) => differenceStrip(read(row)[0], read(row)[1], reach, read(row)[2]),
    },
    {
      title,
      kind: 'number',
      sort: (row) => read(row)[0],
      cell: (row) =>
        twoLines(
          html('b', { 'data-figure': 'difference' }, signed(read(row)[0])),
          read(row)[1] && signedRange(read(row)[1]),
        ),
    },
  ];
}

export const DIFFERENCE_NOTE =
  'Differences are in points of score. A hollow dot means that the ' +
  'interval includes zero: these games cannot tell it from no difference.';
