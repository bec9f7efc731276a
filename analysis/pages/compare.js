/* The report of `compare`. */
import { differenceStrip, reachOf, stripScale } from './charts.js';
import { html } from './dom.js';
import { figure, mount, note, section, tiles } from './shell.js';
import { DIFFERENCE_NOTE, changeText, scoreColumns, studyPage } from './study.js';
import { table } from './table.js';
import { number, percent, signed, signedRange } from './words.js';

mount((/** @type {StudyPage<Comparison>} */ page) => {
  const { a, b, difference, interval, resolved, games, changed, band } = page.summary;
  const ratio = page.summary.variance_ratio;
  const reach = reachOf([interval]);
  const rows = [
    { ...a, text: `A: ${a.name}` },
    { ...b, text: `B: ${b.name}` },
  ];
  return studyPage('comparison', page, {
    word: resolved ? 'a clear difference' : changed ? 'unresolved' : 'no game changed',
    lead: [
      html(
        'div',
        { class: 'large-strip' },
        differenceStrip(difference, interval, reach),
        stripScale(reach),
      ),
      tiles([
        [
          'B less A',
          figure('difference', signed(difference)),
          [figure('interval', signedRange(interval)), ' points'],
        ],
        ['Pairs of games', figure('games', number(games)), 'each pair shares its dice'],
        ['Ended differently', percent(games ? changed / games : null), `${number(changed)} pairs`],
        ratio != null && [
          'Games needed',
          percent(ratio, 0),
          'of those that separate dice would need',
        ],
      ]),
    ],
    sections: [
      section(
        'scores',
        'The two scenarios',
        table(rows, [{ title: 'Scenario', cell: changeText }, ...scoreColumns(() => band)]),
        note(
          'Judge the change by the paired difference above, not by whether these two ',
          'intervals overlap. ',
          DIFFERENCE_NOTE,
        ),
      ),
    ],
  });
});
