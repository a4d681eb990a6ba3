import { writeSync } from 'node:fs';
import type { Kill } from '../../../runtimes/guard.ts';

/** Slots of the memory that a sandbox shares with its watchdog thread. */
export const RUNNING = 0;
export const ROUND = 1;
export const TURN = 2;
/** Counts the battle's turns, and the files read. */
export const BEAT = 3;
/** Set by the watchdog every few milliseconds, and cleared when the sandbox has looked at its memory. */
export const LOOK_DUE = 4;
/** Counts the battles begun. */
export const BATTLE = 5;
/** The process's size in MB. */
export const SIZE = 6;
/** The `site` of the code that last ran, or 0. */
export const SITE = 7;
export const VITALS = 8;

export const MEGABYTE = 1024 * 1024;

/** Starts a line on standard error that holds an `Announcement`. */
export const FINDING_MARK = 'finding:';

/** What an earlier try at a battle learnt of its tanks' memory. */
export interface Weighing {
  /** How many times bots had been run. Up to then, none was over its allowance. */
  readonly runs: number;
  /** What the process held then, and by how much that can grow before any one tank can be over. In MB. */
  readonly total: number;
  readonly room: number;
  /** Weighing tanks in groups has stopped telling enough. */
  readonly oneByOne: boolean;
}

/** Why a sandbox gave up a battle. `running` only says whose code is about to run, in case the process aborts in it. */
export type Finding =
  | { readonly kill: Kill }
  | { readonly weighing: Weighing }
  | { readonly running: number }
  | { readonly needs: 'seal' | 'memory' };

/** A finding, and the battle of the process that it is about, from 1. */
export interface Announcement {
  readonly battle: number;
  readonly finding: Finding;
  readonly site?: number;
}

/** It works even while the main thread is stuck. */
export function announce(vitals: Int32Array, finding: Finding): void {
  const [battle, site] = [Atomics.load(vitals, BATTLE), Atomics.load(vitals, SITE) || undefined];
  writeSync(2, `${FINDING_MARK}${JSON.stringify({ battle, finding, site })}\n`);
}

export function giveUp(vitals: Int32Array, finding: Finding): never {
  announce(vitals, finding);
  while (true) process.kill(process.pid, 'SIGKILL');
}
