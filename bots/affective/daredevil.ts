import { AffectiveRobot, type Contact, directionTo, distanceBetween, type Engagement, Utils } from 'affect-arena/bot';

/**
 * Once a good run has gone to its head, it takes "close in" to mean picking an enemy that no mate is shooting at, and
 * ramming it straight down the barrel without a shot. Shows changing an affective tank's target, movement and gun.
 */
export default class Daredevil extends AffectiveRobot {
  private quarry: Contact | undefined;
  /** A straight charge needs an empty field. */
  private readonly hasRoom = this.getMap().obstacles.length === 0;

  override chooseTarget(): Contact | undefined {
    const { enemies, mates } = this.situation;
    const isUnclaimed = (enemy: Contact): boolean => enemy.alive && mates.every(({ target }) => target !== enemy);
    if (!this.isCocky()) this.quarry = undefined;
    else if (!this.quarry || !isUnclaimed(this.quarry)) this.quarry = enemies.find(isUnclaimed);
    return this.quarry ?? super.chooseTarget();
  }

  override move(engagement: Engagement, target: Contact): void {
    if (target !== this.quarry) {
      super.move(engagement, target);
      return;
    }
    const { self } = this.situation;
    this.setTurnRightRadians(Utils.normalRelativeAngle(directionTo(self, target) - self.heading));
    this.setAhead(distanceBetween(self, target));
  }

  override shoot(target: Contact | undefined): void {
    // Where is the glory in a bullet?
    if (this.quarry) this.tactics.shoot(target, 0);
    else super.shoot(target);
  }

  private isCocky(): boolean {
    const isAttacking = this.getPlan()?.engagement === 'opportunistic' && !this.isPanicking();
    return this.hasRoom && isAttacking && this.mind.ease > Number(this.settings.custom.chargeAt);
  }
}
