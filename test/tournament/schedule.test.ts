import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gauntlet, roundRobin } from '../../src/tournament/schedule.ts';
import { namesOf } from './simulated.ts';

const fields = fc.uniqueArray(fc.string({ minLength: 1 }), { minLength: 2, maxLength: 24 });
const draws = fc.record({ seed: fc.string(), seats: fc.constantFrom(2, 10), battles: fc.integer({ min: 1, max: 4 }) });
const meetings = (fixtures, a, b) => fixtures.filter(({ entrants }) => entrants.includes(a) && entrants.includes(b));
const check = (predicate) => fc.assert(fc.property(fields, draws, predicate), { seed: 4, numRuns: 60 });

test('every pair meets as often as asked, in full battles with seeds of their own', () => {
  check((names, draw) => {
    const fixtures = roundRobin(names, draw);
    const counts = names.flatMap((a, index) => names.slice(index + 1).map((b) => meetings(fixtures, a, b).length));
    expect(Math.min(...counts)).toBe(draw.battles);
    if (draw.seats === 2) expect(Math.max(...counts)).toBe(draw.battles);
    for (const { entrants } of fixtures) expect(new Set(entrants).size).toBe(Math.min(draw.seats, names.length));
    expect(new Set(fixtures.map(({ seed }) => seed)).size).toBe(fixtures.length);
  });
});

test('the order of entry changes nothing, and more battles only add to a schedule', () => {
  check((names, draw) => {
    const fixtures = roundRobin(names, draw);
    const longer = roundRobin(names.toReversed(), { ...draw, battles: draw.battles + 1 });
    expect(longer.slice(0, fixtures.length)).toEqual(fixtures);
  });
});

test('a pair swaps seats, and plays the same duels whoever else has entered', () => {
  const draw = { seed: '1', seats: 2, battles: 2 };
  const [first, second] = roundRobin(['bot3', 'bot5'], draw);
  expect(second.entrants).toEqual(first.entrants.toReversed());
  expect(meetings(roundRobin(namesOf(9), draw), 'bot3', 'bot5')).toEqual([first, second]);
  expect(gauntlet('bot5', ['bot3'], draw)).toEqual([first, second]);
});

test('a challenger is in every battle of a gauntlet, and meets everyone', () => {
  check(([challenger, ...others], draw) => {
    const fixtures = gauntlet(challenger, others, draw);
    expect(meetings(fixtures, challenger, challenger)).toEqual(fixtures);
    for (const { entrants } of fixtures) expect(new Set(entrants).size).toBe(entrants.length);
    for (const other of others)
      expect(meetings(fixtures, challenger, other).length).toBeGreaterThanOrEqual(draw.battles);
  });
});

test.each([11, 30, 75])('melee groups for %i entrants give all about as many battles, and waste few', (count) => {
  const fixtures = roundRobin(namesOf(count), { seed: 'balance', seats: 10, battles: 4 });
  const battles = namesOf(count).map((name) => meetings(fixtures, name, name).length);
  expect(Math.max(...battles) - Math.min(...battles)).toBeLessThanOrEqual(3);
  expect(fixtures.length).toBeLessThan((1.5 * 4 * count * (count - 1)) / 90);
});
