/* Units as counters: square for the first side and round for the second, with map symbols. */
import { svg } from './dom.js';
import { plot } from './marks.js';

/** @type {Record<string, string>} */
const SYMBOLS = {
  infantry: 'M-6-5L6 5M-6 5L6-5',
  cavalry: 'M-6 5L6-5',
  leader: 'M-4 6V-6H5L2-3L5 0H-4',
  weapon: 'M0 6V-6M-4-2L0-6L4-2M-3 3H3',
  gun: 'M0 0m-1.4 0a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0m-1.6 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  tank: 'M-3-3.5H3a3.5 3.5 0 0 1 0 7H-3a3.5 3.5 0 0 1 0-7z',
  truck: 'M-6 1V-4H2V-2H6V1zM-3.5 4.5h.1M3.5 4.5h.1',
  boat: 'M-7-1H7L4 4H-4zM0-1V-5',
  train: 'M-6 2V-5H-2V-2H6V2zM4-2V-5M-4 5h.1M0 5h.1M4 5h.1',
  aircraft: 'M0-6V6M-7 0L0-2L7 0M-3 6H3',
};
const FACED = ['tank', 'gun', 'truck', 'train', 'boat'];
const HALF = 10;

/**
 * A counter in a square of side 20 about the origin.
 * @param {string} glyph
 * @param {number} side
 */
function face(glyph, side) {
  return [
    svg('rect', { class: 'face', x: -HALF, y: -HALF, width: 20, height: 20, rx: side ? HALF : 2 }),
    svg('path', { class: 'symbol', d: SYMBOLS[glyph] }),
  ];
}

/**
 * For use among text.
 * @param {{glyph: string, side: number}} unit
 */
export function counterIcon({ glyph, side }) {
  return svg(
    'svg',
    { class: `icon side-${side}`, viewBox: '-11 -11 22 22', 'aria-hidden': 'true' },
    face(glyph, side),
  );
}

/**
 * @param {UnitInfo} unit
 * @param {UnitState} state
 */
export function conditionOf(unit, { status, strength, known, condition }) {
  if (status === 'lost' || status === 'exited' || status === 'absent') return status;
  return [
    status === 'waiting' && !unit.off_board && 'not on the board',
    status === 'carried' && 'aboard',
    status === 'on-board' && !known && 'unseen',
    unit.strength > 1 && `${strength} of ${unit.strength}`,
    condition,
  ]
    .filter(Boolean)
    .join(', ');
}

/**
 * @param {UnitInfo} unit
 * @param {UnitState} state
 * @param {{at: Point, size: number, riders: number, faced: boolean}} layout
 */
export function drawCounter(unit, state, { at, size, riders, faced }) {
  const lost = state.status === 'lost';
  const left = state.strength / unit.strength;
  const body = lost
    ? svg('path', { class: 'cross', d: 'M-5-5L5 5M-5 5L5-5' })
    : [
        faced &&
          FACED.includes(unit.glyph) &&
          svg('path', {
            class: 'face',
            d: 'M-5-9L0-17L5-9z',
            transform: `rotate(${state.facing})`,
          }),
        ...face(unit.glyph, unit.side),
        left < 1 && svg('path', { class: 'missing', d: 'M-10 13.5h20' }),
        left < 1 && svg('path', { class: 'left', d: `M-10 13.5h${20 * left}` }),
        riders > 0 && svg('circle', { class: 'riders', cx: 9, cy: -9, r: 5.5 }),
        riders > 0 && svg('text', { x: 9, y: -6 }, riders),
      ];
  return svg(
    'g',
    {
      class: `counter side-${unit.side} ${state.status} ${state.known || lost ? '' : 'unseen'}`,
      transform: `translate(${plot(at)}) scale(${size / (2 * HALF)})`,
    },
    svg('title', {}, `${unit.name} (${unit.type}) ${conditionOf(unit, state)}`),
    body,
  );
}
