import type { BattleSpec } from 'affect-arena';
import type { Kill } from '../../src/runtimes/guard.ts';
import type { Lineup } from '../../src/runtimes/load.ts';
import type { Manifest } from '../../src/runtimes/runtime.ts';
import type { BotBundle } from '../../src/spec/spec.ts';

/** The first message to a battle's worker. Each later one is the index of a frame to play up to. */
export interface Start {
  readonly spec: BattleSpec;
  readonly bundles: readonly BotBundle[];
  readonly kills: readonly Kill[];
  /** From this frame on, say who is about to run, because the last try hung soon after it. */
  readonly notesFrom: number;
}

/** The only message to a worker that is to say whom one contestant enters. */
export type Describe = Required<Pick<Lineup, 'contestants' | 'bundles'>>;

export type WorkerReport =
  | { readonly manifest: Manifest }
  | { readonly piece: Uint8Array }
  /** It has played this many frames, and either plays on or waits to be asked for more. */
  | { readonly played: number; readonly isBusy: boolean }
  | { readonly running: Kill | null }
  | { readonly error: string; readonly isBadInput: boolean };
