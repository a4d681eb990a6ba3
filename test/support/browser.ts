import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { serveArena } from '../../src/node/server/server.ts';
import { findProgram } from './find-program.ts';

/** The built app. */
export const APP = process.env.ARENA_APP ?? fileURLToPath(new URL('../../dist/arena', import.meta.url));

const executablePath = process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');

/** For `describe.skipIf`. In CI nothing is skipped, so a missing browser fails. */
export const lacksChromium = executablePath === undefined && !process.env.CI;
if (lacksChromium) console.warn('Skipping the browser tests: put chromium on PATH, or set CHROMIUM to its path.');

/** Starts the system's Chromium. */
export function launchChromium() {
  if (executablePath === undefined)
    throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Starts Chromium, and serves the built app on loopback. */
export async function startBrowser() {
  const browser = await launchChromium();
  const server = await serveArena({ app: APP, port: 0 });
  return {
    url: server.url,

    /** A page with a storage of its own. `errors` gathers console errors, uncaught ones and requests to other hosts. */
    async open(url = server.url, options = {}) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
      context.setDefaultTimeout(30_000);
      const page = await context.newPage();
      const errors = [];
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('pageerror', (error) => errors.push(String(error)));
      context.on('request', (request) => {
        const { protocol, origin } = new URL(request.url());
        if (protocol.startsWith('http') && origin !== new URL(url).origin) errors.push(`Asked for ${request.url()}`);
      });
      await page.goto(url);
      return { page, errors, close: () => context.close() };
    },

    async close() {
      await Promise.all([browser.close(), server.close()]);
    },
  };
}
