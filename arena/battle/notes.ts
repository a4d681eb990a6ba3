import type { Mark, Recording, TankHeader, TimedIncident } from 'affect-arena';
import { ENGAGEMENTS, type Engagement } from 'affect-arena/bot';
import * as z from 'zod/mini';
import type { Cause } from '../mind/history.ts';

// Notes come from strangers' bots and files. One that does not fit its schema is passed over.

/** Mates answer a verdict within this many turns. */
export const ANSWER_TURNS = 4;

/** Each engagement in plain words. */
export const MANOEUVRES: Readonly<Record<Engagement, string>> = {
  defensive: 'keep away',
  opportunistic: 'close in',
  tactical: 'circle round',
};

export const name = z.string().check(z.maxLength(200));
export const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(1000));
const plan = z.object({ target: z.nullable(name), engagement: z.enum(ENGAGEMENTS) });
const ballot = z.object({
  targets: list(z.object({ name, score: z.number() })),
  engagements: z.record(z.enum(ENGAGEMENTS), z.number()),
});
const motion = { term: z.number(), number: z.number() };

const referendumNote = z.object({
  kind: z.literal('referendum'),
  ...motion,
  votes: list(z.object({ voter: name, weight: z.number(), ballot })),
  abstained: list(name),
  count: ballot,
  winner: plan,
  verdict: plan,
  overruled: z.boolean(),
});
const followingNote = z.object({ kind: z.literal('following'), ...motion, strays: z.boolean(), plan });
const lieNote = z.object(motion);
const shunNote = z.object({ who: name });
const radioNote = z.object({ kind: z.literal('radio'), text: z.string().check(z.maxLength(400)) });
const feltNote = z.object({
  kind: z.literal('felt'),
  changes: list(z.object({ row: name, gauge: name, object: z.nullish(name), before: z.number(), after: z.number() })),
});

/** A vote, as its leader counted it, and what came of it. */
export interface Referendum extends z.infer<typeof referendumNote> {
  readonly round: number;
  readonly turn: number;
  readonly leader: string;
  /** Whose vote it is, by name and by place. */
  readonly team: string;
  readonly contestant: number;
  /** The names of those who then acted against the verdict. */
  readonly strays: readonly string[];
  /** The names of those who found out that the verdict was false. */
  readonly accusers: readonly string[];
}

export function noteIn<Note>(incident: TimedIncident, kind: string, schema: z.ZodMiniType<Note>): Note | undefined {
  return incident.kind === 'note' && incident.note.kind === kind ? schema.safeParse(incident.note).data : undefined;
}

/** Whom the tank at a `shun` mark has cast out. */
export function outcastsAt(recording: Recording, { index, tank }: Mark): string[] {
  const own = recording.incidents(index, index + 1).filter((incident) => incident.tank === tank);
  return own.flatMap((incident) => noteIn(incident, 'shun', shunNote)?.who ?? []);
}

/** The referendum at a `vote` mark, if there is a sound one. */
export function referendumAt(recording: Recording, { index, tank }: Mark): Referendum | null {
  const { tanks, contestants } = recording.header;
  const incidents = recording.incidents(index, index + ANSWER_TURNS);
  for (const counted of incidents) {
    const note = counted.tank === tank ? noteIn(counted, 'referendum', referendumNote) : undefined;
    if (note === undefined) continue;
    const strays = incidents.flatMap((incident) => {
      const answer = noteIn(incident, 'following', followingNote);
      const mate = tanks[incident.tank];
      const isAnswer = answer?.term === note.term && answer.number === note.number;
      return isAnswer && answer.strays && mate !== undefined && mate.contestant === tanks[counted.tank]?.contestant
        ? [mate.name]
        : [];
    });
    const { name: leader, contestant } = tanks[counted.tank] as TankHeader;
    const accusers = incidents.flatMap((incident) => {
      const lie = noteIn(incident, 'lie', lieNote);
      const mate = tanks[incident.tank];
      return lie?.term === note.term && lie.number === note.number && mate?.contestant === contestant ? mate.name : [];
    });
    const { round, turn } = counted;
    return { ...note, round, turn, leader, team: contestants[contestant] ?? '', contestant, strays, accusers };
  }
  return null;
}

const parsedCauses = new WeakMap<TimedIncident, Cause[]>();

/** Why a tank's feelings changed in the frames from `from` to `to - 1`, or in the last `mostTurns` of them that changed any. */
export function causesOf(recording: Recording, tank: number, from: number, to: number, mostTurns = Infinity): Cause[] {
  const felt = recording
    .incidents(from, to)
    .filter((one) => one.tank === tank && one.kind === 'note' && one.note.kind === 'felt');
  return felt.slice(-mostTurns).flatMap((incident) => {
    const causes = parsedCauses.get(incident) ?? causesIn(recording, incident);
    parsedCauses.set(incident, causes);
    return causes;
  });
}

function causesIn(recording: Recording, incident: TimedIncident): Cause[] {
  const { index, tank } = incident;
  const changes = noteIn(incident, 'felt', feltNote)?.changes ?? [];
  const { tanks } = recording.header;
  const deadAmong = (areMates: boolean): string | undefined =>
    recording.marks
      .filter((mark) => mark.kind === 'death' && mark.index <= index && mark.index >= index - 1)
      .flatMap((mark) => tanks[mark.tank ?? -1] ?? [])
      .filter((other) => other !== tanks[tank] && (other.contestant === tanks[tank]?.contestant) === areMates)
      .map(({ name }) => name)
      .join(' and ') || undefined;
  return changes.map(({ row, object, ...change }, place) => {
    // A note names only whom a feeling is towards. The other feelings of the same event come after, and may say.
    const who =
      row === 'a mate died' || row === 'an enemy died'
        ? deadAmong(row === 'a mate died')
        : changes.slice(place).find((other) => other.row === row && other.object)?.object;
    return { ...change, index, reason: row, object: object ?? undefined, who: who ?? undefined };
  });
}

/** A line on the radio. */
export interface Speech extends Pick<TimedIncident, 'index' | 'tank'> {
  readonly text: string;
}

/** What was said in the frames from `from` to `to - 1`, in order. */
export function speechIn(recording: Recording, from: number, to: number): Speech[] {
  return recording.incidents(from, to).flatMap((incident) => {
    const note = noteIn(incident, 'radio', radioNote);
    return note === undefined ? [] : [{ index: incident.index, tank: incident.tank, text: note.text }];
  });
}
