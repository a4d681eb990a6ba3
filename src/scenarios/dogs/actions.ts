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

/** How far an action has got. It is kept while the action is suspended. */
export class Progress implements Course {
  /** The ticks that count towards the action's `ticks`. */
  ticks = 0;
  side = 0;
  nearest = Infinity;
  thwarted = 0;
  refusals = 0;
  nextUse = 0;
  waypoint: Point | undefined = undefined;

  /** After a suspension, the walk starts afresh from wherever the creature now is. */
  restartWalk(): void {
    this.side = 0;
    this.nearest = Infinity;
    this.thwarted = 0;
  }
}

/** Carries out one tick of an action. Each tick checks anew that it can still be done. */
export function perform(
  surroundings: Surroundings,
  creature: Creature,
  action: Action,
  progress: Progress,
  target?: Entity,
): Outcome {
  if (action.do !== 'use') progress.ticks++;
  if (action.do === 'wait') return 'running';
  if (action.do === 'wander') return wander(surroundings, creature, progress);
  const belief = target && creature.beliefs.get(target);
  if (belief === undefined) return 'failed';
  const towards = direction(creature, belief);
  if (action.do === 'runFrom') {
    walk(surroundings.ground, creature, progress, towards + Math.PI, Infinity);
    return 'running';
  }
  creature.heading = towards;
  switch (action.do) {
    case 'face':
      return 'done';
    case 'watch':
      return 'running';
    case 'sense':
      return surroundings.senses.detects(creature, action.by ?? 'sight', belief.entity) ? 'done' : 'failed';
    case 'call':
      creature.callingAt = target;
      return 'running';
    case 'goTo':
      return goTo(surroundings, creature, belief, progress, action.within ?? REACH);
    case 'chase':
      // With no gap to keep, it runs into its quarry, which is how a ball is dribbled.
      return goTo(surroundings, creature, belief, progress, action.within ?? -creature.radius) === 'failed'
        ? 'failed'
        : 'running';
    case 'use':
      return use(surroundings, creature, belief, action, progress);
  }
}

/** Walks on, and says whether there is still hope of getting there. */
function approach(
  surroundings: Surroundings,
  creature: Creature,
  place: Point,
  progress: Progress,
  metres: number,
  target?: Entity,
): boolean {
  walk(surroundings.ground, creature, progress, direction(creature, place), metres, target);
  if (metres < progress.nearest - NOTICEABLE) {
    progress.nearest = metres;
    progress.thwarted = 0;
  } else if (progress.side !== 0 || Math.abs(metres - progress.nearest) <= NOTICEABLE) progress.thwarted++;
  return progress.thwarted < PATIENCE;
}

function goTo(
  surroundings: Surroundings,
  creature: Creature,
  belief: Belief,
  progress: Progress,
  within: number,
): Outcome {
  const { entity } = belief;
  const left = distance(creature, belief) - creature.radius - entity.radius - within;
  if (left <= NOTICEABLE) {
    progress.restartWalk();
    return 'done';
  }
  if (approach(surroundings, creature, belief, progress, left, entity)) return 'running';
  creature.stride = 0;
  creature.inbox.push({ type: 'blocked', other: entity });
  surroundings.note(creature, 'is blocked', entity.name);
  return 'failed';
}

function wander(surroundings: Surroundings, creature: Creature, progress: Progress): Outcome {
  const { random, radius } = creature;
  const { width, height } = surroundings.world;
  progress.waypoint ??= { x: uniform(random, radius, width - radius), y: uniform(random, radius, height - radius) };
  const left = distance(creature, progress.waypoint);
  if (!approach(surroundings, creature, progress.waypoint, progress, left) || left < 2 * radius) {
    progress.waypoint = undefined;
    progress.restartWalk();
  }
  return 'running';
}

function use(
  surroundings: Surroundings,
  creature: Creature,
  belief: Belief,
  action: Action,
  progress: Progress,
): Outcome {
  const thing = belief.entity;
  if (!(thing instanceof Thing) || thing.isGone) return 'failed';
  // It may have been driven off or pushed away since it arrived.
  const arrival = goTo(surroundings, creature, belief, progress, REACH);
  if (arrival !== 'done') return arrival;
  const users = surroundings.creatures.filter((other) => other !== creature && other.using === thing);
  if (users.length >= (thing.data.holds ?? Infinity)) {
    creature.inbox.push({ type: 'refused', other: users[0] });
    return ++progress.refusals < (action.tries ?? 1) ? 'running' : 'failed';
  }
  progress.ticks++;
  creature.using = thing;
  const toMiddle = distance(creature, thing);
  if (thing.body === undefined && toMiddle > REACH) {
    walk(surroundings.ground, creature, progress, direction(creature, thing), toMiddle);
  }
  if (surroundings.tick < progress.nextUse) return 'running';
  progress.nextUse = surroundings.tick + (action.every ?? 1);
  thing.uses++;
  if (thing.isGone) return burst(surroundings, creature, thing);
  creature.inbox.push({ type: 'used', other: thing });
  if (thing.data.body === 'rolling') {
    const angle = direction(creature, thing) + uniform(creature.random, -KICK_ERROR, KICK_ERROR);
    const speed = KICK / TICKS_PER_SECOND / STEPS_PER_TICK;
    thing.body?.setVelocity(speed * cos(angle), speed * sin(angle));
  }
  return 'running';
}

function burst(surroundings: Surroundings, creature: Creature, thing: Thing): Outcome {
  if (thing.body) surroundings.ground.remove(thing.body);
  creature.inbox.push({ type: 'burst', other: thing });
  surroundings.note(creature, 'bursts', thing.name);
  return 'failed';
}
