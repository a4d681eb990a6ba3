import { expect, test } from 'vitest';
import { meanInterval } from '../../src/node/experiments/mean-interval.ts';
import { measure, share, timeInPanic, verdictsFollowed } from '../../src/node/experiments/team-measures.ts';
import { temperamentFindings } from '../../src/node/experiments/team-temperaments.ts';
import { playTrials } from '../../src/node/experiments/team-trials.ts';

const trialsOf = (shares) => shares.map((value) => ({ share: value, reckonings: [], verdicts: [] }));

test("intervals are Student's, and pairing removes the luck that two arms share", () => {
  // The standard error is 1/√2, and t with 4 degrees of freedom is 2.7764.
  const values = [1, 2, 3, 4, 5];
  expect(meanInterval(values)).toBeCloseTo(2.7764 * Math.SQRT1_2);
  expect(meanInterval([1])).toBeNull();
  expect(measure(share, trialsOf(values)).interval).toBeCloseTo(2.7764 * Math.SQRT1_2);
  const paired = measure(share, trialsOf(values), trialsOf(values.map((value) => value - 2)));
  expect(paired).toEqual({ value: 2, interval: 0 });
});

test.each(temperamentFindings())('reproduces: $measure', ({ holds }) => {
  expect(holds).toBe(true);
});

test('arms play on the same seeds, and only their variations set them apart', async () => {
  const arm = (values) => ({ team: 'PaperTeam', values, opponent: { bundled: 'Skirmishers' } });
  const arms = { nervous: arm({ neuroticism: 1 }), again: arm({ neuroticism: 1 }), numb: arm({ emotions: false }) };
  const { nervous, again, numb } = await playTrials(arms, { seed: 'test', battles: 2, rounds: 1, jobs: 2 });
  expect(again).toEqual(nervous);
  expect(nervous[0].reckonings).toHaveLength(5);
  expect(timeInPanic(nervous)).toBeGreaterThan(10);
  expect(timeInPanic(numb)).toBe(0);
  expect(verdictsFollowed(numb)).toBeGreaterThan(verdictsFollowed(nervous));
});
