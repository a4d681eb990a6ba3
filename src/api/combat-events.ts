import type { Sighting } from '../rules/events.ts';
import type { Bullet } from './bullet.ts';
import { inDegrees } from './degrees.ts';
import { Event } from './event.ts';

/** Your radar swept over another robot, friend or foe. */
export class ScannedRobotEvent extends Event {
  readonly #facts: Sighting;

  /** The bearing and the heading are in radians. */
  constructor(
    name: string,
    energy: number,
    bearing: number,
    distance: number,
    heading: number,
    velocity: number,
    isSentryRobot?: boolean,
  );
  /** @internal Scans come every turn, and a copy of their numbers would be slow. */
  constructor(facts: Sighting);
  constructor(
    name: string | Sighting,
    energy = 0,
    bearing = 0,
    distance = 0,
    heading = 0,
    velocity = 0,
    isSentry = false,
  ) {
    super();
    this.#facts =
      typeof name === 'object' && name !== null
        ? name
        : { name, bearing, distance, energy, heading, velocity, isSentry };
  }

  /** The robot's name. */
  getName(): string {
    return this.#facts.name;
  }

  /** The direction of the robot, clockwise from your body's heading, in degrees from -180 to 180. */
  getBearing(): number {
    return inDegrees(this.#facts.bearing);
  }

  /** The direction of the robot, clockwise from your body's heading, in radians. */
  getBearingRadians(): number {
    return this.#facts.bearing;
  }

  /** The distance from your centre to its centre, in pixels. */
  getDistance(): number {
    return this.#facts.distance;
  }

  /** Its energy. A drop of 0.1 to 3 since last turn may be a shot. */
  getEnergy(): number {
    return this.#facts.energy;
  }

  /** Its body's heading, clockwise from north, in degrees. */
  getHeading(): number {
    return inDegrees(this.#facts.heading);
  }

  /** Its body's heading, clockwise from north, in radians. */
  getHeadingRadians(): number {
    return this.#facts.heading;
  }

  /** Its velocity in pixels per turn; negative when it reverses. */
  getVelocity(): number {
    return this.#facts.velocity;
  }

  /** Whether it is a border sentry. */
  isSentryRobot(): boolean {
    return this.#facts.isSentry === true;
  }

  /** Of two scans that otherwise tie, the nearer comes first. */
  override compareTo(other: Event): number {
    const further = other instanceof ScannedRobotEvent ? this.getDistance() - other.getDistance() : 0;
    return super.compareTo(other) || Math.trunc(further) + 0;
  }
}

/** A bullet hit you. */
export class HitByBulletEvent extends Event {
  readonly #bearing: number;
  readonly #bullet: Bullet;

  /** The bearing is in radians. */
  constructor(bearing: number, bullet: Bullet) {
    super();
    this.#bearing = bearing;
    this.#bullet = bullet;
  }

  /** The name of the robot that fired it. */
  getName(): string {
    return this.#bullet.getName();
  }

  /** The direction of where it came from, clockwise from your body's heading, in degrees from -180 to 180. */
  getBearing(): number {
    return inDegrees(this.#bearing);
  }

  /** The direction of where it came from, clockwise from your body's heading, in radians. */
  getBearingRadians(): number {
    return this.#bearing;
  }

  /** Its direction of flight, clockwise from north, in degrees. */
  getHeading(): number {
    return this.#bullet.getHeading();
  }

  /** Its direction of flight, clockwise from north, in radians. */
  getHeadingRadians(): number {
    return this.#bullet.getHeadingRadians();
  }

  /** Its power, up to 3. */
  getPower(): number {
    return this.#bullet.getPower();
  }

  /** Its speed, in pixels per turn. */
  getVelocity(): number {
    return this.#bullet.getVelocity();
  }

  /** The bullet. */
  getBullet(): Bullet {
    return this.#bullet;
  }
}

/** You collided with another robot. */
export class HitRobotEvent extends Event {
  readonly #name: string;
  readonly #bearing: number;
  readonly #energy: number;
  readonly #myFault: boolean;

  /** The bearing is in radians. */
  constructor(name: string, bearing: number, energy: number, myFault: boolean) {
    super();
    this.#name = name;
    this.#bearing = bearing;
    this.#energy = energy;
    this.#myFault = myFault;
  }

  /** The other robot's name. */
  getName(): string {
    return this.#name;
  }

  /** The direction of the other robot, clockwise from your body's heading, in degrees from -180 to 180. */
  getBearing(): number {
    return inDegrees(this.#bearing);
  }

  /** The direction of the other robot, clockwise from your body's heading, in radians. */
  getBearingRadians(): number {
    return this.#bearing;
  }

  /** The other robot's energy after the collision. */
  getEnergy(): number {
    return this.#energy;
  }

  /** Whether you drove into it, rather than it into you. */
  isMyFault(): boolean {
    return this.#myFault;
  }

  /** Of two collisions that otherwise tie, one that was your fault comes first. */
  override compareTo(other: Event): number {
    const blame = other instanceof HitRobotEvent ? Number(other.isMyFault()) - Number(this.isMyFault()) : 0;
    return super.compareTo(other) || blame;
  }
}

/** You drove into a wall. */
export class HitWallEvent extends Event {
  readonly #bearing: number;

  /** The bearing is in radians. */
  constructor(bearing: number) {
    super();
    this.#bearing = bearing;
  }

  /** The direction of the wall, clockwise from your body's heading, in degrees from -180 to 180. */
  getBearing(): number {
    return inDegrees(this.#bearing);
  }

  /** The direction of the wall, clockwise from your body's heading, in radians. */
  getBearingRadians(): number {
    return this.#bearing;
  }
}

/** One of your bullets hit a robot. */
export class BulletHitEvent extends Event {
  readonly #name: string;
  readonly #energy: number;
  readonly #bullet: Bullet;

  constructor(name: string, energy: number, bullet: Bullet) {
    super();
    this.#name = name;
    this.#energy = energy;
    this.#bullet = bullet;
  }

  /** The victim's name. */
  getName(): string {
    return this.#name;
  }

  /** The victim's energy after the hit. */
  getEnergy(): number {
    return this.#energy;
  }

  /** Your bullet. */
  getBullet(): Bullet {
    return this.#bullet;
  }
}

/** One of your bullets hit another bullet, and both are gone. */
export class BulletHitBulletEvent extends Event {
  readonly #bullet: Bullet;
  readonly #hitBullet: Bullet;

  constructor(bullet: Bullet, hitBullet: Bullet) {
    super();
    this.#bullet = bullet;
    this.#hitBullet = hitBullet;
  }

  /** Your bullet. */
  getBullet(): Bullet {
    return this.#bullet;
  }

  /** The other bullet. */
  getHitBullet(): Bullet {
    return this.#hitBullet;
  }
}

/** One of your bullets hit a wall. */
export class BulletMissedEvent extends Event {
  readonly #bullet: Bullet;

  constructor(bullet: Bullet) {
    super();
    this.#bullet = bullet;
  }

  /** Your bullet. */
  getBullet(): Bullet {
    return this.#bullet;
  }
}

/** Another robot died. */
export class RobotDeathEvent extends Event {
  readonly #name: string;

  constructor(name: string) {
    super();
    this.#name = name;
  }

  /** The dead robot's name. */
  getName(): string {
    return this.#name;
  }
}
