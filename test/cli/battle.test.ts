import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBattle } from 'affect-arena';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../support/cli.ts';

test("one seed gives the same bytes on every run, and the library's result", async () => {
  const command = 'battle AffectiveTeam MyFirstTeam Walls --rounds 3 --field 1000x900 --seed abc --json';
  const [first, second] = await Promise.all([cli(command), cli(command)]);
  expect(first).toEqual({ code: 0, stdout: second.stdout, stderr: '' });
  const contestants = ['AffectiveTeam', 'MyFirstTeam', 'Walls'];
  expect(JSON.parse(first.stdout)).toEqual(
    await runBattle({ contestants, rounds: 3, width: 1000, height: 900, seed: 'abc' }),
  );
});

test('a battle prints its seed, its table and its story', async () => {
  const { stdout } = await cli('battle MyFirstTeam AffectiveTeam --field 1200x1200');
  expect(stdout).toMatch(
    /^10 rounds, \d+ turns, seed \d+\n\n# +Name +Score +Share.*\n1 +AffectiveTeam +\d+ +\d+%.*\n2 +MyFirstTeam/,
  );
  expect(stdout).toContain('The story of AffectiveTeam');
});

test('--notes writes the notes that the library hears, with the votes of each election', async () => {
  const folder = scratchFolder({});
  await cli('battle BadLeaderTeam Walls --rounds 1 --seed 1 --json --notes notes.jsonl', folder);
  const written = readFileSync(join(folder, 'notes.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const heard = [];
  await runBattle({ contestants: ['BadLeaderTeam', 'Walls'], rounds: 1, seed: 1, onNote: (note) => heard.push(note) });
  expect(written).toEqual(JSON.parse(JSON.stringify(heard)));
  expect(written.find(({ note }) => note.kind === 'election').note.votes).toHaveLength(5);
});

test('list shows the bundled bots', async () => {
  expect((await cli('list')).stdout).toMatch(/^MyFirstTeam +5 +\w/m);
});

test.each([
  { command: 'battle Walls Spinbott', says: 'Did you mean SpinBot?' },
  { command: 'battle', says: 'needs contestants' },
  { command: 'battle Walls Crazy --rounds 0', says: 'rounds is 0' },
  { command: 'battle Walls Crazy --rounds ten', says: '--rounds is "ten"' },
  { command: 'battle Walls Crazy --field 800', says: '--field 800x600' },
  { command: 'battle MyFirstTeam MyFirstTeam --field 100x100', says: 'do not fit' },
  { command: 'battle Walls --round 3', says: 'Did you mean --rounds?' },
  { command: 'battle Walls Crazy --seed --json', says: '--seed needs a value' },
  { command: 'batle', says: 'Did you mean battle?' },
  { command: 'battle \u001b[2J\u009b', says: '\\u001b[2J\\u009b' },
])('bad input exits with 2 and says $says', async ({ command, says }) => {
  expect(await cli(command)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(says) });
});
