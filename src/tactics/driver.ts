import { type AdvancedRobot, random } from '../api/index.ts';
import { HALF_PI, TWO_PI } from '../core/angles.ts';
import { atan2, clamp, cos, hypot, sin } from '../core/maths.ts';
import { uniform } from '../core/random.ts';
import { MAX_VELOCITY } from '../rules/tanks.ts';
import { eastward, northward, roughHeading } from './compass.ts';
import { wayTo } from './detour.ts';
import { distanceBetween, isInSight, type Point, roomAt } from './geometry.ts';
import { crowdingRisk, type Risk } from './risk.ts';
import type { Situation } from './situation.ts';
import { LOOKAHEAD, steer, WALL_MARGIN } from './steering.ts';

/** A goal this near, in px, has been reached. */
const ARRIVED = 12;
/** How far an orbit leans in or out to get back to its radius, and how far off the radius it leans fully. */
const ORBIT_LEAN = Math.PI / 5;
const ORBIT_SLACK = 100;
/** An approach runs this many radians off the straight line, so that shots aimed straight at it miss. */
const APPROACH_SLANT = (2 * Math.PI) / 9;
/** Turns that an orbit keeps its sense after reversing, so that it cannot be trapped shuffling on the spot. */
const COMMITTED_TURNS = 8;
/** The least and most turns before an orbit next tosses a coin for its sense. */
const SHORTEST_LEG = 16;
const LONGEST_LEG = 48;
/** A point with more `crowdingRisk` than this is in a mate's way. */
const CROWDED = 0.25;
const DETOUR_TURNS = 4;

/** The candidate points of `Driver.seek`. */
export interface Ring {
  /** How many points, evenly spaced. */
  readonly points: number;
  /** Their distance from the tank, in px. */
  readonly radius: number;
  /** Points nearer a wall than this many px are left out. */
  readonly wallMargin: number;
  /** Turns between one choice and the next. */
  readonly interval: number;
}

const DEFAULT_RING: Ring = Object.freeze({ points: 16, radius: 120, wallMargin: 40, interval: 10 });

/** Moves a tank. Call one manoeuvre each turn; all of them steer round walls, obstacles and other tanks. */
export class Driver {
  /** The sense of orbits and approaches: 1 for clockwise, -1 for anticlockwise. */
  private sense = 1;
  private reversedAt = Number.NEGATIVE_INFINITY;
  private reverseAt = 0;
  private detour: { readonly goal: Point; readonly corner: Point; readonly until: number } | null = null;
  private lapCorner = 0;
  private lappedAt = Number.NEGATIVE_INFINITY;
  private refuge: Point | null = null;
  private refugeChosenAt = 0;
  private soughtAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly robot: AdvancedRobot,
    private readonly situation: Situation,
  ) {}

  /** Drives to `goal`, or as near as the walls allow, and stops there. Says whether it has arrived. */
  goTo(goal: Point): boolean {
    const { self, field } = this.situation;
    const dx = clamp(goal.x, WALL_MARGIN + 1, field.width - WALL_MARGIN - 1) - self.x;
    const dy = clamp(goal.y, WALL_MARGIN + 1, field.height - WALL_MARGIN - 1) - self.y;
    const distance = hypot(dx, dy);
    const detour = this.wayTo(goal);
    if (distance < ARRIVED) this.stop();
    else if (detour !== goal) this.head(this.directionOf(detour));
    else steer(this.robot, this.situation, atan2(dx, dy), distance);
    return distance < ARRIVED;
  }

  /** Drives at full speed toward `direction`, in radians. The base for manoeuvres of your own. */
  head(direction: number): void {
    steer(this.robot, this.situation, direction, LOOKAHEAD);
  }

  /** Brakes to a halt. */
  stop(): void {
    this.robot.setAhead(0);
    this.robot.setTurnRightRadians(0);
  }

  /** For when no enemy is known: circles the middle of the field, from where the radar reaches most of it. */
  search(): void {
    const { width, height } = this.situation.field;
    this.approach({ x: width / 2, y: height / 2 }, Math.min(width, height) / 4);
  }

  /** Circles `centre` at `radius` px. Reverses at walls, short of mates and their lines of fire, and at random. */
  orbit(centre: Point, radius: number): void {
    const excess = distanceBetween(this.situation.self, centre) - radius;
    this.circle(centre, HALF_PI - ORBIT_LEAN * clamp(excess / ORBIT_SLACK, -1, 1));
  }

  /** Closes on `target` in slanted tacks, and orbits it once within `range` px. */
  approach(target: Point, range: number): void {
    const { self } = this.situation;
    const detour = this.wayTo(target);
    if (detour !== target) this.head(this.directionOf(detour));
    else if (distanceBetween(self, target) < range + ORBIT_SLACK) this.orbit(target, range);
    else this.circle(target, APPROACH_SLANT);
  }

  /** Laps the rectangle that lies `inset` px inside the walls, joining it at the nearest side. */
  lap(clockwise: boolean, inset = 60): void {
    const { self, field, time } = this.situation;
    const step = clockwise ? 1 : 3;
    // Corners are numbered clockwise from the top right, and so are the sides that lead clockwise to them.
    if (time - this.lappedAt > 1) {
      const gaps = [field.height - self.y, field.width - self.x, self.y, self.x];
      this.lapCorner = (gaps.indexOf(Math.min(...gaps)) + (clockwise ? 0 : 3)) % 4;
    }
    this.lappedAt = time;

    const margin = clamp(inset, WALL_MARGIN + 1, Math.min(field.width, field.height) / 2);
    const dx = (this.lapCorner < 2 ? field.width - margin : margin) - self.x;
    const dy = (this.lapCorner % 3 === 0 ? field.height - margin : margin) - self.y;
    // Make for the side itself and not for its far end, by looking only a short way along it.
    const direction = atan2(clamp(dx, -LOOKAHEAD, LOOKAHEAD), clamp(dy, -LOOKAHEAD, LOOKAHEAD));
    const distance = hypot(dx, dy);
    steer(this.robot, this.situation, direction, distance);
    // Turning early rounds the corner, and gets past a tank that is parked in it.
    if (distance < 0.7 * LOOKAHEAD) this.lapCorner = (this.lapCorner + step) % 4;
  }

  /** Runs from `threat`, along the walls if it has to. */
  flee(threat: Point): void {
    this.seek((x, y) => -hypot(x - threat.x, y - threat.y));
  }

  /**
   * Heads for the point of least `risk` on a ring round the tank, and chooses afresh every few turns: by default 16
   * points, 120 px off, 40 px from the walls, every 10 turns. A point in a mate's way is taken only if all are.
   */
  seek(risk: Risk, ring: Ring = DEFAULT_RING): void {
    const { self, time } = this.situation;
    const due = time - this.soughtAt > 1 || time - this.refugeChosenAt >= ring.interval;
    if (!this.refuge || due || distanceBetween(self, this.refuge) < 2 * ARRIVED) {
      this.refuge = this.safestPoint(risk, ring);
      this.refugeChosenAt = time;
    }
    this.soughtAt = time;
    this.goTo(this.refuge);
  }

  private directionOf({ x, y }: Point): number {
    const { self } = this.situation;
    return roughHeading(x - self.x, y - self.y);
  }

  /** The way round to a hidden goal is kept for a few turns, unless the goal jumps. */
  private wayTo(goal: Point): Point {
    const { self, field, time } = this.situation;
    if (isInSight(self, goal.x, goal.y, field)) return goal;
    const { detour } = this;
    if (detour && time < detour.until && distanceBetween(detour.goal, goal) < DETOUR_TURNS * MAX_VELOCITY)
      return detour.corner;
    const corner = wayTo(self, goal, field);
    this.detour = corner === goal ? null : { goal: { x: goal.x, y: goal.y }, corner, until: time + DETOUR_TURNS };
    return corner;
  }

  private safestPoint(risk: Risk, ring: Ring): Point {
    const { situation } = this;
    const { self, field } = situation;
    // On a field too small for the ring, the middle will do.
    let best = { x: field.width / 2, y: field.height / 2, risk: 0, crowding: Number.POSITIVE_INFINITY };
    for (let index = 0; index < ring.points; index++) {
      const direction = (TWO_PI * index) / ring.points;
      const x = self.x + ring.radius * sin(direction);
      const y = self.y + ring.radius * cos(direction);
      if (roomAt(x, y, field) < ring.wallMargin) continue;
      // To end up in a mate's way is worse than to pass through it.
      const crowding = this.isCrowded(x, y) ? 2 : Number(this.isCrowded((self.x + x) / 2, (self.y + y) / 2));
      if (crowding > best.crowding) continue;
      const value = risk(x, y, situation);
      if (crowding < best.crowding || value < best.risk) best = { x, y, risk: value, crowding };
    }
    return best;
  }

  private isCrowded(x: number, y: number): boolean {
    return crowdingRisk(x, y, this.situation) > CROWDED;
  }

  /** Drives `slant` radians to one side of the line to `centre`. */
  private circle(centre: Point, slant: number): void {
    const { time } = this.situation;
    const inward = this.directionOf(centre);
    if (time - this.reversedAt >= COMMITTED_TURNS) {
      const here = this.obstruction(inward - this.sense * slant);
      const blocked = here > CROWDED && here > this.obstruction(inward + this.sense * slant);
      if (blocked || time >= this.reverseAt) {
        this.sense = blocked || random() < 0.5 ? -this.sense : this.sense;
        this.reversedAt = time;
        this.reverseAt = time + uniform(random, SHORTEST_LEG, LONGEST_LEG);
      }
    }
    this.head(inward - this.sense * slant);
  }

  /** How much walls and mates are in the way toward `direction`. */
  private obstruction(direction: number): number {
    const { self, field } = this.situation;
    const x = self.x + (LOOKAHEAD / 2) * eastward(direction);
    const y = self.y + (LOOKAHEAD / 2) * northward(direction);
    return (roomAt(x, y, field) < WALL_MARGIN ? 1 : 0) + crowdingRisk(x, y, this.situation);
  }
}
