import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBattle } from 'affect-arena/node';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';
import { ENDLESS, looping } from '../support/endless-loops.ts';
import { botRunning, fight, IMPORTS } from '../support/sandbox.ts';

const fixture = (path) => join(import.meta.dirname, 'fixtures', path);

async function sandboxedAndTrusted(play) {
  const [sandboxed, trusted] = await Promise.all([play(false), play(true)]);
  expect(trusted).toEqual(sandboxed);
  return sandboxed;
}

const bothWays = (source) => sandboxedAndTrusted((trusted) => fight({ 'bot.js': source }, { rounds: 1, trusted }));

test('loops of maths and of polling run out of fuel at their line, trusted or not', async () => {
  const contestants = ['Edge', 'Predict', 'Poll'].map((name) => fixture(`runaways/${name}.ts`));
  const { faults } = await sandboxedAndTrusted((trusted) => runBattle({ contestants, rounds: 1, seed: 1, trusted }));
  expect(faults.map(({ kind, message }) => `${kind} ${message.split(':', 2).join(':')}`).sort()).toEqual([
    'fuel Edge.ts:5',
    'fuel Poll.ts:3',
    'fuel Predict.ts:5',
  ]);
  expect(faults[0].message).toContain('A loop needs a way out');
});

// The benchmark plays them all.
test.each(Object.keys(ENDLESS))('endless loops that use %s run out of fuel at their line', async (kind) => {
  const bodies = ENDLESS[kind].filter((_, place) => place % 5 === 2);
  const files = Object.fromEntries(bodies.map((body, place) => [`b${place}.js`, looping(body, `B${place}`)]));
  const { faults } = await fight(files, { contestants: [...Object.keys(files), 'SittingDuck'], rounds: 1 });
  const verdicts = faults.filter((fault) => fault.kind !== 'chatter').map((f) => `${f.message.slice(0, 7)} ${f.kind}`);
  expect(verdicts.sort()).toEqual(bodies.map((_, place) => `b${place}.js:9 fuel`));
});

test('two million plain passes fit in every turn, and twenty million in the first', async () => {
  const counting = botRunning(`let sum = 0;
    for (let i = 0; i < 19_000_000; i++) sum += i & 1;
    while (this.getTime() < 20) { yield* this.execute(); for (let i = 0; i < 2_000_000; i++) sum += i & 1; }
    console.log(sum);`);
  expect(await fight({ 'bot.js': counting }, { rounds: 1 })).toMatchObject({ faults: [], printed: ['29500000'] });
});

test('a counted loop that pays ahead still runs out of fuel, whatever its bound does', async () => {
  const loops = [
    'let n = Infinity; for (let i = 0; i < n; i++) x += i',
    'let n = 9; for (let i = 0; i < n; i++) n++',
    'for (let i = 0; i < 9; i++) i--',
    'const o = { n: 9 }, p = o; for (let i = 0; i < o.n; i++) p.n++',
    'let n = NaN; for (let i = 0; i < n; i++) x += i; while (true) x++',
    'let n = -1e15; while (true) for (let i = 0; i < n; i++) x += i',
    'let n = 10n ** 12n; for (let i = 0; i < n; i++) x += i',
  ];
  const bots = loops.map((loop, place) => [`b${place}.js`, botRunning(`let x = 0; ${loop};`, `B${place}`)]);
  const contestants = bots.map(([file]) => file);
  const { faults } = await fight(Object.fromEntries(bots), { contestants, rounds: 1 });
  expect(faults.map(({ bot, kind }) => `${bot} ${kind}`).sort()).toEqual(loops.map((_, place) => `B${place} fuel`));
});

test('counted loops and filled arrays mean what they did, and a loop that leaves early pays only for its passes', async () => {
  const { printed, faults } = await bothWays(
    botRunning(`const sums = [3, 2.5, '3', 3n, undefined].map((n) => { let sum = 0; for (let i = 0; i < n; i++) sum += i; return sum; });
      let found = 0;
      for (let i = 0; i < 1e12; i++) if (i > 4) { found = i; break; }
      console.log(JSON.stringify([sums, found, new Array(1).fill(7), Array(2).fill(7), new Array(3).fill(7, 2), Array(5000).fill(7).length]));`),
  );
  expect(faults).toEqual([]);
  expect(printed).toEqual(['[[3,3,3,3,0],5,[7],[7,7],[null,null,7],5000]']);
});

test("sealing leaves V8's fast paths for arrays and iterators alone", () => {
  const flags = ['--trace-protector-invalidation', join(ROOT, 'dist/lib/sandbox.js')];
  const lost = execFileSync(process.execPath, flags, { input: '', encoding: 'utf8' }).match(/\w+$/gm);
  expect(lost).toContain('RegExpSpeciesLookupChain');
  expect(lost.filter((name) => /^(Array|Map|Set|NoElements)/.test(name))).toEqual([]);
});

test('a file has twice the fuel to build its tables as it loads, and then starts full', async () => {
  const source = `${botRunning('for (let i = 0; i < 19_000_000; i++); console.log(sines.length, table.size);')}
    const sines = new Float64Array(2_500_000).map((_, i) => Math.sin(i / 1000)), table = new Map();
    for (let i = 0; i < 300_000; i++) table.set(\`\${i % 100},\${i % 7},\${i}\`, 0);`;
  expect(await fight({ 'bot.js': source }, { rounds: 1 })).toMatchObject({ faults: [], printed: ['2500000 300000'] });
});

test('a built-in method can be overridden by assignment, trusted or not', async () => {
  const { printed } = await bothWays(
    botRunning(`function Ring() {} Ring.prototype = Object.create(Array.prototype); Ring.prototype.sort = () => 'own';
      const counts = new Map(), get = counts.get.bind(counts); counts.get = (key) => get(key) ?? 0;
      function* ones() { yield 1; } const list = [], ignore = () => 'ignored'; list.push = ignore; list[Symbol.iterator] = ones;
      class Lost extends TypeError { constructor() { super(); this.name = 'Lost'; this.message = 'way'; } }
      console.log(new Ring().sort(), counts.get('a'), list.push(2), ...list, String(new Lost()));`),
  );
  expect(printed).toEqual(['own 0 ignored 1 Lost: way']);
});

test("a fault shows none of the meter's names", async () => {
  const { faults } = await fight({ 'bot.js': botRunning('const seen = new Set(); seen.includes(1);') }, { rounds: 1 });
  expect(faults[0].message).toMatch(/^bot\.js:3:\d+: Threw TypeError: \(\.\.\.\)\.includes is not a function$/);
});

test("a bot's own function is not charged as ours of the same name", async () => {
  const source = botRunning(`class Dot { update() { this.x = 1; } }
    const dot = new Dot(), appraise = (x) => x;
    for (let i = 0; i < 1_000_000; i++) { dot.update(); appraise(i); }`);
  expect((await fight({ 'bot.js': source }, { rounds: 1 })).faults).toEqual([]);
});

test('bots that drop generators, or assign inherited names, have no fault', async () => {
  const contestants = ['Replan', 'Shift', 'Proto'].map((name) => fixture(`honest/${name}.ts`));
  const { faults, turns } = await sandboxedAndTrusted((trusted) =>
    runBattle({ contestants, rounds: 1, seed: 1, inactivityTime: 1100, trusted }),
  );
  expect({ faults, isLong: turns > 1100 }).toEqual({ faults: [], isLong: true });
});

test('thousands of generators dropped in one turn keep no depth, but a chain that grows each turn is caught', async () => {
  const { faults } = await fight(
    {
      'bot.js': `${IMPORTS} function* leg() { yield* [1, 2]; } function* route() { yield* leg(); }
        export default class Chain extends AdvancedRobot {
          *run() { for (let i = 0; i < 5000; i++) route().next(); yield* this.again(); }
          *again() { yield* this.execute(); yield* this.again(); }
        }`,
    },
    { contestants: ['bot.js', 'SittingDuck'], rounds: 1, inactivityTime: 2000 },
  );
  expect(faults).toMatchObject([{ kind: 'depth', turn: 999 }]);
});

test('lodash works, with the functions that look for a clock and for the global object as they load', async () => {
  const printed = [];
  const { faults } = await runBattle({
    contestants: [fixture('honest/LoEs.ts'), fixture('honest/Sorts.js')],
    rounds: 1,
    seed: 1,
    onLog: ({ text }) => printed.push(text),
  });
  expect({ faults, printed: printed.sort() }).toEqual({ faults: [], printed: ['[1,2,3] {"a":[1]} true', '{"a":1}'] });
});

test('structuredClone copies, and refuses with an error of the language', async () => {
  const { printed } = await bothWays(
    botRunning(`const a = { m: new Map([[1, [2]]]) }, b = structuredClone(a); b.m.get(1).push(3); console.log(a, b);
      try { structuredClone(() => 1); } catch (error) { console.log(error instanceof TypeError); }`),
  );
  expect(printed).toEqual(['{"m":[[1,[2]]]} {"m":[[1,[2,3]]]}', 'true']);
});

test.each(['new Map().values().reduce(() => 0)', 'Object.groupBy([], String)', 'new Set().union(new Set())'])(
  '%s is newer than the language of bots on every Node, and the fault says so',
  async (code) => {
    const { faults } = await bothWays(botRunning(`${code};`));
    expect(faults).toMatchObject([{ kind: 'exception', message: expect.stringMatching(/^bot\.js:3:.*as of ES2023/) }]);
  },
);

test('the language has the same members, trusted or not', async () => {
  const { printed } = await bothWays(readFileSync(fixture('language.js'), 'utf8'));
  expect(printed.find((line) => line.startsWith('Set.prototype:'))).toBe(
    'Set.prototype: Symbol(Symbol.iterator) Symbol(Symbol.toStringTag) add clear constructor delete entries forEach has keys size values',
  );
});

test.each([
  'Array.prototype.last = 1',
  'Object.assign(Object.prototype, { extra: 1 })',
  'Number.isFinite = () => true',
  'Math.clamp = 1',
  'Robot.prototype.fire = null',
  'this.scan = true',
])('`%s` is the same fault, trusted or not', async (code) => {
  expect((await bothWays(botRunning(`${code};`))).faults).toMatchObject([{ kind: 'exception' }]);
});

test('trust changes neither locale nor stacks', async () => {
  const { printed } = await bothWays(
    botRunning('console.log((1234.5).toLocaleString(), "a".localeCompare("B"), new Error("x").stack);'),
  );
  expect(printed).toEqual(['1234.5 1 ']);
});

test("sorting is stable and is our own, whatever the engine's way", async () => {
  const { printed } = await bothWays(
    botRunning(`const asked = [], none = null, own = { sort: () => 'own' };
      const words = ['bb', 'a', 'cc', 'd'], byLength = (a, b) => a.length - b.length;
      [1, 2, 3, 4].sort((a, b) => asked.push(a + '' + b));
      console.log(words.toSorted(byLength), words, words.sort(byLength) === words, words, asked);
      console.log([3, undefined, 1].sort((a, b) => a - b), [...Int8Array.of(1, 3, 2).sort((a, b) => b - a)]);
      console.log(none?.list.sort(byLength), own.sort(byLength));`),
  );
  expect(printed).toEqual([
    '["a","d","bb","cc"] ["a","d","bb","cc"] true ["a","d","bb","cc"] ["21","43","31","32"]',
    '[1,3,null] [3,2,1]',
    'undefined own',
  ]);
});
