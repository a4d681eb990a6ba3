import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runScenario } from 'affect-arena/node';
import { scenarios, startRun } from 'affect-arena/scenarios';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { starter } from '../../src/formats/starters.ts';
import { flawsInView } from '../support/arena-page.ts';
import { lacksChromium, startBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

let page: Page;

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const button = (name) => page.getByRole('button', { name, exact: true });
const field = (name) => page.getByLabel(name, { exact: true });
const tab = (name) => page.getByRole('tab', { name }).click();
const alert = () => page.getByRole('alert').allInnerTexts().then(String);
const outcome = () => field('Outcome').allInnerTexts().then(String);
const upload = (label, name, text) =>
  field(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function saved(name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

async function pauseAt(step) {
  await eventually(async () => Number(await field('Playhead').getAttribute('max'))).toBeGreaterThanOrEqual(step);
  await button('Step back').click();
  await field('Playhead').fill(String(step));
}

/** A scene that plays costs far more than one that stands still. */
async function open(name) {
  await page.getByRole('link', { name, exact: true }).click();
  await page.getByRole('heading', { name: new RegExp(`^${name}`, 'i') }).waitFor();
  await pauseAt(0);
}

async function run(step = 0) {
  await button('Run').click();
  await pauseAt(step);
}

/** Saves the results, which must be those that the library gives. The command line's are too. */
async function expectResults(name, options) {
  const { winner, runs, tables, plots } = await runScenario(name, options);
  const file = await saved('Save results');
  const results = JSON.parse(file.text);
  expect([results.winner, results.values, results.tables, results.plots]).toEqual([
    winner,
    runs[0].values,
    tables,
    plots,
  ]);
  return { fileName: file.name, tables };
}

// The tests share one page, and run in order.
describe.skipIf(lacksChromium)("the scenarios' page in Chromium", () => {
  let browser: Awaited<ReturnType<typeof startBrowser>>;
  let errors: string[];
  beforeAll(async () => {
    browser = await startBrowser();
    ({ page, errors } = await browser.open(`${browser.url}#/scenarios/lamps`));
  });
  afterEach(() => expect(errors).toEqual([]));
  afterAll(() => browser?.close());

  test('every scenario plays, with measures and plots', async () => {
    for (const { name, parameters, show = {} } of scenarios) {
      const { values, plots } = startRun({ scenario: name, parameters: show, seed: '1' }).metrics();
      await open(name);
      await page.getByRole('img', { name: plots[0].title }).waitFor();
      await eventually(() => field('Measures').locator('dt').count()).toBe(Object.keys(values).length);
      expect(await page.locator('fieldset').count()).toBe(Object.keys(parameters).length);
      if (name === 'crowd') expect(await field('Group size').isDisabled()).toBe(true);
      if (name !== 'dialogue') continue;
      await eventually(() => page.locator('.marks .mark').count()).toBe(14);
      await field('First anger').press('ArrowUp');
      expect(await field('First anger').inputValue()).toBe('0.75');
    }
    await tab('Transcript');
    await field('Seconds').fill('20');
    await run(80);
    await eventually(() => page.getByRole('timer').innerText()).toBe('0:20');
    await expectResults('lamps', { seconds: 20, seed: 1 });
  });

  test("saved results are the whole run's, under a name of its own, and a dimmed field is left out", async () => {
    await open('crossroad');
    await field('Minutes').fill('3');
    await field('Cars').fill('20');
    await run();
    const first = await expectResults('crossroad', { minutes: 3, cars: 20, duels: true, seed: 1 });
    await field('Drivers').selectOption('rules');
    await run();
    const second = await expectResults('crossroad', { minutes: 3, cars: 20, drivers: 'rules', seed: 1 });
    expect(second.fileName).not.toBe(first.fileName);

    await upload('Study', 'gaps.csv', 'O,C,E,A,N\n1,2,3,4,5\n2,3,4,5,1\n3,4,5,1,');
    await button('gaps.csv').waitFor();
    await button('Run').click();
    await eventually(alert).toMatch(/leave such rows out with Skip incomplete\.$/);
  });

  test("bad input says why, a user's words stay text, and a clicked actor shows its mind", async () => {
    await open('duel');
    await field('First wait').fill('-1');
    await button('Run').click();
    expect(await alert()).toMatch(/^First wait is -1, but .* from 0 to/);
    await field('First wait').fill('25');
    await field('Round robin').check();
    await field('Meetings').fill('');
    await field('Round robin').uncheck();

    const example = (await saved('Download an example of phrases')).text;
    await upload('Phrases', 'mine.csv', example.replace(/(?<=^claim way,\w+,[\d.]+,).*$/gm, MARKUP));
    await button('mine.csv').waitFor();
    await run(2);
    await eventually(() => page.locator('.bubble').allInnerTexts()).toEqual([MARKUP]);
    await eventually(() => field('Transcript').locator('b').allInnerTexts()).toEqual(['First', 'Second']);
    expect(await field('Transcript').getByText(MARKUP).count()).toBe(2);
    expect(await page.locator('img[src="x"]').count()).toBe(0);

    const { actors, width, height } = startRun({ scenario: 'duel', parameters: {}, seed: '1' }).frame();
    const scale = (await field('The scene').boundingBox()).width / width;
    await field('The scene').click({ position: { x: actors[1].x * scale, y: (height - actors[1].y) * scale } });
    await eventually(() => field('Actor').inputValue()).toBe(actors[1].name);
    await eventually(() => field('Causes').innerText()).toContain(`heard "${MARKUP}"`);
    expect(await field('Personality').innerText()).toContain(
      `+${actors[1].mind.personality.conscientiousness.toFixed(2)}`,
    );
    await pauseAt(7);
    await eventually(outcome).toContain('the six lines are up');
  });

  test('a file that goes unused gets a notice, and one that is refused leaves none in its place', async () => {
    await upload('Phrases', 'mine.csv', 'intent,register,anger,text\nargue,casual,0,Hello');
    await field('Cast').selectOption('AffectiveTeam');
    await field('Meetings').fill('1');
    await run();
    await eventually(outcome).toContain('so the bundled lines were spoken');
    await eventually(() => field('Actor').innerText()).toMatch(/Marshal|Blaze|Sunny|Flint|Jitters/);
    await upload('Phrases', 'mine.csv', `intent,register,anger,text\n${MARKUP},casual,0,Hello`);
    await eventually(alert).toMatch(/^mine\.csv, row 2.*<img src=x/);
    expect(await button('mine.csv').count()).toBe(0);
    await field('Cast').selectOption('none');
  });

  test('two teams meet, with the winner named and first, and every row in reach', async () => {
    await tab('Transcript');
    await field('First').selectOption('StoicTeam');
    await field('Second').selectOption('HotheadTeam');
    expect(await field('First wait').isDisabled()).toBe(true);
    await run();
    await eventually(outcome).toMatch(/^HotheadTeam wins against StoicTeam.*interval/);
    const { tables } = await expectResults('duel', { first: 'StoicTeam', second: 'HotheadTeam', meetings: 1, seed: 1 });
    await button('Skip to the end').click();
    await eventually(() => field('Transcript').locator('tr:first-child td').allInnerTexts()).toEqual([
      'HotheadTeam',
      'StoicTeam',
    ]);
    await field('Table').selectOption('lines');
    const spoken = () => field('Transcript').locator('li p').allInnerTexts();
    const lines = tables.lines.map(({ speaker, text }) => `${speaker} ${text}`);
    await eventually(spoken).toEqual(lines.slice(100));
    await field('Rows').selectOption('1 to 100');
    await eventually(spoken).toEqual(lines.slice(0, 100));
  });

  test("strategies from files play as in Node's sandbox, faults and all", async () => {
    const files = {
      'Fair.ts': starter('strategy', 'Fair'),
      'Moody.ts':
        'export default {\n  givesWay() { while (Math.random() < 2 && globalThis.fetch === undefined); },\n};',
    };
    const paths = Object.keys(files).map((file) => join(scratchFolder(files), file));
    await field('Entrants files').setInputFiles(paths);
    await button('Remove Moody.ts').waitFor();
    await field('Entrants').selectOption('NervousTeam:Wince');
    await run();
    await eventually(outcome).toMatch(/Moody, duel 1: Moody\.ts:2:\d+: Ran out of fuel/);
    await expectResults('duel', { entrants: [...paths, 'NervousTeam:Wince'], meetings: 1, seed: 1 });
  });

  test("a round robin's standings, plots and speech are whole at every size, and the scene can be enlarged", async () => {
    for (const name of ['Fair.ts', 'Moody.ts', 'NervousTeam:Wince']) await button(`Remove ${name}`).click();
    await field('Round robin').check();
    await run();
    await button('Skip to the end').click();
    await tab('Plots');
    await button('Standings').click();
    await eventually(() => page.locator('[data-column="Liking"]').count()).toBe(6);
    for (const name of ['Transcript', 'Plots']) {
      await tab(name);
      await page.getByRole('tabpanel').locator('table').waitFor();
      for (const [width, height] of [
        [390, 720],
        [768, 1024],
        [1280, 720],
      ]) {
        await page.setViewportSize({ width, height });
        await eventually(() => page.evaluate(flawsInView)).toEqual([]);
      }
    }
    await button('Enlarge the scene').click();
    expect((await field('The scene').boundingBox()).width).toBeGreaterThan(1000);
    await button('Shrink the scene').click();
  });

  test('on a phone, the links take one line, Run shows the scene, and a tab changes what is in view', async () => {
    expect((await page.locator('.top-bar').boundingBox()).height).toBeLessThan(60);
    await page.setViewportSize({ width: 390, height: 720 });
    await tab('Set-up');
    await open('dialogue');
    expect(await field('First anger').inputValue()).toBe('0.75');
    const box = (locator) => locator.boundingBox();
    expect((await box(page.locator('.top-bar'))).height).toBeLessThan(100);
    await run(1);
    await eventually(async () => (await box(field('The scene'))).y).toBeGreaterThan(0);
    await tab('Transcript');
    expect((await box(field('Transcript').locator('li'))).y).toBeLessThan(600);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test('leaving the scenarios leaves no worker behind', async () => {
    await page.getByRole('link', { name: 'Battle' }).click();
    await eventually(() => page.workers().filter((worker) => /(run|chart)-worker/.test(worker.url()))).toEqual([]);
  });
});
