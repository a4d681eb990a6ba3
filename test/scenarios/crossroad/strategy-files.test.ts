import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runScenario } from 'affect-arena/node';
import { expect, test } from 'vitest';
import { starter } from '../../../src/formats/starters.ts';
import { cli, scratchFolder } from '../../support/cli.ts';

const strategy = (method) => `export default {\n  personality: { agreeableness: -1 },\n  ${method}\n};\n`;
const TEAM = `import { defineAffectiveTeam } from 'affect-arena/bot';
export default defineAffectiveTeam({ name: 'Pair', members: [{ name: 'Jo' }, { name: 'Max', personality: { agreeableness: 1 } }] });`;

test("strangers' faults are placed and lose their duels, and the round robin goes on", async () => {
  const folder = scratchFolder({
    'class/catches.ts': strategy('speak(lines) { try { while (true); } catch { return lines[0]; } },'),
    'class/deep.ts': strategy('speak(...all) { return this.speak(...all); },'),
    'class/greedy.ts': strategy('speak() { return new Float64Array(1e9); },'),
    'class/nonsense.ts': strategy('speak: () => 7,'),
    'class/throws.ts': strategy('speak(lines) { lines[0].anger = 9; },'),
    'class/unloadable.ts': 'export default {};\nnull.x;',
    'class/unparsed.ts': 'export default {\n  speak( {\n};',
    'class/void.ts': 'export const nothing = 1;',
    'class/imports.js': "import { Strategy } from 'affect-arena/scenarios';",
    'Fair.ts': starter('strategy', 'Fair'),
  });
  const command = 'scenario duel --entrants class Fair.ts --meetings 1 --longest-wait 0 --seed 1 --out out';
  const { code, stdout } = await cli(command, folder);
  const { winner, tables } = JSON.parse(readFileSync(join(folder, 'out/result.json'), 'utf8'));
  expect([code, winner, tables.standings[0].wentFirst]).toEqual([0, 'Fair', 9]);
  expect(tables.faults.map(({ kind, message }) => `${kind} ${message.match(/\w+\.[jt]s(:\d+)?/)[0]}`).sort()).toEqual([
    'answer nonsense.ts:3',
    'answer void.ts',
    'depth deep.ts:3',
    'exception imports.js:1',
    'exception throws.ts:3',
    'exception unloadable.ts:2',
    'exception unparsed.ts:3',
    'fuel catches.ts:3',
    'memory greedy.ts:3',
  ]);
  expect(stdout).toContain('can take only types from "affect-arena/scenarios"');
  // The others speak first and have a fault at once, yet they beat each file that cannot run.
  const cannotRun = ['greedy', 'imports', 'unloadable', 'unparsed', 'void'];
  const beaten = tables.transcript.filter(({ givesWayTo }) => cannotRun.includes(givesWayTo));
  expect(beaten.filter(({ name }) => !cannotRun.includes(name))).toEqual([]);
  expect(stdout).toMatch(/Faults\n.*\n\nFair wins/s);
  expect(readFileSync(join(folder, 'out/scene.svg'), 'utf8')).toContain('has a fault');
});

test('a file has seeded chance, a console, and fresh state for each duel of a match but not of a round robin', async () => {
  const counter = strategy(
    'calls: 0, speak(lines) { console.log(++this.calls, typeof Date); return lines[Math.floor(Math.random() * 9)]; },',
  );
  const folder = scratchFolder({ 'a/s.ts': counter, 'b/s.ts': strategy('givesWay: () => true,').replace('-1', '1') });
  const [first, second] = ['a/s.ts', 'b/s.ts'].map((file) => join(folder, file));
  const options = { meetings: 3, longestWait: 0, seed: 1 };
  const match = await runScenario('duel', { first, second, ...options, repeats: 2, jobs: 1 });
  const roundRobin = await runScenario('duel', { entrants: [first, second], ...options });
  const printed = ({ tables }) => tables.printed.map((row) => row.printed);
  expect(printed(match)).toEqual(['1 undefined', '1 undefined', '1 undefined']);
  expect(printed(roundRobin)).toEqual(['1 undefined', '2 undefined', '3 undefined']);
  const claims = ({ tables }) => tables.lines.filter((_, line) => line % 2 === 0).map(({ text }) => text);
  expect(claims(match)).toEqual(claims(roundRobin));
  expect(new Set(claims(match)).size).toBeGreaterThan(1);
  expect(match.winner).toBe(join(folder, 'a/s'));
});

test("a team's file enters whole or by one member, and drives", async () => {
  const team = join(scratchFolder({ 'Pair.ts': TEAM }), 'Pair.ts');
  const { tables } = await runScenario('crossroad', { entrants: [team, `${team}:max`], cars: 4, minutes: 1, seed: 1 });
  expect(tables.drivers.map(({ name, agreeableness }) => `${name} ${agreeableness}`)).toEqual([
    'Max 1',
    'Jo 0',
    'Max 2 1',
    'Pair:Max 1',
  ]);
});

test('as a side, a file that is broken or missing or enters nobody is refused', async () => {
  const folder = scratchFolder({ 'broken.ts': 'export default {', 'number.ts': 'export default 3;' });
  const refusal = (file, others) => runScenario('duel', { first: join(folder, file), ...others }).catch(String);
  expect(await refusal('broken.ts')).toMatch(/^InputError: .*broken\.ts:1:/);
  await expect(runScenario('crossroad', { cast: join(folder, 'number.ts') })).rejects.toThrow('--entrants');
  expect(await refusal('.')).toMatch(/is a folder.*--entrants/);
  expect(await refusal('missing.ts')).toMatch(/^InputError: .*missing\.ts cannot be read/);
  expect(await refusal('number.ts')).toMatch(
    /^InputError: number\.ts: The default export must be a team, or a strategy/,
  );
  expect(await refusal('number.ts', { second: { givesWay: () => true } })).toContain('Give all strategies as files');
});
