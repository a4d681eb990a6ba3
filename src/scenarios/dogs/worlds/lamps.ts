import type { WorldSpec } from '../world.ts';
import { dogs } from './dogs.ts';

const ball = { kind: 'ball', radius: 0.3, body: 'rolling', bursts: 5 } as const;

/** A parent lamp, a child lamp and some balls, which is all that the paper says of this world. */
export const lamps: WorldSpec = {
  version: 1,
  name: 'Lamp World',
  width: 10,
  height: 10,
  creatures: [
    {
      name: 'Parent',
      kind: 'lamp',
      x: 2.5,
      y: 6,
      radius: 0.55,
      friends: ['Child'],
      goals: ['comfort', 'watch'],
      personality: { concerns: ['stimulation'], thresholds: { sad: -6, happy: 6 }, rates: { happiness: 0.125 } },
    },
    {
      name: 'Child',
      kind: 'lamp',
      x: 4.5,
      y: 4.5,
      scatter: 1,
      radius: 0.35,
      friends: ['Parent'],
      goals: ['play', 'rest'],
      personality: { concerns: ['stimulation'], thresholds: { sad: -2, happy: 2 }, rates: { happiness: 0.5 } },
    },
  ],
  things: [
    { name: 'first ball', x: 6.5, y: 4.5, ...ball },
    { name: 'second ball', x: 7.5, y: 8, ...ball },
    { name: 'third ball', x: 3, y: 1.8, ...ball },
    { name: 'fourth ball', x: 8.3, y: 2, ...ball },
    { name: 'books', kind: 'books', x: 1.4, y: 9, width: 1.8, height: 1.2, opaque: true },
  ],
  gauges: dogs.gauges.filter(({ name }) => ['happiness', 'pride', 'boredom'].includes(name)),
  appraisals: [
    { id: 'the ball burst', on: 'burst', gauge: 'happiness', amount: -6 },
    // A stimulus takes the place of decay, so comfort must outdo the child's own rate of 0.5 to be of any use.
    {
      id: 'comforted',
      on: 'tick',
      when: { feels: 'sad', knows: { friend: true, within: 1.5 } },
      gauge: 'happiness',
      amount: 1,
    },
    ...dogs.appraisals.filter(({ gauge }) => ['happiness', 'pride', 'boredom'].includes(gauge)),
  ],
  goals: [
    {
      name: 'comfort',
      when: { knows: { friend: true, feels: 'sad' } },
      priority: 60,
      plans: [{ actions: [{ do: 'goTo' }, { do: 'watch' }] }],
    },
    {
      name: 'play',
      when: { feels: 'bored' },
      priority: 40,
      committed: true,
      plans: [
        { when: { knows: { kind: 'ball' } }, actions: [{ do: 'goTo' }, { do: 'use', ticks: 1 }] },
        { when: { not: 'sad' }, actions: [{ do: 'wander', ticks: 20 }] },
      ],
    },
    {
      name: 'watch',
      when: { knows: { friend: true } },
      priority: 10,
      plans: [{ actions: [{ do: 'chase', within: 1.5 }] }],
    },
    ...dogs.goals.filter(({ name }) => name === 'rest'),
  ],
};
