import type { Mind } from '../../affect/mind.ts';
import { clamp } from '../../core/maths.ts';
import type { AffectiveSettings } from '../settings.ts';

/** The chance that a mate follows a verdict rather than its own ballot. Good runs raise it and bad runs lower it. */
export function followingChance({ personality, ease, stress }: Mind, settings: AffectiveSettings): number {
  const character = settings.traitLoyalty * (personality.agreeableness + personality.conscientiousness);
  const spirits = settings.easeLoyalty * ease - settings.stressDisloyalty * stress;
  return clamp(settings.loyalty + character + spirits, settings.leastLoyalty, 1);
}
