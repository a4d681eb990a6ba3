import { appendFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecording, runBattle, runTournament } from 'affect-arena/node';
import { expect, test } from 'vitest';
import { prepareAndPlay } from '../../src/node/battles/run-battle.ts';
import { Compiler } from '../../src/node/entrants/contestant.ts';
import { scopeOf } from '../../src/node/entrants/entrants.ts';
import { packBundle, unpackBundle } from '../../src/node/executors/redis/protocol.ts';
import { blocksOf } from '../e2e/manual.ts';
import { rowOf } from '../support/battles.ts';
import { CLI, run, scratchFolder } from '../support/cli.ts';

const botThat = (body) => `import { AdvancedRobot } from 'affect-arena/bot';
export default class Bot extends AdvancedRobot { run() { ${body} } }`;
const COUNTER = botThat(`
  for (const name of ['a', 'b']) this.getDataFile(name).append('x');
  console.log(this.getDataDirectory().listFiles().map((file) => file.getName() + '=' + file.readText()).join());`);

/** As `runBattle`, but in this process, as under `--debug`. That saves starting a sandbox. */
async function runHere(options) {
  const follow = async () => options;
  const { result, saveData } = await prepareAndPlay({ ...options, trusted: true }, follow, (job) => job);
  saveData();
  return result;
}

async function printed(contestants, { play = runHere, ...options } = {}) {
  const lines = [];
  const { faults } = await play({
    contestants,
    rounds: 1,
    seed: 1,
    onLog: ({ text }) => lines.push(text),
    ...options,
  });
  expect(faults).toEqual([]);
  return lines.join(' ');
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.lock'))
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .sort();

test('a bot starts from its shipped data, unless some was kept, and a recording tells the starts apart', async () => {
  const folder = scratchFolder({ 'Bot.ts': COUNTER, 'Bot.data/a': 's', 'Bot.data/sub/c': 'c', 'Bot.data/.keep': '' });
  const contestants = [join(folder, 'Bot.ts')];
  const data = join(folder, 'kept');
  const starts = new Set();
  const play = async (options) => {
    const pieces = [];
    const lines = await printed(contestants, { ...options, onRecord: (piece) => pieces.push(piece) });
    starts.add(JSON.stringify(parseRecording(Buffer.concat(pieces)).header.spec));
    return lines;
  };
  expect(await play({ data })).toBe('a=sx,b=x,sub/c=c');
  expect(await play({ data, play: runBattle })).toBe('a=sxx,b=xx,sub/c=c');
  expect(readFileSync(join(data, 'Bot.data/a'), 'utf8')).toBe('sxx');
  expect(await play({})).toBe('a=sx,b=x,sub/c=c');
  expect(starts.size).toBe(2);
  expect(readFileSync(join(folder, 'Bot.data/a'), 'utf8')).toBe('s');
});

test("whatever a bot calls its files, they stay in its folder, and the user's own are left alone", async () => {
  const names = ['../../out', '..', '/root', 'C:\\x', 'nul', '.keep', 'a. ', 'größe'];
  const folder = scratchFolder({
    'Bot.ts': botThat(`console.log(this.getDataDirectory().list().join()); this.getDataFile('old').delete();
      for (const name of ${JSON.stringify(names)}) this.getDataFile(name).write(Uint8Array.of(31, 139, 255));`),
    'kept/notes.txt': 'mine',
    'kept/Bot.data/.keep': 'mine',
    'kept/Bot.data/old': '',
  });
  const play = () => printed([join(folder, 'Bot.ts')], { data: join(folder, 'kept') });
  expect(await play()).toBe('old');
  expect(await play()).toBe(names.toSorted().join());
  expect(filesIn(folder).filter((path) => !/^kept.Bot\.data.[^/\\]+$/.test(path))).toEqual([
    'Bot.ts',
    join('kept', 'notes.txt'),
  ]);
  expect(readFileSync(join(folder, 'kept/Bot.data/.keep'), 'utf8')).toBe('mine');
  expect([...readFileSync(join(folder, 'kept/Bot.data/%6Eul'))]).toEqual([31, 139, 255]);
});

test('copies share their data, and namesakes keep theirs apart', async () => {
  const folder = scratchFolder({ 'amy/Bot.ts': COUNTER, 'bob/Bot.ts': `${COUNTER}\nconsole.assert(true);` });
  const contestants = ['amy', 'amy', 'bob'].map((name) => join(folder, name, 'Bot.ts'));
  const data = join(folder, 'kept');
  expect(await printed(contestants, { data, inactivityTime: 1 })).toBe('a=x,b=x a=xx,b=xx a=x,b=x');
  expect(readdirSync(data).filter((name) => name.endsWith('.data'))).toEqual(['amy.Bot.data', 'bob.Bot.data']);
});

test.each([
  ['.', 'holds Bot.ts'],
  ['link', 'holds Bot.ts'],
  ['Bot.data', 'leads into Bot.data'],
  ['Bot.data/deeper', 'leads into Bot.data'],
  ['kept/Bot.data', 'leads into Bot.data'],
])('data is not kept in %s, where a save would change what the bot starts from', async (data, cause) => {
  const folder = scratchFolder({ 'Bot.ts': COUNTER, 'Bot.data/a': 's', 'kept/Bot.data/a': 'k' });
  symlinkSync(folder, join(folder, 'link'), 'junction');
  await expect(printed([join(folder, 'Bot.ts')], { data: join(folder, data) })).rejects.toThrow(cause);
  expect([readdirSync(join(folder, 'Bot.data')), readFileSync(join(folder, 'Bot.data/a'), 'utf8')]).toEqual([
    ['a'],
    's',
  ]);
});

test('data that holds a link is refused', async () => {
  const folder = scratchFolder({ 'Bot.ts': COUNTER, secret: 'mine' });
  mkdirSync(join(folder, 'Bot.data'));
  symlinkSync(join(folder, 'secret'), join(folder, 'Bot.data/a'));
  await expect(printed([join(folder, 'Bot.ts')])).rejects.toThrow(/Bot\.data.a is a link or a device/);
});

test('shipped data changes the hash of a bundle, and travels in it', async () => {
  const folder = scratchFolder({ 'Bot.ts': COUNTER, 'Bot.data/.keep': '' });
  const compile = async () => {
    const compiler = new Compiler(scopeOf());
    return compiler.bundlesOf([await compiler.compile(join(folder, 'Bot.ts'), { uses: [], members: [] })])[0];
  };
  const bare = await compile();
  appendFileSync(join(folder, 'Bot.data/a'), 'x');
  const laden = await compile();
  expect(bare).not.toHaveProperty('data');
  expect(laden.hash).not.toBe(bare.hash);
  expect(unpackBundle(laden.hash, packBundle(laden))).toEqual(laden);
});

test('each battle of a tournament starts from the shipped data, whose folder is no entrant', async () => {
  const bot = botThat(`const file = this.getDataFile('a'); file.append('x'); throw new Error(file.readText());`);
  const folder = scratchFolder({ 'Bot.ts': bot, 'Bot.data/a': 's', 'Other.ts': botThat('') });
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  const { standings, faults } = await runTournament({ entrants: [folder], rounds: 1, battles: 3, jobs: 1, onNotice });
  expect(standings.map(({ name }) => name).sort()).toEqual(['Bot', 'Other']);
  expect(faults).toMatchObject([{ count: 3, message: expect.stringMatching(/Error: sx\b/) }]);
  expect(notices).toEqual([]);
});

test.each([
  { call: 'writeFileSync', nth: 2 },
  { call: 'renameSync', nth: 2 },
])('a kill at $call number $nth of a save leaves the old data', async ({ call, nth }) => {
  const folder = scratchFolder({
    'Bot.ts': COUNTER,
    'kept/Bot.data/a': 'old',
    'kept/Bot.data/b': 'old',
    'kill.cjs': `const fs = require('node:fs'); const real = fs.${call}; let calls = 0;
      fs.${call} = (...args) => (++calls === ${nth} ? process.kill(process.pid, 'SIGKILL') : real(...args));
      require('node:module').syncBuiltinESMExports();`,
  });
  const args = ['--require', './kill.cjs', CLI, ...'battle Bot.ts --rounds 1 --data kept'.split(' ')];
  expect(await run(process.execPath, args, { cwd: folder })).toMatchObject({ code: null, stdout: '' });
  const data = join(folder, 'kept');
  expect(await printed([join(folder, 'Bot.ts')], { data })).toBe('a=oldx,b=oldx');
  expect(filesIn(data)).toEqual([join('Bot.data', 'a'), join('Bot.data', 'b')]);
});

test("the manual's learning bot does better in its second battle than in its first", async () => {
  const code = blocksOf('docs/reference/bot-api.md', 'ts').find((block) => block.startsWith('// Learner.ts'));
  const folder = scratchFolder({ 'Learner.ts': code });
  const share = async (seed, data) => {
    const contestants = [join(folder, 'Learner.ts'), 'Walls'];
    const { results } = await runHere({ contestants, rounds: 3, seed, data: join(folder, data) });
    return rowOf({ results }, 'Learner').score / (results[0].score + results[1].score);
  };
  for (const pair of ['x', 'y']) {
    const first = await share(`${pair} first`, pair);
    expect(await share(`${pair} second`, pair)).toBeGreaterThan(first + 0.1);
  }
});
