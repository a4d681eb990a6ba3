import { absoluteAngle } from '../core/angles.ts';
import { clamp, cos, sin } from '../core/maths.ts';
import { snappedAngle } from '../rules/nearness.ts';
import { bodyTurnLimit, brakingDistance, MAX_VELOCITY, nextVelocity } from '../rules/tanks.ts';
import { canStand, type FieldSize, type Point } from './geometry.ts';

/** An order to drive this many px is never cut short by braking. */
export const FAR = 100;
/** One more turn at full speed, the braking after it, and room for the curve, in px. */
export const STOPPING_ROOM = MAX_VELOCITY + brakingDistance(MAX_VELOCITY) + 2;

/** Where a tank is and how it moves. A `Contact` is one. */
export interface Pose extends Point {
  /** In radians. */
  readonly heading: number;
  /** In px a turn; negative in reverse. */
  readonly velocity: number;
}

/** An imagined tank that moves by the rules, to see where orders would lead. It is exact until it touches something. */
export class Ghost implements Pose {
  /** Its distance from the field's left edge. */
  x = 0;
  /** Its distance from the field's bottom edge. */
  y = 0;
  /** In radians. */
  heading = 0;
  /** In px a turn; negative in reverse. */
  velocity = 0;
  private east = 0;
  private north = 1;

  /** Puts it in the place of `pose`. */
  become(pose: Pose): this {
    this.x = pose.x;
    this.y = pose.y;
    this.velocity = pose.velocity;
    this.face(pose.heading);
    return this;
  }

  /** Plays one turn of the orders `setTurnRightRadians(turn)`, `setAhead(distance)` and `setMaxVelocity`. */
  step(turn: number, distance: number, maxVelocity = MAX_VELOCITY): void {
    if (turn !== 0) {
      const limit = bodyTurnLimit(this.velocity);
      const heading = this.heading + clamp(turn, -limit, limit);
      this.face(Math.abs(turn) <= limit ? snappedAngle(heading) : absoluteAngle(heading));
    }
    this.velocity = nextVelocity(this.velocity, distance, maxVelocity);
    this.x += this.velocity * this.east;
    this.y += this.velocity * this.north;
  }

  /** The distance to order in `gear` (1 ahead, -1 back, 0 brake): full speed, or none if it must brake for a wall. */
  throttle(gear: number, field: FieldSize): number {
    const reach = gear * STOPPING_ROOM;
    return canStand(this.x + reach * this.east, this.y + reach * this.north, field) ? gear * FAR : 0;
  }

  private face(heading: number): void {
    if (heading === this.heading) return;
    this.heading = heading;
    this.east = sin(heading);
    this.north = cos(heading);
  }
}
