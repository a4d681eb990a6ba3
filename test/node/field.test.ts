import { readdirSync, symlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { findField } from '../../src/node/entrants/field.ts';
import { scratchFolder } from '../support/cli.ts';

const BOT = "import { TeamRobot } from 'affect-arena/bot'; export default class MyBot extends TeamRobot {}";
const BROKEN = 'export default class {';
const HELPER = 'export const two = 2;';
const extending = (path) => `import Base from '${path}'; export default class extends Base {}`;
const teamOf = (...paths) => `import { defineTeam } from 'affect-arena/bot';
  ${paths.map((path, index) => `import b${index} from '${path}';`).join('')}
  export default defineTeam({ name: 'Ours', members: [${paths.map((_, index) => `{ bot: b${index} }`)}] });`;
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const saying = (pattern) => expect.stringMatching(pattern);

/** `entered` has each entrant's file, or why it forfeits. Texts with a capital first are names; `class/*` is expanded. */
async function field(folder, others, { principals = [], ...options } = {}) {
  const pathsOf = (text) => {
    if (text === 'class/*')
      return readdirSync(join(folder, 'class'))
        .filter((name) => name[0] !== '.')
        .map((name) => join(folder, 'class', name));
    return /^[A-Z]/.test(text) ? text : join(folder, text);
  };
  const short = (text) => text.replaceAll(folder + sep, '').replaceAll(sep, '/');
  const notices = [];
  const found = await findField({
    principals:
      principals === 'first'
        ? principals
        : principals.map((text) => (text.startsWith('class') ? join(folder, text) : text)),
    others: others.flatMap(pathsOf),
    onNotice: (notice) => notices.push(short(notice)),
    trusted: true,
    ...options,
  });
  const entered = Object.fromEntries([
    ...found.contestants.map(({ name, file }) => [name, file]),
    ...found.refusals.map(({ bot, message }) => [bot, short(message)]),
  ]);
  return { ...found, entered, notices };
}

test("each child of a class is an entrant, but for clutter and what the others' files share", async () => {
  const clutter = [
    'README.md',
    'tsconfig.json',
    'env.d.ts',
    'ann.test.ts',
    '._ann.ts',
    'Ann.java',
    'ann.js',
    'jon.ts.txt',
    'lee.zip',
    'notes.txt',
  ];
  const folder = scratchFolder(
    under('class', {
      ...Object.fromEntries([...clutter, '__MACOSX/ann.ts', 'node_modules/x/index.js'].map((path) => [path, BOT])),
      'ann.ts': `import './maths.js'; import aim from './lib/aim'; import type { T } from './types.ts'; aim(); ${BOT}`,
      'maths.ts': HELPER,
      'maths.js': "throw new Error('stale'); export {};",
      'types.ts': 'export type T = 1;',
      'lib/aim.ts': 'export default () => 0;',
      'forgetful.ts': HELPER,
      'sorry.ts': '// No time.',
      'bob/whatever.ts': BOT,
      'dee/essay.pdf': '',
      'earlier/store.sqlite': '',
      'out/.keep': '',
      'Cy.java': '',
    }),
  );
  for (const given of ['class', 'class/*']) {
    const { entered, notices } = await field(folder, [given, 'Walls'], { out: join(folder, 'class/out') });
    expect(entered).toEqual({
      ann: 'ann.ts',
      bob: 'bob/whatever.ts',
      forgetful: saying('default export'),
      sorry: saying('default export'),
      dee: saying('holds no .ts'),
      Cy: saying('is no robot'),
      jon: saying('only jon.ts.txt'),
      lee: saying('^lee/lee.zip cannot be read as a zip'),
      Walls: null,
    });
    expect(notices.toSorted()).toEqual([
      saying('^Not entered from class: notes.txt. '),
      saying('^class/Ann.java is taken to be a twin of class/ann.ts'),
      saying('^class/ann.js is taken to be a twin of class/ann.ts'),
      saying('^class/earlier holds results'),
      saying('^class/lib is taken to be a shared helper'),
      saying('^class/maths.js is taken to be a twin of class/maths.ts'),
      ...['maths.ts', 'types.ts'].map((name) => saying(`^class/${name} is taken to be a shared helper`)),
    ]);
  }
});

const SEVERAL = saying(/could be \w+\/bot.ts or \w+\/bot_final.ts\./);
/** A folder's files, then what plays among lone bots, and among teams if that differs. */
const FOLDERS = {
  imports: [{ 'a.ts': extending('./gun.ts'), 'gun.ts': BOT }, 'a.ts'],
  deep: [{ 'src/deep/a.ts': BOT, 'notes.ts': '// export default', '__MACOSX/a.ts': BOT }, 'src/deep/a.ts'],
  twins: [{ 'src/bot.ts': BOT, 'dist/bot.js': BOT, 'Bot.java': '', 'Other.java': '' }, 'src/bot.ts'],
  compiled: [{ 'a.ts': extending('./gun.js'), 'a.js': extending('./gun.js'), 'gun.ts': BOT, 'gun.js': BOT }, 'a.ts'],
  outdated: [{ 'a.ts': extending('./gun.js'), 'gun.ts': BOT, 'gun.js': HELPER }, 'a.ts'],
  settings: [{ 'a.ts': BOT, 'settings.ts': 'export default { reach: 1 };' }, 'a.ts'],
  script: [{ 'a.ts': BOT, 'try.ts': "import 'node:fs'; import './a.ts';" }, 'a.ts'],
  common: [
    { 'a.js': "module.exports = { __esModule: true, default: class extends require('affect-arena/bot').Robot {} };" },
    'a.js',
  ],
  final: [{ 'bot.ts': BOT, 'bot_final.ts': BOT }, SEVERAL],
  commented: [{ 'bot.ts': BOT, 'bot_final.ts': `// import './bot.ts';\n${BOT}` }, SEVERAL],
  typo: [{ 'bot.ts': BOT, 'bot_final.ts': BROKEN }, saying(/bot.ts or typo\/bot_final.ts.*\ntypo\/bot_final.ts:1:/)],
  lone: [{ 'bot.ts': BROKEN, 'helper.ts': HELPER }, saying(/^lone\/bot.ts:1:/)],
  stale: [{ 'bot.ts': BROKEN, 'bot.js': BOT }, saying(/^stale\/bot.ts:1:/)],
  part: [{ 'bot.ts': extending('./gun.ts'), 'gun.ts': BROKEN }, saying(/^part\/gun.ts:1:/)],
  forgetful: [{ 'a.ts': HELPER, 'b.ts': HELPER }, saying(/^None of its files.*\na.ts: the default export/)],
  team: [{ 'bot.ts': BOT, 'team.ts': teamOf('./bot.ts', './bot.ts') }, 'bot.ts', 'team.ts'],
  beside: [{ 'bot.ts': BOT, 'pack.team': 'team.members=Walls' }, 'bot.ts', 'pack.team'],
  listed: [{ 'a.ts': BOT, 'a.js': BOT, 'pack.team': 'team.members=a,a' }, 'a.ts', 'pack.team'],
  pair: [{ 'bot.ts': BOT, 'bot_final.ts': BOT, 't.ts': teamOf('./bot.ts', './bot_final.ts') }, SEVERAL, 't.ts'],
  solo: [{ 'mate.ts': BOT, 'solo.ts': BOT, 't.ts': teamOf('./mate.ts') }, 'solo.ts', 't.ts'],
  unlisted: [{ 'bot.ts': BOT, 'pack.team': 'team.members=Nil' }, 'bot.ts', saying('"Nil"')],
};

test.each(['duel', 'team'])('in the %s division each folder has one main file, or says why not', async (division) => {
  const folders = Object.entries(FOLDERS);
  const root = scratchFolder(Object.assign({}, ...folders.map(([name, [files]]) => under(name, files))));
  const { entered, notices } = await field(root, Object.keys(FOLDERS), { division });
  const expected = folders.map(([name, [, alone, amongTeams = alone]]) => {
    const main = division === 'duel' ? alone : amongTeams;
    return [name, typeof main === 'string' ? `${name}/${main}` : main];
  });
  expect(entered).toEqual(Object.fromEntries(expected));
  expect(notices).toContain('script/a.ts is the main file of script, and does not use script/try.ts.');
});

test('a folder with a team and its bot enters whichever suits the division that the field calls for', async () => {
  const folder = scratchFolder(under('class/ann', FOLDERS.team[0]));
  expect(await field(folder, ['class', 'Walls'])).toMatchObject({ division: 'twin', entered: { ann: 'ann/team.ts' } });
  const amongBots = await field(folder, ['class', 'Walls', 'Fire']);
  expect(amongBots).toMatchObject({ division: 'duel', entered: { ann: 'ann/bot.ts' } });
});

test("among teams, a .team file's members are not entrants themselves", async () => {
  const folder = scratchFolder({ 'pack.team': 'team.members=wolf,Walls', 'wolf.ts': BOT, 'lone.ts': BOT });
  expect((await field(folder, ['.'], { division: 'team' })).entered).toEqual({ pack: 'pack.team', lone: 'lone.ts' });
});

test("nobody plays with a rival's files, and a broken helper is told as what it is", async () => {
  const folder = scratchFolder({
    'ann/bot.ts': `import './maths.ts'; ${BOT}`,
    'ann/maths.ts': HELPER,
    'bob.ts': BOT,
    'copier.ts': extending('./bob.ts'),
    'borrower.ts': `import './ann/maths.ts'; ${BOT}`,
    'lister/t.team': 'team.members=../bob.ts',
    'linker/.keep': '',
    'shared.ts': 'export const = 1;',
    'user.ts': `import './shared.ts'; ${BOT}`,
  });
  symlinkSync(join(folder, 'bob.ts'), join(folder, 'linker/bot.ts'));
  const theft = saying('belongs to another entrant');
  expect((await field(folder, ['.'], { division: 'team' })).entered).toEqual({
    ...{ ann: 'ann/bot.ts', bob: 'bob.ts', copier: theft, borrower: theft, lister: theft, linker: theft },
    ...{ shared: saying('^shared.ts:1:'), user: saying('^shared.ts:1:') },
  });
});

test('namesakes get as much of their paths as tells them apart, in whatever order they come', async () => {
  const paths = ['a/ace.ts', 'b/ace.ts', 'b/ace.js', 'b/Walls.ts', 'a/x.ts', 'a/MyBot.ts', 'b/MyBot.ts'];
  paths.push('a/my.Gun_1.0.jar', 'a/my.Gun_1.1.jar');
  const folder = scratchFolder(Object.fromEntries([...paths, 'b/absent.ts'].map((path) => [path, BOT])));
  const names = ['a/ace', 'b/ace.ts', 'b/ace.js', 'b/Walls', 'x', 'a', 'b', 'Walls', 'my.Gun 1.0', 'my.Gun 1.1'];
  expect((await field(folder, [...paths, 'Walls'])).names.toSorted()).toEqual(names.toSorted());
  expect((await field(folder, ['Walls', ...paths.toReversed()])).names.toSorted()).toEqual(names.toSorted());
});

const CLASS = under('class', {
  'amy/MyBot.ts': BOT,
  'bob.ts': BOT,
  'eve/new.ts': extending('./old.ts'),
  'eve/old.ts': BOT,
});

test.each([
  [['class/amy', 'class/eve', 'class/bob.ts'], {}, ['bob', 'amy', 'eve']],
  [['class/amy', 'Walls'], {}, ['Walls', 'MyBot']],
  [['class/a*', 'Walls'], {}, ['Walls', 'amy']],
  [['class/eve', 'class/amy'], { principals: 'first' }, ['eve', 'amy']],
  [['class'], { principals: ['class/eve'] }, ['eve', 'bob', 'amy']],
  [['class'], { principals: ['class/eve/new.ts'] }, ['eve', 'bob', 'amy']],
  [['class'], { principals: ['class/eve/old.ts'] }, ['old', 'bob', 'amy', 'eve']],
  [['class'], { principals: ['Eve', 'bob'] }, ['eve', 'bob', 'amy']],
  [['class'], { principals: ['amy'], meetsItself: true }, ['amy', 'bob', 'amy', 'eve']],
  [['class'], { principals: ['ammy'] }, 'no such entrant, file or folder. Did you mean amy?'],
  [['class'], { principals: ['class'] }, 'holds many entrants'],
  [['class'], { principals: 'first' }, 'Add --challenger'],
  [['clas'], {}, /no such file or folder\. Did you mean .*class\?/],
  [['nope.ts'], {}, 'cannot be read'],
  [['Wals'], {}, 'Did you mean Walls?'],
  [['empty'], {}, 'holds no entrants'],
])('%j with %j gives %j', async (others, options, outcome) => {
  const found = field(scratchFolder({ ...CLASS, 'empty/.keep': '' }), others, options);
  if (Array.isArray(outcome)) expect(await found).toMatchObject({ names: outcome, refusals: [] });
  else await expect(found).rejects.toThrow(outcome);
});
