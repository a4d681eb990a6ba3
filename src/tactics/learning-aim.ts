import type { AdvancedRobot } from '../api/index.ts';
import { cos, sin } from '../core/maths.ts';
import { HALF_TANK_SIZE, TANK_SIZE } from '../rules/tanks.ts';
import type { Aim, AimedShot } from './aim.ts';
import { distanceBetween } from './geometry.ts';
import { type Habits, Odds } from './habits.ts';
import { dodgesOf } from './lessons.ts';
import { Wave } from './wave.ts';

/** Fires where an enemy has most often gone in like circumstances. What it learns lasts through the battle. */
export class LearningAim implements Aim {
  /** Its name in the gun's records. */
  readonly name = 'learning';
  private readonly habits: Habits;
  /** A shot's target has moved on by the time the shot is judged, so its circumstances are kept from the aiming. */
  private readonly waves = new WeakMap<AimedShot, Wave>();

  constructor(robot: AdvancedRobot) {
    this.habits = dodgesOf(robot);
  }

  /** The heading to fire on, in radians: straight at an enemy of which nothing is known. */
  heading(shot: AimedShot): number {
    const wave = new Wave(shot, shot.target, shot.field);
    this.waves.set(shot, wave);
    const odds = new Odds();
    odds.add(0, 0.01);
    this.habits.recall(shot.target.name, wave, odds);
    return wave.headingOf(odds.likeliest(wave.span(HALF_TANK_SIZE, distanceBetween(shot, shot.target))));
  }

  /** Notes that `heading` would have hit. */
  learn(shot: AimedShot, heading: number): void {
    const wave = this.waves.get(shot);
    if (!wave) return;
    const factor = wave.factorOf(shot.x + TANK_SIZE * sin(heading), shot.y + TANK_SIZE * cos(heading));
    this.habits.learn(shot.target.name, wave, factor);
  }
}
