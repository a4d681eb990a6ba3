import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../support/cli.ts';
import { csvRows } from '../support/csv.ts';

const PAIR = `import { defineAffectiveTeam } from 'affect-arena/bot';
export default defineAffectiveTeam({ name: 'Pair', members: [{ name: '=Al' }, { name: 'Bo', personality: { neuroticism: 1 } }] });`;
const SHORT = '--rounds 1 --battles 2 --seed 1';

test("a sweep of one member of a user's team pairs its seeds, and writes a table and a plot", async () => {
  const folder = scratchFolder({ 'pair.ts': PAIR });
  const { stdout, code } = await cli(
    `sweep ./pair.ts --vary Bo:neuroticism=-1:1:2 --against Walls Fire ${SHORT} --json --out out`,
    folder,
  );
  expect(code).toBe(0);
  const [unchanged, calm, same] = JSON.parse(stdout).rows;
  expect(calm.values).toEqual({ 'Bo:neuroticism': -1 });
  expect(calm.difference).toBeCloseTo(calm.share - unchanged.share);
  expect(calm.difference).not.toBe(0);
  expect(same).toMatchObject({ share: unchanged.share, difference: 0, differenceInterval: 0 });
  expect(readdirSync(join(folder, 'out'))).toEqual([
    '.affect-arena-sweep.sha256',
    'battles.csv',
    'store.lock',
    'store.sqlite',
    'sweep.csv',
    'sweep.json',
    'sweep.svg',
  ]);
});

test('a sweep plays every combination, and says so when nothing made a difference', async () => {
  const { stdout, stderr } = await cli(
    `sweep Walls --vary mood=true,false --vary openness=0.5 --against Walls ${SHORT}`,
  );
  expect(stdout).toMatch(/unchanged.*\nmood=true openness=0.5.*\nmood=false openness=0.5/);
  expect(stderr).toContain('No value changed any score');
});

test('a sweep refuses an --out that cannot be written before it plays', async () => {
  const folder = scratchFolder({ taken: '' });
  const { code, stdout, stderr } = await cli(
    `sweep Walls --vary mood=false --against Fire ${SHORT} --out taken/x`,
    folder,
  );
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain('taken is a file');
});

test.each([
  ['mood', 'it must be a name and values'],
  ['panicAt=1:0:0.1', 'a range is FROM:TO:STEP'],
  ['panicAt=0.1:1:0.001 neuroticism=-1:1:0.01', 'but a sweep holds 100000'],
])('--vary %s is refused with the cause', async (vary, says) => {
  const { code, stderr } = await cli(`sweep StoicTeam --vary ${vary} --against Walls ${SHORT}`);
  expect(code).toBe(2);
  expect(stderr).toContain(says);
});

test("--affect writes each living tank's feelings in each turn, and leaves the battle as it was", async () => {
  const folder = scratchFolder({ 'pair.ts': PAIR });
  const command = 'battle ./pair.ts Walls --rounds 2 --seed 1 --json';
  const [plain, exported] = await Promise.all([cli(command, folder), cli(`${command} --affect felt.csv`, folder)]);
  expect(exported.stdout).toBe(plain.stdout);
  const rows = csvRows(readFileSync(join(folder, 'felt.csv')));
  expect(new Set(rows.map(({ bot }) => bot))).toEqual(new Set(["'=Al", 'Bo']));
  const turns = rows.filter(({ bot, round }) => bot === 'Bo' && round === '2').map(({ turn }) => Number(turn));
  expect(turns).toEqual(turns.map((_, index) => index));
  expect(rows[0]).toMatchObject({
    contestant: 'Pair',
    panic: 'false',
    'feeling/joy': '0',
    'relation/esteem/Bo': '0.2',
  });
  expect(rows.some((row) => Number(row['feeling/joy']) > 0.1)).toBe(true);
});
