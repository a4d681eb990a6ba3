import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { runTournament } from 'affect-arena/node';
import { expect, test } from 'vitest';
import { CLI, cli, run, scratchFolder } from '../support/cli.ts';
import { botRunning, fight } from '../support/sandbox.ts';

const holding = (code, name) => botRunning(`const held = ${code}; while (held) yield* this.execute();`, name);
/** Untouched, so that it counts without costing the test any time. */
const megabytes = (count) => `new Uint8Array(${count} * 2 ** 20)`;
const kindsOf = ({ faults }) => faults.map(({ bot, kind }) => `${bot} ${kind}`);

test('a bot with a large table is not blamed for a leak of its opponent', async () => {
  const files = ['Table', 'Leaker'].map((name) => join(import.meta.dirname, `fixtures/runaways/${name}.ts`));
  const { standings } = await runTournament({ entrants: [...files, 'Walls', 'Crazy'], rounds: 5, battles: 2, seed: 1 });
  expect(standings.map(({ name, forfeited }) => (forfeited ? `${name} forfeits` : name))).toEqual([
    'Walls',
    'Table',
    'Crazy',
    'Leaker forfeits',
  ]);
});

test.each([
  { what: 'in one piece', code: megabytes(1000) },
  { what: 'in several pieces', code: `[1, 2, 3, 4].map(() => ${megabytes(150)})` },
  { what: 'under another name', code: 'Reflect.construct(Uint8Array, [1e9])' },
])('an untouched gigabyte or so $what is too much, whoever the opponent', async ({ code }) => {
  const files = {
    'hog.js': holding(code, 'Hog'),
    'litter.js': botRunning(`while (true) { ${megabytes(5)}; yield* this.execute(); }`, 'Litter'),
  };
  const results = await Promise.all(
    ['Walls', 'litter.js'].map((opponent) => fight(files, { contestants: [opponent, 'hog.js'], rounds: 1 })),
  );
  expect(results.map(kindsOf)).toEqual([['Hog memory'], ['Hog memory']]);
});

test('each tank has an allowance of its own', async () => {
  const files = {
    'big.js': holding(megabytes(350), 'Big'),
    'hog.js': holding(`[${megabytes(250)}, ${megabytes(250)}]`, 'Hog'),
  };
  const [honest, mixed] = await Promise.all([
    fight(files, { contestants: ['big.js', 'big.js', 'big.js'], rounds: 1 }),
    fight(files, { contestants: ['big.js', 'hog.js', 'big.js'], rounds: 1 }),
  ]);
  expect([kindsOf(honest), kindsOf(mixed)]).toEqual([[], ['Hog memory']]);
});

test('the one hog among many tanks is found, although they are weighed in groups', async () => {
  const files = {
    'small.js': holding(megabytes(5), 'Small'),
    'hog.js': holding(`[${megabytes(250)}, ${megabytes(250)}]`, 'Hog'),
  };
  const contestants = [...Array(11).fill('small.js'), 'hog.js'];
  expect(kindsOf(await fight(files, { contestants, rounds: 1 }))).toEqual(['Hog memory']);
});

test('garbage is not held', async () => {
  const source = botRunning(`for (let i = 0; i < 12; i++) ${megabytes(100)}; console.log('done');`);
  expect(await fight({ 'bot.js': source }, { rounds: 1 })).toMatchObject({ faults: [], printed: ['done'] });
});

const onLinux = test.skipIf(process.platform !== 'linux');

onLinux('a machine with too little memory stops the run, and blames no bot', async () => {
  const folder = scratchFolder({ 'big.js': holding(megabytes(390), 'Big') });
  const limited = ['-c', 'ulimit -d 380000 && exec "$@"', 'sh', process.execPath, CLI];
  const { code, stdout, stderr } = await run('sh', [...limited, 'battle', 'big.js', 'Walls'], { cwd: folder });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/no bot was to blame\. The machine may lack memory/);
});

/** Kills, as the system would, each of the first sandboxes in which the bot has got as far as printing. */
async function battleWithKills(args, folder, kills) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd: folder });
  let [stdout, stderr, killed] = ['', '', 0];
  child.stdout.on('data', (text) => (stdout += text));
  child.stderr.on('data', (text) => (stderr += text));
  const closed = once(child, 'close');
  while (killed < kills && child.exitCode === null) {
    await setTimeout(5);
    if (stderr.split('turn 0: started').length - 1 <= killed) continue;
    const children = readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8').trim().split(' ');
    const isSandbox = (pid) =>
      existsSync(`/proc/${pid}`) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('sandbox');
    process.kill(Number(children.findLast(isSandbox)), 'SIGKILL');
    killed++;
  }
  const [code] = await closed;
  return { code, stdout, stderr };
}

onLinux('a sandbox that is killed from outside is tried again, and then given up with no verdict', async () => {
  const busy = botRunning(`if (this.getRoundNum() === 0) console.log('started');
    while (true) { for (let i = 0; i < 100_000; i++); if (this.getTime() % 50 === 0) console.log(); yield* this.execute(); }`);
  const folder = scratchFolder({ 'busy.js': busy });
  const args = ['battle', 'busy.js', 'Walls', '--rounds', '3', '--seed', '1', '--json'];
  const [left, twice, thrice] = await Promise.all([
    cli(args, folder),
    ...[2, 3].map((kills) => battleWithKills(args, folder, kills)),
  ]);
  expect(JSON.parse(left.stdout).faults).toEqual([]);
  expect(twice).toMatchObject({ code: 0, stdout: left.stdout });
  expect(thrice).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('no bot was to blame') });
});

onLinux('a sandbox inherits the path of libraries, and nothing else', async () => {
  const folder = scratchFolder({
    'bot.js': botRunning('console.log("started"); while (true) { console.log(); yield* this.execute(); }'),
  });
  const env = { ...process.env, LD_LIBRARY_PATH: folder, SECRET: 'hush' };
  const child = spawn(process.execPath, [CLI, 'battle', 'bot.js', 'Walls', '--rounds', '100000'], { cwd: folder, env });
  await once(child.stderr, 'data');
  const pids = readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8').trim().split(' ');
  const sandbox = pids.find((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('sandbox'));
  const inherited = readFileSync(`/proc/${sandbox}/environ`, 'utf8');
  child.kill();
  expect(inherited).toBe(`LD_LIBRARY_PATH=${folder}\0`);
});
