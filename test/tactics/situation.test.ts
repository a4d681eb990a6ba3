import { distanceBetween, isSituationReport } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { Circler, fight, play, tactician, teamOf } from './tactician.ts';

const ghost = { name: 'Ghost', time: 0, x: 100, y: 100, heading: Math.PI / 2, velocity: 8, energy: 50 };
const reportOf = (...enemies) =>
  ({ kind: 'situation', sender: { ...ghost, name: 'Messenger' }, target: null, enemies }) as const;

test('a locked enemy is known exactly, with its rate of turn', async () => {
  const truth = new Map();
  const quarry = tactician((bot) => {
    truth.set(bot.getTime(), { x: bot.getX(), y: bot.getY() });
    bot.setTurnRight(3);
    bot.setAhead(100);
  });
  const known = [];
  const watcher = tactician(({ situation, radar }) => {
    const enemy = situation.nearestEnemy();
    radar.watch(enemy);
    if (situation.time > 20 && situation.time < 200) known.push({ ...enemy, time: situation.time });
  });
  await play(
    [watcher.bot, quarry.bot],
    [
      [100, 100],
      [300, 300],
    ],
  );

  expect(known).toHaveLength(179);
  for (const enemy of known) {
    expect(distanceBetween(enemy, truth.get(enemy.time))).toBeLessThan(1e-6);
    expect(enemy.turnRate).toBeCloseTo((3 * Math.PI) / 180, 9);
  }
});

test("a tank that never looks learns of its mate, the enemy and the mate's target from reports", async () => {
  const spotter = tactician(fight);
  let picture = null;
  const blind = tactician(({ situation }) => {
    if (situation.time === 25) picture = structuredClone({ mates: situation.mates, enemies: situation.enemies });
  });
  await play(
    [teamOf(spotter.bot, blind.bot), 'SittingDuck'],
    [
      [100, 100],
      [700, 100],
      [400, 500],
    ],
  );

  expect(picture.mates).toMatchObject([{ x: 100, y: 100, energy: 200, target: picture.enemies[0] }]);
  expect(picture.enemies).toMatchObject([{ x: expect.closeTo(400), y: expect.closeTo(500) }]);
});

test('an unseen tank ages, is carried forward for ten turns, and is not set back by older news', async () => {
  const track = new Map();
  const listener = tactician(({ situation }) => {
    if (situation.time === 2) situation.hear(reportOf({ ...ghost, time: 2 }));
    if (situation.time === 4) situation.hear(reportOf({ ...ghost, time: 1, x: 700 }));
    track.set(situation.time, { ...situation.find('Ghost') });
  });
  await play([listener.bot, 'SittingDuck']);

  expect(track.get(7)).toMatchObject({ age: 5, x: 140 });
  expect(track.get(52)).toMatchObject({ age: 50, x: 180 });
});

test('a late report does not bring a dead tank back', async () => {
  let victim = null;
  const hunter = tactician((bot) => {
    if (victim?.alive === false) bot.situation.hear(reportOf({ ...victim.seen, time: bot.getTime() }));
    const target = fight(bot);
    victim ??= target;
  });
  await play([hunter.bot, Circler]);

  expect(victim.alive).toBe(false);
  expect(hunter.tanks[0].situation.find(victim.name)).toBeUndefined();
  expect(hunter.tanks[0].situation.enemies).not.toContain(victim);
});

test.each([null, undefined, 3, 'situation', {}, { kind: 'vote' }])('the message %j is not a report', (message) => {
  expect(isSituationReport(message)).toBe(false);
});
