import type { Frame, Mark, Recording } from 'affect-arena';
import { electionAt, tellElection } from './elections.ts';
import { MANOEUVRES, outcastsAt, referendumAt } from './notes.ts';
import { inWords, panicAt, panicsIn } from './panic.ts';

/** A line of commentary, and the kind of mark that it is about. */
export interface NewsLine {
  readonly kind: string;
  readonly text: string;
  /** The tank whose mind says more. */
  readonly tank?: number | null;
  /** The contestant whose election says more. */
  readonly electorate?: number;
}

/** A death, a fault, an election or a shunning is told for this long, even if something else happens. */
const GRAVE_TURNS = 45;
const BRIEF_TURNS = 15;
const MOST_ROWS = 3;
const MOST_NAMED = 3;

/** What there is to say at a frame: who is in panic and why, the latest deaths and faults, and a vote if that came last. */
export function newsAt(recording: Recording, frame: Frame): NewsLine[] {
  const nameOf = ({ tank }: Mark): string => recording.header.tanks[tank ?? -1]?.name ?? '';
  const inRound = recording.marks.filter(({ index }) => index <= frame.index && index >= frame.index - frame.turn);
  const events = inRound.filter(({ kind, tank }) => tank !== null && kind !== 'panic' && kind !== 'overruled');
  const panics = panicsIn(inRound, frame);
  const ageOf = ({ index }: Mark): number => frame.index - index;
  // A new leader calls a vote at once, which must not sweep its election away.
  const lasting = panics.length === 0 ? ['death', 'fault', 'election', 'shun'] : ['death', 'fault'];
  const isGrave = (mark: Mark): boolean => lasting.includes(mark.kind) && ageOf(mark) < GRAVE_TURNS;
  // There is room for only a few lines, so the last event soon gives way to a panic.
  const isLast = (mark: Mark): boolean =>
    mark.index === events.at(-1)?.index && (panics.length === 0 || ageOf(mark) < BRIEF_TURNS);
  const recent = events.filter((mark) => isGrave(mark) || isLast(mark));
  const dead = recent.filter(({ kind }) => kind === 'death').map(nameOf);
  const others = recent.filter(({ kind }) => kind !== 'death').slice(-MOST_NAMED);
  const lines = others.map((mark) => tell(recording, mark, nameOf(mark)));
  if (dead.length > 0)
    lines.unshift({ kind: 'death', text: `${listed(dead)} ${dead.length > 1 ? 'are' : 'is'} destroyed.` });
  // An overruling takes two rows to tell.
  const rows = panics.length + lines.length + lines.filter(({ kind }) => kind === 'overruled').length;
  if (panics.length > 1 && rows > MOST_ROWS)
    return [{ kind: 'panic', text: `${listed(panics.map(nameOf))} panic.`, tank: panics.at(-1)?.tank }, ...lines];
  const tellPanic = (mark: Mark): NewsLine => {
    const [fright] = panicAt(recording, mark)?.frights ?? [];
    const text = `${nameOf(mark)} panics${fright === undefined ? ' and runs' : `: ${inWords(fright)}`}.`;
    return { kind: 'panic', text, tank: mark.tank };
  };
  return [...panics.map(tellPanic), ...lines];
}

function tell(recording: Recording, mark: Mark, name: string): NewsLine {
  const { kind, index, tank } = mark;
  if (kind === 'fault') {
    const incident = recording.incidents(index, index + 1).find((one) => one.kind === kind && one.tank === tank);
    return { kind, text: incident?.kind === kind ? incident.fault.message : `${name} has a fault.` };
  }
  const outcasts = kind === 'shun' ? outcastsAt(recording, mark) : [];
  if (outcasts.length > 0) return { kind, text: `${name} shuns ${listed(outcasts)}.`, tank };
  const election = kind === 'election' ? electionAt(recording, mark) : null;
  if (election !== null) return { kind, text: tellElection(election), electorate: election.contestant };
  const vote = kind === 'vote' ? referendumAt(recording, mark) : null;
  if (vote === null) return { kind: 'other', text: `${name}: ${kind}` };
  const { team, winner, verdict, overruled, accusers } = vote;
  const deed = ({ target, engagement }: typeof winner): string =>
    overruled && winner.target === verdict.target ? MANOEUVRES[engagement] : `hunt ${target ?? 'nobody'}`;
  if (overruled && accusers.length > 0) {
    const text = `${team} votes to ${deed(winner)}, but ${name} overrules it, and ${listed(accusers)} ${accusers.length > 1 ? 'find' : 'finds'} out.`;
    return { kind: 'overruled', text };
  }
  return overruled
    ? { kind: 'overruled', text: `${team} votes to ${deed(winner)}, but ${name} overrules it: ${deed(verdict)}.` }
    : { kind, text: `${team} votes to ${deed(verdict)}.` };
}

function listed(names: readonly string[]): string {
  const last = names.length > MOST_NAMED ? `${names.length - MOST_NAMED + 1} more` : names.at(-1);
  const others = names.slice(0, Math.min(names.length, MOST_NAMED) - 1);
  return others.length === 0 ? `${last}` : `${others.join(', ')} and ${last}`;
}
