import { quote } from '../core/input-error.ts';
import type { Point } from '../core/outline.ts';
import type { Personality } from '../core/personality.ts';
import { TANK_SIZE } from '../rules/tanks.ts';
import { inDegrees } from './degrees.ts';
import { Handlers } from './handlers.ts';
import type { SettingsOf } from './parameters.ts';
import { runningCockpit } from './running.ts';

function checkPoint(method: string, x: unknown, y: unknown): void {
  if (Number.isFinite(x) && Number.isFinite(y)) return;
  throw new TypeError(
    `${method} takes a point as two finite numbers, as in ${method}(400, 300), but x is ${quote(x)} and y is ${quote(y)}.`,
  );
}

/** What a robot can read about itself and its battle. None of it takes a turn. */
export class Instruments extends Handlers {
  readonly #cockpit = runningCockpit();

  /** This tank's own record, which lasts through the rounds of a battle. Each round makes a new robot object. */
  get memory(): Record<string, unknown> {
    return this.#cockpit.memory;
  }

  /** The value in `memory` under `key`, made by `create` the first time: `stats = this.remember('stats', () => new Stats())`. */
  remember<Value>(key: string, create: () => Value): Value {
    const { memory } = this.#cockpit;
    if (!Object.hasOwn(memory, key)) memory[key] = create();
    return memory[key] as Value;
  }

  /** Your distance from the field's left edge. */
  getX(): number {
    return this.#cockpit.percept.x;
  }

  /** Your distance from the field's bottom edge. */
  getY(): number {
    return this.#cockpit.percept.y;
  }

  /** Your body's heading in degrees: 0 is north, 90 is east. */
  getHeading(): number {
    const degrees = inDegrees(this.#cockpit.percept.bodyHeading);
    return degrees >= 360 ? degrees - 360 : degrees;
  }

  /** Your gun's heading in degrees: 0 is north, 90 is east. */
  getGunHeading(): number {
    return inDegrees(this.#cockpit.percept.gunHeading);
  }

  /** Your radar's heading in degrees: 0 is north, 90 is east. */
  getRadarHeading(): number {
    return inDegrees(this.#cockpit.percept.radarHeading);
  }

  /** Your velocity in pixels per turn, from -8 to 8. */
  getVelocity(): number {
    return this.#cockpit.percept.velocity;
  }

  /** Your energy. At 0 you are disabled, and the next hit kills you. */
  getEnergy(): number {
    return this.#cockpit.energy;
  }

  /** Your gun's heat. It fires only at 0. */
  getGunHeat(): number {
    return this.#cockpit.gunHeat;
  }

  /** The heat that the gun loses each turn. */
  getGunCoolingRate(): number {
    return this.#cockpit.context.rules.gunCoolingRate;
  }

  /** Your name, unique in the battle. */
  getName(): string {
    return this.#cockpit.context.name;
  }

  /** The number of other living robots, with teammates but without sentries. */
  getOthers(): number {
    return this.#cockpit.others;
  }

  /** The turn, counted from 0 in each round. */
  getTime(): number {
    return this.#cockpit.percept.world.time;
  }

  /** The round, counted from 0. */
  getRoundNum(): number {
    return this.#cockpit.percept.world.round;
  }

  /** The number of rounds in the battle. */
  getNumRounds(): number {
    return this.#cockpit.context.rules.rounds;
  }

  /** The field's width, in pixels. */
  getBattleFieldWidth(): number {
    return this.#cockpit.context.rules.width;
  }

  /** The field's height, in pixels. */
  getBattleFieldHeight(): number {
    return this.#cockpit.context.rules.height;
  }

  /** A tank's width: 36 pixels. */
  getWidth(): number {
    return TANK_SIZE;
  }

  /** A tank's height: 36 pixels. */
  getHeight(): number {
    return TANK_SIZE;
  }

  /** The corners of each obstacle and of each crate as it stands now, anticlockwise. Both are empty under the classic rules. */
  getMap(): { obstacles: (readonly Point[])[]; crates: (readonly Point[])[] } {
    const { obstacles, crates } = this.#cockpit.percept.world.terrain;
    return { obstacles: obstacles.map((block) => block.corners), crates: crates.map((block) => block.corners) };
  }

  /** Whether a bullet or a radar beam gets to (`x`, `y`) past all obstacles and crates, from you or from the point given. */
  hasLineOfSight(x: number, y: number, fromX: number = this.getX(), fromY: number = this.getY()): boolean {
    checkPoint('hasLineOfSight', x, y);
    checkPoint('hasLineOfSight', fromX, fromY);
    return this.#cockpit.percept.world.terrain.isClear({ x: fromX, y: fromY }, { x, y });
  }

  /** The distance from (`x`, `y`) to the nearest obstacle or crate, 0 inside one, or `limit` if that is less. A hull needs 26. */
  getClearance(x: number, y: number, limit: number = Number.POSITIVE_INFINITY): number {
    checkPoint('getClearance', x, y);
    if (typeof limit !== 'number' || Number.isNaN(limit))
      throw new TypeError(`The limit of getClearance is ${quote(limit)}, but it must be a number of pixels.`);
    return this.#cockpit.percept.world.terrain.clearance(x, y, limit);
  }

  /** The number of living border sentries, with you if you are one. */
  getNumSentries(): number {
    return this.#cockpit.percept.world.livingSentries;
  }

  /** The depth of the rim that border sentries guard, in pixels. */
  getSentryBorderSize(): number {
    return this.#cockpit.context.rules.sentryBorderSize;
  }

  /** The personality that `defineTeam` gave this member. Traits that it left out are 0. */
  getPersonality(): Personality {
    return this.#cockpit.context.personality;
  }

  /**
   * The values of this bot's `static parameters`, and the settings that `defineTeam` gave this member.
   * `getSettings<typeof MyBot>()` has your editor check the parameters' names.
   */
  getSettings<Bot = unknown>(): SettingsOf<Bot> {
    return this.#cockpit.context.settings as SettingsOf<Bot>;
  }
}
