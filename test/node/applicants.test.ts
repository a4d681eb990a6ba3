import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { catalogue } from '../../bots/index.ts';
import { findApplicants } from '../../src/node/applicants.ts';
import { scratchFolder } from '../support/cli.ts';

const BOT = 'export default class MyBot extends Robot {}';

/** Each entrant's name, with its main file, its members or its error. */
function found(files, entrants = ['.'], search = {}) {
  const folder = scratchFolder(files);
  const paths = entrants.map((entrant) => (/^[A-Z]/.test(entrant) ? entrant : join(folder, entrant)));
  const shown = (source) =>
    source.message ?? source.bundled ?? source.members?.map(shown).join() ?? relative(folder, source.file);
  return Object.fromEntries(
    findApplicants(catalogue, [], paths, search).map(({ name, source }) => [name, shown(source)]),
  );
}

test('a folder holds an entrant per file or subfolder, and its clutter is passed over', () => {
  const notices = [];
  const clutter = ['README.md', 'tsconfig.json', 'env.d.ts', 'ann.test.ts', 'vite.config.ts', '._ann.ts', 'Ann.java'];
  const files = {
    ...Object.fromEntries(
      [...clutter, '__MACOSX/ann.ts', 'node_modules/x/index.js', 'docs/a.md'].map((path) => [path, BOT]),
    ),
    'ann.ts': `import './maths.js'; import { aim } from './lib/aim'; ${BOT}`,
    'maths.ts': 'export const two = 2;',
    'lib/aim.ts': 'export const aim = 0;',
    'forgetful.ts': 'class MyBot extends Robot {}',
    'bob/whatever.ts': BOT,
    'Cy.java': '',
  };
  expect(found(files, ['.'], { onNotice: (notice) => notices.push(notice) })).toEqual({
    ann: 'ann.ts',
    bob: 'bob/whatever.ts',
    forgetful: 'forgetful.ts',
    Cy: expect.stringContaining('is Java'),
  });
  expect(notices.map((notice) => notice.match(/([\w.]+) (is|holds) /)[1]).sort()).toEqual(['docs', 'lib', 'maths.ts']);
});

test.each([
  [{ 'a.ts': `import gun from './gun.ts'; ${BOT}`, 'gun.ts': BOT }, 'a.ts'],
  [{ 'src/deep/a.ts': BOT, 'notes.ts': '', '__MACOSX/a.ts': BOT }, 'src/deep/a.ts'],
  [{ 'Ann.ts': BOT, 'index.ts': BOT }, 'Ann.ts'],
  [{ 'old.ts': BOT, 'index.ts': BOT }, 'index.ts'],
  [{ 'a.ts': BOT, 'a.js': BOT, 'old/b.ts': BOT }, 'a.ts'],
  [{ 'a.ts': BOT, 'pack.team': 'team.members=a' }, 'a.ts'],
  [{ 'a.ts': BOT, 'b.ts': BOT }, 'b.ts. Rename the one you mean to index.ts.'],
])("the main file of an entrant's folder %j is found, or the doubt is told", (files, ending) => {
  const inFolder = Object.fromEntries(Object.entries(files).map(([path, text]) => [`ann/${path}`, text]));
  expect(found(inFolder).ann.slice(-ending.length - 4)).toBe(`ann/${ending}`);
});

test("among teams, a .team file's members are not entrants themselves", () => {
  const files = {
    'pack.team': 'team.members=wolf,Walls',
    'wolf.ts': BOT,
    'lone.ts': BOT,
    'bad.team': 'team.members=Nil',
  };
  expect(found(files, ['.'], { wantsTeams: true })).toEqual({
    pack: 'wolf.ts,Walls',
    lone: 'lone.ts',
    bad: expect.stringContaining('"Nil"'),
  });
});

test('namesakes get as much of their paths as tells them apart, in whatever order they come', () => {
  const files = { 'a/bot.ts': BOT, 'b/bot.ts': BOT, 'b/bot.js': BOT, 'b/Walls.ts': BOT };
  const entrants = ['a', 'b', 'a/bot.ts', 'Walls'];
  expect(Object.keys(found(files, entrants)).sort()).toEqual(['Walls', 'a/bot', 'b/Walls', 'b/bot.js', 'b/bot.ts']);
  expect(found(files, entrants.toReversed())).toEqual(found(files, entrants));
});

test('a mistyped path or name, or an empty folder, is refused and does not forfeit', () => {
  expect(() => found({}, ['nope.ts'])).toThrow('cannot be read');
  expect(() => found({}, ['Wals'])).toThrow('Did you mean Walls?');
  expect(() => found({})).toThrow('holds no entrants');
});
