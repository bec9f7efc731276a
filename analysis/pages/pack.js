/* The index of a pack: many scenarios, ranked. */
import { html } from './dom.js';
import { BOTS_CAVEAT, footer, masthead, mount, note, section, tiles, warning } from './shell.js';
import { scoreColumns } from './study.js';
import { numbers, table, twoLines } from './table.js';
import { abortedWarning, incompleteness, sidesOf } from './verdict.js';
import { capital, counted, number, percent } from './words.js';

/** @typedef {Summary & {report?: string}} Member */

/** @param {Member} member */
function nameOf(member) {
  const { name, title, rules, report, sides } = member;
  const wins = sidesOf(member).sides.map(
    (side) => `${capital(side)} ${percent(sides[side].win_rate)}`,
  );
  return twoLines(
    report
      ? html(
          'a',
          { href: `./${report.split('/').map(encodeURIComponent).join('/')}` },
          title || name,
        )
      : title || name,
    [
      `${name} · ${rules} · score for ${capital(member.balance.side)}`,
      html('br'),
      `Wins: ${wins.join(', ')}`,
      member.idle_units?.length > 0 && `; ${counted(member.idle_units.length, 'unit')} never acted`,
    ],
  );
}

/**
 * How far from fair, as `run` ranks it: by the middle of its own band, with stalemates last.
 * @param {Member} member
 */
function lean({ score, balance: { band }, too_many_draws: stalemate }) {
  return score == null ? 2 : Number(stalemate) + Math.abs(score - (band[0] + band[1]) / 2);
}

mount(
  (/** @type {{title?: string, manifest?: Manifest, summary: {scenarios: Member[]}}} */ page) => {
    const { scenarios } = page.summary;
    const bad = scenarios.filter(({ error, unplayed }) => error && !unplayed);
    const unplayedCount = scenarios.filter(({ unplayed }) => unplayed).length;
    const played = scenarios.filter(({ error }) => !error).sort((a, b) => lean(a) - lean(b));
    const total = (/** @type {(member: Member) => number} */ count) =>
      played.reduce((sum, member) => sum + count(member), 0);
    const having = (/** @type {string} */ word) => total(({ verdict }) => Number(verdict === word));
    return [
      masthead('pack index', counted(scenarios.length, 'scenario'), [
        `${counted(
          total(({ games }) => games),
          'game',
        )} between computer players`,
        page.manifest && `seed ${page.manifest.seed}`,
      ]),
      html(
        'div',
        { class: 'verdict' },
        html(
          'p',
          { class: 'lede' },
          `Of ${counted(played.length, 'scenario')} played: `,
          ['balanced', 'unbalanced', 'undecided']
            .map((word) => `${number(having(word))} ${word}`)
            .join(', '),
          '.',
        ),
        incompleteness(page.manifest),
        unplayedCount > 0 &&
          warning(`The run never reached ${counted(unplayedCount, 'scenario')}.`),
        abortedWarning(total(({ aborted }) => aborted)),
        bad.length > 0 && warning(`${counted(bad.length, 'file')} could not be played: see below.`),
        tiles([
          ['Balanced', number(having('balanced')), 'the whole interval is inside the band'],
          ['Unbalanced', number(having('unbalanced')), 'wholly outside it'],
          ['Undecided', number(having('undecided')), 'across its edge, or too often drawn'],
        ]),
      ),
      section(
        'scenarios',
        'Ranked, the fairest first',
        table(played, [
          { title: 'Scenario', cell: nameOf, sort: ({ name }) => name },
          ...scoreColumns((/** @type {Member} */ { balance }) => balance.band),
          numbers(
            'Assumed rules',
            ({ clauses }) => clauses?.assumed_share,
            (share) => percent(share, 0),
            'extra',
          ),
        ]),
        note(
          'A score is wins plus half the draws, and the shaded stripe is each scenario’s fair ',
          'band. Ranges are 95% intervals, and cover the luck of the dice only.',
        ),
      ),
      bad.length > 0 &&
        section(
          'errors',
          'Files that could not be played',
          table(bad, [
            {
              title: 'File, and the cause',
              cell: ({ name, error }) => twoLines(name, html('pre', {}, error)),
            },
          ]),
        ),
      footer(BOTS_CAVEAT),
    ];
  },
);
