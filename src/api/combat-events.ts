import { toDegrees } from '../core/angles.ts';
import { type BulletFacts, bulletSpeed } from '../rules/bullets.ts';
import type { Collision, EventRecord, Hit, Interception, Sighting, Wound } from '../rules/events.ts';
import type { Bullet } from './bullet.ts';
import { inDegrees } from './degrees.ts';
import { bulletsOf, Event, factsOf } from './event.ts';

/** Your radar swept over another robot, friend or foe. */
export class ScannedRobotEvent extends Event {
  readonly #facts: Sighting;

  /** @internal */
  constructor(record: EventRecord<Sighting>) {
    super(record);
    this.#facts = record.facts;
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

  /** Always false: there are no border sentries. */
  isSentryRobot(): boolean {
    return false;
  }
}

/** A bullet hit you. */
export class HitByBulletEvent extends Event {
  readonly #facts = factsOf<Wound>(this);

  /** The name of the robot that fired it. */
  getName(): string {
    return this.#facts.bullet.owner;
  }

  /** The direction of where it came from, clockwise from your body's heading, in degrees from -180 to 180. */
  getBearing(): number {
    return inDegrees(this.#facts.bearing);
  }

  /** The direction of where it came from, clockwise from your body's heading, in radians. */
  getBearingRadians(): number {
    return this.#facts.bearing;
  }

  /** Its direction of flight, clockwise from north, in degrees. */
  getHeading(): number {
    return toDegrees(this.#facts.bullet.heading);
  }

  /** Its direction of flight, clockwise from north, in radians. */
  getHeadingRadians(): number {
    return this.#facts.bullet.heading;
  }

  /** Its power, up to 3. */
  getPower(): number {
    return this.#facts.bullet.power;
  }

  /** Its speed, in pixels per turn. */
  getVelocity(): number {
    return bulletSpeed(this.#facts.bullet.power);
  }

  /** The bullet. */
  getBullet(): Bullet {
    return bulletsOf(this).of(this.#facts.bullet);
  }
}

/** You collided with another robot. */
export class HitRobotEvent extends Event {
  readonly #facts = factsOf<Collision>(this);

  /** The other robot's name. */
  getName(): string {
    return this.#facts.name;
  }

  /** The direction of the other robot, clockwise from your body's heading, in degrees from -180 to 180. */
  getBearing(): number {
    return inDegrees(this.#facts.bearing);
  }

  /** The direction of the other robot, clockwise from your body's heading, in radians. */
  getBearingRadians(): number {
    return this.#facts.bearing;
  }

  /** The other robot's energy after the collision. */
  getEnergy(): number {
    return this.#facts.energy;
  }

  /** Whether you drove into it, rather than it into you. */
  isMyFault(): boolean {
    return this.#facts.myFault;
  }
}

/** You drove into a wall. */
export class HitWallEvent extends Event {
  readonly #facts = factsOf<number>(this);

  /** The direction of the wall, clockwise from your body's heading, in degrees from -180 to 180. */
  getBearing(): number {
    return inDegrees(this.#facts);
  }

  /** The direction of the wall, clockwise from your body's heading, in radians. */
  getBearingRadians(): number {
    return this.#facts;
  }
}

/** One of your bullets hit a robot. */
export class BulletHitEvent extends Event {
  readonly #facts = factsOf<Hit>(this);

  /** The victim's name. */
  getName(): string {
    return this.#facts.name;
  }

  /** The victim's energy after the hit. */
  getEnergy(): number {
    return this.#facts.energy;
  }

  /** Your bullet. */
  getBullet(): Bullet {
    return bulletsOf(this).of(this.#facts.bullet);
  }
}

/** One of your bullets hit another bullet, and both are gone. */
export class BulletHitBulletEvent extends Event {
  readonly #facts = factsOf<Interception>(this);

  /** Your bullet. */
  getBullet(): Bullet {
    return bulletsOf(this).of(this.#facts.bullet);
  }

  /** The other bullet. */
  getHitBullet(): Bullet {
    return bulletsOf(this).of(this.#facts.hitBullet);
  }
}

/** One of your bullets hit a wall. */
export class BulletMissedEvent extends Event {
  readonly #facts = factsOf<BulletFacts>(this);

  /** Your bullet. */
  getBullet(): Bullet {
    return bulletsOf(this).of(this.#facts);
  }
}

/** Another robot died. */
export class RobotDeathEvent extends Event {
  readonly #facts = factsOf<string>(this);

  /** The dead robot's name. */
  getName(): string {
    return this.#facts;
  }
}
