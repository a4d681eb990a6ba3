import libraryCos from '@stdlib/math-base-special-cos';
import librarySin from '@stdlib/math-base-special-sin';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cos, sin } from '../../src/core/maths.ts';

test("sines and cosines have the bits of the library's, next to the axes and diagonals too", () => {
  const evenly = fc.noBias(fc.integer()).map((draw) => draw / 2 ** 31);
  const nextToEighth = fc
    .tuple(fc.integer({ min: -90, max: 90 }), evenly, fc.nat(40))
    .map(([eighths, offset, closeness]) => (eighths * Math.PI) / 4 + offset / 2 ** closeness);
  const property = fc.property(fc.oneof(fc.double(), nextToEighth), (angle) => {
    expect([sin(angle), cos(angle)]).toEqual([librarySin(angle), libraryCos(angle)]);
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 5000) });
});
