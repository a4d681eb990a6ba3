import type { AdvancedRobot } from '../api/index.ts';
import { HALF_PI, relativeAngle } from '../core/angles.ts';
import { clamp, cos, sin } from '../core/maths.ts';
import { HALF_TANK_SIZE } from '../rules/tanks.ts';
import type { Contact } from './contact.ts';
import type { Crossfire } from './crossfire.ts';
import { canStand, directionTo, distanceBetween, distanceToWall, type Point } from './geometry.ts';
import { Ghost, type Pose } from './ghost.ts';
import type { EnemyWave } from './hazards.ts';
import { TANK_RADIUS } from './line-of-fire.ts';
import type { Situation } from './situation.ts';

/** Clockwise round the enemy, standing still, and anticlockwise. */
const SENSES = [1, 0, -1];
/** How far ahead the way must be clear of walls, and by how much, in px. */
const FEELER = 140;
const WALL_MARGIN = HALF_TANK_SIZE + 4;
/** A course that meets a wall is bent toward the enemy in steps of this many radians. */
const BEND = 0.12;
/** The most that an orbit leans out and in, in radians, to get back to its range. */
const LEAN_OUT = 1.1;
const LEAN_IN = 0.4;
/** No bullet is followed further ahead than this. */
const MOST_TURNS = 70;
/** How much the wave after the next counts, the near misses of any wave, and the enemy's nearness. */
const SECOND_WAVE = 0.5;
const NEAR_MISS = 0.15;
const NEARNESS = 0.05;
const CRASH = 1;
/** With nothing to dodge, ways are compared this many turns ahead. */
const CALM_TURNS = 20;

/**
 * Wave surfing, for duels. It orbits the enemy, and plays out going each way and stopping until the next two of the
 * enemy's shots have gone by. It takes the way that is least likely to be hit.
 */
export class Surfing {
  /** The distance to keep from the enemy, in px. */
  preferredRange = 450;
  /** The most turns between one choice and the next. */
  interval = 3;
  /** One for each wave that is played out. */
  private readonly ghosts = [new Ghost(), new Ghost()] as const;
  private sense = 1;
  private lastSense = 1;
  private chosenAt = Number.NEGATIVE_INFINITY;
  private next: EnemyWave | undefined;
  /** The orders that `steer` last worked out. */
  private turn = 0;
  private distance = 0;

  constructor(
    private readonly robot: AdvancedRobot,
    private readonly situation: Situation,
    private readonly crossfire: Crossfire,
  ) {}

  /** This turn's driving orders. */
  surf(enemy: Contact): void {
    const { self, time } = this.situation;
    const next = this.nextWave(self, time, undefined);
    if (next !== this.next || time - this.chosenAt >= this.interval) {
      this.next = next;
      this.chosenAt = time;
      this.choose(enemy);
    }
    this.steer(this.ghosts[0].become(self), enemy, this.sense);
    this.robot.setTurnRightRadians(this.turn);
    this.robot.setAhead(this.distance);
  }

  private choose(enemy: Contact): void {
    const { self, time } = this.situation;
    let least = Number.POSITIVE_INFINITY;
    // The present way is tried first, so that it wins ties and cuts the others' trials short.
    for (const sense of [this.lastSense, -this.lastSense, 0]) {
      const danger = this.danger(0, self, time, this.next, enemy, sense, least);
      if (danger >= least) continue;
      least = danger;
      this.sense = sense;
    }
    if (this.sense !== 0) this.lastSense = this.sense;
  }

  /** The danger of going one way from `start` until `wave` has passed, and the best way after that. */
  private danger(
    depth: 0 | 1,
    start: Pose,
    startTime: number,
    wave: EnemyWave | undefined,
    enemy: Contact,
    sense: number,
    enough: number,
  ): number {
    const { field } = this.situation;
    const ghost = this.ghosts[depth].become(start);
    const lastTime = startTime + (wave ? MOST_TURNS : CALM_TURNS);
    const shadow = new Shadow();
    let time = startTime;
    let nearest = Number.POSITIVE_INFINITY;
    let crashes = false;
    for (; time < lastTime; time++) {
      if (wave && shadow.cast(ghost, wave, time)) break;
      this.steer(ghost, enemy, sense);
      ghost.step(this.turn, this.distance);
      crashes ||= !canStand(ghost.x, ghost.y, field);
      nearest = Math.min(nearest, distanceBetween(ghost, enemy));
    }
    const closeness = this.preferredRange / Math.max((Math.min(nearest, 2000) + distanceBetween(ghost, enemy)) / 2, 1);
    let danger = (crashes ? CRASH : 0) + NEARNESS * closeness * closeness;
    if (!wave) return danger * (sense === 0 ? 2 : sense === this.lastSense ? 0.9 : 1);

    danger += wave.damage * shadow.chance(wave);
    const second = depth === 0 && danger < enough ? this.nextWave(ghost, time, wave) : undefined;
    if (!second) return danger;
    let least = Number.POSITIVE_INFINITY;
    for (const way of SENSES) least = Math.min(least, this.danger(1, ghost, time, second, enemy, way, least));
    return danger + SECOND_WAVE * least;
  }

  /** The wave that will reach `place` first, of those that have not gone by. */
  private nextWave(place: Point, time: number, except: EnemyWave | undefined): EnemyWave | undefined {
    let next: EnemyWave | undefined;
    let soonest = Number.POSITIVE_INFINITY;
    for (const wave of this.crossfire.waves) {
      const turns = (distanceBetween(wave, place) - wave.radius(time)) / wave.speed;
      if (wave === except || turns < -1 || turns >= soonest) continue;
      soonest = turns;
      next = wave;
    }
    return next;
  }

  /** Works out one turn's orders for orbiting `enemy`, along the walls where they are in the way. */
  private steer(ghost: Ghost, enemy: Point, sense: number): void {
    const { field } = this.situation;
    const way = sense === 0 ? this.lastSense : sense;
    const lean = clamp(1.5 * (1 - distanceBetween(ghost, enemy) / this.preferredRange), -LEAN_IN, LEAN_OUT);
    let direction = directionTo(enemy, ghost) + way * (HALF_PI - lean);
    if (distanceToWall(ghost.x, ghost.y, field) < FEELER + WALL_MARGIN) {
      for (let bent = 0; bent < Math.PI; bent += BEND, direction += way * BEND) {
        const x = ghost.x + FEELER * sin(direction);
        if (distanceToWall(x, ghost.y + FEELER * cos(direction), field) >= WALL_MARGIN) break;
      }
    }
    const offCourse = relativeAngle(direction - ghost.heading);
    const gear = Math.abs(offCourse) > HALF_PI ? -1 : 1;
    this.turn = gear > 0 ? offCourse : relativeAngle(offCourse + Math.PI);
    this.distance = ghost.throttle(sense === 0 ? 0 : gear, field);
  }
}

/** The guess factors that a tank covers while a wave goes by. */
class Shadow {
  private low = Number.POSITIVE_INFINITY;
  private high = Number.NEGATIVE_INFINITY;

  /** Adds a tank at `place` on the turn `time`. Says whether the wave has now passed it. */
  cast(place: Point, wave: EnemyWave, time: number): boolean {
    const distance = distanceBetween(wave, place);
    const beyond = wave.radius(time) - distance;
    if (beyond < -TANK_RADIUS) return false;
    const factor = wave.factorOf(place.x, place.y);
    // A tank's square never turns, so it is widest when seen along a diagonal.
    const width = (HALF_TANK_SIZE * (Math.abs(place.x - wave.x) + Math.abs(place.y - wave.y))) / Math.max(distance, 1);
    const halfWidth = wave.span(width, distance - HALF_TANK_SIZE);
    this.low = Math.min(this.low, factor - halfWidth);
    this.high = Math.max(this.high, factor + halfWidth);
    return beyond > HALF_TANK_SIZE;
  }

  /** How likely the bullet is to fly through it, and a little more if it is likely to come close. */
  chance(wave: EnemyWave): number {
    const { low, high } = this;
    if (low > high) return 0;
    const width = high - low;
    return wave.chanceBetween(low, high) + NEAR_MISS * wave.chanceBetween(low - width, high + width);
  }
}
