import {
  type BulletHitBulletEvent,
  type BulletHitEvent,
  type HitByBulletEvent,
  type HitRobotEvent,
  type MessageEvent,
  type Reaction,
  type RobotDeathEvent,
  type ScannedRobotEvent,
  TeamRobot,
} from '../api/index.ts';
import { Tactics } from './tactics.ts';

/** A robot whose events already reach its `tactics`, so that only `run` is left to write. Overridden handlers must call `super`. */
export class TacticalRobot extends TeamRobot {
  /** Its tracking, radar, gun and movement. */
  readonly tactics: Tactics = new Tactics(this);

  override onScannedRobot(event: ScannedRobotEvent): Reaction {
    this.tactics.onScannedRobot(event);
  }

  override onMessageReceived(event: MessageEvent): Reaction {
    this.tactics.onMessageReceived(event);
  }

  override onRobotDeath(event: RobotDeathEvent): Reaction {
    this.tactics.onRobotDeath(event);
  }

  override onBulletHit(event: BulletHitEvent): Reaction {
    this.tactics.onBulletHit(event);
  }

  override onHitByBullet(event: HitByBulletEvent): Reaction {
    this.tactics.onHitByBullet(event);
  }

  override onBulletHitBullet(event: BulletHitBulletEvent): Reaction {
    this.tactics.onBulletHitBullet(event);
  }

  override onHitRobot(event: HitRobotEvent): Reaction {
    this.tactics.onHitRobot(event);
  }
}
