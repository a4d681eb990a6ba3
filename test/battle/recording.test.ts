import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mindFromReadings, parseRecording, READING, Recording, runBattle, SpinBot, Walls } from 'affect-arena';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Battle } from '../../src/battle/battle.ts';
import { chunkSchemas } from '../../src/recording/layout.ts';
import { PREAMBLE, packSection, SectionKind } from '../../src/recording/sections.ts';
import { loadClass } from '../../src/runtimes/load.ts';
import { checkedSettings } from '../../src/spec/settings.ts';
import { record } from '../support/battles.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { botRunning } from '../support/sandbox.ts';

const DUEL = { contestants: ['Walls', 'SpinBot'], rounds: 10, seed: 'recorded' };
const duel = await record(DUEL);

test('every frame shows the world as it was, to within its rounding', () => {
  const battle = new Battle([loadClass(Walls), loadClass(SpinBot)], checkedSettings({ rounds: 10, seed: 'recorded' }));
  const worst = { position: 0, angle: 0, energy: 0, bullet: 0 };
  const note = (what, a, b) => Object.assign(worst, { [what]: Math.max(worst[what], Math.abs(a - b)) });
  let index = 0;
  for (; battle.step(); index++) {
    const { tanks, shells, round, time } = battle.world;
    const frame = duel.recording.frame(index);
    if (frame.round !== round + 1 || frame.turn !== time || frame.bullets.length !== shells.length)
      expect.fail(`frame ${index}`);
    tanks.forEach((tank, place) => {
      const shown = frame.tanks[place];
      for (const axis of ['x', 'y']) note('position', shown[axis], tank[axis]);
      for (const part of ['bodyHeading', 'gunHeading', 'radarHeading']) note('angle', shown[part], tank[part]);
      note('energy', shown.energy + shown.alive, tank.energy + tank.alive);
    });
    for (const { x, y } of shells)
      note('bullet', 0, Math.min(...frame.bullets.map((bullet) => Math.hypot(bullet.x - x, bullet.y - y))));
  }
  expect(duel.recording.end).toBe(index);
  expect(worst.position).toBeLessThanOrEqual(1 / 16 + 1e-9);
  expect(worst.angle).toBeLessThanOrEqual(Math.PI / 1440 + 1e-9);
  expect(worst.energy).toBeLessThanOrEqual(0.005 + 1e-9);
  expect(worst.bullet).toBeLessThan(0.2);
});

test('a recording ends with the result, marks each round and death, and saves to the same bytes', () => {
  const { recording, result, bytes } = duel;
  const last = recording.frame(recording.end - 1);
  expect(recording.result).toEqual(result);
  expect(last.scores).toEqual(
    recording.header.contestants
      .map((name) => result.results.find((row) => row.name === name))
      .map(({ score, firsts }) => ({ score, firsts })),
  );
  expect(recording.marks.filter(({ kind }) => kind === 'round').map(({ index }) => index)).toEqual(
    Array.from({ length: 10 }, (_, round) => recording.roundStart(round + 1)),
  );
  for (const { index, tank } of recording.marks.filter(({ kind }) => kind === 'death')) {
    expect([recording.frame(index - 1).tanks[tank].alive, recording.frame(index).tanks[tank].alive]).toEqual([
      true,
      false,
    ]);
  }
  expect(recording.toBytes()).toEqual(bytes);
});

test('a ten-round duel takes at most 20 bytes a turn', () => {
  expect(duel.bytes.length / duel.result.turns).toBeLessThan(20);
});

test('an affective battle is the same recorded or not, and its recording says why distress rose', async () => {
  const options = { contestants: ['NervousTeam', 'HotheadTeam'], rounds: 2, seed: 5 };
  const { recording, result } = await record(options);
  expect(result).toEqual(await runBattle(options));
  expect(mindFromReadings(recording.frame(200).tanks[4].readings)).toMatchObject({
    personality: { neuroticism: expect.any(Number) },
    feelings: { length: expect.any(Number) },
  });
  expect(new Set(recording.marks.flatMap(({ kind }) => (kind === 'shun' ? [] : kind)))).toEqual(
    new Set(['round', 'vote', 'election', 'overruled', 'panic', 'death']),
  );
  const end = recording.roundStart(2);
  const distress = recording.series(4, READING.feeling('distress'), 0, end);
  const explained = recording
    .incidents(0, end)
    .filter(({ tank, note }) => tank === 4 && note?.changes?.some(({ gauge }) => gauge === 'distress'));
  expect(explained.length).toBeGreaterThan(3);
  expect(explained.some(({ index }) => distress[index] > distress[index - 1])).toBe(true);
});

test('a live recording drops its oldest turns to stay within its memory', () => {
  const [first, ...rest] = duel.pieces;
  const live = new Recording(first, 'live', 20_000);
  for (const piece of rest) live.append(piece);
  expect(live.start).toBeGreaterThan(0);
  expect(live.end).toBe(duel.recording.end);
  expect(live.frame(live.start)).toEqual(duel.recording.frame(live.start));
  expect(live.marks[0].index).toBeGreaterThanOrEqual(live.start);
  expect(() => live.frame(0)).toThrow('no frame 0');
});

test('a file that is cut or changed anywhere is refused', () => {
  const place = fc.integer({ min: PREAMBLE.length, max: duel.bytes.length - 1 });
  const property = fc.property(place, fc.integer({ min: 1, max: 255 }), (at, flip) => {
    expect(() => parseRecording(duel.bytes.subarray(0, at), 'a.replay')).toThrow('a.replay is cut off');
    expect(() => parseRecording(duel.bytes.with(at, duel.bytes[at] ^ flip), 'a.replay')).toThrow(
      /a\.replay is (damaged|cut off)/,
    );
  });
  fc.assert(property, { numRuns: 60 });
});

test.each([
  { bytes: () => new Uint8Array(), says: 'is not an affect-arena recording' },
  { bytes: () => Buffer.from('PK\u0003\u0004'), says: 'is not an affect-arena recording' },
  { bytes: () => duel.bytes.with(PREAMBLE.length - 1, 2), says: 'has format version 2' },
  { bytes: () => new Uint8Array(257 * 1024 * 1024), says: 'is over 256 MB' },
  { bytes: () => Buffer.concat([PREAMBLE, packSection(SectionKind.header, '{"tanks":7}')]), says: 'is damaged' },
])('a file that $says is refused', ({ bytes, says }) => {
  expect(() => parseRecording(bytes(), 'a.replay')).toThrow(`a.replay ${says}`);
});

test('a chunk whose runs would unpack to millions of numbers is refused', () => {
  const { body } = chunkSchemas(1, 0);
  const withReadings = (count) => ({
    ...Object.fromEntries(
      'sides decided bullets properties liveries crates drawings incidents'.split(' ').map((key) => [key, []]),
    ),
    tanks: [Array(8).fill([])],
    readings: Array(count).fill([0, 0, 'fear', [[1, 1000]]]),
  });
  expect(body.parse(withReadings(1900)).readings).toHaveLength(1900);
  expect(body.parse(withReadings(1900)).readings[0][3]).toHaveLength(1000);
  expect(() => body.parse(withReadings(2001))).toThrow('not a column');
});

test('a recording of format 1 still opens', () => {
  const recording = parseRecording(readFileSync(new URL('fixtures/format-1.replay', import.meta.url)));
  expect(recording.header.contestants).toEqual(['AffectiveRobot', 'SpinBot']);
  expect(recording.end).toBe(recording.result.turns + 1);
  expect(recording.incidents(0, recording.end).some(({ kind }) => kind === 'hit')).toBe(true);
  expect(mindFromReadings(recording.frame(100).tanks[0].readings).feelings.map(({ gauge }) => gauge)).toContain('fear');
});

test('--record keeps the lines and faults of a sandboxed bot', async () => {
  const folder = scratchFolder({ 'bot.ts': botRunning('console.log("hello"); while (true) {}') });
  const { stdout } = await cli('battle bot.ts Walls --rounds 1 --json --record out.replay', folder);
  const recording = parseRecording(readFileSync(join(folder, 'out.replay')));
  expect(recording.result).toEqual(JSON.parse(stdout));
  expect(recording.incidents(0, 1)).toMatchObject([
    { kind: 'log', text: 'hello' },
    { kind: 'fault', fault: { kind: 'fuel' } },
  ]);
});
