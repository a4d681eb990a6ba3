import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadBattle, replayBattle } from 'affect-arena/node';
import { expect, test } from 'vitest';
import { holdRun } from '../../src/node/runs/run.ts';
import { playArms } from '../../src/node/runs/team-trials.ts';
import { measure } from '../../src/studies/measure.ts';
import { share, timeInPanic, verdictsFollowed } from '../../src/studies/team/measures.ts';
import { teamStudy } from '../../src/studies/team/study.ts';
import { COOL, NEUROTIC } from '../../src/studies/team/temperaments.ts';
import { intervalOfMean } from '../../src/tournament/intervals.ts';
import { cli, scratchFolder } from '../support/cli.ts';

const trialsOf = (shares) => shares.map((value) => ({ share: value, reckonings: [], verdicts: [], plays: [] }));

test("intervals are Student's, and pairing removes the luck that two arms share", () => {
  // The standard error is 1/√2, and t with 4 degrees of freedom is 2.7764.
  const values = [1, 2, 3, 4, 5];
  const duels = (some) => [{ values: some, battles: some.map(() => ({ entrants: ['a', 'b'] })) }];
  expect(intervalOfMean(duels(values))).toBeCloseTo(2.7764 * Math.SQRT1_2);
  expect(intervalOfMean(duels([1]))).toBeNull();
  expect(measure(share, trialsOf(values)).interval).toBeCloseTo(2.7764 * Math.SQRT1_2);
  const paired = measure(share, trialsOf(values), trialsOf(values.map((value) => value - 2)));
  expect(paired).toEqual({ value: 2, interval: 0 });
});

/** Plays two one-round battles of `PaperTeam` for each of `variants`. `edit` may change what is asked of the run. */
function playVariants(variants, options, edit = (bill) => bill) {
  const arms = variants.map((values) => ({ team: 'PaperTeam', values, opponent: { team: 'Skirmishers' }, battles: 2 }));
  const hold = async (play) => {
    const edited = (bill, schedule) => play(edit(bill), schedule);
    return { result: (await playArms(edited, arms, { seed: 'test', rounds: 1 })).trials, write() {} };
  };
  return holdRun({ command: 'reproduce', options: { jobs: 1, ...options }, outputs: [], hold });
}

test('a stored battle is played again if it lacks the measures, and from then on is taken with them', async () => {
  const notices = [];
  const options = { out: scratchFolder(), onNotice: (notice) => notices.push(notice) };
  const [[unmeasured]] = await playVariants([COOL], options, (bill) => ({ ...bill, measures: [] }));
  const measured = await playVariants([COOL], options);
  expect(measured[0][0]).toMatchObject({ share: unmeasured.share, reckonings: { length: 5 } });
  expect(await playVariants([COOL], options)).toEqual(measured);
  expect(notices).toEqual([
    'Stored battles that were played again: 2, because of measures that were not stored.',
    `Battles taken from the store in ${options.out}: 2. Battles played: 0.`,
  ]);
});

test('arms play on the same seeds, and only their variations set them apart', async () => {
  const [nervous, again, cool, numb] = await playVariants([
    NEUROTIC,
    { ...NEUROTIC, mood: true },
    COOL,
    { emotions: false },
  ]);
  const figures = (trials) => [trials.map(({ verdicts }) => verdicts), share(trials), timeInPanic(trials)];
  expect(figures(again)).toEqual(figures(nervous));
  expect(nervous[0].reckonings).toHaveLength(5);
  expect(timeInPanic(nervous)).toBeGreaterThan(10);
  expect(timeInPanic(cool)).toBeLessThan(2);
  expect(timeInPanic(numb)).toBe(0);
  expect(verdictsFollowed(numb)).toBeGreaterThan(verdictsFollowed(nervous));
});

test('battles that differ only by chance pass the seven checks on shares, and bear out no claim and no gain', async () => {
  const playNoise = async (arms) =>
    arms.map(({ battles }, arm) =>
      trialsOf(Array.from({ length: battles }, (_, battle) => 50 + (battle % 2 ? arm + 1 : -arm - 1))),
    );
  const { rows } = await teamStudy({ seed: 'test', quick: false, playTrials: playNoise });
  const onShares = rows.filter(({ measure }) => /^(Share against|Battles whose share)/.test(measure));
  expect(onShares).toMatchObject(Array(7).fill({ kind: 'check', holds: true }));
  const gains = rows.filter(({ measure, band }) => /^(Trial|The vote)/.test(measure) && band.includes('over 0'));
  expect(gains).toMatchObject(Array(7).fill({ holds: false }));
  expect(rows.filter(({ kind }) => kind !== 'check')).toMatchObject(Array(7).fill({ kind: 'claim', holds: false }));
});

test('a quick run of the team says that it is one, shows progress in a pipe, and stays in its old bands', async () => {
  const cwd = scratchFolder();
  const { code, stdout, stderr } = await cli('reproduce team --quick --json --out out', cwd);
  const { quick, rows } = JSON.parse(stdout);
  expect({ code, quick }).toEqual({ code: 0, quick: true });
  expect(stderr).toMatch(/^(\d+ of \d+ team runs\n){9}(\d+) of \2 team runs\nWrote .*\n$/);
  const battles = readFileSync(join(cwd, 'out/battles.csv'), 'utf8').split('\n');
  const [id, seed] = battles.find((line) => line.includes('/pillars')).split(',');
  const onMap = await loadBattle(join(cwd, 'out'), id);
  expect(onMap.spec.settings.rules).toBe('rigid');
  expect((await replayBattle(onMap)).seed).toBe(seed);
  // Two rounds cannot show a gain.
  const isTrial = ({ measure }) => /^(Trial|The vote)/.test(measure);
  expect(rows.filter(isTrial).map(({ ours }) => typeof ours)).toEqual(Array(9).fill('number'));
  expect(rows.filter((row) => row.kind === 'check' && !row.holds && !isTrial(row))).toEqual([]);
  // The sample is too small for some of the intervals, so these are the values alone.
  const [, defensive, unwise, followed, loyal, , won] = rows.map(({ ours }) => ours);
  expect([defensive, unwise, followed, loyal, won - 50].map(Math.sign)).toEqual([1, 1, -1, -1, 1]);
});
