/* Charts. They are laid out in percentages, so that their text keeps its size at any width. */
import { html, svg } from './dom.js';
import { bandText, capital, percent, range, signed } from './words.js';

/** @typedef {import('./dom.js').Content} Content */
/** @typedef {{label: Content, tone: string}} Series tone: side-0, side-1, neutral or aborted */

const MAX_AXIS_LABELS = 9;
const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

/** @param {number} fraction */
const css = (fraction) => `${(Math.min(Math.max(fraction, 0), 1) * 100).toFixed(2)}%`;

/**
 * @param {string} name
 * @param {number} from
 * @param {number} [to]
 * @param {Content} [content]
 */
function across(name, from, to, content) {
  const width = to === undefined ? '' : `;width:${css(Math.min(to, 1) - Math.max(from, 0))}`;
  return html('span', { class: name, style: `left:${css(from)}${width}` }, content);
}

/**
 * The large picture of one score: its interval against the band.
 * @param {{score: number, interval: Interval, band: Interval, sides: string[], side: number}} result
 */
export function gauge({ score, interval, band, sides, side }) {
  const label = `Score ${percent(score)}, interval ${range(interval)}, band ${bandText(band)}`;
  return html(
    'div',
    { class: 'gauge', role: 'img', 'aria-label': label },
    html(
      'div',
      { class: 'gauge-track' },
      across(`wing side-${1 - side}`, 0, band[0]),
      across('band', band[0], band[1]),
      across(`wing side-${side}`, band[1], 1),
      across('whisker', interval[0], interval[1]),
      across('dot', score),
      across('flag', Math.min(Math.max(score, 0.06), 0.94), undefined, percent(score)),
    ),
    html(
      'div',
      { class: 'gauge-scale' },
      html('span', {}, `← favours ${capital(sides[1 - side])}`),
      across('middle', (band[0] + band[1]) / 2, undefined, `fair: ${bandText(band)}`),
      html('span', {}, `favours ${capital(sides[side])} →`),
    ),
  );
}

/**
 * A score and its interval on a scale from 0 to 100%, for a table's cell.
 * @param {number | null | undefined} score
 * @param {Interval | null | undefined} interval
 * @param {Interval} [band]
 */
export function scoreStrip(score, interval, band) {
  return html(
    'span',
    { class: 'strip', 'aria-hidden': 'true' },
    band ? across('band', band[0], band[1]) : across('zero', 0.5),
    interval && across('whisker', interval[0], interval[1]),
    score != null && across('dot', score),
  );
}

/**
 * A round half-width that holds all these intervals about zero.
 * @param {(Interval | null | undefined)[]} intervals
 */
export function reachOf(intervals) {
  const most = Math.max(0, ...intervals.flatMap((ends) => ends ?? []).map(Math.abs));
  return [0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75].find((reach) => reach >= most) ?? 1;
}

/**
 * A difference and its interval about zero. The dot is hollow when the interval holds zero.
 * @param {number | null | undefined} value
 * @param {Interval | null | undefined} interval
 * @param {number} reach
 * @param {number | null} [expected] marked with a diamond
 */
export function differenceStrip(value, interval, reach, expected) {
  const place = (/** @type {number} */ x) => 0.5 + x / reach / 2;
  const unresolved = interval && interval[0] <= 0 && interval[1] >= 0;
  return html(
    'span',
    { class: 'strip', 'aria-hidden': 'true' },
    across('zero', 0.5),
    interval && across('whisker', place(interval[0]), place(interval[1])),
    expected != null && across('diamond', place(expected)),
    value != null && across(unresolved ? 'dot hollow' : 'dot', place(value)),
  );
}

/**
 * The heading of a column of strips: of scores, or of differences within `reach`.
 * @param {number} [reach]
 */
export function stripScale(reach) {
  const labels = reach
    ? [-reach, 0, reach].map((x) => signed(x).replace('.0', ''))
    : ['0', '50%', '100'];
  return html(
    'span',
    { class: 'strip-scale' },
    labels.map((label) => html('span', {}, label)),
  );
}

/**
 * @param {number} fraction
 * @param {string} tone
 */
export function bar(fraction, tone) {
  return html(
    'span',
    { class: 'bar', 'aria-hidden': 'true' },
    fraction > 0 && html('span', { class: `paint ${tone}`, style: `width:${css(fraction)}` }),
  );
}

/** @param {Series[]} series */
export function legend(series) {
  return html(
    'ul',
    { class: 'legend' },
    series.map(({ label, tone }) =>
      html('li', {}, html('span', { class: `swatch paint ${tone}` }), label),
    ),
  );
}

/**
 * @param {string} label
 * @param {number} top the rate at the top of the frame
 * @param {{at: number, label: string}[]} ticks along the bottom, from 0 to 1
 * @param {string} axis
 * @param {Content[]} plot
 */
function frame(label, top, ticks, axis, ...plot) {
  const longest = Math.max(3, ...ticks.map((tick) => tick.label.length));
  const room = Math.max(2, Math.min(MAX_AXIS_LABELS + 3, Math.floor(40 / longest)));
  const every = Math.ceil(ticks.length / room);
  return html(
    'div',
    { class: 'plot', role: 'img', 'aria-label': label },
    html(
      'div',
      { class: 'plot-area' },
      QUARTERS.map((part) =>
        html(
          'span',
          { class: 'rule', style: `bottom:${css(part)}` },
          html('span', {}, `${Math.round(part * top * 100)}%`),
        ),
      ),
      ...plot,
    ),
    html(
      'div',
      { class: 'plot-ticks' },
      ticks.map((tick, i) => i % every === 0 && across('middle', tick.at, undefined, tick.label)),
    ),
    html('div', { class: 'plot-axis' }, axis),
  );
}

/**
 * Stacked shares, a column for each turn.
 * @param {string} label
 * @param {(Series & {name: string})[]} series from the bottom up
 * @param {number[][]} turns for each turn from the first, a share for each series
 */
export function turnColumns(label, series, turns) {
  const most = Math.max(...turns.map((shares) => shares.reduce((a, b) => a + b, 0)));
  const top = [0.2, 0.4, 0.6, 0.8].find((round) => round >= most) ?? 1;
  const tips = turns.map(
    (shares, turn) =>
      `Turn ${turn + 1}: ` +
      shares.map((share, i) => `${series[i].name} ${percent(share)}`).join(', '),
  );
  const ticks = turns.map((_, i) => ({ at: (i + 0.5) / turns.length, label: String(i + 1) }));
  return frame(
    `${label}. ${tips.join('. ')}`,
    top,
    ticks,
    'turn',
    html(
      'div',
      { class: 'columns' },
      turns.map((shares, turn) =>
        html(
          'span',
          { title: tips[turn] },
          shares.map(
            (share, i) =>
              share > 0 &&
              html('span', {
                class: `paint ${series[i].tone}`,
                style: `height:${css(share / top)}`,
              }),
          ),
        ),
      ),
    ),
  );
}

/**
 * Scores with their intervals against the band, joined by a line where the levels are numbers.
 * @param {string} axis
 * @param {Level[]} levels
 * @param {Interval} band
 */
export function responseCurve(axis, levels, band) {
  const numeric = levels.every((level) => level.value != null);
  const xs = levels.map((level, i) => (numeric ? (level.value ?? i) : i));
  const low = Math.min(...xs);
  const span = Math.max(...xs) - low;
  const margin = numeric ? 0.05 : 0.5 / levels.length;
  const ticks = levels.map(({ label }, i) => ({
    label,
    at: span ? margin + ((1 - 2 * margin) * (xs[i] - low)) / span : 0.5,
  }));
  const points = levels.flatMap(({ label, score, score_interval: ends }, i) =>
    score == null || !ends
      ? []
      : [{ x: ticks[i].at, score, ends, tip: `${label}: ${percent(score)} (${range(ends)})` }],
  );
  const upright = (/** @type {Interval} */ [from, to]) =>
    `bottom:${css(from)};height:${css(to - from)}`;
  const line = [...points].sort((a, b) => a.x - b.x).map(({ x, score }) => `${x},${1 - score}`);
  return frame(
    `Score by ${axis}. ${points.map(({ tip }) => tip).join('. ')}`,
    1,
    ticks,
    axis,
    html('span', { class: 'band', style: upright(band) }),
    numeric &&
      svg(
        'svg',
        { viewBox: '0 0 1 1', preserveAspectRatio: 'none' },
        svg('polyline', { points: line.join(' ') }),
      ),
    points.map(({ x, score, ends, tip }) => [
      html('span', { class: 'whisker', style: `left:${css(x)};${upright(ends)}` }),
      html('span', { class: 'dot', title: tip, style: `left:${css(x)};bottom:${css(score)}` }),
    ]),
  );
}

/**
 * Scores in rows and columns, shaded toward the side that each favours and boxed inside the band.
 * @param {object} grid
 * @param {string} grid.rowTitle
 * @param {string} grid.columnTitle
 * @param {string[]} grid.rows
 * @param {string[]} grid.columns
 * @param {{score: number | null, remark?: string}[][]} grid.cells
 * @param {Interval} grid.band
 * @param {number} grid.side whose scores they are
 */
export function scoreGrid({ rowTitle, columnTitle, rows, columns, cells, band, side }) {
  const cell = (/** @type {{score: number | null, remark?: string}} */ { score, remark }) => {
    if (score == null) return html('td', {}, '–');
    const fair = score >= band[0] && score <= band[1] ? 'fair' : '';
    return html(
      'td',
      {
        class: `side-${score >= 0.5 ? side : 1 - side} ${fair}`,
        style: `--depth:${css(Math.abs(score - 0.5) * 1.25)}`,
      },
      (score * 100).toFixed(0),
      remark && html('small', {}, remark),
    );
  };
  return html(
    'div',
    { class: 'table' },
    html(
      'table',
      { class: 'grid' },
      html('tr', {}, html('td'), html('th', { colspan: columns.length }, columnTitle)),
      html(
        'tr',
        {},
        html('th', { class: 'corner' }, rowTitle),
        columns.map((name) => html('th', { scope: 'col' }, name)),
      ),
      rows.map((name, i) => html('tr', {}, html('th', { scope: 'row' }, name), cells[i].map(cell))),
    ),
  );
}
