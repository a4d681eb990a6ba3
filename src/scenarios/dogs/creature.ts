import type { Appraisal } from '../../affect/appraisal.ts';
import type { Mind } from '../../affect/mind.ts';
import type { Body, Point } from '../../bodies/space.ts';
import { TWO_PI, toRadians } from '../../core/angles.ts';
import { clamp, cos, sin } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import type { Entity, Ground, Occurrence, Thing } from './entity.ts';
import { gaugesOf, mindWith } from './personality.ts';
import { type CreatureData, type GaugeData, type Pole, polesOf, type Sense, TOP_SPEED, type World } from './world.ts';

/** What a creature believes of another, or of a thing: how it was when last sensed. */
export interface Belief extends Point {
  readonly entity: Entity;
  /** Empty unless it is in sight. */
  readonly emotions: readonly string[];
  /** Empty if it is only remembered. */
  readonly senses: readonly Sense[];
}

/** A dog, a mouse or a lamp: a body, a mind and beliefs. */
export class Creature implements Entity {
  readonly name: string;
  readonly kind: string;
  readonly radius: number;
  readonly smells = true;
  readonly isGone = false;
  readonly body: Body<Entity | undefined>;
  readonly gauges: readonly GaugeData[];
  readonly mind: Mind;
  readonly beliefs = new Map<Entity, Belief>();
  /** The emotions that it believes it has. The list is replaced, never changed, so that others can keep it. */
  emotions: readonly string[] = [];
  /** What it has yet to appraise. */
  inbox: Occurrence[] = [];
  /** What the last tick did to its feelings. */
  changes: readonly Appraisal[] = [];
  /** In radians. */
  heading: number;
  /** The metres that it meant to cover in the last tick. */
  stride = 0;
  /** The goal that it pursued in the last tick. */
  doing: string | undefined = undefined;
  /** The thing that it used in the last tick. */
  using: Thing | undefined = undefined;
  /** Whom it called at in the last tick. */
  callingAt: Entity | undefined = undefined;
  /** Whether a goal of its own succeeded in the last tick. */
  hasSucceeded = false;

  constructor(
    world: World,
    readonly data: CreatureData,
    ground: Ground,
    readonly random: Random,
  ) {
    this.name = data.name;
    this.kind = data.kind;
    this.radius = data.radius;
    this.heading = toRadians(data.heading);
    this.gauges = gaugesOf(world, data);
    this.mind = mindWith(data.name, this.gauges);
    for (const [gauge, level] of Object.entries(data.levels)) this.mind.set(gauge, level);
    const outline = { kind: 'circle', radius: data.radius } as const;
    this.body = ground.add({ owner: this, outline, x: data.x, y: data.y, mass: 1 });
    this.#scatter(world, ground);
  }

  get x(): number {
    return this.body.x;
  }

  get y(): number {
    return this.body.y;
  }

  get isAudible(): boolean {
    return this.stride > 0 || this.callingAt !== undefined;
  }

  /** The poles whose emotions it has now. */
  get poles(): Pole[] {
    return this.gauges.flatMap(polesOf).filter(({ emotion }) => this.emotions.includes(emotion));
  }

  /** In metres a second. Posture changes how it moves, not where to. */
  get pace(): number {
    return Math.min(
      TOP_SPEED,
      this.poles.reduce((pace, { speed = 1 }) => pace * speed, this.data.speed),
    );
  }

  /** Moves to a random place nearby, unless something is there. */
  #scatter({ width, height }: World, ground: Ground): void {
    const { x, y, scatter } = this.data;
    const angle = TWO_PI * this.random();
    const away = scatter * Math.sqrt(this.random());
    this.body.moveTo(clamp(x + away * cos(angle), 0, width), clamp(y + away * sin(angle), 0, height));
    if (ground.overlaps(this.body).length > 0) this.body.moveTo(x, y);
  }
}
