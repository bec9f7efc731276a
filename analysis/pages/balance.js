/* The report of `balance`. */
import { html } from './dom.js';
import { fold, mount, note, panel, section, sideName, tiles } from './shell.js';
import { changeText, scoreColumns, scoreRemark, studyGauge, studyPage } from './study.js';
import { numbers, table } from './table.js';
import { counted, percent, settings } from './words.js';

/** @param {Study & Balancing} study */
function fix(study) {
  const { base, best, nearest } = study;
  const pick = best ?? nearest;
  const changes = settings(pick?.set ?? {});
  return [
    studyGauge(study, best ?? base),
    tiles([
      ['As it stands', percent(base.score), scoreRemark(base)],
      pick &&
        changes.length > 0 && [
          best ? 'With the fix, on fresh dice' : 'The nearest found',
          html('span', { 'data-figure': 'best.score' }, percent(pick.score)),
          scoreRemark(pick),
        ],
    ]),
    changes.length > 0 &&
      html(
        'p',
        {},
        'To play it: ',
        html('code', {}, changes.map((change) => `--set ${change}`).join(' ')),
      ),
    study.target === 'equilibrium' &&
      note(
        'These scores are the value of the game when each side ',
        'mixes its scripted plans as well as it can. That is not optimal play.',
      ),
  ];
}

/** @param {Study & Balancing} study */
function ladder({ ladder: sides, sides: names, band, best }) {
  return (
    sides.some(({ rungs }) => rungs.length) &&
    section(
      'ladder',
      'Handicap ladder',
      html(
        'p',
        { class: 'prose' },
        'For players of unequal skill: pick a step for the side that ',
        'needs help. The steps run from mild to strong, and each was measured.',
        settings(best?.set ?? {}).length > 0 &&
          ' The words of each start from the fix above, and its settings from the original scenario.',
      ),
      sides.map(({ side, rungs }) =>
        panel(
          ['To help', sideName(side, names.indexOf(side))],
          !rungs.length
            ? note('No change tried made a measurable difference this way.')
            : table(rungs, [
                { title: 'Step', cell: (rung) => rungs.indexOf(rung) + 1 },
                { title: 'Change', cell: changeText },
                ...scoreColumns(() => band, false),
              ]),
        ),
      ),
    )
  );
}

/** @param {Study & Balancing} study */
function search({ tried, levers, band, best, exhaustive }) {
  return section(
    'tried',
    'What was tried',
    tried.length > 0 &&
      table(
        tried,
        [
          { title: 'Change', cell: changeText },
          numbers('Steps', ({ steps }) => steps, undefined, 'extra'),
          ...scoreColumns(() => band),
        ],
        20,
      ),
    note(
      'Games went where they could decide something, so hopeless changes have wide intervals. ',
      !exhaustive &&
        `The search did not rule out every change, so a ${best ? 'smaller ' : ''}fix may exist.`,
    ),
    fold(
      counted(levers.length, 'lever'),
      table(levers, [
        { title: 'Lever', cell: ({ path }) => html('code', {}, path) },
        { title: 'Now', cell: ({ from }) => String(from ?? '–') },
        { title: 'Values', cell: ({ values }) => values.join(', ') },
      ]),
    ),
  );
}

mount((/** @type {StudyPage<Balancing>} */ page) => {
  const { summary } = page;
  const { best } = summary;
  return studyPage('balancing', page, {
    word: !best ? 'no fix found' : Object.keys(best.set).length ? 'fixed' : 'balanced',
    lead: fix(summary),
    sections: [ladder(summary), search(summary)],
  });
});
