import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';

const built = (file) => join(ROOT, 'dist/lib', file);
const load = (entry) => import(pathToFileURL(built(`${entry}.js`)).href);

/** The text of an entry, and of every file of ours that it imports. */
function codeLoadedBy(entry) {
  const files = new Set([`${entry}.js`]);
  let code = '';
  for (const file of files) {
    const text = readFileSync(built(file), 'utf8');
    for (const [, imported] of text.matchAll(/(?:from |import ?\(?)"\.\/([^"]+)"/g)) files.add(imported);
    code += text;
  }
  return code;
}

test.each([
  ['rules', 'bulletDamage'],
  ['engine', 'wantsScan'],
  ['api', 'onScannedRobot'],
  ['tactics', 'holdsFireForMates'],
  ['team', 'AffectiveRobot'],
  ['bots', 'SpinBot'],
])('affect-arena/affect loads nothing of %s', (_folder, name) => {
  expect(codeLoadedBy('index').includes(name)).toBe(true);
  expect(codeLoadedBy('affect').includes(name)).toBe(false);
});

test('the entries share one Mind and one InputError', async () => {
  const [affect, bot, index, scenarios] = await Promise.all(['affect', 'bot', 'index', 'scenarios'].map(load));
  expect(bot.Mind).toBe(affect.Mind);
  expect(bot.InputError).toBe(affect.InputError);
  expect(index.InputError).toBe(affect.InputError);
  expect(scenarios.startRun({ scenario: 'duel', seed: '1' }).frame().actors[0].mind).toBeInstanceOf(affect.Mind);
  await expect(scenarios.runScenario('none')).rejects.toBeInstanceOf(affect.InputError);
});
