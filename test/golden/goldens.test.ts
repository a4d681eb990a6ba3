import { beforeAll, expect, test } from 'vitest';
import { playGoldens, readRecord, unexplained } from './goldens.ts';

const recorded = readRecord();
let played = {};
beforeAll(async () => {
  played = await playGoldens();
});

const CURE = 'If the change is meant, run `npm run goldens`';

test('every golden battle is recorded', () => expect(Object.keys(recorded), CURE).toEqual(Object.keys(played)));

// A fingerprint may move without the record. A version may not, or it would excuse the next change too.
test.each(Object.keys(recorded))('%s has its golden outcome and versions', (name) => {
  const pinned = ({ outcome, dependsOn: { rules, hosting } }) => ({ ...outcome, rules, hosting });
  expect(pinned(played[name]), CURE).toEqual(pinned(recorded[name]));
});

test('a new outcome is recorded only along with a new version or fingerprint', () => {
  const golden = (digest, change = {}) => ({
    outcome: { digest },
    dependsOn: { rules: 1, hosting: 1, fingerprints: { Walls: 'a' }, ...change },
  });
  const now = {
    same: golden('old'),
    slipped: golden('new'),
    rules: golden('new', { rules: 2 }),
    hosting: golden('new', { hosting: 2 }),
    retuned: golden('new', { fingerprints: { Walls: 'b' } }),
  };
  const before = Object.fromEntries(Object.keys(now).map((name) => [name, golden('old')]));
  expect(unexplained(before, { ...now, added: golden('new') })).toEqual(['slipped']);
});
