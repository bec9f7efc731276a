/* Watches a recorded game: the board, its controls, the log and the forces. */
import { Board, boardKey } from './board.js';
import { conditionOf, counterIcon } from './counters.js';
import { fill, html, svg, switcher } from './dom.js';
import { drawEntry } from './log.js';
import { plot } from './marks.js';
import { abreast, fold, note, panel, sideName } from './shell.js';
import { isKnown, leadIns, positionAt, stepsOf } from './timeline.js';
import { capital, number } from './words.js';

const STEP_MILLISECONDS = [900, 300, 80];
const ICONS = {
  play: 'M4 2l10 6-10 6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  back: 'M11 2L4 8l7 6v-3L7.5 8L11 5z',
  forward: 'M5 2l7 6-7 6v-3l3.5-3L5 5z',
  earlier: 'M2 2h2v12H2zM14 2L5 8l9 6z',
  later: 'M12 2h2v12h-2zM2 2l9 6-9 6z',
};

/** @param {keyof ICONS} name */
const icon = (name) =>
  svg('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, svg('path', { d: ICONS[name] }));

/**
 * @param {string} label
 * @param {keyof ICONS} picture
 * @param {() => void} click
 */
const control = (label, picture, click) =>
  html('button', { type: 'button', 'aria-label': label, title: label, click }, icon(picture));

class Viewer {
  /**
   * @param {Scenario} scenario
   * @param {GameRecord} game
   */
  constructor(scenario, game) {
    this.scenario = scenario;
    this.game = game;
    this.entries = game.entries;
    /** @type {number | undefined} the side whose knowledge is shown */
    this.side = undefined;
    this.steps = stepsOf(this.entries, this.side);
    this.cursor = 0;
    this.speed = 0;
    this.timer = 0;
    this.names = false;
    /** @type {Map<number, HTMLElement>} the log's lines, by entry */
    this.lines = new Map();
    this.board = new Board(scenario);
    this.board.rescaled = () => this.draw();
    this.log = html('ol', { class: 'log', 'aria-label': 'This turn' });
    this.status = html('p', { class: 'status' });
    this.forces = fold('Forces at this moment');
    this.forces.addEventListener('toggle', () => this.draw());
    this.player = control('Play', 'play', () => this.play(!this.timer));
    this.slider = html('input', {
      type: 'range',
      min: 0,
      max: this.entries.length - 1,
      'aria-label': 'Moment of the game',
      input: () => this.seek(this.slider.valueAsNumber),
    });
    this.element = html(
      'div',
      { class: 'viewer', tabindex: 0, 'aria-label': 'Replay' },
      this.options(),
      html(
        'div',
        { class: 'stage' },
        html('div', {}, this.board.zoomable(), this.controls()),
        html('div', { class: 'account' }, this.status, this.log),
      ),
      boardKey(
        scenario,
        true,
        game.entries.flatMap((entry) => entry.marks_added ?? []),
      ),
      note(
        'Solid arrows are moves and dashed lines are fire. A hollow counter is unseen by the ' +
          'enemy, and a cross is a unit lost. Open a choice for its reasons, or a clause for its ' +
          'rule. ',
        scenario.board.space === 'hex' && 'Zoom in for hex numbers. ',
        html(
          'span',
          { class: 'keys' },
          'Keys: ← → step, with Shift a line; Page Up, Page Down a turn; Home, End; space plays.',
        ),
      ),
      this.forces,
    );
    this.element.addEventListener('keydown', (event) => this.press(event));
    this.seek(
      Math.max(
        0,
        this.entries.findIndex((entry) => entry.turn > 0),
      ),
    );
  }

  options() {
    const views = this.scenario.sides.map(({ name }) => `Seen by ${capital(name)}`);
    const names = html('input', {
      type: 'checkbox',
      change: () => {
        this.names = names.checked;
        this.draw();
      },
    });
    return html(
      'div',
      { class: 'options' },
      switcher('Whose view', ['Both sides', ...views], (choice) => {
        this.side = choice ? choice - 1 : undefined;
        this.steps = stepsOf(this.entries, this.side);
        this.lines.clear();
        this.draw();
      }),
      switcher('Speed', ['Slow', 'Brisk', 'Fast'], (speed) => {
        this.speed = speed;
        this.play(Boolean(this.timer));
      }),
      html('label', {}, names, ' Names'),
    );
  }

  controls() {
    return html(
      'div',
      { class: 'controls' },
      control('Previous turn', 'earlier', () => this.skipTurn(-1)),
      control('Step back', 'back', () => this.step(-1)),
      this.player,
      control('Step forward', 'forward', () => this.step(1)),
      control('Next turn', 'later', () => this.skipTurn(1)),
      this.slider,
    );
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const move = (/** @type {number} */ way) =>
      event.shiftKey ? this.skipLine(way) : this.step(way);
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => move(-1),
      ArrowRight: () => move(1),
      PageUp: () => this.skipTurn(-1),
      PageDown: () => this.skipTurn(1),
      Home: () => this.seek(0),
      End: () => this.seek(Infinity),
      ' ': () => this.play(!this.timer),
    };
    const pressesControl =
      event.key === ' ' &&
      event.target instanceof Element &&
      event.target.matches('button, summary, [type=checkbox]');
    if (!actions[event.key] || pressesControl || event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    event.preventDefault();
    actions[event.key]();
  }

  /** @param {boolean} playing */
  play(playing) {
    clearInterval(this.timer);
    const finished = () => this.cursor === this.entries.length - 1;
    if (playing && finished()) this.seek(0);
    this.timer = !playing
      ? 0
      : window.setInterval(() => {
          this.step(1);
          if (finished() || !this.element.isConnected) this.play(false);
        }, STEP_MILLISECONDS[this.speed]);
    this.player.title = playing ? 'Pause' : 'Play';
    this.player.setAttribute('aria-label', this.player.title);
    fill(this.player, [icon(playing ? 'pause' : 'play')]);
  }

  /**
   * Goes to the nearest of `stops` in one direction, or else to that end of the game.
   * @param {number[]} stops
   * @param {number} way 1 or -1
   */
  advance(stops, way) {
    const ahead = stops.filter((stop) => (stop - this.cursor) * way > 0);
    this.seek(ahead.at(way > 0 ? 0 : -1) ?? way * Infinity);
  }

  /** @param {number} way */
  step(way) {
    this.advance(
      this.steps.map(({ last }) => last),
      way,
    );
  }

  /** @param {number} way */
  skipLine(way) {
    this.advance(
      [...this.entries.keys()].filter((i) => isKnown(this.entries[i], this.side)),
      way,
    );
  }

  /** @param {number} way */
  skipTurn(way) {
    this.advance(
      [...this.entries.keys()].filter((i) => this.entries[i].kind === 'turn'),
      way,
    );
  }

  /** @param {number} entry */
  seek(entry) {
    this.cursor = Math.min(Math.max(entry, 0), this.entries.length - 1);
    this.slider.value = String(this.cursor);
    this.draw();
  }

  draw() {
    const position = positionAt(this.entries, this.cursor);
    const first = this.steps.findLast((step) => step.first <= this.cursor)?.first ?? 0;
    const current = this.entries
      .slice(first, this.cursor + 1)
      .filter((entry) => isKnown(entry, this.side));
    const involved = new Set(current.map((entry) => entry.unit));
    const named = (/** @type {number} */ unit) =>
      involved.has(unit) || (this.names && position.units[unit].status !== 'lost');
    this.board.show(
      position,
      this.side,
      named,
      current.flatMap((e) => this.action(e, position)),
    );
    const focus = current.find((entry) => entry.points)?.points?.at(-1);
    if (focus) this.board.follow(focus);
    this.drawStatus(position);
    this.drawLog(first);
    if (this.forces.open) this.drawForces(position);
  }

  /**
   * What an entry draws on the board.
   * @param {Entry} entry
   * @param {Position} position
   * @returns {Node[]}
   */
  action({ kind, unit, points }, position) {
    const side = unit === undefined ? '' : `side-${this.scenario.units[unit].side}`;
    const size = this.board.counterSize;
    const at = unit === undefined ? undefined : position.units[unit].at;
    /**
     * @param {string} name
     * @param {Point} centre
     * @param {string} path in a square of side 2
     * @param {number} [angle]
     */
    const sign = (name, centre, path, angle = 0) =>
      svg('path', {
        class: `${name} ${side}`,
        d: path,
        transform: `translate(${plot(centre)}) rotate(${angle}) scale(${size})`,
      });
    const burst = 'M0-1L.2-.5.7-.7.5-.2 1 0 .5.2.7.7.2.5 0 1-.2.5-.7.7-.5.2-1 0-.5-.2-.7-.7-.2-.5z';
    if (at && kind === 'activation') return [sign('halo', at, 'M-.9 0a.9.9 0 1 0 0-.01')];
    if (at && kind === 'loss') return [sign('burst hit', at, burst)];
    if (!points || points.length < 2) return [];
    const line = svg('polyline', { class: `${kind} ${side}`, points: points.map(plot).join(' ') });
    const [from, to] = points.slice(-2);
    if (kind === 'shot') return [line, sign('burst', to, burst)];
    const angle = (Math.atan2(from[1] - to[1], to[0] - from[0]) * 180) / Math.PI;
    return [line, sign('arrow', to, 'M-.5 0L-1-.3V.3z', angle)];
  }

  /** @param {Position} position */
  drawStatus({ score }) {
    const { turn } = this.entries[this.cursor];
    const title = turn
      ? `Turn ${turn} of ${Math.max(this.scenario.turns, this.game.turns)}`
      : 'Set-up';
    this.slider.setAttribute('aria-valuetext', title);
    fill(this.status, [
      html('b', {}, title),
      score &&
        this.scenario.sides.map(({ name }, side) =>
          html('span', {}, sideName(name, side), ` ${number(score[side], 2)} VP`),
        ),
    ]);
  }

  /** @param {number} first the first entry of the step in hand */
  drawLog(first) {
    const { turn } = this.entries[this.cursor];
    const [listed] = this.lines.keys();
    if (this.entries[listed]?.turn !== turn) this.listTurn(turn);
    /** @type {HTMLElement[]} */
    const current = [];
    for (const [index, line] of this.lines) {
      const now = index >= first && index <= this.cursor;
      line.classList.toggle('ahead', index > this.cursor);
      line.classList.toggle('now', now);
      if (now) current.push(line);
    }
    const last = current.at(-1);
    if (!last) return;
    const { scrollTop, clientHeight } = this.log;
    const bottom = last.offsetTop + last.offsetHeight;
    if (current[0].offsetTop >= scrollTop && bottom <= scrollTop + clientHeight) return;
    this.log.scrollTop = Math.max(current[0].offsetTop - clientHeight / 4, bottom - clientHeight);
  }

  /** @param {number} turn */
  listTurn(turn) {
    this.lines.clear();
    const leading = leadIns(this.entries);
    /** @type {number | undefined} */
    let acting;
    /** @type {number | undefined} */
    let previous;
    this.entries.forEach((entry, index) => {
      if (entry.turn !== turn || !isKnown(entry, this.side)) return;
      if (['activation', 'phase', 'event'].includes(entry.kind)) acting = entry.unit;
      const line = drawEntry(
        this.scenario,
        this.game,
        entry,
        previous === acting ? acting : undefined,
      );
      previous = entry.unit;
      line.classList.toggle('lead-in', leading.has(index));
      line.addEventListener('click', () => this.seek(index));
      this.lines.set(index, line);
    });
    fill(this.log, [[...this.lines.values()]]);
  }

  /** @param {Position} position */
  drawForces({ units }) {
    const line = (/** @type {UnitInfo} */ unit, /** @type {number} */ i) => {
      const told = this.side === undefined || unit.side === this.side || units[i].known;
      return html(
        'li',
        { class: told && units[i].status },
        counterIcon(unit),
        ` ${unit.name} `,
        html('small', {}, told ? conditionOf(unit, units[i]) : 'not seen'),
      );
    };
    fill(this.forces, [
      this.forces.firstChild,
      abreast(
        this.scenario.sides.map(({ name }, side) =>
          panel(
            sideName(name, side),
            html(
              'ul',
              { class: 'roster' },
              this.scenario.units.map(
                (unit, i) => unit.side === side && units[i].status !== 'absent' && line(unit, i),
              ),
            ),
          ),
        ),
      ),
    ]);
  }
}

/**
 * @param {Scenario} scenario
 * @param {GameRecord} game
 */
export function viewer(scenario, game) {
  if (!game.entries.length) return note('This game ended before anything was recorded.');
  return new Viewer(scenario, game).element;
}
