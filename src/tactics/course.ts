import type { AdvancedRobot } from '../api/index.ts';
import { HALF_PI, relativeAngle } from '../core/angles.ts';
import { clamp } from '../core/maths.ts';
import { work } from '../core/work.ts';
import { isNear } from '../rules/nearness.ts';
import { bodyTurnLimit, MAX_VELOCITY, nextVelocity } from '../rules/tanks.ts';
import { type Point, roomAt, STANDING_ROOM } from './geometry.ts';
import { FAR, STOPPING_ROOM } from './ghost.ts';
import { type Hazard, turnsAway } from './hazards.ts';
import type { Situation } from './situation.ts';

/** How many turns ahead a course is worked out. */
export const COURSE_TURNS = 22;
/** A bullet this many turns off counts half, as there is time to think again. */
const HALF_URGENT_TURNS = 20;
/** Long before any round, and a whole number so that all that is counted from it stays one. */
const NEVER = -1_000_000;
const PLOT_COST = 400;
const HARM_COST = 30;

/** A way to drive for the next few turns, and the track that it would leave. */
export class Course implements Point {
  /** Where it ends. */
  x = 0;
  /** See `x`. */
  y = 0;
  /** The turn on which it starts. */
  time = NEVER;
  /** The tank's place on each turn from `time` on. */
  readonly xs = new Float64Array(COURSE_TURNS + 1);
  /** See `xs`. */
  readonly ys = new Float64Array(COURSE_TURNS + 1);
  /** The way that it goes, in radians. */
  direction = 0;
  /** Whether it runs into a wall, for all its braking. */
  crashes = false;
  private heading = 0;
  /** The distance to order on each turn. */
  private readonly drives = new Int8Array(COURSE_TURNS);

  /**
   * Works out driving toward `direction`, in reverse if that is quicker, for a whole number of `drivingTurns` up to
   * `COURSE_TURNS`, and then braking. It moves and brakes for walls as a `Ghost` does, but not to the last bit, which
   * is far quicker.
   */
  plot({ self, field, time }: Situation, direction: number, drivingTurns: number): void {
    work.done += PLOT_COST;
    const gear = Math.abs(relativeAngle(direction - self.heading)) > HALF_PI ? -1 : 1;
    this.time = time;
    this.direction = direction;
    this.heading = gear > 0 ? direction : direction + Math.PI;
    this.crashes = false;
    const { xs, ys, drives } = this;
    const reach = gear * STOPPING_ROOM;
    let { x, y, velocity, east, north } = self;
    let turn = relativeAngle(this.heading - self.heading);
    // How far the tank, and the point at which it could stop, can surely move before they meet a wall.
    let leeway = roomAt(x, y, field) - STANDING_ROOM;
    let brakingLeeway = leeway - STOPPING_ROOM;
    xs[0] = x;
    ys[0] = y;
    for (let step = 0; step < COURSE_TURNS; ) {
      if (step < drivingTurns && brakingLeeway < 0) {
        brakingLeeway = roomAt(x + reach * east, y + reach * north, field) - STANDING_ROOM;
      }
      const drive = step < drivingTurns && brakingLeeway >= 0 ? gear * FAR : 0;
      const isSteady = velocity === (drive === 0 ? 0 : gear * MAX_VELOCITY);
      let last = step + 1;
      if (turn !== 0) {
        const limit = bodyTurnLimit(velocity);
        const swing = clamp(turn, -limit, limit);
        // A tank swings 10 degrees at most, so the first terms of the series are enough.
        const square = swing * swing;
        const sine = swing * (1 - square * (1 / 6));
        const cosine = 1 - square * (1 / 2 - square * (1 / 24));
        const turnedEast = east * cosine + north * sine;
        north = north * cosine - east * sine;
        east = turnedEast;
        turn -= swing;
        brakingLeeway -= STOPPING_ROOM * Math.abs(swing);
      } else if (isSteady) {
        // Nothing changes until it must look for a wall again, or stop.
        last = drive === 0 ? COURSE_TURNS : Math.min(last + ((brakingLeeway / MAX_VELOCITY) | 0), drivingTurns);
      }
      if (!isSteady) velocity = nextVelocity(velocity, drive, MAX_VELOCITY);
      const driven = (last - step) * Math.abs(velocity);
      for (; step < last; step++) {
        x += velocity * east;
        y += velocity * north;
        drives[step] = drive;
        xs[step + 1] = x;
        ys[step + 1] = y;
      }
      leeway -= driven;
      brakingLeeway -= driven;
      if (leeway < 0 && !this.crashes) {
        leeway = roomAt(x, y, field) - STANDING_ROOM;
        this.crashes = leeway < 0;
      }
    }
    this.x = x;
    this.y = y;
  }

  /** Gives this turn's orders, which are those that `plot` imagined. */
  follow(robot: AdvancedRobot, { self, time }: Situation): void {
    const turn = relativeAngle(this.heading - self.heading);
    const step = time - this.time;
    robot.setTurnRightRadians(isNear(turn, 0) ? 0 : turn);
    robot.setAhead(step < COURSE_TURNS ? (this.drives[step] as number) : 0);
  }

  /** Whether the tank is where the course expects it on this turn. */
  isKept({ self, time }: Situation): boolean {
    const step = time - this.time;
    if (step > COURSE_TURNS) return false;
    const dx = self.x - (this.xs[step] as number);
    const dy = self.y - (this.ys[step] as number);
    return dx * dx + dy * dy < 1;
  }

  /**
   * The energy that `hazard` is expected to take from a tank on this course, counting less the later it comes.
   * `guess` is the whole number of turns in which it would reach a tank that stayed at the start.
   */
  harmFrom(hazard: Hazard, guess: number): number {
    work.done += HARM_COST;
    const { xs, ys } = this;
    // Bullets are faster than tanks, so each guess at when they meet is better than the last.
    let step = Math.min(guess, COURSE_TURNS);
    let turns = 0;
    for (let tries = 0, last = -1; tries < 2 && step !== last; tries++) {
      last = step;
      turns = turnsAway(hazard, xs[step] as number, ys[step] as number, this.time);
      step = turns < COURSE_TURNS ? turns | 0 : COURSE_TURNS;
    }
    const chance = hazard.chanceAt(xs[step] as number, ys[step] as number);
    const delay = turns * (1 / HALF_URGENT_TURNS);
    return (hazard.damage * chance) / (1 + delay * delay);
  }
}
