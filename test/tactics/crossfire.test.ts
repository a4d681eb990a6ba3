import { AdvancedRobot, type EnemyWave, Gun, linearAim, Surfing, TeamRobot } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { Post } from '../support/battles.ts';
import { play, tactical, teamOf } from './tactician.ts';

const APART = [
  [150, 300],
  [600, 300],
];

/** Watches the nearest enemy, and keeps every wave that it finds. */
function watcher(power = 0) {
  const waves = new Set<EnemyWave>();
  const { bot } = tactical((tactics) => {
    tactics.shoot(tactics.situation.nearestEnemy(), power);
    for (const wave of tactics.crossfire.waves) waves.add(wave);
  });
  return { bot, waves };
}

/** Paces and fires with changing power, keeping a list of its first shots. */
function sniper() {
  const shots = [];
  const { bot } = tactical((tactics, robot) => {
    const { time } = tactics.situation;
    robot.setAhead(time % 50 < 25 ? 100 : -100);
    const power = 0.1 + (shots.length % 5) * 0.7;
    if (shots.length < 12 && tactics.shoot(tactics.situation.nearestEnemy(), power)) shots.push(tactics.gun.lastShot);
  });
  return { bot, shots };
}

test.each([false, true])('each shot is found with its place, turn and power (names hidden: %s)', async (hidden) => {
  const { bot, waves } = watcher(0.5);
  const enemy = sniper();
  await play([bot, teamOf(enemy.bot)], APART, { hideEnemyNames: hidden });
  expect(enemy.shots.length).toBe(12);
  expect([...waves].map(({ x, y, time, speed }) => ({ x, y, time, speed }))).toEqual(
    enemy.shots.map(({ x, y, time, power }) => ({
      x: expect.closeTo(x),
      y: expect.closeTo(y),
      time,
      speed: expect.closeTo(20 - 3 * power),
    })),
  );
});

test('energy lost to walls and to weak bullets is not taken for shots', async () => {
  class Crasher extends AdvancedRobot {
    *run() {
      while (true) {
        yield* this.ahead(1000);
        yield* this.back(100);
      }
    }
  }
  const { bot, waves } = watcher(0.3);
  const { results } = await play([bot, Crasher], APART);
  expect(results[0].bulletDamage).toBeGreaterThan(5);
  expect(waves.size).toBe(0);
});

test('a tank with its radar off learns of an enemy, and of its shots, from a mate', async () => {
  const waves = new Set<EnemyWave>();
  const blind = tactical(({ crossfire }) => {
    for (const wave of crossfire.waves) waves.add(wave);
  });
  const fired = [];
  const enemy = tactical((_, robot) => {
    if (fired.length < 12 && robot.setFireBullet(1 + (fired.length % 3))) fired.push(robot.getTime());
  });
  const spotter = tactical(({ situation, lookout, dispatcher }) => {
    lookout.watch(situation.nearestEnemy());
    dispatcher.send(null);
  });
  await play([teamOf(spotter.bot, blind.bot), enemy.bot], [APART[0], [50, 50], APART[1]]);
  expect([...waves].map(({ time }) => time)).toEqual(fired);
  expect(fired.length).toBe(12);
});

test('a bulletin is frozen plain data, whatever a bot has put in its tactics', async () => {
  const heard = [];
  const meddler = tactical(({ situation, dispatcher }) => {
    const seen = { ...situation.self.seen, name: { toString: () => 'Odd' }, x: { valueOf: () => 5 }, extra: [] };
    dispatcher.saw({ name: 'Odd', seen }, null);
    dispatcher.send(null);
  });
  class Listener extends TeamRobot {
    onMessageReceived(event) {
      heard.push(event.getMessage());
    }
  }
  await play([teamOf(meddler.bot, Listener), Post], [], { inactivityTime: 1 });
  const isFrozen = (value) =>
    Object(value) !== value || (Object.isFrozen(value) && Object.values(value).every(isFrozen));
  expect(heard.every(isFrozen)).toBe(true);
  expect(heard[0].enemies).toEqual([{ ...heard[0].sender, name: 'Odd', x: 5 }]);
});

test('five radars share out five enemies, and everyone knows where all of them are', async () => {
  const ages = [];
  const wards = [];
  const { bot } = tactical((tactics) => {
    const { situation, lookout } = tactics;
    tactics.shoot(undefined);
    if (situation.time === 100) wards.push(...lookout.wards.map(({ name }) => name));
    if (situation.time > 40 && situation.time < 100) ages.push(...situation.enemies.map(({ age }) => age));
  });
  await play([teamOf(...Array(5).fill(bot)), ...Array(5).fill(Post)], [], { inactivityTime: 1 });
  expect(wards.toSorted()).toEqual([1, 2, 3, 4, 5].map((number) => `Post (${number})`));
  expect(ages.length).toBe(59 * 25);
  expect(Math.max(...ages)).toBeLessThanOrEqual(6);
});

test('a surfer dodges most shots of a gun that leads it, where a plain orbit is hit', async () => {
  const hitsOn = async (move) => {
    let gun: Gun;
    const enemy = tactical(({ situation, lookout }, robot) => {
      if (situation.time === 0) gun = new Gun(robot, situation, [linearAim]);
      lookout.watch(situation.nearestEnemy());
      gun.engage(situation.nearestEnemy(), 2);
    });
    let surfing: Surfing;
    const { bot, hits } = tactical(({ situation, crossfire, lookout }, robot) => {
      const target = situation.nearestEnemy();
      if (situation.time === 0) surfing = new Surfing(robot, situation, move(crossfire));
      lookout.watch(target);
      if (target) surfing.surf(target);
    });
    await play([bot, enemy.bot], APART, { rounds: 5 });
    return hits.length;
  };
  const surfing = await hitsOn((crossfire) => crossfire);
  const orbiting = await hitsOn(() => ({ waves: [] }));
  expect(surfing).toBeLessThan(orbiting / 4);
});
