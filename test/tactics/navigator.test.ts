import { bestTarget, boldPower, distanceBetween, distanceToWall, SKIRMISHING, type Stance } from 'affect-arena/bot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Post } from '../support/battles.ts';
import { play, tactical, teamOf } from './tactician.ts';

const FIELD = { width: 1200, height: 1200, inactivityTime: 1 };
const STARTS = [
  [300, 300],
  [600, 600],
];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The mean of `measure`, once a tank in `stance` has settled down near a `Post`. */
async function settled(stance: Partial<Stance>, measure, navigation = {}) {
  const values = [];
  const { bot } = tactical(({ situation, lookout, navigator }) => {
    const target = situation.nearestEnemy();
    Object.assign(navigator, navigation);
    Object.assign(navigator.stance, stance);
    lookout.watch(target);
    navigator.drive(target);
    if (target && situation.time > 150) values.push(measure(situation, target));
  });
  await play([bot, Post], STARTS, FIELD);
  return mean(values);
}

test.each([200, 500])('a heavy range term holds the tank near %d px from its target', async (preferredRange) => {
  const range = await settled({ preferredRange, range: 4 }, ({ self }, target) => distanceBetween(self, target));
  expect(Math.abs(range - preferredRange)).toBeLessThan(50);
});

test('fear of enemies drives it further off, and of walls further in', async () => {
  const range = ({ self }, target) => distanceBetween(self, target);
  const room = ({ self, field }) => distanceToWall(self.x, self.y, field);
  expect(await settled({ enemies: 10 }, range)).toBeGreaterThan((await settled({}, range)) + 100);
  expect(await settled({ enemies: 10, walls: 30 }, room)).toBeGreaterThan(await settled({ enemies: 10 }, room));
});

test('an anchor draws it, or pushes it away, and so does a term of its own', async () => {
  const anchor = { x: 1000, y: 200 };
  const off = ({ self }) => distanceBetween(self, anchor);
  expect(await settled({ pull: 3 }, off, { anchor })).toBeLessThan(150);
  expect(await settled({ pull: -3 }, off, { anchor })).toBeGreaterThan(900);
  expect(await settled({}, ({ self }) => self.y, { extraRisk: (_, y) => y / 20 })).toBeLessThan(150);
});

test("one tank's stance is its own", async () => {
  await settled({ enemies: 99 }, () => 0);
  expect(SKIRMISHING.enemies).toBeLessThan(99);
});

test('it dodges the bullets of mates that never hold their fire', async () => {
  const hitsFromMates = async (mateBullets) => {
    const { bot, hits } = tactical((tactics) => {
      const target = bestTarget(tactics.situation);
      tactics.gun.holdsFireForMates = false;
      Object.assign(tactics.navigator.stance, { mateBullets, linesOfFire: 0 });
      tactics.shoot(target);
      tactics.navigator.drive(target);
    });
    await play([teamOf(...Array(5).fill(bot)), 'MyFirstTeam'], [], { rounds: 12, width: 800, height: 800 });
    return hits.filter(({ by }) => by.startsWith('Subject')).length;
  };
  expect(await hitsFromMates(SKIRMISHING.mateBullets)).toBeLessThan((await hitsFromMates(0)) / 2);
});

test('the bold power is legal, and never disables the shooter', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const property = fc.property(
    between(0, 200),
    between(0, 200),
    between(0, 2000),
    between(0, 1),
    (own, its, x, rate) => {
      const power = boldPower({ x: 0, y: 0, energy: own }, { x, y: 0, energy: its }, rate);
      if (power === 0) return own <= 0.2;
      return power >= 0.1 && power <= 3 && own - power >= 0.1;
    },
  );
  fc.assert(property, { seed: 7 });
});
