import { fileURLToPath } from 'node:url';
import {
  AdvancedRobot,
  AffectiveRobot,
  Color,
  Condition,
  JuniorRobot,
  RateControlRobot,
  Robot,
} from 'affect-arena/bot';
import { runBattle } from 'affect-arena/node';
import { expect, test } from 'vitest';
import { duel, Post, record } from '../support/battles.ts';
import { cli, scratchFolder } from '../support/cli.ts';

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}.ts`, import.meta.url));
const messagesOf = async (bot) => (await duel(bot, Post, { inactivityTime: 1 })).faults.map(({ message }) => message);

test.each([false, true])('slips in files are named once, with their lines (trusted: %s)', async (trusted) => {
  const contestants = [fixture('Slips'), fixture('Capital')];
  const { faults } = await runBattle({ contestants, rounds: 2, seed: 1, trusted });
  expect(faults.map(({ kind, message }) => `${kind} ${message.split('. ')[0]}`)).toEqual([
    'handler Capital.ts:3:4: Run is not the main routine, so no round starts it',
    'slip Slips.ts:4:36: turnRight needs a number, but was given a function',
    'slip Slips.ts:4:73: ahead needs a number, but was given NaN',
    'slip Slips.ts:4:109: fire needs a number, but was given undefined',
  ]);
});

const ORDER = /^(ahead|back|fire|turn|bear|set(Ahead|Back|Fire|Turn|Max|Adjust|Interruptible|.*Rate))/;
const ordersOf = (prototype) =>
  prototype === null
    ? []
    : [
        ...Object.getOwnPropertyNames(prototype).filter((name) => ORDER.test(name)),
        ...ordersOf(Object.getPrototypeOf(prototype)),
      ];

test.each([
  [RateControlRobot, undefined],
  [RateControlRobot, '5'],
  [RateControlRobot, null],
  [JuniorRobot, Number.NaN],
  [JuniorRobot, {}],
])('every order of $0.name names the argument $1', async (Base, wrong) => {
  const orders = [...new Set(ordersOf(Base.prototype))];
  class Careless extends Base {
    *run() {
      for (const order of orders) yield* this[order](wrong, wrong) ?? [];
    }
  }
  const { faults } = await duel(Careless);
  expect(orders.length).toBeGreaterThan(13);
  expect(faults.map(({ message }) => /^slips\.test\.ts:\d+:\d+: (\w+) needs/.exec(message)?.[1])).toEqual(orders);
});

test('an order that is NaN cancels the last one, and infinity is a number', async () => {
  const left = [];
  class Halting extends AdvancedRobot {
    *run() {
      this.setAhead(Number.POSITIVE_INFINITY);
      this.setBack(Number.NaN);
      yield* this.execute();
      left.push(this.getDistanceRemaining(), this.getX());
    }
  }
  expect(await messagesOf(Halting)).toEqual([expect.stringContaining('setBack needs')]);
  expect(left).toEqual([0, 200]);
});

test('a slip in onPaint is no fault, since watching must not change a result', async () => {
  class Painter extends AdvancedRobot {
    onPaint() {
      this.setAhead();
    }
  }
  expect((await record({ contestants: [Painter], rounds: 1 })).result.faults).toEqual([]);
});

test.each([
  [Robot, (bot) => bot.setColors(Color.RED, Color.blue, null), 'setColors needs a colour'],
  [Robot, (bot) => bot.setAllColors(Color.red), 'setAllColors needs a colour'],
  [Robot, (bot) => bot.setScanColor(Color.red), 'setScanColor needs a colour'],
  [JuniorRobot, (bot) => bot.setColors(JuniorRobot.RED, 0, 0), 'setColors needs a colour'],
  [AdvancedRobot, (bot) => new Condition('low', bot.getEnergy() < 20), 'A Condition needs'],
  [AdvancedRobot, () => new Condition(() => true), 'A Condition needs'],
  [Robot, () => Math.toDegrees(1), 'Import toDegrees'],
  [Robot, (bot) => bot.getName().equals('x'), 'with ==='],
  [
    Robot,
    function () {
      this.setAhead(1);
    },
    'Only an AdvancedRobot has setAhead',
  ],
  [
    AdvancedRobot,
    function () {
      this.isTeammate('x');
    },
    'Only a TeamRobot has isTeammate',
  ],
  [
    Robot,
    function () {
      this.fire = 3;
      this.fire(this.fire);
    },
    'If a field is called fire too',
  ],
])('a slip in a $0.name is named with its line and cure: $2', async (Base, slip, cure) => {
  class Porter extends Base {
    run() {
      slip.call(this, this);
    }
  }
  const messages = await messagesOf(Porter);
  expect(messages).toEqual([expect.stringContaining(cure)]);
  expect(messages[0]).toMatch(/^slips\.test\.ts:\d+:\d+: /);
});

function robotWith(Base, name) {
  class Typist extends Base {}
  Typist.prototype[name] = () => {};
  return Typist;
}

test.each([
  [Robot, 'RUN', 'Did you mean run?'],
  [Robot, 'rnu', 'Did you mean run?'],
  [Robot, 'runn', 'Did you mean run?'],
  [AffectiveRobot, 'Run', 'Did you mean run?'],
  [JuniorRobot, 'Run', 'Did you mean run?'],
  [JuniorRobot, 'onScanedRobot', 'Did you mean onScannedRobot?'],
  [Robot, 'on_scanned_robot', 'Did you mean onScannedRobot?'],
  [Robot, 'onScannedRobotEvent', 'Did you mean onScannedRobot?'],
  [Robot, 'onRobotScanned', 'Did you mean onScannedRobot?'],
  [Robot, 'onScan', 'Did you mean onScannedRobot?'],
  [Robot, 'onHitBullet', 'Did you mean onHitByBullet?'],
  [Robot, 'hitWall', 'Did you mean onHitWall?'],
  [Robot, 'onRoundEnd', 'Did you mean onRoundEnded?'],
  [Robot, 'onWon', 'Did you mean onWin?'],
])('in a $0.name, the method $1 is pointed out', async (Base, name, advice) => {
  const messages = await messagesOf(robotWith(Base, name));
  expect(messages).toEqual([expect.stringContaining(advice)]);
  expect(messages[0]).toMatch(new RegExp(`^${name} is`));
});

test('fields and statics are looked at too, and methods that the bot calls are left alone', async () => {
  class Mixed extends Robot {
    onHitWal = () => this.gun();
    static run() {}
    gun() {
      this.hitRobot();
    }
    hitRobot() {}
    turn() {}
  }
  expect(await messagesOf(Mixed)).toEqual([
    expect.stringMatching(/^onHitWal is/),
    expect.stringMatching(/^run is static/),
  ]);
});

const DEEP = {
  'gun.ts': Array.from({ length: 20 }, (_, step) =>
    step === 0 ? 'function f0() { throw new Error("jam"); }' : `export function f${step}() { f${step - 1}(); }`,
  ).join('\n'),
  'Deep.ts': `import { Robot } from 'affect-arena/bot';
import { f19 } from './gun.ts';
export default class Deep extends Robot {
  *aim() { yield* this.doNothing(); [1].forEach(f19); }
  *run() { yield* this.aim(); }
}`,
};
const DEEP_STACK = [...Array.from({ length: 20 }, (_, step) => `gun.ts:${step + 1}`), 'Deep.ts:4', 'Deep.ts:5'];

test("the command line prints a fault's whole stack, through files and generators", async () => {
  const { stdout } = await cli('battle ./Deep.ts Walls --rounds 1', scratchFolder(DEEP));
  expect(stdout.match(/\w+\.ts:\d+/g)).toEqual(DEEP_STACK);
});

test("a class's stack holds its own calls, and none of the program that plays the battle", async () => {
  const dive = (depth) => (depth === 0 ? null.jam : dive(depth - 1));
  class Diver extends Robot {
    run() {
      dive(30);
    }
  }
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 10;
  const { faults } = await duel(Diver);
  expect(Error.stackTraceLimit).toBe(10);
  Error.stackTraceLimit = limit;
  expect(faults[0].stack).toEqual(Array(3).fill(expect.stringMatching(/^slips\.test\.ts:\d+:\d+$/)));
});
