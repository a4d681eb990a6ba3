import { relativeAngle } from '../core/angles.ts';
import { HALF_TANK_SIZE } from '../rules/tanks.ts';
import type { Aim, AimedShot } from './aim.ts';
import type { Contact } from './contact.ts';
import { directionTo, distanceBetween } from './geometry.ts';

/** What one new shot counts for in a hit rate, once there have been plenty. */
const LEAST_WEIGHT = 1 / 30;
/** The hit rate assumed of an enemy not yet shot at. */
const PRIOR_HIT_RATE = 0.4;
/** A shot is judged only against a position at most this many turns old. */
const JUDGING_TURNS = 8;

/** How one way of aiming has done against one enemy. */
interface Tally {
  shots: number;
  hitRate: number;
}

/** Tallies by enemy, then by way of aiming. */
export type Tallies = Map<string, Map<string, Tally>>;

/** A fired shot, with the heading that each way of aiming would have given it. */
interface Wave {
  readonly shot: AimedShot;
  readonly headings: readonly number[];
}

/** Follows every shot to its target and notes which ways of aiming would have hit. */
export class Marksmanship {
  private readonly waves: Wave[] = [];

  constructor(
    private readonly aims: readonly [Aim, ...Aim[]],
    private readonly tallies: Tallies,
  ) {}

  /** The way that has done best against `target`; the earlier one on a tie. */
  bestAim(target: Contact): Aim {
    let best = this.aims[0];
    for (const aim of this.aims) if (this.hitRate(target, aim) > this.hitRate(target, best)) best = aim;
    return best;
  }

  /** The share of recent shots at `target` that `aim` would have landed. */
  hitRate(target: Contact, aim: Aim): number {
    return this.tallies.get(target.name)?.get(aim.name)?.hitRate ?? PRIOR_HIT_RATE;
  }

  /** Starts following a shot that has just been ordered. */
  follow(shot: AimedShot): void {
    this.waves.push({ shot, headings: this.aims.map((aim) => aim.heading(shot)) });
  }

  /** Judges the shots that have reached their targets by the turn `time`. */
  update(time: number): void {
    let kept = 0;
    for (const wave of this.waves) {
      const { shot } = wave;
      const flown = (time - shot.time + 1) * shot.speed;
      const beyond = flown - distanceBetween(shot, shot.target);
      if (beyond < 0 && shot.target.alive) this.waves[kept++] = wave;
      // A wave found well past its target was not watched when it got there.
      else if (shot.target.alive && shot.target.age <= JUDGING_TURNS && beyond < 3 * shot.speed) this.judge(wave);
    }
    if (kept < this.waves.length) this.waves.length = kept;
  }

  private judge({ shot, headings }: Wave): void {
    const truth = directionTo(shot, shot.target);
    const halfWidth = HALF_TANK_SIZE / distanceBetween(shot, shot.target);
    const tallies = this.tallies.get(shot.target.name) ?? new Map<string, Tally>();
    this.tallies.set(shot.target.name, tallies);

    this.aims.forEach((aim, index) => {
      const tally = tallies.get(aim.name) ?? { shots: 1, hitRate: PRIOR_HIT_RATE };
      tallies.set(aim.name, tally);
      const hit = Math.abs(relativeAngle((headings[index] as number) - truth)) <= halfWidth;
      tally.shots++;
      tally.hitRate += (Number(hit) - tally.hitRate) * Math.max(1 / tally.shots, LEAST_WEIGHT);
      aim.learn?.(shot, truth);
    });
  }
}
