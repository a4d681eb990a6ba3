import * as z from 'zod/mini';
import { checked, InputError, quote } from '../core/input-error.ts';
import { nearestName } from '../core/nearest-name.ts';
import { type Shape, shapesOf } from '../core/pen.ts';
import { wholeBetween } from '../core/schemas.ts';
import { seedSchema } from '../core/seed.ts';
import type { Metrics } from '../core/simulation.ts';
import { estimateMean, median } from '../core/statistics.ts';
import type { Guests } from '../runtimes/guest.ts';
import { defineScenario, type ScenarioDefinition } from './define.ts';
import { scenarios } from './index.ts';
import { checkedValues, type Values } from './parameters.ts';
import type { Run, RunSpec, Scenario, Scene, Verdict } from './scenario.ts';

/** A scenario's own parameters, and how often to run it. */
export interface ScenarioOptions {
  /** Any text. Without one, a seed is drawn and given in the result. */
  readonly seed?: string | number;
  /** Runs to play, each with a seed of its own; 1 by default. */
  readonly repeats?: number;
  readonly [parameter: string]: unknown;
}

/** One measure over the runs in which it had a value. */
export interface Spread {
  readonly runs: number;
  readonly median: number | null;
  readonly mean: number | null;
  /** Of the mean. It takes two runs. */
  readonly standardError: number | null;
  readonly min: number | null;
  readonly max: number | null;
}

export interface Remarks extends Partial<Verdict> {
  /** What a reader of the figures must be told, such as that a file went unused. */
  readonly caveat?: string;
}

/** The outcome of a scenario. Its tables and plots are those of the first run. */
export interface ScenarioResult extends Omit<Metrics, 'values'>, Remarks {
  readonly scenario: string;
  readonly seed: string;
  readonly parameters: object;
  readonly summary: Readonly<Record<string, Spread>>;
  /** Any of them can be played alone, from its seed. */
  readonly runs: readonly { readonly seed: string; readonly values: Metrics['values'] }[];
}

/** Plays runs somewhere, and hands each one's metrics to `take`, in any order. */
export type Player = (runs: readonly RunSpec[], take: (metrics: Metrics, place: number) => void) => Promise<void>;

/** The item called `name`, in any letter case, or an `InputError` that lists the choices. */
export function named<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
  what: string,
): Item {
  const item = items.find((candidate) => candidate.name === String(name).trim().toLowerCase());
  if (item !== undefined) return item;
  const names = items.map((candidate) => candidate.name);
  const nearest = nearestName(String(name), names);
  throw new InputError(
    `There is no ${what} called ${quote(name)}.${nearest === undefined ? '' : ` Did you mean ${nearest}?`} Choose from ${names.join(', ')}.`,
  );
}

/** The scenario called `name`, or an `InputError` that lists them. One of the user's own is checked. */
export function findScenario(name: string | ScenarioDefinition): Scenario {
  if (typeof name === 'string') return named(scenarios, name, 'scenario');
  return scenarios.find((ours) => ours === name) ?? defineScenario(name);
}

/** Starts a run, to be stepped and watched. Throws an `InputError` if a parameter is bad. */
export function startRun(
  {
    scenario: name,
    parameters = {},
    seed,
  }: { scenario: string | ScenarioDefinition; parameters?: object; seed: string },
  guests?: Guests,
): Run {
  const scenario = findScenario(name);
  return scenario.start(checkedValues(scenario.parameters, parameters), seed, guests);
}

export function playRun(spec: RunSpec, guests?: Guests): Metrics {
  const run = startRun(spec, guests);
  while (run.step());
  return run.metrics();
}

/** A scene, drawn. */
export interface Picture extends Pick<Scene, 'width' | 'height'> {
  readonly shapes: readonly Shape[];
}

/** The scene at the first step that reaches `seconds`, or else at the last. */
export function pictureOf(spec: RunSpec, seconds?: number, guests?: Guests): Picture {
  const run = startRun(spec, guests);
  while ((seconds === undefined || run.frame().seconds < seconds) && run.step());
  const scene = run.frame();
  return { width: scene.width, height: scene.height, shapes: shapesOf((pen) => scene.draw(pen)) };
}

/** What a scenario has to say of its finished runs, beside their figures. */
export function remarksOn(
  scenario: Scenario,
  parameters: Values,
  first: Metrics,
  runs: readonly Metrics['values'][],
): Remarks {
  const caveat = scenario.caveat?.(parameters, runs);
  return { ...scenario.verdict?.(first, runs), ...(caveat !== undefined && { caveat }) };
}

export const playHere: Player = async (runs, take) => {
  for (const [place, run] of runs.entries()) take(playRun(run), place);
};

const repeatsSchema = z._default(wholeBetween(1, 100_000), 1);

export async function runScenarioOn(
  play: Player,
  name: string | ScenarioDefinition,
  options: ScenarioOptions = {},
): Promise<ScenarioResult> {
  const { seed: givenSeed, repeats, ...given } = options;
  const scenario = findScenario(name);
  const parameters = checkedValues(scenario.parameters, given);
  const seed = checked(seedSchema, givenSeed, undefined, 'seed');
  const seeds = Array.from({ length: checked(repeatsSchema, repeats, undefined, 'repeats') }, (_, run) =>
    run === 0 ? seed : `${seed}/${run + 1}`,
  );
  const values: Metrics['values'][] = [];
  let first: Metrics | undefined;
  await play(
    seeds.map((runSeed) => ({
      scenario: scenarios.includes(scenario) ? scenario.name : scenario,
      parameters,
      seed: runSeed,
    })),
    (metrics, place) => {
      values[place] = metrics.values;
      if (place === 0) first = metrics;
    },
  );
  const { tables, plots } = first as Metrics;
  const measures = [...new Set(values.flatMap(Object.keys))];
  const summary = Object.fromEntries(
    measures.map((measure) => [measure, spreadOf(values.flatMap((run) => run[measure] ?? []))]),
  );
  const runs = values.map((run, place) => ({ seed: seeds[place] as string, values: run }));
  return {
    scenario: scenario.name,
    seed,
    parameters,
    ...remarksOn(scenario, parameters, first as Metrics, values),
    summary,
    runs,
    tables,
    plots,
  };
}

function spreadOf(values: readonly number[]): Spread {
  if (values.length === 0) return { runs: 0, median: null, mean: null, standardError: null, min: null, max: null };
  const { value, standardError } = estimateMean(values);
  const [min, max] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  return {
    runs: values.length,
    median: median(values),
    mean: value,
    standardError: values.length > 1 ? standardError : null,
    min,
    max,
  };
}
