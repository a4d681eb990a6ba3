import { expect, test } from 'vitest';
import { median } from '../../src/core/statistics.ts';
import { playRun } from '../../src/scenarios/run.ts';
import { crossroadStudy } from '../../src/studies/crossroad.ts';

const DRIVERS = { RB: 'rules', PB: 'personality', EB: 'emotion' };
const played = new Map();

function runOf(drivers, cars, run) {
  const key = `${drivers} ${cars} ${run}`;
  if (!played.has(key))
    played.set(key, playRun({ scenario: 'crossroad', parameters: { drivers, cars }, seed: `slice ${run}` }));
  return played.get(key);
}

/** The median over the ten runs that the bands were made for. */
function typical(name, value) {
  const [kind, cars] = name.split(' ');
  const of = typeof value === 'string' ? ({ values }) => values[value] : value;
  return median(Array.from({ length: 10 }, (_, run) => of(runOf(DRIVERS[kind], Number(cars), run))));
}

async function judged(metricsOf) {
  const play = async (runs, take) => {
    for (const [place, { parameters }] of runs.entries()) take(metricsOf(parameters, place % 5), place);
  };
  return (await crossroadStudy({ seed: 'slice', quick: true, play })).rows;
}

// These bands lie round a prototype of our model. They catch a change in it, and say nothing of the paper.
test.each([
  ['firstDeadlockSeconds', 'RB 30', 0, 120],
  ['firstDeadlockSeconds', 'RB 60', 0, 120],
  ['longestWaitSeconds', 'PB 30', 95, 190],
  ['longestWaitSeconds', 'PB 60', 175, 350],
  ['longestWaitSeconds', 'EB 30', 65, 105],
  ['longestWaitSeconds', 'EB 60', 75, 125],
  ['mostConsecutiveYields', 'PB 30', 7, 15],
  ['mostConsecutiveYields', 'PB 60', 16, 32],
  ['mostConsecutiveYields', 'EB 30', 4, 9],
  ['mostConsecutiveYields', 'EB 60', 4, 9],
  ['topYielderPercent', 'PB 30', 18, 37],
  ['topYielderPercent', 'PB 60', 17, 33],
  ['topYielderPercent', 'EB 30', 12, 20],
  ['topYielderPercent', 'EB 60', 7, 14],
])('%s of %s stays from %d to %d', (value, name, low, high) => {
  expect(typical(name, value)).toBeGreaterThanOrEqual(low);
  expect(typical(name, value)).toBeLessThanOrEqual(high);
});

test.each([
  ['longestWaitSeconds', 'PB 30', 'EB 30', 1.1, Infinity],
  ['longestWaitSeconds', 'PB 60', 'EB 60', 1.6, Infinity],
  ['longestWaitSeconds', 'EB 60', 'EB 30', 0, 1.55],
  ['mostConsecutiveYields', 'PB 30', 'EB 30', 1.25, Infinity],
  ['mostConsecutiveYields', 'PB 60', 'EB 60', 2.3, Infinity],
  ['topYielderPercent', 'PB 30', 'EB 30', 1.2, Infinity],
  ['topYielderPercent', 'PB 60', 'EB 60', 1.6, Infinity],
  ['meanWaitSeconds', 'PB 30', 'EB 30', 0.85, 1.15],
  ['meanWaitSeconds', 'PB 60', 'EB 60', 0.85, 1.15],
])('%s of %s over %s stays from %d to %d', (value, above, below, low, high) => {
  const ratio = typical(above, value) / typical(below, value);
  expect(ratio).toBeGreaterThanOrEqual(low);
  expect(ratio).toBeLessThanOrEqual(high);
});

test.each(['PB 30', 'EB 30', 'PB 60', 'EB 60'])('the resilient of %s make over 80%% of the yields', (name) => {
  const share = ({ tables }) => tables.types.find(({ type }) => type === 'resilient').percentOfYields;
  expect(typical(name, share)).toBeGreaterThan(80);
});

test('the checks pass, and the comparisons are missed once the drivers lose their emotions', async () => {
  const comparisons = (rows) =>
    rows.filter(({ kind, holds, measure }) => kind === 'claim' && holds && /PB less EB/.test(measure));
  const rows = await judged(({ drivers, cars }, run) => runOf(drivers, cars, run));
  expect(rows.filter(({ kind, holds, measure }) => !holds && (kind === 'check' || /RB/.test(measure)))).toEqual([]);
  expect(comparisons(rows)).not.toEqual([]);
  expect(new Set(rows.map(({ measure }) => measure)).size).toBe(rows.length);
  const unfeeling = ({ drivers, cars }, run) => runOf(drivers.replace('emotion', 'personality'), cars, run);
  expect(comparisons(await judged(unfeeling))).toEqual([]);
});

test("all twelve figures would agree if ours were the paper's", async () => {
  const paper = {
    'personality 30': [150, 6, 25],
    'personality 60': [480, 19, 40],
    'emotion 30': [90, 2, 11],
    'emotion 60': [90, 3, 6],
  };
  const rows = await judged(({ drivers, cars }) => {
    const [longestWaitSeconds, mostConsecutiveYields, topYielderPercent] = paper[`${drivers} ${cars}`] ?? [];
    return { values: { longestWaitSeconds, mostConsecutiveYields, topYielderPercent }, tables: {}, plots: [] };
  });
  expect(rows.filter(({ kind }) => kind === 'figure')).toMatchObject(Array(12).fill({ holds: true }));
});
