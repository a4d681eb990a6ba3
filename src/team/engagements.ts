import { type Contact, type Driver, distanceBetween, nearestEnemyRisk, type Situation } from '../tactics/index.ts';
import type { Engagement } from './ballot.ts';
import type { AffectiveSettings } from './settings.ts';

/** What the engagements work with. */
export interface Drive {
  readonly driver: Driver;
  readonly situation: Situation;
  readonly settings: AffectiveSettings;
  /** Turns since the last bullet or collision taken. */
  readonly unhurtTurns: number;
  /** The direction of this round's laps. */
  readonly clockwise: boolean;
}

/** A defensive orbit lies this much beyond the safe range, so that it does not keep tipping into a retreat. */
const ORBIT_MARGIN = 1.15;

/** Orders one turn of an engagement (Rebelo et al. §4.4). */
export function driveEngagement(engagement: Engagement, target: Contact, drive: Drive): void {
  const { driver, situation, settings } = drive;
  if (engagement === 'tactical') driver.lap(drive.clockwise, settings.lapInset);
  else if (engagement === 'opportunistic' && drive.unhurtTurns >= settings.confidenceTurns) {
    driver.approach(target, settings.attackRange);
  } else if (distanceBetween(situation.self, situation.nearestEnemy() ?? target) < settings.safeRange) {
    driver.seek(nearestEnemyRisk);
  } else driver.orbit(target, settings.safeRange * ORBIT_MARGIN);
}
