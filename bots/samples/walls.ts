import { Color, type HitRobotEvent, Robot, type Turns } from 'affect-arena/bot';

/** Laps the field clockwise along the walls, with its gun pointing inward. */
export default class Walls extends Robot {
  /** True along a wall, where it pays to keep shooting at whatever is in view; false at a corner. */
  private watching = false;

  override *run(): Turns {
    this.setColors(Color.BLACK, Color.BLACK, Color.ORANGE, Color.CYAN, Color.CYAN);
    // A drive ends at the first wall, so any distance this long means "to the wall".
    const toTheWall = Math.max(this.getBattleFieldWidth(), this.getBattleFieldHeight());

    yield* this.turnLeft(this.getHeading() % 90);
    yield* this.ahead(toTheWall);
    this.watching = true;
    yield* this.turnGunRight(90);
    yield* this.turnRight(90);

    while (true) {
      this.watching = true;
      yield* this.ahead(toTheWall);
      this.watching = false;
      yield* this.turnRight(90);
    }
  }

  override *onScannedRobot(): Turns {
    yield* this.fire(2);
    // If the enemy is still in view, scan() starts this handler again.
    if (this.watching) yield* this.scan();
  }

  override *onHitRobot(collision: HitRobotEvent): Turns {
    const inFront = Math.abs(collision.getBearing()) < 90;
    yield* this.ahead(inFront ? -100 : 100);
  }
}
