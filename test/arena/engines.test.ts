import { parseRecording } from 'affect-arena';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { starter } from '../../src/formats/starters.ts';
import { startArena } from '../support/arena-command.ts';
import { lacksChromium } from '../support/browser.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { openChromium, openFirefox, openWebKit } from '../support/engines.ts';
import { battleArguments, PORTABLE_BATTLE, PORTABLE_BOTS } from '../support/portable-bots.ts';
import { describeWith } from '../support/programs.ts';

/** `body` is on line 5. */
const bot = (name, body) => `import { Robot } from 'affect-arena/bot';
export default class ${name} extends Robot {
  *run() {
    yield* this.doNothing();
    ${body}
  }
}
`;

const FAULTY_BOTS = {
  'Looper.ts': bot('Looper', 'while (true) {}'),
  'Diver.ts': bot('Diver', 'const dive = (depth) => dive(depth + 1) + 1; dive(0);'),
  'Thrower.ts': bot('Thrower', 'throw new Error("Oops");'),
  'Nuller.ts': bot('Nuller', 'this.nothing.here = 1;'),
};

/** Runs in the page: fills in the set-up, fights, and gives the bytes of the replay that it would save. */
async function fightInPage({ contestants, rounds, seed }) {
  const until = async (find) => {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 10));
      const found = find();
      if (found) return found;
      const problem = document.querySelector('[role=alert]')?.textContent;
      if (problem) throw new Error(problem);
    }
  };
  const named = (selector, text, within = document) =>
    until(() => [...within.querySelectorAll(selector)].find((it) => it.textContent.trim() === text && !it.disabled));
  const enter = (control, value, event) => {
    control.value = value;
    control.dispatchEvent(new Event(event, { bubbles: true }));
  };

  await until(() => document.querySelector('[aria-label=Bots] button'));
  (await named('[role=tab]', 'Set-up')).click();
  for (const [place, contestant] of contestants.entries()) {
    if (place >= 2) (await named('button', 'Add a contestant')).click();
    const list = await until(() => document.querySelector(`select[aria-label="Contestant ${place + 1}"]`));
    enter(list, (await named('option', contestant.replace('.ts', ''), list)).value, 'change');
  }
  for (const [label, value] of Object.entries({ Width: 800, Height: 600, Rounds: rounds, Seed: seed })) {
    enter((await named('label', label)).control, value, 'input');
  }
  (await named('button', 'Fight')).click();
  // The drivers share no way to take a download, so it is caught before it leaves the page.
  let replay = null;
  URL.createObjectURL = (blob) => {
    replay = blob;
  };
  HTMLAnchorElement.prototype.click = () => {};
  (await named('button', 'Save replay')).click();
  return [...new Uint8Array(await replay.arrayBuffer())];
}

const printed = new Map();

/** The command line plays each battle once, for all the browsers. */
async function onCommandLine(files, battle) {
  if (!printed.has(battle)) printed.set(battle, await cli(battleArguments(battle), scratchFolder(files)));
  return JSON.parse(printed.get(battle).stdout);
}

/** Keeps one browser open through a suite, and gives a function that plays a battle of some files in it. */
function playerIn(open) {
  let tab = null;
  beforeAll(async () => {
    tab = await open();
  });
  afterAll(() => tab?.close());

  return async (files, battle) => {
    await tab.goto(await startArena(['.'], scratchFolder(files)));
    return parseRecording(Uint8Array.from(await tab.evaluate(fightInPage, battle))).result;
  };
}

/** `unplaced` are the faulty bots whose line this browser does not reveal. */
function playsAsTheCommandLine(inBrowser, unplaced = []) {
  test("bots from files get the command line's result", async () => {
    const result = await inBrowser(PORTABLE_BOTS, PORTABLE_BATTLE);
    expect(result).toEqual(await onCommandLine(PORTABLE_BOTS, PORTABLE_BATTLE));
    expect(result.faults).toEqual([]);
  });

  test('an endless loop, a deep recursion and an error each get their fault, with the line', async () => {
    const { faults } = await inBrowser(FAULTY_BOTS, { contestants: Object.keys(FAULTY_BOTS), rounds: 1, seed: '1' });
    const kinds = Object.fromEntries(faults.map(({ bot, kind }) => [bot, kind]));
    expect(kinds).toEqual({ Looper: 'fuel', Diver: 'depth', Thrower: 'exception', Nuller: 'exception' });
    for (const { bot, message } of faults.filter(({ bot }) => !unplaced.includes(bot))) {
      expect(message).toMatch(new RegExp(`^${bot}\\.ts:5:`));
    }
  });
}

describe.skipIf(lacksChromium)('Chromium', () => playsAsTheCommandLine(playerIn(openChromium)));

describeWith(['firefox-esr', 'firefox'], 'Firefox', (path) => playsAsTheCommandLine(playerIn(() => openFirefox(path))));

describeWith('WebKitWebDriver', 'WebKit', (path) => {
  describeWith('Xvfb', 'under Xvfb', () => {
    const inBrowser = playerIn(() => openWebKit(path));
    playsAsTheCommandLine(inBrowser, ['Thrower']);

    test('the starter beats Walls by 175 to 20 with seed 7', async () => {
      const battle = { contestants: ['MyBot.ts', 'Walls'], rounds: 1, seed: '7' };
      const { results } = await inBrowser({ 'MyBot.ts': starter('bot', 'MyBot') }, battle);
      expect(results).toMatchObject([
        { name: 'MyBot', score: 175 },
        { name: 'Walls', score: 20 },
      ]);
    });
  });
});
