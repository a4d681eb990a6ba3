import { Space } from '../../bodies/space.ts';
import { cos, sin } from '../../core/maths.ts';
import { randomStream } from '../../core/random.ts';
import type { Metrics } from '../../core/simulation.ts';
import { STEPS_PER_TICK, type Surroundings } from './actions.ts';
import { Chronicle } from './chronicle.ts';
import { Creature } from './creature.ts';
import { type Entity, type Ground, Thing } from './entity.ts';
import { feel, type Table, tableFor } from './feelings.ts';
import { Intentions } from './intentions.ts';
import { Senses } from './senses.ts';
import type { World } from './world.ts';

/** Makes a creature a few tens of units wide, which suits the physics. */
const UNITS_PER_METRE = 40;

/** A creature with what moves it. */
export interface Agent {
  readonly creature: Creature;
  readonly table: Table;
  readonly intentions: Intentions;
}

/** A world, being played. */
export class Habitat implements Surroundings {
  readonly world: World;
  readonly ground: Ground = new Space(UNITS_PER_METRE);
  readonly things: readonly Thing[];
  readonly creatures: readonly Creature[];
  readonly agents: readonly Agent[];
  readonly senses: Senses;
  readonly chronicle: Chronicle;
  /** The tick being played, counted from 1; between steps, the last one. */
  tick = 0;
  readonly #entities: readonly Entity[];
  readonly #ticks: number;

  constructor(world: World, seed: string, ticks: number) {
    this.world = world;
    this.#ticks = ticks;
    this.ground.enclose(world.width, world.height, undefined);
    this.things = world.things.map((data) => new Thing(data, this.ground));
    this.creatures = world.creatures.map(
      (data, index) => new Creature(world, data, this.ground, randomStream(seed, 'creature', index)),
    );
    this.#entities = [...this.creatures, ...this.things];
    this.senses = new Senses(world, this.things);
    this.chronicle = new Chronicle(world, this.creatures, ticks);
    this.agents = this.creatures.map((creature) => ({
      creature,
      table: tableFor(world, creature),
      intentions: new Intentions(this, creature),
    }));
    for (const entity of this.things.filter(({ data }) => data.known)) {
      const belief = { entity, x: entity.x, y: entity.y, emotions: [], senses: [] };
      for (const { beliefs } of this.creatures) beliefs.set(entity, belief);
    }
  }

  /** Plays one tick. Everyone senses the world as the last tick left it. */
  step(): boolean {
    if (this.tick >= this.#ticks) return false;
    this.tick++;
    for (const creature of this.creatures) this.senses.update(creature, this.#entities);
    for (const { creature, table, intentions } of this.agents) {
      for (const { type, name } of feel(creature, table)) {
        this.note(creature, type === 'onset' ? 'feels' : 'is no longer', name);
      }
      intentions.choose();
    }
    for (const { intentions } of this.agents) intentions.act();
    this.#move();
    this.chronicle.sample(this.tick);
    return true;
  }

  /** Adds a line to the story. */
  note(creature: Creature, event: string, detail = ''): void {
    this.chronicle.note(this.tick, creature, event, detail);
  }

  /** What has been measured so far. */
  metrics(): Metrics {
    return this.chronicle.metrics(this.senses.percepts);
  }

  #move(): void {
    for (const { body, heading, stride } of this.creatures) {
      body.setVelocity((stride * cos(heading)) / STEPS_PER_TICK, (stride * sin(heading)) / STEPS_PER_TICK);
    }
    for (let step = 0; step < STEPS_PER_TICK; step++) this.ground.step();
  }
}
