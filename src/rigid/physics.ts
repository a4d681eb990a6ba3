import { type Contact, Space } from '../bodies/space.ts';
import { atan2, hypot } from '../core/maths.ts';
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

/** Far more than rounding, in pixels. */
const HAIR = 0.01;
/** A hull with this much room round its centre touches nothing. */
const ELBOW_ROOM = HULL_RADIUS + HAIR;

const square = (side: number) => ({ kind: 'rectangle', width: side, height: side }) as const;

/** A tank and its piece. */
class Hull {
  /** Where this turn's drive takes it if nothing pushes it. */
  x = 0;
  y = 0;
  /** Whether it is then clear of the walls and the terrain. */
  isInTheOpen = false;

  constructor(
    readonly tank: Tank,
    readonly piece: Piece,
  ) {}
}

const isWreck = ({ tank }: Hull): boolean => !tank.alive;

/** Hulls that turn and push each other, among obstacles and crates, on matter-js. */
export class RigidPhysics implements Physics {
  readonly terrain: Terrain;
  private readonly spots: Point[][];
  private readonly cratesAtStart: readonly Block[];
  private space = new Space<Owner>();
  private hulls: Hull[] = [];
  private crates: Piece[] = [];
  /** Whether no crate moved, or tried to, in the last turn. */
  private cratesRest = false;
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
    this.cratesRest = false;
    this.hulls = tanks.map((tank) => {
      const pose = { x: tank.x, y: tank.y, angle: -tank.bodyHeading };
      return new Hull(tank, new Piece(space, { owner: tank, outline: square(TANK_SIZE), ...pose, mass: TANK_MASS }));
    });
  }

  /** All tanks steer, then all move at once. */
  moveTanks(world: World): void {
    const zapping = isZapping(world);
    if (this.hulls.some(isWreck)) {
      for (const { piece } of this.hulls.filter(isWreck)) this.space.remove(piece.body);
      this.hulls = this.hulls.filter((hull) => !isWreck(hull));
    }
    const { hulls, space, terrain } = this;
    let isQuiet = this.cratesRest;
    for (let place = 0; place < hulls.length; place++) {
      const hull = hulls[place] as Hull;
      drive(world, hull);
      hull.isInTheOpen = this.isOpen(hull.x, hull.y);
      isQuiet &&= hull.isInTheOpen && !meetsEarlier(hulls, place);
    }
    if (isQuiet) space.coast();
    else space.step();
    const contacts = space.contacts();
    for (const hull of hulls) follow(hull, terrain);
    this.settleCrates();
    if (contacts.length > 0 || this.scraping.size > 0) this.feelContacts(world, contacts);
    if (zapping) for (const { tank } of hulls) if (tank.alive) zap(world, tank);
  }

  private isOpen(x: number, y: number): boolean {
    const { width, height } = this.map;
    return Math.min(x, y, width - x, height - y, this.terrain.clearance(x, y, ELBOW_ROOM)) >= ELBOW_ROOM;
  }

  private settleCrates(): void {
    const { crates, terrain } = this;
    this.cratesRest = true;
    for (let index = 0; index < crates.length; index++) {
      const crate = crates[index] as Piece;
      const hasMoved = crate.settle(terrain);
      if (hasMoved) terrain.crates = terrain.crates.with(index, new Block(crate.corners));
      if (hasMoved || crate.wasPutBack) this.cratesRest = false;
    }
  }

  /** Whatever the path meets first stops the shell, so nothing is passed through at any speed. */
  strike(world: World, shell: Shell): Tank | 'wall' | null {
    const from = { x: shell.fromX, y: shell.fromY };
    const to = { x: shell.x, y: shell.y };
    let share = this.terrain.firstBlock(from, to);
    let struck: Tank | 'wall' = 'wall';
    const { hulls } = this;
    for (let index = 0; index < hulls.length; index++) {
      const { tank, piece } = hulls[index] as Hull;
      const isNear =
        Math.abs(tank.x - shell.x) < HULL_RADIUS + shell.speed &&
        Math.abs(tank.y - shell.y) < HULL_RADIUS + shell.speed;
      const entry =
        isNear && tank.alive && tank !== shell.owner ? entryShare(piece.corners, from, to) : Number.POSITIVE_INFINITY;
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
    // Plain points, since the terrain's code is quickest when it sees no other kind.
    const eye = { x: viewer.x, y: viewer.y };
    if (terrain.isClear(eye, { x: other.x, y: other.y })) return true;
    const { piece } = this.hulls.find(({ tank }) => tank === other) as Hull;
    return piece.corners.some((corner) => terrain.isClear(eye, corner));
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

/** Whether the hull at `place` may touch one that comes before it, once both have driven. */
function meetsEarlier(hulls: readonly Hull[], place: number): boolean {
  const { x, y } = hulls[place] as Hull;
  for (let index = 0; index < place; index++) {
    const other = hulls[index] as Hull;
    if (hypot(other.x - x, other.y - y) < 2 * ELBOW_ROOM) return true;
  }
  return false;
}

function drive(world: World, hull: Hull): void {
  const { tank } = hull;
  const { body } = hull.piece;
  const { bodyHeading } = tank;
  steer(world, tank);
  tank.face();
  if (tank.bodyHeading !== bodyHeading) body.setAngle(-tank.bodyHeading);
  body.setVelocity(tank.velocity * tank.forwardX, tank.velocity * tank.forwardY);
  hull.x = body.x + tank.velocity * tank.forwardX;
  hull.y = body.y + tank.velocity * tank.forwardY;
}

/** Puts the tank where its hull came to rest. A hull that had no room to turn keeps its heading. */
function follow(hull: Hull, terrain: Terrain): void {
  const { tank, piece } = hull;
  const wasPushed = Math.abs(piece.body.x - hull.x) + Math.abs(piece.body.y - hull.y) > HAIR / 2;
  piece.settle(terrain, hull.isInTheOpen && !wasPushed);
  const { x, y } = piece.body;
  if (x !== tank.x || y !== tank.y) tank.wantsScan = true;
  tank.x = x;
  tank.y = y;
  if (piece.wasPutBack) tank.bodyHeading = piece.heading;
  tank.refreshBox();
}
