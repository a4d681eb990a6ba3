import { CROWN, faceOf, GOLD, INK } from '../ui/palette.ts';
import type { Picture } from './brush.ts';

// What is written over the field keeps to the size of the page's text: 13 units make one rem.

/** The units in a rem. */
export const LETTERING_REM = 13;

/** The size of all lettering, which is just over 0.8 rem. */
const TEXT_SIZE = 10.5;

const LONGEST_LABEL = 22;
let family: string | undefined;

export function font(): string {
  family ??= getComputedStyle(document.documentElement).fontFamily;
  return `700 ${TEXT_SIZE}px ${family}`;
}

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
const widths = new Map<string, number>();
/** Bots choose their own words, so the widths kept must be limited. */
const MOST_WIDTHS = 3000;

/** The width of a line of lettering. */
export function widthOf(text: string): number {
  if (widths.size > MOST_WIDTHS) widths.clear();
  if (!widths.has(text)) widths.set(text, Object.assign(ruler, { font: font() }).measureText(text).width);
  return widths.get(text) as number;
}

/** A picture of text, with `margin` beside it for what else is drawn. */
function lettered(
  key: string,
  text: string,
  margin: number,
  draw: (context: CanvasRenderingContext2D, text: string, width: number) => void,
): Picture {
  const shown = text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
  return {
    key: `${key} ${shown}`,
    height: 18,
    width: widthOf(shown) + margin,
    draw(context) {
      Object.assign(context, { font: font(), textAlign: 'center', textBaseline: 'middle' });
      draw(context, shown, widthOf(shown));
    },
  };
}

/** A tank's name, crowned if it leads. */
export function nameplate(name: string, color: string, leads: boolean): Picture {
  return lettered(`name ${color} ${leads}`, name, leads ? 22 : 4, (context, text, width) => {
    context.translate(leads ? 7 : 0, 0);
    Object.assign(context, { strokeStyle: `${INK}d0`, lineWidth: 3, fillStyle: color });
    context.strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
    if (!leads) return;
    context.translate(-width / 2 - 9, -0.5);
    context.scale(0.68, 0.68);
    context.fillStyle = GOLD;
    context.stroke(new Path2D(CROWN));
    context.fill(new Path2D(CROWN));
  });
}

/** A word on a coloured pill, after the face of `gauge` if there is one. */
export function tag(word: string, color: string, gauge?: string): Picture {
  return lettered(
    `tag ${color} ${gauge !== undefined}`,
    word,
    gauge === undefined ? 12 : 30,
    (context, text, width) => {
      const inset = gauge === undefined ? 0 : 13;
      const left = -(width + inset) / 2 - 5;
      Object.assign(context, { fillStyle: `${INK}e0`, strokeStyle: `${color}90`, lineWidth: 1 });
      context.roundRect(left, -7.5, -2 * left, 15, 7.5);
      context.fill();
      context.stroke();
      context.fillStyle = color;
      context.fillText(text, inset / 2, 0.5);
      if (gauge === undefined) return;
      context.translate(left + 6, 0);
      drawFace(context, gauge, 0.88, color);
    },
  );
}

/** The face of an emotion alone, where there is no room for its word. */
export function face(gauge: string): Picture {
  return { key: `face ${gauge}`, width: 14, height: 14, draw: (context) => drawFace(context, gauge, 0.7) };
}

function drawFace(context: CanvasRenderingContext2D, gauge: string, scale: number, color = faceOf(gauge).color): void {
  context.scale(scale, scale);
  Object.assign(context, { fillStyle: color, strokeStyle: INK, lineWidth: 1.6 });
  context.beginPath();
  context.arc(0, 0, 10, 0, 2 * Math.PI);
  context.fill();
  context.stroke(new Path2D(faceOf(gauge).path));
}

/** The length of a full `bar`. */
export const BAR_LENGTH = 32;

/** A full energy bar. */
export function bar(color: string): Picture {
  const draw = (context: CanvasRenderingContext2D): void => {
    context.fillStyle = color;
    context.roundRect(-BAR_LENGTH / 2, -1.5, BAR_LENGTH, 3, 1.5);
    context.fill();
  };
  return { key: `bar ${color}`, width: BAR_LENGTH, height: 3, draw };
}
