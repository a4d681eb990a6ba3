import * as z from 'zod/mini';
import { checked, InputError, quote } from '../core/input-error.ts';
import { personalitySchema } from '../core/personality.ts';
import { finite, trueOrFalse } from '../core/schemas.ts';
import type { Metrics } from '../core/simulation.ts';
import { checkedValues, type Parameters, type Values } from './parameters.ts';
import type { Run, Scenario, Scene } from './scenario.ts';

/** A run as you write it. Without `frame` it has no picture. */
export interface RunDefinition extends Pick<Run, 'step'>, Partial<Pick<Run, 'frame'>> {
  metrics(): Pick<Metrics, 'values'> & Partial<Metrics>;
}

/** A scenario as you write it. It needs only `name` and `start`. */
export interface ScenarioDefinition<Given extends Parameters = Parameters>
  extends Partial<Omit<Scenario<Given>, 'start'>> {
  readonly name: string;
  /** All chance comes from `seed`; see `randomStream`. May throw an `InputError` for values that do not go together. */
  start(values: Values<Given>, seed: string): RunDefinition;
}

/** What every scenario takes, or its command prints. */
const TAKEN = ['seed', 'repeats', 'jobs', 'json', 'out', 'pictureAt', 'example', 'help', 'onProgress'];
const BLANK_SCENE: Scene = { seconds: 0, width: 800, height: 600, actors: [], draw() {} };

const text = z.string({ error: 'it must be a text' });
const method = (rule: string) =>
  z.custom((value) => typeof value === 'function', { error: `it must be a function ${rule}` });
const listOf = (item: z.ZodMiniType, what: string) => z.array(item, { error: `it must be a list of ${what}` });
const record = (value: z.ZodMiniType, what: string) =>
  z.record(z.string(), value, { error: `it must be a record of ${what}` });
const fields = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.strictObject(shape, { error: `it must be { ${Object.keys(shape).join(', ')} }` });
const byKind = (shapes: Record<string, z.core.$ZodLooseShape>, common: z.core.$ZodLooseShape) =>
  z.discriminatedUnion(
    'kind',
    Object.entries(shapes).map(([kind, shape]) =>
      fields({ kind: z.literal(kind), ...common, ...shape }),
    ) as unknown as [z.ZodMiniObject],
    { error: `it must be of the kind ${Object.keys(shapes).join(', ')}` },
  );

const texts = listOf(text, 'texts');
const parameterSchema = byKind(
  {
    number: { default: finite, min: finite, max: finite, whole: z.optional(trueOrFalse) },
    choice: { default: text, options: texts },
    switch: {},
    personality: { default: personalitySchema },
    cast: {},
    data: {
      endings: texts,
      parse: method('of a text'),
      check: method('of a value'),
      example: z.optional(method('that gives a text')),
    },
    entrant: { default: personalitySchema },
    entrants: {},
  },
  { about: text, onlyWith: z.optional(texts), notWith: z.optional(texts) },
);
const definitionSchema = z.object(
  {
    name: text.check(z.minLength(1, { error: 'it must not be empty' })),
    about: z.optional(text),
    source: z.optional(text),
    parameters: z.optional(record(parameterSchema, 'parameters by name')),
    stepsPerSecond: z.optional(finite),
    start: method('that takes (values, seed) and returns { step, metrics }'),
    caveat: z.optional(method('that gives a text or nothing')),
    verdict: z.optional(method('that gives { winner, verdict }')),
  },
  { error: 'it must be { name, about, parameters, start }' },
);
const runSchema = z.object(
  {
    step: method('that plays a step, and returns false once the run is over'),
    metrics: method('that returns { values, tables, plots }'),
    frame: z.optional(method('that returns a scene')),
  },
  { error: 'it must be { step, metrics }' },
);
const sceneSchema = z.object(
  { seconds: finite, width: finite, height: finite, actors: listOf(z.unknown(), 'actors'), draw: method('of a pen') },
  { error: 'it must be { seconds, width, height, actors, draw }' },
);

const measure = z.nullable(z.number({ error: 'it must be a finite number, or null if it has no value' }));
const cell = z.union([z.string(), z.number(), z.boolean(), z.null()], {
  error: 'a cell is a text, a finite number, true, false or null',
});
const point = z.tuple([finite, finite], { error: 'it must be [x, y]' });
const plotSchema = byKind(
  {
    lines: { x: text, series: listOf(fields({ name: text, points: listOf(point, 'points') }), '{ name, points }') },
    bars: { bars: listOf(fields({ label: text, value: finite, error: z.optional(finite) }), '{ label, value }') },
    grid: { rows: texts, columns: texts, cells: listOf(listOf(measure, 'numbers'), 'rows') },
  },
  { name: text, title: text, y: text },
);
const metricsSchema = fields({
  values: record(measure, 'numbers by name'),
  tables: z._default(record(listOf(record(cell, 'cells by column'), 'rows'), 'tables by name'), {}),
  plots: z._default(listOf(plotSchema, 'plots'), []),
});

function checkParameters(parameters: Parameters, place: string): void {
  const refuse = (cause: string): never => {
    throw new InputError(`${place}: ${cause}.`);
  };
  for (const [name, parameter] of Object.entries(parameters)) {
    if (TAKEN.includes(name)) refuse(`every scenario has ${name} already, so give that parameter another name`);
    if (!/^[a-z][a-zA-Z\d]*$/.test(name))
      refuse(`a parameter is called ${quote(name)}, but it needs a name such as firstWait`);
    const conditions = [...(parameter.onlyWith ?? []), ...(parameter.notWith ?? [])];
    const unknown = conditions.find((condition) => !Object.hasOwn(parameters, condition.split('=')[0] as string));
    if (unknown !== undefined) refuse(`parameters.${name} depends on ${quote(unknown)}, which is no parameter`);
    if (!('default' in parameter)) continue;
    checkedValues({ [name]: parameter }, { [name]: parameter.default }, () => `${place}: parameters.${name}.default`);
  }
}

/** Tables and plots become files, so their names must be plain, and differ whatever their letter case. */
function checkedMetrics(given: unknown, place: string): Metrics {
  const metrics = checked(metricsSchema, given, place, 'metrics()') as Metrics;
  const files = [
    ...Object.keys(metrics.tables).map((name) => `${name}.csv`),
    ...metrics.plots.map(({ name }) => `${name}.svg`),
  ];
  const taken = new Set(['runs.csv', 'scene.svg']);
  for (const file of files) {
    if (!/^\w[\w-]{0,99}\.\w+$/.test(file) || taken.has(file.toLowerCase())) {
      const rule = 'each needs a name of its own, of letters, digits and dashes, and runs and scene are taken';
      throw new InputError(`${place}: a table or plot is called ${quote(file.slice(0, -4))}, but ${rule}.`);
    }
    taken.add(file.toLowerCase());
  }
  if (!('seed' in metrics.values)) return metrics;
  throw new InputError(`${place}: a value is called seed, as a column of the runs is already. Give it another name.`);
}

function checkedRun(run: RunDefinition, place: string): Run {
  checked(runSchema, run, place, 'start()');
  return {
    step() {
      const goesOn: unknown = run.step();
      if (typeof goesOn === 'boolean') return goesOn;
      throw new InputError(
        `${place}: what step() returns is ${quote(goesOn)}, but it must be true, or false once the run is over.`,
      );
    },
    frame() {
      const scene = run.frame === undefined ? BLANK_SCENE : run.frame();
      checked(sceneSchema, scene, place, 'frame()');
      return scene;
    },
    metrics: () => checkedMetrics(run.metrics(), place),
  };
}

const defined = new WeakSet<object>();

/**
 * Makes a scenario of your own, for `runScenario`, `startRun` or the default export of a file. Whatever is malformed in
 * it, or later in what its runs give, throws an `InputError` that names the field.
 */
export function defineScenario<const Given extends Parameters = Record<never, never>>(
  definition: ScenarioDefinition<Given>,
): Scenario<Given> {
  if (defined.has(definition)) return definition as Scenario<Given>;
  checked(definitionSchema, definition, undefined, 'scenario');
  const { name, about = name, source = '', parameters = {} as Given, stepsPerSecond = 1 } = definition;
  const place = `The scenario ${quote(name)}`;
  checkParameters(parameters, place);
  const scenario: Scenario<Given> = {
    ...{ name, about, source, parameters, stepsPerSecond },
    start: (values, seed) => checkedRun(definition.start(values, seed), place),
    caveat: definition.caveat?.bind(definition),
    verdict: definition.verdict?.bind(definition),
  };
  defined.add(scenario);
  return scenario;
}
