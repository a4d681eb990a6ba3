import { type MindView, mindFromReadings, writeReadings } from 'affect-arena/affect';
import {
  type Actor,
  type Metrics,
  type Run,
  type RunSpec,
  type Shape,
  shapesOf,
  startRun,
} from 'affect-arena/scenarios';
import type { Guests } from '../../src/runtimes/guest.ts';
import type { Cause } from '../mind/history.ts';
import type { Peer } from '../mind/relation-graph.tsx';

/** An actor, as far as the scene's view needs it. */
export type PlacedActor = Pick<Actor, 'name' | 'x' | 'y' | 'radius' | 'says'>;

/** The inspected actor. */
export interface ActorDetails {
  readonly step: number;
  readonly name: string;
  readonly facts: Readonly<Record<string, string>>;
  readonly mind: MindView | null;
  readonly feeling: string | undefined;
  readonly peers: readonly Peer[];
  readonly causes: readonly Cause[];
  /** Its readings in the latest steps, oldest first. */
  readonly past: readonly ReadonlyMap<string, number>[];
}

/** One step of a run, as plain data. */
export interface Snapshot {
  readonly step: number;
  readonly seconds: number;
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  readonly actors: readonly PlacedActor[];
}

/** The steps that the inspector looks back over. */
export const HISTORY_STEPS = 200;
const SLICE_MS = 40;
/** A newly picked actor's past is played again only if that takes less than this. */
const LONGEST_REPLAY_MS = 1500;
const MOST_PEERS = 6;
const FAINTEST = 0.04;

/** Shows any step of a run. It stores no frames, so its memory is that of one run: going back plays again from the seed. */
export class ScenarioPlayer {
  readonly #start: () => Run;
  #run: Run;
  #step = 0;
  #spentMs = 0;
  #followed: string | null = null;
  #past: { readonly readings: Map<string, number>; readonly causes: Cause[] }[] = [];

  constructor(spec: RunSpec, guests?: Guests) {
    this.#start = () => startRun(spec, guests);
    this.#run = this.#start();
  }

  /** Plays towards `target` for a moment, noting the feelings of the actor called `followed`. Gives the step reached. */
  windTo(target: number, followed: string | null): number {
    const isNew = followed !== this.#followed;
    this.#followed = followed;
    if (target < this.#step || (isNew && followed !== null && this.#spentMs < LONGEST_REPLAY_MS)) {
      this.#run = this.#start();
      this.#step = 0;
      this.#spentMs = 0;
    }
    if (isNew || this.#step === 0) {
      this.#past = [];
      this.#note();
    }
    const began = performance.now();
    while (this.#step < target && performance.now() - began < SLICE_MS && this.#run.step()) {
      if (target - ++this.#step <= HISTORY_STEPS) this.#note();
      else this.#past.length = 0;
    }
    this.#spentMs += performance.now() - began;
    return this.#step;
  }

  snapshot(): Snapshot {
    const scene = this.#run.frame();
    const { seconds, width, height } = scene;
    const actors = scene.actors.map(({ name, x, y, radius, says }) => ({ name, x, y, radius, says }));
    return { step: this.#step, seconds, width, height, actors, shapes: shapesOf((pen) => scene.draw(pen)) };
  }

  /** The followed actor, unless it is not in the scene. */
  details(): ActorDetails | null {
    const { actors } = this.#run.frame();
    const actor = actors.find(({ name }) => name === this.#followed);
    if (actor === undefined) return null;
    const own = peerOf(actor);
    const known = new Set(own?.mind.relations.map(({ object }) => object));
    const others = actors.filter((other) => other !== actor && known.has(other.name)).slice(0, MOST_PEERS - 1);
    return {
      step: this.#step,
      name: actor.name,
      facts: actor.facts ?? {},
      mind: own?.mind ?? null,
      feeling: own?.feeling,
      peers: [actor, ...others].flatMap((peer) => peerOf(peer) ?? []),
      causes: this.#past.flatMap(({ causes }) => causes),
      past: this.#past.map(({ readings }) => readings),
    };
  }

  metrics(): Metrics {
    return this.#run.metrics();
  }

  #note(): void {
    if (this.#followed === null) return;
    const actor = this.#run.frame().actors.find(({ name }) => name === this.#followed);
    const causes = (actor?.changes ?? []).map(({ row, ...change }) => ({ ...change, reason: row, index: this.#step }));
    this.#past.push({ readings: readingsOf(actor), causes });
    if (this.#past.length > HISTORY_STEPS + 1) this.#past.shift();
  }
}

function readingsOf(actor: Actor | undefined): Map<string, number> {
  const readings = new Map<string, number>();
  if (actor?.mind !== undefined) writeReadings(actor.mind, (key, value) => readings.set(key, value));
  return readings;
}

function peerOf(actor: Actor): Peer | null {
  const mind = mindFromReadings(readingsOf(actor));
  const strongest = actor.mind?.strongestFeeling();
  const feeling = strongest !== undefined && strongest.value >= FAINTEST ? strongest.gauge : undefined;
  return mind && { name: actor.name, mind, feeling, isGone: false };
}
