import { AdvancedRobot, Condition, JuniorRobot, Robot, TeamRobot } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { duel, Gunner, Post, rowOf } from '../support/battles.ts';

const throwBoom = () => {
  throw new Error('boom');
};

test('a handler that throws ends alone, and is listed once a round', async () => {
  class Clumsy extends Gunner {
    onBulletHit = throwBoom;
  }
  const result = await duel(Clumsy, Post, { rounds: 2 });
  expect(result.faults.map(({ bot, kind, round }) => [bot, kind, round])).toEqual([
    ['Clumsy', 'handler', 1],
    ['Clumsy', 'handler', 2],
  ]);
  expect(result.faults[0].message).toMatch(/^faults\.test\.ts:\d+:\d+: onBulletHit threw Error: boom$/);
  expect(rowOf(result, 'Clumsy').firsts).toBe(2);
});

test.each([
  {
    what: 'run throws',
    kind: 'exception',
    turn: 1,
    says: 'Threw Error: boom',
    bot: class Bad extends Robot {
      *run() {
        yield* this.doNothing();
        throwBoom();
      }
    },
  },
  {
    what: 'a constructor throws',
    kind: 'exception',
    turn: 0,
    says: 'boom',
    bot: class Bad extends Robot {
      field = throwBoom();
    },
  },
  {
    what: 'a condition throws',
    kind: 'exception',
    turn: 1,
    says: 'boom',
    bot: class Bad extends AdvancedRobot {
      run() {
        this.addCustomEvent(new Condition('bad', throwBoom));
      }
    },
  },
  {
    what: 'something without text is thrown',
    kind: 'exception',
    turn: 0,
    says: 'no text',
    bot: class Bad extends Robot {
      run() {
        throw Object.create(null);
      }
    },
  },
  {
    what: 'run is async',
    kind: 'exception',
    turn: 0,
    says: 'cannot be async',
    bot: class Bad extends Robot {
      async run() {}
    },
  },
  {
    what: 'a loop never yields',
    kind: 'yield',
    turn: 0,
    says: /^faults\.test\.ts:\d+:\d+: ahead\(120\) was called but never run\. Write `yield\* this\.ahead\(120\)`/,
    bot: class Bad extends Robot {
      run() {
        while (true) this.ahead(120);
      }
    },
  },
  {
    what: 'a handler forgets to yield',
    kind: 'yield',
    turn: 1,
    says: 'fire(1) was called but never run',
    bot: class Bad extends Robot {
      *run() {
        yield* this.scan();
      }
      onScannedRobot() {
        this.fire(1);
      }
    },
  },
  {
    what: 'a yield lacks its star',
    kind: 'yield',
    turn: 0,
    says: 'yield* this.back(5)',
    bot: class Bad extends Robot {
      *run() {
        yield this.back(5);
      }
    },
  },
  {
    what: 'a yield is bare',
    kind: 'yield',
    turn: 0,
    says: 'yield* this.doNothing()',
    bot: class Bad extends Robot {
      *run() {
        yield;
      }
    },
  },
  {
    what: 'a junior forgets to yield',
    kind: 'yield',
    turn: 0,
    says: 'turnAheadLeft(…)',
    bot: class Bad extends JuniorRobot {
      run() {
        this.turnAheadLeft(100, 90);
      }
    },
  },
  {
    what: 'the mistake is caught',
    kind: 'yield',
    turn: 0,
    says: 'ahead(1)',
    bot: class Bad extends Robot {
      *run() {
        try {
          this.ahead(1);
          this.ahead(2);
        } catch {}
        yield* this.doNothing();
      }
    },
  },
  {
    what: 'messages flood',
    kind: 'flood',
    turn: 0,
    says: '1000 messages',
    bot: class Bad extends TeamRobot {
      run() {
        while (true) this.broadcastMessage(1);
      }
    },
  },
])('when $what, the tank is disabled for each round and named', async ({ bot, kind, turn, says }) => {
  const result = await duel(bot, Gunner, { rounds: 2 });
  expect(result.faults).toMatchObject([1, 2].map((round) => ({ bot: 'Bad', kind, round, turn })));
  expect(result.faults[0].message).toMatch(says);
  expect(rowOf(result, 'Gunner')).toMatchObject({ firsts: 2, bulletDamage: 0 });
});

test('a call that is forgotten late in a battle gets its line from the next round on', async () => {
  class Late extends Robot {
    *run() {
      for (let turn = 0; turn < 100; turn++) yield* this.doNothing();
      this.ahead(1);
    }
  }
  const { faults } = await duel(Late, Post, { rounds: 2 });
  expect(faults[1].message).toMatch(/^faults\.test\.ts:\d+:\d+: ahead\(1\)/);
});

test("an observer's error rejects the battle, and is not blamed on a bot", async () => {
  class Talker extends Robot {
    run() {
      this.out.println('hello');
    }
  }
  await expect(duel(Talker, Post, { onLog: throwBoom })).rejects.toThrow('boom');
});

test('an async run that fails later does not bring the process down', async () => {
  class Awaiter extends Robot {
    async run() {
      await this.ahead(10);
      await this.ahead(10);
    }
  }
  expect((await duel(Awaiter)).faults[0].message).toContain('cannot be async');
  await new Promise((resolve) => setImmediate(resolve));
});

test('a misspelt handler is pointed out once, and a helper of a similar name is not', async () => {
  class Typist extends Gunner {
    onScanedRobot() {}
    onHitMate() {}
  }
  const { faults } = await duel(Typist, Post, { rounds: 2 });
  expect(faults).toMatchObject([
    { kind: 'handler', message: 'onScanedRobot is no handler, so no event calls it. Did you mean onScannedRobot?' },
  ]);
});
