import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { sum } from '../../src/core/statistics.ts';
import { storePath } from '../../src/node/runs/store.ts';
import { classOf } from '../support/entrants.ts';
import { OFFLINE } from '../support/offline.ts';
import { withEntries, zipOf } from '../support/zip.ts';
import { coverage } from '../tournament/simulated.ts';
import { best, CLI, timeNode } from './measure.ts';

const tournament = (args) => timeNode([CLI, 'tournament', ...args], { oneCore: false }).seconds;

export async function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'affect-arena-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Of each battle, in the order in which they ended. */
export function turnsStoredIn(out) {
  const query = "SELECT json ->> '$.result.turns' AS turns FROM battles ORDER BY rowid";
  return new Database(storePath(out))
    .prepare(query)
    .all()
    .map(({ turns }) => turns);
}

/** The turns are counted in the store of an untimed run with the same seed. */
function roundRobinSpeed(samples) {
  const args = [...samples, '--battles', '1', '--seed', 'bench'];
  return inScratchFolder((out) => {
    tournament([...args, '--out', out]);
    return sum(turnsStoredIn(out)) / best(Math.min, () => tournament(args));
  });
}

/** The resident memory of a process and all under it. Linux only. */
function megabytesUnder(pid) {
  try {
    const own = Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)[1]) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return children.reduce((total, child) => total + megabytesUnder(child), own);
  } catch {
    return 0;
  }
}

/** Sandboxed entrants play one-round battles into a store. The time includes compiling them and writing the reports. */
function classRun(entrants, battles) {
  return inScratchFolder(async (folder) => {
    for (const [path, code] of Object.entries(classOf(entrants, '.'))) writeFileSync(join(folder, path), code);
    const flags = ['--rounds', '1', '--battles', `${battles}`, '--seed', 'bench', '--jobs', '2', '--out', 'out'];
    const start = performance.now();
    const child = spawn(process.execPath, [CLI, 'tournament', '.', ...flags], { cwd: folder, stdio: 'ignore' });
    const sizes = [];
    const poll = setInterval(() => sizes.push(megabytesUnder(child.pid)), 50);
    const [code] = await once(child, 'close').finally(() => clearInterval(poll));
    if (code !== 0) throw new Error(`The tournament of ${entrants} failed.`);
    const milliseconds = (performance.now() - start) / ((battles * entrants * (entrants - 1)) / 2);
    return { milliseconds, megabytes: Math.max(...sizes) };
  });
}

/** From the start of the command. The zip has as many files as are allowed, so all are listed, and each claims a gigabyte. */
function secondsToRefuseZip() {
  return inScratchFolder((folder) => {
    const files = Object.fromEntries(Array.from({ length: 10_000 }, (_, index) => [`${index}.ts`, '']));
    const path = join(folder, 'class.zip');
    writeFileSync(
      path,
      withEntries(zipOf(files), (entry) => entry.writeUInt32LE(1e9, 24)),
    );
    return best(Math.min, () => {
      const start = performance.now();
      const { stderr } = spawnSync(process.execPath, [CLI, 'tournament', path], { env: OFFLINE, encoding: 'utf8' });
      if (!stderr.includes('the limit is')) throw new Error(`The zip was not refused for its size: ${stderr}`);
      return (performance.now() - start) / 1000;
    });
  });
}

export function tournamentMeasures(samples) {
  const longRun = (jobs) => tournament([...samples, '--battles', '20', '--seed', 'bench', '--jobs', `${jobs}`]);
  let large = null;
  const largeRun = () => (large ??= classRun(200, 1));
  const row = (name, unit, measure, workload = undefined) => ({ name: `tournament, ${name}`, unit, measure, workload });
  const covered = (division, battles) =>
    row(`APS intervals that hold, ${division} of 20, ${battles} battles`, '%', async () => {
      return (await coverage({ division, battles, entrants: 20, trials: 500 }, 'bench')).aps;
    });
  return [
    row('45 duels of the ten samples, all cores', 'turns/s', () => roundRobinSpeed(samples), 'duel'),
    row('two workers against one, 900 duels', 'times', () => longRun(1) / longRun(2)),
    row('200 files, peak memory of all processes', 'MB', async () => (await largeRun()).megabytes),
    row('200 files, 19,900 battles', 'ms/battle', async () => (await largeRun()).milliseconds),
    row('20 files, 19,950 battles', 'ms/battle', async () => (await classRun(20, 105)).milliseconds),
    row('refusing a zip past the limits', 's', secondsToRefuseZip),
    ...['duel', 'melee'].flatMap((division) => [covered(division, 2), covered(division, 4)]),
  ];
}
