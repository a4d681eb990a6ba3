import { hypot } from '../core/maths.ts';
import type { Personality } from '../core/personality.ts';
import { type TraitWeights, weighTraits } from './traits.ts';

/** A point in Mehrabian's space of pleasure, arousal and dominance, each from -1 to 1. */
export interface Pad {
  readonly pleasure: number;
  readonly arousal: number;
  readonly dominance: number;
}

/** How traits set the mood that a mind returns to. */
export type Temperament = Readonly<Record<keyof Pad, TraitWeights>>;

function temperament(pleasure: TraitWeights, arousal: TraitWeights, dominance: TraitWeights): Temperament {
  return Object.freeze({
    pleasure: Object.freeze(pleasure),
    arousal: Object.freeze(arousal),
    dominance: Object.freeze(dominance),
  });
}

/** The mappings from traits to a baseline mood. */
export const TEMPERAMENTS: Readonly<Record<'mehrabian' | 'rebeloPrinted', Temperament>> = Object.freeze({
  // Mehrabian's (1996) fifth factor is emotional stability, so neuroticism enters with the opposite sign.
  mehrabian: temperament(
    { extraversion: 0.21, agreeableness: 0.59, neuroticism: -0.19 },
    { openness: 0.15, agreeableness: 0.3, neuroticism: 0.57 },
    { openness: 0.25, conscientiousness: 0.17, extraversion: 0.6, agreeableness: -0.32 },
  ),
  // As Rebelo et al. (2012) print it, which makes the neurotic happier and calmer.
  rebeloPrinted: temperament(
    { extraversion: 0.21, agreeableness: 0.59, neuroticism: 0.19 },
    { openness: 0.15, agreeableness: 0.3, neuroticism: -0.57 },
    { openness: 0.25, extraversion: 0.6, agreeableness: -0.32 },
  ),
});

/** The mood of a personality when nothing is felt. It is not clamped, so an extreme one can pass 1. */
export function baselineMood(personality: Personality, weights: Temperament = TEMPERAMENTS.mehrabian): Pad {
  return {
    pleasure: weighTraits(personality, weights.pleasure),
    arousal: weighTraits(personality, weights.arousal),
    dominance: weighTraits(personality, weights.dominance),
  };
}

/** A point's distance from the origin. */
export function padLength({ pleasure, arousal, dominance }: Pad): number {
  return hypot(hypot(pleasure, arousal), dominance);
}

/** The eight corners of mood space as ALMA names them, and its origin. */
export type Octant =
  'exuberant' | 'dependent' | 'relaxed' | 'docile' | 'hostile' | 'anxious' | 'disdainful' | 'bored' | 'neutral';

/** The corner that a mood lies in. 0 counts as positive. */
export function moodOctant({ pleasure, arousal, dominance }: Pad): Octant {
  if (pleasure === 0 && arousal === 0 && dominance === 0) return 'neutral';
  const dominant = dominance >= 0;
  if (pleasure >= 0) {
    if (arousal >= 0) return dominant ? 'exuberant' : 'dependent';
    return dominant ? 'relaxed' : 'docile';
  }
  if (arousal >= 0) return dominant ? 'hostile' : 'anxious';
  return dominant ? 'disdainful' : 'bored';
}

/** How marked a mood is: slight up to a length of 0.5, moderate up to 1, and full beyond. */
export function moodDegree(mood: Pad): 'slight' | 'moderate' | 'full' {
  const length = padLength(mood);
  if (length <= 0.5) return 'slight';
  return length <= 1 ? 'moderate' : 'full';
}
