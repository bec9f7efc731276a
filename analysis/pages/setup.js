/* A scenario in words: its forces, special rules and victory conditions. */
import { counterIcon } from './counters.js';
import { html } from './dom.js';
import { abreast, note, panel, sideName } from './shell.js';
import { numbers, table, twoLines } from './table.js';
import { capital, counted, number } from './words.js';

/** @param {Scenario} scenario */
export function forces(scenario) {
  return abreast(
    scenario.sides.map(({ name, points }, side) => {
      /** @type {Map<string, UnitInfo[]>} */
      const groups = new Map();
      for (const unit of scenario.units.filter((each) => each.side === side)) {
        const key = JSON.stringify([unit.group, unit.type]);
        groups.set(key, [...(groups.get(key) ?? []), unit]);
      }
      return panel(
        [sideName(name, side), points > 0 && html('small', {}, counted(points, 'point'))],
        table(
          [...groups.values()],
          [
            {
              title: 'Unit',
              cell: ([unit]) =>
                html(
                  'span',
                  { class: 'with-icon' },
                  counterIcon(unit),
                  twoLines(
                    unit.group,
                    unit.type + (unit.strength > 1 ? `, ${unit.strength} figures` : ''),
                  ),
                ),
            },
            numbers('Count', (group) => group.length),
            points > 0 &&
              numbers(
                'Points',
                (group) => group.reduce((sum, unit) => sum + unit.points, 0),
                (sum) => number(sum, 2),
              ),
            { title: 'Start', cell: ([unit]) => unit.start },
          ],
        ),
      );
    }),
  );
}

/** @param {Scenario} scenario */
export function conditions({ victory, victory_points: points, events }) {
  return abreast(
    panel(
      'Victory',
      html(
        'ol',
        { class: 'rules' },
        victory.map(({ text }) => html('li', {}, `${capital(text)}.`)),
      ),
      note('The first that holds decides. If none does, the game is a draw.'),
      points.length > 0 && [
        html('h3', {}, 'Victory points'),
        html(
          'ul',
          { class: 'rules' },
          points.map((text) => html('li', {}, `${capital(text)}.`)),
        ),
      ],
    ),
    events.length > 0 &&
      panel(
        'Special rules',
        html(
          'ul',
          { class: 'rules' },
          events.map(({ name, text }) => html('li', {}, twoLines(capital(name), capital(text)))),
        ),
      ),
  );
}

/**
 * "48″ × 48″ table"
 * @param {Scenario} scenario
 */
export function boardSize({ board }) {
  if (board.space === 'hex') return 'hex map';
  return `${number(board.width, 1)}″ × ${number(board.height, 1)}″ table`;
}
