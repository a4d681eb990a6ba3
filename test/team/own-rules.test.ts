import { expect, test } from 'vitest';
import { amended } from '../../src/team/politics/own-rules.ts';
import { ballot, tank } from './fixtures.ts';

const me = tank();
const members = () =>
  me.roster.map((name, rank) => ({ name, rank, energy: 50, endorsements: [{ name: 'ann', score: 1 }] }));
const assembly = () => ({ members: members(), leader: 'me', settings: me.settings });
const votes = () => [{ voter: 'me', weight: 1, ballot: ballot({ X: 0.2, Y: 0.8 }) }];
const ARGUMENTS = {
  count: () => [votes(), 'me'],
  endorse: () => [me, members()],
  challenge: () => [assembly()],
  elect: () => [assembly(), 'death'],
  shun: () => [me, 'ann'],
  follow: () => [me, 'ann'],
};

test.each([
  ['count', ballot({ Nobody: 1 }), 'gave "Nobody", but it must name a target on the ballots: X, Y'],
  ['count', { targets: ['X'], engagements: ballot().engagements }, 'a list of { name, score }'],
  ['count', { targets: [], engagements: { ...ballot().engagements, bold: 1 } }, 'must name an engagement'],
  ['count', { targets: [], engagements: null }, 'must give a Ballot'],
  ['count', ballot({ X: NaN }), 'gave NaN for "X"'],
  ['endorse', [{ name: 'Zed', score: 1 }], 'must name a member: me, ann, bob'],
  ['challenge', [], 'gave a list, but it must give true or false'],
  ['shun', -0.2, 'true or false'],
  ['elect', 'Zed', 'must name a living member'],
  ['follow', undefined, 'gave nothing, but it must give a finite number'],
])('a rule %s that gives %j is refused', (rule, answer, says) => {
  const politics = amended(me.politics, { [rule]: () => answer }, me.roster);
  expect(() => politics[rule](...ARGUMENTS[rule]())).toThrow(says);
});

test('politics() that gives nothing is refused', () => {
  expect(() => amended(me.politics, undefined, me.roster)).toThrow('politics() gave nothing');
});

test.each([
  ['count', (given) => ({ ...ballot(), targets: given.pop().ballot.targets.splice(1) })],
  ['endorse', (_, mates) => mates.map((mate) => Object.assign(mate, { score: 1 }))],
  ['challenge', ({ members }) => members[0].endorsements.pop().score > 0],
  ['elect', ({ members }) => members.reverse().pop().name],
])('a rule %s that changes its arguments spoils nothing', (rule, own) => {
  const given = ARGUMENTS[rule]();
  amended(me.politics, { [rule]: own }, me.roster)[rule](...given);
  expect(given).toEqual(ARGUMENTS[rule]());
});
