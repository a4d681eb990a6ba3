import { InputError } from '../../core/input-error.ts';
import { type ReproductionResult, reproduceOn, type StudyOptions } from '../../studies/reproduce.ts';
import type { Played } from '../../tournament/played.ts';
import { threadPlayer } from '../executors/scenario-pool.ts';
import { writeMetrics } from '../reports/metrics-files.ts';
import { checkedOptions, type RunOptions } from './options.ts';
import type { RunPlan } from './run.ts';
import { playArms } from './team-trials.ts';

/** How to reproduce a paper. Only the team study has battles, for the store in `out` or for `redis`. */
export interface ReproduceOptions extends StudyOptions, Pick<RunOptions, 'jobs' | 'out' | 'redis' | 'onNotice'> {
  /** Called as battles and runs of scenarios end. Each study counts its own. */
  readonly onProgress?: (done: number, total: number, study: string) => void;
}

/** The study called `name`, or all of them. Scenarios have no battles, so they play on threads and are not stored. */
export function planReproduction(name?: string, options: ReproduceOptions = {}): RunPlan<ReproductionResult> {
  const { jobs, out, redis, onNotice, onProgress } = options;
  const forBattles: RunOptions = {
    ...{ jobs, out, redis, onNotice },
    onProgress: ({ played, total }) => onProgress?.(played, total, 'team'),
  };
  checkedOptions({}, forBattles);
  const hasBattles = name === undefined || name === 'team';
  if (redis !== undefined && !hasBattles) {
    throw new InputError('Only the team study has battles for workers to play. Leave out --redis.');
  }
  return {
    command: 'reproduce',
    options: forBattles,
    outputs: ['findings.json', 'findings.csv', ...(hasBattles ? ['battles.csv'] : [])],
    async hold(play) {
      let played: readonly Played[] | undefined;
      const result = await reproduceOn(name, options, (study) => ({
        play: threadPlayer({ jobs, onProgress: (done, total) => onProgress?.(done, total, study) }),
        async playTrials(arms, seed, rounds) {
          const { battles, trials } = await playArms(play, arms, { seed, rounds });
          played = battles;
          return trials;
        },
      }));
      const { plots, ...findings } = result;
      const metrics = { json: { findings }, tables: { findings: result.rows }, plots, played };
      return { result, write: (folder) => writeMetrics(folder, metrics, onNotice) };
    },
  };
}
