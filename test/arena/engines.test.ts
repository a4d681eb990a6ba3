import { once } from 'node:events';
import { createServer } from 'node:http';
import { parseRecording } from 'affect-arena';
import sirv from 'sirv';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { linkTo } from '../../arena/setup/link.ts';
import { DUEL, flawsInView } from '../support/arena-page.ts';
import { APP, lacksChromium } from '../support/browser.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { openChromium, openFirefox, openWebKit } from '../support/engines.ts';
import { battleArguments, PORTABLE_BATTLE, PORTABLE_BOTS } from '../support/portable-bots.ts';
import { describeWith } from '../support/programs.ts';

const SUBFOLDER = '/course/week-3/';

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

/** Runs in the page: follows a fault's link, and types over its line. Gives that line, and the marked type error. */
async function mendInPage() {
  (await named('[role=tab]', 'Code')).click();
  (await named('button', 'Thrower.ts:5:11')).click();
  const line = await named('.cm-activeLine', 'throw');
  const text = line.textContent.trim();
  getSelection().selectAllChildren(line);
  document.execCommand('insertText', false, 'yield* this.ahead("far");');
  return [text, (await named('.cm-lintRange-error', '"')).textContent];
}

/** Runs in the page: fights a new starter against Walls, from the editor. */
async function fightStarterInPage() {
  (await named('button', 'New bot')).click();
  await named('.cm-line', 'export default class MyBot');
  const list = document.querySelector('[aria-label="Fight against"]');
  list.value = (await named('option', 'Walls', list)).value;
  list.dispatchEvent(new Event('change', { bubbles: true }));
  return replay();
}

/** Serves the built app as any static host would, in a subfolder and nowhere else. */
async function serveStatically() {
  const sendFile = sirv(APP);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUBFOLDER)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUBFOLDER.length - 1);
    sendFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

const printed = new Map();

/** The command line plays each battle once, for all the browsers. */
async function onCommandLine(files, battle) {
  if (!printed.has(battle)) printed.set(battle, await cli(battleArguments(battle), scratchFolder(files)));
  return JSON.parse(printed.get(battle).stdout);
}

/** One page of a browser, on a static host, serves all of its tests. */
function worksIn(open, { withEditor }) {
  let server = null;
  let tab = null;
  beforeAll(async () => {
    [server, tab] = await Promise.all([serveStatically(), open()]);
    await tab.goto(linkTo(DUEL, `http://127.0.0.1:${server.address().port}${SUBFOLDER}`));
    await tab.evaluate(equipPage);
  });
  afterAll(async () => {
    await tab?.close();
    server?.close();
  });
  const resultOf = async (play, battle) => parseRecording(Uint8Array.from(await tab.evaluate(play, battle))).result;

  test("bots from files get the command line's result", async () => {
    const result = await resultOf(fightInPage, { files: PORTABLE_BOTS, ...PORTABLE_BATTLE });
    expect(result).toEqual(await onCommandLine(PORTABLE_BOTS, PORTABLE_BATTLE));
    expect(result.faults).toEqual([]);
  });

  test('an endless loop, a deep recursion and errors each get their fault, with the line', async () => {
    const battle = { files: FAULTY_BOTS, contestants: Object.keys(FAULTY_BOTS), rounds: 1, seed: '7' };
    const { faults } = await resultOf(fightInPage, battle);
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

  if (!withEditor) return;

  test("a fault's link leads to its line, and the editor checks what is typed there", async () => {
    expect(await tab.evaluate(mendInPage)).toEqual(['throw new Error("Oops");', '"far"']);
    expect(await tab.evaluate(flawsInView)).toEqual([]);
  });

  test('the starter beats Walls by 175 to 20 with seed 7', async () => {
    expect((await resultOf(fightStarterInPage)).results).toMatchObject([
      { name: 'MyBot', score: 175 },
      { name: 'Walls', score: 20 },
    ]);
  });
}

// The editor has a suite of its own in Chromium.
describe.skipIf(lacksChromium)('Chromium', () => worksIn(openChromium, { withEditor: false }));

describeWith(['firefox-esr', 'firefox'], 'Firefox', (path) => worksIn(() => openFirefox(path), { withEditor: true }));

describeWith('WebKitWebDriver', 'WebKit', (path) => {
  describeWith('Xvfb', 'under Xvfb', () => worksIn(() => openWebKit(path), { withEditor: true }));
});
