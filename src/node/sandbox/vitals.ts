import { writeSync } from 'node:fs';
import type { Verdict } from '../../host/guard.ts';

/** Slots of the memory that a sandbox shares with its watchdog thread. */
export const RUNNING = 0;
export const ROUND = 1;
export const TURN = 2;
/** Counts the battle's turns, and the files read. */
export const BEAT = 3;
/** The process's size, in MB, at which the watchdog asks for memory to be audited. */
export const AUDIT_AT = 4;
export const AUDIT_DUE = 5;
/** Counts the battles begun. */
export const BATTLE = 6;
/** The process's size in MB. */
export const SIZE = 7;
export const VITALS = 8;

export const MEGABYTE = 1024 * 1024;

/** Starts the line on standard error that says why a sandbox killed itself. */
export const VERDICT_MARK = 'verdict:';

/** A verdict, and the battle of the process that it is about, from 1. */
export interface Announcement {
  readonly battle: number;
  readonly verdict: Verdict;
}

/** Tells the parent whom to blame if this process dies now. It works even while the main thread is stuck. */
export function announce(battle: number, verdict: Verdict): void {
  writeSync(2, `${VERDICT_MARK}${JSON.stringify({ battle, verdict })}\n`);
}

export function convict(battle: number, verdict: Verdict): void {
  announce(battle, verdict);
  process.kill(process.pid, 'SIGKILL');
}
