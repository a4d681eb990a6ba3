import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Tinypool } from 'tinypool';
import { InputError } from '../../core/input-error.ts';
import type { Metrics } from '../../core/simulation.ts';
import { type Player, playHere, startRun } from '../../scenarios/run.ts';
import type { RunSpec } from '../../scenarios/scenario.ts';
import { builtFolder } from '../files/built-folder.ts';

export interface PoolOptions {
  /** Runs to play at once; one per core by default. */
  readonly jobs?: number;
  /** Called after each run. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** A player that spreads runs over threads. Where they run never changes a result. */
export function threadPlayer({ jobs = availableParallelism(), onProgress }: PoolOptions): Player {
  if (!Number.isInteger(jobs) || jobs < 1 || jobs > 256) {
    throw new InputError(`jobs is ${jobs}, but it must be a whole number from 1 to 256.`);
  }
  return async (runs, take) => {
    let done = 0;
    const count = (metrics: Metrics, place: number): void => {
      take(metrics, place);
      onProgress?.(++done, runs.length);
    };
    if (jobs === 1 || runs.length < 2 || runs.some(holdsFunction)) return playHere(runs, count);
    // An error loses its class on the way back from a thread, so bad input is met here first.
    startRun(runs[0] as RunSpec);
    const filename = join(builtFolder(), 'scenario-worker.js');
    const pool = new Tinypool({ filename, minThreads: 1, maxThreads: jobs, idleTimeout: 10_000 });
    const waiting = runs.entries();
    const feed = async (): Promise<void> => {
      for (const [place, run] of waiting) count(await pool.run(run), place);
    };
    await Promise.all(Array.from({ length: 2 * jobs }, feed)).finally(() => pool.destroy());
  };
}

/** A function cannot be copied to another thread. */
function holdsFunction({ parameters }: RunSpec): boolean {
  return Object.values(parameters).some((value) => typeof value === 'function');
}
