import { expect, test } from 'vitest';
import { randomStream } from '../../src/core/random.ts';
import { scaleOf } from '../../src/experiments/ranges.ts';
import { search } from '../../src/experiments/search.ts';

/** The luck that a heat shares is far larger than any signal. */
async function answerTo(axes, scoreOf, noise, battles = 240, seed = 'search test') {
  const random = randomStream(seed);
  let played = 0;
  const guesses = await search(axes, battles, random, async (heats) =>
    heats.map((heat) => {
      const luck = Math.floor(100 * random());
      played += heat.length;
      return heat.map((levels) => luck + scoreOf(levels) + noise * (random() - random()));
    }),
  );
  expect(played).toBeLessThanOrEqual(battles);
  expect(played).toBeGreaterThan(battles - 10);
  return guesses.at(-1);
}

const axes = (count, start = 50) => Array.from({ length: count }, () => ({ levels: 101, start }));
const PEAK = [20, 80, 35, 70, 15];
const distance = (levels) => Math.hypot(...levels.map((level, axis) => level - PEAK[axis]));

test.each([
  ['a bell', (levels) => Math.exp(-(distance(levels) ** 2) / 2500)],
  ['a cone', (levels) => 1 - distance(levels) / 100],
])('the search goes three quarters of the way to the top of %s in five noisy constants', async (_, scoreOf) => {
  expect(distance(await answerTo(axes(5), scoreOf, 0.2))).toBeLessThan(distance(Array(5).fill(50)) / 4);
});

test('noise on a flat top does not pull the answer to its rim', async () => {
  const scoreOf = (levels) => 1 / (1 + (distance(levels) / 60) ** 4);
  // With this seed, the narrowest fits agree on a slope that is not there.
  expect(distance(await answerTo(axes(5), scoreOf, 0.15, 360, '10'))).toBeLessThan(distance(Array(5).fill(50)) / 6);
});

test('the search finds the higher of two peaks, and not the valley between', async () => {
  const scoreOf = ([x]) => Math.max(0.7 - Math.abs(x - 15) / 40, 1 - Math.abs(x - 85) / 40);
  expect(Math.abs((await answerTo(axes(1, 15), scoreOf, 0.2))[0] - 85)).toBeLessThan(8);
});

test.each([0, 1, 2, 3, 4])('the search finds level %i of a choice that has no order', async (best) => {
  expect(await answerTo([{ levels: 5, start: 2 }], ([level]) => Number(level === best), 0.5, 120)).toEqual([best]);
});

test('constants that do nothing stay as they were', async () => {
  expect(await answerTo(axes(3, 7), () => 0, 0)).toEqual([7, 7, 7]);
});

test.each([
  [{ low: -1, high: 1 }, 201, [-1, -0.99, 1]],
  [{ low: 0, high: 0.9, step: 0.3 }, 4, [0, 0.3, 0.9]],
  [{ low: 1, high: 6, step: 2, current: 2 }, 3, [1, 3, 5]],
  [{ low: 20, high: 400.5, current: 21.25 }, 382, [20, 21.25, 400.5]],
])('the range %j has short values within it', (range, levels, values) => {
  const scale = scaleOf(range);
  expect([scale.levels, [0, 1, levels - 1].map(scale.valueAt)]).toEqual([levels, values]);
});
