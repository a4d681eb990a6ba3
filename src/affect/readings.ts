import { mapTraits, type Personality, TRAITS } from '../core/personality.ts';
import type { Mind } from './mind.ts';
import type { Pad } from './mood.ts';

// A mind as a flat list of named numbers, which recordings and plots can hold without knowing what a mind is.

/** The names of a mind's readings. */
export const READING = Object.freeze({
  /** A trait of its personality. */
  trait: (trait: string): string => `trait/${trait}`,
  /** An axis of its mood: `pleasure`, `arousal` or `dominance`. */
  mood: (axis: string): string => `mood/${axis}`,
  /** An axis of the mood that it returns to. */
  baseline: (axis: string): string => `baseline/${axis}`,
  /** The level of a gauge that is no relation. */
  feeling: (gauge: string): string => `feeling/${gauge}`,
  /** A relation to someone. */
  relation: (gauge: string, object: string): string => `relation/${gauge}/${object}`,
});

/** A mind at one moment, for show. */
export interface MindView {
  readonly personality: Personality;
  readonly mood: Pad;
  readonly baseline: Pad;
  readonly feelings: readonly { readonly gauge: string; readonly value: number }[];
  readonly relations: readonly { readonly gauge: string; readonly object: string; readonly value: number }[];
}

const AXES = ['pleasure', 'arousal', 'dominance'] as const;

/** Hands each of a mind's readings to `write`. A tank shows its mind in the arena with `(key, value) => this.setReading(key, value)`. */
export function writeReadings(mind: Mind, write: (key: string, value: number) => void): void {
  const { mood } = mind;
  for (const trait of TRAITS) write(READING.trait(trait), mind.personality[trait]);
  for (const axis of AXES) {
    write(READING.mood(axis), mood[axis]);
    write(READING.baseline(axis), mind.baseline[axis]);
  }
  const relations = mind.gauges.filter((gauge) => mind.isRelation(gauge));
  for (const gauge of mind.gauges) if (!relations.includes(gauge)) write(READING.feeling(gauge), mind.level(gauge));
  for (const gauge of relations) {
    for (const object of mind.objects(gauge)) write(READING.relation(gauge, object), mind.value(gauge, object));
  }
}

/** The mind that `writeReadings` described, or null if these readings hold none. */
export function mindFromReadings(readings: ReadonlyMap<string, number>): MindView | null {
  if (!readings.has(READING.mood('pleasure'))) return null;
  const read = (key: string): number => readings.get(key) ?? 0;
  const pad = (keyOf: (axis: string) => string): Pad => ({
    pleasure: read(keyOf('pleasure')),
    arousal: read(keyOf('arousal')),
    dominance: read(keyOf('dominance')),
  });
  const parts = [...readings].map(([key, value]) => {
    const [kind, gauge = '', ...object] = key.split('/');
    return { kind, gauge, object: object.join('/'), value };
  });
  return {
    personality: mapTraits((trait) => read(READING.trait(trait))),
    mood: pad(READING.mood),
    baseline: pad(READING.baseline),
    feelings: parts.filter(({ kind }) => kind === 'feeling').map(({ gauge, value }) => ({ gauge, value })),
    relations: parts
      .filter(({ kind }) => kind === 'relation')
      .map(({ gauge, object, value }) => ({ gauge, object, value })),
  };
}
