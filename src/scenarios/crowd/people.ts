import { atan2, cos, hypot } from '../../core/maths.ts';
import type { Point } from '../../core/outline.ts';
import { cohesionDistance, type Gait } from './mapping.ts';
import type { Claimant, Markers } from './markers.ts';
import type { Kind } from './profiles.ts';

/** Steps in a simulated second. */
export const STEPS_PER_SECOND = 10;

const LEAST_WEIGHT = 1e-4;
const PULL_PER_COHESION = 1 / 50;

/** Someone in the crowd, who walks by BioCrowds' rule towards the free space that lies their way. */
export class Person implements Claimant {
  x: number;
  y: number;
  firstMarker = 0;
  endMarker = 0;
  /** The side of the way to the goal that they shun for now: 1 is left, and -1 right. */
  blindSide = 1;
  /** The motion vector m of the last step. */
  motionX = 0;
  motionY = 0;
  /** In m/s, in the last step. */
  speed = 0;
  /** Between their motion and their goal in the last step, in radians. */
  angle = 0;
  /** For how many steps on end they have been too far from their group. */
  stepsAstray = 0;
  /** When they left the last goal, in seconds. */
  leftAt: number | null = null;

  constructor(
    /** Counted from 1. */
    readonly number: number,
    readonly kind: Kind,
    /** In m/s. */
    readonly desiredSpeed: number,
    public group: Group,
    { x, y }: Point,
  ) {
    this.x = x;
    this.y = y;
  }

  /** In metres. */
  distanceTo({ x, y }: Point): number {
    return hypot(x - this.x, y - this.y);
  }

  /** Takes a step, by the markers and the group's centre as they were before anyone moved. */
  walk(markers: Markers): void {
    const { goal, members } = this.group;
    const toGoal = this.distanceTo(goal) || 1;
    const aheadX = (goal.x - this.x) / toGoal;
    const aheadY = (goal.y - this.y) / toGoal;
    this.#steer(markers, aheadX, aheadY);
    if (members.length > 1) this.#leanToGroup(markers);

    const { motionX, motionY } = this;
    const length = hypot(motionX, motionY);
    this.speed = this.desiredSpeed * Math.min(1, Math.PI * length);
    this.angle = 0;
    if (length === 0) return;
    this.angle = atan2(Math.abs(aheadX * motionY - aheadY * motionX), aheadX * motionX + aheadY * motionY);
    const stride = this.speed / STEPS_PER_SECOND / length;
    this.x += motionX * stride;
    this.y += motionY * stride;
  }

  #steer({ xs, ys, owned }: Markers, aheadX: number, aheadY: number): void {
    const { x, y, endMarker } = this;
    const { blindCosine } = this.group;
    const blindX = -aheadY * this.blindSide;
    const blindY = aheadX * this.blindSide;
    let sumX = 0;
    let sumY = 0;
    let total = 0;
    for (let index = this.firstMarker; index < endMarker; index++) {
      const marker = owned[index] as number;
      const dx = (xs[marker] as number) - x;
      const dy = (ys[marker] as number) - y;
      const squared = dx * dx + dy * dy;
      if (squared === 0) continue;
      const distance = Math.sqrt(squared);
      const ahead = dx * aheadX + dy * aheadY;
      // Arithmetic in place of branches, which the processor could not predict.
      const shunned = Number(dx * blindX + dy * blindY > 0) & Number(ahead > distance * blindCosine);
      // (1 + cos θ) / (1 + |d|), with one division.
      const weight = ((1 - shunned) * (distance + ahead)) / (distance + squared);
      sumX += weight * dx;
      sumY += weight * dy;
      total += weight;
    }
    this.motionX = total < LEAST_WEIGHT ? 0 : sumX / total;
    this.motionY = total < LEAST_WEIGHT ? 0 : sumY / total;
  }

  #leanToGroup({ xs, ys, owned }: Markers): void {
    const { x, y, group } = this;
    const scale = (group.gait.cohesion * PULL_PER_COHESION) / (this.distanceTo(group) || 1);
    const pullX = (group.x - x) * scale;
    const pullY = (group.y - y) * scale;
    for (let index = this.firstMarker; index < this.endMarker; index++) {
      const marker = owned[index] as number;
      const dx = (xs[marker] as number) - x;
      const dy = (ys[marker] as number) - y;
      const weight = dx * pullX + dy * pullY;
      this.motionX += weight * dx;
      this.motionY += weight * dy;
    }
  }
}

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
