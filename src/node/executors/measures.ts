import * as z from 'zod/mini';
import type { Behaviour } from '../../experiments/behaviour.ts';
import type { BattleResult, StampedNote } from '../../spec/outcome.ts';

/** A bot may announce a hundred notes a turn, so a measure keeps only this many from each tank in a round. */
const MOST_NOTES = 1000;

const n = z.number();
const text = z.string().check(z.maxLength(1000));
const stamp = { contestant: z.string(), bot: z.string(), round: n };
const deeds = z.object({ ballots: n, defensive: n, swayed: n, verdicts: n, followed: n, shots: n, loyalShots: n });

/**
 * A measure is named after a kind of note, and keeps these parts of each. Any bot may send notes, so one that does not
 * fit is passed over. Stores know a measure by its name alone: never add to one whose notes a release has stored.
 */
const MEASURES = {
  reckoning: z.object({
    ...stamp,
    panicTurns: n,
    conduct: z.object({
      ...{ turns: n, range: n, enemyDamage: n, mateDamage: n },
      deeds: z.object({ stressed: deeds, uneasy: deeds, level: deeds, elated: deeds }),
    }),
  }),
  referendum: z.object({ ...stamp, verdict: z.object({ target: z.nullable(text), engagement: text }) }),
};

type NoteKind = keyof typeof MEASURES;
/** `behaviour` is the one that is no kind of note: `BehaviourWatch` gives it, with an entry for each tank. */
export type MeasureName = NoteKind | 'behaviour';
/** Those that were asked for, each in the order of its notes. */
export type Measures = { [Name in NoteKind]?: z.infer<(typeof MEASURES)[Name]>[] } & { behaviour?: Behaviour[] };

/** A battle's result, with its measures if any were asked for. */
export interface MeasuredResult extends BattleResult {
  readonly measures?: Measures;
}

const ENTRIES = { ...MEASURES, behaviour: z.record(z.string(), n) };
export const measureNameSchema = z.keyof(z.object(ENTRIES));
export const measuresSchema = z.object(
  Object.fromEntries(Object.entries(ENTRIES).map(([name, entry]) => [name, z.optional(z.array(entry))])),
);

export function hasMeasures({ measures = {} }: { readonly measures?: Measures }, wanted: readonly MeasureName[]) {
  return wanted.every((name) => name in measures);
}

/** Fills `measures` from the notes that `onNote` hears. */
export function gather(wanted: readonly MeasureName[]): { measures: Measures; onNote(note: StampedNote): void } {
  const measures = Object.fromEntries(wanted.map((name): [string, unknown[]] => [name, []]));
  const counts = new Map<string, number>();
  const onNote = ({ note, contestant, bot, round }: StampedNote): void => {
    const name = wanted.find((one) => one === note.kind);
    if (name === undefined || name === 'behaviour') return;
    const key = `${name} ${round} ${bot}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    const entry = count <= MOST_NOTES && MEASURES[name].safeParse({ ...note, contestant, bot, round }).data;
    if (entry) measures[name]?.push(entry);
  };
  return { measures, onNote };
}
