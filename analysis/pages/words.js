/* Numbers and names as readers expect them. */

const MISSING = '–';

/**
 * @param {number | null | undefined} value
 * @param {number} [decimals] at most
 */
export function number(value, decimals = 0) {
  if (value == null) return MISSING;
  return value.toLocaleString('en-US', { maximumFractionDigits: decimals }).replace('-', '−');
}

/**
 * A rate in hundredths. An exact half goes to the even digit, as in the program's own text.
 * @param {number} rate
 * @param {number} decimals
 */
function hundredths(rate, decimals) {
  const value = rate * 100;
  const halfway = (value * 2 ** (decimals + 1)) % 2 === 1;
  const scale = 10 ** decimals;
  return (halfway ? (Math.round((value * scale) / 2) * 2) / scale : value).toFixed(decimals);
}

/**
 * A rate as a percentage, never rounded to none or all.
 * @param {number | null | undefined} rate
 * @param {number} [decimals]
 */
export function percent(rate, decimals = 1) {
  if (rate == null) return MISSING;
  const text = hundredths(rate, decimals);
  const least = 10 ** -decimals;
  if (rate > 0 && Number(text) === 0) return `<${least.toFixed(decimals)}%`;
  if (rate < 1 && Number(text) === 100) return `>${(100 - least).toFixed(decimals)}%`;
  return `${text}%`;
}

/**
 * A difference of rates, in signed percentage points.
 * @param {number | null | undefined} difference
 */
export function signed(difference) {
  if (difference == null) return MISSING;
  const text = hundredths(Math.abs(difference), 1);
  return Number(text) === 0 ? text : (difference < 0 ? '−' : '+') + text;
}

/** @param {Interval | null | undefined} interval */
export function range(interval) {
  return interval ? `${interval.map((end) => hundredths(end, 1)).join('–')}%` : MISSING;
}

/** @param {Interval | null | undefined} interval */
export function signedRange(interval) {
  return interval ? interval.map(signed).join(' to ') : MISSING;
}

/** @param {Interval} band */
export function bandText(band) {
  return `${band.map((end) => number(end * 100, 2)).join('–')}%`;
}

/**
 * "1 game", "2,000 games"
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${number(count, 2)} ${noun}${count === 1 ? '' : 's'}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * "a, b and c"
 * @param {string[]} items
 */
export function listed(items) {
  return new Intl.ListFormat('en-GB').format(items);
}

/**
 * Changes as `--set` takes them, quoted for a shell where need be.
 * @param {Record<string, unknown>} set
 */
export function settings(set) {
  return Object.entries(set)
    .map(([path, value]) => `${path}=${value}`)
    .map((word) => (/^[\w./=:,+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
}
