import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkRates, checkSound, numbersIn } from './bench.js';
import { CROSSROADS, bench } from './shared.js';

const RIFLES = 'sides.blue.units.rifles.count';

/**
 * Runs a study of crossroads, and checks its page against its --json.
 * @template T
 * @param {string} command
 * @param {string[]} args
 * @param {(summary: Study & T, shows: (selector: string, rates: (number | null)[]) => Promise<void>,
 *   page: import('playwright-core').Page) => Promise<void>} check
 */
async function study(command, args, check) {
  const summary = bench.play(command, [command, CROSSROADS, ...args]);
  await bench.visit(`${command}.html`, async (page) => {
    const shows = async (
      /** @type {string} */ selector,
      /** @type {(number | null)[]} */ rates,
    ) => {
      const texts = await page.locator(selector).allTextContents();
      assert(rates.length > 0);
      assert.equal(texts.length, rates.length, selector);
      texts.forEach((text, i) => checkRates(text, rates[i] ?? []));
    };
    assert.equal(await page.textContent('#conclusion'), summary.conclusion);
    assert.match(await page.innerText('footer'), /no forecast/);
    await check(summary, shows, page);
    await checkSound(page);
  });
}

/** @param {Scored[]} results */
const scores = (results) => results.map(({ score }) => score);

test('a sweep shows its variants, factors, curves and heat map', () =>
  study(
    'sweep',
    ['--vary', `${RIFLES}=2..4`, '--vary', 'turns=0,6,8', '--games', '10'],
    async (/** @type {Sweep} */ { variants, factors, heat_map: map }, shows, page) => {
      const legal = variants.filter(({ error }) => !error);
      await shows('#variants [data-figure=score]', scores(legal));
      await shows(
        '#factors [data-figure=difference]',
        factors.map(({ effect }) => effect),
      );
      await shows('#pair tr:nth-child(n+3) td', map?.scores.flat() ?? []);
      assert.equal(await page.locator('#curves .dot').count(), 3 + 2);
      assert.equal(await page.locator('#illegal tbody tr').count(), 3);

      await page.getByRole('button', { name: 'Score' }).click();
      await shows(
        '#variants [data-figure=score]',
        scores(legal).sort((a, b) => Number(b) - Number(a)),
      );
    },
  ));

test('a comparison shows the paired difference', () =>
  study(
    'compare',
    [CROSSROADS, '--set-b', `${RIFLES}=5`, '--games', '30'],
    async (/** @type {Comparison} */ { a, b, difference, interval }, shows, page) => {
      await shows('[data-figure=difference]', [difference]);
      checkRates(await page.innerText('[data-figure=interval]'), interval ?? []);
      await shows('[data-figure=score]', scores([a, b]));
    },
  ));

test('balancing shows the fix, the ladder and all that was tried', () =>
  study(
    'balance',
    [
      '--set',
      `${RIFLES}=9`,
      '--vary',
      `${RIFLES}=1,3,9`,
      '--set',
      'balance.band=[25, 75]',
      '--games',
      '100',
    ],
    async (/** @type {Balancing} */ { best, ladder, tried }, shows) => {
      assert(best);
      await shows('[data-figure="best.score"]', [best.score]);
      await shows('#ladder [data-figure=score]', scores(ladder.flatMap(({ rungs }) => rungs)));
      await shows('#tried [data-figure=score]', scores(tried));
    },
  ));

test('prices show each unit’s worth', () =>
  study('price', ['--games', '12'], (/** @type {Pricing} */ { units }, shows) =>
    shows(
      '[data-figure=difference]',
      units.map(({ value }) => value),
    ),
  ));

test('an audit shows each part, and claims no optimal play', () =>
  study(
    'audit',
    ['--games', '4', '--set', 'playtests={wins: 3, losses: 2, draws: 1}'],
    async (/** @type {Audit} */ audit, shows, page) => {
      const cells = await page.$$eval('#plans .grid tr:nth-child(n+3) td', (all) =>
        all.map((cell) => cell.firstChild?.textContent ?? ''),
      );
      checkRates(
        cells.join(' '),
        audit.matrix?.cells.flat().map(({ score }) => Number(score)) ?? [],
      );
      await shows(
        '#assumptions [data-figure=difference]',
        audit.assumptions?.map(({ difference }) => difference) ?? [],
      );
      await shows(
        '#skill [data-figure=score]',
        scores([...(audit.skill?.levels ?? []), ...(audit.skill?.edges ?? [])]),
      );
      await shows('#playtests [data-figure=score]', [3.5 / 6, audit.score]);
      assert.equal(await page.locator('#exploits .panel').count(), 2);
      assert.equal(await page.locator('#drama .columns > span').count(), 8);
      assert.doesNotMatch(await page.innerText('main'), /optimal/);
    },
  ));

test('a study owns up to every aborted game, listed on its page or not', async () => {
  const studies = [
    ['sweep', '--vary', 'turns=1,2'],
    ['compare'],
    ['price'],
    ['balance', '--max-steps', '1'],
    ['audit', '--skip', 'skill'],
  ];
  for (const args of studies) {
    for (const every of [1, 3]) {
      const name = `${args[0]}-${every}`;
      const line = [...args, CROSSROADS, '--set', 'turns=1', '--games', '6'];
      const { games_aborted: aborted } = bench.playAborting(name, line, every);
      await bench.visit(`${name}.html`, async (page) => {
        const warning = await page.innerText('.warning:has-text("aborted")');
        assert.deepEqual(numbersIn(warning), [aborted], name);
        await checkSound(page);
      });
    }
  }
});

test('a page gives changes as a shell must have them typed', async () => {
  const changes = ['balance.band=[30, 70]', 'title=It\'s "$HOME" *', 'turns=1'];
  const sets = changes.flatMap((change) => ['--set-b', change]);
  bench.play('quoted', ['compare', CROSSROADS, ...sets, '--games', '2']);
  await bench.visit('quoted.html', async (page) => {
    const words = await page.locator('.setting').allTextContents();
    const heard = execFileSync('sh', ['-c', `printf '%s\\n' ${words.join(' ')}`]);
    assert.equal(String(heard), `${changes.join('\n')}\n`);
    assert.equal(words.at(-1), 'turns=1');
  });
});

test('an audit calls a plan a trick only if it is shown to gain', async () => {
  const parts = ['matrix', 'skill', 'assumptions'].flatMap((part) => ['--skip', part]);
  bench.play('tricks', ['audit', CROSSROADS, '--set', 'turns=1', '--games', '2', ...parts]);
  const written = readFileSync(join(bench.folder, 'tricks.html'), 'utf8');
  // The search is unlikely to end on a plan that is shown to lose, so the page's data is changed.
  for (const [gain, isTrick] of /** @type {const} */ ([
    ['[0.1,0.3],"resolved":true', true],
    ['[-0.1,0.1],"resolved":false', false],
    ['[-0.3,-0.1],"resolved":true', false],
  ])) {
    const pattern = /(?<="gain_interval":)\[.*?\],"resolved":\w+/g;
    bench.write('planted.html', written.replace(pattern, gain));
    await bench.visit('planted.html', async (page) => {
      const text = await page.innerText('#exploits');
      assert.equal(text.includes('The trick: '), isTrick, gain);
      assert.equal(text.includes('The best tried: '), !isTrick, gain);
      assert.equal(await page.locator('#exploits .badge').count(), isTrick ? 0 : 2, gain);
    });
  }
});
