/* Heat maps of movement and losses over the board. */
import { Board, boardKey } from './board.js';
import { html, svg } from './dom.js';
import { bounds, outline } from './marks.js';
import { abreast, note, panel, section, sideName } from './shell.js';

const SHADES = 12;
/* Recorded points are rounded, and a hex's centre may lie on the edge of a square. */
const NUDGE_INCHES = 0.002;

/**
 * The ground that each square of the counts stands for: itself, or the hexes centred in it.
 * @param {Scenario} scene
 * @param {Heat} heat
 * @returns {string[][]} outlines
 */
function patchesOf({ board }, { cell, columns, rows }) {
  const hex = board.space === 'hex';
  const patches = Array.from({ length: columns * rows }, (_, i) =>
    hex
      ? []
      : [`M${(i % columns) * cell},${-Math.floor(i / columns) * cell}h${cell}v${-cell}h${-cell}z`],
  );
  for (const mark of board.terrain.filter(({ look }) => hex && look === 'grid')) {
    const { left, right, bottom, top } = bounds([mark]);
    const [column, row] = [left + right, bottom + top].map((sum) =>
      Math.floor((sum / 2 + NUDGE_INCHES) / cell),
    );
    patches[row * columns + column]?.push(outline(mark));
  }
  return patches;
}

/**
 * @param {Scenario} scene
 * @param {string[][]} patches
 * @param {number[]} means for each square, in a game
 * @param {number} side
 * @param {string} noun what is counted
 */
function heatMap(scene, patches, means, side, noun) {
  const values = means.map((mean, i) => mean / (patches[i].length || Infinity));
  const most = values.reduce((a, b) => Math.max(a, b), 0);
  const shades = Array.from({ length: SHADES + 1 }, () => '');
  values.forEach((value, i) => {
    if (value) shades[Math.ceil(Math.sqrt(value / most) * SHADES)] += patches[i].join('');
  });
  const board = new Board(scene);
  board.wash.append(
    svg(
      'g',
      { class: `heat-cells side-${side}` },
      shades.map((d, shade) => d && svg('path', { d, opacity: (shade - 0.5) / SHADES })),
    ),
  );
  const scale = [
    '0',
    html('span', { class: `swatch ramp side-${side}` }),
    `${Number(most.toPrecision(2))} ${noun} a game`,
  ];
  return [
    board.framed(),
    html('ul', { class: 'legend' }, html('li', {}, most > 0 ? scale : 'None, in any game.')),
  ];
}

/** @param {Report} report */
export function ground({ summary, details: { scene, heat } }) {
  if (!scene || !heat) return null;
  const finished = summary.games - summary.aborted;
  const patches = patchesOf(scene, heat);
  /**
   * @param {number[][]} grids
   * @param {string} title
   * @param {string} noun
   */
  const maps = (grids, title, noun) =>
    grids.map((grid, side) =>
      panel(
        [sideName(scene.sides[side].name, side), html('small', {}, title)],
        heatMap(
          scene,
          patches,
          grid.map((count) => count / finished),
          side,
          noun,
        ),
      ),
    );
  return section(
    'ground',
    'Where the fighting is',
    html(
      'div',
      { class: scene.board.height > 1.3 * scene.board.width ? 'heat tall' : 'heat' },
      abreast(maps(heat.presence, 'movement', 'unit-turns'), maps(heat.losses, 'losses', 'units')),
      boardKey(scene, false),
    ),
    note(
      'Movement counts units where they stand at the end of each turn; losses count whole ',
      'units where they fell. Each map is shaded to its own busiest spot, by the square root ',
      'so that rare places still show.',
    ),
  );
}
