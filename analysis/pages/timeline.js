/* A recorded game as something to move about in. */

const HEADINGS = ['turn', 'phase', 'activation', 'event', 'end'];

/**
 * The table after entry `last`.
 * @param {Entry[]} entries
 * @param {number} last
 * @returns {Position}
 */
export function positionAt(entries, last) {
  /** @type {Position} */
  const position = { units: [], marks: new Map(), holders: new Map() };
  for (const entry of entries.slice(0, last + 1)) {
    for (const change of entry.changes ?? []) {
      position.units[change.unit] = Object.assign(position.units[change.unit] ?? {}, change);
    }
    for (const id of entry.marks_removed ?? []) position.marks.delete(id);
    for (const mark of entry.marks_added ?? []) position.marks.set(mark.id ?? 0, mark);
    for (const [zone, side] of entry.holders ?? []) position.holders.set(zone, side);
    position.score = entry.score ?? position.score;
  }
  return position;
}

/**
 * @param {Entry} entry
 * @param {number | undefined} viewer a side, or undefined for both
 */
export function isKnown(entry, viewer) {
  return viewer === undefined || entry.secret === undefined || entry.secret === viewer;
}

/**
 * The lines about no unit that lead up to each activation, such as the draw of a card.
 * @param {Entry[]} entries
 */
export function leadIns(entries) {
  /** @type {Set<number>} */
  const found = new Set();
  for (let i = entries.length - 2; i >= 0; i--) {
    const loose = entries[i].unit === undefined && ['note', 'choice'].includes(entries[i].kind);
    if (loose && (found.has(i + 1) || entries[i + 1].kind === 'activation')) found.add(i);
  }
  return found;
}

/**
 * Where a viewer's steps stop: at the last entry known to it of each activation, event, heading or
 * unit set up.
 * @param {Entry[]} entries
 * @param {number | undefined} viewer
 * @returns {{first: number, last: number}[]}
 */
export function stepsOf(entries, viewer) {
  /** @type {{first: number, last: number}[]} */
  const steps = [];
  const leading = leadIns(entries);
  let first = 0;
  let acting = false;
  entries.forEach((entry, i) => {
    const heading = HEADINGS.includes(entry.kind);
    if (heading) acting = entry.kind === 'activation';
    const opens = heading || leading.has(i) || (!acting && entry.kind === 'choice');
    if (opens && !leading.has(i - 1)) first = i;
    if (!isKnown(entry, viewer)) return;
    if (steps.at(-1)?.first === first) steps.pop();
    steps.push({ first, last: i });
  });
  return steps;
}
