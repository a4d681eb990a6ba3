import { expect, test } from 'vitest';
import { checkedWorld } from '../../../src/scenarios/dogs/check-world.ts';
import { Habitat } from '../../../src/scenarios/dogs/habitat.ts';

const rex = { name: 'Rex', kind: 'dog', x: 2, y: 10 };
const bowl = { name: 'bowl', kind: 'food', x: 12, y: 10, radius: 0.5, known: true };
const goal = (name, priority, actions, more = {}) => ({ name, priority, plans: [{ actions }], ...more });
const fetch = goal('fetch', 1, [{ do: 'goTo' }], { when: { knows: { kind: 'food' } } });
/** On from tick 4, for good. */
const itch = { name: 'itch', negative: { emotion: 'itchy', at: -4, speed: 2 }, rate: 1, urge: true };

function play(parts, ticks) {
  const world = checkedWorld({ creatures: [rex], gauges: [], appraisals: [], goals: [], ...parts });
  const habitat = new Habitat(world, 'test', ticks);
  while (habitat.step());
  const story = habitat
    .metrics()
    .tables.events.map(({ seconds, event, detail }) => `${seconds * 4} ${event} ${detail}`);
  return { habitat, story, dog: habitat.creatures[0] };
}

test.each([
  { place: '7.9 m ahead', x: 17.9, senses: ['sight'] },
  { place: '8.1 m ahead', x: 18.1, senses: undefined },
  { place: '4.9 m ahead', x: 14.9, senses: ['sight', 'smell'] },
  { place: '4.9 m behind', x: 5.1, senses: ['smell'] },
  { place: '5.1 m behind', x: 4.9, senses: undefined },
])('food $place is sensed by $senses', ({ x, senses }) => {
  const { dog, habitat } = play(
    { creatures: [{ ...rex, x: 10 }], things: [{ ...bowl, x, known: false, smells: true }] },
    20,
  );
  expect([...dog.beliefs.values()][0]?.senses).toEqual(senses);
  expect(habitat.senses.percepts).toBe(senses?.length ?? 0);
});

test.each(['fixed', 'open'])('an opaque, %s thing hides what is behind it, but not itself', (body) => {
  const screen = { name: 'screen', kind: 'house', x: 4, y: 10, width: 1, height: 2, opaque: true, body };
  const { dog } = play({ things: [screen, { ...bowl, x: 6, known: false }] }, 1);
  expect([...dog.beliefs.keys()].map(({ name }) => name)).toEqual(['screen']);
});

test('a creature walks 1 m a second, and its posture changes the pace but not the way', () => {
  expect(play({ things: [bowl], goals: [fetch] }, 8).dog).toMatchObject({
    x: expect.closeTo(4),
    y: expect.closeTo(10),
  });
  const { dog } = play({ things: [bowl], goals: [fetch], gauges: [itch] }, 8);
  expect(dog).toMatchObject({ x: expect.closeTo(2 + 3 * 0.25 + 5 * 0.5), y: expect.closeTo(10) });
});

test.each([{ radius: 1.5 }, { width: 0.5, height: 3 }])('a creature finds its way round an obstacle of %j', (size) => {
  const { story } = play({ things: [bowl, { name: 'rock', kind: 'rock', x: 7, y: 10, ...size }], goals: [fetch] }, 60);
  expect(story[1]).toMatch(/achieves fetch/);
});

test('a blocked plan gives way to the next, and the goal does not fail', () => {
  const wall = { name: 'wall', kind: 'wall', x: 4, y: 10, width: 0.5, height: 20 };
  const plans = [{ actions: [{ do: 'goTo' }] }, { actions: [{ do: 'wait', ticks: 1 }] }];
  const { story } = play({ things: [bowl, wall], goals: [{ ...fetch, plans }] }, 40);
  expect(story.slice(0, 3).map((line) => line.replace(/^\d+ /, ''))).toEqual([
    'starts fetch',
    'is blocked bowl',
    'achieves fetch',
  ]);
});

test('a goal with no plan that applies fails, and rests for 8 ticks', () => {
  const plans = [{ when: { knows: { kind: 'food' } }, actions: [{ do: 'goTo' }] }];
  const { story } = play({ goals: [{ name: 'eat', priority: 1, plans }] }, 10);
  expect(story).toEqual(['1 starts eat', '1 fails eat', '10 starts eat', '10 fails eat']);
});

test('asking a sense fails a plan when it finds nothing', () => {
  const ask = (by) =>
    play({ things: [{ ...bowl, x: 5 }], goals: [{ ...fetch, plans: [{ actions: [{ do: 'sense', by }] }] }] }, 2)
      .story[1];
  expect([ask('sight'), ask('smell')]).toEqual(['1 achieves fetch', '2 fails fetch']);
});

test('a higher goal suspends an action, which resumes where it stopped', () => {
  const goals = [
    goal('nap', 1, [{ do: 'wait', ticks: 5 }]),
    goal('scratch', 2, [{ do: 'wait', ticks: 2 }], { when: { feels: 'itchy' } }),
  ];
  expect(play({ gauges: [itch], goals }, 9).story).toEqual([
    '1 starts nap',
    '4 feels itchy',
    '4 suspends nap',
    '4 starts scratch',
    '6 achieves scratch',
    '6 resumes nap',
    '8 achieves nap',
  ]);
});

test.each([
  { boost: 1, doing: 'nap' },
  { boost: 2, doing: 'scratch' },
])('with a boost of $boost the goal is $doing, as the current one wins ties', ({ boost, doing }) => {
  const goals = [goal('scratch', 1, [{ do: 'wait' }], { boost: { itchy: boost } }), goal('nap', 2, [{ do: 'wait' }])];
  expect(play({ gauges: [itch], goals }, 6).dog.doing).toBe(doing);
});

test.each([
  { committed: false, end: '4 drops nap', joy: 0 },
  { committed: true, end: '6 achieves nap', joy: 2 },
])('when its condition lapses, a goal with committed $committed ends in "$end"', ({ committed, end, joy }) => {
  const { story, dog } = play(
    {
      gauges: [itch, { name: 'joy', positive: { emotion: 'glad', at: 9 }, rate: 0 }],
      appraisals: [
        { id: 'won', on: 'succeeded', gauge: 'joy', amount: 2 },
        { id: 'lost', on: 'failed', gauge: 'joy', amount: 1 },
      ],
      goals: [goal('nap', 1, [{ do: 'wait', ticks: 5 }], { when: { not: 'itchy' }, committed })],
    },
    10,
  );
  expect([story.at(-1), dog.mind.level('joy')]).toEqual([end, joy]);
});

test.each([
  { heading: 0, friends: ['Pal'], pride: 2 },
  { heading: 180, friends: ['Pal'], pride: 0 },
  { heading: 0, friends: [], pride: 0 },
])('facing $heading with friends $friends, a success gives pride of $pride', ({ heading, friends, pride }) => {
  const { dog } = play(
    {
      creatures: [
        { ...rex, heading, friends, goals: [] },
        { ...rex, name: 'Pal', x: 5 },
      ],
      gauges: [{ name: 'pride', positive: { emotion: 'proud', at: 4 }, rate: 0 }],
      appraisals: [{ id: 'saw it', on: 'friendSucceeded', gauge: 'pride', amount: 2, about: true }],
      goals: [goal('trick', 1, [{ do: 'wait', ticks: 1 }])],
    },
    6,
  );
  expect(dog.mind.value('pride', 'Pal')).toBe(pride);
});

test('a hungry dog that knows of no food wanders until it smells some', () => {
  const actions = [{ do: 'wander', until: { knows: { kind: 'food', by: 'smell' } } }, { do: 'goTo' }];
  const { story } = play({ things: [{ ...bowl, known: false, smells: true }], goals: [goal('eat', 1, actions)] }, 400);
  expect(story[1]).toMatch(/achieves eat/);
});
