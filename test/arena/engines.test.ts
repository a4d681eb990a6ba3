import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { linkTo } from '../../arena/setup/link.ts';
import { DUEL, flawsInView } from '../support/arena-page.ts';
import { APP } from '../support/browser.ts';
import { openFirefox, openWebKit } from '../support/engines.ts';
import { playsAsTheCommandLine, resultIn } from '../support/parity.ts';
import { describeWith } from '../support/programs.ts';

const SUBFOLDER = '/course/week-3/';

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

/** One page of a browser, on a static host, serves all of its tests. */
function worksIn(open) {
  let server = null;
  let tab = null;
  beforeAll(async () => {
    [server, tab] = await Promise.all([serveStatically(), open()]);
    await tab.goto(linkTo(DUEL, `http://127.0.0.1:${server.address().port}${SUBFOLDER}`));
  });
  afterAll(async () => {
    await tab?.close();
    server?.close();
  });
  playsAsTheCommandLine((work, argument) => tab.evaluate(work, argument));

  test("a fault's link leads to its line, and the editor checks what is typed there", async () => {
    expect(await tab.evaluate(mendInPage)).toEqual(['throw new Error("Oops");', '"far"']);
    expect(await tab.evaluate(flawsInView)).toEqual([]);
  });

  test('the starter beats Walls by 175 to 20 with seed 7', async () => {
    expect(resultIn(await tab.evaluate(fightStarterInPage)).results).toMatchObject([
      { name: 'MyBot', score: 175 },
      { name: 'Walls', score: 20 },
    ]);
  });
}

// In Chromium, the editor's suite checks all this.
describeWith(['firefox-esr', 'firefox'], 'Firefox', (path) => worksIn(() => openFirefox(path)));

describeWith('WebKitWebDriver', 'WebKit', (path) => {
  describeWith('Xvfb', 'under Xvfb', () => worksIn(() => openWebKit(path)));
});
