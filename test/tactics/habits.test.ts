import { AdvancedRobot, circularAim, Gun, LearningAim } from 'affect-arena/bot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Habits, Odds } from '../../src/tactics/habits.ts';
import { Wave } from '../../src/tactics/wave.ts';
import { play, tactical } from './tactician.ts';

const FIELD = { width: 800, height: 600 };
const between = (min, max) => fc.double({ min, max, noNaN: true });

/** A shot from the south at a tank that drives east (1) or west (-1). */
function waveAt(travelX, velocity = 8) {
  const target = { x: 400, y: 400, velocity, acceleration: 0, travelX, travelY: 0, steadyTurns: 9 };
  return new Wave({ x: 400, y: 100, time: 0, speed: 16 }, target, FIELD);
}

test.each([1, -1])('guess factor 1 is the widest escape in the way a tank is going (%d)', (way) => {
  expect(waveAt(way).headingOf(1)).toBeCloseTo((way * Math.PI) / 6);
  expect(waveAt(way).headingOf(0)).toBe(0);
  expect(waveAt(way, 4).linearFactor).toBe(0.5);
});

test('a point on the heading of a guess factor has that factor', () => {
  const property = fc.property(between(-1, 1), between(10, 900), fc.constantFrom(1, -1), (factor, distance, way) => {
    const wave = waveAt(way);
    const heading = wave.headingOf(factor);
    const found = wave.factorOf(400 + distance * Math.sin(heading), 100 + distance * Math.cos(heading));
    expect(found).toBeCloseTo(factor, 9);
  });
  fc.assert(property, { seed: 7 });
});

test('the chances on the two sides of any guess factor add up to 1', () => {
  const entries = fc.array(fc.tuple(between(-1.5, 1.5), between(0.1, 5)), { minLength: 1 });
  const property = fc.property(entries, between(-1, 1), (list, cut) => {
    const odds = new Odds();
    for (const [factor, weight] of list) odds.add(factor, weight);
    expect(odds.between(-2, cut) + odds.between(cut, 2)).toBeCloseTo(1, 9);
  });
  fc.assert(property, { seed: 7 });
});

test('habits are kept by circumstance and by enemy, and give way to new ones', () => {
  const habits = new Habits(10);
  const [fast, still] = [waveAt(1), waveAt(1, 0)];
  const teach = (enemy, wave, factor) => Array.from({ length: 15 }, () => habits.learn(enemy, wave, factor));
  const guess = (enemy, wave) => {
    const odds = new Odds();
    habits.recall(enemy, wave, odds);
    return odds.likeliest(0.1);
  };
  teach('A', fast, 0.8);
  teach('A', still, -0.3);
  expect(guess('stranger', fast)).toBeCloseTo(0.8);
  teach('B', fast, 0.2);
  expect(guess('A', fast)).toBeCloseTo(0.8);
  expect(guess('A', still)).toBeCloseTo(-0.3);
  expect(guess('B', fast)).toBeCloseTo(0.2);
  teach('A', fast, -1);
  expect(guess('A', fast)).toBeCloseTo(-1);
});

class Shuttle extends AdvancedRobot {
  *run() {
    while (true) {
      yield* this.ahead(170);
      yield* this.back(170);
    }
  }
}

/** The turns that it takes to kill a `Shuttle` in each of eight rounds. */
async function killingTimes(aimOf) {
  let gun: Gun;
  const { bot } = tactical(({ situation, lookout }, robot) => {
    if (situation.time === 0) gun = new Gun(robot, situation, [aimOf(robot)]);
    lookout.watch(situation.nearestEnemy());
    gun.engage(situation.nearestEnemy(), 1);
  });
  const turns = [];
  const starts = [
    [100, 300],
    [600, 200],
  ];
  await play([bot, Shuttle], starts, { rounds: 8, onRound: (round) => turns.push(round.turns) });
  return turns;
}

test('the learning aim beats the circular one against a shuttle, and starts later rounds knowing it', async () => {
  const learning = await killingTimes((robot) => new LearningAim(robot));
  const circular = await killingTimes(() => circularAim);
  expect(learning[7]).toBeLessThan(0.6 * circular[7]);
  expect(learning[7]).toBeLessThan(0.9 * learning[0]);
});
