import { expect, test } from 'vitest';
import { meanInterval } from '../../src/node/runs/mean-interval.ts';
import { playTrials } from '../../src/node/runs/team-trials.ts';
import { measure } from '../../src/studies/measure.ts';
import { share, timeInPanic, verdictsFollowed } from '../../src/studies/team/measures.ts';
import { teamStudy } from '../../src/studies/team/study.ts';
import { COOL, NEUROTIC } from '../../src/studies/team/temperaments.ts';
import { cli } from '../support/cli.ts';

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

test('arms play on the same seeds, and only their variations set them apart', async () => {
  const arm = (values) => ({ team: 'PaperTeam', values, opponent: { team: 'Skirmishers' }, battles: 2, rounds: 1 });
  const arms = { nervous: arm(NEUROTIC), again: arm(NEUROTIC), cool: arm(COOL), numb: arm({ emotions: false }) };
  const { nervous, again, cool, numb } = await playTrials(arms, 'test', { jobs: 2 });
  expect(again).toEqual(nervous);
  expect(nervous[0].reckonings).toHaveLength(5);
  expect(timeInPanic(nervous)).toBeGreaterThan(10);
  expect(timeInPanic(cool)).toBeLessThan(2);
  expect(timeInPanic(numb)).toBe(0);
  expect(verdictsFollowed(numb)).toBeGreaterThan(verdictsFollowed(nervous));
});

test('battles that differ only by chance pass the eight checks on shares, and bear out no claim', async () => {
  const playNoise = async (arms) =>
    Object.fromEntries(
      Object.entries(arms).map(([name, { battles }], arm) => [
        name,
        trialsOf(Array.from({ length: battles }, (_, battle) => 50 + (battle % 2 ? arm + 1 : -arm - 1))),
      ]),
    );
  const { rows } = await teamStudy({ seed: 'test', quick: false, playTrials: playNoise });
  const onShares = rows.filter(({ measure }) => /^(Share against|Battles whose share)/.test(measure));
  expect(onShares).toMatchObject(Array(8).fill({ kind: 'check', holds: true }));
  expect(rows.filter(({ kind }) => kind !== 'check')).toMatchObject(Array(7).fill({ kind: 'claim', holds: false }));
});

test('a quick run of the team says that it is one, shows progress in a pipe, and stays in its old bands', async () => {
  const { code, stdout, stderr } = await cli('reproduce team --quick --json');
  const { quick, rows } = JSON.parse(stdout);
  expect({ code, quick }).toEqual({ code: 0, quick: true });
  expect(stderr).toMatch(/^(\d+ of 64 team runs\n){9}64 of 64 team runs\n$/);
  expect(rows.filter(({ kind, holds }) => kind === 'check' && !holds)).toEqual([]);
  // The sample is too small for some of the intervals, so these are the values alone.
  const [, defensive, unwise, followed, loyal, , won] = rows.map(({ ours }) => ours);
  expect([defensive, unwise, followed, loyal, won - 50].map(Math.sign)).toEqual([1, 1, -1, -1, 1]);
});
