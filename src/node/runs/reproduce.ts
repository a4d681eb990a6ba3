import { type ReproductionResult, reproduceOn, type StudyOptions } from '../../studies/reproduce.ts';
import { checkedJobs, type PoolOptions, withScenarioPool } from '../executors/scenario-pool.ts';
import { playTrials } from './team-trials.ts';

export interface ReproduceOptions extends StudyOptions, Pick<PoolOptions, 'jobs'> {
  /** Called after each run. Each study counts its own. */
  readonly onProgress?: (done: number, total: number, study: string) => void;
}

/** Runs the study called `name`, or all of them. */
export async function reproduceWith(
  name: string | undefined,
  options: ReproduceOptions = {},
): Promise<ReproductionResult> {
  const jobs = checkedJobs(options.jobs);
  return reproduceOn(
    (study) => {
      const pool: PoolOptions = { jobs, onProgress: (done, total) => options.onProgress?.(done, total, study) };
      return {
        play: (runs, take) => withScenarioPool(pool, (play) => play(runs, take)),
        playTrials: (arms, seed) => playTrials(arms, seed, pool),
      };
    },
    name,
    options,
  );
}
