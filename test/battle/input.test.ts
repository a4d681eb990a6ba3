import { InputError, runBattle } from 'affect-arena';
import { defineTeam, Robot } from 'affect-arena/bot';
import { expect, test } from 'vitest';

const duel = ['Walls', 'Crazy'];

test.each([
  { options: undefined, says: 'needs contestants' },
  { options: { contestants: [] }, says: 'needs contestants' },
  { options: { contestants: ['Wals'] }, says: 'called "Wals". Did you mean Walls?' },
  { options: { contestants: ['Walls', class {}] }, says: 'contestants[1] is a function, but it must be' },
  { options: { contestants: duel, rounds: 0 }, says: 'rounds is 0, but it must be a whole number from 1' },
  { options: { contestants: duel, rounds: 1.5 }, says: 'rounds is 1.5' },
  { options: { contestants: duel, round: 3 }, says: 'has "round", but the settings are rounds, seed' },
  {
    options: { contestants: duel, width: 99 },
    says: "width is 99, but a field's side must be a whole number from 100 to 5000",
  },
  { options: { contestants: duel, seed: {} }, says: 'seed is an object' },
  {
    options: { contestants: ['MyFirstTeam'], width: 100, height: 100 },
    says: '5 tanks do not fit a 100x100 field, which holds 4',
  },
  { options: { contestants: duel, startPositions: [null, { x: 50, y: -50 }] }, says: 'Start position 2 has y -50' },
])('a battle is refused with "$says"', async ({ options, says }) => {
  const error = await runBattle(options).catch((refusal) => refusal);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(says);
});

test.each([
  { members: [], says: 'members is empty, but a team needs a list of at least one member.' },
  { members: [{ bot: 'Walls' }], says: 'members[0].bot is "Walls", but it must be a class' },
  {
    members: [{ bot: class extends Robot {}, personality: { neuroticism: 7 } }],
    says: 'members[0].personality.neuroticism is 7, but traits run from -1 to 1.',
  },
  { members: [{ bot: class extends Robot {}, personality: { grit: 1 } }], says: 'has "grit", but the traits are' },
])('a team is refused with "$says"', ({ members, says }) => {
  expect(() => defineTeam({ name: 'Team', members })).toThrow(says);
});

test("bundled names are found in any letter case, and by Robocode's full names", async () => {
  const { results } = await runBattle({
    contestants: ['walls', 'SAMPLE.SPINBOT', 'sampleteam.MyFirstTeam'],
    rounds: 1,
  });
  expect(results.map((row) => row.name).sort()).toEqual(['MyFirstTeam', 'SpinBot', 'Walls']);
});

test('a drawn seed is given back, and replays the battle', async () => {
  const first = await runBattle({ contestants: duel, rounds: 2 });
  expect(await runBattle({ contestants: duel, rounds: 2, seed: first.seed })).toEqual(first);
});
