import type { RoundState } from '../rules/controller.ts';

/** Watches for what fuel cannot see: memory, and time spent inside built-ins. */
export interface Guard {
  /** The code of `suspect` is about to run: a tank's index, or a file's `readerId`. */
  enter(suspect: number, world: RoundState | null): void;
  leave(): void;
  /** `release` lets go of all that the tank's bot holds, which shows how much that was, and ruins the battle. */
  enrol(suspect: number, release: () => void): void;
}

/** Why a suspect had to be killed. The battle is then played again without its code. */
export interface Verdict {
  readonly suspect: number;
  readonly cause: 'memory' | 'stuck' | 'slow';
  /** Known only for `stuck`; the other causes build up at a pace that differs from run to run. */
  readonly round?: number;
  readonly turn?: number;
}

/** The suspect that stands for the first reading of a battle's `ordinal`-th file. Tanks take the numbers from 0 up. */
export function readerId(ordinal: number): number {
  return -2 - ordinal;
}

export const NOBODY = -1;
