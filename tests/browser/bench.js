/* Runs the program in an empty folder, and opens the pages that it writes in headless Chromium. */
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DESKTOP = { width: 1200, height: 900 };
export const PHONE = { width: 375, height: 740 };

const PROGRAM = resolve(process.env.SANDTABLE ?? join(ROOT, 'build/sandtable'));
const FAULTY = join(dirname(PROGRAM), 'tests/cli/sandtable-faulty');
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];
/* Only a hang takes this long. */
const PATIENCE_MILLISECONDS = 300_000;

function findBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env.CHROMIUM ??
    BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert(found, 'No Chromium on PATH: install it, or set CHROMIUM to its path.');
  return found;
}

export class Bench {
  /** @param {import('playwright-core').Browser} browser */
  constructor(browser) {
    this.browser = browser;
    /** @type {import('playwright-core').Page | undefined} kept from visit to visit, for speed */
    this.page = undefined;
    this.folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  }

  static async start() {
    const { chromium } = await import('playwright-core').catch(() =>
      assert.fail('playwright-core is missing: run `npm ci` at the root of the project.'),
    );
    return new Bench(
      await chromium.launch({
        executablePath: findBrowser(),
        args: ['--disable-gpu', '--disable-quic'],
        timeout: PATIENCE_MILLISECONDS,
      }),
    );
  }

  async stop() {
    await this.browser.close();
    rmSync(this.folder, { recursive: true });
  }

  /**
   * @param {string[]} args
   * @param {number} [status] the exit status expected
   */
  run(args, status = 0) {
    const done = spawnSync(PROGRAM, args, {
      cwd: this.folder,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    assert.equal(done.status, status, `${args.join(' ')}\n${done.stderr}`);
    return done.stdout;
  }

  /**
   * Runs a playing command into NAME.h5 and NAME.html, with an engine that aborts some games.
   * @param {string} name
   * @param {string[]} args
   * @param {number} every
   */
  playAborting(name, args, every) {
    const printed = execFileSync(FAULTY, [...args, '--threads=1', `--out=${name}.h5`, '--json'], {
      cwd: this.folder,
      env: { ...process.env, ABORT_EVERY: String(every) },
      stdio: 'pipe',
    });
    return JSON.parse(String(printed));
  }

  /**
   * Runs a playing command into NAME.h5 and NAME.html, and returns its --json.
   * @param {string} name
   * @param {string[]} args
   * @param {number} [status]
   */
  play(name, args, status = 0) {
    return JSON.parse(
      this.run([...args, '--threads', '1', '--out', `${name}.h5`, '--json'], status),
    );
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /**
   * Uses a page, and fails if it ever logged an error, raised a dialog or asked for anything else.
   * @param {string} name
   * @param {(page: import('playwright-core').Page) => Promise<unknown>} use
   * @param {import('playwright-core').BrowserContextOptions} [options]
   */
  async visit(name, use, options) {
    const url = pathToFileURL(resolve(this.folder, name)).href;
    const open = () => this.browser.newPage({ viewport: DESKTOP, offline: true, ...options });
    const page = options ? await open() : (this.page ??= await open());
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    /** @type {string[]} */
    const faults = [];
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) faults.push(message.text());
    });
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    page.on('request', (request) => request.url() !== url && faults.push(request.url()));
    page.on('dialog', (dialog) => {
      faults.push(`a dialog: ${dialog.message()}`);
      dialog.dismiss();
    });
    try {
      await page.goto(url);
      if (options?.javaScriptEnabled !== false) {
        await Promise.race([
          page.waitForSelector('main:not([aria-busy])'),
          new Promise((done) => (faults.length ? done(null) : page.once('pageerror', done))),
        ]);
      }
      assert.deepEqual(faults, []);
      await use(page);
      assert.deepEqual(faults, []);
    } finally {
      page.removeAllListeners();
      if (options) await page.close();
    }
  }
}

/**
 * Checks that no value failed to reach the page, and that the page fits a phone.
 * @param {import('playwright-core').Page} page
 */
export async function checkSound(page) {
  const text = await page.locator('main').textContent();
  assert.doesNotMatch(text ?? '', /undefined|NaN|Infinity|\[object /);
  await page.setViewportSize(PHONE);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await page.setViewportSize(DESKTOP);
}

/**
 * The numbers that stand in a text, such as "−1.5 to +2,000".
 * @param {string} text
 */
export function numbersIn(text) {
  return (text.match(/−?\d[\d,]*(\.\d+)?/g) ?? []).map((found) =>
    Number(found.replace('−', '-').replaceAll(',', '')),
  );
}

/**
 * Checks a text against rates, to the decimals that it shows them with.
 * @param {string} text
 * @param {number | number[]} rates
 */
export function checkRates(text, rates) {
  const expected = [rates].flat();
  const shown = numbersIn(text);
  const slack = (text.includes('.') ? 0.05 : 0.5) * (/[<>]/.test(text) ? 2 : 1) + 1e-9;
  assert.equal(shown.length, expected.length, text);
  shown.forEach((value, i) =>
    assert(Math.abs(value - expected[i] * 100) <= slack, `${text} is not ${expected}`),
  );
}
