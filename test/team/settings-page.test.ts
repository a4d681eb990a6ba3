import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { affectiveSettings } from '../../src/team/settings.ts';

test('the manual lists every setting with its standard value', () => {
  const page = readFileSync(new URL('../../docs/reference/team-settings.md', import.meta.url), 'utf8');
  const listed = [...page.matchAll(/^\| `(\w+)` \| `(.+?)` \|/gm)].map(([, name, value]) => [name, JSON.parse(value)]);
  expect(Object.fromEntries(listed)).toEqual(affectiveSettings());
});
