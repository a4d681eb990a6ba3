import { AdvancedRobot, Color } from 'affect-arena/bot';

/** Does nothing but count the rounds. Shows `remember`, which keeps data from one round to the next. */
export default class SittingDuck extends AdvancedRobot {
  override run(): void {
    this.setBodyColor(Color.YELLOW);
    this.setGunColor(Color.YELLOW);

    const diary = this.remember('diary', () => ({ rounds: 0 }));
    diary.rounds++;
    this.out.println(`Rounds spent sitting still: ${diary.rounds}`);
  }
}
