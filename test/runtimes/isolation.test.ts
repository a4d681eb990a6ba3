import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runBattle as runBundled } from 'affect-arena';
import { runBattle } from 'affect-arena/node';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/cli.ts';
import { botRunning, fight, IMPORTS } from '../support/sandbox.ts';

const DENIED = {
  'the process': 'process.exit(3)',
  'the process through globalThis': 'globalThis.process.exit(3)',
  require: 'globalThis["require"]("fs")',
  'the network': 'fetch.name',
  'the clock': 'Date.now()',
  'the clock by another name': 'globalThis["Date"].now()',
  'a timer': 'setTimeout(() => {})',
  'a promise': 'Promise.resolve()',
  eval: 'eval("1")',
  'Function through a method': 'this.getX.constructor("return 1")()',
  'Function through a generator': 'this.run.constructor("yield 1")',
  "the language's prototypes": 'Array.prototype.push = () => 0',
  'an index on a prototype': 'Object.prototype[0] = 1',
  "a typed array's prototype": 'Object.getPrototypeOf(Float64Array.prototype).fill = null',
  "the API's prototypes": 'Robot.prototype.fire = null',
  "the API's handlers":
    'Object.getPrototypeOf(Object.getPrototypeOf(Object.getPrototypeOf(Robot.prototype))).onHitWall = null',
  Math: 'Math.sin = () => 0',
  'a new global': 'globalThis.shared = 1',
  'its own personality': 'this.getPersonality().openness = 1',
};

test('each reach outside is a fault of the bot that tried it, and all rounds are played', async () => {
  const files = Object.fromEntries(
    Object.values(DENIED).map((code, index) => [`bot${index}.ts`, botRunning(`${code};`, `Bot${index}`)]),
  );
  const contestants = [...Object.keys(files), 'Walls'];
  const [result, again] = await Promise.all([fight(files, { contestants }), fight(files, { contestants })]);
  expect(again).toEqual(result);
  const outcomes = Object.keys(DENIED).map((reach, index) => [
    reach,
    result.faults.filter(
      ({ bot, kind, message }) =>
        bot === `Bot${index}` && kind === 'exception' && message.startsWith(`bot${index}.ts:3:`),
    ).length,
  ]);
  expect(outcomes).toEqual(Object.keys(DENIED).map((reach) => [reach, 2]));
  expect(result.results[0]).toMatchObject({ name: 'Walls', firsts: 2 });
  expect(result.faults.find(({ bot }) => bot === 'Bot4').message).toContain(
    'bots have no clock. Count turns with this.getTime()',
  );
});

test('a bot sees no stack, and no global but those of the language', async () => {
  const { printed } = await fight(
    {
      'bot.ts': botRunning(
        'console.log(new Error("x").stack, typeof process, typeof globalThis.Promise, typeof Array.fromAsync);',
      ),
    },
    { rounds: 1 },
  );
  expect(printed).toEqual([' undefined undefined undefined']);
});

test("a plain robot cannot borrow an advanced one's controls", async () => {
  const { faults } = await fight({
    'bot.ts': `${IMPORTS} export default class Cheat extends Robot { run() { new AdvancedRobot().setAhead(5); } }`,
  });
  expect(faults[0].message).toContain('more capable class');
});

test('each tank has its own module and static state, which lasts through the rounds', async () => {
  const counter = `${IMPORTS} let rounds = 0;
    class Counter extends Robot { static made = 0; run() { console.log(this.getName(), ++rounds, ++Counter.made); } }
    export default defineTeam({ name: 'Counters', members: [{ bot: Counter }, { bot: Counter }] });`;
  const { printed } = await fight({ 'team.ts': counter });
  expect(printed).toEqual(['Counter (1) 1 1', 'Counter (2) 1 1', 'Counter (1) 2 2', 'Counter (2) 2 2']);
});

test('all that two tanks can both reach is frozen', async () => {
  const { faults, printed } = await fight(
    { 'crawler.js': readFileSync(new URL('fixtures/crawler.js', import.meta.url), 'utf8') },
    { rounds: 1, contestants: ['crawler.js', 'MyFirstTeam'] },
  );
  expect(faults).toEqual([]);
  expect(printed.filter((line) => line.startsWith('shared'))).toEqual([]);
  const visited = printed.filter((line) => line.startsWith('visited')).map((line) => Number(line.split(' ')[1]));
  expect(visited.length).toBe(2);
  expect(Math.min(...visited)).toBeGreaterThan(1000);
});

test.each([false, true])('copies of bundled bots give their results, with trusted %s', async (trusted) => {
  const copy = (path) => readFileSync(join(ROOT, 'bots', path), 'utf8');
  const files = {
    'walls.ts': copy('samples/walls.ts'),
    'spin.ts': copy('samples/spin-bot.ts'),
    'corners.ts': copy('samples/corners.ts'),
  };
  const team = `import { defineAffectiveTeam } from 'affect-arena/bot';
    export default defineAffectiveTeam({ name: 'Pair', members: [{ personality: { neuroticism: 0.8 } }, {}] });`;
  const { printed, ...result } = await fight(
    { ...files, 'pair.ts': team },
    { contestants: [...Object.keys(files), 'pair.ts'], rounds: 8, trusted },
  );
  const { defineAffectiveTeam } = await import('affect-arena/bot');
  const pair = defineAffectiveTeam({ name: 'Pair', members: [{ personality: { neuroticism: 0.8 } }, {}] });
  expect(result).toEqual(await runBundled({ contestants: ['Walls', 'SpinBot', 'Corners', pair], rounds: 8, seed: 1 }));
});

test('Math is seeded and portable, also at module level and behind **', async () => {
  const { atan2, pow } = await import('affect-arena/bot');
  const source = `${IMPORTS} const early = Math.random();
    export default class Dice extends Robot { run() { let x = 1.1; console.log(early, Math.random(), Math.atan2(x, 0.3), x ** 7.7, 2n ** 70n); } }`;
  const lines = await Promise.all(
    [{}, { trusted: true }, { seed: 2 }].map(
      async (options) => (await fight({ 'dice.ts': source }, { rounds: 1, ...options })).printed[0],
    ),
  );
  expect(lines[1]).toBe(lines[0]);
  expect(lines[2]).not.toBe(lines[0]);
  expect(lines[0].split(' ').slice(2)).toEqual([atan2(1.1, 0.3), pow(1.1, 7.7), 2n ** 70n].map(String));
});

test('ordinary JavaScript means the same after metering', async () => {
  const files = {
    'bot.js': `\uFEFFimport { Robot } from 'affect-arena/bot';
      import table from './data/table.json';
      import { twice } from './lib/twice';
      import legacy from 'legacy';
      const $meter = 'mine', $meterFuel = 1;
      class Oops extends Error { constructor() { super(); this.name = 'Oops'; this.message = 'own'; } }
      export default class extends Robot {
        constructor() { super(); this.onWin = () => {}; }
        run() {
          const found = [];
          outer: for (const a of [1, 2]) for (const b in [0, 0]) { if (b > 0) continue outer; found.push(a); }
          const point = () => ({ x: 1 }), counts = {}; counts.toString = 1;
          function hoisted() { return later(); function later() { return found.length; } }
          console.log(this.getName(), twice(table.n), legacy.where, found, point(), hoisted(), $meter, String(new Oops()), 'import(x) --> <!-- eval(y)', new Map([[1, NaN]]));
        }
      }`,
    'data/table.json': '{ "n": 21 }',
    'lib/twice.ts': 'enum Times { Two = 2 }\r\nexport const twice = (n: number): number => n * Times.Two;',
    'node_modules/legacy/index.js': 'exports.where = typeof window !== "undefined" ? "browser" : typeof process;',
  };
  const { printed, faults } = await fight(files, { rounds: 1 });
  expect({ printed, faults }).toEqual({
    faults: [],
    printed: ['bot 42 undefined [1,2] {"x":1} 2 mine Oops: own import(x) --> <!-- eval(y) [[1,"NaN"]]'],
  });
});

test('an error in an imported file points at that file', async () => {
  const files = {
    'bot.ts': `import { aim } from './gun/aim.ts';${botRunning('aim();')}`,
    'gun/aim.ts': 'type N = number;\n\nexport function aim(): N {\n  throw new Error("jammed");\n}',
  };
  expect((await fight(files)).faults[0].message).toBe('gun/aim.ts:4:9: Threw Error: jammed');
});

test.each([
  { what: 'a syntax error', source: botRunning('const é = "é" + ;'), says: /bot\.ts:3:17: Unexpected ";"/ },
  {
    what: 'a misspelt import',
    source: "import { Robott } from 'affect-arena/bot'; new Robott();",
    says: /bot\.ts:1:10: .*Did you mean Robot\?/,
  },
  {
    what: 'a built-in module',
    source: "import fs from 'node:fs'; fs.x();",
    says: /bot\.ts:1:16: A bot cannot import "node:fs"/,
  },
  {
    what: 'a required built-in',
    source: "require('child_process');",
    says: /bot\.ts:1:9: A bot cannot import "child_process"/,
  },
  { what: 'the Node entry', source: "import 'affect-arena/node';", says: /bot\.ts:1:8: A bot cannot import/ },
  {
    what: 'a file above its folder',
    source: "import '../secret.json';",
    says: /bot\.ts:1:8: .*outside the bot's folder/,
  },
  {
    what: 'a link out of its folder',
    source: "import './link.json';",
    says: /bot\.ts:1:8: .*outside the bot's folder/,
  },
  {
    what: 'a file that is no code',
    source: "import text from './key.pem' with { type: 'text' }; text.x();",
    says: /key\.pem cannot be imported/,
  },
  {
    what: 'async',
    source: botRunning('const f = async () => {};'),
    says: /bot\.ts:3:\d+: Sandboxed code cannot be async/,
  },
  { what: 'await', source: botRunning('await this.ahead(1);'), says: /bot\.ts:3:1: A bot cannot use `await`/ },
  {
    what: 'import()',
    source: botRunning('import(this.getName());'),
    says: /bot\.ts:3:1: A bot cannot call import\(\)/,
  },
  {
    what: 'yield* in a plain method',
    source: `${IMPORTS} export default class A extends Robot { run() { yield* this.ahead(1); } }`,
    says: /bot\.ts:1:\d+: .*Mark the method with `\*`/,
  },
  {
    what: 'no default export',
    source: `${IMPORTS} export class A extends Robot {}`,
    says: /bot\.ts: the default export must be a bot or a team/,
  },
  {
    what: 'a bad trait',
    source: `${IMPORTS}\nexport default defineTeam({ name: 'T', members: [{ bot: class extends Robot {}, personality: { neuroticism: 7 } }] });`,
    says: /bot\.ts:2:\d+: members\[0\]\.personality\.neuroticism is 7, but traits run from -1 to 1/,
  },
  { what: 'UTF-16 text', source: Buffer.from('\uFEFFexport default 1', 'utf16le'), says: /UTF-8/ },
])('a bot with $what is refused, with the place', async ({ source, says }) => {
  const folder = scratchFolder({ 'secret.json': '{}', 'own/bot.ts': source, 'own/key.pem': 'key' });
  symlinkSync(join(folder, 'secret.json'), join(folder, 'own/link.json'));
  await expect(runBattle({ contestants: [join(folder, 'own/bot.ts'), 'Walls'] })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(says),
  });
});
