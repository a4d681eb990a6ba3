import { checkedPersonality, REGISTERS, randomStream, TRAITS } from 'affect-arena/affect';
import { runScenario, startRun } from 'affect-arena/scenarios';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Duel, duelLinesOf } from '../../../src/scenarios/crossroad/duel.ts';
import { Motorist } from '../../../src/scenarios/crossroad/motorist.ts';

const BANK = REGISTERS.flatMap((register) =>
  [0, 0.2, 0.4, 0.6, 0.8, 1].map((anger) => ({ intent: 'claim way', register, anger, text: `${register} ${anger}` })),
);
const near = (value) => expect.closeTo(value, 3.8);
const driverOf = (name, traits = {}) =>
  new Motorist({ name, personality: checkedPersonality(traits) }, name, { duels: true });

/** Plays a duel between equals with these tempers, and stops before the last word. Politeness is (1 + kindness) / 2. */
function argue(tempers) {
  const [y, x] = ['Y', 'X'].map((name) =>
    driverOf(name, { agreeableness: tempers[name].kindness, conscientiousness: tempers[name].kindness }),
  );
  const duel = new Duel(y, x, duelLinesOf(BANK), randomStream('duel'));
  for (const [{ name, mind }, other] of [
    [x, 'Y'],
    [y, 'X'],
  ]) {
    mind.set('anger', tempers[name].anger, other);
    mind.clear('dominance', other);
  }
  while (duel.yielder === undefined) duel.speak();
  return duel;
}

test('a calm, polite driver gives way at the first insult', () => {
  const duel = argue({
    X: { kindness: -0.8, anger: 0.8 },
    Y: { kindness: 0.5, anger: 0 },
  });
  expect(duel.remarks).toMatchObject([
    { text: 'coarse 0.6', hearerAnger: near(0.525), hearerFear: near(0.1), hearerConcession: near(0.5375) },
  ]);
  expect(duel.yielder.name).toBe('Y');
});

test('two rude drivers escalate for six lines, and the one nearer to conceding gives way', () => {
  const duel = argue({
    X: { kindness: -0.8, anger: 0.6 },
    Y: { kindness: -0.6, anger: 0.5 },
  });
  expect(duel.remarks.map(({ text }) => text)).toEqual([
    'familiar 0.4',
    'familiar 0.4',
    'coarse 0.6',
    'coarse 0.6',
    'coarse 0.8',
    'coarse 0.8',
  ]);
  expect(duel.remarks.map(({ hearerAnger }) => hearerAnger)).toEqual(
    [0.65, 0.72, 0.8337, 0.867, 0.9501, 0.9601].map(near),
  );
  expect(duel.sides.map(({ concession }) => concession)).toEqual([near(-0.24), near(-0.1351)]);
  expect(duel.yielder.name).toBe('Y');

  duel.end();
  const [x, y] = duel.sides.map(({ driver }) => driver);
  expect([x.mind.value('liking', 'Y'), y.mind.value('liking', 'X')]).toEqual([0.2, 0]);
  // Each heard 0.4 + 0.6 + 0.8, and feels a tenth of it.
  expect([x.negativeAffect, y.negativeAffect]).toEqual([near(0.18), near(0.18)]);
});

test('on a tie, the first speaker gives way', () => {
  const temper = { kindness: -0.4, anger: 0 };
  const duel = argue({ X: temper, Y: temper });
  expect(duel.remarks).toHaveLength(6);
  expect(duel.yielder).toBe(duel.remarks[0].speaker);
});

test('drivers bring their negative affect as anger, their liking, and the difference in their dominance', () => {
  const [bold, meek] = [driverOf('Bold', { extraversion: 1 }), driverOf('Meek', { extraversion: -1 })];
  for (let second = 0; second < 100; second++) bold.passSecond(true);
  meek.mind.set('liking', 0.4, 'Bold');
  const [first, second] = new Duel(meek, bold, duelLinesOf(undefined), randomStream(1)).sides;
  expect([first.driver.name, first.anger, first.voice.mind.value('dominance', 'Meek')]).toEqual(['Bold', 1, 1]);
  expect(first.voice.mind).toBe(bold.mind);
  // Waiting has worn its agreeableness down to -1, which gives the highest aim.
  expect(first.voice.couplets('Meek')).toEqual([{ register: 'coarse', aim: 1 }]);
  expect([
    second.anger,
    second.voice.mind.value('liking', 'Bold'),
    second.voice.mind.value('dominance', 'Bold'),
  ]).toEqual([0, 0.4, -1]);
});

test("a duellist's anger cools by the line and not by the second, and is gone once it leaves", () => {
  const [x, y] = [driverOf('X'), driverOf('Y')];
  const [first, second] = new Duel(x, y, duelLinesOf(BANK), randomStream(1)).sides;
  x.mind.set('anger', 0.5, 'Y');
  x.passSecond(true);
  expect(first.anger).toBe(0.5);
  first.hear({ register: 'consultative', anger: 0, fear: 0.4, text: 'Careful.' }, second);
  expect([first.anger, first.fear]).toEqual([0.4, 0.2]);
  first.leave();
  expect([x.mind.level('anger'), x.mind.level('fear')]).toEqual([0, 0]);
});

test('between any two personalities, exactly one gives way, within six lines and a last word', async () => {
  const personality = fc.record(
    Object.fromEntries(TRAITS.map((trait) => [trait, fc.double({ min: -1, max: 1, noNaN: true })])),
  );
  const wait = fc.integer({ min: 0, max: 120 });
  await fc.assert(
    fc.asyncProperty(
      fc.record({ first: personality, second: personality, firstWait: wait, secondWait: wait }),
      async (given) => {
        const { runs, tables } = await runScenario('duel', { ...given, seed: 1 });
        const { firstGaveWay, secondGaveWay } = runs[0].values;
        expect(firstGaveWay + secondGaveWay).toBe(1);
        expect(tables.transcript.length).toBeLessThanOrEqual(7);
        expect(tables.transcript.at(-1).speaker).toBe(firstGaveWay ? 'First' : 'Second');
      },
    ),
    { numRuns: 60, seed: 6 },
  );
});

test('in a round robin every pair meets equally often, and the kinder gives way to the curter', async () => {
  const cast = [0.9, 0, -0.9].map((agreeableness, place) => ({
    name: ['Kind', 'Plain', 'Curt'][place],
    personality: { agreeableness },
  }));
  const { tables, plots } = await runScenario('duel', { cast, meetings: 6, longestWait: 10, seed: 1 });
  expect(tables.standings.map(({ name, gaveWay }) => [name, gaveWay])).toEqual([
    ['Curt', 0],
    ['Plain', 6],
    ['Kind', 12],
  ]);
  expect(tables.transcript).toContainEqual({ name: 'Plain', givesWayTo: 'Curt', times: 6, outOf: 6 });
  expect(plots[0].cells).toEqual([
    [null, 100, 100],
    [0, null, 100],
    [0, 0, null],
  ]);
});

test('twins with one name are told apart, and share the yields', async () => {
  const { tables } = await runScenario('duel', { cast: [{ name: 'Jo' }, { name: 'Jo' }], longestWait: 0, seed: 1 });
  expect(tables.transcript).toEqual([{ name: 'Jo', givesWayTo: 'Jo 2', times: 10, outOf: 20 }]);
});

test('a cast of one, or a round robin that would never end, is refused', async () => {
  await expect(runScenario('duel', { cast: [{ name: 'Solo' }] })).rejects.toThrow('at least 2');
  const cast = Array.from({ length: 100 }, () => ({ name: 'Extra' }));
  await expect(runScenario('duel', { cast, meetings: 21 })).rejects.toThrow('from 1 to 20');
});

test("on the road, one driver speaks at a time, in the user's words, and a duel is over within 12 s", () => {
  const run = startRun({
    scenario: 'crossroad',
    parameters: { duels: true, minutes: 8, phrases: BANK },
    seed: 'bubbles',
  });
  const heard = new Set();
  while (run.step()) {
    const speaking = run.frame().actors.filter(({ says }) => says !== undefined);
    if (speaking.length > 0) heard.add(speaking.map(({ says }) => says).join(' and '));
  }
  const { lines } = run.metrics().tables;
  expect(heard).toEqual(new Set(lines.map(({ text }) => text)));
  expect(BANK.map(({ text }) => text)).toContain(lines[0].text);
  const lengths = lines.map(({ duel, seconds }) => seconds - lines.find((line) => line.duel === duel).seconds);
  expect(Math.max(...lengths)).toBe(12);
});

test.each([true, false])('with duels %s, the car that is told to go is the one that goes, and is listed', (duels) => {
  const run = startRun({ scenario: 'crossroad', parameters: { duels, cars: 45, minutes: 5 }, seed: '1' });
  const doing = (name) => run.frame().actors.find((actor) => actor.name === name).facts.doing;
  let ended = 0;
  while (run.step()) {
    if (!run.frame().actors.some(({ says }) => says)) continue;
    const { deadlocks, lines } = run.metrics().tables;
    const { gaveWay, went, endedSeconds, cars } = deadlocks.at(-1);
    if (endedSeconds !== run.frame().seconds) continue;
    ended++;
    if (duels) expect(lines.at(-1)).toMatchObject({ speaker: gaveWay, hearer: went });
    expect(cars.split(', ').filter((car) => !doing(car).startsWith('waiting'))).toEqual([went]);
  }
  const { values, tables } = run.metrics();
  expect(ended).toBeGreaterThan(3);
  expect([values.yields, values.deadlocks, values.conflicts]).toEqual([ended, tables.deadlocks.length, 0]);
});

test("on the road, the causes that raise a driver's negative affect add up to it", () => {
  const run = startRun({ scenario: 'crossroad', parameters: { duels: true, cars: 45, minutes: 2 }, seed: '1' });
  let before = Array(45).fill(0);
  let rises = 0;
  while (run.step()) {
    const { actors } = run.frame();
    const levels = actors.map(({ mind }) => mind.level('negative'));
    const told = actors.map(({ changes }) =>
      changes.reduce((sum, change) => sum + (change.gauge === 'negative' ? change.after - change.before : 0), 0),
    );
    const gaps = told.map((sum, car) => Math.abs(sum - Math.max(0, levels[car] - before[car])));
    expect(Math.max(...gaps)).toBeLessThan(1e-9);
    rises += told.filter((sum) => sum > 0).length;
    before = levels;
  }
  expect(rises).toBeGreaterThan(100);
});

test.each([
  [{}, 'First goes first. Second gives way, since the six lines are up and its concession is the higher, 0.21 to'],
  [
    { first: { agreeableness: 1 }, firstWait: 0 },
    'Second goes first. First gives way, since its concession has reached',
  ],
])('one duel with %j says why it ended', async (given, says) => {
  expect((await runScenario('duel', { ...given, seed: 1 })).verdict).toContain(says);
});
