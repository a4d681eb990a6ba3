import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  linkSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { runTournament } from 'affect-arena/node';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, ROOT, run, scratchFolder } from '../support/cli.ts';
import { cliHere } from '../support/cli-here.ts';
import { studentBot } from '../support/entrants.ts';
import { OFFLINE } from '../support/offline.ts';

const STUDY = 'type,O,C,E,A,N\ncalm,1,2,3,4,5\nwild,2,3,4,5,1\n';
const CROSSROAD = 'scenario crossroad --minutes 1 --cars 4';
const TOURNAMENT = 'tournament Walls Crazy --battles 1 --rounds 1';
const SWEEP = 'sweep StoicTeam --vary mood=false --against SittingDuck --battles 1 --rounds 1 --jobs 1';
const isWindows = process.platform === 'win32';

const read = (...path) => readFileSync(join(...path), 'utf8');
const snapshot = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.startsWith('store.'))
      .map(({ name }) => [name, read(folder, name)]),
  );

/** Runs the command line with `trouble`, a statement, before the draft of `file` takes its place. */
function cliWithTrouble(command, cwd, file, trouble) {
  const patch = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const { renameSync } = fs;
    fs.renameSync = (from, to) => { if (to.endsWith('${file}')) { ${trouble} } renameSync(from, to); };
    syncBuiltinESMExports();`;
  const args = ['--import', `data:text/javascript,${encodeURIComponent(patch)}`, CLI, ...command.split(' ')];
  return run(process.execPath, args, { cwd });
}
const BUSY = "throw Object.assign(new Error('busy'), { code: 'EBUSY', syscall: 'rename' });";

test.each([
  { command: `${CROSSROAD} --study study.csv`, file: 'study.csv', says: 'reads it' },
  { command: CROSSROAD, file: 'drivers.csv', says: 'did not write it' },
  { command: TOURNAMENT, file: 'scores.csv', says: 'did not write it' },
  { command: TOURNAMENT, file: 'entrants', says: 'did not write it' },
  { command: SWEEP, file: 'sweep.csv', says: 'did not write it' },
  { command: 'reproduce', file: 'findings.csv', says: 'did not write it' },
])("$command --out . is refused beside the user's $file, before it plays", async ({ command, file, says }) => {
  const folder = scratchFolder({ [file]: STUDY });
  const { code, stdout, stderr } = await cliHere(`${command} --out .`, folder);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(new RegExp(`^${file} would be replaced, but this command ${says}.*another --out`, 's'));
  expect(readdirSync(folder)).toEqual([file]);
  expect(read(folder, file)).toBe(STUDY);
});

test('a report is replaced until it is edited or imported, from code too', async () => {
  const out = scratchFolder({ 'notes.txt': 'mine' });
  const options = { entrants: ['Walls', 'Crazy'], battles: 1, rounds: 1, out };
  await runTournament({ ...options, seed: 1 });
  await runTournament({ ...options, seed: 2 });
  expect(JSON.parse(read(out, 'results.json')).seed).toBe('2');
  writeFileSync(join(out, 'learner.ts'), `import past from './results.json';${studentBot(1, 'console.log(past);')}`);
  const entrants = [join(out, 'learner.ts'), 'Walls'];
  await expect(runTournament({ ...options, entrants })).rejects.toThrow(/results.json .* reads it/);
  appendFileSync(join(out, 'standings.csv'), 'my marks\n');
  const before = snapshot(out);
  await expect(runTournament(options)).rejects.toThrow(/standings.csv .* did not write it/);
  expect(snapshot(out)).toEqual(before);
});

test("a run deletes what is left of the last, but neither an edited file nor another command's", async () => {
  const folder = scratchFolder();
  await cliHere(`${SWEEP} --out .`, folder);
  await cliHere(`${CROSSROAD} --out .`, folder);
  appendFileSync(join(folder, 'types.csv'), 'mine\n');
  expect((await cliHere('scenario dialogue --out .', folder)).stderr).toMatch(/Deleted drivers.csv/);
  expect(readdirSync(folder).filter((name) => name.endsWith('.csv'))).toEqual([
    'battles.csv',
    'behaviour.csv',
    'runs.csv',
    'sweep.csv',
    'tanks.csv',
    'transcript.csv',
    'types.csv',
  ]);
});

test.skipIf(isWindows)('a table of ours is safe when it is the input, by whatever path', async () => {
  const folder = scratchFolder();
  await cliHere(`${CROSSROAD} --out out`, folder);
  symlinkSync('out/drivers.csv', join(folder, 'people.csv'));
  const { code, stderr } = await cliHere(`${CROSSROAD} --study people.csv --out out/../out`, folder);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/drivers.csv .* reads it/)]);
});

test('a clash that shows only at the end loses neither the file nor the result', async () => {
  const folder = scratchFolder({ 'dialogue-aim.svg': 'mine' });
  const { code, stdout, stderr } = await cliHere('reproduce dialogue --quick --jobs 1 --json --out .', folder);
  expect(code).toBe(2);
  expect(snapshot(folder)).toEqual({ 'dialogue-aim.svg': 'mine' });
  expect(JSON.parse(read(folder, /rescued-\w+/.exec(stderr)[0], 'findings.json'))).toEqual(JSON.parse(stdout));
});

test.each([
  { fixture: 'node/fixtures/released-tournament', command: TOURNAMENT, json: 'results.json', table: 'scores.csv' },
  { fixture: 'cli/fixtures/released-sweep', command: SWEEP, json: 'sweep.json', table: 'sweep.csv' },
  { fixture: 'cli/fixtures/released-scenario', command: 'scenario dialogue', json: 'result.json', table: 'runs.csv' },
  {
    fixture: 'cli/fixtures/released-study',
    command: 'reproduce dialogue --quick --jobs 1',
    json: 'findings.json',
    table: 'findings.csv',
  },
])("$fixture is rewritten, but not a user's own $table in it", async ({ fixture, command, json, table }) => {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'test', fixture), folder, { recursive: true });
  const ours = read(folder, table);
  writeFileSync(join(folder, table), STUDY);
  expect((await cliHere(`${command} --seed new --out .`, folder)).stderr).toMatch(new RegExp(`^${table} .*\nNo file`));
  writeFileSync(join(folder, table), ours);
  expect((await cliHere(`${command} --seed new --out .`, folder)).code).toBe(0);
  expect(JSON.parse(read(folder, json)).seed).toBe('new');
});

test("a copy of a report in a folder of the user's is the user's", async () => {
  const folder = scratchFolder({ 'scores.csv': read(ROOT, 'test/node/fixtures/released-tournament/scores.csv') });
  expect((await cliHere(`${TOURNAMENT} --out .`, folder)).code).toBe(2);
});

test('a report that is open in Excel leaves all as they were, and a kill among them is mended by the next run', async () => {
  const folder = scratchFolder();
  await cliHere(`${TOURNAMENT} --seed 1 --out .`, folder);
  rmSync(join(folder, 'scores.csv'));
  const before = snapshot(folder);
  const command = `${TOURNAMENT} --seed 2 --json --out .`;
  const busy = await cliWithTrouble(command, folder, 'standings.csv', BUSY);
  expect([busy.code, busy.stderr]).toEqual([2, expect.stringMatching(/standings.csv cannot be written.*Excel, close/)]);
  expect(snapshot(folder)).toEqual(before);
  await cliWithTrouble(command, folder, 'standings.csv', "process.kill(process.pid, 'SIGKILL');");
  expect(snapshot(folder)).toMatchObject({ 'results.json': before['results.json'], 'scores.csv': expect.any(String) });
  expect((await cliHere(command, folder)).code).toBe(0);
  expect(JSON.parse(read(folder, 'results.json'))).toEqual(JSON.parse(busy.stdout));
  expect(Object.keys(snapshot(folder))).toEqual([...Object.keys(before), 'scores.csv'].sort());
});

test.each([
  { flags: '--map field.json --results ./field.json', says: 'field.json, which this battle reads' },
  { flags: '--affect link.csv', says: 'weights.json, which this battle reads' },
])('battle $flags is refused', async ({ flags, says }) => {
  const files = {
    'field.json': '{ "width": 800, "height": 600 }',
    'weights.json': '[1]',
    'learner.ts': `import weights from './weights.json';${studentBot(1, 'console.log(weights);')}`,
  };
  const folder = scratchFolder(files);
  linkSync(join(folder, 'weights.json'), join(folder, 'link.csv'));
  expect((await cliHere(`battle learner.ts Walls ${flags}`, folder)).stderr).toContain(says);
  expect(snapshot(folder)).toMatchObject(files);
});

test.skipIf(isWindows).each([
  { signal: 'SIGTERM', bot: 'SittingDuck' },
  { signal: 'SIGHUP', bot: 'SittingDuck' },
  { signal: 'SIGINT', bot: 'bot.ts' },
])('$signal ends a recorded battle of $bot, and leaves only the earlier recording', async ({ signal, bot }) => {
  const folder = scratchFolder({ 'bot.ts': studentBot(1, "console.log('go');"), 'a.replay': 'earlier' });
  const logs = scratchFolder();
  const args = ['battle', bot, ...'Walls --rounds 1000000 --record a.replay --log'.split(' '), join(logs, 'log')];
  const child = spawn(process.execPath, [CLI, ...args], { cwd: folder, env: OFFLINE, stdio: 'ignore' });
  onTestFinished(() => child.kill('SIGKILL'));
  // Both print in every round, so the log shows that the recording is under way.
  await expect.poll(() => read(logs, 'log'), { timeout: 30_000 }).toContain('"round":3');
  child.kill(signal);
  expect(await once(child, 'close')).toEqual([null, signal]);
  expect(readdirSync(folder)).toEqual(['a.replay', 'bot.ts']);
  expect(read(folder, 'a.replay')).toBe('earlier');
});

test.skipIf(isWindows)('a signal while files are drafted leaves no draft', async () => {
  const folder = scratchFolder({ 'a.csv': 'earlier' });
  const script = `const { replaceFiles } = await import(process.argv[1]);
    async function* slow() { yield 'x'; process.kill(process.pid, 'SIGTERM'); await new Promise((go) => setTimeout(go, 60_000)); }
    await replaceFiles(process.argv[2], { 'a.csv': () => 'new', 'b.csv': slow });`;
  const module = new URL('../../src/node/files/replace-files.ts', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script, module, folder], {
    env: OFFLINE,
  });
  expect(await once(child, 'close')).toEqual([null, 'SIGTERM']);
  expect(snapshot(folder)).toEqual({ 'a.csv': 'earlier' });
});
