import type { ScannedRobotEvent, TeamRobot } from '../../api/index.ts';
import { hypot } from '../../core/maths.ts';
import { eastward, northward } from '../../tactics/compass.ts';
import type { TankSighting } from '../../tactics/contact.ts';
import type { FeelingTank } from '../feeling-tank.ts';
import type { Deed } from '../politics/politics.ts';
import type { BattleHappening } from './happenings.ts';

/** A scan is kept this many turns before another takes its place. */
const SCAN_TURNS = 5;
/** One message of each mate is checked in this many turns, against scans that are no further from it in time. */
const CHECK_TURNS = 10;
/** After a report that proved true, that mate's next check waits this long. */
const TRUSTING_TURNS = 50;
/** Half as much again as a tank's top speed, since hulls can be pushed. */
const FASTEST = 12;
/** About the width of a tank. */
const SLACK = 40;

/** Sees how a leader's plans and a mate's sightings turn out, and gives the credit that the politics allows. */
export class Judge {
  readonly #tank: FeelingTank;
  /** Where this tank's own radar last put each enemy. */
  readonly #scans = new Map<string, { time: number; x: number; y: number }>();
  readonly #checkAt = new Map<string, number>();
  #plan: { kind: 'plan'; who: string; dealt: number; taken: number } | null = null;

  constructor(tank: FeelingTank) {
    this.#tank = tank;
  }

  /** This tank has begun to act on a verdict of `leader`. */
  follows(leader: string): void {
    this.#plan = { kind: 'plan', who: leader, dealt: 0, taken: 0 };
  }

  felt(happening: BattleHappening): void {
    const plan = this.#plan;
    if (plan === null) return;
    if (happening.type === 'hitEnemy') plan.dealt += happening.damage;
    else if (happening.type === 'shotByEnemy') plan.taken += happening.damage;
    else if (happening.type === 'verdict' || happening.type === 'won' || happening.type === 'died') {
      this.#plan = null;
      this.#judge(plan);
    }
  }

  scanned(event: ScannedRobotEvent, self: TeamRobot): void {
    const time = event.getTime();
    const last = this.#scans.get(event.getName());
    // A scan that has waited in the queue was taken from somewhere else.
    if ((last !== undefined && time < last.time + SCAN_TURNS) || time !== self.getTime()) return;
    const scan = last ?? { time, x: 0, y: 0 };
    const direction = self.getHeadingRadians() + event.getBearingRadians();
    scan.time = time;
    scan.x = self.getX() + event.getDistance() * eastward(direction);
    scan.y = self.getY() + event.getDistance() * northward(direction);
    if (last === undefined) this.#scans.set(event.getName(), scan);
  }

  /** The mate `who` says that it saw these. One that puts an enemy where it could not have been spoils them all. */
  heard(sightings: readonly TankSighting[], who: string, time: number): void {
    if (sightings.length === 0 || time < (this.#checkAt.get(who) ?? 0)) return;
    this.#checkAt.set(who, time + CHECK_TURNS);
    let wasTrue: boolean | undefined;
    for (let index = 0; index < sightings.length && wasTrue !== false; index++) {
      const told = sightings[index] as TankSighting;
      const seen = this.#scans.get(told.name);
      if (seen === undefined) continue;
      const gap = Math.abs(told.time - seen.time);
      if (gap <= CHECK_TURNS) wasTrue = hypot(told.x - seen.x, told.y - seen.y) <= SLACK + FASTEST * gap;
    }
    if (wasTrue) this.#checkAt.set(who, time + TRUSTING_TURNS);
    if (wasTrue !== undefined) this.#judge({ kind: 'sighting', who, wasTrue });
  }

  #judge(deed: Deed): void {
    const tank = this.#tank;
    const credit = tank.politics.credit(tank, deed);
    if (credit !== 0)
      tank.feel({ type: deed.kind === 'plan' ? 'planEnded' : 'sightingChecked', who: deed.who, credit });
  }
}
