import type { TournamentResult } from './result.ts';

/** What `arena DIR` tells its page of a tournament. */
export interface TournamentListing {
  /** The public one. */
  readonly result: TournamentResult;
  readonly battles: readonly ListedBattle[];
  /** Whether the organiser gave aliases, which then stand in all of this unless the real names were asked for. */
  readonly hasAliases: boolean;
}

export interface ListedBattle {
  readonly id: string;
  /** Both by seat. */
  readonly entrants: readonly string[];
  readonly scores: readonly number[];
}
