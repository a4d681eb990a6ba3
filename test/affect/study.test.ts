import {
  checkedPersonality,
  prototypesFromZScores,
  randomStream,
  Study,
  samplePersonality,
  TRAITS,
  toUnit,
} from 'affect-arena/affect';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const all = (score: number) => Object.fromEntries(TRAITS.map((trait) => [trait, score]));
const spec = {
  bounds: { min: 0, max: 48 },
  profiles: [10, 20, 30, 40].map(all),
  prototypes: { high: all(40), lowish: all(20) },
};

test('missing traits are 0', () => {
  expect(checkedPersonality({ neuroticism: 0.8 })).toEqual({ ...all(0), neuroticism: 0.8 });
});

test.each([
  [{ neuroticism: 7 }, 'team.ts: personality.neuroticism is 7, but traits run from -1 to 1.'],
  [{ openness: Number.NaN }, 'personality.openness is NaN, but traits run from -1 to 1.'],
  [{ openness: '1' }, 'personality.openness is "1", but traits run from -1 to 1.'],
  [{ N: 1 }, 'personality has "N", but the traits are openness, conscientiousness'],
  [[0, 0, 0, 0, 0], 'personality is a list, but it must be a record of traits'],
])('the personality %j is refused with the cause', (personality, message) => {
  expect(() => checkedPersonality(personality, 'team.ts')).toThrow(message);
});

test('toUnit maps [-1, 1] onto [0, 1]', () => {
  expect([-1, 0, 0.6, 1].map(toUnit)).toEqual([0, 0.5, 0.8, 1]);
});

test("a study's deviation divides by n", () => {
  const study = new Study(spec);
  expect(study.deviation.openness).toBeCloseTo(11.1803, 4);
  expect(study.zScores(all(40)).neuroticism).toBeCloseTo(1.3416, 4);
});

test('the most extreme prototype lies a tenth inside the scale', () => {
  const { high, lowish } = new Study(spec).prototypes;
  expect(high.openness).toBeCloseTo(1 / 1.1, 12);
  expect(lowish.openness).toBeCloseTo(-1 / 3.3, 12);
  expect(prototypesFromZScores({ average: all(0) })).toEqual({ average: all(0) });
});

test.each([
  [{ profiles: [0.1, 0.1, 0.1].map(all) }, 'every profile has the same openness'],
  [{ profiles: [] }, 'at least 2 profiles'],
  [{ profiles: [10, 50].map(all) }, 'profiles[1].openness is 50, but scores run from 0 to 48'],
  [{ bounds: undefined }, 'bounds is missing'],
])('a bad study is refused: %#', (change, message) => {
  expect(() => new Study({ ...spec, ...change })).toThrow(message);
});

test('a study samples its own prototypes only', () => {
  const study = new Study(spec);
  expect(study.sample('high', randomStream(1))).toEqual(samplePersonality(study.prototypes.high, randomStream(1)));
  expect(() => study.sample('toString', randomStream(1))).toThrow('the study has high, lowish');
});

test('a sample varies each trait on its own, by a tenth at most, and stays in range', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const sample = samplePersonality({ openness: 0.5, extraversion: 0.5, neuroticism: -1 }, randomStream(seed));
      expect(Math.abs(sample.openness - 0.5)).toBeLessThanOrEqual(0.05);
      expect(sample.openness).not.toBe(sample.extraversion);
      expect(sample.neuroticism).toBeGreaterThanOrEqual(-1);
    }),
  );
});
