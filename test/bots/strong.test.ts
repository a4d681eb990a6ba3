import { readFileSync } from 'node:fs';
import { catalogue, runBattle, Skirmishers } from 'affect-arena';
import { defineTeam, Rules } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { rowOf } from '../support/battles.ts';
import { fight } from '../support/sandbox.ts';

const Skirmisher = Skirmishers.members[0].bot;

const SAMPLES = 'MyFirstRobot Walls SpinBot Crazy Tracker TrackFire RamFire Fire Corners VelociRobot'.split(' ');
const TEAM_FIELD = { width: 1200, height: 1200 };
const five = (name, bot) => defineTeam({ name, members: Array(5).fill({ bot }) });

async function shareOf(name, contestants, options) {
  const result = await runBattle({ contestants, seed: 'strong', ...options });
  expect(result.faults).toEqual([]);
  return (100 * rowOf(result, name).score) / result.results.reduce((sum, { score }) => sum + score, 0);
}

test('Surfer scores at least 99 APS against the fighting samples', async () => {
  let sum = 0;
  for (const sample of SAMPLES) sum += await shareOf('Surfer', ['Surfer', sample], { rounds: 6 });
  expect(sum / SAMPLES.length).toBeGreaterThan(99);
});

test('Surfer wins most rounds of a melee of all the samples', async () => {
  const contestants = ['Surfer', ...SAMPLES];
  const { results } = await runBattle({ contestants, rounds: 10, seed: 'strong', width: 1000, height: 1000 });
  expect(results[0].name).toBe('Surfer');
  expect(results[0].firsts).toBeGreaterThan(5);
});

test('Skirmishers rout MyFirstTeam, with under 2% of their damage on mates', async () => {
  const damage = { all: 0, mates: 0 };
  class Counting extends Skirmisher {
    onBulletHit(event) {
      super.onBulletHit(event);
      const dealt = Rules.getBulletDamage(event.getBullet().getPower());
      damage.all += dealt;
      if (this.isTeammate(event.getName())) damage.mates += dealt;
    }
  }
  const share = await shareOf('Counted', [five('Counted', Counting), 'MyFirstTeam'], { rounds: 15, ...TEAM_FIELD });
  expect(share).toBeGreaterThan(90);
  expect(damage.mates / damage.all).toBeLessThan(0.02);
});

test.each(SAMPLES)('Skirmishers rout five of %s', async (sample) => {
  const enemies = five('Five', catalogue.find(({ name }) => name === sample).entrant);
  expect(await shareOf('Skirmishers', ['Skirmishers', enemies], { rounds: 2, ...TEAM_FIELD })).toBeGreaterThan(85);
});

test.each([
  { width: 200, height: 200 },
  { width: 3000, height: 3000 },
  { hideEnemyNames: true, gunCoolingRate: 0.5 },
])('both win under unusual rules: %o', async (rules) => {
  expect(await shareOf('Surfer', ['Surfer', 'Fire'], { rounds: 3, ...rules })).toBeGreaterThan(50);
  expect(await shareOf('Skirmishers', ['Skirmishers', 'SpinBot'], { rounds: 2, ...rules })).toBeGreaterThan(50);
});

test('copies of their files play the same in the sandbox, within the fuel', async () => {
  const copy = (file) => readFileSync(new URL(`../../bots/strong/${file}`, import.meta.url), 'utf8');
  const files = { 'surfer.ts': copy('surfer.ts'), 'skirmishers.ts': copy('skirmishers.ts') };
  const { printed, ...result } = await fight(files, { contestants: Object.keys(files) });
  expect(result).toEqual(await runBattle({ contestants: ['Surfer', 'Skirmishers'], rounds: 2, seed: 1 }));
  expect(result.faults).toEqual([]);
});
