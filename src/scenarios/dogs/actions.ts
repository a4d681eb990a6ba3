import type { Point } from '../../bodies/space.ts';
import { cos, sin } from '../../core/maths.ts';
import { uniform } from '../../core/random.ts';
import type { Belief, Creature } from './creature.ts';
import { direction, distance, type Entity, type Ground, Thing } from './entity.ts';
import type { Senses } from './senses.ts';
import { type Course, walk } from './walking.ts';
import { type Action, TICKS_PER_SECOND, type World } from './world.ts';

/** Bodies take several steps a tick, so that none passes through another. */
export const STEPS_PER_TICK = 4;

/** The widest gap across which a creature can use a thing, in metres. */
const REACH = 0.25;
/** A walk is given up after this many ticks of being in something's way and no nearer. */
const PATIENCE = 16;
const NOTICEABLE = 0.01;
/** In metres a second. */
const KICK = 3.5;
/** A kick goes astray by up to this many radians. */
const KICK_ERROR = 0.6;

/** What actions need of the world. */
export interface Surroundings {
  readonly world: World;
  readonly ground: Ground;
  readonly senses: Senses;
  readonly creatures: readonly Creature[];
  readonly tick: number;
  /** Adds a line to the story. */
  note(creature: Creature, event: string, detail?: string): void;
}

/** `done` takes no time, so the plan goes on within the tick. */
export type Outcome = 'running' | 'done' | 'failed';

/** One creature's go at one action, and how far it has got. It is kept while the action is suspended. */
export class Attempt implements Course {
  /** The ticks that count towards the action's `ticks`. */
  ticks = 0;
  side = 0;
  #nearest = Infinity;
  #thwarted = 0;
  #refusals = 0;
  #nextUse = 0;
  #waypoint: Point | undefined = undefined;
  readonly #surroundings: Surroundings;
  readonly #creature: Creature;

  constructor(surroundings: Surroundings, creature: Creature) {
    this.#surroundings = surroundings;
    this.#creature = creature;
  }

  /** After a suspension, the walk starts afresh from wherever the creature now is. */
  restartWalk(): void {
    this.side = 0;
    this.#nearest = Infinity;
    this.#thwarted = 0;
  }

  /** Carries out one tick of an action. Each tick checks anew that it can still be done. */
  perform(action: Action, target?: Entity): Outcome {
    const creature = this.#creature;
    if (action.do !== 'use') this.ticks++;
    if (action.do === 'wait') return 'running';
    if (action.do === 'wander') return this.#wander();
    const belief = target && creature.beliefs.get(target);
    if (belief === undefined) return 'failed';
    const towards = direction(creature, belief);
    if (action.do === 'runFrom') {
      walk(this.#surroundings.ground, creature, this, towards + Math.PI, Infinity);
      return 'running';
    }
    creature.heading = towards;
    switch (action.do) {
      case 'face':
        return 'done';
      case 'watch':
        return 'running';
      case 'sense':
        return this.#surroundings.senses.detects(creature, action.by ?? 'sight', belief.entity) ? 'done' : 'failed';
      case 'call':
        creature.callingAt = target;
        return 'running';
      case 'goTo':
        return this.#goTo(belief, action.within ?? REACH);
      case 'chase':
        // With no gap to keep, it runs into its quarry, which is how a ball is dribbled.
        return this.#goTo(belief, action.within ?? -creature.radius) === 'failed' ? 'failed' : 'running';
      case 'use':
        return this.#use(belief, action);
    }
  }

  /** Walks on, and says whether there is still hope of getting there. */
  #approach(place: Point, metres: number, target?: Entity): boolean {
    walk(this.#surroundings.ground, this.#creature, this, direction(this.#creature, place), metres, target);
    if (metres < this.#nearest - NOTICEABLE) {
      this.#nearest = metres;
      this.#thwarted = 0;
    } else if (this.side !== 0 || Math.abs(metres - this.#nearest) <= NOTICEABLE) this.#thwarted++;
    return this.#thwarted < PATIENCE;
  }

  #goTo(belief: Belief, within: number): Outcome {
    const creature = this.#creature;
    const { entity } = belief;
    const left = distance(creature, belief) - creature.radius - entity.radius - within;
    if (left <= NOTICEABLE) {
      this.restartWalk();
      return 'done';
    }
    if (this.#approach(belief, left, entity)) return 'running';
    creature.stride = 0;
    creature.inbox.push({ type: 'blocked', other: entity });
    this.#surroundings.note(creature, 'is blocked', entity.name);
    return 'failed';
  }

  #wander(): Outcome {
    const { random, radius } = this.#creature;
    const { width, height } = this.#surroundings.world;
    this.#waypoint ??= { x: uniform(random, radius, width - radius), y: uniform(random, radius, height - radius) };
    const left = distance(this.#creature, this.#waypoint);
    if (!this.#approach(this.#waypoint, left) || left < 2 * radius) {
      this.#waypoint = undefined;
      this.restartWalk();
    }
    return 'running';
  }

  #use(belief: Belief, action: Action): Outcome {
    const creature = this.#creature;
    const thing = belief.entity;
    if (!(thing instanceof Thing) || thing.isGone) return 'failed';
    // It may have been driven off or pushed away since it arrived.
    const arrival = this.#goTo(belief, REACH);
    if (arrival !== 'done') return arrival;
    const users = this.#surroundings.creatures.filter((other) => other !== creature && other.using === thing);
    if (users.length >= (thing.data.holds ?? Infinity)) {
      creature.inbox.push({ type: 'refused', other: users[0] });
      return ++this.#refusals < (action.tries ?? 1) ? 'running' : 'failed';
    }
    this.ticks++;
    creature.using = thing;
    const toMiddle = distance(creature, thing);
    if (thing.body === undefined && toMiddle > REACH) {
      walk(this.#surroundings.ground, creature, this, direction(creature, thing), toMiddle);
    }
    if (this.#surroundings.tick < this.#nextUse) return 'running';
    this.#nextUse = this.#surroundings.tick + (action.every ?? 1);
    thing.uses++;
    if (thing.isGone) return this.#burst(thing);
    creature.inbox.push({ type: 'used', other: thing });
    if (thing.data.body === 'rolling') {
      const angle = direction(creature, thing) + uniform(creature.random, -KICK_ERROR, KICK_ERROR);
      const speed = KICK / TICKS_PER_SECOND / STEPS_PER_TICK;
      thing.body?.setVelocity(speed * cos(angle), speed * sin(angle));
    }
    return 'running';
  }

  #burst(thing: Thing): Outcome {
    if (thing.body) this.#surroundings.ground.remove(thing.body);
    this.#creature.inbox.push({ type: 'burst', other: thing });
    this.#surroundings.note(this.#creature, 'bursts', thing.name);
    return 'failed';
  }
}
