import type { RunningWorker, WorkerOptions } from '../node/executors/redis/worker.ts';
import type { PoolOptions } from '../node/executors/scenario-pool.ts';
import type { ReproduceOptions } from '../node/runs/reproduce.ts';
import { holdRun } from '../node/runs/run.ts';
import type { ScenarioDefinition } from '../scenarios/define.ts';
import type { ScenarioOptions, ScenarioResult } from '../scenarios/run.ts';
import type { ReproductionResult } from '../studies/reproduce.ts';

export type { Difference } from '../experiments/differences.ts';
export type { SweepResult, SweepRow } from '../experiments/sweep.ts';
export { type BattleFile, formatBattleFile, parseBattleFile } from '../formats/battle-file.ts';
export type { ParseOptions } from '../formats/properties.ts';
export { formatResults } from '../formats/results-text.ts';
export { formatTeamFile, parseTeamFile, type TeamFile } from '../formats/team-file.ts';
export { type NodeBattleOptions, type RunBattleOptions, runBattle, startBattle } from '../node/battles/run-battle.ts';
export type { RunningWorker, WorkerOptions } from '../node/executors/redis/worker.ts';
export { readBattleFile, readTeamFile } from '../node/files/robocode-files.ts';
export { type AffectTable, affectTable, longAffectTable } from '../node/reports/affect-table.ts';
export type { RunProgress } from '../node/runs/battle-runner.ts';
export type { RunOptions } from '../node/runs/options.ts';
export type { Provenance } from '../node/runs/provenance.ts';
export { loadBattle, type ReplayOptions, replayBattle } from '../node/runs/replay.ts';
export { type ReportOptions, rebuildReports } from '../node/runs/report.ts';
export type { ReproduceOptions } from '../node/runs/reproduce.ts';
export type { StoredBattle } from '../node/runs/store.ts';
export { type SweepOptions, sweep } from '../node/runs/sweep.ts';
export { type ComparisonOptions, compare, runTournament, type TournamentOptions } from '../node/runs/tournament.ts';
export { type TuneOptions, type TuneResult, tune } from '../node/runs/tune.ts';
export type { Comparison } from '../tournament/comparison.ts';
export type * from '../tournament/result.ts';
export * from './index.ts';

// These three load their libraries only when they are called.

/**
 * Plays, always in sandboxes, the battles of runs that are given `redis: url`. Rejects with an `InputError`
 * if that Redis cannot be used.
 *
 * @example
 * const worker = await startWorker('redis://localhost:6379', { jobs: 4 });
 * await worker.done;
 */
export async function startWorker(url: string, options?: WorkerOptions): Promise<RunningWorker> {
  return (await import('../node/executors/redis/worker.ts')).startWorker(url, options);
}

/** Plays a side scenario, with its repeats spread over `jobs` threads; one per core by default. Its entrants may be files. */
export async function runScenario(
  name: string | ScenarioDefinition,
  { jobs, onProgress, ...options }: ScenarioOptions & PoolOptions = {},
): Promise<ScenarioResult> {
  const { ScenarioPool } = await import('../node/executors/scenario-pool.ts');
  const { withFilesCompiled } = await import('../node/entrants/competitors.ts');
  const { findScenario, runScenarioOn } = await import('../scenarios/run.ts');
  const { given, bundles } = await withFilesCompiled(findScenario(name).parameters, options);
  return runScenarioOn(new ScenarioPool(bundles, { jobs, onProgress }).play, name, given);
}

/** Computes a paper's figures afresh, on all cores: those of the study called `name`, or of all. */
export async function reproduce(name?: string, options?: ReproduceOptions): Promise<ReproductionResult> {
  return holdRun((await import('../node/runs/reproduce.ts')).planReproduction(name, options));
}
