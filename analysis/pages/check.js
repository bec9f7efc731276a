/* The page of `check --html`: a scenario as the program understood it. */
import { Board, boardKey } from './board.js';
import { html, switcher } from './dom.js';
import { boardSize, conditions, forces } from './setup.js';
import { colourSides, footer, masthead, mount, note, section, warning } from './shell.js';
import { positionAt } from './timeline.js';
import { counted } from './words.js';

/** @typedef {{scenario: Scenario, setup: GameRecord, summary?: {warnings?: string[]}}} Data */

/** @param {Data} data */
function drawSetUp({ scenario, setup }) {
  const board = new Board(scenario);
  const position = positionAt(setup.entries, setup.entries.length);
  let view = 0;
  board.rescaled = () =>
    board.show(view === 2 ? { ...position, units: [] } : position, undefined, () => view === 1);
  board.rescaled();
  const chosen = scenario.zones.some(({ uses }) => uses.flat().includes('deploy'));
  return [
    html(
      'div',
      { class: 'options' },
      switcher('What to show', ['Forces', 'With names', 'Ground only'], (choice) => {
        view = choice;
        board.rescaled();
      }),
    ),
    board.zoomable(),
    boardKey(scenario, true, [...position.marks.values()]),
    note(
      'North is at the top. ',
      scenario.board.space === 'hex' && 'Zoom in for hex numbers. ',
      chosen && 'Units that deploy in a zone stand where the computer put them in one game. ',
      'A hollow counter starts unseen by the enemy. Units that arrive later are listed below.',
    ),
  ];
}

mount((/** @type {Data} */ data) => {
  const { scenario, summary } = data;
  colourSides(scenario.sides.map(({ name }) => name));
  return [
    masthead('set-up', scenario.title, [
      scenario.rules,
      counted(scenario.turns, 'turn'),
      boardSize(scenario),
    ]),
    scenario.description && html('p', { class: 'prose' }, scenario.description),
    summary?.warnings?.map((text) => warning(text)),
    section('board', 'The board', drawSetUp(data)),
    section('forces', 'Forces', forces(scenario)),
    section('victory', 'How to win', conditions(scenario)),
    footer(scenario.notice),
  ];
});
