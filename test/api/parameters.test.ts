import { runBattle } from 'affect-arena';
import { AffectiveRobot, defineAffectiveTeam, defineTeam, JuniorRobot, Robot } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { loadClass } from '../../src/runtimes/load.ts';
import { varied } from '../../src/runtimes/variation.ts';
import { cli, scratchFolder } from '../support/cli.ts';

const reach = { value: 100, min: 20, max: 400 };
const teller = (Base, parameters = { reach }) =>
  class Teller extends Base {
    static parameters = parameters;
    *run() {
      this.out.println(JSON.stringify(this.getSettings()));
      while (true) yield* this.doNothing();
    }
  };

async function settingsSeenBy(entrant) {
  const seen = [];
  const onLog = ({ text }) => seen.push(JSON.parse(text));
  const { faults } = await runBattle({ contestants: [entrant, 'Walls'], rounds: 1, seed: 1, onLog });
  expect(faults).toEqual([]);
  return seen;
}

test.each([Robot, JuniorRobot, AffectiveRobot])('a $name reads what it declares', async (Base) => {
  expect(await settingsSeenBy(teller(Base))).toEqual([{ reach: 100 }]);
});

test("a subclass adds to what it inherits, and a member's settings replace a value", async () => {
  const bot = teller(teller(AffectiveRobot), { panicAt: { value: 0.3, min: 0.1, max: 0.9 } });
  const team = defineAffectiveTeam({ name: 'Pair', members: [{ bot, settings: { reach: 30 } }] });
  expect(await settingsSeenBy(team)).toEqual([{ reach: 30, panicAt: 0.3 }]);
});

test.each([
  [{ reach: 100 }, 'Teller.parameters.reach is 100, but a parameter is { value, min, max }'],
  [{ reach: { value: 1, min: 0 } }, 'reach.max is missing'],
  [{ reach: { ...reach, value: 10 } }, 'reach.value is 10, but it is declared as a number from 20 to 400'],
  [{ reach: { value: 1, min: 1, max: 1 } }, 'min must be less than max'],
  [{ reach: { ...reach, min: 0.5, whole: true } }, 'reach.min is 0.5'],
  [{ 'a.b': reach }, 'must suit a variable'],
  [{ openness: reach }, "not be a trait's"],
  [[reach], 'is a list, but it must be a record'],
])('the parameters %j are refused', (parameters, says) => {
  expect(() => loadClass(teller(Robot, parameters))).toThrow(says);
});

test('a variation reaches the members that declare it, within its range', () => {
  const team = loadClass(defineTeam({ name: 'Mixed', members: [{ bot: teller(Robot, {}) }, { bot: teller(Robot) }] }));
  const vary = (value) => varied(team, [{ name: 'reach', value }]).members.map(({ settings }) => settings);
  expect(vary(20)).toEqual([{}, { reach: 20 }]);
  expect(() => vary(19)).toThrow('reach is 19, but it is declared as a number from 20 to 400');
});

test("inspect lists a file's parameters", async () => {
  const folder = scratchFolder({
    'Pacer.ts': `import { Robot } from 'affect-arena/bot';
      export default class Pacer extends Robot { static parameters = { reach: ${JSON.stringify(reach)} }; }`,
  });
  expect((await cli('inspect Pacer.ts', folder)).stdout).toMatch(
    /^Bot +Pacer\n +Parameters +reach = 100, from 20 to 400\n$/,
  );
});
