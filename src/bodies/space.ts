// matter-js keeps three things between runs, and none reaches a result: a counter of ids, of which only the order within
// one space matters; a random seed, drawn on only for colours; and a clock, read only for its own timing report.
// Its trigonometry becomes ours when it is bundled: see .config/portable-matter.ts.
import Matter from 'matter-js';
import { hypot } from '../core/maths.ts';
import { cornersOf, entryShare, type Outline, type Point } from '../core/outline.ts';

export type { Outline, Point } from '../core/outline.ts';

/** With this step, matter-js's velocities are distances per step, and it has nothing to warn of. */
const STEP_MILLISECONDS = 1000 / 60;

/** What matter-js has, but its published types lack or misstate. */
const Stepping = Matter.Body as unknown as Record<
  'update' | 'updateVelocities',
  (body: Matter.Body, time?: number) => void
>;
interface Motion {
  readonly positionPrev: Point;
  readonly positionImpulse: Point;
  readonly anglePrev: number;
}

function isMoving(body: Matter.Body): boolean {
  const { position, positionPrev, positionImpulse, angle, anglePrev } = body as Matter.Body & Motion;
  const isPushed = positionImpulse.x !== 0 || positionImpulse.y !== 0;
  return isPushed || position.x !== positionPrev.x || position.y !== positionPrev.y || angle !== anglePrev;
}

/** What a body is made from. Angles are in radians, from the x axis towards the y axis. */
export interface BodySpec<Owner> extends Point {
  /** Whatever the body stands for. Contacts and hits lead back to it. */
  readonly owner: Owner;
  /** Turned by `angle` about its own origin, which is then put at (`x`, `y`). */
  readonly outline: Outline;
  readonly angle?: number;
  /** Without a mass the body is fixed. */
  readonly mass?: number;
  /** Whether collisions turn it. Defaults to false. */
  readonly spins?: boolean;
  /** The share of its speed that it loses each step. Defaults to 0. */
  readonly drag?: number;
  /** The share of its speed that it keeps in a rebound. Defaults to 0. */
  readonly bounce?: number;
}

/** Two bodies that met in the last step. */
export interface Contact<Owner> {
  /** The one that was added first. */
  readonly a: Body<Owner>;
  readonly b: Body<Owner>;
  /** Of length 1, from `a` towards `b`. */
  readonly normal: Point;
  /** How far they overlapped before they were pushed apart. */
  readonly depth: number;
}

/** Where a ray first meets a body. */
export interface Hit<Owner> extends Point {
  readonly body: Body<Owner>;
  readonly distance: number;
}

/** A rigid convex shape without friction. `Space.add` makes one. */
export class Body<Owner> {
  readonly owner: Owner;
  /** @internal */
  readonly matter: Matter.Body;
  readonly #scale: number;

  /** @internal */
  constructor(spec: BodySpec<Owner>, scale: number) {
    const vertices = cornersOf(spec.outline).map(({ x, y }) => ({ x: x * scale, y: y * scale }));
    const { mass, angle = 0 } = spec;
    const centre = Matter.Vector.rotate(Matter.Vertices.centre(vertices), angle);
    this.owner = spec.owner;
    this.#scale = scale;
    this.matter = Matter.Body.create({
      vertices,
      position: { x: spec.x * scale + centre.x, y: spec.y * scale + centre.y },
      angle,
      isStatic: mass === undefined,
      friction: 0,
      frictionStatic: 0,
      frictionAir: spec.drag ?? 0,
      restitution: spec.bounce ?? 0,
    });
    if (mass === undefined) return;
    Matter.Body.setMass(this.matter, mass);
    if (!spec.spins) Matter.Body.setInertia(this.matter, Infinity);
  }

  /** Of the centre of mass. */
  get x(): number {
    return this.matter.position.x / this.#scale;
  }

  /** Of the centre of mass. */
  get y(): number {
    return this.matter.position.y / this.#scale;
  }

  /** In radians, from the x axis towards the y axis. */
  get angle(): number {
    return this.matter.angle;
  }

  /** In distance per step. */
  get velocity(): Point {
    return this.#unscaled(this.matter.velocity);
  }

  /** Where its corners are now, anticlockwise when y grows upward. */
  get corners(): Point[] {
    return this.matter.vertices.map((corner) => this.#unscaled(corner));
  }

  /** In distance per step. Collisions are found only between steps, so keep it below half the body's width. */
  setVelocity(x: number, y: number): void {
    Matter.Body.setVelocity(this.matter, { x: x * this.#scale, y: y * this.#scale });
  }

  /** Turns it at once, about its centre of mass. */
  setAngle(angle: number): void {
    Matter.Body.setAngle(this.matter, angle);
  }

  /** Puts its centre of mass there at once, and keeps its velocity. */
  moveTo(x: number, y: number): void {
    Matter.Body.setPosition(this.matter, { x: x * this.#scale, y: y * this.#scale });
  }

  #unscaled({ x, y }: Point): Point {
    return { x: x / this.#scale, y: y / this.#scale };
  }
}

/** A plane of bodies seen from above, without gravity. The same calls give the same result, bit for bit. */
export class Space<Owner> {
  readonly #engine = Matter.Engine.create({ gravity: { x: 0, y: 0, scale: 0 } });
  readonly #bodies = new Map<Matter.Body, Body<Owner>>();
  #movable: Matter.Body[] = [];
  readonly #scale: number;

  /** matter-js is tuned for bodies some tens of pixels wide. `scale` is the pixels in one of the caller's units. */
  constructor(scale = 1) {
    this.#scale = scale;
  }

  /** Makes a body and puts it in. */
  add(spec: BodySpec<Owner>): Body<Owner> {
    const body = new Body(spec, this.#scale);
    this.#bodies.set(body.matter, body);
    if (!body.matter.isStatic) this.#movable.push(body.matter);
    Matter.Composite.add(this.#engine.world, body.matter);
    return body;
  }

  /** Fences in the rectangle from the origin to (`width`, `height`) with four fixed bodies, too thick to be jumped. */
  enclose(width: number, height: number, owner: Owner): void {
    const outline = { kind: 'rectangle', width: 3 * width, height: 3 * height } as const;
    for (const x of [-1.5, 2.5]) this.add({ owner, outline, x: x * width, y: height / 2 });
    for (const y of [-1.5, 2.5]) this.add({ owner, outline, x: width / 2, y: y * height });
  }

  /** Takes a body out, with its contacts. */
  remove(body: Body<Owner>): void {
    this.#movable = this.#movable.filter((other) => other !== body.matter);
    if (this.#bodies.delete(body.matter)) Matter.Composite.remove(this.#engine.world, body.matter);
  }

  /** Moves each body by its velocity, and pushes apart those that overlap. */
  step(): void {
    Matter.Engine.update(this.#engine, STEP_MILLISECONDS);
  }

  /**
   * `step`, for a caller who knows that nothing will overlap once the bodies have moved by their velocities. The result
   * is the same bit for bit, but comes many times quicker.
   */
  coast(): void {
    if (this.#engine.pairs.list.length > 0) {
      this.step();
      return;
    }
    const moving = this.#movable.filter(isMoving);
    for (const body of moving) Stepping.update(body, STEP_MILLISECONDS);
    // A push that parted two bodies dies away over the next steps.
    Matter.Resolver.postSolvePosition(moving);
    for (const body of moving) Stepping.updateVelocities(body);
  }

  /** The bodies that met in the last step. Two fixed bodies never meet. */
  contacts(): Contact<Owner>[] {
    const contacts: Contact<Owner>[] = [];
    for (const { collision } of this.#engine.pairs.list as Matter.Pair[]) {
      const a = this.#bodies.get(collision.bodyA);
      const b = this.#bodies.get(collision.bodyB);
      if (a === undefined || b === undefined) continue;
      const { normal, depth } = collision;
      contacts.push({ a, b, normal: { x: -normal.x, y: -normal.y }, depth: depth / this.#scale });
    }
    return contacts;
  }

  /** How `body` overlaps, as things stand, each of the bodies that `counts`, fixed or not. It is `a` in each. */
  overlaps(body: Body<Owner>, counts: (other: Body<Owner>) => boolean = () => true): Contact<Owner>[] {
    const contacts: Contact<Owner>[] = [];
    for (const other of this.#bodies.values()) {
      if (other === body || !Matter.Bounds.overlaps(body.matter.bounds, other.matter.bounds) || !counts(other))
        continue;
      const collision = Matter.Collision.collides(body.matter, other.matter);
      if (collision === null) continue;
      const sign = collision.bodyA === body.matter ? -1 : 1;
      contacts.push({
        a: body,
        b: other,
        normal: { x: sign * collision.normal.x, y: sign * collision.normal.y },
        depth: collision.depth / this.#scale,
      });
    }
    return contacts;
  }

  /** The nearest body on the segment that `stops` it. One that holds `from` is hit at distance 0; ties go to the oldest. */
  castRay(from: Point, to: Point, stops: (body: Body<Owner>) => boolean = () => true): Hit<Owner> | undefined {
    const start = { x: from.x * this.#scale, y: from.y * this.#scale };
    const end = { x: to.x * this.#scale, y: to.y * this.#scale };
    const reach = {
      min: { x: Math.min(start.x, end.x), y: Math.min(start.y, end.y) },
      max: { x: Math.max(start.x, end.x), y: Math.max(start.y, end.y) },
    };
    let nearest: Body<Owner> | undefined;
    let least = Infinity;
    for (const body of this.#bodies.values()) {
      if (!Matter.Bounds.overlaps(body.matter.bounds, reach) || !stops(body)) continue;
      const share = entryShare(body.matter.vertices, start, end);
      if (share >= least) continue;
      least = share;
      nearest = body;
    }
    if (nearest === undefined) return undefined;
    const x = (to.x - from.x) * least;
    const y = (to.y - from.y) * least;
    return { body: nearest, x: from.x + x, y: from.y + y, distance: hypot(x, y) };
  }
}
