import { toDegrees } from '../core/angles.ts';
import { MAX_TURN_RATE, MAX_VELOCITY } from '../rules/tanks.ts';
import type { Cockpit } from './cockpit.ts';
import { type Turns, Until } from './turns.ts';

/** Degrees of turning that each pixel per turn of speed costs. */
const TURN_LOST_PER_SPEED = 0.75;

/** Drives `distance` while turning by `radians`, so that both end together. */
export function* driveCurve(cockpit: Cockpit, distance: number, radians: number): Turns {
  if (distance === 0) {
    cockpit.turnBody(radians);
    return yield* cockpit.block(Until.bodyTurned, 'turnRight');
  }
  const length = Math.abs(distance);
  const topSpeed = Math.min(
    MAX_VELOCITY,
    MAX_TURN_RATE / (Math.abs(toDegrees(radians)) / length + TURN_LOST_PER_SPEED),
  );
  const { maxVelocity, maxTurnRate } = cockpit.draft.orders;
  cockpit.limitVelocity(topSpeed);
  cockpit.move(distance);
  cockpit.turnBody(radians);
  for (let turnsLeft = estimateTurns(length, topSpeed); turnsLeft >= 0; turnsLeft--) {
    cockpit.limitTurnRate((cockpit.percept.velocity * radians) / length);
    yield* cockpit.block(Until.nextTurn, 'doNothing');
  }
  cockpit.limitVelocity(maxVelocity);
  cockpit.limitTurnRate(maxTurnRate);
}

/** Robocode's rough count of the turns that a drive takes: every other step up in speed adds one turn of braking. */
function estimateTurns(length: number, topSpeed: number): number {
  let covered = 0;
  let turns = 0;
  for (let speed = 1; speed < topSpeed; speed++) {
    const addsBraking = speed > 2 && speed % 2 === 1;
    covered += addsBraking ? 2 * speed - 2 : speed;
    if (covered >= length) return turns;
    turns += addsBraking ? 2 : 1;
  }
  return turns + Math.trunc((length - covered) / topSpeed + 1);
}
