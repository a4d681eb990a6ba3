import type { HitByBulletEvent, Turns } from 'affect-arena/bot';
import MyFirstRobot from './my-first-robot.ts';

/** `MyFirstRobot`, but it turns the other way when it is hit. */
export default class Alien extends MyFirstRobot {
  override *onHitByBullet(hit: HitByBulletEvent): Turns {
    yield* this.turnRight(90 + hit.getBearing());
  }
}
