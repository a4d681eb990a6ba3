import { type AdvancedRobot, random } from '../api/index.ts';
import { TWO_PI } from '../core/angles.ts';
import { uniform } from '../core/random.ts';
import type { Contact } from './contact.ts';
import { COURSE_TURNS, Course } from './course.ts';
import type { Crossfire } from './crossfire.ts';
import { wayTo } from './detour.ts';
import { distanceBetween, isInSight, type Point } from './geometry.ts';
import type { Hazard } from './hazards.ts';
import type { Risk } from './risk.ts';
import type { Situation } from './situation.ts';
import { placeRisk, SKIRMISHING, type Stance } from './stance.ts';

/** Directions tried at each choice, besides the present one. */
const DIRECTIONS = 10;
/** The share of courses that stop short, and the fewest turns that they drive. */
const SHORT_SHARE = 0.25;
const SHORTEST_DRIVE = 2;
/** A new bullet that adds this much risk to the present course calls for a new choice at once. */
const ALARM = 1;

/** Minimum-risk movement: tries a fan of courses with the exact rules of motion, and drives the least risky. */
export class Navigator {
  /** What it cares about. Change the numbers at any time; they count from the next choice. */
  readonly stance: Stance = { ...SKIRMISHING };
  /** A point or a tank that draws it, by `stance.pull`. */
  anchor: Point | null = null;
  /** A term of your own, added for the end of each course. */
  extraRisk: Risk | null = null;
  /** The most turns between one choice and the next. */
  interval = 10;
  private chosen = new Course();
  private trial = new Course();
  private readonly weighed = new WeakSet<Hazard>();

  constructor(
    private readonly robot: AdvancedRobot,
    private readonly situation: Situation,
    private readonly crossfire: Crossfire,
  ) {}

  /** Where the present course ends. */
  get destination(): Point {
    return this.chosen;
  }

  /** This turn's driving orders. Without an anchor, it works round to a hidden `target`, or with none makes for the middle. */
  drive(target?: Contact | null): void {
    const { situation, crossfire, stance } = this;
    const isDue = situation.time - this.chosen.time >= this.interval || !this.chosen.isKept(situation);
    const alarm = stance.bullets * this.newHarm(crossfire.waves) + stance.mateBullets * this.newHarm(crossfire.bullets);
    if (isDue || alarm > ALARM) this.choose(target ?? undefined);
    this.chosen.follow(this.robot, situation);
  }

  private newHarm(hazards: readonly Hazard[]): number {
    let harm = 0;
    for (let index = hazards.length - 1; index >= 0; index--) {
      const hazard = hazards[index] as Hazard;
      if (this.weighed.has(hazard)) break;
      this.weighed.add(hazard);
      if (Number.isFinite(this.chosen.time)) harm += this.chosen.harmFrom(hazard);
    }
    return harm;
  }

  private choose(target: Contact | undefined): void {
    const { situation } = this;
    const { width, height } = situation.field;
    const { self, field } = situation;
    const isAimable = target !== undefined && isInSight(self, target.x, target.y, field);
    const goal = this.anchor ?? (isAimable ? null : (target ?? { x: width / 2, y: height / 2 }));
    const anchor = goal && wayTo(self, goal, field);
    this.chosen.plot(situation, this.chosen.direction, COURSE_TURNS);
    let least = this.riskOf(this.chosen, target, anchor, Number.POSITIVE_INFINITY);

    const offset = random();
    for (let index = 0; index < DIRECTIONS; index++) {
      const { trial } = this;
      const turns = random() < SHORT_SHARE ? uniform(random, SHORTEST_DRIVE, COURSE_TURNS / 2) : COURSE_TURNS;
      trial.plot(situation, (TWO_PI * (index + offset)) / DIRECTIONS, turns);
      const risk = this.riskOf(trial, target, anchor, least);
      if (risk >= least) continue;
      least = risk;
      this.trial = this.chosen;
      this.chosen = trial;
    }
  }

  /** Stops adding once the risk is past `enough`. */
  private riskOf(course: Course, target: Contact | undefined, anchor: Point | null, enough: number): number {
    const { stance, situation, crossfire } = this;
    let risk = placeRisk(course, stance, situation, target) + stance.whim * random();
    if (anchor) risk += (stance.pull * distanceBetween(course, anchor)) / 100;
    if (this.extraRisk) risk += this.extraRisk(course.x, course.y, situation);
    for (const bullet of crossfire.bullets) if (risk < enough) risk += stance.mateBullets * course.harmFrom(bullet);
    for (const wave of crossfire.waves) if (risk < enough) risk += stance.bullets * course.harmFrom(wave);
    return risk;
  }
}
