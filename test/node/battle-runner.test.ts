import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomStream } from '../../src/core/random.ts';
import { BattleRunner } from '../../src/node/runs/battle-runner.ts';
import { namesOf, simulate } from '../tournament/simulated.ts';

/** Holds a tournament on workers that answer out of order. `dies(name, random)` says whether a bot is killed. */
async function hold({ capacity, pace, division = 'duel' }, dies) {
  const delays = randomStream(pace);
  const asked = [];
  const executor = {
    capacity,
    async play({ contestants, settings }) {
      asked.push({ seed: settings.seed, names: contestants.map(({ name }) => name) });
      for (let wait = Math.floor(delays() * 8); wait > 0; wait--) await setImmediate();
      const random = randomStream(settings.seed);
      const results = contestants.map(({ name }) => ({ name, score: random(), firsts: 0 }));
      const faults = contestants
        .filter(({ name }) => dies(name, random))
        .map(({ name }) => ({ bot: name, kind: 'hang' }));
      return { rounds: 1, results, faults };
    },
  };
  const names = namesOf(12);
  const contestants = names.map((name) => ({ name, spec: { name }, tanks: [name], bundles: [{ hash: name }] }));
  const runner = new BattleRunner({ settings: {}, executor });
  runner.enter(contestants);
  return { result: await simulate(names, { division }, runner.play), asked };
}

test.each(['duel', 'melee'])(
  'in a %s, who is killed does not depend on the workers or their pace',
  async (division) => {
    const sometimes = (name, random) => /[1-4]$/.test(name) && random() < 0.15;
    const { result } = await hold({ capacity: 1, pace: 0, division }, sometimes);
    expect(result.faults.length).toBeGreaterThan(1);
    const workers = fc.record({ capacity: fc.integer({ min: 0, max: 40 }), pace: fc.nat() });
    const isAlike = async (setup) => {
      const other = await hold({ ...setup, division }, sometimes);
      expect(other.result).toEqual(result);
      expect(new Set(other.asked.map(({ seed }) => seed)).size).toBe(other.asked.length);
    };
    await fc.assert(fc.asyncProperty(workers, isAlike), { seed: 4, numRuns: 25 });
  },
);

test.each([1, 8, 64])(
  'with room for %i battles at once, bots that always hang are each killed once',
  async (capacity) => {
    const hangers = ['bot2', 'bot5', 'bot7'];
    const { asked } = await hold({ capacity, pace: 1 }, (name) => hangers.includes(name));
    expect(hangers.map((name) => asked.filter(({ names }) => names.includes(name)).length)).toEqual([1, 1, 1]);
  },
);
