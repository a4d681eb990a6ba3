import { Color, Robot, type ScannedRobotEvent, type Turns, Utils } from 'affect-arena/bot';

/** A turret: never drives, follows an enemy with its gun, and fires harder the better it is lined up. */
export default class TrackFire extends Robot {
  override *run(): Turns {
    this.setColors(Color.PINK, Color.PINK, Color.PINK, Color.PINK, Color.PINK);
    while (true) yield* this.turnGunRight(10);
  }

  override *onScannedRobot(enemy: ScannedRobotEvent): Turns {
    const offAim = Utils.normalRelativeAngleDegrees(this.getHeading() + enemy.getBearing() - this.getGunHeading());
    yield* this.turnGunRight(offAim);

    if (Math.abs(offAim) <= 3 && this.getGunHeat() === 0) {
      // Keep a little energy back: a tank with none is disabled.
      yield* this.fire(Math.min(3 - Math.abs(offAim), this.getEnergy() - 0.1));
    }
    // A radar that has not moved sees nothing unless it is asked to look.
    if (offAim === 0) yield* this.scan();
  }

  override *onWin(): Turns {
    yield* this.turnRight(36_000);
  }
}
