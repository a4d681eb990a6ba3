// The gauges of the other papers, as data alone.
import { appraise, linear, Mind, plateau, urge } from 'affect-arena/affect';
import { describe, expect, test } from 'vitest';
import { near } from './near.ts';

describe('a driver waiting at the crossroad (Krueger et al. 2013)', () => {
  const negative = {
    max: Number.POSITIVE_INFINITY,
    decay: plateau(0.1, 1),
    decays: 'whenQuiet',
    gain: { bias: 0, scale: 0.5, floor: 0.1, traits: { neuroticism: 0.341 } },
    shift: { neuroticism: 1, openness: -0.1, agreeableness: -0.75, conscientiousness: -0.3 },
  };

  test.each([
    ['resilient', [-0.7, 0.6, 0.3, 0.475, 0.6], [0, 0.75, 0.2, 0.684, 0.6, 0.552, 1.2, 0.354]],
    ['overcontrolled', [0.8, -0.6, -0.3, -0.1, -0.1], [0, 0.45, 0.3139, 0.3464, 0.9959, 0.1213, 2.0189, 0.0294]],
    ['undercontrolled', [0.4, -0.1, -0.1, -0.5, -0.8], [0, 0.22, 0.2, 0.154, 0.7624, 0, 1.7854, 0]],
  ])('loses politeness if %s', (_, [neuroticism, extraversion, openness, agreeableness, conscientiousness], trace) => {
    const personality = { neuroticism, extraversion, openness, agreeableness, conscientiousness };
    const mind = new Mind({ personality, gauges: { negative } });
    const readings = [];
    for (let second = 0; second <= 60; second++) {
      const shifted = mind.shiftedPersonality;
      const politeness = (0.8 * shifted.agreeableness + 0.2 * shifted.conscientiousness + 1) / 2;
      if ([0, 10, 30, 60].includes(second)) readings.push(mind.level('negative'), politeness);
      mind.stimulate('negative', 0.2);
      mind.tick();
    }
    expect(readings).toEqual(near(...trace));
  });
});

describe('a dog (Padgham & Taylor 1997)', () => {
  const barkedAt = [{ id: 'barked at', event: 'bark', gauge: 'upset', amount: -1, object: ({ by }) => by }];

  function barkAt(at: number, rate: number, barks: number) {
    const upset = { min: -10, max: 0, decay: linear(rate), decays: 'whenQuiet', thresholds: [{ name: 'upset', at }] };
    const mind = new Mind({ gauges: { upset } });
    const levels = [];
    const events = [];
    for (let tick = 1; tick <= 30; tick++) {
      if (tick <= barks) appraise(mind, barkedAt, { type: 'bark', by: 'Max' });
      events.push(...mind.tick().map((event) => ({ tick, ...event })));
      levels.push(mind.level('upset'));
    }
    return { levels, events };
  }

  test("follows the paper's trace of Fido's fear", () => {
    const { levels, events } = barkAt(-3, 1, 4);
    expect(levels.slice(0, 9)).toEqual([-1, -2, -3, -4, -3, -2, -1, 0, 0]);
    expect(events).toEqual([
      { tick: 3, type: 'onset', name: 'upset', gauge: 'upset', object: 'Max' },
      { tick: 6, type: 'offset', name: 'upset', gauge: 'upset', object: 'Max' },
    ]);
  });

  test.each([
    ["Fido's fear", -3, 1, [3, 6], [3, 10]],
    ["Max's fear", -8, 2, [], []],
    ["Max's anger", -2, 0.25, [2, 13], [2, 23]],
    ["Fido's anger", -5, 0.5, [], [5, 9]],
  ])('turns %s on and off by its threshold and rate', (_, at, rate, afterFour, afterSix) => {
    const ticks = [4, 6].map((barks) => barkAt(at, rate, barks).events.map(({ tick }) => tick));
    expect(ticks).toEqual([afterFour, afterSix]);
  });

  test('grows hungry at tick 40, and stays so until it is sated', () => {
    const thresholds = [{ name: 'hungry', at: -5, release: -1 }];
    const hunger = { min: -10, max: 0, decay: urge(0.125, 'min'), decays: 'whenQuiet', thresholds };
    const mind = new Mind({ gauges: { hunger } });
    const changes = [];
    for (let tick = 1; tick <= 50; tick++) {
      if (mind.isOn('hunger', 'hungry')) mind.stimulate('hunger', 1);
      if (mind.tick().length > 0) changes.push(tick);
    }
    expect(changes).toEqual([40, 45]);
  });
});

describe('a speaker (Campano & Sabouret 2009)', () => {
  const anger = { combine: 'saturate', decay: linear(0.1), decays: 'whenQuiet' };

  test('grows angrier with each insult, and cools at a line that is none', () => {
    const mind = new Mind({ gauges: { anger } });
    mind.set('anger', 0.5);
    const trace = [0.3, 0.525, 0.7, 0].map((stimulus) => {
      mind.stimulate('anger', stimulus);
      mind.tick();
      return mind.level('anger');
    });
    expect(trace).toEqual(near(0.65, 0.83375, 0.9501, 0.8501));
  });
});
