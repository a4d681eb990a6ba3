import { AffectiveTeam, battleSpec, InputError, Walls } from 'affect-arena';
import { defineTeam } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { checkedSpec } from '../../src/node/executors/redis/protocol.ts';
import { loadClass } from '../../src/runtimes/load.ts';
import { varied } from '../../src/runtimes/variation.ts';

const team = loadClass(AffectiveTeam);

test.each(['Jitters', '4'])('a variation for the member %s changes that one alone', (member) => {
  const { members } = varied(team, [{ member, name: 'openness', value: 0.25 }]);
  expect(members.slice(0, 4)).toEqual(team.members.slice(0, 4));
  expect(members[4].personality).toEqual({ ...team.members[4].personality, openness: 0.25 });
});

test("a variation reaches a key in a setting, and a setting of a bot's own", () => {
  const own = loadClass(
    defineTeam({ name: 'Own', members: [{ bot: Walls, settings: { reach: 1, custom: { a: 1 } } }] }),
  );
  const { members } = varied(own, [
    { name: 'reach', value: 2 },
    { name: 'custom.b', value: 'x' },
  ]);
  expect(members[0].settings).toEqual({ reach: 2, custom: { a: 1, b: 'x' } });
  expect(Object.isFrozen(members[0].settings.custom)).toBe(true);
});

test.each([
  [{ name: 'neuroticism', value: 2 }, 'traits run from -1 to 1'],
  [{ name: 'panicAt', value: 'high' }, 'settings.panicAt is "high", but it must be a number'],
  [{ name: 'panickAt', value: 0.5 }, 'Did you mean panicAt?'],
  [{ name: '__proto__.x', value: 1 }, 'is no trait'],
  [{ name: 'appraisalWeights.sulked', value: 1 }, 'but the rows are'],
  [{ member: 'Nobody', name: 'mood', value: false }, 'but there are Marshal, Blaze'],
])('the variation %j is refused with the cause', (variation, says) => {
  expect(() => varied(team, [variation])).toThrow(InputError);
  expect(() => varied(team, [variation])).toThrow(says);
});

test('variations pass through Redis unchanged', () => {
  const variations = [{ member: '0', name: 'mood', value: false }];
  const spec = battleSpec([{ bundled: 'AffectiveTeam', variations }], { seed: 1 });
  expect(checkedSpec(JSON.parse(JSON.stringify(spec)))).toEqual(spec);
});
