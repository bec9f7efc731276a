/* The report of `audit`. */
import { bar, scoreGrid, turnColumns } from './charts.js';
import { html } from './dom.js';
import { abreast, badge, fold, mount, note, panel, section, sideName, tiles } from './shell.js';
import {
  DIFFERENCE_NOTE,
  differenceColumns,
  scoreColumns,
  scoreRemark,
  studyGauge,
  studyPage,
} from './study.js';
import { numbers, table, twoLines } from './table.js';
import { capital, counted, listed, number, percent, range, signed, signedRange } from './words.js';

/** @typedef {Study & Audit} Findings */

/** @param {{summary?: string} | null} part */
const gist = (part) => part?.summary && html('p', { class: 'prose' }, part.summary);

/**
 * @param {string} title
 * @param {string[]} items
 */
const points = (title, items) =>
  items.length > 0 && [
    html('h3', { class: 'spaced' }, title),
    html(
      'ul',
      { class: 'rules' },
      items.map((item) => html('li', {}, capital(item))),
    ),
  ];

/** @param {Findings} audit */
function plans({ matrix, equilibrium, sides, side, band }) {
  if (!matrix) return null;
  const own = sides.indexOf(side);
  const games = matrix.cells.flat().map((cell) => cell.games);
  const [least, most] = [Math.min(...games), Math.max(...games)];
  return section(
    'plans',
    'Plan against plan',
    gist(matrix),
    scoreGrid({
      rowTitle: `Plan for ${capital(side)}`,
      columnTitle: `Plan for ${capital(sides[1 - own])}`,
      rows: matrix.rows,
      columns: matrix.columns,
      band,
      side: own,
      cells: matrix.cells.map((row) =>
        row.map(({ score, score_interval: ends }) => ({
          score,
          remark: ends?.map((end) => (end * 100).toFixed(0)).join('–'),
        })),
      ),
    }),
    note(
      'Scores in percent with their intervals, from ',
      least < most && `${number(least)} to `,
      `${counted(most, 'game')} each. A box marks an estimate inside the fair band.`,
    ),
    equilibrium?.mix && [
      gist(equilibrium),
      tiles([
        [
          'When each side mixes these plans as well as it can',
          percent(equilibrium.value),
          scoreRemark({ ...equilibrium, score: null, score_interval: equilibrium.interval }),
        ],
      ]),
      abreast(
        sides.map((name, i) =>
          panel(
            sideName(name, i),
            table(
              Object.entries(equilibrium.mix[name] ?? {}).filter(([, weight]) => weight > 0),
              [
                { title: 'Plan', cell: ([plan]) => plan },
                { title: '', kind: 'chart', cell: ([, weight]) => bar(weight, `side-${i}`) },
                numbers(
                  'Share of games',
                  ([, weight]) => weight,
                  (weight) => percent(weight, 0),
                ),
              ],
            ),
          ),
        ),
      ),
      note('This is an equilibrium among these few scripts. A person may well find better.'),
    ],
  );
}

/** @param {{gain_interval: Interval | null}} exploit */
const gains = ({ gain_interval: ends }) => ends != null && ends[0] > 0;

/** @param {Findings} audit */
function exploits({ exploits: found, sides, side }) {
  return found?.length
    ? section(
        'exploits',
        'The best trick found for each side',
        abreast(
          found.map((exploit) =>
            panel(
              [
                sideName(exploit.side, sides.indexOf(exploit.side)),
                !gains(exploit) && badge('unresolved'),
              ],
              html('p', {}, exploit.summary),
              exploit.text &&
                note(gains(exploit) ? 'The trick: ' : 'The best tried: ', exploit.text),
              exploit.score != null &&
                tiles([
                  [
                    'Its side gains',
                    signed(exploit.gain),
                    `${signedRange(exploit.gain_interval)} points`,
                  ],
                  [
                    `Score for ${capital(side)}, on fresh dice`,
                    percent(exploit.score),
                    scoreRemark(exploit),
                  ],
                ]),
              exploit.replay &&
                note(
                  'Watch it: ',
                  html(
                    'code',
                    {},
                    'sandtable replay FILE.h5 ' +
                      `--variant ${exploit.replay.variant} --game ${exploit.replay.game} --html trick.html`,
                  ),
                ),
              exploit.plan && fold('The plan', html('pre', {}, exploit.plan)),
            ),
          ),
        ),
        note('A search that finds nothing does not show that there is nothing to find.'),
      )
    : null;
}

/** @param {Findings} audit */
function skill({ skill: part, band }) {
  return (
    part &&
    section(
      'skill',
      'Skill or luck',
      gist(part),
      panel(
        'With both sides at one level',
        table(part.levels, [
          { title: 'Players', cell: ({ agent, error }) => twoLines(agent, error) },
          ...scoreColumns(() => band, false),
        ]),
      ),
      panel(
        'The stronger player’s score, over both seatings',
        table(part.edges, [
          {
            title: 'Players',
            cell: ({ stronger, weaker, error }) => twoLines(`${stronger} against ${weaker}`, error),
          },
          ...scoreColumns(() => undefined, false),
        ]),
      ),
    )
  );
}

/** @param {Findings} audit */
function assumptions({
  assumptions: all,
  assumptions_summary: summary,
  assumptions_untested: untested,
}) {
  if (!all) return null;
  const list = (/** @type {Assumption[]} */ rows) =>
    table(rows, [
      {
        title: 'Assumed number',
        cell: ({ parameter, from, to, help, clause, error }) =>
          twoLines(
            [html('code', {}, parameter), !error && ` ${from} → ${to}`],
            error ?? `${help} (${clause})`,
          ),
      },
      ...differenceColumns('Moves the score', rows, (row) => [row.difference, row.interval]),
      numbers('Games', ({ games }) => games, undefined, 'extra'),
    ]);
  const confirmed = all.filter((row) => row.confirmed);
  const screened = all.filter((row) => !row.confirmed);
  return section(
    'assumptions',
    'What to look up in the rulebook',
    gist({ summary }),
    confirmed.length > 0 && [
      list(confirmed),
      note('Each assumed number was changed alone. ', DIFFERENCE_NOTE),
    ],
    screened.length > 0 &&
      fold(`${number(screened.length)} more, given only a rough look`, list(screened)),
    untested?.length ? note(`Not tested: ${listed(untested)}.`) : null,
  );
}

/** @param {Findings} audit */
function drama({ drama: part }) {
  return (
    part &&
    section(
      'drama',
      'Is it worth an evening?',
      gist(part),
      tiles([
        ['Comebacks', percent(part.comebacks.rate), range(part.comebacks.interval)],
        ['Blow-outs', percent(part.blowouts.rate), range(part.blowouts.interval)],
        ['Usually settled by', `turn ${part.settled_turn}`, `over ${counted(part.games, 'game')}`],
      ]),
      panel(
        'Games whose result is settled by the end of each turn',
        turnColumns(
          'Games settled',
          [{ name: 'settled', label: 'settled', tone: 'neutral' }],
          part.settled_by_turn.map((share) => [share]),
        ),
      ),
    )
  );
}

/** @param {Findings} audit */
function playtests(audit) {
  const part = audit.playtests;
  if (!part) return null;
  const { wins, losses, draws } = part;
  const rows = [
    {
      ...part,
      games: wins + losses + draws,
      who: `People (${wins} won, ${losses} lost, ${draws} drawn)`,
    },
    { ...audit, who: 'Computer players' },
  ];
  return section(
    'playtests',
    'Against your playtests',
    gist(part),
    table(rows, [
      { title: 'Played by', cell: ({ who }) => who },
      ...scoreColumns(() => audit.band, false),
    ]),
    note('A handful of playtests has a wide interval, so agreement is weak evidence.'),
  );
}

mount((/** @type {StudyPage<Audit>} */ page) => {
  const { summary } = page;
  return studyPage('audit', page, {
    word: summary.holds === null ? 'unresolved' : summary.holds ? 'holds' : 'depends',
    lead: [
      studyGauge(summary, summary),
      tiles([['The verdict under audit', summary.verdict, scoreRemark(summary)]]),
      points('It depends on', summary.depends_on),
      points('Not resolved by these games', summary.unresolved),
    ],
    sections: [plans, exploits, skill, assumptions, drama, playtests].map((part) => part(summary)),
  });
});
