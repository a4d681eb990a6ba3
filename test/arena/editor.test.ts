import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecording } from 'affect-arena';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { linkTo } from '../../arena/setup/link.ts';
import { startArena } from '../support/arena-command.ts';
import {
  button,
  COARSE,
  chosenIn,
  DUEL,
  drop,
  eventually,
  field,
  flawsInView,
  lineUp,
  pauseAt,
  playhead,
  press,
  record,
  save,
  settle,
  showTab,
  sides,
  visit,
  whole,
} from '../support/arena-page.ts';
import { lacksChromium, startBrowser } from '../support/browser.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { playsAsTheCommandLine } from '../support/parity.ts';

const SMALL = { ...COARSE, viewport: { width: 1000, height: 600 } };

/** `body` is on line 4. */
const bot = (name, body) => `import { Robot, type Turns } from 'affect-arena/bot';
export default class ${name} extends Robot {
  override *run(): Turns {
    ${body}
  }
}
`;

const seen = (locator, text) => locator.getByText(text).first().waitFor();
const problems = (page) => page.getByRole('list', { name: 'Problems' });

/** Waits for a battle with this contestant, and pauses early in its first round. */
async function watchStart(page, name) {
  await eventually(() => sides(page)).toContain(name);
  await settle(page);
  await pauseAt(page, 10);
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
      const setup = { ...DUEL, contestants: lineUp('Walls'), seed: '7' };
      tab = await browser.open(linkTo(setup, browser.url), SMALL);
      page = tab.page;
      page.on('dialog', (dialog) => dialog.accept());
      await settle(page);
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
      await showTab(page, 'Code');
      await seen(code(), 'MyBot');
      expect(await fetched()).toMatch(/editor/);
    });

    test('gives the starter the scores that its download gets on the command line', async () => {
      await code().press('ControlOrMeta+Enter');
      await watchStart(page, 'MyBot');
      const { result } = parseRecording((await save(page, 'Save replay')).bytes);
      const { name: file, bytes } = await save(page, 'Download');
      const { stdout } = await cli(
        `battle ./${file} Walls --rounds 1 --seed 7 --json`,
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
      await eventually(() => marked.allTextContents()).toEqual(['"far"', 'true']);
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
      const { result } = parseRecording((await save(page, 'Save replay')).bytes);
      expect(result.faults).toMatchObject([{ bot: 'Stuck', kind: 'hang' }]);
      await fight(bot('Mended', 'console.log("well again");'));
      await watchStart(page, 'Mended');
      await seen(page.getByRole('log'), 'well again');
      expect(await problems(page).textContent()).toBe('');
    });

    test('fights the opponent in the list, even if that was picked while the draft was broken', async () => {
      await write(bot('Rival', '('));
      await field(page, 'Fight against').selectOption('Crazy');
      await seen(problems(page), 'Not compiled');
      await fight(bot('Rival', ''));
      await watchStart(page, 'Rival');
      expect([await sides(page), await chosenIn(field(page, 'Fight against'))]).toEqual([['Crazy', 'Rival'], 'Crazy']);
    });

    test("plays the code on screen at Restart and at the set-up's Fight, and drops the old code's faults", async () => {
      await write(bot('Restarted', 'throw new Error("Oops");'));
      await button(page, 'Play your changes').waitFor();
      await press(page, 'Restart');
      await watchStart(page, 'Restarted');
      await seen(problems(page), 'Oops');
      await write(bot('Refought', ''));
      expect(await problems(page).textContent()).toBe('');
      await showTab(page, 'Set-up');
      await press(page, 'Fight');
      await watchStart(page, 'Refought');
      await showTab(page, 'Code');
    });

    test("sets a draft's declared parameters in the set-up, and offers a built team as its opponent", async () => {
      const declared = '{\n  static parameters = { reach: { value: 100, min: 20, max: 400 } };';
      await write(
        bot('Tuned', 'console.log("reach", this.getSettings().reach);').replace('Robot {', `Robot ${declared}`),
      );
      await showTab(page, 'Set-up');
      await field(page, 'reach (20 to 400)').fill('250.5');
      await press(page, 'Build a team');
      await field(page, 'Team name').fill('Keepers');
      await showTab(page, 'Code');
      await field(page, 'Fight against').selectOption('Keepers');
      await watchStart(page, 'Keepers');
      await seen(page.getByRole('log'), 'reach 250.5');
    });

    test('fights on when a parameter that was set is no longer declared', async () => {
      await fight(bot('Plain', 'console.log("has", Object.keys(this.getSettings()).length);'));
      await watchStart(page, 'Plain');
      await seen(page.getByRole('log'), 'has 0');
      expect(await page.getByText('from the set-up').count()).toBe(0);
    });

    test("lists one line's faults once, and on a phone in view with the code", async () => {
      await page.setViewportSize({ width: 390, height: 720 });
      await visit(page, { ...DUEL, contestants: lineUp('Target'), rounds: 5 });
      await fight(bot('Often', 'throw new Error("at " + this.getX());'));
      await watchStart(page, 'Often');
      await whole(page);
      expect(await problems(page).locator('li').count()).toBe(1);
      const panel = await page.getByRole('tabpanel').boundingBox();
      for (const part of [problems(page), page.locator('.code'), field(page, 'Draft')]) {
        const { y, height } = await part.boundingBox();
        expect([y >= panel.y, y + height <= panel.y + panel.height]).toEqual([true, true]);
      }
      await page.setViewportSize(SMALL.viewport);
    });

    test('keeps a melee for a dropped draft, and tells two drafts of one name apart', async () => {
      await visit(page, { ...DUEL, contestants: lineUp('Fire', 'Target') });
      await fight(bot('Twin', 'throw new Error("elder");'));
      await watchStart(page, 'Twin');
      await drop(page, 'Twin.ts', bot('Twin', 'throw new Error("younger");'));
      await eventually(() => field(page, 'Draft').locator('option').allTextContents()).toEqual([
        'Twin.ts',
        'Twin-2.ts',
      ]);
      await code().press('ControlOrMeta+Enter');
      await watchStart(page, 'Twin-2');
      expect(await sides(page)).toEqual(['Fire', 'Target', 'Twin-2']);
      await field(page, 'Fight against').selectOption('Twin');
      await watchStart(page, 'Twin');
      for (const [file, word] of [
        ['Twin.ts', 'elder'],
        ['Twin-2.ts', 'younger'],
      ]) {
        await press(page, `${file}:4:11`);
        expect(await page.locator('.cm-activeLine').textContent()).toContain(word);
      }
    });

    test('fits a phone and an upright tablet', async () => {
      for (const [width, height] of [
        [390, 720],
        [768, 1024],
        [1280, 720],
        [1000, 600],
      ]) {
        await page.setViewportSize({ width, height });
        await eventually(() => page.evaluate(flawsInView)).toEqual([]);
      }
    });

    test('stays scrolled where it was through a visit to another tab', async () => {
      await write(bot('Long', '\n'.repeat(80)));
      const scrolled = () => page.locator('.cm-scroller').evaluate(({ scrollTop }) => scrollTop);
      await eventually(scrolled).toBeGreaterThan(500);
      await showTab(page, 'Mind');
      await showTab(page, 'Code');
      await eventually(scrolled).toBeGreaterThan(500);
    });

    test('says that a draft was deleted in another tab, and can save it again', async () => {
      const other = await page.context().newPage();
      await other.goto(`${browser.url}no-app`);
      const key = `affect-arena/1/draft/${await field(page, 'Draft').inputValue()}`;
      await other.evaluate((key) => localStorage.removeItem(key), key);
      await other.close();
      await seen(page, 'deleted in another tab');
      await press(page, 'Save it again');
      expect(await page.evaluate((key) => localStorage.getItem(key), key)).toContain('class Long');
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
      await press(page, 'New team');
      await seen(code(), 'defineAffectiveTeam');
      await page.reload();
      await watchStart(page, 'Precious');
      await showTab(page, 'Code');
      await seen(code(), 'defineAffectiveTeam');
      await page.getByRole('combobox', { name: 'Draft' }).selectOption('Precious.ts');
      await seen(code(), 'hours of work');
    });

    playsAsTheCommandLine((work, argument) => page.evaluate(work, argument));
  });

  async function openCommand(args, folder) {
    const tab = await browser.open(await startArena(args, folder), SMALL);
    onTestFinished(tab.close);
    return tab;
  }

  test('a folder replays the same seed with the bot that was saved or imports it, and shows compile errors', async () => {
    const drawing = (word) => bot('Ace', `console.log("${word}", Math.random());`);
    const folder = scratchFolder({ 'Ace.ts': drawing('first'), 'Ace.data/a': 'shipped' });
    const { page, errors } = await openCommand(['.'], folder);
    const printed = (word) => page.getByRole('log').getByText(word).textContent();
    const first = await printed('first');
    await settle(page);

    writeFileSync(join(folder, 'Ace.ts'), bot('Ace', 'const = 1;'));
    await seen(problems(page), 'Ace.ts:4:11');

    await pauseAt(page, 20);
    writeFileSync(join(folder, 'Empty.ts'), '');
    await seen(field(page, 'Bots').locator('li', { hasText: 'Empty' }), 'cannot fight');
    expect([await sides(page), await playhead(page)]).toEqual([['Ace', 'Walls'], 20]);
    rmSync(join(folder, 'Empty.ts'));

    writeFileSync(join(folder, 'Ace.ts~'), drawing('second'));
    renameSync(join(folder, 'Ace.ts~'), join(folder, 'Ace.ts'));
    expect(await printed('second')).toBe(first.replace('first', 'second'));
    await settle(page);
    expect(await problems(page).textContent()).toBe('');

    writeFileSync(join(folder, 'Pair.team'), 'team.members=Ace,sample.Walls');
    await watchStart(page, 'Pair');

    const heir = `import Ace from './Ace.ts';\nexport default class Heir extends Ace {}`;
    writeFileSync(join(folder, 'Heir.ts'), heir);
    await watchStart(page, 'Heir');
    writeFileSync(join(folder, 'Ace.ts'), drawing('third'));
    await printed('third');
    await watchStart(page, 'Heir');
    await press(page, 'Fight with Ace');
    await watchStart(page, 'Ace');

    // The page is loaded at a link, whose opponents stay when a bot is saved.
    await visit(page, { ...DUEL, contestants: lineUp('Fire', 'Target') });
    await page.reload();
    await watchStart(page, 'Target');
    expect(await sides(page)).toEqual(['Fire', 'Target']);
    writeFileSync(join(folder, 'Ace.ts'), drawing('fourth'));
    await watchStart(page, 'Ace');
    expect(await sides(page)).toEqual(['Ace', 'Fire', 'Target']);

    // A bot plays with its shipped data, which is watched too, and its fault lists each call.
    const reading = "console.log(this.getDataFile('a').readText());\nconst jam = () => null.jam;\njam();";
    writeFileSync(join(folder, 'Ace.ts'), bot('Ace', reading).replaceAll('Robot', 'AdvancedRobot'));
    await printed('shipped');
    await seen(problems(page), 'Ace.ts:6:1');
    writeFileSync(join(folder, 'Ace.data/a'), 'edited');
    await printed('edited');
    writeFileSync(join(folder, 'Aid.ts'), '');
    await seen(problems(page), 'Aid.ts');
    expect(await problems(page).locator('li').first().innerText()).toContain('Ace.ts:6:1');
    expect(errors).toEqual([]);
  });

  test('a recording named on the command line opens', async () => {
    const folder = scratchFolder({ 'düel.replay': await record({ contestants: ['Corners', 'SpinBot'] }) });
    const { page, errors } = await openCommand(['düel.replay'], folder);
    await watchStart(page, 'Corners');
    await seen(page, 'düel.replay');
    expect(errors).toEqual([]);
  });
});
