export { type Appraisal, type AppraisalRow, appraise, type Computed, type Happening } from './affect/appraisal.ts';
export { type DecayLaw, exponential, type GaugeRange, linear, none, plateau, urge } from './affect/decay.ts';
export { EMOTIONS, type Emotion, emotionStrength } from './affect/emotions.ts';
export { type Feeling, Mind } from './affect/mind.ts';
export {
  baselineMood,
  moodDegree,
  moodOctant,
  type Octant,
  type Pad,
  TEMPERAMENTS,
  type Temperament,
} from './affect/mood.ts';
export type { Contagion, Gain, GaugeSpec, MindSpec, MoodSpec, Regard } from './affect/spec.ts';
export type { GaugeState, InstanceState, MindState } from './affect/state.ts';
export { prototypesFromZScores, type Scores, Study, type StudySpec } from './affect/study.ts';
export { type Threshold, type ThresholdEvent, thresholdHolds } from './affect/threshold.ts';
export { samplePersonality, type TraitWeights, toUnit, weighTraits } from './affect/traits.ts';
export { InputError } from './core/input-error.ts';
export { checkedPersonality, type Personality, TRAITS, type Trait } from './core/personality.ts';
export { type Random, randomStream, type Seed } from './core/random.ts';
