import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { runBattle } from 'affect-arena/node';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findField } from '../../src/node/entrants/field.ts';
import { FileNames } from '../../src/node/files/file-names.ts';
import { scratchFolder } from '../support/cli.ts';
import { studentBot } from '../support/entrants.ts';
import { moodle, withEntries, zipOf } from '../support/zip.ts';

const BOT = studentBot(0);
const saying = (pattern) => expect.stringMatching(pattern);
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
/** Where an entry of a zip's directory keeps these. */
const [FLAGS, METHOD, CHECKSUM, SIZE, MODE, NAME] = [8, 10, 16, 24, 38, 46];
const claiming = (zip, bytes) => withEntries(zip, (entry) => entry.writeUInt32LE(bytes, SIZE));

/** `entered` has each entrant's file, or why it forfeits. Nothing may be left among the temporary files. */
async function field(files, given, options = {}) {
  const folder = scratchFolder({ ...files, 'temporary/.keep': '' });
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, join(folder, 'temporary'));
  onTestFinished(() => vi.unstubAllEnvs());
  const before = readdirSync(folder, { recursive: true });
  const notices = [];
  const found = await findField({
    ...{ principals: [], trusted: true, onNotice: (notice) => notices.push(notice), ...options },
    others: given.map((path) => relative('.', join(folder, path))),
  }).finally(() => {
    vi.unstubAllEnvs();
    expect(readdirSync(folder, { recursive: true })).toEqual(before);
  });
  const entered = Object.fromEntries([
    ...found.contestants.map(({ name, file }) => [name, file]),
    ...found.refusals.map(({ bot, message }) => [bot, message]),
  ]);
  expect(JSON.stringify([entered, notices])).not.toContain('temporary');
  return { ...found, entered, notices };
}

const MOODLE = {
  [moodle('Ann Lee', 1000, 'Bot.ts')]: BOT,
  [moodle('Ann Lee', 1001, 'Bot.ts')]: studentBot(1),
  'Ann Lee_1001_assignsubmission_onlinetext/onlinetext.html': 'Sorry!',
  [moodle('Zoe\u0308 Ruiz', 1002, 'work.zip')]: zipOf({
    'work/src/bot.ts': studentBot(2),
    'work/node_modules/x/index.js': BOT,
    '__MACOSX/work/src/._bot.ts': '\0',
  }),
  'Typed_1003_assignsubmission_onlinetext/onlinetext.html': BOT,
  'Flat_1004_assignsubmission_file_Bot.ts': `// By Flat.\r\n${BOT.replaceAll('\n', '\r\n')}`,
  'Types_1005_assignsubmission_file_/types.ts': 'export type T = 1;',
  [moodle('Hidden', 1006, '.DS_Store')]: '',
  [moodle('Rar', 1007, 'bot.rar')]: 'Rar!',
  [moodle('Notepad', 1008, 'Bot.ts.txt')]: BOT,
  [moodle('Typo', 1009, 'Bot.ts')]: '(',
  [moodle('Backup', 1010, 'Bot.ts')]: studentBot(3),
  [moodle('Backup', 1010, 'old.zip')]: zipOf({ 'Old.ts': BOT }),
};
const FROM_MOODLE = {
  'Ann Lee (1000)': 'Ann Lee (1000)/Bot.ts',
  'Ann Lee (1001)': 'Ann Lee (1001)/Bot.ts',
  'Zoë Ruiz': 'Zoë Ruiz/work/src/bot.ts',
  Typed: saying('only onlinetext.html. Text that is typed'),
  Flat: 'Flat/Bot.ts',
  Types: saying('default export'),
  Hidden: saying('^Nothing was handed in'),
  Rar: saying('only bot.rar. Of all archives'),
  Notepad: saying('only Bot.ts.txt. The name'),
  Typo: saying(/^Typo.Bot.ts:1:2: /),
  Backup: 'Backup/Bot.ts',
};

test.each([
  ['zip', { 'a.zip': zipOf(MOODLE) }, 'a.zip'],
  ['folder', under('a', MOODLE), 'a'],
  ['children', under('a', MOODLE), 'a/*'],
  ['zip from macOS', { 'a.ZIP': zipOf({ ...under('week 1', MOODLE), '__MACOSX/week 1/._x': '' }) }, 'a.ZIP'],
])("every submission in Moodle's %s has a row", async (_, files, given) => {
  const { entered, submissions } = await field(files, [given]);
  expect(entered).toEqual(FROM_MOODLE);
  expect(submissions.filter(({ sameAs }) => sameAs.length > 0)).toHaveLength(2);
  expect(submissions).toContainEqual({ name: 'Flat', siteId: '1004', late: false, sameAs: ['Ann Lee (1000)'] });
});

test("Canvas's files are gathered by student, under the names that they import each other by", async () => {
  const files = {
    'leeann_LATE_1010_55002_MyBot-1.ts': `import './gun.ts'; import './try-2'; ${BOT}`,
    'leeann_LATE_1010_55003_gun-3.ts': 'console.log(1);',
    'leeann_LATE_1010_55004_try-2.ts': 'console.log(2);',
    'leeann_1011_55005_my_bot_2_3_x.ts': BOT,
    'again_1012_9_Bot.ts': '(',
    'again_1012_10_Bot-1.ts': studentBot(1),
    'zipper_1013_55006_Bot-2.zip': zipOf({ 'Bot.ts': studentBot(2) }),
    'zipper_1013_55007_essay.pdf': '',
    'typist_LATE_1014_text.html': '',
  };
  const { entered, submissions, notices } = await field({ 'submissions.zip': zipOf(files) }, ['submissions.zip']);
  expect(entered).toEqual({
    'leeann (1010)': 'leeann (1010)/MyBot.ts',
    'leeann (1011)': 'leeann (1011)/my_bot_2_3_x.ts',
    again: 'again/Bot.ts',
    zipper: 'zipper/Bot.ts',
    typist: saying('only text.html'),
  });
  expect(submissions.filter(({ late }) => late).map(({ siteId }) => siteId)).toEqual(['1010', '1014']);
  expect(notices).toEqual(['again handed in Bot.ts again, and the last one counts.']);
});

test('of a student in two downloads the later counts, and a plain name with numbers is no download', async () => {
  const files = {
    'first.zip': zipOf({ [moodle('Ann', 1, 'Old.ts')]: BOT, [moodle('Bob', 2, 'Bot.ts')]: BOT }),
    'late.zip': zipOf({ [moodle('Ann', 1, 'New.ts')]: BOT }),
    ...under('plain', { 'bot_2024_01_a.ts': BOT, 'b.ts': BOT, 'c.ts': BOT }),
  };
  expect((await field(files, ['first.zip', 'late.zip'])).entered).toEqual({ Ann: 'Ann/New.ts', Bob: 'Bob/Bot.ts' });
  expect((await field(files, ['plain'])).names).toEqual(['b', 'bot_2024_01_a', 'c']);
});

test('in a plain zip every file is somebody’s, and names are read as Windows wrote them', async () => {
  const files = { 'ann.ts': BOT, 'ann.zip': '', 'JosX\\src\\bot.ts': BOT, 'cy/a.zip': zipOf({ 'a.ts': BOT }) };
  const zip = withEntries(zipOf({ ...files, 'dee.pdf': '', 'eve/': '', 'README.md': '' }), (entry) => {
    if (entry.toString('latin1', NAME, NAME + 4) === 'JosX') entry[NAME + 3] = 0x82;
  });
  expect((await field({ 'a.zip': zip }, ['a.zip'])).entered).toEqual({
    ...{ ann: 'ann.ts', José: 'José/src/bot.ts', cy: 'cy/a.ts' },
    ...{ dee: saying('only dee.pdf'), eve: saying('^eve holds no') },
  });
});

test("nobody plays with the original of a rival's submission, and namesakes' zips go by their folders", async () => {
  const team = `team.members=../../../0/a/${moodle('Ann', 1, 'Bot.ts')}`;
  const zip = zipOf({ [moodle('Ann', 1, 'Bot.ts')]: BOT, [moodle('Thief', 2, 'a.team')]: team });
  const { entered } = await field({ 'a.zip': zip }, ['a.zip'], { division: 'team' });
  expect(entered.Thief).toContain('belongs to another entrant');
  const paths = ['monday/lee.zip', 'tuesday/lee.zip'];
  const { names } = await field(Object.fromEntries(paths.map((path) => [path, good()])), paths);
  expect(names).toEqual(['monday/lee', 'tuesday/lee']);
});

test("fixed opponents are the organiser's own, whatever the students are called", async () => {
  const folder = scratchFolder({ 'Easy.ts': BOT, 'Hard.ts': studentBot(1) });
  const files = { 'week.zip': zipOf({ [moodle('Walls', 1, 'Bot.ts')]: BOT }) };
  const { opponents, submissions } = await field(files, ['week.zip'], { opponents: ['Walls', folder] });
  expect(opponents.map(({ name, file }) => [name, file])).toEqual([
    ['Walls', null],
    ['Easy', 'Easy.ts'],
    ['Hard', 'Hard.ts'],
  ]);
  expect(submissions).toMatchObject([{ name: 'week/Walls', sameAs: ['Easy'] }]);
});

test('a copy is found under other names for its files, classes and packages, and other code is not', async () => {
  const script = (main, gun, power) => ({
    [`${main}.ts`]: `import { ${gun} } from './${gun}.ts'; ${BOT.replace('MyBot', main)} new ${gun}();`,
    [`${gun}.ts`]: `export class ${gun} { power = ${power}; }`,
  });
  // They lack a parent, so no compiler is needed.
  const java = (home, name, step) => ({
    [`${name}.java`]: `package ${home};\nimport ${home}.util.*;\npublic class ${name} { ${name} self; int step = ${step}; }`,
  });
  const files = {
    ...under('class/amy', script('Ace', 'Gun', 1)),
    ...under('class/bob', script('Mine', 'Cannon', 1)),
    ...under('class/cy', script('Ace', 'Gun', 2)),
    ...under('class/di', java('di', 'Hunter', 1)),
    ...under('class/ed', java('ed.bots', 'Killer', 1)),
    ...under('class/flo', java('di', 'Hunter', 2)),
  };
  const { submissions } = await field(files, ['class']);
  expect(submissions.map(({ sameAs }) => sameAs.join())).toEqual(['bob', 'amy', '', 'ed', 'di', '']);
});

const good = () => zipOf({ 'Bot.ts': BOT });
const BAD_ZIPS = {
  climbing: [zipOf({ '../../../../evil.ts': BOT }), 'leads outside it'],
  backslashes: [zipOf({ 'a\\..\\..\\evil.ts': BOT }), 'leads outside it'],
  absolute: [zipOf({ '/evil.ts': BOT }), 'leads outside it'],
  locked: [withEntries(good(), (entry) => entry.writeUInt16LE(1, FLAGS)), 'needs a password'],
  exotic: [withEntries(good(), (entry) => entry.writeUInt16LE(14, METHOD)), 'method 14'],
  rotten: [withEntries(good(), (entry) => entry.writeUInt32LE(1, CHECKSUM)), 'does not match its checksum'],
  huge: [claiming(good(), 4e9), 'unpacked to 4000 MB, and the limit is'],
  lying: [claiming(zipOf({ 'Bot.ts': Buffer.alloc(1e6) }), 10), 'too many bytes'],
  cut: [good().subarray(0, 100), 'it is cut off'],
  deep: [zipOf({ [`${'a/'.repeat(40)}Bot.ts`]: BOT }), 'levels of folders'],
  clashing: [zipOf({ a: '', 'a/Bot.ts': BOT }), 'cannot be unpacked at'],
};

test.each(Object.entries(BAD_ZIPS))("a class's zip that is %s is refused", async (_, [zip, cause]) => {
  await expect(field({ 'a.zip': zip }, ['a.zip'])).rejects.toThrow(new RegExp(`a\\.zip .*${cause}`));
});

test("a student's bad zip forfeits only that student", async () => {
  const wrapped = (zip) => zipOf({ 'a.zip': zip });
  const all = {
    ...BAD_ZIPS,
    nested: [wrapped(wrapped(wrapped(good()))), 'zips within each other'],
    split: [
      zipOf({ 'a.zip': zipOf({ a: Buffer.alloc(2e6) }), 'b.zip': claiming(good(), 49e6) }),
      'b.zip brings what is unpacked to 52 MB',
    ],
    crowded: [zipOf(Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`${n}.ts`, '']))), 'over 2000 files'],
    linked: [withEntries(good(), (entry) => entry.writeUInt32LE(0xa1ff0000, MODE)), 'Nothing was handed in'],
  };
  const files = Object.entries(all).map(([name, [zip]], id) => [moodle(name, id, 'bot.zip'), zip]);
  const zip = zipOf({ ...Object.fromEntries(files), [moodle('Ann', 99, 'a.zip')]: wrapped(good()) });
  const causes = Object.entries(all).map(([name, [, cause]]) => [name, saying(cause)]);
  expect((await field({ 'a.zip': zip }, ['a.zip'])).entered).toEqual({
    ...Object.fromEntries(causes),
    Ann: 'Ann/Bot.ts',
  });
});

test("a forfeit's message is the same however the class's path is written", async () => {
  const files = under('class', {
    'ann/a.ts': "import '../bob.ts'; export default 1;",
    'bob.ts': '(',
    'cy/a.team': 'team.members=Nil',
  });
  const folder = scratchFolder(files);
  const refusalsOf = async (path) => (await findField({ principals: [], others: [path], trusted: true })).refusals;
  const refusals = await refusalsOf(join(folder, 'class'));
  expect(await refusalsOf(relative('.', join(folder, 'class')))).toEqual(refusals);
  expect(refusals.map(({ message }) => message)).toEqual([
    saying('^bob.ts:1:2'),
    saying('^ann.a.ts:1:8: \\.\\./bob.ts is outside'),
    saying('^cy.a.team: '),
  ]);
  expect(JSON.stringify(refusals)).not.toContain('class');
});

test("a battle takes students' folders and zips, and shows their names", async () => {
  const folder = scratchFolder({ ...MOODLE, 'cy.zip': good() });
  const play = (...paths) => runBattle({ contestants: paths.map((path) => join(folder, path)), rounds: 1 });
  const { results } = await play(
    moodle('Ann Lee', 1000),
    moodle('Ann Lee', 1001),
    moodle('Zoe\u0308 Ruiz', 1002),
    'cy.zip',
  );
  expect(results.map(({ name }) => name).sort()).toEqual(['Ann Lee (1000)', 'Ann Lee (1001)', 'Zoë Ruiz', 'cy']);
  await expect(play(moodle('Rar', 1007))).rejects.toThrow('Rar cannot play. No bot was handed in, only bot.rar');
});

test('any names become plain files that stay apart', () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300 }),
    fc.constantFrom('..', 'CON', 'a/b', 'Ann', 'ANN', '-rf'),
  );
  const property = fc.property(fc.array(name), (names) => {
    const files = new FileNames();
    const taken = names.map((one) => files.take(one));
    expect(new Set(taken.map((one) => one.toLowerCase())).size).toBe(names.length);
    for (const one of taken) {
      expect(one).not.toMatch(/^$|^[-.]|[\\/:*?"<>|\p{Cc}]|[. ]$|^con$/iu);
      expect(Buffer.byteLength(one)).toBeLessThan(220);
    }
  });
  fc.assert(property, { seed: 1 });
});
