import { expect, test } from 'vitest';
import { couplets, provocation } from '../../src/speech/impoliteness.ts';
import { INTENTS, linesFor } from '../../src/speech/phrase-bank.ts';
import { REGISTERS } from '../../src/speech/registers.ts';
import { cli } from '../support/cli.ts';

test.each([
  ['consultative', 0, 0.3],
  ['familiar', 0, 0.45],
  ['familiar', 1, 0.225],
  ['familiar', -1, 0.675],
])('a %s line of 0.6, with a liking of %d, stimulates anger by %d', (register, liking, anger) => {
  expect(provocation({ register, anger: 0.6, fear: 0 }, 'consultative', liking).anger).toBeCloseTo(anger, 10);
});

test.each([
  [{ anger: 0.2 }, 'consultative 0'],
  [{ anger: 0.2, dominance: 0.8 }, 'consultative 0, casual 0.2, formal 0.2'],
  [{ anger: 0.8 }, 'familiar 0.4286'],
  [{ anger: 0.8, natural: 'formal' }, 'frozen 0.4286'],
  [{ anger: 0.8, agreeableness: -1 }, 'coarse 0.7143'],
  [{ anger: 0.8, agreeableness: 1 }, 'casual 0.1429'],
  [{ anger: 0.8, dominance: -1 }, 'consultative 0.0857'],
  [{ anger: 0.1, fear: 0.8 }, 'familiar 0.4286'],
  [{ anger: 0.1, fear: 0.8, dominance: -0.6 }, 'consultative 0'],
])('the couplets at %j are %s', ({ natural = 'casual', ...attitude }, worked) => {
  const calm = { expected: 'consultative', anger: 0, fear: 0, agreeableness: 0, dominance: 0 };
  const ours = couplets({ natural, mastered: REGISTERS }, { ...calm, ...attitude });
  expect(ours.map(({ register, aim }) => `${register} ${Number(aim.toFixed(4))}`).join(', ')).toBe(worked);
});

test.each(INTENTS)('every register has lines of all four angers to %s', (intent) => {
  const lines = linesFor(intent).map(({ register, anger }) => `${register} ${Math.min(anger, 0.8)}`);
  const wanted = REGISTERS.flatMap((register) => [0, 0.2, 0.4, 0.8].map((anger) => `${register} ${anger}`));
  expect(lines).toEqual(expect.arrayContaining(wanted));
});

test('reproduce gives the kinds apart and counts a miss, which leaves the exit code alone', async () => {
  const [json, text] = await Promise.all([cli('reproduce dialogue --json'), cli('reproduce dialogue --quick')]);
  const { rows, quick } = JSON.parse(json.stdout);
  expect(Object.keys(rows[0])).toEqual(['study', 'measure', 'paper', 'ours', 'band', 'holds', 'kind']);
  expect(rows).toMatchObject([{ kind: 'claim', holds: null }, ...Array(12).fill({ kind: 'check', holds: true })]);
  expect([json.code, text.code, quick]).toEqual([0, 0, false]);
  expect(text.stdout).toMatch(/a smaller sample.*^Claims .*MISSED.*^Checks /ms);
  expect(text.stdout).toContain('Figures: none. Claims: 0 of 1 hold. Checks: 12 of 12 pass.');
});
