import { runBattle } from 'affect-arena';
import { AdvancedRobot, Condition, Robot } from 'affect-arena/bot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { duel, Gunner, Post, rowOf } from '../support/battles.ts';

// Each test is a fault that users have reported in another tank arena.

test('winning two duel rounds gives 100 for survival and 20 bonus', async () => {
  const result = await duel(Gunner, Post, { rounds: 2 });
  expect(rowOf(result, 'Gunner')).toMatchObject({ survival: 100, lastSurvivorBonus: 20, firsts: 2 });
  expect(rowOf(result, 'Post')).toMatchObject({ score: 0, seconds: 2 });
});

test('ranks follow total scores, however many fight', async () => {
  const names = ['Walls', 'SpinBot', 'Crazy', 'Tracker', 'RamFire', 'Fire', 'SittingDuck', 'MyFirstTeam'];
  const rosters = fc.array(fc.constantFrom(...names), { minLength: 3, maxLength: 6 });
  const property = fc.asyncProperty(rosters, fc.nat(), async (contestants, seed) => {
    const { results } = await runBattle({ contestants, seed, rounds: 2 });
    const scores = results.map((row) => row.score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(results.map((row) => row.rank)).toEqual(contestants.map((_, place) => place + 1));
  });
  await fc.assert(property, { numRuns: 15 });
});

test('a winner hears of the end of each round and of each win, the last included', async () => {
  const heard = [];
  class Winner extends Gunner {
    onRoundEnded(event) {
      heard.push(`ended ${event.getRound()}`);
    }
    onWin() {
      heard.push(`won ${this.getRoundNum()}`);
    }
    onBattleEnded(event) {
      heard.push(`rank ${event.getResults().getRank()}`);
    }
  }
  await duel(Winner, Post, { rounds: 3 });
  expect(heard).toEqual(['ended 0', 'won 0', 'ended 1', 'won 1', 'ended 2', 'won 2', 'rank 1']);
});

test('a sweep over a still tank reports on that turn, and turns count up by one', async () => {
  const turns = [];
  const sightings = [];
  class Sweeper extends Robot {
    *run() {
      yield* this.turnRadarRight(180);
    }
    onStatus() {
      turns.push(this.getTime());
    }
    onScannedRobot(event) {
      sightings.push([event.getTime(), this.getTime()]);
    }
  }
  // At 45 degrees a turn from heading 20, the beam passes east in the second turn.
  await duel(Sweeper, Post, {
    startPositions: [
      { x: 200, y: 300, heading: 20 },
      { x: 500, y: 300 },
    ],
  });
  expect(sightings).toEqual([[2, 2]]);
  expect(turns.length).toBeGreaterThan(1000);
  expect(turns).toEqual(turns.map((_, turn) => turn));
});

test('blocking calls work in handlers nested fifty deep', async () => {
  const finished = [];
  class Nester extends AdvancedRobot {
    *run() {
      for (let level = 1; level <= 50; level++) {
        this.addCustomEvent(new Condition(`${level}`, level, () => this.getTime() === level));
      }
      yield* this.execute();
      finished.push('run');
    }
    *onCustomEvent(event) {
      yield* this.turnRight(20);
      finished.push(event.getCondition().getPriority());
    }
  }
  const { faults } = await duel(Nester);
  expect(faults).toEqual([]);
  expect(finished).toEqual([...Array.from({ length: 50 }, (_, depth) => 50 - depth), 'run']);
});

test('one accepted shot is one bullet with one id', async () => {
  const accepted = [];
  const landed = [];
  class Eager extends AdvancedRobot {
    *run() {
      while (this.getTime() < 200) {
        accepted.push(...[1, 2, 3].map((power) => this.setFireBullet(power)).filter((bullet) => bullet !== null));
        yield* this.execute();
      }
    }
    onBulletHit(event) {
      landed.push(event.getBullet());
    }
  }
  const result = await duel(Eager);
  expect(accepted.length).toBeGreaterThan(10);
  expect(new Set(accepted.map((bullet) => bullet.hashCode())).size).toBe(accepted.length);
  expect(landed.length).toBe(accepted.length);
  expect(landed.every((bullet, shot) => bullet === accepted[shot] && !bullet.isActive())).toBe(true);
  expect(rowOf(result, 'Eager').bulletDamage).toBe(4 * accepted.length);
});

test('both tanks are told of a collision', async () => {
  const told = [];
  class Victim extends Robot {
    onHitRobot(event) {
      told.push([this.getName(), event.getName(), event.isMyFault(), event.getTime()]);
    }
  }
  class Rammer extends Victim {
    *run() {
      yield* this.ahead(400);
    }
  }
  await duel(Rammer, Victim);
  const turn = told[0][3];
  expect(told).toEqual([
    ['Rammer', 'Victim', true, turn],
    ['Victim', 'Rammer', false, turn],
  ]);
});

/** Every number and text reachable from `root` by properties, prototypes' getters and argument-free `get…` calls. */
function reachableValues(root) {
  const values = new Set();
  const visit = (value, depth) => {
    if (values.has(value) || depth > 6) return;
    values.add(value);
    if (typeof value !== 'object' || value === null) return;
    for (let owner = value; owner !== null && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
      for (const key of Reflect.ownKeys(owner)) {
        const member = value[key];
        const isGetter = typeof member === 'function' && member.length === 0 && /^(get|is)[A-Z]/.test(String(key));
        visit(isGetter ? member.call(value) : member, depth + 1);
      }
    }
  };
  visit(root, 0);
  return values;
}

test("nothing that a bot can reach holds an enemy's bullet or position", async () => {
  const SECRET_POWER = 1.2345;
  const SECRET_X = 512.25;
  const findings = [];
  class Shooter extends AdvancedRobot {
    *run() {
      while (true) yield* this.fire(SECRET_POWER);
    }
  }
  class Spy extends AdvancedRobot {
    events = [];
    *run() {
      while (this.getTime() < 70) {
        const call = this.execute();
        const values = reachableValues([this, call]);
        findings.push({ wasHit: this.getEnergy() < 100, power: values.has(SECRET_POWER), x: values.has(SECRET_X) });
        yield* call;
      }
    }
    onStatus(event) {
      this.events.push(event);
    }
    onHitByBullet(event) {
      this.events.push(event);
    }
  }
  await duel(Spy, Shooter, {
    startPositions: [
      { x: 200, y: 300, heading: 0 },
      { x: SECRET_X, y: 300, heading: 270 },
    ],
  });
  expect(findings.some((finding) => finding.wasHit)).toBe(true);
  for (const finding of findings) expect(finding).toEqual({ wasHit: finding.wasHit, power: finding.wasHit, x: false });
});

test.each(['RamFire', 'TrackFire', 'SpinBot'])('%s against its copy takes half of the points', async (name) => {
  const leads = [];
  await runBattle({
    contestants: [name, name],
    rounds: 400,
    seed: 'seats',
    onRound: ({ scores: [a, b] }) => leads.push(a.score - b.score),
  });
  const mean = leads.reduce((sum, lead) => sum + lead) / leads.length;
  const variance = leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / (leads.length - 1);
  expect(Math.abs(mean)).toBeLessThan(3 * Math.sqrt(variance / leads.length));
});

test('in a dead heat, neither seat moves first more often', async () => {
  const stops = [];
  class Charger extends Robot {
    *run() {
      yield* this.ahead(400);
    }
    onHitRobot() {
      if (this.getName() === 'Charger (1)') stops[this.getRoundNum()] ??= this.getX();
    }
  }
  // They come to a gap with room for one more step, and whoever moves first takes it.
  const startPositions = [
    { x: 200, y: 300, heading: 90 },
    { x: 496, y: 300, heading: 270 },
  ];
  await duel(Charger, Charger, { rounds: 200, inactivityTime: 50, startPositions });
  const tookTheGap = stops.filter((x) => x === Math.max(...stops)).length;
  expect(tookTheGap).toBeGreaterThan(70);
  expect(tookTheGap).toBeLessThan(130);
});
