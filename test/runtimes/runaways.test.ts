import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { compileBot } from '../../src/node/entrants/compile.ts';
import { Sandbox } from '../../src/node/executors/sandbox/sandbox.ts';
import { battleSpec } from '../../src/spec/spec.ts';
import { scratchFolder } from '../support/cli.ts';
import { botRunning, fight, IMPORTS } from '../support/sandbox.ts';

/** An honest bot that keeps 30 MB and works hard, and must never be blamed. */
const INNOCENT = `${IMPORTS}
const table = new Float64Array(4_000_000).fill(1);
export default class Innocent extends AdvancedRobot {
  *run() { while (true) { for (let i = 0; i < 200; i++) table[i] += i; yield* this.turnGunRight(10); } }
  onScannedRobot() { this.setFire(3); }
}`;

// Starting a sandbox takes longer than most of these battles.
const sandboxes = [new Sandbox(false), new Sandbox(false)];
afterAll(() => Promise.all(sandboxes.map((sandbox) => sandbox.close())));

async function fightTwice(source) {
  const folder = scratchFolder({ 'suspect.ts': source, 'innocent.ts': INNOCENT });
  const bundles = await Promise.all(['innocent.ts', 'suspect.ts'].map((file) => compileBot(join(folder, file))));
  const spec = battleSpec(
    bundles.map(({ hash }) => ({ hash })),
    { rounds: 2, seed: 1 },
  );
  const [first, second] = await Promise.all(
    sandboxes.map(async (sandbox) => {
      const printed = [];
      const listeners = { onLog: ({ text }) => printed.push(text), onRestart: () => printed.splice(0) };
      return { ...(await sandbox.play(spec, bundles, listeners)), printed };
    }),
  );
  expect(second).toEqual(first);
  const places = first.results.find((row) => row.name === 'Innocent');
  const playsOn = first.faults[0]?.kind === 'chatter';
  expect(places.firsts + (playsOn ? places.seconds : 0)).toBe(2);
  return first;
}

const afterATurn = (code) => botRunning(`yield* this.execute(); ${code}`);
const withMember = (member) => `${IMPORTS}\nexport default class Suspect extends Robot {\n${member}\n}`;

test.each([
  { what: 'throws', source: afterATurn('(null as any).x;'), kind: 'exception', turn: 1, says: 'TypeError' },
  { what: 'loops for ever', source: afterATurn('while (true) {}'), kind: 'fuel', turn: 1, says: 'out of fuel' },
  {
    what: 'loops inside try',
    source: afterATurn('for (;;) try { for (;;); } catch {} finally { continue; }'),
    kind: 'fuel',
    turn: 1,
    says: 'out of fuel',
  },
  {
    what: 'catches the end of its fuel',
    source: afterATurn('try { do; while (1); } catch {} yield* this.execute();'),
    kind: 'fuel',
    turn: 1,
    says: 'out of fuel',
  },
  {
    what: 'loops in a constructor',
    source: withMember('constructor() { super(); while (true) {} }'),
    kind: 'fuel',
    turn: 0,
    says: 'out of fuel',
  },
  {
    what: 'loops in a handler',
    source: withMember('onStatus() { while (true) {} }'),
    kind: 'fuel',
    turn: 0,
    says: 'out of fuel',
  },
  {
    what: 'spreads an endless generator',
    source: afterATurn('Math.max(...(function* () { while (true) { for (let i = 0; i < 999; i++); yield 1; } })());'),
    kind: 'fuel',
    turn: 1,
    says: 'out of fuel',
  },
  {
    what: 'forgets execute',
    source: afterATurn('while (true) this.setAhead(1);'),
    kind: 'fuel',
    turn: 1,
    says: 'this turn never ended',
  },
  {
    what: 'recurses',
    source: afterATurn('const f = (n) => f(n + 1) + 1; f(0);'),
    kind: 'depth',
    turn: 1,
    says: 'nested over 1000',
  },
  {
    what: 'recurses inside try',
    source: afterATurn('const f = () => { try { f(); } catch { f(); } }; f();'),
    kind: 'depth',
    turn: 1,
    says: 'nested over 1000',
  },
  {
    what: 'recurses through yield*',
    source: withMember('*run() { yield* this.run(); }'),
    kind: 'depth',
    turn: 0,
    says: 'nested over 1000',
  },
  {
    what: 'forgets yield*',
    source: afterATurn('this.ahead(120);'),
    kind: 'yield',
    turn: 1,
    says: 'Write `yield* this.ahead(120)`',
  },
  {
    what: 'forgets to run its own generator',
    source: withMember('run() { this.dodge(); } *dodge() { yield* this.back(5); }'),
    kind: 'yield',
    turn: 0,
    says: 'Write `yield* this.dodge()`',
  },
  {
    what: 'yields to a setter',
    source: afterATurn('yield* this.setAhead(1);'),
    kind: 'exception',
    turn: 1,
    says: 'takes no turn',
  },
  {
    what: 'recurses through a setter',
    source: withMember('set v(x) { this.v = x; } run() { try { this.v = 1; } catch {} }'),
    kind: 'depth',
    turn: 0,
    says: 'nested over 1000',
  },
  {
    what: 'drops the star',
    source: afterATurn('yield this.ahead(3);'),
    kind: 'yield',
    turn: 1,
    says: 'Write `yield* this.ahead(3)`',
  },
  {
    what: 'misspells a call',
    source: afterATurn('yield* this.ahaed(5);'),
    kind: 'exception',
    turn: 1,
    says: 'this.ahaed is not a function',
  },
  {
    what: 'forgets `this.`',
    source: afterATurn('console.log({ range });'),
    kind: 'exception',
    turn: 1,
    says: 'range is not defined. If it is a field or method, write this.range',
  },
  {
    what: 'forgets an import',
    source: afterATurn('new Condition("x");'),
    kind: 'exception',
    turn: 1,
    says: "Condition is not defined. Import it from 'affect-arena/bot'",
  },
  {
    what: 'floods its mates',
    source: afterATurn('while (true) this.broadcastMessage(1);'),
    kind: 'flood',
    turn: 1,
    says: '1000 messages',
  },
])('a bot that $what is disabled in each round, at its own line', async ({ source, kind, turn, says }) => {
  const { faults } = await fightTwice(source);
  expect(faults).toMatchObject([1, 2].map((round) => ({ bot: 'Suspect', kind, round, turn })));
  expect(faults[0].message).toMatch(/^suspect\.ts:3:\d+: /);
  expect(faults[0].message).toContain(says);
});

test.each([
  { what: 'loops for ever', code: 'while (true) {}', kind: 'fuel' },
  { what: 'throws', code: 'throw new Error("boom");', kind: 'exception' },
])('a module that $what is named after its file', async ({ code, kind }) => {
  const { faults } = await fightTwice(`${IMPORTS}\n${code}\nexport default class Unseen extends Robot {}`);
  expect(faults).toMatchObject(
    [1, 2].map((round) => ({
      bot: 'suspect',
      kind,
      round,
      turn: 0,
      message: expect.stringMatching(/^suspect\.ts:2:/),
    })),
  );
});

test('a flood of printing is cut off and named, and the bot plays on', async () => {
  const { faults, printed } = await fightTwice(
    botRunning('while (true) { for (let i = 0; i < 500; i++) console.log("line", i); yield* this.execute(); }'),
  );
  expect(faults).toMatchObject([1, 2].map((round) => ({ bot: 'Suspect', kind: 'chatter', round, turn: 20 })));
  expect(printed.length).toBe(20_000);
});

const leak = (item) =>
  botRunning(
    `const kept = this.remember('kept', () => []); while (true) { kept.push(${item}); yield* this.execute(); }`,
  );

test.each([
  {
    what: 'hogs memory',
    source: afterATurn('const kept = []; while (true) kept.push(new Array(1e6).fill(0.5));'),
    kind: 'memory',
    turn: 0,
  },
  { what: 'leaks slowly', source: leak('new Array(250_000).fill(0.5)'), kind: 'memory', turn: 0 },
  { what: 'leaks typed arrays', source: leak('new Uint8Array(4e6).fill(1)'), kind: 'memory', turn: 0 },
  { what: 'aborts the process', source: afterATurn('"x".repeat(2 ** 28).split("");'), kind: 'memory', turn: 0 },
  { what: 'backtracks for ever', source: afterATurn('/(a+)+$/.test("a".repeat(99) + "!");'), kind: 'hang', turn: 1 },
])(
  'a bot that $what is disabled for the battle, and its hard-working rival is not blamed',
  async ({ source, kind, turn }) => {
    const { faults } = await fightTwice(source);
    expect(faults).toEqual([
      { bot: 'Suspect', kind, round: 1, turn, message: expect.stringContaining('whole battle') },
    ]);
  },
);

test('bots that hang on being read, and that dawdle in built-ins, are both found', async () => {
  const files = {
    'stuck.ts': `${IMPORTS} new Array(4e9).lastIndexOf(1); export default class Stuck extends Robot {}`,
    'slow.ts': botRunning('while (true) { /(a+)+$/.test("a".repeat(26) + "!"); yield* this.execute(); }', 'Slow'),
  };
  const { faults, results } = await fight(files, { contestants: ['stuck.ts', 'slow.ts', 'Walls'] });
  expect(faults.map(({ bot, kind }) => [bot, kind])).toEqual([
    ['stuck', 'hang'],
    ['Slow', 'hang'],
  ]);
  expect(results[0]).toMatchObject({ name: 'Walls', firsts: 2 });
});

test('a learner that searches 20,000 points each turn has fuel to spare', async () => {
  const learner = botRunning(`
    const points = Array.from({ length: 20_000 }, () => Array.from({ length: 8 }, Math.random));
    const distance = (a, b) => { let sum = 0; for (let i = 0; i < 8; i++) sum += (a[i] - b[i]) ** 2; return sum; };
    while (this.getTime() < 40) {
      points.map((point) => distance(point, points[this.getTime()])).sort((a, b) => a - b);
      yield* this.execute();
    }
    console.log('done');`);
  expect(await fight({ 'learner.ts': learner }, { rounds: 1 })).toMatchObject({ faults: [], printed: ['done'] });
});
