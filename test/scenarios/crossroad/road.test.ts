import { runScenario, startRun } from 'affect-arena/scenarios';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomStream } from '../../../src/core/random.ts';
import { acceleration } from '../../../src/scenarios/crossroad/following.ts';
import { Motorist } from '../../../src/scenarios/crossroad/motorist.ts';
import { fromTypes, PROTOTYPES } from '../../../src/scenarios/crossroad/population.ts';
import { cycleOf, LEFT, RIGHT, STRAIGHT, waitsFor } from '../../../src/scenarios/crossroad/priority.ts';
import { Road } from '../../../src/scenarios/crossroad/road.ts';
import { Traffic } from '../../../src/scenarios/crossroad/traffic.ts';
import { playRun } from '../../../src/scenarios/run.ts';

const TURNS = [RIGHT, STRAIGHT, LEFT];
const movesOf = (turns) => turns.flatMap((turn, arm) => (turn === undefined ? [] : [{ arm, turn }]));
const play = (parameters, seed = 'test') => playRun({ scenario: 'crossroad', parameters, seed });
const near = (value) => expect.closeTo(value, 4);

test.each([
  { type: 0, calm: 0.75, after: { 10: [0.2, 0.684], 30: [0.6, 0.552], 60: [1.2, 0.354] } },
  { type: 1, calm: 0.45, after: { 10: [0.3139, 0.3464], 30: [0.9959, 0.1213], 60: [2.0189, 0.0294] } },
  { type: 2, calm: 0.22, after: { 10: [0.2, 0.154], 30: [0.7624, 0], 60: [1.7854, 0] } },
])('waiting wears down a politeness of $calm, but only with emotions', ({ type, calm, after }) => {
  const [driver, steady] = [true, false].map((emotional) => new Motorist(PROTOTYPES[type], 'type', { emotional }));
  expect(driver.politeness).toBeCloseTo(calm, 12);
  for (let second = 1; second <= 60; second++) {
    for (const one of [driver, steady]) one.passSecond(true);
    if (second in after) expect([driver.negativeAffect, driver.politeness]).toEqual(after[second].map(near));
  }
  expect(steady.politeness).toBeCloseTo(calm, 12);
  for (let second = 0; second < 35; second++) driver.passSecond(false);
  expect(driver.politeness).toBeCloseTo(calm, 6);
});

test('a car 30 m behind another speeds up if that moves, and brakes if it stands', () => {
  expect([acceleration(10, 30, 10), acceleration(10, 30, 0)]).toEqual([near(0.8203), near(-2.4575)]);
});

test.each([
  { turn: RIGHT, right: [], oncoming: [] },
  { turn: STRAIGHT, right: TURNS, oncoming: [] },
  { turn: LEFT, right: [STRAIGHT, LEFT], oncoming: [RIGHT, STRAIGHT] },
])('turn $turn waits for $right on its right, $oncoming ahead, and nobody on its left', ({ turn, right, oncoming }) => {
  const awaited = (arm) => TURNS.filter((theirs) => waitsFor({ arm: 3, turn }, { arm, turn: theirs }));
  expect([0, 1, 2, 3].map(awaited)).toEqual([right, oncoming, [], []]);
});

test('a deadlock is found exactly when some cars can never go, in all 256 ways to fill the arms', () => {
  for (let code = 0; code < 256; code++) {
    const moves = movesOf([0, 2, 4, 6].map((shift) => TURNS[(code >> shift) & 3]));
    const stuck = moves.reduce((left) => left.filter((mine) => left.some((theirs) => waitsFor(mine, theirs))), moves);
    expect(cycleOf(moves) !== undefined).toBe(stuck.length > 0);
  }
});

test('a cycle has all four arms if it can, and else three closed by a left turn', () => {
  const armsOf = (turns) => cycleOf(movesOf(turns)).map(({ arm }) => arm);
  expect(armsOf([STRAIGHT, STRAIGHT, LEFT, STRAIGHT])).toEqual([0, 1, 2, 3]);
  expect(armsOf([LEFT, undefined, STRAIGHT, STRAIGHT])).toEqual([2, 3, 0]);
});

test('after 2 s the politest of a cycle gives way to the one who waits for it', () => {
  const people = fromTypes(PROTOTYPES, 30, randomStream('people'));
  const traffic = new Traffic(
    people.map((person) => new Motorist(person, person.type, { emotional: false })),
    { patienceSeconds: 2 },
    randomStream('road'),
  );
  let [lockedAt, checked] = [0, 0];
  while (traffic.seconds < 900) {
    const before = traffic.standoff;
    traffic.step();
    if (before === undefined) lockedAt = traffic.seconds;
    if (traffic.lastCourtesy?.at !== traffic.seconds) continue;
    const { by, to } = traffic.lastCourtesy;
    const waitOf = (driver) => before.cycle.find((wait) => traffic.driverOf(wait) === driver);
    expect(traffic.seconds - lockedAt).toBe(2);
    expect(by.politeness).toBe(Math.max(...before.cycle.map((wait) => traffic.driverOf(wait).politeness)));
    expect(waitsFor(waitOf(to), waitOf(by))).toBe(true);
    expect([waitOf(to).car.cleared, waitOf(by).car.cleared]).toEqual([true, false]);
    checked++;
  }
  expect(checked).toBeGreaterThan(20);
});

test('cars that ignored priority would be seen to conflict', () => {
  const road = new Road(60, randomStream('reckless'));
  let conflicts = 0;
  for (let step = 0; step < 400; step++) {
    for (const car of road.cars) car.cleared = true;
    road.step();
    conflicts += Number(road.hasConflict());
  }
  expect(conflicts).toBeGreaterThan(0);
});

test('whatever the traffic, nobody crashes, it keeps flowing, and each deadlock ends in one yield', () => {
  const parameters = fc.record({
    drivers: fc.constantFrom('personality', 'emotion'),
    cars: fc.integer({ min: 2, max: 88 }),
    patience: fc.integer({ min: 0, max: 10 }),
    duels: fc.boolean(),
  });
  fc.assert(
    fc.property(parameters, fc.string(), (given, seed) => {
      const { values } = play({ ...given, minutes: 15 }, seed);
      expect(values.conflicts).toBe(0);
      expect(values.smallestGapMetres ?? 1).toBeGreaterThan(0);
      expect(values.lastCrossingSeconds).toBeGreaterThan(840);
      expect([0, 1]).toContain(values.deadlocks - values.yields);
      expect(values.duels).toBe(given.duels ? values.yields : 0);
    }),
    { numRuns: 25, seed: 6 },
  );
});

test('a full lane keeps cars out of the junction, which so stays clear', () => {
  // Every turn is drawn to lead into the lane that ends in the east, whose first car is never let through.
  const road = new Road(88, randomStream('full'));
  for (let step = 0; step < 8000; step++) {
    for (const car of road.cars) if (!car.cleared) car.turn = [RIGHT, RIGHT, LEFT, STRAIGHT][car.arm];
    const isFree = road.cars.every(({ cleared, position }) => !cleared && position >= 20);
    const next = isFree ? (road.stoppedAt(2) ?? road.stoppedAt(3) ?? road.stoppedAt(1)) : undefined;
    if (next !== undefined) next.cleared = true;
    road.step();
  }
  expect(road.cars.filter(({ arm }) => arm === 0)).toHaveLength(64);
  expect(Math.min(...road.cars.map(({ position }) => position))).toBeGreaterThan(20);
});

test('drivers who only follow rules stop for good, and their open wait counts as the longest', () => {
  const { values } = play({ drivers: 'rules', minutes: 20 });
  expect(values).toMatchObject({ yields: 0, deadlocks: 1, topYielderPercent: null });
  expect(values.lastCrossingSeconds ?? 0).toBeLessThan(600);
  expect(values.longestWaitSeconds).toBeGreaterThanOrEqual(1200 - values.firstDeadlockSeconds);
});

test("a cast's members take the wheels in turn, unchanged, and the kindest gives way most", () => {
  const cast = [
    { name: 'Kind', personality: { agreeableness: 0.9 } },
    { name: 'Curt', personality: { agreeableness: -0.9 } },
  ];
  const { drivers, types } = play({ cast, minutes: 20 }).tables;
  expect(drivers.slice(0, 3)).toMatchObject([
    { name: 'Kind', agreeableness: 0.9 },
    { name: 'Curt' },
    { name: 'Kind 2', agreeableness: 0.9 },
  ]);
  expect(types[0].yields).toBeGreaterThan(3 * types[1].yields);
});

test('cars are drawn inside the picture, and never jump', () => {
  const run = startRun({ scenario: 'crossroad', parameters: { cars: 6, minutes: 4 }, seed: 'smooth' });
  let before = run.frame().actors;
  let [longestJump, furthest] = [0, 0];
  while (run.step()) {
    const { actors, width, height } = run.frame();
    for (const [index, { x, y }] of actors.entries()) {
      longestJump = Math.max(longestJump, Math.hypot(x - before[index].x, y - before[index].y));
      furthest = Math.max(furthest, Math.abs((2 * x) / width - 1), Math.abs((2 * y) / height - 1));
    }
    before = actors;
  }
  expect(longestJump).toBeLessThan(20);
  expect(furthest).toBeLessThan(1);
});

test.each([
  { options: { drivers: 'rules', duels: true }, says: 'never argue' },
  { options: { cast: [{ name: 'A' }], study: { respondents: [] } }, says: 'both a cast and a study' },
])('parameters that do not go together are refused: $says', async ({ options, says }) => {
  await expect(runScenario('crossroad', options)).rejects.toThrow(says);
});
