import { appraise, EMOTIONS, exponential, InputError, linear, Mind, plateau, urge } from 'affect-arena/affect';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { near, wait } from './near.ts';

const thresholds = [
  { name: 'high', at: 0.5, release: 0.3 },
  { name: 'low', at: -0.5 },
];
const gauges = {
  anger: { combine: 'saturate', decay: exponential(5), pad: EMOTIONS.anger, gain: { traits: { neuroticism: 0.5 } } },
  cheer: { min: -1, rest: 0.1, decay: linear(0.07), decays: 'whenQuiet', thresholds },
  gloom: { min: -2, max: 3, decay: plateau(0.1, 1), decays: 'whenQuiet', shift: { neuroticism: 1 } },
  hunger: { decay: urge(0.02, 'max'), thresholds: thresholds.slice(0, 1) },
  esteem: { relation: true, combine: 'saturate', decay: exponential(50) },
};
const regard = [{ emotion: 'anger', relation: 'esteem', factor: -0.5 }];
const contagion = { rate: 0.2, relation: 'esteem' };

function makeMind(change = {}) {
  const mind = new Mind({ name: 'me', gauges, regard, contagion, ...change });
  mind.setRest('esteem', 0.2, 'ann');
  return mind;
}

describe('gauges', () => {
  test('each object has its own instance, and the level is the one furthest from rest', () => {
    const mind = makeMind();
    mind.stimulate('cheer', 0.4, 'ann');
    mind.stimulate('cheer', -0.5, 'bob');
    expect([mind.value('cheer'), mind.value('cheer', 'ann'), mind.level('cheer')]).toEqual(near(0.1, 0.5, -0.4));
    expect(mind.strongestFeeling()).toEqual({ gauge: 'cheer', object: 'bob', value: -0.4 });
    mind.clear('cheer', 'bob');
    expect(mind.strongestObject('cheer')).toBe('ann');
  });

  test('a stimulus is scaled by the shifted personality, unless it is raw', () => {
    const mind = makeMind({ personality: { neuroticism: 0.2 } });
    mind.stimulate('gloom', 0.4);
    expect([mind.stimulate('anger', 0.5), mind.stimulate('anger', 0.5, undefined, { raw: true })]).toEqual(
      near(0.65, 0.5),
    );
    expect(mind.value('anger')).toBeCloseTo(0.825, 12);
  });

  test('only the stimulated instance is spared from decay', () => {
    const mind = makeMind();
    mind.set('cheer', 0.8, 'bob');
    mind.stimulate('cheer', 0.4, 'ann');
    mind.tick();
    expect([mind.value('cheer', 'ann'), mind.value('cheer', 'bob')]).toEqual(near(0.5, 0.73));
  });

  test('a spent feeling is forgotten, and a relation returns to its own rest', () => {
    const mind = makeMind();
    for (const object of ['ann', 'bob']) mind.stimulate('anger', 0.5, object);
    expect([mind.value('esteem', 'ann'), mind.value('esteem', 'bob')]).toEqual(near(-0.1, -0.25));
    wait(mind, 1000);
    expect([mind.objects('anger'), mind.objects('esteem')]).toEqual([[], ['ann']]);
    expect(mind.value('esteem', 'ann')).toBeCloseTo(0.2, 6);
  });

  test('a held gauge stays at rest, though its regard still acts', () => {
    const mind = makeMind({ gauges: { ...gauges, anger: { held: true }, hunger: { ...gauges.hunger, held: true } } });
    mind.stimulate('anger', 0.5, 'bob');
    expect(mind.value('esteem', 'bob')).toBe(-0.25);
    mind.tick();
    expect(mind.strongestFeeling()).toBeUndefined();
  });
});

describe('contagion', () => {
  test('lifts the hearer part of the way, and leaves its relations alone', () => {
    const mind = makeMind({ personality: { agreeableness: 0.5 } });
    mind.set('anger', 0.2, 'bob');
    mind.catchFeeling({ gauge: 'anger', object: 'bob', value: 0.8 }, 'ann');
    expect([mind.value('anger', 'bob'), mind.value('esteem', 'bob')]).toEqual(near(0.2432, 0));
  });

  test.each([
    { gauge: 'anger', object: 'me', value: 0.8 },
    { gauge: 'anger', value: 0.1 },
    { gauge: 'esteem', object: 'bob', value: 0.8 },
    { gauge: 'ennui', value: 0.8 },
  ])('does not pass on %j', (feeling) => {
    const mind = makeMind();
    mind.set('anger', 0.2);
    const before = mind.save();
    mind.catchFeeling(feeling, 'ann');
    expect(mind.save()).toEqual(before);
  });

  test.each([7, -7])('never carries the hearer past a sender at %d', (value) => {
    const wide = { min: -10, max: 10, combine: 'saturate' };
    const mind = makeMind({ personality: { agreeableness: 1 }, gauges: { ...gauges, wide } });
    for (let time = 0; time < 500; time++) mind.catchFeeling({ gauge: 'wide', value }, 'ann');
    expect(mind.value('wide') / value).toBeGreaterThan(0.9);
    expect(mind.value('wide') / value).toBeLessThanOrEqual(1);
  });
});

test('an appraisal applies the matching rows in order, and says what each did', () => {
  const table = [
    { id: 'insulted', event: 'insult', gauge: 'anger', amount: ({ size }) => size, object: ({ by }) => by },
    { id: 'crushed', event: 'insult', when: ({ size }) => size > 0.9, gauge: 'gloom', amount: 1 },
    { id: 'praised', event: 'praise', gauge: 'cheer', amount: 1 },
    { id: 'brooding', event: 'insult', gauge: 'gloom', amount: (_, mind) => mind.level('anger') / 2 },
    { id: 'let go', event: 'insult', gauge: 'anger', amount: 'clear', object: 'bob' },
  ];
  expect(appraise(makeMind(), table, { type: 'insult', by: 'bob', size: 0.5 })).toEqual([
    { row: 'insulted', gauge: 'anger', object: 'bob', before: 0, after: 0.5 },
    { row: 'brooding', gauge: 'gloom', object: undefined, before: 0, after: 0.25 },
    { row: 'let go', gauge: 'anger', object: 'bob', before: 0.5, after: 0 },
  ]);
});

describe('under any stimuli', () => {
  const stimulus = fc.tuple(
    fc.constantFrom(...Object.keys(gauges)),
    fc.double({ min: -3, max: 3, noNaN: true }),
    fc.constantFrom('ann', 'bob', '__proto__', undefined),
  );
  const lives = fc.array(fc.option(stimulus, { freq: 2 }), { maxLength: 80, size: 'max' });
  const instances = (mind) =>
    mind.save().gauges.flatMap(({ name, instances }) => instances.map((instance) => ({ name, ...instance })));
  const live = (mind, steps) =>
    steps.flatMap((step) => {
      if (step === null) return mind.tick();
      const [gauge, amount, object] = step;
      mind.stimulate(gauge, amount, gauge === 'esteem' ? (object ?? 'ann') : object);
      return [];
    });

  test('values stay in range, and onsets and offsets alternate', () => {
    fc.assert(
      fc.property(lives, (steps) => {
        const mind = makeMind();
        const events = live(mind, steps);
        for (const { name, value } of instances(mind)) {
          expect(value).toBeGreaterThanOrEqual(gauges[name].min ?? (name === 'esteem' ? -1 : 0));
          expect(value).toBeLessThanOrEqual(gauges[name].max ?? 1);
        }
        for (const threshold of ['cheer high', 'cheer low', 'hunger high']) {
          const types = events.filter(({ gauge, name }) => `${gauge} ${name}` === threshold).map(({ type }) => type);
          expect(types).toEqual(types.map((_, index) => (index % 2 === 0 ? 'onset' : 'offset')));
        }
      }),
    );
  });

  test('everything but an urge then approaches rest and never crosses it', () => {
    fc.assert(
      fc.property(lives, (steps) => {
        const mind = makeMind();
        live(mind, [...steps, null]);
        for (let tick = 0; tick < 20; tick++) {
          const moved = instances(mind).filter(
            ({ name, value, rest }) => name !== 'hunger' && Math.abs(value - rest) > 1e-9,
          );
          mind.tick();
          for (const { name, object, value, rest } of moved) {
            const left = (mind.value(name, object ?? undefined) - rest) / (value - rest);
            expect(left >= 0 && left < 1).toBe(true);
          }
        }
      }),
    );
  });

  test('saving and restoring at any moment changes nothing afterwards', () => {
    fc.assert(
      fc.property(lives, lives, lives, (before, other, after) => {
        const [mind, copy] = [makeMind(), makeMind()];
        live(mind, before);
        live(copy, other);
        copy.restore(JSON.parse(JSON.stringify(mind.save())));
        expect(copy.strongestFeeling()).toEqual(mind.strongestFeeling());
        expect(live(copy, after)).toEqual(live(mind, after));
        expect(copy.save()).toEqual(mind.save());
      }),
    );
  });
});

describe('bad input', () => {
  test.each([
    [{ personality: { neuroticism: 7 } }, 'Mind: personality.neuroticism is 7, but traits run from -1 to 1.'],
    [{ gauges: { joy: { tau: 3 } } }, 'gauges.joy has "tau", but it must be a record whose fields are'],
    [{ gauges: { joy: { decay: 0.9 } } }, 'gauges.joy.decay is 0.9, but it must be a law'],
    [{ gauges: { joy: { min: 2 } } }, 'gauges.joy.min is 2'],
    [{ gauges: { joy: { rest: 2 } } }, 'gauges.joy.rest is 2'],
    [{ gauges: { joy: { max: Number.POSITIVE_INFINITY, combine: 'saturate' } } }, 'can only "add"'],
    [{ gauges: { joy: { thresholds: [{ name: 'glad', at: 0 }] } } }, 'thresholds[0].at is 0'],
    [{ gauges: { joy: { thresholds: [{ name: 'glad', at: 0.5, release: 0.6 }] } } }, 'release is 0.6'],
    [{ gauges, regard: [{ emotion: 'anger', relation: 'cheer', factor: 1 }] }, 'regard[0].relation is "cheer"'],
    [{ contagion }, 'contagion.relation is "esteem"'],
  ])('a bad definition is refused: %#', (spec, message) => {
    expect(() => new Mind(spec)).toThrow(message);
  });

  test.each([
    [['angre', 1], 'the gauge is "angre", but this mind has anger, cheer'],
    [['anger', Number.NaN], 'the amount for anger is NaN'],
    [['esteem', 1], 'the object of esteem is missing'],
  ])('the stimulus %j is refused', (stimulus, message) => {
    expect(() => makeMind().stimulate(...stimulus)).toThrow(message);
  });

  test.each([
    (state) => Object.assign(state, { version: 2 }),
    (state) => Object.assign(state.moodOffset, { arousal: null }),
    (state) => state.gauges.pop(),
    (state) => state.gauges[4].on.push('smitten'),
    (state) => state.gauges[4].instances.shift(),
    (state) => state.gauges[4].instances.push(state.gauges[4].instances[1]),
    (state) => Object.assign(state.gauges[4].instances[1], { value: 2 }),
  ])('a damaged state is refused, and the mind is left as it was: %#', (damage) => {
    const state = makeMind().save();
    damage(state);
    const mind = makeMind();
    mind.stimulate('anger', 0.5);
    const before = mind.save();
    expect(() => mind.restore(state)).toThrow(InputError);
    expect(mind.save()).toEqual(before);
  });
});
