import { exponential, InputError, linear, Mind, none, plateau, urge } from 'affect-arena/affect';
import { expect, test } from 'vitest';
import { near } from './near.ts';

function fromOne(decay, ticks: number) {
  const mind = new Mind({ gauges: { joy: { decay } } });
  mind.stimulate('joy', 1);
  return Array.from({ length: ticks }, () => {
    mind.tick();
    return mind.value('joy');
  });
}

test('exponential decay leaves 1/e after tau ticks', () => {
  expect(fromOne(exponential(40), 40).at(-1)).toBeCloseTo(0.3679, 4);
});

test('linear decay stops at rest', () => {
  expect(fromOne(linear(0.25), 5)).toEqual([0.75, 0.5, 0.25, 0, 0]);
});

test('a short plateau falls linearly, then tails off', () => {
  const trace = fromOne(plateau(0.1, 1), 10);
  expect([trace[0], trace[1], trace[8], trace[9]]).toEqual(near(0.9091, 0.8091, 0.1091, 0.0108));
});

test('a long plateau lingers', () => {
  expect(fromOne(plateau(0.1, 3), 4)).toEqual(near(0.999, 0.997, 0.993, 0.9851));
});

test('without a law nothing changes', () => {
  expect(fromOne(none, 3)).toEqual([1, 1, 1]);
});

test("a user's own law is given the value, the base and the range, and its result is clamped", () => {
  expect(fromOne((value, base, { max }) => value - (base + max) / 5, 3)).toEqual(near(0.6, 0.2, 0));
});

test('a law that gives no number is named, and spoils nothing', () => {
  const mind = new Mind({ gauges: { joy: { decay: (value) => (value > 0 ? Number.NaN : 0) } } });
  mind.stimulate('joy', 0.5);
  expect(() => mind.tick()).toThrow('the decay law of joy must give a number');
  expect(mind.value('joy')).toBe(0.5);
});

test.each([() => exponential(0), () => linear(-1), () => urge(1, 'up'), () => plateau(0.1, Number.NaN)])(
  'a law with a bad parameter is refused: %s',
  (make) => expect(make).toThrow(InputError),
);
