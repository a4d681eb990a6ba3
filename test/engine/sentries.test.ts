import { battleSpec, runBattle, Surfer, startBattle } from 'affect-arena';
import { bestTarget } from 'affect-arena/bot';
import { expect, test } from 'vitest';

test('the default border leaves no trace in a spec, so stored battles keep their ids', () => {
  const { settings } = battleSpec([{ bundled: 'Walls' }], { seed: 1, sentryBorderSize: 100 });
  expect(settings).not.toHaveProperty('sentryBorderSize');
});

test.each([
  [
    { sentryBorderSize: 49 },
    'BorderGuard is a border sentry, and sentryBorderSize is 49, but on this field it must be from 50 to 300.',
  ],
  [{ sentryBorderSize: 301 }, 'from 50 to 300'],
  [{ rules: 'rigid' }, 'Use the classic ones'],
])('a sentry is refused under %j', async (settings, message) => {
  await expect(runBattle({ contestants: ['Walls', 'BorderGuard'], ...settings })).rejects.toThrow(message);
});

test.each([
  { sentryBorderSize: 50, others: 2 },
  { sentryBorderSize: 200, others: 2 },
  { sentryBorderSize: 100, others: 60 },
])(
  'sentries start in a border of $sentryBorderSize among $others tanks, and stay there',
  async ({ sentryBorderSize, others }) => {
    const contestants = [...Array(3).fill('BorderGuard'), ...Array(others).fill('Crazy')];
    const battle = await startBattle({ contestants, sentryBorderSize, width: 500, height: 500, rounds: 1, seed: 1 });
    const depths = [];
    while (depths.length < 900 && battle.step()) {
      depths.push(
        ...battle
          .frame()
          .tanks.slice(0, 3)
          .map(({ x, y }) => Math.min(x, y, 500 - x, 500 - y)),
      );
    }
    expect(Math.min(...depths)).toBeGreaterThan(10);
    expect(Math.max(...depths)).toBeLessThan(sentryBorderSize);
  },
);

test('the tactics take no sentry for a target', async () => {
  const targets = new Set();
  class Watched extends Surfer {
    onStatus() {
      targets.add(bestTarget(this.tactics.situation)?.name);
    }
  }
  const startPositions = [
    { x: 150, y: 300 },
    { x: 50, y: 300 },
    { x: 650, y: 300 },
  ];
  await runBattle({ contestants: [Watched, 'BorderGuard', 'SittingDuck'], rounds: 1, seed: 1, startPositions });
  expect(targets).toEqual(new Set([undefined, 'SittingDuck']));
});
