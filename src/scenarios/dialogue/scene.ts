import { Color } from '../../core/color.ts';
import type { Pen } from '../../core/pen.ts';
import { REGISTERS, registerRank } from '../../speech/registers.ts';
import { Painter, shortened } from '../painter.ts';
import type { Scene } from '../scenario.ts';
import { type Conversation, EMOTIONS_FELT, type Feelings, type Remark, SIDES, type Side } from './conversation.ts';

export const SECONDS_PER_LINE = 2;

const WIDTH = 860;
const HEIGHT = 600;
const PANEL = 180;
const FACE_Y = 490;
const FACE_RADIUS = 52;
const CHAT = { left: PANEL + 20, right: WIDTH - PANEL - 20, top: HEIGHT - 48, bottom: 12 };
const TEXT_SIZE = 15;
const LEADING = 19;
/** A pen cannot measure text. This is a little over the mean width of a letter. */
const LETTER_WIDTH = 0.56 * TEXT_SIZE;
const WRAPPED_ROW = /\S.{0,43}(?=\s|$)|\S{44}/gu;
const LONGEST_NAME = 16;

// Okabe and Ito's colours, which stay apart for the colour-blind. Blue comes first, as in the plots.
const SIDE_COLORS = ['#56b4e9', '#e69f00'] as const;
const BUBBLES = ['#1b3346', '#3a2f1b'] as const;
const EMOTION_COLORS = { anger: '#f0682a', fear: '#cc79a7' } as const;
const [INK, MUTED, FAINT] = ['#eef2f7', '#a3b0c2', '#566173'];
const [TRACK, PANEL_COLOR, DARK] = ['#2a3444', '#161e2a', '#10151d'];

const centreOf = (side: Side): number => (side === 0 ? PANEL / 2 : WIDTH - PANEL / 2);

function fillRounded(pen: Pen, x: number, y: number, width: number, height: number, radius: number): void {
  pen.fillRect(x + radius, y, width - 2 * radius, height);
  pen.fillRect(x, y + radius, width, height - 2 * radius);
  for (const across of [radius, width - radius]) {
    for (const up of [radius, height - radius]) pen.fillCircle(x + across, y + up, radius);
  }
}

/** Anger knits the brows and flushes the cheeks, fear lifts the brows and widens the eyes, and both sink the mouth. */
function drawFace(paint: Painter, side: Side, { anger, fear }: Feelings): void {
  const x = centreOf(side);
  const gaze = side === 0 ? 3 : -3;
  paint.dot(SIDE_COLORS[side], x, FACE_Y, FACE_RADIUS);
  for (const way of [-1, 1]) {
    paint.dot(Color.rgb(200, 40, 20, Math.round(170 * anger)), x + 30 * way, FACE_Y - 11, 10);
    paint.dot(INK, x + 18 * way, FACE_Y + 8, 8 + 4 * fear);
    paint.dot(DARK, x + 18 * way + gaze, FACE_Y + 8, 4);
    const innerEnd = FACE_Y + 25 + 11 * fear - 14 * anger;
    paint.pen(DARK, 4).drawLine(x + 7 * way, innerEnd, x + 29 * way, FACE_Y + 24 + 5 * anger);
  }
  const smile = 9 - 20 * Math.sqrt(Math.max(anger, fear));
  const along = [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1];
  paint.line(DARK, 4, ...along.map((t) => ({ x: x + 18 * t, y: FACE_Y - 24 + smile * (t * t - 0.5) })));
}

function drawGauge(paint: Painter, left: number, y: number, label: string, value: number, color: Color): void {
  paint.text(label, left, y + 14, 13, MUTED);
  paint.text(value.toFixed(2), left + 112, y + 14, 13, INK);
  paint.box(TRACK, left, y, 140, 8);
  paint.box(color, left, y, 140 * value, 8);
}

/** The six registers, with the last one used lit, and those not mastered dimmed. */
function drawLadder(paint: Painter, { speakers, remarks }: Conversation, side: Side, left: number): void {
  const { mastered, expected } = speakers[side];
  const used = remarks.findLast((remark) => remark.side === side)?.line.register;
  paint.text('register', left, 212, 13, MUTED);
  for (const register of REGISTERS) {
    const y = 20 + 30 * registerRank(register);
    const isUsed = register === used;
    const isMastered = mastered.includes(register);
    if (isUsed || isMastered) fillRounded(paint.pen(isUsed ? SIDE_COLORS[side] : TRACK), left, y, 140, 26, 6);
    paint.text(register, left + 9, y + 8, 13, isUsed ? DARK : isMastered ? INK : FAINT);
    if (register === expected) paint.text('polite', left + 103, y + 8, 11, isUsed ? DARK : MUTED);
  }
}

function drawSpeaker(paint: Painter, conversation: Conversation, side: Side): void {
  const { name, mind } = conversation.speakers[side];
  const feelings = conversation.feelings[side];
  const x = centreOf(side);
  const left = x - 70;
  paint.box(PANEL_COLOR, x - PANEL / 2, 0, PANEL, HEIGHT);
  paint.centred(shortened(name, LONGEST_NAME), x, HEIGHT - 28, 19, INK);
  drawFace(paint, side, feelings);
  for (const [place, emotion] of EMOTIONS_FELT.entries()) {
    drawGauge(paint, left, 386 - 42 * place, emotion, feelings[emotion], EMOTION_COLORS[emotion]);
  }
  const { agreeableness } = mind.personality;
  const standing = { agreeableness, liking: mind.level('liking'), dominance: mind.level('dominance') };
  for (const [place, [label, value]] of Object.entries(standing).entries()) {
    paint.text(label, left, 306 - 22 * place, 13, MUTED);
    const signed = `${value < 0 ? '−' : value > 0 ? '+' : ''}${Math.abs(value).toFixed(1)}`;
    paint.text(signed, left + 111, 306 - 22 * place, 13, INK);
  }
  drawLadder(paint, conversation, side, left);
}

const rowsOf = ({ text }: Remark): string[] => text.match(WRAPPED_ROW) ?? [];
const heightOf = (remark: Remark): number => 32 + LEADING * rowsOf(remark).length;
const BUBBLE_GAP = 8;

function drawBubble(paint: Painter, remark: Remark, top: number): void {
  const { side, line, isImpolite } = remark;
  const rows = rowsOf(remark);
  const width = 24 + Math.max(170, LETTER_WIDTH * Math.max(...rows.map((row) => row.length)));
  const [edge, way] = side === 0 ? [CHAT.left, -1] : [CHAT.right, 1];
  const left = side === 0 ? edge : edge - width;
  const bottom = top - heightOf(remark);
  const pen = paint.pen(BUBBLES[side]);
  fillRounded(pen, left, bottom, width, top - bottom, 10);
  pen.fillPolygon([edge - way, edge + 10 * way, edge - way], [top - 11, top - 14, top - 25]);
  for (const [place, row] of rows.entries()) paint.text(row, left + 12, top - 22 - LEADING * place, TEXT_SIZE, INK);
  const tone = isImpolite ? `rudeness ${line.anger.toFixed(1)}` : 'polite';
  paint.text(`${line.register} · ${tone}`, left + 12, bottom + 10, 11, SIDE_COLORS[side]);
}

/** As many of the latest remarks as fit. */
function drawChat(paint: Painter, { remarks, length }: Conversation): void {
  paint.centred(`Line ${remarks.length} of ${length}`, WIDTH / 2, HEIGHT - 26, 13, MUTED);
  let room = CHAT.top - CHAT.bottom + BUBBLE_GAP;
  const lastHidden = remarks.findLastIndex((remark) => {
    room -= heightOf(remark) + BUBBLE_GAP;
    return room < 0;
  });
  let top = CHAT.top;
  for (const remark of remarks.slice(lastHidden + 1)) {
    drawBubble(paint, remark, top);
    top -= heightOf(remark) + BUBBLE_GAP;
  }
}

export function sceneOf(conversation: Conversation): Scene {
  const actors = SIDES.map((side) => {
    const { name, mind, natural, expected } = conversation.speakers[side];
    const facts = { 'natural register': natural, 'expected register': expected };
    return {
      name,
      x: centreOf(side),
      y: FACE_Y,
      radius: FACE_RADIUS,
      mind,
      changes: conversation.changes(side),
      facts,
    };
  });
  const draw = (paint: Painter): void => {
    for (const side of SIDES) drawSpeaker(paint, conversation, side);
    drawChat(paint, conversation);
  };
  const seconds = SECONDS_PER_LINE * conversation.remarks.length;
  return { seconds, width: WIDTH, height: HEIGHT, actors, draw: (pen) => draw(new Painter(pen)) };
}
