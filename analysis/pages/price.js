/* The report of `price`. */
import { badge, mount, note, panel, section, sideName, warning } from './shell.js';
import { DIFFERENCE_NOTE, differenceColumns, studyGauge, studyPage } from './study.js';
import { numbers, table, twoLines } from './table.js';
import { counted, number } from './words.js';

mount((/** @type {StudyPage<Pricing>} */ page) => {
  const { summary } = page;
  const { base, moot, units, sides } = summary;
  const worth = () =>
    differenceColumns('Worth', units, (unit) => [unit.value, unit.interval, unit.fair_value]);
  const priced = units.some(({ points }) => points > 0);
  return studyPage('unit prices', page, {
    lead: [
      moot &&
        warning(
          'The scenario is so lopsided that one unit hardly moves the result, so ' +
            'these figures say nothing about prices. Balance it first.',
        ),
      studyGauge(summary, base),
    ],
    sections: [
      section(
        'prices',
        'What each unit is worth',
        sides.map((name, side) =>
          panel(
            sideName(name, side),
            table(
              units.filter((unit) => unit.side === name),
              [
                {
                  title: 'Unit',
                  sort: ({ unit }) => unit,
                  cell: ({ unit, type, change, games, flag, error }) =>
                    twoLines(
                      [unit, ' ', flag && flag !== 'unpriced' && badge(flag)],
                      error ?? `${type}; ${change}, ${counted(games, 'game')}`,
                    ),
                },
                priced &&
                  numbers(
                    'Points',
                    ({ points }) => points,
                    (points) => number(points, 2),
                  ),
                ...worth(),
              ],
            ),
          ),
        ),
        note(
          'Worth is the score that a side gains by having one such unit, in this scenario and ',
          'with these players. ',
          priced && 'The diamond is what its points would buy at that ' + 'side’s going rate. ',
          DIFFERENCE_NOTE,
        ),
      ),
    ],
  });
});
