import type { Appraisal } from '../affect/appraisal.ts';
import type { Mind } from '../affect/mind.ts';
import type { Pen } from '../core/pen.ts';
import type { Metrics, Simulation } from '../core/simulation.ts';
import type { Guests } from '../runtimes/guest.ts';
import type { Parameters, Values } from './parameters.ts';

/** Someone in a scene, whom a viewer can click on. The place is in the scene's pixels. */
export interface Actor {
  /** Unique, and the same in every frame. Relations and feelings name it as their object. */
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** The live mind, for the inspector, which only reads it. */
  readonly mind?: Mind;
  /** What changed its feelings in the last step, and why. */
  readonly changes?: readonly Appraisal[];
  /** Short facts for the inspector, such as `{ goal: 'flee' }`. */
  readonly facts?: Readonly<Record<string, string>>;
  /** What it is saying now. The viewer draws the bubble. */
  readonly says?: string;
}

/** A moment of a run. It is valid until the next step. */
export interface Scene {
  /** Simulated seconds since the start. */
  readonly seconds: number;
  /** In pixels, about 800 by 600, with the origin at the bottom left. The same in every frame. */
  readonly width: number;
  readonly height: number;
  readonly actors: readonly Actor[];
  /** Draws all that is seen, the background and the actors included. The page around it is dark. */
  draw(pen: Pen): void;
}

/** One run of a scenario. */
export interface Run extends Simulation<Scene> {
  /** What has been measured so far. */
  metrics(): Metrics;
}

/** A simulation with its parameters. `defineScenario` makes one. Those in `src/scenarios/index.ts` also get a page. */
export interface Scenario<Given extends Parameters = Parameters> {
  /** As typed after `affect-arena scenario`. */
  readonly name: string;
  /** One line. */
  readonly about: string;
  /** Authors and year. */
  readonly source: string;
  readonly parameters: Given;
  /** A good speed to watch it at. */
  readonly stepsPerSecond: number;
  /** Parameters that make a better show than the defaults, for its page. */
  readonly show?: Partial<Values<Given>>;
  /** All chance comes from `seed`. May throw an `InputError` for values that do not go together. A sandbox gives `guests`. */
  start(values: Values<Given>, seed: string, guests?: Guests): Run;
  /** What a reader of these runs' figures must be told, if anything. */
  caveat?(values: Values<Given>, runs: readonly Metrics['values'][]): string | undefined;
  /** Who won, from the first run's metrics and the values of all. */
  verdict?(first: Metrics, runs: readonly Metrics['values'][]): Verdict;
}

export interface Verdict {
  /** Null if nobody is clearly ahead. */
  readonly winner: string | null;
  /** The outcome in words. */
  readonly verdict: string;
}

/** A run, which is plain data if its scenario is given by name. Parameters that are left out take their defaults. */
export interface RunSpec {
  readonly scenario: string | Scenario;
  readonly parameters: object;
  readonly seed: string;
}
