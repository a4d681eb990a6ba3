import type { Random } from '../core/random.ts';
import { REGISTERS, type Register, registerGap, registerRank, type Voice } from './registers.ts';

// Campano & Sabouret (2009) say which way each quantity moves, and give no formula. Every constant here is ours.

/** Something that can be said, as far as the model cares. */
export interface Utterance {
  readonly register: Register;
  /** The anger that it tends to cause, from 0 to 1. */
  readonly anger: number;
  /** The fear that it tends to cause, from 0 to 1. */
  readonly fear: number;
}

/** How a speaker means to sound. */
export interface Couplet {
  readonly register: Register;
  /** The anger that the speaker aims to cause, from 0 to 1. */
  readonly aim: number;
}

/** How a speaker stands towards the addressee. */
export interface Attitude {
  /** The register that would be polite; see `expectedRegister`. */
  readonly expected: Register;
  /** From 0 to 1. */
  readonly anger: number;
  /** From 0 to 1. */
  readonly fear: number;
  /** From -1 to 1. */
  readonly agreeableness: number;
  /** From -1, dominated by the addressee, to 1. */
  readonly dominance: number;
}

/** Anger or fear above this makes a speaker impolite. */
export const PROVOKED_ABOVE = 0.3;
const OVERBEARING_AT = 0.7;
const OVERBEARING_AIM = 0.2;
const COWED_AT = -0.5;
const TIE = 1e-9;

/** What hearing `line` does to a listener, given the register `expected` of its speaker and the `liking` for them. */
export function provocation(line: Utterance, expected: Register, liking: number): Pick<Utterance, 'anger' | 'fear'> {
  const gap = registerGap(line.register, expected);
  return { anger: Math.min(1, 0.5 * line.anger * (1 + 0.25 * gap) * (1 - 0.5 * liking)), fear: 0.5 * line.fear };
}

/** Whether the model cannot tell two lines apart. */
export function isInterchangeable(a: Utterance, b: Utterance): boolean {
  return a.register === b.register && a.anger === b.anger && a.fear === b.fear;
}

/** The ways in which a speaker is willing to sound. There is always at least one, and its register is mastered. */
export function couplets(voice: Voice, { expected, anger, fear, agreeableness, dominance }: Attitude): Couplet[] {
  const neutral = { register: expected, aim: 0 };
  const emotion = Math.max(anger, fear);
  if (emotion <= PROVOKED_ABOVE) {
    if (dominance < OVERBEARING_AT) return [neutral];
    const beside = REGISTERS.filter((one) => voice.mastered.includes(one) && registerGap(one, expected) === 1);
    return [neutral, ...beside.map((register) => ({ register, aim: OVERBEARING_AIM }))];
  }
  if (fear > anger && dominance <= COWED_AT) return [neutral];
  const heat = (emotion - PROVOKED_ABOVE) / (1 - PROVOKED_ABOVE);
  const aim = heat * (0.6 - 0.4 * agreeableness) * (1 - 0.8 * Math.max(0, -dominance));
  return [{ register: strayed(voice, expected, Math.floor((REGISTERS.length - 1) * aim + 0.5)), aim }];
}

/** Most people turn coarse. The naturally formal turn icy, and those with nowhere to go turn the other way. */
function strayed({ natural, mastered }: Voice, expected: Register, steps: number): Register {
  const rank = registerRank(expected);
  const coarser = REGISTERS.slice(0, rank).filter((register) => mastered.includes(register));
  const icier = REGISTERS.slice(rank + 1).filter((register) => mastered.includes(register));
  const turnsIcy = registerRank(natural) >= registerRank('formal') ? icier.length > 0 : coarser.length === 0;
  const isInReach = (register: Register): boolean => registerGap(register, expected) <= steps;
  return (turnsIcy ? icier.findLast(isInReach) : coarser.find(isInReach)) ?? expected;
}

/**
 * The line in a couplet's register whose anger is nearest to that couplet's aim. If no line has such a register, the
 * nearest register serves. Ties are drawn from `random`. Undefined only if there are no lines or no couplets.
 */
export function chooseLine<Offered extends Utterance>(
  lines: readonly Offered[],
  wanted: readonly Couplet[],
  random: Random,
): Offered | undefined {
  const misfits = lines.map((line) => {
    let least = Number.POSITIVE_INFINITY;
    // Angers differ by 1 at most, so a rank outweighs any of them.
    for (const { register, aim } of wanted) {
      least = Math.min(least, 2 * registerGap(line.register, register) + Math.abs(line.anger - aim));
    }
    return least;
  });
  const least = misfits.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const best = lines.filter((_, index) => (misfits[index] as number) - least <= TIE);
  return best[best.length > 1 ? Math.floor(random() * best.length) : 0];
}
