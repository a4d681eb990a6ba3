import { Color, JuniorRobot, type Turns } from 'affect-arena/bot';

/** `MyFirstRobot` as a `JuniorRobot`: what it knows is in fields, in whole numbers, and `run` repeats by itself. */
export default class MyFirstJuniorRobot extends JuniorRobot {
  override *run(): Turns {
    this.setColors(Color.rgb(0, 128, 0), Color.BLACK, Color.BLUE);
    yield* this.ahead(100);
    yield* this.turnGunRight(360);
    yield* this.back(100);
    yield* this.turnGunRight(360);
  }

  override *onScannedRobot(): Turns {
    yield* this.turnGunTo(this.scannedAngle);
    yield* this.fire(1);
  }

  /** Curves away until it is side on to the shooter. */
  override *onHitByBullet(): Turns {
    yield* this.turnAheadLeft(100, 90 - this.hitByBulletBearing);
  }
}
