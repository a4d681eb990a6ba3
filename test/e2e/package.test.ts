import { exec } from 'node:child_process';
import { cpSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/cli.ts';
import { typeErrors } from './user-project.ts';

const shell = async (command, cwd) => (await promisify(exec)(command, { cwd })).stdout;

/** Packs a copy without its scripts: some versions of npm always run `prepare`, which would rebuild under other tests. */
async function tarball() {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const copy = scratchFolder({ 'package.json': JSON.stringify({ ...manifest, scripts: {} }) });
  for (const path of manifest.files) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  return join(copy, (await shell('npm pack --silent', copy)).trim());
}

test('the tarball installs lean in an empty folder, where the starters type-check and win', async () => {
  const folder = scratchFolder();
  await shell(`npm install --prefix . --prefer-offline --no-audit --no-fund "${await tarball()}"`, folder);

  const modules = join(folder, 'node_modules');
  const { packages } = JSON.parse(readFileSync(join(modules, '.package-lock.json'), 'utf8'));
  const sizes = readdirSync(modules, { recursive: true }).map((path) => lstatSync(join(modules, path)).size);
  expect(Object.keys(packages).length).toBeLessThanOrEqual(80);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(90e6);

  for (const [kind, name] of Object.entries({ bot: 'Pacer', team: 'Pack' })) {
    const next = (await shell(`npx --no affect-arena new ${kind} ${name}`, folder)).trim().split('\n').at(-1);
    expect(next).toContain(`npx affect-arena battle ./${name}.ts`);
    const { results, faults } = JSON.parse(await shell(`${next} --rounds 3 --seed 1 --json`, folder));
    expect({ winner: results[0].name, faults }).toEqual({ winner: name, faults: [] });
  }

  const installed = (path) => readFileSync(join(modules, 'affect-arena', path), 'utf8');
  const entries = Object.keys(JSON.parse(installed('package.json')).exports).filter((path) => !path.endsWith('.json'));
  const imports = entries.map((path, index) => `export * as entry${index} from 'affect-arena${path.slice(1)}';`);
  for (const file of ['entries.mts', 'entries.mjs']) writeFileSync(join(folder, file), imports.join('\n'));
  await shell('node entries.mjs', folder);
  // The tsconfig.json that `new` wrote has `bundler` resolution, the browser's types, and none of Node's.
  const strictly = ['--skipLibCheck', 'false'];
  const nodeTypes = ['--lib', 'es2023', '--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
  const nodenext = ['--ignoreConfig', '--module', 'nodenext', '--strict', ...nodeTypes, 'entries.mts'];
  expect(await Promise.all([typeErrors(folder, strictly), typeErrors(folder, nodenext, 'typescript')])).toEqual([
    '',
    '',
  ]);

  // Users' tsconfig.json files name these addresses.
  for (const entry of ['index', 'bot', 'affect', 'scenarios', 'node']) {
    expect(installed(`dist/types/src/${entry}.d.ts`)).toContain('export');
  }

  const [lib, arena] = ['lib', 'arena'].map((part) => installed(`dist/${part}/THIRD-PARTY-NOTICES.txt`));
  for (const holder of ['Stdlib Authors', 'Sun Microsystems', 'Colin McDonnell', 'David Bau', 'Baagøe', 'Kasper Unn']) {
    expect(lib).toContain(holder);
    expect(arena).toContain(holder);
  }
  // minimatch is inside glob's own bundle, typescript is only in a worker, and commander is installed, not bundled.
  const named = (notices) =>
    ['bullmq', 'minimatch', 'pixi.js', 'typescript', 'commander'].filter((name) => notices.includes(`\n${name}\n`));
  expect([named(lib), named(arena)]).toEqual([
    ['bullmq', 'minimatch'],
    ['pixi.js', 'typescript'],
  ]);
}, 240_000);
