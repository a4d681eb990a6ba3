import { toDegrees } from '../core/angles.ts';
import { type BulletFacts, bulletSpeed } from '../rules/bullets.ts';

/** As a method, this would hand bots the engine's own record. */
export let factsOfBullet: (bullet: Bullet) => BulletFacts;

/** A bullet. One of your own is the same object in `fireBullet` and in its events, and follows its flight. */
export class Bullet {
  static {
    factsOfBullet = (bullet) => bullet.#facts;
  }

  readonly #facts: BulletFacts;

  /** The heading is in radians. */
  constructor(
    heading: number,
    x: number,
    y: number,
    power: number,
    ownerName: string,
    victimName: string | null,
    isActive: boolean,
    bulletId: number,
  );
  /** @internal */
  constructor(facts: BulletFacts);
  constructor(
    heading: number | BulletFacts,
    x = 0,
    y = 0,
    power = 0,
    owner = '',
    victim: string | null = null,
    active = false,
    id = 0,
  ) {
    this.#facts = typeof heading === 'object' ? heading : { id, owner, power, victim, x, y, heading, active };
  }

  /** The name of the robot that fired it. */
  getName(): string {
    return this.#facts.owner;
  }

  /** The name of the robot that it hit, or null. */
  getVictim(): string | null {
    return this.#facts.victim;
  }

  /** Its distance from the field's left edge. */
  getX(): number {
    return this.#facts.x;
  }

  /** Its distance from the field's bottom edge. */
  getY(): number {
    return this.#facts.y;
  }

  /** Its direction of flight, clockwise from north, in degrees. */
  getHeading(): number {
    return toDegrees(this.#facts.heading);
  }

  /** Its direction of flight, clockwise from north, in radians. */
  getHeadingRadians(): number {
    return this.#facts.heading;
  }

  /** Its power, up to 3. */
  getPower(): number {
    return this.#facts.power;
  }

  /** Its speed, in pixels per turn. */
  getVelocity(): number {
    return bulletSpeed(this.#facts.power);
  }

  /** Whether it is still flying. */
  isActive(): boolean {
    return this.#facts.active;
  }

  /** Its id, unique in the battle. */
  hashCode(): number {
    return this.#facts.id;
  }

  /** Whether `other` is the same bullet. */
  equals(other: unknown): boolean {
    return other instanceof Bullet && other.hashCode() === this.#facts.id;
  }
}

/** One tank's bullets. They are kept here, not on the facts, so that the engine holds nothing that a bot can touch. */
export class BulletViews {
  private readonly views = new WeakMap<BulletFacts, Bullet>();

  /** A bullet that the bot has just fired, and will meet again in an event. */
  fired(facts: BulletFacts): Bullet {
    const view = new Bullet(facts);
    this.views.set(facts, view);
    return view;
  }

  of(facts: BulletFacts): Bullet {
    return this.views.get(facts) ?? new Bullet(facts);
  }
}
