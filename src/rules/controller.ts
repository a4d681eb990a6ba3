import { clamp } from '../core/maths.ts';
import type { BulletFacts } from './bullets.ts';
import type { EventList } from './events.ts';
import { MAX_TURN_RATE_RADIANS, MAX_VELOCITY } from './tanks.ts';
import type { Terrain } from './terrain.ts';

/** The settings of a battle that its rules depend on. */
export interface BattleRules {
  readonly width: number;
  readonly height: number;
  readonly rounds: number;
  readonly gunCoolingRate: number;
  readonly inactivityTime: number;
  readonly hideEnemyNames: boolean;
  /** The depth of the rim that border sentries guard. */
  readonly sentryBorderSize: number;
}

export const DEFAULT_BORDER_SIZE = 100;

/** What a bot's base class changes about its tank. */
export interface Chassis {
  /** Advanced robots are hurt by walls and get no aim assist. */
  readonly advanced: boolean;
  readonly radio: boolean;
  readonly radar: boolean;
  /** It guards the field's rim, and does not compete. */
  readonly sentry: boolean;
}

/** What remains to be done. Turns are in radians, clockwise. */
export class Orders {
  distance = 0;
  bodyTurn = 0;
  gunTurn = 0;
  radarTurn = 0;
  maxVelocity = MAX_VELOCITY;
  maxTurnRate = MAX_TURN_RATE_RADIANS;
  adjustGunForBody = false;
  adjustRadarForBody = false;
  adjustRadarForGun = false;

  /** Copies `other`. An amount that is NaN becomes 0, so no order can corrupt the world. */
  adopt(other: Readonly<Orders>): void {
    this.distance = zeroIfNaN(other.distance);
    this.bodyTurn = zeroIfNaN(other.bodyTurn);
    this.gunTurn = zeroIfNaN(other.gunTurn);
    this.radarTurn = zeroIfNaN(other.radarTurn);
    this.maxVelocity = clamp(zeroIfNaN(other.maxVelocity), 0, MAX_VELOCITY);
    this.maxTurnRate = clamp(zeroIfNaN(other.maxTurnRate), 0, MAX_TURN_RATE_RADIANS);
    this.adjustGunForBody = other.adjustGunForBody;
    this.adjustRadarForBody = other.adjustRadarForBody;
    this.adjustRadarForGun = other.adjustRadarForGun;
  }
}

function zeroIfNaN(amount: number): number {
  return Number.isNaN(amount) ? 0 : amount;
}

export interface Shot {
  /** The shooter's view of the bullet, which the engine keeps up to date while it flies. */
  readonly bullet: BulletFacts;
  /** Where aim assist would send it. */
  readonly assistedHeading: number | null;
}

export interface Letter {
  /** The start of the recipients' names, or null for all mates. */
  readonly to: string | null;
  /** Immutable, so all recipients can share it. */
  readonly message: unknown;
}

/** What a controller wants of the next turn. */
export class Intent {
  readonly orders = new Orders();
  shot: Shot | null = null;
  letters: Letter[] | null = null;
  scan = false;
  /** Gives up the tank's energy for the rest of the round. */
  forfeit = false;
}

export function forfeiture(): Intent {
  const intent = new Intent();
  intent.forfeit = true;
  return intent;
}

/** What every tank may know of the round. */
export interface RoundState {
  readonly terrain: Terrain;
  /** From 0. */
  readonly round: number;
  readonly time: number;
  /** Sentries included. */
  readonly livingTanks: number;
  readonly livingSentries: number;
  readonly decided: boolean;
  /** Late in the aftermath of a round, all bots are told to stop. */
  readonly halted: boolean;
}

/** What a tank knows on waking. It is a live view: the world stands still while controllers act. */
export interface Percept {
  readonly world: RoundState;
  readonly x: number;
  readonly y: number;
  readonly bodyHeading: number;
  readonly gunHeading: number;
  readonly radarHeading: number;
  readonly velocity: number;
  readonly energy: number;
  readonly gunHeat: number;
  readonly alive: boolean;
  readonly winner: boolean;
  readonly orders: Readonly<Orders>;
  /** What happened since the last turn, for the controller to take. */
  readonly inbox: EventList;
  /** Messages from mates, which queue after the inbox. */
  readonly mailbox: EventList;
}

/** Robocode's `getOthers`. */
export function othersOf({ world, alive }: Percept, { sentry }: Chassis): number {
  return world.livingTanks - world.livingSentries - (alive && !sentry ? 1 : 0);
}

/** Drives one tank through a battle. */
export interface Controller {
  /** Called once a turn, from turn 0 of each round. Null leaves the last orders standing. */
  act(percept: Percept): Intent | null;
}
