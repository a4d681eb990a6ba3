import type { Point } from '../../bodies/space.ts';
import { HALF_PI, TWO_PI } from '../../core/angles.ts';
import type { Color } from '../../core/color.ts';
import { cos, sin } from '../../core/maths.ts';
import type { Painter } from '../painter.ts';
import type { Creature } from './creature.ts';
import type { Thing } from './entity.ts';
import { arc, Sketch } from './sketch.ts';
import type { Pole } from './world.ts';

const DARK = '#11151c';
const SHADE = '#00000055';
const PALE = '#ffffffcc';
const PINK = '#f3b8c4';
const SIDES = [-1, 1];

/** How a creature looks in one frame. */
interface Look {
  readonly coat: Color;
  /** 1 and -1 in turn, for whatever swings. */
  readonly beat: number;
  has(posture: Pole['posture']): boolean;
}

/** Draws a creature in its posture. Any kind but a mouse or a lamp looks like a dog. */
export function drawCreature(
  paint: Painter,
  creature: Creature,
  at: Point,
  pixels: number,
  coat: Color,
  tick: number,
): void {
  const { poles, kind, heading } = creature;
  const look: Look = {
    coat,
    beat: tick % 2 ? 1 : -1,
    has: (wanted) => poles.some(({ posture }) => posture === wanted),
  };
  if (kind === 'lamp') drawLamp(new Sketch(paint, at, pixels), creature, look);
  else drawAnimal(new Sketch(paint, at, pixels * (look.has('crouched') ? 1 : 1.2), heading), creature, look);
  if (creature.callingAt === undefined) return;
  const voice = new Sketch(paint, at, pixels, heading);
  for (const ring of [0.7, 1.2, 1.7]) voice.stroke(PALE, 0.12, ...arc(1.4, 0, ring, ring, -0.6, 0.6));
}

function drawAnimal(sketch: Sketch, { kind, stride }: Creature, { coat, beat, has }: Look): void {
  const isMouse = kind === 'mouse';
  const head = 0.65 + (has('head up') ? 0.2 : 0) - (has('head down') || has('crouched') ? 0.2 : 0);
  const wag = has('wagging') ? beat * 0.55 : 0;
  if (has('crouched')) sketch.stroke(coat, 0.16, [-0.9, 0], [-1.1, 0.35], [-0.7, 0.6]);
  else if (isMouse) sketch.stroke(PINK, 0.09, [-0.9, 0], [-1.3, 0.2], [-1.7, wag - 0.1], [-2.1, wag + 0.15]);
  else sketch.stroke(coat, 0.2, [-0.9, 0], [-1.25, wag / 3], [-1.55, wag]);
  for (const side of SIDES) {
    const swing = stride > 0 ? side * beat * 0.16 : 0;
    sketch.blob(isMouse ? PINK : coat, 0.2 + swing, side * 0.48, 0.22, 0.13);
    sketch.blob(isMouse ? PINK : coat, -0.65 - swing, side * 0.48, 0.22, 0.13);
    if (!has('hackles up')) continue;
    for (const x of [-0.7, -0.35, 0]) {
      sketch.fill(PALE, [
        [x - 0.15, side * 0.3],
        [x - 0.2, side * 0.9],
        [x + 0.2, side * 0.3],
      ]);
    }
  }
  sketch.blob(coat, -0.2, 0, 0.85, 0.47);
  sketch.blob(SHADE, head - 0.08, 0, 0.44);
  sketch.blob(coat, head, 0, 0.42);
  sketch.blob(coat, head + 0.38, 0, 0.34, isMouse ? 0.17 : 0.23);
  if (has('yawning')) sketch.blob(PINK, head + 0.7, 0, 0.24);
  sketch.blob(isMouse ? PINK : DARK, head + 0.68, 0, has('sniffing') && beat > 0 ? 0.15 : 0.1);
  for (const side of SIDES) {
    sketch.blob(coat, head - 0.15, side * 0.44, 0.3, isMouse ? 0.3 : 0.17);
    sketch.blob(isMouse ? PINK : SHADE, head - 0.15, side * 0.44, isMouse ? 0.2 : 0.3, 0.17);
    sketch.blob(DARK, head + 0.2, side * 0.17, 0.07);
  }
}

/** A lamp is drawn from the side, as from above it is only a disc. */
function drawLamp(sketch: Sketch, { heading, stride, emotions }: Creature, { coat, beat, has }: Look): void {
  const facing = cos(heading) < 0 ? -1 : 1;
  const droops = emotions.includes('sad') || has('head down') || has('crouched');
  const base = stride > 0 && beat > 0 ? 0 : -0.4;
  const neckY = base + (droops ? 1 : has('head up') || has('wagging') ? 2 : 1.7);
  const neckX = facing * (droops ? 0.5 : 0.15);
  const aim = droops ? -HALF_PI + facing * 0.3 : heading;
  const along = (reach: number, aside: number) =>
    [neckX + reach * cos(aim) - aside * sin(aim), neckY + reach * sin(aim) + aside * cos(aim)] as const;
  const beam = droops ? 1.4 : 3.2;
  sketch.blob(SHADE, 0, -0.5, 0.95, 0.3);
  sketch.fill('#fff3b026', [along(0.7, -0.5), along(beam, -0.4 * beam), along(beam, 0.4 * beam), along(0.7, 0.5)]);
  sketch.blob(coat, 0, base, 0.8, 0.25);
  sketch.stroke(coat, 0.16, [0, base], [-facing * 0.55, base + 0.85], [neckX, neckY]);
  sketch.blob(PALE, -facing * 0.55, base + 0.85, 0.12);
  sketch.blob('#fff3b0', ...along(0.7, 0), 0.26);
  sketch.fill(coat, [
    along(-0.3, -0.2),
    along(0.1, -0.25),
    along(0.7, -0.55),
    along(0.7, 0.55),
    along(0.1, 0.25),
    along(-0.3, 0.2),
  ]);
}

/** Draws a thing, in metres. Kinds without a picture of their own are plain shapes. */
export function drawThing(sketch: Sketch, thing: Thing, turn: number): void {
  const { kind, radius, data } = thing;
  const { width = 2 * radius, height = 2 * radius } = data;
  if (thing.isGone) {
    sketch.stroke('#f0e44288', 0.07, ...arc(0, 0, radius, radius / 2, 0.4, 4.4));
  } else if (data.radius === undefined) {
    sketch.slab(SHADE, 0.12, -0.12, width, height);
    sketch.slab(kind === 'house' ? '#a9744f' : '#5d6675', 0, 0, width, height);
    sketch.slab(data.body === 'open' ? '#3a2a20' : '#727d8f', 0, 0, width - 0.18, height - 0.18);
  } else if (kind === 'tree') {
    sketch.blob(SHADE, 0.15, -0.15, radius);
    sketch.blob('#2c6247', 0, 0, radius);
    for (const [x, y] of arc(0, 0, radius / 2, radius / 2).filter((_, index) => index % 6 === 1)) {
      sketch.blob('#3a7a58', x, y, radius * 0.38);
    }
  } else if (kind === 'wheel') {
    sketch.stroke('#c5ccd8', 0.09, ...arc(0, 0, radius, radius));
    for (let spoke = 0; spoke < 8; spoke++) {
      const angle = turn + (spoke * TWO_PI) / 8;
      sketch.stroke('#8792a3', 0.035, [0, 0], [radius * cos(angle), radius * sin(angle)]);
    }
  } else if (kind === 'food') {
    sketch.blob('#e8ecf2', 0, 0, radius);
    sketch.blob('#b5803c', 0, 0, radius * 0.72);
  } else if (data.body === 'rolling') {
    sketch.blob('#f0e442', 0, 0, radius);
    sketch.stroke('#0072b2', radius * 0.35, ...arc(0, -radius, radius * 1.1, radius * 1.1, 0.65, Math.PI - 0.65));
  } else {
    sketch.blob('#727d8f', 0, 0, radius);
  }
}
