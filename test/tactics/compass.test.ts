import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eastward, northward, roughHeading } from '../../src/tactics/compass.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const headings = Array.from({ length: 2001 }, (_, step) => (step - 1000) / 50);

test('the quick sine and cosine are within 1e-11 of the true ones', () => {
  const errors = headings.flatMap((heading) => [
    eastward(heading) - Math.sin(heading),
    northward(heading) - Math.cos(heading),
  ]);
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-11);
  expect([eastward(0), northward(0), eastward(Math.PI / 2), northward(Math.PI)]).toEqual([0, 1, 1, -1]);
});

test('the rough heading of a vector of any length is within 0.002 radians', () => {
  const property = fc.property(fc.integer({ min: -3141, max: 3141 }), between(0.001, 7000), (thousandths, length) => {
    const heading = thousandths / 1000;
    return Math.abs(roughHeading(length * Math.sin(heading), length * Math.cos(heading)) - heading) < 0.002;
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
  expect(roughHeading(0, 0)).not.toBeNaN();
});
