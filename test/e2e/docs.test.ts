import { exec } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { transformSync } from 'rolldown/utils';
import { expect, test } from 'vitest';
import { startArena } from '../support/arena-command.ts';
import { CLI, cli, ROOT, run } from '../support/cli.ts';
import { OFFLINE } from '../support/offline.ts';
import { blocksOf, commandsOn, filesOn, pages, textOf } from './manual.ts';
import { typeErrors, userProject } from './user-project.ts';

// Its commands and its vitest file need a project of their own, which first-bot.test.ts makes.
const inOneFolder = pages.filter((page) => page !== 'docs/guides/first-bot.md');

const samples = inOneFolder.flatMap((page) =>
  blocksOf(page, 'ts').map((code, index) => ({ page, file: `${page.replace(/\W/g, '-')}-${index + 1}.ts`, code })),
);
const isEntrant = ({ code }) => /^export default /m.test(code) && !code.includes('affect-arena/scenarios');
const saved = (some) => Object.fromEntries(some.map(({ file, code }) => [file, code]));

test('every code sample type-checks against the built package', async () => {
  const compilerOptions = {
    strict: true,
    noImplicitOverride: true,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
  };
  const files = saved(samples);
  expect(samples.length).toBeGreaterThan(3);
  expect(await typeErrors(userProject({ ...files, 'tsconfig.json': JSON.stringify({ compilerOptions }) }))).toBe('');
});

test.each(samples.filter((sample) => !isEntrant(sample)))('$file runs', async ({ page, file, code }) => {
  const cwd = userProject({ ...filesOn(page), 'sample.js': transformSync(file, code).code });
  expect(await run(process.execPath, ['sample.js'], { cwd })).toMatchObject({ code: 0, stderr: '' });
});

test('every bot and team fights from a file without a fault', async () => {
  const entrants = samples.filter(isEntrant);
  const files = entrants.map(({ file }) => `./${file}`).join(' ');
  const battle = await cli(
    `battle ${files} --field 1200x1200 --rounds 2 --seed 1 --json`,
    userProject(saved(entrants)),
  );
  expect(battle.code, battle.stderr).toBe(0);
  const { results, faults } = JSON.parse(battle.stdout);
  expect(results).toHaveLength(entrants.length);
  expect(faults).toEqual([]);
});

// The benchmark runs the commands that take long. Those that need Redis, an id or a download have tests of their own.
const quickCommandsOn = (page) => commandsOn(page).filter(({ warning }) => warning !== 'takes' && warning !== 'needs');

test.each(inOneFolder.filter((page) => quickCommandsOn(page).length > 0))(
  'the commands in %s work, in order',
  async (page) => {
    const cwd = userProject(filesOn(page));
    for (const { args, warning } of quickCommandsOn(page)) {
      if (warning === 'runs until')
        expect((await fetch(await startArena(args.split(' ').slice(1), cwd))).status, args).toBe(200);
      else
        await expect(
          promisify(exec)(`"${process.execPath}" "${CLI}" ${args}`, { cwd, env: OFFLINE, timeout: 100_000 }),
          args,
        ).resolves.toBeDefined();
    }
  },
);

test('the manual names every value that the package exports, since each is a promise', async () => {
  const manual = new Set(pages.flatMap((page) => textOf(page).match(/\w+/g)));
  const entries = await Promise.all([
    import('affect-arena/bot'),
    import('affect-arena/node'),
    import('affect-arena/scenarios'),
    import('affect-arena/testing'),
  ]);
  expect(entries.flatMap(Object.keys).filter((name) => !manual.has(name))).toEqual([]);
});
