import * as z from 'zod/mini';
import { checked, InputError, quote } from '../core/input-error.ts';
import { clamp } from '../core/maths.ts';
import { mapTraits, type Personality, TRAITS, type Trait, traitsSchema } from '../core/personality.ts';
import type { Random } from '../core/random.ts';
import { between, finite } from '../core/schemas.ts';
import { mean } from '../core/statistics.ts';
import { samplePersonality } from './traits.ts';

/** A score for each trait, on a questionnaire's own scale or in standard deviations. */
export type Scores = Readonly<Record<Trait, number>>;

/** The results of a personality questionnaire (Krueger et al. 2013, eq. 1-5). */
export interface StudySpec {
  /** The lowest and highest score that the questionnaire can give. */
  readonly bounds: { readonly min: number; readonly max: number };
  /** Each subject's raw scores. */
  readonly profiles: readonly Scores[];
  /** The raw scores that stand for each named type of person. */
  readonly prototypes: Readonly<Record<string, Scores>>;
}

/** Krueger et al. (§4.1) take the scale to end 10% beyond the most extreme prototype. */
const HEADROOM = 1.1;

const boundsSchema = z.object({ min: finite, max: finite }, { error: 'it must hold min and max' });

function prototypesSchema(score: z.ZodMiniNumber<number>): z.ZodMiniType<Record<string, Scores>> {
  return z.record(z.string(), traitsSchema(score), { error: 'it must be a record of scores by name' });
}

function checkedStudy(input: StudySpec): Omit<StudySpec, 'bounds'> {
  const { min, max } = checked(boundsSchema, input?.bounds, 'Study', 'bounds');
  const score = between(min, max, `scores run from ${min} to ${max}`);
  const tooFew = { error: 'a study needs a list of at least 2 profiles' };
  const profiles = z.array(traitsSchema(score), tooFew).check(z.minLength(2, tooFew));
  return checked(z.object({ profiles, prototypes: prototypesSchema(score) }), input, 'Study');
}

/** Personalities from prototypes published as z-scores: each is divided by 1.1 times the largest of them all. */
export function prototypesFromZScores(zScores: Readonly<Record<string, Scores>>): Record<string, Personality> {
  const prototypes = Object.entries(checked(prototypesSchema(finite), zScores, undefined, 'zScores'));
  const sizes = prototypes.flatMap(([, scores]) => TRAITS.map((trait) => Math.abs(scores[trait])));
  const bound = HEADROOM * sizes.reduce((largest, size) => Math.max(largest, size), 0);
  const scaled = (score: number): number => (bound === 0 ? 0 : clamp(score / bound, -1, 1));
  return Object.fromEntries(prototypes.map(([name, scores]) => [name, mapTraits((trait) => scaled(scores[trait]))]));
}

/** Turns a questionnaire's raw scores into personalities, whatever its scale. */
export class Study {
  /** Each trait's mean raw score. */
  readonly mean: Scores;
  /** Each trait's standard deviation, dividing by n rather than n - 1. */
  readonly deviation: Scores;
  /** The named prototypes, as traits on [-1, 1]. */
  readonly prototypes: Readonly<Record<string, Personality>>;

  constructor(spec: StudySpec) {
    const { profiles, prototypes } = checkedStudy(spec);
    const column = (trait: Trait): number[] => profiles.map((profile) => profile[trait]);
    const flat = TRAITS.find((trait) => new Set(column(trait)).size === 1);
    if (flat !== undefined) {
      throw new InputError(`Study: every profile has the same ${flat}, but z-scores need scores that differ.`);
    }
    this.mean = mapTraits((trait) => mean(column(trait)));
    this.deviation = mapTraits((trait) => {
      const gaps = column(trait).map((score) => score - this.mean[trait]);
      return Math.sqrt(mean(gaps.map((gap) => gap * gap)));
    });
    const zScores = Object.entries(prototypes).map(([name, scores]) => [name, this.zScores(scores)]);
    this.prototypes = prototypesFromZScores(Object.fromEntries(zScores));
  }

  /** How many standard deviations each raw score lies from the study's mean. */
  zScores(scores: Scores): Scores {
    return mapTraits((trait) => (scores[trait] - this.mean[trait]) / this.deviation[trait]);
  }

  /** An individual of the named type; see `samplePersonality`. */
  sample(name: string, random: Random): Personality {
    const prototype = Object.hasOwn(this.prototypes, name) ? this.prototypes[name] : undefined;
    if (prototype !== undefined) return samplePersonality(prototype, random);
    const known = Object.keys(this.prototypes).join(', ') || 'none';
    throw new InputError(`Study: the prototype is ${quote(name)}, but the study has ${known}.`);
  }
}
