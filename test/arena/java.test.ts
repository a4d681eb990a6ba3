import { mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseRecording } from 'affect-arena';
import { zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { linkTo } from '../../arena/setup/link.ts';
import { compileRobots, ROBOTS } from '../java/jvm.ts';
import { startArena } from '../support/arena-command.ts';
import {
  button,
  DUEL,
  drop,
  eventually,
  field,
  lineUp,
  pauseAt,
  press,
  refusal,
  save,
  settle,
  sides,
  whole,
} from '../support/arena-page.ts';
import { APP, lacksChromium, startBrowser } from '../support/browser.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { describeWith } from '../support/programs.ts';

/** `body` is on line 4. */
const source = (body) => `package my;
public class Ace extends robocode.Robot {
  public void run() {
    ${body}
  }
}`;

describe.skipIf(lacksChromium)('Java robots in the arena', () => {
  describeWith('javac', 'with a JDK', (javac) => {
    const folder = mkdtempSync(join(tmpdir(), 'affect-arena-jar-'));
    let browser = null;
    beforeAll(async () => {
      browser = await startBrowser();
    });
    afterAll(async () => {
      await browser?.close();
      rmSync(folder, { recursive: true });
    });

    async function open(url) {
      const tab = await browser.open(url);
      onTestFinished(tab.close);
      return tab;
    }

    test("a dropped jar gets the command line's result and paints, and only then is Java loaded", async () => {
      const classes = join(compileRobots(javac, [join(ROBOTS, 'my/Learner.java')], folder), 'my');
      const jar = zipSync(
        Object.fromEntries(readdirSync(classes).map((file) => [`my/${file}`, readFileSync(join(classes, file))])),
      );
      writeFileSync(join(folder, 'Learner.jar'), jar);
      const setup = { ...DUEL, contestants: lineUp('Crazy', 'Fire'), rounds: 3, seed: '7' };
      const { page, errors } = await open(linkTo(setup, browser.url));
      const scripts = [];
      page.context().on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
      const codeAt = (url) => readFileSync(join(APP, new URL(url).pathname), 'utf8');
      const hasJava = () => scripts.some((url) => codeAt(url).includes('java.lang.'));
      await page.reload();
      await whole(page);
      expect(hasJava()).toBe(false);

      await drop(page, 'half.jar', jar.subarray(0, jar.length / 2));
      await eventually(() => refusal(page)).toMatch(/^half\.jar: it is damaged: it is cut off/);
      await drop(page, 'Learner.jar', jar);
      await eventually(() => sides(page)).toContain('Learner');
      await settle(page);
      await whole(page);
      const { result } = parseRecording((await save(page, 'Save replay')).bytes);
      const battle = ['battle', 'Learner.jar', 'Crazy', 'Fire', '--rounds', '3', '--seed', '7', '--json'];
      expect(result).toEqual(JSON.parse((await cli(battle, folder)).stdout));
      expect(result.faults).toEqual([]);
      expect(result.results.find(({ name }) => name === 'Learner').bulletDamage).toBeGreaterThan(0);
      expect(hasJava()).toBe(true);

      await pauseAt(page, 120);
      await press(page, 'Learner');
      const picture = () => field(page, 'The battlefield').evaluate((canvas) => canvas.toDataURL());
      const plain = await picture();
      await press(page, 'Paint');
      expect((await picture()) === plain).toBe(false);
      expect(errors).toEqual([]);
    });

    test('a folder lists each robot of a package, replays when a source is saved, and places its errors and faults', async () => {
      const files = scratchFolder({
        'my/Bob.java': source('').replace('Ace', 'Bob'),
        'my/Ace.java': source('out.println("first");'),
      });
      utimesSync(join(files, 'my/Bob.java'), 0, 0);
      const { page, errors } = await open(await startArena(['.'], files));
      const shows = (role, text) => page.getByRole(role).getByText(text).first().waitFor();
      await shows('log', 'first');
      await button(page, 'Fight with Bob').waitFor();
      writeFileSync(join(files, 'my/Ace.java'), source('aheed(1);'));
      await shows('list', /Ace\.java:4:5.*cannot find symbol/);
      writeFileSync(join(files, 'my/Ace.java'), source('out.println("second"); out.println(1 / getRoundNum());'));
      await shows('log', 'second');
      await shows('list', /my\.Ace\.run\(Ace\.java:4\).*ArithmeticException/);
      expect(errors).toEqual([]);
    });
  });
});
