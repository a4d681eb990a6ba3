import { parseRecording } from 'affect-arena';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from './cli.ts';
import { battleArguments, PORTABLE_BATTLE, PORTABLE_BOTS } from './portable-bots.ts';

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
  'Misspeller.ts': bot('Misspeller', 'aheed(1);'),
  'Nuller.ts': bot('Nuller', 'this.nothing.here = 1;'),
};

/** Runs in the page, and leaves it some ways to find and work its controls. The drivers share none. */
function equipPage() {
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
    until(() => [...within.querySelectorAll(selector)].find((it) => it.textContent.trim().startsWith(text)));
  const pause = async () => {
    await until(() => document.querySelector('[role=timer]') && !document.querySelector('p.notice'));
    document.querySelector('[aria-label="Step back"]').click();
  };
  // A download is caught before it leaves the page.
  const saved = [];
  URL.createObjectURL = (blob) => saved.push(blob);
  HTMLAnchorElement.prototype.click = () => {};
  const replay = async () => {
    await pause();
    (await named('button', 'Save replay')).click();
    return [...new Uint8Array(await (await until(() => saved.pop())).arrayBuffer())];
  };
  Object.assign(window, { until, named, pause, replay });
  return pause();
}

/** Runs in the page: takes `files` as drafts, as if from another tab, and fights. Gives the bytes of the replay. */
async function fightInPage({ files, contestants, rounds, seed }) {
  for (const [name, newValue] of Object.entries(files))
    dispatchEvent(new StorageEvent('storage', { key: `affect-arena/1/draft/${name}`, newValue }));
  const setup = {
    version: 1,
    contestants: contestants.map(() => ({ bundled: 'Target' })),
    width: 800,
    height: 600,
    rounds,
    seed,
  };
  await new Promise((resolve) => {
    addEventListener('hashchange', () => setTimeout(resolve), { once: true });
    location.hash = `#/battle?setup=${btoa(JSON.stringify(setup)).replace(/=/g, '')}`;
  });
  (await named('[role=tab]', 'Set-up')).click();
  for (const [place, contestant] of contestants.entries()) {
    const list = await until(() => document.querySelector(`select[aria-label="Contestant ${place + 1}"]`));
    list.value = (await named('option', contestant.replace('.ts', ''), list)).value;
    list.dispatchEvent(new Event('change', { bubbles: true }));
  }
  (await named('button', 'Fight')).click();
  return replay();
}

const printed = new Map();

/** The command line plays each battle once, for all the browsers. */
async function onCommandLine(files, battle) {
  if (!printed.has(battle)) printed.set(battle, await cli(battleArguments(battle), scratchFolder(files)));
  return JSON.parse(printed.get(battle).stdout);
}

export const resultIn = (bytes) => parseRecording(Uint8Array.from(bytes)).result;

/** The tests that every browser must pass. `evaluate` runs a function in an open arena, which they leave equipped. */
export function playsAsTheCommandLine(evaluate) {
  const play = async (battle) => {
    await evaluate(equipPage);
    return resultIn(await evaluate(fightInPage, battle));
  };

  test("bots from files get the command line's result", async () => {
    const result = await play({ files: PORTABLE_BOTS, ...PORTABLE_BATTLE });
    expect(result).toEqual(await onCommandLine(PORTABLE_BOTS, PORTABLE_BATTLE));
    expect(result.faults).toEqual([]);
  });

  test('an endless loop, a deep recursion and errors each get their fault, with the line', async () => {
    const battle = { files: FAULTY_BOTS, contestants: Object.keys(FAULTY_BOTS), rounds: 1, seed: '7' };
    const { faults } = await play(battle);
    const kinds = Object.fromEntries(faults.map(({ bot, kind }) => [bot, kind]));
    expect(kinds).toEqual({
      Looper: 'fuel',
      Diver: 'depth',
      Thrower: 'exception',
      Misspeller: 'exception',
      Nuller: 'exception',
    });
    for (const { bot, message } of faults) expect(message).toMatch(new RegExp(`^${bot}\\.ts:5:\\d`));
  });
}
