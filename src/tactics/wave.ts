import { asin, atan2, clamp, hypot } from '../core/maths.ts';
import { MAX_VELOCITY } from '../rules/tanks.ts';
import type { Motion } from './contact.ts';
import { type FieldSize, type Point, roomAt, STANDING_ROOM } from './geometry.ts';

/** Where and when a bullet started, and how fast it flies. */
export interface Launch extends Point {
  /** The turn on which it was ordered. */
  readonly time: number;
  /** In px a turn. */
  readonly speed: number;
}

/**
 * All the places where a bullet fired at a tank might be: a growing circle. Directions from its centre are *guess
 * factors*: 0 is straight at the tank, 1 the furthest it could get by driving on, and -1 the furthest by turning back.
 */
export class Wave implements Launch {
  /** Where the bullet started. */
  readonly x: number;
  /** See `x`. */
  readonly y: number;
  /** The turn on which the shot was ordered. */
  readonly time: number;
  /** In px a turn. */
  readonly speed: number;
  /** The guess factor that hits the tank if it keeps its velocity. */
  readonly linearFactor: number;
  /** The tank's circumstances as numbered cases, from the coarsest way of sorting them to the finest. */
  readonly cases: readonly number[];
  private readonly east: number;
  private readonly north: number;
  /** Guess factors for each unit of the sine of an angle clockwise from the tank. */
  protected readonly scale: number;

  constructor(launch: Launch, target: Motion, field: FieldSize) {
    this.x = launch.x;
    this.y = launch.y;
    this.time = launch.time;
    this.speed = launch.speed;
    const distance = Math.max(hypot(target.x - launch.x, target.y - launch.y), 1);
    this.east = (target.x - launch.x) / distance;
    this.north = (target.y - launch.y) / distance;
    const clockwise = target.travelX * this.north - target.travelY * this.east;
    this.scale = (clockwise < 0 ? -launch.speed : launch.speed) / MAX_VELOCITY;
    this.linearFactor = Math.abs(clockwise * target.velocity) / MAX_VELOCITY;
    this.cases = casesOf(target, this.linearFactor, distance / launch.speed, field);
  }

  /** How far the bullet will have flown when it can next hit a tank as it stands on the turn `time`. */
  radius(time: number): number {
    return (time - this.time + 1) * this.speed;
  }

  /** The guess factor of a point. Beyond ±1 lie points that no shot at the tank would be sent to. */
  factorOf(x: number, y: number): number {
    const dx = x - this.x;
    const dy = y - this.y;
    const distance = Math.max(hypot(dx, dy), 1);
    return this.factorToward(dx / distance, dy / distance);
  }

  /** The guess factor of the direction whose unit vector is (`east`, `north`). */
  protected factorToward(east: number, north: number): number {
    const isBehind = east * this.east + north * this.north < 0;
    return this.scale * (isBehind ? 2 : east * this.north - north * this.east);
  }

  /** The heading of a guess factor, in radians. */
  headingOf(factor: number): number {
    return atan2(this.east, this.north) + asin(clamp(factor / this.scale, -1, 1));
  }

  /** The guess factors that `width` px cover at `distance` px from the centre. */
  span(width: number, distance: number): number {
    return (Math.abs(this.scale) * width) / Math.max(distance, width);
  }
}

/** The first number of each finer way of sorting circumstances, and the number of cases in all. */
const BY_ROOM = 1;
const BY_CHANGE = BY_ROOM + 4 * 3;
const BY_ALL = BY_CHANGE + 4 * 4 * 3;
export const CASES = BY_ALL + 4 * 4 * 3 * 3 * 4;

function casesOf(target: Motion, linearFactor: number, flightTurns: number, field: FieldSize): number[] {
  const sideways = grade(3 * linearFactor + 0.5);
  const range = grade(flightTurns / 14);
  const change = target.acceleration < 0 ? 0 : target.acceleration > 0 ? 2 : 1;
  const steady = grade(Math.sqrt(target.steadyTurns / 3));
  const reach = flightTurns * MAX_VELOCITY;
  const room = (hasRoom(target, reach / 2, field) ? 1 : 0) + (hasRoom(target, reach, field) ? 1 : 0);
  const motion = (sideways * 4 + range) * 3 + change;
  return [0, BY_ROOM + sideways * 3 + room, BY_CHANGE + motion, BY_ALL + (motion * 3 + room) * 4 + steady];
}

/** 0, 1, 2 or 3. */
function grade(amount: number): number {
  return amount < 3 ? amount | 0 : 3;
}

function hasRoom(target: Motion, distance: number, field: FieldSize): boolean {
  return roomAt(target.x + target.travelX * distance, target.y + target.travelY * distance, field) >= STANDING_ROOM;
}
