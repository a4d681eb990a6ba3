import { relativeAngle } from '../core/angles.ts';
import { clamp } from '../core/maths.ts';
import { HALF_TANK_SIZE } from '../rules/tanks.ts';
import { eastward, northward } from './compass.ts';
import type { FieldSize, Point } from './geometry.ts';

/** A straight line is a fair guess for this many turns; after that a contact is left where the guess put it. */
const RECKONING_TURNS = 10;
/** Two headings further apart in time than this say nothing of the present turn rate. */
const TURN_RATE_TURNS = 10;

/** One tank at one moment. Plain data, so it can go in a message. */
export interface TankSighting extends Point {
  readonly name: string;
  /** The turn on which it was seen. */
  readonly time: number;
  /** The body's heading in radians. */
  readonly heading: number;
  /** In px a turn; negative in reverse. */
  readonly velocity: number;
  readonly energy: number;
}

/** How a tank is moving: what guns go by when they learn its habits. */
export interface Motion extends Point {
  /** In px a turn; negative in reverse. */
  readonly velocity: number;
  /** The change of speed, in px a turn each turn; negative when braking. */
  readonly acceleration: number;
  /** The eastward part of the unit vector in which it drives, or last drove. */
  readonly travelX: number;
  /** The northward part. */
  readonly travelY: number;
  /** Turns since it was last seen to brake or reverse. */
  readonly steadyTurns: number;
}

/** What is known of one tank. A `Situation` makes these and keeps them current; bots only read them. */
export class Contact implements Motion {
  /** Where it probably is now: the last sighting, carried forward for a few turns. */
  x = 0;
  /** See `x`. */
  y = 0;
  /** The body's heading in radians, as last seen. */
  heading = 0;
  /** The eastward part of the unit vector of `heading`. */
  east = 0;
  /** See `east`. */
  north = 1;
  /** In px a turn, as last seen; negative in reverse. */
  velocity = 0;
  /** The eastward part of the velocity. */
  velocityX = 0;
  /** The northward part of the velocity. */
  velocityY = 0;
  /** The change of speed between the last two sightings, in px a turn each turn. */
  acceleration = 0;
  /** The eastward part of the unit vector in which it drives, or last drove. */
  travelX = 0;
  /** See `travelX`. */
  travelY = 1;
  /** Turns since it was last seen to brake or reverse. */
  steadyTurns = 0;
  /** Radians a turn, clockwise, between the last two sightings. */
  turnRate = 0;
  /** Its energy as last seen, or as last told by a bullet that hit it. */
  energy = 0;
  /** Turns since it was last seen. */
  age = 0;
  /** False once its death is known. */
  alive = true;
  /** The enemy its gun is on. Known only of oneself and of mates that report. */
  target: Contact | null = null;
  /** The newest sighting, whoever made it. */
  seen: TankSighting;

  constructor(
    first: TankSighting,
    /** Whether it is another member of the team. */
    readonly isMate: boolean = false,
  ) {
    this.seen = first;
    this.adopt(first);
  }

  /** Its name in this battle. */
  get name(): string {
    return this.seen.name;
  }

  /** Takes in a sighting, unless it is no newer than the last. */
  record(sighting: TankSighting): void {
    const elapsed = sighting.time - this.seen.time;
    if (elapsed <= 0) return;
    this.turnRate = elapsed <= TURN_RATE_TURNS ? relativeAngle(sighting.heading - this.heading) / elapsed : 0;
    this.acceleration = (Math.abs(sighting.velocity) - Math.abs(this.velocity)) / elapsed;
    const isSteady = this.acceleration >= 0 && sighting.velocity * this.velocity >= 0;
    this.steadyTurns = isSteady ? this.steadyTurns + elapsed : 0;
    this.adopt(sighting);
  }

  /** Brings `x`, `y` and `age` up to the turn `time`. */
  reckon(time: number, field: FieldSize): void {
    this.age = time - this.seen.time;
    const turns = Math.min(this.age, RECKONING_TURNS);
    this.x = clamp(this.seen.x + this.velocityX * turns, HALF_TANK_SIZE, field.width - HALF_TANK_SIZE);
    this.y = clamp(this.seen.y + this.velocityY * turns, HALF_TANK_SIZE, field.height - HALF_TANK_SIZE);
  }

  private adopt(sighting: TankSighting): void {
    this.seen = sighting;
    this.x = sighting.x;
    this.y = sighting.y;
    if (sighting.heading !== this.heading) {
      this.heading = sighting.heading;
      this.east = eastward(sighting.heading);
      this.north = northward(sighting.heading);
    }
    const { velocity } = sighting;
    this.velocity = velocity;
    this.velocityX = velocity * this.east;
    this.velocityY = velocity * this.north;
    this.energy = sighting.energy;
    if (velocity === 0) return;
    this.travelX = velocity < 0 ? -this.east : this.east;
    this.travelY = velocity < 0 ? -this.north : this.north;
  }
}
