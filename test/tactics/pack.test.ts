import { expect, test } from 'vitest';
import { fight, play, tactician, teamOf } from './tactician.ts';

/** Five tanks that each close on their nearest enemy, against MyFirstTeam. */
async function hunt(holdsFireForMates: boolean) {
  const wolf = tactician((bot) => {
    bot.gun.holdsFireForMates = holdsFireForMates;
    const target = fight(bot);
    if (target) bot.driver.approach(target, 150);
    else bot.driver.search();
  });
  const pack = teamOf(...Array(5).fill(wolf.bot));
  const { results } = await play([pack, 'MyFirstTeam'], [], { rounds: 30, width: 1200, height: 1200 });
  const share = results.find(({ name }) => name === pack.name).score / (results[0].score + results[1].score);
  return { share, total: wolf.total, friendlyFire: wolf.total('matesHit') / wolf.total('hits') };
}

test('five tanks on these tactics rout MyFirstTeam, and seldom hit a wall or ram a tank', async () => {
  const { share, total } = await hunt(true);
  expect(share).toBeGreaterThan(0.9);
  expect(total('wallsHit')).toBeLessThan(3);
  expect(total('rams')).toBeLessThan(30);
});

test('holding fire for mates cuts the hits on them in a real fight', async () => {
  const careful = await hunt(true);
  const careless = await hunt(false);
  expect(careful.friendlyFire).toBeLessThan(careless.friendlyFire);
});
