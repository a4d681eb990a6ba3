import {
  Color,
  cos,
  type HitByBulletEvent,
  type ScannedRobotEvent,
  sin,
  TeamRobot,
  type Turns,
  toRadians,
} from 'affect-arena/bot';

const COLORS = { body: Color.RED, gun: Color.RED, radar: Color.RED, bullet: Color.YELLOW, scan: Color.YELLOW };

/** The eyes of MyFirstTeam: never fires, but tells its droids where each enemy is. Shows sending messages. */
export default class MyFirstLeader extends TeamRobot {
  override *run(): Turns {
    this.setColors(COLORS.body, COLORS.gun, COLORS.radar, COLORS.bullet, COLORS.scan);
    this.broadcastMessage({ kind: 'colors', ...COLORS });

    while (true) {
      this.setTurnRadarRight(10_000);
      yield* this.ahead(100);
      yield* this.back(100);
    }
  }

  override onScannedRobot(other: ScannedRobotEvent): void {
    if (this.isTeammate(other.getName())) return;
    // Headings run clockwise from north, so sine goes with x and cosine with y.
    const direction = toRadians(this.getHeading() + other.getBearing());
    this.broadcastMessage({
      kind: 'enemy',
      x: this.getX() + other.getDistance() * sin(direction),
      y: this.getY() + other.getDistance() * cos(direction),
    });
  }

  /** Turns side on to the shooter, so that the pacing dodges the next shot. */
  override *onHitByBullet(hit: HitByBulletEvent): Turns {
    yield* this.turnLeft(90 - hit.getBearing());
  }
}
