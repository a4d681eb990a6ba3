import { AdvancedRobot, atan2, Color, type Turns, Utils } from 'affect-arena/bot';

/** What Robocode's hand-driven sample does when nobody drives it: it sits, and aims at the field's origin. */
export default class Interactive extends AdvancedRobot {
  override *run(): Turns {
    this.setColors(Color.BLACK, Color.WHITE, Color.RED);
    while (true) {
      const toOrigin = atan2(-this.getX(), -this.getY());
      this.setTurnGunRightRadians(Utils.normalRelativeAngle(toOrigin - this.getGunHeadingRadians()));
      yield* this.execute();
    }
  }
}
