import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { findApplicants } from '../../src/node/entrants/applicants.ts';
import { scratchFolder } from '../support/cli.ts';

const BOT = 'export default class MyBot extends Robot {}';

/** Each entrant's name, with its main file, its members or its error. */
function found(files, entrants = ['.'], search = {}, principals = []) {
  const folder = scratchFolder(files);
  const pathsOf = (entrant) => {
    if (entrant === 'class/*') return readdirSync(join(folder, 'class')).map((name) => join(folder, 'class', name));
    return /^[A-Z]/.test(entrant) ? entrant : join(folder, entrant);
  };
  const first = principals.map((text) => (text.startsWith('class') ? join(folder, text) : text));
  const shown = (source) =>
    source.message ?? source.bundled ?? source.members?.map(shown).join() ?? relative(folder, source.file);
  return Object.fromEntries(
    findApplicants(first, entrants.flatMap(pathsOf), search).map(({ name, source }) => [name, shown(source)]),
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
  const files = { 'a/ace.ts': BOT, 'a/x.ts': BOT, 'b/ace.ts': BOT, 'b/ace.js': BOT, 'b/Walls.ts': BOT };
  const entrants = ['a', 'b', 'a/ace.ts', 'Walls'];
  expect(Object.keys(found(files, entrants)).sort()).toEqual([
    'Walls',
    'a/ace',
    'b/Walls',
    'b/ace.js',
    'b/ace.ts',
    'x',
  ]);
  expect(found(files, entrants.toReversed())).toEqual(found(files, entrants));
});

test('a mistyped path or name, or an empty folder, is refused and does not forfeit', () => {
  expect(() => found({}, ['nope.ts'])).toThrow('cannot be read');
  expect(() => found({}, ['Wals'])).toThrow('Did you mean Walls?');
  expect(() => found({})).toThrow('holds no entrants');
});

const CLASS = {
  'class/amy/MyBot.ts': BOT,
  'class/bob.ts': `import './maths.ts'; ${BOT}`,
  'class/cara/bot.ts': `import gun from './gun.ts'; ${BOT}`,
  'class/cara/gun.ts': BOT,
  'class/dan/src/Hunter.ts': BOT,
  'class/eve/index.ts': BOT,
  'class/eve/old.ts': BOT,
  'class/maths.ts': '',
  ...Object.fromEntries(
    ['jon.ts.txt', 'lee.zip', 'oli', 'README.md', 'tsconfig.json', 'results.json', 'store.sqlite-wal'].map((name) => [
      `class/${name}`,
      '',
    ]),
  ),
};
const STUDENTS = ['amy', 'bob', 'cara', 'dan', 'eve'];

test('class/* enters what class does, and one notice names the files that may be entries gone wrong', () => {
  for (const entrant of ['class', 'class/*']) {
    const notices = [];
    expect(found(CLASS, [entrant], { onNotice: (notice) => notices.push(notice) })).toEqual(found(CLASS, ['class']));
    expect(notices.filter((notice) => /lee|README/.test(notice))).toEqual([
      expect.stringContaining('class: jon.ts.txt, lee.zip, oli. An entrant'),
    ]);
  }
});

test.each([
  [[], ['class/cara', 'class/bob.ts'], ['cara', 'bob']],
  [[], ['class/dan', 'Walls'], ['dan', 'Walls']],
  [[], ['class/eve', 'class/amy/MyBot.ts', 'class/bob.ts'], ['eve', 'amy', 'bob']],
  [['class/amy/MyBot.ts'], ['class/bob.ts'], ['amy', 'bob']],
  [['class/dan/src/Hunter.ts'], ['class'], ['dan', 'amy', 'bob', 'cara', 'eve']],
  [['class/eve/old.ts'], ['class'], ['old', ...STUDENTS]],
  [['bob'], ['class'], ['bob', 'amy', 'cara', 'dan', 'eve']],
  [['Cara', 'bob'], ['class/*'], ['cara', 'bob', 'amy', 'dan', 'eve']],
])('students keep their names in %j against %j', (principals, others, names) => {
  const entered = Object.keys(found(CLASS, others, {}, principals));
  expect(entered.slice(0, principals.length)).toEqual(names.slice(0, principals.length));
  expect(entered.toSorted()).toEqual(names.toSorted());
});

test('a class stays a class beside another, or beside a bot, though a student called a file bot.ts', () => {
  const files = { ...CLASS, 'class/bot.ts': BOT, 'mine.ts': BOT, 'other/x.ts': BOT, 'other/y.ts': BOT };
  const names = Object.keys(found(files, ['class', 'mine.ts', 'other']));
  expect(names.sort()).toEqual([...STUDENTS, 'bot', 'mine', 'x', 'y'].sort());
});

test('a mistyped folder or entrant is told with the nearest one, and a class is no challenger', () => {
  expect(() => found(CLASS, ['clas'])).toThrow(/no such file or folder\. Did you mean .*class\?/);
  expect(() => found(CLASS, ['class'], {}, ['carra'])).toThrow('no such entrant, file or folder. Did you mean cara?');
  expect(() => found(CLASS, ['class'], {}, ['class'])).toThrow('holds many entrants');
});
