/* The report of `sweep`. */
import { responseCurve, scoreGrid } from './charts.js';
import { html } from './dom.js';
import { abreast, mount, note, panel, section, sideName, tiles } from './shell.js';
import {
  DIFFERENCE_NOTE,
  changeText,
  differenceColumns,
  scoreColumns,
  studyPage,
} from './study.js';
import { numbers, table, twoLines } from './table.js';
import { number, percent } from './words.js';

/** @param {Study & Sweep} sweep */
function overview({ variants, illegal, design }) {
  const scores = variants.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const count = (/** @type {string} */ word) =>
    number(variants.filter(({ verdict }) => verdict === word).length);
  return tiles([
    ['Variants', number(variants.length), `${design} design`],
    ['Balanced', count('balanced'), `${count('undecided')} more are undecided`],
    ['Lowest score', percent(scores[0]), 'extremes are partly luck'],
    ['Highest score', percent(scores.at(-1)), ''],
    illegal > 0 && ['Illegal', number(illegal), 'listed below with the cause'],
  ]);
}

/** @param {Study & Sweep} sweep */
function ranking({ factors }) {
  return (
    factors.length > 0 &&
    section(
      'factors',
      'What matters most',
      table(factors, [
        {
          title: 'Factor',
          cell: ({ path, resolved }) =>
            twoLines(html('code', {}, path), !resolved && 'not resolved'),
        },
        ...differenceColumns('Effect', factors, (row) => [row.effect, row.effect_interval]),
        numbers(
          'Share of the variation',
          ({ share }) => share,
          (share) => percent(share, 0),
          'extra',
        ),
      ]),
      note(
        'An effect is the score at a factor’s best level less that at its worst. ',
        DIFFERENCE_NOTE,
      ),
    )
  );
}

/** @param {Study & Sweep} sweep */
function curves({ factors, band }) {
  return (
    factors.length > 0 &&
    section(
      'curves',
      'How the score responds',
      abreast(
        factors.map(({ path, levels }) =>
          panel(
            html('code', {}, path),
            responseCurve(path.split('.').slice(-2).join(' '), levels, band),
          ),
        ),
      ),
      note(
        'The shaded stripe is the fair band. ',
        factors.length > 1 && 'Each point is averaged over the other factors.',
      ),
    )
  );
}

/** @param {Study & Sweep} sweep */
function heatMap({ heat_map: map, band, sides, side }) {
  const own = sides.indexOf(side);
  return (
    map &&
    section(
      'pair',
      'Two factors together',
      scoreGrid({
        rowTitle: map.y,
        columnTitle: map.x,
        rows: map.y_labels,
        columns: map.x_labels,
        band,
        side: own,
        cells: map.scores.map((row) => row.map((score) => ({ score }))),
      }),
      note(
        'Scores in percent: above 50 favours ',
        sideName(side, own),
        ' and below it ',
        sideName(sides[1 - own], 1 - own),
        '. A box marks an estimate inside the fair band, which ',
        'is not yet a verdict: the table below has each variant’s interval.',
      ),
    )
  );
}

mount((/** @type {StudyPage<Sweep>} */ page) => {
  const { summary } = page;
  const legal = summary.variants.filter(({ error }) => !error);
  const illegal = summary.variants.filter(({ error }) => error);
  return studyPage('sweep', page, {
    lead: [overview(summary)],
    sections: [
      ranking(summary),
      curves(summary),
      heatMap(summary),
      section(
        'variants',
        'Every variant',
        table(
          legal,
          [
            numbers('No.', ({ variant }) => variant, String, 'extra'),
            { title: 'Settings', cell: changeText },
            ...scoreColumns(() => summary.band),
          ],
          25,
        ),
      ),
      illegal.length > 0 &&
        section(
          'illegal',
          'Variants that could not be played',
          table(illegal, [{ title: 'Settings, and the cause', cell: changeText }], 25),
        ),
    ],
  });
});
