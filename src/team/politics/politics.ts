import type { Mind } from '../../affect/mind.ts';
import type { AffectiveSettings } from '../settings.ts';
import type { Ballot, Plan } from './ballot.ts';
import type { Vote } from './count.ts';
import type { Member } from './succession.ts';

/** The tank that is making up its mind. */
export interface Citizen {
  readonly name: string;
  readonly mind: Mind;
  readonly settings: AffectiveSettings;
}

/** How much one member wants another as the leader. */
export interface Endorsement {
  readonly name: string;
  readonly score: number;
}

/** A living member, with the endorsements that it last broadcast. */
export interface Elector extends Member {
  readonly endorsements: readonly Endorsement[];
}

/** What all members know alike, so that each comes to the same answer by itself. */
export interface Assembly {
  /** In the roster's order. */
  readonly members: readonly Elector[];
  /** Who leads now. Null as a round starts, and when the leader has died. */
  readonly leader: string | null;
  readonly settings: AffectiveSettings;
}

/** Why a leader is being chosen: a round has started, the leader has died, or it has been challenged. */
export const ELECTION_CAUSES = Object.freeze(['opening', 'death', 'confidence'] as const);

/** Why a leader is being chosen. */
export type ElectionCause = (typeof ELECTION_CAUSES)[number];

/** Something of a mate's that a tank has seen the end of. */
export type Deed =
  /** A verdict has run its course, in which this tank dealt and took so much bullet damage. */
  | { readonly kind: 'plan'; readonly who: string; readonly dealt: number; readonly taken: number }
  /** This tank has scanned an enemy that the mate had just reported. */
  | { readonly kind: 'sighting'; readonly who: string; readonly wasTrue: boolean };

/** The rules that a team lives by. Each is a pure function: where luck comes in, it gives the chance. */
export interface Politics {
  /** What the ballot of `voter`, who may be the leader itself, counts for. 0 ignores it. */
  weigh(leader: Citizen, voter: string): number;
  /** The totals of a referendum in which some vote has weight. The highest target and the highest engagement win. */
  count(votes: readonly Vote[], leader: string): Ballot;
  /** The chance that a leader announces its `own` plan in place of the `winner`. */
  lie(leader: Citizen, own: Plan, winner: Plan): number;
  /** The chance that a mate counts the ballots for itself, and so finds out a lie. */
  recount(mate: Citizen, leader: string): number;
  /** The chance that a mate follows a verdict rather than its own ballot. */
  follow(mate: Citizen, leader: string): number;
  /** How much a deed raises esteem for its doer, from -1 to 1. */
  credit(judge: Citizen, deed: Deed): number;
  /** Whether a tank casts a mate out for the rest of the round. Asked whenever that mate reports. */
  shun(judge: Citizen, mate: string): boolean;
  /** A tank's scores for its mates as leaders, which it broadcasts with each report. */
  endorse(voter: Citizen, mates: readonly Member[]): readonly Endorsement[];
  /** Whether the leader must face an election. Asked whenever reports have come in. */
  challenge(assembly: Assembly): boolean;
  /** The name of the member who is to lead. */
  elect(assembly: Assembly, cause: ElectionCause): string;
}
