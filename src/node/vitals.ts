import { writeSync } from 'node:fs';
import type { Verdict } from '../host/guard.ts';

/** Slots of the memory that a sandbox shares with its watchdog thread. */
export const RUNNING = 0;
export const ROUND = 1;
export const TURN = 2;
/** Counts the battle's turns, and the files read. */
export const BEAT = 3;
/** The process's size, in MB, at which the watchdog asks for memory to be audited. */
export const AUDIT_AT = 4;
export const AUDIT_DUE = 5;
export const VITALS = 6;

export const MEGABYTE = 1024 * 1024;

/** Starts the line on standard error that says why a sandbox killed itself. */
export const VERDICT_MARK = 'verdict:';

/** Tells the parent whom to blame if this process dies now. It works even while the main thread is stuck. */
export function announce(verdict: Verdict): void {
  writeSync(2, `${VERDICT_MARK}${JSON.stringify(verdict)}\n`);
}

export function convict(verdict: Verdict): void {
  announce(verdict);
  process.kill(process.pid, 'SIGKILL');
}
