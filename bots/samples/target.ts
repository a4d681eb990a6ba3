import { AdvancedRobot, Color, Condition, type Turns } from 'affect-arena/bot';

/** Target practice: sits still, and moves on each time it has lost 20 energy. Shows a custom event. */
export default class Target extends AdvancedRobot {
  private threshold = 80;

  override run(): void {
    this.setColors(Color.WHITE, Color.WHITE, Color.WHITE);
    this.addCustomEvent(new Condition('hurt', 80, () => this.getEnergy() <= this.threshold));
  }

  override *onCustomEvent(): Turns {
    // A condition fires on every turn that it holds, so lower the threshold before taking any turns.
    this.threshold -= 20;
    this.out.println(`Energy left: ${Math.round(this.getEnergy())}`);
    yield* this.turnLeft(65);
    yield* this.ahead(100);
  }
}
