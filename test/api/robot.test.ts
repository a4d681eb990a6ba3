import { runBattle } from 'affect-arena';
import { AdvancedRobot, defineTeam, Robot, Rules, random, TeamRobot, Utils } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { duel, Gunner, Post } from '../support/battles.ts';

test('memory lasts through the rounds, and each tank has its own', async () => {
  const counts = [];
  class Counter extends Robot {
    tally = this.remember('tally', () => ({ rounds: 0 }));
    run() {
      counts.push(++this.tally.rounds);
    }
  }
  await duel(Counter, Counter, { rounds: 3 });
  expect(counts).toEqual([1, 1, 2, 2, 3, 3]);
});

test("a tank's random numbers follow the seed and its seat, whatever the others draw", async () => {
  async function draws(seed, greed) {
    const drawn = [];
    class Greedy extends Robot {
      run() {
        for (let draw = 0; draw < greed; draw++) random();
      }
    }
    class Modest extends Robot {
      run() {
        drawn.push(Utils.getRandom().nextDouble(), this.getX());
      }
    }
    await runBattle({ contestants: [Greedy, Modest], rounds: 2, seed });
    return drawn;
  }
  expect(await draws(1, 0)).toEqual(await draws('1', 50));
  expect(await draws(1, 0)).not.toEqual(await draws(2, 0));
});

test('events that a bot keeps never change', async () => {
  const kept = [];
  class Hoarder extends AdvancedRobot {
    *run() {
      this.setTurnRadarRight(Infinity);
      yield* this.ahead(100);
    }
    onStatus(event) {
      kept.push([event, () => event.getStatus().getX(), this.getX(), this.getTime()]);
    }
    onScannedRobot(event) {
      kept.push([event, () => event.getDistance(), event.getDistance(), this.getTime()]);
    }
  }
  await duel(Hoarder);
  expect(new Set(kept.map(([event]) => event)).size).toBe(kept.length);
  expect(kept.filter(([event, read, value, turn]) => read() !== value || event.getTime() !== turn)).toEqual([]);
});

test('finally blocks run when a robot is stopped', async () => {
  const closed = [];
  class Tidy extends Robot {
    *run() {
      try {
        while (true) yield* this.doNothing();
      } finally {
        closed.push(this.getEnergy());
      }
    }
  }
  await duel(Gunner, Tidy);
  expect(closed).toEqual([0]);
});

async function relay(message, change = () => {}) {
  const received = [];
  class Mate extends TeamRobot {
    run() {
      if (this.getRoster()[0] !== this.getName()) return;
      this.broadcastMessage(message);
      change(message);
    }
    onMessageReceived(event) {
      received.push(event.getMessage());
    }
  }
  const team = defineTeam({ name: 'Pair', members: [{ bot: Mate }, { bot: Mate }] });
  const { faults } = await runBattle({ contestants: [team, Post], rounds: 1, seed: 1 });
  return { received, fault: faults[0]?.message };
}

test('a message arrives as a frozen copy of what was sent', async () => {
  const { received } = await relay({ path: [{ x: 1 }] }, (message) => message.path[0].x++);
  expect(received).toEqual([{ path: [{ x: 1 }] }]);
  expect(Object.isFrozen(received[0].path[0])).toBe(true);
});

const loop = [];
loop.push(loop);

test.each(
  [
    { message: { act() {} }, says: 'holds a function' },
    { message: new Map(), says: 'holds an instance of a class' },
    { message: loop, says: 'holds itself' },
    { message: 'x'.repeat(40_000), says: 'over 32768 bytes' },
    { message: new Array(4e9), says: 'over 32768 bytes' },
  ].map(({ message, says }) => ({ send: () => relay(message), says })),
)('a message that $says is refused', async ({ send, says }) => {
  expect(await send()).toEqual({ received: [], fault: expect.stringContaining(says) });
});

test('notes and printed lines reach the caller, stamped', async () => {
  class Diarist extends Robot {
    *run() {
      yield* this.doNothing();
      this.announce({ kind: 'mood', value: 1 });
      this.out.println('dear diary');
    }
  }
  const heard = [];
  await duel(Diarist, Post, { onNote: (note) => heard.push(note), onLog: (line) => heard.push(line) });
  const stamp = { round: 1, turn: 1, bot: 'Diarist' };
  expect(heard).toEqual([
    { ...stamp, contestant: 'Diarist', note: { kind: 'mood', value: 1 } },
    { ...stamp, text: 'dear diary', bundled: true },
  ]);
});

test.each([
  ['getBulletSpeed', 3, 11],
  ['getBulletDamage', 0.5, 2],
  ['getBulletDamage', 3, 16],
  ['getBulletHitBonus', 2, 6],
  ['getGunHeat', 3, 1.6],
  ['getWallHitDamage', -8, 3],
  ['getWallHitDamage', 2, 0],
  ['getTurnRate', -8, 4],
])("Rules.%s(%d) is Robocode's %d", (formula, argument, value) => {
  expect(Rules[formula](argument)).toBe(value);
});

test.each([
  ['normalAbsoluteAngleDegrees', -90, 270],
  ['normalRelativeAngleDegrees', 180, -180],
  ['normalRelativeAngleDegrees', -550, 170],
  ['normalNearAbsoluteAngleDegrees', 359.999999, 0],
  ['normalNearAbsoluteAngle', -Math.PI / 2 + 1e-6, (3 * Math.PI) / 2],
  ['angleToApproximateDirection', Math.PI / 8, 'NE'],
  ['angleToApproximateDirection', -0.1, 'N'],
])('Utils.%s(%d) is %s', (helper, argument, value) => {
  expect(Utils[helper](argument)).toBe(value);
});

test('printing shows the facts of an event, and fills in formats', async () => {
  class Printer extends Robot {
    *run() {
      this.out.printf('%s has %.1f of %d%%%n', 'it', 2.345, 7.9);
      yield* this.scan();
    }
    onScannedRobot(event) {
      this.out.println(event);
    }
  }
  const lines = [];
  await duel(Printer, Post, { onLog: ({ text }) => lines.push(text) });
  expect(lines[0]).toBe('it has 2.3 of 7%');
  expect(JSON.parse(lines[1])).toMatchObject({ name: 'Post', distance: 300, bearing: 0 });
});
