import type { WorldSpec } from '../world.ts';

const goToAndEat = [
  { do: 'goTo' },
  { do: 'sense', by: 'smell' },
  { do: 'use', every: 3, until: { not: 'hungry' } },
] as const;

/** Max and Fido. Only Fido's threshold and rate for fear are the paper's numbers; the rest keep its ordering. */
export const dogs: WorldSpec = {
  version: 1,
  name: 'Dog World',
  width: 20,
  height: 20,
  senses: { sight: 8, fieldOfView: 180, smell: 5, hearing: 10 },
  creatures: [
    {
      name: 'Max',
      kind: 'dog',
      x: 11.1,
      y: 10.4,
      heading: 200,
      call: 'Woof!',
      friends: ['Fido'],
      levels: { hunger: -10 },
      personality: {
        concerns: ['food', 'stimulation'],
        thresholds: { afraid: -8, angry: -2, sad: -4, happy: 4 },
        rates: { fear: 2, anger: 0.25 },
      },
    },
    {
      name: 'Fido',
      kind: 'dog',
      x: 4.5,
      y: 8,
      scatter: 1.5,
      call: 'Woof!',
      friends: ['Max'],
      levels: { hunger: -6 },
      personality: {
        concerns: ['food', 'stimulation'],
        thresholds: { afraid: -3, angry: -5, sad: -3, happy: 3 },
        rates: { fear: 1, anger: 0.5 },
      },
    },
  ],
  things: [
    { name: 'bowl', kind: 'food', x: 10, y: 10, radius: 0.45, smells: true },
    { name: 'ball', kind: 'ball', x: 13, y: 7, radius: 0.3, body: 'rolling' },
    { name: 'oak', kind: 'tree', x: 5, y: 15, radius: 1.6, opaque: true },
    { name: 'bush', kind: 'tree', x: 7.5, y: 3.5, radius: 1, opaque: true },
    { name: 'shed', kind: 'shed', x: 16, y: 16, width: 4, height: 3, opaque: true },
    { name: 'wall', kind: 'wall', x: 16, y: 3.5, width: 4.5, height: 0.6, opaque: true },
  ],
  gauges: [
    { name: 'fear', negative: { emotion: 'afraid', at: -3, speed: 1.5, posture: 'crouched' }, rate: 1 },
    { name: 'anger', negative: { emotion: 'angry', at: -5, posture: 'hackles up' }, rate: 0.5 },
    {
      name: 'happiness',
      negative: { emotion: 'sad', at: -3, speed: 0.7 },
      positive: { emotion: 'happy', at: 3, speed: 1.2, posture: 'wagging' },
      rate: 0.125,
    },
    {
      name: 'pride',
      negative: { emotion: 'ashamed', at: -4, posture: 'head down' },
      positive: { emotion: 'proud', at: 4, posture: 'head up' },
      rate: 0.25,
    },
    { name: 'boredom', negative: { emotion: 'bored', at: -5, posture: 'yawning' }, rate: 0.25 },
    {
      name: 'hunger',
      negative: { emotion: 'hungry', at: -5, release: -1, posture: 'sniffing' },
      rate: 0.125,
      urge: true,
    },
  ],
  appraisals: [
    { id: 'barked at', on: 'called', gauge: 'fear', amount: -1, about: true },
    { id: 'a bite of food', on: 'used', kind: 'food', gauge: 'hunger', amount: 1 },
    { id: 'playing', on: 'tick', when: { doing: 'play' }, gauge: 'boredom', amount: 0.5 },
    { id: 'a goal succeeded', on: 'succeeded', gauge: 'happiness', amount: 2 },
    { id: 'a goal failed', on: 'failed', gauge: 'happiness', amount: -2 },
    { id: 'a friend succeeded', on: 'friendSucceeded', gauge: 'pride', amount: 2, about: true },
    {
      id: 'a dog near my food',
      on: 'tick',
      concern: 'food',
      when: { using: 'food', knows: { kind: 'dog', nearMine: 3 } },
      gauge: 'anger',
      amount: -1,
      about: true,
    },
    { id: 'idle', on: 'tick', concern: 'stimulation', when: { doing: 'rest' }, gauge: 'boredom', amount: -0.5 },
  ],
  goals: [
    {
      name: 'flee',
      when: { feels: 'afraid', knows: { objectOf: 'fear' } },
      priority: 100,
      plans: [{ actions: [{ do: 'runFrom' }] }],
    },
    {
      name: 'drive off',
      when: { feels: 'angry', knows: { objectOf: 'anger', within: 4 } },
      priority: 80,
      plans: [{ actions: [{ do: 'face' }, { do: 'call' }] }],
    },
    {
      name: 'eat',
      when: { feels: 'hungry' },
      priority: 60,
      plans: [
        { when: { knows: { kind: 'food' } }, actions: [...goToAndEat] },
        { actions: [{ do: 'wander', until: { knows: { kind: 'food', by: 'smell' } } }, ...goToAndEat] },
      ],
    },
    {
      name: 'play',
      when: { feels: 'bored' },
      priority: 40,
      // One tick of play takes boredom back over its threshold, so without this no game would last longer.
      committed: true,
      plans: [
        { when: { knows: { kind: 'ball', by: 'sight' } }, actions: [{ do: 'chase', ticks: 20 }] },
        { when: { knows: { friend: true, by: 'sight' } }, actions: [{ do: 'chase', within: 0.3, ticks: 20 }] },
        { actions: [{ do: 'wander', ticks: 20 }] },
      ],
    },
    { name: 'rest', priority: 0, plans: [{ actions: [{ do: 'wait' }] }] },
  ],
};
