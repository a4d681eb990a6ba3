import type { Division } from './result.ts';

/** How a division's battles are fought. */
export interface DivisionRules {
  readonly width: number;
  readonly height: number;
  readonly rounds: number;
  /** Entrants in one battle. */
  readonly seats: number;
  /** The most tanks that one entrant may field. */
  readonly tanks: number;
}

/** RoboRumble's settings. Gun cooling and the inactivity time are a battle's defaults. */
export const DIVISIONS: Readonly<Record<Division, DivisionRules>> = {
  duel: { width: 800, height: 600, rounds: 35, seats: 2, tanks: 1 },
  melee: { width: 1000, height: 1000, rounds: 35, seats: 10, tanks: 1 },
  team: { width: 1200, height: 1200, rounds: 10, seats: 2, tanks: 5 },
  twin: { width: 800, height: 800, rounds: 75, seats: 2, tanks: 2 },
};
