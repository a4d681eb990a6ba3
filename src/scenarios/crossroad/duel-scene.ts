import type { Appraisal } from '../../affect/appraisal.ts';
import type { Pen } from '../../core/pen.ts';
import type { Actor, Scene } from '../scenario.ts';
import { type Duellist, type Remark, YIELDS_AT } from './duel.ts';
import type { Meetings } from './meetings.ts';
import type { Motorist } from './motorist.ts';
import {
  ASPHALT,
  colorAt,
  DARK,
  drawCar,
  drawMeter,
  FAINT,
  faded,
  fillBox,
  fillDot,
  HEAT,
  HEIGHT,
  INK,
  PANEL,
  type Point,
  shortened,
  stroke,
  TRACK,
  WIDTH,
  write,
  writeCentred,
} from './paint.ts';

const FACE_RADIUS = 48;
const FACES: readonly Point[] = [
  { x: 170, y: 490 },
  { x: WIDTH - 170, y: 490 },
];
const FEAR = '#9d8cff';
const PANEL_TOP = 290;
const MOST_GRID_ROWS = 12;

/** What the last line did to a driver's anger. */
function changesOf(remarks: readonly Remark[], { driver, opening }: Duellist): Appraisal[] {
  const last = remarks.at(-1);
  if (last?.hearer !== driver) return [];
  const before = remarks.slice(0, -1).findLast(({ hearer }) => hearer === driver)?.hearerAnger ?? opening.anger;
  return [{ row: `heard "${last.text}"`, gauge: 'anger', object: last.speaker.name, before, after: last.hearerAnger }];
}

/** The duel in hand, and under it what was said and, in a round robin, the results so far. */
export function duelScene(meetings: Meetings, solo: boolean): Scene {
  const { drivers, meeting, duel, seconds } = meetings;
  const last = duel.remarks.at(-1);
  const sides = meeting.places.map((place) => duel.sides.find(({ driver }) => driver === drivers[place]) as Duellist);
  const actors = sides.map(
    ({ driver, voice, politeness, concession }, place): Actor => ({
      name: driver.name,
      ...(FACES[place] as Point),
      radius: FACE_RADIUS,
      mind: driver.mind,
      changes: changesOf(duel.remarks, sides[place] as Duellist),
      facts: {
        waited: `${meeting.waits[place]} s`,
        politeness: politeness.toFixed(2),
        concession: concession.toFixed(2),
        'natural register': voice.natural,
      },
      says: last?.speaker === driver ? last.text : undefined,
    }),
  );
  const draw = (pen: Pen): void => {
    const colorOf = (driver: Motorist): string => colorAt(drivers.indexOf(driver));
    drawJunction(pen, meetings, sides, colorOf);
    for (const [place, side] of sides.entries()) {
      drawFace(pen, FACES[place] as Point, side, colorOf(side.driver));
      drawGauges(pen, FACES[place] as Point, side, meeting.waits[place] as number, colorOf(side.driver));
    }
    drawRemarks(pen, meetings, solo ? WIDTH - 40 : 420, colorOf);
    if (!solo) drawGrid(pen, meetings);
  };
  return { seconds, width: WIDTH, height: HEIGHT, actors, draw };
}

function drawJunction(
  pen: Pen,
  { duel, settled, duels }: Meetings,
  sides: readonly Duellist[],
  colorOf: (driver: Motorist) => string,
): void {
  const [x, y, reach, half] = [WIDTH / 2, 450, 135, 38];
  const headline = settled ? `${shortened(duel.yielder?.name ?? '', 20)} gives way` : 'Who gives way?';
  writeCentred(pen, headline, x, HEIGHT - 30, 20, settled ? INK : FAINT);
  fillBox(pen, ASPHALT, x - reach, y - half, 2 * reach, 2 * half);
  fillBox(pen, ASPHALT, x - half, y - reach, 2 * half, 2 * reach);
  for (const [place, side] of sides.entries()) {
    const dx = place === 0 ? 1 : -1;
    stroke(pen, faded(INK, 0.2), 1.5, [
      { x: x - dx * reach, y },
      { x: x - dx * (half + 6), y },
    ]);
    stroke(pen, faded(INK, 0.2), 1.5, [
      { x, y: y - dx * reach },
      { x, y: y - dx * (half + 6) },
    ]);
    stroke(pen, INK, 3, [
      { x: x - dx * (half + 6), y: y - dx * 2 },
      { x: x - dx * (half + 6), y: y - dx * (half - 2) },
    ]);
    const goes = settled && side.driver !== duel.yielder;
    drawCar(
      pen,
      { x: x - dx * (goes ? 0 : half + 42), y: y - (dx * half) / 2, dx, dy: 0 },
      56,
      colorOf(side.driver),
      side.anger,
    );
  }
  write(pen, `Duel ${duels + (settled ? 0 : 1)}`, 20, HEIGHT - 34, 13, FAINT);
}

/** Anger lowers the brows and the mouth, and fear widens the eyes. */
function drawFace(pen: Pen, { x, y }: Point, { anger, fear, politeness }: Duellist, color: string): void {
  fillDot(pen, faded(HEAT, 0.45 * anger), { x, y }, FACE_RADIUS + 10 * anger);
  fillDot(pen, color, { x, y }, FACE_RADIUS);
  const frown = 9 * (anger - fear);
  for (const side of [-1, 1]) {
    const eye = { x: x + 17 * side, y: y + 7 };
    fillDot(pen, '#ffffff', eye, 7 + 4 * fear);
    fillDot(pen, DARK, eye, 3.5);
    stroke(pen, DARK, 3.5, [
      { x: x + 7 * side, y: y + 23 - frown },
      { x: x + 28 * side, y: y + 22 + frown / 3 },
    ]);
  }
  const smile = 12 * (politeness - Math.max(anger, fear));
  const mouth = [-1, -0.66, -0.33, 0, 0.33, 0.66, 1].map((t) => ({ x: x + 17 * t, y: y - 21 + smile * (t * t - 0.5) }));
  stroke(pen, DARK, 3.5, mouth);
}

function drawGauges(pen: Pen, { x, y }: Point, side: Duellist, waited: number, color: string): void {
  writeCentred(pen, `${shortened(side.driver.name, 18)}, after ${waited} s`, x, y - 74, 15);
  const gauges = [
    ['politeness', color],
    ['anger', HEAT],
    ['fear', FEAR],
    ['concession', INK],
  ] as const;
  for (const [row, [gauge, fill]] of gauges.entries()) {
    const top = y - 108 - 21 * row;
    write(pen, gauge, x - 125, top, 12, FAINT);
    drawMeter(pen, fill, side[gauge], x - 50, top, 130);
    write(pen, side[gauge].toFixed(2), x + 90, top, 12);
  }
  const mark = x - 50 + 130 * YIELDS_AT;
  stroke(pen, FAINT, 1.5, [
    { x: mark, y: y - 176 },
    { x: mark, y: y - 159 },
  ]);
  writeCentred(pen, 'gives way here', mark, y - 185, 10, FAINT);
}

function drawRemarks(pen: Pen, { duel }: Meetings, width: number, colorOf: (driver: Motorist) => string): void {
  fillBox(pen, PANEL, 20, 16, width, PANEL_TOP - 16);
  for (const [line, { speaker, text, register, rudeness }] of duel.remarks.entries()) {
    const y = PANEL_TOP - 20 - 37 * line;
    write(
      pen,
      `${shortened(speaker.name, 20)} · ${register} · rudeness ${rudeness.toFixed(1)}`,
      34,
      y,
      12,
      colorOf(speaker),
    );
    write(pen, shortened(text, Math.floor(width / 7.5)), 34, y - 17, 15);
  }
}

function drawGrid(pen: Pen, meetings: Meetings): void {
  const shown = meetings.drivers.slice(0, MOST_GRID_ROWS);
  const [left, top] = [592, PANEL_TOP - 54];
  const [width, height] = [276 / shown.length, Math.min(44, 210 / shown.length)];
  const more = meetings.drivers.length > shown.length ? ` (the first ${shown.length})` : '';
  fillBox(pen, PANEL, 456, 16, 424, PANEL_TOP - 16);
  write(pen, `% of duels in which the row gave way to the column${more}`, 470, PANEL_TOP - 20, 12, FAINT);
  for (const [one, { name }] of shown.entries()) {
    const y = top - height * (one + 0.5);
    write(pen, shortened(name, 16), 470, y - 4, 12, colorAt(one));
    writeCentred(pen, shortened(name, Math.floor(width / 7.5)), left + width * (one + 0.5), top + 12, 11, colorAt(one));
    for (const other of shown.keys()) {
      if (one === other) continue;
      const [share, x] = [meetings.share(one, other), left + width * other];
      fillBox(pen, TRACK, x + 1, y - height / 2 + 1, width - 2, height - 2);
      if (share === null) continue;
      fillBox(pen, faded('#3d7fe0', share / 100), x + 1, y - height / 2 + 1, width - 2, height - 2);
      writeCentred(pen, share.toFixed(0), x + width / 2, y, shown.length > 8 ? 10 : 13);
    }
  }
}
