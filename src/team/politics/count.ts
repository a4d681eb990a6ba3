import { work } from '../../core/work.ts';
import type { AffectiveSettings } from '../settings.ts';
import { type Ballot, mapEngagements } from './ballot.ts';

/** A ballot as the leader counts it. */
export interface Vote {
  readonly voter: string;
  /** What the politics' `weigh` gave. */
  readonly weight: number;
  readonly ballot: Ballot;
}

/** What a mate's ballot counts for, given the leader's esteem for that mate. */
export function voteWeight(esteem: number, settings: AffectiveSettings): number {
  return esteem <= settings.ignoredAt ? 0 : 1 + esteem;
}

/** The weighted sum of the ballots. A target that only ignored voters named is left out. */
export function countVotes(votes: readonly Vote[]): Ballot {
  const totals = new Map<string, number>();
  for (const { weight, ballot } of votes) {
    work.done += 100 + 30 * ballot.targets.length;
    if (weight === 0) continue;
    for (const { name, score } of ballot.targets) totals.set(name, (totals.get(name) ?? 0) + weight * score);
  }
  return {
    targets: [...totals].map(([name, score]) => ({ name, score })),
    engagements: mapEngagements((engagement) =>
      votes.reduce((sum, { weight, ballot }) => sum + weight * ballot.engagements[engagement], 0),
    ),
  };
}
