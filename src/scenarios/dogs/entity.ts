import type { Body, Outline, Point, Space } from '../../bodies/space.ts';
import { atan2, hypot } from '../../core/maths.ts';
import type { EventType, ThingData } from './world.ts';

/** A creature or a thing, as others can sense it. */
export interface Entity extends Point {
  readonly name: string;
  readonly kind: string;
  /** How near its middle one must come to touch it. */
  readonly radius: number;
  /** What its bearing gives away. */
  readonly emotions: readonly string[];
  readonly smells: boolean;
  readonly isAudible: boolean;
  readonly isGone: boolean;
}

/** The bodies of a world. The fence belongs to nobody. */
export type Ground = Space<Entity | undefined>;

/** Something for a creature to appraise, and the other party to it, if any. */
export interface Occurrence {
  readonly type: EventType;
  readonly other?: Entity | undefined;
}

/** In metres, between middles. */
export function distance(from: Point, to: Point): number {
  return hypot(to.x - from.x, to.y - from.y);
}

/** In radians, anticlockwise from the x axis. */
export function direction(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

const ROLLING = { mass: 0.1, drag: 0.04, bounce: 0.8 };

/** Food, a toy, a shelter or an obstacle. */
export class Thing implements Entity {
  readonly name: string;
  readonly kind: string;
  readonly radius: number;
  readonly smells: boolean;
  readonly outline: Outline;
  /** An open thing has none: creatures walk into it. */
  readonly body: Body<Entity | undefined> | undefined;
  readonly emotions = [];
  readonly isAudible = false;
  /** How many times it has been used. */
  uses = 0;

  constructor(
    readonly data: ThingData,
    ground: Ground,
  ) {
    const { x, y, radius, width = 0, height = 0, body } = data;
    this.name = data.name;
    this.kind = data.kind;
    this.smells = data.smells ?? false;
    this.radius = radius ?? (body === 'open' ? Math.min(width, height) : hypot(width, height)) / 2;
    this.outline = radius === undefined ? { kind: 'rectangle', width, height } : { kind: 'circle', radius };
    const spec = { owner: this, outline: this.outline, x, y, ...(body === 'rolling' && ROLLING) };
    this.body = body === 'open' ? undefined : ground.add(spec);
  }

  get x(): number {
    return (this.body ?? this.data).x;
  }

  get y(): number {
    return (this.body ?? this.data).y;
  }

  get isGone(): boolean {
    return this.uses >= (this.data.bursts ?? Infinity);
  }
}
