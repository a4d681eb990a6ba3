import type { Personality } from '../core/personality.ts';
import { oneOf } from '../core/schemas.ts';

/** The language registers of Campano & Sabouret (2009). A register's place in this list is its rank. */
export const REGISTERS = Object.freeze(['coarse', 'familiar', 'casual', 'consultative', 'formal', 'frozen'] as const);

/** A way of speaking, from `coarse` to `frozen`. */
export type Register = (typeof REGISTERS)[number];

export const registerSchema = oneOf(REGISTERS);

/** The registers that someone has. */
export interface Voice {
  /** The one they use when nothing is imposed. */
  readonly natural: Register;
  /** Those they can use at all, the natural one among them. */
  readonly mastered: readonly Register[];
}

/** From 0 for `coarse` to 5 for `frozen`. */
export function registerRank(register: Register): number {
  return REGISTERS.indexOf(register);
}

/** How many ranks lie between two registers, either way: being too formal is impolite too. */
export function registerGap(a: Register, b: Register): number {
  return Math.abs(registerRank(a) - registerRank(b));
}

/** The polite register for this voice: the mastered one nearest to `imposed`, the more formal on a tie. */
export function expectedRegister({ natural, mastered }: Voice, imposed?: Register): Register {
  if (imposed === undefined) return natural;
  return REGISTERS.filter((register) => mastered.includes(register)).reduce(
    (nearest, register) => (registerGap(register, imposed) <= registerGap(nearest, imposed) ? register : nearest),
    natural,
  );
}

const CAREFUL_ABOVE = 0.33;

/** Our guess at someone's natural register: the careless are familiar, the careful consultative, and the rest casual. */
export function naturalRegister({ conscientiousness }: Personality): Register {
  if (conscientiousness < -CAREFUL_ABOVE) return 'familiar';
  return conscientiousness > CAREFUL_ABOVE ? 'consultative' : 'casual';
}
