import { absoluteAngle, HALF_PI, toDegrees, toRadians } from '../core/angles.ts';
import { atan2, cos, sin } from '../core/maths.ts';
import { RADAR_SCAN_RADIUS as RADIUS, TANK_SIZE } from '../rules/tanks.ts';
import { type Box, segmentMeetsBox } from './box.ts';

// Robocode asks Java's Arc2D whether a sweep touches a box. Rounding decides the borderline cases, so this file keeps
// to Arc2D's terms and order: degrees from east with y flipped, inside the square that frames the whole circle.

const DIAMETER = 2 * RADIUS;

/** Whether a radar at (`x`, `y`) that turns by `sweep` radians from the heading `from` touches `box`. */
export function sweepTouches(x: number, y: number, from: number, sweep: number, box: Box): boolean {
  const start = (180 * absoluteAngle(from - HALF_PI)) / Math.PI;
  const extent = (180 * sweep) / Math.PI;
  const frameX = x - RADIUS;
  const frameY = y - RADIUS;
  const centreX = frameX + RADIUS;
  const centreY = frameY + RADIUS;

  const startX = onRim(frameX, cos(toRadians(-start)));
  const startY = onRim(frameY, sin(toRadians(-start)));
  if (segmentMeetsBox(centreX, centreY, startX, startY, box)) return true;
  if (extent === 0) return false;

  const { left, bottom } = box;
  const right = left + TANK_SIZE;
  const top = bottom + TANK_SIZE;
  if (right <= frameX || left >= frameX + DIAMETER || top <= frameY || bottom >= frameY + DIAMETER) return false;

  const endX = onRim(frameX, cos(toRadians(-(start + extent))));
  const endY = onRim(frameY, sin(toRadians(-(start + extent))));
  if (segmentMeetsBox(centreX, centreY, endX, endY, box)) return true;

  // The slice's tip along an axis may poke into the box without reaching a corner.
  if (bottom <= centreY && centreY <= top) {
    if (Math.max(centreX, startX, endX) < right && covers(start, extent, 0)) return true;
    if (Math.min(centreX, startX, endX) > left && covers(start, extent, 180)) return true;
  }
  if (left <= centreX && centreX <= right) {
    if (Math.min(centreY, startY, endY) > bottom && covers(start, extent, 90)) return true;
    if (Math.max(centreY, startY, endY) < top && covers(start, extent, 270)) return true;
  }

  return (
    holds(start, extent, left - frameX, bottom - frameY) ||
    holds(start, extent, right - frameX, bottom - frameY) ||
    holds(start, extent, left - frameX, top - frameY) ||
    holds(start, extent, right - frameX, top - frameY)
  );
}

function onRim(frameEdge: number, unit: number): number {
  return frameEdge + (unit * 0.5 + 0.5) * DIAMETER;
}

/** Whether the slice holds a point, given from the frame's corner. */
function holds(start: number, extent: number, x: number, y: number): boolean {
  const across = x / DIAMETER - 0.5;
  const along = y / DIAMETER - 0.5;
  return across * across + along * along < 0.25 && covers(start, extent, -toDegrees(atan2(along, across)));
}

function covers(start: number, extent: number, angle: number): boolean {
  const turned = (wrapped(angle) - wrapped(start)) * (extent < 0 ? -1 : 1);
  return (turned < 0 ? turned + 360 : turned) < Math.abs(extent);
}

function wrapped(degrees: number): number {
  return degrees > 180 ? degrees - 360 : degrees <= -180 ? degrees + 360 : degrees;
}
