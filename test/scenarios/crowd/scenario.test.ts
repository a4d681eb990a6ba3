import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapesOf } from '../../../src/core/pen.ts';
import { randomStream } from '../../../src/core/random.ts';
import { correlation, mean } from '../../../src/core/statistics.ts';
import { evacuation, goalSeeking } from '../../../src/scenarios/crowd/layouts.ts';
import { CROWD_METHODS } from '../../../src/scenarios/crowd/mapping.ts';
import { crowdScenario } from '../../../src/scenarios/crowd/scenario.ts';
import { checkedValues } from '../../../src/scenarios/parameters.ts';
import { EVACUATIONS } from '../../../src/studies/crowd/published.ts';

const start = (parameters, seed = 'crowd') =>
  crowdScenario.start(checkedValues(crowdScenario.parameters, parameters), seed);

function play(parameters, seed = undefined) {
  const run = start(parameters, seed);
  while (run.step());
  return run.metrics();
}

test('F4 finishes', () => {
  expect(play({ method: 'F', profile: 'F4' }).values.arrived).toBe(10);
});

test("the paper's own speeds for D and F correlate as it says", () => {
  const speeds = EVACUATIONS.map(({ figures }) => figures.speed);
  expect(correlation(speeds.slice(0, 9), speeds.slice(9))).toBeGreaterThan(0.98);
  expect(correlation([1, 2, 3], [1, 3, 2])).toBeCloseTo(0.5, 12);
});

test('the baseline ignores personality', () => {
  expect(play({ method: 'baseline', profile: 'blue' }).values).toEqual(
    play({ method: 'baseline', profile: 'pink' }).values,
  );
});

test("a user's function or weights take the place of the method", () => {
  const short = { profile: 'pink', seconds: 10 };
  expect(play({ ...short, mapping: CROWD_METHODS.F })).toEqual(play({ ...short, method: 'F' }));
  const mapping = { cohesion: {}, speed: { base: 1.2 }, wander: {} };
  expect(play({ ...short, mapping })).toEqual(play({ ...short, method: 'baseline' }));
});

test('a cast is dealt out in turn, and the personality is added to each', () => {
  const cast = [
    { name: 'Shy', personality: { extraversion: -1 } },
    { name: 'Bold', personality: { extraversion: 1 } },
  ];
  const { people } = start({ people: 3, cast, personality: { extraversion: 0.5 } }).metrics().tables;
  expect(people.map(({ speed }) => speed)).toEqual([0.3, 1.2, 0.3]);
});

test('even someone with no wish to walk creeps on', () => {
  const { people } = start({ people: 30, personality: { extraversion: -1 } }).metrics().tables;
  expect(Math.min(...people.map(({ drawnSpeed }) => drawnSpeed))).toBe(0.05);
});

test('a run that is cut short has no time', () => {
  expect(play({ seconds: 5 }).values).toMatchObject({ timeSeconds: null, arrived: 0 });
});

test('a long run keeps its plots and its picture small', () => {
  const run = start({ profile: 'D6' });
  while (run.step());
  const { points } = run.metrics().plots[0].series[0];
  expect(points.length).toBeLessThanOrEqual(301);
  expect(points.at(-1)).toEqual([run.frame().seconds, 0]);
  const speeds = run.metrics().plots[1].series[0].points.map(([, speed]) => speed);
  expect(mean(speeds)).toBeCloseTo(run.metrics().values.speedMetresPerSecond, 2);
  expect(shapesOf(run.frame().draw).filter(({ kind }) => kind === 'path')).toHaveLength(11);
});

test('everyone starts inside the room, in any goal-seeking crowd', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: 50 }), (people, groupSize) => {
      const places = goalSeeking(people, groupSize, randomStream(people)).parties.flatMap((party) => party.places);
      return places.length === people && places.every(({ x, y }) => Math.min(x, y) > 0 && Math.max(x, y) < 30);
    }),
    { seed: 1 },
  );
  expect(() => start({ people: 501 })).toThrow('people is 501, but goal seeking has room for 1 to 500.');
});

test("the paper's 200 evacuees have a 30 m room, and more have a larger one", () => {
  expect([200, 2000].map((people) => evacuation(people, randomStream(1)).side)).toEqual([30, 52]);
});
