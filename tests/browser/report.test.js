import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkRates, checkSound, numbersIn } from './bench.js';
import { CROSSROADS, bench } from './shared.js';

const MODEST_BYTES = 600_000;

test('the figures of a report equal those of --json', async () => {
  const summary = bench.play('run', ['run', CROSSROADS, '--games', '120']);
  assert(statSync(join(bench.folder, 'run.html')).size < MODEST_BYTES);
  await bench.visit('run.html', async (page) => {
    const figures = await page.$$eval('[data-figure]', (all) =>
      all.map((each) => [each.getAttribute('data-figure') ?? '', each.textContent ?? '']),
    );
    for (const [key, text] of figures) {
      const value = key.split('.').reduce((part, name) => part[name], summary);
      if (key === 'verdict') assert.equal(text, value);
      else if (text.includes('%')) checkRates(text, value);
      else assert.deepEqual(numbersIn(text), [value], key);
    }
    const keys = figures.map(([key]) => key);
    const sides = ['blue', 'red'].flatMap((side) =>
      ['wins', 'win_rate', 'interval'].map((key) => `sides.${side}.${key}`),
    );
    const usage = Object.keys(summary.usage).map((id) => `usage.${id}`);
    for (const key of [
      'games',
      'seed',
      'draws',
      'aborted',
      'score',
      'score_interval',
      'verdict',
      'clauses.assumed_share',
      ...sides,
      ...usage,
    ])
      assert(keys.includes(key), key);

    const lastTurn = summary.control[0].turns.at(-1);
    const column = await page.locator('#objectives .columns > span').last().getAttribute('title');
    checkRates(
      column?.split(':')[1] ?? '',
      [0, 2, 1].map((i) => lastTurn[i] / summary.games),
    );
    const tank = summary.units.find((/** @type {UnitResult} */ unit) => unit.name === 'tank');
    const row = page.locator('#units tr', { hasText: 'light-tank' }).first();
    checkRates(await row.locator('.number').last().innerText(), tank.survival);
    assert.equal(await page.locator('#ground .heat-cells:has(path)').count(), 4);
    await page.getByRole('button', { name: 'A win for Red' }).click();
    assert.match(
      await page.innerText('#watch'),
      new RegExp(`Game ${summary.showcases.red}. Won by Red`),
    );
    await checkSound(page);
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    assert.equal(await page.locator('details.fold:not([open])').count(), 0);
  });
});

test('the verdict can be read with no script', async () => {
  const summary = bench.play('plain', ['run', CROSSROADS, '--games', '10']);
  await bench.visit(
    'plain.html',
    async (page) => {
      assert.equal(await page.innerText('h1'), 'Crossroads');
      assert((await page.innerText('.lede')).includes(`${(summary.score * 100).toFixed(1)}%`));
    },
    { javaScriptEnabled: false },
  );
});

test('a report owns up to a shard, a player that never acts and a stalemate', async () => {
  bench.play('part', [
    'run',
    CROSSROADS,
    '--games',
    '400',
    '--shard',
    '1/2',
    '--ai',
    'blue=idle',
    '--ai',
    'red=idle',
  ]);
  await bench.visit('part.html', async (page) => {
    const warnings = (await page.locator('.warning').allInnerTexts()).join('\n');
    for (const part of [/shard 1\/2/, /Never acted.*blue\.tank/, /idle agent/, /stalemate/]) {
      assert.match(warnings, part);
    }
    assert.match(await page.innerText('.lede'), /^Too often a stalemate/);
    await checkSound(page);
  });
});

test('a report owns up to aborted games and a stopped run', async () => {
  bench.play('sound', ['run', CROSSROADS, '--games', '10']);
  // No sound program aborts a game, so the page's data is changed to say that one did.
  bench.write(
    'faulty.html',
    readFileSync(join(bench.folder, 'sound.html'), 'utf8')
      .replace('"aborted":0', '"aborted":1')
      .replace('"faults":[]', '"faults":[{"game":4,"cause":"a made-up fault"}]')
      .replaceAll('"partial":false', '"partial":true'),
  );
  await bench.visit('faulty.html', async (page) => {
    const verdict = await page.innerText('.verdict');
    for (const part of [/1 game aborted/, /Game 4: a made-up fault/, /stopped early/])
      assert.match(verdict, part);
  });
});

test('a report names the side that is favoured, whichever is scored', async () => {
  for (const side of ['blue', 'red']) {
    bench.play(side, [
      'run',
      CROSSROADS,
      '--games',
      '60',
      '--ai',
      'blue=idle',
      '--set',
      `balance.side=${side}`,
    ]);
    await bench.visit(`${side}.html`, async (page) => {
      assert.match(await page.innerText('.lede'), /^It favours Red/);
    });
  }
});

test('markup in a title, side, zone or unit name stays text on every page', async () => {
  const title = '</script><!--<script>alert(1)</script> {{data}} & "é"';
  const unit = '=</script><img src=x onerror=alert(2)>';
  const [side, zone] = ['<b>red</b>', '</style><i>middle'];
  bench.write(
    'odd.yaml',
    readFileSync(CROSSROADS, 'utf8')
      .replace('Crossroads', JSON.stringify(title))
      .replaceAll('      tank:', `      ${JSON.stringify(unit)}:`)
      .replaceAll(/\bred\b/g, JSON.stringify(side))
      .replaceAll(/\bcentre\b/g, JSON.stringify(zone)),
  );
  bench.play('odd', ['run', 'odd.yaml', '--games', '20']);
  bench.run(['check', 'odd.yaml', '--html', 'check.html']);
  bench.run(['replay', 'odd.h5', '--game', '3', '--html', 'replay.html']);
  for (const name of ['odd.html', 'check.html', 'replay.html']) {
    await bench.visit(name, async (page) => {
      assert((await page.title()).includes(title));
      assert.equal(await page.textContent('h1'), title);
      const text = await page.textContent('main');
      for (const part of [unit, side, zone]) assert(text?.includes(part), `${name}: ${part}`);
      assert.equal(await page.locator('img, main script').count(), 0);
      assert.equal(await page.locator('script').count(), 2);
    });
  }
});

test('a pack has an index, with its bad file', async () => {
  const scenario = readFileSync(CROSSROADS, 'utf8');
  bench.write('pack/even.yaml', scenario);
  bench.write('pack/short.yaml', scenario.replace('turns: 8', 'turns: 5'));
  bench.write('pack/wrong.yaml', scenario.replace('turns: 8', 'turms: 8'));
  const { scenarios } = bench.play('index', ['run', 'pack', '--games', '40'], 2);
  await bench.visit('index.html', async (page) => {
    for (const name of ['even', 'short']) {
      const { score } = scenarios.find((/** @type {Summary} */ each) => each.name === name);
      const row = page.locator('#scenarios tbody tr', { hasText: `${name} ·` });
      checkRates(await row.locator('[data-figure=score]').innerText(), score);
    }
    assert.match(await page.innerText('#errors'), /wrong\.yaml:\d+:\d+.*turms/);
    await checkSound(page);
  });
});

test('a pack is ranked as its text is: by each one’s own band, with stalemates last', async () => {
  const scenario = (/** @type {string} */ victory, band = '[40, 60]') =>
    `{include: ${JSON.stringify(CROSSROADS)}, turns: 1, victory: [${victory}], ` +
    `balance: {band: ${band}}}`;
  bench.write('ranks/a-stalemate.yaml', scenario('{winner: draw}'));
  bench.write('ranks/b-far.yaml', scenario('{winner: blue}'));
  bench.write('ranks/c-near.yaml', scenario('{winner: blue}', '[60, 80]'));
  bench.write('ranks/d-meant.yaml', scenario('{winner: red}', '[0, 20]'));
  const text = bench.run(['run', 'ranks', '--games', '10', '--threads', '1', '--out', 'ranks.h5']);
  const names = (/** @type {string} */ shown) => shown.match(/\b[a-d]-[a-z]+/g);
  assert.deepEqual(names(text), ['d-meant', 'c-near', 'b-far', 'a-stalemate']);
  await bench.visit('ranks.html', async (page) => {
    assert.deepEqual(names(await page.innerText('#scenarios tbody')), names(text));
  });
});

test('a page gives every digit of the seed', async () => {
  const seed = '9223372036854775001';
  bench.play('seed', ['run', CROSSROADS, '--games', '2', '--seed', seed]);
  bench.run(['replay', 'seed.h5', '--html', 'seeded.html']);
  await bench.visit('seed.html', async (page) => {
    assert.equal(await page.textContent('[data-figure=seed]'), seed);
  });
  await bench.visit('seeded.html', async (page) => {
    assert((await page.innerText('main')).includes(seed));
  });
});
