import { Contact, choosePower, Gun, headOnAim, isMateInLine, linearAim, Rules } from 'affect-arena/bot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Circler, fight, play, tactician, teamOf } from './tactician.ts';

const contact = (facts) =>
  new Contact({ name: 'T', time: 0, x: 0, y: 0, heading: 0, velocity: 0, energy: 100, ...facts });

test('a circling target is killed without a miss', async () => {
  let counts = null;
  const gunner = tactician((bot) => {
    if (!fight(bot) && bot.getOthers() === 0) counts ??= { ...bot.counts };
  });
  await play(
    [gunner.bot, Circler],
    [
      [100, 300],
      [400, 300],
    ],
  );
  expect(counts.hits).toBeGreaterThanOrEqual(7);
  expect(counts.misses).toBe(0);
});

test('a shot at a tank that will stop at a wall is aimed at the wall', () => {
  const target = contact({ x: 700, y: 500, heading: Math.PI / 2, velocity: 8 });
  const heading = linearAim.heading({ x: 782, y: 50, target, speed: 11, time: 0, field: { width: 800, height: 600 } });
  expect(heading).toBeCloseTo(0, 9);
});

test('the gun turns to the way of aiming that hits, and still knows it next round', async () => {
  const guns = new Map();
  const choices: string[] = [];
  const gunner = tactician((bot) => {
    if (!guns.has(bot)) guns.set(bot, new Gun(bot, bot.situation, [headOnAim, linearAim]));
    const target = bot.situation.nearestEnemy();
    bot.radar.watch(target);
    guns.get(bot).engage(target);
    if (bot.getTime() === 20) choices.push(guns.get(bot).bestAim(target).name);
  });
  const lapper = tactician(({ driver }) => driver.lap(true));
  await play(
    [gunner.bot, lapper.bot],
    [
      [400, 300],
      [60, 300],
    ],
    { rounds: 2 },
  );
  expect(choices).toEqual(['head-on', 'linear']);
});

test('a way of aiming that learns is told the heading that would have hit', async () => {
  const lessons: number[] = [];
  const pupil = { name: 'pupil', heading: () => 0, learn: (_shot, heading) => lessons.push(heading) };
  let gun = null;
  const gunner = tactician((bot) => {
    gun ??= new Gun(bot, bot.situation, [headOnAim, pupil]);
    bot.radar.watch(bot.situation.nearestEnemy());
    gun.engage(bot.situation.nearestEnemy());
  });
  await play(
    [gunner.bot, 'SittingDuck'],
    [
      [100, 100],
      [400, 400],
    ],
  );
  expect(lessons.length).toBeGreaterThan(3);
  for (const heading of lessons) expect(heading).toBeCloseTo(Math.PI / 4, 9);
});

test.each([true, false])('with a mate in the line and holdsFireForMates %s', async (holds) => {
  let blockedTurns = 0;
  const gunner = tactician((bot) => {
    bot.gun.holdsFireForMates = holds;
    fight(bot);
    if (bot.gun.blocked) blockedTurns++;
  });
  await play(
    [teamOf(gunner.bot, tactician(() => {}).bot), 'SittingDuck'],
    [
      [100, 300],
      [300, 300],
      [600, 300],
    ],
  );
  expect(gunner.total('matesHit') === 0).toBe(holds);
  expect(blockedTurns > 0).toBe(holds);
});

test.each([
  { mate: 'in the line', x: 0, y: 200, velocity: 0, inLine: true },
  { mate: 'about to cross it', x: -150, y: 200, velocity: 8, inLine: true },
  { mate: 'in it but driving off', x: 0, y: 200, velocity: 8, inLine: true },
  { mate: 'clear and driving away', x: 150, y: 200, velocity: 8, inLine: false },
  { mate: 'behind the gun', x: 0, y: -60, velocity: 0, inLine: false },
  { mate: 'far beyond its reach', x: 0, y: 600, velocity: 0, inLine: false },
])('a mate $mate stops the shot: $inLine', ({ x, y, velocity, inLine }) => {
  const line = { x: 0, y: 0, heading: 0, speed: 11, reach: 400 };
  expect(isMateInLine(line, [contact({ x, y, velocity, heading: Math.PI / 2 })])).toBe(inLine);
});

test('the power is legal, never disables the shooter, and is no more than a kill needs', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(between(0, 200), between(0, 200), between(0, 2000), between(0, 1), (ours, theirs, x, hitRate) => {
      const power = choosePower(contact({ energy: ours }), contact({ energy: theirs, x }), hitRate);
      expect(power === 0).toBe(ours <= 0.2);
      if (power === 0) return;
      expect(power).toBeGreaterThanOrEqual(0.1);
      expect(power).toBeLessThanOrEqual(Math.min(3, ours - 0.1));
      expect(Rules.getBulletDamage(power)).toBeLessThan(Math.max(theirs, 0.4) + 0.05);
    }),
  );
});

test('the power is full up close, and low for a long shot at a tank that dodges', () => {
  expect(choosePower(contact({}), contact({ x: 100 }), 0.1)).toBe(3);
  expect(choosePower(contact({}), contact({ x: 700 }), 0.1)).toBeLessThan(1);
});
