import { workerData } from 'node:worker_threads';
import { NOBODY } from '../../host/guard.ts';
import { AUDIT_AT, AUDIT_DUE, BATTLE, BEAT, convict, MEGABYTE, ROUND, RUNNING, SIZE, TURN } from './vitals.ts';

// A thread of the sandbox's process, which keeps running while a bot is stuck. It counts the process's CPU time, so a
// busy machine never makes a bot look slow.

const LOOK_EVERY_MS = 10;
/** A bot may use this much CPU time a turn on average, and this much more in a burst. Fuel keeps plain code far below. */
const MS_PER_TURN = 50;
const BURST_MS = 3000;
/** Growth within one turn that is never tolerated, and growth that explains why a turn is stuck. */
const MAX_GROWTH_MB = 512;
const TELLING_GROWTH_MB = 64;

const vitals = workerData as Int32Array;
const read = (slot: number): number => Atomics.load(vitals, slot);
const parent = process.ppid;

/** CPU time that each suspect has used beyond its allowance, as of a beat. */
const debts = new Map<number, { ms: number; beat: number }>();
let spell = { suspect: NOBODY, beat: -1, sinceMs: 0, fromMb: 0 };
let lastMs = 0;

function look(): void {
  if (process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
  const [battle, suspect, beat] = [read(BATTLE), read(RUNNING), read(BEAT)];
  const { user, system } = process.cpuUsage();
  const nowMs = (user + system) / 1000;
  const sizeMb = process.memoryUsage.rss() / MEGABYTE;
  const spentMs = Math.min(nowMs - lastMs, 10 * LOOK_EVERY_MS);
  lastMs = nowMs;
  Atomics.store(vitals, SIZE, sizeMb);
  if (sizeMb > read(AUDIT_AT)) Atomics.store(vitals, AUDIT_DUE, 1);
  if (suspect !== spell.suspect || beat !== spell.beat) spell = { suspect, beat, sinceMs: nowMs, fromMb: sizeMb };
  // If the turn moved on while we measured, the figures are not this suspect's.
  if (suspect === NOBODY || suspect !== read(RUNNING) || beat !== read(BEAT)) return;

  const debt = debts.get(suspect) ?? { ms: 0, beat };
  const ms = Math.max(0, debt.ms - MS_PER_TURN * ((beat - debt.beat) >>> 0)) + spentMs;
  debts.set(suspect, { ms, beat });
  const growthMb = sizeMb - spell.fromMb;
  if (growthMb > MAX_GROWTH_MB || (ms > BURST_MS && growthMb > TELLING_GROWTH_MB))
    convict(battle, { suspect, cause: 'memory' });
  if (ms <= BURST_MS) return;
  const isStuck = nowMs - spell.sinceMs > BURST_MS / 2;
  convict(
    battle,
    isStuck ? { suspect, cause: 'stuck', round: read(ROUND) + 1, turn: read(TURN) } : { suspect, cause: 'slow' },
  );
}

setInterval(look, LOOK_EVERY_MS);
