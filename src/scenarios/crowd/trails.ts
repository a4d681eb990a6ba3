import type { Point } from '../../core/outline.ts';
import type { Person } from './people.ts';

const FINEST_SPACING = 0.4;
/** All trails together have about this many corners at most, so a small crowd's are finer. */
const ALL_CORNERS = 5000;
const FEWEST_CORNERS = 4;
const MOST_CORNERS = 98;

interface Trail {
  corners: Point[];
  /** In metres. */
  spacing: number;
}

/** The whole way that each person has come, ever more coarsely as it grows. */
export class Trails {
  readonly #trails: Trail[];
  readonly #mostCorners: number;

  constructor(everyone: readonly Person[]) {
    this.#trails = everyone.map(({ x, y }) => ({ corners: [{ x, y }], spacing: FINEST_SPACING }));
    this.#mostCorners = Math.min(MOST_CORNERS, FEWEST_CORNERS + ALL_CORNERS / everyone.length);
  }

  /** From where they started to where they are. */
  of(person: Person): Point[] {
    return [...(this.#trails[person.number - 1] as Trail).corners, person];
  }

  /** Adds a corner for those who have come far enough from their last. */
  extend(people: readonly Person[]): void {
    for (const person of people) {
      const trail = this.#trails[person.number - 1] as Trail;
      if (person.distanceTo(trail.corners.at(-1) as Point) < trail.spacing) continue;
      if (trail.corners.push({ x: person.x, y: person.y }) <= this.#mostCorners) continue;
      trail.corners = trail.corners.filter((_, index) => index % 2 === 0);
      trail.spacing *= 2;
    }
  }
}
