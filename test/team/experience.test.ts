import { expect, test } from 'vitest';
import { Experience } from '../../src/team/feeling/experience.ts';
import { tank } from './fixtures.ts';

function subject(settings = {}) {
  const felt = [];
  const self = { ...tank({}, settings), feel: (happening) => felt.push(happening) };
  const experience = new Experience(self);
  const reflect = (time, { energy = 100, mates = [], enemies = [], target = undefined } = {}) =>
    experience.reflect(time, { self: { energy }, mates, enemies }, target);
  return { felt, experience, reflect, mind: self.mind, types: () => felt.map(({ type }) => type) };
}

test('bumps are felt once in ten turns for each wall or tank', () => {
  const { experience, types } = subject();
  for (const time of [1, 10, 11]) {
    experience.hitWall(time);
    experience.collided('ann', true, time);
    experience.collided('foe', true, time);
    experience.collided('foe', false, time);
  }
  expect(types()).toEqual(['hitWall', 'rammedMate', 'rammed', 'hitWall', 'rammedMate', 'rammed']);
});

test('low energy frightens again only after a recovery', () => {
  const { reflect, felt } = subject();
  const frights = [25, 24, 35, 20, 36, 24].map((energy) => {
    reflect(1, { energy });
    return felt.length;
  });
  expect(frights).toEqual([0, 1, 1, 1, 1, 2]);
});

test('relief comes once, sixty turns after the last hit', () => {
  const { experience, reflect, types } = subject();
  experience.shot('foe', 1, 90, 10);
  experience.shot('ann', 1, 86, 30);
  reflect(89);
  expect(types()).toEqual(['shotByEnemy', 'shotByMate']);
  for (const time of [90, 91, 200]) reflect(time);
  expect(types().slice(2)).toEqual(['leftAlone']);
});

test('the odds are weighed every fifty turns, and a weak target is noticed once', () => {
  const { reflect, felt } = subject();
  const target = { name: 'foe', energy: 20 };
  for (let time = 1; time < 100; time++)
    reflect(time, { energy: 50, mates: [{ energy: 30 }], enemies: [target], target });
  expect(felt).toEqual([
    { type: 'targetWeak', who: 'foe' },
    { type: 'odds', balance: 0.6 },
  ]);
});

test("a mate's shots are judged by whom they hit", () => {
  const { experience, felt } = subject();
  experience.shot('foe', 1, 90, 10);
  const shots = ['foe', 'other foe', 'bob', 'me', null].map((victim) => ({ victim, damage: 4, killed: false }));
  experience.heardOf(shots, 'ann', 110);
  experience.heardOf(shots.slice(0, 1), 'ann', 111);
  const judged = felt.slice(1).map(({ type, avenged }) => avenged ?? type);
  expect(judged).toEqual([true, false, 'mateHitMate', 'mateMissed', false]);
});

test('each shot is reported once', () => {
  const { experience } = subject();
  experience.hit('foe', 3, 0);
  experience.missed(1);
  expect(experience.takeShots()).toMatchObject([{ victim: 'foe', damage: 16, killed: true }, { victim: null }]);
  expect(experience.takeShots()).toEqual([]);
});

test.each([
  [true, ['adored', 'loathed']],
  [false, []],
])('with loveAndHate %s, esteem passing 0.7 either way gives %j', (loveAndHate, expected) => {
  const { mind, reflect, types } = subject({ loveAndHate });
  mind.set('esteem', 0.7, 'ann');
  mind.set('esteem', -0.8, 'foe');
  for (const time of [1, 2]) reflect(time);
  expect(types()).toEqual(expected);
});
