// biome-ignore-all lint/correctness/noUnusedFunctionParameters: editors copy these names into overrides.
import type { Pen } from '../core/pen.ts';
import type { BattleEndedEvent, DeathEvent, RoundEndedEvent, WinEvent } from './battle-events.ts';
import type {
  BulletHitBulletEvent,
  BulletHitEvent,
  BulletMissedEvent,
  HitByBulletEvent,
  HitRobotEvent,
  HitWallEvent,
  RobotDeathEvent,
  ScannedRobotEvent,
} from './combat-events.ts';
import type { StatusEvent } from './status.ts';
import type { Reaction } from './turns.ts';

/**
 * The methods that a battle calls. A handler runs inside whichever blocking call is waiting, and only an event of higher
 * priority interrupts it. Write it as a plain method, or as a generator (`*onHitWall`) if it makes blocking calls.
 */
export class Handlers {
  /** The main routine, started afresh in each round. Usually `*run(): Turns { while (true) { yield* … } }`. */
  run(): Reaction {}

  /** Called at the start of every turn. Priority 99. */
  onStatus(event: StatusEvent): Reaction {}

  /** Called for each robot that the radar sweeps over, nearest first. Priority 10. */
  onScannedRobot(event: ScannedRobotEvent): Reaction {}

  /** Called when a bullet hits you. Priority 20. */
  onHitByBullet(event: HitByBulletEvent): Reaction {}

  /** Called when you drive into a wall. Priority 30. */
  onHitWall(event: HitWallEvent): Reaction {}

  /** Called when you collide with a robot, whoever was at fault. Priority 40. */
  onHitRobot(event: HitRobotEvent): Reaction {}

  /** Called when one of your bullets hits a robot. Priority 50. */
  onBulletHit(event: BulletHitEvent): Reaction {}

  /** Called when one of your bullets hits another bullet. Priority 55. */
  onBulletHitBullet(event: BulletHitBulletEvent): Reaction {}

  /** Called when one of your bullets hits a wall. Priority 60. */
  onBulletMissed(event: BulletMissedEvent): Reaction {}

  /** Called when another robot dies. Priority 70. */
  onRobotDeath(event: RobotDeathEvent): Reaction {}

  /** Called when you die. A blocking call here never returns. */
  onDeath(event: DeathEvent): Reaction {}

  /** Called when you win a round. There is time for a victory dance. */
  onWin(event: WinEvent): Reaction {}

  /** Called when the round is decided, if you were alive when that turn began. */
  onRoundEnded(event: RoundEndedEvent): Reaction {}

  /** Called at the end of each turn, only while someone watches, to draw on the field. It must not give orders. */
  onPaint(pen: Pen): void {}

  /** Called when the last round is decided. */
  onBattleEnded(event: BattleEndedEvent): Reaction {}
}
