import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TRAITS } from '../../../src/core/personality.ts';
import { CROWD_METHODS, cohesionDistance, speedSpread } from '../../../src/scenarios/crowd/mapping.ts';
import { mappingParameter, ownMapping } from '../../../src/scenarios/crowd/own-mapping.ts';

const traits = (values) => Object.fromEntries(TRAITS.map((trait, index) => [trait, values[index]]));
const NEUTRAL = traits([0.5, 0.5, 0.5, 0.5, 0.5]);
const BLUE = traits([0.2, 0.2, 0.2, 0.2, 0.8]);
const PINK = traits([0.8, 0.8, 0.8, 0.8, 0.2]);
const anyTraits = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 5, maxLength: 5 }).map(traits);

test.each([
  ['D', 'neutral', NEUTRAL, 1.65, 0.6, 0.5],
  ['D', 'blue', BLUE, 0.84, 0.24, 0.8],
  ['D', 'pink', PINK, 2.28, 0.96, 0.2],
  ['F', 'neutral', NEUTRAL, 1.3571, 0.6125, 0.5872],
  ['F', 'blue', BLUE, 0.554, 0.2324, 0.787],
  ['F', 'pink', PINK, 2.4143, 0.9684, 0.3174],
  ['baseline', 'blue', BLUE, 0, 1.2, 0],
])('method %s gives %s people the worked gait', (method, _, given, cohesion, speed, wander) => {
  expect(CROWD_METHODS[method](given)).toEqual({
    cohesion: expect.closeTo(cohesion, 4),
    speed: expect.closeTo(speed, 4),
    wander: expect.closeTo(wander, 4),
  });
});

test.each([
  ['D1', [0.9, 0.9, 0.9, 0.9, 0.1], 2.49],
  ['F2', [0.9, 0.1, 0.6, 0.9, 0.2], 2.33],
  ['F5', [0.1, 0.9, 0.5, 0.9, 0.2], 2.24],
  ['F6', [0.2, 0.2, 0.2, 0.9, 0.2], 1.99],
])("%s falls short of the paper's high cohesion", (sim, values, cohesion) => {
  expect(CROWD_METHODS[sim[0]](traits(values)).cohesion).toBeCloseTo(cohesion, 2);
});

test("F4's printed traits give 0.38 m/s and 32°", () => {
  const { speed, wander } = CROWD_METHODS.F(traits([0.7, 0.1, 0.7, 0.1, 0.8]));
  expect(speed).toBeCloseTo(0.38, 2);
  expect(90 * wander).toBeCloseTo(32, 0);
});

test('cohesion draws a group from social to personal space, and evens out its speeds', () => {
  expect([0, 3].map(cohesionDistance)).toEqual([3.6, expect.closeTo(1.2, 12)]);
  expect([0, 1.5, 3].map(speedSpread)).toEqual([0.2, 0.1, 0]);
});

test('every personality has a gait within range, by either method', () => {
  fc.assert(
    fc.property(anyTraits, fc.constantFrom('D', 'F'), (given, method) => {
      const { cohesion, speed, wander } = CROWD_METHODS[method](given);
      return [cohesion / 3, speed / 1.2, wander].every((share) => share >= 0 && share <= 1);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('method F is level across the pole in neuroticism', () => {
  const cohesion = (neuroticism) => CROWD_METHODS.F({ ...NEUTRAL, neuroticism }).cohesion;
  expect(cohesion(0.125)).toBeCloseTo((3 * (1 + 1 + 1 + 1.75)) / 7, 12);
  expect(cohesion(0.1875 + 1e-9)).toBeCloseTo(cohesion(0.1875), 6);
});

const read = (text) => ownMapping(mappingParameter.check(mappingParameter.parse(text, 'mine.json'), 'mapping'));
const file = (changes) => JSON.stringify({ cohesion: {}, speed: { base: 1 }, wander: {}, ...changes });

test('a mapping file adds weighted traits to a base, and holds the sum within range', () => {
  const mapping = read(
    file({
      version: 1,
      cohesion: { base: 3, openness: 1 },
      speed: { base: 0.5, neuroticism: 1 },
      wander: { openness: -1 },
    }),
  );
  expect(mapping(BLUE)).toEqual({ cohesion: 3, speed: 1.3, wander: 0 });
});

test('a mapping file may have comments, bare keys and trailing commas', () => {
  expect(read('// mine\r\n{ cohesion: {}, speed: { base: .5, }, wander: {}, }')(PINK).speed).toBe(0.5);
});

test.each([
  [file({ speed: { base: 50 } }), 'mine.json: speed.base is 50, but it must be a number from -10 to 10.'],
  [file({ speed: { extroversion: 1 } }), /speed has "extroversion", but .* extraversion/],
  [file({ wander: undefined }), 'wander is missing'],
  [file({ version: 2 }), 'version is 2, but it must be the number 1'],
  ['[]', 'a mapping is a record of cohesion, speed, wander'],
  ['{\n speed 1 }', 'mine.json, line 2, column 8'],
  [' '.repeat(100_001), '100000 at most'],
])('a bad mapping file is refused (%#)', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each([
  [{ cohesion: 1, speed: Number.NaN, wander: 0 }, 'result.speed is NaN, but it must be a number from 0 to 3'],
  [{ cohesion: 1, speed: 1, wander: 90 }, 'result.wander is 90, but it must be a number from 0 to 1'],
  [undefined, 'a mapping must return { cohesion, speed, wander }'],
])('a function that returns %j is refused', (gait, message) => {
  expect(() => ownMapping(() => gait)(PINK)).toThrow(message);
});
