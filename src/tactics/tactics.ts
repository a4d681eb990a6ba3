import type * as api from '../api/index.ts';
import { type AdvancedRobot, TeamRobot } from '../api/index.ts';
import { circularAim, headOnAim } from './aim.ts';
import type { Contact } from './contact.ts';
import { Crossfire } from './crossfire.ts';
import { Dispatcher, isBulletin } from './dispatcher.ts';
import { Gun } from './gun.ts';
import { LearningAim } from './learning-aim.ts';
import { Lookout } from './lookout.ts';
import { Navigator } from './navigator.ts';
import { boldPower } from './power.ts';
import { Situation } from './situation.ts';

/**
 * The strongest parts, wired together. Pass it the robot's events; each turn, call `update`, then `shoot`, and move
 * by `navigator.drive` or in any other way. In a team it sends and reads its own messages.
 */
export class Tactics {
  /** Where the bullets are. */
  readonly crossfire: Crossfire;
  /** A gun that chooses among circular, learning and head-on aim, and fires by `boldPower`. */
  readonly gun: Gun;
  /** The radar's control. */
  readonly lookout: Lookout;
  /** Minimum-risk movement. */
  readonly navigator: Navigator;
  /** What tells mates of sightings and shots; null unless the robot is a `TeamRobot`. */
  readonly dispatcher: Dispatcher | null;

  constructor(
    robot: AdvancedRobot,
    /** Where the tanks are. */
    readonly situation: Situation = new Situation(robot),
  ) {
    this.crossfire = new Crossfire(robot, situation);
    this.gun = new Gun(robot, situation, [circularAim, new LearningAim(robot), headOnAim]);
    this.gun.powerRule = boldPower;
    this.lookout = new Lookout(robot, situation);
    this.navigator = new Navigator(robot, situation, this.crossfire);
    this.dispatcher = robot instanceof TeamRobot ? new Dispatcher(robot, situation, this.crossfire) : null;
  }

  /** Brings the situation and the crossfire up to the present turn. Call it first. */
  update(): void {
    this.situation.update();
    this.crossfire.update();
  }

  /** This turn's gun and radar orders and message. Call it every turn, with a target or not. Says whether it fired. */
  shoot(target?: Contact | null, power?: number): boolean {
    const fired = this.gun.engage(target, power);
    this.lookout.watch(target);
    this.dispatcher?.send(this.gun.lastShot);
    return fired;
  }

  /** Call from `onScannedRobot`. */
  onScannedRobot(event: api.ScannedRobotEvent): void {
    const { situation, crossfire } = this;
    const { lastShotAfter } = crossfire;
    const tank = situation.onScannedRobot(event);
    if (!tank || tank.isMate) return;
    this.dispatcher?.saw(tank, crossfire.lastShotAfter === lastShotAfter ? null : crossfire.lastShotAfter);
  }

  /** Call from `onMessageReceived`. Says whether the message was a bulletin; any other is left alone. */
  onMessageReceived(event: api.MessageEvent): boolean {
    const message = event.getMessage();
    if (!isBulletin(message)) return false;
    this.dispatcher?.hear(message);
    return true;
  }

  /** Call from `onRobotDeath`. */
  onRobotDeath(event: api.RobotDeathEvent): void {
    this.situation.onRobotDeath(event);
  }

  /** Call from `onBulletHit`. */
  onBulletHit(event: api.BulletHitEvent): void {
    this.situation.onBulletHit(event);
    this.crossfire.onBulletHit(event);
    this.dispatcher?.spend(event.getBullet());
  }

  /** Call from `onHitByBullet`. */
  onHitByBullet(event: api.HitByBulletEvent): void {
    this.crossfire.onEnemyBullet(event.getBullet());
  }

  /** Call from `onBulletHitBullet`. */
  onBulletHitBullet(event: api.BulletHitBulletEvent): void {
    this.crossfire.onEnemyBullet(event.getHitBullet());
    this.dispatcher?.spend(event.getBullet());
  }

  /** Call from `onHitRobot`. */
  onHitRobot(event: api.HitRobotEvent): void {
    this.crossfire.onHitRobot(event);
  }
}
