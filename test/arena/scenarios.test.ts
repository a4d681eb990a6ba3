import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { scenarios, startRun } from '../../src/entries/scenarios.ts';
import { lacksChromium, startBrowser } from '../support/browser.ts';
import { cli } from '../support/cli.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });
const tab = (page, name) => page.getByRole('tab', { name }).click();
const clock = (page) => page.getByRole('timer').innerText();
const upload = (page, label, name, text) =>
  field(page, label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

async function pauseAt(page, step) {
  await eventually(async () => Number(await field(page, 'Playhead').getAttribute('max'))).toBeGreaterThanOrEqual(step);
  await button(page, 'Step back').click();
  await field(page, 'Playhead').fill(String(step));
}

describe.skipIf(lacksChromium)("the scenarios' page in Chromium", () => {
  let browser: Awaited<ReturnType<typeof startBrowser>>;
  beforeAll(async () => {
    browser = await startBrowser();
  });
  afterAll(() => browser?.close());

  async function open(name) {
    const { page, errors, close } = await browser.open(`${browser.url}#/scenarios/${name}`);
    onTestFinished(async () => {
      await close();
      expect(errors).toEqual([]);
    });
    await page.getByRole('timer').waitFor();
    return page;
  }

  test('every scenario plays, with measures and plots, and leaves no worker behind', async () => {
    const page = await open('lamps');
    for (const { name, parameters, show = {} } of scenarios) {
      const { values, plots } = startRun({ scenario: name, parameters: show, seed: '1' }).metrics();
      await page.getByRole('link', { name, exact: true }).click();
      await page.getByRole('img', { name: plots[0].title }).waitFor();
      await eventually(() => field(page, 'Measures').locator('dt').count()).toBe(Object.keys(values).length);
      expect(await page.locator('fieldset').count()).toBe(Object.keys(parameters).length);
    }
    await eventually(() => clock(page)).not.toBe('0:00');
    await page.getByRole('link', { name: 'Battle' }).click();
    await eventually(() => clock(page)).toMatch(/^Round 1/);
    await eventually(() => page.workers().filter((worker) => /(run|chart)-worker/.test(worker.url()))).toEqual([]);
  });

  test.each([
    { name: 'dogs', length: 'Seconds', typed: '60', steps: 240, end: '1:00', flags: '--seconds 60' },
    {
      name: 'crossroad',
      length: 'Minutes',
      typed: '5',
      steps: 1200,
      end: '5:00',
      flags: '--minutes 5 --cars 45 --duels',
    },
  ])('$name measures the same as on the command line', async ({ name, length, typed, steps, end, flags }) => {
    const printed = cli(`scenario ${name} ${flags} --seed same --json`);
    const page = await open(name);
    await tab(page, 'Transcript');
    await field(page, length).fill(typed);
    await field(page, 'Seed').fill('same');
    await button(page, 'Run').click();
    await eventually(() => field(page, 'Playhead').getAttribute('max')).toBe(String(steps));
    await pauseAt(page, steps);
    await eventually(() => clock(page)).toBe(end);
    const { runs, tables, plots } = JSON.parse((await printed).stdout);
    const results = JSON.parse(await saved(page, 'Save results'));
    expect([results.values, results.tables, results.plots]).toEqual([runs[0].values, tables, plots]);
  });

  test("a clicked actor shows its mind, bad input says why, a user's words stay text, and the form is remembered", async () => {
    const page = await open('duel');
    await tab(page, 'Transcript');
    await field(page, 'First wait').fill('-1');
    await button(page, 'Run').click();
    expect(await page.getByRole('alert').innerText()).toMatch(/^First wait is -1, but .* from 0 to/);
    await field(page, 'First wait').fill('25');
    await upload(page, 'Phrases', 'bad.csv', `intent,register,anger,text\n${MARKUP},casual,0,Hello`);
    await eventually(() => page.getByRole('alert').innerText()).toMatch(/^bad\.csv, row 2.*<img src=x/);

    const example = await saved(page, 'Download an example of phrases');
    await upload(page, 'Phrases', 'mine.csv', example.replace(/(?<=^claim way,\w+,[\d.]+,).*$/gm, MARKUP));
    await button(page, 'mine.csv').waitFor();
    await button(page, 'Run').click();
    await pauseAt(page, 2);
    await eventually(() => page.locator('.bubble').allInnerTexts()).toEqual([MARKUP]);
    await eventually(() => field(page, 'Transcript').getByText(MARKUP).count()).toBe(2);
    expect(await page.locator('img[src="x"]').count()).toBe(0);

    const { actors, width, height } = startRun({ scenario: 'duel', parameters: {}, seed: '1' }).frame();
    const scale = (await field(page, 'The scene').boundingBox()).width / width;
    await field(page, 'The scene').click({ position: { x: actors[1].x * scale, y: (height - actors[1].y) * scale } });
    await eventually(() => field(page, 'Actor').inputValue()).toBe(actors[1].name);
    await eventually(() => field(page, 'Causes').innerText()).toContain(`heard "${MARKUP}"`);
    expect(await field(page, 'Personality').innerText()).toContain(
      `+${actors[1].mind.personality.conscientiousness.toFixed(2)}`,
    );

    expect(await field(page, 'Meetings').isDisabled()).toBe(true);
    await field(page, 'Cast').selectOption('AffectiveTeam');
    expect(await field(page, 'First wait').isDisabled()).toBe(true);
    await button(page, 'Run').click();
    await eventually(() => field(page, 'Actor').innerText()).toMatch(/Marshal|Blaze|Sunny|Flint|Jitters/);

    await page.getByRole('link', { name: 'dialogue', exact: true }).click();
    await eventually(() => page.locator('.marks .mark').count()).toBe(14);
    await page.getByRole('link', { name: 'duel', exact: true }).click();
    await button(page, 'mine.csv').waitFor();
    expect(await field(page, 'Cast').inputValue()).toBe('AffectiveTeam');
    expect(await field(page, 'First wait').inputValue()).toBe('25');
  });
});
