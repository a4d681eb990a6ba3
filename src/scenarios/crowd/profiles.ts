import { clamp } from '../../core/maths.ts';
import { mapTraits, type Personality, TRAITS } from '../../core/personality.ts';
import type { Character } from '../parameters.ts';
import type { Gait } from './mapping.ts';

/** A sort of person in a crowd, with the gait that the mapping gives them. */
export interface Kind extends Character {
  readonly gait: Gait;
}

// O, C, E, A and N from 0 to 1, as Knob et al. print them: the three of §4.2, then Table 4.
const PRINTED = {
  neutral: [0.5, 0.5, 0.5, 0.5, 0.5],
  blue: [0.2, 0.2, 0.2, 0.2, 0.8],
  pink: [0.8, 0.8, 0.8, 0.8, 0.2],
  D1: [0.9, 0.9, 0.9, 0.9, 0.1],
  D2: [0.9, 0.9, 0.2, 0.9, 0.1],
  D3: [0.9, 0.2, 0.9, 0.2, 0.1],
  D4: [0.9, 0.2, 0.2, 0.2, 0.1],
  D5: [0.3, 0.9, 0.9, 0.9, 0.1],
  D6: [0.3, 0.9, 0.2, 0.9, 0.1],
  D7: [0.3, 0.2, 0.9, 0.2, 0.1],
  D8: [0.3, 0.2, 0.2, 0.2, 0.1],
  F1: [0.9, 0.9, 0.9, 0.9, 0.2],
  F2: [0.9, 0.1, 0.6, 0.9, 0.2],
  F3: [0.7, 0.9, 0.8, 0.1, 0.9],
  F4: [0.7, 0.1, 0.7, 0.1, 0.8],
  F5: [0.1, 0.9, 0.5, 0.9, 0.2],
  F6: [0.2, 0.2, 0.2, 0.9, 0.2],
  F7: [0.2, 0.9, 0.4, 0.2, 0.9],
  F8: [0.2, 0.2, 0.2, 0.2, 0.8],
} as const;

/** One of the paper's personalities. */
export type PrintedProfile = keyof typeof PRINTED;

/** `mixed` is neutral, blue and pink people in turn. */
export const PROFILES = ['mixed', ...(Object.keys(PRINTED) as PrintedProfile[])] as const;

/** The characters that a profile stands for. */
export function charactersOf(profile: (typeof PROFILES)[number]): Character[] {
  const names = profile === 'mixed' ? (['neutral', 'blue', 'pink'] as const) : [profile];
  return names.map((name) => ({
    name,
    personality: mapTraits((trait) => 2 * (PRINTED[name][TRAITS.indexOf(trait)] as number) - 1),
  }));
}

/** `character` with `shift` added to each trait. */
export function shifted({ name, personality }: Character, shift: Personality): Character {
  const isChanged = TRAITS.some((trait) => shift[trait] !== 0);
  return {
    name: isChanged ? `${name}, altered` : name,
    personality: mapTraits((trait) => clamp(personality[trait] + shift[trait], -1, 1)),
  };
}
