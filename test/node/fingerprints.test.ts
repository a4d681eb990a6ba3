import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { computeFingerprints } from '../../.config/fingerprints.ts';
import * as bots from '../../bots/index.ts';
import { compileBot } from '../../src/node/entrants/compile.ts';
import { provenanceOf, thisBuild } from '../../src/node/runs/provenance.ts';
import { battleSpec } from '../../src/spec/spec.ts';
import { ROOT, scratchFolder } from '../support/cli.ts';

const PROJECT = {
  'bots/index.ts': `export { default as Ace } from './ace.ts'; export { Duck } from './duck.ts';`,
  'bots/ace.ts': `import { aim, Robot } from 'affect-arena/bot';
    export default class Ace extends Robot { run() { return aim(1); } }`,
  'bots/duck.ts': `import { Robot, sin as wave } from 'affect-arena/bot';
    const SIZE = 2; export class Duck extends Robot { run() { return wave(SIZE); } }`,
  'src/entries/bot.ts': `export * from '../api/robot.ts'; export * from '../tactics/aim.ts';`,
  'src/api/robot.ts': 'export class Robot {} export const sin = 1, cos = 2;',
  'src/tactics/aim.ts': `import { lead } from './lead.ts';
    export const aim = (range) => lead(range); export const dodge = () => 5;`,
  'src/tactics/lead.ts': 'const GAIN = 3; export function lead(range) { return GAIN * range; }',
};
const replacing = (path, old, fresh) => ({ [path]: PROJECT[path].replace(old, fresh) });

test.each([
  ["a bot's constant", replacing('bots/duck.ts', '= 2', '= 3'), ['Duck']],
  ['what an alias stands for', replacing('bots/duck.ts', 'sin as', 'cos as'), ['Duck']],
  ['tactics that are called indirectly', replacing('src/tactics/lead.ts', '= 3', '= 4'), ['Ace', 'aim']],
  ['other tactics in the same file', replacing('src/tactics/aim.ts', '5', '6'), ['dodge']],
  ['the API', replacing('src/api/robot.ts', '{}', '{ energy = 1; }'), []],
  ['comments, types and layout', replacing('src/tactics/lead.ts', '(range) {', '(\n range: number, // px\n) {'), []],
  [
    'the files that code is in',
    {
      'src/entries/bot.ts': `export * from '../api/robot.ts'; export * from '../team/deep/all.ts';`,
      'src/team/deep/all.ts': `export const dodge = () => 5; export const aim = (range) => lead(range);
        ${PROJECT['src/tactics/lead.ts'].replace('export', '')}`,
    },
    [],
  ],
])('a change to %s moves the right fingerprints', (_, edits, moved) => {
  const [before, after] = [PROJECT, { ...PROJECT, ...edits }].map((files) =>
    computeFingerprints((path) => files[path]),
  );
  expect(Object.keys(after)).toEqual(['Ace', 'Duck', 'aim', 'dodge']);
  expect(Object.keys(after).filter((name) => after[name] !== before[name])).toEqual(moved);
});

test('code that a fingerprint would miss fails the build', () => {
  const files = { ...PROJECT, ...replacing('src/tactics/lead.ts', 'const GAIN = 3;', 'let GAIN = 3; GAIN++;') };
  expect(() => computeFingerprints((path) => files[path])).toThrow('src/tactics/lead.ts has a top-level statement');
});

test('the build has the fingerprints of the source, with one for each bundled name', () => {
  const { fingerprints } = thisBuild();
  expect(fingerprints).toEqual(computeFingerprints((path) => readFileSync(join(ROOT, path), 'utf8')));
  for (const { name, entrant } of bots.catalogue) {
    expect(fingerprints).toHaveProperty(name);
    if (name !== 'AffectiveRobot') expect(entrant).toBe({ ...bots }[name]);
  }
});

test('a battle depends on the hosting and the library only as far as its contestants use them', async () => {
  const folder = scratchFolder({
    'plain.ts': `import { Robot, Gun } from 'affect-arena/bot'; export default class A extends Robot {}`,
    'gunner.ts': `import * as api from 'affect-arena/bot'; export default class A extends api.Robot { gun = api.Gun; }`,
    'any.ts': `import * as api from 'affect-arena/bot'; export default class A extends api.Robot { all = api; }`,
  });
  const bundles = await Promise.all(['plain', 'gunner', 'any'].map((name) => compileBot(join(folder, `${name}.ts`))));
  const [plain, gunner, any] = bundles.map(({ hash }) => ({ hash }));
  const uses = (contestant) => {
    const { hosting, fingerprints } = provenanceOf(battleSpec([contestant], { seed: 1 }), bundles);
    return [...(hosting ? ['hosting'] : []), ...Object.keys(fingerprints)];
  };
  expect(uses({ bundled: 'Walls' })).toEqual(['Walls']);
  expect(uses(plain)).toEqual(['hosting']);
  expect(uses({ name: 'Mixed', members: [gunner, { bundled: 'Walls' }] })).toEqual(['hosting', 'Gun', 'Walls']);
  expect(uses(any)).toEqual(expect.arrayContaining(['Gun', 'Mind', 'AffectiveRobot']));
  expect(uses({ name: 'Pair', personalities: [{}, {}] })).toEqual(['defineAffectiveTeam']);
  expect(uses({ bundled: 'Walls', variations: [{ name: 'openness', value: 1 }] })).toContain('defineAffectiveTeam');
});
