import { AffectiveTeam, BorderGuard, MyFirstTeam, startBattle, Walls } from 'affect-arena';
import * as api from 'affect-arena/bot';
import { placeBot } from 'affect-arena/testing';
import { expect, test } from 'vitest';

const { AdvancedRobot, AffectiveRobot, Bullet, HitByBulletEvent, MessageEvent, ScannedRobotEvent, TeamRobot } = api;
const scan = (distance, bearing = 0) => new ScannedRobotEvent('Prey', 100, bearing, distance, 0, 0);

class Hunter extends AdvancedRobot {
  static parameters = { reach: { value: 200, min: 50, max: 400 } };
  seen = 0;
  run() {
    this.setAhead(100);
  }
  onScannedRobot(enemy) {
    this.seen++;
    this.out.println(enemy.getName());
    this.setTurnGunRight(enemy.getBearing());
    this.setFire(enemy.getDistance() < this.getSettings().reach ? 3 : 1);
  }
}

test('a bot starts where it is put, with its first orders given', () => {
  const start = { x: 100, y: 200, heading: 90, gunHeading: 30, radarHeading: 350, velocity: 4, energy: 15, gunHeat: 1 };
  const bot = placeBot(Hunter, start);
  expect(bot.tank).toEqual({ ...start, alive: true });
  expect(bot.orders).toEqual({
    ahead: 100,
    turn: 0,
    gunTurn: 0,
    radarTurn: 0,
    fire: null,
    maxVelocity: 8,
    maxTurnRate: 10,
  });
  expect(bot.step().tank).toMatchObject({ x: 105, y: 200, velocity: 5, gunHeat: 0.9 });
  expect(placeBot(Hunter, { gunHeading: 45 }).tank).toMatchObject({
    x: 400,
    y: 300,
    heading: 0,
    radarHeading: 45,
    gunHeat: 0,
  });
});

test('an event is handled in the next turn, and the orders that follow are carried out in the one after', () => {
  const bot = placeBot(Hunter).hand(scan(150, Math.PI / 6));
  expect(bot.robot.seen).toBe(0);
  expect(bot.step().orders).toMatchObject({ gunTurn: 30, fire: 3 });
  expect(bot.step().orders).toMatchObject({ gunTurn: 10, fire: null });
  expect(bot.tank).toMatchObject({ gunHeading: 20, energy: 97 });
  expect([bot.time, bot.robot.seen, bot.printed, bot.shots.length]).toEqual([2, 1, ['Prey'], 1]);
  expect(bot.set({ gunHeat: 0 }).hand(scan(300)).step().orders.fire).toBe(1);
  expect(
    placeBot(Hunter, { settings: { reach: 100 } })
      .hand(scan(150))
      .step().orders.fire,
  ).toBe(1);
});

const bullet = new Bullet(1, 2, 3, 1.5, 'owner', 'victim', false, 7);
const gettersOf = (thing) =>
  Object.getOwnPropertyNames(Object.getPrototypeOf(thing))
    .filter((name) => /^(get|is)(?!Priority)/.test(name))
    .map((name) => thing[name]())
    .map((answer) => (answer instanceof Bullet || answer instanceof api.BattleResults ? gettersOf(answer) : answer));

test.each([
  ['onScannedRobot', new ScannedRobotEvent('x', 1, 2, 3, 4, 5, true)],
  ['onHitByBullet', new HitByBulletEvent(0.5, bullet)],
  ['onHitRobot', new api.HitRobotEvent('x', 1, 2, true)],
  ['onHitWall', new api.HitWallEvent(1)],
  ['onBulletHit', new api.BulletHitEvent('x', 9, bullet)],
  ['onBulletHitBullet', new api.BulletHitBulletEvent(bullet, new Bullet(0, 0, 0, 1, 'foe', null, false, 8))],
  ['onBulletMissed', new api.BulletMissedEvent(bullet)],
  ['onRobotDeath', new api.RobotDeathEvent('x')],
  ['onMessageReceived', new MessageEvent('mate', { x: 1 })],
  ['onCustomEvent', new api.CustomEvent(new api.Condition('low'))],
  ['onWin', new api.WinEvent()],
  ['onDeath', new api.DeathEvent()],
  ['onRoundEnded', new api.RoundEndedEvent(1, 2, 3)],
  ['onBattleEnded', new api.BattleEndedEvent(false, new api.BattleResults('n', 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11))],
])('%s gets what it is handed, stamped with the turn', (handler, event) => {
  const heard = [];
  class Listener extends TeamRobot {
    [handler] = (got) => void heard.push([got.constructor, got.getTime(), gettersOf(got)]);
  }
  placeBot(Listener).step(2).hand(event).step();
  expect(heard).toEqual([[event.constructor, 3, gettersOf(event)]]);
});

test.each([
  class Plain extends api.Robot {
    *onHitWall() {
      yield* this.back(20);
    }
  },
  class Junior extends api.JuniorRobot {
    *onHitWall() {
      yield* this.back(20);
    }
  },
  class Blind extends api.Droid {
    onHitWall() {
      this.setBack(20);
    }
  },
  class Rated extends api.RateControlRobot {
    *onHitWall() {
      this.setVelocityRate(-2);
      while (this.getY() > 282) yield* this.execute();
      this.setBack(this.getY() - 280);
    }
  },
])('the $name robot backs away from a wall that it is told of', (Bot) => {
  expect(placeBot(Bot).hand(new api.HitWallEvent(0)).step(30).tank).toMatchObject({ x: 400, y: 280 });
});

test('alone, a bot counts one enemy, sees none, and does not win', () => {
  class Looker extends Hunter {
    run() {
      this.setTurnRadarRight(Number.POSITIVE_INFINITY);
    }
    onWin() {
      throw new Error('won');
    }
  }
  const { robot, time } = placeBot(Looker).step(300);
  expect([robot.getOthers(), robot.seen, time]).toEqual([1, 0, 300]);
});

test('the round goes on for a sentry alone, and for a bot that meets only a sentry', () => {
  const timeAfter200 = (bot, situation) => placeBot(bot, situation).step(200).time;
  expect([timeAfter200(BorderGuard, { x: 50 }), timeAfter200(Hunter, { enemies: [{ bot: BorderGuard }] })]).toEqual([
    200, 200,
  ]);
});

test('orders from a handler that the test calls itself are not lost in silence', () => {
  const bot = placeBot(Hunter);
  bot.robot.onScannedRobot(scan(1));
  for (const next of [() => bot.orders, () => bot.shots, () => bot.step()])
    expect(next).toThrow('bot.hand(event).step()');
});

test('among real enemies it is the battle that startBattle plays', async () => {
  const places = [
    { x: 100, y: 100, heading: 10 },
    { x: 500, y: 300, heading: 20 },
  ];
  const bot = placeBot(AffectiveRobot, {
    ...places[0],
    gunHeat: 3,
    seed: 5,
    enemies: [{ bot: Walls, ...places[1], gunHeat: 3 }],
  });
  const battle = await startBattle({ contestants: [AffectiveRobot, Walls], seed: 5, startPositions: places });
  for (let turn = 0; turn <= 200; turn++) battle.step();
  const near = ({ x, y, energy }) => ({
    x: expect.closeTo(x, 8),
    y: expect.closeTo(y, 8),
    energy: expect.closeTo(energy, 8),
  });
  expect([bot.step(200).tank, bot.enemies[0].tank]).toMatchObject(battle.frame().tanks.map(near));
  expect(bot.shots.length).toBeGreaterThan(3);
});

test('messages are listed, and reach real mates', () => {
  class Relay extends TeamRobot {
    onMessageReceived(event) {
      this.out.println(event.getSender());
      if (event.getSender() === 'HQ') this.sendMessage('Bob', { heard: event.getMessage() });
    }
  }
  const bot = placeBot(Relay, { name: 'Amy', mates: [{ name: 'Bob', bot: Relay }, {}] });
  bot.hand(new MessageEvent('HQ', 'go')).step(3);
  expect(bot.messages).toEqual([{ turn: 1, to: 'Bob', message: { heard: 'go' } }]);
  expect(bot.mates.map(({ name, printed }) => [name, printed])).toEqual([
    ['Bob', ['Amy']],
    ['Mate', []],
  ]);
  expect(placeBot(MyFirstTeam).mates.map(({ robot }) => robot instanceof api.Droid)).toEqual([true, true, true, true]);
});

test('an affective tank fears who shoots it, and the more so if it is neurotic', () => {
  const fearOf = (neuroticism) => {
    const bot = placeBot(AffectiveRobot, {
      personality: { neuroticism },
      enemies: [{ name: 'Bully', x: 400, y: 500 }],
    });
    expect(bot.mind.value('fear', 'Bully')).toBe(0);
    bot.hand(new HitByBulletEvent(0, new Bullet(Math.PI, 400, 318, 3, 'Bully', bot.name, false, 1))).step();
    return bot.mind.value('fear', 'Bully');
  };
  expect(fearOf(1)).toBeGreaterThan(fearOf(-1));
  expect(fearOf(0)).toBeGreaterThan(0);
});

test('an affective team reports, votes, and agrees on its enemy', () => {
  const captain = placeBot(AffectiveTeam, { mates: [{ x: 100, y: 100 }], enemies: [{ x: 700, y: 500 }] });
  expect(captain.mates[0].tank).toMatchObject({ x: 100, y: 100 });
  captain.stepUntil(() => captain.mates.every(({ robot }) => robot.getVerdict()?.target === 'Enemy'), 100);
  expect(captain.messages[0]).toMatchObject({ to: null, message: { kind: 'affective/report' } });
  const leader = [captain, ...captain.mates].find(({ name }) => name === captain.robot.getLeader());
  expect(leader.notes.map(({ kind }) => kind)).toContain('referendum');
});

test('each round starts from the situation, and memory and files outlast it', () => {
  class Learner extends AdvancedRobot {
    run() {
      const file = this.getDataFile('rounds');
      file.write(`${file.readText()}+`);
      this.setBodyColor('#f00');
      this.setFire(3);
    }
  }
  const bot = placeBot(Learner, {
    energy: 50,
    rounds: 2,
    files: { rounds: '0' },
    enemies: [{ x: 400, y: 400, energy: 1 }],
  });
  const first = bot.robot;
  bot.stepUntil(() => bot.round === 1);
  expect([bot.robot === first, bot.tank.energy, bot.shots[0].getVictim()]).toEqual([false, 50, 'Enemy']);
  expect([Buffer.from(bot.files.rounds).toString(), bot.display.livery.body]).toEqual(['0++', '#ff0000']);
  expect(() => bot.step(1000)).toThrow('The battle is over');
});

test('under the rigid rules, an obstacle hides an enemy', () => {
  const sees = (obstacles) => {
    class Looker extends Hunter {
      run() {
        this.setTurnRadarRight(360);
      }
    }
    const map = { width: 800, height: 600, obstacles };
    return placeBot(Looker, { map, x: 200, y: 300, enemies: [{ x: 600, y: 300 }] }).step(8).robot.seen > 0;
  };
  expect([sees([]), sees([{ kind: 'rectangle', x: 400, y: 300, width: 40, height: 200 }])]).toEqual([true, false]);
});

test('a fault fails the test with its stack, unless faults are allowed', () => {
  class Clumsy extends AdvancedRobot {
    aim(enemy) {
      this.setFire(enemy.distance);
    }
    onScannedRobot(enemy) {
      this.aim(enemy);
    }
  }
  expect(() => placeBot(Clumsy).hand(scan(1)).step()).toThrow(
    /^Clumsy, round 1, turn 1: place-bot\.test\.ts:\d+:\d+: setFire needs a number.*\n {2}called from place-bot\.test\.ts:\d+:\d+$/,
  );
  expect(placeBot(Clumsy, { allowFaults: true }).hand(scan(1)).step().faults).toMatchObject([{ kind: 'slip' }]);
});

test.each([
  ["it takes a robot's class", () => placeBot('Walls')],
  ['test it with placeBot', () => new Hunter()],
  ['situation.velocity is 9', () => placeBot(Hunter, { velocity: 9 })],
  ['situation.enemies[0] has "enrgy"', () => placeBot(Hunter, { enemies: [{ enrgy: 1 }] })],
  ['situation.enemies[0].bot is "Walls"', () => placeBot(Hunter, { enemies: [{ bot: 'Walls' }] })],
  ['has "startPositions"', () => placeBot(Hunter, { startPositions: [] })],
  ['has "headng", but it takes x, y, heading', () => placeBot(Hunter, { headng: 1 })],
  ['has x 5', () => placeBot(Hunter, { x: 5 })],
  ['Enemy has no room at (410, 300)', () => placeBot(Hunter, { enemies: [{ x: 410, y: 300 }] })],
  ['reach is 1', () => placeBot(Hunter, { settings: { reach: 1 } })],
  ['neuroticism is 7', () => placeBot(AffectiveRobot, { personality: { neuroticism: 7 } })],
  ['has "x"', () => placeBot(Hunter).set({ x: 1 })],
  ['hand was given an object', () => placeBot(Hunter).hand({ distance: 5 })],
  ['must be a new Bullet', () => placeBot(Hunter).hand(new HitByBulletEvent(0))],
  ['Extend TeamRobot', () => placeBot(Hunter).hand(new MessageEvent('x', 1))],
  ['must be a whole number', () => placeBot(Hunter).step(-1)],
  ['did not come true in 3 turns', () => placeBot(Hunter).stepUntil(() => false, 3)],
  ['has no mind', () => placeBot(Hunter).mind],
])('a mistake in a test is explained: %s', (explanation, mistake) => {
  expect(mistake).toThrow(explanation);
});
