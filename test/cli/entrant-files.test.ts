import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { compare, readBattleFile, readTeamFile, runBattle, runTournament } from 'affect-arena/node';
import { expect, test } from 'vitest';
import { starter } from '../../src/formats/starters.ts';
import { findField } from '../../src/node/entrants/field.ts';
import { expandPatterns } from '../../src/node/entrants/patterns.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { classOf, studentBot } from '../support/entrants.ts';

const windows1252 = (text) => Buffer.from(text, 'latin1');
const QUICK = { battles: 1, rounds: 1, seed: 1 };

test.each([
  { file: 'bot.ts', text: studentBot(1, "console.log('Café');") },
  { file: 'words.ts', text: "export default 'Café';", entrant: 'talker.ts' },
  { file: 'A.team', text: 'team.members=sample.Walls\nteam.author.name=Café' },
  { file: 'B.team', text: 'team.members=sample.Walls\nteam.description=one \\\r\n  #1 Café' },
  { file: 'a.battle', text: 'robocode.battle.selectedRobots=sample.Walls Café,sample.Crazy' },
  { file: 'map.json', text: '{ "width": 800, "height": 600 } // Café', entrant: 'talker.ts', isMap: true },
])('$file saved as Windows-1252 is refused', async ({ file, text, entrant = file, isMap }) => {
  const talker = `import word from './words.ts';${studentBot(1, 'console.log(word);')}`;
  const folder = scratchFolder({ [file]: windows1252(text), 'talker.ts': talker });
  const battle = runBattle({ contestants: [join(folder, entrant)], map: isMap && join(folder, file) });
  await expect(battle).rejects.toThrow(`${file} is not UTF-8 text. Save it as UTF-8.`);
});

test("Latin-1 passes in the comments of Robocode's files, beside values in UTF-8", () => {
  const comments = windows1252('#März\\\r\n  ! août\r\n');
  const folder = scratchFolder({
    'A.team': Buffer.concat([comments, Buffer.from('team.members=a.B\r\nteam.author.name=Åsa Zoë\r\n'), comments]),
    'a.battle': Buffer.concat([Buffer.from('\ufeff'), windows1252('#März\nrobocode.battle.numRounds=3')]),
  });
  expect(readTeamFile(join(folder, 'A.team')).author).toBe('Åsa Zoë');
  expect(readBattleFile(join(folder, 'a.battle')).rounds).toBe(3);
});

test("a student's main file in Windows-1252 is named, and no other file plays in its place", async () => {
  const folder = scratchFolder({
    ...classOf(2),
    'class/ann/bot.ts': windows1252(`// Café\n${studentBot(1)}`),
    'class/ann/old.ts': studentBot(2),
  });
  const { faults } = await runTournament({ entrants: [join(folder, 'class')], ...QUICK });
  expect(faults).toMatchObject([{ bot: 'ann', message: expect.stringContaining('bot.ts is not UTF-8') }]);
});

test('one team among the opponents of a comparison plays, against teams of copies', async () => {
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  const result = await compare({ a: 'Walls', b: 'Crazy', against: ['Fire', 'Skirmishers'], ...QUICK, onNotice });
  expect(result).toMatchObject({ division: 'team', faults: [] });
  expect(result.opponents.map(({ name }) => name).sort()).toEqual(['Fire', 'Skirmishers']);
  expect(notices.join()).toContain('Skirmishers is a team');
});

test("a student's starter team is entered, not the starter bot beside it", async () => {
  const files = { 'class/a/Misfits.ts': starter('team', 'Misfits'), 'class/a/bot.ts': starter('bot', 'Bot') };
  const folder = scratchFolder({ ...classOf(1), ...files });
  const { contestants } = await findField({ principals: [], others: [join(folder, 'class')], division: 'team' });
  expect(contestants.map(({ file }) => file)).toEqual(['student0.ts', 'a/Misfits.ts']);
});

test('a pattern that the shell left alone enters what it matches', async () => {
  const folder = scratchFolder({ ...classOf(2), 'class/ann/bot.ts': studentBot(3), 'class/README.md': '' });
  const flags = '--rounds 1 --seed 1 --json';
  const names = (rows) => rows.map(({ name }) => name).sort();
  const { standings } = JSON.parse((await cli(`tournament class/* --battles 1 ${flags}`, folder)).stdout);
  expect(names(standings)).toEqual(['ann', 'student0', 'student1']);
  expect(standings.map(({ file }) => file).sort()).toEqual(['ann/bot.ts', 'student0.ts', 'student1.ts']);
  expect(
    JSON.parse((await cli(`battle class/student?.ts sample.Walls* ${flags}`, folder)).stdout).results,
  ).toHaveLength(3);
  expect((await cli('compare Walls Crazy --against class/*.js', folder)).stderr).toContain('matches no file');
});

test.skipIf(process.platform === 'win32')(
  'a pattern takes in links, and a path that exists is no pattern',
  async () => {
    const root = scratchFolder({ 'c [1] (2)/a.ts': '', 'c [1] (2)/.hidden': '', 'odd/*.ts': '', 'odd/b.ts': '' });
    mkdirSync(join(root, 'elsewhere'));
    symlinkSync(join(root, 'elsewhere'), join(root, 'c [1] (2)/linked'));
    const within = (...paths) => paths.map((path) => join(root, path));
    expect(await expandPatterns(within('c [1] (2)/*', 'odd/*.ts'))).toEqual(
      within('c [1] (2)/a.ts', 'c [1] (2)/linked', 'odd/*.ts'),
    );
  },
);
