import {
  bestTarget,
  type Contact,
  defineTeam,
  restoreLearning,
  saveLearning,
  TacticalRobot,
  type Turns,
} from 'affect-arena/bot';

/** Turns between one choice of target and the next. */
const TARGET_TURNS = 4;

/** One of the `Skirmishers`: shoots at the handiest enemy, and drives wherever the risk is least. */
export class Skirmisher extends TacticalRobot {
  override *run(): Turns {
    const { tactics } = this;
    let target: Contact | undefined;
    this.setColors('#55663a', '#2f3a20', '#c9d6a3');
    if (this.getRoundNum() === 0) restoreLearning(this);
    while (true) {
      tactics.update();
      if (!target?.alive || this.getTime() % TARGET_TURNS === 0) target = bestTarget(tactics.situation);
      tactics.shoot(target);
      tactics.navigator.drive(target);
      yield* this.execute();
    }
  }

  /** The five share one data folder, so the first saves for all. */
  override onBattleEnded(): void {
    if (this.getName() === this.getRoster()[0]) saveLearning(this);
  }
}

/** Five tanks that share what they see and fire, with no feelings and no vote. */
export default defineTeam({ name: 'Skirmishers', members: Array.from({ length: 5 }, () => ({ bot: Skirmisher })) });
