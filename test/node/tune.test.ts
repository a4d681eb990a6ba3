import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecording } from 'affect-arena';
import { loadBattle, replayBattle, sweep, tune } from 'affect-arena/node';
import { expect, test } from 'vitest';
import { variationsOf } from '../../src/node/runs/variants.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { csvRows } from '../support/csv.ts';

/** Its aim strays by its distance from a planted optimum. */
const PLANTED = `import { AdvancedRobot, random, Utils } from 'affect-arena/bot';
const free = { value: 5, min: 0, max: 10 };
export default class Planted extends AdvancedRobot {
  static parameters = { a: free, b: free, c: free, d: free, share: { ...free, whole: true } };
  *run() {
    this.announce({ kind: 'began', with: { a: this.getSettings().a }, even: this.getRoundNum() % 2 === 0 });
    if (this.getSettings().a === 5) this.announce({ kind: 'untouched' });
    if (this.getRoundNum() % 3 === 0) this.setReading('seldom', this.getRoundNum());
    while (true) { this.setTurnRadarRight(45); this.setReading('round', this.getRoundNum()); yield* this.execute(); }
  }
  onScannedRobot(event) {
    const { a, b, c, d, share } = this.getSettings();
    const stray = 4 * Math.hypot(a - 2, b - 8, c - 3, d - 7, share - 1) * (2 * random() - 1);
    const angle = this.getHeading() + event.getBearing();
    this.setTurnRadarRight(2 * Utils.normalRelativeAngleDegrees(angle - this.getRadarHeading()));
    this.setTurnGunRight(Utils.normalRelativeAngleDegrees(angle - this.getGunHeading() + stray));
    this.setFire(2);
    return this.execute();
  }
}`;
const planted = () => join(scratchFolder({ 'Planted.ts': PLANTED }), 'Planted.ts');
const COMMON = { against: ['Fire'], seed: 1, jobs: 1 };

test('tune finds a planted optimum within its budget, measures it on fresh seeds, and resumes to the same bytes', async () => {
  const out = scratchFolder();
  const options = { ...COMMON, entrant: planted(), budget: 400, out };
  const stop = ({ played }) => {
    if (played > 50) throw new Error('stopped');
  };
  await expect(tune({ ...options, onProgress: stop })).rejects.toThrow('stopped');
  const totals = [];
  const result = await tune({ ...options, onProgress: ({ total }) => totals.push(total) });
  const { a, b, c, d, share } = result.best;
  // The start is 6.5 away.
  expect(Math.hypot(a - 2, b - 8, c - 3, d - 7, share - 1)).toBeLessThan(6.5 / 3);
  expect(share).toBe(Math.round(share));
  expect(result.gain).toBeGreaterThan(result.gainInterval);
  expect(result.paste).toContain(`  a: { value: ${a}, min: 0, max: 10 },`);
  expect(totals.at(-1)).toBeLessThan(350);

  const read = (name) => readFileSync(join(out, name), 'utf8');
  const [battles, trials] = ['battles.csv', 'tune.csv'].map((name) => csvRows(read(name)));
  expect([result.rounds, result.rounds <= 400]).toEqual([battles.length, true]);
  const searched = new Set(trials.map(({ seed }) => seed));
  expect(battles.filter(({ seed }) => !searched.has(seed))).toHaveLength(2 * result.battles);
  expect(Object.keys(trials[0]).slice(-2)).toEqual(['setting.share', 'share']);
  await replayBattle(await loadBattle(out, trials.at(-1).battle));

  const json = read('tune.json');
  await tune({ ...options, onProgress: stop });
  expect(read('tune.json')).toBe(json);
});

test("tune claims no gain from constants that do nothing, and gives each member's code", async () => {
  const { stdout, stderr } = await cli(
    'tune MyFirstTeam --vary 1:openness firstLeader=0:4 --against SittingDuck --budget 12 --seed 1 --jobs 1',
  );
  expect(stdout).toContain('Difference: 0.00 points (95% interval 0.00 to 0.00).\nNo gain was shown');
  expect(stdout).toMatch(/\/\/ In the entry of [^,\n]+\npersonality: { openness: 0 },\nsettings: { firstLeader: 0 },/);
  expect(stderr).toContain('No value changed any score');
});

test.each([
  [{ vary: { panikAt: [0.1, 1] } }, 'Did you mean panicAt?'],
  [{ vary: { 'appraisalWeights.sulked': [0, 1] } }, 'but the rows are'],
  [{ vary: { 'Nobody:openness': [] } }, 'The member to vary is "Nobody"'],
  [{ vary: { panicAt: [0.5, 0.5] } }, 'that range is empty'],
  [{ vary: { panicAt: [0.9, 0.1] } }, 'that range is empty'],
  [{ vary: { panicAt: [0.1, 2] } }, 'panicAt is 2'],
  [{ vary: { panicAt: [] } }, 'it needs a range'],
  [{ vary: { panicAt: [0.1, 0.5, 1] } }, 'fit in that range'],
  [{ vary: { firstLeader: [0, 4, 0.5] } }, 'a place in the roster'],
  [{ vary: { mood: [0, 1] } }, 'true or false'],
  [{ vary: { '0:openness': [], 'Granite:openness': [] } }, 'Granite:openness would change nobody'],
  [{ vary: undefined }, 'Nothing is varied'],
  [{ budget: 100, rounds: 10 }, 'needs at least 120 rounds'],
  [{ budget: 10_000_000 }, 'a tuning holds 100000'],
])('tuning with %j is refused before anything plays', async (change, says) => {
  const options = { ...COMMON, entrant: 'StoicTeam', vary: { openness: [] }, budget: 100, ...change };
  await expect(tune({ ...options, onProgress: () => expect.unreachable() })).rejects.toThrow(says);
});

test('a sweep measures the numbers that a bot reports, in readings and in notes', async () => {
  const out = scratchFolder();
  const { rows } = await sweep({ ...COMMON, team: planted(), vary: { a: [2] }, battles: 2, rounds: 4, out });
  expect(rows[1].behaviour).toMatchObject({
    'note.began.with.a': { mean: 2, difference: -3, differenceInterval: 0, battles: 2 },
    'note.began.even': { mean: 0.5 },
    'count.began': { mean: 1 },
    'count.untouched': { mean: 0, difference: -1, battles: 2 },
    'final.round': { mean: 1.5 },
    'final.seldom': { mean: (0 + 3) / 2 },
    friendlyFire: { mean: 0 },
  });
  expect(rows[1].behaviour['reading.round'].mean).toBeGreaterThan(0);
  expect([rows[1].behaviour.panic, rows[1].others]).toEqual([undefined, null]);
  const tanks = csvRows(readFileSync(join(out, 'tanks.csv')));
  expect(tanks.map((tank) => tank['count.untouched'])).toEqual(['1', '1', '0', '0']);
});

test("a member's own value is applied after the whole team's, whichever is given first", () => {
  const variations = variationsOf({ isTeam: true }, { '1:openness': 1, 'Ann:openness': 0, openness: -1 });
  expect(variations.map(({ value }) => value)).toEqual([-1, 0, 1]);
});

test('tanks.csv names each tank as its battle did, even among namesakes', async () => {
  const [team, out] = ['MyFirstTeam', scratchFolder()];
  await sweep({ ...COMMON, team, against: [team], vary: { openness: [1] }, battles: 1, rounds: 1, out });
  const tanks = csvRows(readFileSync(join(out, 'tanks.csv'))).filter(({ variant }) => variant === 'unchanged');
  const pieces = [];
  await replayBattle(await loadBattle(out, tanks[0].battle), { onRecord: (piece) => pieces.push(piece) });
  const { header } = parseRecording(Buffer.concat(pieces));
  const own = header.tanks.filter(({ contestant }) => header.contestants[contestant] !== team);
  expect(tanks.map(({ bot }) => bot)).toEqual(own.map(({ name }) => name));
});
