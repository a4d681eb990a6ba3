import { AffectiveRobot, type Contact, directionTo, distanceBetween, type Engagement, Utils } from 'affect-arena/bot';

/** Takes "close in" to mean "ram", straight down the enemy's barrel. Shows changing an affective tank's movement. */
export default class Daredevil extends AffectiveRobot {
  override move(engagement: Engagement, target: Contact): void {
    if (engagement !== 'opportunistic' || this.mind.ease < Number(this.settings.custom.chargeAt ?? 0.5)) {
      super.move(engagement, target);
      return;
    }
    const { self } = this.situation;
    this.setTurnRightRadians(Utils.normalRelativeAngle(directionTo(self, target) - self.heading));
    this.setAhead(distanceBetween(self, target));
  }
}
