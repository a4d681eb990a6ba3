import { defineAffectiveTeam, defineTeam, Robot } from 'affect-arena/bot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSetup } from '../../arena/setup/check.ts';
import { knobsOf, readKnob, turnKnob } from '../../arena/setup/knobs.ts';
import { OPENING_SETUP, withChallenger } from '../../arena/setup/setup.ts';
import { FIRST_TEAM } from '../../arena/setup/slider-team.ts';
import { toldApart } from '../../arena/ui/names.ts';
import { manifestOf } from '../../src/runtimes/bundled.ts';
import { varied } from '../../src/runtimes/variation.ts';

const choices = (names) =>
  names
    .split(' ')
    .filter(Boolean)
    .map((name) => (/^[a-z]/.test(name) ? { custom: name } : { bundled: name }));

test.each([
  ['Fire Crazy Walls', 'new Fire Crazy Walls'],
  ['old Fire other', 'new Fire other'],
  ['Fire new', 'Fire new'],
  ['old', 'new Walls'],
  ['', 'new Walls'],
  ['AffectiveTeam Skirmishers', 'new Walls'],
])('a new bot turns the line-up "%s" into "%s"', (before, after) => {
  expect(withChallenger(choices(before), { id: 'new', isTeam: false })).toEqual(choices(after));
});

const withMember = (name) => ({ ...FIRST_TEAM, personalities: FIRST_TEAM.personalities.with(4, { name }) });
const setting = (name, value) => ({ variations: [{ name, value }] });

test.each([
  [{ contestants: [] }, 'Nobody is in the set-up. Add a contestant.'],
  [{ width: Number.NaN }, 'Width is empty. Type a whole number from 100 to 5,000.'],
  [{ rounds: 1.5 }, 'Rounds is 1.5. Type a whole number from 1 to 10,000,000.'],
  [{ seed: '' }, 'The seed is empty.'],
  [{ contestants: [{ ...FIRST_TEAM, name: ' ' }] }, 'Contestant 1 is a team with no name.'],
  [{ contestants: [withMember('')] }, 'Member 5 of MyTeam has no name.'],
  [{ contestants: [{ ...FIRST_TEAM, ...setting('firstLeader', 5) }] }, 'The first leader of MyTeam has been removed.'],
  [{ contestants: [{ custom: 'a', ...setting('reach', '') }] }, 'Contestant 1 has no value for reach.'],
])('set-up %# is refused in plain words', (changes, words) => {
  expect(() => checkSetup({ ...OPENING_SETUP, ...changes })).toThrow(words);
});

test('a size that a map overrides is not refused', () => {
  expect(() => checkSetup({ ...OPENING_SETUP, width: Number.NaN, map: 'pillars' })).not.toThrow();
});

test('names that are told apart all differ, and the first keeps its own', () => {
  const names = fc.array(fc.constantFrom('A', 'A-2', 'A-3', 'B'), { minLength: 1 });
  fc.assert(
    fc.property(names, (given) => {
      const told = toldApart(given);
      expect([new Set(told).size, told[0]]).toEqual([given.length, given[0]]);
    }),
  );
});

test("an affective team's knobs start at its own settings, and each choice setting is a menu", () => {
  const team = defineAffectiveTeam({
    name: 'Two',
    members: [{ name: 'A' }, { name: 'B' }],
    settings: { firstLeader: 1 },
  });
  const knobs = Object.fromEntries(knobsOf(manifestOf(team)).map((knob) => [knob.name, knob]));
  expect(knobs).toMatchObject({
    voting: { standard: true },
    manipulation: { standard: true },
    firstLeader: {
      standard: 1,
      options: [
        [0, 'A'],
        [1, 'B'],
      ],
    },
    radio: {
      standard: 'flavour',
      options: [
        ['off', 'off'],
        ['flavour', 'flavour'],
        ['affective', 'affective'],
      ],
    },
  });
});

test('a knob changes only the members that it stands for, and turned back it leaves nothing', () => {
  class Near extends Robot {
    static parameters = { reach: { value: 50, min: 0, max: 100 } };
  }
  class Far extends Robot {
    static parameters = { reach: { value: 500, min: 200, max: 900 } };
  }
  const manifest = manifestOf(defineTeam({ name: 'Mixed', members: [{ bot: Near }, { bot: Far }, { bot: Near }] }));
  const [near, far] = knobsOf(manifest);
  const variations = turnKnob(near, 70);
  expect([near.label, readKnob(near, variations), far.label, readKnob(far, variations)]).toEqual([
    'reach of Near',
    70,
    'reach of Far',
    500,
  ]);
  expect(varied(manifest, variations).members.map(({ settings }) => settings.reach)).toEqual([70, 500, 70]);
  expect(turnKnob(near, 50, variations)).toBeUndefined();
});
