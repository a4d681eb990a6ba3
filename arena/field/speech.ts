import type { TankFrame } from 'affect-arena';
import { clamp } from 'affect-arena/bot';
import { INK } from '../ui/palette.ts';
import type { Brush, Picture } from './brush.ts';
import { font, widthOf } from './lettering.ts';
import type { Room } from './room.ts';
import { type Scene, SPEECH_TURNS } from './scene.ts';

/** More would hide the battle. */
const MOST_BUBBLES = 3;
/** The least of the field's width that each takes up, in units of lettering. */
const WIDTH_PER_BUBBLE = 150;
const FADE_TURNS = 8;
const LEADING = 13;
const TAIL = 6;
const MOST_ROWS = 8;
const WRAPPED_ROW = /\S.{0,25}(?=\s|$)|\S{26}/gu;
const PAPER = '#f2f5fb';

function bubble(text: string): Picture {
  const rows = (text.match(WRAPPED_ROW) ?? ['…']).slice(0, MOST_ROWS);
  const width = 16 + Math.max(...rows.map(widthOf));
  const height = 8 + LEADING * rows.length;
  const draw = (context: CanvasRenderingContext2D): void => {
    Object.assign(context, { font: font(), textAlign: 'center', textBaseline: 'middle', fillStyle: PAPER });
    context.roundRect(-width / 2, -height / 2, width, height, 7);
    context.fill();
    context.fillStyle = INK;
    for (const [place, row] of rows.entries())
      context.fillText(row, 0, 0.5 + LEADING * (place - (rows.length - 1) / 2));
  };
  return { key: `bubble ${rows.join('\n')}`, width, height, draw };
}

/** It points down. */
const POINTER: Picture = {
  key: 'bubble pointer',
  width: 2 * TAIL,
  height: 2 * TAIL,
  draw(context) {
    context.fillStyle = PAPER;
    context.fill(new Path2D(`M${-TAIL} -1H${TAIL}L0 ${TAIL}z`));
  },
};

/**
 * Draws each living tank's latest line on the radio, above or below its labels, where there is room. `unit` and `em`
 * are the CSS pixels in a pixel of the field and in a unit of lettering.
 */
export function drawSpeech(brush: Brush, { speech, tanks, time }: Scene, room: Room, unit: number, em: number): void {
  const latest = new Map(speech.map((line) => [line.tank, line]));
  let left = Math.min(MOST_BUBBLES, Math.floor(room.width / em / WIDTH_PER_BUBBLE));
  for (const { tank, index, text } of latest.values()) {
    const speaker = tanks[tank] as TankFrame;
    if (left === 0 || !speaker.alive) continue;
    const picture = bubble(text);
    const [width, height] = [picture.width * em, picture.height * em];
    const [tankX, tankY] = [speaker.x * unit, room.height - speaker.y * unit];
    const reach = 33 * unit + (21 + TAIL) * em + height / 2;
    const aside = width / 2 - 12 * em;
    const places = [0, aside, -aside].flatMap((dx) => [-reach, reach].map((dy) => [tankX + dx, tankY + dy] as const));
    const box = room.take(width, height + 2 * TAIL * em, places);
    if (box === undefined) continue;
    left--;
    const alpha = clamp((index + SPEECH_TURNS - time) / FADE_TURNS, 0, 1);
    const down = Math.sign(tankY - box.y);
    brush.stamp(POINTER, clamp(tankX, box.x - aside, box.x + aside), box.y + (down * height) / 2, alpha, 0, 1, down);
    brush.stamp(picture, box.x, box.y, alpha);
  }
}
