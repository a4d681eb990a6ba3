import { AdvancedRobot, type HitByBulletEvent, type Turns } from 'affect-arena/bot';

/** Paces as `MyFirstRobot` does. As an `AdvancedRobot` it gets no help with aiming, and so mostly misses. */
export default class MasterAndSlave extends AdvancedRobot {
  override *run(): Turns {
    for (let distance = 100; ; distance = -distance) {
      yield* this.ahead(distance);
      yield* this.turnGunRight(360);
    }
  }

  override *onScannedRobot(): Turns {
    yield* this.fire(1);
  }

  override *onHitByBullet(hit: HitByBulletEvent): Turns {
    yield* this.turnLeft(90 - hit.getBearing());
  }
}
