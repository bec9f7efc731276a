/* The page of `replay --html`. */
import { html } from './dom.js';
import { outcomeOf } from './log.js';
import { colourSides, footer, masthead, mount } from './shell.js';
import { viewer } from './viewer.js';
import { capital } from './words.js';

mount((/** @type {{scenario: Scenario, game: GameRecord}} */ { scenario, game }) => {
  colourSides(scenario.sides.map(({ name }) => name));
  document.body.classList.add('wide');
  const players = scenario.sides.map(({ name }, i) => `${capital(name)}: ${game.agents[i].kind}`);
  const replay = viewer(scenario, game);
  requestAnimationFrame(() => replay.focus({ preventScroll: true }));
  return [
    masthead('replay', scenario.title, [
      scenario.rules,
      `game ${game.index} of seed ${game.seed}`,
      ...players,
    ]),
    html('p', { id: 'outcome' }, outcomeOf(scenario, game)),
    replay,
    footer(scenario.notice),
  ];
});
