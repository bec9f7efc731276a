/* Draws marks: terrain, zones, figures, smoke and the like. board.css colours them by their look. */
import { svg } from './dom.js';

/* A tile's texture for each look that has one, so that no terrain is told by colour alone. */
/** @type {Record<string, string>} */
const TEXTURES = {
  woods: 'M1.2 3a1.5 1.5 0 1 1 2.6 0zM2.5 3v1.2M6.2 8a1.5 1.5 0 1 1 2.6 0zM7.5 8v1.2',
  water: 'M1 3q1-1 2 0t2 0M5 8q1-1 2 0t2 0',
  ford: 'M1 3q1-1 2 0t2 0M2 8h.1M5 7h.1M8 8h.1M8 3h.1',
  rough: 'M1.5 3l.5-1.2l.5 1.2M6.5 8l.5-1.2l.5 1.2M7 2.5h.2M2.5 7.5h.2',
  works: 'M0 5l5-5M0 10l10-10M5 10l5-5',
  hill: 'M2 6q3-3.5 6 0',
  slope: 'M2.5 1.5v2M7.5 6.5v2',
  building: 'M1.5 1.5h3v2.5h-3zM6 6h2.5v2.5h-2.5z',
};

/* Looks whose lines have something along the middle: sleepers, barbs or planks. */
const DASHED_LOOKS = ['rail', 'wire', 'pontoon'];
const MERGED_FROM = 200;
const LOOKS_UPWARD =
  'hill slope rough woods building works water ford hedge wall road rail bridge grid'.split(' ');

let patternCount = 0;

/**
 * The drawing's y runs down the page.
 * @param {Point} point
 */
export function plot([x, y]) {
  return `${x},${-y}`;
}

/** @param {Mark} mark */
export function outline({ shape, points, size = 0 }) {
  if (shape !== 'circle') return `M${points.map(plot).join('L')}${shape === 'polygon' ? 'z' : ''}`;
  const arc = `a${size},${size} 0 1 0 `;
  return `M${plot(points[0])}m${-size},0${arc}${2 * size},0${arc}${-2 * size},0z`;
}

/**
 * @param {Mark} mark
 * @param {string} [path] its outline, or those of several like it
 * @param {string} [texture] a paint
 */
export function drawMark(mark, path = outline(mark), texture) {
  const line = mark.shape === 'line';
  const side = mark.side === undefined ? '' : `side-${mark.side}`;
  const title = [...new Set([mark.label, mark.terrain ?? mark.look])].filter(Boolean).join(': ');
  const width = line && mark.size ? `stroke-width:${mark.size};vector-effect:none;` : '';
  const form = line ? 'line' : 'area';
  return svg(
    'g',
    { class: `mark ${side}`, 'data-look': mark.look ?? 'marker' },
    svg('title', {}, title),
    svg('path', { d: path, class: form, style: width }),
    texture &&
      svg('path', {
        d: path,
        class: `${form} texture`,
        style: `${width}${line ? 'stroke' : 'fill'}:${texture}`,
      }),
    line && DASHED_LOOKS.includes(mark.look ?? '') && svg('path', { d: path, class: 'dashes' }),
  );
}

/**
 * Marks that can be drawn as one path, from the bottom up. A large map has too many for an element
 * each; its hills, repeated once for each level, go beneath the rest.
 * @param {Mark[]} marks
 */
function layers(marks) {
  if (marks.length < MERGED_FROM && !marks.some(({ look }) => look === 'grid'))
    return marks.map((mark) => [mark]);
  /** @type {Map<string, Mark[]>} */
  const groups = new Map();
  let level = 0;
  marks.forEach((mark, i) => {
    level =
      mark.look === 'hill' && i > 0 && outline(mark) === outline(marks[i - 1]) ? level + 1 : 0;
    const key = [mark.terrain, mark.look, mark.shape, mark.size, level].join();
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(mark);
  });
  const rank = (/** @type {Mark[]} */ [{ look = '' }]) => LOOKS_UPWARD.indexOf(look);
  return [...groups.values()].sort((a, b) => rank(a) - rank(b));
}

/**
 * @param {Mark[]} marks
 * @param {number} tile the side of a texture's tile
 */
export function drawTerrain(marks, tile) {
  const patterns = svg('defs');
  /** @type {Map<string, string>} */
  const paints = new Map();
  for (const look of new Set(marks.map((mark) => mark.look ?? ''))) {
    if (!Object.hasOwn(TEXTURES, look)) continue;
    const id = `texture-${patternCount++}`;
    paints.set(look, `url(#${id})`);
    patterns.append(
      svg(
        'pattern',
        { id, width: tile, height: tile, viewBox: '0 0 10 10', patternUnits: 'userSpaceOnUse' },
        svg('path', { d: TEXTURES[look], class: 'grain', 'data-look': look }),
      ),
    );
  }
  return svg(
    'g',
    { class: 'terrain' },
    patterns,
    layers(marks).map((group) =>
      drawMark(
        group.length > 1 ? { ...group[0], label: undefined } : group[0],
        group.map(outline).join(''),
        paints.get(group[0].look ?? ''),
      ),
    ),
  );
}

/**
 * @param {Mark[]} marks
 * @returns {{left: number, right: number, bottom: number, top: number}}
 */
export function bounds(marks) {
  const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  for (const { shape, points, size = 0 } of marks) {
    const pad = shape === 'line' ? size / 2 : size;
    for (const [x, y] of points) {
      box.left = Math.min(box.left, x - pad);
      box.right = Math.max(box.right, x + pad);
      box.bottom = Math.min(box.bottom, y - pad);
      box.top = Math.max(box.top, y + pad);
    }
  }
  return box;
}
