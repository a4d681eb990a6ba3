import { AdvancedRobot, Color, type HitRobotEvent, type Turns } from 'affect-arena/bot';

/** Drives in circles and fires hard at whatever passes its gun. Shows how a `set…` call runs during a blocking one. */
export default class SpinBot extends AdvancedRobot {
  override *run(): Turns {
    this.setBodyColor(Color.BLUE);
    this.setGunColor(Color.BLUE);
    this.setRadarColor(Color.BLACK);
    this.setScanColor(Color.YELLOW);

    while (true) {
      this.setTurnRight(10_000);
      this.setMaxVelocity(5);
      yield* this.ahead(10_000);
    }
  }

  override *onScannedRobot(): Turns {
    yield* this.fire(3);
  }

  override *onHitRobot(collision: HitRobotEvent): Turns {
    if (Math.abs(collision.getBearing()) < 10) yield* this.fire(3);
    if (collision.isMyFault()) yield* this.turnRight(10);
  }
}
