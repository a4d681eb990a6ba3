import type { AdvancedRobot } from '../api/index.ts';
import { work } from '../core/work.ts';
import { HALF_TANK_SIZE, TANK_SIZE } from '../rules/tanks.ts';
import type { Aim, AimedShot } from './aim.ts';
import { eastward, northward } from './compass.ts';
import type { Contact } from './contact.ts';
import { distanceBetween } from './geometry.ts';
import { type Habits, Odds } from './habits.ts';
import { dodgesOf } from './lessons.ts';
import { Wave } from './wave.ts';

/** The guess factor that suits an enemy in one of its finest cases. */
interface Guess {
  readonly target: Contact;
  readonly circumstances: number;
  readonly factor: number;
}

/** Fires where an enemy has most often gone in like circumstances. What it learns lasts through the battle. */
export class LearningAim implements Aim {
  /** Its name in the gun's records. */
  readonly name = 'learning';
  private readonly habits: Habits;
  /** A shot's target has moved on by the time the shot is judged, so its circumstances are kept from the aiming. */
  private readonly shots: AimedShot[] = [];
  private readonly waves: Wave[] = [];
  /** A gun asks several times for each shot, mostly in the same circumstances. */
  private last: Guess | null = null;

  constructor(robot: AdvancedRobot) {
    this.habits = dodgesOf(robot);
  }

  /** The heading to fire on, in radians: straight at an enemy of which nothing is known. */
  heading(shot: AimedShot): number {
    const { target } = shot;
    const wave = new Wave(shot, target, shot.field);
    this.keep(shot, wave);
    const circumstances = wave.cases[wave.cases.length - 1] as number;
    if (this.last?.target !== target || this.last.circumstances !== circumstances) {
      const odds = new Odds();
      odds.add(0, 0.01);
      this.habits.recall(target.name, wave, odds);
      const factor = odds.likeliest(wave.span(HALF_TANK_SIZE, distanceBetween(shot, target)));
      this.last = { target, circumstances, factor };
    }
    return wave.headingOf(this.last.factor);
  }

  /** Notes that `heading` would have hit. */
  learn(shot: AimedShot, heading: number): void {
    work.done += this.shots.length;
    const place = this.shots.lastIndexOf(shot);
    if (place < 0) return;
    const wave = this.waves[place] as Wave;
    const factor = wave.factorOf(shot.x + TANK_SIZE * eastward(heading), shot.y + TANK_SIZE * northward(heading));
    this.habits.learn(shot.target.name, wave, factor);
    this.last = null;
  }

  /** Keeps a shot until it must have left the field. */
  private keep(shot: AimedShot, wave: Wave): void {
    const { shots, waves } = this;
    work.done += 100;
    shots.push(shot);
    waves.push(wave);
    while (waves.length > 1 && (waves[0] as Wave).radius(shot.time) > shot.field.width + shot.field.height) {
      shots.shift();
      waves.shift();
    }
  }
}
