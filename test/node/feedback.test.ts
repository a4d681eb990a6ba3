import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { loadBattle, parseRecording, rebuildReports, runTournament } from 'affect-arena/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Sandbox } from '../../src/node/executors/sandbox/sandbox.ts';
import { readAliases } from '../../src/node/files/alias-file.ts';
import { PREAMBLE, splitSections } from '../../src/recording/sections.ts';
import { scratchFolder } from '../support/cli.ts';
import { csvRows } from '../support/csv.ts';
import { studentBot } from '../support/entrants.ts';

const SHORT = { width: 300, height: 300, rounds: 1, battles: 1, seed: 1, jobs: 1 };
const CHANNELS = ['printed', 'logged', 'key', 'value', 'reading', 'kind', 'field', 'mark', 'painted', 'thrown', 'file'];
const read = (...path) => readFileSync(join(...path), 'utf8');

/** It puts a secret in every channel, with the name of whoever it sees, also backwards. */
const blabber = (secret) => `import { TeamRobot } from 'affect-arena/bot';
export default class ${secret}Class extends TeamRobot {
  seen = '';
  *run() { this.code = '${secret}code'; while (true) yield* this.turnGunRight(360); }
  onScannedRobot(enemy) {
    this.seen = enemy.getName() + [...enemy.getName()].reverse().join('');
    this.setFire(3);
    this.out.println('${secret}printed' + this.seen);
    console.log('${secret}logged');
    this.setDebugProperty('${secret}key', '${secret}value' + this.seen);
    this.setReading('${secret}reading' + this.seen, 1);
    this.announce({ kind: '${secret}kind', mark: '${secret}mark', ${secret}field: this.seen });
    throw new Error('${secret}thrown at ' + enemy.getName());
  }
  onPaint(pen) { pen.drawString('${secret}painted' + this.seen, 50, 50); }
}`;

function recordingsIn(page) {
  return Array.from(page.matchAll(/base64,([^"]*)/g), ([, text]) => Buffer.from(text, 'base64'));
}

/** A page's text with that of its recordings, unpacked. */
function everythingIn(page) {
  const sections = recordingsIn(page).flatMap((bytes) => [...splitSections(bytes.subarray(PREAMBLE.length), '')]);
  return page.replace(/base64,[^"]*/g, '') + sections.map(({ bytes }) => inflateRawSync(bytes.subarray(13))).join('');
}

test("no page holds another's secrets, nor a real name once aliases are given", async () => {
  const folder = scratchFolder({
    'class/Annabel/XAfile.ts': blabber('XA'),
    'class/Bertram/XBfile.ts': blabber('XB'),
    'class/Cosima.ts': 'export default XCcode XCcode;',
    'class/Dorian.ts': "export { default } from './Cosima.ts';",
    'class/Evelyn.ts': "export { default } from './Bertram/XBfile.ts';",
    'aliases.csv': 'Annabel,Falcon\nbertram,<Heron>\nCosima,Ibis\nNobody,Jay',
  });
  const [out, notices] = [join(folder, 'out'), []];
  const options = {
    ...SHORT,
    entrants: [join(folder, 'class')],
    format: 'knockout',
    out,
    onNotice: (one) => notices.push(one),
  };
  const { standings } = await runTournament(options);
  const seen = (name) => everythingIn(read(out, `${name === 'leaderboard' ? '' : 'entrants/'}${name}.html`));
  const secretsOf = (name) =>
    new Set(
      seen(name)
        .match(/X[ABC][a-zA-Z]+|affect-arena-\w+/g)
        ?.map((one) => one.slice(0, 2)),
    );
  for (const channel of CHANNELS) expect(seen('Annabel')).toContain(`XA${channel}`);
  const readers = [...standings.map(({ name }) => name).sort(), 'leaderboard'];
  const own = [['XA'], ['XB'], ['XC'], [], [], []].map((secrets) => new Set(secrets));
  expect(readers.map(secretsOf)).toEqual(own);
  const { hash } = (await loadBattle(out, csvRows(read(out, 'battles.csv'))[0].battle)).bundles[0];
  expect(seen('Annabel') + seen('Bertram')).not.toContain(hash);
  const seeds = csvRows(read(out, 'battles.csv')).map(({ seed }) => seed);
  for (const reader of readers) expect(seen(reader)).not.toMatch(new RegExp(seeds.join('|')));

  const play = vi.spyOn(Sandbox.prototype, 'play');
  onTestFinished(() => play.mockRestore());
  await rebuildReports(out, { aliases: join(folder, 'aliases.csv'), onNotice: options.onNotice });
  expect(notices).toEqual([
    expect.stringMatching(/did not enter: Nobody\.$/),
    expect.stringMatching(/Anonymous: Dorian, Evelyn\.$/),
  ]);
  // The aliases outlast a command that forgets them.
  await runTournament(options);
  expect(play).not.toHaveBeenCalled();
  const names = standings.flatMap(({ name }) => [name, [...name].reverse().join('')]);
  for (const reader of readers) expect(seen(reader)).not.toMatch(new RegExp([...names, ...seeds].join('|'), 'i'));
  expect(readers.map(secretsOf)).toEqual(own);
  expect(seen('Annabel')).toContain('XAthrown at &lt;Heron&gt;');

  const battles = csvRows(read(out, 'battles.csv')).map(({ score1, score2 }) => [+score1, +score2].sort());
  for (const { result, header, marks } of recordingsIn(read(out, 'entrants/Annabel.html')).map((bytes) =>
    parseRecording(bytes),
  )) {
    expect(header.contestants.toSorted()).toEqual(['<Heron>', 'Falcon']);
    expect(battles).toContainEqual(result.results.map(({ score }) => score).sort());
    expect(marks.map(({ kind }) => kind)).toContain('death');
  }
  await rebuildReports(out, { aliases: false });
  expect(seen('leaderboard')).toContain('Annabel');
});

test("a team's members are renamed with it, a bot that fails as it paints is still recorded, and a page leaves with its student", async () => {
  const painter = studentBot(1)
    .replace('MyBot', 'AnnabelBot')
    .replace('onScannedRobot', 'onPaint() { throw 1; } onScannedRobot');
  const folder = scratchFolder({
    'Annabel/a.team': 'team.members=Annabel.AnnabelBot,Annabel.AnnabelBot',
    'Annabel/Annabel/AnnabelBot.ts': painter,
    'Bo.ts': studentBot(2),
    'Cy.ts': '(',
    'a.csv': 'Annabel,Ibis',
  });
  const options = { ...SHORT, entrants: [folder], division: 'twin', out: join(folder, 'out') };
  await runTournament({ ...options, aliases: join(folder, 'a.csv') });
  const page = read(folder, 'out/entrants/Bo.html');
  expect(parseRecording(recordingsIn(page)[0]).header.tanks.map(({ name }) => name)).toContain('Ibis 2');
  expect(everythingIn(page)).not.toContain('Annabel');
  rmSync(join(folder, 'Cy.ts'));
  await runTournament(options);
  expect(readdirSync(join(folder, 'out/entrants'))).toEqual(['Annabel.html', 'Bo.html']);
});

test("with aliases, a fault does not give away an opponent's name in Robocode", async () => {
  const folder = scratchFolder({
    'Annabel/a.team': 'team.members=alee.Hunter',
    'Annabel/alee/Hunter.ts': studentBot(1),
    'Bo/b.team': 'team.members=bo.Thrower',
    'Bo/bo/Thrower.ts': studentBot(2).replace(
      'onScannedRobot() {',
      'onScannedRobot(e) { throw Error(this.getName() + " saw " + e.getName());',
    ),
    'a.csv': 'Annabel,Ibis',
  });
  const out = join(folder, 'out');
  await runTournament({ ...SHORT, entrants: [folder], division: 'twin', out });
  expect(read(out, 'entrants/Bo.html')).toContain('saw alee.Hunter');
  await rebuildReports(out, { aliases: join(folder, 'a.csv') });
  expect(read(out, 'entrants/Bo.html')).toContain('.Thrower saw an opponent');
  expect(everythingIn(read(out, 'entrants/Bo.html'))).not.toContain('alee');
});

test.each(['its reports', 'only its store'])('a folder of version 0.1.0 with %s is reported on', async (kept) => {
  const [released, out] = [join(import.meta.dirname, 'fixtures/released-tournament'), scratchFolder()];
  cpSync(released, out, {
    recursive: true,
    filter: (path) => kept === 'its reports' || !/\.(json|csv|html)$/.test(path),
  });
  const result = await rebuildReports(out, { jobs: 1 });
  const { faults, ...stored } = JSON.parse(read(released, 'results.json'));
  expect(result).toMatchObject({ ...stored, faults });
  expect(csvRows(read(out, 'battles.csv'))).toMatchObject(csvRows(read(released, 'battles.csv')));
  expect(recordingsIn(read(out, 'entrants/Pacer.html')).length).toBeGreaterThan(0);
  expect(await rebuildReports(out)).toEqual(result);
});

test('a folder without a store, or with no tournament in it, is refused and left as it is', async () => {
  const folder = scratchFolder({ 'typo.ts': '(' });
  await expect(rebuildReports(folder)).rejects.toThrow('holds no store.sqlite');
  expect(readdirSync(folder)).toEqual(['typo.ts']);
  await expect(runTournament({ entrants: [folder, 'Walls'], out: folder })).rejects.toThrow('no standings');
  await expect(rebuildReports(folder)).rejects.toThrow('no tournament that has ended');
});

const ENTERED = [
  { name: 'Lee, Zoë', siteId: '1000' },
  { name: 'Bob', siteId: null },
  { name: 'Ann (7)', siteId: '7' },
  { name: 'Ann (8)', siteId: '8' },
];
function aliasesIn(text, onNotice = undefined) {
  const path = join(scratchFolder(), 'aliases.csv');
  writeFileSync(path, text);
  return readAliases(path, ENTERED, onNotice).map(([, alias]) => alias);
}

test.each([
  '"Lee, Zoë",Ibis\nBob,Jay',
  '\ufeffName;Alias\r\nLee, Zoe\u0308;Ibis\r\n;\r\nBOB ; Jay\r\n',
  'Week 1\n\nEmail\tAlias\tFull name\na@b\tIbis\tLee, Zoë\nb@b\tJay\tBob\nc@b\t\tCy',
  '1000,Ibis,\nBob,Jay,',
])('the aliases in %j are read', (text) => {
  expect(aliasesIn(text)).toEqual(['Ibis', 'Jay']);
});

test.each([
  ['Bob,bob@school,Jay', 'more than two columns'],
  ['Bob,Jay\n1000,jay', 'rows 1 and 2'],
  ['Bob,Jay\nBob,Ibis', 'rows 1 and 2'],
  ['Jay,Bob', 'gives no entrant an alias: nobody entered as "Jay"'],
  ['Bob,"Jay\n1000,Ibis', 'row 1: a quoted cell'],
])('the aliases in %j are refused', (text, cause) => {
  expect(() => aliasesIn(text)).toThrow(cause);
});

test('an alias for a name that several share is told how to choose among them', () => {
  const notices = [];
  aliasesIn('Bob,Jay\nann,Ibis', (notice) => notices.push(notice));
  expect(notices).toEqual([
    expect.stringContaining('row 2: several entrants are called "ann". Write "Ann (7)" or "Ann (8)".'),
  ]);
});
