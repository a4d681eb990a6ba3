import { runBattle } from 'affect-arena';
import { defineAffectiveTeam, Story } from 'affect-arena/bot';
import { describe, expect, test } from 'vitest';
import { Radio } from '../../src/team/story/radio.ts';
import { tank } from './fixtures.ts';

const report = (dominance = 0) => ({ kind: 'affective/report', mood: { dominance } });

/** The tank `me` with a radio, off the field. Ann and Bob have reported. */
function station({ personality = {}, settings = {}, leader = 'ann' } = {}) {
  const me = tank(personality, settings);
  const state = { time: 0, said: [], sent: [] };
  const radio = new Radio({
    ...me,
    random: () => 0,
    time: () => state.time,
    leader: () => leader,
    broadcast: (message) => state.sent.push(message),
    announce: (note) => state.said.push(note),
  });
  for (const mate of ['ann', 'bob']) radio.hear(report(), mate);
  return Object.assign(state, { radio, mind: me.mind });
}

const SHOT = { type: 'shotByMate', who: 'bob', damage: 4 };

describe('occasions', () => {
  test.each([
    [SHOT, 'complain'],
    [{ type: 'rammed', who: 'bob', byEnemy: false }, 'complain'],
    [{ type: 'hitMate', who: 'bob', damage: 4 }, 'apologise'],
    [{ type: 'rammedMate', who: 'bob' }, 'apologise'],
    [{ type: 'mateHitEnemy', who: 'bob', killed: true }, 'thank'],
  ])('%o makes a tank %s', (happening, intent) => {
    const { radio, said } = station();
    radio.felt(happening);
    expect(said).toMatchObject([{ kind: 'radio', to: 'bob', intent }]);
  });

  test.each([
    [{ kind: 'referendum', verdict: { target: 'Walls' } }, 'order', 'ann'],
    [{ kind: 'following', strays: true }, 'refuse', 'ann'],
    [{ kind: 'panic', on: true }, 'call for help', 'bob'],
  ])('%o is the occasion to %s, addressed to %s', (note, intent, to) => {
    const { radio, said, mind } = station();
    mind.set('esteem', 0.9, 'bob');
    radio.noted(note);
    expect(said).toMatchObject([{ to, intent }]);
  });

  test('nothing is said about enemies, mere hits, obedience or recovery, nor to the dead', () => {
    const { radio, said } = station();
    radio.felt({ type: 'rammed', who: 'Walls', byEnemy: true });
    radio.felt({ type: 'mateHitEnemy', who: 'bob', killed: false });
    radio.noted({ kind: 'following', strays: false });
    radio.noted({ kind: 'panic', on: false });
    for (const who of ['ann', 'bob']) radio.felt({ type: 'mateDied', who });
    radio.hear(report(), 'bob');
    radio.felt(SHOT);
    radio.noted({ kind: 'panic', on: true });
    expect(said).toEqual([]);
  });

  test('a tank says one line in 30 turns at most', () => {
    const me = station();
    for (me.time = 0; me.time <= 60; me.time++) me.radio.felt(SHOT);
    expect(me.said).toHaveLength(3);
  });
});

describe('tone', () => {
  test.each([
    [-0.5, 'bob', 'familiar'],
    [0, 'bob', 'casual'],
    [0.5, 'bob', 'consultative'],
    [-0.5, 'ann', 'consultative'],
  ])('a calm tank of conscientiousness %d speaks to %s in the %s register', (conscientiousness, who, register) => {
    const { radio, said } = station({ personality: { conscientiousness } });
    radio.felt({ ...SHOT, who });
    expect(said).toMatchObject([{ register, anger: 0 }]);
  });

  test('anger makes it coarse, but only towards whoever caused it', () => {
    const me = station({ personality: { agreeableness: -1 }, leader: 'me' });
    me.mind.set('anger', 0.9, 'bob');
    me.radio.hear(report(1), 'ann');
    me.radio.felt(SHOT);
    me.time = 30;
    me.radio.felt({ ...SHOT, who: 'ann' });
    expect(me.said).toMatchObject([
      { register: 'coarse', anger: 0.8 },
      { register: 'casual', anger: 0 },
    ]);
  });

  test('a frightened tank stays polite to its leader, and snaps at an equal', () => {
    const angers = ['ann', 'bob'].map((who) => {
      const { radio, said, mind } = station();
      mind.set('fear', 0.9, 'Walls');
      radio.felt({ ...SHOT, who });
      return said[0].anger;
    });
    expect(angers).toEqual([0, 0.4]);
  });
});

describe('hearing', () => {
  const line = { register: 'coarse', anger: 0.6, fear: 0.2 };
  const insult = { kind: 'affective/line', to: 'me', line, expected: 'casual' };

  test('in affective mode an insult angers, frightens and costs esteem', () => {
    const { radio, mind } = station({ settings: { radio: 'affective' } });
    mind.set('esteem', 0, 'bob');
    radio.hear(insult, 'bob');
    expect(mind.value('anger', 'bob')).toBeCloseTo(0.45, 12);
    expect(mind.value('fear', 'bob')).toBeCloseTo(0.1, 12);
    expect(mind.value('esteem', 'bob')).toBeLessThan(-0.2);
  });

  test.each([
    ['flavour', 'me'],
    ['affective', 'ann'],
  ])('in %s mode an insult to %s leaves me cold', (mode, to) => {
    const { radio, mind } = station({ settings: { radio: mode } });
    radio.hear({ ...insult, to }, 'bob');
    expect(mind.level('anger')).toBe(0);
  });

  test.each([
    ['flavour', 0],
    ['affective', 1],
  ])('in %s mode a line takes %d messages', (mode, messages) => {
    const { radio, sent } = station({ settings: { radio: mode } });
    radio.felt(SHOT);
    expect(sent).toHaveLength(messages);
  });
});

describe('in battle', () => {
  const members = [-1, -0.8, 0, 0.5].map((agreeableness, place) => ({
    name: 'ABCD'[place],
    personality: { agreeableness, neuroticism: 0.8 },
  }));

  async function play(settings, seed = 1) {
    const team = defineAffectiveTeam({ name: 'Grumps', members, settings });
    const notes = [];
    const onNote = (note) => notes.push(note);
    const result = await runBattle({ contestants: [team, 'MyFirstTeam'], rounds: 2, seed, onNote });
    const isLine = ({ note }) => note.kind === 'radio';
    return { result, lines: notes.filter(isLine), others: notes.filter((note) => !isLine(note)) };
  }

  test.each([1, 2, 3])('with seed %d, flavour changes no score, vote or feeling', async (seed) => {
    const [off, flavour] = [await play({ radio: 'off' }, seed), await play({}, seed)];
    expect(off.lines).toEqual([]);
    expect(flavour.lines.length).toBeGreaterThan(10);
    expect({ ...flavour, lines: [] }).toEqual(off);
  });

  test('affective mode changes what is felt, and one seed gives one conversation', async () => {
    const affective = await play({ radio: 'affective' });
    expect(affective.result.faults).toEqual([]);
    expect(affective.others).not.toEqual((await play({})).others);
    expect(await play({ radio: 'affective' })).toEqual(affective);
  });

  test("a team's own lines replace ours for their intent alone", async () => {
    const { lines } = await play({
      phrases: [{ intent: 'order', register: 'formal', anger: 0, text: '{name}: allez!' }],
    });
    expect(new Set(lines.map(({ note }) => note.intent)).size).toBeGreaterThan(1);
    expect(lines.map(({ note }) => note.text === `${note.to}: allez!`)).toEqual(
      lines.map(({ note }) => note.intent === 'order'),
    );
  });

  test.each([
    [{ radio: 'loud' }, 'settings.radio is "loud", but it must be off, flavour or affective'],
    [{ phrases: [{ intent: 'order', register: 'formal', anger: 2, text: 'Go' }] }, 'settings.phrases[0].anger is 2'],
  ])('the settings %j are refused', (settings, says) => {
    expect(() => defineAffectiveTeam({ name: 'T', members, settings })).toThrow(says);
  });
});

test('the story quotes the two sharpest lines of different intents, in order', () => {
  const story = new Story();
  const said = [
    ['order', 0.4, 'Move.'],
    ['thank', 0, 'Ta.'],
    ['complain', 0.6, 'Hey.'],
    ['complain', 0.8, 'Oi!'],
  ];
  for (const [turn, [intent, anger, text]] of said.entries()) {
    story.add({
      round: 1,
      turn,
      bot: 'Ann',
      contestant: 'Pair',
      note: { kind: 'radio', to: 'Bob', intent, anger, text },
    });
  }
  expect(story.lines().filter((line) => line.includes('radio'))).toEqual([
    '  Ann to Bob, on the radio in round 1: "Move."',
    '  Ann to Bob, on the radio in round 1: "Oi!"',
  ]);
});
