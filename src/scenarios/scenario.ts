import type { Appraisal } from '../affect/appraisal.ts';
import type { Mind } from '../affect/mind.ts';
import type { Pen } from '../core/pen.ts';
import type { Metrics, Plot, Simulation } from '../core/simulation.ts';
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
export type Run = Simulation<Scene, Metrics>;

/** A simulation with its parameters. Listed in `src/scenarios/index.ts`, it gets a command, a library call and a page. */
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
  /** All chance comes from `seed`. May throw an `InputError` for values that do not go together. */
  start(values: Values<Given>, seed: string): Run;
  /** What a reader of these runs' figures must be told, if anything. */
  caveat?(values: Values<Given>, runs: readonly Metrics['values'][]): string | undefined;
}

/** A run as plain data, to be played anywhere. Parameters that are left out take their defaults. */
export interface RunSpec {
  readonly scenario: string;
  readonly parameters: object;
  readonly seed: string;
}

/** One of a paper's figures or claims, beside ours. */
export interface Finding {
  readonly study: string;
  /** The measure and its case. */
  readonly measure: string;
  readonly paper: string | number;
  /** Computed afresh. */
  readonly ours: string | number | null;
  /** What counts as agreement, or why the figure is out of reach. */
  readonly band: string;
  /** Null for a figure that is known to be out of reach. */
  readonly holds: boolean | null;
}

/** What a study may use. */
export interface Bench {
  /** Derive every run's seed from this. */
  readonly seed: string;
  /** Plays runs on all cores, and gives their metrics in order. */
  play(runs: readonly RunSpec[]): Promise<Metrics[]>;
}

/** A paper's results, computed again by `affect-arena reproduce`. */
export interface Reproduction {
  readonly name: string;
  run(bench: Bench): Promise<{ readonly findings: readonly Omit<Finding, 'study'>[]; readonly plots: readonly Plot[] }>;
}

/** What one folder of `src/scenarios` offers. */
export interface Family {
  readonly scenarios: readonly Scenario[];
  readonly reproductions: readonly Reproduction[];
}
