import type { Robot } from '../api/index.ts';
import { work } from '../core/work.ts';
import type { Contact, Point, Risk } from '../tactics/index.ts';

/** Mates that circle round an enemy push each other apart from this many px. */
const SPREAD_ROOM = 500;
/** The risk of standing on a mate, at a `spread` of 1. */
const SPREAD_RISK = 5;
/** A shunned mate is given a wider berth, at a higher risk. */
const OUTCAST_ROOM = 700;
const OUTCAST_RISK = 20;
/** The same for a feared enemy, at a `dread` of 1. */
const THREAT_ROOM = 600;
const THREAT_RISK = 3;

/** 1 at no distance from `tank`, easing to 0 at `room`. */
function nearness(x: number, y: number, tank: Point, room: number): number {
  const dx = tank.x - x;
  const dy = tank.y - y;
  const lack = 1 - Math.sqrt(dx * dx + dy * dy) / room;
  return lack > 0 ? lack * lack : 0;
}

/** What an affective tank adds to its navigator's idea of where it is bad to stand. */
export class Footing {
  /** How hard it keeps apart from its mates, so that their fire crosses and a miss at one cannot hit another. */
  spread = 0;
  /** The mates that it keeps clear of. */
  readonly outcasts: string[] = [];
  /** The enemy that it fears, if any. */
  threat: Point | undefined;
  /** How hard it keeps clear of the `threat`. */
  dread = 0;
  /** The risk of being in the threat's sight. */
  exposure = 0;
  readonly #robot: Pick<Robot, 'hasLineOfSight'>;

  constructor(robot: Pick<Robot, 'hasLineOfSight'>) {
    this.#robot = robot;
  }

  readonly risk: Risk = (x, y, { mates, field }) => {
    work.done += 10 * mates.length;
    const { threat, outcasts } = this;
    let risk = 0;
    for (let index = 0; index < mates.length; index++) {
      const mate = mates[index] as Contact;
      if (outcasts.length > 0 && outcasts.includes(mate.name))
        risk += OUTCAST_RISK * nearness(x, y, mate, OUTCAST_ROOM);
      else risk += this.spread * SPREAD_RISK * nearness(x, y, mate, SPREAD_ROOM);
    }
    if (threat === undefined) return risk;
    if (field.cover && this.#robot.hasLineOfSight(x, y, threat.x, threat.y)) risk += this.exposure;
    return risk + this.dread * THREAT_RISK * nearness(x, y, threat, THREAT_ROOM);
  };
}
