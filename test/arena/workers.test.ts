import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import { expect, test } from 'vitest';
import { APP } from '../support/browser.ts';

test("no worker's entry exports anything, since WebKit would run it again for whoever imports it", () => {
  const read = (file) => readFileSync(join(APP, 'assets', file), 'utf8');
  const entries = readdirSync(join(APP, 'assets'))
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => [...read(file).matchAll(/new Worker\([^,]*?([\w-]+\.js)/g)].map(([, entry]) => entry));
  const exportsSomething = (entry) =>
    parse(read(entry), { ecmaVersion: 'latest', sourceType: 'module' }).body.some(({ type }) =>
      type.startsWith('Export'),
    );
  expect(entries.length).toBeGreaterThanOrEqual(5);
  expect(entries.filter(exportsSomething)).toEqual([]);
});
