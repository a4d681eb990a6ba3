import { cos, sin } from '../core/maths.ts';
import {
  type Chassis,
  type Controller,
  type Letter,
  Orders,
  type Percept,
  type RoundState,
  type Shot,
} from '../rules/controller.ts';
import { EventList, EventRecord, type EventType } from '../rules/events.ts';
import { HALF_TANK_SIZE, startEnergy } from '../rules/tanks.ts';
import type { Box } from './box.ts';
import { ScoreCard } from './score-card.ts';

/** A position, and a heading in radians. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

/** One tank's entry in a battle. */
export interface TankSetup {
  /** Unique in the battle. */
  readonly name: string;
  readonly className: string;
  readonly chassis: Chassis;
  readonly controller: Controller;
  /** Null for a random start in each round. */
  readonly start: Pose | null;
}

/** A team or a lone tank. */
export interface Side {
  readonly name: string;
  /** A team's first member is its captain (Robocode's "team leader"), even in a team of one. */
  readonly isTeam: boolean;
  readonly tanks: Tank[];
}

/** Whether a side has a living tank that is no sentry. */
export function competes({ tanks }: Side): boolean {
  return tanks.some((tank) => tank.alive && !tank.isSentry);
}

export type TankState = 'ACTIVE' | 'HIT_WALL' | 'HIT_ROBOT' | 'DEAD';

const START_GUN_HEAT = 3;

export class Tank implements Percept, Box {
  readonly name: string;
  readonly isCaptain: boolean;
  readonly isSentry: boolean;

  x = 0;
  y = 0;
  bodyHeading = 0;
  gunHeading = 0;
  radarHeading = 0;
  velocity = 0;
  energy = 0;
  gunHeat = 0;
  state: TankState = 'ACTIVE';
  alive = true;
  winner = false;
  /** Its code has stopped for the round, and it gains no more energy. */
  cutOff = false;

  // The box lags the position in places, and outlasts the round, as in Robocode. NaN overlaps nothing.
  left = Number.NaN;
  bottom = Number.NaN;

  readonly orders = new Orders();
  shot: Shot | null = null;
  letters: Letter[] | null = null;
  readonly inbox = new EventList();
  readonly mailbox = new EventList();

  previousRadarHeading = 0;
  /** Gun and radar pointed the same way before this turn's move. */
  radarWasOnGun = false;
  /** They did so before and after the last sweep, which aim assist requires. */
  radarFollowedGun = false;
  wantsScan = false;
  rammed = false;
  overshooting = false;

  readonly card = new ScoreCard();

  /** The unit vector of `facedHeading`. */
  forwardX = 0;
  forwardY = 1;
  private facedHeading = 0;

  constructor(
    readonly world: RoundState,
    readonly index: number,
    readonly seat: TankSetup,
    readonly side: Side,
  ) {
    this.name = seat.name;
    this.isCaptain = side.isTeam && side.tanks.length === 0;
    this.isSentry = seat.chassis.sentry;
  }

  startRound(): void {
    this.velocity = 0;
    this.energy = startEnergy(this.isCaptain, this.seat.chassis.radar, this.isSentry);
    this.gunHeat = START_GUN_HEAT;
    this.state = 'ACTIVE';
    this.alive = true;
    this.winner = this.cutOff = this.wantsScan = this.rammed = this.radarFollowedGun = false;
    this.orders.adopt(new Orders());
    this.shot = this.letters = null;
    this.inbox.clear();
    this.mailbox.clear();
    this.card.startRound();
  }

  moveTo({ x, y, heading }: Pose): void {
    this.x = x;
    this.y = y;
    this.bodyHeading = this.gunHeading = this.radarHeading = heading;
    this.refreshBox();
  }

  /** Robocode keeps its boxes in 32-bit floats. */
  refreshBox(): void {
    this.left = Math.fround(this.x - HALF_TANK_SIZE);
    this.bottom = Math.fround(this.y - HALF_TANK_SIZE);
  }

  /** Brings `forwardX` and `forwardY` up to date. */
  face(): void {
    if (this.facedHeading === this.bodyHeading) return;
    this.facedHeading = this.bodyHeading;
    this.forwardX = sin(this.bodyHeading);
    this.forwardY = cos(this.bodyHeading);
  }

  /** Moves `distance` along the body's heading, leaving the box behind. */
  advance(distance: number): void {
    this.face();
    this.x += distance * this.forwardX;
    this.y += distance * this.forwardY;
  }

  tell<Facts>(type: EventType<Facts>, facts: Facts): void {
    this.inbox.add(new EventRecord(type, facts));
  }
}
