import type { Metrics } from '../../../core/simulation.ts';
import type { Kill } from '../../../runtimes/guard.ts';
import type { Manifest } from '../../../runtimes/runtime.ts';
import type { Picture } from '../../../scenarios/run.ts';
import type { RunSpec } from '../../../scenarios/scenario.ts';
import type { BattleData } from '../../../spec/data-files.ts';
import type { LogLine, RoundResult, StampedNote } from '../../../spec/outcome.ts';
import type { BattleSpec, BotBundle } from '../../../spec/spec.ts';
import type { MeasuredResult, MeasureName } from '../measures.ts';
import type { Weighing } from './vitals.ts';

// A sandbox reads one request from each line of its standard input, and answers with lines on its standard output.

/** A run of a scenario that has the files with these hashes among its entrants. It gives its metrics, or else a picture. */
export interface ScenarioJob {
  readonly run: RunSpec;
  readonly hashes: readonly string[];
  readonly picture?: { readonly seconds?: number | undefined } | undefined;
}

export type Answer = MeasuredResult | Manifest[] | Metrics | Picture;

export interface Request {
  readonly spec: BattleSpec | ScenarioJob;
  readonly kills: readonly Kill[];
  /** The file that the settings came from, for errors. */
  readonly place?: string;
  /** What bots start from in place of their shipped data. If it is given, their changes are reported. */
  readonly kept?: BattleData;
  /** Those that this process has not been sent yet. */
  readonly bundles: readonly BotBundle[];
  /** What to report while playing; null to play nothing, and say only who would fight. */
  readonly hears: null | {
    readonly round: boolean;
    readonly note: boolean;
    readonly log: boolean;
    readonly record: boolean;
    readonly isWatched?: false;
    readonly measures: readonly MeasureName[];
  };
  /** A process that aborts leaves the watchdog no time to speak, so the next try announces each turn before it runs. */
  readonly notesEveryTurn: boolean;
  readonly weighing?: Weighing;
}

export type Report =
  | { readonly round: RoundResult }
  | { readonly note: StampedNote }
  | { readonly log: LogLine }
  | { readonly data: BattleData }
  /** A piece of the recording, in base 64. */
  | { readonly record: string }
  /** `megabytes` is the size of the process after the battle. */
  | { readonly result: Answer; readonly megabytes: number }
  | { readonly refusal: string };
