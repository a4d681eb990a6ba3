import type { Mind } from '../../affect/mind.ts';
import type { Pad } from '../../affect/mood.ts';
import type { SpeechIntent } from '../../speech/phrase-bank.ts';
import type { Register } from '../../speech/registers.ts';
import type { Ballot, Plan } from '../politics/ballot.ts';
import type { Vote } from '../politics/count.ts';
import { meanEndorsements } from '../politics/merit.ts';
import type { Motion } from '../politics/messages.ts';
import type { ElectionCause, Elector, Endorsement } from '../politics/politics.ts';
import type { Conduct } from './conduct.ts';

/** A tank took the lead, at the start of a round or from another. */
export interface LeadNote {
  readonly kind: 'lead';
  readonly term: number;
  readonly succeeds: string | null;
  /** Set if the one that it succeeds was voted out, and lives. */
  readonly ousted?: true;
}

/** The members voted for a leader. The winner announces it. */
export interface ElectionNote {
  readonly kind: 'election';
  readonly term: number;
  /** `confidence` means that `previous` has lost a vote of confidence. */
  readonly cause: ElectionCause;
  /** Who led until now, if anyone. */
  readonly previous: string | null;
  readonly winner: string;
  /** Each voter's scores for its mates. */
  readonly votes: readonly { readonly voter: string; readonly endorsements: readonly Endorsement[] }[];
  /** Each candidate's mean score. */
  readonly tally: readonly Endorsement[];
}

/** The living leader whom an election has unseated, if any. */
export function oustedIn({ cause, previous }: Pick<ElectionNote, 'cause' | 'previous'>, winner: string): string | null {
  return cause === 'death' || previous === winner ? null : previous;
}

/** A mate counted the ballots for itself, and found that the leader had lied. */
export interface LieNote extends Motion {
  readonly kind: 'lie';
  readonly leader: string;
  /** What the count chose. */
  readonly winner: Plan;
  /** What the leader announced. */
  readonly verdict: Plan;
}

/** A tank has stopped believing a mate, and keeps clear of it, for the rest of the round. */
export interface ShunNote {
  readonly kind: 'shun';
  readonly who: string;
  readonly esteem: number;
}

/** How far one kind of happening moved a tank's esteem for the mate `name`. */
export interface EsteemChange {
  readonly name: string;
  /** The id of an appraisal row. */
  readonly cause: string;
  readonly change: number;
}

/** What raised or sank a tank's esteem for its mates. It comes when the leader changes, and as its round ends. */
export interface EsteemNote {
  readonly kind: 'esteem';
  readonly changes: readonly EsteemChange[];
}

/** A leader counted a referendum. Its mates are told the `verdict`, and not the count. */
export interface ReferendumNote extends Motion {
  readonly kind: 'referendum';
  readonly votes: readonly Vote[];
  /** Members that were in panic, or late. */
  readonly abstained: readonly string[];
  readonly count: Ballot;
  /** What the count chose. */
  readonly winner: Plan;
  /** What the leader announced. */
  readonly verdict: Plan;
  readonly overruled: boolean;
}

/** A mate heard a verdict, and followed it or not. */
export interface FollowingNote extends Motion {
  readonly kind: 'following';
  readonly follows: boolean;
  /** Whether it now acts on a plan other than the verdict. */
  readonly strays: boolean;
  readonly chance: number;
  readonly plan: Plan;
}

/** A tank with nobody to vote with chose its own plan. */
export interface DecisionNote {
  readonly kind: 'decision';
  readonly plan: Plan;
}

/** Panic began or ended. */
export interface PanicNote {
  readonly kind: 'panic';
  readonly on: boolean;
  /** Whom it fears most, if anyone. */
  readonly fears: string | null;
}

/** A tank said something to a mate. */
export interface RadioNote {
  readonly kind: 'radio';
  readonly to: string;
  readonly text: string;
  readonly intent: SpeechIntent;
  readonly register: Register;
  /** How rude the line is, from 0 to 1. */
  readonly anger: number;
}

/** A tank's esteem for another. */
export interface Opinion {
  readonly name: string;
  readonly mate: boolean;
  readonly esteem: number;
}

/** How a tank stood at its death, or at the end of a round that it survived. */
export interface ReckoningNote {
  readonly kind: 'reckoning';
  readonly died: boolean;
  readonly mood: Pad;
  readonly panicTurns: number;
  readonly opinions: readonly Opinion[];
  /** Its esteem for each enemy that `opinions` leaves out, about whom it feels nothing in particular. */
  readonly restingEsteem: number;
  readonly conduct: Conduct;
}

/** What an affective tank announces. `runBattle` hands these to `onNote`. */
export type AffectiveNote =
  | LeadNote
  | ElectionNote
  | LieNote
  | ShunNote
  | EsteemNote
  | ReferendumNote
  | FollowingNote
  | DecisionNote
  | PanicNote
  | RadioNote
  | ReckoningNote;

/** A note may hold 32 kB, so in a huge battle it keeps only about this many of the scores or opinions. */
const MOST_ENTRIES = 150;

function greatest<Entry>(entries: readonly Entry[], most: number, sizeOf: (entry: Entry) => number): readonly Entry[] {
  return entries.length <= most ? entries : entries.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, most);
}

/** The note, cut down to each ballot's favourite targets if it would be too large. */
export function abridged(note: ReferendumNote): ReferendumNote {
  const most = Math.ceil(MOST_ENTRIES / (note.votes.length + 1));
  const cut = (ballot: Ballot): Ballot => ({
    ...ballot,
    targets: greatest(ballot.targets, most, ({ score }) => score),
  });
  return { ...note, votes: note.votes.map((vote) => ({ ...vote, ballot: cut(vote.ballot) })), count: cut(note.count) };
}

/** The note of an election, cut down to each voter's favourites if it would be too large. */
export function electionNote(
  result: Omit<ElectionNote, 'kind' | 'votes' | 'tally'>,
  members: readonly Elector[],
): ElectionNote {
  const most = Math.ceil(MOST_ENTRIES / (members.length + 1));
  const cut = (all: readonly Endorsement[]): readonly Endorsement[] => greatest(all, most, ({ score }) => score);
  const voters = members.filter(({ endorsements }) => endorsements.length > 0);
  const votes = voters.map(({ name, endorsements }) => ({ voter: name, endorsements: cut(endorsements) }));
  return { kind: 'election', ...result, votes, tally: cut(meanEndorsements(members)) };
}

/** The note of these changes, cut down to the largest if there are too many. */
export function esteemNote(changes: readonly EsteemChange[]): EsteemNote {
  return { kind: 'esteem', changes: greatest(changes, MOST_ENTRIES, ({ change }) => Math.abs(change)) };
}

/** The kind of mark that a note leaves in a recording, if any. */
export function markOf(note: AffectiveNote): string | undefined {
  if (note.kind === 'referendum') return 'vote';
  if (note.kind === 'election' || note.kind === 'shun' || (note.kind === 'panic' && note.on)) return note.kind;
  return undefined;
}

/** A mind's esteem for others, cut down to the strongest if there are too many for a note. */
export function opinionsOf(mind: Mind, roster: readonly string[]): readonly Opinion[] {
  const all = mind.objects('esteem').map((name) => {
    return { name, mate: roster.includes(name), esteem: mind.value('esteem', name) };
  });
  return greatest(all, MOST_ENTRIES, ({ esteem }) => Math.abs(esteem));
}
