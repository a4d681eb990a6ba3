import { bestTarget, restoreLearning, Surfing, saveLearning, TacticalRobot, type Turns } from 'affect-arena/bot';

/** A duelist that surfs its enemy's shots and learns where it dodges. In a melee it keeps clear of the crowd. */
export default class Surfer extends TacticalRobot {
  readonly surfing = new Surfing(this, this.tactics.situation, this.tactics.crossfire);

  override *run(): Turns {
    const { tactics, surfing } = this;
    this.setColors('#0f6e8c', '#f4f1de', '#7fd6e8');
    if (this.getRoundNum() === 0) restoreLearning(this);
    while (true) {
      tactics.update();
      const target = bestTarget(tactics.situation);
      tactics.shoot(target);
      if (target && this.getOthers() === 1) surfing.surf(target);
      else tactics.navigator.drive(target);
      yield* this.execute();
    }
  }

  override onBattleEnded(): void {
    saveLearning(this);
  }
}
