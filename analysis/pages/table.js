/* Tables that sort, and that show a long list a part at a time. */
import { fill, html } from './dom.js';
import { number } from './words.js';

/** @typedef {import('./dom.js').Content} Content */
/**
 * @template Row
 * @typedef {object} Column
 * @property {Content} title
 * @property {(row: Row) => Content} cell
 * @property {(row: Row) => number | string | null | undefined} [sort]
 * @property {string} [kind] "number", "chart", "prose"; with "extra", narrow screens leave it out
 */

const FIRST_ROWS = 60;

/**
 * Missing values come last either way.
 * @param {number | string | null | undefined} a
 * @param {number | string | null | undefined} b
 * @param {number} direction
 */
function compare(a, b, direction) {
  if (a == null || b == null) return Number(a == null) - Number(b == null);
  if (typeof a === 'number' && typeof b === 'number') return (a - b) * direction;
  return String(a).localeCompare(String(b), 'en', { numeric: true }) * direction;
}

/**
 * @template Row
 * @param {Row[]} source
 * @param {(Column<Row> | false | null | undefined)[]} wanted
 * @param {number} [limit] rows shown until the reader asks for all, or prints
 */
export function table(source, wanted, limit = FIRST_ROWS) {
  const columns = wanted.flatMap((column) => column || []);
  const rows = [...source];
  const body = html('tbody');
  const show = () =>
    fill(body, [
      rows.slice(0, limit).map((row) =>
        html(
          'tr',
          {},
          columns.map((column) => html('td', { class: column.kind }, column.cell(row))),
        ),
      ),
    ]);
  const showAll = () => {
    limit = rows.length;
    more.remove();
    show();
  };
  const more = html(
    'button',
    { type: 'button', class: 'more', click: showAll },
    `Show all ${number(rows.length)} rows`,
  );

  const heads = columns.map(({ title, kind, sort }) => {
    const head = html('th', { scope: 'col', class: kind }, title);
    if (!sort || rows.length < 3) return head;
    const click = () => {
      const was = head.getAttribute('aria-sort');
      const down = was ? was === 'ascending' : typeof sort(rows[0]) !== 'string';
      for (const other of heads) other.removeAttribute('aria-sort');
      head.setAttribute('aria-sort', down ? 'descending' : 'ascending');
      rows.sort((a, b) => compare(sort(a), sort(b), down ? -1 : 1));
      show();
    };
    return fill(head, [html('button', { type: 'button', click }, title)]);
  });
  if (rows.length > limit) addEventListener('beforeprint', showAll);
  return html(
    'div',
    { class: 'table' },
    html('table', {}, html('thead', {}, html('tr', {}, heads)), show()),
    rows.length > limit && more,
  );
}

/**
 * A sortable column of numbers.
 * @template Row
 * @param {Content} title
 * @param {(row: Row) => number | null | undefined} value
 * @param {(value: number | null | undefined) => Content} [format]
 * @param {string} [kind]
 * @returns {Column<Row>}
 */
export function numbers(title, value, format = number, kind = '') {
  return { title, kind: `number ${kind}`, sort: value, cell: (row) => format(value(row)) };
}

/**
 * A cell's main text, with a remark beneath.
 * @param {Content} text
 * @param {Content} remark
 */
export function twoLines(text, remark) {
  return html('span', { class: 'two-lines' }, text, remark && html('small', {}, remark));
}
