import type { BattleSettings } from './settings.ts';

/** Rises with every change that can alter a battle's outcome, so that results of different versions never mix. */
export const BEHAVIOR_VERSION = 1;

/** A bundled bot or team by its name, or a compiled file by the hash of its code. */
export type CodeSpec = { readonly bundled: string } | { readonly hash: string };

/** `members` makes a team of single bots, as a `.team` file does. `name` replaces the contestant's own. */
export type ContestantSpec =
  (CodeSpec & { readonly name?: string }) | { readonly name: string; readonly members: readonly CodeSpec[] };

/** Plain JSON that fixes a battle's result: the job that is sent to be played, and the key that it is stored under. */
export interface BattleSpec {
  readonly behaviorVersion: number;
  readonly contestants: readonly ContestantSpec[];
  readonly settings: BattleSettings;
}
