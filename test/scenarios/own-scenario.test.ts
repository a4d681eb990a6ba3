import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runScenario } from 'affect-arena/node';
import { scenarios, startRun } from 'affect-arena/scenarios';
import { expect, test } from 'vitest';
import { loadScenarioFile } from '../../src/node/files/scenario-file.ts';
import { blocksOf } from '../e2e/manual.ts';
import { cli, scratchFolder } from '../support/cli.ts';

const steps = { kind: 'number', about: 'steps', default: 3, min: 1, max: 9 };
const COUNTER = {
  name: 'counter',
  parameters: { steps },
  start(values, seed) {
    let count = 0;
    return {
      step: () => count < values.steps && ++count > 0,
      metrics: () => ({ values: { count, length: seed.length } }),
    };
  },
};
const giving = (run) => ({ ...COUNTER, start: () => ({ step: () => false, metrics: () => ({ values: {} }), ...run }) });
const measuring = (metrics) => giving({ metrics: () => ({ values: {}, ...metrics }) });
const taking = (parameters) => ({ ...COUNTER, parameters });

test('an object is run as ours are, with its parameters checked and its repeats summed up', async () => {
  const { scenario, summary } = await runScenario(COUNTER, { steps: 5, seed: 'a', repeats: 2, jobs: 2 });
  expect([scenario, summary.count.mean, summary.length.mean]).toEqual(['counter', 5, 2]);
  await expect(runScenario(COUNTER, { steps: 10 })).rejects.toThrow('steps is 10, but it must be a number from 1 to 9');
  expect(startRun({ scenario: COUNTER, seed: '1' }).metrics()).toEqual({
    values: { count: 0, length: 1 },
    tables: {},
    plots: [],
  });
});

test.each(scenarios)('a copy of $name passes the checks on a scenario of your own', (ours) => {
  const [copy, original] = [{ ...ours }, ours].map((scenario) => startRun({ scenario, seed: '1' }));
  expect([copy.step(), copy.metrics(), copy.frame().width]).toEqual([
    original.step(),
    original.metrics(),
    original.frame().width,
  ]);
});

test.each([
  [undefined, 'scenario is missing'],
  [{ name: 'x' }, 'scenario.start is missing, but it must be a function'],
  [taking({ steps: { ...steps, kind: 'integer' } }), 'steps.kind is "integer", but it must be of the kind number,'],
  [taking({ steps: { ...steps, max: undefined } }), 'steps.max is missing'],
  [taking({ steps: { ...steps, default: 0 } }), 'parameters.steps.default is 0, but it must be a number from 1 to 9'],
  [taking({ steps: { ...steps, onlyWith: ['nothing'] } }), 'depends on "nothing"'],
  [taking({ seed: steps }), 'every scenario has seed already'],
  [taking({ 'two words': steps }), 'a name such as firstWait'],
  [{ ...COUNTER, start: async () => ({}) }, 'start().step is missing'],
  [giving({ step() {} }), 'what step() returns is missing'],
  [giving({ metrics: () => ({ count: 1 }) }), 'metrics().values is missing'],
  [measuring({ values: { mean: Number.NaN } }), 'values.mean is NaN, but it must be a finite number, or null'],
  [measuring({ tables: { rows: [{ cell: [] }] } }), 'tables.rows[0].cell is empty'],
  [measuring({ tables: { '../up': [] } }), 'is called "../up"'],
  [measuring({ tables: { Runs: [] } }), 'is called "Runs"'],
  [measuring({ plots: [{ kind: 'bars', name: 'a', title: 'A', y: 'y' }] }), 'plots[0].bars is missing'],
])('a malformed scenario is refused: %#', async (scenario, says) => {
  await expect(runScenario(scenario)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(says),
  });
});

test("the guide's strategy and scenario are short, and the scenario's file gets flags, CSV and plots", async () => {
  const [strategy, scenario] = blocksOf('docs/guides/duels.md', 'ts');
  expect(strategy.split('\n').length).toBeLessThan(30);
  expect(scenario.split('\n').length).toBeLessThan(60);
  const folder = scratchFolder({ 'scare.ts': scenario });
  const { stdout, stderr } = await cli(
    'scenario ./scare.ts --people 3 --sympathy 0 --json --out out --picture-at 3',
    folder,
  );
  expect(stderr).toContain('--picture-at has no effect');
  expect(stderr).toContain('./scare.ts runs as your own code, with no sandbox');
  expect(JSON.parse(stdout).runs[0].values).toEqual({ frightened: 1 });
  const written = readdirSync(join(folder, 'out')).filter((name) => !name.startsWith('.'));
  expect(written).toEqual(['fear.svg', 'people.csv', 'result.json', 'runs.csv']);
  expect(readFileSync(join(folder, 'out/people.csv'), 'utf8')).toMatch(/^place,peak\n0,0\.9\d+\n1,0\n2,0\n$/);
});

test.each([
  [
    'export default {\n  name: "x",\n  start: () => ({ step: () => [][0].x, metrics() {} }) };',
    /mine\.ts:3:\d+: TypeError/,
  ],
  [
    'import { Mind } from "affect-arena/affect";\nexport default { name: "x",\n  start: () => new Mind({ gauges: { fear: {} } }).stimulate("feer", 1) };',
    /mine\.ts:3:\d+: Mind: the gauge is "feer"/,
  ],
])('a mistake in a file exits with 2 and names its place: %#', async (text, says) => {
  const outcome = await cli('scenario mine.ts', scratchFolder({ 'mine.ts': text }));
  expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(says) });
});

test.each([
  ['export default {\n  name: ;', /mine\.ts:2:9: Unexpected/],
  ['export const name = "x";', /mine\.ts has no default export/],
  ['export default { givesWay: () => true };', /mine\.ts is a strategy.*scenario duel --first/],
])('a file that holds no scenario is refused: %#', async (text, says) => {
  const loading = loadScenarioFile(join(scratchFolder({ 'mine.ts': text }), 'mine.ts'));
  await expect(loading).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(says) });
});
