import { existsSync, linkSync, readFileSync } from 'node:fs';
import { EOL } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cli, ROOT, scratchFolder } from '../support/cli.ts';

// The built entry, because files are played by a built child process.
const node = await import(pathToFileURL(join(ROOT, 'dist/lib/node.js')).href);

const DUEL = `robocode.battle.numRounds=2 
robocode.battleField.width=500
robocode.battle.selectedRobots=sample.Walls*, sample.Crazy 1.0
robocode.battle.initialPositions=(1e2,100,-90),(?,300)
`;
const DUEL_OPTIONS = {
  contestants: ['Walls', 'Crazy'],
  rounds: 2,
  width: 500,
  seed: 1,
  startPositions: [{ x: 100, y: 100, heading: 270 }, { y: 300 }],
};
const TALKER = `import { Robot } from 'affect-arena/bot';
export default class Talker extends Robot {
  *run() {
    while (true) {
      console.log('hi\\u001b[2J');
      yield* this.doNothing();
    }
  }
}`;

const read = (folder, name) => readFileSync(join(folder, name), 'utf8');

test('a .battle file plays with its settings, which flags and options override', async () => {
  const folder = scratchFolder({ 'duel.battle': DUEL });
  const plain = await cli('battle duel.battle --seed 1 --json', folder);
  expect(JSON.parse(plain.stdout)).toEqual(await node.runBattle(DUEL_OPTIONS));
  const overridden = await node.runBattle({ ...DUEL_OPTIONS, rounds: 1, width: 900, height: 700 });
  const flagged = await cli('battle duel.battle --seed 1 --json --rounds 1 --field 900x700', folder);
  expect(JSON.parse(flagged.stdout)).toEqual(overridden);
  const contestants = [pathToFileURL(join(folder, 'duel.battle'))];
  expect(await node.runBattle({ contestants, seed: 1, rounds: 1, width: 900, height: 700 })).toEqual(overridden);
});

test("Robocode's flags work in any order and case, and write its results text", async () => {
  const folder = scratchFolder({ 'home/battles/duel.battle': DUEL, 'home/out.txt': 'old '.repeat(500) });
  const text = node.formatResults(await node.runBattle(DUEL_OPTIONS), EOL).replaceAll(': ', ': sample.');
  const toFile = await cli('-RESULTS out.txt -tps 30 -NoDisplay -DRANDOMSEED=1 -Battle duel -cwd home', folder);
  expect(toFile).toMatchObject({ code: 0, stderr: '' });
  expect(read(folder, 'home/out.txt')).toBe(text);
  expect((await cli('--seed 1 -battle home/battles/duel.battle -nodisplay', folder)).stdout).toBe(text);
});

test('inspect shows what a file says, without looking for its robots', async () => {
  const folder = scratchFolder({ 'duel.battle': DUEL, 'A.team': 'team.members=a.B*,a.C\nteam.author.name=Zoë\\u001b' });
  expect(JSON.parse((await cli('inspect duel.battle --json', folder)).stdout)).toEqual(node.parseBattleFile(DUEL));
  expect((await cli('inspect duel.battle', folder)).stdout).toMatch(/^Field +500x600$.*^ +\(\?,300,\?\)$/ms);
  expect((await cli('inspect A.team', folder)).stdout).toMatch(/^Leader +a\.B\*\nOthers +a\.C\nAuthor +Zoë\\u001b\n$/);
});

test("a .team file fields bundled bots and the user's together", async () => {
  const folder = scratchFolder({ 'Squad.team': 'team.members=my.Talker*, sample.Walls', 'lib/my/talker.ts': TALKER });
  const { stdout } = await cli('battle Squad.team SittingDuck --bots lib --rounds 1 --seed 1 --json', folder);
  const options = { contestants: [join(folder, 'Squad.team'), node.SittingDuck], bots: join(folder, 'lib') };
  expect(JSON.parse(stdout)).toMatchObject({ results: [{ name: 'Squad' }, { name: 'SittingDuck' }], faults: [] });
  expect(await node.runBattle({ ...options, rounds: 1, seed: 1, trusted: true })).toEqual(JSON.parse(stdout));
});

test("a bot's lines go to standard error, tagged, printable and capped", async () => {
  const folder = scratchFolder({ 'talker.ts': TALKER });
  const lines = (await cli('battle talker.ts SittingDuck --rounds 1', folder)).stderr.trimEnd().split('\n');
  expect(lines[5]).toMatch(/^Talker, round 1, turn \d: hi\\u001b\[2J$/);
  expect(lines).toHaveLength(201);
  expect(lines[200]).toContain('--log');
});

test('--log writes JSON Lines afresh', async () => {
  const folder = scratchFolder({ 'talker.ts': TALKER, 'log.jsonl': 'old\n' });
  expect((await cli('battle talker.ts SittingDuck --rounds 2 --log log.jsonl', folder)).stderr).toBe('');
  const lines = read(folder, 'log.jsonl').trimEnd().split('\n').map(JSON.parse);
  expect(lines.length).toBeGreaterThan(200);
  expect(lines.findLast((line) => line.text.startsWith('hi'))).toEqual({
    round: 2,
    turn: expect.any(Number),
    bot: 'Talker',
    text: 'hi\u001b[2J',
  });
  await cli('battle Walls Crazy --rounds 1 --log log.jsonl', folder);
  expect(read(folder, 'log.jsonl')).toBe('');
});

test.each([
  { command: 'battle duel.battle --results duel.battle', says: 'which this battle reads' },
  { command: 'battle duel.battle --log link.txt', says: 'which this battle reads' },
  { command: 'battle duel.battle --results talker.ts', says: 'would overwrite a bot' },
  { command: 'battle duel.battle --results new.txt --log ./new.txt', says: 'the file of --results' },
  { command: 'battle duel.battle --results no/such.txt', says: 'cannot be written' },
  { command: 'battle learner.ts Walls --log weights.json', says: 'weights.json, which this battle reads' },
  { command: 'battle duel.battle --log .', says: 'is a folder' },
  { command: 'battle duel.battle Walls', says: 'must be the only entrant' },
  { command: 'battle duel.battle --bots nowhere', says: 'no folder nowhere' },
  { command: 'battle duel.battle --rounds 0', says: /^rounds is 0/ },
  { command: 'battle zero.battle --results new.txt --log old.txt', says: 'zero.battle: rounds is 0' },
  { command: 'battle outside.battle --results old.txt', says: 'outside.battle: Start position 1 has y -50' },
  { command: 'battle Talker Walls', says: 'Did you mean talker.ts?' },
  { command: 'inspect Nobot.ts', says: 'Nobot.ts cannot be read' },
  { command: '-battle missing -nodisplay', says: 'missing.battle cannot be read' },
  { command: '-nodisplay', says: '-battle is missing' },
  { command: '-battle -nodisplay', says: '-battle needs a value' },
  { command: '-battle duel -nodisplay -result new.txt', says: 'Did you mean -results?' },
  { command: '-battle duel -recordXML new.txt', says: 'not supported' },
  { command: '-battle duel -tps 0', says: '1 or more' },
])('$command exits with 2 and changes no file', async ({ command, says }) => {
  const files = {
    'duel.battle': DUEL,
    'zero.battle': `${DUEL}robocode.battle.numRounds=0`,
    'outside.battle': `${DUEL}robocode.battle.initialPositions=(50,-50,-90)`,
    'talker.ts': TALKER,
    'learner.ts': `import weights from './weights.json'; console.log(weights);${TALKER}`,
    'weights.json': '[1]',
    'old.txt': 'old',
  };
  const folder = scratchFolder(files);
  linkSync(join(folder, 'duel.battle'), join(folder, 'link.txt'));
  const { code, stdout, stderr } = await cli(command, folder);
  expect(stderr).toMatch(says);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  for (const [name, text] of Object.entries(files)) expect(read(folder, name)).toBe(text);
  expect(existsSync(join(folder, 'new.txt'))).toBe(false);
});

test("the Node entry plays the caller's classes against bundled bots, but not against files", async () => {
  const folder = scratchFolder({ 'talker.ts': TALKER });
  class Mine extends node.Walls {}
  const { results } = await node.runBattle({ contestants: [Mine, 'SittingDuck'], rounds: 1, seed: 1 });
  expect(results[0].name).toBe('Mine');
  await expect(node.runBattle({ contestants: [Mine, join(folder, 'talker.ts')] })).rejects.toThrow(
    'stays in its sandbox',
  );
  await expect(node.runBattle({ contestants: ['Walls'], trusted: 'no' })).rejects.toThrow('true or false');
});
