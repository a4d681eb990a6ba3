import { type Frame, READING, type RecordingHeader, type TankFrame, type TankHeader } from 'affect-arena';
import type { Pad } from 'affect-arena/affect';
import { startEnergy } from '../../src/rules/tanks.ts';

/** A feeling weaker than this is not worth a face. */
const FAINTEST = 0.04;

/** What a tank shows of its inner life, without the cost of reading its whole mind. */
export interface Demeanour {
  readonly mood: Pad | null;
  readonly feeling: string | undefined;
  /** The emotion on its face: fear in a panic, and otherwise `feeling`. */
  readonly face: string | undefined;
  readonly leads: boolean;
  readonly panics: boolean;
}

/** The name that bots use for a tank, in their properties, readings and notes. */
export const knownAs = ({ name, fullName }: TankHeader): string => fullName ?? name;

/** Reads a tank's demeanour from its readings and properties. */
export function demeanourOf(
  { readings, properties, alive }: TankFrame,
  facts: TankHeader,
  { tanks }: RecordingHeader,
): Demeanour {
  const axis = (key: keyof Pad): number => readings.get(READING.mood(key)) ?? 0;
  const isMate = (other: TankHeader): boolean => other !== facts && other.contestant === facts.contestant;
  const hasMind = readings.has(READING.mood('pleasure'));
  const feeling = properties.get('feeling');
  const isFelt = feeling !== undefined && (readings.get(READING.feeling(feeling)) ?? 0) >= FAINTEST;
  const panics = alive && properties.get('panic') === 'yes';
  return {
    mood: hasMind ? { pleasure: axis('pleasure'), arousal: axis('arousal'), dominance: axis('dominance') } : null,
    feeling: isFelt ? feeling : undefined,
    leads: alive && properties.get('leader') === knownAs(facts) && tanks.some(isMate),
    panics,
    face: panics ? 'fear' : isFelt ? feeling : undefined,
  };
}

/** A tank's energy, as a share of what Robocode gives its kind at the start of a round. */
export function vigourOf({ energy }: TankFrame, { isCaptain, hasRadar, isSentry = false }: TankHeader): number {
  return Math.max(0, Math.min(1, energy / startEnergy(isCaptain, hasRadar, isSentry)));
}

/** The tank with the most to show: one in panic, or the most neurotic of those with a mind, or else the first. */
export function liveliest({ tanks }: Frame): number {
  const nerves = tanks.map(
    ({ readings, properties, alive }) =>
      (readings.get(READING.trait('neuroticism')) ?? -Infinity) + (alive && properties.get('panic') === 'yes' ? 3 : 0),
  );
  return nerves.indexOf(Math.max(...nerves));
}
