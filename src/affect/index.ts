export { InputError } from '../core/input-error.ts';
export { checkedPersonality, type Personality, TRAITS, type Trait } from '../core/personality.ts';
export { type Random, randomStream, type Seed } from '../core/random.ts';
export { type Appraisal, type AppraisalRow, appraise, type Computed, type Happening } from './appraisal.ts';
export { type DecayLaw, exponential, type GaugeRange, linear, none, plateau, urge } from './decay.ts';
export { EMOTIONS, type Emotion, emotionStrength } from './emotions.ts';
export { type Feeling, Mind } from './mind.ts';
export {
  baselineMood,
  moodDegree,
  moodOctant,
  type Octant,
  type Pad,
  TEMPERAMENTS,
  type Temperament,
} from './mood.ts';
export { type MindView, mindFromReadings, READING, writeReadings } from './readings.ts';
export type { Contagion, Gain, GaugeSpec, MindSpec, MoodSpec, Regard } from './spec.ts';
export type { GaugeState, InstanceState, MindState } from './state.ts';
export { prototypesFromZScores, type Scores, Study, type StudySpec } from './study.ts';
export { type Threshold, type ThresholdEvent, thresholdHolds } from './threshold.ts';
export { samplePersonality, type TraitWeights, toUnit } from './traits.ts';
