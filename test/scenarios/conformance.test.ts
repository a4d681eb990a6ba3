import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runScenario, scenarios, shapesOf, startRun } from 'affect-arena/scenarios';
import { describe, expect, test } from 'vitest';
import { cli, scratchFolder } from '../support/cli.ts';

const STEPS = 400;

function play(spec, look = () => {}) {
  const run = startRun(spec);
  for (let step = 0; step < STEPS && run.step(); step++) look(run, step);
  const scene = run.frame();
  return { metrics: run.metrics(), shapes: shapesOf((pen) => scene.draw(pen)) };
}

/** The defaults, the page's show, and each choice and switch in turn. */
function casesOf({ parameters, show = {} }) {
  const changes = Object.entries(parameters).flatMap(([name, { kind, options, default: usual }]) => {
    if (kind === 'switch') return [{ [name]: true }];
    return kind === 'choice' ? options.filter((option) => option !== usual).map((option) => ({ [name]: option })) : [];
  });
  return [{}, show, ...changes];
}

test('all the scenarios are listed', () => {
  expect(scenarios.map(({ name }) => name).sort()).toEqual([
    'crossroad',
    'crowd',
    'dialogue',
    'dogs',
    'duel',
    'lamps',
    'mice',
  ]);
});

describe.each(scenarios)('$name', (scenario) => {
  const specOf = (parameters, seed = 'conformance') => ({ scenario: scenario.name, parameters, seed });

  test.each(casesOf(scenario))('with %j, one seed gives one run, whether or not it is watched', (parameters) => {
    const unwatched = play(specOf(parameters));
    play(specOf(parameters, 'between'));
    const watched = play(specOf(parameters), (run, step) => {
      if (step % 7 > 0) return;
      const scene = run.frame();
      shapesOf((pen) => scene.draw(pen));
      run.metrics();
      expect(new Set(scene.actors.map(({ name }) => name)).size).toBe(scene.actors.length);
    });
    expect(watched).toEqual(unwatched);
    expect(unwatched.shapes.length).toBeGreaterThan(3);
    // JSON would turn a NaN or an infinity into null.
    expect(
      JSON.stringify(unwatched.metrics, (_, value) =>
        typeof value === 'number' && !Number.isFinite(value) ? 'unsound' : value,
      ),
    ).not.toContain('"unsound"');
  });

  test('a change of feeling is told in one step only', () => {
    const told = [];
    play(specOf({}), (run) => {
      told.push(...run.frame().actors.flatMap(({ changes = [] }) => changes));
    });
    expect(new Set(told).size).toBe(told.length);
  });

  test('seeds matter', () => {
    const runs = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => JSON.stringify(play(specOf(scenario.show ?? {}, seed))));
    expect(new Set(runs).size).toBeGreaterThan(1);
  });

  test('each parameter refuses what it cannot take, by name', async () => {
    for (const [name, { kind, min, max }] of Object.entries(scenario.parameters)) {
      const bad = kind === 'number' ? [min - 1, max + 1, Number.NaN, '1'] : [42];
      for (const value of bad) {
        await expect(runScenario(scenario.name, { [name]: value })).rejects.toMatchObject({
          name: 'InputError',
          message: expect.stringContaining(kind === 'number' ? `${min} to ${max}` : name),
        });
      }
    }
    await expect(runScenario(scenario.name, { nonsense: 1 })).rejects.toThrow('There is no parameter nonsense');
  });
});

test("repeats on several threads give the library's result, and --out writes it with plots", async () => {
  const folder = scratchFolder();
  const { stdout } = await cli('scenario dogs --seed 7 --repeats 3 --jobs 2 --json --out out', folder);
  expect(JSON.parse(stdout)).toEqual(JSON.parse(JSON.stringify(await runScenario('dogs', { seed: 7, repeats: 3 }))));
  expect(readdirSync(join(folder, 'out'))).toEqual(expect.arrayContaining(['result.json', 'runs.csv', 'scene.svg']));
  expect(readFileSync(join(folder, 'out/runs.csv'), 'utf8').trim().split('\n')).toHaveLength(4);
});

test.each([
  { command: 'scenario crosroad', says: 'Did you mean crossroad?' },
  { command: 'scenario crossroad --cars 0', says: '--cars is 0, but it must be a whole number from' },
  { command: 'scenario crossroad --repeats 0', says: 'repeats is 0' },
  { command: 'scenario crossroad --car 3', says: 'Did you mean --cars?' },
  { command: 'reproduce cats', says: 'There is no study called "cats"' },
  { command: 'reproduce team --jobs 0', says: 'jobs is 0' },
])('$command exits with 2 and says why', async ({ command, says }) => {
  expect(await cli(command)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(says) });
});
