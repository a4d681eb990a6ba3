import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';
import { pages, textOf } from './manual.ts';

const proseOf = (page) => textOf(page).replace(/^```.*?^```/gms, '');

const linksOn = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    file: path ? posix.join(page, '..', path) : page,
    anchor,
  }));

/** As GitHub makes them from the headings. */
const anchorsOn = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each([...pages, 'CHANGELOG.md'])('the links in %s lead to a file, and to a heading in it', (page) => {
  const isBroken = ({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchorsOn(file).includes(anchor));
  expect(linksOn(page).filter(isBroken)).toEqual([]);
});

test('the index lists every page', () => {
  const listed = linksOn('docs/README.md').map(({ file }) => file);
  expect(pages.filter((page) => !listed.includes(page))).toEqual(['README.md', 'docs/README.md']);
});
