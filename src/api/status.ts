import { toDegrees } from '../core/angles.ts';
import type { Cockpit } from './cockpit.ts';
import { Event } from './event.ts';

function stateOf({ percept, context, others }: Cockpit) {
  const { x, y, bodyHeading, gunHeading, radarHeading, velocity, energy, gunHeat } = percept;
  const { distance, bodyTurn, gunTurn, radarTurn } = percept.orders;
  const { round, time, livingSentries } = percept.world;
  const { rounds } = context.rules;
  // biome-ignore format: one name a line would fill a page
  return {
    x, y, bodyHeading, gunHeading, radarHeading, velocity, energy, gunHeat,
    distance, bodyTurn, gunTurn, radarTurn, others, round, rounds, time, livingSentries,
  };
}

/** Your robot's state at the start of a turn. */
export class RobotStatus {
  readonly #state: Readonly<ReturnType<typeof stateOf>>;

  /** @internal */
  constructor(cockpit: Cockpit) {
    this.#state = stateOf(cockpit);
  }

  /** The distance from the field's left edge. */
  getX(): number {
    return this.#state.x;
  }

  /** The distance from the field's bottom edge. */
  getY(): number {
    return this.#state.y;
  }

  /** The body's heading, in degrees. */
  getHeading(): number {
    return toDegrees(this.#state.bodyHeading);
  }

  /** The body's heading, in radians. */
  getHeadingRadians(): number {
    return this.#state.bodyHeading;
  }

  /** The gun's heading, in degrees. */
  getGunHeading(): number {
    return toDegrees(this.#state.gunHeading);
  }

  /** The gun's heading, in radians. */
  getGunHeadingRadians(): number {
    return this.#state.gunHeading;
  }

  /** The radar's heading, in degrees. */
  getRadarHeading(): number {
    return toDegrees(this.#state.radarHeading);
  }

  /** The radar's heading, in radians. */
  getRadarHeadingRadians(): number {
    return this.#state.radarHeading;
  }

  /** The velocity, in pixels per turn. */
  getVelocity(): number {
    return this.#state.velocity;
  }

  /** The energy. */
  getEnergy(): number {
    return this.#state.energy;
  }

  /** The gun's heat. */
  getGunHeat(): number {
    return this.#state.gunHeat;
  }

  /** The distance left to drive. */
  getDistanceRemaining(): number {
    return this.#state.distance;
  }

  /** What is left of the body's turn, in degrees. */
  getTurnRemaining(): number {
    return toDegrees(this.#state.bodyTurn);
  }

  /** What is left of the body's turn, in radians. */
  getTurnRemainingRadians(): number {
    return this.#state.bodyTurn;
  }

  /** What is left of the gun's turn, in degrees. */
  getGunTurnRemaining(): number {
    return toDegrees(this.#state.gunTurn);
  }

  /** What is left of the gun's turn, in radians. */
  getGunTurnRemainingRadians(): number {
    return this.#state.gunTurn;
  }

  /** What is left of the radar's turn, in degrees. */
  getRadarTurnRemaining(): number {
    return toDegrees(this.#state.radarTurn);
  }

  /** What is left of the radar's turn, in radians. */
  getRadarTurnRemainingRadians(): number {
    return this.#state.radarTurn;
  }

  /** The number of other living robots, with teammates but without sentries. */
  getOthers(): number {
    return this.#state.others;
  }

  /** The number of living border sentries. */
  getNumSentries(): number {
    return this.#state.livingSentries;
  }

  /** The round, counted from 0. */
  getRoundNum(): number {
    return this.#state.round;
  }

  /** The number of rounds in the battle. */
  getNumRounds(): number {
    return this.#state.rounds;
  }

  /** The turn, counted from 0 in each round. */
  getTime(): number {
    return this.#state.time;
  }
}

/** A turn has begun. */
export class StatusEvent extends Event {
  readonly #status: RobotStatus;

  constructor(status: RobotStatus) {
    super();
    this.#status = status;
  }

  /** Your state when the turn began. */
  getStatus(): RobotStatus {
    return this.#status;
  }
}
