import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkTo, setupFromLink } from '../../arena/setup/link.ts';
import { OPENING_SETUP } from '../../arena/setup/setup.ts';
import { InputError } from '../../src/core/input-error.ts';
import { mapTraits } from '../../src/core/personality.ts';

const PAGE = 'http://localhost/some/folder/index.html';
const text = fc.string({ unit: 'binary' });
const personality = fc.record(mapTraits(() => fc.integer({ min: -20, max: 20 }).map((steps) => steps / 20)));
const choice = fc.oneof(
  fc.record({ bundled: text }),
  fc.record({ name: text, personalities: fc.array(fc.record({ name: text, personality }), { minLength: 1 }) }),
);
const setups = fc.record({
  contestants: fc.array(choice),
  width: fc.nat(),
  height: fc.nat(),
  rounds: fc.nat(),
  seed: text,
});

const forged = (changes) =>
  `${PAGE}#/battle?setup=${Buffer.from(JSON.stringify({ version: 1, ...OPENING_SETUP, ...changes })).toString('base64url')}`;

test('a link gives back the set-up that it was made from', () => {
  fc.assert(fc.property(setups, (setup) => void expect(setupFromLink(linkTo(setup, PAGE))).toEqual(setup)));
});

test('a link that is cut off anywhere in its set-up is refused', () => {
  const link = linkTo(OPENING_SETUP, PAGE);
  for (let length = link.indexOf('=') + 1; length < link.length; length++) {
    expect(() => setupFromLink(link.slice(0, length))).toThrow(InputError);
  }
});

test('an address without a set-up holds none', () => {
  expect([PAGE, `${PAGE}#/battle`].map(setupFromLink)).toEqual([null, null]);
});

test.each([{ custom: 'draft/1' }, { hash: 'abc' }, { bundled: 'Walls', code: 'alert(1)' }])(
  'a link cannot name code: %o',
  (contestant) => {
    expect(() => setupFromLink(forged({ contestants: [contestant] }))).toThrow(/^This link: contestants\[0\]/);
  },
);

test('a set-up with a custom bot makes no link', () => {
  expect(() => linkTo({ ...OPENING_SETUP, contestants: [{ custom: 'draft/1' }] }, PAGE)).toThrow(/never carries code/);
});

test("a link carries a bundled map with its size, and refuses a user's own", () => {
  const setup = { ...OPENING_SETUP, map: 'bunkers' };
  const link = linkTo(setup, PAGE);
  expect(setupFromLink(link)).toEqual({ ...setup, width: 1200, height: 1200, rules: 'rigid' });
  expect(() => linkTo({ ...setup, map: { width: 800, height: 600 } }, PAGE)).toThrow('only a bundled map');
  expect(() => setupFromLink(forged({ map: 'moon' }))).toThrow('pillars, bunkers, crossroad');
});

test('a link of a later version says so', () => {
  expect(() => setupFromLink(forged({ version: 2 }))).toThrow(/version is 2, but this arena reads links of version 1/);
});
