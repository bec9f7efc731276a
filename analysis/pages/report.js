/* The report of a run of one scenario. */
import { fill, html, switcher } from './dom.js';
import { ground } from './heat.js';
import { outcomeOf } from './log.js';
import { boardSize, conditions, forces } from './setup.js';
import {
  BOTS_CAVEAT,
  badge,
  colourSides,
  facts,
  figure,
  fold,
  footer,
  masthead,
  mount,
  note,
  section,
  warning,
} from './shell.js';
import { endings, happenings, objectives, units } from './story.js';
import { table, twoLines } from './table.js';
import { sidesOf, verdictCard } from './verdict.js';
import { viewer } from './viewer.js';
import { capital, counted, listed, number, settings } from './words.js';

const NAMES_SHOWN = 12;

/** @param {string[]} names */
function some(names) {
  const rest = names.length - NAMES_SHOWN;
  return listed(rest > 1 ? [...names.slice(0, NAMES_SHOWN), `${number(rest)} more`] : names);
}

/** @param {Report} report */
function showcases({ summary, details: { scene, showcases: games } }) {
  if (!scene || !games?.length) return null;
  const stage = html('div');
  const show = (/** @type {number} */ i) => {
    /** @type {GameRecord} */
    const log = JSON.parse(games[i].log);
    fill(stage, [
      html('p', {}, `Game ${games[i].game}. ${outcomeOf(scene, log)}`),
      viewer(scene, log),
    ]);
  };
  show(0);
  const winless = sidesOf(summary).sides.filter((name) => summary.sides[name].wins === 0);
  return section(
    'watch',
    'Watch a typical win',
    switcher(
      'Whose win',
      games.map(({ side }) => `A win for ${capital(side)}`),
      show,
    ),
    stage,
    winless.map((name) => note(`${capital(name)} won no game, so there is none to show.`)),
  );
}

/** @param {Report} report */
function rules({ summary, details }) {
  const finished = summary.games - summary.aborted;
  const assumed = details.clauses.filter(({ basis }) => basis === 'assumed');
  const clauseTable = (/** @type {Details['clauses']} */ clauses) =>
    table(
      [...clauses].sort((a, b) => (summary.usage[b.id] ?? -1) - (summary.usage[a.id] ?? -1)),
      [
        {
          title: 'Clause',
          kind: 'tight',
          sort: ({ id }) => id,
          cell: ({ id, basis }) => twoLines(id, badge(basis)),
        },
        { title: 'Rule', kind: 'prose', cell: ({ text }) => text },
        {
          title: 'Times it took effect',
          kind: 'number',
          sort: ({ id }) => summary.usage[id],
          cell: ({ id }) =>
            summary.usage[id] === undefined
              ? html('small', {}, 'set-up')
              : twoLines(
                  figure(`usage.${id}`, number(summary.usage[id])),
                  summary.usage[id] ? `${number(summary.usage[id] / finished, 2)} a game` : 'never',
                ),
        },
      ],
      Infinity,
    );
  const parameterTable = (/** @type {Parameter[]} */ parameters) =>
    table(
      parameters,
      [
        { title: 'Parameter', cell: ({ name, help }) => twoLines(html('code', {}, name), help) },
        { title: 'Clause', kind: 'tight extra', cell: ({ clause }) => clause },
        {
          title: 'Value',
          cell: (row) => twoLines(String(row.value), isChanged(row) && `normally ${row.default}`),
        },
      ],
      Infinity,
    );
  const changed = details.parameters.filter(isChanged);
  const guessed = details.parameters.filter((row) => row.basis === 'assumed' && !isChanged(row));
  const unused = details.clauses.filter(({ id }) => summary.unused_clauses.includes(id));
  return section(
    'rules',
    'Rules and assumptions',
    html(
      'p',
      { class: 'prose' },
      `${summary.clauses.assumed} of the ${summary.clauses.total} clauses behind this result are `,
      'assumed: the published text does not give them. If you own the rulebook, correct their ',
      'numbers under ',
      html('code', {}, 'house_rules'),
      '. ',
      html('code', {}, 'sandtable audit'),
      ' shows which of them move the score.',
    ),
    changed.length > 0 && [html('h3', {}, 'House rules in force'), parameterTable(changed)],
    assumed.length > 0 &&
      fold(
        `${counted(assumed.length, 'assumed clause')}, the most used first`,
        clauseTable(assumed),
      ),
    guessed.length > 0 && fold(counted(guessed.length, 'assumed number'), parameterTable(guessed)),
    unused.length > 0 &&
      fold(
        `${counted(unused.length, 'clause')} that never took effect`,
        note(
          'Expected where the scenario has no use for a rule. Otherwise the computer players ',
          'never used it, and the result does not reflect it.',
        ),
        table(
          unused,
          [
            { title: 'Clause', kind: 'tight', cell: ({ id }) => id },
            { title: 'Rule', cell: ({ text }) => text },
          ],
          Infinity,
        ),
      ),
    fold(
      `The other ${details.clauses.length - assumed.length} clauses, and how often each took effect`,
      clauseTable(details.clauses.filter(({ basis }) => basis !== 'assumed')),
    ),
  );
}

/** @param {Parameter} parameter */
function isChanged(parameter) {
  return JSON.stringify(parameter.value) !== JSON.stringify(parameter.default);
}

/** @param {Report} report */
function scenario({ manifest, summary, details }) {
  return section(
    'scenario',
    'The scenario as played',
    summary.description && html('p', { class: 'prose' }, summary.description),
    details.scene && [conditions(details.scene), fold('Forces', forces(details.scene))],
    facts([
      [
        'Games',
        [
          figure('games', number(summary.games)),
          ', of which ',
          figure('aborted', number(summary.aborted)),
          ' aborted',
        ],
      ],
      ['Seed', figure('seed', summary.seed)],
      [
        'Players',
        sidesOf(summary)
          .sides.map((name) => `${capital(name)}: ${summary.sides[name].agent}`)
          .join('; '),
      ],
      ['Program', `sandtable ${manifest.engine_version}, rules signature ${summary.signature}`],
      ['To repeat it', summary.command && html('code', {}, summary.command)],
    ]),
    html(
      'details',
      {},
      html('summary', {}, 'Its file, with every change applied'),
      html('pre', {}, details.scenario),
    ),
  );
}

mount((/** @type {Report} */ report) => {
  const {
    summary,
    details: { scene },
  } = report;
  colourSides(sidesOf(summary).sides);
  const changes = settings(summary.set);
  const played = summary.games > summary.aborted;
  return [
    masthead('balance report', summary.title, [
      summary.rules,
      scene && counted(scene.turns, 'turn'),
      scene && boardSize(scene),
      `${counted(summary.games, 'game')} between computer players`,
    ]),
    changes.length > 0 &&
      html('p', {}, 'Changed for this run: ', html('code', {}, changes.join(' '))),
    verdictCard(report),
    summary.warnings.map((text) => warning(text)),
    summary.idle_units.length > 0 &&
      warning(
        html('b', {}, 'Never acted in any game: '),
        `${some(summary.idle_units)}. The result does not reflect what such units could do.`,
      ),
    ...(played
      ? [endings, objectives, ground, units, happenings, showcases, rules].map((part) =>
          part(report),
        )
      : []),
    scenario(report),
    footer(BOTS_CAVEAT, summary.notice),
  ];
});
