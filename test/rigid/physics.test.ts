import { checkedMap, MAP_NAMES, runBattle } from 'affect-arena';
import { AdvancedRobot, Robot, random } from 'affect-arena/bot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startJob } from '../../src/battle/start-battle.ts';
import { obstacleCorners, startSpots } from '../../src/rules/arena-map.ts';
import { checkedSettings } from '../../src/spec/settings.ts';
import { duel, Gunner, Post, record, rowOf } from '../support/battles.ts';

// The checks below use geometry of their own, not the engine's.

const hullOf = ({ x, y, bodyHeading }, half = 18) =>
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([right, ahead]) => ({
    x: x + half * (right * Math.cos(bodyHeading) + ahead * Math.sin(bodyHeading)),
    y: y + half * (ahead * Math.cos(bodyHeading) - right * Math.sin(bodyHeading)),
  }));

/** Two convex shapes, of which one may be a segment, overlap by more than `depth` along every axis. */
function overlap(a, b, depth) {
  return [a, b].every((shape) =>
    shape.every((from, index) => {
      const to = shape[(index + 1) % shape.length];
      const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
      const [onA, onB] = [a, b].map((corners) =>
        corners.map(({ x, y }) => (x * (to.y - from.y) - y * (to.x - from.x)) / length),
      );
      return Math.max(...onA) > Math.min(...onB) + depth && Math.max(...onB) > Math.min(...onA) + depth;
    }),
  );
}

const place = { x: fc.integer({ min: 0, max: 500 }), y: fc.integer({ min: 0, max: 400 }) };
const obstacles = fc.oneof(
  fc.record({ kind: fc.constant('circle'), ...place, radius: fc.integer({ min: 2, max: 60 }) }),
  fc.record({
    kind: fc.constant('rectangle'),
    ...place,
    width: fc.integer({ min: 2, max: 300 }),
    height: fc.integer({ min: 2, max: 30 }),
    heading: fc.integer({ min: 0, max: 180 }),
  }),
);
const maps = fc
  .record({
    obstacles: fc.array(obstacles, { minLength: 2, maxLength: 7 }),
    crates: fc.array(fc.record({ ...place, size: fc.integer({ min: 20, max: 50 }) }), { maxLength: 3 }),
  })
  .map((parts) => JSON.parse(JSON.stringify({ width: 500, height: 400, ...parts })))
  .filter((map) => {
    try {
      return startSpots(checkedMap(map))[0].length >= 6;
    } catch {
      return false;
    }
  });

test('on any map, tanks stay out of obstacles and on the field, bullets pass through nothing, and the hidden are not seen', async () => {
  const counts = { scans: 0, hidden: 0, wallHits: 0, blocked: 0 };
  const property = fc.asyncProperty(maps, fc.nat(), async (map, seed) => {
    const sightings = [];
    class Chaos extends AdvancedRobot {
      *run() {
        this.setTurnRadarRight(Infinity);
        while (true) {
          if (random() < 0.08)
            this.setAhead([Infinity, -Infinity, Number.NaN, 300 * random()][Math.floor(4 * random())]);
          if (random() < 0.08) this.setTurnRight(400 * random() - 200);
          this.setTurnGunRight(7);
          this.setFire(random() < 0.7 ? 0.1 : 3 * random());
          yield* this.execute();
        }
      }
      onScannedRobot(event) {
        sightings.push([this.getName(), event.getName()]);
      }
      onHitWall() {
        counts.wallHits++;
      }
    }
    const battle = await startJob({
      contestants: Array(6).fill(Chaos),
      settings: checkedSettings({ map, seed, rounds: 1 }),
    });
    const { world } = battle;
    const blocks = map.obstacles.map(obstacleCorners);
    const isBlocked = (from, to) => blocks.some((block) => overlap([from, to], block, 1e-6));
    const named = (name) => world.tanks.find((tank) => tank.name === name);
    const broken = [];
    const checkPath = (shell) => isBlocked({ x: shell.fromX, y: shell.fromY }, shell) && broken.push('bullet');
    world.shellWatcher = {
      fired() {},
      stopped(shell, by) {
        checkPath(shell);
        if (by === 'miss' && !shell.isAtWall(map)) counts.blocked++;
      },
    };
    while (broken.length === 0 && world.time < 350 && battle.step()) {
      for (const tank of world.tanks.filter(({ alive }) => alive)) {
        const hull = hullOf(tank);
        if (blocks.some((block) => overlap(hull, block, 0.01))) broken.push('inside');
        if (!hull.every(({ x, y }) => x > -0.01 && y > -0.01 && x < 500.01 && y < 400.01)) broken.push('off the field');
      }
      world.shells.forEach(checkPath);
      const isHidden = (viewer, other) => [other, ...hullOf(other)].every((point) => isBlocked(viewer, point));
      for (const [viewer, other] of sightings.splice(0)) {
        counts.scans++;
        if (isHidden(named(viewer), named(other))) broken.push('seen');
      }
      if (isHidden(world.tanks[0], world.tanks[1])) counts.hidden++;
    }
    // Driving NaN px is a slip, which is named and then played out.
    const faults = battle.result().faults.filter(({ kind }) => kind !== 'slip');
    expect({ broken, faults }).toEqual({ broken: [], faults: [] });
  });
  await fc.assert(property, { numRuns: Number(process.env.FC_RUNS ?? 20) });
  for (const count of Object.values(counts)) expect(count).toBeGreaterThan(300);
});

const field = (parts) => ({ width: 800, height: 600, ...parts });
const WALL = { kind: 'rectangle', x: 350, y: 300, width: 2, height: 400 };

/** Drives straight ahead from (200, 300), and tells where that ended and what was hit. */
async function drive(heading, parts, other = { x: 700, y: 100, heading: 0 }) {
  const trip = { hits: [] };
  class Driver extends AdvancedRobot {
    *run() {
      yield* this.ahead(250);
      Object.assign(trip, { x: this.getX(), y: this.getY(), energy: this.getEnergy(), crates: this.getMap().crates });
    }
    onHitWall(event) {
      trip.hits.push(Math.round(event.getBearing()) + 0);
    }
    onHitRobot(event) {
      trip.hits.push(event.getName());
    }
  }
  await duel(Driver, Post, {
    map: field(parts),
    startPositions: [{ x: 200, y: 300, heading }, other],
    inactivityTime: 100,
  });
  return trip;
}

test('an obstacle that is hit head on is a wall', async () => {
  expect(await drive(90, { obstacles: [WALL] })).toMatchObject({
    x: expect.closeTo(331, 0),
    y: expect.closeTo(300),
    hits: [0],
    energy: 97,
  });
});

test('a glancing tank slides along, and is told once', async () => {
  const trip = await drive(20, { obstacles: [{ ...WALL, x: 250, height: 600 }] });
  expect(trip.hits).toEqual([70]);
  expect(trip.y).toBeCloseTo(300 + 250 * Math.cos(Math.PI / 9), 0);
  expect(trip.x).toBeCloseTo(249 - 18 * (Math.cos(Math.PI / 9) + Math.sin(Math.PI / 9)), 0);
});

test('a tank shoves a crate without a hit, and pushes a tank with a ram in each turn', async () => {
  const shoving = await drive(90, { crates: [{ x: 300, y: 300, size: 40 }] });
  expect(shoving.hits).toEqual([]);
  expect(shoving.crates[0][0].x).toBeGreaterThan(350);
  const pushing = await drive(90, {}, { x: 300, y: 300, heading: 90 });
  expect(pushing.x).toBeGreaterThan(320);
  expect(pushing.hits.length).toBeGreaterThan(10);
  expect(pushing.energy).toBeCloseTo(100 - 0.6 * pushing.hits.length);
});

test.each([{ obstacles: [WALL] }, { crates: [{ x: 350, y: 300, size: 60 }] }])(
  '%j stops bullets and sight',
  async (parts) => {
    const answers = [];
    class Looker extends Robot {
      *run() {
        answers.push(
          this.hasLineOfSight(200, 300),
          this.hasLineOfSight(700, 300),
          Math.round(this.getClearance(400, 300)),
        );
        yield* this.turnRadarRight(720);
      }
      onScannedRobot() {
        answers.push('seen');
      }
    }
    expect(rowOf(await duel(Gunner, Looker, { map: field(parts) }), 'Gunner').bulletDamage).toBe(0);
    expect(answers).toEqual([false, true, parts.crates ? 20 : 49]);
    expect(rowOf(await duel(Gunner, Looker, { map: field({}) }), 'Gunner').bulletDamage).toBeGreaterThan(90);
  },
);

test.each(MAP_NAMES)('%s is the same turned half round', (name) => {
  const map = checkedMap(name);
  const points = [...map.obstacles.flatMap(obstacleCorners), ...map.crates, ...startSpots(map).flat()];
  const listed = (turn) => points.map(({ x, y }) => [turn(x), turn(y)].map((value) => value.toFixed(3)).join()).sort();
  expect(listed((value) => 1200 - value)).toEqual(listed((value) => value));
});

test('a recording holds the obstacles and follows the crates, and recording changes nothing', async () => {
  const options = {
    contestants: ['Crazy', 'Walls', 'RamFire'],
    map: field({ obstacles: [{ ...WALL, height: 50 }], crates: [{ x: 500, y: 300, size: 200 }] }),
    rounds: 2,
    seed: 3,
  };
  const { recording, result } = await record(options);
  expect(result).toEqual(await runBattle(options));
  expect(recording.header.obstacles).toHaveLength(1);
  const second = recording.roundStart(2);
  expect(recording.frame(second - 1).crates).not.toEqual(recording.frame(0).crates);
  expect(recording.frame(second).crates).toEqual(recording.frame(0).crates);
});

test.each([
  { ask: (robot) => robot.hasLineOfSight({}), says: 'hasLineOfSight(400, 300), but x is an object and y is missing' },
  { ask: (robot) => robot.hasLineOfSight(1, 2, 3, Number.NaN), says: 'y is NaN' },
  { ask: (robot) => robot.getClearance(Number.NaN, 2), says: 'getClearance(400, 300), but x is NaN' },
  { ask: (robot) => robot.getClearance(1, 2, Number.NaN), says: 'limit of getClearance is NaN' },
])('asking about what is no point throws: $says', async ({ ask, says }) => {
  let thrown = null;
  class Asker extends Robot {
    *run() {
      try {
        ask(this);
      } catch (error) {
        thrown = error;
      }
      yield* this.doNothing();
    }
  }
  await duel(Gunner, Asker, { map: field({}) });
  expect(thrown).toMatchObject({ name: 'TypeError', message: expect.stringContaining(says) });
});
