import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecording } from 'affect-arena';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startArena } from '../support/arena-command.ts';
import { lacksChromium, startBrowser } from '../support/browser.ts';
import { cli, scratchFolder } from '../support/cli.ts';

const PATIENCE = { timeout: 30_000 };
// Drawing in software is what takes the time.
const SMALL = { viewport: { width: 1000, height: 600 }, deviceScaleFactor: 0.5 };

/** `body` is on line 4. */
const bot = (name, body) => `import { Robot, type Turns } from 'affect-arena/bot';
export default class ${name} extends Robot {
  override *run(): Turns {
    ${body}
  }
}
`;

const button = (page, name) => page.getByRole('button', { name, exact: true });
const seen = (locator, text) => locator.getByText(text).first().waitFor();
const problems = (page) => page.getByRole('list', { name: 'Problems' });

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { file: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** A real click waits for several frames, which are slow while the field is being drawn. */
const pause = (page) => button(page, 'Step forward').dispatchEvent('click');

/** Waits for a battle with this contestant, and pauses early in its first round. */
async function watchStart(page, name) {
  await page.getByRole('list', { name: 'Scores' }).getByRole('heading', { name, exact: true }).waitFor();
  await pause(page);
  await page.getByLabel('Playhead').fill('10');
}

describe.skipIf(lacksChromium)('writing bots in the arena', () => {
  let browser = null;
  beforeAll(async () => {
    browser = await startBrowser();
  });
  afterAll(() => browser?.close());

  // One page serves these tests, since TypeScript and the compiler take seconds to start.
  describe('the editor', () => {
    let tab = null;
    let page = null;
    const code = () => page.getByRole('textbox', { name: 'Code' });
    const write = async (text) => {
      await code().press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    };
    const fight = async (text) => {
      await write(text);
      await page.keyboard.press('ControlOrMeta+Enter');
    };

    beforeAll(async () => {
      const contestants = [{ bundled: 'Fire' }, { bundled: 'Walls' }];
      const setup = JSON.stringify({ version: 1, contestants, width: 800, height: 600, rounds: 3, seed: '7' });
      tab = await browser.open(`${browser.url}#/battle?setup=${Buffer.from(setup).toString('base64url')}`, SMALL);
      page = tab.page;
      await button(page, 'Pause').click();
    });
    afterEach(() => expect(tab.errors).toEqual([]));
    afterAll(() => tab?.close());

    test('loads only when it is opened', async () => {
      const fetched = () =>
        page.evaluate(() =>
          performance
            .getEntriesByType('resource')
            .map(({ name }) => name)
            .join(),
        );
      expect(await fetched()).not.toMatch(/editor|language|compiler/);
      await page.getByRole('tab', { name: 'Code' }).click();
      await seen(code(), 'MyBot');
      expect(await fetched()).toMatch(/editor/);
    });

    test('gives the starter the scores that its download gets on the command line', async () => {
      await code().press('ControlOrMeta+Enter');
      await watchStart(page, 'MyBot');
      const { result } = parseRecording((await downloaded(page, 'Save replay')).bytes);
      const { file, bytes } = await downloaded(page, 'Download');
      const { stdout } = await cli(
        `battle ./${file} Walls --rounds 3 --seed 7 --json`,
        scratchFolder({ [file]: bytes }),
      );
      expect(result).toEqual(JSON.parse(stdout));
      expect(result.results.find(({ name }) => name === 'MyBot').score).toBeGreaterThan(0);
    });

    test('marks type errors, and nothing else, also after the text was emptied', async () => {
      await code().press('ControlOrMeta+a');
      await page.keyboard.press('Delete');
      const body = 'console.log(Math.PI, [1].at(0)); yield* this.ahead("far"); sin(true);';
      await write(`import { sin } from 'affect-arena/bot';\n${bot('Typo', body)}`);
      const marked = page.locator('.cm-lintRange-error');
      await expect.poll(() => marked.allTextContents(), PATIENCE).toEqual(['"far"', 'true']);
      await code().press('F8');
      await seen(page, "'string' is not assignable to parameter of type 'number'");
    });

    test('completes a method with its documentation, and imports a name', async () => {
      await write(bot('Helped', ''));
      for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'End']) await page.keyboard.press(key);
      await page.keyboard.insertText('this.turnGunR');
      await page.getByRole('option', { name: 'turnGunRight' }).waitFor();
      await seen(page.locator('.symbol-card'), 'turnGunRight(');
      expect(await page.locator('.symbol-card p').textContent()).toMatch(/gun/);
      await page.keyboard.insertText('ight(Rule');
      await page.getByRole('option', { name: /^Rules/ }).click();
      await seen(code(), "import { Robot, Rules, type Turns } from 'affect-arena/bot';");
    });

    test('plays an edited bot, and shows what it prints as text', async () => {
      await fight(bot('Talker', 'console.log("<b>energy</b>", this.getEnergy());'));
      await watchStart(page, 'Talker');
      await seen(page.getByRole('log'), '<b>energy</b> 100');
      await page.getByRole('combobox', { name: 'Tank' }).selectOption('Walls');
      await seen(page.getByRole('log'), 'What this tank prints');
      await page.getByLabel('Show onPaint').check();
      expect(await button(page, 'Paint').getAttribute('aria-pressed')).toBe('true');
    });

    test('leads from a compile error to its line, even after lines were added', async () => {
      await fight(bot('Broken', 'const = 1;'));
      await seen(problems(page), 'Broken.ts:4:11');
      await code().press('ControlOrMeta+Home');
      await page.keyboard.insertText('\n\n');
      await button(page, 'Broken.ts:4:11').click();
      expect(await page.locator('.cm-activeLine').textContent()).toContain('const = 1;');
    });

    test('recovers from an endless loop, and leads to it', async () => {
      await fight(bot('Looper', 'while (true) {}'));
      await watchStart(page, 'Looper');
      await problems(page)
        .getByRole('button', { name: /^Looper.ts:4:/ })
        .click();
      expect(await page.locator('.cm-activeLine').textContent()).toContain('while (true) {}');
    });

    test('recovers from a regular expression that never returns', async () => {
      await fight(bot('Stuck', '/(a+)+$/.test("a".repeat(60) + "!");'));
      await seen(problems(page), 'Stuck');
      await watchStart(page, 'Stuck');
      const { result } = parseRecording((await downloaded(page, 'Save replay')).bytes);
      expect(result.faults).toMatchObject([{ bot: 'Stuck', kind: 'hang' }]);
      await fight(bot('Mended', 'console.log("well again");'));
      await watchStart(page, 'Mended');
      await seen(page.getByRole('log'), 'well again');
      expect(await problems(page).textContent()).toBe('');
    });

    test('offers a built team as the opponent, after its fight has replaced the set-up', async () => {
      await page.getByRole('tab', { name: 'Set-up' }).click();
      await page.getByLabel('Contestant 1', { exact: true }).selectOption('A new team from sliders');
      await page.getByLabel('Team name').fill('Keepers');
      await page.getByRole('tab', { name: 'Code' }).click();
      await fight(bot('Rival', ''));
      await watchStart(page, 'Rival');
      await page.getByLabel('against').selectOption('Keepers');
      await watchStart(page, 'Keepers');
    });

    test('warns while the browser refuses to save', async () => {
      await page.evaluate(() => {
        let size = 1 << 23;
        for (let count = 0; size > 0; count++) {
          try {
            localStorage.setItem(`ballast ${count}`, 'x'.repeat(size));
          } catch {
            size >>= 1;
          }
        }
      });
      await write(bot('Squeezed', `// ${'long '.repeat(40)}`));
      await seen(page, 'Not saved');
      await page.evaluate(() => localStorage.clear());
      await page.keyboard.insertText(' ');
      await seen(page, 'Saved in this browser');
    });

    test('keeps every change through a new starter and a reload', async () => {
      await write(bot('Precious', '// hours of work'));
      await button(page, 'New team').click();
      await seen(code(), 'defineAffectiveTeam');
      await page.reload();
      await button(page, 'Pause').click();
      await page.getByRole('tab', { name: 'Code' }).click();
      await seen(code(), 'defineAffectiveTeam');
      await page.getByRole('combobox', { name: 'Draft' }).selectOption('Precious.ts');
      await seen(code(), 'hours of work');
    });
  });

  async function openCommand(args, folder) {
    const tab = await browser.open(await startArena(args, folder), SMALL);
    onTestFinished(tab.close);
    return tab;
  }

  test('a folder replays the same seed with the bot that was saved or imports it, and shows compile errors', async () => {
    const drawing = (word) => bot('Ace', `console.log("${word}", Math.random());`);
    const folder = scratchFolder({ 'Ace.ts': drawing('first') });
    const { page, errors } = await openCommand(['.'], folder);
    const printed = (word) => page.getByRole('log').getByText(word).textContent();
    const first = await printed('first');
    await pause(page);

    writeFileSync(join(folder, 'Ace.ts'), bot('Ace', 'const = 1;'));
    await seen(problems(page), 'Ace.ts:4:11');

    writeFileSync(join(folder, 'Ace.ts~'), drawing('second'));
    renameSync(join(folder, 'Ace.ts~'), join(folder, 'Ace.ts'));
    expect(await printed('second')).toBe(first.replace('first', 'second'));
    await pause(page);
    expect(await problems(page).textContent()).toBe('');

    writeFileSync(join(folder, 'Pair.team'), 'team.members=Ace,sample.Walls');
    await watchStart(page, 'Pair');

    const heir = `import Ace from './Ace.ts';\nexport default class Heir extends Ace {}`;
    writeFileSync(join(folder, 'Heir.ts'), heir);
    await watchStart(page, 'Heir');
    writeFileSync(join(folder, 'Ace.ts'), drawing('third'));
    await printed('third');
    await watchStart(page, 'Heir');
    await button(page, 'Fight with Ace').click();
    await watchStart(page, 'Ace');
    expect(errors).toEqual([]);
  });

  test('a recording named on the command line opens', async () => {
    const folder = scratchFolder();
    await cli('battle Corners SpinBot --rounds 1 --seed 1 --record düel.replay', folder);
    const { page, errors } = await openCommand(['düel.replay'], folder);
    await watchStart(page, 'Corners');
    await seen(page, 'düel.replay');
    expect(errors).toEqual([]);
  });
});
