import type { Robot } from '../api/index.ts';
import { mean } from '../core/statistics.ts';
import { distanceBetween, type Point, type Risk } from '../tactics/index.ts';

/** A hiding place lies this many px beyond an obstacle's furthest corner. */
const STANDOFF = 40;

/** The point `depth` px behind `shield`, as `threat` sees it. */
export function behind(shield: Point, threat: Point, depth: number): Point {
  const share = depth / (1 + distanceBetween(threat, shield));
  return { x: shield.x + share * (shield.x - threat.x), y: shield.y + share * (shield.y - threat.y) };
}

/** The places to hide on a map. There are none under the classic rules. */
export class Cover {
  readonly #robot: Pick<Robot, 'hasLineOfSight'>;
  readonly #shields: readonly (Point & { readonly depth: number })[];

  constructor(robot: Pick<Robot, 'getMap' | 'hasLineOfSight'>) {
    this.#robot = robot;
    this.#shields = robot.getMap().obstacles.map((corners) => {
      const centre = { x: mean(corners.map(({ x }) => x)), y: mean(corners.map(({ y }) => y)) };
      return { ...centre, depth: STANDOFF + Math.max(...corners.map((corner) => distanceBetween(centre, corner))) };
    });
  }

  /** The nearest place to `self` that has an obstacle between it and `threat`, if there is any. */
  hideout(self: Point, threat: Point): Point | undefined {
    let nearest: Point | undefined;
    for (const shield of this.#shields) {
      const place = behind(shield, threat, shield.depth);
      if (nearest === undefined || distanceBetween(self, place) < distanceBetween(self, nearest)) nearest = place;
    }
    return nearest;
  }

  /** A risk of `weight` for each of `threats` that can see the place. */
  exposure(threats: readonly Point[], weight: number): Risk {
    return (x, y) => {
      let seenBy = 0;
      for (const threat of threats) if (this.#robot.hasLineOfSight(x, y, threat.x, threat.y)) seenBy++;
      return weight * seenBy;
    };
  }
}
