import { RateControlRobot, type Turns } from 'affect-arena/bot';

/** Shuttles to and fro with its gun spinning, and curves away when hit. Shows steering by rates, not amounts. */
export default class VelociRobot extends RateControlRobot {
  override *run(): Turns {
    this.setGunRotationRate(15);

    for (let tick = 0; ; tick++) {
      if (tick % 64 === 0) {
        this.setTurnRate(0);
        this.setVelocityRate(4);
      }
      if (tick % 64 === 32) this.setVelocityRate(-6);
      yield* this.execute();
    }
  }

  override *onScannedRobot(): Turns {
    yield* this.fire(1);
  }

  override onHitByBullet(): void {
    this.setTurnRate(5);
  }

  override onHitWall(): void {
    this.setVelocityRate(-this.getVelocityRate());
  }
}
