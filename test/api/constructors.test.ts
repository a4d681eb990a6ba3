import {
  BattleEndedEvent,
  BattleResults,
  Bullet,
  BulletHitBulletEvent,
  BulletHitEvent,
  BulletMissedEvent,
  Condition,
  CustomEvent,
  DeathEvent,
  HitByBulletEvent,
  HitRobotEvent,
  HitWallEvent,
  MessageEvent,
  RobotDeathEvent,
  RoundEndedEvent,
  ScannedRobotEvent,
  SkippedTurnEvent,
  WinEvent,
} from 'affect-arena/bot';
import { expect, test } from 'vitest';

// The values are those of the same calls in Java, on Robocode's jar.
const QUARTER = Math.PI / 2;
const bullet = new Bullet(Math.PI, 1, 2, 1.5, 'owner', null, true, 7);
const other = new Bullet(0, 0, 0, 7, 'foe', 'me', false, 8);
const condition = new Condition('low', 55, () => true);
const results = (score) => new BattleResults('n', 1, score, 1.4, 2.5, 3.6, 4.5, 5.5, 6.5, 8, 9, 10);
const scan = (distance) => new ScannedRobotEvent('x', 90, QUARTER, distance, Math.PI, 8, false);

// biome-ignore format: a row each
test.each([
  [scan(200), { getName: 'x', getEnergy: 90, getBearing: 90, getDistance: 200, getHeading: 180, getVelocity: 8, isSentryRobot: false, getTime: 0, getPriority: 0 }],
  [new ScannedRobotEvent('x', 1, 0, 1, 0, 0, true), { isSentryRobot: true }],
  [bullet, { getHeading: 180, getX: 1, getY: 2, getPower: 1.5, getVelocity: 15.5, getName: 'owner', getVictim: null, isActive: true, hashCode: 7 }],
  [other, { getPower: 7, getVelocity: 11, getVictim: 'me', isActive: false }],
  [new HitByBulletEvent(QUARTER, bullet), { getBearing: 90, getBullet: bullet, getName: 'owner', getHeading: 180, getPower: 1.5, getVelocity: 15.5 }],
  [new HitRobotEvent('x', QUARTER, 2, true), { getName: 'x', getBearing: 90, getEnergy: 2, isMyFault: true }],
  [new HitWallEvent(-QUARTER), { getBearing: -90, getBearingRadians: -QUARTER }],
  [new BulletHitEvent('x', 3, bullet), { getName: 'x', getEnergy: 3, getBullet: bullet }],
  [new BulletHitBulletEvent(bullet, other), { getBullet: bullet, getHitBullet: other }],
  [new BulletMissedEvent(bullet), { getBullet: bullet }],
  [new RobotDeathEvent('x'), { getName: 'x' }],
  [new MessageEvent('mate', 'hello'), { getSender: 'mate', getMessage: 'hello' }],
  [new CustomEvent(condition), { getCondition: condition, getPriority: 55 }],
  [new CustomEvent(new Condition('other'), 33), { getPriority: 33 }],
  [new DeathEvent(), { getPriority: -1 }],
  [new WinEvent(), { getPriority: 100 }],
  [new SkippedTurnEvent(3), { getSkippedTurn: 3, getPriority: 100 }],
  [new RoundEndedEvent(1, 2, 3), { getRound: 1, getTurns: 2, getTotalTurns: 3, getPriority: 110 }],
  [new BattleEndedEvent(true, null), { isAborted: true, getResults: null, getPriority: 100 }],
  [results(10.5), { getTeamLeaderName: 'n', getRank: 1, getScore: 11, getSurvival: 1, getLastSurvivorBonus: 3, getBulletDamage: 4, getBulletDamageBonus: 5, getRamDamage: 6, getRamDamageBonus: 7, getFirsts: 8, getSeconds: 9, getThirds: 10 }],
])('a new $0.constructor.name answers as in Java', (made, answers) => {
  for (const [getter, answer] of Object.entries(answers)) expect(made[getter](), getter).toBe(answer);
});

test('events compare by time, then priority, then distance or blame', () => {
  const [far, near] = [scan(200), scan(150.5)];
  expect([far.compareTo(near), near.compareTo(far), far.compareTo(scan(200.5))]).toEqual([49, -49, 0]);
  near.setPriority(30);
  expect(far.compareTo(near)).toBe(30);
  near.setTime(4);
  expect(far.compareTo(near)).toBe(-4);
  near.setPriority(500);
  expect(near.getPriority()).toBe(99);
  expect(new HitRobotEvent('x', 1, 2, true).compareTo(new HitRobotEvent('x', 1, 2, false))).toBe(-1);
});

test('results compare by their unrounded scores', () => {
  expect(results(10.4).compareTo(results(10.2))).toBe(1);
  expect([10.2, 10.4].map((score) => results(10.4).equals(results(score)))).toEqual([false, true]);
});
