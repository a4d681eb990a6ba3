import { relativeAngle } from '../core/angles.ts';
import { work } from '../core/work.ts';
import { HALF_TANK_SIZE, MAX_VELOCITY } from '../rules/tanks.ts';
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
interface FollowedShot {
  readonly shot: AimedShot;
  readonly headings: readonly number[];
  /** It cannot reach its target before this turn. */
  dueAt: number;
}

/** Follows every shot to its target and notes which ways of aiming would have hit. */
export class Marksmanship {
  private readonly followed: FollowedShot[] = [];
  /** The tallies of the enemy last asked about, in the order of `aims`. */
  private current: readonly Tally[] = [];
  private currentTarget: Contact | null = null;

  constructor(
    private readonly aims: readonly [Aim, ...Aim[]],
    private readonly tallies: Tallies,
  ) {}

  /** The way that has done best against `target`; the earlier one on a tie. */
  bestAim(target: Contact): Aim {
    return this.aims[placeOfBest(this.talliesOf(target))] as Aim;
  }

  /** The share of recent shots at `target` that the best way would have landed. */
  hitRate(target: Contact): number {
    const tallies = this.talliesOf(target);
    return (tallies[placeOfBest(tallies)] as Tally).hitRate;
  }

  /** Starts following a shot that has just been ordered. */
  follow(shot: AimedShot): void {
    const headings: number[] = [];
    for (let index = 0; index < this.aims.length; index++) headings.push((this.aims[index] as Aim).heading(shot));
    this.followed.push({ shot, headings, dueAt: 0 });
  }

  /** Judges the shots that have reached their targets by the turn `time`. */
  update(time: number): void {
    const { followed } = this;
    for (let index = 0; index < followed.length; index++) {
      const one = followed[index] as FollowedShot;
      if (time >= one.dueAt && this.arrives(one, time)) followed.splice(index--, 1);
    }
  }

  private arrives(followed: FollowedShot, time: number): boolean {
    const { shot } = followed;
    const { target, speed } = shot;
    if (!target.alive) return true;
    const beyond = (time - shot.time + 1) * speed - distanceBetween(shot, target);
    followed.dueAt = time + ((-beyond / (speed + MAX_VELOCITY)) | 0);
    if (beyond < 0) return false;
    // A shot found well past its target was not watched when it got there.
    if (target.age <= JUDGING_TURNS && beyond < 3 * speed) this.judge(followed);
    return true;
  }

  private judge({ shot, headings }: FollowedShot): void {
    const truth = directionTo(shot, shot.target);
    const halfWidth = HALF_TANK_SIZE / distanceBetween(shot, shot.target);
    const tallies = this.talliesOf(shot.target);
    for (let index = 0; index < tallies.length; index++) {
      const tally = tallies[index] as Tally;
      const hit = Math.abs(relativeAngle((headings[index] as number) - truth)) <= halfWidth;
      tally.shots++;
      tally.hitRate += ((hit ? 1 : 0) - tally.hitRate) * Math.max(1 / tally.shots, LEAST_WEIGHT);
      this.aims[index]?.learn?.(shot, truth);
    }
  }

  private talliesOf(target: Contact): readonly Tally[] {
    if (target === this.currentTarget) return this.current;
    work.done += 20 * this.aims.length;
    const byAim = this.tallies.get(target.name) ?? new Map<string, Tally>();
    this.tallies.set(target.name, byAim);
    const current: Tally[] = [];
    for (const { name } of this.aims) {
      if (!byAim.has(name)) byAim.set(name, { shots: 1, hitRate: PRIOR_HIT_RATE });
      current.push(byAim.get(name) as Tally);
    }
    this.currentTarget = target;
    this.current = current;
    return current;
  }
}

function placeOfBest(tallies: readonly Tally[]): number {
  let best = 0;
  for (let index = 1; index < tallies.length; index++) {
    if ((tallies[index] as Tally).hitRate > (tallies[best] as Tally).hitRate) best = index;
  }
  return best;
}
