import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkSound } from './bench.js';
import { CROSSROADS, bench } from './shared.js';

/**
 * Writes game.html and returns the same game's record.
 * @param {string[]} args
 * @returns {{scenario: Scenario, game: GameRecord}}
 */
function replay(...args) {
  return JSON.parse(bench.run(['replay', ...args, '--html', 'game.html', '--json']));
}

/** @param {import('playwright-core').Page} page */
const moment = async (page) => Number(await page.getByRole('slider').inputValue());

/**
 * The units drawn as standing on the board.
 * @param {import('playwright-core').Page} page
 */
const counters = (page) =>
  page.$$eval('.counter.on-board', (all) =>
    all.map((each) => Number(each.getAttribute('data-unit'))).sort((a, b) => a - b),
  );

/**
 * Each unit's last recorded value of a field.
 * @template {keyof UnitState} K
 * @param {Entry[]} entries
 * @param {K} field
 */
function latest(entries, field) {
  /** @type {Partial<UnitState>[K][]} */
  const values = [];
  for (const change of entries.flatMap((entry) => entry.changes ?? [])) {
    if (field in change) values[change.unit] = change[field];
  }
  return values;
}

test('keys, buttons, the slider and the log all move through a game', async () => {
  const { game } = replay(CROSSROADS);
  const turns = [...game.entries.keys()].filter((i) => game.entries[i].kind === 'turn');
  await bench.visit('game.html', async (page) => {
    await page.focus('.viewer');
    assert.equal(await page.innerText('.status b'), 'Turn 1 of 8');
    const start = await moment(page);
    await page.keyboard.press('PageDown');
    assert.equal(
      await moment(page),
      turns.find((entry) => entry > start),
    );
    await page.keyboard.press('ArrowRight');
    const stepped = await moment(page);
    await page.getByRole('button', { name: 'Step forward' }).click();
    assert((await moment(page)) > stepped);
    await page.keyboard.press('ArrowLeft');
    assert.equal(await moment(page), stepped);
    await page.keyboard.press('Shift+ArrowRight');
    assert.equal(await moment(page), stepped + 1);
    await page.locator('.entry').first().click();
    assert.equal(game.entries[await moment(page)].kind, 'turn');
    await page.keyboard.press('End');
    assert.equal(await moment(page), game.entries.length - 1);
    await page.keyboard.press('Home');
    assert.equal(await page.innerText('.status b'), 'Set-up');

    await page.getByRole('button', { name: 'Play' }).click();
    await page.waitForFunction(
      () =>
        /** @type {HTMLInputElement} */ (document.querySelector('[type=range]')).valueAsNumber > 0,
    );
    await page.getByRole('button', { name: 'Pause' }).click();

    const whole = await page.getAttribute('.map .board', 'viewBox');
    await page.getByRole('button', { name: 'Zoom in' }).click();
    assert.notEqual(await page.getAttribute('.map .board', 'viewBox'), whole);
    await page.getByRole('button', { name: 'Zoom out' }).click();
    assert.equal(await page.getAttribute('.map .board', 'viewBox'), whole);
  });
});

test('moves, shots, dice, clauses and reasons are shown as recorded', async () => {
  const { game } = replay(CROSSROADS);
  await bench.visit('game.html', async (page) => {
    const seek = async (/** @type {(entry: Entry) => unknown} */ wanted) => {
      const index = game.entries.findLastIndex(wanted);
      await page.getByRole('slider').fill(String(index));
      return game.entries[index];
    };
    const line = page.locator('.entry.now').last();
    for (const kind of ['move', 'shot']) {
      const { points = [] } = await seek((entry) => entry.kind === kind);
      assert.equal(
        await page.locator(`polyline.${kind}`).last().getAttribute('points'),
        points.map(([x, y]) => `${x},${-y}`).join(' '),
      );
    }
    const { dice = [], clause = '', text } = await seek((entry) => entry.dice && entry.clause);
    assert.deepEqual(
      await line.locator('.die').evaluateAll((all) => all.map((die) => die.getAttribute('title'))),
      dice.map(([sides, face]) => `d${sides}: ${face}`),
    );
    await line.getByText(clause).click();
    for (const part of [text.slice(1), game.clauses[clause].text]) {
      assert((await line.innerText()).includes(part), part);
    }
    const { options = [] } = await seek((entry) => entry.options);
    await line.locator('summary').click();
    for (const option of options) assert((await line.innerText()).includes(option.text));
  });
});

test('a side’s view hides the enemy’s unseen units and choices', async () => {
  const { scenario, game } = replay('bridge-too-glub');
  await bench.visit('game.html', async (page) => {
    const sofar = game.entries.slice(0, (await moment(page)) + 1);
    const [status, known] = [latest(sofar, 'status'), latest(sofar, 'known')];
    const standing = [...status.keys()].filter((unit) => status[unit] === 'on-board');
    const unseen = standing.find((unit) => !known[unit]);
    assert(unseen !== undefined);
    assert.deepEqual(await counters(page), standing);

    const side = 1 - scenario.units[unseen].side;
    await page.getByRole('button', { name: `Seen by ${scenario.sides[side].name}` }).click();
    assert.deepEqual(
      await counters(page),
      standing.filter((unit) => known[unit] || scenario.units[unit].side === side),
    );
    const told = game.entries.filter(({ turn, secret }) => turn === 1 && secret !== 1 - side);
    assert.equal(await page.locator('.entry').count(), told.length);
  });
});

/** @type {{name: string, rules: string}[]} */
const shipped = JSON.parse(bench.run(['list', '--json'])).scenarios;
for (const [rules, name] of new Map(shipped.reverse().map((each) => [each.rules, each.name]))) {
  test(`a game of ${rules} can be watched to its end`, async () => {
    const { game } = replay(name);
    await bench.visit('game.html', async (page) => {
      await page.getByText('Forces at this moment').click();
      for (const last of [game.entries.length >> 1, game.entries.length - 1]) {
        await page.getByRole('slider').fill(String(last));
        const status = latest(game.entries.slice(0, last + 1), 'status');
        assert.deepEqual(
          await counters(page),
          [...status.keys()].filter((unit) => status[unit] === 'on-board'),
        );
      }
      await checkSound(page);
    });
  });
}
