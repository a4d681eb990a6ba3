import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { linkTo, setupFromLink } from '../../arena/setup/link.ts';
import { OPENING_SETUP } from '../../arena/setup/setup.ts';
import { checkedMap, runBattle } from '../../src/entries/index.ts';
import { lacksChromium, startBrowser } from '../support/browser.ts';
import { cli } from '../support/cli.ts';

const PAGE = 'http://localhost/';
const WALLED = {
  width: 800,
  height: 600,
  obstacles: [{ kind: 'rectangle', x: 400, y: 300, width: 40, height: 200 }],
  crates: [{ x: 100, y: 520, size: 44 }],
};

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });
const upload = (page, label, name, content) =>
  field(page, label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

/** The red, green, blue and opacity of the cover at a place on the `WALLED` field. */
const coverAt = (page, x, y) =>
  field(page, 'Obstacles and radar shadows').evaluate(
    (canvas, [across, down]) => [
      ...canvas.getContext('2d').getImageData(across * canvas.width, down * canvas.height, 1, 1).data,
    ],
    [x / WALLED.width, 1 - y / WALLED.height],
  );

test("a link carries a bundled map, and refuses a user's own", () => {
  const setup = { ...OPENING_SETUP, width: 1200, height: 1200, rules: 'rigid', map: 'bunkers' };
  expect(setupFromLink(linkTo(setup, PAGE))).toEqual(setup);
  expect(() => linkTo({ ...setup, map: checkedMap(WALLED) }, PAGE)).toThrow('only a bundled map');
  expect(() => setupFromLink(linkTo({ ...setup, map: 'moon' }, PAGE))).toThrow('pillars, bunkers, crossroad');
});

describe.skipIf(lacksChromium)('the rigid rules in Chromium', () => {
  let browser: Awaited<ReturnType<typeof startBrowser>>;
  beforeAll(async () => {
    browser = await startBrowser();
  });
  afterAll(() => browser?.close());

  async function openSetup() {
    const { page, errors, close } = await browser.open(linkTo({ ...OPENING_SETUP, rounds: 1 }, browser.url));
    onTestFinished(async () => {
      await close();
      expect(errors).toEqual([]);
    });
    await page.getByRole('tab', { name: 'Set-up' }).click();
    return page;
  }

  test('one seed scores the same on pillars as on the command line', async () => {
    const printed = cli(
      `battle AffectiveTeam MyFirstTeam --map pillars --rounds 2 --seed ${OPENING_SETUP.seed} --json`,
    );
    const page = await openSetup();
    await field(page, 'Map').selectOption('pillars');
    await field(page, 'Rounds').fill('2');
    await button(page, 'Fight').click();
    await page.getByRole('timer').getByText('of 2').waitFor();
    await field(page, 'Speed').selectOption('max');
    await page.getByText('wins the battle').waitFor();
    const scores = await page.getByRole('list', { name: 'Scores' }).locator('.score').allInnerTexts();
    expect(scores.map(Number)).toEqual(JSON.parse((await printed).stdout).results.map(({ score }) => score));
  });

  test("a user's map is checked and played, and a recording shows obstacles, crates and shadows", async () => {
    const page = await openSetup();
    await upload(page, 'Map file', '<b>.json', JSON.stringify({ ...WALLED, crates: [{ x: 100, y: 100, size: -1 }] }));
    await eventually(() => page.getByRole('alert').innerText()).toMatch(/^<b>\.json: crates\[0\]\.size/);
    await upload(page, 'Map file', 'walled.json', `// A comment\n${JSON.stringify(WALLED)}`);
    await eventually(() => field(page, 'Rules').inputValue()).toBe('rigid');
    await button(page, 'Fight').click();
    await eventually(() => coverAt(page, 400, 300)).toEqual([0x3a, 0x48, 0x70, 255]);

    const pieces = [];
    await runBattle({
      contestants: ['SittingDuck', 'SittingDuck'],
      map: WALLED,
      rounds: 1,
      seed: 1,
      startPositions: [
        { x: 200, y: 300, heading: 0 },
        { x: 700, y: 60, heading: 0 },
      ],
      onRecord: (piece) => pieces.push(piece),
    });
    await upload(page, 'Recording', 'ducks.replay', Buffer.concat(pieces));
    await page.getByText('ducks.replay').waitFor();
    await button(page, 'Pause').click();
    const opacityAt = async (x, y) => (await coverAt(page, x, y))[3];
    const [crate, behindTheWall, beforeIt] = [
      await opacityAt(100, 520),
      await opacityAt(600, 300),
      await opacityAt(330, 300),
    ];
    expect([crate, behindTheWall > 100, beforeIt]).toEqual([255, true, 0]);
  });
});
