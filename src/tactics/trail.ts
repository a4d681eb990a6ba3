import { clamp } from '../core/maths.ts';
import type { Motion } from './contact.ts';

/** A little more than the longest that a shot can go unnoticed. */
const TURNS = 16;
const FIELDS = 7;

/** A tank's motion in its last few turns. It is written every turn and seldom read, so it holds bare numbers. */
export class Trail {
  private readonly numbers = new Float64Array(TURNS * FIELDS);
  private length = 0;
  private time = 0;

  /** Adds the motion of the turn `time`. */
  extend(motion: Motion, time: number): void {
    const { numbers } = this;
    const start = (this.length++ % TURNS) * FIELDS;
    this.time = time;
    numbers[start] = motion.x;
    numbers[start + 1] = motion.y;
    numbers[start + 2] = motion.velocity;
    numbers[start + 3] = motion.acceleration;
    numbers[start + 4] = motion.travelX;
    numbers[start + 5] = motion.travelY;
    numbers[start + 6] = motion.steadyTurns;
  }

  /** The motion on the turn `time`, or on the nearest that is kept. */
  at(time: number): Motion | undefined {
    const { numbers, length } = this;
    if (length === 0) return undefined;
    const age = clamp(this.time - time, 0, Math.min(length, TURNS) - 1);
    const start = ((length - 1 - age) % TURNS) * FIELDS;
    return {
      x: numbers[start] as number,
      y: numbers[start + 1] as number,
      velocity: numbers[start + 2] as number,
      acceleration: numbers[start + 3] as number,
      travelX: numbers[start + 4] as number,
      travelY: numbers[start + 5] as number,
      steadyTurns: numbers[start + 6] as number,
    };
  }
}
