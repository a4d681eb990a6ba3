import { MAP_NAMES } from 'affect-arena';
import { AdvancedRobot, Driver, Situation } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { duel, Post, record } from '../support/battles.ts';

test.each(MAP_NAMES.flatMap((map) => ['Skirmishers', 'PaperTeam'].map((team) => ({ map, team }))))(
  'on $map, $team seldom drives or shoots into an obstacle',
  async ({ map, team }) => {
    const { recording, result } = await record({ contestants: [team, 'MyFirstTeam'], map, rounds: 1, seed: 'cover' });
    const own = recording.incidents(0, recording.end).filter(({ tank }) => tank < 5);
    const count = (kind) => own.filter((incident) => incident.kind === kind).length;
    const intoCover = own.filter(({ kind, x, y }) => kind === 'miss' && Math.min(x, y, 1200 - x, 1200 - y) > 25);
    expect(result.results[0].name).toBe(team);
    expect(count('wall')).toBeLessThan(10);
    // A shot that misses its target may fly on into something.
    expect(intoCover.length).toBeLessThan(0.15 * count('shot'));
  },
);

test('goTo finds its way round a long wall without touching it', async () => {
  const trip = { arrived: false, bumps: 0 };
  class Traveller extends AdvancedRobot {
    situation = new Situation(this);
    driver = new Driver(this, this.situation);
    *run() {
      while (!trip.arrived) {
        this.situation.update();
        trip.arrived = this.driver.goTo({ x: 650, y: 300 });
        yield* this.execute();
      }
    }
    onHitWall() {
      trip.bumps++;
    }
  }
  const map = { width: 800, height: 600, obstacles: [{ kind: 'rectangle', x: 400, y: 300, width: 10, height: 360 }] };
  await duel(Traveller, Post, {
    map,
    startPositions: [
      { x: 200, y: 300, heading: 90 },
      { x: 50, y: 50 },
    ],
  });
  expect(trip).toEqual({ arrived: true, bumps: 0 });
});
