import type { BattleSpec, BotBundle } from '../../spec/spec.ts';
import type { MeasuredResult, MeasureName } from './measures.ts';

/** Turns specs into results, wherever the work runs. */
export interface Executor {
  /** How many battles to keep in flight so that no worker waits. It may change as workers come and go. */
  readonly capacity: number;
  /** `bundles` holds the code of every hash in `spec`. Rejects with an `InputError` if the spec cannot be played. */
  play(spec: BattleSpec, bundles: readonly BotBundle[], measures?: readonly MeasureName[]): Promise<MeasuredResult>;
  close(): Promise<void>;
}
