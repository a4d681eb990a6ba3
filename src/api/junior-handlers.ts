import { absoluteAngle, relativeAngle, toDegrees } from '../core/angles.ts';
import type { HitByBulletEvent, HitRobotEvent, HitWallEvent, ScannedRobotEvent } from './combat-events.ts';
import { Handlers } from './handlers.ts';
import type { JuniorRobot, Trigger } from './junior-robot.ts';
import { runningCockpit } from './running.ts';
import type { StatusEvent } from './status.ts';
import type { Reaction, Turns } from './turns.ts';

/** Robocode's rounding, which is off by one for most negative numbers. */
const whole = (value: number): number => Math.trunc(value + 0.5) + 0;

/** Turns events into a junior robot's fields, and calls its handlers. */
export class JuniorHandlers extends Handlers {
  private readonly cockpit = runningCockpit();
  private statusTime = 0;

  constructor(
    private readonly junior: JuniorRobot,
    private readonly trigger: Trigger,
  ) {
    super();
  }

  override *run(): Turns {
    while (true) {
      const startedAt = this.statusTime;
      const turns = this.junior.run();
      if (turns) yield* turns;
      if (this.statusTime === startedAt) yield* this.cockpit.scan();
    }
  }

  override onStatus(event: StatusEvent): void {
    const { junior, cockpit, trigger } = this;
    const status = event.getStatus();
    this.statusTime = event.getTime();
    junior.others = cockpit.others;
    junior.robotX = whole(status.getX());
    junior.robotY = whole(status.getY());
    junior.heading = whole(status.getHeading());
    junior.gunHeading = whole(status.getGunHeading());
    junior.energy = Math.max(1, whole(status.getEnergy()));
    junior.gunReady = status.getGunHeat() <= 0;
    // Robocode passes degrees to the function for radians.
    junior.gunBearing = whole(relativeAngle(status.getGunHeading() - status.getHeading()));
    if (trigger.power > 0 && junior.gunReady && cockpit.draft.orders.gunTurn === 0 && cockpit.fire(trigger.power)) {
      junior.gunReady = false;
      trigger.power = 0;
    }
    junior.scannedDistance =
      junior.scannedAngle =
      junior.scannedBearing =
      junior.scannedHeading =
      junior.scannedEnergy =
        -1;
    junior.scannedVelocity = -99;
    junior.hitByBulletAngle = junior.hitRobotAngle = junior.hitWallAngle = -1;
    junior.hitByBulletBearing = junior.hitRobotBearing = junior.hitWallBearing = -1;
  }

  override onScannedRobot(event: ScannedRobotEvent): Reaction {
    const { junior } = this;
    junior.scannedAngle = this.directionOf(event);
    junior.scannedBearing = whole(event.getBearing());
    junior.scannedDistance = whole(event.getDistance());
    junior.scannedVelocity = whole(event.getVelocity());
    junior.scannedHeading = whole(event.getHeading());
    junior.scannedEnergy = Math.max(1, whole(event.getEnergy()));
    return junior.onScannedRobot();
  }

  override onHitByBullet(event: HitByBulletEvent): Reaction {
    this.junior.hitByBulletAngle = this.directionOf(event);
    this.junior.hitByBulletBearing = whole(event.getBearing());
    return this.junior.onHitByBullet();
  }

  override onHitRobot(event: HitRobotEvent): Reaction {
    this.junior.hitRobotAngle = this.directionOf(event);
    this.junior.hitRobotBearing = whole(event.getBearing());
    return this.junior.onHitRobot();
  }

  override onHitWall(event: HitWallEvent): Reaction {
    this.junior.hitWallAngle = this.directionOf(event);
    this.junior.hitWallBearing = whole(event.getBearing());
    return this.junior.onHitWall();
  }

  override onRobotDeath(): void {
    this.junior.others = this.cockpit.others;
  }

  private directionOf(event: { getBearingRadians(): number }): number {
    return whole(toDegrees(absoluteAngle(this.cockpit.percept.bodyHeading + event.getBearingRadians())));
  }
}
