import { AdvancedRobot, defineTeam, RateControlRobot, TeamRobot } from 'affect-arena/bot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Battle } from '../../src/battle/battle.ts';
import { boxesOverlap } from '../../src/engine/box.ts';
import { fieldCapacity } from '../../src/engine/placement.ts';
import { loadClass } from '../../src/runtimes/load.ts';
import { checkedSettings } from '../../src/spec/settings.ts';
import { Post } from '../support/battles.ts';

const SETTERS = [
  'setAhead',
  'setBack',
  'setTurnRight',
  'setTurnLeftRadians',
  'setTurnGunRight',
  'setTurnRadarLeft',
  'setFire',
  'setMaxVelocity',
  'setMaxTurnRate',
  'setVelocityRate',
  'setTurnRate',
  'setGunRotationRate',
  'setStop',
  'setResume',
  'setAdjustGunForRobotTurn',
  'setAdjustRadarForGunTurn',
];
const amounts = fc.oneof(
  fc.double({ min: -400, max: 400 }),
  fc.integer({ min: -400, max: 400 }),
  fc.constantFrom(
    Number.NaN,
    Infinity,
    -Infinity,
    Number.MAX_VALUE,
    -Number.MAX_VALUE,
    Number.MIN_VALUE,
    -0,
    undefined,
    null,
    '12',
    'far',
    {},
  ),
);
const programs = fc.record({
  Base: fc.constantFrom(AdvancedRobot, TeamRobot, RateControlRobot),
  orders: fc.array(fc.tuple(fc.constantFrom(...SETTERS), amounts, fc.nat(12)), {
    minLength: 1,
    maxLength: 25,
    size: 'max',
  }),
});

function botOf({ Base, orders }) {
  return class Chaos extends Base {
    *run() {
      while (true) {
        for (const [setter, amount, turns] of orders) {
          this[setter]?.(amount);
          for (let turn = 0; turn < turns; turn++) yield* this.execute();
        }
        yield* this.execute();
      }
    }
  };
}

function brokenInvariant({ tanks, shells, rules }) {
  const within = (value, min, max) => value >= min && value <= max;
  for (const tank of tanks) {
    if (!within(tank.x, 18, rules.width - 18) || !within(tank.y, 18, rules.height - 18)) return 'position';
    if (![tank.bodyHeading, tank.gunHeading, tank.radarHeading].every((angle) => within(angle, 0, 2 * Math.PI)))
      return 'heading';
    if (!within(tank.velocity, -8, 8)) return 'velocity';
    if (!within(tank.energy, 0, 1000) || !within(tank.gunHeat, 0, 3)) return 'energy or heat';
  }
  const isSound = ({ x, y, power }) =>
    within(x, 0, rules.width) && within(y, 0, rules.height) && within(power, 0.01, 3);
  return shells.every(isSound) ? null : 'bullet';
}

test('no orders, however absurd, corrupt the world or keep a round from ending', () => {
  const sides = fc.array(fc.array(programs, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const property = fc.property(sides, fc.nat(), fc.integer({ min: 150, max: 600 }), (teams, seed, width) => {
    const entries = teams.map((team) =>
      loadClass(
        team.length === 1
          ? botOf(team[0])
          : defineTeam({ name: 'Team', members: team.map((program) => ({ bot: botOf(program) })) }),
      ),
    );
    const battle = new Battle(entries, checkedSettings({ seed, rounds: 2, width, height: 300, inactivityTime: 100 }));
    let broken = null;
    while (broken === null && battle.step()) broken = brokenInvariant(battle.world);
    expect(broken).toBeNull();
    const { faults, results } = battle.result();
    // An order that is no number is named as a slip, and then played out.
    expect(faults.filter(({ kind }) => kind !== 'slip')).toEqual([]);
    expect(results.every((row) => Number.isInteger(row.score) && row.score >= 0)).toBe(true);
  });
  fc.assert(property, { numRuns: 80 });
});

test('tanks start apart and on the field, even when it is full', () => {
  const side = fc.integer({ min: 100, max: 260 });
  const property = fc.property(
    side,
    side,
    fc.double({ min: 0.1, max: 1, noNaN: true }),
    fc.nat(),
    (width, height, fill, seed) => {
      const count = Math.ceil(fill * fieldCapacity(width, height));
      const battle = new Battle(Array(count).fill(loadClass(Post)), checkedSettings({ width, height, seed }));
      battle.step();
      const { tanks } = battle.world;
      expect(brokenInvariant(battle.world)).toBeNull();
      expect(tanks.some((a) => tanks.some((b) => a !== b && boxesOverlap(a, b)))).toBe(false);
    },
  );
  fc.assert(property, { numRuns: 60 });
});
