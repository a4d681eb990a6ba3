import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Shell } from '../../src/engine/shell.ts';

const shellFrom = (x, y, heading, power) => new Shell({ x, y }, {}, power, heading);

test('shells whose paths cross were always marked as rivals', () => {
  const power = fc.integer({ min: 1, max: 30 }).map((tenths) => tenths / 10);
  const heading = fc.oneof(
    fc.integer({ min: 0, max: 6283 }).map((n) => n / 1000),
    fc.constantFrom(0, 1, Math.PI, 1 + Math.PI),
  );
  const turns = fc.integer({ min: 0, max: 400 }).map((tenths) => tenths / 10);
  const lag = fc.integer({ min: -40, max: 40 }).map((tenths) => tenths / 10);
  let crossings = 0;
  const property = fc.property(
    heading,
    heading,
    power,
    power,
    turns,
    lag,
    (headingA, headingB, powerA, powerB, turnsA, lagB) => {
      // Both head for (500, 500), and get there `lagB` turns apart.
      const [older, newer] = [
        [headingA, powerA, turnsA + 1],
        [headingB, powerB, turnsA + lagB],
      ].map(([h, p, t]) => {
        const { stepX, stepY } = shellFrom(0, 0, h, p);
        return shellFrom(500 - t * stepX, 500 - t * stepY, h, p);
      });
      older.advance();
      const areRivals = newer.mayMeet(older);
      for (let turn = 0; turn < 60; turn++) {
        for (const [mover, other] of turn % 3 === 0
          ? [
              [older, newer],
              [newer, older],
            ]
          : [
              [newer, older],
              [older, newer],
            ]) {
          mover.advance();
          if (!mover.crosses(other)) continue;
          crossings++;
          expect(areRivals).toBe(true);
        }
      }
    },
  );
  fc.assert(property, { numRuns: 4000 });
  expect(crossings).toBeGreaterThan(500);
});
