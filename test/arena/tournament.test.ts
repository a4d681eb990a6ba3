import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startArena } from '../support/arena-command.ts';
import { lacksChromium, startBrowser } from '../support/browser.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { csvRows } from '../support/csv.ts';
import { classOf } from '../support/entrants.ts';

const ALIASES = { student0: 'Falcon', student1: '<i>Heron</i>', student2: 'Ibis' };
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

describe.skipIf(lacksChromium)('a tournament in Chromium', () => {
  let browser: Awaited<ReturnType<typeof startBrowser>>;
  beforeAll(async () => {
    browser = await startBrowser();
  });
  afterAll(() => browser?.close());

  test('the standings lead to a battle with the scores of battles.csv, and the projector plays out the bracket', async () => {
    const cwd = scratchFolder({ ...classOf(3), 'aliases.csv': Object.entries(ALIASES).join('\n') });
    const flags = '--format knockout --field 300x300 --rounds 1 --battles 1 --seed 1 --jobs 1 --aliases aliases.csv';
    const { standings, bracket } = JSON.parse((await cli(`tournament class ${flags} --out out --json`, cwd)).stdout);
    const battles = csvRows(readFileSync(join(cwd, 'out/battles.csv')));
    const { page, errors, close } = await browser.open(await startArena(['out'], cwd));
    onTestFinished(close);
    const button = (name) => page.getByRole('button', { name, exact: true });
    const texts = (selector) => page.locator(selector).allTextContents();
    const toTheEnd = () => page.keyboard.press('End');

    await eventually(() => texts('.places tbody th')).toEqual(standings.map(({ name }) => ALIASES[name]));
    await button('Real names').click();
    await button('student1').click();
    const { battle, name1, score1, name2, score2 } = battles.find((row) => [row.name1, row.name2].includes('student1'));
    await page.getByTitle(`Play battle ${battle}`).click();
    await page.getByText(`Battle ${battle}`, { exact: true }).waitFor({ state: 'attached' });
    await page.getByLabel('The battlefield').waitFor();
    await toTheEnd();
    await eventually(async () => (await texts('.banner dl > div')).sort()).toEqual(
      [name1 + score1, name2 + score2].sort(),
    );

    await page.goBack();
    await page.getByRole('tab', { name: 'Pairings' }).click();
    expect(await page.locator('.shares button').count()).toBe(6);
    await page.getByRole('tab', { name: 'Bracket' }).click();
    await button('Semi-finals: project from here').click();
    for (const {
      battles: [id],
      winner,
      stage,
    } of bracket.filter(({ b }) => b !== null)) {
      const row = battles.find((one) => one.battle === id);
      await eventually(() => texts('.projector h2')).toEqual([stage === 1 ? 'Semi-finals' : 'Final']);
      await eventually(() => texts('.projector li span')).toEqual([ALIASES[row.name1], ALIASES[row.name2]]);
      await toTheEnd();
      await eventually(() => texts('.projector .banner')).toEqual([
        `${ALIASES[winner]} ${stage === 1 ? 'goes through' : 'wins the tournament'}`,
      ]);
      expect(await texts('.projector li b')).toEqual([row.score1, row.score2]);
    }
    expect((await page.getByLabel('The battlefield').boundingBox()).height).toBeGreaterThan(680);
    expect(await page.content()).not.toContain('student');
    expect(errors).toEqual([]);
  });
});
