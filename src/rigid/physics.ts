import { type Body, type Contact, Space } from '../bodies/space.ts';
import { atan2 } from '../core/maths.ts';
import { entryShare, type Point } from '../core/outline.ts';
import { zap } from '../engine/energy.ts';
import { isZapping, steer } from '../engine/move.ts';
import { collide } from '../engine/ramming.ts';
import type { Shell } from '../engine/shell.ts';
import type { Tank } from '../engine/tank.ts';
import { bumpWall, stopAtWall } from '../engine/walls.ts';
import type { Physics, World } from '../engine/world.ts';
import { type ArenaMap, HULL_RADIUS, startSpots, terrainOf } from '../rules/arena-map.ts';
import { TANK_SIZE } from '../rules/tanks.ts';
import { Block, type Terrain } from '../rules/terrain.ts';
import { type Owner, Piece } from './piece.ts';
import { placeInZones } from './placement.ts';

const TANK_MASS = 10;
/** A crate of a tank's size weighs half as much as a tank. */
const CRATE_MASS_PER_AREA = TANK_MASS / 2 / (TANK_SIZE * TANK_SIZE);
const CRATE_DRAG = 0.5;
/** A tank that drives at a surface with more than this share of its speed stops there; with less, it slides along. */
const HEAD_ON = 0.5;
/** Slower than this, in pixels per turn, a tank only leans on what it touches. */
const LEAST_APPROACH = 0.01;

const square = (side: number) => ({ kind: 'rectangle', width: side, height: side }) as const;

/** Hulls that turn and push each other, among obstacles and crates, on matter-js. */
export class RigidPhysics implements Physics {
  readonly terrain: Terrain;
  private readonly spots: Point[][];
  private readonly cratesAtStart: readonly Block[];
  private space = new Space<Owner>();
  private hulls = new Map<Tank, Piece>();
  private crates: Piece[] = [];
  /** Those that touched a wall or an obstacle last turn, and have been told. */
  private scraping = new Set<Tank>();

  constructor(private readonly map: ArenaMap) {
    this.terrain = terrainOf(map);
    this.cratesAtStart = this.terrain.crates;
    this.spots = startSpots(map);
  }

  placeTanks(world: World): void {
    const { map, terrain } = this;
    terrain.crates = this.cratesAtStart;
    placeInZones(world, this.spots, terrain);
    const space = new Space<Owner>();
    this.space = space;
    this.scraping = new Set();
    space.enclose(map.width, map.height, 'fixed');
    for (const { corners } of terrain.obstacles)
      space.add({ owner: 'fixed', outline: { kind: 'polygon', corners }, x: 0, y: 0 });
    this.crates = map.crates.map(({ x, y, size }) => {
      const mass = CRATE_MASS_PER_AREA * size * size;
      return new Piece(space, { owner: 'crate', outline: square(size), x, y, mass, drag: CRATE_DRAG });
    });
    // matter-js resolves contacts in the order that bodies were made.
    const tanks = [...world.tanks];
    world.chance.shuffle(tanks);
    this.hulls = new Map();
    for (const tank of tanks) {
      const pose = { x: tank.x, y: tank.y, angle: -tank.bodyHeading };
      this.hulls.set(tank, new Piece(space, { owner: tank, outline: square(TANK_SIZE), ...pose, mass: TANK_MASS }));
    }
  }

  /** All tanks steer, then all move at once. */
  moveTanks(world: World): void {
    const zapping = isZapping(world);
    for (const [tank, hull] of this.hulls) {
      if (tank.alive) drive(world, tank, hull.body);
      else {
        this.space.remove(hull.body);
        this.hulls.delete(tank);
      }
    }
    this.space.step();
    const contacts = this.space.contacts();
    for (const [tank, hull] of this.hulls) follow(tank, hull, this.terrain);
    this.terrain.crates = this.crates.map((crate, index) =>
      crate.settle(this.terrain) ? new Block(crate.corners) : (this.terrain.crates[index] as Block),
    );
    this.feelContacts(world, contacts);
    if (zapping) for (const tank of this.hulls.keys()) if (tank.alive) zap(world, tank);
  }

  /** Whatever the path meets first stops the shell, so nothing is passed through at any speed. */
  strike(world: World, shell: Shell): Tank | 'wall' | null {
    const from = { x: shell.fromX, y: shell.fromY };
    let share = this.terrain.firstBlock(from, shell);
    let struck: Tank | 'wall' = 'wall';
    for (const [tank, hull] of this.hulls) {
      const isNear =
        Math.abs(tank.x - shell.x) < HULL_RADIUS + shell.speed &&
        Math.abs(tank.y - shell.y) < HULL_RADIUS + shell.speed;
      const entry =
        isNear && tank.alive && tank !== shell.owner ? entryShare(hull.corners, from, shell) : Number.POSITIVE_INFINITY;
      if (entry >= share) continue;
      share = entry;
      struck = tank;
    }
    if (share > 1) return shell.isAtWall(world.rules) ? 'wall' : null;
    shell.x = from.x + share * (shell.x - from.x);
    shell.y = from.y + share * (shell.y - from.y);
    return struck;
  }

  /** A tank shows if its centre or a corner of its hull does. */
  canSee(viewer: Tank, other: Tank): boolean {
    const { terrain } = this;
    return (
      terrain.isClear(viewer, other) ||
      (this.hulls.get(other) as Piece).corners.some((corner) => terrain.isClear(viewer, corner))
    );
  }

  private feelContacts(world: World, contacts: Contact<Owner>[]): void {
    const scraping = new Set<Tank>();
    const rammers = new Set<Tank>();
    const pushes = contacts
      .flatMap(({ a, b, normal }) => [
        pushOf(a.owner, b.owner, normal.x, normal.y),
        pushOf(b.owner, a.owner, -normal.x, -normal.y),
      ])
      .filter((push) => push !== null);
    world.chance.shuffle(pushes);
    // In a corner, the surface that a tank drives at most squarely is the one that it hits.
    for (const { tank, other, approach, direction } of pushes.sort((a, b) => b.approach - a.approach)) {
      if (!tank.alive || other === 'crate') continue;
      if (other !== 'fixed') {
        if (other.alive && !rammers.has(tank)) collide(world, tank, other, atan2(other.x - tank.x, other.y - tank.y));
        rammers.add(tank);
      } else if (!scraping.has(tank)) {
        scraping.add(tank);
        const isHeadOn = approach > HEAD_ON * Math.abs(tank.velocity);
        if (isHeadOn || !this.scraping.has(tank)) bumpWall(tank, direction, approach);
        if (isHeadOn) stopAtWall(tank);
      }
    }
    this.scraping = scraping;
  }
}

interface Push {
  readonly tank: Tank;
  readonly other: Owner;
  /** The part of its speed that is towards `other`, and that direction as a heading. */
  readonly approach: number;
  readonly direction: number;
}

function pushOf(tank: Owner, other: Owner, normalX: number, normalY: number): Push | null {
  if (typeof tank === 'string') return null;
  const approach = tank.velocity * (tank.forwardX * normalX + tank.forwardY * normalY);
  return approach > LEAST_APPROACH ? { tank, other, approach, direction: atan2(normalX, normalY) } : null;
}

function drive(world: World, tank: Tank, body: Body<Owner>): void {
  const { bodyHeading } = tank;
  steer(world, tank);
  tank.face();
  if (tank.bodyHeading !== bodyHeading) body.setAngle(-tank.bodyHeading);
  body.setVelocity(tank.velocity * tank.forwardX, tank.velocity * tank.forwardY);
}

/** Puts the tank where its hull came to rest. A hull that had no room to turn keeps its heading. */
function follow(tank: Tank, hull: Piece, terrain: Terrain): void {
  hull.settle(terrain);
  const { x, y } = hull.body;
  if (x !== tank.x || y !== tank.y) tank.wantsScan = true;
  tank.x = x;
  tank.y = y;
  if (hull.wasPutBack) tank.bodyHeading = hull.heading;
  tank.refreshBox();
}
