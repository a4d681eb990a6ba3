import libraryCos from '@stdlib/math-base-special-cos';
import libraryExp from '@stdlib/math-base-special-exp';
import librarySin from '@stdlib/math-base-special-sin';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cos, exp, pow, sin } from '../../src/core/maths.ts';

const evenly = fc.noBias(fc.integer()).map((draw) => draw / 2 ** 31);
const numRuns = Number(process.env.RUNS ?? 5000);

test("sines and cosines have the bits of the library's, next to the axes and diagonals too", () => {
  const nextToEighth = fc
    .tuple(fc.integer({ min: -90, max: 90 }), evenly, fc.nat(40))
    .map(([eighths, offset, closeness]) => (eighths * Math.PI) / 4 + offset / 2 ** closeness);
  const property = fc.property(fc.oneof(fc.double(), nextToEighth), (angle) => {
    expect([sin(angle), cos(angle)]).toEqual([librarySin(angle), libraryCos(angle)]);
  });
  fc.assert(property, { numRuns });
});

test("exp has the bits of the library's, from the tiniest results to the largest", () => {
  const scaled = fc.tuple(evenly, fc.nat(40)).map(([draw, halvings]) => (760 * draw) / 2 ** halvings);
  const property = fc.property(fc.oneof(fc.double(), scaled), (x) => {
    expect(exp(x)).toBe(libraryExp(x));
  });
  fc.assert(property, { numRuns });
});

test("at zeros, infinities and NaN, pow gives JavaScript's answers", () => {
  const edges = [0, -0, Infinity, -Infinity, Number.NaN];
  for (const edge of edges)
    for (const other of [...edges, 1, -1, 0.5, -0.5, 2, -3])
      expect([pow(edge, other), pow(other, edge)]).toEqual([edge ** other, other ** edge]);
});
