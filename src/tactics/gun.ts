import type { AdvancedRobot } from '../api/index.ts';
import { relativeAngle } from '../core/angles.ts';
import { bulletSpeed } from '../rules/bullets.ts';
import { HALF_TANK_SIZE } from '../rules/tanks.ts';
import { type Aim, type AimedShot, circularAim, headOnAim, linearAim } from './aim.ts';
import { eastward, northward, roughHeading } from './compass.ts';
import type { Contact } from './contact.ts';
import { distanceBetween, isInSight } from './geometry.ts';
import { talliesOf } from './lessons.ts';
import { type FiredShot, isMateInLine, OVERSHOT } from './line-of-fire.ts';
import { Marksmanship } from './marksmanship.ts';
import { choosePower, type PowerRule } from './power.ts';
import type { Situation } from './situation.ts';

/** Leading a target is the dear part, and the gun can swing through any lead in the last three turns of cooling. */
const AIMING_TURNS = 3.5;
/** A target unseen for longer is not worth a bullet. */
const FRESH_TURNS = 12;

/** Aims by whichever way has been hitting, chooses the power, and fires when it is lined up and no obstacle or mate is in the way. */
export class Gun {
  /** Set it to false to fire whatever mate is in the way. */
  holdsFireForMates = true;
  /** Whether this turn's shot was held for a mate. */
  blocked = false;
  /** How it chooses the power. */
  powerRule: PowerRule = choosePower;
  /** The last bullet that it fired in this round. */
  lastShot: FiredShot | null = null;
  private record: Marksmanship | null = null;
  /** The shot that the gun was last turned for, and the heading it needs. */
  private planned: AimedShot | null = null;
  private plannedHeading = 0;

  /** `aims` are the ways of aiming to choose among. The first is used until another has done better. */
  constructor(
    private readonly robot: AdvancedRobot,
    private readonly situation: Situation,
    private readonly aims: readonly [Aim, ...Aim[]] = [circularAim, linearAim, headOnAim],
  ) {}

  /**
   * This turn's gun orders: fire at `target` if all is ready, and keep aiming. Says whether it fired.
   * With no target the gun rests. `power` overrides the gun's own choice; 0 aims without firing.
   */
  engage(target?: Contact | null, power?: number): boolean {
    const { robot, situation } = this;
    this.marksmanship.update(situation.time);
    this.blocked = false;
    situation.self.target = target?.alive ? target : null;
    if (!target?.alive) return false;

    if (robot.getGunHeat() > AIMING_TURNS * robot.getGunCoolingRate()) {
      this.turnTo(roughHeading(target.x - situation.self.x, target.y - situation.self.y));
      return false;
    }
    const chosenPower = power ?? this.powerRule(situation.self, target, this.hitRate(target));
    const fired = chosenPower > 0 && this.isLinedUp(target) && this.fire(target, chosenPower);
    if (!fired) this.plan(target, chosenPower);
    return fired;
  }

  /** The way of aiming that has done best against `target` in this battle. */
  bestAim(target: Contact): Aim {
    return this.marksmanship.bestAim(target);
  }

  /** The share of recent shots at `target` that the best way of aiming would have landed, from 0 to 1. */
  hitRate(target: Contact): number {
    return this.marksmanship.hitRate(target);
  }

  // Made on first use, since a robot has no memory yet while its fields are being set.
  private get marksmanship(): Marksmanship {
    this.record ??= new Marksmanship(this.aims, talliesOf(this.robot));
    return this.record;
  }

  private isLinedUp(target: Contact): boolean {
    const { robot, planned } = this;
    if (robot.getGunHeat() > 0 || target.age > FRESH_TURNS) return false;
    if (planned?.target !== target || planned.time !== this.situation.time) return false;
    const error = Math.abs(relativeAngle(this.plannedHeading - robot.getGunHeadingRadians()));
    return error * distanceBetween(planned, target) < HALF_TANK_SIZE / 2;
  }

  private fire(target: Contact, power: number): boolean {
    const { self, mates, time, field } = this.situation;
    const { x, y } = self;
    const speed = bulletSpeed(power);
    const heading = this.robot.getGunHeadingRadians();
    const range = distanceBetween(self, target) - HALF_TANK_SIZE;
    if (field.cover && !isInSight(self, x + range * eastward(heading), y + range * northward(heading), field))
      return false;
    if (this.holdsFireForMates) {
      // Without the discount, mates on opposite sides of a sitting target would block each other for ever.
      const reach =
        distanceBetween(self, target) + (target.velocity === 0 ? OVERSHOT * (1 - this.hitRate(target)) : OVERSHOT);
      this.blocked = isMateInLine({ x, y, heading, speed, reach }, mates);
    }
    const bullet = this.blocked ? null : this.robot.setFireBullet(power);
    if (!bullet) return false;
    this.lastShot = { x, y, heading, id: bullet.hashCode(), power: bullet.getPower(), time };
    this.marksmanship.follow({ x, y, target, speed, time, field });
    return true;
  }

  /** A bullet leaves before the gun turns, so the gun is turned now for a shot ordered next turn. */
  private plan(target: Contact, power: number): void {
    const { self, time, field } = this.situation;
    const x = self.x + self.velocityX;
    const y = self.y + self.velocityY;
    this.planned = { x, y, target, speed: bulletSpeed(power), time: time + 1, field };
    this.plannedHeading = this.bestAim(target).heading(this.planned);
    this.turnTo(this.plannedHeading);
  }

  private turnTo(heading: number): void {
    this.robot.setAdjustGunForRobotTurn(true);
    this.robot.setTurnGunRightRadians(relativeAngle(heading - this.robot.getGunHeadingRadians()));
  }
}
