import { runBattle } from 'affect-arena';
import { defineTeam, TeamRobot } from 'affect-arena/bot';
import { expect, test } from 'vitest';

function witness(heard) {
  return class Witness extends TeamRobot {
    *run() {
      this.setTurnRadarRight(Infinity);
      while (true) yield* this.fire(this.getY() === 300 ? 3 : Number.NaN);
    }
    hear(what, name) {
      heard.add(`${this.getName()} ${what} ${name}`);
    }
    onScannedRobot(event) {
      this.hear('scans', event.getName());
    }
    onBulletHit(event) {
      this.hear('hits', `${event.getName()}/${event.getBullet().getVictim()}`);
    }
    onHitByBullet(event) {
      this.hear('is hit by', event.getName());
    }
    onRobotDeath(event) {
      this.hear('outlives', event.getName());
    }
  };
}

test("hidden names show enemies by number, except for Robocode's leak of a team member's name to its victim", async () => {
  const heard = new Set();
  const bot = witness(heard);
  const team = defineTeam({
    name: 'Pair',
    members: [
      { bot, name: 'Captain' },
      { bot, name: 'Mate' },
    ],
  });
  const startPositions = [
    { x: 200, y: 300, heading: 91 },
    { x: 100, y: 100, heading: 0 },
    { x: 500, y: 300, heading: 271 },
  ];
  const { results } = await runBattle({
    contestants: [team, bot],
    rounds: 1,
    seed: 1,
    hideEnemyNames: true,
    startPositions,
  });
  expect([...heard].filter((line) => !line.startsWith('Mate')).sort()).toEqual([
    'Captain hits #2/#2',
    'Captain is hit by #2',
    'Captain outlives #2',
    'Captain scans #2',
    'Captain scans Mate',
    'Witness hits #0/#0',
    'Witness is hit by Captain',
    'Witness scans #0',
    'Witness scans #1',
  ]);
  expect(results.map((row) => row.name)).toEqual(['Pair', 'Witness']);
});

test('copies are numbered across teams, and no two names are alike', async () => {
  const names = [];
  class Clone extends TeamRobot {
    run() {
      names.push(this.getName());
    }
  }
  const team = defineTeam({ name: 'Clones', members: [{ bot: Clone }, { bot: Clone, name: 'Clone (2)' }] });
  const { results } = await runBattle({ contestants: [team, Clone, team], rounds: 1, seed: 1 });
  expect(names).toEqual(['Clone (1)', 'Clone (2) (1)', 'Clone (3)', 'Clone (4)', 'Clone (2) (2)']);
  expect(results.map((row) => row.name).sort()).toEqual(['Clone (3)', 'Clones (1)', 'Clones (2)']);
});
