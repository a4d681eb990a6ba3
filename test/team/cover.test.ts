import { AffectiveTeam, parseRecording, runBattle } from 'affect-arena';
import { defineAffectiveTeam } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { Block } from '../../src/rules/terrain.ts';

/** Counts the first contestant's frightened turns on `pillars`, and those in which its nearest enemy could not see it. */
async function turnsInCover(contestants, options) {
  const pieces = [];
  await runBattle({ contestants, map: 'pillars', onRecord: (piece) => pieces.push(piece), ...options });
  const recording = parseRecording(Buffer.concat(pieces));
  const blocks = recording.header.obstacles.map((corners) => new Block(corners));
  const count = { turns: 0, hidden: 0 };
  for (let index = 0; index < recording.end; index += 2) {
    const { tanks, decided } = recording.frame(index);
    const [ours, theirs] = [0, 1].map((side) =>
      tanks.filter(({ alive }, place) => alive && recording.header.tanks[place].contestant === side),
    );
    for (const tank of decided || theirs.length === 0 ? [] : ours) {
      if (!(tank.readings.get('feeling/fear') > 0.2)) continue;
      const distance = ({ x, y }) => Math.hypot(x - tank.x, y - tank.y);
      const nearest = theirs.reduce((best, enemy) => (distance(enemy) < distance(best) ? enemy : best));
      count.turns++;
      if (blocks.some((block) => block.entry(nearest, tank) <= 1)) count.hidden++;
    }
  }
  return count;
}

test('on pillars, fearCover hides frightened tanks more often', async () => {
  const members = AffectiveTeam.members.map(({ name, personality }) => ({ name, personality }));
  const hiddenWith = async (fearCover) => {
    const team = defineAffectiveTeam({ name: 'Shy', members, settings: { fearCover } });
    const afraid = await turnsInCover([team, 'Skirmishers'], { rounds: 2, seed: 'cover' });
    expect(afraid.turns).toBeGreaterThan(200);
    return afraid.hidden / afraid.turns;
  };
  expect(await hiddenWith(40)).toBeGreaterThan(1.2 * (await hiddenWith(0)));
});
