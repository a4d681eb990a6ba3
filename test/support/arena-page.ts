// Ways to drive the battle's page. A real click waits for several frames, which are dear in software, so most are sent.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { linkTo } from '../../arena/setup/link.ts';
import { OPENING_SETUP } from '../../arena/setup/setup.ts';
import { runBattle } from '../../src/entries/index.ts';

/** Fewer pixels to draw. */
export const COARSE = { deviceScaleFactor: 0.5 };
export const lineUp = (...names) => names.map((bundled) => ({ bundled }));
/** The cheapest battle. */
export const DUEL = { ...OPENING_SETUP, contestants: lineUp('Fire', 'Walls'), width: 800, height: 600, rounds: 1 };

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 25 });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const region = (page, name) => page.locator(`section[aria-label="${name}"]`);
export const press = (page, name) => button(page, name).dispatchEvent('click');
export const showTab = (page, name) => page.getByRole('tab', { name }).dispatchEvent('click');
export const playhead = async (page) => Number(await field(page, 'Playhead').inputValue());
export const refusal = (page) => page.getByRole('alert').innerText();
export const chosenIn = (list) => list.evaluate((select) => select.selectedOptions[0].text);
export const sides = async (page) => (await page.locator('.leaders span').allTextContents()).sort();

/** Waits until the battle that was asked for is on show, and pauses it. */
export async function settle(page) {
  await page.waitForFunction(
    () => document.querySelector('[role=timer]') && document.querySelector('.notice')?.textContent !== 'Starting…',
    null,
    { polling: 20 },
  );
  await field(page, 'Step back').dispatchEvent('click');
}

/** Waits until the worker has played the whole battle. */
export const whole = (page) => page.locator('[data-complete=true]').waitFor();

/** Goes to another address without loading the page again, and waits until the page has heard of it. */
export const goToHash = (page, address) =>
  page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener('hashchange', () => setTimeout(resolve), { once: true });
        location.hash = hash;
      }),
    new URL(address, 'http://localhost').hash,
  );

/** Follows a link to `setup`, and pauses its battle. */
export async function visit(page, setup) {
  const link = linkTo(setup, page.url());
  if (link === page.url()) await press(page, 'Restart');
  else await goToHash(page, link);
  await settle(page);
}

export async function pauseAt(page, index) {
  await field(page, 'Step back').dispatchEvent('click');
  await field(page, 'Playhead').fill(String(index));
}

export async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export function drop(page, name, content) {
  return page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, Buffer.from(content).toString('base64')],
  );
}

/** The bytes of a one-round recording, on the opening battle's field and seed unless `options` differ. */
export async function record(options) {
  const pieces = [];
  const { width, height, seed } = OPENING_SETUP;
  await runBattle({ width, height, seed, rounds: 1, ...options, onRecord: (piece) => pieces.push(piece) });
  return Buffer.concat(pieces);
}

/** Runs in the page: lists the text that is under 12 px, cut off, broken in mid-word, or covered. */
export function flawsInView() {
  const flaws = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) flaws.push('The page scrolls.');
  const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = walker.nextNode(); text !== null; text = walker.nextNode()) {
    const holder = text.parentElement;
    const style = getComputedStyle(holder);
    if (!text.data.trim() || !holder.checkVisibility() || holder.closest('title, option') || style.clipPath !== 'none')
      continue;
    const complain = (flaw) => flaws.push(`"${text.data.trim()}" ${flaw}.`);
    const matrix = holder.getScreenCTM?.() ?? { a: 1, b: 0 };
    if (Number.parseFloat(style.fontSize) * Math.hypot(matrix.a, matrix.b) < 11.99) complain('is under 12 px');
    if (holder.closest('.cm-editor')) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) complain('breaks in mid-word');
    }
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    let scrollers = 0;
    let isScrolledAway = false;
    for (let outer = holder; outer !== null; outer = outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      if (overflowX === 'visible' && outer !== document.documentElement) continue;
      const frame = outer.getBoundingClientRect();
      const scrolls =
        overflowY === 'auto' && outer.scrollHeight > outer.clientHeight + 1 && !outer.matches('.commentary');
      const sticksOut = box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
      scrollers += Number(scrolls);
      isScrolledAway ||= scrolls && sticksOut;
      if (box.left < frame.left - 1 || box.right > frame.right + 1 || (sticksOut && !isScrolledAway))
        complain('is cut off');
    }
    if (scrollers > 1) complain('is in a scroller inside another');
    const [first] = range.getClientRects();
    const top = document.elementFromPoint(first.x + first.width / 2, first.y + first.height / 2);
    const isOnTop =
      top === null || top.contains(holder) || holder.contains(top) || top.closest('svg')?.contains(holder);
    if (!isScrolledAway && !isOnTop && style.pointerEvents !== 'none') complain('is covered');
  }
  return [...new Set(flaws)];
}
