import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  chooseLine,
  couplets,
  expectedRegister,
  linesFor,
  Mind,
  PHRASES,
  REGISTERS,
  randomStream,
  SPEECH_GAUGES,
  Speaker,
  wording,
} from '../../src/entries/affect.ts';
import { checkedPhraseBank } from '../../src/speech/phrase-bank.ts';

// The worked stimuli and couplets, and the paper's statements, are tested in test/studies/dialogue.test.ts.

const BANK = REGISTERS.flatMap((register) =>
  [0, 0.2, 0.4, 0.6, 0.8, 1].map((anger) => ({ register, anger, fear: Math.max(0, anger - 0.4) })),
);

test.each([
  [undefined, 'familiar'],
  ['coarse', 'familiar'],
  ['casual', 'consultative'],
  ['frozen', 'consultative'],
])('when %s is imposed, a familiar speaker who also has consultative should be %s', (imposed, expected) => {
  expect(expectedRegister({ natural: 'familiar', mastered: ['consultative', 'familiar'] }, imposed)).toBe(expected);
});

test.each([
  ['casual', ['casual', 'formal'], 'formal'],
  ['formal', ['casual', 'formal'], 'casual'],
  ['consultative', ['coarse', 'consultative', 'formal'], 'consultative'],
])('an angry %s speaker who masters %j is %s', (natural, mastered, register) => {
  const attitude = { expected: natural, anger: 0.8, fear: 0, agreeableness: 0, dominance: 0 };
  expect(couplets({ natural, mastered }, attitude)).toMatchObject([{ register }]);
});

test('two disagreeable speakers wind each other up', () => {
  const [x, y] = [
    ['X', -0.8],
    ['Y', -0.6],
  ].map(([name, agreeableness]) => new Speaker({ name, personality: { agreeableness }, imposed: 'consultative' }));
  x.mind.set('anger', 0.6, 'Y');
  y.mind.set('anger', 0.5, 'X');
  const trace = [x, y, x, y, x, y].map((speaker) => {
    const hearer = speaker === x ? y : x;
    const line = speaker.say(BANK, hearer.name, () => 0);
    hearer.hear(line, speaker);
    return [line.register, line.anger, hearer.mind.level('anger').toFixed(4)];
  });
  expect(trace).toEqual([
    ['familiar', 0.4, '0.6500'],
    ['familiar', 0.4, '0.7200'],
    ['coarse', 0.6, '0.8337'],
    ['coarse', 0.6, '0.8670'],
    ['coarse', 0.8, '0.9501'],
    ['coarse', 0.8, '0.9601'],
  ]);
});

test('the chosen line has the nearest register on offer, and then the nearest anger', () => {
  const gap = (line, register) => Math.abs(REGISTERS.indexOf(line.register) - REGISTERS.indexOf(register));
  const aims = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(fc.subarray(BANK, { minLength: 1 }), fc.constantFrom(...REGISTERS), aims, (lines, register, aim) => {
      const chosen = chooseLine(lines, [{ register, aim }], () => 0.99);
      for (const line of lines) {
        expect(gap(chosen, register)).toBeLessThanOrEqual(gap(line, register));
        if (gap(line, register) > gap(chosen, register)) continue;
        expect(Math.abs(chosen.anger - aim)).toBeLessThan(Math.abs(line.anger - aim) + 2e-9);
      }
    }),
  );
});

test('ties are drawn, so a calm and dominant speaker uses all three of its couplets', () => {
  const boss = new Speaker({ name: 'Boss', imposed: 'consultative' });
  boss.mind.set('dominance', 0.8, 'Clerk');
  const random = randomStream(1);
  const registers = new Set(Array.from({ length: 40 }, () => boss.say(BANK, 'Clerk', random).register));
  expect(registers).toEqual(new Set(['casual', 'consultative', 'formal']));
});

test('a speaker must master its natural register, and have something to say', () => {
  expect(() => new Speaker({ name: 'A', natural: 'formal', mastered: ['casual'] })).toThrow('mastered lacks formal');
  expect(() => new Speaker({ name: 'A' }).say([], 'B', () => 0)).toThrow('lines is empty');
});

test('a speaker feels with the mind that it is handed, and speaks with its traits', () => {
  const personality = { agreeableness: -1, conscientiousness: 1 };
  const regard = [{ emotion: 'anger', relation: 'liking', factor: -1 }];
  const mind = new Mind({ personality, gauges: { ...SPEECH_GAUGES, hunger: {} }, regard });
  const ada = new Speaker({ name: 'Ada', mind });
  const basil = { name: 'Basil', expected: 'casual' };
  expect(ada.feel({ register: 'casual', anger: 1, fear: 0 }, basil)).toEqual([
    { row: 'was insulted', gauge: 'anger', object: 'Basil', before: 0, after: 0.5 },
  ]);
  expect(mind.value('liking', 'Basil')).toBe(-0.5);
  mind.set('anger', 1, 'Basil');
  expect([ada.natural, ada.couplets('Basil')]).toEqual(['consultative', [{ register: 'coarse', aim: 1 }]]);
});

test('a mind that cannot speak is refused', () => {
  const mind = new Mind({ gauges: { anger: {}, fear: {} } });
  expect(() => new Speaker({ name: 'A', mind })).toThrow('mind lacks liking, dominance. Add SPEECH_GAUGES');
  expect(() => new Speaker({ name: 'A', mind: {} })).toThrow('mind is an object, but it must be a Mind');
});

test("our bank passes the checks on users' banks, and has no line twice", () => {
  expect(checkedPhraseBank(PHRASES)).toEqual(PHRASES);
  expect(new Set(PHRASES.map(({ text }) => text)).size).toBe(PHRASES.length);
});

test('every order names its target, and no other line needs one', () => {
  expect(PHRASES.filter(({ text }) => text.includes('{target}'))).toEqual(linesFor('order'));
});

test('names go into a line as plain text', () => {
  expect(wording({ text: '{name}, get {target}!' }, '$& {target}', 'Walls')).toBe('$& {target}, get Walls!');
});
