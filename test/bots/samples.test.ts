import { readFileSync } from 'node:fs';
import * as arena from 'affect-arena';
import * as botApi from 'affect-arena/bot';
import { expect, test } from 'vitest';

const { catalogue, runBattle } = arena;

async function linesPrinted(options) {
  const lines: string[] = [];
  await runBattle({ seed: 1, rounds: 1, onLog: ({ text }) => lines.push(text), ...options });
  return lines;
}

test.each(catalogue)('$name is exported under its name, and gets through a melee without a fault', async (entry) => {
  expect(Object.entries({ ...botApi, ...arena })).toContainEqual([entry.name, entry.entrant]);
  const { results, faults } = await runBattle({ contestants: [entry.name, 'RamFire', 'Walls'], rounds: 2, seed: 1 });
  expect(results.map(({ name }) => name).join()).toContain(entry.name);
  expect(faults).toEqual([]);
});

test('no two bundled entrants answer to the same name', () => {
  const names = catalogue.flatMap(({ name, aliases }) => [name, ...aliases]).map((name) => name.toLowerCase());
  expect(new Set(names).size).toBe(names.length);
});

test('SittingDuck counts the rounds of a battle, and starts afresh in the next', async () => {
  for (let battle = 0; battle < 2; battle++) {
    const lines = await linesPrinted({ contestants: ['SittingDuck', 'Fire'], rounds: 3 });
    expect(lines).toEqual([1, 2, 3].map((round) => `Rounds spent sitting still: ${round}`));
  }
});

test('Target reacts once to each 20 energy it loses', async () => {
  const lines = await linesPrinted({ contestants: ['Target', 'TrackFire'] });
  const energies = lines.map((line) => Number(line.replace('Energy left: ', '')));
  expect(energies.slice(0, 4).map((energy) => Math.ceil(energy / 20))).toEqual([4, 3, 2, 1]);
});

test('Corners tries the next corner clockwise after each round it loses', async () => {
  const corners: string[] = [];
  /** Corners without its gun, so that it loses every round. */
  class Doomed extends arena.Corners {
    override *onScannedRobot() {}
    override onDeath() {
      corners.push(`${this.getY() > 300 ? 'top' : 'bottom'} ${this.getX() > 400 ? 'right' : 'left'}`);
      super.onDeath();
    }
  }
  const startPositions = [
    { x: 200, y: 150 },
    { x: 400, y: 300 },
  ];
  await runBattle({ contestants: [Doomed, 'TrackFire'], rounds: 5, seed: 1, startPositions });
  expect(corners).toEqual(['top left', 'top right', 'bottom right', 'bottom left', 'top left']);
});

// Robocode's own samples against its TrackFire: x, y, gun heading and energy at every 50th turn.
const watched = JSON.parse(readFileSync(new URL('fixtures/watched-samples.json', import.meta.url), 'utf8'));

test.each(Object.entries(watched))('%s moves, aims and is hit as the original is', async (name, states) => {
  const startPositions = [
    { x: 300, y: 300, heading: 20 },
    { x: 600, y: 350, heading: 100 },
  ];
  const battle = await arena.startBattle({ contestants: [name, 'TrackFire'], rounds: 1, seed: 1, startPositions });
  battle.step();
  for (const state of states) {
    for (let turn = 0; turn < 50; turn++) battle.step();
    const { x, y, gunHeading, energy } = battle.frame().tanks[0];
    expect([x, y, gunHeading, energy].map((value) => value.toFixed(4)).join(' ')).toBe(state);
  }
});

test('BorderGuard hunts down a tank that keeps to the walls, and scores nothing', async () => {
  // On Robocode, Fire won all of 40 rounds, and the sentry did 84 damage a round.
  const { results } = await runBattle({ contestants: ['BorderGuard', 'Corners', 'Fire'], rounds: 20, seed: 'guard' });
  expect(results).toMatchObject([{ name: 'Fire' }, { name: 'Corners' }, { name: 'BorderGuard', score: 0, firsts: 0 }]);
  expect(results[0].firsts).toBeGreaterThanOrEqual(18);
  expect(Math.abs(results[2].bulletDamage / 20 - 84)).toBeLessThan(17);
});
