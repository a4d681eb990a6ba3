import { expect, test } from 'vitest';
import { commandFor } from '../../arena/setup/command.ts';
import { OPENING_SETUP } from '../../arena/setup/setup.ts';
import { FIRST_TEAM } from '../../arena/setup/slider-team.ts';

const entrants = [
  { id: 'draft/1', name: 'Ace', file: 'Ace.ts' },
  { id: 'folder/Bob', name: 'Bob' },
];
const command = (changes) =>
  commandFor({ ...OPENING_SETUP, seed: '1', ownMap: { name: 'my map.json' }, ...changes }, entrants);

test('the command names every contestant in order, with the rules and the map', () => {
  const contestants = [{ custom: 'draft/1' }, FIRST_TEAM, { ...FIRST_TEAM }, FIRST_TEAM, { custom: 'folder/Bob' }];
  expect(command({ contestants, rules: 'rigid', map: {} })).toBe(
    "npx affect-arena battle ./Ace.ts ./MyTeam.ts ./2-MyTeam.ts ./MyTeam.ts Bob --bots . --rules rigid --map './my map.json' --rounds 10 --seed 1",
  );
});

test('the command owns up to the changes that it cannot make', () => {
  const variations = [{ name: 'voting', value: false }];
  const contestants = [
    { ...FIRST_TEAM, variations },
    { bundled: 'StoicTeam', variations },
  ];
  expect(command({ contestants })).toMatch(/--seed 1 {2}# without what the set-up changed in contestant 2$/);
});

test('names and seeds stay text, on one line', () => {
  expect(command({ contestants: [{ bundled: '--json' }, { bundled: '$HOME' }], seed: "a\n'\u2028" })).toBe(
    "npx affect-arena battle ./--json '$HOME' --field 900x800 --rounds 10 --seed $'a\\u000a\\047\\u2028'",
  );
});
