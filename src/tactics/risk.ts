import { hypot } from '../core/maths.ts';
import { distanceToLine } from './line-of-fire.ts';
import type { Situation } from './situation.ts';

/** Room to leave round a mate, and on each side of its line of fire, in px. */
const MATE_ROOM = 90;
const LINE_ROOM = 100;

/** How bad it would be to stand at (`x`, `y`). Only the order of the values matters; lower is better. */
export type Risk = (x: number, y: number, situation: Situation) => number;

/** Lowest at the point furthest from its nearest enemy. */
export function nearestEnemyRisk(x: number, y: number, situation: Situation): number {
  let risk = 0;
  for (const enemy of situation.enemies) risk = Math.max(risk, 1 / (1 + hypot(enemy.x - x, enemy.y - y)));
  return risk;
}

/** Every enemy repels, by the inverse square of its distance, and the more so the more energy it has. */
export function exposureRisk(x: number, y: number, situation: Situation): number {
  let risk = 0;
  for (const enemy of situation.enemies) {
    const distance = 1 + hypot(enemy.x - x, enemy.y - y);
    risk += (enemy.energy + 20) / (distance * distance);
  }
  return risk;
}

/** 0 when clear of all mates and their lines of fire; up to 1 more for each mate or line that the point is near. */
export function crowdingRisk(x: number, y: number, situation: Situation): number {
  const place = { x, y };
  let risk = 0;
  for (const mate of situation.mates) {
    risk += Math.max(0, 1 - hypot(mate.x - x, mate.y - y) / MATE_ROOM);
    if (mate.target?.alive) risk += 1 - distanceToLine(place, mate, mate.target, LINE_ROOM) / LINE_ROOM;
  }
  return risk;
}
