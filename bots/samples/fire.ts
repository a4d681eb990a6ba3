import {
  Color,
  type HitByBulletEvent,
  type HitRobotEvent,
  Robot,
  type ScannedRobotEvent,
  type Turns,
  Utils,
} from 'affect-arena/bot';

/** Sits still and turns its gun slowly, firing at what it finds. Moves only when it is hit. */
export default class Fire extends Robot {
  /** The next dodge in px; forward and backward by turns. */
  private dodge = 50;

  override *run(): Turns {
    this.setColors(Color.ORANGE, Color.ORANGE, Color.RED, Color.RED, Color.RED);
    while (true) yield* this.turnGunRight(5);
  }

  override *onScannedRobot(enemy: ScannedRobotEvent): Turns {
    const worthIt = enemy.getDistance() < 50 && this.getEnergy() > 50;
    yield* this.fire(worthIt ? 3 : 1);
    // While the enemy stays in view, scan() starts this handler again, and the gun stays on it.
    yield* this.scan();
  }

  /** Steps across the bullet's path. */
  override *onHitByBullet(hit: HitByBulletEvent): Turns {
    yield* this.turnRight(Utils.normalRelativeAngleDegrees(90 - (this.getHeading() - hit.getHeading())));
    yield* this.ahead(this.dodge);
    this.dodge = -this.dodge;
    yield* this.scan();
  }

  override *onHitRobot(collision: HitRobotEvent): Turns {
    const direction = collision.getBearing() + this.getHeading();
    yield* this.turnGunRight(Utils.normalRelativeAngleDegrees(direction - this.getGunHeading()));
    yield* this.fire(3);
  }
}
