import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomStream } from '../../src/core/random.ts';
import { estimateMean, mean, standardDeviation } from '../../src/core/statistics.ts';
import { estimateShare, zScore } from '../support/estimates.ts';

test('a mean comes with the sample standard deviation over the root of the count', () => {
  const { value, standardError } = estimateMean([2, 4, 4, 4, 5, 5, 7, 9]);
  expect(value).toBe(5);
  expect(standardError).toBeCloseTo(Math.sqrt(32 / 7 / 8), 12);
});

test.each([[[]], [[3]]])('the spread of %j is unknown, not zero', (values) => {
  expect(standardDeviation(values)).toBeNaN();
});

test('a share is of all the points, not a mean of the shares', () => {
  const { value } = estimateShare([
    [90, 10],
    [0, 300],
  ]);
  expect(value).toBeCloseTo(22.5, 12);
});

test("a share's standard error matches the spread of repeated experiments", () => {
  const random = randomStream('shares');
  const experiment = () => estimateShare(Array.from({ length: 100 }, () => [200 * random(), 50 * random()] as const));
  const estimates = Array.from({ length: 1000 }, experiment);
  const claimed = mean(estimates.map(({ standardError }) => standardError));
  expect(claimed / standardDeviation(estimates.map(({ value }) => value))).toBeCloseTo(1, 1);
});

test("the two sides' shares add up to 100 and are equally uncertain", () => {
  const points = fc.integer({ min: 1, max: 1000 });
  fc.assert(
    fc.property(fc.array(fc.tuple(points, points), { minLength: 2 }), (scores) => {
      const ours = estimateShare(scores);
      const theirs = estimateShare(scores.map(([a, b]) => [b, a]));
      expect(ours.value + theirs.value).toBeCloseTo(100, 9);
      expect(ours.standardError).toBeCloseTo(theirs.standardError, 9);
    }),
  );
});

test('a z-score counts both errors', () => {
  expect(zScore({ value: 60, standardError: 3 }, { value: 50, standardError: 4 })).toBe(2);
});
