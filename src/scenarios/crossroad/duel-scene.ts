import type { Point } from '../../core/outline.ts';
import type { Pen } from '../../core/pen.ts';
import { faded, INK, Painter, shortened } from '../painter.ts';
import type { Actor, Scene } from '../scenario.ts';
import { type Duellist, MOST_LINES, YIELDS_AT } from './duel.ts';
import { ASPHALT, colorAt, DARK, drawCar, drawMeter, FAINT, HEAT, HEIGHT, PANEL, TRACK, WIDTH } from './look.ts';
import type { Meetings } from './meetings.ts';
import type { Motorist } from './motorist.ts';

const FACE_RADIUS = 48;
const FACES: readonly Point[] = [
  { x: 170, y: 490 },
  { x: WIDTH - 170, y: 490 },
];
const FEAR = '#9d8cff';
const PANEL_TOP = 290;
const PANEL_BOTTOM = 28;
const MOST_GRID_ROWS = 12;

/** The duel in hand, and under it what was said and, in a round robin, the results so far. */
export function duelScene(meetings: Meetings, solo: boolean): Scene {
  const { meeting, duel, seconds } = meetings;
  const last = duel.remarks.at(-1);
  const sides = meeting.drivers.map((one) => duel.sides.find(({ driver }) => driver === one) as Duellist);
  const actors = sides.map(
    ({ driver, voice, politeness, concession }, place): Actor => ({
      name: driver.name,
      ...(FACES[place] as Point),
      radius: FACE_RADIUS,
      mind: driver.mind,
      changes: driver.changes,
      facts: {
        ...(driver.type !== driver.name && { side: driver.type }),
        waited: `${meeting.waits[place]} s`,
        politeness: politeness.toFixed(2),
        concession: concession.toFixed(2),
        'natural register': voice.natural,
      },
      says: last?.speaker === driver ? last.text : undefined,
    }),
  );
  const draw = (pen: Pen): void => {
    const paint = new Painter(pen);
    drawJunction(paint, meetings, sides);
    for (const [place, side] of sides.entries()) {
      const color = colorOf(meetings, side.driver);
      drawFace(paint, FACES[place] as Point, side, color);
      drawGauges(paint, FACES[place] as Point, side, meeting.waits[place] as number, color);
    }
    drawRemarks(paint, meetings, solo ? WIDTH - 40 : 420);
    if (!solo) drawGrid(paint, meetings);
  };
  return { seconds, width: WIDTH, height: HEIGHT, actors, draw };
}

const colorOf = ({ standings }: Meetings, { type }: Motorist): string =>
  colorAt(standings.sides.findIndex(({ name }) => name === type));

function drawJunction(paint: Painter, meetings: Meetings, sides: readonly Duellist[]): void {
  const { duel, settled, duels } = meetings;
  const [x, y, reach, half] = [WIDTH / 2, 450, 135, 38];
  const headline = settled ? `${shortened(duel.yielder?.name ?? '', 20)} gives way` : 'Who gives way?';
  paint.centred(headline, x, HEIGHT - 30, 20, settled ? INK : FAINT);
  const rule = `${duel.remarks.length} of ${MOST_LINES} lines. If nobody has given way by the last, the higher concession must.`;
  paint.centred(settled ? shortened(duel.reason, 120) : rule, x, 14, 14, settled ? INK : FAINT);
  paint.box(ASPHALT, x - reach, y - half, 2 * reach, 2 * half);
  paint.box(ASPHALT, x - half, y - reach, 2 * half, 2 * reach);
  for (const [place, side] of sides.entries()) {
    const dx = place === 0 ? 1 : -1;
    paint.line(faded(INK, 0.2), 1.5, { x: x - dx * reach, y }, { x: x - dx * (half + 6), y });
    paint.line(faded(INK, 0.2), 1.5, { x, y: y - dx * reach }, { x, y: y - dx * (half + 6) });
    paint.line(INK, 3, { x: x - dx * (half + 6), y: y - dx * 2 }, { x: x - dx * (half + 6), y: y - dx * (half - 2) });
    const goes = settled && side.driver !== duel.yielder;
    const pose = { x: x - dx * (goes ? 0 : half + 42), y: y - (dx * half) / 2, dx, dy: 0 };
    drawCar(paint, pose, 56, colorOf(meetings, side.driver), side.anger);
  }
  paint.text(`Duel ${duels + (settled ? 0 : 1)}`, 20, HEIGHT - 34, 13, FAINT);
}

/** Anger lowers the brows and the mouth, and fear widens the eyes. */
function drawFace(paint: Painter, { x, y }: Point, { anger, fear, politeness }: Duellist, color: string): void {
  paint.dot(faded(HEAT, 0.45 * anger), x, y, FACE_RADIUS + 10 * anger);
  paint.dot(color, x, y, FACE_RADIUS);
  const frown = 9 * (anger - fear);
  for (const side of [-1, 1]) {
    const eye = { x: x + 17 * side, y: y + 7 };
    paint.dot('#ffffff', eye.x, eye.y, 7 + 4 * fear);
    paint.dot(DARK, eye.x, eye.y, 3.5);
    paint.line(DARK, 3.5, { x: x + 7 * side, y: y + 23 - frown }, { x: x + 28 * side, y: y + 22 + frown / 3 });
  }
  const smile = 12 * (politeness - Math.max(anger, fear));
  const mouth = [-1, -0.66, -0.33, 0, 0.33, 0.66, 1].map((t) => ({ x: x + 17 * t, y: y - 21 + smile * (t * t - 0.5) }));
  paint.line(DARK, 3.5, ...mouth);
}

function drawGauges(paint: Painter, { x, y }: Point, side: Duellist, waited: number, color: string): void {
  paint.centred(`${shortened(side.driver.name, 18)}, after ${waited} s`, x, y - 74, 15);
  const gauges = [
    ['politeness', color],
    ['anger', HEAT],
    ['fear', FEAR],
    ['concession', INK],
  ] as const;
  for (const [row, [gauge, fill]] of gauges.entries()) {
    const top = y - 108 - 21 * row;
    paint.text(gauge, x - 125, top, 12, FAINT);
    drawMeter(paint, fill, side[gauge], x - 50, top, 130);
    paint.text(side[gauge].toFixed(2), x + 90, top, 12);
  }
  const mark = x - 50 + 130 * YIELDS_AT;
  paint.line(FAINT, 1.5, { x: mark, y: y - 176 }, { x: mark, y: y - 159 });
  if (side.driver.strategist === undefined) paint.centred('gives way at once here', mark, y - 185, 10, FAINT);
}

function drawRemarks(paint: Painter, meetings: Meetings, width: number): void {
  paint.box(PANEL, 20, PANEL_BOTTOM, width, PANEL_TOP - PANEL_BOTTOM);
  for (const [line, { speaker, text, register, rudeness }] of meetings.duel.remarks.entries()) {
    const y = PANEL_TOP - 18 - 36 * line;
    const heading = `${shortened(speaker.name, 20)} · ${register} · rudeness ${rudeness.toFixed(1)}`;
    paint.text(heading, 34, y, 12, colorOf(meetings, speaker));
    paint.text(shortened(text, Math.floor(width / 7.5)), 34, y - 17, 15);
  }
}

function drawGrid(paint: Painter, { standings }: Meetings): void {
  const shown = standings.sides.slice(0, MOST_GRID_ROWS);
  const [left, top] = [592, PANEL_TOP - 54];
  const [width, height] = [276 / shown.length, Math.min(44, 200 / shown.length)];
  const more = standings.sides.length > shown.length ? ` (the first ${shown.length})` : '';
  paint.box(PANEL, 456, PANEL_BOTTOM, 424, PANEL_TOP - PANEL_BOTTOM);
  paint.text(`% of duels in which the row gave way to the column${more}`, 470, PANEL_TOP - 20, 12, FAINT);
  for (const [one, { name }] of shown.entries()) {
    const y = top - height * (one + 0.5);
    paint.text(shortened(name, 16), 470, y - 4, 12, colorAt(one));
    paint.centred(shortened(name, Math.floor(width / 7.5)), left + width * (one + 0.5), top + 12, 11, colorAt(one));
    for (const [other, opponent] of shown.entries()) {
      if (one === other) continue;
      const [share, x] = [standings.share(name, opponent.name), left + width * other];
      paint.box(TRACK, x + 1, y - height / 2 + 1, width - 2, height - 2);
      if (share === null) continue;
      paint.box(faded('#3d7fe0', share / 100), x + 1, y - height / 2 + 1, width - 2, height - 2);
      paint.centred(share.toFixed(0), x + width / 2, y, shown.length > 8 ? 10 : 13);
    }
  }
}
