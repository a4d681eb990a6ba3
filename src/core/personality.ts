import * as z from 'zod/mini';
import { checked } from './input-error.ts';
import { between } from './schemas.ts';

/** The five factors of the OCEAN model. */
export const TRAITS = Object.freeze([
  'openness',
  'conscientiousness',
  'extraversion',
  'agreeableness',
  'neuroticism',
] as const);

/** The name of one of the five factors. */
export type Trait = (typeof TRAITS)[number];

/** The five factors, each from -1 to 1, with 0 as average. High `neuroticism` is neurotic, low is calm. */
export type Personality = Readonly<Record<Trait, number>>;

/** A record with a value for each trait. */
export function mapTraits<T>(valueFor: (trait: Trait) => T): Record<Trait, T> {
  return Object.fromEntries(TRAITS.map((trait) => [trait, valueFor(trait)])) as Record<Trait, T>;
}

/** A schema for a record of traits, each of which must suit `value`. */
export function traitsSchema<Value extends z.ZodMiniType>(
  value: Value,
): z.ZodMiniObject<Record<Trait, Value>, z.core.$strict> {
  return z.strictObject(
    mapTraits(() => value),
    {
      error: (issue) =>
        issue.code === 'unrecognized_keys'
          ? `the traits are ${TRAITS.join(', ')}`
          : 'it must be a record of traits, such as { neuroticism: 0.8 }',
    },
  );
}

/** Takes a partial personality and fills in zeros. */
export const personalitySchema: z.ZodMiniType<Personality, Partial<Personality>> = traitsSchema(
  z._default(between(-1, 1, 'traits run from -1 to 1'), 0),
);

/** A whole, frozen personality from a partial one. Throws an `InputError` that starts with `place` if it is bad. */
export function checkedPersonality(input: unknown, place?: string): Personality {
  return Object.freeze(checked(personalitySchema, input, place, 'personality'));
}
