import type { Feeling } from '../../affect/mind.ts';
import type { Pad } from '../../affect/mood.ts';
import type { Utterance } from '../../speech/impoliteness.ts';
import type { Register } from '../../speech/registers.ts';
import type { SituationReport } from '../../tactics/index.ts';
import type { Ballot, Plan } from './ballot.ts';
import type { Endorsement } from './politics.ts';

/** What became of one bullet. `victim` is null for a miss. */
export interface ShotOutcome {
  readonly victim: string | null;
  readonly damage: number;
  readonly killed: boolean;
}

/** Whom a tank follows, and whom it would rather. */
export interface Standing {
  readonly term: number;
  readonly leader: string | null;
  readonly endorsements: readonly Endorsement[];
}

/** What every affective tank broadcasts at intervals. */
export interface Report {
  readonly kind: 'affective/report';
  readonly situation: SituationReport;
  /** Since its last report. */
  readonly shots: readonly ShotOutcome[];
  readonly mood: Pad;
  /** Its strongest emotion. */
  readonly feeling: Feeling | null;
  /** Its fear of the tank that it fears most, which is a call for help. */
  readonly fear: Feeling | null;
  /** Null if it does not vote. */
  readonly standing: Standing | null;
}

/** A line of the radio in `affective` mode. It is broadcast, and only `to` takes it to heart. */
export interface RadioMessage {
  readonly kind: 'affective/line';
  readonly to: string;
  readonly line: Utterance;
  /** The register in which the speaker should have said it. */
  readonly expected: Register;
}

/** Names one referendum of a round. */
export interface Motion {
  readonly term: number;
  readonly number: number;
}

/** What a leader says came of a referendum, with the weight that it gave each ballot, so that mates can recount. */
export interface Verdict extends Motion {
  readonly kind: 'affective/verdict';
  readonly plan: Plan;
  readonly weights: readonly { readonly voter: string; readonly weight: number }[];
}

/** The three messages of a referendum. A call is also its sender's claim to lead, and holds its ballot if it casts one. */
export type CouncilMessage =
  | (Motion & { readonly kind: 'affective/call'; readonly ballot: Ballot | null })
  | (Motion & { readonly kind: 'affective/ballot'; readonly ballot: Ballot })
  | Verdict;

export type AffectiveMessage = Report | RadioMessage | CouncilMessage;

/** Whether a mate's message is one of the affective team's own. Goes by its `kind` alone. */
export function isAffectiveMessage(message: unknown): message is AffectiveMessage {
  const kind = (message as { readonly kind?: unknown } | null | undefined)?.kind;
  return typeof kind === 'string' && kind.startsWith('affective/');
}
