import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecording, runBattle, startBattle } from 'affect-arena/node';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../support/cli.ts';
import { cliHere } from '../support/cli-here.ts';

// The expected names, scores and readings are Robocode's.

const bot = (name, base, body = '') => `import { ${base} } from 'affect-arena/bot';
export default class ${name} extends ${base} { ${body} }`;
const battleFile = (robots, ...lines) =>
  ['numRounds=1', `selectedRobots=${robots}`, ...lines].map((line) => `robocode.battle.${line}`).join('\n');

/** In this process, which saves starting a sandbox. */
const runHere = async (options) => (await startBattle({ ...options, trusted: true })).play();

async function play(files, run = runHere) {
  const lines = [];
  const pieces = [];
  const result = await run({
    contestants: [join(scratchFolder(files), 'a.battle')],
    seed: 1,
    onLog: ({ bot, text }) => lines.push(`${bot}: ${text}`),
    onRecord: (piece) => pieces.push(piece),
  });
  const { header } = parseRecording(Buffer.concat(pieces));
  return { ...result, lines, header, scores: result.results.map(({ name, score }) => [name, score]) };
}

test('two versions of a bot both play', async () => {
  const gunner = '*run() { while (true) yield* this.turnGunRight(10); } *onScannedRobot() { yield* this.fire(1); }';
  const { scores } = await play({
    'a.battle': battleFile('v.Bot 1.0,v.Bot 2.0', 'numRounds=2'),
    'v/Bot.ts': bot('Bot', 'Robot'),
    'v/Bot_1.0.ts': bot('Bot', 'Robot', gunner),
  });
  expect(scores).toEqual([
    ['v.Bot 1.0', 360],
    ['v.Bot 2.0', 0],
  ]);
});

test('bots know each other by their full names, and our results by the short ones', async () => {
  const chief = `*run() { this.sendMessage('t.Minion', 'go'); yield* this.turnRadarRight(90); throw 1; }
    onScannedRobot(e) { if (this.getTime() === 1) console.log(e.getName(), this.isTeammate(e.getName())); }`;
  const minion = 'onMessageReceived(e) { console.log(e.getMessage(), e.getSender(), this.getName()); }';
  const { lines, results, faults, header } = await play(
    {
      'a.battle': battleFile('t.Crew*,sample.Walls', 'initialPositions=(100,100,10),(300,300,0),(400,500,0)'),
      't/Crew.team': 'team.members=t.Chief*,t.Minion*',
      't/Chief.ts': bot('Chief', 'TeamRobot', chief),
      't/Minion.ts': bot('Minion', 'TeamRobot', minion),
    },
    runBattle,
  );
  expect(lines.sort()).toEqual(['Chief: sample.Walls false', 'Chief: t.Minion* true', 'Minion: go t.Chief* t.Minion*']);
  expect(results.map(({ name }) => name).sort()).toEqual(['Crew', 'Walls']);
  expect(faults).toMatchObject([{ bot: 'Chief' }]);
  expect(header.tanks[2]).toMatchObject({ name: 'Walls', fullName: 'sample.Walls' });
});

test("Robocode's command line prints full names, in ASCII", async () => {
  const cwd = scratchFolder({
    'a.battle': battleFile('sample.Walls,se.Björn 1.2*,sampleteam.MyFirstTeam,sample.Walls'),
    'se/Björn.ts': bot('Björn', 'Robot'),
  });
  const namesIn = (text) => Array.from(text.matchAll(/^\d\w+: ([^\t]+)/gm), ([, name]) => name).sort();
  const names = ['sample.Walls (1)', 'sample.Walls (2)', 'sampleteam.MyFirstTeam (1)', 'se.Bj\\u00F6rn 1.2*'];
  expect(namesIn((await cli('-battle a.battle -nodisplay', cwd)).stdout)).toEqual(names);
  const { results } = JSON.parse((await cliHere('-battle a.battle -nodisplay -results out.txt --json', cwd)).stdout);
  expect(namesIn(readFileSync(join(cwd, 'out.txt'), 'utf8'))).toEqual(names);
  expect(results.map(({ name }) => name).sort()).toEqual(['Björn', 'MyFirstTeam', 'Walls (1)', 'Walls (2)']);
});

test('the stock samples play', async () => {
  const { results, faults } = await play({
    'a.battle': battleFile('sample.MyFirstJuniorRobot,sample.PaintingRobot', 'numRounds=3'),
  });
  expect(results.map(({ name }) => name).sort()).toEqual(['MyFirstJuniorRobot', 'PaintingRobot']);
  expect(results[0].bulletDamage).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});

test("a bot reads the battle's border size, and a sentry from a file stops at that border", async () => {
  const guard = `*run() { yield* this.ahead(500); console.log(this.getX(), this.getEnergy(), this.getNumSentries()); }`;
  const { lines, header } = await play({
    'a.battle': battleFile('Asker,Guard', 'sentryBorderSize=300', 'initialPositions=(700,100,0),(50,300,90)').concat(
      '\nrobocode.battleField.height=800',
    ),
    'Asker.ts': bot('Asker', 'Robot', 'run() { console.log(this.getSentryBorderSize()); }'),
    'Guard.ts': bot('Guard', 'BorderSentry', guard),
  });
  expect(lines).toEqual(['Asker: 300', 'Guard: 282 497 1']);
  expect(header).toMatchObject({ sentryBorderSize: 300, tanks: [{ name: 'Asker' }, { isSentry: true }] });
});
