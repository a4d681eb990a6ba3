import { fileURLToPath } from 'node:url';
import { startBattle } from 'affect-arena';
import { AdvancedRobot, Color, Condition, JuniorRobot, Utils } from 'affect-arena/bot';
import { runBattle } from 'affect-arena/node';
import { expect, test } from 'vitest';

// The values are those of the same calls on Java 17 and Robocode.

/** What `ask` gives in a robot's first turn. */
async function inBattle(ask) {
  const seen = { lines: [] };
  class Asker extends AdvancedRobot {
    run() {
      seen.answer = ask(this);
    }
  }
  const battle = await startBattle({ contestants: [Asker], seed: 1, onLog: ({ text }) => seen.lines.push(text) });
  battle.step();
  return { ...seen, faults: battle.result().faults };
}

test('Printer.ts prints what its Java twin does', async () => {
  const lines = [];
  const contestants = [fileURLToPath(new URL('fixtures/Printer.ts', import.meta.url))];
  const { faults } = await runBattle({ contestants, rounds: 1, trusted: true, onLog: ({ text }) => lines.push(text) });
  expect({ lines, faults }).toEqual({ lines: ['  1.3|  7|x     |true|', 'ab'], faults: [] });
});

test('a line that is left open is shown when the turn ends, even if the bot then throws', async () => {
  const { lines } = await inBattle(({ out }) => {
    out.print('a\n\nb');
    out.format('%d%nc', 1);
    out.printf('%s');
  });
  expect(lines).toEqual(['a', '', 'b1', 'c']);
});

test('a seeded Random gives the numbers of new Random(42)', () => {
  const r = Utils.getRandom();
  r.setSeed(42);
  expect([r.nextInt(), r.nextInt(10), r.nextInt(64), r.nextInt(1.5e9), r.nextInt(1.5e9)]).toEqual([
    -1170105035, 3, 43, 102948884, 662969970,
  ]);
  expect([r.nextDouble(), r.nextDouble(100), r.nextFloat(), r.nextBoolean()]).toEqual([
    0.9420735430282128,
    70.77105889551186,
    0.0913245677947998,
    true,
  ]);
  expect([r.nextGaussian(), r.nextGaussian(), r.nextGaussian()]).toEqual([
    -0.8890108504574524, -2.1586904835009437, 0.774442490704564,
  ]);
  expect(r.nextLong()).toBe(-33599001222115088);
  const bytes = Array(5);
  r.nextBytes(bytes);
  expect(bytes).toEqual([111, -68, -26, 38, 85]);
});

test.each([
  ['nextInt', [], -(2 ** 31), 2 ** 31],
  ['nextInt', [100], 0, 100],
  ['nextInt', [-50, 50], -50, 50],
  ['nextLong', [], -(2 ** 63), 2 ** 63],
  ['nextLong', [1e12], 0, 1e12],
  ['nextDouble', [100], 0, 100],
  ['nextDouble', [5, 6], 5, 6],
  ['nextFloat', [], 0, 1],
  ['nextFloat', [-2, 2], -2, 2],
])("a tank's %s(%j) fills its range", async (method, range, start, end) => {
  const { answer } = await inBattle(() => Array.from({ length: 500 }, () => Utils.getRandom()[method](...range)));
  const tenths = new Set(answer.map((value) => Math.floor((10 * (value - start)) / (end - start))));
  expect([...tenths].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(answer.every(Number.isInteger)).toBe(/Int|Long/.test(method));
});

test.each([[0], [-1], [3, 3], [Number.NaN]])('an empty range, such as %j, throws', (...range) => {
  expect(() => Utils.getRandom().nextInt(...range)).toThrow('Its bound must be');
});

test("a condition's name and priority are fields", () => {
  const condition = new Condition('low', 55);
  expect([condition.name, condition.priority]).toEqual(['low', 55]);
  Object.assign(condition, { name: 'high', priority: 7 });
  expect([condition.getName(), condition.getPriority()]).toEqual(['high', 7]);
});

test('a colour can be one number', async () => {
  expect([Color.rgb(0xff8800), Color.rgb(0x80ff8800), Color.rgb(0x80ff8800, true)]).toEqual([
    '#ff8800',
    '#ff8800',
    '#ff880080',
  ]);
  expect([JuniorRobot.black, JuniorRobot.orange, JuniorRobot.brown]).toEqual([0, 16753920, 9127187]);
  class Painted extends JuniorRobot {
    run() {
      this.setColors(0xff8800, JuniorRobot.black, JuniorRobot.blue, 0x123456, 0);
    }
  }
  const battle = await startBattle({ contestants: [Painted] });
  battle.step();
  expect(Object.values(battle.frame().tanks[0].livery)).toEqual([
    '#ff8800',
    '#000000',
    '#0000ff',
    '#123456',
    '#000000',
  ]);
});

test('an unknown event has priority -1, and setting one is a slip that the bot plays on after', async () => {
  const { answer, faults } = await inBattle((robot) => {
    robot.setEventPriority('Nope', 5);
    const names = [
      'Nope',
      'hitwallevent',
      null,
      'robocode.HitWallEvent',
      'KeyPressedEvent',
      'MouseMovedEvent',
      'PaintEvent',
    ];
    return names.map((name) => robot.getEventPriority(name));
  });
  expect(answer).toEqual([-1, -1, -1, 30, 98, 98, 5]);
  expect(faults).toMatchObject([{ kind: 'slip', message: expect.stringContaining('no event called "Nope"') }]);
});
