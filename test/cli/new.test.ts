import { exec } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { starter, starterName } from '../../src/formats/starters.ts';
import { typeErrors } from '../e2e/user-project.ts';
import { cli, scratchFolder } from '../support/cli.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');

test.each([
  { kind: 'bot', typed: "ann's bots/$HOME/pacer" },
  { kind: 'team', typed: 'pacer' },
])('in an empty folder, the command that `new $kind` prints wins a battle', async ({ kind, typed }) => {
  const cwd = scratchFolder();
  const { stdout } = await cli(['new', kind, typed], cwd);
  const command = stdout.trim().split('\n').at(-1);
  const { results, faults } = JSON.parse((await promisify(exec)(`${command} --seed 1 --json`, { cwd })).stdout);
  expect(faults).toEqual([]);
  expect(results[0].name).toBe('Pacer');
});

test('names as people type them give files that type-check, with the package installed elsewhere', async () => {
  const cases = [
    ['my-bot', 'my-bot.ts', 'MyBot'],
    ['big bad wolf', 'BigBadWolf.ts', 'BigBadWolf'],
    ['Pacer.ts', 'Pacer.ts', 'Pacer'],
    ['class', 'class.ts', 'Class'],
    ['Utils', 'Utils.ts', 'MyUtils'],
    ['Math', 'Math.ts', 'MyMath'],
    ['walls', 'walls.ts', 'MyWalls'],
    ['2fast', '2fast.ts', 'My2fast'],
    ['éclair', 'éclair.ts', 'Éclair'],
    ['戦車', '戦車.ts', '戦車'],
    ['types.d.ts', 'TypesD.ts', 'TypesD'],
  ];
  const folder = scratchFolder();
  await Promise.all([...cases.map(([typed]) => cli(`new bot ${typed}`, folder)), cli('new team Avenger', folder)]);
  for (const [, file, name] of cases) expect(read(folder, file)).toContain(`export default class ${name} extends`);
  expect(await typeErrors(folder)).toBe('');
});

test('any text gives a name that compiles, or none', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.constantFrom('bot', 'team'), (typed, kind) => {
      const name = starterName(typed);
      if (name === undefined) expect(typed).not.toMatch(/[a-z\d]/i);
      else expect(() => transformSync(starter(kind, name), { loader: 'ts' })).not.toThrow();
    }),
  );
});

test('no file is overwritten, not even through a link', async () => {
  const folder = scratchFolder({ 'Mine.ts': 'mine', 'tsconfig.json': '{}' });
  symlinkSync(join(folder, 'nowhere'), join(folder, 'Link.ts'));
  for (const name of ['Mine', 'Link']) {
    expect(await cli(`new bot ${name}`, folder)).toMatchObject({ code: 2, stderr: expect.stringContaining('exists') });
  }
  expect(await cli('new team Other', folder)).toMatchObject({ code: 0, stdout: expect.stringContaining('"paths"') });
  expect([read(folder, 'Mine.ts'), read(folder, 'tsconfig.json')]).toEqual(['mine', '{}']);
  expect(existsSync(join(folder, 'nowhere'))).toBe(false);
});

test('a project replaces nothing, and is then not written at all', async () => {
  const folder = scratchFolder({ 'mine/package.json': 'mine' });
  expect(await cli('new project mine', folder)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('package.json already exists'),
  });
  expect([readdirSync(join(folder, 'mine')), read(folder, 'mine/package.json')]).toEqual([['package.json'], 'mine']);
});

test('a second starter asks for no change to the settings that the first wrote', async () => {
  const folder = scratchFolder({});
  await cli('new bot First', folder);
  expect(await cli('new bot Second', folder)).toMatchObject({
    code: 0,
    stdout: expect.not.stringContaining('"paths"'),
  });
});

test("a project's source folder stays under the project's tsconfig.json", async () => {
  const folder = scratchFolder({ 'tsconfig.json': '{}', 'src/app.ts': '' });
  await cli('new bot src/Pacer', folder);
  expect(readdirSync(join(folder, 'src')).sort()).toEqual(['Pacer.ts', 'app.ts']);
});

test.each([
  { typed: '!?', says: 'letters or digits' },
  { typed: 'bots/', says: 'letters or digits' },
  { typed: 'x'.repeat(61), says: '1 to 60' },
  { typed: 'notes/Pacer', says: 'cannot be written' },
])('the name $typed is refused, and nothing is written', async ({ typed, says }) => {
  const folder = scratchFolder({ notes: '' });
  expect(await cli(['new', 'bot', typed], folder)).toMatchObject({ code: 2, stderr: expect.stringContaining(says) });
  expect(readdirSync(folder)).toEqual(['notes']);
});
