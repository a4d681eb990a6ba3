import { workerData } from 'node:worker_threads';
import { ALLOWANCE_MB, type Kill, NOBODY } from '../../../runtimes/guard.ts';
import { BEAT, giveUp, LOOK_DUE, MEGABYTE, ROUND, RUNNING, SIZE, TURN } from './vitals.ts';

// A thread of the sandbox's process, which keeps running while a bot is stuck. It counts the process's CPU time, so a
// busy machine never makes a bot look slow.

const LOOK_EVERY_MS = 10;
/** A bot may use this much CPU time a turn on average, and this much more in a burst. Fuel keeps plain code far below. */
const MS_PER_TURN = 100;
const BURST_MS = 3000;
/** Growth within one built-in that is never tolerated, and growth that explains why one is stuck. */
const MAX_GROWTH_MB = 2 * ALLOWANCE_MB;
const TELLING_GROWTH_MB = 64;

const vitals = workerData as Int32Array;
const read = (slot: number): number => Atomics.load(vitals, slot);
const convict = (kill: Kill): never => giveUp(vitals, { kill });
const parent = process.ppid;

/** CPU time that each suspect has used beyond its allowance, and in its latest turn, as of a beat. */
const debts = new Map<number, { ms: number; turnMs: number; beat: number }>();
let lastMs = 0;
let sizeAtLookMb = 0;

function look(): void {
  if (process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
  const [suspect, beat] = [read(RUNNING), read(BEAT)];
  const { user, system } = process.cpuUsage();
  const nowMs = (user + system) / 1000;
  const sizeMb = process.memoryUsage.rss() / MEGABYTE;
  const spentMs = Math.min(nowMs - lastMs, 10 * LOOK_EVERY_MS);
  lastMs = nowMs;
  Atomics.store(vitals, SIZE, sizeMb);
  if (Atomics.exchange(vitals, LOOK_DUE, 1) === 0 || suspect === NOBODY) sizeAtLookMb = sizeMb;
  // If the turn moved on while we measured, the figures are not this suspect's.
  if (suspect === NOBODY || suspect !== read(RUNNING) || beat !== read(BEAT)) return;

  const debt = debts.get(suspect) ?? { ms: 0, turnMs: 0, beat };
  const ms = Math.max(0, debt.ms - MS_PER_TURN * ((beat - debt.beat) >>> 0)) + spentMs;
  const turnMs = spentMs + (beat === debt.beat ? debt.turnMs : 0);
  debts.set(suspect, { ms, turnMs, beat });
  if (sizeMb - sizeAtLookMb > (ms > BURST_MS ? TELLING_GROWTH_MB : MAX_GROWTH_MB))
    convict({ suspect, cause: 'memory' });
  if (ms <= BURST_MS) return;
  const isStuck = turnMs > BURST_MS / 2;
  convict(isStuck ? { suspect, cause: 'stuck', round: read(ROUND) + 1, turn: read(TURN) } : { suspect, cause: 'slow' });
}

setInterval(look, LOOK_EVERY_MS);
