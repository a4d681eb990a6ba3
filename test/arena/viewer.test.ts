import { parseRecording } from 'affect-arena';
import { AdvancedRobot, AffectiveRobot, defineTeam } from 'affect-arena/bot';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { linkTo } from '../../arena/setup/link.ts';
import { OPENING_SETUP } from '../../arena/setup/setup.ts';
import { afterPreamble, PREAMBLE, packSection, SectionKind, splitSections } from '../../src/recording/sections.ts';
import {
  button,
  COARSE,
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
  whole,
} from '../support/arena-page.ts';
import { lacksChromium, startBrowser } from '../support/browser.ts';
import { cli } from '../support/cli.ts';

const SHORT = { ...OPENING_SETUP, rounds: 2 };
const MARKUP = '<img src=x onerror=alert(1)>';
const SIZES = [
  [390, 720],
  [768, 1024],
  [1280, 720],
  [1920, 1080],
];

/** A copy with sound checksums, whose turns are nonsense. */
function withForgedTurns(bytes) {
  const sections = [...splitSections(afterPreamble(bytes, ''), '')];
  return Buffer.concat([
    PREAMBLE,
    ...sections.map(({ kind, bytes }) => (kind === SectionKind.body ? packSection(kind, '{}') : bytes)),
  ]);
}

// One page serves all these tests, and stays paused between them.
describe.skipIf(lacksChromium)('watching in Chromium', () => {
  let browser = null;
  let tab = null;
  let page = null;
  beforeAll(async () => {
    browser = await startBrowser();
    tab = await browser.open(browser.url, { ...COARSE, hasTouch: true });
    page = tab.page;
  });
  afterEach(() => expect(tab.errors).toEqual([]));
  afterAll(() => browser?.close());

  const clock = () => page.getByRole('timer').innerText();
  const commentary = () => field(page, 'Commentary').innerText();
  const picture = () => field(page, 'The battlefield').evaluate((canvas) => canvas.toDataURL());
  const isPaused = async () => (await field(page, 'Play').count()) === 1;
  const resize = async (width, height) => {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  };
  const tapTank = async ({ x, y }) => {
    const box = await field(page, 'The battlefield').boundingBox();
    const unit = box.width / SHORT.width;
    await page.touchscreen.tap(box.x + x * unit, box.y + (SHORT.height - y) * unit);
  };

  test('it opens on a running battle, whose scrub bar is a few Tab presses away', async () => {
    await eventually(() => playhead(page)).toBeGreaterThan(5);
    const opening = await picture();
    await eventually(async () => (await picture()) === opening).toBe(false);
    await settle(page);
    expect(await sides(page)).toEqual(['AffectiveTeam', 'Skirmishers']);
    let presses = 0;
    for (; !(await field(page, 'Playhead').evaluate((bar) => bar.matches(':focus'))); presses++)
      await page.keyboard.press('Tab');
    expect(presses).toBeLessThanOrEqual(6);
  });

  describe('two rounds of the opening battle', () => {
    let recording = null;
    let notes = [];
    let panic = null;
    beforeAll(async () => {
      await visit(page, SHORT);
      recording = parseRecording((await save(page, 'Save replay')).bytes);
      notes = recording.incidents(0, recording.end).filter(({ kind }) => kind === 'note');
      panic = recording.marks.find(({ kind }) => kind === 'panic');
    });

    test('have a vote in their first second, and an overruling, a panic and an ousting in their first round', () => {
      expect(recording.marks.find(({ kind }) => kind === 'vote').index).toBeLessThan(30);
      const kinds = recording.marks.filter(({ index }) => index < recording.roundStart(2)).map(({ kind }) => kind);
      expect(kinds, 'If the teams now play otherwise, pick another seed for OPENING_SETUP').toEqual(
        expect.arrayContaining(['overruled', 'panic']),
      );
      expect(notes.find(({ note }) => note.cause === 'confidence').index).toBeLessThan(recording.roundStart(2));
    });

    test('look the same however a turn is reached, by keys or by buttons', async () => {
      const second = recording.roundStart(2);
      await pauseAt(page, second + 40);
      await eventually(clock).toBe('Round 2 of 2 · turn 40');
      const sought = await picture();
      await page.keyboard.press('PageUp');
      expect(await playhead(page)).toBe(second);
      expect((await picture()) === sought).toBe(false);
      await page.keyboard.press('Shift+ArrowRight');
      for (let step = 0; step < 11; step++) await page.keyboard.press('ArrowRight');
      await page.keyboard.press('ArrowLeft');
      expect((await picture()) === sought).toBe(true);
      await page.keyboard.press('.');
      expect(await playhead(page)).toBe(recording.marks.find(({ index }) => index > second + 40).index);
      await press(page, 'Previous round');
      await press(page, 'Previous mark');
      expect(await playhead(page)).toBe(recording.marks.findLast(({ index }) => index < second).index);
      await press(page, 'Next round');
      expect(await playhead(page)).toBe(second);
    });

    test('leave Space and the arrows to playback while the speed menu has the focus', async () => {
      await pauseAt(page, 10);
      await field(page, 'Speed').focus();
      await page.keyboard.press('ArrowRight');
      expect([await playhead(page), await field(page, 'Speed').inputValue()]).toEqual([11, '1']);
      await page.keyboard.press('Space');
      await eventually(isPaused).toBe(false);
      await page.keyboard.press('Space');
      await eventually(isPaused).toBe(true);
    });

    test("show a tapped tank's mind, with each event's turn", async () => {
      const isShot = ({ row }) => row === 'shot by an enemy';
      const shot = notes.find(({ note }) => note.kind === 'felt' && note.changes.some(isShot));
      await pauseAt(page, shot.index);
      await tapTank(recording.frame(shot.index).tanks[shot.tank]);
      await eventually(() => region(page, 'Inspector').locator('h2').innerText()).toContain(
        recording.header.tanks[shot.tank].name,
      );
      expect(await region(page, 'Emotions').innerText()).toMatch(
        new RegExp(`shot by an enemy · Skirmisher.*\\s+turn ${shot.turn}\\s+distress \\+0\\.\\d\\d`),
      );
      expect(await region(page, 'Personality').innerText()).toContain('Neuroticism');
      expect(await region(page, 'esteem').locator('.arrow').count()).toBe(20);
    });

    test("give a panic's whole cause", async () => {
      await pauseAt(page, panic.index + 2);
      await press(page, 'Marshal');
      await press(page, 'Why?');
      expect(await commentary()).toContain(`${recording.header.tanks[panic.tank].name} panics: shot by Skirmisher`);
      const told = await region(page, 'Panic').innerText();
      expect(told).toContain(`It panicked on turn ${recording.frame(panic.index).turn}`);
      const [mean, limit, fear, stress] = told.match(/\d\.\d\d/g).map(Number);
      expect(mean).toBeCloseTo((fear + stress) / 2, 1);
      expect(mean).toBeGreaterThanOrEqual(limit);
      expect(told).toMatch(/Fear \S+\s+shot by Skirmisher.*\s+turn \d+[\s\S]*Stress/);
    });

    test("show an election, and each candidate's votes at a tap", async () => {
      const { index, note } = notes.find(({ note }) => note.kind === 'election');
      await pauseAt(page, index);
      expect(await commentary()).toContain(`AffectiveTeam elects ${note.winner}.`);
      await region(page, 'Referendum').locator('.election button').tap();
      const told = await field(page, 'Candidates').innerText();
      for (const { name, score } of note.tally) expect(told).toContain(`${name} ${score.toFixed(2)}`);
      await region(page, 'Referendum').locator('.election button').tap();
    });

    test("tell why a later round's leader was elected, from the commentary", async () => {
      const second = recording.roundStart(2);
      const { index, note } = notes.find(({ note, index }) => note.kind === 'election' && index >= second);
      await pauseAt(page, index);
      await press(page, 'Why?');
      const told = await region(page, 'Referendum').innerText();
      expect(told).toContain(`${note.winner} has the highest mean score.`);
      expect(told).toMatch(/Raised by: \w+/);
      expect(await page.locator(`.marks .election[data-index="${index}"]`).count()).toBe(1);
      await region(page, 'Referendum').locator('.election button').tap();
    });

    test('mark an overruled vote, and open a ballot at a tap', async () => {
      const lies = notes.filter(({ note }) => note.overruled);
      const marked = await page
        .locator('.marks .overruled')
        .evaluateAll((marks) => marks.map(({ dataset }) => Number(dataset.index)));
      expect(marked).toEqual(lies.map(({ index }) => index));
      const [lie] = lies;
      await pauseAt(page, lie.index);
      const card = region(page, 'Referendum');
      const told = await card.innerText();
      expect(told).toContain(`AffectiveTeam turn ${lie.turn} overruled`);
      expect(await commentary()).toMatch(/AffectiveTeam votes to .*, but \w+ overrules it/);
      const accusers = notes.filter(({ note, index }) => note.kind === 'lie' && index === lie.index + 1);
      expect(told).toContain(
        `Found out by\n${accusers.map(({ tank }) => recording.header.tanks[tank].name).join(', ')}`,
      );
      expect(await commentary()).toMatch(/finds? out\./);
      for (const { voter, weight } of lie.note.votes)
        expect(told).toMatch(new RegExp(`${voter}\\s+${weight.toFixed(2)}\\s+.+, (keep away|close in|circle round)`));
      const answers = notes.filter(({ note, index }) => note.strays && index > lie.index && index < lie.index + 4);
      expect(told).toContain(
        `Strayed\n${answers.map(({ tank }) => recording.header.tanks[tank].name).join(', ') || 'nobody'}`,
      );
      await card.locator('.ballot button').first().tap();
      expect(await card.locator('.ballot').first().innerText()).toMatch(
        new RegExp(`close in\\s+${lie.note.votes[0].ballot.engagements.opportunistic.toFixed(2)}`),
      );
    });

    test("end on the command line's scores, and then wait at a mark that is clicked", async () => {
      const printed = cli(`battle AffectiveTeam Skirmishers --field 900x800 --rounds 2 --seed ${SHORT.seed} --json`);
      await pauseAt(page, recording.end - 3);
      await press(page, 'Play');
      await page.getByText('wins the battle').waitFor();
      const scores = JSON.parse((await printed).stdout).results.flatMap(({ name, score }) => [name, String(score)]);
      expect(await page.locator('.banner :is(dt, dd)').allInnerTexts()).toEqual(scores);
      expect(await page.locator('.side :is(h2, .score)').allInnerTexts()).toEqual(scores);
      const { x, y } = await page.locator('.marks .panic').first().boundingBox();
      await page.mouse.click(x, y + 4);
      await eventually(() => playhead(page)).toBe(panic.index);
      expect(await isPaused()).toBe(true);
    });

    test('draw every tank and bullet in its place, at any size and pixel density', async () => {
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
      await page.evaluate(() => Object.assign(window, { devicePixelRatio: 1.5 }));
      for (const [width, height] of [
        [1111, 703],
        [1366, 657],
        [1440, 811],
        [1280, 720],
      ]) {
        await resize(width, height);
        expect(await field(page, 'The battlefield').evaluate(faintest, { things, ...SHORT })).toBeGreaterThan(200);
      }
      await page.evaluate(() => Object.assign(window, { devicePixelRatio: 0.5 }));
    });

    test.each(SIZES)(
      'fit %ix%i, with the field and each panel in view, and no text small, cut off or covered',
      async (width, height) => {
        await resize(width, height);
        await pauseAt(page, panic.index + 5);
        for (const name of await page.getByRole('tab').allInnerTexts()) {
          // The editor's own test measures it.
          if (name === 'Code') continue;
          await showTab(page, name);
          await page.getByText('Loading…').waitFor({ state: 'detached' });
          expect(await page.evaluate(flawsInView), name).toEqual([]);
          for (const part of [field(page, 'The battlefield'), page.getByRole('tabpanel')]) {
            const box = await part.boundingBox();
            expect(box.height).toBeGreaterThan(140);
            expect(box.y + box.height).toBeLessThan(height);
          }
        }
        await showTab(page, 'Mind');
        for (const index of [notes.find(({ note }) => note.overruled).index, recording.end - 1]) {
          await pauseAt(page, index);
          expect(await page.evaluate(flawsInView)).toEqual([]);
        }
        await showTab(page, 'Set-up');
        expect(await page.evaluate(flawsInView)).toEqual([]);
        expect((await field(page, 'Playhead').boundingBox()).width).toBeGreaterThan(320);
      },
    );

    test("on a phone, snap a near tap to its mark, and show a tapped tank's mind", async () => {
      await resize(390, 720);
      for (const mark of await page.locator('.marks :is(.panic, .overruled)').all()) {
        const { x, y, width, height } = await mark.boundingBox();
        await page.touchscreen.tap(x + width / 2 + 6, y + height / 2);
        await eventually(() => playhead(page)).toBe(Number(await mark.getAttribute('data-index')));
      }
      await showTab(page, 'Scores');
      expect((await button(page, 'Sunny').boundingBox()).height).toBeGreaterThanOrEqual(36);
      await pauseAt(page, 0);
      await tapTank(recording.frame(0).tanks[2]);
      await eventually(() => region(page, 'Inspector').locator('h2').innerText()).toContain('Sunny');
      await resize(1280, 720);
    });
  });

  test('the referendum says whose vote it is, and agrees with the commentary', async () => {
    await visit(page, { ...OPENING_SETUP, contestants: lineUp('NervousTeam', 'HotheadTeam'), rounds: 1 });
    const { marks, header } = parseRecording((await save(page, 'Save replay')).bytes);
    const votes = marks.filter(({ kind }) => kind === 'vote');
    const headings = () => region(page, 'Referendum').locator('h4').allInnerTexts();
    for (const [contestant, team] of header.contestants.entries()) {
      const { index } = votes.findLast(({ tank }) => header.tanks[tank].contestant === contestant);
      await pauseAt(page, index);
      expect((await headings()).join()).toContain(`${team} turn ${index}`);
      expect(await commentary()).toContain(`${team} votes to`);
    }
    const elections = () => region(page, 'Referendum').locator('.election button').allInnerTexts();
    expect(await elections()).toHaveLength(2);
    await field(page, 'Whose votes').selectOption('NervousTeam');
    expect(await elections()).toHaveLength(1);
    expect(await headings()).toEqual([expect.stringContaining('NervousTeam')]);
  });

  test('a long battle is saved whole, and twenty quick restarts leave one worker', async () => {
    await visit(page, { ...DUEL, rounds: 50 });
    expect(parseRecording((await save(page, 'Save replay')).bytes).roundStart(50)).toBeGreaterThan(20_000);

    // A battle that never ends keeps its worker, so that any left over would be counted too.
    await visit(page, { ...DUEL, rounds: 100_000 });
    await field(page, 'Restart').evaluate(async (restart) => {
      for (let count = 0; count < 20; count++) {
        restart.click();
        await new Promise((resolve) => setTimeout(resolve, 3 * count));
      }
    });
    await eventually(clock).toMatch(/of 100000 · turn [1-9]/);
    await settle(page);
    await eventually(() => page.workers().length).toBe(1);
  });

  test("the sentries' border is drawn at its depth", async () => {
    await visit(page, { ...DUEL, contestants: lineUp('BorderGuard', 'Walls') });
    const border = field(page, "The sentries' border");
    const depth = await border.evaluate(({ clientLeft, offsetWidth }) => (800 * clientLeft) / offsetWidth);
    expect(Math.abs(depth - 100)).toBeLessThan(2);
  });

  test('a tied round is called one', async () => {
    await visit(page, { ...DUEL, contestants: lineUp('SittingDuck', 'SittingDuck'), rounds: 2 });
    await whole(page);
    await press(page, 'Next round');
    await press(page, 'Step back');
    expect(await page.locator('.banner').innerText()).toMatch(/A tie\s+The last to fall each count round 1 as won/);
    expect(await field(page, 'Scores').innerText()).toMatch(/1 won[\s\S]*1 won[\s\S]*A tied round counts as won/);
  });

  test('a dropped recording plays from any page, and a bad file or link says why', async () => {
    const duel = await record({ contestants: ['Walls', 'SpinBot'] });
    await goToHash(page, '#/scenarios/dogs');
    await drop(page, 'duel.replay', duel);
    await page.getByText('duel.replay').waitFor();
    await field(page, 'Speed').selectOption('max');
    await page.getByText('wins the battle').waitFor();
    expect(await page.locator('.side :is(h2, .score)').allInnerTexts()).toEqual(
      parseRecording(duel).result.results.flatMap(({ name, score }) => [name, String(score)]),
    );
    await drop(page, 'again.replay', duel);
    await page.getByText('again.replay').waitFor();
    expect([await playhead(page), await isPaused()]).toEqual([0, true]);
    await field(page, 'Speed').selectOption('1×');

    const alert = () => refusal(page);
    await drop(page, 'half.replay', duel.subarray(0, duel.length / 2));
    await eventually(alert).toMatch(/half\.replay.*cut off/);
    await field(page, 'Recording').setInputFiles({
      name: 'notes.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from('Notes.'),
    });
    await eventually(alert).toMatch(/^notes\.txt is not[^`]*$/);
    await drop(page, 'photo.png', 'PNG');
    await eventually(alert).toMatch(/photo\.png is not a file that the arena opens/);
    await goToHash(page, linkTo(SHORT, browser.url).slice(0, -9));
    await eventually(alert).toMatch(/link is cut off/);
    await button(page, 'SpinBot').waitFor();

    // Turns are unpacked only when shown, so this damage is found after the file has opened.
    await drop(page, 'spoilt.replay', withForgedTurns(duel));
    await eventually(alert).toMatch(/spoilt\.replay is damaged/);
    await press(page, 'Restart');
    await settle(page);
    expect(await sides(page)).toEqual(['SittingDuck (1)', 'SittingDuck (2)']);
  });

  test("a stranger's malformed notes are passed over, its mind is shown, and its paint is drawn on request", async () => {
    class Vandal extends AffectiveRobot {
      override ballot() {
        this.announce({ kind: 'referendum', mark: 'vote', votes: [null], winner: 7 });
        this.announce({ kind: 'felt', mark: 'panic', changes: [{ row: {}, before: 'x' }] });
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
    await drop(page, 'vandals.replay', bytes);
    await press(page, 'Vandal (2)');
    await pauseAt(page, forged.index);
    await page.getByText('No vote to show').waitFor();
    await region(page, 'Emotions').waitFor();
    await press(page, 'Dauber');
    const plain = await picture();
    await press(page, 'Paint');
    expect((await picture()) === plain).toBe(false);
    expect(await page.locator('main img').count()).toBe(0);
  });
});
