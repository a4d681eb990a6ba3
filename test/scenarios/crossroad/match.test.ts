import { HotheadTeam } from 'affect-arena';
import { random } from 'affect-arena/bot';
import { runScenario } from 'affect-arena/scenarios';
import { expect, test } from 'vitest';
import { winInterval } from '../../../src/scenarios/crossroad/standings.ts';

const duel = (options) => runScenario('duel', { seed: 1, meetings: 4, ...options });
const lineOf = (anger) => (lines) => lines.find((line) => line.register === 'consultative' && line.anger === anger);
const YIELDING = { name: 'Yielding', speak: lineOf(0), givesWay: () => true };
const FIRM = { name: 'Firm', personality: { agreeableness: -1 }, speak: lineOf(0), givesWay: () => false };
const RUDE = { ...FIRM, name: 'Rude', speak: lineOf(1) };

test('two teams meet member against member, and the hotheads win', async () => {
  const { winner, verdict, runs, tables, plots } = await duel({ first: 'StoicTeam', second: HotheadTeam });
  expect(winner).toBe('HotheadTeam');
  expect(verdict).toMatch(/^HotheadTeam wins against StoicTeam.* of 100 duels \(95% interval [\d.]+% to [\d.]+%\)/);
  expect(tables.standings.map(({ name }) => name)).toEqual(['HotheadTeam', 'StoicTeam']);
  expect(tables.transcript.map(({ outOf }) => outOf)).toEqual(Array(25).fill(4));
  expect([plots[0].rows[0], plots[0].columns[0]]).toEqual(['Granite', 'Fury']);
  expect(runs[0].values.intervalHighPercent).toBeLessThan(50);
});

test('the order of the sides, or of the entrants, changes nothing', async () => {
  const [a, b, c] = ['AffectiveTeam', 'NervousTeam:wince', { name: 'Coin', givesWay: () => random() < 0.3 }];
  for (const [first, second] of [
    [a, b],
    [c, a],
  ]) {
    const [one, other] = [
      await duel({ first, second, meetings: 3 }),
      await duel({ first: second, second: first, meetings: 3 }),
    ];
    expect([one.verdict, one.tables.lines]).toEqual([other.verdict, other.tables.lines]);
    expect(one.runs[0].values.firstWins).toBe(other.runs[0].values.secondWins);
  }
  expect((await duel({ entrants: [a, b, c] })).tables).toEqual((await duel({ entrants: [c, a, b] })).tables);
});

test('between twins who never wait, a coin decides, and repeats are pooled', async () => {
  const twins = { first: 'HotheadTeam', second: 'HotheadTeam', longestWait: 0, meetings: 1, repeats: 8 };
  const { winner, verdict, tables } = await duel(twins);
  expect([winner, verdict]).toEqual([null, expect.stringMatching(/^Too close to call.* of 200 duels/)]);
  expect(new Set(tables.lines.map(({ speaker }) => speaker)).size).toBe(10);
});

// Newcombe (1998), Statistics in Medicine 17, table I, method 4.
test.each([
  [81, 263, 25.35, 36.82],
  [15, 148, 5.98, 16.44],
  [0, 20, 0, 20.05],
  [1, 29, 0.18, 19.63],
])('%i of %i gives the interval %d to %d', (wins, duels, low, high) => {
  expect(winInterval(wins, duels)).toEqual([expect.closeTo(low, 2), expect.closeTo(high, 2)]);
});

test.each([1, 5, 20, 100, 500])('over %i duels, the interval covers any true share 95% of the time', (duels) => {
  for (let percent = 1; percent <= 50; percent++) {
    const share = percent / 100;
    let [chance, covered] = [(1 - share) ** duels, 0];
    for (let wins = 0; wins <= duels; wins++) {
      const [low, high] = winInterval(wins, duels);
      if (low <= percent && percent <= high) covered += chance;
      chance *= ((duels - wins) / (wins + 1)) * (share / (1 - share));
    }
    expect(covered).toBeGreaterThanOrEqual(0.95);
  }
});

test('drivers are strangers in a match, and remember each other in a round robin', async () => {
  const turns = {
    ...FIRM,
    name: 'Turns',
    givesWay: ({ wentFirst, gaveWay, liking }) => wentFirst > gaveWay && liking > 0,
  };
  const patient = { name: 'Patient', personality: { agreeableness: 1 }, speak: lineOf(0), givesWay: () => false };
  const gaveWay = async (who) =>
    (await duel({ ...who, longestWait: 0 })).tables.standings.find(({ name }) => name === 'Turns').gaveWay;
  expect([await gaveWay({ first: turns, second: patient }), await gaveWay({ entrants: [turns, patient] })]).toEqual([
    0, 2,
  ]);
});

test('standings show right of way, time lost and liking', async () => {
  const against = async (first) => (await duel({ first, second: YIELDING, longestWait: 0 })).tables.standings;
  const [[firm, yielding], [rude]] = [await against(FIRM), await against(RUDE)];
  // One claim of 2 s settles it, and the yielder then waits 5 s.
  expect(firm).toMatchObject({ name: 'Firm', wentFirst: 4, gaveWayPercent: 0, secondsLost: 2, liking: 0, rudeness: 0 });
  expect(yielding).toMatchObject({ gaveWay: 4, secondsLost: 7, liking: 0.2 });
  expect(rude).toMatchObject({ wentFirst: 4, liking: -0.1, rudeness: 1 });
});

test('liking that is gained and lost in equal parts is exactly 0', async () => {
  const { tables } = await duel({ first: 'HotheadTeam:Fury', second: 'agreeableness=-0.8', meetings: 20 });
  // 19 favours earn 0.2 each, and 20 duels with a rudeness of 1.9 cost 0.19 each.
  expect(tables.standings[1]).toMatchObject({ gaveWay: 19, rudeness: 1.9, liking: 0 });
});

test('a team counts as one opponent in the standings of a round robin', async () => {
  const { winner, tables } = await duel({
    entrants: [
      YIELDING,
      FIRM,
      { name: 'Mild', members: Array(3).fill({ name: 'M', personality: { agreeableness: 1 } }) },
    ],
    longestWait: 0,
  });
  expect(winner).toBe('Firm');
  // Yielding speaks before the mild, who give way at once.
  expect(tables.standings[1]).toMatchObject({ name: 'Yielding', wentFirst: 12, gaveWay: 4, gaveWayPercent: 50 });
});

test("a strategy's appraisal moves its feelings, and it sees the duel so far", async () => {
  const seen = [];
  const timid = {
    appraise: () => ({ fear: 0.5 }),
    givesWay: (situation) => seen.push(situation) === 2,
  };
  await duel({ first: RUDE, second: timid, meetings: 1, longestWait: 0 });
  expect(seen).toMatchObject([
    { opponent: 'Rude', anger: 0, fear: 0.5, concession: 0.75, said: [], heard: [{ anger: 1 }] },
    { fear: 0.75, said: [{ intent: 'claim way' }], heard: [{}, {}] },
  ]);
});

test.each([
  [{ appraise: () => 0.5 }, 'appraise returned 0.5'],
  [{ appraise: () => ({ anger: Number.NaN }) }, 'returned NaN for anger'],
  [{ appraise: () => ({ fear: -1 }) }, 'returned -1 for fear'],
  [{ appraise: () => ({ angry: 1 }) }, 'the key "angry"'],
  [{ speak: () => 'Move!' }, 'speak returned "Move!"'],
  [{ speak: (lines) => ({ ...lines[0], anger: 9 }) }, 'one of the lines'],
  [{ givesWay() {} }, 'givesWay returned nothing'],
  [{ givesWay: async () => true }, 'true or false'],
])('a bad answer loses the duel, and earns nothing: %#', async (methods, says) => {
  const { tables } = await duel({ first: { ...FIRM, name: 'Odd', ...methods }, second: FIRM, longestWait: 0 });
  expect(tables.faults).toEqual([
    { name: 'Odd', kind: 'answer', duel: 1, count: 4, message: expect.stringContaining(says) },
  ]);
  expect(tables.standings[1]).toMatchObject({ name: 'Odd', gaveWay: 4, faults: 4, liking: 0 });
});

test.each([
  [{ first: 'HotheadTeem' }, 'Did you mean HotheadTeam?'],
  [{ first: 'HotheadTeam:Nobody' }, 'Choose from Fury, Spark'],
  [{ first: 'Walls' }, 'Walls is a lone bot'],
  [{ first: './Mine.ts' }, 'affect-arena/node'],
  [{ first: { speak: 3 } }, 'speak is 3'],
  [{ first: { ...FIRM, apraise() {} } }, 'Did you mean appraise?'],
  [{ entrants: ['StoicTeam'] }, 'at least 2'],
])('%j is refused', async (options, says) => {
  await expect(duel(options)).rejects.toMatchObject({ name: 'InputError', message: expect.stringContaining(says) });
});

test('on the road, entrants share the cars equally, and their strategies decide the duels', async () => {
  const { tables } = await runScenario('crossroad', {
    entrants: [FIRM, { ...YIELDING, personality: FIRM.personality }, 'HotheadTeam'],
    minutes: 10,
    seed: 1,
  });
  expect(tables.types.map(({ cars }) => cars)).toEqual([10, 10, 10]);
  expect(tables.standings.at(-1).name).toBe('Yielding');
  expect(Math.min(...tables.standings.map(({ wentFirst, gaveWay }) => wentFirst + gaveWay))).toBeGreaterThan(0);
  const choices = tables.deadlocks.filter(({ reason }) => reason?.includes('chooses'));
  expect(new Set(choices.map(({ gaveWay }) => gaveWay.split(' ')[0]))).toEqual(new Set(['Yielding']));
});
