import type { RoundState } from '../rules/controller.ts';

/** The memory that each tank may hold. */
export const ALLOWANCE_MB = 400;

/** Watches for what fuel cannot see: memory, and time spent inside built-ins. */
export interface Guard {
  /** The code of `suspect` is about to run: a tank's index, or a file's `readerId`. `site` is the host's mark for which part. */
  enter(suspect: number, world: Pick<RoundState, 'round' | 'time'> | null, site?: number): void;
  /** It may throw, to abandon the battle. */
  leave(): void;
  /** `release` lets go of all that the tank's bot holds, which shows how much that was, and ruins the battle. */
  enrol(suspect: number, release: () => void): void;
  /** Whether the running code must stop at once, because some tank may be over its allowance. */
  mustWeigh(): boolean;
  /** Makes a buffer of this size for the running code. */
  allocate(bytes: number, make: () => object): object;
}

/** For where a process cannot be measured or killed. */
export const NO_GUARD: Guard = {
  enter() {},
  leave() {},
  enrol() {},
  mustWeigh: () => false,
  allocate: (_, make) => make(),
};

/** Why a suspect had to be killed. The battle is then played again without its code. */
export interface Kill {
  readonly suspect: number;
  readonly cause: 'memory' | 'stuck' | 'slow';
  /** Known only for `stuck`; the other causes build up at a pace that differs from run to run. */
  readonly round?: number;
  readonly turn?: number;
  /** The `site` that it was running, if it was given one. */
  readonly site?: number | undefined;
}

/** The suspect that stands for the first reading of a battle's `ordinal`-th file. Tanks take the numbers from 0 up. */
export function readerId(ordinal: number): number {
  return -2 - ordinal;
}

export const NOBODY = -1;
