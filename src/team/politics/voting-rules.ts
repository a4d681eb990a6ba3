import { work } from '../../core/work.ts';
import type { AffectiveSettings } from '../settings.ts';
import { type Ballot, ENGAGEMENTS, firstChoice, mapEngagements } from './ballot.ts';
import { countVotes, type Vote } from './count.ts';
import type { Politics } from './politics.ts';

/** The weighted sum of the ballots, after each is turned into points. */
const byPoints =
  (points: (ballot: Ballot) => Ballot): Politics['count'] =>
  (votes) =>
    countVotes(votes.map((vote) => ({ ...vote, ballot: points(vote.ballot) })));

function firstOnly(ballot: Ballot): Ballot {
  const { target, engagement } = firstChoice(ballot);
  return {
    targets: ballot.targets.map(({ name }) => ({ name, score: Number(name === target) })),
    engagements: mapEngagements((one) => Number(one === engagement)),
  };
}

/** A point for each option that it beats, and half for each that it ties with. */
function ranks({ targets, engagements }: Ballot): Ballot {
  work.done += 4 * targets.length * targets.length;
  const rank = (score: number, all: readonly number[]): number =>
    all.reduce((points, other) => points + (1 + Math.sign(score - other)) / 2, -0.5);
  const targetScores = targets.map(({ score }) => score);
  const engagementScores = ENGAGEMENTS.map((one) => engagements[one]);
  return {
    targets: targets.map(({ name, score }) => ({ name, score: rank(score, targetScores) })),
    engagements: mapEngagements((one) => rank(engagements[one], engagementScores)),
  };
}

/** Each option gets the lowest score that any heeded voter gave it. A target that one of them left out gets 0. */
function consensus(votes: readonly Vote[]): Ballot {
  const heeded = votes.filter(({ weight }) => weight > 0).map(({ ballot }) => ballot);
  const least = (scoreOn: (ballot: Ballot) => number): number =>
    heeded.length === 0 ? 0 : Math.min(...heeded.map(scoreOn));
  const { targets } = countVotes(votes);
  work.done += 4 * heeded.length * targets.length * targets.length;
  return {
    targets: targets.map(({ name }) => ({
      name,
      score: least((ballot) => ballot.targets.find((target) => target.name === name)?.score ?? 0),
    })),
    engagements: mapEngagements((one) => least(({ engagements }) => engagements[one])),
  };
}

/** Only the leader's ballot counts. When it casts none, as in panic, its mates' do. */
function dictator(votes: readonly Vote[], leader: string): Ballot {
  const own = votes.filter(({ voter, weight }) => voter === leader && weight > 0);
  return countVotes(own.length > 0 ? own : votes);
}

/** The ways to count that the setting `votingRule` names. */
export const VOTING_RULES: Readonly<Record<AffectiveSettings['votingRule'], Politics['count']>> = Object.freeze({
  scores: countVotes,
  plurality: byPoints(firstOnly),
  borda: byPoints(ranks),
  consensus,
  dictator,
});
