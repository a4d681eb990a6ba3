import type { Mind } from '../../affect/mind.ts';
import { toUnit } from '../../affect/traits.ts';
import { clamp } from '../../core/maths.ts';
import type { Personality } from '../../core/personality.ts';
import type { AffectiveSettings } from '../settings.ts';

/** Keeps the quotient finite for a wholly disagreeable leader. */
const LEAST_AGREEABLENESS = 0.1;

/**
 * The chance that a leader announces its own plan when the count goes against it. Rebelo et al. (§4.3) make it
 * proportional to "thoughtfulness", which we read as conscientiousness, and inversely so to agreeableness.
 */
export function manipulationChance(leader: Personality, settings: AffectiveSettings): number {
  if (!settings.manipulation) return 0;
  const restraint = Math.max(LEAST_AGREEABLENESS, toUnit(leader.agreeableness));
  return Math.min(1, (settings.manipulationRate * toUnit(leader.conscientiousness)) / restraint);
}

/** The chance that a mate follows a verdict rather than its own ballot. Good runs raise it and bad runs lower it. */
export function followingChance({ personality, ease, stress }: Mind, settings: AffectiveSettings, bonus = 0): number {
  const character = settings.traitLoyalty * (personality.agreeableness + personality.conscientiousness);
  const spirits = settings.easeLoyalty * ease - settings.stressDisloyalty * stress;
  return clamp(settings.loyalty + character + spirits + bonus, settings.leastLoyalty, 1);
}
