import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, loadBattle, replayBattle, reproduce, runTournament, sweep } from 'affect-arena/node';
import { expect, test } from 'vitest';
import { gather } from '../../src/node/executors/measures.ts';
import { CLI, cli, scratchFolder } from '../support/cli.ts';
import { csvRows } from '../support/csv.ts';
import { studentBot } from '../support/entrants.ts';

const SHORT = { rounds: 1, battles: 2, jobs: 1 };
const SWEEP = { ...SHORT, team: 'Crazy', vary: { openness: [0, 1] }, against: ['Fire'] };
const battlesIn = (out) => csvRows(readFileSync(join(out, 'battles.csv')));

test('a sweep that is killed resumes with its seed, to the result of one that was not', async () => {
  const out = scratchFolder();
  const options = { ...SWEEP, battles: 5 };
  const script = `import { sweep } from 'affect-arena/node';
    const onProgress = ({ played }) => played >= 4 && process.kill(process.pid, 'SIGKILL');
    await sweep({ ...${JSON.stringify({ ...options, out, seed: 7 })}, onProgress });`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: join(CLI, '..') });
  await once(child, 'close');
  const notices = [];
  const resumed = await sweep({ ...options, out, onNotice: (notice) => notices.push(notice) });
  expect(resumed).toEqual(await sweep({ ...options, seed: 7 }));
  const [stored, played] = notices[0].match(/(?<=: )\d+/g).map(Number);
  expect([stored >= 4, played > 0, stored + played, battlesIn(out).length]).toEqual([true, true, 15, 15]);
  expect(notices.join()).not.toContain('played again');
});

test("without --out, a fault's id comes with the way to replay it, and that way works", async () => {
  const cwd = scratchFolder({ 'thrower.ts': studentBot(1, 'throw new Error("oops");') });
  const command = 'sweep thrower.ts --vary openness=1 --against Fire --rounds 1 --battles 1 --jobs 1';
  const { stdout, stderr } = await cli(command, cwd);
  const [, flags, id] = /run this again with (.*), and then: affect-arena replay DIR (\w+)\n/.exec(stderr);
  expect(stdout).toContain(`battle ${id}, round 1`);
  const kept = await cli(`${command} ${flags}`, cwd);
  expect([kept.stdout, kept.stderr]).toEqual([stdout, expect.not.stringContaining('again')]);
  const { faults } = await replayBattle(await loadBattle(join(cwd, 'DIR'), id));
  expect(faults).toMatchObject([{ message: expect.stringContaining('oops') }]);
});

test("runs that share a folder each list their battles in turn, but never over the user's edits", async () => {
  const out = scratchFolder();
  const runs = [
    () => sweep({ ...SWEEP, out }),
    () => runTournament({ ...SHORT, entrants: ['Crazy', 'Fire'], out }),
    () => compare({ ...SHORT, a: 'Crazy', b: 'Walls', against: ['Fire'], out }),
  ];
  for (const [place, run] of runs.entries()) {
    await run();
    const battles = battlesIn(out);
    expect(battles).toHaveLength([6, 2, 4][place]);
    for (const { battle, seed } of battles) expect((await loadBattle(out, battle)).result.seed).toBe(seed);
  }
  appendFileSync(join(out, 'battles.csv'), 'mine\n');
  for (const run of runs) await expect(run()).rejects.toThrow(/battles.csv .* did not write it/);
});

test("an edited list is the user's even where only a store of ours lies beside it", async () => {
  const out = scratchFolder();
  await sweep({ ...SWEEP, out });
  appendFileSync(join(out, 'battles.csv'), 'mine\n');
  await expect(runTournament({ entrants: ['Crazy', 'Fire'], out })).rejects.toThrow('did not write it');
});

test('a study without battles refuses Redis', async () => {
  await expect(reproduce('dogs', { redis: 'no address' })).rejects.toThrow('Only the team study has battles');
});

test('a measure keeps only sound notes of its kind, and not too many from one tank', () => {
  const { measures, onNote } = gather(['referendum']);
  const stamp = { contestant: 'Us', bot: 'Al', round: 1 };
  const verdict = { target: null, engagement: 'tactical' };
  onNote({ ...stamp, note: { kind: 'referendum', verdict, votes: [], contestant: 'Them' } });
  onNote({ ...stamp, note: { kind: 'referendum', verdict: 7 } });
  onNote({ ...stamp, note: { kind: 'decision', verdict } });
  expect(measures).toEqual({ referendum: [{ ...stamp, verdict }] });
  for (let sent = 0; sent < 1500; sent++) onNote({ ...stamp, bot: 'Bo', note: { kind: 'referendum', verdict } });
  expect(measures.referendum).toHaveLength(1001);
});
