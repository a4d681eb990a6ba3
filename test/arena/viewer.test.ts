import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { AdvancedRobot, AffectiveRobot } from 'affect-arena/bot';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { linkTo } from '../../arena/setup/link.ts';
import { OPENING_SETUP } from '../../arena/setup/setup.ts';
import { defineTeam, parseRecording, runBattle } from '../../src/entries/index.ts';
import { afterPreamble, PREAMBLE, packSection, SectionKind, splitSections } from '../../src/recording/sections.ts';
import { lacksChromium, startBrowser } from '../support/browser.ts';
import { cli, scratchFolder } from '../support/cli.ts';

const SHORT = { ...OPENING_SETUP, rounds: 2 };
const FIELD = { width: SHORT.width, height: SHORT.height, seed: SHORT.seed };
const MARKUP = '<img src=x onerror=alert(1)>';

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const clock = (page) => page.getByRole('timer').innerText();
const playhead = async (page) => Number(await page.getByLabel('Playhead').inputValue());
const picture = (page) => page.getByLabel('The battlefield').evaluate((canvas) => canvas.toDataURL());

async function record(options) {
  const pieces = [];
  await runBattle({ ...FIELD, rounds: 1, ...options, onRecord: (piece) => pieces.push(piece) });
  return Buffer.concat(pieces);
}

/** A copy with sound checksums, whose turns are nonsense. */
function withForgedTurns(bytes) {
  const sections = [...splitSections(afterPreamble(bytes, ''), '')];
  return Buffer.concat([
    PREAMBLE,
    ...sections.map(({ kind, bytes }) => (kind === SectionKind.body ? packSection(kind, '{}') : bytes)),
  ]);
}

async function drop(page, name, bytes) {
  await page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document
        .querySelector('canvas')
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, bytes.toString('base64')],
  );
}

async function pauseAt(page, index) {
  await button(page, 'Step back').click();
  await page.getByLabel('Playhead').fill(String(index));
}

/** Plays flat out, and reads the score table. */
async function finalScores(page) {
  await page.getByLabel('Speed').selectOption('max');
  await page.getByText('wins the battle').waitFor();
  const table = page.getByRole('list', { name: 'Scores' });
  const scores = await table.locator('.score').allInnerTexts();
  return (await table.getByRole('heading').allInnerTexts()).map((name, row) => [name, Number(scores[row])]);
}

async function cliScores(words, folder = undefined) {
  const { stdout } = await cli([...words, '--json'], folder);
  return JSON.parse(stdout).results.map(({ name, score }) => [name, score]);
}

/** The arguments of the command in an exported file, as a shell reads them. */
function commandIn(source) {
  const [, words] = /^\/\/ +npx affect-arena (.*)$/m.exec(source);
  return execFileSync('sh', ['-c', `printf '%s\\n' ${words}`], { encoding: 'utf8' })
    .trimEnd()
    .split('\n');
}

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test('the opening battle has a vote in its first second, and a panic in its first round', async () => {
  const { marks } = parseRecording(await record({ contestants: SHORT.contestants.map(({ bundled }) => bundled) }));
  expect(marks.find(({ kind }) => kind === 'vote').index).toBeLessThan(30);
  expect(marks.map(({ kind }) => kind)).toContain('panic');
});

describe.skipIf(lacksChromium)('the arena in Chromium', () => {
  let browser: Awaited<ReturnType<typeof startBrowser>>;
  beforeAll(async () => {
    browser = await startBrowser();
  });
  afterAll(() => browser?.close());

  async function open(url, options = {}) {
    const { page, errors, close } = await browser.open(url, options);
    onTestFinished(async () => {
      await close();
      expect(errors).toEqual([]);
    });
    await page.getByRole('timer').waitFor();
    return page;
  }
  const openShort = () => open(linkTo(SHORT, browser.url));

  test('it opens on a running battle, and twenty quick restarts leave one worker and a live page', async () => {
    const page = await open(browser.url);
    expect((await page.getByRole('list', { name: 'Scores' }).getByRole('heading').allInnerTexts()).sort()).toEqual([
      'AffectiveTeam',
      'MyFirstTeam',
    ]);
    await eventually(() => playhead(page)).toBeGreaterThan(5);
    const opening = await picture(page);
    await eventually(async () => (await picture(page)) === opening).toBe(false);

    // A battle that never ends keeps its worker, so that any left over would be counted too.
    await page.getByRole('tab', { name: 'Set-up' }).click();
    await page.getByLabel('Rounds').fill('100000');
    await button(page, 'Restart').evaluate(async (restart) => {
      for (let count = 0; count < 20; count++) {
        restart.click();
        await new Promise((resolve) => setTimeout(resolve, 3 * count));
      }
    });
    await eventually(() => clock(page)).toMatch(/of 100000 · turn [1-9]/);
    await eventually(() => page.workers().length).toBe(1);
  });

  test('seeking shows the same picture however a turn is reached, and a clicked tank shows its mind', async () => {
    const page = await openShort();
    const recording = parseRecording((await save(page, 'Save replay')).bytes);
    const second = recording.roundStart(2);
    await pauseAt(page, second + 40);
    await eventually(() => clock(page)).toBe('Round 2 of 2 · turn 40');
    const sought = await picture(page);
    await page.keyboard.press('PageUp');
    expect(await playhead(page)).toBe(second);
    expect((await picture(page)) === sought).toBe(false);
    await page.keyboard.press('Shift+ArrowRight');
    for (let step = 0; step < 11; step++) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowLeft');
    expect((await picture(page)) === sought).toBe(true);
    await page.keyboard.press('.');
    expect(await playhead(page)).toBe(recording.marks.find(({ index }) => index > second + 40).index);

    const notes = recording.incidents(0, recording.end).filter(({ kind }) => kind === 'note');
    const isShot = ({ row }) => row === 'shot by an enemy';
    const shot = notes.find(({ note }) => note.kind === 'felt' && note.changes.some(isShot));
    await pauseAt(page, shot.index);
    const { x, y } = recording.frame(shot.index).tanks[shot.tank];
    const field = page.getByLabel('The battlefield');
    const unit = (await field.boundingBox()).width / SHORT.width;
    await field.click({ position: { x: x * unit, y: (SHORT.height - y) * unit } });
    expect(await region(page, 'Inspector').getByRole('heading').first().innerText()).toContain(
      recording.header.tanks[shot.tank].name,
    );
    expect(await region(page, 'Emotions').innerText()).toMatch(/shot by an enemy\s+distress \+0\.\d\d/);
    expect(await region(page, 'Personality').innerText()).toContain('Neuroticism');
    expect(await region(page, 'esteem').locator('.arrow').count()).toBe(20);

    const lie = notes.find(({ note }) => note.overruled);
    await pauseAt(page, lie.index);
    await region(page, 'Referendum').getByText(`turn ${lie.turn}`).waitFor();
    const told = await region(page, 'Referendum').innerText();
    expect(told).toMatch(/Overruled/);
    for (const { voter, weight } of lie.note.votes)
      expect(told).toMatch(new RegExp(`${voter}\\s+${weight.toFixed(2)}`));
    const answers = notes.filter(({ note, index }) => note.strays && index > lie.index && index < lie.index + 4);
    expect(told).toContain(
      `Strayed\n${answers.map(({ tank }) => recording.header.tanks[tank].name).join(', ') || 'nobody'}`,
    );
  });

  test('every tank and bullet is drawn in its place, at any size and pixel density', async () => {
    const page = await open(linkTo(SHORT, browser.url), { deviceScaleFactor: 1.5 });
    const recording = parseRecording((await save(page, 'Save replay')).bytes);
    const index = recording.incidents(0, recording.end).find(({ kind }) => kind === 'shot').index + 8;
    const { tanks, bullets } = recording.frame(index);
    expect(bullets.length).toBeGreaterThan(0);
    await pauseAt(page, index);
    const faintest = (canvas, { things, width, height }) => {
      const unit = canvas.width / width;
      const opacity = ({ x, y }) => canvas.getContext('2d').getImageData(x * unit, (height - y) * unit, 1, 1).data[3];
      return Math.min(...things.map(opacity));
    };
    const things = [...tanks, ...bullets].map(({ x, y }) => ({ x, y }));
    for (const [width, height] of [
      [1280, 720],
      [1111, 703],
      [1366, 657],
      [1440, 811],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      expect(await page.getByLabel('The battlefield').evaluate(faintest, { things, ...FIELD })).toBeGreaterThan(200);
    }
  });

  test('an affective battle scores as it does on the command line', async () => {
    const [shown, printed] = await Promise.all([
      openShort().then(finalScores),
      cliScores(`battle AffectiveTeam MyFirstTeam --field 900x800 --rounds 2 --seed ${SHORT.seed}`.split(' ')),
    ]);
    expect(shown).toEqual(printed);
  });

  test('a slider team keeps its markup as text, travels in a link, and scores the same as its exported file', async () => {
    const page = await openShort();
    await button(page, 'Pause').click();
    await page.getByRole('tab', { name: 'Set-up' }).click();
    await page.getByLabel('Contestant 2', { exact: true }).selectOption('A new team from sliders');
    await page.getByLabel('Team name').fill(`${MARKUP} "é\\`);
    await page.getByLabel('Member name').fill(MARKUP);
    await page.getByLabel('neuroticism').fill('0.65');
    await page.getByLabel('Seed').fill("slider's & <links>");
    const file = await save(page, 'Export .ts');
    expect(file.bytes.toString()).toContain('neuroticism: 0.65');
    await button(page, 'Share a link').click();

    const linked = await open(await page.getByLabel('Link').inputValue());
    const folder = scratchFolder({ [file.name]: file.bytes });
    const [shown, printed] = await Promise.all([
      finalScores(linked),
      cliScores(commandIn(file.bytes.toString()), folder),
    ]);
    expect(shown).toEqual(printed);
    await button(linked, MARKUP).click();
    expect(await region(linked, 'Inspector').innerText()).toContain(MARKUP);
    expect(await linked.locator('main img').count()).toBe(0);
  });

  test('a built team outlasts its place in the set-up and a reload, until it is deleted', async () => {
    const page = await open(browser.url, { deviceScaleFactor: 0.5 });
    const press = (name) => button(page, name).dispatchEvent('click');
    const showSetup = async () => {
      await press('Step forward');
      await page.getByRole('tab', { name: 'Set-up' }).dispatchEvent('click');
    };
    await showSetup();
    await press('Build a team');
    await page.getByLabel('Team name').fill('Keepers');
    await page.getByLabel('neuroticism').fill('0.65');
    await press('Remove contestant 3');
    await page.reload();
    await showSetup();
    await page.getByLabel('Contestant 1', { exact: true }).selectOption('Keepers');
    expect(await page.getByLabel('neuroticism').inputValue()).toBe('0.65');
    page.once('dialog', (dialog) => dialog.accept());
    await press('Delete team');
    expect(await page.getByRole('option', { name: 'Keepers' }).count()).toBe(0);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  test('a dropped recording plays, and a bad file or link says why', async () => {
    const page = await openShort();
    const duel = await record({ contestants: ['Walls', 'SpinBot'] });
    await drop(page, 'duel.replay', duel);
    expect(await finalScores(page)).toEqual(
      parseRecording(duel).result.results.map(({ name, score }) => [name, score]),
    );
    const alert = () => page.getByRole('alert').innerText();
    await drop(page, 'half.replay', duel.subarray(0, duel.length / 2));
    await eventually(alert).toMatch(/half\.replay.*cut off/);
    await page
      .getByLabel('Recording')
      .setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Some notes on tanks.') });
    await eventually(alert).toMatch(/notes\.txt is not/);
    await page.goto(linkTo(SHORT, browser.url).slice(0, -9));
    await eventually(alert).toMatch(/link is cut off/);
    await button(page, 'SpinBot').waitFor();

    // Turns are unpacked only when shown, so this damage is found after the file has opened.
    const spoilt = withForgedTurns(duel);
    await drop(page, 'spoilt.replay', spoilt);
    await eventually(alert).toMatch(/spoilt\.replay is damaged/);
    await button(page, 'Restart').click();
    await button(page, 'Jitters').waitFor();
  });

  test("a stranger's malformed notes are passed over, its mind is shown, and its paint is drawn on request", async () => {
    class Vandal extends AffectiveRobot {
      override ballot() {
        this.announce({ kind: 'referendum', mark: 'vote', votes: [null], winner: 7 });
        this.announce({ kind: 'felt', changes: [{ row: {}, before: 'x' }] });
        this.announce({ kind: 'following', mark: MARKUP });
        return super.ballot();
      }
    }
    class Dauber extends AdvancedRobot {
      override onPaint(pen) {
        this.setDebugProperty('feeling', 'constructor');
        this.setReading('mood/pleasure', 1e6);
        this.setReading('feeling/constructor', 1e6);
        pen.fillRect(300, 300, -100, 100);
        pen.drawCircle(0, 0, 1e12);
        pen.drawString(MARKUP, 50, 50);
      }
    }
    const bytes = await record({
      contestants: [defineTeam({ name: 'Vandals', members: [{ bot: Vandal }, { bot: Vandal }] }), Dauber],
    });
    const forged = parseRecording(bytes).marks.find(({ kind }) => kind === 'vote');
    const page = await openShort();
    await drop(page, 'vandals.replay', bytes);
    await button(page, 'Vandal (2)').click();
    await pauseAt(page, forged.index);
    await page.getByText('No vote to show').waitFor();
    await region(page, 'Emotions').waitFor();
    await button(page, 'Dauber').click();
    const plain = await picture(page);
    await button(page, 'Paint').click();
    expect((await picture(page)) === plain).toBe(false);
    expect(await page.locator('main img').count()).toBe(0);
  });
});
