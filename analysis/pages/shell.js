/* What every page shares: its data, heading, sections and footer. */
import { fill, html } from './dom.js';
import { capital } from './words.js';

/** @typedef {import('./dom.js').Content} Content */

export const BOTS_CAVEAT =
  'These are games between computer players. They show how the scenario ' +
  'treats those players, and are no forecast of games between people.';

/**
 * A seed can have more digits than a number keeps, so it is read as text.
 * @param {string} json
 */
function parse(json) {
  return JSON.parse(json.replace(/"seed":(\d+)/g, '"seed":"$1"'));
}

/** @param {string} base64 */
async function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return parse(await new Response(stream).text());
}

async function readData() {
  const data = parse(document.getElementById('data')?.textContent ?? '');
  for (const [key, value] of Object.entries(data)) {
    if (typeof value?.deflated === 'string') data[key] = await inflate(value.deflated);
  }
  return data;
}

/** Paper has no way to open a folded part, so all are opened for it. */
function unfoldForPrint() {
  addEventListener('beforeprint', () => {
    for (const part of document.querySelectorAll('details.fold:not([open])')) {
      part.setAttribute('open', '');
      addEventListener('afterprint', () => part.removeAttribute('open'), { once: true });
    }
  });
}

/**
 * Draws the page from its data.
 * @template Data
 * @param {(data: Data) => Content[]} draw
 */
export async function mount(draw) {
  const main = /** @type {HTMLElement} */ (document.getElementById('page'));
  try {
    fill(main, draw(await readData()));
    const titles = [...main.querySelectorAll('section[id] > h2')];
    if (titles.length > 4) {
      titles[0].parentElement?.before(
        html(
          'nav',
          { 'aria-label': 'Contents' },
          titles.map((title) =>
            html('a', { href: `#${title.parentElement?.id}` }, title.textContent),
          ),
        ),
      );
    }
    unfoldForPrint();
  } catch (error) {
    main.append(warning(`This browser could not draw the rest of the page: ${error}`));
    throw error;
  } finally {
    main.removeAttribute('aria-busy');
  }
}

/**
 * The first side is drawn blue and the second orange, unless their names say otherwise.
 * @param {string[]} names
 */
export function colourSides(names) {
  const warm = /\b(reds?|orange|soviets?|bolsheviks?)\b/i;
  const swap = /\bblues?\b/i.test(names[1]) || (warm.test(names[0]) && !warm.test(names[1]));
  document.body.classList.toggle('swapped', swap);
}

/**
 * A side's name after its token, whose shape as well as colour tells the sides apart.
 * @param {string} name
 * @param {number} side
 */
export function sideName(name, side) {
  return html('span', { class: `side side-${side}` }, capital(name));
}

/**
 * @param {string} kind what sort of page this is
 * @param {string | null | undefined} title
 * @param {(string | null | undefined | false)[]} details
 */
export function masthead(kind, title, details) {
  return html(
    'header',
    {},
    html('p', { class: 'kicker' }, html('b', {}, 'sandtable'), ` ${kind}`),
    html('h1', {}, title || 'Untitled scenario'),
    html('p', { class: 'byline' }, details.filter(Boolean).join(' · ')),
  );
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Content[]} body
 */
export function section(id, title, ...body) {
  return html('section', { id }, html('h2', {}, title), ...body);
}

/**
 * @param {Content} title
 * @param {Content[]} body
 */
export function panel(title, ...body) {
  return html('div', { class: 'panel' }, html('h3', {}, title), ...body);
}

/**
 * Side by side where there is room.
 * @param {Content[]} parts
 */
export function abreast(...parts) {
  return html('div', { class: 'abreast' }, ...parts);
}

/**
 * How to read what stands beside it.
 * @param {Content[]} text
 */
export function note(...text) {
  return html('p', { class: 'note' }, ...text);
}

/**
 * Something that the reader must not miss.
 * @param {Content[]} text
 */
export function warning(...text) {
  return html('p', { class: 'warning' }, ...text);
}

/**
 * @param {Content} title
 * @param {Content[]} body
 */
export function fold(title, ...body) {
  return html('details', { class: 'fold' }, html('summary', {}, title), ...body);
}

/**
 * A word on a result, such as a verdict. The style sheet gives the known ones a sign and a colour.
 * @param {string} word
 */
export function badge(word) {
  return html('span', { class: 'badge', 'data-word': word }, word);
}

/**
 * A value that --json gives as `key`.
 * @param {string} key
 * @param {Content} text
 */
export function figure(key, text) {
  return html('span', { 'data-figure': key }, text);
}

/**
 * Large figures, each with a label above and a remark below.
 * @param {([Content, Content, Content] | null | undefined | false)[]} items
 */
export function tiles(items) {
  return html(
    'dl',
    { class: 'tiles' },
    items.map(
      (item) =>
        item &&
        html(
          'div',
          {},
          html('dt', {}, item[0]),
          html('dd', {}, html('b', {}, item[1]), html('small', {}, item[2])),
        ),
    ),
  );
}

/**
 * Labelled values; those with no value are left out.
 * @param {[string, Content][]} items
 */
export function facts(items) {
  return html(
    'dl',
    { class: 'facts' },
    items
      .filter(([, value]) => value || value === 0)
      .map(([label, value]) => [html('dt', {}, label), html('dd', {}, value)]),
  );
}

/** @param {(string | null | undefined)[]} lines */
export function footer(...lines) {
  return html(
    'footer',
    {},
    lines.map((line) => line && html('p', {}, line)),
  );
}
