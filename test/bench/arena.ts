import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { APP, startBrowser } from '../support/browser.ts';

const SEEKS = 40;
const WATCHED_MS = 3000;

/** Opens the first view, a ten-round battle of ten tanks, and measures it once the worker has played it all. */
async function inArena(measure) {
  const browser = await startBrowser();
  try {
    const { page } = await browser.open('about:blank');
    const paths = new Set();
    page.context().on('request', (request) => paths.add(new URL(request.url()).pathname.replace(/^\/$/, 'index.html')));
    await page.goto(browser.url);
    await page.locator('[data-complete=true]').waitFor();
    return await measure(page, paths);
  } finally {
    await browser.close();
  }
}

/** Gives a function that reads one of Chromium's counters of the page's main thread, in CPU milliseconds. */
async function cpuClock(page, counter) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () =>
    1000 * (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === counter).value;
}

/** Milliseconds, `wall` or `cpu`, from a move of the scrub bar until it is painted: the slowest of seeks all over the battle. */
export function measureSeek(clock) {
  return inArena(async (page) => {
    await page.getByRole('button', { name: 'Pause' }).click();
    const busy = await cpuClock(page, 'TaskDuration');
    const slider = await page.getByLabel('Playhead').elementHandle();
    let slowest = 0;
    for (let seek = 1; seek <= SEEKS; seek++) {
      await page.waitForTimeout(50);
      const before = await busy();
      const wall = await slider.evaluate(
        async (input, share) => {
          const start = performance.now();
          input.value = Math.floor(share * input.max);
          input.dispatchEvent(new Event('input', { bubbles: true }));
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          return performance.now() - start;
        },
        (seek * 0.618034) % 1,
      );
      slowest = Math.max(slowest, clock === 'wall' ? wall : (await busy()) - before);
    }
    return slowest;
  });
}

/** The mean CPU milliseconds of script, pixi.js and the panels included, in a frame from the battle's opening. */
export function measureFrame() {
  return inArena(async (page) => {
    const inScript = await cpuClock(page, 'ScriptDuration');
    await page.getByLabel('Playhead').fill('0');
    return await meanOverFrames(page, inScript);
  });
}

async function meanOverFrames(page, clock) {
  const before = await clock();
  const frames = await page.evaluate(async (duration) => {
    let count = 0;
    for (const start = performance.now(); performance.now() - start < duration; count++)
      await new Promise(requestAnimationFrame);
    return count;
  }, WATCHED_MS);
  return ((await clock()) - before) / frames;
}

/** The mean CPU milliseconds of the page's main thread in a frame, while 2,000 people leave a room with plots on show. */
export function measureCrowdFrame() {
  return inArena(async (page) => {
    await page.goto(new URL('#/scenarios/crowd', page.url()).href);
    await page.getByLabel('People', { exact: true }).fill('2000');
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await page.getByLabel('Measures').getByText('2,000').waitFor();
    return await meanOverFrames(page, await cpuClock(page, 'TaskDuration'));
  });
}

/** The gzipped kilobytes of every file that the first view and its worker ask for. */
export function measureFirstView() {
  return inArena((_, paths) => {
    if (![...paths].some((path) => path.includes('worker'))) throw new Error("The worker's script was not counted.");
    return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(APP, path))).length, 0) / 1000;
  });
}

/** Turns per second of the page's own worker, playing and recording `spec` flat out with nothing drawn. Its start is included. */
export async function measureWorker(spec) {
  const browser = await startBrowser();
  try {
    const { page } = await browser.open('about:blank');
    const [worker] = await Promise.all([page.waitForEvent('worker'), page.goto(browser.url)]);
    const url = worker.url();
    // A page of the same origin that runs nothing else.
    await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(new URL('blank', browser.url).href);
    const play = ([script, battle]) =>
      new Promise((resolve, reject) => {
        const start = performance.now();
        const player = new Worker(script, { type: 'module' });
        player.onmessage = ({ data }) => {
          if (data.error) reject(new Error(data.error));
          if (data.isBusy === false && data.played > 0) resolve(data.played / ((performance.now() - start) / 1000));
        };
        player.postMessage({ spec: battle, bundles: [], verdicts: [], notesFrom: Infinity });
        player.postMessage(Infinity);
      });
    return await page.evaluate(play, [url, spec]);
  } finally {
    await browser.close();
  }
}
