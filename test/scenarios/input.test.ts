import { defineTeam, Robot } from 'affect-arena/bot';
import { checkedValues, parseStudy, runScenario, startRun } from 'affect-arena/scenarios';
import { expect, test } from 'vitest';
import { valuesOfFlags } from '../../src/cli/flags/scenario.ts';
import { reproduce } from '../../src/cli/reproduce.ts';
import { scenario } from '../../src/cli/scenario.ts';
import { OutFolder } from '../../src/node/files/out-folder.ts';
import { readBattleFile } from '../../src/node/files/robocode-files.ts';
import { findScenario } from '../../src/scenarios/run.ts';
import { cli, scratchFolder } from '../support/cli.ts';

const valuesOf = (name, given) => checkedValues(findScenario(name).parameters, given);
const read = (name, flags) => valuesOfFlags(findScenario(name).parameters, flags, () => {});
const flagged = async (name, flags) => (await read(name, flags)).values;
const STUDY = 'type,O,C,E,A,N\nnervös,1,2,3,4,5\nruhig,2,3,4,5,1\n';

test.each([
  { rows: 'p1,31,40,28,39,12\np2,25,22,35,18,30', says: 'The openness of "p1" is 31, but a z-score lies within ±6' },
  { rows: 'p1,3,4,2,3,1\np2,2,2,5,1,3', says: 'average 2.6 and none is negative' },
])('raw scores are not taken for z-scores: $says', ({ rows, says }) => {
  const parameters = { study: parseStudy(`name,O,C,E,A,N\n${rows}`), zScores: true };
  expect(() => startRun({ scenario: 'crossroad', parameters, seed: '1' })).toThrow(says);
});

test('a study of one is refused in the singular', async () => {
  await expect(runScenario('crossroad', { study: parseStudy('O,C,E,A,N\n1,2,3,4,5') })).rejects.toThrow(
    '1 complete row,',
  );
});

test.each([
  { file: 's.csv', bytes: Buffer.from(STUDY, 'latin1'), says: 'save it as CSV UTF-8' },
  { file: 's.txt', bytes: Buffer.from('O,C,E,A,N', 'utf16le'), says: 'save it as CSV UTF-8' },
  { file: 's.png', bytes: Buffer.from('\x89PNG\r\n\x1a\n\0', 'latin1'), says: 'is a picture' },
  { file: 's.csv', bytes: Buffer.from('\xff\xd8\xff\xe0\0', 'latin1'), says: 'is a picture' },
  { file: 's.xlsx', bytes: Buffer.from('PK\x03\x04\0'), says: 'Export its sheet as CSV' },
])('$file is refused with "$says"', async ({ file, bytes, says }) => {
  await expect(flagged('crossroad', { study: `${scratchFolder({ [file]: bytes })}/${file}` })).rejects.toThrow(says);
});

test("UTF-8 with a byte-order mark is read, and so is a Latin-1 comment in Robocode's files", async () => {
  const battle = Buffer.from('#März\nrobocode.battle.numRounds=3\nrobocode.battle.selectedRobots=a.B,a.C\n', 'latin1');
  const folder = scratchFolder({ 's.csv': `\ufeff${STUDY}`, 'b.battle': battle });
  expect((await flagged('crossroad', { study: `${folder}/s.csv` })).study.respondents[0].type).toBe('nervös');
  expect(JSON.stringify(readBattleFile(`${folder}/b.battle`))).toContain('a.C');
});

test('named traits override the default, and leave the rest', () => {
  const first = (traits) => valuesOf('dialogue', { first: traits }).first;
  expect(first({ neuroticism: 0.1 })).toMatchObject({ agreeableness: -0.8, neuroticism: 0.1, openness: 0 });
  expect(first({ agreeableness: 0 }).agreeableness).toBe(0);
  expect(first({ agreeableness: undefined }).agreeableness).toBe(-0.8);
});

test('a run starts without parameters', () => {
  expect(startRun({ scenario: 'duel', seed: '1' }).step()).toBe(true);
});

test('a team serves as a cast', async () => {
  class Scout extends Robot {}
  const members = [{ bot: Scout, name: 'Jo', personality: { neuroticism: 0.8 } }, { bot: Scout }];
  const { parameters } = await runScenario('dialogue', { cast: defineTeam({ name: 'Two', members }), lines: 2 });
  expect(parameters.cast).toMatchObject([{ name: 'Jo', personality: { neuroticism: 0.8 } }, { name: 'Scout' }]);
});

test.each([
  ['crossroad', { phrases: 'p.csv' }, '--phrases has no effect without --duels'],
  ['crossroad', { zScores: true }, '--z-scores has no effect without --study'],
  ['crossroad', { skipIncomplete: true }, '--skip-incomplete has no effect without --study'],
  ['duel', { roundRobin: true, first: 'openness=1' }, '--first has no effect with --round-robin'],
  ['duel', { meetings: '3' }, '--meetings has no effect without --round-robin or --cast'],
  ['duel', { first: 'T', firstWait: '3' }, '--first-wait has no effect with a team or file as --first'],
  ['duel', { first: 'openness=1', meetings: '3' }, '--meetings has no effect without'],
  ['duel', { entrants: ['T'], second: 'T' }, '--second has no effect with --entrants'],
  ['dialogue', { cast: 'T', second: 'openness=1' }, '--second has no effect with --cast'],
  ['crowd', { cast: 'T', profile: 'blue' }, '--profile has no effect with --cast'],
])('%s refuses the idle flag in %j', async (name, flags, says) => {
  await expect(flagged(name, flags)).rejects.toThrow(says);
});

test('a flag is taken along with what it needs', async () => {
  expect(await flagged('duel', { roundRobin: true, meetings: '3' })).toMatchObject({ meetings: 3 });
});

test('a flag that one option of a choice leaves idle gets a notice', async () => {
  expect((await read('crowd', { scene: 'evacuation', groupSize: '3' })).notices).toEqual([
    '--group-size has no effect with --scene evacuation.',
  ]);
  expect((await read('crowd', { groupSize: '3' })).notices).toEqual([]);
});

test('a flag that is given twice is refused, and two casts are told how to meet', async () => {
  await expect(scenario(['duel', '--cast', 'A', '--cast', 'B'])).rejects.toThrow(/given twice.*--first, --second/);
  await expect(scenario(['crossroad', '--cars', '3', '--cars', '4'])).rejects.toThrow('--cars is given twice');
});

test.each([
  ['duel', {}, 'argue', '"claim way" or "give way", so the bundled lines were spoken.'],
  ['duel', {}, 'claim way', '"give way", so the bundled lines were spoken for that.'],
  ['crossroad', { duels: true, minutes: 1 }, 'argue', '"claim way" or "give way"'],
  ['dialogue', {}, 'claim way', '"argue"'],
])('%s %j says that a bank of "%s" lines went unused', async (name, options, intent, says) => {
  const phrases = [{ intent, register: 'casual', anger: 0, text: 'Hello.' }];
  expect((await runScenario(name, { ...options, phrases })).caveat).toContain(says);
  expect(await runScenario(name, options)).not.toHaveProperty('caveat');
});

test('--out may be a folder yet to be made, but not one inside a file', () => {
  const folder = scratchFolder({ taken: '' });
  expect(() => new OutFolder(`${folder}/new/deep`, 'scenario')).not.toThrow();
  expect(() => new OutFolder(`${folder}/taken/deep`, 'scenario')).toThrow('taken is a file');
});

test('a stray argument and an idle --picture-at are refused by name', async () => {
  await expect(scenario(['duel', 'stray'], [])).rejects.toThrow('"stray" belongs to no flag');
  await expect(scenario(['duel', '--picture-at', '3'], [])).rejects.toThrow('has no effect without --out');
});

test('an --out that is a file is refused before anything is played', async () => {
  const out = `${scratchFolder({ taken: '' })}/taken`;
  await expect(scenario(['duel', '--out', out], [])).rejects.toThrow('but that is a file');
  await expect(reproduce(undefined, { out })).rejects.toThrow('but that is a file');
});

test('--out does not swallow the next flag', async () => {
  const { code, stderr } = await cli('scenario duel --out --json', scratchFolder());
  expect([code, stderr]).toEqual([2, expect.stringContaining('--out needs a value, but is followed by --json')]);
});

test('a crowd that runs out of time says that it gave up', async () => {
  const { stdout, stderr } = await cli('scenario crowd --seconds 1 --json');
  expect(JSON.parse(stdout).runs[0].values).toMatchObject({ gaveUp: 1, timeSeconds: null });
  expect(stderr).toContain('gave up after 1 s');
  expect((await runScenario('crowd', { scene: 'evacuation', people: 1, seed: 1 })).runs[0].values.gaveUp).toBe(0);
});
