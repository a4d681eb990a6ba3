import { runBattle } from 'affect-arena';
import { AffectiveRobot, defineAffectiveTeam } from 'affect-arena/bot';
import { expect, test } from 'vitest';

/** The share of frightened turns on `pillars` in which a tank is out of sight of the enemy that it fears most. */
async function hiddenWith(fearCover) {
  const count = { turns: 0, hidden: 0 };
  class Watched extends AffectiveRobot {
    override shoot(target) {
      const feared = this.situation.find(this.mind.strongestObject('fear'));
      if (feared && this.mind.level('fear') > 0.1) {
        count.turns++;
        if (!this.hasLineOfSight(this.getX(), this.getY(), feared.x, feared.y)) count.hidden++;
      }
      super.shoot(target);
    }
  }
  const team = defineAffectiveTeam({ name: 'Shy', members: Array(5).fill({ bot: Watched }), settings: { fearCover } });
  await runBattle({ contestants: [team, 'Skirmishers'], map: 'pillars', rounds: 2, seed: 'cover' });
  expect(count.turns).toBeGreaterThan(200);
  return count.hidden / count.turns;
}

test('fearCover keeps a frightened tank out of sight of what it fears', async () => {
  expect(await hiddenWith(40)).toBeGreaterThan(1.2 * (await hiddenWith(0)));
});
