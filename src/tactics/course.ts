import type { AdvancedRobot } from '../api/index.ts';
import { HALF_PI, relativeAngle } from '../core/angles.ts';
import { clamp, hypot } from '../core/maths.ts';
import { isNear } from '../rules/nearness.ts';
import { canStand, type FieldSize, type Point } from './geometry.ts';
import { Ghost } from './ghost.ts';
import type { Hazard } from './hazards.ts';
import type { Situation } from './situation.ts';

/** How many turns ahead a course is worked out. */
export const COURSE_TURNS = 22;
/** A bullet this many turns off counts half, as there is time to think again. */
const HALF_URGENT_TURNS = 20;

/** A way to drive for the next few turns, and the track that it would leave. */
export class Course implements Point {
  /** Where it ends. */
  x = 0;
  /** See `x`. */
  y = 0;
  /** The turn on which it starts. */
  time = Number.NEGATIVE_INFINITY;
  /** The tank's place on each turn from `time` on. */
  readonly xs: number[] = new Array<number>(COURSE_TURNS + 1).fill(0);
  /** See `xs`. */
  readonly ys: number[] = new Array<number>(COURSE_TURNS + 1).fill(0);
  /** The way that it goes, in radians. */
  direction = 0;
  /** Whether it runs into a wall, for all its braking. */
  crashes = false;
  private heading = 0;
  private gear = 1;
  private drivingTurns = 0;
  private readonly ghost = new Ghost();

  /** Works out driving toward `direction` for `drivingTurns` and then braking, in reverse if that is quicker. */
  plot({ self, field, time }: Situation, direction: number, drivingTurns: number): void {
    this.time = time;
    this.direction = direction;
    this.drivingTurns = drivingTurns;
    this.gear = Math.abs(relativeAngle(direction - self.heading)) > HALF_PI ? -1 : 1;
    this.heading = this.gear > 0 ? direction : direction + Math.PI;
    const { xs, ys } = this;
    const ghost = this.ghost.become(self);
    this.crashes = false;
    xs[0] = ghost.x;
    ys[0] = ghost.y;
    for (let step = 0, turn = 1; step < COURSE_TURNS; step++) {
      if (turn !== 0) turn = this.turn();
      ghost.step(turn, this.distance(step, field));
      this.crashes ||= !canStand(ghost.x, ghost.y, field);
      xs[step + 1] = ghost.x;
      ys[step + 1] = ghost.y;
    }
    this.x = ghost.x;
    this.y = ghost.y;
  }

  /** Gives this turn's orders, which are those that `plot` imagined. */
  follow(robot: AdvancedRobot, { self, field, time }: Situation): void {
    this.ghost.become(self);
    robot.setTurnRightRadians(this.turn());
    robot.setAhead(this.distance(time - this.time, field));
  }

  /** Whether the tank is where the course expects it on this turn. */
  isKept({ self, time }: Situation): boolean {
    const step = time - this.time;
    return step <= COURSE_TURNS && hypot(self.x - (this.xs[step] as number), self.y - (this.ys[step] as number)) < 1;
  }

  /** The energy that `hazard` is expected to take from a tank on this course, counting less the later it comes. */
  harmFrom(hazard: Hazard): number {
    const { xs, ys } = this;
    const flownTurns = this.time - hazard.time + 1;
    let step = 0;
    let turns = 0;
    // Bullets are faster than tanks, so each guess at when they meet is better than the last.
    for (let guess = 0; guess < 3; guess++) {
      const distance = hypot((xs[step] as number) - hazard.x, (ys[step] as number) - hazard.y);
      turns = Math.max(distance / hazard.speed - flownTurns, 0);
      const next = clamp(Math.floor(turns), 0, COURSE_TURNS);
      if (next === step) break;
      step = next;
    }
    const chance = hazard.chanceAt(xs[step] as number, ys[step] as number);
    const delay = turns / HALF_URGENT_TURNS;
    return (hazard.damage * chance) / (1 + delay * delay);
  }

  private turn(): number {
    const turn = relativeAngle(this.heading - this.ghost.heading);
    return isNear(turn, 0) ? 0 : turn;
  }

  private distance(step: number, field: FieldSize): number {
    return step < this.drivingTurns ? this.ghost.throttle(this.gear, field) : 0;
  }
}
