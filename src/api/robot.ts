import { toRadians } from '../core/angles.ts';
import type { Bullet } from './bullet.ts';
import { Displays } from './displays.ts';
import { runningCockpit } from './running.ts';
import { aBoolean, aNumber } from './slips.ts';
import { type Turns, Until } from './turns.ts';

/**
 * The simplest robot: it does one thing at a time. Override `run` and the `on…` handlers, and put `yield*` before
 * each call that returns `Turns`. Walls do not hurt it, and a shot fired straight from `onScannedRobot` is aimed for it.
 */
export class Robot extends Displays {
  readonly #cockpit = runningCockpit();

  /** Drives forward by `distance` pixels, and waits until it has, or has hit something. */
  ahead(distance: number): Turns {
    this.#cockpit.move(aNumber('ahead', distance));
    return this.#cockpit.block(Until.moved, 'ahead', distance);
  }

  /** Drives backward by `distance` pixels, and waits until it has, or has hit something. */
  back(distance: number): Turns {
    this.#cockpit.move(-aNumber('back', distance));
    return this.#cockpit.block(Until.moved, 'back', distance);
  }

  /** Turns the body anticlockwise by `degrees`, and waits until it has. The gun and radar turn with it, unless adjusted. */
  turnLeft(degrees: number): Turns {
    this.#cockpit.turnBody(toRadians(-aNumber('turnLeft', degrees)));
    return this.#cockpit.block(Until.bodyTurned, 'turnLeft', degrees);
  }

  /** Turns the body clockwise by `degrees`, and waits until it has. The gun and radar turn with it, unless adjusted. */
  turnRight(degrees: number): Turns {
    this.#cockpit.turnBody(toRadians(aNumber('turnRight', degrees)));
    return this.#cockpit.block(Until.bodyTurned, 'turnRight', degrees);
  }

  /** Turns the gun anticlockwise by `degrees`, and waits until it has. The radar turns with it, unless adjusted. */
  turnGunLeft(degrees: number): Turns {
    this.#cockpit.turnGun(toRadians(-aNumber('turnGunLeft', degrees)));
    return this.#cockpit.block(Until.gunTurned, 'turnGunLeft', degrees);
  }

  /** Turns the gun clockwise by `degrees`, and waits until it has. The radar turns with it, unless adjusted. */
  turnGunRight(degrees: number): Turns {
    this.#cockpit.turnGun(toRadians(aNumber('turnGunRight', degrees)));
    return this.#cockpit.block(Until.gunTurned, 'turnGunRight', degrees);
  }

  /** Turns the radar anticlockwise by `degrees`, and waits until it has. */
  turnRadarLeft(degrees: number): Turns {
    this.#cockpit.turnRadar(toRadians(-aNumber('turnRadarLeft', degrees)));
    return this.#cockpit.block(Until.radarTurned, 'turnRadarLeft', degrees);
  }

  /** Turns the radar clockwise by `degrees`, and waits until it has. */
  turnRadarRight(degrees: number): Turns {
    this.#cockpit.turnRadar(toRadians(aNumber('turnRadarRight', degrees)));
    return this.#cockpit.block(Until.radarTurned, 'turnRadarRight', degrees);
  }

  /** Fires with `power` from 0.1 to 3, which costs that much energy. Takes one turn, even if the gun is too hot to shoot. */
  fire(power: number): Turns {
    this.#cockpit.fire(aNumber('fire', power));
    return this.#cockpit.block(Until.nextTurn, 'fire', power);
  }

  /** Like `fire`, and gives the bullet, or null if there was no shot: `const bullet = yield* this.fireBullet(2)`. */
  fireBullet(power: number): Turns<Bullet | null> {
    const bullet = this.#cockpit.fire(aNumber('fireBullet', power));
    return this.#cockpit.blockFor(bullet && this.#cockpit.bullets.fired(bullet), Until.nextTurn, 'fireBullet', power);
  }

  /** Takes a turn to look, even if nothing moves. Inside `onScannedRobot`, a new sighting restarts that handler. */
  scan(): Turns {
    return this.#cockpit.scan();
  }

  /** Takes a turn to stop, saving the unfinished moves for `resume`. A second stop replaces them only with `overwrite`. */
  stop(overwrite = false): Turns {
    this.#cockpit.stop(overwrite);
    return this.#cockpit.block(Until.nextTurn, 'stop');
  }

  /** Takes a turn to take up the moves that `stop` saved. */
  resume(): Turns {
    this.#cockpit.resume();
    return this.#cockpit.block(Until.nextTurn, 'resume');
  }

  /** Lets one turn pass. */
  doNothing(): Turns {
    return this.#cockpit.block(Until.nextTurn, 'doNothing');
  }

  /** Does nothing, as in Robocode, unless the robot is an `AdvancedRobot`. */
  setInterruptible(_interruptible: boolean): void {}

  /** With true, the gun keeps its direction when the body turns. */
  setAdjustGunForRobotTurn(independent: boolean): void {
    this.#cockpit.draft.orders.adjustGunForBody = aBoolean('setAdjustGunForRobotTurn', independent);
  }

  /** With true, the radar keeps its direction when the body turns. */
  setAdjustRadarForRobotTurn(independent: boolean): void {
    this.#cockpit.adjustRadarForBody(aBoolean('setAdjustRadarForRobotTurn', independent));
  }

  /** With true, the radar keeps its direction when the gun turns, and when the body does unless you have set that. */
  setAdjustRadarForGunTurn(independent: boolean): void {
    this.#cockpit.adjustRadarForGun(aBoolean('setAdjustRadarForGunTurn', independent));
  }
}
