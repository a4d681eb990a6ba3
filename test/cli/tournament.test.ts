import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compare, loadBattle, parseRecording, runTournament } from 'affect-arena/node';
import { expect, test, vi } from 'vitest';
import { CLI, run, scratchFolder } from '../support/cli.ts';
import { cliHere } from '../support/cli-here.ts';
import { csvRows } from '../support/csv.ts';
import { BACKTRACK, classOf, studentBot } from '../support/entrants.ts';
import { OFFLINE } from '../support/offline.ts';

const SAMPLES = ['Walls', 'SpinBot', 'Crazy', 'Tracker', 'RamFire', 'Fire'];
/** For battles whose course is no matter. */
const BRIEF = '--field 200x200 --gun-cooling 3';
const countsIn = ({ stderr }) =>
  stderr
    .match(/store in \w+: (\d+)\. Battles played: (\d+)/)
    .slice(1)
    .map(Number);

test('one worker, two, reversed entry, and a SIGKILL followed by a resume all give the same bytes', async () => {
  const cwd = scratchFolder(classOf(1));
  const args = (entrants, flags) => `tournament ${entrants.join(' ')} --rounds 1 --battles 6 --json ${flags}`;
  const entrants = [...SAMPLES, 'class'];
  const { stdout } = await cliHere(args(entrants, '--seed 7 --jobs 1'), cwd);
  expect(JSON.parse(stdout)).toMatchObject({ seed: '7', battles: 126, faults: [] });
  expect((await cliHere(args(entrants.toReversed(), '--seed 7 --jobs 2 --trusted'), cwd)).stdout).toBe(stdout);

  const child = spawn(process.execPath, [CLI, ...args(entrants, '--seed 7 --jobs 1 --out out').split(' ')], {
    cwd,
    env: OFFLINE,
  });
  const logSize = () => readFileSync(join(cwd, 'out/store.sqlite-wal')).length;
  await vi.waitFor(() => expect(logSize()).toBeGreaterThan(400_000), { timeout: 60_000, interval: 10 });
  child.kill('SIGSTOP');
  const second = await cliHere(args(entrants, '--out out'), cwd).finally(() => child.kill('SIGKILL'));
  expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining('in use by another run') });
  await once(child, 'close');
  const resumed = await cliHere(args(entrants, '--jobs 1 --out out'), cwd);
  expect(resumed.stdout).toBe(stdout);
  const [stored, played] = countsIn(resumed);
  expect([stored > 10, played > 0, stored + played]).toEqual([true, true, 126]);
});

test('changing a bot replays only its battles, and its old battles can still be replayed', async () => {
  const cwd = scratchFolder(classOf(4));
  const command = `tournament class ${BRIEF} --rounds 1 --jobs 1 --battles 2 --out out`;
  expect((await cliHere(command, cwd)).stdout).toMatch(
    /^duel round robin: 4 entrants, 12 battles of 1 round, seed \d+/,
  );
  const rows = readFileSync(join(cwd, 'out/scores.csv'), 'utf8')
    .split('\n')
    .map((line) => line.split(','));
  const old = rows.find((row) => row.includes('student0'));
  writeFileSync(join(cwd, 'class/student0.ts'), studentBot(99));
  expect(countsIn(await cliHere(command, cwd))).toEqual([6, 6]);
  const replayed = await cliHere(`replay out ${old[rows[0].indexOf('battle')]} --json`, cwd);
  expect(replayed.stderr).toBe('');
  const score = Number(old[rows[0].indexOf('score')]);
  expect(JSON.parse(replayed.stdout).results).toContainEqual(expect.objectContaining({ name: 'student0', score }));
});

test('of thirty entrants, exactly the five broken ones are named, and the rest play on', async () => {
  const cwd = scratchFolder({
    ...classOf(25),
    'class/typo.ts': 'export default class {',
    'class/empty.ts': 'export default 42;',
    'class/thief/bot.ts': "export { default } from '../student1.ts';",
    'class/hanger.ts': studentBot(1, BACKTRACK),
    'class/thrower.ts': studentBot(1, 'throw new Error("oops");'),
  });
  const { standings, pairings, faults } = JSON.parse(
    (await cliHere(`tournament class ${BRIEF} --rounds 1 --battles 1 --jobs 1 --seed 1 --json`, cwd)).stdout,
  );
  expect(faults).toMatchObject([
    { bot: 'empty', kind: 'entry', message: expect.stringContaining('default export') },
    { bot: 'hanger', kind: 'hang', count: 1, forfeits: true },
    { bot: 'thief', kind: 'compile', message: expect.stringContaining('belongs to another entrant') },
    { bot: 'thrower', kind: 'exception', count: 25, forfeits: false },
    { bot: 'typo', kind: 'compile', message: expect.stringContaining('typo.ts:1:') },
  ]);
  expect(standings.slice(26).map(({ name }) => name)).toEqual(['empty', 'hanger', 'thief', 'typo']);
  expect(pairings).toHaveLength((26 * 25) / 2);
});

test('among teams whose tanks are all called MyBot, each fault goes to its owner', async () => {
  const teamOf = (size) => `import { defineTeam } from 'affect-arena/bot'; import bot from './bot.ts';
    export default defineTeam({ name: 'Ours', members: Array(${size}).fill({ bot }) });`;
  const folder = scratchFolder({
    'lone.ts': studentBot(1),
    'pair/bot.ts': studentBot(2, 'throw 1;'),
    'pair/pair.ts': teamOf(2),
    'crowd/bot.ts': studentBot(3),
    'crowd/all.ts': teamOf(3),
    'listed.team': 'team.members=Walls,member',
    'member.ts': studentBot(4),
  });
  const result = await runTournament({
    entrants: [pathToFileURL(folder)],
    division: 'twin',
    rounds: 1,
    battles: 2,
    jobs: 1,
  });
  expect(result.standings.map(({ name }) => name).sort()).toEqual(['crowd', 'listed', 'lone', 'pair']);
  expect(result.faults).toMatchObject([
    { bot: 'crowd', kind: 'entry', message: expect.stringContaining('3 tanks') },
    { bot: 'pair', kind: 'exception', count: 8 },
  ]);
});

test.skipIf(process.platform === 'win32')('a full disk is explained, and what was stored is kept', async () => {
  const cwd = scratchFolder();
  const command = `tournament ${SAMPLES.join(' ')} ${BRIEF} --jobs 1 --rounds 1 --out out`;
  const full = await run('sh', ['-c', `ulimit -f 400; exec "${process.execPath}" "${CLI}" ${command}`], { cwd });
  expect(full).toMatchObject({ code: 1, stderr: expect.stringMatching(/^[^\n]*disk is not full[^\n]*\n$/) });
  expect(countsIn(await cliHere(command, cwd))[0]).toBeGreaterThan(3);
});

test('a name cannot steer the terminal', async () => {
  const cwd = scratchFolder({ 'class/\u001b[2Jgood.ts': studentBot(1), 'class/\u001b[2Jbad.ts': '(' });
  const { stdout } = await cliHere('tournament class Walls --format knockout --jobs 1 --rounds 1 --battles 1', cwd);
  expect(stdout).toMatch(/Final\n.*\\u001b\[2Jgood.*\n\nForfeits\n {2}\\u001b\[2Jbad/);
  expect(stdout).not.toContain('\u001b');
});

test('compare gives a plain verdict, and finds no difference between a bot and itself', async () => {
  const { stdout } = await cliHere('compare Fire Walls --against Crazy Corners --jobs 1 --rounds 2 --seed 1');
  expect(stdout).toMatch(/APS of Fire less that of Walls: -[\d.]+ ± [\d.]+ \(95%\)\.\nVerdict: Walls is better\./);
  const same = await compare({ a: 'Crazy', b: 'Crazy', against: ['Crazy'], rounds: 1, battles: 10, jobs: 1 });
  expect(same).toMatchObject({ difference: 0, verdict: 'too close to call' });
});

test('a new version that extends the old one can be compared with it', async () => {
  const cwd = scratchFolder({ 'old.ts': studentBot(1), 'new.ts': "export { default } from './old.ts';" });
  const { stdout } = await cliHere(
    `compare new.ts old.ts --against Fire ${BRIEF} --rounds 1 --jobs 1 --battles 5 --json`,
    cwd,
  );
  expect(JSON.parse(stdout)).toMatchObject({ a: 'new', b: 'old', difference: 0, faults: [] });
});

test('teams get a division of teams unasked, and a gauntlet leaves out pairings without its challenger', async () => {
  const entrants = ['Walls', 'StoicTeam', 'MyFirstTeam'];
  const result = await runTournament({ entrants, challenger: 'MyFirstTeam', rounds: 1, battles: 1, jobs: 1 });
  expect(result).toMatchObject({ division: 'team', format: 'gauntlet', battles: 2, faults: [] });
});

test('a gauntlet over a class asks for its challenger, and gives no marks if that cannot play', async () => {
  const folder = scratchFolder({ ...classOf(2), 'class/typo.ts': '(' });
  const [all, out] = [join(folder, 'class'), join(folder, 'out')];
  for (const entrants of [[all], [all, 'Walls']])
    await expect(runTournament({ entrants, format: 'gauntlet' })).rejects.toThrow('Add --challenger');
  const refused = await cliHere('tournament class --challenger typo --out out', folder);
  expect(refused).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(/^typo cannot play.*typo.ts:1/) });
  expect(existsSync(join(out, 'results.json'))).toBe(false);
});

test('the heading and the result say what was played, and intervals stay on the scale', async () => {
  const cwd = scratchFolder();
  const { stdout } = await cliHere(
    'tournament Fire Crazy --map pillars --rounds 1 --battles 2 --jobs 1 --seed 1 --out out',
    cwd,
  );
  const { rules, map, field } = JSON.parse(readFileSync(join(cwd, 'out/results.json')));
  expect([rules, map]).toEqual(['rigid', 'pillars']);
  expect(stdout).toContain(`\nrigid rules, map pillars, field ${field.width}x${field.height}\n`);
  expect(stdout).toContain(' 0.00 to 100.00 ');
});

test("the organiser's settings and sentries reach every battle, and places can go by score", async () => {
  const sentry = studentBot(1, 'throw 1;').replace('*run', 'static isBorderSentry = true; *run');
  const cwd = scratchFolder({ ...classOf(3), 'class/cheat.ts': sentry, 'Guard.ts': sentry });
  const flags = '--field 500x400 --gun-cooling 0.5 --inactivity 99 --hide-enemy-names --sentry Guard.ts --border 60';
  const { stdout } = await cliHere(
    `tournament class ${flags} --rank-by score --rounds 1 --battles 1 --jobs 1 --out out`,
    cwd,
  );
  expect(stdout).toContain(
    'field 500x400, gun cooling rate 0.5, inactivity time 99, hide enemy names, sentry border size 60, guarded by Guard',
  );
  const { standings, faults } = JSON.parse((await cliHere('report out --json', cwd)).stdout);
  const rows = csvRows(readFileSync(join(cwd, 'out/scores.csv')));
  const totalOf = (entrant) => rows.reduce((sum, { name, score }) => sum + (name === entrant ? Number(score) : 0), 0);
  expect(standings.map(({ score }) => score)).toEqual(standings.map(({ name }) => totalOf(name)).sort((a, b) => b - a));
  expect(faults).toMatchObject([
    { bot: 'Guard', count: 3, forfeits: false },
    { bot: 'cheat', kind: 'entry' },
  ]);
  const { spec } = await loadBattle(join(cwd, 'out'), rows[0].battle);
  expect(spec.settings).toMatchObject({
    width: 500,
    height: 400,
    gunCoolingRate: 0.5,
    inactivityTime: 99,
    hideEnemyNames: true,
    sentryBorderSize: 60,
  });

  await cliHere(`replay out ${rows[0].battle} --record one.replay`, cwd);
  expect((await cliHere('replay one.replay', cwd)).stderr).toContain('To watch it: affect-arena arena one.replay');
  const { header, result } = parseRecording(readFileSync(join(cwd, 'one.replay')));
  expect(header.tanks[2]).toMatchObject({ name: 'Guard', isSentry: true });
  expect(result.results).toContainEqual(expect.objectContaining({ name: rows[0].name, score: Number(rows[0].score) }));
});

test('compare says how many battles a verdict needs', async () => {
  const { stdout } = await cliHere('compare Fire Walls --against Crazy --rounds 1 --battles 2 --jobs 1');
  expect(stdout).toMatch(/classic rules, field 800x600.*needs at least 5 battles/s);
});

test.skipIf(process.platform === 'win32')('Ctrl-C says that the battles are kept', async () => {
  const cwd = scratchFolder();
  const args = 'tournament Walls Crazy --battles 9999 --jobs 1 --out out'.split(' ');
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: OFFLINE, detached: true });
  const [said, closed] = [child.stderr.toArray(), once(child, 'close')];
  await vi
    .waitFor(() => expect(existsSync(join(cwd, 'out/store.sqlite'))).toBe(true), { timeout: 60_000, interval: 10 })
    .finally(() => process.kill(-child.pid, 'SIGINT'));
  expect(await closed).toEqual([null, 'SIGINT']);
  expect((await said).join('')).toBe('Stopped. The battles so far are kept in out, and the same command resumes.\n');
});

test.each([
  [{ entrants: ['Walls', 'StoicTeam'], division: 'duel' }, 'there are no standings.\nStoicTeam: It is a team'],
  [{ entrants: ['Walls'] }, 'needs two entrants'],
  [{ battles: 0 }, 'battles is 0'],
  [{ rounds: 1.5 }, 'rounds is 1.5'],
  [{ jobs: 0 }, 'jobs is 0'],
  [{ division: 'nano' }, 'duel, melee, team or twin'],
  [{ format: 'knockout', division: 'melee' }, 'fought in pairs'],
  [{ format: 'knockout', challenger: 'Fire' }, 'Only a gauntlet'],
  [{ entrants: SAMPLES, battles: 100_000 }, 'Lower --battles'],
  [{ entrants: ['StoicTeam', 'MyFirstTeam'], division: 'duel' }, 'No entrant can play'],
  [{ out: CLI }, 'that is a file'],
  [{ format: 'knockout', against: ['Fire'] }, '--against gives fixed opponents'],
  [{ format: 'fixed-opponents' }, 'There are no fixed opponents'],
  [{ against: ['StoicTeam'], division: 'duel' }, 'StoicTeam cannot play'],
  [{ sentries: ['Fire'] }, 'It is no border sentry'],
  [{ rankBy: 'luck' }, 'aps or score'],
  [{ width: 50 }, 'width is 50'],
  [{ map: 'pillars', width: 500 }, 'The map sets the field'],
  [{ aliases: 'aliases.csv' }, 'it has no --out'],
  [{ round: 3 }, 'has "round"'],
])('%j is refused', async (options, message) => {
  const refusal = { name: 'InputError', message: expect.stringContaining(message) };
  await expect(runTournament({ entrants: ['Walls', 'Crazy'], ...options })).rejects.toMatchObject(refusal);
});
