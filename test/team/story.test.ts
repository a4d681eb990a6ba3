import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Story } from '../../src/team/story/story.ts';

const plan = (target: string, engagement = 'tactical') => ({ target, engagement });
const votes = [{ voter: 'Bob', weight: 0 }];
const mood = { pleasure: -0.5, arousal: 0.5, dominance: -0.5 };
const opinions = [
  { name: 'Walls', mate: false, esteem: -0.9 },
  { name: 'Ann', mate: true, esteem: -0.4 },
  { name: 'Cat', mate: true, esteem: 0.6 },
];
const ROUND = [
  ['Ann', { kind: 'lead', succeeds: null }],
  ['Ann', { kind: 'referendum', votes: [], winner: plan('Walls'), verdict: plan('Walls'), overruled: false }],
  ['Bob', { kind: 'following', strays: false }],
  ['Ann', { kind: 'referendum', votes, winner: plan('Fire'), verdict: plan('Walls', 'defensive'), overruled: true }],
  ['Bob', { kind: 'following', strays: true }],
  ['Bob', { kind: 'panic', on: true, fears: 'Walls' }],
  ['Bob', { kind: 'panic', on: false, fears: null }],
  ['Bob', { kind: 'lead', succeeds: 'Ann' }],
  ['Bob', { kind: 'reckoning', mood, panicTurns: 40, opinions }],
];

function tell(notes, rounds = 1) {
  const story = new Story();
  for (let round = 1; round <= rounds; round++) {
    for (const [turn, [bot, note]] of notes.entries()) story.add({ round, turn, bot, contestant: 'Pair', note });
  }
  return story;
}

test('the story says who led, what was voted, who panicked and who came to resent whom', () => {
  expect(tell(ROUND, 2).lines()).toEqual([
    'The story of Pair',
    "  Ann led the team into 2 rounds. A fallen leader's place went to Bob (twice).",
    '  In 4 votes they chose to keep well away (50%) and to circle round (50%); the favourite target was Walls.',
    '  The count was quietly overruled by Ann (twice).',
    '  In round 1, turn 3, they voted to hunt Fire; Ann told them they had voted for Walls.',
    '  Mates kept to the plan 50% of the time; Bob strayed most, from 2 of 4 verdicts.',
    '  Bob panicked twice (80 turns in all), first in round 1, fleeing Walls.',
    '  Bob came to resent Walls most of all (esteem -0.90 in round 1).',
    '  Within the team, Bob soured on Ann (esteem -0.40 in round 1).',
    '  Out of favour, and ignored in the count: Bob (twice).',
    "  The warmest regard was Bob's for Cat (esteem +0.60 in round 1).",
    '  The battle left Bob anxious.',
  ]);
});

test('it tells of elections, a lost vote of confidence, a lie found out, and what moved esteem', () => {
  const tally = [
    { name: 'Ann', score: -0.3 },
    { name: 'Bob', score: 0.4 },
  ];
  const lie = { kind: 'lie', term: 1, number: 1, leader: 'Ann', winner: plan('Fire'), verdict: plan('Walls') };
  const changes = [
    { name: 'Ann', cause: 'caught a lie', change: -0.3 },
    { name: 'Ann', cause: 'a plan went well', change: 0.1 },
  ];
  const notes = [
    ['Ann', { kind: 'election', cause: 'opening', previous: null, tally }],
    ['Ann', { kind: 'lead', succeeds: null }],
    ['Bob', lie],
    ['Cat', lie],
    ['Bob', { kind: 'election', cause: 'confidence', previous: 'Ann', tally }],
    ['Bob', { kind: 'lead', succeeds: 'Ann', ousted: true }],
    ['Bob', { kind: 'esteem', changes }],
    ['Cat', { kind: 'esteem', changes }],
  ];
  expect(tell(notes).lines().slice(1)).toEqual([
    '  Ann led the team into 1 round.',
    '  In 2 elections they chose Ann (once) and Bob (once).',
    '  In round 1, turn 4, Ann lost a vote of confidence, and Bob took over, by +0.40 to -0.30. What had most sunk Ann\'s esteem was "caught a lie".',
    '  In round 1, turn 2, Bob counted the ballots again and caught Ann lying.',
    '  Nobody panicked.',
    `  What most raised a member's esteem was "a plan went well", for Ann (+0.20 in all).`,
    `  What most sank a member's esteem was "caught a lie", for Ann (-0.60 in all).`,
  ]);
});

test("a leader who loses a round's first election is voted out, and scores that did not decide it are left out", () => {
  const tally = [
    { name: 'Ann', score: 0.5 },
    { name: 'Bob', score: 0.4 },
  ];
  const story = tell([
    ['Ann', { kind: 'lead', succeeds: null }],
    ['Ann', { kind: 'election', cause: 'opening', previous: 'Ann', tally }],
    ['Bob', { kind: 'election', cause: 'opening', previous: 'Ann', tally }],
    ['Ann', { kind: 'election', cause: 'death', previous: 'Bob', tally }],
  ]);
  expect(story.lines()).toContain("  In round 1, turn 2, Ann lost the round's first election, and Bob took over.");
  expect(story.summary()[0].tanks.map(({ ousted }) => ousted)).toEqual([1, 0]);
});

test('the summary is plain JSON, and does not grow with the rounds', () => {
  const [short, long] = [100, 10_000].map((rounds) => tell(ROUND, rounds).summary());
  expect(JSON.parse(JSON.stringify(long))).toEqual(long);
  const shape = (summary) => JSON.stringify(summary).replace(/\d+/g, '0');
  expect(shape(long)).toBe(shape(short));
});

test('a bot cannot fill it with names', () => {
  const notes = Array.from({ length: 3000 }, (_, index) => ['Ann', { kind: 'decision', plan: plan(`ghost ${index}`) }]);
  expect(tell(notes).summary()[0].targets).toHaveLength(1000);
});

test('names cannot drive a terminal', () => {
  const lines = tell([['Ann', { kind: 'panic', on: true, fears: '\u001b[2J\nEve' }]]).lines();
  expect(lines[1]).toContain('fleeing \ufffd[2J\ufffdEve');
});

test('notes of other kinds are skipped, and damaged ones never spoil the story', () => {
  const strays = [null, 3, { kind: 'weather' }, { kind: 'panic' }];
  expect(tell(strays.map((note) => ['Ann', note])).lines()).toEqual([]);
  fc.assert(
    fc.property(fc.constantFrom(...ROUND), fc.nat(), fc.anything(), ([bot, note], pick, junk) => {
      const keys = Object.keys(note);
      const damaged = { ...note, [keys[pick % keys.length]]: junk };
      expect(
        tell([...ROUND, [bot, damaged]])
          .lines()
          .join('\n'),
      ).not.toMatch(/NaN|undefined|\[object/);
    }),
    { numRuns: 300 },
  );
});
