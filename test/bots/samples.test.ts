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
