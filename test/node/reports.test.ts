import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printable } from '../../src/core/printable.ts';
import { csv } from '../../src/node/files/csv.ts';
import { OutFolder } from '../../src/node/files/out-folder.ts';
import { reportPage } from '../../src/node/reports/report-page.ts';
import { writeReports } from '../../src/node/reports/reports.ts';
import { cli, run, scratchFolder } from '../support/cli.ts';
import { csvRows } from '../support/csv.ts';

const AWKWARD = ['<img onerror=x>', '=cmd()', '{a|b}', '\u001b[2J"a",b', '__proto__', '{value}$&'];

/** A round robin in which each entrant takes 75% from those after it. */
function reportOf(names) {
  const pairs = names.flatMap((a, place) => names.slice(place + 1).map((b) => [a, b]));
  const fault = { kind: 'exception', round: 1, turn: 2, battle: 'b0', count: 1, forfeits: false };
  const measures = {
    aps: 50,
    apsInterval: 2,
    pwin: 50,
    survival: 50,
    battles: names.length - 1,
    forfeited: false,
    sameAs: [],
  };
  const result = {
    ...{ seed: names[0], division: 'duel', format: 'round-robin', rounds: 1, battlesPerPairing: 1 },
    ...{
      challenger: names[0],
      opponents: [],
      sentries: [],
      rules: 'rigid',
      map: names[0],
      field: { width: 900, height: 700 },
    },
    battles: pairs.length,
    standings: names.map((name, place) => ({ rank: place + 1, name, ...measures })),
    pairings: pairs.map(([a, b]) => ({ a, b, share: 75, interval: null, battles: 1 })),
    faults: [{ ...fault, bot: names[0], message: names[0] }],
    bracket: [{ stage: 1, a: names[0], b: names[1], share: 75, winner: names[0], battles: ['b0'] }],
  };
  const played = pairs.map((entrants, index) => ({
    id: `b${index}`,
    scores: entrants.map((name, seat) => ({ name, score: seat ? 25 : 75 })),
  }));
  return { result, played };
}

const rowsIn = (folder, file) => csvRows(readFileSync(join(folder, file)));
const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => name !== 'entrants');
const contentsOf = (folder, files) => files.map((file) => readFileSync(join(folder, file), 'utf8'));

test('the files agree with the result, with a row for each battle and for each seat', async () => {
  const folder = scratchFolder();
  await cli(['tournament', ...'Walls Crazy Fire --battles 2 --rounds 2 --seed 1 --out'.split(' '), folder]);
  const { standings, pairings } = JSON.parse(readFileSync(join(folder, 'results.json')));
  expect(rowsIn(folder, 'standings.csv').map(({ name, aps }) => [name, +aps])).toEqual(
    standings.map(({ name, aps }) => [name, aps]),
  );
  expect(rowsIn(folder, 'pairings.csv').map(({ share }) => +share)).toEqual(pairings.map(({ share }) => share));
  const [battles, scores] = [rowsIn(folder, 'battles.csv'), rowsIn(folder, 'scores.csv')];
  expect([battles.length, scores.length]).toEqual([6, 12]);
  for (const { battle, seat, name, score } of scores)
    expect(battles.find((row) => row.battle === battle)).toMatchObject({
      [`name${seat}`]: name,
      [`score${seat}`]: score,
    });
});

test('awkward names stay text in every file', async () => {
  const folder = scratchFolder();
  const report = reportOf(AWKWARD);
  await writeReports(new OutFolder(folder, 'tournament'), report);
  for (const text of contentsOf(folder, filesIn(folder))) expect(text).not.toContain('\u001b');
  expect(JSON.parse(readFileSync(join(folder, 'results.json')))).toEqual(report.result);
  expect(rowsIn(folder, 'standings.csv').map(({ name }) => name)).toEqual(AWKWARD.map(printable).with(1, "'=cmd()"));
  const [page] = contentsOf(folder, ['report.html']);
  expect(page).not.toMatch(/<img|<script|<link|src=|href="[^#]|url\((?!#)|@import/);
  // Once in the bar chart, and twice in the heat map.
  for (const label of ['1. &lt;img onerror=x&gt;', '3. {a|b}', '6. {value}$&amp;'])
    expect(page.split(`>${label}</text>`), label).toHaveLength(4);
});

test('the page says what was played, and its intervals end on the scale', () => {
  const { result } = reportOf(['A', 'B']);
  const standings = result.standings.map((row) => ({ ...row, aps: 90, apsInterval: 30 }));
  const page = reportPage({ ...result, map: 'pillars', standings });
  expect(page).toContain('rigid rules, map pillars, field 900x700 · challenger A');
  expect(page).toContain('>60.0 to 100.0<');
});

test('no text in a CSV file starts a formula, and no number is changed', () => {
  const text = fc.tuple(fc.constantFrom('', '=', '+', '-', '@', '\t', '\r'), fc.string({ unit: 'grapheme' }));
  const row = fc.record({ text: text.map((parts) => parts.join('')), number: fc.integer().map((whole) => whole / 8) });
  const property = fc.asyncProperty(row, async (written) => {
    const [read] = csvRows(await textOf(csv(['text', 'number'], [written])));
    expect(read.text).not.toMatch(/^[=+\-@\t\r]/);
    expect([printable(written.text), `'${printable(written.text)}`]).toContain(read.text);
    expect(Number(read.number)).toBe(written.number);
  });
  return fc.assert(property, { seed: 1 });
});

test('a CSV file quotes only what needs it, and a long one comes in pieces', async () => {
  const odd = [{ '=a': '-1', b: -1 }, { '=a': 'x;y', b: true }, { '=a': '＠"z",\n', b: null }, {}];
  expect(await textOf(csv(['=a', 'b'], odd))).toBe(`'=a,b\n'-1,-1\n"x;y",true\n"'＠""z"",\\u000a",\n,\n`);
  const numbers = Array.from({ length: 1499 }, (_, n) => n);
  const pieces = [];
  for await (const piece of csv(
    ['n'],
    numbers.map((n) => ({ n })),
  ))
    pieces.push(piece);
  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces.join('')).toBe(`n\n${numbers.join('\n')}\n`);
});

test('the page of 200 entrants shows every pairing from both sides, in under 2 MB', () => {
  const page = reportPage(reportOf(Array.from({ length: 200 }, (_, place) => `Bot${place}`)).result);
  expect(page.slice(page.indexOf('id="pairings"')).match(/Z/g).length).toBe(200 * 199 + 11);
  expect(page.length).toBeLessThan(2_000_000);
});

test('a failure half-way leaves the earlier files as they were', async () => {
  const folder = scratchFolder();
  await writeReports(new OutFolder(folder, 'tournament'), reportOf(['A', 'B']));
  const files = filesIn(folder);
  const before = contentsOf(folder, files);
  const { result, played } = reportOf(['C', 'D']);
  const unreadable = () => {
    throw new Error('unreadable');
  };
  const failing = [...played, Object.defineProperty({ scores: [] }, 'id', { get: unreadable })];
  await expect(writeReports(new OutFolder(folder, 'tournament'), { result, played: failing })).rejects.toThrow(
    'unreadable',
  );
  expect(contentsOf(folder, filesIn(folder))).toEqual(before);
});

test.skipIf(process.platform === 'win32')('a lack of space is explained, and leaves no half file', async () => {
  const folder = scratchFolder();
  const script = `const { replaceFiles } = await import(process.argv[1]);
    await replaceFiles(process.argv[2], { small: () => 'x', large: () => 'x'.repeat(1e7) }).catch((error) => console.log(error.message));`;
  const module = new URL('../../src/node/files/replace-files.ts', import.meta.url).href;
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, module, folder];
  const { stdout } = await run('sh', ['-c', 'ulimit -f 2000 && exec "$@"', 'sh', ...node]);
  expect(stdout).toMatch(/large cannot be written: file too large.*Free some space/);
  expect(readdirSync(folder)).toEqual([]);
});
