import type { AdvancedRobot } from '../api/index.ts';
import { relativeAngle, TWO_PI } from '../core/angles.ts';
import { hypot } from '../core/maths.ts';
import { RADAR_TURN_RATE_RADIANS } from '../rules/tanks.ts';
import { roughHeading } from './compass.ts';
import type { Contact } from './contact.ts';
import type { Situation } from './situation.ts';

const SWEEP_TURNS = Math.round(TWO_PI / RADAR_TURN_RATE_RADIANS);
/** The beam swings this many px past the target, which is further than both tanks can move in a turn. */
const OVERSHOOT = 30;
/** A target unseen for longer may be anywhere, so the radar goes round until it turns up. */
const LOST_TURNS = SWEEP_TURNS + 4;

/** Keeps the radar on one tank, and looks all round now and then while there are others. */
export class Radar {
  /** The least number of turns from the start of one full sweep to the start of the next. */
  sweepInterval = 24;
  private sweepStart = 0;

  constructor(
    private readonly robot: AdvancedRobot,
    private readonly situation: Situation,
  ) {}

  /** This turn's radar order: lock on `target`, or go round if there is none, it is lost or a sweep is due. */
  watch(target?: Contact | null): void {
    if (!target?.alive || target.age > LOST_TURNS || this.isSweeping()) {
      this.turn(RADAR_TURN_RATE_RADIANS);
      return;
    }
    const { self } = this.situation;
    const dx = target.x - self.x;
    const dy = target.y - self.y;
    const offset = relativeAngle(roughHeading(dx, dy) - this.robot.getRadarHeadingRadians());
    const overshoot = Math.min(OVERSHOOT / hypot(dx, dy), RADAR_TURN_RATE_RADIANS);
    this.turn(offset < 0 ? offset - overshoot : offset + overshoot);
  }

  private isSweeping(): boolean {
    const { robot } = this;
    if (robot.getOthers() <= 1) return false;
    const elapsed = this.situation.time - this.sweepStart;
    if (elapsed < this.sweepInterval) return elapsed < SWEEP_TURNS;
    // Look away while the gun is hot, so that the lock is back in time for the next shot; but don't wait for ever.
    const gunCanWait = robot.getGunHeat() > (SWEEP_TURNS + 2) * robot.getGunCoolingRate();
    if (!gunCanWait && elapsed < 1.5 * this.sweepInterval) return false;
    this.sweepStart = this.situation.time;
    return true;
  }

  private turn(radians: number): void {
    this.robot.setAdjustRadarForGunTurn(true);
    this.robot.setAdjustRadarForRobotTurn(true);
    this.robot.setTurnRadarRightRadians(radians);
  }
}
