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
  private readonly unheeded = new Set<string>();
  /** A situation makes new lists when a tank is found or dies. */
  private sharedAmong: readonly Contact[] | null = null;
  private sharedOut: readonly Contact[] | null = null;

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
    if (mates !== this.sharedAmong || enemies !== this.sharedOut) {
      this.sharedAmong = mates;
      this.sharedOut = enemies;
      const watchers = mates.filter(({ name }) => !this.unheeded.has(name));
      const rank = rankAmong(watchers, self);
      this.share = enemies.filter((enemy) => rankAmong(enemies, enemy) % (watchers.length + 1) === rank);
    }
    return this.share;
  }

  /** Shares out the enemies as if the mate `name` had no radar, for the rest of the round. */
  doWithout(name: string): void {
    this.unheeded.add(name);
    this.sharedAmong = null;
  }

  /** This turn's radar order. It goes round while any tank is yet to be found. */
  watch(target?: Contact | null): void {
    const { robot } = this;
    const { mates, enemies } = this.situation;
    let stalest: Contact | undefined;
    const { wards } = this;
    for (let index = 0; index < wards.length; index++) {
      const ward = wards[index] as Contact;
      if (!stalest || ward.age > stalest.age) stalest = ward;
    }

    const isAiming = robot.getGunHeat() <= AIMING_TURNS * robot.getGunCoolingRate();
    const isTargetFirst = target && isAiming && (stalest?.age ?? 0) <= NEGLECTED_TURNS;
    const isAnyMissing = mates.length + enemies.length < robot.getOthers();
    this.radar.watch(isAnyMissing ? null : isTargetFirst ? target : (stalest ?? target));
  }
}

function rankAmong(tanks: readonly Contact[], tank: Contact): number {
  return tanks.filter((other) => other.name < tank.name).length;
}
