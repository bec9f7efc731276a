/* The part of a run's report that says how its games go: endings, objectives, units and events. */
import { bar, legend, scoreStrip, stripScale, turnColumns } from './charts.js';
import { counterIcon } from './counters.js';
import { html } from './dom.js';
import { abreast, fold, note, panel, section, sideName } from './shell.js';
import { numbers, table, twoLines } from './table.js';
import { sidesOf } from './verdict.js';
import { capital, number, percent, range } from './words.js';

const HAPPENINGS_SHOWN = 8;

/**
 * The first side, then the rest, then the second, so that each side keeps an edge of the chart.
 * @param {string} label
 * @param {Summary} summary
 * @param {string} neither
 * @param {Outcomes[]} turns
 * @param {number} [whole] the games that 100% stands for; by default each turn's own
 */
function outcomeChart(label, summary, neither, turns, whole) {
  const [first, second] = sidesOf(summary).sides.map(capital);
  const series = [
    [first, 'side-0'],
    [neither, 'neutral'],
    [second, 'side-1'],
  ].map(([name, tone]) => ({ name, label: name, tone }));
  return [
    legend(series),
    turnColumns(
      label,
      series,
      turns.map(([a, b, rest]) =>
        [a, rest, b].map((games) => games / (whole ?? a + b + rest) || 0),
      ),
    ),
  ];
}

/** @param {Report} report */
export function endings({ summary }) {
  const { sides } = sidesOf(summary);
  const reasons = summary.end_reasons
    .map((reason) => {
      const most = reason.outcomes.indexOf(Math.max(...reason.outcomes));
      const winner = reason.outcomes[most] > 0 && most < sides.length ? most : undefined;
      return { ...reason, winner, share: reason.games / summary.games };
    })
    .filter(({ games, name }) => games > 0 || name !== 'aborted')
    .sort((a, b) => b.games - a.games);
  const turns = summary.turns.filter(({ turn }) => turn > 0);
  const endTurns = turns.filter(({ ended }) => ended.some(Boolean));
  const finished = summary.games - summary.aborted;
  return section(
    'endings',
    'How games end',
    table(reasons, [
      {
        title: 'Ending',
        cell: ({ name, winner, games }) =>
          twoLines(
            capital(name),
            !games
              ? 'never happened'
              : winner !== undefined && ['won by ', sideName(sides[winner], winner)],
          ),
      },
      {
        title: '',
        kind: 'chart',
        cell: ({ share, winner }) =>
          bar(share, winner === undefined ? 'neutral' : `side-${winner}`),
      },
      numbers('Share', ({ share }) => share, percent),
      numbers('Games', ({ games }) => games),
    ]),
    endTurns.length > 0 &&
      abreast(
        endTurns.length > 1 &&
          panel(
            'When they end',
            outcomeChart(
              'Share of games ending',
              summary,
              'Drawn',
              turns.map((t) => t.ended),
              finished,
            ),
            note(`The average game lasts ${number(summary.mean_turns, 1)} turns.`),
          ),
        panel(
          'Who would win if play stopped there',
          outcomeChart(
            'Standing',
            summary,
            'Drawn',
            turns.map((t) => t.standing),
          ),
          note(
            endTurns.length === 1 && `Every game ended in turn ${endTurns[0].turn}. `,
            `In ${percent(summary.comebacks / finished)} of games the winner stood to lose half way.`,
          ),
        ),
      ),
  );
}

/** @param {Report} report */
export function objectives({ summary }) {
  const zones = summary.control.filter(({ turns }) => turns.length > 0);
  return (
    zones.length > 0 &&
    section(
      'objectives',
      'Who holds the objectives',
      abreast(
        zones.map(({ zone, turns }) =>
          panel(`★ ${zone}`, outcomeChart(`Control of ${zone}`, summary, 'Neither', turns)),
        ),
      ),
      note('At the end of each turn, among the games that lasted that long.'),
    )
  );
}

/** @param {Report} report */
export function units({ summary, details: { scene } }) {
  const { sides } = sidesOf(summary);
  const glyphs = new Map(scene?.units.map((unit) => [`${unit.side}.${unit.name}`, unit]));
  const mean = (/** @type {number | null | undefined} */ value) => value?.toFixed(2) ?? '–';
  const figures = scene?.units.some(({ strength }) => strength > 1);
  const tables = sides.map((name, side) => {
    const rows = summary.units.filter((unit) => unit.side === name && unit.present > 0);
    const exits = rows.some(({ exited }) => exited);
    const sometimes = rows.some(({ present }) => present !== rows[0].present);
    const icon = (/** @type {UnitResult} */ unit) => {
      const info = glyphs.get(`${side}.${unit.name}`);
      return info && counterIcon(info);
    };
    return panel(
      sideName(name, side),
      table(rows, [
        {
          title: 'Unit',
          sort: (unit) => unit.name,
          cell: (unit) =>
            html(
              'span',
              { class: 'with-icon' },
              icon(unit),
              twoLines(unit.name, [
                unit.type,
                sometimes && `, in ${number(unit.present)} games`,
                summary.idle_units.includes(`${name}.${unit.name}`) &&
                  html('b', {}, ', never acted'),
              ]),
            ),
        },
        numbers('Kills', (unit) => unit.kills, mean),
        figures && numbers('Figures killed', (unit) => unit.inflicted, mean, 'extra'),
        exits &&
          numbers(
            'Exits',
            (unit) => unit.exited,
            (rate) => percent(rate, 0),
          ),
        numbers(
          'Survives',
          (unit) => unit.survival,
          (rate) => percent(rate, 0),
        ),
        { title: '', kind: 'chart short', cell: (unit) => bar(unit.survival ?? 0, `side-${side}`) },
      ]),
    );
  });
  return section(
    'units',
    'What each unit does',
    abreast(tables),
    note('Averages for a game. A kill is an enemy unit that it finished off.'),
  );
}

/** @param {Report} report */
export function happenings({ summary }) {
  const finished = summary.games - summary.aborted;
  const all = [...summary.events, ...summary.measures];
  const rows = all
    .filter(({ games }) => games > 0 && games < finished)
    .sort((a, b) => gap(b) - gap(a));
  if (!all.length) return null;
  const scored = (/** @type {Scored} */ { score, score_interval: ends }) =>
    twoLines(percent(score), range(ends));
  const named = (/** @type {Happening} */ { name, help }) =>
    twoLines(capital(name.replaceAll('_', ' ')), help ?? 'special rule');
  return section(
    'events',
    'What goes with winning',
    rows.length === 0
      ? note('Nothing that is counted happened in some games and not in others.')
      : [
          html(
            'p',
            { class: 'prose' },
            html('b', {}, 'Correlation, not cause. '),
            `This is the score for ${capital(summary.balance.side)} in games with and without each `,
            'thing, the clearest gap first. A side may do it because it is already winning, or already losing. To learn what ',
            'a rule causes, switch it off and use ',
            html('code', {}, 'sandtable compare'),
            '.',
          ),
          table(
            rows,
            [
              { title: 'What happened', cell: named },
              numbers('Share of games', ({ games }) => games / finished, percent, 'extra'),
              {
                title: stripScale(),
                kind: 'chart extra',
                cell: (row) =>
                  [row, row.without].map((part) =>
                    html(
                      'span',
                      { class: part === row ? 'with' : 'without' },
                      scoreStrip(part.score, part.score_interval, summary.balance.band),
                    ),
                  ),
              },
              { title: '● With', kind: 'number', sort: (row) => row.score, cell: scored },
              {
                title: '○ Without',
                kind: 'number',
                sort: (row) => row.without.score,
                cell: (row) => scored(row.without),
              },
            ],
            HAPPENINGS_SHOWN,
          ),
        ],
    fold(
      'Everything counted in an average game',
      table(all, [
        { title: 'What', cell: named },
        numbers('Share of games', ({ games }) => games / finished, percent),
        {
          title: 'Average',
          kind: 'number',
          cell: ({ mean, mean_turn: turn }) => (turn ? `turn ${number(turn, 1)}` : number(mean, 2)),
        },
      ]),
    ),
  );
}

/**
 * The space between the intervals with and without something; negative where they overlap.
 * @param {Happening} happening
 */
function gap({ score_interval: one, without: { score_interval: other } }) {
  return one && other ? Math.max(one[0] - other[1], other[0] - one[1]) : -1;
}
