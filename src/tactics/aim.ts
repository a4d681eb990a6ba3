import { atan2, clamp } from '../core/maths.ts';
import { work } from '../core/work.ts';
import { HALF_TANK_SIZE } from '../rules/tanks.ts';
import { eastward, northward } from './compass.ts';
import type { Contact } from './contact.ts';
import { directionTo, type FieldSize, type Point } from './geometry.ts';

/** A shot to be aimed. `x` and `y` are where the bullet starts. */
export interface AimedShot extends Point {
  readonly target: Contact;
  /** The bullet's speed in px a turn. */
  readonly speed: number;
  /** The turn on which the shot is ordered: the present one or the next. */
  readonly time: number;
  readonly field: FieldSize;
}

/** One way of aiming. A `Gun` tries all of its ways on every shot, and fires by the one that would have hit most. */
export interface Aim {
  /** Tells this way from the gun's others, in the records that it keeps from round to round. */
  readonly name: string;
  /** The heading to fire on, in radians. */
  heading(shot: AimedShot): number;
  /** For ways that learn: a fired `shot` has come level with its target, and `heading` would have hit. */
  learn?(shot: AimedShot, heading: number): void;
}

/** Fires at where the target is. Best against tanks that stand still or shuffle on the spot. */
export const headOnAim: Aim = Object.freeze({
  name: 'head-on',
  heading: (shot: AimedShot) => directionTo(shot, shot.target),
});

/** Leads a target that keeps its speed and heading, and stops at a wall. */
export const linearAim: Aim = Object.freeze({
  name: 'linear',
  heading: (shot: AimedShot) => intercept(shot, 0),
});

/** Leads a target that keeps its speed and its rate of turn, and stops at a wall. */
export const circularAim: Aim = Object.freeze({
  name: 'circular',
  heading: (shot: AimedShot) => intercept(shot, shot.target.turnRate),
});

/** Plays the target forward from its last sighting until the bullet can have reached it. */
function intercept(shot: AimedShot, turnRate: number): number {
  const { target, field, speed } = shot;
  const turnSin = eastward(turnRate);
  const turnCos = northward(turnRate);
  let { x, y } = target.seen;
  let { velocityX, velocityY } = target;

  // Bullets move before tanks do, so a bullet has flown one step when the target is still where the order found it.
  for (let flown = (target.seen.time - shot.time + 1) * speed; ; flown += speed) {
    work.done += 6;
    const dx = x - shot.x;
    const dy = y - shot.y;
    if (flown > 0 && !(flown * flown < dx * dx + dy * dy)) break;

    const turnedX = velocityX * turnCos + velocityY * turnSin;
    velocityY = velocityY * turnCos - velocityX * turnSin;
    velocityX = turnedX;
    const freeX = x + velocityX;
    const freeY = y + velocityY;
    x = clamp(freeX, HALF_TANK_SIZE, field.width - HALF_TANK_SIZE);
    y = clamp(freeY, HALF_TANK_SIZE, field.height - HALF_TANK_SIZE);
    // A tank sliding along a wall is seen a hair outside it, which is no collision.
    if (Math.abs(x - freeX) + Math.abs(y - freeY) > 0.01) break;
  }
  return atan2(x - shot.x, y - shot.y);
}
