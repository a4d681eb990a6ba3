import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { linkTo } from '../../arena/setup/link.ts';
import { OPENING_SETUP } from '../../arena/setup/setup.ts';
import { startArena } from '../support/arena-command.ts';
import { lacksChromium, startBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';

const READER = `import { AdvancedRobot } from 'affect-arena/bot';
export default class Reader extends AdvancedRobot { run() { console.log(this.getDataFile('a').readText()); } }`;

test.skipIf(lacksChromium)("the arena shows a sentry's border, and plays a bot with its shipped data", async () => {
  const browser = await startBrowser();
  onTestFinished(browser.close);
  const contestants = [{ bundled: 'BorderGuard' }, { bundled: 'Walls' }];
  const { page, errors } = await browser.open(
    linkTo({ ...OPENING_SETUP, width: 800, rounds: 1, contestants }, browser.url),
  );
  const depth = await page
    .getByLabel("The sentries' border")
    .evaluate((border) => (800 * border.clientLeft) / border.offsetWidth);
  expect(Math.abs(depth - 100)).toBeLessThan(2);
  expect(errors).toEqual([]);
  await page.close();

  const folder = scratchFolder({ 'Reader.ts': READER, 'Reader.data/a': 'shipped' });
  const log = (await browser.open(await startArena(['.'], folder))).page.getByRole('log');
  await log.getByText('shipped').waitFor();
  writeFileSync(join(folder, 'Reader.data/a'), 'edited');
  await log.getByText('edited').waitFor();
});
