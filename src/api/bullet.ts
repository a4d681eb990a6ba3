import { toDegrees } from '../core/angles.ts';
import { type BulletFacts, bulletSpeed } from '../rules/bullets.ts';

/** A bullet. One of your own is the same object in `fireBullet` and in its events, and follows its flight. */
export class Bullet {
  readonly #facts: BulletFacts;

  /** @internal */
  constructor(facts: BulletFacts) {
    this.#facts = facts;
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

  of(facts: BulletFacts): Bullet {
    const view = this.views.get(facts) ?? new Bullet(facts);
    this.views.set(facts, view);
    return view;
  }
}
