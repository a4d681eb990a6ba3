import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { checkedMap, parseRecording } from 'affect-arena';
import { zipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { linkTo, setupFromLink } from '../../arena/setup/link.ts';
import { FIRST_TEAM } from '../../arena/setup/slider-team.ts';
import { compileSources } from '../../src/node/entrants/javac.ts';
import {
  button,
  COARSE,
  chosenIn,
  DUEL,
  drop,
  eventually,
  field,
  flawsInView,
  goToHash,
  lineUp,
  pauseAt,
  playhead,
  press,
  record,
  refusal,
  region,
  save,
  settle,
  showTab,
  sides,
  visit,
} from '../support/arena-page.ts';
import { lacksChromium, startBrowser } from '../support/browser.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { describeWith } from '../support/programs.ts';
import OLD from './fixtures/saved-by-0.1.0.json' with { type: 'json' };

const MARKUP = '<img src=x onerror=alert(1)>';
const PAIR = { name: 'Pair', personalities: FIRST_TEAM.personalities.slice(0, 2) };
const WALLED = {
  width: 800,
  height: 600,
  obstacles: [{ kind: 'rectangle', x: 400, y: 300, width: 40, height: 200 }],
  crates: [{ x: 100, y: 520, size: 44 }],
};

/** The arguments of the command in an exported file, as a shell reads them. */
function commandIn(source) {
  const [, words] = /^\/\/ +npx affect-arena (.*)$/m.exec(source);
  return execFileSync('sh', ['-c', `printf '%s\\n' ${words}`], { encoding: 'utf8' })
    .trimEnd()
    .split('\n');
}

// One page serves all these tests. It starts with what version 0.1.0 saved.
describe.skipIf(lacksChromium)('the set-up in Chromium', () => {
  let browser = null;
  let tab = null;
  let page = null;
  beforeAll(async () => {
    browser = await startBrowser();
    const localStorage = Object.entries(OLD.storage).map(([name, value]) => ({ name, value }));
    const storageState = { cookies: [], origins: [{ origin: new URL(browser.url).origin, localStorage }] };
    tab = await browser.open(browser.url + OLD.links.map, { ...COARSE, storageState });
    page = tab.page;
    page.on('dialog', (dialog) => dialog.accept());
    await settle(page);
    await showTab(page, 'Set-up');
  });
  afterEach(() => expect(tab.errors).toEqual([]));
  afterAll(() => browser?.close());

  const listed = (heading) => field(page, 'Contestant 1').locator(`[label="${heading}"] option`).allTextContents();
  const teams = () => listed('Built with sliders');
  const result = async () => parseRecording((await save(page, 'Save replay')).bytes).result;
  const fight = async () => {
    await press(page, 'Fight');
    await settle(page);
  };

  test('the drafts, teams and links of version 0.1.0 open whole, and a map scores as on the command line', async () => {
    const printed = cli([
      'battle',
      'Walls',
      'SpinBot',
      '--map',
      'pillars',
      '--rounds',
      '1',
      '--seed',
      'old & "new"',
      '--json',
    ]);
    expect(await result()).toEqual(JSON.parse((await printed).stdout));
    expect([await listed('Drafts'), await teams()]).toEqual([['MyBot', 'MyTeam'], ['Këepers']]);
    await goToHash(page, OLD.links.team);
    await settle(page);
    expect(await sides(page)).toEqual(['AffectiveTeam', 'Këepers']);
    expect(await field(page, 'neuroticism').inputValue()).toBe('0.65');
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(OLD.storage);
  });

  test("editing a link's team, arrowing through a list and recruiting make no strays or twins", async () => {
    await field(page, 'openness').fill('0.5');
    expect(await teams()).toEqual(['Këepers']);
    await visit(page, { ...DUEL, contestants: [PAIR, PAIR] });
    for (const name of ['Walls', 'Pair']) await field(page, 'Contestant 2').selectOption(name);
    await field(page, 'openness').first().fill('0.5');
    await field(page, 'openness').last().fill('0.25');
    expect(await teams()).toEqual(['Këepers', 'Pair']);
    await field(page, 'Contestant 2').focus();
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
    expect(await teams()).toEqual(['Këepers', 'Pair']);
    await press(page, 'Add a member');
    await press(page, 'Chief');
    await press(page, 'Remove');
    await press(page, 'Add a member');
    expect(await page.locator('.members [aria-pressed]').allInnerTexts()).toEqual(['Spark', 'Tank 3', 'Tank 4']);
  });

  test("a number keeps its digits while it is typed, and the user's size outlasts a map", async () => {
    await visit(page, { ...DUEL, width: 900 });
    await field(page, 'Width').focus();
    for (const key of ['Home', 'Delete', '6']) await page.keyboard.press(key);
    const form = () => Promise.all(['Width', 'Rules'].map((name) => field(page, name).inputValue()));
    expect(await form()).toEqual(['600', 'classic']);
    await field(page, 'Map').selectOption('pillars');
    expect(await form()).toEqual(['1200', 'rigid']);
    await field(page, 'Map').selectOption('an empty field');
    expect(await form()).toEqual(['600', 'classic']);
  });

  test('Share refuses what Fight refuses, in plain words and in view, and the battle stays', async () => {
    await page.setViewportSize({ width: 390, height: 720 });
    await visit(page, DUEL);
    const refusals = async () => {
      const told = [];
      for (const name of ['Fight', 'Share a link']) {
        await press(page, name);
        told.push(await refusal(page));
        expect((await page.getByRole('alert').boundingBox()).y).toBeLessThan(100);
        await press(page, 'Dismiss');
      }
      expect(told[1]).toBe(told[0]);
      return told[0];
    };
    await field(page, 'Rounds').fill('');
    expect(await refusals()).toBe('Rounds is empty. Type a whole number from 1 to 10,000,000.');
    await press(page, 'Fight');
    await refusal(page);
    for (const [name, value] of Object.entries({ Rounds: '1', Width: '100', Height: '100' }))
      await field(page, name).fill(value);
    expect(await page.getByRole('alert').count()).toBe(0);
    await field(page, 'Contestant 2').selectOption('MyFirstTeam');
    expect(await refusals()).toMatch(/^6 tanks do not fit/);
    expect(await sides(page)).toEqual(['Fire', 'Walls']);
    await page.setViewportSize({ width: 1366, height: 650 });
  });

  test('a new team opens in view, and is kept with the set-up through a reload, until it is deleted', async () => {
    await visit(page, { ...DUEL, contestants: lineUp('Fire', 'Walls', 'Crazy', 'Corners', 'Target') });
    await press(page, 'Build a team');
    const scroller = await page.locator('.setup .scroller').boundingBox();
    await eventually(async () => (await field(page, 'neuroticism').boundingBox()).y).toBeLessThan(
      scroller.y + scroller.height,
    );
    await field(page, 'Team name').fill('Keepers');
    await field(page, 'neuroticism').fill('0.65');
    expect(await page.evaluate(flawsInView)).toEqual([]);
    await press(page, 'Remove contestant 6');
    await field(page, 'Seed').fill('kept');
    await button(page, 'Play your changes').waitFor();
    await page.reload();
    await settle(page);
    expect([await field(page, 'Seed').inputValue(), await chosenIn(field(page, 'Contestant 5'))]).toEqual([
      'kept',
      'Target',
    ]);
    await field(page, 'Contestant 1').selectOption('Keepers');
    expect(await field(page, 'neuroticism').inputValue()).toBe('0.65');
    await press(page, 'Delete team');
    expect([await teams(), await chosenIn(field(page, 'Contestant 1'))]).toEqual([['Këepers', 'Pair'], 'Walls']);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Keepers');
  });

  test('Back returns to what was on show, and a link leaves the address once it is untrue', async () => {
    const visitScenarios = async () => {
      await goToHash(page, '#/scenarios/dogs');
      await page.goBack();
      await field(page, 'Previous round').waitFor();
    };
    await visit(page, DUEL);
    await drop(page, 'ducks.replay', await record({ contestants: ['SpinBot', 'SittingDuck'] }));
    await page.getByText('ducks.replay').waitFor();
    await pauseAt(page, 50);
    await visitScenarios();
    expect([await sides(page), await playhead(page), page.url()]).toEqual([
      ['SittingDuck', 'SpinBot'],
      50,
      linkTo(DUEL, browser.url),
    ]);
    await field(page, 'Contestant 2').selectOption('Crazy');
    await fight();
    await visitScenarios();
    expect([await sides(page), page.url()]).toEqual([['Crazy', 'Fire'], `${browser.url}#/battle`]);
  });

  test('Back and Forward past a link return to the set-up that was left there, even after a reload', async () => {
    const linked = { ...DUEL, contestants: lineUp('Corners', 'Target') };
    const shown = async (names, address) => {
      await eventually(() => sides(page)).toEqual(names);
      await settle(page);
      expect([await chosenIn(field(page, 'Contestant 2')), page.url()]).toEqual([names[1], address]);
    };
    await visit(page, DUEL);
    await field(page, 'Contestant 2').selectOption('SpinBot');
    await visit(page, linked);
    await page.reload();
    await settle(page);
    await page.goBack();
    await shown(['Fire', 'SpinBot'], `${browser.url}#/battle`);
    await page.goForward();
    await shown(['Corners', 'Target'], linkTo(linked, browser.url));
  });

  test("a user's map is checked and played, and a recording shows obstacles, crates and shadows", async () => {
    /** The red, green, blue and opacity of the cover at a place on the field. */
    const coverAt = (x, y) =>
      field(page, 'Obstacles and radar shadows').evaluate(
        (canvas, [across, down]) => [
          ...canvas.getContext('2d').getImageData(across * canvas.width, down * canvas.height, 1, 1).data,
        ],
        [x / WALLED.width, 1 - y / WALLED.height],
      );
    const bad = Buffer.from(JSON.stringify({ ...WALLED, crates: [{ x: 100, y: 100, size: -1 }] }));
    await field(page, 'Map file').setInputFiles({ name: '<b>.json', mimeType: 'text/plain', buffer: bad });
    await eventually(() => refusal(page)).toMatch(/^<b>\.json: crates\[0\]\.size/);
    await drop(page, 'walled.json', `// A comment\n${JSON.stringify(WALLED)}`);
    await eventually(() => field(page, 'Rules').inputValue()).toBe('rigid');
    await fight();
    await eventually(() => coverAt(400, 300)).toEqual([0x3a, 0x48, 0x70, 255]);

    const startPositions = [
      { x: 200, y: 300, heading: 0 },
      { x: 700, y: 60, heading: 0 },
    ];
    const contestants = ['SittingDuck', 'SittingDuck'];
    await drop(
      page,
      'walled.replay',
      await record({ contestants, width: 800, height: 600, map: checkedMap(WALLED), startPositions }),
    );
    await page.getByText('walled.replay').waitFor();
    await pauseAt(page, 1);
    const [crate, behindTheWall, beforeIt] = [
      await coverAt(100, 520),
      await coverAt(600, 300),
      await coverAt(330, 300),
    ];
    expect([crate[3], behindTheWall[3] > 100, beforeIt[3]]).toEqual([255, true, 0]);
  });

  describeWith('javac', 'a jar that is dropped', () => {
    test("fights, with the command line's scores, and a damaged one is refused", async () => {
      const { classes } = await compileSources(join(import.meta.dirname, '../java/robots/my/Hunter.java'), () => {});
      const own = [...classes].filter(([name]) => name.startsWith('my.'));
      const jar = zipSync(Object.fromEntries(own.map(([name, bytes]) => [`${name.replace('.', '/')}.class`, bytes])));
      const battle = ['Fire', 'Walls', '--rounds', '1', '--seed', DUEL.seed, '--json'];
      const printed = cli(['battle', 'Hunter.jar', ...battle], scratchFolder({ 'Hunter.jar': jar }));
      await visit(page, DUEL);
      await drop(page, 'cut.jar', jar.subarray(0, 100));
      await eventually(() => refusal(page)).toMatch(/^cut.jar: it is damaged/);
      await drop(page, 'Hunter.jar', jar);
      await eventually(() => sides(page)).toContain('Hunter');
      await settle(page);
      expect(await result()).toEqual(JSON.parse((await printed).stdout));
    });
  });

  test("a team's markup stays text, and with its politics it travels in a link and scores as its exported file", async () => {
    await visit(page, { ...DUEL, contestants: [{ bundled: 'Walls' }, PAIR] });
    await field(page, 'Team name').fill(`${MARKUP} "é\\`);
    await field(page, 'Member name').fill(MARKUP);
    await field(page, 'Seed').fill("slider's & <links>");
    await field(page, 'first leader').selectOption('Spark');
    expect(await field(page, 'politics').inputValue()).toBe('merit');
    expect(await field(page, 'voting rule').locator('option').count()).toBe(5);
    const meanings = await page.locator('.knobs details').textContent();
    const choices = await page.locator('.knobs select:not([aria-label="first leader"]) option').allTextContents();
    for (const choice of choices) expect(meanings.toLowerCase()).toContain(choice);
    await field(page, 'radio').selectOption('off');
    await field(page, 'manipulation').dispatchEvent('click');
    const file = await save(page, 'Export .ts');
    const printed = cli([...commandIn(file.bytes.toString()), '--json'], scratchFolder({ [file.name]: file.bytes }));
    await press(page, 'Share a link');
    const link = await field(page, 'Link').inputValue();
    expect(setupFromLink(link).contestants[1].variations).toEqual([
      { name: 'firstLeader', value: 1 },
      { name: 'radio', value: 'off' },
      { name: 'manipulation', value: false },
    ]);
    await goToHash(page, link);
    await settle(page);
    expect(await result()).toEqual(JSON.parse((await printed).stdout));
    await showTab(page, 'Mind');
    await pauseAt(page, 20);
    expect(await button(page, 'Spark').getByText('Leader').count()).toBe(1);
    await press(page, MARKUP);
    expect(await region(page, 'Inspector').innerText()).toContain(MARKUP);
    expect(await page.locator('main img').count()).toBe(0);
  });

  test('after a bot has closed the tab, a reload does not run it again', async () => {
    const [id] = Object.keys(OLD.storage)[0].match(/draft.*/);
    // This is what a battle leaves in the tab's storage if the page never gets to say that it was left in good order.
    await page.addInitScript(
      (setup) => {
        sessionStorage.setItem('affect-arena/1/setup', JSON.stringify(setup));
        sessionStorage.setItem('affect-arena/1/running-own-code', 'yes');
      },
      { ...DUEL, contestants: [{ custom: id }] },
    );
    await goToHash(page, '#/battle');
    await page.reload();
    expect(await refusal(page)).toMatch(/may have closed this tab/);
    await button(page, 'Play the set-up').waitFor();
    expect(page.workers()).toEqual([]);
  });
});
