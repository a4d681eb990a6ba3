import type { WorldSpec } from '../world.ts';
import { dogs } from './dogs.ts';

const mouse = { kind: 'mouse', radius: 0.3, scatter: 1, call: 'Squeak!' };

/** Two mice and one wheel. The paper gives the cast, and says that they play, hide and get frustrated. */
export const mice: WorldSpec = {
  version: 1,
  name: 'Mouse World',
  width: 10,
  height: 10,
  creatures: [
    {
      name: 'Nib',
      ...mouse,
      x: 2,
      y: 2.5,
      personality: { concerns: ['stimulation'], thresholds: { afraid: -7 }, rates: { fear: 2 } },
    },
    {
      name: 'Pip',
      ...mouse,
      x: 6.5,
      y: 4,
      personality: { concerns: ['stimulation'], thresholds: { afraid: -2 }, rates: { fear: 0.25 } },
    },
  ],
  things: [
    { name: 'wheel', kind: 'wheel', x: 4.5, y: 5.5, radius: 0.9, body: 'open', known: true, holds: 1 },
    { name: 'house', kind: 'house', x: 8, y: 8, width: 2.2, height: 1.8, body: 'open', opaque: true, known: true },
    { name: 'cheese', kind: 'food', x: 7.5, y: 1.8, radius: 0.3, smells: true },
    { name: 'block', kind: 'block', x: 1.8, y: 8, width: 1.4, height: 1, opaque: true },
  ],
  gauges: [
    ...dogs.gauges.filter(({ name }) => ['fear', 'happiness', 'boredom'].includes(name)),
    { name: 'frustration', negative: { emotion: 'frustrated', at: -3, posture: 'hackles up' }, rate: 0.25 },
    // At a dog's rate they would hardly leave the cheese.
    {
      name: 'hunger',
      negative: { emotion: 'hungry', at: -5, release: -1, posture: 'sniffing' },
      rate: 0.025,
      urge: true,
    },
  ],
  appraisals: [
    { id: 'squeaked at', on: 'called', gauge: 'fear', amount: -1, about: true },
    { id: 'the wheel is taken', on: 'refused', gauge: 'frustration', amount: -1, about: true },
    { id: 'running the wheel', on: 'used', kind: 'wheel', gauge: 'boredom', amount: 0.5 },
    ...dogs.appraisals.filter(({ id }) => ['a bite of food', 'a goal succeeded', 'a goal failed', 'idle'].includes(id)),
  ],
  goals: [
    {
      name: 'hide',
      when: { feels: 'afraid', knows: { kind: 'house' } },
      priority: 100,
      committed: true,
      plans: [{ actions: [{ do: 'goTo' }, { do: 'use', ticks: 16 }, { do: 'use', until: { not: 'afraid' } }] }],
    },
    {
      name: 'squeak',
      when: { feels: 'frustrated', knows: { objectOf: 'frustration' } },
      priority: 70,
      plans: [{ actions: [{ do: 'face' }, { do: 'call' }] }],
    },
    {
      name: 'run the wheel',
      when: { feels: 'bored', knows: { kind: 'wheel' } },
      priority: 40,
      committed: true,
      // After one try and a rest, frustration would have faded before the next.
      plans: [{ actions: [{ do: 'goTo' }, { do: 'use', tries: 5, ticks: 40 }] }],
    },
    ...dogs.goals.filter(({ name }) => ['eat', 'rest'].includes(name)),
  ],
};
