import type { Octant } from '../../affect/mood.ts';
import type { SpeechIntent } from '../../speech/phrase-bank.ts';
import type { Engagement, Plan } from '../politics/ballot.ts';
import type { ElectionCause } from '../politics/politics.ts';

/** When something happened. Rounds count from 1. */
export interface Moment {
  readonly round: number;
  readonly turn: number;
}

/** The most extreme esteem that a tank held for someone at the end of a round. */
export interface Attachment {
  readonly name: string;
  readonly esteem: number;
  readonly round: number;
}

/** What moved the mates' esteem for a tank most, up and down: an appraisal row, and its sum over mates and rounds. */
export interface Reputation {
  readonly raised: { readonly cause: string; readonly change: number } | null;
  readonly sank: { readonly cause: string; readonly change: number } | null;
}

/** An election that a living leader lost. The scores are the means of the mates' endorsements. */
export interface Ousting extends Moment {
  /** `opening` if it was the round's first election, and else `confidence`. */
  readonly cause: ElectionCause;
  readonly leader: string;
  readonly winner: string;
  readonly leaderScore: number | null;
  readonly winnerScore: number | null;
  /** The appraisal row that had sunk the leader's esteem most by then. */
  readonly sunkBy: string | null;
}

/** What one tank did and felt over a battle. */
export interface TankSummary {
  readonly name: string;
  /** Rounds that it began as the leader. */
  opened: number;
  /** Times that it took over from a dead leader. */
  succeeded: number;
  /** Elections that it won, and those that it lost while it led. */
  elected: number;
  ousted: number;
  /** Its false verdicts that a mate found out. */
  caught: number;
  reputation: Reputation;
  /** Referendums that it counted, and how many of those it overruled. */
  counted: number;
  overruled: number;
  /** Ballots of its own that a leader gave no weight. */
  ignored: number;
  /** Verdicts that it heard, and how many of those it acted against. */
  verdicts: number;
  strayed: number;
  /** Plans that it chose with nobody to vote with. */
  decisions: number;
  panics: number;
  panicTurns: number;
  firstPanic: (Moment & { readonly fears: string | null }) | null;
  /** Its lowest esteem for an enemy. */
  grudge: Attachment | null;
  /** Its lowest esteem for a mate. */
  resentment: Attachment | null;
  /** Its highest esteem for a mate. */
  fondness: Attachment | null;
  /** Its mood as its last round ended. */
  mood: Octant | null;
}

/** A count that a leader set aside. */
export interface Overruling extends Moment {
  readonly leader: string;
  readonly winner: Plan;
  readonly verdict: Plan;
}

/** Something said on the radio. */
export interface Quotation extends Moment {
  readonly speaker: string;
  readonly to: string;
  readonly text: string;
  readonly intent: SpeechIntent;
  /** How rude it was, from 0 to 1. */
  readonly anger: number;
}

/** What one contestant's tanks did and felt over a battle. */
export interface TeamSummary {
  readonly name: string;
  readonly referendums: number;
  /** How many verdicts chose each engagement; for a lone tank, how many of its own decisions did. */
  readonly engagements: Record<Engagement, number>;
  /** How many chose each target, most first. */
  readonly targets: { readonly name: string; readonly times: number }[];
  /** The first overruling that changed the target, or else the first of all. */
  readonly overruling: Overruling | null;
  /** The first time that a leader was voted out. */
  readonly ousting: Ousting | null;
  /** The first lie that was found out, and by whom. */
  readonly exposure: (Overruling & { readonly by: string }) | null;
  /** The first time that a tank shunned a mate, and how often any tank shunned that one. */
  readonly shunning: (Moment & { readonly by: string; readonly who: string; readonly times: number }) | null;
  /** The two sharpest lines on the radio that differ in intent, in the order they were said. */
  readonly quotations: Quotation[];
  readonly tanks: TankSummary[];
}
