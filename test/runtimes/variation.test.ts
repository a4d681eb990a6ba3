import { AffectiveTeam, battleSpec, InputError, runBattle, Walls } from 'affect-arena';
import { AffectiveRobot, defineAffectiveTeam, defineTeam } from 'affect-arena/bot';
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
  [{ name: 'firstLeader', value: 5 }, 'the members run from 0 to 4'],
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

const NERVE = { id: 'lost its nerve', event: 'missed', gauge: 'hope', amount: 0.1 };
class Worrier extends AffectiveRobot {
  appraisalTable() {
    return [...super.appraisalTable(), NERVE];
  }
  *run() {
    const felt = this.feel({ type: 'missed', power: 1 }).find(({ row }) => row === NERVE.id);
    this.announce({ kind: 'nerve', rise: felt.after - felt.before });
  }
}
const worriers = (settings, bot = Worrier) => defineAffectiveTeam({ name: 'W', members: [{}, { bot }], settings });

test('a weight multiplies a row that one member adds for itself', async () => {
  const rises = [];
  const onNote = ({ note }) => note.kind === 'nerve' && rises.push(note.rise);
  for (const weight of [0, 1, 3]) {
    const contestants = [worriers({ appraisalWeights: { [NERVE.id]: weight } })];
    expect((await runBattle({ contestants, rounds: 1, seed: 1, onNote })).faults).toEqual([]);
  }
  expect(rises).toEqual([0, expect.closeTo(0.1), expect.closeTo(0.3)]);
});

test('a misspelt row is refused before a battle, unless the table depends on the tank', () => {
  const typo = [{ name: 'appraisalWeights.lost its nerv', value: 2 }];
  expect(() => varied(loadClass(worriers()), typo)).toThrow('Did you mean "lost its nerve"?');
  const plain = defineTeam({ name: 'P', members: [{ bot: Worrier, settings: { appraisalWeights: { sulked: 2 } } }] });
  expect(() => loadClass(plain)).toThrow('members[0].settings.appraisalWeights has "sulked"');
  class Named extends AffectiveRobot {
    appraisalTable() {
      return [{ ...NERVE, id: this.getName() }];
    }
  }
  expect(() => varied(loadClass(worriers({}, Named)), typo)).not.toThrow();
});
