import { Color, Robot, type ScannedRobotEvent, type Turns, Utils } from 'affect-arena/bot';

/** Further than any wall: the drive ends when it gets there. */
const TO_THE_WALL = 5000;

/** Hides in a corner and sweeps the field from it. After a bad round it tries the next corner. Shows `remember`. */
export default class Corners extends Robot {
  private opponentsAtStart = 0;
  /** Whether to stop whatever it is doing in order to shoot. */
  private pausing = false;

  override *run(): Turns {
    this.setColors(Color.RED, Color.BLACK, Color.YELLOW, Color.GREEN, Color.GREEN);
    this.opponentsAtStart = this.getOthers();

    yield* this.turnRight(Utils.normalRelativeAngleDegrees(this.plan().wall - this.getHeading()));
    this.pausing = true;
    yield* this.ahead(TO_THE_WALL);
    yield* this.turnLeft(90);
    yield* this.ahead(TO_THE_WALL);
    yield* this.turnGunLeft(90);

    for (let step = -3; ; step = -step) {
      for (let look = 0; look < 30; look++) yield* this.turnGunRight(step);
    }
  }

  override *onScannedRobot(enemy: ScannedRobotEvent): Turns {
    if (!this.pausing) {
      yield* this.shoot(enemy.getDistance());
      return;
    }
    yield* this.stop();
    yield* this.shoot(enemy.getDistance());
    // While the enemy stays in view, scan() starts this handler again, so resume() comes only once it has gone.
    yield* this.scan();
    yield* this.resume();
  }

  override onDeath(): void {
    const diedEarly = this.opponentsAtStart > 0 && this.getOthers() >= 0.75 * this.opponentsAtStart;
    if (!diedEarly) return;
    const plan = this.plan();
    plan.wall = plan.wall === 180 ? -90 : plan.wall + 90;
  }

  /** The heading of the wall to make for, with the corner at its left end. Unlike a field, it outlasts the round. */
  private plan(): { wall: number } {
    return this.remember('plan', () => ({ wall: 0 }));
  }

  private *shoot(distance: number): Turns {
    if (distance > 200 || this.getEnergy() < 15) yield* this.fire(1);
    else yield* this.fire(distance > 50 ? 2 : 3);
  }
}
