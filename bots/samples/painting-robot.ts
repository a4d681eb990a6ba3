import { Color, type HitByBulletEvent, type Pen, type ScannedRobotEvent, type Turns } from 'affect-arena/bot';
import MyFirstRobot from './my-first-robot.ts';

/** Fights as `MyFirstRobot` does. Shows painting and debug properties, which the arena displays. */
export default class PaintingRobot extends MyFirstRobot {
  override *onScannedRobot(enemy?: ScannedRobotEvent): Turns {
    this.setDebugProperty(
      'lastScannedRobot',
      `${enemy?.getName()} at ${enemy?.getBearing()} degrees at time ${this.getTime()}`,
    );
    yield* super.onScannedRobot();
  }

  override *onHitByBullet(hit: HitByBulletEvent): Turns {
    this.setDebugProperty(
      'lastHitBy',
      `${hit.getName()} with power of bullet ${hit.getPower()} at time ${this.getTime()}`,
    );
    this.setDebugProperty('lastScannedRobot', null);
    yield* super.onHitByBullet(hit);
  }

  override onPaint(pen: Pen): void {
    pen.setColor(Color.RED);
    pen.drawCircle(this.getX(), this.getY(), 50);
  }
}
