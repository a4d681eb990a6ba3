import type { Aliases, FullNames } from '../../tournament/publishing.ts';
import type { TellingBattle } from '../../tournament/telling-battles.ts';

/** What the pages for others are made from, besides the tournament. */
export interface Handouts {
  readonly aliases?: Aliases;
  readonly fullNames?: FullNames;
  readonly telling?: ReadonlyMap<string, readonly TellingBattle[]>;
  /** Stripped for the entrant with that name. */
  recordingOf?(wanted: { readonly battle: string; readonly name: string }): Uint8Array | undefined;
}
