import { AffectiveTeam, parseRecording, runBattle } from 'affect-arena';
import { defineAffectiveTeam } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { Block } from '../../src/rules/terrain.ts';

/** Counts the first contestant's turns on `pillars`, by fear, and those in which its nearest enemy could not see it. */
async function turnsInCover(contestants, options) {
  const pieces = [];
  await runBattle({ contestants, map: 'pillars', onRecord: (piece) => pieces.push(piece), ...options });
  const recording = parseRecording(Buffer.concat(pieces));
  const blocks = recording.header.obstacles.map((corners) => new Block(corners));
  const counts = { afraid: { turns: 0, hidden: 0 }, calm: { turns: 0, hidden: 0 } };
  for (let index = 0; index < recording.end; index += 2) {
    const { tanks, decided } = recording.frame(index);
    const [ours, theirs] = [0, 1].map((side) =>
      tanks.filter(({ alive }, place) => alive && recording.header.tanks[place].contestant === side),
    );
    for (const tank of decided || theirs.length === 0 ? [] : ours) {
      const fear = tank.readings.get('feeling/fear');
      const count = fear > 0.2 ? counts.afraid : fear < 0.05 ? counts.calm : undefined;
      if (count === undefined) continue;
      const distance = ({ x, y }) => Math.hypot(x - tank.x, y - tank.y);
      const nearest = theirs.reduce((best, enemy) => (distance(enemy) < distance(best) ? enemy : best));
      count.turns++;
      if (blocks.some((block) => block.entry(nearest, tank) <= 1)) count.hidden++;
    }
  }
  return counts;
}

test('on pillars, tanks with a high fearCover are hidden more often when afraid than when calm', async () => {
  const members = AffectiveTeam.members.map(({ name, personality }) => ({ name, personality }));
  const shy = defineAffectiveTeam({ name: 'Shy', members, settings: { fearCover: 40 } });
  const { afraid, calm } = await turnsInCover([shy, 'Skirmishers'], { rounds: 3, seed: 'cover' });
  expect(afraid.turns).toBeGreaterThan(200);
  expect(afraid.hidden / afraid.turns).toBeGreaterThan(1.2 * (calm.hidden / calm.turns));
});
