import type { AdvancedRobot } from '../api/index.ts';
import type { Contact } from './contact.ts';
import { Radar } from './radar.ts';
import type { Situation } from './situation.ts';

/** The radar goes to the target this many turns before the gun is cold. */
const AIMING_TURNS = 4;
/** An enemy unseen for longer comes before the target. */
const NEGLECTED_TURNS = 14;

/** Shares out the enemies among a team's radars. Each watches its share in turn, and its target just before it fires. */
export class Lookout {
  private readonly radar: Radar;
  private share: readonly Contact[] = [];
  private sharedAmong = -1;

  constructor(
    private readonly robot: AdvancedRobot,
    private readonly situation: Situation,
  ) {
    this.radar = new Radar(robot, situation);
    this.radar.sweepInterval = Number.POSITIVE_INFINITY;
  }

  /** The enemies that this tank watches for its team. Mates that know the same tanks agree without a message. */
  get wards(): readonly Contact[] {
    const { self, mates, enemies } = this.situation;
    const tanks = mates.length + enemies.length;
    if (tanks !== this.sharedAmong || this.share.some(isDead)) {
      this.sharedAmong = tanks;
      const rank = rankAmong(mates, self);
      this.share = enemies.filter((enemy) => rankAmong(enemies, enemy) % (mates.length + 1) === rank);
    }
    return this.share;
  }

  /** This turn's radar order. It goes round while any tank is yet to be found. */
  watch(target?: Contact | null): void {
    const { robot } = this;
    const { mates, enemies } = this.situation;
    let stalest: Contact | undefined;
    for (const ward of this.wards) if (!stalest || ward.age > stalest.age) stalest = ward;

    const isAiming = robot.getGunHeat() <= AIMING_TURNS * robot.getGunCoolingRate();
    if (mates.length + enemies.length < robot.getOthers()) this.radar.watch(null);
    else if (target && isAiming && (stalest?.age ?? 0) <= NEGLECTED_TURNS) this.radar.watch(target);
    else this.radar.watch(stalest ?? target);
  }
}

function rankAmong(tanks: readonly Contact[], tank: Contact): number {
  return tanks.filter((other) => other.name < tank.name).length;
}

function isDead(tank: Contact): boolean {
  return !tank.alive;
}
