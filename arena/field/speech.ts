import type { TankFrame } from 'affect-arena';
import { clamp } from 'affect-arena/bot';
import { INK } from '../ui/palette.ts';
import type { Brush, Picture } from './brush.ts';
import { font, ruler } from './lettering.ts';
import { type Scene, SPEECH_TURNS } from './scene.ts';

/** More would hide the battle. */
const MOST_BUBBLES = 3;
const FADE_TURNS = 8;
const SIZE = 10.5;
const LEADING = 13;
const TAIL = 6;
const MOST_ROWS = 8;
const WRAPPED_ROW = /\S.{0,25}(?=\s|$)|\S{26}/gu;
const PAPER = '#f2f5fb';

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Where bubbles go: the field's size and scale, and the size of a unit of lettering, in CSS pixels. */
interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly unit: number;
  readonly em: number;
}

function bubble(text: string): Picture {
  const rows = (text.match(WRAPPED_ROW) ?? ['…']).slice(0, MOST_ROWS);
  ruler.font = font(SIZE);
  const width = 16 + Math.max(...rows.map((row) => ruler.measureText(row).width));
  const height = 8 + LEADING * rows.length;
  const draw = (context: CanvasRenderingContext2D): void => {
    Object.assign(context, { font: font(SIZE), textAlign: 'center', textBaseline: 'middle', fillStyle: PAPER });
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

const overlap = (a: Box, b: Box): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** Draws each living tank's latest line on the radio, above its name or else below it, where there is room. */
export function drawSpeech(brush: Brush, { speech, tanks, time }: Scene, canvas: Canvas): void {
  const { unit, em } = canvas;
  const latest = new Map(speech.map((line) => [line.tank, line]));
  const taken: Box[] = [];
  const hasRoom = (box: Box): boolean =>
    box.y > box.height / 2 && box.y < canvas.height - box.height / 2 && !taken.some((other) => overlap(box, other));
  for (const { tank, index, text } of latest.values()) {
    if (taken.length === MOST_BUBBLES) return;
    const speaker = tanks[tank] as TankFrame;
    if (!speaker.alive) continue;
    const picture = bubble(text);
    const [width, height] = [picture.width * em, picture.height * em];
    const x = clamp(speaker.x * unit, width / 2, canvas.width - width / 2);
    const tankY = canvas.height - speaker.y * unit;
    const reach = 33 * unit + (19 + TAIL) * em + height / 2;
    const box = [tankY - reach, tankY + reach].map((y) => ({ x, y, width, height })).find(hasRoom);
    if (box === undefined) continue;
    taken.push(box);
    const alpha = clamp((index + SPEECH_TURNS - time) / FADE_TURNS, 0, 1);
    const down = Math.sign(tankY - box.y);
    const pointerX = clamp(speaker.x * unit, x - width / 2 + 12 * em, x + width / 2 - 12 * em);
    brush.stamp(POINTER, pointerX, box.y + (down * height) / 2, alpha, 0, 1, down);
    brush.stamp(picture, x, box.y, alpha);
  }
}
