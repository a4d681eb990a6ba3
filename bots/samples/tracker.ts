import { Color, type HitRobotEvent, Robot, type ScannedRobotEvent, type Turns, Utils } from 'affect-arena/bot';

/** Picks one enemy, closes to 140 px and fires hard. Shows how to keep state between `run` and the handlers. */
export default class Tracker extends Robot {
  /** The name of the enemy it is after. */
  private quarry: string | null = null;
  /** Degrees the gun turns for each look. */
  private sweep = 10;
  /** Looks since the quarry was last seen. */
  private misses = 0;

  override *run(): Turns {
    this.setColors('#808032', '#323214', '#c8c846', Color.BLUE, Color.WHITE);
    this.setAdjustGunForRobotTurn(true);

    // Look on the way the quarry was going, then back to the left, then right; in the end, settle for anyone.
    while (true) {
      yield* this.turnGunRight(this.sweep);
      this.misses++;
      if (this.misses >= 3) this.sweep = this.misses <= 5 ? -10 : 10;
      if (this.misses >= 12) this.quarry = null;
    }
  }

  override *onScannedRobot(enemy: ScannedRobotEvent): Turns {
    if (this.quarry !== null && this.quarry !== enemy.getName()) return;
    this.quarry = enemy.getName();
    this.misses = 0;
    const bearing = enemy.getBearing();
    const distance = enemy.getDistance();

    yield* this.aim(bearing);
    if (distance > 150) {
      yield* this.turnRight(bearing);
      yield* this.ahead(distance - 140);
      return;
    }

    yield* this.fire(3);
    if (distance < 100) {
      const inFront = bearing > -90 && bearing <= 90;
      yield* this.ahead(inFront ? -40 : 40);
    }
    yield* this.scan();
  }

  override *onHitRobot(collision: HitRobotEvent): Turns {
    this.quarry = collision.getName();
    yield* this.aim(collision.getBearing());
    yield* this.fire(3);
    yield* this.back(50);
  }

  override *onWin(): Turns {
    for (let wiggle = 0; wiggle < 50; wiggle++) {
      yield* this.turnRight(30);
      yield* this.turnLeft(30);
    }
  }

  private *aim(bearing: number): Turns {
    this.sweep = Utils.normalRelativeAngleDegrees(bearing + (this.getHeading() - this.getRadarHeading()));
    yield* this.turnGunRight(this.sweep);
  }
}
