import { expect, test } from 'vitest';
import { coverage, namesOf, noisyScore, simulate, simulatedPlay, strengthOf } from './simulated.ts';

const fault = (bot, kind, message = kind) => ({ bot, kind, round: 1, turn: 1, message });
const hangs = (name) => (fixture) => (fixture.entrants.includes(name) ? [fault(name, 'hang')] : []);
const byStrength = simulatedPlay((name) => strengthOf(name) + 1);

test('against fixed opponents, nobody moves anybody else, and a killed opponent stops the run', async () => {
  const terms = { format: 'fixed-opponents', opponents: ['bot7', 'bot8'] };
  for (const division of ['duel', 'melee']) {
    const [few, many] = await Promise.all(
      [2, 5].map((count) => simulate(namesOf(count), { ...terms, division }, simulatedPlay(noisyScore))),
    );
    for (const { rank, ...row } of few.standings) expect(many.standings).toContainEqual(expect.objectContaining(row));
    expect(many.pairings.map(({ a, b }) => `${a} ${b}`).sort()).toEqual(
      namesOf(5).flatMap((a) => [`${a} bot7`, `${a} bot8`]),
    );
  }
  const killing = simulatedPlay(noisyScore, ({ entrants }) =>
    entrants.includes('bot8') ? [{ bot: 'bot8', kind: 'hang' }] : [],
  );
  await expect(simulate(namesOf(2), terms, killing)).rejects.toThrow('bot8 cannot play');
});

test('by score, one large win outweighs narrow defeats, in the table and in a tie', async () => {
  const scoreOf = (name, { entrants }) => (name !== 'bot0' ? 10 : entrants[0] === name ? 100 : 0);
  const winnerBy = async (rankBy, format) =>
    (await simulate(namesOf(2), { rankBy, format }, simulatedPlay(scoreOf))).standings[0];
  for (const format of ['round-robin', 'knockout']) {
    expect(await winnerBy('aps', format)).toMatchObject({ name: 'bot1', score: 20 });
    expect(await winnerBy('score', format)).toMatchObject({ name: 'bot0', score: 100 });
  }
});

test('APS is the mean of shares, not the share of sums; a share of 50 is no win; no points are an even share', async () => {
  const scores = { 'a b': [300, 100, 10, 10], 'a c': [0, 0, 0, 0], 'b c': [1, 3, 1, 3] };
  const play = simulatedPlay((name, { entrants }) => {
    const pair = entrants.toSorted();
    return scores[pair.join(' ')][pair.indexOf(name) + 2 * entrants.indexOf(pair[0])];
  });
  const { standings, pairings } = await simulate(['a', 'b', 'c'], {}, play);
  expect(standings).toMatchObject([
    { rank: 1, name: 'c', aps: 62.5, pwin: 50, survival: 100, apsInterval: 0, battles: 4 },
    { rank: 2, name: 'a', aps: 56.25, pwin: 50, survival: 100 },
    { rank: 3, name: 'b', aps: 31.25, pwin: 0, survival: 25 },
  ]);
  // Shares of 75 and 50 have a standard error of 12.5, and Student's t with one degree of freedom is 12.706.
  // That passes both ends of the scale, so it is cut to what reaches the further one.
  expect(pairings[2]).toEqual({ a: 'a', b: 'b', share: 62.5, interval: 62.5, battles: 2 });
  expect(standings[1].apsInterval).toBe(56.25);
});

test("an interval that fits the scale is Student's", async () => {
  const play = simulatedPlay((name, { entrants }) => (name === 'a' ? 1 : -1) * (entrants.indexOf('a') + 1) + 50);
  const { pairings } = await simulate(['a', 'b'], {}, play);
  // Shares of 51 and 52 have a standard error of 0.5.
  expect(pairings[0].interval).toBeCloseTo(12.706 / 2, 2);
});

test.each([
  [{}, 2, 'Fewer than two entrants can play, so there are no standings.\nbot0: hang'],
  [{ format: 'knockout' }, 2, 'no standings'],
  [{ format: 'gauntlet', challenger: 'bot1' }, 2, 'no standings'],
  [{ format: 'gauntlet', challenger: 'bot0' }, 4, 'bot0 cannot play. hang'],
])('with %o, a kill that leaves no battle leaves no marks', async (terms, count, message) => {
  const refusal = { name: 'InputError', message: expect.stringContaining(message) };
  await expect(simulate(namesOf(count), terms, simulatedPlay(noisyScore, hangs('bot0')))).rejects.toMatchObject(
    refusal,
  );
});

test.each([
  { division: 'duel', entrants: 3, battles: 2, trials: 800 },
  { division: 'duel', entrants: 10, battles: 2, trials: 200 },
  { division: 'duel', entrants: 10, battles: 4, trials: 200 },
  { division: 'melee', entrants: 10, battles: 4, trials: 250 },
  { division: 'melee', entrants: 25, battles: 2, trials: 80 },
])('intervals cover about 95% in a $division of $entrants with $battles battles a pairing', async (setting) => {
  for (const percent of Object.values(await coverage(setting))) expect(Math.abs(percent - 95)).toBeLessThan(2);
});

test('one battle per pairing gives no interval', async () => {
  const { standings, pairings } = await simulate(namesOf(3), { battles: 1 }, simulatedPlay(noisyScore));
  expect([...standings.map((row) => row.apsInterval), ...pairings.map((row) => row.interval)]).toEqual(
    Array(6).fill(null),
  );
});

test('dead heats go by the seed, not by name or order of entry', async () => {
  const even = simulatedPlay(() => 1);
  const order = async (names, seed) => (await simulate(names, { seed }, even)).standings.map(({ name }) => name);
  expect(await order(namesOf(8).reverse(), '1')).toEqual(await order(namesOf(8), '1'));
  expect(await order(namesOf(8), '2')).not.toEqual(await order(namesOf(8), '1'));
});

test.each([{ division: 'duel' }, { division: 'melee' }, { format: 'knockout' }])(
  'with %o, the others stand as if a killed entrant had never entered',
  async (terms) => {
    const killed = await simulate(namesOf(13), terms, simulatedPlay(noisyScore, hangs('bot12')));
    const absent = await simulate(namesOf(12), terms, simulatedPlay(noisyScore));
    expect(killed.faults).toMatchObject([{ bot: 'bot12', kind: 'hang', forfeits: true }]);
    expect(killed.standings.pop()).toMatchObject({ name: 'bot12', rank: 13, aps: 0, forfeited: true });
    expect(killed.standings.map(({ name, aps }) => [name, aps])).toEqual(
      absent.standings.map(({ name, aps }) => [name, expect.closeTo(aps, 9)]),
    );
    expect(killed.bracket).toEqual(absent.bracket);
  },
);

test("an entrant's faults are counted in full but listed in brief", async () => {
  const faultsOf = ({ entrants, seed }) => (entrants.includes('bot0') ? [fault('bot0', 'handler', seed)] : []);
  const { faults } = await simulate(namesOf(11), {}, simulatedPlay(noisyScore, faultsOf));
  expect(faults.map(({ count }) => count)).toEqual([1, 1, 18]);
});

test('a knockout gives the best seeds the byes, and keeps them apart until the end', async () => {
  const { bracket } = await simulate(namesOf(6), { format: 'knockout' }, byStrength);
  expect(bracket.map(({ stage, a, b }) => `${stage} ${a} ${b}`)).toEqual([
    ...['1 bot5 null', '1 bot2 bot1', '1 bot4 null', '1 bot3 bot0'],
    ...['2 bot5 bot2', '2 bot4 bot3', '3 bot5 bot4'],
  ]);
});

test("a knockout's places go by the stage reached, whatever the seeding", async () => {
  const reversed = simulatedPlay((name) => 9 - strengthOf(name));
  const plays = [byStrength, reversed, reversed];
  const { standings } = await simulate(namesOf(4), { format: 'knockout' }, (fixtures) => plays.shift()(fixtures));
  expect(standings.map(({ name }) => name)).toEqual(['bot0', 'bot1', 'bot3', 'bot2']);
});

test("a melee gauntlet counts only the challenger's pairings", async () => {
  const terms = { format: 'gauntlet', division: 'melee', challenger: 'bot3' };
  const { pairings } = await simulate(namesOf(14), terms, byStrength);
  expect(pairings.map(({ a, b }) => a === 'bot3' || b === 'bot3')).toEqual(Array(13).fill(true));
});
