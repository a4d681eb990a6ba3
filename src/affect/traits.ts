import { clamp } from '../core/maths.ts';
import { mapTraits, type Personality } from '../core/personality.ts';
import { type Random, uniform } from '../core/random.ts';

/** How much each trait counts in some sum. Missing traits count for nothing. */
export type TraitWeights = Partial<Personality>;

const SAMPLE_SPREAD = 0.1;

/** Moves a trait or a relation from [-1, 1] to [0, 1], the scale of Knob et al. (2018). */
export function toUnit(value: number): number {
  return (value + 1) / 2;
}

/** The sum of a personality's traits, each times its weight. */
export function weighTraits(personality: Personality, weights: TraitWeights): number {
  return (
    personality.openness * (weights.openness ?? 0) +
    personality.conscientiousness * (weights.conscientiousness ?? 0) +
    personality.extraversion * (weights.extraversion ?? 0) +
    personality.agreeableness * (weights.agreeableness ?? 0) +
    personality.neuroticism * (weights.neuroticism ?? 0)
  );
}

/** An individual of a type. Krueger et al. vary a prototype "by 10%"; we scale each trait by its own U(0.9, 1.1). */
export function samplePersonality(prototype: Partial<Personality>, random: Random): Personality {
  return mapTraits((trait) =>
    clamp((prototype[trait] ?? 0) * uniform(random, 1 - SAMPLE_SPREAD, 1 + SAMPLE_SPREAD), -1, 1),
  );
}
