import type { Mind } from '../../affect/mind.ts';
import { type Ballot, firstChoice, isSamePlan } from '../politics/ballot.ts';

/** `stressed` is stress over 0.3, `uneasy` is stress from 0.1, `elated` is ease over 0.3, and `level` is the rest. */
export type Spirits = 'stressed' | 'uneasy' | 'level' | 'elated';

/** What a tank did in one kind of spirits. */
export interface Deeds {
  /** Ballots that it filled in. */
  ballots: number;
  /** Those whose first choice was the defensive engagement. */
  defensive: number;
  /** Those whose first choice the noise of stress changed. */
  swayed: number;
  /** Verdicts that it heard as a mate, when not in panic. */
  verdicts: number;
  /** Those that it chose to follow. */
  followed: number;
  /** Bullets that it fired while there was a verdict. */
  shots: number;
  /** Those aimed at the verdict's target. */
  loyalShots: number;
}

/** What a tank did in one round, for experiments. */
export interface Conduct {
  /** Turns in which it had a target. */
  turns: number;
  /** The sum over those turns of its distance from the target, in px. */
  range: number;
  /** The damage of its bullets to enemies. */
  enemyDamage: number;
  /** The damage of its bullets to mates. */
  mateDamage: number;
  /** By the spirits that it was in. */
  readonly deeds: Readonly<Record<Spirits, Deeds>>;
}

const STRONG = 0.3;
const SLIGHT = 0.1;

function noDeeds(): Deeds {
  return { ballots: 0, defensive: 0, swayed: 0, verdicts: 0, followed: 0, shots: 0, loyalShots: 0 };
}

/** The conduct of a tank that has done nothing yet. */
export function blankConduct(): Conduct {
  const deeds = { stressed: noDeeds(), uneasy: noDeeds(), level: noDeeds(), elated: noDeeds() };
  return { turns: 0, range: 0, enemyDamage: 0, mateDamage: 0, deeds };
}

/** The counts for the spirits that `mind` is in now. */
export function deedsOf({ deeds }: Conduct, { stress, ease }: Mind): Deeds {
  if (stress >= SLIGHT) return stress > STRONG ? deeds.stressed : deeds.uneasy;
  return ease > STRONG ? deeds.elated : deeds.level;
}

/** Counts a ballot, given what it would have been without noise. */
export function countBallot(deeds: Deeds, clear: Ballot, cast: Ballot): void {
  const choice = firstChoice(cast);
  deeds.ballots++;
  if (choice.engagement === 'defensive') deeds.defensive++;
  if (!isSamePlan(choice, firstChoice(clear))) deeds.swayed++;
}
