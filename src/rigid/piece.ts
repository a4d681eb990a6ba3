import type { Body, BodySpec, Space } from '../bodies/space.ts';
import { absoluteAngle } from '../core/angles.ts';
import type { Point } from '../core/outline.ts';
import type { Tank } from '../engine/tank.ts';
import type { Terrain } from '../rules/terrain.ts';

/** What a body stands for. Walls and obstacles are `fixed`. */
export type Owner = Tank | 'crate' | 'fixed';

/** Enough to leave a corner, or a wedge that is not too narrow. */
const NUDGES = 6;
const HAIR = 0.001;

const isFixed = (body: Body<Owner>): boolean => body.owner === 'fixed';

/** A hull or a crate, which is never left inside anything fixed. */
export class Piece {
  readonly body: Body<Owner>;
  /** Where it last came to rest. */
  corners: readonly Point[];
  /** The last `settle` found no room for it, and undid its move. */
  wasPutBack = false;
  private rest: Point & { readonly angle: number };

  constructor(
    private readonly space: Space<Owner>,
    spec: BodySpec<Owner>,
  ) {
    this.body = space.add(spec);
    this.corners = this.body.corners;
    this.rest = { x: this.body.x, y: this.body.y, angle: this.body.angle };
  }

  /** Clockwise from north. */
  get heading(): number {
    return absoluteAngle(-this.rest.angle);
  }

  /**
   * matter-js lets bodies sink into each other under pressure. This pushes the piece out of all that is fixed, or else
   * puts it back where it last rested, which was clear. Returns whether it has moved. A piece that is known to be
   * `inTheOpen` is spared the search.
   */
  settle(terrain: Terrain, inTheOpen = false): boolean {
    const { body, rest } = this;
    this.wasPutBack = false;
    if (body.x === rest.x && body.y === rest.y && body.angle === rest.angle) return false;
    if (inTheOpen || (this.workFree() && !terrain.obstacles.some((obstacle) => obstacle.stops(rest, body)))) {
      this.rest = { x: body.x, y: body.y, angle: body.angle };
      this.corners = body.corners;
      return true;
    }
    body.setAngle(rest.angle);
    body.moveTo(rest.x, rest.y);
    this.wasPutBack = true;
    return false;
  }

  private workFree(): boolean {
    const { body, space } = this;
    for (let nudge = 0; nudge < NUDGES; nudge++) {
      const [contact] = space.overlaps(body, isFixed);
      if (contact === undefined) return true;
      const { normal, depth } = contact;
      body.moveTo(body.x - normal.x * (depth + HAIR), body.y - normal.y * (depth + HAIR));
    }
    return false;
  }
}
