import { clamp } from './maths.ts';
import { work } from './work.ts';

/** A colour as `'#rrggbb'` or `'#rrggbbaa'`. */
export type Color = string;

function hexByte(value: number): string {
  work.done += 30;
  return clamp(Math.round(value) || 0, 0, 255)
    .toString(16)
    .padStart(2, '0');
}

/** Java's named colours, and `rgb` for `new Color(r, g, b)`. */
export const Color = Object.freeze({
  BLACK: '#000000',
  BLUE: '#0000ff',
  CYAN: '#00ffff',
  DARK_GRAY: '#404040',
  GRAY: '#808080',
  GREEN: '#00ff00',
  LIGHT_GRAY: '#c0c0c0',
  MAGENTA: '#ff00ff',
  ORANGE: '#ffc800',
  PINK: '#ffafaf',
  RED: '#ff0000',
  WHITE: '#ffffff',
  YELLOW: '#ffff00',
  /** A colour from its parts, each from 0 to 255. */
  rgb(red: number, green: number, blue: number, alpha?: number): Color {
    return `#${hexByte(red)}${hexByte(green)}${hexByte(blue)}${alpha === undefined ? '' : hexByte(alpha)}`;
  },
});

/** `color` as lower-case hex. It may also be `'#rgb'`, or the name of one of Java's colours in any letter case. */
export function checkedColor(color: Color | null | undefined): Color | null {
  if (color === null || color === undefined) return null;
  work.done += 100;
  const text = String(color).toLowerCase();
  if (/^#([\da-f]{6}|[\da-f]{8})$/.test(text)) return text;
  if (/^#[\da-f]{3}$/.test(text)) return text.replace(/[\da-f]/g, '$&$&');
  const named: unknown = Color[text.toUpperCase() as keyof typeof Color];
  if (typeof named === 'string') return named;
  throw new TypeError(`"${text.slice(0, 40)}" is not a colour. Use '#rrggbb', Color.RED or Color.rgb(255, 0, 0).`);
}
