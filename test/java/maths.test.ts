import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exp, pow } from '../../src/runtimes/java/library/lang/powers.ts';

const bits = new DataView(new ArrayBuffer(16));
function placesApart(a, b) {
  bits.setFloat64(0, a);
  bits.setFloat64(8, b);
  return Object.is(a, b) ? 0 : Math.abs(Number(bits.getBigInt64(0) - bits.getBigInt64(8)));
}
const evenly = (min, max) => fc.noBias(fc.nat()).map((draw) => min + (draw / 2 ** 31) * (max - min) * (1 - 1e-9));
const numRuns = Number(process.env.RUNS ?? 5000);

test.each([
  ['any doubles', fc.double(), fc.double()],
  ['everyday numbers', evenly(0, 1000), evenly(-10, 10)],
  ['a base next to 1', evenly(0.98, 1.02), evenly(-8000, 8000)],
])("Java's pow is within one place of the engine's own for %s", (_, bases, exponents) => {
  const property = fc.property(bases, exponents, (base, exponent) => {
    expect(placesApart(pow(base, exponent), base ** exponent)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { numRuns });
});

test("Java's exp is within one place of the engine's own", () => {
  const property = fc.property(fc.oneof(fc.double(), evenly(-750, 750), evenly(-2, 2)), (x) => {
    expect(placesApart(exp(x), Math.exp(x))).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { numRuns });
});

test('a whole power that a double can hold is exact, as Java promises', () => {
  for (let base = 2n; base < 400n; base++)
    for (let exponent = 0n; exponent < 110n && BigInt(Number(base ** exponent)) === base ** exponent; exponent++)
      expect(pow(Number(base), Number(exponent))).toBe(Number(base ** exponent));
});

test.each([
  [Number.NaN, 0, 1],
  [1, Number.NaN, Number.NaN],
  [1, Number.POSITIVE_INFINITY, Number.NaN],
  [-1, Number.NEGATIVE_INFINITY, Number.NaN],
  [-2, 3, -8],
  [0.3, 1, 0.3],
])('pow(%d, %d) is %d, as the Javadoc has it', (base, exponent, result) => {
  expect(pow(base, exponent)).toBe(result);
});
