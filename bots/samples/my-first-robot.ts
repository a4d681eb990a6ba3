import { type HitByBulletEvent, Robot, type Turns } from 'affect-arena/bot';

/** Paces back and forth, looking all round at each end. The place to start: whatever takes turns is `yield*`. */
export default class MyFirstRobot extends Robot {
  override *run(): Turns {
    while (true) {
      yield* this.ahead(100);
      yield* this.turnGunRight(360);
      yield* this.back(100);
      yield* this.turnGunRight(360);
    }
  }

  /** The radar rides on the gun, so whatever it sees is in the line of fire. */
  override *onScannedRobot(): Turns {
    yield* this.fire(1);
  }

  /** Turns side on to the shooter, so that the pacing dodges the next shot. */
  override *onHitByBullet(hit: HitByBulletEvent): Turns {
    yield* this.turnLeft(90 - hit.getBearing());
  }
}
