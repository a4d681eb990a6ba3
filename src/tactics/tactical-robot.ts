import type * as api from '../api/index.ts';
import { type Reaction, TeamRobot } from '../api/index.ts';
import { Tactics } from './tactics.ts';

/** A robot whose events already reach its `tactics`, so that only `run` is left to write. Overridden handlers must call `super`. */
export class TacticalRobot extends TeamRobot {
  /** Its tracking, radar, gun and movement. */
  readonly tactics: Tactics = new Tactics(this);

  override onScannedRobot(event: api.ScannedRobotEvent): Reaction {
    this.tactics.onScannedRobot(event);
  }

  override onMessageReceived(event: api.MessageEvent): Reaction {
    this.tactics.onMessageReceived(event);
  }

  override onRobotDeath(event: api.RobotDeathEvent): Reaction {
    this.tactics.onRobotDeath(event);
  }

  override onBulletHit(event: api.BulletHitEvent): Reaction {
    this.tactics.onBulletHit(event);
  }

  override onHitByBullet(event: api.HitByBulletEvent): Reaction {
    this.tactics.onHitByBullet(event);
  }

  override onBulletHitBullet(event: api.BulletHitBulletEvent): Reaction {
    this.tactics.onBulletHitBullet(event);
  }

  override onHitRobot(event: api.HitRobotEvent): Reaction {
    this.tactics.onHitRobot(event);
  }
}
