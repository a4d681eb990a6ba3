import { crowdingRisk, distanceBetween, distanceToWall, exposureRisk, nearestEnemyRisk } from 'affect-arena/bot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mean } from '../../src/core/statistics.ts';
import { play, type Tactician, tactician, teamOf } from './tactician.ts';

const FIELD = { width: 800, height: 600 };
const MIDDLE = { x: 400, y: 300 };

/** Drives for 450 turns on a field shared with a sitting duck. */
async function drive(manoeuvre: (bot: Tactician) => unknown, start: number[], duck = [400, 300]) {
  const path = [];
  const subject = tactician((bot) => {
    bot.radar.watch(bot.situation.nearestEnemy());
    manoeuvre(bot);
    if (bot.getTime() < 450) path.push({ x: bot.getX(), y: bot.getY(), speed: Math.abs(bot.getVelocity()) });
  });
  await play([subject.bot, 'SittingDuck'], [start, duck]);
  return { path, mishaps: subject.total('wallsHit') + subject.total('rams') };
}

test('from anywhere, a tank gets to any goal and stops there without touching a wall', async () => {
  const place = fc.record({ x: fc.integer({ min: 30, max: 770 }), y: fc.integer({ min: 130, max: 570 }) });
  await fc.assert(
    fc.asyncProperty(place, fc.integer({ min: 0, max: 359 }), place, async (start, heading, goal) => {
      const { path, mishaps } = await drive(({ driver }) => driver.goTo(goal), [start.x, start.y, heading], [400, 20]);
      expect(distanceBetween(path[200], goal)).toBeLessThan(12);
      expect(path[200].speed).toBe(0);
      expect(mishaps).toBe(0);
    }),
    { numRuns: 60 },
  );
});

test('a goal outside the field is approached as far as the walls allow', async () => {
  const { path, mishaps } = await drive(({ driver }) => driver.goTo({ x: -500, y: 5000 }), [700, 500]);
  expect(distanceBetween(path.at(-1), { x: 18, y: 582 })).toBeLessThan(25);
  expect(mishaps).toBe(0);
});

test('a tank in the way is driven round', async () => {
  const { path, mishaps } = await drive(({ driver }) => driver.goTo({ x: 700, y: 300 }), [100, 300, 90]);
  expect(path.at(-1).x).toBeGreaterThan(688);
  expect(mishaps).toBe(0);
});

test('an orbit keeps its radius and its speed', async () => {
  const { path } = await drive(({ driver }) => driver.orbit(MIDDLE, 200), [50, 50]);
  const settled = path.slice(100);
  for (const point of settled) expect(Math.abs(distanceBetween(point, MIDDLE) - 200)).toBeLessThan(40);
  expect(mean(settled.map(({ speed }) => speed))).toBeGreaterThan(6);
});

test('an approach closes in on a slant, and stays at its range', async () => {
  const target = { x: 600, y: 300 };
  const { path, mishaps } = await drive(({ driver }) => driver.approach(target, 150), [50, 300, 90], [600, 300]);
  expect(Math.max(...path.slice(0, 40).map(({ y }) => Math.abs(y - 300)))).toBeGreaterThan(40);
  for (const point of path.slice(150)) expect(Math.abs(distanceBetween(point, target) - 150)).toBeLessThan(50);
  expect(mishaps).toBe(0);
});

test.each([true, false])('a lap stays near its rectangle and goes one way round (clockwise: %s)', async (clockwise) => {
  const { path, mishaps } = await drive(({ driver }) => driver.lap(clockwise), [200, 300]);
  const lap = path.slice(60);
  for (const { x, y } of lap) expect(Math.abs(distanceToWall(x, y, FIELD) - 60)).toBeLessThan(30);
  const swept = lap.slice(1).map((to, i) => (lap[i].y - 300) * (to.x - 400) - (lap[i].x - 400) * (to.y - 300));
  expect(swept.every((area) => area > 0 === clockwise)).toBe(true);
  expect(mean(lap.map(({ speed }) => speed))).toBeGreaterThan(7);
  expect(mishaps).toBe(0);
});

test('a lap gets past tanks parked on it', async () => {
  for (const duck of [
    [60, 540],
    [400, 540],
    [30, 570],
  ]) {
    const { path, mishaps } = await drive(({ driver }) => driver.lap(true), [60, 100], duck);
    expect(path.some(({ x, y }) => x > 700 && y < 100)).toBe(true);
    expect(mishaps).toBe(0);
  }
});

test.each([
  ['fleeing', ({ driver }) => driver.flee({ x: 200, y: 200 })],
  ['keeping from the nearest enemy', ({ driver }) => driver.seek(nearestEnemyRisk)],
  ['keeping exposure low', ({ driver }) => driver.seek(exposureRisk)],
])('%s puts the field between the tanks', async (_name, manoeuvre) => {
  const { path, mishaps } = await drive(manoeuvre, [280, 250], [200, 200]);
  for (const point of path.slice(150)) expect(distanceBetween(point, { x: 200, y: 200 })).toBeGreaterThan(450);
  expect(mishaps).toBe(0);
});

test("seeking passes over the best point if it is in a mate's line of fire", async () => {
  const gunner = tactician(({ situation, radar, gun }) => {
    radar.watch(situation.nearestEnemy());
    gun.engage(situation.nearestEnemy(), 0);
  });
  const crowding: number[] = [];
  const seeker = tactician(({ situation, driver }) => {
    if (situation.time < 20 || situation.time > 400) return;
    driver.seek((x, y) => distanceBetween({ x, y }, MIDDLE));
    crowding.push(crowdingRisk(situation.self.x, situation.self.y, situation));
  });
  await play(
    [teamOf(gunner.bot, seeker.bot), 'SittingDuck'],
    [
      [50, 300],
      [400, 420],
      [750, 300],
    ],
  );
  expect(crowding).toHaveLength(381);
  expect(mean(crowding)).toBeLessThan(0.25);
});
