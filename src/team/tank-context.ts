import type { Mind } from '../affect/mind.ts';
import type { BattleHappening } from './feeling/happenings.ts';
import type { AffectiveSettings } from './settings.ts';

/** What the parts of an affective tank all need of it. */
export interface TankContext {
  readonly name: string;
  /** The whole team in order, this tank included. */
  readonly roster: readonly string[];
  readonly mind: Mind;
  readonly settings: AffectiveSettings;
  feel(happening: BattleHappening): void;
}
