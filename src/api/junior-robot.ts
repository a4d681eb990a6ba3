import { relativeAngle, toRadians } from '../core/angles.ts';
import { type Color, checkedColor } from '../core/color.ts';
import { driveCurve } from './junior-curve.ts';
import type { SettingsOf } from './parameters.ts';
import { RobotConsole } from './robot-console.ts';
import { runningCockpit } from './running.ts';
import { aColor, aNumber } from './slips.ts';
import { type Reaction, type Turns, Until } from './turns.ts';

/** The power of a shot that waits for the gun, or 0. */
export interface Trigger {
  power: number;
}

type Paint = number | Color;

export let juniorTrigger: (junior: JuniorRobot) => Trigger;

const wholeRadians = (degrees: number): number => toRadians(Math.trunc(degrees));

/**
 * A robot for first lessons: it reads the world from fields of whole numbers, its `run` is repeated for it, and its
 * handlers take no argument. Angles are degrees, with 0 as north. A field of an event is -1 in turns without one.
 */
export class JuniorRobot {
  /** The colour black. */
  static readonly black: number = 0x000000;
  /** The colour white. */
  static readonly white: number = 0xffffff;
  /** The colour red. */
  static readonly red: number = 0xff0000;
  /** The colour orange. */
  static readonly orange: number = 0xffa500;
  /** The colour yellow. */
  static readonly yellow: number = 0xffff00;
  /** The colour green. */
  static readonly green: number = 0x008000;
  /** The colour blue. */
  static readonly blue: number = 0x0000ff;
  /** The colour purple. */
  static readonly purple: number = 0x800080;
  /** The colour brown. */
  static readonly brown: number = 0x8b4513;
  /** The colour gray. */
  static readonly gray: number = 0x808080;

  static {
    juniorTrigger = (junior) => junior.#trigger;
  }

  readonly #cockpit = runningCockpit();
  readonly #trigger: Trigger = { power: 0 };

  /** This tank's own record, which lasts through the rounds of a battle. */
  readonly memory: Record<string, unknown> = this.#cockpit.memory;
  /** This tank's console: `this.out.println('hello')`. */
  readonly out: RobotConsole = new RobotConsole(this.#cockpit);
  /** The field's width. */
  fieldWidth: number = this.#cockpit.context.rules.width;
  /** The field's height. */
  fieldHeight: number = this.#cockpit.context.rules.height;
  /** The number of other living robots. */
  others = 0;
  /** Your energy. */
  energy = 0;
  /** Your distance from the field's left edge. */
  robotX = 0;
  /** Your distance from the field's bottom edge. */
  robotY = 0;
  /** Your body's heading. */
  heading = 0;
  /** Your gun's heading. */
  gunHeading = 0;
  /** Meant as the gun's angle from the body, but Robocode wraps it wrongly and so do we. Use `gunHeading - heading`. */
  gunBearing = 0;
  /** Whether the gun is cold enough to fire. */
  gunReady = false;
  /** The distance to the robot just scanned. */
  scannedDistance = -1;
  /** The direction of the robot just scanned. */
  scannedAngle = -1;
  /** The direction of the robot just scanned, from your heading. */
  scannedBearing = -1;
  /** The velocity of the robot just scanned, or -99. */
  scannedVelocity = -99;
  /** The heading of the robot just scanned. */
  scannedHeading = -1;
  /** The energy of the robot just scanned. */
  scannedEnergy = -1;
  /** The direction from which a bullet just hit you. */
  hitByBulletAngle = -1;
  /** The direction from which a bullet just hit you, from your heading. */
  hitByBulletBearing = -1;
  /** The direction of the robot that you just collided with. */
  hitRobotAngle = -1;
  /** The direction of the robot that you just collided with, from your heading. */
  hitRobotBearing = -1;
  /** The direction of the wall that you just hit. */
  hitWallAngle = -1;
  /** The direction of the wall that you just hit, from your heading. */
  hitWallBearing = -1;

  /** The values of this bot's `static parameters`, and the settings that `defineTeam` gave this member. */
  getSettings<Bot = unknown>(): SettingsOf<Bot> {
    return this.#cockpit.context.settings as SettingsOf<Bot>;
  }

  /** The main routine, called again whenever it ends. */
  run(): Reaction {}

  /** Called when the radar sees a robot. Read the `scanned…` fields. */
  onScannedRobot(): Reaction {}

  /** Called when a bullet hits you. Read the `hitByBullet…` fields. */
  onHitByBullet(): Reaction {}

  /** Called when you collide with a robot. Read the `hitRobot…` fields. */
  onHitRobot(): Reaction {}

  /** Called when you hit a wall. Read the `hitWall…` fields. */
  onHitWall(): Reaction {}

  /** Drives forward by `distance` pixels. */
  ahead(distance: number): Turns {
    this.#cockpit.move(Math.trunc(aNumber('ahead', distance)));
    return this.#cockpit.block(Until.moved, 'ahead', distance);
  }

  /** Drives backward by `distance` pixels. */
  back(distance: number): Turns {
    this.#cockpit.move(-Math.trunc(aNumber('back', distance)));
    return this.#cockpit.block(Until.moved, 'back', distance);
  }

  /** Turns the body anticlockwise. */
  turnLeft(degrees: number): Turns {
    return this.#turnBody(wholeRadians(-aNumber('turnLeft', degrees)), 'turnLeft', degrees);
  }

  /** Turns the body clockwise. */
  turnRight(degrees: number): Turns {
    return this.#turnBody(wholeRadians(aNumber('turnRight', degrees)), 'turnRight', degrees);
  }

  /** Turns the body the shorter way to the heading `angle`. */
  turnTo(angle: number): Turns {
    return this.#turnBody(
      relativeAngle(wholeRadians(aNumber('turnTo', angle)) - this.#cockpit.percept.bodyHeading),
      'turnTo',
      angle,
    );
  }

  /** Turns the gun anticlockwise. */
  turnGunLeft(degrees: number): Turns {
    return this.#turnGun(wholeRadians(-aNumber('turnGunLeft', degrees)), 'turnGunLeft', degrees);
  }

  /** Turns the gun clockwise. */
  turnGunRight(degrees: number): Turns {
    return this.#turnGun(wholeRadians(aNumber('turnGunRight', degrees)), 'turnGunRight', degrees);
  }

  /** Turns the gun the shorter way to the heading `angle`. */
  turnGunTo(angle: number): Turns {
    return this.#turnGun(
      relativeAngle(wholeRadians(aNumber('turnGunTo', angle)) - this.#cockpit.percept.gunHeading),
      'turnGunTo',
      angle,
    );
  }

  /** Turns the gun the shorter way to `angle` from the body's heading. */
  bearGunTo(angle: number): Turns {
    const { bodyHeading, gunHeading } = this.#cockpit.percept;
    return this.#turnGun(
      relativeAngle(bodyHeading + wholeRadians(aNumber('bearGunTo', angle)) - gunHeading),
      'bearGunTo',
      angle,
    );
  }

  /** Drives forward in a curve to the left. */
  turnAheadLeft(distance: number, degrees: number): Turns {
    return this.#curve('turnAheadLeft', aNumber('turnAheadLeft', distance), -aNumber('turnAheadLeft', degrees));
  }

  /** Drives forward in a curve to the right. */
  turnAheadRight(distance: number, degrees: number): Turns {
    return this.#curve('turnAheadRight', aNumber('turnAheadRight', distance), aNumber('turnAheadRight', degrees));
  }

  /** Drives backward in a curve to the left. */
  turnBackLeft(distance: number, degrees: number): Turns {
    return this.#curve('turnBackLeft', -aNumber('turnBackLeft', distance), aNumber('turnBackLeft', degrees));
  }

  /** Drives backward in a curve to the right. */
  turnBackRight(distance: number, degrees: number): Turns {
    return this.#curve('turnBackRight', -aNumber('turnBackRight', distance), -aNumber('turnBackRight', degrees));
  }

  /** Takes a turn, and fires with `power` from 0.1 to 3 as soon as the gun is cold and still. */
  fire(power = 1): Turns {
    this.#trigger.power = aNumber('fire', power);
    return this.#cockpit.block(Until.nextTurn, 'fire', power);
  }

  /** Lets `turns` turns pass. */
  doNothing(turns = 1): Turns {
    return this.#inSteps('doNothing', turns, this.#pass(Math.trunc(aNumber('doNothing', turns))));
  }

  /** Sets the colours of the parts, such as `JuniorRobot.red` or `0xff8800`. The last two may be left out. */
  setColors(body: Paint, gun: Paint, radar: Paint, bullet?: Paint, scan?: Paint): void {
    const { livery } = this.#cockpit.context.display;
    livery.body = aColor('setColors', body);
    livery.gun = aColor('setColors', gun);
    livery.radar = aColor('setColors', radar);
    livery.bullet = checkedColor(bullet) ?? livery.bullet;
    livery.scan = checkedColor(scan) ?? livery.scan;
  }

  #turnBody(radians: number, method: string, argument: number): Turns {
    this.#cockpit.turnBody(radians);
    return this.#cockpit.block(Until.bodyTurned, method, argument);
  }

  #turnGun(radians: number, method: string, argument: number): Turns {
    this.#cockpit.turnGun(radians);
    return this.#cockpit.block(Until.gunTurned, method, argument);
  }

  #curve(method: string, distance: number, degrees: number): Turns {
    return this.#inSteps(method, null, driveCurve(this.#cockpit, Math.trunc(distance), wholeRadians(degrees)));
  }

  *#pass(turns: number): Turns {
    for (let turn = 0; turn < turns; turn++) yield* this.#cockpit.block(Until.nextTurn, 'doNothing');
  }

  /** A call made of several others still counts as unrun until it is started. */
  #inSteps(method: string, argument: unknown, steps: Turns): Turns {
    this.#cockpit.block(Until.nextTurn, method, argument);
    return this.#start(steps);
  }

  *#start(steps: Turns): Turns {
    this.#cockpit.calls.pending = null;
    yield* steps;
  }
}
