import { expect, test } from 'vitest';
import { holdComparison } from '../../src/tournament/comparison.ts';
import { noisyScore, simulatedPlay } from './simulated.ts';

async function compare([a, b], seed, terms = {}, play = simulatedPlay(noisyScore)) {
  const field = { names: [a, b, 'rival2', 'rival7'], refusals: [] };
  const all = { seed: `${seed}`, division: 'duel', rounds: 1, battles: 100, ...terms };
  return (await holdComparison(field, [a, b], all, play)).result;
}

test('two equals whose luck is unrelated are told apart in under 5% of seeds, despite ten looks', async () => {
  let found = 0;
  for (let seed = 0; seed < 300; seed++) found += Number((await compare(['old5', 'new5'], seed)).better !== null);
  expect(found).toBeLessThanOrEqual(15);
});

test.each(['duel', 'melee'])(
  'in a %s, a real difference is found early, whichever is named first',
  async (division) => {
    const forward = await compare(['old4', 'new8'], 1, { division });
    expect(forward).toMatchObject({ better: 'new8', verdict: 'new8 is better', battlesPerPairing: 10 });
    expect(forward.difference + forward.interval).toBeLessThan(0);
    expect(await compare(['new8', 'old4'], 1, { division })).toMatchObject({
      better: 'new8',
      difference: -forward.difference,
    });
  },
);

test('both get the same seeds and seats', async () => {
  const bySeedAndSeat = simulatedPlay((name, { seed, entrants }) => seed.charCodeAt(1 + entrants.indexOf(name)));
  expect(await compare(['a', 'z'], 1, {}, bySeedAndSeat)).toMatchObject({
    difference: 0,
    verdict: 'too close to call',
  });
});

test('four battles are too few to call anything', async () => {
  expect(await compare(['old0', 'new9'], 1, { battles: 4 })).toMatchObject({ interval: null, better: null });
});

test('a candidate that has to be killed is the worse', async () => {
  const faultsOf = ({ entrants }) => (entrants.includes('new9') ? [{ bot: 'new9', kind: 'memory' }] : []);
  const comparison = await compare(['old0', 'new9'], 1, {}, simulatedPlay(noisyScore, faultsOf));
  expect(comparison).toMatchObject({ better: 'old0', difference: null, interval: null });
});
