import { catalogue } from '../bots/index.ts';
import type { BattleResult } from './battle/outcome.ts';
import {
  type ComparisonOptions,
  runNodeComparison,
  runNodeTournament,
  type TournamentOptions,
} from './node/contests/run-tournament.ts';
import type { ReproduceOptions } from './node/experiments/reproduce.ts';
import type { PoolOptions } from './node/experiments/scenario-pool.ts';
import type { SweepOptions, SweepResult } from './node/experiments/sweep.ts';
import type { RunningWorker, WorkerOptions } from './node/redis/worker.ts';
import { type NodeBattleOptions, runNodeBattle } from './node/run-battle.ts';
import type { ScenarioOptions, ScenarioResult } from './scenarios/run.ts';
import type { ReproductionResult } from './studies/reproduce.ts';
import type { Comparison } from './tournament/comparison.ts';
import type { TournamentResult } from './tournament/result.ts';

export { type BattleFile, formatBattleFile, parseBattleFile } from './formats/battle-file.ts';
export type { ParseOptions } from './formats/properties.ts';
export { formatResults } from './formats/results-text.ts';
export { formatTeamFile, parseTeamFile, type TeamFile } from './formats/team-file.ts';
export * from './index.ts';
export type { TournamentProgress } from './node/contests/battle-runner.ts';
export type { Provenance } from './node/contests/provenance.ts';
export { loadBattle, type ReplayOptions, replayBattle } from './node/contests/replay.ts';
export type { ContestOptions } from './node/contests/run-contest.ts';
export type { ComparisonOptions, TournamentOptions } from './node/contests/run-tournament.ts';
export type { StoredBattle } from './node/contests/store.ts';
export { type AffectTable, affectTable } from './node/experiments/affect-table.ts';
export type { SweepOptions, SweepResult, SweepRow } from './node/experiments/sweep.ts';
export { readBattleFile, readTeamFile } from './node/input-files.ts';
export type { RunningWorker, WorkerOptions } from './node/redis/worker.ts';
export type { NodeBattleOptions } from './node/run-battle.ts';
export type { Comparison } from './tournament/comparison.ts';
export type {
  Division,
  Format,
  Pairing,
  Tie,
  TournamentFault,
  TournamentResult,
  TournamentStanding,
  Venue,
} from './tournament/result.ts';

/**
 * Plays a battle whose contestants may be files, which are sandboxed unless `trusted`. Bad options, and files that do
 * not compile, reject with an `InputError`; a bot's misbehaviour is listed in the result's `faults`.
 *
 * @example
 * const { results } = await runBattle({ contestants: ['bots/hunter.ts', 'Walls'], rounds: 35, seed: 1 });
 */
export function runBattle(options: NodeBattleOptions): Promise<BattleResult> {
  return runNodeBattle(catalogue, options);
}

/**
 * Holds a tournament on all cores. Bad options reject with an `InputError`; an entrant that cannot play forfeits, and
 * is listed in the result's `faults`.
 *
 * @example
 * const { standings } = await runTournament({ entrants: ['class', 'Walls'], seed: 1, out: 'results' });
 */
export function runTournament(options: TournamentOptions): Promise<TournamentResult> {
  return runNodeTournament(catalogue, options);
}

/**
 * Tells which of two entrants does better against the same opponents, on the same seeds.
 *
 * @example
 * const { verdict } = await compare({ a: 'new.ts', b: 'old.ts', against: ['Walls', 'SpinBot'] });
 */
export function compare(options: ComparisonOptions): Promise<Comparison> {
  return runNodeComparison(catalogue, options);
}

/**
 * Plays variants of a team against the same opponents on the same seeds, and measures each against the team unchanged.
 *
 * @example
 * const { rows } = await sweep({ team: 'AffectiveTeam', vary: { neuroticism: [-1, 0, 1] }, against: ['Skirmishers'] });
 */
export async function sweep(options: SweepOptions): Promise<SweepResult> {
  return (await import('./node/experiments/sweep.ts')).runSweep(catalogue, options);
}

/**
 * Plays, always in sandboxes, the battles of tournaments that are run with `redis: url`. Rejects with an `InputError`
 * if that Redis cannot be used.
 *
 * @example
 * const worker = await startWorker('redis://localhost:6379', { jobs: 4 });
 * await worker.done;
 */
export async function startWorker(url: string, options?: WorkerOptions): Promise<RunningWorker> {
  return (await import('./node/redis/worker.ts')).startWorker(url, options);
}

/** Plays a side scenario, with its repeats spread over `jobs` threads; one per core by default. */
export async function runScenario(
  name: string,
  { jobs, onProgress, ...options }: ScenarioOptions & PoolOptions = {},
): Promise<ScenarioResult> {
  const [{ withScenarioPool }, { runScenarioOn }] = await Promise.all([
    import('./node/experiments/scenario-pool.ts'),
    import('./scenarios/run.ts'),
  ]);
  return withScenarioPool({ jobs, onProgress }, (player) => runScenarioOn(player, name, options));
}

/** Computes a paper's figures afresh, on all cores: those of the study called `name`, or of all. */
export async function reproduce(name?: string, options?: ReproduceOptions): Promise<ReproductionResult> {
  return (await import('./node/experiments/reproduce.ts')).reproduceWith(name, options);
}
