import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkedPersonality, randomStream } from '../../src/entries/affect.ts';
import { blurBallot, firstChoice, scoreEngagements, scoreTarget } from '../../src/team/politics/ballot.ts';
import { manipulationChance } from '../../src/team/politics/chances.ts';
import { countVotes, voteWeight } from '../../src/team/politics/count.ts';
import { outranks, successor } from '../../src/team/politics/succession.ts';
import { VOTING_RULES } from '../../src/team/politics/voting-rules.ts';
import { affectiveSettings } from '../../src/team/settings.ts';
import { near } from '../affect/near.ts';
import { ballot } from './fixtures.ts';

const settings = affectiveSettings();

test('a calm voter picks the weak enemy, and a hostile one its grudge', () => {
  const enemies = [
    { esteem: -0.9, energy: 90, remoteness: 0.4 },
    { esteem: -0.2, energy: 30, remoteness: 0.5 },
  ];
  const scores = (pleasure, arousal, dominance) =>
    enemies.map((enemy) => scoreTarget({ pleasure, arousal, dominance }, enemy));
  expect(scores(0, 0, 0)).toEqual(near(0.55, 0.6));
  expect(scores(-0.5, 0.5, 0.5)).toEqual(near(0.6444, 0.5889));
});

test('an anxious, frightened voter wants to keep away', () => {
  const mood = { pleasure: -0.5, arousal: 0.5, dominance: -0.5 };
  const mind = { mood, personality: checkedPersonality({}), level: () => 0.7 };
  expect(Object.values(scoreEngagements(mind, 40))).toEqual(near(0.725, 0.175, 0.375));
});

test("the leader's esteem for the voters can turn the count", () => {
  const ballots = [
    [0.6, 0.5],
    [0.4, 0.7],
    [0.9, 0.1],
    [0.6, 0.5],
  ].map(([X, Y]) => ballot({ X, Y }));
  const count = (weights) =>
    countVotes(ballots.map((ballot, index) => ({ voter: '', weight: weights[index], ballot })));
  const weighted = count([1, ...[0.6, -0.6, -0.2].map((esteem) => voteWeight(esteem, settings))]);
  expect(weighted.targets.map(({ score }) => score)).toEqual(near(1.72, 2.02));
  expect(firstChoice(weighted).target).toBe('Y');
  expect(count([1, 1, 1, 1]).targets.map(({ score }) => score)).toEqual(near(2.5, 1.8));
  expect(voteWeight(-0.5, settings)).toBe(0);
});

// Two want A, two B and one C. D is nobody's favourite, and nobody minds E.
const DIVIDED = [
  { A: 1, D: 0.6, E: 0.5, C: 0.45, B: 0 },
  { A: 1, D: 0.6, E: 0.5, C: 0.45, B: 0 },
  { B: 1, D: 0.9, C: 0.8, E: 0.5, A: 0 },
  { B: 1, D: 0.9, C: 0.8, E: 0.5, A: 0 },
  { C: 1, B: 0.6, E: 0.5, D: 0.1, A: 0 },
].map((scores, index) => ({ voter: `v${index}`, weight: 1, ballot: ballot(scores, [0.1, 0.9, 0.9]) }));

test.each([
  ['scores', { A: 2, B: 2.6, C: 3.5, D: 3.1, E: 2.5 }, [0.5, 4.5, 4.5]],
  ['plurality', { A: 2, B: 2, C: 1, D: 0, E: 0 }, [0, 5, 0]],
  ['borda', { A: 8, B: 11, C: 10, D: 13, E: 8 }, [0, 7.5, 7.5]],
  ['consensus', { A: 0, B: 0, C: 0.45, D: 0.1, E: 0.5 }, [0.1, 0.9, 0.9]],
  ['dictator', { A: 0, B: 1, C: 0.8, D: 0.9, E: 0.5 }, [0.1, 0.9, 0.9]],
])('the rule %s gives the totals worked out by hand, and passes over an ignored voter', (rule, totals, ways) => {
  const ignored = { voter: 'pariah', weight: 0, ballot: ballot({ Z: 1 }, [1, 0, 0]) };
  const { targets, engagements } = VOTING_RULES[rule]([...DIVIDED, ignored], 'v2');
  expect(Object.fromEntries(targets.map(({ name, score }) => [name, +score.toFixed(6)]))).toEqual(totals);
  expect(Object.values(engagements)).toEqual(near(...ways));
});

test("a dictator that abstains leaves it to its mates' ballots", () => {
  expect(firstChoice(VOTING_RULES.dictator(DIVIDED, 'absent')).target).toBe('C');
});

test('a ballot of ranks is cast as it is, and a bias still cannot lift a score past 1', () => {
  const ranks = ballot({ A: 0, B: 1, C: 2, D: 3, E: 4 }, [2, 0, 1]);
  expect(blurBallot(ranks, 0, randomStream(1), { opportunistic: 0.2 })).toEqual(ranks);
  const biased = blurBallot(ballot({}, [0.5, 1.15, 0.5]), 0, randomStream(1), { opportunistic: 0.2 });
  expect(biased.engagements.opportunistic).toBe(1);
});

test('ties go to the earlier name and the earlier engagement', () => {
  expect(firstChoice(ballot({ '#10': 1, '#9': 1, '#8': 0 }, [0, 1, 1]))).toEqual({
    target: '#9',
    engagement: 'opportunistic',
  });
  expect(firstChoice(ballot())).toEqual({ target: null, engagement: 'defensive' });
});

test('stress moves each score by at most half of itself, within [0, 1]', () => {
  const unit = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(unit, unit, fc.integer(), (score, stress, seed) => {
      const { targets, engagements } = blurBallot(
        ballot({ X: score }, [score, score, score]),
        stress,
        randomStream(seed),
      );
      for (const blurred of [targets[0].score, ...Object.values(engagements)]) {
        expect(blurred).toBeGreaterThanOrEqual(Math.max(0, score - stress / 2));
        expect(blurred).toBeLessThanOrEqual(Math.min(1, score + stress / 2));
      }
    }),
  );
  expect(new Set(Object.values(blurBallot(ballot(), 0.5, randomStream(1)).engagements)).size).toBe(3);
});

test.each([
  [0, 0, 0.2],
  [0.8, -0.6, 0.9],
  [-0.6, 0.8, 0.0444],
  [1, -1, 1],
])(
  'a leader of conscientiousness %d and agreeableness %d overrules with chance %d',
  (conscientiousness, agreeableness, chance) => {
    const leader = checkedPersonality({ conscientiousness, agreeableness });
    expect(manipulationChance(leader, settings)).toBeCloseTo(chance, 4);
    expect(manipulationChance(leader, affectiveSettings({ manipulation: false }))).toBe(0);
  },
);

test('the survivor with most energy succeeds, and roster order settles ties and rival claims', () => {
  const survivors = [
    [3, 80],
    [1, 40],
    [2, 80],
  ].map(([rank, energy]) => ({ name: '', rank, energy }));
  expect(successor(survivors).rank).toBe(2);
  expect(outranks({ term: 3, rank: 4 }, { term: 2, rank: 0 })).toBe(true);
  expect(outranks({ term: 2, rank: 4 }, { term: 2, rank: 0 })).toBe(false);
});
