import { readFileSync } from 'node:fs';
import { runBattle } from 'affect-arena';
import { expect, test } from 'vitest';
import { estimateMean, mean } from '../../src/core/statistics.ts';
import { estimateShare, zScore } from '../support/estimates.ts';

const robocode = JSON.parse(readFileSync(new URL('fixtures/baseline-shares.json', import.meta.url), 'utf8'));

// docs/reference/baselines.md gives the figures of a longer run, made by setting these.
const BATTLES = Number(process.env.BASELINE_BATTLES ?? 4);
const SEED = process.env.BASELINE_SEED ?? 'baselines';

/** The share of `a`, measured as it was in Robocode: in 35-round battles, with the seats alternating. */
async function shareOf(a: string, b: string) {
  const rounds: [number, number][] = [];
  for (let battle = 0; battle < BATTLES; battle++) {
    const seat = battle % 2;
    const { faults } = await runBattle({
      contestants: seat === 0 ? [a, b] : [b, a],
      rounds: robocode.recording.roundsPerBattle,
      seed: `${SEED} ${a} ${b} ${battle}`,
      onRound: ({ scores }) => rounds.push([scores[seat].score, scores[1 - seat].score]),
    });
    expect(faults).toEqual([]);
  }
  return estimateShare(rounds);
}

test("over the 45 pairs of samples, score shares agree with Robocode's", { timeout: 30_000 * BATTLES }, async () => {
  const pairs = [];
  for (const { a, b, share, se } of robocode.pairs) {
    const ours = await shareOf(a, b);
    pairs.push({ a, b, robocode: share, ours: ours.value, z: zScore(ours, { value: share, standardError: se }) });
  }
  const meanGap = mean(pairs.map((pair) => Math.abs(pair.ours - pair.robocode)));
  if (process.env.BASELINE_BATTLES) console.log(JSON.stringify({ meanGap, pairs }));

  expect(pairs).toHaveLength(45);
  expect(meanGap).toBeLessThan(2);
  expect(pairs.filter(({ z }) => !(Math.abs(z) <= 4))).toEqual([]);
});

test('MyFirstTeam against itself scores as much and lasts as long as in Robocode', async () => {
  const { a, b, width, height, meanScorePerRound, meanScoreSe, meanTurnsPerRound, meanTurnsSe } = robocode.teams;
  const rounds = [];
  const onRound = (round) => rounds.push(round);
  await runBattle({ contestants: [a, b], width, height, rounds: 25 * BATTLES, seed: SEED, onRound });
  const score = estimateMean(rounds.map(({ scores }) => mean(scores.map((entry) => entry.score))));
  const turns = estimateMean(rounds.map((round) => round.turns));
  if (process.env.BASELINE_BATTLES) console.log(JSON.stringify({ score, turns }));

  expect(Math.abs(zScore(score, { value: meanScorePerRound, standardError: meanScoreSe }))).toBeLessThan(4);
  expect(Math.abs(zScore(turns, { value: meanTurnsPerRound, standardError: meanTurnsSe }))).toBeLessThan(4);
});
