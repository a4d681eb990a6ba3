// A browser for each JavaScript engine besides Chromium's. Each gives `goto(url)`, `evaluate(function, argument)` and `close()`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';

const SMALL = { width: 800, height: 560 };

const tabOf = (page, close) => ({
  goto: (url) => page.goto(url),
  evaluate: (work, argument) => page.evaluate(work, argument),
  close,
});

/** An environment that keeps a browser's caches and settings out of the user's home. */
function scratchHome() {
  const home = mkdtempSync(join(tmpdir(), 'affect-arena-'));
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('XDG_'));
  return {
    env: { ...Object.fromEntries(inherited), HOME: home },
    remove: () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }),
  };
}

export async function openFirefox(executablePath) {
  const home = scratchHome();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: SMALL,
    env: home.env,
    // The arena's address is a number, so without names only Firefox's own services are out of reach.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  return tabOf(await browser.newPage(), () => browser.close().finally(home.remove));
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function openWebKit(driverPath) {
  const home = scratchHome();
  const screen = `${SMALL.width}x${SMALL.height}x24`;
  const display = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', screen]);
  const [number] = await Promise.race([once(display.stdout, 'data'), once(display, 'close')]);
  if (!Buffer.isBuffer(number)) throw new Error(`Xvfb stopped with code ${number}.`);
  const service = new DriverService.Builder(driverPath)
    .setHostname('127.0.0.1')
    .setEnvironment({
      ...home.env,
      DISPLAY: `:${String(number).trim()}`,
      GDK_BACKEND: 'x11',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    })
    .build();
  const client = service.start().then((url) => new HttpClient(url));
  const driver = WebDriver.createSession(new Executor(client), { timeouts: { script: 100_000 } }, async () => {
    await service.kill();
    display.kill();
    home.remove();
  });
  await driver.getSession();
  return {
    goto: (url) => driver.get(url),
    evaluate: (work, argument) => driver.executeScript(work, argument),
    close: () => driver.quit(),
  };
}
