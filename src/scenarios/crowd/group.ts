import { cos } from '../../core/maths.ts';
import { cohesionDistance, type Gait } from './mapping.ts';
import type { Person } from './person.ts';
import type { Point } from './scatter.ts';

/** People who share a gait and a route; someone alone is a group of one. Its `x` and `y` are its centre. */
export class Group implements Point {
  readonly members: Person[] = [];
  readonly gait: Gait;
  /** μ, in metres. */
  readonly reach: number;
  /** Markers nearer to the way ahead than the angle with this cosine are shunned, on one side. */
  readonly blindCosine: number;
  x = 0;
  y = 0;
  goal: Point;
  readonly #widestAngle: number;
  #route: readonly Point[];

  /** `route` has at least one goal, and `widestAngle` is in radians. */
  constructor(gait: Gait, widestAngle: number, route: readonly Point[]) {
    this.gait = gait;
    this.reach = cohesionDistance(gait.cohesion);
    this.blindCosine = cos(widestAngle * gait.wander);
    this.goal = route[0] as Point;
    this.#widestAngle = widestAngle;
    this.#route = route;
  }

  /** Whether its goal is the end of its route. */
  get isOnLastLeg(): boolean {
    return this.#route.length === 1;
  }

  /** Turns to the next goal. */
  advance(): void {
    this.#route = this.#route.slice(1);
    this.goal = this.#route[0] as Point;
  }

  /** A new, empty group with the same gait and the rest of the route. */
  offshoot(): Group {
    return new Group(this.gait, this.#widestAngle, this.#route);
  }

  /** Takes in someone who is in no group. */
  admit(person: Person): void {
    person.group = this;
    person.stepsAstray = 0;
    this.members.push(person);
    this.findCentre();
  }

  /** Lets a member go. */
  release(person: Person): void {
    this.members.splice(this.members.indexOf(person), 1);
    this.findCentre();
  }

  /** Brings `x` and `y` up to date. */
  findCentre(): void {
    const { members } = this;
    let sumX = 0;
    let sumY = 0;
    for (const member of members) {
      sumX += member.x;
      sumY += member.y;
    }
    this.x = sumX / members.length;
    this.y = sumY / members.length;
  }
}
