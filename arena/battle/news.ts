import type { Frame, Mark, Recording } from 'affect-arena';
import { MANOEUVRES, referendumAt } from './notes.ts';
import { inWords, panicAt, panicsIn } from './panic.ts';

/** A line of commentary, and the kind of mark that it is about. */
export interface NewsLine {
  readonly kind: string;
  readonly text: string;
}

/** A death or a fault is told for this long, even if something else happens. */
const GRAVE_TURNS = 45;
const MOST_PANICS_EXPLAINED = 2;
const MOST_NAMED = 3;

/** What there is to say at a frame: who is in panic and why, the latest deaths and faults, and a vote if that came last. */
export function newsAt(recording: Recording, frame: Frame): NewsLine[] {
  const nameOf = ({ tank }: Mark): string => recording.header.tanks[tank ?? -1]?.name ?? '';
  const inRound = recording.marks.filter(({ index }) => index <= frame.index && index >= frame.index - frame.turn);
  const events = inRound.filter(({ kind, tank }) => tank !== null && kind !== 'panic' && kind !== 'overruled');
  const isRecent = ({ kind, index }: Mark): boolean =>
    index === events.at(-1)?.index || (['death', 'fault'].includes(kind) && index > frame.index - GRAVE_TURNS);
  const recent = events.filter(isRecent);
  const dead = recent.filter(({ kind }) => kind === 'death').map(nameOf);
  const panics = panicsIn(inRound, frame);
  const tellPanic = (mark: Mark): string => {
    const [fright] = panicAt(recording, mark)?.frights ?? [];
    return `${nameOf(mark)} panics${fright === undefined ? ' and runs' : `: ${inWords(fright)}`}.`;
  };
  const panicTexts =
    panics.length > MOST_PANICS_EXPLAINED ? [`${listed(panics.map(nameOf))} panic.`] : panics.map(tellPanic);
  return [
    ...panicTexts.map((text) => ({ kind: 'panic', text })),
    ...(dead.length === 0
      ? []
      : [{ kind: 'death', text: `${listed(dead)} ${dead.length > 1 ? 'are' : 'is'} destroyed.` }]),
    ...recent
      .filter(({ kind }) => kind !== 'death')
      .slice(-MOST_NAMED)
      .map((mark) => tell(recording, mark, nameOf(mark))),
  ];
}

function tell(recording: Recording, mark: Mark, name: string): NewsLine {
  const { kind, index, tank } = mark;
  if (kind === 'fault') {
    const incident = recording.incidents(index, index + 1).find((one) => one.kind === kind && one.tank === tank);
    return { kind, text: incident?.kind === kind ? incident.fault.message : `${name} has a fault.` };
  }
  const vote = kind === 'vote' ? referendumAt(recording, mark) : null;
  if (vote === null) return { kind: 'other', text: `${name}: ${kind}` };
  const { team, winner, verdict, overruled } = vote;
  const deed = ({ target, engagement }: typeof winner): string =>
    overruled && winner.target === verdict.target ? MANOEUVRES[engagement] : `hunt ${target ?? 'nobody'}`;
  return overruled
    ? { kind: 'overruled', text: `${team} votes to ${deed(winner)}, but ${name} overrules it: ${deed(verdict)}.` }
    : { kind, text: `${team} votes to ${deed(verdict)}.` };
}

function listed(names: readonly string[]): string {
  const more = names.length - MOST_NAMED + 1;
  return new Intl.ListFormat('en-GB').format(more > 1 ? [...names.slice(0, MOST_NAMED - 1), `${more} more`] : names);
}
