import { readFileSync } from 'node:fs';
import { parseRecording } from 'affect-arena';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newsAt } from '../../arena/battle/news.ts';
import { causesOf } from '../../arena/battle/notes.ts';
import { alarmOf, panicAt } from '../../arena/battle/panic.ts';
import { Room } from '../../arena/field/room.ts';
import { record } from '../support/arena-page.ts';

const recording = parseRecording(await record({ contestants: ['NervousTeam', 'HotheadTeam'] }));
const { tanks } = recording.header;
const marksOf = (wanted) => recording.marks.filter(({ kind }) => kind === wanted);
const linesAt = (index, wanted) =>
  newsAt(recording, recording.frame(index))
    .flatMap(({ kind, text }) => (kind === wanted ? text : []))
    .join(' ');

test('a panic is told for as long as it lasts, beside any death', () => {
  expect(marksOf('panic').length).toBeGreaterThan(1);
  for (let index = 0; index < recording.end; index++) {
    const begins = (tank) => marksOf('panic').some((mark) => mark.index === index && mark.tank === tank);
    const names = recording
      .frame(index)
      .tanks.flatMap(({ alive, properties }, tank) =>
        (alive && properties.has('panic')) || begins(tank) ? tanks[tank].name : [],
      );
    const told = linesAt(index, 'panic');
    if (!told.includes(' more '))
      expect(
        tanks.map(({ name }) => name).filter((name) => told.match(`(^|\\. |, |and )${name}( panic|,| and)`)),
      ).toEqual(names);
  }
  for (const { index, tank } of marksOf('death')) expect(linesAt(index, 'death')).toContain(tanks[tank].name);
});

test('what is shown of a panic is its rule: the mean has just reached the limit', () => {
  for (const mark of marksOf('panic')) {
    const { level, at, frights } = panicAt(recording, mark);
    expect(level).toBeGreaterThan(at - 0.001);
    expect(alarmOf(recording.frame(mark.index - 1).tanks[mark.tank]).level).toBeLessThan(at + 0.001);
    expect(frights.length).toBeGreaterThan(0);
  }
});

test('each election is told', () => {
  const notes = recording.incidents(0, recording.end).filter(({ kind }) => kind === 'note');
  const noted = (kind) => notes.filter(({ note }) => note.kind === kind);
  expect(marksOf('election').map(({ index }) => index)).toEqual(noted('election').map(({ index }) => index));
  for (const { index, note } of noted('election')) expect(linesAt(index, 'election')).toContain(note.winner);
});

test('a lost vote of confidence is told with its cause', async () => {
  const opening = parseRecording(await record({ contestants: ['AffectiveTeam', 'Skirmishers'] }));
  const lost = opening.incidents(0, opening.end).find(({ note }) => note?.cause === 'confidence');
  const told = newsAt(opening, opening.frame(lost.index)).map(({ text }) => text);
  expect(told.join(' ')).toContain(`${lost.note.previous} loses a vote of confidence (`);
});

test('a shunning is marked and told', async () => {
  const betrayal = parseRecording(await record({ contestants: ['TurncoatTeam', 'Skirmishers'], rounds: 1 }));
  const { index, tank } = betrayal.marks.find(({ kind }) => kind === 'shun');
  const told = newsAt(betrayal, betrayal.frame(index)).map(({ text }) => text);
  expect(told).toContain(`${betrayal.header.tanks[tank].name} shuns Viper.`);
});

test('grief names the mate who died', () => {
  const [{ index, tank }] = marksOf('death');
  const mate = tanks.findIndex(({ contestant }, place) => place !== tank && contestant === tanks[tank].contestant);
  const griefs = causesOf(recording, mate, index, index + 3).filter(({ reason }) => reason === 'a mate died');
  expect(griefs.map(({ who }) => who)).toEqual([tanks[tank].name, tanks[tank].name]);
});

test('a recording of version 0.1.0 still shows fear and stress, without the limit', () => {
  const old = parseRecording(readFileSync(new URL('../battle/fixtures/format-1.replay', import.meta.url)));
  const alarms = old
    .frame(old.end >> 1)
    .tanks.map(alarmOf)
    .filter(Boolean);
  expect(alarms[0]).toMatchObject({ fear: expect.any(Number), stress: expect.any(Number), at: undefined });
});

test('labels and bubbles that get room lie on the field, and never on each other', () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  const wish = fc.tuple(upTo(120), upTo(60), fc.array(fc.tuple(upTo(300), upTo(200))));
  fc.assert(
    fc.property(fc.array(wish), (wishes) => {
      const room = new Room(300, 200);
      const edges = wishes
        .flatMap(([width, height, places]) => room.take(width, height, places) ?? [])
        .map(({ x, y, width, height }) => [x - width / 2, y - height / 2, x + width / 2, y + height / 2]);
      const isApart = (a, b) => a === b || a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1];
      return edges.every(
        (a) => a[0] >= 0 && a[1] >= 0 && a[2] <= 300 && a[3] <= 200 && edges.every((b) => isApart(a, b)),
      );
    }),
    { seed: 1 },
  );
});
