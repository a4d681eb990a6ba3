import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mean } from '../../src/core/statistics.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { csvRows } from '../support/csv.ts';

const PAIR = `import { defineAffectiveTeam } from 'affect-arena/bot';
export default defineAffectiveTeam({ name: 'Pair', members: [{ name: '=Al' }, { name: 'Bo', personality: { neuroticism: 1 } }] });`;
const SHORT = '--rounds 1 --battles 2 --seed 1 --jobs 1';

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
    'behaviour.csv',
    'behaviour.svg',
    'store.lock',
    'store.sqlite',
    'sweep.csv',
    'sweep.json',
    'sweep.svg',
    'tanks.csv',
  ]);

  const text = (name) => readFileSync(join(folder, 'out', name), 'utf8');
  const tanks = csvRows(text('tanks.csv'));
  expect(tanks).toHaveLength(3 * 4 * 2);
  expect(Object.keys(tanks[0]).join()).not.toMatch(/Al|Bo/);
  const of = (variant, tank) => tanks.filter((row) => row.variant === variant && row.tank === tank);
  expect(of('Bo:neuroticism=-1', 'Bo')[0]).toMatchObject({ neuroticism: '-1', swept: 'TRUE', place: '1' });
  expect(of('unchanged', 'Bo')[0].neuroticism).toBe('1');
  const [before, after] = ['unchanged', 'Bo:neuroticism=-1'].map((variant) => of(variant, "'=Al"));
  expect(after.map(({ seed }) => seed)).toEqual(before.map(({ seed }) => seed));
  const gains = after.map((row, at) => row.range - before[at].range);
  expect(calm.others.range).toMatchObject({ difference: expect.closeTo(mean(gains)), battles: 4 });
  // Each opponent has two battles, so t lies between its values for two degrees of freedom and for one.
  const standardError = Math.hypot(gains[0] - gains[2], gains[1] - gains[3]) / 4;
  expect(calm.others.range.differenceInterval / standardError).toBeGreaterThan(4.3);
  expect(calm.others.range.differenceInterval / standardError).toBeLessThan(12.71);
  for (const figure of ['sweep.svg', 'behaviour.svg']) {
    expect(text(figure)).toMatch(
      /Against (Walls, Fire|Fire, Walls): 2 battles of 1 round.*95% confidence.*>Bo:neuroticism=-1</s,
    );
  }

  const ids = after.slice(0, 2).map(({ battle }) => battle);
  await cli(`affect out ${ids.join(' ')} --every 50 --to long.csv`, folder);
  const { stderr } = await cli('affect out --all --to out/tanks.csv', folder);
  expect(stderr).toContain('would overwrite a result of sweep');
  await cli(`replay out ${ids[1]} --affect wide.csv`, folder);
  const [long, wide] = ['long.csv', 'wide.csv'].map((name) => csvRows(readFileSync(join(folder, name))));
  expect([...new Set(long.map(({ battle }) => battle))]).toEqual(ids);
  const esteem = long.filter((row) => row.battle === ids[1] && row.name === 'esteem' && row.about === 'Bo');
  const sampled = wide.filter(({ bot, turn }) => bot === "'=Al" && turn % 50 === 0);
  expect(esteem.length).toBeGreaterThan(1);
  expect(esteem.map(({ turn, value }) => [turn, value])).toEqual(
    sampled.map((row) => [row.turn, row['relation/esteem/Bo']]),
  );
});

test('a sweep plays every combination, and says so when nothing made a difference', async () => {
  const { stdout, stderr } = await cli(
    `sweep Walls --vary mood=true,false --vary openness=0.5 --against Walls ${SHORT}`,
  );
  expect(stdout).toMatch(/unchanged.*\nmood=true openness=0.5.*\nmood=false openness=0.5/);
  expect(stderr).toContain('No value changed any score');
});

test('a sweep shows tiny numbers and small changes, and owns up to measures that it leaves out or seldom had', async () => {
  const folder = scratchFolder({
    'Gauge.ts': `import { Robot } from 'affect-arena/bot';
export default class Gauge extends Robot {
  static parameters = { size: { value: 1, min: 0, max: 9 } };
  *run() {
    this.setReading('tiny', this.getSettings().size * 1e-7);
    this.setReading('large', 500 + this.getSettings().size / 100);
    if (this.getSettings().size === 1) this.setReading('once', 1);
    if (this.getX() < 400) this.setReading('west', 1);
    if (this.getSettings().size === 3) throw new Error('too big');
  }
}`,
  });
  const { stdout } = await cli(
    'sweep ./Gauge.ts --vary size=3 --against Fire --rounds 1 --battles 6 --seed 1 --jobs 1 --out out',
    folder,
  );
  expect(stdout).toMatch(/final.tiny +1.00e-7 +2.00e-7 /);
  expect(stdout).toMatch(/final.large +500.010 +0.020 /);
  expect(stdout).toMatch(/Always 0, and so not shown: .*shots/);
  const read = (name) => readFileSync(join(folder, 'out', name), 'utf8');
  const west = csvRows(read('tanks.csv')).filter((row) => row.variant === 'unchanged' && row['final.west'] === '1');
  expect(read('behaviour.svg')).toContain(`>final.west, n ≥ ${west.length}<`);
  expect(read('sweep.svg')).toContain('The bots had 6 faults');
  expect(read('behaviour.svg')).toContain('>final.once, n = 0<');
  expect(read('behaviour.svg')).toMatch(/>final.tiny<.*>2e-7<|>2e-7<.*>final.tiny</s);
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
  const [plain, exported] = await Promise.all([
    cli(command, folder),
    cli(`${command} --affect felt.csv --story`, folder),
  ]);
  const { story, ...result } = JSON.parse(exported.stdout);
  expect(result).toEqual(JSON.parse(plain.stdout));
  expect(story).toMatchObject([
    { name: 'Pair', tanks: [{}, {}], lines: expect.arrayContaining([expect.stringContaining('Pair')]) },
  ]);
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
