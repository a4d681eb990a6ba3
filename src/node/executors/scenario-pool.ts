import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Tinypool } from 'tinypool';
import { InputError } from '../../core/input-error.ts';
import type { Metrics } from '../../core/simulation.ts';
import type { Kill } from '../../runtimes/guard.ts';
import { type Picture, type Player, pictureOf, playHere, startRun } from '../../scenarios/run.ts';
import type { RunSpec } from '../../scenarios/scenario.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { builtFolder } from '../files/built-folder.ts';
import type { Sandbox } from './sandbox/sandbox.ts';

export interface PoolOptions {
  /** Runs to play at once; one per core by default. */
  readonly jobs?: number;
  /** Called after each run. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** A player that spreads runs over threads. Where they run never changes a result. */
export const threadPlayer = (options: PoolOptions): Player => new ScenarioPool([], options).play;

/** Plays runs on threads or, if they have files among their entrants, in sandboxes. */
export class ScenarioPool {
  private readonly jobs: number;
  private readonly onProgress: PoolOptions['onProgress'];
  /** The files that had to be killed in the first run. */
  private kills: readonly Kill[] = [];

  constructor(
    private readonly bundles: readonly BotBundle[],
    { jobs = availableParallelism(), onProgress }: PoolOptions,
  ) {
    if (!Number.isInteger(jobs) || jobs < 1 || jobs > 256) {
      throw new InputError(`jobs is ${jobs}, but it must be a whole number from 1 to 256.`);
    }
    this.jobs = jobs;
    this.onProgress = onProgress;
  }

  readonly play: Player = async (runs, take) => {
    const { jobs, bundles } = this;
    let done = 0;
    const count = (metrics: Metrics, place: number): void => {
      take(metrics, place);
      this.onProgress?.(++done, runs.length);
    };
    const waiting = runs.entries();
    if (bundles.length > 0) {
      await inSandboxes(runs[0] as RunSpec, Math.min(jobs, runs.length), async (sandbox) => {
        for (const [place, run] of waiting) {
          const { answer, kills } = await sandbox.playScenario<Metrics>({ run }, bundles);
          if (place === 0) this.kills = kills;
          count(answer, place);
        }
      });
      return;
    }
    if (jobs === 1 || runs.length < 2 || runs.some(holdsCode)) return playHere(runs, count);
    // An error loses its class on the way back from a thread, so bad input is met here first.
    startRun(runs[0] as RunSpec);
    const filename = join(builtFolder(), 'scenario-worker.js');
    const pool = new Tinypool({ filename, minThreads: 1, maxThreads: jobs, idleTimeout: 10_000 });
    const feed = async (): Promise<void> => {
      for (const [place, run] of waiting) count(await pool.run(run), place);
    };
    await Promise.all(Array.from({ length: 2 * jobs }, feed)).finally(() => pool.destroy());
  };

  /** Plays the first run again, for its picture at `seconds` or at its end. */
  async draw(run: RunSpec, seconds?: number): Promise<Picture> {
    if (this.bundles.length === 0) return pictureOf(run, seconds);
    const job = { run, picture: { seconds } };
    const [drawn] = await inSandboxes(run, 1, (sandbox) =>
      sandbox.playScenario<Picture>(job, this.bundles, this.kills),
    );
    return drawn?.answer as Picture;
  }
}

async function inSandboxes<Result>(run: RunSpec, count: number, work: (sandbox: Sandbox) => Promise<Result>) {
  if (holdsCode(run)) {
    throw new InputError(
      'A file runs in a sandbox, where a strategy or a scenario of this program cannot go. Give all strategies as files, or import them all.',
    );
  }
  const { Sandbox } = await import('./sandbox/sandbox.ts');
  const sandboxes = Array.from({ length: count }, () => new Sandbox(false));
  return Promise.all(sandboxes.map(work)).finally(() => Promise.all(sandboxes.map((sandbox) => sandbox.close())));
}

/** A function cannot be copied to another thread. */
function holdsCode({ scenario, parameters }: RunSpec): boolean {
  const isCode = (value: unknown): boolean => typeof value === 'function' || 'strategy' in Object(value);
  return typeof scenario !== 'string' || Object.values(parameters).flat().some(isCode);
}
