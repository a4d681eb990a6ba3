import { type Contact, distanceBetween, Gun, nearestEnemyRisk } from '../tactics/index.ts';
import { AffectiveRobot } from './affective-robot.ts';
import { type Ballot, type Engagement, honestBallot } from './politics/ballot.ts';

/** A defensive orbit lies this much beyond the safe range, so that it does not keep tipping into a retreat. */
const ORBIT_MARGIN = 1.15;

/**
 * The plain reading of Rebelo et al. (§4.4). It shoots at the plan's target wherever that is, neither dodges nor learns
 * an enemy's habits, and its feelings act only through the vote and through panic.
 */
export class PaperRobot extends AffectiveRobot {
  /** A gun that chooses among circular, linear and head-on aim. */
  override readonly gun: Gun = new Gun(this, this.situation);

  override ballot(): Ballot {
    return honestBallot(this.mind, this.situation, this.settings);
  }

  override chooseTarget(): Contact | undefined {
    const planned = this.isPanicking() ? null : this.getPlan()?.target;
    return (planned ? this.situation.find(planned) : undefined) ?? this.situation.nearestEnemy();
  }

  override move(engagement: Engagement, target: Contact): void {
    const { driver, situation, settings } = this;
    if (engagement === 'tactical') driver.lap(this.lapsClockwise, settings.lapInset);
    else if (engagement === 'opportunistic' && this.getUnhurtTurns() >= settings.confidenceTurns) {
      driver.approach(target, settings.attackRange);
    } else if (distanceBetween(situation.self, situation.nearestEnemy() ?? target) < settings.safeRange) {
      driver.seek(nearestEnemyRisk);
    } else driver.orbit(target, settings.safeRange * ORBIT_MARGIN);
  }

  override flee(threat: Contact): void {
    this.driver.flee(threat);
  }

  override shoot(target: Contact | undefined): void {
    this.gun.holdsFireForMates = !this.isPanicking();
    this.gun.engage(target);
    this.radar.watch(target);
  }
}
