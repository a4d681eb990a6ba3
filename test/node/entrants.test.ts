import { symlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { runBattle } from '../../src/node/battles/run-battle.ts';
import { findEntrant, scopeOf } from '../../src/node/entrants/entrants.ts';
import { kindOf } from '../../src/node/entrants/kinds.ts';
import { battleIn, membersIn } from '../../src/node/entrants/lists.ts';
import { scratchFolder } from '../support/cli.ts';

const empty = (paths) => Object.fromEntries(paths.map((path) => [path, '']));

/** Resolves a `.battle` file that lists `names`, and gives paths relative to its folder. `lib` is the `--bots` folder. */
function listed(names, files = {}, onNotice = undefined) {
  const folder = scratchFolder({
    ...(Array.isArray(files) ? empty(files) : files),
    'lib/.keep': '',
    'a.battle': `robocode.battle.selectedRobots=${names}`,
  });
  const battle = battleIn(join(folder, 'a.battle'), scopeOf({ bots: join(folder, 'lib'), onNotice }));
  const shown = ({ found }) => {
    if (kindOf(found) === 'team') return { members: membersIn(found, battle.scope).map(shown) };
    return kindOf(found) ? { file: found.slice(folder.length + 1).replaceAll(sep, '/') } : { bundled: found };
  };
  return battle.entrants.map((one, index) => ({ ...shown(one), name: battle.names[index] }));
}

test.each([
  { name: 'my.pkg.Bot', files: ['my/pkg/Bot.ts', 'Bot.ts'], file: 'my/pkg/Bot.ts' },
  { name: 'my.pkg.Bot 1.2b*', files: ['Bot.js'], file: 'Bot.js' },
  { name: 'my.BigGun*', files: ['big-gun.mts'], file: 'big-gun.mts' },
  { name: 'my.Bot [.1]', files: ['lib/my/Bot.mjs', 'Bot.ts'], file: 'lib/my/Bot.mjs' },
  { name: 'my.Bot', files: ['lib/src/my/Bot.ts', 'lib/other/Bot.ts'], file: 'lib/src/my/Bot.ts' },
  { name: 'Bot', files: ['lib/alice/Bot.ts', 'lib/node_modules/x/Bot.js'], file: 'lib/alice/Bot.ts' },
  { name: 'my.Bot', files: ['my/Bot.java', 'my/Bot.class', 'Bot.ts'], file: 'Bot.ts' },
  { name: 'my.Bot*', files: ['my/Bot.java', 'my/Bot.class', 'my.Bot_1.0.jar'], file: 'my/Bot.java' },
  { name: 'my.Bot 1.0', files: ['my/Bot.class', 'my.Bot_1.0.jar', 'your.Bot_1.0.jar'], file: 'my.Bot_1.0.jar' },
  { name: 'my.Bot', files: ['lib/my.Bot_1.9.jar', 'lib/my.Bot_1.10.jar'], file: 'lib/my.Bot_1.10.jar' },
  { name: 'my.A_B 2.0 beta', files: ['lib/old/my.A_B_2.0_beta.jar'], file: 'lib/old/my.A_B_2.0_beta.jar' },
  { name: 'sample.Walls', files: ['lib/sample/Walls.class'], file: 'lib/sample/Walls.class' },
  { name: 'Bot', files: ['Bot.js', 'Bot.ts'], file: 'Bot.ts' },
  { name: 'BigGun', files: ['BigGun.ts', 'big-gun.ts'], file: 'BigGun.ts' },
  { name: 'Hotheads', files: ['hotheads.team.ts'], file: 'hotheads.team.ts' },
  { name: 'my bots/Bot.js', files: ['my bots/Bot.js', 'my bots/Bot.ts'], file: 'my bots/Bot.js' },
  { name: 'my.Walls', files: ['Walls.ts'], file: 'Walls.ts' },
  { name: 'sample.Walls', files: ['sample/Walls.ts'], file: 'sample/Walls.ts' },
])('$name among $files is $file', ({ name, files, file }) => {
  expect(listed(name, files)).toEqual([{ file }]);
});

test.each([
  { name: 'sample.Walls*', files: ['Walls.ts'] },
  { name: 'SAMPLE.walls 1.0', files: ['Walls.java'] },
  { name: 'Walls', files: ['lib/alice/Walls.ts'] },
])('$name among $files is the bundled bot', ({ name, files }) => {
  expect(listed(name, files)).toEqual([{ bundled: 'Walls' }]);
});

test('a file that hides a bundled name wins, with one notice', () => {
  const notices = [];
  expect(listed('Walls,Walls*', ['Walls.ts'], (notice) => notices.push(notice))[0]).toEqual({ file: 'Walls.ts' });
  expect(notices).toEqual([expect.stringContaining('not the bundled Walls')]);
});

test('namesakes keep their packages, and copies do not', () => {
  expect(listed('alice.Bot*,bob.Bot,my.Gun,my.Gun', ['alice/Bot.ts', 'bob/Bot.ts', 'Gun.ts'])).toEqual([
    { file: 'alice/Bot.ts', name: 'alice.Bot' },
    { file: 'bob/Bot.ts', name: 'bob.Bot' },
    { file: 'Gun.ts' },
    { file: 'Gun.ts' },
  ]);
});

test("a team's members are sought beside it, then where it was found", () => {
  const files = {
    'my/Team.team': 'team.members=my.Team, other.Gun 1.0 ,sampleteam.MyFirstDroid,',
    ...empty(['my/Gun.ts', 'other/Gun.ts', 'Team.ts']),
  };
  expect(listed('my.Team', files)).toEqual([
    { members: [{ file: 'Team.ts' }, { file: 'other/Gun.ts' }, { bundled: 'MyFirstDroid' }] },
  ]);
});

test.each([
  { names: 'sample.Walls,sample.Spinbott', files: [], says: 'Did you mean sample.SpinBot?' },
  { names: 'my.Huntr', files: ['my/Hunter.ts'], says: 'Did you mean my.Hunter?' },
  { names: 'bob.Bot', files: ['lib/alice/Bot.ts'], says: 'Did you mean alice.Bot?' },
  { names: 'my.Walls', files: [], says: 'no bot or team called "my.Walls"' },
  { names: ' , ', files: [], says: 'names no robots' },
  { names: 'sample.Walls sample.Crazy', files: [], says: 'Put a comma before sample.Crazy' },
  { names: 'sample.Walls;sample.Crazy', files: [], says: 'separated by commas' },
  { names: 'Bot', files: ['lib/alice/Bot.ts', 'lib/bob/Bot.js'], says: 'could be' },
  { names: 'my.Bot', files: ['my/Bot.ts', 'lib/my/Bot.ts'], says: 'could be' },
  { names: 'Bot', files: ['lib/alice/Bot.ts', 'lib/bob/Bot.ts'], says: 'could be' },
  { names: 'alice.Bot,bob.Bot', files: ['Bot.ts'], says: 'both lead to' },
  { names: 'my.Bot 1.3', files: ['lib/my.Bot_1.2.jar'], says: /no "my.Bot 1.3", only .*my.Bot_1.2.jar/ },
  { names: 'my.Bot 1.2', files: ['lib/your.Bot_1.2.jar'], says: 'no bot or team called "my.Bot"' },
  { names: 'T', files: { 'T.team': 'team.members=MyFirstTeam' }, says: 'must be single bots' },
  { names: 'T', files: { 'T.team': 'team.members=T' }, says: 'must be single bots' },
  { names: 'T', files: { 'T.team': 'team.members=T.team' }, says: 'must be single bots' },
  { names: 'T', files: { 'T.team': 'team.members=Wals' }, says: /T.team: .*Did you mean Walls/ },
  { names: 'Walls,'.repeat(1001), files: [], says: 'at most 1000 tanks' },
])('a list is refused with $says', ({ names, files, says }) => {
  expect(() => listed(names, files)).toThrow(says);
});

test.each([
  { entrant: 'missing.ts', says: 'no such file' },
  { entrant: 'missing.battle', says: 'no such file' },
  { entrant: 'folder', says: 'holds no .ts, .js, .java, .jar or .team file' },
  { entrant: 'folder.team', says: 'holds no .ts, .js, .java, .jar or .team file' },
  { entrant: 'wide.battle', says: 'Save it as UTF-8' },
  { entrant: 'wide.ts', says: 'Save it as UTF-8' },
  { entrant: 'huge.team', says: 'the limit is 1 MB' },
  { entrant: 'Bot.java', says: 'Bot.java is no robot' },
  { entrant: 'notes.txt', says: 'unknown kind' },
])('the entrant $entrant is refused with $says', async ({ entrant, says }) => {
  const wide = Buffer.from('\uFEFF#title', 'utf16le');
  const folder = scratchFolder({
    ...empty(['folder/x', 'folder.team/x', 'Bot.java', 'notes.txt']),
    'wide.battle': wide,
    'wide.ts': wide,
    'huge.team': '#'.repeat(2 ** 20 + 1),
  });
  await expect(runBattle({ contestants: [join(folder, entrant)] })).rejects.toThrow(says);
});

test('links that lead in circles do not trap the search', () => {
  const folder = scratchFolder({ 'a/Bot.ts': '' });
  symlinkSync(folder, join(folder, 'a/back'), 'junction');
  expect(findEntrant('Bot', scopeOf({ bots: folder }))).toBe(join(folder, 'a/Bot.ts'));
});

test.each([
  { name: 'v.Bot 1.0', file: 'v/Bot_1.0.ts' },
  { name: 'v.Bot beta*', file: 'v.Bot_beta.ts' },
  { name: 'v.Bot 3.0', file: 'v/Bot.ts' },
  { name: 'v.Bot', file: 'v/Bot.ts' },
  { name: 'v.Old', file: 'v/Old_1.10.ts' },
])('among versions, $name finds $file', ({ name, file }) => {
  const files = ['v/Bot.ts', 'v/Bot_1.0.ts', 'v.Bot_beta.ts', 'v/Old_1.9.ts', 'v/Old_1.10.ts', 'v/Old_gun.ts'];
  expect(listed(name, files)).toEqual([{ file }]);
});

test.each(['v.Bot 1.0,v.Bot 2.0', 'v.Bot 1.0,v.Bot*', 'Bot,Bot 1.0'])('%s may not both lead to one file', (names) => {
  expect(() => listed(names, ['Bot.ts'])).toThrow('Give each version a file, such as Bot_1.0.ts.');
});
