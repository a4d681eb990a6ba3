import { type AdvancedRobot, random } from '../api/index.ts';
import { TWO_PI } from '../core/angles.ts';
import { hypot } from '../core/maths.ts';
import { work } from '../core/work.ts';
import type { Contact } from './contact.ts';
import { COURSE_TURNS, Course } from './course.ts';
import type { Crossfire } from './crossfire.ts';
import { wayTo } from './detour.ts';
import { isInSight, type Point } from './geometry.ts';
import { type Hazard, KnownBullet, turnsAway } from './hazards.ts';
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
/** A bullet fewer turns away than this hits or misses whatever the course. */
const DODGING_TURNS = 2;

/** A bullet that the choice of course matters to. */
interface Threat {
  readonly hazard: Hazard;
  /** The whole turns in which it would reach the tank where it is. */
  readonly turns: number;
}

/** Minimum-risk movement: tries a fan of courses by the rules of motion, and drives the least risky. */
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
  private threats: Threat[] = [];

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
    const { situation } = this;
    const isDue = situation.time - this.chosen.time >= this.interval || !this.chosen.isKept(situation);
    if (isDue || this.alarm() >= ALARM) this.choose(target ?? undefined);
    this.chosen.follow(this.robot, situation);
  }

  /** The risk that this turn's new bullets add to the present course. */
  private alarm(): number {
    const { news } = this.crossfire;
    if (news.length === 0) return 0;
    this.threats = [];
    this.weigh(news, this.chosen.time);
    return this.withHarm(0, this.chosen, ALARM);
  }

  /** Adds those of `hazards` that can be dodged or driven into to the threats, for courses that start on the turn `start`. */
  private weigh(hazards: readonly Hazard[], start: number): void {
    const { self } = this.situation;
    for (let index = 0; index < hazards.length; index++) {
      work.done += 20;
      const hazard = hazards[index] as Hazard;
      const turns = turnsAway(hazard, self.x, self.y, start) | 0;
      const isAside =
        hazard instanceof KnownBullet && !hazard.isWithinReach(self.x, self.y, Math.min(turns, COURSE_TURNS));
      if (turns >= DODGING_TURNS && !isAside) this.threats.push({ hazard, turns });
    }
  }

  private choose(target: Contact | undefined): void {
    const { situation } = this;
    const anchor = this.waypoint(target);
    this.threats = [];
    this.weigh(this.crossfire.waves, situation.time);
    this.weigh(this.crossfire.bullets, situation.time);
    const { direction } = this.chosen;
    const offset = random();
    let least = Number.POSITIVE_INFINITY;
    // The present direction is tried first, as it is often the best and then cuts the others' trials short.
    for (let index = -1; index < DIRECTIONS; index++) {
      const { trial } = this;
      if (index < 0) trial.plot(situation, direction, COURSE_TURNS);
      else trial.plot(situation, (TWO_PI * (index + offset)) / DIRECTIONS, drivingTurns());
      const risk = this.riskOf(trial, target, anchor, least);
      if (index >= 0 && risk >= least) continue;
      least = risk;
      this.trial = this.chosen;
      this.chosen = trial;
    }
  }

  /** The point that draws it for now: the next on its way to the anchor, a hidden target or the middle. */
  private waypoint(target: Contact | undefined): Point | null {
    const { self, field } = this.situation;
    if (!this.anchor && target && isInSight(self, target.x, target.y, field)) return null;
    return wayTo(self, this.anchor ?? target ?? { x: field.width / 2, y: field.height / 2 }, field);
  }

  /** Stops adding once the risk is past `enough`. */
  private riskOf(course: Course, target: Contact | undefined, anchor: Point | null, enough: number): number {
    const { stance, situation } = this;
    let risk = placeRisk(course, stance, situation, target) + stance.whim * random();
    if (anchor) risk += (stance.pull * hypot(anchor.x - course.x, anchor.y - course.y)) / 100;
    if (this.extraRisk) risk += this.extraRisk(course.x, course.y, situation);
    return this.withHarm(risk, course, enough);
  }

  /** `risk`, and that of the threats until it has reached `enough`. */
  private withHarm(risk: number, course: Course, enough: number): number {
    const { stance, threats } = this;
    let sum = risk;
    for (let index = 0; index < threats.length && sum < enough; index++) {
      const { hazard, turns } = threats[index] as Threat;
      sum += (hazard instanceof KnownBullet ? stance.mateBullets : stance.bullets) * course.harmFrom(hazard, turns);
    }
    return sum;
  }
}

/** For how many turns a trial course drives: mostly all, and else from the shortest drive to half of them. */
function drivingTurns(): number {
  const draw = random() / SHORT_SHARE;
  return draw < 1 ? (SHORTEST_DRIVE + 1 + draw * (COURSE_TURNS / 2 - SHORTEST_DRIVE)) | 0 : COURSE_TURNS;
}
