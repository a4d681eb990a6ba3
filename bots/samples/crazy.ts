import { AdvancedRobot, type HitRobotEvent, TurnCompleteCondition, type Turns } from 'affect-arena/bot';

const FAR = 40_000;

/** Swerves about at full speed and reverses off whatever it hits. Shows `waitFor`. */
export default class Crazy extends AdvancedRobot {
  private forward = true;

  override *run(): Turns {
    this.setColors('#00c800', '#009632', '#006464', '#ffff64', '#ffc8c8');

    while (true) {
      this.forward = true;
      this.setAhead(FAR);
      yield* this.swerve(90);
      yield* this.swerve(-180);
      yield* this.swerve(180);
    }
  }

  override *onScannedRobot(): Turns {
    yield* this.fire(1);
  }

  override onHitWall(): void {
    this.reverse();
  }

  override onHitRobot(collision: HitRobotEvent): void {
    if (collision.isMyFault()) this.reverse();
  }

  /** Turns right by `degrees` while the drive goes on. */
  private *swerve(degrees: number): Turns {
    this.setTurnRight(degrees);
    yield* this.waitFor(new TurnCompleteCondition(this));
  }

  private reverse(): void {
    this.forward = !this.forward;
    this.setAhead(this.forward ? FAR : -FAR);
  }
}
