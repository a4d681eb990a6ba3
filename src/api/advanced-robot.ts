import { toDegrees, toRadians } from '../core/angles.ts';
import type { Bullet } from './bullet.ts';
import { DataDirectory, DataFile } from './data-file.ts';
import { EventControls } from './event-controls.ts';
import { runningCockpit } from './running.ts';
import { aNumber } from './slips.ts';
import { type Turns, Until } from './turns.ts';

/**
 * A robot that drives, turns, scans and fires all at once: give orders with the `set…` methods, then
 * `yield* this.execute()`. Walls hurt it, and it gets no help with aiming.
 */
export class AdvancedRobot extends EventControls {
  readonly #cockpit = runningCockpit();

  /** Carries out your orders for one turn. */
  execute(): Turns {
    return this.#cockpit.block(Until.nextTurn, 'execute');
  }

  /** Orders a drive forward by `distance` pixels, in place of any distance left. */
  setAhead(distance: number): void {
    this.#cockpit.move(aNumber('setAhead', distance));
  }

  /** Orders a drive backward by `distance` pixels, in place of any distance left. */
  setBack(distance: number): void {
    this.#cockpit.move(-aNumber('setBack', distance));
  }

  /** Orders a shot with `power` from 0.1 to 3. It leaves before the gun turns, and only if the gun is cold. */
  setFire(power: number): void {
    this.#cockpit.fire(aNumber('setFire', power));
  }

  /** Like `setFire`, and gives the bullet, or null if there will be no shot. */
  setFireBullet(power: number): Bullet | null {
    const bullet = this.#cockpit.fire(aNumber('setFireBullet', power));
    return bullet && this.#cockpit.bullets.fired(bullet);
  }

  /** Cancels all moves, saving them for `setResume`. A second stop replaces what is saved only with `overwrite`. */
  setStop(overwrite = false): void {
    this.#cockpit.stop(overwrite);
  }

  /** Takes up the moves that `setStop` saved. */
  setResume(): void {
    this.#cockpit.resume();
  }

  /** Limits your speed, in pixels per turn, to at most 8. */
  setMaxVelocity(velocity: number): void {
    this.#cockpit.limitVelocity(aNumber('setMaxVelocity', velocity));
  }

  /** Limits your body's turning, in degrees per turn, to at most 10. */
  setMaxTurnRate(degrees: number): void {
    this.#cockpit.limitTurnRate(toRadians(aNumber('setMaxTurnRate', degrees)));
  }

  /** Orders the body to turn anticlockwise by `degrees`, in place of any turn it has left. */
  setTurnLeft(degrees: number): void {
    this.#cockpit.turnBody(toRadians(-aNumber('setTurnLeft', degrees)));
  }

  /** Orders the body to turn clockwise by `degrees`, in place of any turn it has left. */
  setTurnRight(degrees: number): void {
    this.#cockpit.turnBody(toRadians(aNumber('setTurnRight', degrees)));
  }

  /** Orders the gun to turn anticlockwise by `degrees`, in place of any turn it has left. */
  setTurnGunLeft(degrees: number): void {
    this.#cockpit.turnGun(toRadians(-aNumber('setTurnGunLeft', degrees)));
  }

  /** Orders the gun to turn clockwise by `degrees`, in place of any turn it has left. */
  setTurnGunRight(degrees: number): void {
    this.#cockpit.turnGun(toRadians(aNumber('setTurnGunRight', degrees)));
  }

  /** Orders the radar to turn anticlockwise by `degrees`, in place of any turn it has left. */
  setTurnRadarLeft(degrees: number): void {
    this.#cockpit.turnRadar(toRadians(-aNumber('setTurnRadarLeft', degrees)));
  }

  /** Orders the radar to turn clockwise by `degrees`, in place of any turn it has left. */
  setTurnRadarRight(degrees: number): void {
    this.#cockpit.turnRadar(toRadians(aNumber('setTurnRadarRight', degrees)));
  }

  /** Orders the body to turn anticlockwise by `radians`, in place of any turn it has left. */
  setTurnLeftRadians(radians: number): void {
    this.#cockpit.turnBody(-aNumber('setTurnLeftRadians', radians));
  }

  /** Orders the body to turn clockwise by `radians`, in place of any turn it has left. */
  setTurnRightRadians(radians: number): void {
    this.#cockpit.turnBody(aNumber('setTurnRightRadians', radians));
  }

  /** Orders the gun to turn anticlockwise by `radians`, in place of any turn it has left. */
  setTurnGunLeftRadians(radians: number): void {
    this.#cockpit.turnGun(-aNumber('setTurnGunLeftRadians', radians));
  }

  /** Orders the gun to turn clockwise by `radians`, in place of any turn it has left. */
  setTurnGunRightRadians(radians: number): void {
    this.#cockpit.turnGun(aNumber('setTurnGunRightRadians', radians));
  }

  /** Orders the radar to turn anticlockwise by `radians`, in place of any turn it has left. */
  setTurnRadarLeftRadians(radians: number): void {
    this.#cockpit.turnRadar(-aNumber('setTurnRadarLeftRadians', radians));
  }

  /** Orders the radar to turn clockwise by `radians`, in place of any turn it has left. */
  setTurnRadarRightRadians(radians: number): void {
    this.#cockpit.turnRadar(aNumber('setTurnRadarRightRadians', radians));
  }

  /** Turns the body anticlockwise by `radians`, and waits until it has. */
  turnLeftRadians(radians: number): Turns {
    this.#cockpit.turnBody(-aNumber('turnLeftRadians', radians));
    return this.#cockpit.block(Until.bodyTurned, 'turnLeftRadians', radians);
  }

  /** Turns the body clockwise by `radians`, and waits until it has. */
  turnRightRadians(radians: number): Turns {
    this.#cockpit.turnBody(aNumber('turnRightRadians', radians));
    return this.#cockpit.block(Until.bodyTurned, 'turnRightRadians', radians);
  }

  /** Turns the gun anticlockwise by `radians`, and waits until it has. */
  turnGunLeftRadians(radians: number): Turns {
    this.#cockpit.turnGun(-aNumber('turnGunLeftRadians', radians));
    return this.#cockpit.block(Until.gunTurned, 'turnGunLeftRadians', radians);
  }

  /** Turns the gun clockwise by `radians`, and waits until it has. */
  turnGunRightRadians(radians: number): Turns {
    this.#cockpit.turnGun(aNumber('turnGunRightRadians', radians));
    return this.#cockpit.block(Until.gunTurned, 'turnGunRightRadians', radians);
  }

  /** Turns the radar anticlockwise by `radians`, and waits until it has. */
  turnRadarLeftRadians(radians: number): Turns {
    this.#cockpit.turnRadar(-aNumber('turnRadarLeftRadians', radians));
    return this.#cockpit.block(Until.radarTurned, 'turnRadarLeftRadians', radians);
  }

  /** Turns the radar clockwise by `radians`, and waits until it has. */
  turnRadarRightRadians(radians: number): Turns {
    this.#cockpit.turnRadar(aNumber('turnRadarRightRadians', radians));
    return this.#cockpit.block(Until.radarTurned, 'turnRadarRightRadians', radians);
  }

  /** The distance left to drive; negative is backward. */
  getDistanceRemaining(): number {
    return this.#cockpit.draft.orders.distance;
  }

  /** What is left of the body's turn, clockwise, in degrees. */
  getTurnRemaining(): number {
    return toDegrees(this.#cockpit.draft.orders.bodyTurn);
  }

  /** What is left of the body's turn, clockwise, in radians. */
  getTurnRemainingRadians(): number {
    return this.#cockpit.draft.orders.bodyTurn;
  }

  /** What is left of the gun's turn, clockwise, in degrees. */
  getGunTurnRemaining(): number {
    return toDegrees(this.#cockpit.draft.orders.gunTurn);
  }

  /** What is left of the gun's turn, clockwise, in radians. */
  getGunTurnRemainingRadians(): number {
    return this.#cockpit.draft.orders.gunTurn;
  }

  /** What is left of the radar's turn, clockwise, in degrees. */
  getRadarTurnRemaining(): number {
    return toDegrees(this.#cockpit.draft.orders.radarTurn);
  }

  /** What is left of the radar's turn, clockwise, in radians. */
  getRadarTurnRemainingRadians(): number {
    return this.#cockpit.draft.orders.radarTurn;
  }

  /** The heading of the body in radians, clockwise from north. */
  getHeadingRadians(): number {
    return this.#cockpit.percept.bodyHeading;
  }

  /** The heading of the gun in radians, clockwise from north. */
  getGunHeadingRadians(): number {
    return this.#cockpit.percept.gunHeading;
  }

  /** The heading of the radar in radians, clockwise from north. */
  getRadarHeadingRadians(): number {
    return this.#cockpit.percept.radarHeading;
  }

  /** Whether the gun keeps its direction when the body turns. */
  isAdjustGunForRobotTurn(): boolean {
    return this.#cockpit.draft.orders.adjustGunForBody;
  }

  /** Whether the radar keeps its direction when the body turns. */
  isAdjustRadarForRobotTurn(): boolean {
    return this.#cockpit.draft.orders.adjustRadarForBody;
  }

  /** Whether the radar keeps its direction when the gun turns. */
  isAdjustRadarForGunTurn(): boolean {
    return this.#cockpit.draft.orders.adjustRadarForGun;
  }

  /** The file of this name in your bot's data folder, which all its tanks share. `battle --data` keeps it between battles. */
  getDataFile(name: string): DataFile {
    return new DataFile(this.#cockpit.context.data, name);
  }

  /** Your bot's data folder, to list its files. */
  getDataDirectory(): DataDirectory {
    return new DataDirectory(this.#cockpit.context.data);
  }

  /** How many of the data folder's 200,000 bytes are free. */
  getDataQuotaAvailable(): number {
    return this.#cockpit.context.data.quotaAvailable;
  }
}
