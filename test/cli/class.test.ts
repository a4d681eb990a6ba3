import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.ts';
import { cliHere } from '../support/cli-here.ts';
import { csvRows } from '../support/csv.ts';
import { studentBot } from '../support/entrants.ts';
import { findProgram } from '../support/find-program.ts';
import { moodle, zipOf } from '../support/zip.ts';

const JAVA = `public class Jo extends robocode.Robot {
  public void run() { while (true) turnGunRight(360); }
  public void onScannedRobot(robocode.ScannedRobotEvent enemy) { fire(3); }
}`;
const SHORT = '--field 300x300 --gun-cooling 1 --rounds 1 --battles 1 --jobs 1';
const SOUND = Array.from({ length: 17 }, (_, step) => [`Student ${step}`, 'MyBot.ts', studentBot(step)]);
const CLASS = [
  ...SOUND,
  ['Zoë Zipper', 'work.zip', zipOf({ 'work/bot.ts': studentBot(20) })],
  ['Jo Java', 'Jo.java', JAVA],
  ['Lou Looper', 'MyBot.ts', studentBot(21, 'while (true) {}')],
  ['Cal Copier', 'Mine.ts', `// All my own work.\n${studentBot(3)}`],
  ['Bo Broken', 'MyBot.ts', 'export default class {'],
  ['Mo Misnamed', 'MyBot.ts.txt', studentBot(22)],
  ['Em Empty', '', ''],
  ['Bea Blank', 'MyBot.ts', ''],
];
const zipped = (students) =>
  zipOf(Object.fromEntries(students.map(([name, file, content], id) => [moodle(name, 1000 + id, file), content])));

test('three commands take a zip of 25 submissions to marks, 25 pages, a final and its rebuilt reports', async () => {
  const aliases = CLASS.map(([name], place) => `${name},Falcon ${place}`).join('\n');
  const cwd = scratchFolder({ 'submissions.zip': zipped(CLASS), 'aliases.csv': aliases });
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  const marking = `tournament submissions.zip --against Walls ${SHORT} --seed marks --out marks`;
  const first = await cliHere(marking, cwd);
  expect(first.stdout).toMatch(
    /^duel against fixed opponents: 25 entrants.*Identical submissions\n {2}Cal Copier, Student 3\n/s,
  );

  const marks = Object.fromEntries(csvRows(read('marks/standings.csv')).map((row) => [row.name, row]));
  expect(Object.keys(marks).sort()).toEqual(CLASS.map(([name]) => name).sort());
  if (findProgram('javac') === undefined) expect(read('marks/entrants/Jo Java.html')).toContain('no javac');
  else {
    expect(marks['Jo Java']).toMatchObject({ forfeited: 'false', file: 'Jo Java/Jo.java', battles: '1' });
    expect(read('marks/entrants/Jo Java.html')).toContain('Your bot had no faults.');
    const scores = csvRows(read('marks/scores.csv'));
    expect(Number(scores.find(({ name }) => name === 'Jo Java').bulletDamage)).toBeGreaterThan(0);
  }
  const forfeits = Object.values(marks).filter(({ name, forfeited }) => forfeited === 'true' && name !== 'Jo Java');
  expect(forfeits.map(({ name }) => name)).toEqual(['Bea Blank', 'Bo Broken', 'Em Empty', 'Mo Misnamed']);
  expect(marks['Cal Copier']).toMatchObject({ aps: marks['Student 3'].aps, sameAs: 'Student 3', siteId: '1020' });
  expect(readdirSync(join(cwd, 'marks/entrants')).sort()).toEqual(CLASS.map(([name]) => `${name}.html`).sort());
  expect(read('marks/entrants/Bo Broken.html')).toContain('MyBot.ts:1:23');
  expect(read('marks/entrants/Lou Looper.html')).toMatch(/fuel.*MyBot.ts:3:.*First fault.*download=/s);

  writeFileSync(
    join(cwd, 'submissions.zip'),
    zipped(CLASS.with(0, ['Student 0', 'MyBot.ts', studentBot(30, 'return;')])),
  );
  expect((await cliHere(marking, cwd)).stderr).toMatch(/Battles played: 1\./);
  const moved = csvRows(read('marks/standings.csv')).filter(({ name, aps }) => aps !== marks[name].aps);
  expect(moved.map(({ name }) => name)).toEqual(['Student 0']);

  await cliHere(
    `tournament submissions.zip --format knockout --aliases aliases.csv ${SHORT} --seed 1 --out final`,
    cwd,
  );
  const { bracket, standings } = JSON.parse(read('final/results.json'));
  const final = bracket.at(-1);
  expect(final.winner).toBe(standings[0].name);
  const fought = csvRows(read('final/battles.csv')).filter(({ stage }) => stage === String(final.stage));
  expect(fought.map(({ battle }) => battle)).toEqual(final.battles);
  expect(read('final/leaderboard.html')).toContain(`Falcon ${CLASS.findIndex(([name]) => name === final.winner)}<`);

  const files = readdirSync(join(cwd, 'final'), { recursive: true }).filter((name) => /\.(html|csv|json)$/.test(name));
  // The charts' library numbers its styles through a process.
  const contents = () => files.map((name) => read(`final/${name}`).replace(/zr\d+-\w+(-\d+)?/g, ''));
  const before = contents();
  for (const name of ['submissions.zip', 'aliases.csv', ...files.map((name) => `final/${name}`)])
    rmSync(join(cwd, name));
  expect((await cliHere('report final', cwd)).stderr).toBe(
    'The reports are in final: open report.html. To watch the battles: affect-arena arena final\n',
  );
  expect(contents()).toEqual(before);
});
