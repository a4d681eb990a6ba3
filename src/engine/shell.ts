import { cos, sin } from '../core/maths.ts';
import { type BulletFacts, bulletSpeed } from '../rules/bullets.ts';
import type { BattleRules } from '../rules/controller.ts';
import type { Tank } from './tank.ts';

const RADIUS = 3;

/** A bullet in flight. */
export class Shell {
  readonly speed: number;
  readonly stepX: number;
  readonly stepY: number;
  /** Its latest path runs from here to (`x`, `y`). */
  fromX: number;
  fromY: number;
  x: number;
  y: number;
  live = true;
  /** No tank is nearer than this, along both axes, so none need be tested until it is used up. */
  clearance = 0;
  /** The only shells that it could ever hit, oldest first. */
  rivals: Shell[] | null = null;

  constructor(
    readonly owner: Tank,
    /** The owner's view of it. */
    readonly report: BulletFacts,
    readonly power: number,
    readonly heading: number,
  ) {
    this.speed = bulletSpeed(power);
    this.stepX = this.speed * sin(heading);
    this.stepY = this.speed * cos(heading);
    this.x = this.fromX = owner.x;
    this.y = this.fromY = owner.y;
  }

  advance(): void {
    this.fromX = this.x;
    this.fromY = this.y;
    this.x = this.report.x = this.x + this.stepX;
    this.y = this.report.y = this.y + this.stepY;
  }

  isAtWall({ width, height }: BattleRules): boolean {
    const { x, y } = this;
    return x - RADIUS <= 0 || y - RADIUS <= 0 || x + RADIUS >= width || y + RADIUS >= height;
  }

  /** Ends its flight at (`x`, `y`). */
  stop(x: number, y: number): void {
    this.live = this.report.active = false;
    this.x = this.report.x = x;
    this.y = this.report.y = y;
  }

  /** Whether the two latest paths cross. Exactly parallel ones never do, since the quotients are then not finite. */
  crosses(other: Shell): boolean {
    const otherX = other.x - other.fromX;
    const otherY = other.y - other.fromY;
    const ownX = this.x - this.fromX;
    const ownY = this.y - this.fromY;
    const gapX = other.fromX - this.fromX;
    const gapY = other.fromY - this.fromY;
    const skew = ownY * otherX - ownX * otherY;
    const alongOther = (ownX * gapY - ownY * gapX) / skew;
    const alongOwn = (otherX * gapY - otherY * gapX) / skew;
    return alongOther >= 0 && alongOther <= 1 && alongOwn >= 0 && alongOwn <= 1;
  }

  /** Shells fly straight, so two can meet only if they reach the crossing of their lines at about the same time. */
  mayMeet(other: Shell): boolean {
    const gapX = other.x - this.x;
    const gapY = other.y - this.y;
    const skew = this.stepX * other.stepY - this.stepY * other.stepX;
    const offset = gapX * this.stepY - gapY * this.stepX;
    // On one line, rounding decides whether two paths cross, however far apart they are.
    if (Math.abs(skew) < NEARLY_PARALLEL) return Math.abs(offset) < this.speed;
    const ownTurns = (gapX * other.stepY - gapY * other.stepX) / skew;
    return ownTurns > -1 && Math.abs(ownTurns - offset / skew) < MEETING_TURNS;
  }
}

const NEARLY_PARALLEL = 0.001;
/** A path lasts one turn and the other's may be a turn old, which makes 2; the rest allows for rounding. */
const MEETING_TURNS = 2.5;
