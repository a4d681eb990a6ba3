import { expect, test } from 'vitest';
import { Circler, play, tactician } from './tactician.ts';

/** The ages of the target and of the stalest enemy on each turn, once there has been time to find them. */
async function ages(enemies) {
  const target: number[] = [];
  const stalest: number[] = [];
  const watcher = tactician(({ situation, radar, driver }) => {
    const [first] = situation.enemies;
    radar.watch(first);
    driver.lap(true);
    if (situation.time < 20 || situation.time > 400) return;
    target.push(first.age);
    stalest.push(Math.max(...situation.enemies.map(({ age }) => age)));
  });
  await play([watcher.bot, ...enemies], [], { rounds: 3 });
  expect(target).toHaveLength(3 * 381);
  return { target, stalest };
}

test('in a duel the lock never slips', async () => {
  const { target } = await ages([Circler]);
  expect(Math.max(...target)).toBe(0);
});

test('in a melee the target is in view on most turns, and nobody goes unseen for long', async () => {
  const { target, stalest } = await ages([Circler, Circler, 'SittingDuck']);
  expect(target.filter((age) => age === 0).length / target.length).toBeGreaterThan(0.7);
  expect(Math.max(...stalest)).toBeLessThanOrEqual(36 + 8);
});
