import { CROWN, faceOf, GOLD, INK } from '../ui/palette.ts';
import type { Picture } from './brush.ts';

// What is written over the field keeps to the size of the page's text: 13 units make one rem.

/** The units in a rem. */
export const LETTERING_REM = 13;

const LONGEST_LABEL = 22;
export const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
export const font = (size: number): string => `700 ${size}px ${getComputedStyle(document.documentElement).fontFamily}`;

/** A picture of text. Its width is measured only if it has to be drawn. */
function lettered(
  key: string,
  text: string,
  size: number,
  draw: (context: CanvasRenderingContext2D, text: string, width: number) => void,
): Picture {
  const shown = text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
  const measure = (): number => {
    ruler.font = font(size);
    return ruler.measureText(shown).width;
  };
  return {
    key: `${key} ${shown}`,
    height: 20,
    get width() {
      return measure() + 36;
    },
    draw(context) {
      Object.assign(context, { font: font(size), textAlign: 'center', textBaseline: 'middle' });
      draw(context, shown, measure());
    },
  };
}

/** A tank's name, crowned if it leads. */
export function nameplate(name: string, color: string, leads: boolean): Picture {
  return lettered(`name ${color} ${leads}`, name, 10.5, (context, text, width) => {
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
  return lettered(`tag ${color} ${gauge !== undefined}`, word, 9.5, (context, text, width) => {
    const inset = gauge === undefined ? 0 : 13;
    const left = -(width + inset) / 2 - 5;
    Object.assign(context, { fillStyle: `${INK}e0`, strokeStyle: `${color}90`, lineWidth: 1 });
    context.roundRect(left, -7, -2 * left, 14, 7);
    context.fill();
    context.stroke();
    context.fillStyle = color;
    context.fillText(text, inset / 2, 0.5);
    if (gauge === undefined) return;
    context.translate(left + 6, 0);
    context.scale(0.88, 0.88);
    context.beginPath();
    context.arc(0, 0, 10, 0, 2 * Math.PI);
    context.fill();
    Object.assign(context, { strokeStyle: INK, lineWidth: 1.6 });
    context.stroke(new Path2D(faceOf(gauge).path));
  });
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
