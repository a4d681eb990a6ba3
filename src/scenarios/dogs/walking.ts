import { cos, sin } from '../../core/maths.ts';
import type { Creature } from './creature.ts';
import { type Entity, type Ground, Thing } from './entity.ts';
import { TICKS_PER_SECOND } from './world.ts';

/** How far ahead of its nose a creature looks for a clear way, in metres. */
const LOOK_AHEAD = 0.7;
const SWERVE_STEP = Math.PI / 8;
const WIDEST_SWERVE = 5;
/** Where the feelers start, in radii to the left. They stay inside the body, so never begin inside a neighbour. */
const FEELERS = [0, -0.9, 0.9];

/** A walk in progress. */
export interface Course {
  /** The side on which it is passing something: 1 for left, -1 for right, 0 while the way is clear. */
  side: number;
}

function isClear(ground: Ground, creature: Creature, angle: number, metres: number, target?: Entity): boolean {
  const [alongX, alongY] = [cos(angle), sin(angle)];
  const { radius } = creature;
  const stops = ({ owner }: { readonly owner: Entity | undefined }): boolean =>
    owner === undefined ||
    (owner !== creature && owner !== target && !(owner instanceof Thing && owner.data.body === 'rolling'));
  return FEELERS.every((aside) => {
    const from = { x: creature.x - alongY * aside * radius, y: creature.y + alongX * aside * radius };
    const to = { x: from.x + alongX * (radius + metres), y: from.y + alongY * (radius + metres) };
    return ground.castRay(from, to, stops) === undefined;
  });
}

/** Sets off for one tick in that direction, or the nearest clear one, going at most `metres`. */
export function walk(
  ground: Ground,
  creature: Creature,
  course: Course,
  angle: number,
  metres: number,
  target?: Entity,
): void {
  const ahead = Math.min(LOOK_AHEAD, metres);
  creature.heading = angle;
  creature.stride = Math.min(metres, creature.pace / TICKS_PER_SECOND);
  if (isClear(ground, creature, angle, ahead, target)) {
    course.side = 0;
    return;
  }
  // Keeping to one side gets it round a long wall, before which it would otherwise dither.
  const sides = course.side === 0 ? [1, -1] : [course.side];
  for (let steps = 1; steps <= WIDEST_SWERVE; steps++) {
    for (const side of sides) {
      const swerved = angle + side * steps * SWERVE_STEP;
      if (!isClear(ground, creature, swerved, ahead, target)) continue;
      creature.heading = swerved;
      course.side = side;
      return;
    }
  }
  course.side = -course.side || 1;
}
