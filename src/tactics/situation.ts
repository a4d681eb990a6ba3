import type { BulletHitEvent, RobotDeathEvent, ScannedRobotEvent } from '../api/index.ts';
import { type AdvancedRobot, TeamRobot } from '../api/index.ts';
import { cockpitIfRunning } from '../api/running.ts';
import { work } from '../core/work.ts';
import { eastward, northward } from './compass.ts';
import { Contact, type TankSighting } from './contact.ts';
import { distanceBetween, type FieldSize } from './geometry.ts';

/** Older sightings of enemies are not worth a mate's attention. */
const REPORTED_TURNS = 20;

type Listener = (contact: Contact, previous: TankSighting) => void;

/** What one tank tells its mates. Plain data: broadcast it as it is, or inside a message of your own. */
export interface SituationReport {
  readonly kind: 'situation';
  readonly sender: TankSighting;
  /** The name of the enemy the sender's gun is on. */
  readonly target: string | null;
  readonly enemies: readonly TankSighting[];
}

/** Whether a mate's message is one that `Situation.report` made. Goes by its `kind` alone. */
export function isSituationReport(message: unknown): message is SituationReport {
  return (message as Partial<SituationReport> | null | undefined)?.kind === 'situation';
}

/**
 * One tank's picture of a round: itself, its enemies and its mates. The other tactics all work from it.
 * Pass it the robot's events, and call `update` at the start of each turn.
 */
export class Situation {
  /** The tank itself, exact as of the last `update`. */
  readonly self = new Contact({ name: '', time: -1, x: 0, y: 0, heading: 0, velocity: 0, energy: 0 });
  private readonly contacts = new Map<string, Contact>();
  private readonly dead = new Set<string>();
  private living: readonly Contact[] = [];
  private livingEnemies: readonly Contact[] = [];
  private livingMates: readonly Contact[] = [];
  private name: string | null = null;
  private size: FieldSize | null = null;
  private readonly listeners: Listener[] = [];

  constructor(private readonly robot: AdvancedRobot) {}

  /** The living enemies seen or heard of so far, in the order they were found. Mind each one's `age`. */
  get enemies(): readonly Contact[] {
    return this.livingEnemies;
  }

  /** The living mates seen or heard from so far. */
  get mates(): readonly Contact[] {
    return this.livingMates;
  }

  /** The size of the battlefield, and the cover on it. */
  get field(): FieldSize {
    this.size ??= fieldOf(this.robot);
    return this.size;
  }

  /** The present turn. */
  get time(): number {
    return this.robot.getTime();
  }

  /** Brings everything up to the present turn. Call it once a turn, before the radar, gun and driver. */
  update(): void {
    const { time, field, living } = this;
    work.done += 100 + 30 * living.length;
    this.self.record(this.ownSighting());
    for (let index = 0; index < living.length; index++) (living[index] as Contact).reckon(time, field);
  }

  /** Has `listener` called whenever a known tank is seen anew, by anyone, with the sighting that this replaces. */
  listen(listener: (contact: Contact, previous: TankSighting) => void): void {
    this.listeners.push(listener);
  }

  /** The living enemy or mate of that name, if it is known. */
  find(name: string): Contact | undefined {
    return this.contacts.get(name);
  }

  /** The nearest living enemy known. */
  nearestEnemy(): Contact | undefined {
    let nearest: Contact | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const enemy of this.livingEnemies) {
      const distance = distanceBetween(this.self, enemy);
      if (distance < least) {
        least = distance;
        nearest = enemy;
      }
    }
    return nearest;
  }

  /** Call from `onScannedRobot`. Gives the tank's contact, unless it has died since or is a border sentry. */
  onScannedRobot(event: ScannedRobotEvent): Contact | undefined {
    if (event.isSentryRobot()) return undefined;
    const direction = this.robot.getHeadingRadians() + event.getBearingRadians();
    return this.record({
      name: event.getName(),
      time: event.getTime(),
      x: this.robot.getX() + event.getDistance() * eastward(direction),
      y: this.robot.getY() + event.getDistance() * northward(direction),
      heading: event.getHeadingRadians(),
      velocity: event.getVelocity(),
      energy: event.getEnergy(),
    });
  }

  /** Call from `onRobotDeath`. No late scan or report brings the tank back. */
  onRobotDeath(event: RobotDeathEvent): void {
    const name = event.getName();
    this.dead.add(name);
    const contact = this.contacts.get(name);
    if (!contact) return;
    contact.alive = false;
    contact.energy = 0;
    this.contacts.delete(name);
    this.relist();
  }

  /** Call from `onBulletHit`, if you like: a hit tells the victim's energy without a scan. */
  onBulletHit(event: BulletHitEvent): void {
    const victim = this.contacts.get(event.getName());
    if (victim) victim.energy = event.getEnergy();
  }

  /** This tank's position, its target and its recent sightings of enemies, for its mates to `hear`. */
  report(): SituationReport {
    const since = this.time - REPORTED_TURNS;
    const enemies: TankSighting[] = [];
    for (const { seen } of this.livingEnemies) if (seen.time >= since) enemies.push(seen);
    return { kind: 'situation', sender: this.ownSighting(), target: this.self.target?.name ?? null, enemies };
  }

  /** Takes in a mate's report. Of two sightings of one tank, the newer stands. */
  hear(report: Omit<SituationReport, 'kind'>): void {
    const { enemies } = report;
    for (let index = 0; index < enemies.length; index++) this.record(enemies[index] as TankSighting);
    const mate = this.record(report.sender);
    if (mate) mate.target = report.target === null ? null : (this.contacts.get(report.target) ?? null);
  }

  private record(sighting: TankSighting): Contact | undefined {
    work.done += 60;
    const contact = this.contacts.get(sighting.name);
    if (!contact) return this.meet(sighting);
    const previous = contact.seen;
    if (sighting.time <= previous.time) return contact;
    contact.record(sighting);
    contact.reckon(this.time, this.field);
    const { listeners } = this;
    for (let index = 0; index < listeners.length; index++) (listeners[index] as Listener)(contact, previous);
    return contact;
  }

  private meet(sighting: TankSighting): Contact | undefined {
    const { robot } = this;
    if (this.dead.has(sighting.name) || sighting.name === robot.getName()) return undefined;
    const contact = new Contact(sighting, robot instanceof TeamRobot && robot.isTeammate(sighting.name));
    contact.reckon(this.time, this.field);
    this.contacts.set(contact.name, contact);
    this.relist();
    return contact;
  }

  private relist(): void {
    work.done += 20 * this.contacts.size;
    this.living = [...this.contacts.values()];
    this.livingEnemies = this.living.filter((tank) => !tank.isMate);
    this.livingMates = this.living.filter((tank) => tank.isMate);
  }

  private ownSighting(): TankSighting {
    const { robot } = this;
    this.name ??= robot.getName();
    return {
      name: this.name,
      time: robot.getTime(),
      x: robot.getX(),
      y: robot.getY(),
      heading: robot.getHeadingRadians(),
      velocity: robot.getVelocity(),
      energy: robot.getEnergy(),
    };
  }
}

function fieldOf(robot: AdvancedRobot): FieldSize {
  const { obstacles, crates } = robot.getMap();
  const cover = obstacles.length + crates.length > 0 ? robot : null;
  const terrain = cover && cockpitIfRunning()?.percept.world.terrain;
  const roughClearance = terrain ? (x: number, y: number) => terrain.roughClearance(+x, +y) : null;
  return { width: robot.getBattleFieldWidth(), height: robot.getBattleFieldHeight(), cover, roughClearance };
}
