import { type Random, randomStream, uniform } from '../../core/random.ts';
import { mean } from '../../core/statistics.ts';
import type { Layout } from './layouts.ts';
import { eachPart, speedSpread } from './mapping.ts';
import { Markers, scatterMarkers } from './markers.ts';
import { Group, Person, STEPS_PER_SECOND } from './people.ts';
import type { Kind } from './profiles.ts';

/** A goal is reached within this many metres. */
export const GOAL_RADIUS = 1;

const SLOWEST = 0.05;
/** Leaving takes this many metres more than joining, so nobody flickers in and out. */
const LEAVING_MARGIN = 0.2;

/** The people in a room, and the rules by which they move, part, meet and leave. */
export class Crowd {
  readonly layout: Layout;
  readonly markers: Markers;
  readonly everyone: Person[] = [];
  /** Those who have not left yet. */
  present: Person[];
  /** Oldest first. */
  groups: Group[] = [];
  steps = 0;
  splits = 0;
  joins = 0;
  readonly #random: Random;

  /** People take the `kinds` in turn. `widestAngle` is in radians. */
  constructor(layout: Layout, kinds: readonly Kind[], widestAngle: number, seed: string) {
    this.layout = layout;
    this.markers = new Markers(layout.side, scatterMarkers(layout.side, randomStream(seed, 'markers')));
    this.#random = randomStream(seed, 'sides');
    const speeds = randomStream(seed, 'speeds');
    for (const { places, route } of layout.parties) {
      const founders = places.map((place, index) => ({
        place,
        kind: kinds[(this.everyone.length + index) % kinds.length] as Kind,
      }));
      const gait = eachPart((part) => mean(founders.map(({ kind }) => kind.gait[part])));
      const spread = speedSpread(gait.cohesion);
      const group = new Group(gait, widestAngle, route);
      for (const { place, kind } of founders) {
        const speed = Math.max(SLOWEST, uniform(speeds, gait.speed - spread, gait.speed + spread));
        const person = new Person(this.everyone.length + 1, kind, speed, group, place);
        group.admit(person);
        this.everyone.push(person);
      }
      this.groups.push(group);
    }
    this.present = [...this.everyone];
  }

  /** Simulated seconds since the start. */
  get seconds(): number {
    return this.steps / STEPS_PER_SECOND;
  }

  /** The first half of a step: everyone moves at once. */
  move(): void {
    const { present, markers } = this;
    if (this.steps % STEPS_PER_SECOND === 0) {
      for (const person of present) person.blindSide = this.#random() < 0.5 ? 1 : -1;
    }
    markers.share(present);
    for (const person of present) person.walk(markers);
    for (const group of this.groups) group.findCentre();
    this.steps++;
  }

  /** The second half of a step: groups split and join, and goals are reached. */
  settle(): void {
    if (this.layout.isSociable) {
      // In this order, whoever leaves a group is seen alone for a step before joining another.
      this.#join();
      this.#split();
    }
    this.#reachGoals();
  }

  #split(): void {
    for (const person of this.present) {
      const { group } = person;
      person.stepsAstray = person.distanceTo(group) > group.reach + LEAVING_MARGIN ? person.stepsAstray + 1 : 0;
      if (person.stepsAstray < STEPS_PER_SECOND) continue;
      const own = group.offshoot();
      group.release(person);
      own.admit(person);
      this.groups.push(own);
      this.splits++;
    }
  }

  #join(): void {
    // Youngest first, so that of two lone people the later joins the earlier.
    for (let index = this.groups.length - 1; index >= 0; index--) {
      const { members } = this.groups[index] as Group;
      if (members.length > 1) continue;
      const loner = members[0] as Person;
      const host = this.#nearestHost(loner, index);
      if (host === undefined) continue;
      host.admit(loner);
      this.groups.splice(index, 1);
      this.joins++;
    }
  }

  #nearestHost(loner: Person, lonerIndex: number): Group | undefined {
    let host: Group | undefined;
    let least = Infinity;
    for (let index = 0; index < this.groups.length; index++) {
      const group = this.groups[index] as Group;
      if (group.goal !== loner.group.goal || (group.members.length === 1 && index >= lonerIndex)) continue;
      const distance = loner.distanceTo(group);
      if (distance > group.reach || distance >= least) continue;
      host = group;
      least = distance;
    }
    return host;
  }

  #reachGoals(): void {
    let someoneLeft = false;
    for (const person of this.present) {
      const { group } = person;
      if (person.distanceTo(group.goal) > GOAL_RADIUS) continue;
      if (group.isOnLastLeg) {
        group.release(person);
        person.leftAt = this.seconds;
        someoneLeft = true;
      } else group.advance();
    }
    if (!someoneLeft) return;
    this.present = this.present.filter(({ leftAt }) => leftAt === null);
    this.groups = this.groups.filter(({ members }) => members.length > 0);
  }
}
