/* A scenario in words: its forces, special rules and victory conditions. */
import { counterIcon } from './counters.js';
import { html } from './dom.js';
import { abreast, note, panel, sideName } from './shell.js';
import { numbers, table, twoLines } from './table.js';
import { capital, counted, listed, number } from './words.js';

/** @type {Record<string, string>} */
const TIMINGS = {
  'game-end': 'after the last turn',
  'turn-end': 'at the end of each turn',
  'at-once': 'at once',
};
/** @type {Record<string, string>} */
const TRIGGERS = {
  'turn-start': 'at the start of a turn',
  'turn-end': 'at the end of a turn',
  choice: 'when its side calls it',
  'fired-on': 'when its side is fired on',
  'unit-lost': 'when its side loses a unit',
};

/**
 * @param {Scenario} scenario
 * @param {UnitInfo} unit
 */
function startOf({ zones, units }, { placement, zone, place, turn, carrier, hidden }) {
  const where = zone === undefined ? `at ${place}` : `in ${zones[zone].name}`;
  const start = {
    none: 'placed by the rules',
    at: where,
    deploy: `deploys ${where}`,
    arrive: `arrives ${where} ${turn === undefined ? 'when called' : `in turn ${turn}`}`,
    aboard: `aboard ${units[carrier ?? 0].group}`,
    'off-board': 'off the board',
  }[placement];
  return hidden ? `${start}, hidden` : start;
}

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
            { title: 'Start', cell: ([unit]) => startOf(scenario, unit) },
          ],
        ),
      );
    }),
  );
}

/** @param {Scenario} scenario */
export function conditions({ sides, victory, events }) {
  const side = (/** @type {number} */ i) => sideName(sides[i].name, i);
  return abreast(
    panel(
      'Victory',
      html(
        'ol',
        { class: 'rules' },
        victory.map(({ name, winner, when }) =>
          html(
            'li',
            {},
            twoLines(
              [winner < 0 ? 'A draw' : [side(winner), ' wins'], `: ${name}`].flat(),
              `judged ${TIMINGS[when]}`,
            ),
          ),
        ),
      ),
      note('The first that holds decides. If none does, the game is a draw.'),
    ),
    events.length > 0 &&
      panel(
        'Special rules',
        html(
          'ul',
          { class: 'rules' },
          events.map((event) =>
            html(
              'li',
              {},
              twoLines(
                [
                  capital(event.name),
                  event.side !== undefined && [' for ', side(event.side)],
                ].flat(),
                event.times === 0
                  ? 'switched off'
                  : [
                      TRIGGERS[event.on],
                      event.chance < 100 && `${event.chance}% chance`,
                      event.secret !== undefined && 'secret',
                      event.effects.length > 0 && `does ${listed([...new Set(event.effects)])}`,
                    ]
                      .filter(Boolean)
                      .join('; '),
              ),
            ),
          ),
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
