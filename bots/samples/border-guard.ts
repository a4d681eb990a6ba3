import {
  atan2,
  BorderSentry,
  Color,
  cos,
  hypot,
  type RobotDeathEvent,
  Rules,
  type ScannedRobotEvent,
  sin,
  type Turns,
  Utils,
} from 'affect-arena/bot';

const POWER = 3;
/** It fires only when the gun is this near its aim, in pixels at the target. */
const ON_TARGET = 18;

interface Sighting {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly velocity: number;
  readonly time: number;
}

/** A border sentry. It follows the nearest tank in the border along the rim, and shoots where that tank is heading. */
export default class BorderGuard extends BorderSentry {
  private readonly seen = new Map<string, Sighting>();
  private hunted = '';
  private radarWay = 1;

  override *run(): Turns {
    this.setColors(Color.rgb(92, 51, 23), Color.rgb(69, 139, 116), Color.rgb(210, 105, 30));
    this.setScanColor(Color.rgb(202, 255, 112));
    this.setAdjustGunForRobotTurn(true);
    while (true) {
      const target = this.target();
      this.sweep();
      if (target === undefined) this.setAhead(100);
      else {
        this.shoot(target);
        this.follow(target);
      }
      yield* this.execute();
    }
  }

  override onScannedRobot(scan: ScannedRobotEvent): void {
    if (scan.isSentryRobot()) return;
    const direction = this.getHeadingRadians() + scan.getBearingRadians();
    this.seen.set(scan.getName(), {
      x: this.getX() + scan.getDistance() * sin(direction),
      y: this.getY() + scan.getDistance() * cos(direction),
      heading: scan.getHeadingRadians(),
      velocity: scan.getVelocity(),
      time: this.getTime(),
    });
  }

  override onRobotDeath(death: RobotDeathEvent): void {
    this.seen.delete(death.getName());
  }

  /** Once it knows of everyone, the radar turns towards whom it saw longest ago. */
  private sweep(): void {
    const [stalest] = [...this.seen.values()].sort((one, other) => one.time - other.time);
    if (stalest !== undefined && this.seen.size >= this.getOthers() && this.getTime() - stalest.time < 8) {
      this.radarWay = this.turnTo(stalest, this.getRadarHeadingRadians()) < 0 ? -1 : 1;
    }
    this.setTurnRadarRight(this.radarWay * Rules.RADAR_TURN_RATE);
  }

  /** It leaves alone those that were never in the border, and stays with one that has fled inland until it has another. */
  private target(): Sighting | undefined {
    const [nearest] = [...this.seen]
      .filter(([, { x, y }]) => this.isInBorder(x, this.width) || this.isInBorder(y, this.height))
      .sort(([, one], [, other]) => this.distanceTo(one) - this.distanceTo(other));
    this.hunted = nearest?.[0] ?? this.hunted;
    return this.seen.get(this.hunted);
  }

  private shoot(target: Sighting): void {
    let aim = { x: target.x, y: target.y };
    // The time of flight depends on the aim, so a few rounds settle both.
    for (let round = 0; round < 4; round++) {
      const run = target.velocity * (this.distanceTo(aim) / Rules.getBulletSpeed(POWER) + this.getTime() - target.time);
      aim = {
        x: Math.min(Math.max(target.x + run * sin(target.heading), 18), this.width - 18),
        y: Math.min(Math.max(target.y + run * cos(target.heading), 18), this.height - 18),
      };
    }
    const offAim = this.turnTo(aim, this.getGunHeadingRadians());
    this.setTurnGunRightRadians(offAim);
    if (Math.abs(offAim) * this.distanceTo(aim) < ON_TARGET) this.setFire(POWER);
  }

  /** Drives along one side of the border until it is level with the target, and in a corner takes the longer way left. */
  private follow(target: Sighting): void {
    const east = target.x - this.getX();
    const north = target.y - this.getY();
    const mayGoNorth = this.isInBorder(this.getX(), this.width);
    const goesEast = this.isInBorder(this.getY(), this.height) && !(mayGoNorth && Math.abs(north) >= Math.abs(east));
    const way = goesEast ? east : north;
    this.setTurnRightRadians(Utils.normalRelativeAngle((goesEast ? Math.PI / 2 : 0) - this.getHeadingRadians()));
    this.setAhead(way > 0 ? 100 : -100);
  }

  private isInBorder(place: number, length: number): boolean {
    return Math.min(place, length - place) < this.getSentryBorderSize();
  }

  private get width(): number {
    return this.getBattleFieldWidth();
  }

  private get height(): number {
    return this.getBattleFieldHeight();
  }

  private distanceTo({ x, y }: Pick<Sighting, 'x' | 'y'>): number {
    return hypot(x - this.getX(), y - this.getY());
  }

  private turnTo({ x, y }: Pick<Sighting, 'x' | 'y'>, heading: number): number {
    return Utils.normalRelativeAngle(atan2(x - this.getX(), y - this.getY()) - heading);
  }
}
