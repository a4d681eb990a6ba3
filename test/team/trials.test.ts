import { runBattle, Story } from 'affect-arena';
import { Contact } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { scorePlays } from '../../src/team/politics/judgement.ts';
import { tank } from './fixtures.ts';

async function notesOf(contestants, rounds) {
  const [notes, story] = [[], new Story()];
  const onNote = (stamped) => {
    notes.push({ ...stamped.note, bot: stamped.bot, round: stamped.round });
    story.add(stamped);
  };
  const { faults } = await runBattle({ contestants, width: 1200, height: 1200, rounds, seed: 'trials', onNote });
  expect(faults).toEqual([]);
  return { noted: (kind) => notes.filter((note) => note.kind === kind), story: story.lines().join('\n') };
}

test('every mate comes to shun the turncoat, and the story tells of it', async () => {
  const { noted, story } = await notesOf(['TurncoatTeam', 'Skirmishers'], 2);
  const shunners = noted('shun').flatMap(({ bot, who }) => (who === 'Viper' ? bot : []));
  expect(new Set(shunners)).toEqual(new Set(['Marshal', 'Blaze', 'Sunny', 'Jitters']));
  expect(story).toMatch(/In round 1, turn \d+, \w+ stopped believing Viper/);
});

test('the bad leader is caught lying, and soon counts few of the votes', async () => {
  const { noted } = await notesOf(['BadLeaderTeam', 'Skirmishers'], 3);
  expect(noted('lie')[0].leader).toBe('Bluster');
  const later = noted('referendum').filter(({ round }) => round > 1);
  expect(later.filter(({ bot }) => bot === 'Bluster').length / later.length).toBeLessThan(0.2);
});

test('a tank with an appointed leader holds no election, but still finds out lies', () => {
  const { politics, ...judge } = tank({}, { politics: 'appointed' });
  expect(politics.endorse(judge, [{ name: 'ann', rank: 1, energy: 100 }])).toEqual([]);
  expect(politics.recount(judge, 'ann')).toBeGreaterThan(0);
});

const at = (name, energy) => new Contact({ name, x: 0, y: 0, energy, time: 0, heading: 0, velocity: 0 });
const scene = (mates, enemies) => ({
  self: at('me', 100),
  mates: mates.map((e) => at('mate', e)),
  enemies: enemies.map((e) => at('foe', e)),
});

test('a lead in energy speaks for closing in, and being alone for keeping away', () => {
  const { mind } = tank();
  const [level, ahead, alone] = [scene([100], [100, 100]), scene([100], [20]), scene([], [100])].map((situation) =>
    scorePlays(mind, situation, 0, null),
  );
  expect(ahead.opportunistic).toBeGreaterThan(level.opportunistic);
  expect(alone.defensive).toBeGreaterThan(Math.max(alone.tactical, alone.opportunistic));
  expect(level.defensive).toBeLessThan(level.tactical);
});

test.each([
  ['joy', 1],
  ['distress', -1],
])('a run of %s moves the score of the play in hand, and no other', (emotion, sign) => {
  const { mind } = tank();
  const scores = () => scorePlays(mind, scene([100], [100, 100]), 0, 'tactical');
  const before = scores();
  mind.stimulate(emotion, 1);
  for (let turn = 0; turn < 50; turn++) mind.tick();
  expect(Math.sign(scores().tactical - before.tactical)).toBe(sign);
  expect({ ...scores(), tactical: 0 }).toEqual({ ...before, tactical: 0 });
});
