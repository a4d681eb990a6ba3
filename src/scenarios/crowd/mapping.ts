import { clamp } from '../../core/maths.ts';
import type { Trait } from '../../core/personality.ts';

/** The five factors on the scale of Knob et al. (2018), from 0 to 1. */
export type UnitTraits = Readonly<Record<Trait, number>>;

/** How someone walks in a crowd. A group has the mean of its founders'. */
export interface Gait {
  /** ζ, from 0 to 3: how closely a group keeps together. */
  readonly cohesion: number;
  /** ψ, from 0 to 3: the desired speed in m/s. */
  readonly speed: number;
  /** α, from 0 to 1: the share of the widest angle by which they stray from the goal. */
  readonly wander: number;
}

/** A theory of how personality shows in walking. It must be pure. */
export type CrowdMapping = (traits: UnitTraits) => Gait;

/** The largest value of each part of a gait. The least is 0. */
export const GAIT_LIMITS: Gait = { cohesion: 3, speed: 3, wander: 1 };

export function eachPart<T>(valueFor: (part: keyof Gait) => T): Record<keyof Gait, T> {
  return { cohesion: valueFor('cohesion'), speed: valueFor('speed'), wander: valueFor('wander') };
}

const WALKING_SPEED = 1.2;
// Hall's proxemics, in metres.
const SOCIAL_SPACE = 3.6;
const PERSONAL_SPACE = 1.2;
const WIDEST_SPEED_SPREAD = 0.2;

function methodD({ openness, conscientiousness, extraversion, agreeableness }: UnitTraits): Gait {
  const impatience =
    0.1 * Math.max(0, 2 * extraversion - 1) + 0.45 * (1 - agreeableness) + 0.45 * (1 - conscientiousness);
  return { cohesion: 3 * (1 - impatience), speed: WALKING_SPEED * extraversion, wander: 1 - openness };
}

// Equations 2 and 3 divide by the factor before them, so we keep each away from 0.
const factor = (value: number): number => clamp(value, 0.05, 1);

function methodF({ openness, conscientiousness, extraversion, agreeableness, neuroticism }: UnitTraits): Gait {
  // The paper's term has a pole at 0.125. We hold it at 1 from where it gets there.
  const tolerance = neuroticism <= 0.1875 ? 1 : 50 / (800 * neuroticism - 100);
  const collectivity = factor((2 * agreeableness + tolerance + 2 * extraversion + 2 * (1 - neuroticism)) / 7);
  const wander = factor((1 - openness + 1.3125 - extraversion - 1 / (16 * collectivity)) / 2);
  const pace = factor(((5.25 * conscientiousness - 1 / (4 * wander)) / 4 + (2 * extraversion - wander + 1) / 3) / 2);
  return { cohesion: 3 * collectivity, speed: WALKING_SPEED * pace, wander };
}

/** The paper's mappings: D after Durupinar et al., F after Favaretto et al., and BioCrowds without personality. */
export const CROWD_METHODS: Readonly<Record<'D' | 'F' | 'baseline', CrowdMapping>> = Object.freeze({
  D: methodD,
  F: methodF,
  baseline: () => ({ cohesion: 0, speed: WALKING_SPEED, wander: 0 }),
});

/** μ: how far from its centre a group reaches, in metres. */
export function cohesionDistance(cohesion: number): number {
  return SOCIAL_SPACE - (cohesion * (SOCIAL_SPACE - PERSONAL_SPACE)) / GAIT_LIMITS.cohesion;
}

/** σ: how far a member's speed may lie from the group's, in m/s. */
export function speedSpread(cohesion: number): number {
  return WIDEST_SPEED_SPREAD * (1 - cohesion / GAIT_LIMITS.cohesion);
}
