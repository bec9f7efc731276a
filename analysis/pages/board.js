/* The board: ground, zones and scale, with room for whatever stands on it. */
import { counterIcon, drawCounter } from './counters.js';
import { fill, html, svg } from './dom.js';
import { bounds, drawMark, drawTerrain, outline, plot } from './marks.js';
import { sideName } from './shell.js';

/* Sizes on the screen, in pixels. */
const TEXT_PIXELS = 11;
const COUNTER_PIXELS = { least: 13, most: 26 };
const HEX_NUMBER_PIXELS = 34;
const RIM_PIXELS = 6;
const USUAL_WIDTH = 720;
/* The ground that a counter covers on a table, in inches. */
const COUNTER_INCHES = 1.9;
const MAX_ZOOM = 12;
const ZOOM_STEP = 1.6;

/**
 * Text that keeps its size at any zoom.
 * @param {Point} at
 * @param {string} text
 * @param {string} [kind]
 */
export function label(at, text, kind = '') {
  return svg('text', { class: `label ${kind}`, x: at[0], y: -at[1] }, text);
}

/** @param {Zone} zone */
const isGoal = (zone) =>
  zone.contested || zone.uses.flat().some((use) => use !== 'deploy' && use !== 'arrive');

/** @param {Zone} zone */
function drawZone(zone) {
  const users = [0, 1].filter((side) => zone.uses[side].some((use) => use !== 'guard'));
  const path = zone.marks.map(outline).join('');
  const strip = zone.marks.find((mark) => mark.shape === 'line');
  const kind = isGoal(zone) ? 'goal' : users.length ? 'start' : 'waypoint';
  return svg(
    'g',
    { class: `zone ${kind} ${users.length === 1 ? `side-${users[0]}` : ''}` },
    svg('path', { d: path, class: strip ? 'wash stroked' : 'wash', 'stroke-width': strip?.size }),
    svg('path', { d: path, class: 'edge' }),
  );
}

/**
 * The names of the zones that matter, each clear of those before it.
 * @param {Scenario} scenario
 */
function zoneLabels({ zones, board }) {
  const margin = Math.max(board.width, board.height) / 12;
  /** @type {Point[]} */
  const taken = [];
  const named = zones.filter((zone) => isGoal(zone) || (!zone.edge && zone.uses.flat().length > 0));
  return named.map((zone) => {
    const box = bounds(zone.marks);
    const [x, y] = zone.centre;
    const anchor = x < margin ? 'start' : x > board.width - margin ? 'end' : 'middle';
    const across = {
      start: Math.max(box.left, 0),
      end: Math.min(box.right, board.width),
      middle: x,
    };
    const small = box.top - y < margin;
    const inside = !small || box.top > board.height - margin / 2;
    /** @type {Point} */
    const at = [across[anchor], small ? Math.min(box.top, board.height) : y];
    const crowd = taken.filter(
      (other) =>
        Math.abs(other[0] - at[0]) < 1.5 * margin && Math.abs(other[1] - at[1]) < margin / 2.5,
    ).length;
    taken.push(at);
    const text = label(
      at,
      (isGoal(zone) ? '★ ' : '') + zone.name,
      `zone-name ${isGoal(zone) ? 'goal' : ''}`,
    );
    text.setAttribute('text-anchor', anchor);
    text.setAttribute('dy', `${inside ? 1.1 + 1.2 * crowd : -0.35 - 1.2 * crowd}em`);
    return text;
  });
}

/**
 * The labels of markers, but for those too common to tell the reader anything.
 * @param {Mark[]} marks
 */
function markerLabels(marks) {
  const markers = marks.filter((mark) => mark.look === 'marker' && mark.label);
  return markers
    .filter((mark) => markers.filter((other) => other.label === mark.label).length < 3)
    .map((mark) => label(mark.points[0], mark.label ?? '', 'zone-name'));
}

/**
 * Lines a foot apart, numbered in inches from the south-west corner as scenarios are.
 * @param {Scenario['board']} board
 */
function drawRuler({ width, height }) {
  const step = 12 * Math.ceil(Math.max(width, height) / 144);
  const stops = (/** @type {number} */ length) =>
    Array.from({ length: Math.ceil(length / step) - 1 }, (_, i) => (i + 1) * step);
  const lines = [
    ...stops(width).map((x) => `M${x},0V${-height}`),
    ...stops(height).map((y) => `M0,${-y}H${width}`),
  ];
  return svg(
    'g',
    { class: 'ruler' },
    svg('path', { d: lines.join('') }),
    stops(width).map((x) => svg('text', { x, y: 0, dy: '-.3em', dx: '.2em' }, `${x}″`)),
    stops(height).map((y) => svg('text', { x: 0, y: -y, dy: '-.3em', dx: '.2em' }, `${y}″`)),
  );
}

/**
 * @param {Mark[]} cells
 */
function drawHexNumbers(cells) {
  return cells.map((cell) => {
    const box = bounds([cell]);
    return svg('text', { x: (box.left + box.right) / 2, y: -box.top, dy: '1.2em' }, cell.label);
  });
}

/**
 * What each kind of ground and counter looks like.
 * @param {Scenario} scenario
 * @param {boolean} withUnits
 * @param {Mark[]} [loose] smoke, wrecks and the like
 */
export function boardKey({ board, zones, sides, units }, withUnits, loose = []) {
  const kinds = new Map(board.terrain.map((mark) => [mark.terrain, mark]));
  for (const mark of loose) kinds.set(mark.look === 'marker' ? undefined : mark.look, mark);
  kinds.delete(undefined);
  const swatch = (/** @type {Node} */ picture) =>
    svg('svg', { class: 'swatch board', viewBox: '0 -7 10 7' }, picture);
  /** @type {Point[]} */
  const square = [
    [0, 0],
    [10, 0],
    [10, 7],
    [0, 7],
  ];
  /** @type {Pick<Mark, 'shape' | 'points' | 'size'>} */
  const stripe = {
    shape: 'line',
    points: [
      [0, 3.5],
      [10, 3.5],
    ],
    size: 3,
  };
  const glyphs = new Set(withUnits ? units.map(({ glyph }) => glyph) : []);
  return html(
    'ul',
    { class: 'legend' },
    [...kinds].map(([name, { look, shape }]) =>
      html(
        'li',
        {},
        swatch(
          drawTerrain(
            [shape === 'line' ? { ...stripe, look } : { shape: 'polygon', points: square, look }],
            7,
          ),
        ),
        name,
      ),
    ),
    zones.some(isGoal) && html('li', {}, '★ counts for victory'),
    withUnits && sides.map(({ name }, side) => html('li', {}, sideName(name, side))),
    [...glyphs].map((glyph) =>
      html('li', { class: 'either-side' }, counterIcon({ glyph, side: 0 }), glyph),
    ),
  );
}

/**
 * Where one of the counters that share a spot is drawn, and how large.
 * @param {Point} centre
 * @param {number} size of a lone counter
 * @param {number} place
 * @param {number} count
 * @returns {{at: Point, size: number}}
 */
function fanOut([x, y], size, place, count) {
  if (count === 1) return { at: [x, y], size };
  const angle = 2 * Math.PI * (place / count + 3 / 8);
  const radius = size * (count === 2 ? 0.3 : 0.42);
  return {
    at: [x + radius * Math.cos(angle), y + radius * Math.sin(angle)],
    size: size * (count === 2 ? 0.8 : 0.68),
  };
}

/** One drawing of a scenario's board. */
export class Board {
  /** @param {Scenario} scenario */
  constructor(scenario) {
    const { board } = scenario;
    this.scenario = scenario;
    this.zoom = 1;
    /** @type {Point} */
    this.centre = [board.width / 2, board.height / 2];
    /** The ground that one pixel covers. */
    this.pixel = board.width / USUAL_WIDTH;
    /** The width and height of the ground in view. */
    this.span = [board.width, board.height];
    /** Called when `pixel` has changed. */
    this.rescaled = () => {};
    this.cells = board.terrain.filter((mark) => mark.look === 'grid' && mark.label);
    const cell = bounds(this.cells.slice(0, 1));
    this.hexSize = this.cells.length ? Math.min(cell.right - cell.left, cell.top - cell.bottom) : 0;
    this.hexNumbers = svg('g', { class: 'hex-numbers' });
    const shown = (/** @type {Zone} */ zone) => !zone.edge || zone.uses.flat().length > 0;
    this.zones = scenario.zones.map((zone) => shown(zone) && drawZone(zone));
    /** Between the ground and the names of zones. */
    this.wash = svg('g');
    /** Above all else. */
    this.pieces = svg('g');
    const size = board.space === 'hex' ? '' : `, ${board.width} by ${board.height} inches`;
    const extent = { y: -board.height, width: board.width, height: board.height };
    this.element = svg(
      'svg',
      {
        class: `board ${board.space === 'hex' ? 'hex' : ''}`,
        role: 'img',
        'aria-label': `The board${size}, north at the top`,
        style: `aspect-ratio:${board.width}/${board.height}`,
      },
      svg('rect', { class: 'table-top', ...extent }),
      // A drawing within the drawing cuts off whatever overhangs the board.
      svg(
        'svg',
        { ...extent, viewBox: `0 ${-board.height} ${board.width} ${board.height}` },
        drawTerrain(board.terrain, this.hexSize * 0.6 || Math.max(board.width, board.height) / 26),
        board.space === 'hex' ? this.hexNumbers : drawRuler(board),
        this.wash,
        this.zones,
      ),
      zoneLabels(scenario),
      this.pieces,
    );
    this.look(1, this.centre);
    new ResizeObserver(() => this.look(this.zoom, this.centre)).observe(this.element);
  }

  /**
   * Zooms and pans, keeping the view on the board.
   * @param {number} zoom
   * @param {Point} centre
   */
  look(zoom, centre) {
    const { board } = this.scenario;
    this.zoom = Math.min(Math.max(zoom, 1), MAX_ZOOM);
    const frame = [
      this.element.clientWidth || USUAL_WIDTH,
      this.element.clientHeight || USUAL_WIDTH,
    ];
    const whole = [board.width, board.height];
    const pixel =
      Math.max(...whole.map((length, i) => length / Math.max(frame[i] - 2 * RIM_PIXELS, 1))) /
      this.zoom;
    this.span = frame.map((pixels) => pixels * pixel);
    const [x, y] = whole.map((length, i) => {
      const play = Math.max(0, (length - this.span[i]) / 2 + RIM_PIXELS * pixel);
      return Math.min(Math.max(centre[i], length / 2 - play), length / 2 + play);
    });
    this.centre = [x, y];
    const corner = plot([x - this.span[0] / 2, y + this.span[1] / 2]);
    this.element.setAttribute('viewBox', `${corner} ${this.span.join(' ')}`);
    this.element.classList.toggle('zoomed', this.zoom > 1);

    this.element.style.fontSize = `${TEXT_PIXELS * pixel}px`;
    const numbered = this.hexSize / pixel >= HEX_NUMBER_PIXELS;
    if (numbered !== this.hexNumbers.hasChildNodes()) {
      fill(this.hexNumbers, [numbered && drawHexNumbers(this.cells)]);
    }
    if (pixel === this.pixel) return;
    this.pixel = pixel;
    this.rescaled();
  }

  /**
   * Pans to a point that is out of view.
   * @param {Point} point
   */
  follow(point) {
    const away = this.span.some((length, i) => Math.abs(point[i] - this.centre[i]) > 0.45 * length);
    if (away) this.look(this.zoom, point);
  }

  /** The board with buttons to zoom it; once zoomed, it can be dragged. */
  zoomable() {
    this.element.addEventListener('pointermove', (event) => {
      if (event.buttons !== 1) return;
      this.look(this.zoom, [
        this.centre[0] - event.movementX * this.pixel,
        this.centre[1] + event.movementY * this.pixel,
      ]);
    });
    const button = (/** @type {string} */ name, /** @type {number} */ factor) =>
      html(
        'button',
        {
          type: 'button',
          'aria-label': name,
          title: name,
          click: () => this.look(this.zoom * factor, this.centre),
        },
        factor > 1 ? '+' : '−',
      );
    return this.framed(
      html(
        'div',
        { class: 'zoom' },
        button('Zoom in', ZOOM_STEP),
        button('Zoom out', 1 / ZOOM_STEP),
      ),
    );
  }

  /**
   * The board at a size that fits the page.
   * @param {Node} [overlay]
   */
  framed(overlay) {
    return html('div', { class: 'map' }, this.element, overlay);
  }

  get counterSize() {
    const wanted = this.hexSize ? 0.75 * this.hexSize : COUNTER_INCHES;
    const { least, most } = COUNTER_PIXELS;
    return Math.min(Math.max(wanted, least * this.pixel), most * this.pixel);
  }

  /**
   * Draws a position as `viewer` knows it.
   * @param {Position} position
   * @param {number | undefined} viewer a side, or undefined for both
   * @param {(unit: number) => boolean} named which units have their names written
   * @param {Node[]} [action] drawn beneath the counters
   */
  show({ units, marks, holders }, viewer, named, action = []) {
    const infos = this.scenario.units;
    const mayKnow = (/** @type {Mark} */ mark) =>
      viewer === undefined || !mark.secret || mark.side === viewer;
    const seen = [...units.keys()].filter(
      (i) =>
        units[i].at &&
        ['on-board', 'lost'].includes(units[i].status) &&
        (viewer === undefined || infos[i].side === viewer || units[i].known),
    );
    seen.sort((a, b) => Number(units[b].status === 'lost') - Number(units[a].status === 'lost'));

    const riders = units.map(() => 0);
    units.forEach(({ status, carrier, known }, i) => {
      const told = viewer === undefined || infos[i].side === viewer || known;
      if (status === 'carried' && carrier !== undefined && told) riders[carrier]++;
    });
    const spot = (/** @type {number} */ i) => `${units[i].at} ${units[i].status}`;
    /** @type {Map<string, number[]>} */
    const stacks = new Map();
    for (const i of seen) stacks.set(spot(i), [...(stacks.get(spot(i)) ?? []), i]);
    /** @type {Node[]} */
    const names = [];
    const counters = seen.map((i) => {
      const stack = stacks.get(spot(i)) ?? [i];
      const { at, size } = fanOut(
        units[i].at ?? [0, 0],
        this.counterSize,
        stack.indexOf(i),
        stack.length,
      );
      if (named(i)) names.push(label([at[0], at[1] + size * 0.75], infos[i].name, 'unit-name'));
      const counter = drawCounter(infos[i], units[i], {
        at,
        size,
        riders: riders[i],
        faced: !this.hexSize,
      });
      counter.dataset.unit = String(i);
      return counter;
    });
    const loose = [...marks.values()].filter(mayKnow);
    const figures = seen.flatMap((i) =>
      (units[i].marks ?? [])
        .filter(mayKnow)
        .map((mark) => drawMark({ ...mark, side: infos[i].side })),
    );
    fill(this.pieces, [
      loose.map((mark) => drawMark(mark)),
      markerLabels(loose),
      svg('g', { class: 'figures' }, figures),
      action,
      counters,
      names,
    ]);
    this.zones.forEach(
      (zone, i) => zone && zone.setAttribute('data-holder', String(holders.get(i) ?? -1)),
    );
  }
}
