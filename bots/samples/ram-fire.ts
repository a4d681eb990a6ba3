import { Color, type HitRobotEvent, Robot, type ScannedRobotEvent, type Turns } from 'affect-arena/bot';

/** The hardest shot that leaves an enemy alive, by the energy it has. A kill by ramming earns the larger bonus. */
const SOFTENING_SHOTS = [
  { energyAbove: 16, power: 3 },
  { energyAbove: 10, power: 2 },
  { energyAbove: 4, power: 1 },
  { energyAbove: 2, power: 0.5 },
  { energyAbove: 0.4, power: 0.1 },
] as const;

/** Charges at whatever it sees, wears it down at point-blank range and finishes it by ramming. */
export default class RamFire extends Robot {
  /** The side an enemy was last on: 1 for right, -1 for left. */
  private side = 1;

  override *run(): Turns {
    this.setColors(Color.LIGHT_GRAY, Color.GRAY, Color.DARK_GRAY);
    while (true) yield* this.turnRight(5 * this.side);
  }

  override *onScannedRobot(enemy: ScannedRobotEvent): Turns {
    yield* this.face(enemy.getBearing());
    yield* this.ahead(enemy.getDistance() + 5);
    yield* this.scan();
  }

  override *onHitRobot(enemy: HitRobotEvent): Turns {
    yield* this.face(enemy.getBearing());
    const shot = SOFTENING_SHOTS.find(({ energyAbove }) => enemy.getEnergy() > energyAbove);
    if (shot) yield* this.fire(shot.power);
    yield* this.ahead(40);
  }

  private *face(bearing: number): Turns {
    this.side = bearing >= 0 ? 1 : -1;
    yield* this.turnRight(bearing);
  }
}
